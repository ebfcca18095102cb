"""Upgrades of the schema."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.errors import UserError
from bot.store.drivers.connect import locate
from bot.store.drivers.database import Unavailable
from bot.store.drivers.migrate import MIGRATIONS, has_own_schema, migrate, pending_migrations
from bot.store.drivers.sqlite import SqliteConnection


@pytest.fixture
def next_release(tmp_path):
    folder = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    (folder / "900_notes.sql").write_text(
        "-- Notes; one each?\nCREATE TABLE notes (text TEXT PRIMARY KEY);\n"
        "INSERT INTO notes VALUES ('a;b')\n"
    )
    return folder


async def test_an_upgrade_is_applied_once_and_shuts_out_the_old_release(database_url, next_release):
    async with locate(database_url).exclusive() as connection:
        await migrate(connection, next_release)
        await migrate(connection, next_release)
        assert await connection.fetch("SELECT text FROM notes") == [("a;b",)]
    for attempt in ("check", "open"):
        with pytest.raises(UserError, match="newer release"):
            await getattr(locate(database_url), attempt)()


@pytest.mark.parametrize("sql", ["INSERT INTO notes VALUES ('a;b')", "SELECT nothing FROM notes"])
async def test_a_failed_upgrade_is_one_line_and_keeps_none_of_its_steps(
    database_url, next_release, sql
):
    (next_release / "901_broken.sql").write_text(f"CREATE TABLE half (done TEXT); {sql};")
    async with locate(database_url).exclusive() as connection:
        with pytest.raises(UserError, match=r"^The upgrade .* changed nothing.*$"):
            await migrate(connection, next_release)
        assert not {"notes", "half"} & set(await connection.tables())
    await locate(database_url).check()  # The old release still starts.


async def test_a_disk_that_fills_during_an_upgrade_leaves_the_old_schema(sqlite_url, next_release):
    (next_release / "901_large.sql").write_text("INSERT INTO notes VALUES (hex(zeroblob(999999)));")
    async with locate(sqlite_url).exclusive() as connection:
        [(pages,)] = await connection.fetch("PRAGMA page_count")
        await connection.fetch(f"PRAGMA max_page_count = {pages + 10}")
        with pytest.raises(Unavailable, match="full"):
            await migrate(connection, next_release)
        assert len(await pending_migrations(connection, next_release)) == 2


async def test_processes_may_start_together_on_an_empty_server(postgres_url):
    databases = await asyncio.gather(*(locate(postgres_url).open() for _ in range(4)))
    for database in databases:
        [(applied,)] = await database.read("SELECT COUNT(*) FROM dicecup_migrations")
        await database.close()
        assert applied == len(list(MIGRATIONS.glob("*.sql")))


async def test_an_old_file_must_have_the_tables_that_were_dropped_since(tmp_path):
    dump = Path(__file__).parents[2] / "golden" / "database-v1.sql"
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    async with SqliteConnection(tmp_path / "old.db") as old:
        assert await has_own_schema(old)
        await old.fetch("DROP TABLE results")
        assert not await has_own_schema(old)
