"""The order of play with real dice: as typed, as mended, for latecomers, offers and rematches."""

import pytest

from bot.engine.record_reader import read_record
from bot.engine.replay import replay
from tests.wire.chatting import chat as chat
from tests.wire.real.kitchen import cards, fill_in, finish, sit_down, told, turn


def listed(message):
    """The names in a message's numbered lines, which must count from 1."""
    lines = [line.split(". ", 1) for line in message.text.splitlines() if line[:1].isdigit()]
    assert [number for number, _ in lines] == [str(n + 1) for n in range(len(lines))]
    return [name.split("**")[1] for _, name in lines]


async def order_page(rig, person):
    board = rig.board()
    if board.has(":order"):
        return (await rig.tap(person, ":order")).message
    page = (await rig.tap(person, ":correct")).message
    await rig.tap(person, ":order", page)
    return page


async def pick(rig, person, page, name):
    [value] = (each["value"] for each in page.control(":place")["options"] if each["label"] == name)
    return await rig.choose(person, ":place", value, page)


async def reorder(rig, *names, by=None):
    page = await order_page(rig, by or rig.ann)
    for name in names:
        await pick(rig, by or rig.ann, page, name)
    return page


async def rollers(rig, turns):
    """Play some turns, and say whose they were."""
    names = []
    for _ in range(turns):
        table = await rig.table()
        names.append(table.players[table.movers[0]].name)
        assert f"**{names[-1]}** rolls" in rig.board().text
        await turn(rig, "23456")
    return names


async def rematch(rig, person):
    await rig.command(rig.ann, "end")
    await rig.tap(person, ":rematch", rig.boards()[-1])


@pytest.mark.parametrize("guests", ["Mum, me, Dad", "Mum, ann and Dad"])
async def test_the_host_sits_where_the_list_says(rig, guests):
    await rig.command(rig.ann, "start", guests=guests)
    assert listed(rig.board()) == ["Mum", "Ann", "Dad"]
    assert "2. **Ann** (host)" in rig.board().text
    await rig.tap(rig.ann, ":begin")
    assert await rollers(rig, 3) == ["Mum", "Ann", "Dad"]


async def test_the_form_shows_the_member_s_place_and_moves_nobody_else(rig):
    await rig.command(rig.ann, "start", guests="Mum, me, Dad")
    await rig.tap(rig.bob, ":join")
    first = (await rig.tap(rig.ann, ":guests")).form
    assert first.fields["guests"]["value"] == "Mum, me, Dad"
    await reorder(rig, "Mum", "Ann", "Bob")
    await fill_in(rig, rig.ann, ":guests", guests="me, Tim, Dad")
    assert listed(rig.board()) == ["Ann", "Tim", "Bob", "Dad"]
    second = (await rig.tap(rig.ann, ":guests")).form
    assert second.fields["guests"]["value"] == "me, Tim, Dad"
    assert second.custom_id != first.custom_id


async def test_one_who_keeps_score_takes_a_seat_only_by_saying_me(rig):
    await rig.command(rig.ann, "start", guests="Mum")
    await rig.tap(rig.ann, ":stand-down")
    await fill_in(rig, rig.ann, ":guests", guests="Mum, Dad")
    assert listed(rig.board()) == ["Mum", "Dad"]
    await fill_in(rig, rig.ann, ":guests", guests="Mum, Dad, me")
    assert listed(rig.board()) == ["Mum", "Dad", "Ann"]
    assert "Keeping score" not in rig.board().text


async def test_any_member_mends_the_lobby_s_order_and_nobody_else(rig):
    await rig.command(rig.ann, "start", guests="Mum")
    await rig.tap(rig.bob, ":join")
    assert "not playing" in told(await rig.tap(rig.cyd, ":order"))
    page = await reorder(rig, "Mum", "Bob", by=rig.bob)
    assert listed(page) == listed(rig.board()) == ["Mum", "Bob", "Ann"]
    assert not page.has(":place")


async def test_the_order_is_mended_in_a_chat(chat):
    await chat.command(chat.ann, "start", guests="Mum")
    await reorder(chat, "Mum")
    await chat.tap(chat.ann, ":begin")
    assert await rollers(chat, 2) == ["Mum", "Ann"]
    await reorder(chat, "Ann")
    assert await rollers(chat, 2) == ["Ann", "Mum"]


async def test_the_order_is_mended_in_a_game_that_went_private(rig):
    await sit_down(rig)
    await rig.wait(3700)
    await rig.command(rig.cyd, "start")
    board = (await rig.tap(rig.ann, ":open", (await rig.command(rig.ann, "games")).message)).message
    await rig.tap(rig.ann, ":correct", board)
    await rig.tap(rig.ann, ":order", board)
    await pick(rig, rig.ann, board, "Dad")
    assert "**Dad** rolls" in ((await rig.tap(rig.ann, ":open", board)).message or board).text


async def test_a_pick_of_someone_who_has_left_changes_nothing(rig):
    await rig.command(rig.ann, "start", guests="Mum")
    await rig.tap(rig.bob, ":join")
    page = await order_page(rig, rig.ann)
    await rig.command(rig.bob, "leave")
    assert "nothing changed" in told(await pick(rig, rig.ann, page, "Bob"))
    assert listed(rig.board()) == ["Ann", "Mum"]


