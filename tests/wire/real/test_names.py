"""A guest's name: how it is read, who it means, and how it is mended."""

from contextlib import suppress
from types import SimpleNamespace

import pytest

from bot.services.hub import Services, Unavailable
from tests.services.club import stored_about
from tests.services.test_erasure import Dying
from tests.wire.loaded import listed, said
from tests.wire.real.kitchen import fill_in, finish, sit_down, told, turn
from tests.wire.standings.test_export import exported
from tests.wire.standings.test_real_dice import guest, kept, member


async def names(rig):
    return [player.name for player in (await rig.table()).players]


async def evening(rig, *guests):
    """A game that Ann loses to all these guests of hers."""
    await rig.wait(5)
    totals = {member(rig.ann): 18} | {guest(name, rig.ann): 110 for name in guests}
    return await kept(rig.bot.services, rig.guild.id, totals)


async def rename(rig, old, new):
    """Ann renames a guest from her stats."""
    stats = (await rig.command(rig.ann, "stats", dice="real")).message
    return await fill_in(rig, rig.ann, ":rename-own", stats, guest=f"{rig.ann.id}:{old}", name=new)


async def rename_at_table(rig, person, old, new, **fields):
    page = (await rig.tap(person, ":correct")).message
    await fill_in(rig, person, ":rename", page, guest=f"{rig.ann.id}:{old}", name=new, **fields)
    return page


async def guest_lines(rig):
    return sorted(line.partition(" ")[2] for line in await listed(rig, dice="real") if "(" in line)


async def stored(rig):
    tables = ("games", "moves", "guests", "all_results")
    return str([await rig.rows(f"SELECT * FROM {table}") for table in tables])


@pytest.mark.parametrize(
    ("typed", "guests"),
    [
        ("Mum, Dad and Tim", ["Mum", "Dad", "Tim"]),
        ("Mum, Dad, and Tim", ["Mum", "Dad", "Tim"]),
        ("Mama i Tata", ["Mama", "Tata"]),
        ("Mama I Tata", ["Mama", "Tata"]),
        ("Mum & Dad", ["Mum", "Dad"]),
        ('"Mum", "Dad"', ["Mum", "Dad"]),
        ('"Mum, Dad"', ["Mum", "Dad"]),
    ],
)
async def test_a_list_is_parted_as_it_is_meant(rig, typed, guests):
    await rig.command(rig.ann, "start", guests=typed)
    assert await names(rig) == ["Ann", *guests]


async def test_other_spellings_are_one_guest(rig_on_each_database):
    rig = rig_on_each_database
    first = await evening(rig, "D'Arcy", "Mamá", "Май")
    await evening(rig, "D’Arcy", "mama.", "Маи")
    assert await guest_lines(rig) == [
        "D’Arcy (Ann) · 2 wins in 2 games",
        "mama. (Ann) · 2 wins in 2 games",
        "Маи (Ann) · 1 win in 1 game",
        "Май (Ann) · 1 win in 1 game",
    ]
    assert len((await rig.bot.services.lobbies.known_guests(rig.ann.id))[1]) == 4
    assert first.id in await said(rig, rig.mod, "void", game="mama")


async def test_a_guest_is_renamed_a_year_later_and_everywhere(rig_on_each_database):
    rig = rig_on_each_database
    table = await evening(rig, "Mun")
    await kept(rig.bot.services, rig.guild.id, {member(rig.bob): 18, guest("Mun", rig.bob): 62})
    rig.clock.advance(366 * 86400)
    assert "**Mun** is now **Mum**" in told(await rename(rig, "Mun", ' "Mum" '))
    assert "Mum (Ann)" in (await exported(rig)).data.decode()
    assert (await rig.bot.services.tables.get(table.id)).guests_of(rig.ann.id) == ["Mum"]
    assert "mun'" not in str(await stored_about(rig.bot.services, rig.ann.id)).lower()
    await evening(rig, "MUM")
    assert await guest_lines(rig) == [
        "MUM (Ann) · 2 wins in 2 games",
        "Mun (Bob) · 1 win in 1 game",
    ]
    await rig.bot.services.privacy.erase(rig.ann.id)
    assert "mum" not in (await stored(rig)).lower()


