"""`dicecup backup` and `dicecup move-db`."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest

from bot.errors import UserError
from bot.hosting.backup import back_up
from bot.hosting.move import move
from bot.store.drivers.connect import locate
from bot.store.drivers.connection import PAGE_ROWS
from bot.store.drivers.migrate import VERSION_TABLE

SAMPLES = {"BIGINT": 2**62, "INTEGER": -7, "DOUBLE PRECISION": 0.1 + 0.2, "TEXT": "Żółć 🎲 '?"}


@asynccontextmanager
async def running(url):
    database = await locate(url).open()
    try:
        yield database
    finally:
        await database.close()


@pytest.fixture
async def filled_url(tmp_path):
    """A SQLite database with a row in every table, and more than a page of rows in one."""
    url = str(tmp_path / "filled.db")
    async with locate(url).exclusive() as connection:
        for table in set(await connection.tables()) - {VERSION_TABLE}:
            columns = await connection.fetch(f"PRAGMA table_info({table})")
            row = [
                SAMPLES[kind] if needed or key else None for _, _, kind, needed, _, key in columns
            ]
            await connection.fetch(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", *row)
        await connection.commit([[quiet(user) for user in range(PAGE_ROWS + 1)]])
    return url


def quiet(user):
    return "INSERT INTO quiet_users VALUES (?)", (user,)


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return sorted(connection.iterdump())


async def test_a_move_there_and_back_keeps_every_row(filled_url, database_url, tmp_path, capsys):
    await move(filled_url, database_url)
    await move(database_url, str(tmp_path / "back.db"))
    assert dump(tmp_path / "back.db") == dump(filled_url)
    assert "100%" in capsys.readouterr().err


async def test_a_move_into_a_used_database_is_refused(filled_url, database_url):
    async with running(database_url) as database:
        await database.write(quiet(-1))
    with pytest.raises(UserError, match="already holds data"):
        await move(filled_url, database_url)
    async with running(database_url) as database:
        assert await database.read("SELECT * FROM quiet_users") == [(-1,)]


async def test_a_move_is_refused_while_a_bot_runs(database, database_url, tmp_path):
    await database.write(quiet(1))
    with pytest.raises(UserError, match="stop it first"):
        await move(database_url, str(tmp_path / "new.db"))
    assert not (tmp_path / "new.db").exists()


async def test_a_move_from_nowhere_is_refused(database_url, tmp_path):
    with pytest.raises(UserError, match="check DATABASE_URL"):
        await move(database_url, str(tmp_path / "new.db"))


async def test_a_copy_that_differs_is_not_kept(filled_url, sqlite_url):
    async with running(sqlite_url) as database:
        spoil = "UPDATE quiet_users SET user_id = -5 WHERE user_id = 5"
        await database.write(
            (f"CREATE TRIGGER t AFTER INSERT ON quiet_users BEGIN {spoil}; END", ())
        )
    empty = dump(sqlite_url)
    with pytest.raises(UserError, match="quiet_users differs"):
        await move(filled_url, sqlite_url)
    assert dump(sqlite_url) == empty


async def test_a_backup_of_a_busy_database_is_whole_and_can_be_played_on(sqlite_url, tmp_path):
    target = tmp_path / "backups" / "monday.db"
    async with running(sqlite_url) as database:
        await database.write(quiet(1), quiet(-1))
        backup = asyncio.create_task(back_up(sqlite_url, target))
        user = 1
        while not backup.done():
            user += 1
            await database.write(quiet(user), quiet(-user))
        await backup
    assert list(target.parent.iterdir()) == [target]
    assert target.stat().st_mode & 0o077 == 0
    async with running(str(target)) as restored:
        assert await restored.read("SELECT SUM(user_id) FROM quiet_users") == [(0,)]


async def test_a_backup_overwrites_nothing_and_names_what_is_wrong(filled_url, tmp_path):
    taken = tmp_path / "taken"
    taken.write_text("precious")
    for source, target, cause in [
        (filled_url, taken, "already exists"),
        (filled_url, taken / "new.db", "Cannot write"),
        (str(tmp_path / "absent.db"), tmp_path / "new.db", "no database"),
        ("postgresql://127.0.0.1/dicecup", tmp_path / "new.db", "pg_dump"),
    ]:
        with pytest.raises(UserError, match=cause):
            await back_up(source, target)
    assert taken.read_text() == "precious"
    assert not (tmp_path / "new.db").exists()


async def test_replace_never_gives_up_a_good_copy_for_a_bad_one(filled_url, sqlite_url, tmp_path):
    nightly, torn = tmp_path / "out" / "nightly.db", tmp_path / "torn.db"
    await back_up(filled_url, nightly, replace=True)
    async with running(filled_url) as database:
        await database.write(quiet(-1))
    await back_up(filled_url, nightly, replace=True)
    torn.write_bytes(nightly.read_bytes()[:-8192] + b"\xff" * 8192)
    async with running(sqlite_url):
        for source, target, cause in [
            (str(torn), nightly, "damaged"),
            (sqlite_url, nightly, "has none"),
            (filled_url, tmp_path / "filled.db", "in use"),
            (filled_url, tmp_path / "dicecup.db", "in use"),
            (filled_url, tmp_path / "out", "is a folder"),
        ]:
            with pytest.raises(UserError, match=cause):
                await back_up(source, target, replace=True)
    assert dump(nightly) == dump(filled_url)
    assert list(nightly.parent.iterdir()) == [nightly]
