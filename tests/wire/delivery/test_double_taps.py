"""A double tap is one tap, wherever its second half lands."""

import asyncio
import re
from dataclasses import replace

import pytest

from bot.store.drivers.database import Unavailable
from bot.ui.transport import reply
from tests.wire.drilling import answer, drill_on
from tests.wire.nights.evenings import listing, schedule
from tests.wire.staging import EN, at_once, finish, held, near_the_end, note, refused, stage
from tests.wire.watching import moment_on, moves, requests

each_gap = pytest.mark.parametrize("gap", [0.15, 0.45])


async def actions(rig):
    return [action for action, *_ in await moves(rig)]


def ids_on(message, part):
    return [each["custom_id"] for each in message.controls if part in each.get("custom_id", "")]


def is_silent(call):
    return call.response.name == "deferred_message_update" and not call.messages


async def rolled(rig, dice):
    await rig.begin(rig.ann)
    await stage(rig, 0, dice)
    return rig.board()


async def drill_with_a_roll_left(rig):
    board = (await rig.command(rig.ann, "drill")).message
    while board.control(":roll").get("disabled"):
        await answer(rig, rig.ann, board)
        await rig.tap(rig.ann, ":next", board)
    return board


@each_gap
async def test_roll(rig, gap):
    await rig.begin(rig.ann)
    requests(rig)
    _, second = await rig.double_tap(rig.ann, ":roll", gap=gap)
    assert second.data["custom_id"].endswith(":1:roll")
    assert is_silent(second)
    assert await actions(rig) == ["roll"]
    assert requests(rig) == ["callback", "callback"]


@each_gap
@pytest.mark.parametrize("then", ["roll", "keep|take"])
async def test_a_keep(rig, gap, then):
    board = await rolled(rig, "66661")
    await rig.tap(rig.ann, ":keep:0123")
    under_thumb = next(each for each in ids_on(board, ":") if re.search(f":({then})", each))
    with rig.tapping_after(gap):
        assert is_silent(await rig.tap(rig.ann, under_thumb))
    assert moment_on(board) == (1, 0, 2)


@each_gap
async def test_a_box_is_not_taken_back(rig, gap):
    board = await rolled(rig, "23456")
    await rig.double_tap(rig.ann, ids_on(board, ":take")[0], gap=gap, then=":undo")
    assert await actions(rig) == ["score"]


@each_gap
async def test_undo_fills_no_other_box(rig, gap):
    board = await rolled(rig, "23456")
    take = ids_on(board, ":take")[0]
    await rig.tap(rig.ann, take)
    await rig.double_tap(rig.ann, ":undo", gap=gap, then=take)
    assert await actions(rig) == ["score", "undo"]


@each_gap
async def test_a_nights_cancel(rig, gap):
    for day in ("thursday", "friday"):
        await rig.command(rig.mod, "night", day=day, time="20:00")
    nights = await listing(rig)
    await rig.tap(rig.mod, ids_on(nights, "night-cancel")[0], nights)
    if nights.has(":confirm"):
        await rig.tap(rig.mod, ":confirm", nights)
    with rig.tapping_after(gap):
        assert is_silent(await rig.tap(rig.mod, ":night-cancel", nights))
    assert len(await rig.rows("SELECT id FROM nights")) == 1


@each_gap
async def test_sign_up(rig, gap):
    await rig.double_tap(rig.ann, ":attend", await schedule(rig), gap=gap)
    assert await rig.rows("SELECT user_id FROM sign_ups") == [(rig.ann.id,)]


@each_gap
async def test_join_and_leave(rig, gap):
    await rig.command(rig.ann, "start")
    _, second = await rig.double_tap(rig.bob, ":join", gap=gap)
    assert is_silent(second) and len((await rig.table()).players) == 2
    await rig.tap_option(rig.bob, ":leave")
    with rig.tapping_after(gap):
        await rig.tap(rig.bob, ":join")
    assert len((await rig.table()).players) == 1


