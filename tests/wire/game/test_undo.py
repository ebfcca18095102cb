import pytest

from tests.wire.staging import (
    at_once,
    faces,
    held,
    near_the_end,
    refused,
    results,
    row,
    stage,
    totals,
)


async def test_undo_gives_back_the_dice_the_holds_and_the_old_deadline_and_pings_nobody(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    await stage(rig, 0, "23456")
    await rig.tap(first, ":hold:4")
    deadline = (await rig.table()).timer.deadline
    await rig.wait(30)
    await rig.choose(first, ":score", "ones")
    board = rig.board()
    await rig.wait(30)
    assert refused(await rig.tap(second, ":undo"), "undo-not-yours")
    await rig.tap(first, ":undo")
    assert (faces(board), held(board)) == ([2, 3, 4, 5, 6], [4])
    assert row(board, "Ones") == ["(0)"]
    assert f"<t:{deadline:.0f}:R>" in board.text
    assert rig.channel.messages == [board]
    await rig.choose(first, ":score", "large_straight")
    assert (await rig.table()).timer.deadline == rig.clock.now() + 120


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("pace", ["live", "slow"])
async def test_the_next_player_is_called_again_after_an_undo(rig, pace, restart):
    first, second = await rig.begin(rig.ann, rig.bob, pace=pace)
    await rig.turn(first)
    called = rig.board()
    await rig.tap(first, ":undo")
    if restart:
        await rig.restart()
    await rig.choose(first, ":score", "chance")
    [board] = rig.channel.messages
    assert board is not called
    assert board.pinged == [second]


async def test_undo_works_once_a_turn_however_often_it_is_tapped(rig):
    await rig.begin(rig.ann)
    await rig.turn(rig.ann)
    board = rig.board().snapshot()
    calls = await at_once(rig, rig.ann.tap(board, ":undo"), rig.ann.tap(board, ":undo"))
    assert [refused(call, "cannot-undo") for call in calls if call.messages] == [True]
    await rig.turn(rig.ann)
    assert not rig.board().has(":undo")
    assert refused(await rig.tap(rig.ann, ":undo", board), "cannot-undo")
    await rig.turn(rig.ann)
    assert rig.board().has(":undo")
    assert refused(await rig.tap(rig.ann, ":undo", board), "cannot-undo")


async def test_the_next_roll_closes_the_door(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    await rig.turn(first)
    board = rig.board().snapshot()
    await rig.tap(second, ":roll")
    assert not rig.board().has(":undo")
    assert refused(await rig.tap(first, ":undo", board), "cannot-undo")


async def test_a_roll_meant_for_the_turn_that_an_undo_took_away_does_nothing(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    await rig.turn(first)
    board = rig.board().snapshot()
    await rig.tap(first, ":undo")
    assert refused(await rig.tap(second, ":roll", board), "stale")
    assert (await rig.table()).game.seats[1].turn.dice == ()


async def test_undo_leaves_the_board_at_the_old_deadline_and_is_refused(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    await rig.tap(first, ":roll")
    await rig.wait(100)
    await rig.choose(first, ":score", "chance")
    await rig.wait(19)
    board, timer = rig.board().snapshot(), (await rig.table()).timer
    await rig.wait(1)
    assert board.has(":undo") and not rig.board().has(":undo")
    assert refused(await rig.tap(first, ":undo", board), "undo-too-late")
    table = await rig.table()
    assert (table.movers, table.timer) == ((1,), timer)
    await rig.turn(second)
    assert rig.board().has(":undo")


async def test_undo_takes_back_a_hundred_too(rig):
    await rig.begin(rig.ann)
    await stage(rig, 0, "44444", five_of_a_kind=50)
    await rig.choose(rig.ann, ":score", "fours")
    assert totals(rig.board()) == [170]
    await rig.tap(rig.ann, ":undo")
    assert totals(rig.board()) == [50]


async def test_the_last_box_of_the_game_stands(rig):
    await rig.begin(rig.ann)
    await near_the_end(rig, 100)
    await rig.choose(rig.ann, ":score", "ones")
    assert not rig.board().has(":undo")
    assert await results(rig) == {rig.ann: (100, 1, 0)}