async def test_a_merge_is_asked_about_first(rig_on_each_database):
    rig = rig_on_each_database
    await evening(rig, "Mum")
    await evening(rig, "Mun", "Dad")
    before = await stored(rig)
    page = (await rename(rig, "Mun", "mum")).message
    assert "already have a guest called **Mum**. Is **Mun** the same person?" in page.text
    await rig.tap(rig.ann, ":keep-apart", page)
    assert await stored(rig) == before
    page = (await rename(rig, "Mun", "mum")).message
    asked = page.snapshot()
    await rig.tap(rig.ann, ":confirm", page)
    assert await guest_lines(rig) == [
        "Dad (Ann) · 1 win in 1 game",
        "Mum (Ann) · 2 wins in 2 games",
    ]
    assert await rig.bot.services.lobbies.known_guests(rig.ann.id) == (["Mum", "Dad"],) * 2
    assert "no guest of that name" in told(await rig.tap(rig.ann, ":confirm", asked))


async def test_bad_renames_get_their_cause_and_change_nothing(rig):
    await evening(rig, "Tim")
    table = await evening(rig, "Tim", "Tom")
    before = await stored(rig)
    wrong = {
        "tóm": f"sat in the same game ({table.id})",
        "\u200b": "Type a name",
        "x" * 21: "longer than 20",
        rig.bob.mention: "plain names",
    }
    for name, cause in wrong.items():
        assert cause in told(await rename(rig, "Tim", name))
    stats = (await rig.command(rig.ann, "stats", dice="real")).message
    assert "Only the member" in told(await rig.tap(rig.bob, ":rename-own", stats))
    assert await stored(rig) == before


@pytest.mark.parametrize("writes", [0, 1])
async def test_a_kill_leaves_a_rename_whole_or_undone(rig_on_each_database, writes):
    rig = rig_on_each_database
    for _ in range(2):
        await evening(rig, "Mun")
    before = await stored(rig)
    dying = Services(Dying(rig.bot.services.db, writes), rig.clock)
    with suppress(Unavailable):
        await dying.guests.rename(rig.ann.id, "Mun", "Mum")
    if not writes:
        assert await stored(rig) == before
        await rename(rig, "Mun", "Mum")
    assert await guest_lines(rig) == ["Mum (Ann) · 2 wins in 2 games"]
    assert "Mun" not in await stored(rig)


async def test_a_turn_that_is_taken_during_a_rename_is_kept(rig_on_each_database):
    rig = rig_on_each_database
    await evening(rig, "Mun")
    await sit_down(rig, guests="Mun, me")
    db, hands = rig.bot.services.db, ["66655"]

    async def write_after_a_turn(*statements):
        if hands:
            await turn(rig, hands.pop())
        await db.write(*statements)

    slow = SimpleNamespace(read=db.read, report=db.report, write=write_after_a_turn)
    await Services(slow, rig.clock).guests.rename(rig.ann.id, "Mun", "Mum")
    table = await rig.bot.services.tables.reload((await rig.table()).id)
    assert (table.players[0].name, table.movers) == ("Mum", (1,))
    assert "Mun" not in await stored(rig)


async def test_with_more_guests_than_a_menu_holds_the_name_is_typed(rig):
    for week in range(3):
        await evening(rig, *(f"Zoé {week}{n}" for n in range(9)))
    stats = (await rig.command(rig.ann, "stats", dice="real")).message
    done = await fill_in(rig, rig.ann, ":rename-own", stats, typed="zoe 00", name="Al")
    assert "**Zoé 00** is now **Al**" in told(done)
    done = await fill_in(rig, rig.ann, ":rename-own", stats, typed="Nobody", name="Al")
    assert "no guest of that name" in told(done)


async def test_any_member_mends_a_slip_in_an_open_game(rig):
    await sit_down(rig, rig.bob, guests="Mun, Dad")
    await turn(rig, "66655")
    await rename_at_table(rig, rig.bob, "Mun", "Mum")
    assert "**Mum** rolls" in rig.board().text
    assert "Mun" not in await stored(rig)


