"""Correcting and striking a result in the week after its game."""

from dataclasses import replace

import pytest

from bot.services.game.timing import DAY
from tests.wire.chatting import chat as chat
from tests.wire.loaded import erase, listed
from tests.wire.real.kitchen import cards, correct, fill_in, finish, sit_down, told, turn
from tests.wire.recount import Tally

STRUCK = "this game does not count"


async def kept(rig, *members, guests="Mum"):
    """A finished game in which every turn was 23456, so that all share the win. Gives its board."""
    await sit_down(rig, *members, guests=guests, rules="yacht")
    await finish(rig)
    return rig.board()


async def from_games(rig, person, channel=None):
    """The Correct page of a person's newest result."""
    page = (await rig.command(person, "games", channel=channel)).message
    await rig.tap(person, ":correct", page)
    return page


async def spoil_first_turn(rig, person, page, seat=0):
    """The large straight of round 1 was none, which costs 30 points."""
    await rig.choose(person, ":whose", str(seat), page)
    await rig.choose(person, ":which", "1", page)
    return await fill_in(rig, person, ":mend", page, dice="11223")


async def strike(rig, person, page):
    await rig.tap(person, ":strike", page)
    return await rig.tap(person, ":confirm", page)


def recounted(table, spoilt=None):
    tallies = [Tally("yacht") for _ in table.players]
    for seat, tally in enumerate(tallies):
        for number, box in enumerate(table.game.seats[seat].card.boxes):
            tally.fill(box, [1, 1, 2, 2, 3] if (seat, number) == (spoilt, 0) else [2, 3, 4, 5, 6])
    best = max(tally.total for tally in tallies)
    return [(seat, each.total, int(each.total == best)) for seat, each in enumerate(tallies)]


async def counted(rig):
    rows = await rig.rows("SELECT seat, score, won FROM real_results ORDER BY seat")
    return [tuple(row) for row in rows]


async def test_a_slip_is_corrected_a_day_later_and_the_next_game_stays_lowest(rig_on_each_database):
    rig = rig_on_each_database
    result = await kept(rig)
    await rig.restart(down_for=DAY)
    await sit_down(rig)
    before = list(rig.channel.messages)
    await spoil_first_turn(rig, rig.ann, await from_games(rig, rig.ann))
    assert "**Mum** wins by 30 points" in result.text
    assert "Corrected: Ann, round 1" in result.text
    assert rig.channel.messages == before
    assert "Corrected" in told(await rig.command(rig.ann, "games"))
    assert await counted(rig) == recounted(await rig.table(result), spoilt=0)
    assert (await listed(rig, dice="real"))[0] == "🥇 Mum (Ann) · 1 win in 1 game"


async def test_a_correction_does_not_lengthen_the_week_and_nothing_waits_for_its_end(rig):
    result = await kept(rig)
    assert not await rig.rows("SELECT id FROM games WHERE due_at IS NOT NULL")
    await rig.restart(down_for=7 * DAY - 300)
    await correct(rig, 0, 1, dice="11223")
    page = await from_games(rig, rig.ann)
    form = (await rig.tap(rig.ann, ":mend", page)).form
    await rig.tap(rig.ann, ":strike", page)
    await rig.wait(301)
    assert "is final" in told(await rig.done(rig.ann.submit(form, dice="66666")))
    assert "is final" in told(await rig.tap(rig.ann, ":confirm", page))
    assert "is final" in told(await rig.tap(rig.ann, ":correct"))
    assert not (await rig.command(rig.ann, "games")).message.has(":correct")
    assert await counted(rig) == recounted(await rig.table(result), spoilt=0)


async def test_a_game_that_an_earlier_release_closed_has_its_week_too(rig):
    table = await rig.table(await kept(rig))
    await rig.bot.services.tables.change(table.id, lambda t: replace(t, reviewed=True))
    await rig.restart(down_for=DAY)
    await spoil_first_turn(rig, rig.ann, await from_games(rig, rig.ann))
    assert await counted(rig) == recounted(table, spoilt=0)
    assert rig.board().has(":correct")


@pytest.mark.parametrize("fate", ["archived", "locked", "deleted", "result deleted"])
async def test_a_game_whose_result_is_out_of_reach_is_mended_and_nothing_is_posted(rig, fate):
    home, rig.channel = rig.channel, rig.channel.add_thread("kitchen")
    thread, result = rig.channel, await kept(rig)
    table, rig.channel = await rig.table(), home
    if fate.endswith("deleted"):
        (thread if fate == "deleted" else result).delete()
    else:
        thread.archive(locked=fate == "locked")
    await rig.restart(down_for=DAY)
    sent = set(thread.history)
    await spoil_first_turn(rig, rig.ann, await from_games(rig, rig.ann))
    page = await from_games(rig, rig.ann)
    await strike(rig, rig.ann, page)
    assert await counted(rig) == []
    await rig.tap(rig.ann, ":unstrike", page)
    await rig.wait(60)
    assert await counted(rig) == recounted(table, spoilt=0)
    assert (set(thread.history), home.messages) == (sent, [])