@each_gap
async def test_a_drill_keeps_its_verdict_and_the_next_is_not_answered(rig, gap):
    board = await drill_with_a_roll_left(rig)
    await rig.double_tap(rig.ann, ":roll", board, gap=gap, then=":next")
    await rig.tap(rig.ann, ":next", board)
    with rig.tapping_after(gap):
        box = board.control(":score")["options"][0]["value"]
        await rig.choose(rig.ann, ":score", box, board)
    assert board.has(":score") and not board.picks
    assert (await drill_on(rig, rig.ann, board)).tries == 0


@each_gap
async def test_the_choices_of_me(rig, gap):
    menu = (await rig.command(rig.ann, "me")).message
    await rig.double_tap(rig.ann, ":pings", menu, gap=gap)
    assert menu.has(":on:pings")
    await rig.double_tap(rig.ann, ":delete", menu, gap=gap, then=":erase")
    assert menu.has(":erase")


@each_gap
async def test_in_a_chat(chat, gap):
    first, _ = await chat.begin(chat.ann, chat.bob)
    _, second = await chat.double_tap(first, ":roll", gap=gap)
    assert is_silent(second)
    assert await actions(chat) == ["roll"]
    assert moment_on(chat.board()) == (1, 0, 1)


@pytest.mark.parametrize("gap", [0.5, 0.62])
async def test_from_half_a_second_on_every_tap_works(rig, gap):
    await rig.begin(rig.ann)
    with rig.tapping_after(gap):
        for suffix in (":roll", ":hold:0", ":roll"):
            await rig.tap(rig.ann, suffix)
        assert held(rig.board()) == [0]
        await rig.choose(rig.ann, ":score", "chance")
        await rig.tap(rig.ann, ":roll")
    assert await actions(rig) == ["roll", "roll", "score", "roll"]


async def test_by_the_clock_a_dropped_tap_does_not_extend_the_wait(rig):
    await rig.begin(rig.ann)
    rig.discord.tap_gap, rolls = 0, []
    for pause in (5, 0.3, 0.3):
        await rig.wait(pause)
        await rig.tap(rig.ann, ":roll")
        rolls.append(moment_on(rig.board())[2])
    assert rolls == [1, 1, 2]


@each_gap
async def test_a_roll_holds_no_die(rig, gap):
    await rig.begin(rig.ann)
    _, second = await rig.double_tap(rig.ann, ":roll", gap=gap, then=":hold:0")
    assert is_silent(second)
    assert (moment_on(rig.board()), held(rig.board())) == ((1, 0, 1), [])


async def test_holds_and_their_roll_may_be_as_quick_as_they_like(rig):
    board = await rolled(rig, "66231")
    await rig.tap(rig.ann, ":hold:0")
    with rig.tapping_after(0.05):
        for suffix in (":hold:1", ":hold:2", ":hold:2", ":roll"):
            await rig.tap(rig.ann, suffix)
    assert (moment_on(board), held(board)) == ((1, 0, 2), [0, 1])


@each_gap
async def test_a_hold_fills_no_box(rig, gap):
    await rolled(rig, "66231")
    await rig.tap(rig.ann, ":hold:0")
    with rig.tapping_after(gap):
        await rig.choose(rig.ann, ":score", "chance")
    assert await actions(rig) == []


async def test_a_hold_that_its_roll_overtook_is_not_lost_in_silence(rig):
    seen = (await rolled(rig, "66231")).snapshot()
    await rig.tap(rig.ann, ":roll")
    rig.discord._last_tap_ms[rig.ann] -= round(1000 * (0.2 + rig.discord.tap_gap))
    assert refused(await rig.tap(rig.ann, ":hold:0", seen), "hold-too-late")


async def test_the_holds_of_a_drill_are_treated_alike(rig):
    board = await drill_with_a_roll_left(rig)
    await rig.tap(rig.ann, ":pings", (await rig.command(rig.ann, "me")).message)
    with rig.tapping_after(0.15):
        await rig.tap(rig.ann, ":hold:0", board)
    assert held(board) == []
    await rig.double_tap(rig.ann, ":hold:0", board, then=":hold:1")
    assert held(board) == [0, 1]
    with rig.tapping_after(0.15):
        await rig.tap(rig.ann, ":roll", board)
    assert board.has(":next")