@pytest.mark.parametrize("own", [False, True])
async def test_a_rename_in_one_game_leaves_the_guest_s_others(rig, own):
    await evening(rig, "Tim", "Tom")
    await sit_down(rig, rig.bob, guests="Tim")
    person, fields = (rig.ann, {"where": "here"}) if own else (rig.bob, {})
    page = await rename_at_table(rig, person, "Tim", "Tom", **fields)
    assert "In this game, **Tim** is now **Tom**" in page.text
    assert await names(rig) == ["Ann", "Tom", "Bob"]
    assert "Tim" in await said(rig, rig.ann, "stats", dice="real")


async def test_the_result_shows_a_name_that_is_mended_after_the_end(rig):
    await sit_down(rig, rig.bob, guests="Mun", rules="yacht")
    await finish(rig)
    result = rig.board()
    page = (await rig.tap(rig.bob, ":correct")).message
    assert "Only the member" in told(await rig.tap(rig.bob, ":rename", page))
    await rename_at_table(rig, rig.ann, "Mun", "Mum")
    assert ("Mum" in result.text, "Mun" in result.text) == (True, False)


async def test_a_late_correction_and_a_void_split_nobody(rig):
    await sit_down(rig, guests="Mamá", rules="yacht")
    await finish(rig)
    result, table = rig.board(), await rig.table()
    await evening(rig, "Mama")
    page = (await rig.tap(rig.ann, ":correct", result)).message
    await fill_in(rig, rig.ann, ":mend", page, dice="66666")
    assert (await rig.bot.services.tables.get(table.id)).mended
    await rig.command(rig.mod, "void", game=table.id)
    await rig.command(rig.mod, "void", game=table.id, off=True)
    guests = await rig.rows("SELECT guest, folded FROM real_results WHERE guest <> ''")
    assert list(map(tuple, guests)) == [("Mama", "mamá")] * 2


async def test_every_guest_with_a_result_can_be_renamed(rig):
    """Only the host's guests are remembered as a table opens."""
    await kept(rig.bot.services, rig.guild.id, {member(rig.bob): 18, guest("Mun", rig.ann): 62})
    await rig.bot.services.guests.rename(rig.bob.id, "Mun", "Not his")
    assert "**Mun** is now **Mum**" in told(await rename(rig, "Mun", "Mum"))


async def test_a_rename_from_stats_shows_on_the_board_in_play(rig):
    await evening(rig, "Mun")
    await sit_down(rig, guests="Mun, me")
    await rename(rig, "Mun", "Mum")
    assert "**Mum** rolls" in rig.board().text


async def test_a_banned_member_puts_no_new_name_on_a_result_from_a_dm(rig):
    await sit_down(rig, guests="Mum", rules="yacht")
    await finish(rig)
    result = rig.board()
    page = (await rig.command(rig.ann, "games", channel=rig.ann.dm)).message
    await rig.tap(rig.ann, ":correct", page)
    await rig.command(rig.mod, "ban", player=rig.ann)
    await fill_in(rig, rig.ann, ":rename", page, guest=f"{rig.ann.id}:Mum", name="Rude")
    assert "Rude" not in result.text
    assert (await rig.table(result)).guests_of(rig.ann.id) == ["Mum"]
    assert (await rig.bot.services.lobbies.known_guests(rig.ann.id))[1] == ["Rude"]


async def test_a_guest_who_was_taken_out_in_the_first_round_can_come_back(rig):
    await sit_down(rig, guests="Mum, Dad")
    page = (await rig.tap(rig.ann, ":correct")).message
    await rig.choose(rig.ann, ":whose", "1", page)
    await rig.tap(rig.ann, ":sit-out", page)
    await rig.tap(rig.ann, ":confirm", page)
    await fill_in(rig, rig.ann, ":guests", guests="Mum")
    table = await rig.table()
    assert [table.players[seat].name for seat in table.people] == ["Ann", "Dad", "Mum"]
    for _ in range(2):
        await turn(rig, "23456")
    assert "**Mum** rolls" in rig.board().text
    await rename_at_table(rig, rig.ann, "Mum", "Mama")
    assert "Mum" not in await stored(rig)