async def test_a_rationed_edit_is_made_later_and_never_replaced_by_a_post(rig):
    result = await kept(rig)
    await rig.restart(down_for=DAY)
    rig.discord.refuse_old_edits = True
    await spoil_first_turn(rig, rig.ann, await from_games(rig, rig.ann))
    assert (rig.channel.messages, "Corrected" in result.text) == ([result], False)
    rig.discord.refuse_old_edits = False
    await rig.wait(60)
    assert (rig.channel.messages, "Corrected" in result.text) == ([result], True)


async def test_a_game_in_a_dm_is_corrected_and_struck_after_eleven_minutes(rig):
    rig.channel = rig.ann.dm
    result = await kept(rig)
    await rig.wait(660)
    await correct(rig, 1, 1, dice="11223")
    assert await counted(rig) == recounted(await rig.table(), spoilt=1)
    await strike(rig, rig.ann, await from_games(rig, rig.ann))
    assert (await counted(rig), STRUCK in result.text) == ([], True)


async def test_a_chat_s_result_is_corrected_with_no_token_and_shows_it_at_its_next_tap(chat):
    result = await kept(chat)
    await chat.restart(down_for=DAY)
    before = list(chat.channel.messages)
    await spoil_first_turn(chat, chat.ann, await from_games(chat, chat.ann))
    assert await counted(chat) == recounted(await chat.table(), spoilt=0)
    await chat.tap(chat.ann, ":cards")
    assert (chat.channel.messages, "Corrected" in result.text) == (before, True)


async def test_a_strike_asks_first_and_any_keeper_can_take_it_back(rig_on_each_database):
    rig = rig_on_each_database
    result = await kept(rig, rig.bob)
    page = (await rig.tap(rig.ann, ":correct")).message
    await rig.tap(rig.ann, ":strike", page)
    await rig.tap(rig.ann, ":corrections", page)
    assert await counted(rig) == recounted(await rig.table())
    await strike(rig, rig.ann, page)
    assert (await counted(rig), STRUCK in result.text) == ([], True)
    assert "admin" not in result.text
    assert "Struck" in told(await rig.command(rig.bob, "games"))
    assert "not playing" in told(await rig.tap(rig.cyd, ":correct"))
    await rig.restart(down_for=6 * DAY)
    await spoil_first_turn(rig, rig.bob, await from_games(rig, rig.bob))
    assert await counted(rig) == []
    await rig.tap(rig.bob, ":unstrike", await from_games(rig, rig.bob))
    assert await counted(rig) == recounted(await rig.table(), spoilt=0)
    assert STRUCK not in result.text


@pytest.mark.parametrize("struck_first", [False, True])
async def test_no_keeper_takes_back_an_admin_s_void(rig, struck_first):
    result = await kept(rig)
    game_id, page = (await rig.table()).id, await from_games(rig, rig.ann)

    async def voids():
        ask = rig.mod.autocomplete(rig.channel, "yahtzee-admin void", off=True, game="")
        return [each["name"].split(" · ")[:2] for each in (await rig.done(ask)).choices]

    await rig.tap(rig.ann, ":strike", page)
    if struck_first:
        await rig.tap(rig.ann, ":confirm", page)
        assert await voids() == [[game_id, "Struck"]]
    await rig.command(rig.mod, "void", game=game_id)
    late = await rig.tap(rig.ann, ":unstrike" if struck_first else ":confirm", page)
    assert "only an admin" in told(late)
    assert (await voids(), await counted(rig)) == ([[game_id, "VOID"]], [])
    assert "An admin has struck" in result.text
    page = await from_games(rig, rig.ann)
    assert not (page.has(":strike") or page.has(":unstrike"))


async def test_an_admin_can_count_a_struck_game_again(rig):
    result = await kept(rig)
    await strike(rig, rig.ann, await from_games(rig, rig.ann))
    await rig.command(rig.mod, "void", game=(await rig.table()).id, off=True)
    assert (await counted(rig), STRUCK in result.text) == (recounted(await rig.table()), False)
    assert (await from_games(rig, rig.ann)).has(":strike")


@pytest.mark.parametrize("struck", [False, True])
async def test_a_banned_member_neither_strikes_nor_takes_back_even_from_a_dm(rig, struck):
    await kept(rig, rig.bob, guests="")
    page = await from_games(rig, rig.bob, rig.bob.dm)
    await (strike(rig, rig.bob, page) if struck else rig.tap(rig.bob, ":strike", page))
    await rig.command(rig.mod, "ban", player=rig.bob)
    assert "banned" in told(await rig.tap(rig.bob, ":unstrike" if struck else ":confirm", page))
    assert (await rig.table()).void == struck


