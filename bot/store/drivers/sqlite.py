"""The SQLite driver."""

import asyncio
import shutil
import sqlite3
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import AsyncExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite

from bot.store.drivers.connection import LOCK_WAIT_SECONDS, PAGE_ROWS, Write
from bot.store.drivers.database import Conflict, Row, Statement, Unavailable
from bot.store.drivers.group_commit import GroupCommit

T = TypeVar("T")

DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
OUTAGE_CODES = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
)
# With less room than this, a small write may pass while moves fail.
_FULL_BYTES = 500_000


class Damaged(Unavailable):
    """The file is corrupt, or is no database at all."""


class _Thread(aiosqlite.Connection):
    """An aiosqlite connection that can run any function on its thread.

    A whole transaction then takes one hop to that thread, instead of one for each statement.
    """

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        if self._connection is None or not self._running:
            raise Unavailable("the database is closed")
        try:
            result: T = await self._execute(work, self._connection)  # type: ignore[no-untyped-call]
        except sqlite3.Error as error:
            raise _translated(error) from None
        return result


class SqliteConnection:
    """A connection to a file, opened with SQLite's URI options, for use in `async with`."""

    def __init__(self, path: Path, options: str = "mode=rw") -> None:
        self.path = path
        uri = f"{path.absolute().as_uri()}?{options}"
        connect = partial(
            sqlite3.connect, uri, uri=True, timeout=LOCK_WAIT_SECONDS, isolation_level=None
        )
        self._thread = _Thread(connect, PAGE_ROWS)

    async def __aenter__(self) -> Self:
        try:
            await self._thread
        except sqlite3.Error as error:
            raise _translated(error) from None
        return self

    async def __aexit__(self, kind: object = None, *_: object) -> None:
        if kind is asyncio.CancelledError:
            await self._thread.interrupt()  # Or a long copy would hold up the shutdown.
        await self._thread.close()

    async def fetch(self, sql: str, *values: Any) -> Sequence[Row]:
        return await self._thread.run(lambda sqlite: sqlite.execute(sql, values).fetchall())

    async def execute_many(self, sql: str, rows: Sequence[Row]) -> None:
        await self._thread.run(lambda sqlite: sqlite.executemany(sql, map(tuple, rows)).close())

    async def commit(self, writes: Sequence[Write]) -> None:
        await self._thread.run(partial(_transact, writes))

    async def checkpoint(self) -> bool:
        """Copy the log into the file, and say whether the file is now whole.

        The log is emptied too, as it holds deleted data. Nothing waits for a reader to end.
        """
        return await self._thread.run(_checkpoint)

    async def tables(self) -> list[str]:
        rows = await self.fetch("SELECT name FROM sqlite_master WHERE type = 'table'")
        return [name for (name,) in rows if not name.startswith("sqlite_")]

    async def pages(self, sql: str) -> AsyncGenerator[Sequence[Row], None]:
        cursor = await self._thread.run(lambda sqlite: sqlite.execute(sql))
        while page := await self._thread.run(lambda _: cursor.fetchmany(PAGE_ROWS)):
            yield page


class SqliteDatabase:
    """A `Database` on SQLite: one writer and three readers, each on its own thread."""

    def __init__(
        self,
        writer: SqliteConnection,
        reader: SqliteConnection,
        reporters: Sequence[SqliteConnection],
        resources: AsyncExitStack,
    ) -> None:
        self._commits = GroupCommit(writer.commit)
        self._path = writer.path
        self._reader = reader
        self._free_reporters = asyncio.LifoQueue[SqliteConnection]()
        for reporter in reporters:
            self._free_reporters.put_nowait(reporter)
        self._resources = resources

    async def read(self, sql: str, *values: Any) -> Sequence[Row]:
        return await self._reader.fetch(sql, *values)

    async def report(self, sql: str, *values: Any) -> Sequence[Row]:
        reporter = await self._free_reporters.get()
        try:
            return await reporter.fetch(sql, *values)
        finally:
            self._free_reporters.put_nowait(reporter)

    async def write(self, *statements: Statement) -> None:
        await self._commits.submit(statements)

    def write_fault(self) -> str | None:
        with suppress(OSError):
            if shutil.disk_usage(self._path).free < _FULL_BYTES:
                return "the disk is full"
        return self._commits.fault

    async def close(self) -> None:
        async with self._resources:
            await self._commits.close()


def _transact(writes: Sequence[Write], sqlite: sqlite3.Connection) -> None:
    with sqlite:  # Commits, or rolls back.
        sqlite.execute("BEGIN IMMEDIATE")
        for write in writes:
            for sql, values in write:
                sqlite.execute(sql, values)


def _checkpoint(sqlite: sqlite3.Connection) -> bool:
    sqlite.execute("PRAGMA busy_timeout = 0")
    try:
        [(_, logged, copied)] = sqlite.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    finally:
        sqlite.execute(f"PRAGMA busy_timeout = {LOCK_WAIT_SECONDS * 1000}")
    return bool(0 <= logged == copied)


def _translated(error: sqlite3.Error) -> Exception:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # Without the extended part.
    if code == sqlite3.SQLITE_CONSTRAINT:
        return Conflict(str(error))
    if code in DAMAGE_CODES:
        return Damaged(str(error))
    return Unavailable(str(error)) if code in OUTAGE_CODES else error
