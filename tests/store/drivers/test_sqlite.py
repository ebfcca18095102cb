"""SQLite files that are full, locked, damaged, foreign or in use."""

import asyncio
import os
import resource
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.errors import UserError
from bot.store.drivers.connect import locate
from bot.store.drivers.database import Unavailable
from tests.store.drivers.test_drivers import NOTES, ids, insert

HOLD_OPEN = """
import asyncio, sys
from bot.store.drivers.connect import locate
async def main():
    database = await locate(sys.argv[1]).open()
    await database.write((sys.argv[2], ()), ("INSERT INTO notes VALUES (7, 1, NULL)", ()))
    print("open", flush=True)
    await asyncio.Event().wait()
asyncio.run(main())
"""


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


async def test_a_full_disk_refuses_writes_until_there_is_room(database):
    await database.write((NOTES, ()), insert(1))
    await database.write(("PRAGMA max_page_count = 1", ()))
    with pytest.raises(Unavailable, match="full"):
        await database.write(insert(2), insert(3, "x" * 100_000))
    assert await ids(database) == [1]
    await database.write(("PRAGMA max_page_count = 100000", ()))
    await database.write(insert(2), insert(3, "x" * 100_000))
    assert await ids(database) == [1, 2, 3]


async def test_a_commit_that_the_system_refuses_is_not_kept(database):
    await database.write((NOTES, ()), insert(1))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        with pytest.raises(Unavailable):
            await database.write(insert(2))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    await database.write(insert(3))
    assert await ids(database) == [1, 3]


async def test_a_locked_file_refuses_writes_but_not_reads(database, sqlite_url):
    await database.write((NOTES, ()), insert(1))
    with closing(sqlite3.connect(sqlite_url)) as other:
        other.execute("BEGIN IMMEDIATE")
        other.execute("DELETE FROM notes")
        refused = asyncio.create_task(database.write(insert(2)))
        assert await ids(database) == [1]
        assert not refused.done()
        with pytest.raises(Unavailable, match="locked"):
            await refused
    await database.write(insert(3))
    assert await ids(database) == [1, 3]


async def test_commits_are_flushed_to_a_write_ahead_log(sqlite_url):
    async with locate(sqlite_url).exclusive() as writer:
        assert await writer.fetch("PRAGMA journal_mode") == [("wal",)]
        assert await writer.fetch("PRAGMA synchronous") == [(2,)]


async def test_a_second_bot_is_refused_until_the_first_is_killed(sqlite_url, tmp_path):
    link = tmp_path / "link.db"
    link.symlink_to(sqlite_url)
    first = await asyncio.create_subprocess_exec(
        sys.executable, "-c", HOLD_OPEN, sqlite_url, NOTES, stdout=asyncio.subprocess.PIPE
    )
    try:
        assert await first.stdout.readline() == b"open\n"
        for url in (sqlite_url, str(link), f"sqlite:///{link}"):
            with pytest.raises(UserError, match="Another Dicecup"):
                await locate(url).open()
    finally:
        first.kill()
        await first.wait()
    second = await locate(sqlite_url).open()
    try:
        assert await ids(second) == [7]
    finally:
        await second.close()


def scribble(path):
    with path.open("r+b") as file:
        file.seek(-4096, os.SEEK_END)
        file.write(b"\xff" * 4096)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("Dear diary, " * 500), "damaged"),
        (lambda path: path.write_text("\n"), "damaged"),
        (lambda path: os.truncate(path, 10_000), "damaged"),
        (scribble, "damaged"),
        (lambda path: run_sql(path, "DROP TABLE dicecup_migrations"), "another program"),
        (lambda path: run_sql(path, "INSERT INTO dicecup_migrations VALUES (999)"), "newer"),
    ],
)
async def test_an_unusable_file_is_named_and_left_alone(sqlite_url, tmp_path, spoil, cause):
    await (await locate(sqlite_url).open()).close()
    Path(f"{sqlite_url}.lock").unlink(missing_ok=True)  # noqa: ASYNC240
    spoil(Path(sqlite_url))
    before = contents(tmp_path)
    for attempt in ("check", "open"):
        with pytest.raises(UserError, match=cause):
            await getattr(locate(sqlite_url), attempt)()
    assert contents(tmp_path) == before


async def test_a_large_file_is_read_through_only_on_request(sqlite_url):
    await (await locate(sqlite_url).open()).close()
    run_sql(sqlite_url, f"{NOTES}; INSERT INTO notes VALUES (1, 1, zeroblob(17000000))")
    run_sql(sqlite_url, "CREATE TABLE last (page)")
    scribble(Path(sqlite_url))
    await locate(sqlite_url).check()
    with pytest.raises(UserError, match="damaged"):
        await locate(sqlite_url).check(thorough=True)


async def test_checking_creates_nothing_and_opening_creates_a_private_file(tmp_path):
    path = tmp_path / "new folder" / "kości #1?.db"
    await locate(str(path)).check()
    assert not path.parent.exists()
    await (await locate(str(path)).open()).close()
    assert path.stat().st_size > 0
    assert path.stat().st_mode & 0o077 == 0


async def test_a_path_that_cannot_hold_a_database_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(UserError, match="not a file"):
        await locate(str(tmp_path)).open()
    with pytest.raises(UserError, match="not a folder"):
        await locate(str(tmp_path / "file" / "dicecup.db")).open()


@pytest.mark.skipif(os.geteuid() == 0, reason="root may write anywhere")
async def test_an_unwritable_folder_is_named(tmp_path):
    (tmp_path / "data").mkdir(mode=0o555)
    with pytest.raises(UserError, match="Cannot write"):
        await locate(str(tmp_path / "data" / "dicecup.db")).check()