async def test_mending_brings_back_nothing_of_a_keeper_who_deleted_their_data(rig_on_each_database):
    rig = rig_on_each_database
    await kept(rig, rig.bob)
    await strike(rig, rig.ann, await from_games(rig, rig.ann))
    await erase(rig, rig.ann)
    await rig.restart(down_for=DAY)
    await rig.tap(rig.bob, ":unstrike", await from_games(rig, rig.bob))
    await spoil_first_turn(rig, rig.bob, await from_games(rig, rig.bob), seat=2)
    assert await counted(rig) == recounted(await rig.table(), spoilt=2)[2:]
    assert "Mum" not in rig.board().text


async def test_a_late_correction_keeps_the_game_s_day_and_brings_back_no_old_name(rig):
    await kept(rig)
    await rig.command(rig.mod, "settings", time_zone="Pacific/Kiritimati")
    rig.ann.name = "Annie"
    first, _ = rig.board(), await kept(rig, guests="MUM")
    sql = "SELECT day, guest, name FROM all_results JOIN names USING (user_id) ORDER BY 1, 2"
    before = await rig.rows(sql)
    await spoil_first_turn(rig, rig.ann, (await rig.tap(rig.ann, ":correct", first)).message)
    assert (await rig.table(first)).mended
    assert await rig.rows(sql) == before


async def test_games_lists_all_of_the_week_also_for_a_scribe_with_no_result(rig_on_each_database):
    rig, ids = rig_on_each_database, set()
    for _ in range(6):
        await rig.command(rig.ann, "start", mode="real", rules="yacht")
        await rig.tap(rig.bob, ":join")
        await rig.tap(rig.bob, ":stand-down")
        await rig.tap(rig.ann, ":begin")
        await finish(rig)
        ids.add(f"1:{(await rig.table()).id}:correct")
    page, found = (await rig.command(rig.bob, "games")).message, set()
    for number in range(1, 7):
        found |= {each.get("custom_id") for each in page.controls}
        if page.has(f":{number}:games") and not page.control(f":{number}:games").get("disabled"):
            await rig.tap(rig.bob, f":{number}:games", page)
    assert ids <= found


@pytest.mark.parametrize(("typed", "points"), [("18", 18), ("0", 0), ("x", 0), ("６６６１２", 18)])
async def test_a_correction_takes_points_or_a_cross(rig, typed, points):
    await sit_down(rig)
    await turn(rig, "66125", "sixes")
    await correct(rig, 0, 1, dice=typed)
    assert (await cards(rig))["Ann"] == {"sixes": points}


async def test_a_turn_with_no_dice_reads_rightly_and_is_told_from_other_points(rig):
    await sit_down(rig, rig.bob)
    await turn(rig, "66125", "sixes")
    await correct(rig, 0, 1, dice="18")
    page = (await rig.tap(rig.bob, ":correct")).message
    assert [each["label"] for each in page.control(":which")["options"]] == ["#1 · Sixes +18"]
    assert "No dice pay 17 in Sixes" in told(await correct(rig, 0, 1, dice="17"))
    await fill_in(rig, rig.bob, ":mend", page, box="chance")
    assert (await cards(rig))["Ann"] == {"chance": 18}
    page = (await rig.tap(rig.bob, ":correct")).message
    form = (await rig.tap(rig.bob, ":mend", page)).form
    await correct(rig, 0, 1, dice="19")
    assert "card changed" in told(await rig.done(rig.bob.submit(form, dice="20")))


async def offered(rig, round_):
    page = (await rig.tap(rig.ann, ":correct")).message
    await rig.choose(rig.ann, ":which", str(round_), page)
    return (await rig.tap(rig.ann, ":mend", page)).form.text


async def test_a_box_that_a_later_turn_took_while_the_form_was_open_is_refused(rig):
    await sit_down(rig, guests="")
    await turn(rig, "11234", "ones")
    form = (await rig.tap(rig.ann, ":mend", (await rig.tap(rig.ann, ":correct")).message)).form
    await turn(rig, "44423", "fours")
    assert "round 2" in told(await rig.done(rig.ann.submit(form, box="fours")))


async def test_in_order_offers_a_turn_no_other_box(rig):
    await sit_down(rig, guests="", rules="classic", house="in_order")
    await turn(rig, "23456")
    assert "Twos" not in await offered(rig, 1)
    await finish(rig)
    form = await offered(rig, 2)
    assert ("Twos" in form, "swap" in form) == (True, False)


async def test_no_box_is_offered_that_a_later_turn_has_or_whose_points_could_not_swap(rig):
    await sit_down(rig, guests="", rules="yacht")
    await turn(rig, "11234", "ones")
    await turn(rig, "66655", "sixes")
    form = await offered(rig, 1)
    assert ("Fives" in form, "Sixes" in form) == (True, False)
    await correct(rig, 0, 2, dice="18")
    await finish(rig)
    form = await offered(rig, 1)
    assert ("Fives: swap" in form, "Sixes" in form) == (True, False)
