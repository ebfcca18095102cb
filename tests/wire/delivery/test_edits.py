"""What an edit takes from a message, and what only an edit puts right."""

import sqlite3
from contextlib import closing

import pytest

from tests.wire.watching import moves, notes


async def test_taps_leave_the_movers_mention(rig):
    first, _ = await rig.begin(rig.ann, rig.bob)
    await rig.tap(rig.cyd, ":join")
    assert rig.board().mentioned == [first]
    await rig.tap(first, ":roll")
    assert rig.board().mentioned == [first]


@pytest.mark.parametrize("command", ["help", "board"])
async def test_no_redraw_mentions_someone_who_turned_pings_off(rig, command):
    for person in (rig.ann, rig.bob):
        await rig.bot.services.privacy.set_pings(person.id, False)
    first, _ = await rig.begin(rig.ann, rig.bob)
    await rig.command(rig.cyd, command)
    assert rig.board().mentioned == []
    await rig.tap(first, ":roll")
    assert rig.board().mentioned == []


async def test_a_pick_out_of_turn_is_cleared_with_the_board_as_it_is_now(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    await rig.tap(first, ":roll")
    lagging = rig.board().snapshot()
    await rig.tap(first, ":hold:0")
    controls = rig.board().controls
    box = lagging.control(":score")["options"][0]["value"]
    call = await rig.choose(second, ":score", box, lagging)
    assert (len(notes(call)), rig.board().picks, rig.board().controls) == (1, {}, controls)


async def test_a_refused_pick_in_the_lobby_can_be_made_again(rig):
    await rig.command(rig.ann, "start")
    options = await rig.options(rig.ann)
    for _ in range(9):
        await rig.tap(rig.ann, ":add-computer")
    for _ in range(2):
        assert len(notes(await rig.choose(rig.ann, ":computers", "easy", options))) == 1


@pytest.mark.parametrize("command", ["start", "daily"])
async def test_a_box_that_could_not_be_saved_can_be_picked_again(rig, command):
    rig.expect_errors = True
    board = (await rig.command(rig.ann, command)).message
    if command == "start":
        await rig.tap(rig.ann, ":begin")
    await rig.tap(rig.ann, ":roll", board)
    controls, box = board.controls, board.control(":score")["options"][0]["value"]
    trigger = "TRIGGER broken BEFORE INSERT ON moves BEGIN SELECT abs(-9223372036854775808); END"
    with closing(sqlite3.connect(rig.database_url)) as db:
        db.execute(f"CREATE {trigger}")
        assert len(notes(await rig.choose(rig.ann, ":score", box, board))) == 1
        db.execute("DROP TRIGGER broken")
    assert board.controls == controls
    await rig.choose(rig.ann, ":score", box, board)
    assert await moves(rig) == [("roll", 0, 0), ("score", 0, 0)]


@pytest.mark.parametrize("command", ["help", "start", "stats", "board"])
async def test_a_bystanders_command_leaves_the_mention_and_pings_nobody_again(rig, command):
    first, _ = await rig.begin(rig.ann, rig.bob)
    before = rig.board()
    await rig.command(rig.cyd, command)
    [board] = rig.boards()
    assert (board.mentioned, board.pinged) == ([first], [first] if board is before else [])
    await rig.tap(first, ":roll")
    assert board.mentioned == [first]


async def test_a_board_that_catches_up_or_comes_back_keeps_the_mention(rig):
    first, _ = await rig.begin(rig.ann, rig.bob)
    rig.expect_unanswered = True
    rig.discord.faults.fail("callback", code=10062)
    failing = rig.discord.faults.fail("edit_message", status=503)
    first.tap(rig.board(), ":roll")
    await rig.discord.until(lambda: failing.hits)
    await rig.settle()
    await rig.wait(5)
    assert (rig.board().has(":score"), rig.board().mentioned) == (True, [first])
    rig.board().delete()
    await rig.command(rig.cyd, "help")
    assert (rig.board().mentioned, rig.board().pinged) == ([first], [])


async def test_an_invitation_keeps_its_mention(rig):
    await rig.command(rig.ann, "start", opponent=rig.bob)
    await rig.command(rig.cyd, "help")
    assert rig.board().mentioned == [rig.bob]