async def test_a_roll_keeps_its_place_between_two_holds(rig):
    board = await rolled(rig, "66231")
    calls = [rig.ann.tap(board, suffix) for suffix in (":hold:0", ":roll", ":hold:1")]
    *_, late = await at_once(rig, *calls)
    assert refused(late, "hold-too-late")
    assert held(board) == [0]


@pytest.mark.parametrize("fails", [False, True])
async def test_behind_a_slow_commit_it_is_acknowledged_and_then_follows_the_outcome(
    rig, monkeypatch, fails
):
    board = await rolled(rig, "66231")
    db, disk, rig.expect_errors = rig.bot.services.db, asyncio.Event(), fails
    write = db.write

    async def slow_write(*statements):
        monkeypatch.setattr(db, "write", write)
        await disk.wait()
        if fails:
            raise Unavailable("The disk is full")
        await write(*statements)

    monkeypatch.setattr(db, "write", slow_write)
    monkeypatch.setattr(reply, "PATIENCE", 60)
    first = rig.ann.tap(board, ":roll")
    with rig.tapping_after(0.15):
        second = await rig.ann.tap(board, ":roll")
    assert (first.response, await actions(rig)) == (None, [])
    disk.set()
    await rig.done(first)
    assert is_silent(second)
    assert bool(first.messages) == fails
    assert (moment_on(board), await actions(rig)) == ((1, 0, 2), ["roll"])


async def test_behind_a_slow_discord_only_the_ids_count(rig):
    await rig.begin(rig.ann)
    slow = rig.discord.faults.hold("callback", applied=True)
    await rig.ann.tap(rig.board(), ":roll")
    with rig.tapping_after(0.3):
        second, third = (rig.ann.tap(rig.board(), ":roll") for _ in range(2))
    await asyncio.gather(second, third)
    rig.clock.advance(2)
    slow.release()
    await rig.settle()
    assert not second.messages and not third.messages
    assert (moment_on(rig.board()), await actions(rig)) == ((1, 0, 2), ["roll", "roll"])


async def test_the_two_may_arrive_in_either_order(rig):
    await rig.begin(rig.ann)
    await rig.tap(rig.ann, ":roll")
    for earlier_by, rolls in ((0.3, 1), (-5, 2)):
        rig.discord._last_tap_ms[rig.ann] -= round(1000 * (earlier_by + rig.discord.tap_gap))
        await rig.tap(rig.ann, ":roll")
        assert moment_on(rig.board())[2] == rolls


async def test_a_tap_that_redraws_an_old_board_makes_no_move_on_the_new_one(rig):
    await rig.begin(rig.ann)
    old = rig.board().snapshot()
    await rig.tap(rig.ann, ":roll")
    assert note(await rig.tap(rig.ann, ":roll", old))
    with rig.tapping_after(0.3):
        await rig.tap(rig.ann, ":roll")
    assert await actions(rig) == ["roll"]


async def test_a_refused_tap_starts_no_wait(rig):
    await rig.command(rig.ann, "start")
    first, _ = await rig.double_tap(rig.bob, ":begin", then=":join")
    assert note(first)
    assert len((await rig.table()).players) == 2


async def test_two_people_do_not_wait_for_each_other(rig):
    await rig.command(rig.ann, "start")
    calls = await at_once(rig, *(each.tap(rig.board(), ":join") for each in (rig.bob, rig.cyd)))
    assert calls[0].id >> 22 == calls[1].id >> 22
    assert len((await rig.table()).players) == 3


async def test_the_wait_holds_across_messages(rig):
    menu = (await rig.command(rig.ann, "me")).message
    await rig.begin(rig.ann)
    with rig.tapping_after(0.15):
        assert is_silent(await rig.tap(rig.ann, ":pings", menu))


