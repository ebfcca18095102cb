"""A restart or a kill loses no move, no board and nobody's time."""

import asyncio

import pytest

from bot.ui import upkeep
from tests.wire.fleet import running_fleet
from tests.wire.watching import deadline_on, dice_on, held_on, moment_on, moves, requests, ticks


async def test_a_restart_after_the_second_roll_keeps_the_dice_holds_and_buttons(rig):
    first, _ = await rig.begin(rig.ann, rig.bob)
    for control in (":roll", ":hold:1", ":roll", ":hold:3"):
        await rig.tap(first, control)
    before = rig.board().snapshot()

    await rig.restart(down_for=30)
    await rig.wait(1)
    assert (rig.board().id, rig.board().edits) == (before.id, before.edits)
    await rig.tap(first, ":hold:4")
    assert (dice_on(rig.board()), held_on(rig.board())) == (dice_on(before), [1, 3, 4])
    await rig.tap(first, ":roll")
    assert moment_on(rig.board()) == (1, 0, 3)
    assert [dice_on(rig.board())[at] for at in (1, 3, 4)] == [
        dice_on(before)[at] for at in (1, 3, 4)
    ]


async def test_kills_between_the_commit_and_the_board_lose_nothing(sqlite_url):
    async with running_fleet(sqlite_url) as fleet:
        bot, faults = await fleet.launch(), fleet.discord.faults
        first, second = await fleet.begin(fleet.ann, fleet.bob)

        # The roll's answer never gets out.
        held = faults.hold("callback")
        first.tap(fleet.board(), ":roll")
        await fleet.discord.until(lambda: held.hits)
        await bot.kill()
        fleet.clock.advance(60)
        held.release()
        await bot.start()
        assert moment_on(fleet.board()) == (1, 0, 0)
        await fleet.wait(1)
        rolled = held.hits[0].body["data"]["components"][0]["components"]
        assert dice_on(fleet.board()) == [die["label"] for die in rolled]

        # The next turn's board is posted, and the bot never hears of it.
        held = faults.hold("create_message", applied=True)
        first.choose(fleet.board(), ":score", "chance")
        await fleet.discord.until(lambda: held.hits)
        await bot.kill()
        held.release()
        assert len(fleet.boards()) == 2
        await bot.start()
        await fleet.wait(1)
        [board] = fleet.boards()
        assert (moment_on(board), board.pinged) == ((1, 1, 0), [second])


async def test_stopping_waits_for_the_move_in_progress(rig):
    await rig.begin(rig.ann)
    held = rig.discord.faults.hold("callback")
    rig.ann.tap(rig.board(), ":roll")
    await rig.discord.until(lambda: held.hits)
    stopping = asyncio.create_task(rig.stop_bot())
    await asyncio.sleep(0)
    held.release()
    await stopping
    assert moment_on(rig.board()) == (1, 0, 1)
    requests(rig)
    await rig.start_bot()
    await rig.wait(1)
    assert requests(rig) == []


async def test_a_deadline_survives_a_restart(rig):
    await rig.begin(rig.ann, rig.bob)
    await rig.wait(60)
    await rig.restart()
    await rig.wait(59)
    assert await moves(rig) == []
    await rig.wait(1)
    assert await moves(rig) == [("roll", 0, 1), ("score", 0, 1)]


@pytest.mark.parametrize(("used", "left"), [(30, 90), (115, 20)])
async def test_downtime_is_given_back_with_at_least_twenty_seconds(rig, used, left):
    await rig.begin(rig.ann, rig.bob)
    await rig.wait(used)
    await rig.restart(down_for=3600)
    await rig.wait(1)
    assert await moves(rig) == []
    assert deadline_on(rig.board()) - rig.clock.now() == max(left - 1, 20)
    await rig.wait(left)
    assert await moves(rig) == [("roll", 0, 1), ("score", 0, 1)]


async def test_a_lobby_does_not_expire_over_downtime(rig):
    await rig.command(rig.ann, "start")
    await rig.restart(down_for=3600)
    await rig.wait(1)
    assert (await rig.table()).phase == "lobby"


async def test_a_computer_carries_on_after_a_restart(rig):
    await rig.begin(rig.ann, computer="easy")
    if (await rig.table()).players[0].user_id:
        await rig.turn(rig.ann)
    await rig.restart(down_for=60)
    await rig.wait(1)
    table = await rig.table()
    assert table.players[table.movers[0]].user_id == rig.ann.id
    assert not rig.board().control(":roll")["disabled"]


async def test_a_start_edits_no_true_board_and_paces_the_overdue_ones(rig, monkeypatch):
    monkeypatch.setattr(upkeep, "GAMES_PER_TICK", 2)
    for _ in range(5):
        await rig.begin(rig.ann, rig.bob, channel=rig.guild.add_channel())
    await rig.restart(down_for=10)
    requests(rig)
    await ticks(rig, 3, 10)
    assert requests(rig) == []

    await rig.restart(down_for=3600)
    for edits in (2, 2, 1, 0):
        await rig.wait(1)
        assert requests(rig) == ["edit_message"] * edits


async def test_an_old_board_that_could_not_be_deleted_goes_after_a_restart(rig):
    await rig.begin(rig.ann)
    rig.discord.faults.fail("delete_message", status=503)
    await rig.command(rig.ann, "board")
    _, new = rig.boards()
    await rig.restart()
    await rig.wait(1)
    assert rig.boards() == [new]
