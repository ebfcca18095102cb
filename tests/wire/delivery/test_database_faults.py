"""A database that is slow, locked, full or damaged."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store.drivers.database import Unavailable
from bot.ui.transport import reply
from tests.rig import game_id_on
from tests.wire.staging import EN
from tests.wire.watching import deadline_on, moment_on, moves, notes, ticks


async def fill_the_disk(rig):
    """Let the file grow no more, and make every write of a game or of the uptime need room."""
    ballast = "BEGIN INSERT INTO ballast VALUES (zeroblob(1000000)); END"
    await rig.bot.services.db.write(
        ("CREATE TABLE ballast (data)", ()),
        (f"CREATE TRIGGER fill_games AFTER UPDATE ON games {ballast}", ()),
        (f"CREATE TRIGGER fill_uptime AFTER UPDATE ON uptime {ballast}", ()),
        (f"CREATE TRIGGER fill_spans AFTER INSERT ON uptime {ballast}", ()),
        ("PRAGMA max_page_count = 1", ()),
    )


async def free_the_disk(rig):
    await rig.bot.services.db.write(("PRAGMA max_page_count = 1000000", ()))


async def test_a_slow_commit_is_acknowledged_in_time_and_shown_only_once_done(rig, monkeypatch):
    await rig.begin(rig.ann)
    db, disk = rig.bot.services.db, asyncio.Event()
    write = db.write

    async def slow_write(*statements):
        await disk.wait()
        await write(*statements)

    assert reply.PATIENCE < 2
    monkeypatch.setattr(reply, "PATIENCE", 0.01)
    monkeypatch.setattr(db, "write", slow_write)
    call = await rig.ann.tap(rig.board(), ":roll")
    assert (moment_on(rig.board()), await moves(rig)) == ((1, 0, 0), [])
    disk.set()
    await rig.settle()
    assert (moment_on(rig.board()), notes(call)) == ((1, 0, 1), [])


async def test_a_locked_database_refuses_the_move_and_leaves_the_game(rig):
    rig.expect_errors = True
    await rig.begin(rig.ann)
    with closing(sqlite3.connect(rig.database_url)) as other:
        other.execute("BEGIN IMMEDIATE")
        call = await rig.tap(rig.ann, ":roll")
    assert notes(call) == [EN("error-database")]
    assert (moment_on(rig.board()), await moves(rig)) == ((1, 0, 0), [])
    await rig.tap(rig.ann, ":roll")
    assert (moment_on(rig.board()), await moves(rig)) == ((1, 0, 1), [("roll", 0, 0)])


async def test_a_full_disk_refuses_the_move_and_takes_nobodys_time(rig, caplog):
    rig.expect_errors = True
    first, _ = await rig.begin(rig.ann, rig.bob)
    await rig.wait(30)
    await fill_the_disk(rig)
    call = await rig.tap(first, ":roll")
    assert notes(call) == [EN("error-database")]
    assert "database or disk is full" in caplog.text
    await ticks(rig, 5, 60)
    await free_the_disk(rig)
    await rig.wait(1)
    assert (moment_on(rig.board()), await moves(rig)) == ((1, 0, 0), [])
    assert deadline_on(rig.board()) == rig.clock.now() + 90


async def test_a_lasting_fault_is_logged_once_a_minute(rig, caplog):
    rig.expect_errors = True
    await rig.begin(rig.ann, rig.bob)
    await rig.wait(5)
    await fill_the_disk(rig)
    await ticks(rig, 150)
    assert caplog.text.count("database or disk is full") == 3
    await free_the_disk(rig)


async def test_a_commit_whose_answer_is_lost_reaches_the_board_and_counts_once(rig, monkeypatch):
    rig.expect_errors = True
    await rig.begin(rig.ann)
    await rig.wait(1)
    db, before = rig.bot.services.db, rig.board().snapshot()
    write = db.write

    async def unconfirmed_write(*statements):
        await write(*statements)
        raise Unavailable("the connection was lost")

    with monkeypatch.context() as patch:
        patch.setattr(db, "write", unconfirmed_write)
        assert notes(await rig.tap(rig.ann, ":roll")) == [EN("error-database")]
    await rig.wait(10)
    assert moment_on(rig.board()) == (1, 0, 1)
    assert notes(await rig.tap(rig.ann, ":roll", before)) == [EN("error-stale")]
    assert await moves(rig) == [("roll", 0, 0)]


@pytest.mark.parametrize("state", ["", "[]", '{"id": 1}'])
async def test_an_unreadable_game_frees_its_channel_and_stops_no_other(rig, state):
    rig.expect_errors = True
    other = rig.guild.add_channel()
    await rig.begin(rig.ann, rig.bob)
    await rig.begin(rig.ann, rig.bob, channel=other)
    damaged = rig.board()
    await rig.bot.services.db.write(
        ("UPDATE games SET state = ? WHERE id = ?", (state, game_id_on(damaged)))
    )
    await rig.restart()
    await rig.wait(120)
    assert moment_on(rig.board(other)) == (1, 1, 0)
    assert notes(await rig.tap(rig.ann, ":roll", damaged)) == [EN("error-game-unreadable")]
    await rig.command(rig.ann, "start")
    assert rig.board().has(":begin")


async def test_a_removed_server_is_tidied_once_the_database_is_back(rig, monkeypatch):
    await rig.begin(rig.ann)
    game_id = game_id_on(rig.board())
    await rig.stop_bot()
    rig.guild.remove_bot()

    async def away(*_):
        raise Unavailable("away")

    with monkeypatch.context() as patch:
        patch.setattr("bot.store.queries.games.guilds_at_play", away)
        await rig.start_bot()
        await rig.bot.wait_until_ready()
        await ticks(rig, 2, 1)
        assert (await rig.bot.services.tables.reload(game_id)).is_open
    await rig.wait(10)
    assert (await rig.bot.services.tables.reload(game_id)).ending == "unreachable"