async def test_a_look_at_the_cards_holds_up_only_a_second_look(rig):
    first, _ = await rig.begin(rig.ann, rig.bob)
    await rig.tap(first, ":roll")
    look, again = await rig.double_tap(first, ":cards")
    assert note(look) and is_silent(again)
    await rig.double_tap(first, ":cards", then=":roll")
    assert await actions(rig) == ["roll", "roll"]


async def test_next_twice_turns_two_pages(rig):
    slowly, quickly = [(await rig.command(rig.ann, "rules")).message for _ in range(2)]
    for page, gap in ((slowly, 1), (quickly, 0.15)):
        with rig.tapping_after(gap):
            for _ in range(2):
                turn = next(each for each in page.controls if each["label"] == EN("button-next"))
                await rig.tap(rig.ann, turn["custom_id"], page)
    assert quickly.edits == 2 and quickly.text == slowly.text


@pytest.mark.parametrize("command", ["help", "rules", "games", "leaderboard"])
async def test_no_change_holds_up_a_page_or_a_topic(rig, command):
    await rig.begin(rig.ann, rig.bob)
    await finish(rig, 30, 20)
    await rig.begin(rig.ann)
    page = (await rig.command(rig.ann, command)).message
    turn = next(
        each
        for each in page.controls
        if re.search(r":(help|rules|games|switch)\b", each.get("custom_id", ""))
        and not each.get("disabled")
    )
    await rig.tap(rig.ann, ":roll")
    with rig.tapping_after(0.15):
        if "options" in turn:
            await rig.choose(rig.ann, turn["custom_id"], turn["options"][-1]["value"], page)
        else:
            await rig.tap(rig.ann, turn["custom_id"], page)
    assert [*rig.discord.interactions.values()][-1].response.name == "message_update"


async def test_a_page_of_cards_that_is_turned_starts_the_wait(rig):
    others = [rig.discord.add_person(f"P{number}") for number in range(19)]
    await rig.begin(rig.ann, *others, mode="party")
    board = (await rig.tap(rig.ann, ":open")).message
    cards = (await rig.tap(rig.ann, ":cards", board)).message
    turn = next(each for each in cards.controls if not each.get("disabled"))
    await rig.tap(rig.ann, turn["custom_id"], cards)
    with rig.tapping_after(0.15):
        assert is_silent(await rig.tap(rig.ann, ":roll", board))
    assert await actions(rig) == []


@pytest.mark.parametrize("lagging", [False, True])
@pytest.mark.parametrize("command", ["start", "daily"])
async def test_a_dropped_pick_is_cleared_and_brings_back_no_old_controls(rig, command, lagging):
    board = (await rig.command(rig.ann, command)).message
    if command == "start":
        await rig.tap(rig.ann, ":begin")
        board = rig.board()
    await rig.tap(rig.ann, ":roll", board)
    seen = board.snapshot() if lagging else board
    await rig.tap(rig.ann, ":roll", board)
    with rig.tapping_after(0.15):
        assert not (await rig.choose(rig.ann, ":score", "chance", seen)).messages
    assert (moment_on(board), board.picks) == ((1, 0, 2), {})
    await rig.choose(rig.ann, ":score", "chance", board)
    assert await actions(rig) == ["roll", "roll", "score"]


@pytest.mark.parametrize("players", [1, 2])
async def test_a_pick_dropped_behind_the_last_box_leaves_the_result_alone(rig, players):
    *others, last = await rig.begin(*(rig.ann, rig.bob)[:players])
    await near_the_end(rig, *(20, 10)[:players])
    for person in others:
        await rig.choose(person, ":score", "ones")
    seen = rig.board().snapshot()
    await rig.choose(last, ":score", "ones")
    with rig.tapping_after(0.15):
        assert not (await rig.choose(last, ":score", "ones", replace(seen, picks={}))).messages
    [result] = rig.channel.messages
    assert result.has(":rematch") and not result.has(":score")