async def test_an_order_mended_in_mid_round_gives_each_one_turn_and_a_record_that_holds(rig):
    await sit_down(rig, guests="Mum, Dad, Tim", rules="yacht")
    assert await rollers(rig, 5) == ["Ann", "Mum", "Dad", "Tim", "Ann"]
    before = await cards(rig)
    await fill_in(rig, rig.ann, ":enter", dice="66666")
    await reorder(rig, "Tim", "Ann", "Dad")
    assert "**Tim** rolls" in rig.board().text
    await rig.restart()
    assert await cards(rig) == before
    assert await rollers(rig, 7) == ["Tim", "Dad", "Mum", "Tim", "Ann", "Dad", "Mum"]
    await finish(rig)
    table = await rig.table()
    record = await rig.bot.services.archive.record(table, list(before))
    assert replay(read_record(record.to_json().encode())).seats == table.game.seats
    await rig.tap(rig.ann, ":rematch")
    assert listed(rig.board()) == ["Tim", "Ann", "Dad", "Mum"]


async def test_entered_dice_stay_if_their_player_is_still_to_move(rig):
    await sit_down(rig)
    await turn(rig, "23456")
    await fill_in(rig, rig.ann, ":enter", dice="66655")
    await reorder(rig, "Mum", "Dad")
    await rig.choose(rig.ann, ":score", "full_house")
    assert (await cards(rig))["Mum"] == {"full_house": 25}


async def test_a_guest_may_come_during_the_first_round_and_not_after(rig):
    await sit_down(rig, guests="Mum")
    await turn(rig, "23456")
    assert "**MUM** is there twice" in told(await fill_in(rig, rig.ann, ":guests", guests="MUM"))
    assert "10 seats" in told(await fill_in(rig, rig.ann, ":guests", guests=",".join("BCDFGHKLM")))
    assert "not playing" in told(await rig.tap(rig.bob, ":guests"))
    await fill_in(rig, rig.ann, ":guests", guests="Dad and Tim")
    late = (await rig.tap(rig.ann, ":guests")).form
    assert await rollers(rig, 4) == ["Mum", "Dad", "Tim", "Ann"]
    assert "first round is over" in told(await rig.done(rig.ann.submit(late, guests="Gran")))
    assert list(await cards(rig)) == ["Ann", "Mum", "Dad", "Tim"]
    assert (await rig.bot.services.lobbies.known_guests(rig.ann.id))[0] == ["Mum", "Dad", "Tim"]


async def take_thread(rig, offer):
    await rig.tap(rig.ann, ":thread", offer)
    [thread] = (each for each in rig.discord.channels.values() if each.parent)
    return listed(rig.board(thread))


@pytest.mark.parametrize("restart", [False, True])
async def test_an_offer_brings_its_own_guests_in_their_order(rig, restart):
    elsewhere = rig.discord.add_guild("Work").add_channel("games")
    for channel in (rig.channel, elsewhere):
        await rig.begin(rig.bob, rig.cyd, channel=channel)
    offer = (await rig.command(rig.ann, "start", guests='Mum, me, "Tom & Jo"')).message
    await rig.command(rig.ann, "start", channel=elsewhere, guests="Boss")
    if restart:
        await rig.restart()
    assert await take_thread(rig, offer) == ["Mum", "Ann", "Tom & Jo"]


async def test_an_offer_brings_no_guest_after_a_deletion(rig):
    await rig.begin(rig.bob, rig.cyd)
    offer = (await rig.command(rig.ann, "start", guests="Mum, me")).message
    await rig.bot.services.privacy.erase(rig.ann.id)
    assert await take_thread(rig, offer) == ["Ann"]


async def test_guests_come_when_a_game_is_put_aside_for_them(rig):
    await rig.begin(rig.ann)
    offer = (await rig.command(rig.ann, "start", guests="Mum, me")).message
    await rig.restart()
    await rig.tap(rig.ann, ":aside", offer)
    assert listed(rig.board()) == ["Mum", "Ann"]


async def two_mums(rig, name="Mum"):
    await rig.command(rig.ann, "start", guests=f"{name}, me")
    await rig.tap(rig.cyd, ":join")
    await fill_in(rig, rig.cyd, ":guests", guests=name)


async def test_a_rematch_seats_guests_as_their_member_comes(rig):
    await two_mums(rig)
    await reorder(rig, "Mum (Ann)", "Cyd")
    await rig.tap(rig.ann, ":begin")
    await rematch(rig, rig.cyd)
    assert listed(rig.board()) == ["Cyd", "Mum"]
    await rig.tap(rig.ann, ":join")
    assert listed(rig.board()) == ["Mum (Ann)", "Cyd", "Ann", "Mum (Cyd)"]


async def test_guests_come_with_a_member_who_is_late_for_a_rematch(rig):
    await sit_down(rig, rig.cyd)
    await rematch(rig, rig.cyd)
    await rig.tap(rig.cyd, ":begin")
    await rig.tap(rig.ann, ":join")
    assert list(await cards(rig)) == ["Cyd", "Ann", "Mum", "Dad"]


@pytest.mark.parametrize("name", ["Mum", "Great-grandmother"])
async def test_guests_of_one_name_go_by_their_members(rig, name):
    await two_mums(rig, name)
    await rig.tap(rig.cyd, ":stand-down")
    await rig.tap(rig.ann, ":begin")
    for text in (rig.board().text, told(await rig.tap(rig.ann, ":cards"))):
        assert ("(A" in text, "(C" in text, "(2)" in text) == (True, True, False)
