"""A restart or a kill loses no move, no board and nobody's time."""

import asyncio

import pytest

from bot.ui.delivery import upkeep
from tests.wire.fleet import running_fleet
from tests.wire.staging import faces, held
from tests.wire.watching import deadline_on, moment_on, moves, requests, ticks


async def test_a_restart_after_the_second_roll_keeps_the_dice_holds_and_buttons(rig):
    first, _ = await rig.begin(rig.ann, rig.bob)
    for control in (":roll", ":hold:1", ":roll", ":hold:3"):
        await rig.tap(first, control)
    before = rig.board().snapshot()

    await rig.restart(down_for=30)
    await rig.wait(1)
    assert (rig.board().id, rig.board().edits) == (before.id, before.edits)
    await rig.tap(first, ":hold:4")
    assert (faces(rig.board()), held(rig.board())) == (faces(before), [1, 3, 4])
    await rig.tap(first, ":roll")
    assert moment_on(rig.board()) == (1, 0, 3)
    assert [faces(rig.board())[at] for at in (1, 3, 4)] == [faces(before)[at] for at in (1, 3, 4)]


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
        assert faces(fleet.board()) == [int(die["emoji"]["name"][-1]) for die in rolled]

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


async def test_a_suspended_machine_costs_nobody_their_turn(rig):
    await rig.begin(rig.ann, rig.bob)
    await rig.wait(10)
    rig.clock.freeze(3600)
    await rig.settle()
    assert await moves(rig) == []
    assert deadline_on(rig.board()) == rig.clock.now() + 110


async def test_the_oldest_overdue_game_is_served_however_many_newer_ones_are_due(rig, monkeypatch):
    monkeypatch.setattr(upkeep, "GAMES_PER_TICK", 3)
    await rig.restart()
    lobbies = []
    for _ in range(6):
        call = await rig.command(rig.ann, "start", channel=rig.guild.add_channel())
        lobbies.append(call.message)
        await rig.wait(1)
    await rig.wait(900)
    assert [lobby.has(":join") for lobby in lobbies] == [False, True, True, True, False, False]


async def test_a_command_that_arrives_during_a_shutdown_is_still_seen_through(rig):
    await rig.begin(rig.ann)
    slow = rig.discord.faults.hold("callback")
    rig.ann.tap(rig.board(), ":roll")
    await rig.discord.until(lambda: slow.hits)
    stopping = asyncio.create_task(rig.stop_bot())
    later = rig.discord.faults.hold("callback")
    rig.bob.command(rig.guild.add_channel(), "yahtzee start")
    await rig.discord.until(lambda: later.hits)
    slow.release()
    await rig.discord.until(lambda: len(rig.bot.tasks.running) <= 1)
    later.release()
    await stopping
    await rig.start_bot()
    assert await rig.rows("SELECT id FROM games WHERE message_id IS NULL") == []
