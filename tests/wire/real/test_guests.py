"""Who sits at a table with real dice, and how they come and go."""

from tests.wire.chatting import chat as chat, get_up
from tests.wire.real.kitchen import cards, fill_in, finish, sit_down, told, turn


async def names(rig):
    return [player.name for player in (await rig.table()).players]


async def test_seats_go_in_the_order_given_and_a_rematch_keeps_them(rig):
    await rig.command(rig.ann, "start", guests=" Mum ;Dad, ")
    await rig.tap(rig.bob, ":join")
    await fill_in(rig, rig.bob, ":guests", guests="Mum")
    await fill_in(rig, rig.ann, ":guests", guests="Dad, Mum, Gran")
    await rig.tap(rig.ann, ":begin")
    assert await names(rig) == ["Ann", "Dad", "Mum", "Gran", "Bob", "Mum"]
    await rig.command(rig.ann, "end")
    await rig.tap(rig.ann, ":rematch", rig.boards()[-1])
    await rig.tap(rig.bob, ":join")
    assert await names(rig) == ["Ann", "Dad", "Mum", "Gran", "Bob", "Mum"]


async def test_bad_lists_of_guests_get_their_cause_and_open_nothing(rig):
    wrong = {
        "Mum, , Dad": "Guest 2 has no name",
        "\u200b, Dad": "Guest 1 has no name",
        "Mum, MUM": "**MUM** is there twice",
        "Mum Dad Gran little Timmy": "longer than 20",
        rig.bob.mention: "plain names",
        ",".join("ABCDEFGHJK"): "10 seats",
    }
    for guests, cause in wrong.items():
        assert cause in told(await rig.command(rig.ann, "start", mode="real", guests=guests))
    assert "mode:real" in told(await rig.command(rig.ann, "start", mode="party", guests="Mum"))
    assert "cannot roll" in told(await rig.command(rig.ann, "start", mode="real", computer="easy"))
    assert not rig.boards()


async def test_a_guest_s_name_stays_text(rig):
    await sit_down(rig, guests="@everyone, **[a](b)")
    await turn(rig, "66655")
    assert "@\u200beveryone" in rig.board().text
    assert "\\*\\*\\[a\\](b)" in rig.board().text


async def test_guests_are_suggested_to_their_own_member_only(rig):
    async def suggested(person, typed):
        call = await person.autocomplete(rig.channel, "yahtzee start", guests=typed)
        return [choice["value"] for choice in call.choices]

    await sit_down(rig)
    assert await suggested(rig.ann, "") == ["Mum, Dad", "Mum", "Dad"]
    assert await suggested(rig.ann, "Tim, d") == ["Tim, d", "Tim, Dad"]
    assert await suggested(rig.bob, "") == []
    await rig.bot.services.privacy.erase(rig.ann.id)
    assert await suggested(rig.ann, "") == []


async def test_the_host_may_only_keep_score(rig):
    await rig.command(rig.ann, "start", mode="real", rules="yacht")
    await rig.tap(rig.ann, ":stand-down")
    assert "Nobody has a seat" in told(await rig.tap(rig.ann, ":begin"))
    await fill_in(rig, rig.ann, ":guests", guests="Mum")
    await rig.tap(rig.ann, ":begin")
    assert (await rig.table()).id in told(await rig.command(rig.ann, "games"))
    await finish(rig)
    assert "**Mum** scored" in rig.board().text
    await rig.tap(rig.ann, ":rematch")
    assert (await names(rig), "Keeping score: **Ann**" in rig.board().text) == (["Mum"], True)
    await rig.tap(rig.ann, ":join")
    assert await names(rig) == ["Ann", "Mum"]


async def test_a_guest_who_goes_to_bed_is_taken_out_after_a_question(rig):
    await sit_down(rig)
    await turn(rig, "66655")
    page = (await rig.tap(rig.ann, ":correct")).message
    await rig.choose(rig.ann, ":whose", "1", page)
    await rig.tap(rig.ann, ":sit-out", page)
    assert "**Mum** rolls" in rig.board().text
    await rig.tap(rig.ann, ":confirm", page)
    assert "**Dad** rolls" in rig.board().text


async def test_guests_play_on_without_their_member_until_no_member_is_left(rig):
    await sit_down(rig, rig.bob)
    assert "Only the host" in told(await rig.command(rig.bob, "end"))
    await rig.command(rig.ann, "leave")
    await turn(rig, "11234", "ones", by=rig.bob)
    assert (await cards(rig))["Mum"] == {"ones": 2}
    await rig.command(rig.bob, "leave")
    assert (await rig.table()).phase == "abandoned"


async def test_a_kick_and_a_ban_take_a_member_out(rig):
    await sit_down(rig, rig.bob, rig.cyd)
    await rig.command(rig.ann, "kick", player=rig.cyd)
    await rig.command(rig.mod, "ban", player=rig.ann)
    table = await rig.table()
    assert [table.players[seat].name for seat in table.people] == ["Bob"]


async def test_deletion_takes_the_guests_too(rig):
    await sit_down(rig, rig.bob)
    await turn(rig, "66655")
    await turn(rig, "66655")
    await rig.bot.services.privacy.erase(rig.ann.id)
    [(state,)] = await rig.rows("SELECT state FROM games")
    assert not [word for word in ("Mum", "Dad", "Ann", str(rig.ann.id)) if f"{word}" in state]
    await rig.command(rig.bob, "board")
    assert "**Bob** rolls" in rig.board().text


async def test_after_an_idle_hour_it_makes_way_and_goes_on_from_games(rig):
    await sit_down(rig, rig.bob)
    await rig.wait(3500)
    assert "already has a game" in told(await rig.command(rig.cyd, "start"))
    await rig.wait(200)
    await rig.command(rig.cyd, "start")
    listing = (await rig.command(rig.bob, "games")).message
    board = (await rig.tap(rig.bob, ":open", listing)).message
    await turn(rig, "66655", "full_house", by=rig.bob, message=board)
    await rig.tap(rig.bob, ":correct", board)
    await fill_in(rig, rig.bob, ":mend", board, box="sixes")
    assert (board.ephemeral, "Ann 18" in board.text) == (True, True)


async def test_guests_follow_their_table_into_a_thread(rig):
    await rig.begin(rig.bob, rig.cyd)
    offer = (await rig.command(rig.ann, "start", guests="Mum")).message
    await rig.tap(rig.ann, ":thread", offer)
    [rig.channel] = (each for each in rig.discord.channels.values() if each.parent)
    assert await names(rig) == ["Ann", "Mum"]


async def test_a_member_with_no_commands_leaves_through_the_menu(chat):
    await sit_down(chat, chat.bob)
    await get_up(chat, chat.bob)
    assert [each.name for each in (await chat.table()).members] == ["Ann"]


async def test_a_rematch_seats_no_guest_that_nobody_could_remove(rig):
    await rig.command(rig.ann, "start", mode="real")
    for member, guest in ((rig.bob, "Zed"), (rig.cyd, "Tim")):
        await rig.tap(member, ":join")
        await fill_in(rig, member, ":guests", guests=guest)
    await rig.tap(rig.ann, ":begin")
    await rig.command(rig.ann, "kick", player=rig.bob)
    await rig.command(rig.ann, "end")
    await rig.tap(rig.ann, ":rematch")
    await rig.tap(rig.cyd, ":join")
    assert await names(rig) == ["Ann", "Cyd", "Tim"]
    await rig.command(rig.ann, "kick", player=rig.cyd)
    assert await names(rig) == ["Ann"]
