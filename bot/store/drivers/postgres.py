"""The PostgreSQL driver."""

import asyncio
import itertools
import re
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager, suppress
from functools import lru_cache
from typing import Any, TypeVar, cast

import asyncpg

from bot.store.drivers.connection import PAGE_ROWS, REPORTERS, Write
from bot.store.drivers.database import Conflict, Row, Statement, Unavailable
from bot.store.drivers.group_commit import GroupCommit

T = TypeVar("T")

QUICK_SECONDS = 5
REPORT_SECONDS = 60
DEADLOCK_RETRIES = 3
# SQLSTATE prefixes: connection, read-only, idle too long, login, no such database, deadlock,
# no permission, disk or memory, lock, shutdown or timeout, I/O, corruption.
OUTAGE_STATES = ("08", "25006", "25P03", "28", "3D", "40", "42501", "53", "55", "57", "58", "XX")


class PostgresConnection:
    """An asyncpg connection that takes `?` placeholders."""

    def __init__(self, server: "asyncpg.Connection[asyncpg.Record]") -> None:
        self.server = server

    async def fetch(self, sql: str, *values: Any) -> Sequence[Row]:
        with self._translating():
            return [tuple(row) for row in await self.server.fetch(_numbered(sql), *values)]

    async def execute_many(self, sql: str, rows: Sequence[Row]) -> None:
        with self._translating():
            await self.server.executemany(_numbered(sql), rows)

    async def commit(self, writes: Sequence[Write]) -> None:
        batches = merge_statements(writes)
        with self._translating():
            for _ in range(DEADLOCK_RETRIES):
                with suppress(asyncpg.DeadlockDetectedError):
                    return await self._transact(batches)
            return await self._transact(batches)

    async def tables(self) -> list[str]:
        rows = await self.fetch("SELECT tablename FROM pg_tables WHERE schemaname = current_schema")
        return [name for (name,) in rows]

    async def pages(self, sql: str) -> AsyncGenerator[Sequence[Row], None]:
        await self.fetch(f"DECLARE pages CURSOR FOR {sql}")
        with self._translating():
            # Prepared afresh, since a cached statement would keep the last cursor's columns.
            next_page = await self.server.prepare(f"FETCH {PAGE_ROWS} FROM pages")
            while page := await next_page.fetch():
                yield cast(Sequence[Row], page)
        await self.fetch("CLOSE pages")

    async def _transact(self, batches: list[tuple[str, list[Row]]]) -> None:
        await self.server.execute("BEGIN")
        try:
            for sql, rows in batches:
                await self.server.executemany(_numbered(sql), rows)
        except Exception:  # Not a cancellation, where a rollback could hang on a dead link.
            await self.server.execute("ROLLBACK")
            raise
        await self.server.execute("COMMIT")

    @contextmanager
    def _translating(self) -> Iterator[None]:
        try:
            yield
        except asyncpg.IntegrityConstraintViolationError as error:
            # Only the first line: the detail quotes the row, seed and all.
            raise Conflict(error.args[0]) from None
        except Exception as error:
            lost = isinstance(error, OSError | asyncpg.InternalClientError)
            state = getattr(error, "sqlstate", None) or ""
            if lost or self.server.is_closed() or state.startswith(OUTAGE_STATES):
                raise Unavailable(str(error)) from None
            raise


_Connect = Callable[[], Awaitable[PostgresConnection]]


class _Lane:
    """Connections that are each lent to one caller at a time, and replaced when they fail."""

    def __init__(self, connect: _Connect, seconds: int, width: int = 1) -> None:
        self._connect = connect
        self._seconds = seconds
        self._width = width
        self._idle: list[PostgresConnection] = []
        self._turn = asyncio.Semaphore(width)
        self._closed = False

    async def run(self, work: Callable[[PostgresConnection], Awaitable[T]]) -> T:
        try:
            async with asyncio.timeout(self._seconds), self._turn:
                if self._closed:
                    raise Unavailable("the database is closed")
                self._idle = [each for each in self._idle if not each.server.is_closed()]
                connection = self._idle.pop() if self._idle else await self._connect()
                try:
                    return await work(connection)
                except (Unavailable, asyncio.CancelledError):
                    connection.server.terminate()
                    raise
                finally:
                    self._idle.append(connection)
        except TimeoutError:
            raise Unavailable(f"no answer in {self._seconds} seconds") from None

    async def close(self) -> None:
        self._closed = True
        async with AsyncExitStack() as turns:
            for _ in range(self._width):
                await turns.enter_async_context(self._turn)
            for connection in self._idle:
                connection.server.terminate()


class PostgresDatabase:
    """A `Database` on PostgreSQL: one writer and three readers, each connecting when needed."""

    def __init__(self, connect: _Connect, connect_writer: _Connect) -> None:
        self._writer = _Lane(connect_writer, QUICK_SECONDS)
        self._reader = _Lane(connect, QUICK_SECONDS)
        self._reporter = _Lane(connect, REPORT_SECONDS, REPORTERS)
        self._commits = GroupCommit(lambda writes: self._writer.run(lambda to: to.commit(writes)))

    async def read(self, sql: str, *values: Any) -> Sequence[Row]:
        return await self._reader.run(lambda connection: connection.fetch(sql, *values))

    async def report(self, sql: str, *values: Any) -> Sequence[Row]:
        return await self._reporter.run(lambda connection: connection.fetch(sql, *values))

    async def write(self, *statements: Statement) -> None:
        await self._commits.submit(statements)

    def write_fault(self) -> str | None:
        return self._commits.fault

    async def close(self) -> None:
        await self._commits.close()
        for lane in (self._writer, self._reader, self._reporter):
            await lane.close()


def merge_statements(writes: Sequence[Write]) -> list[tuple[str, list[Row]]]:
    """Gather equal SQL into one round trip, keeping the order within each write."""
    texts: list[str] = []
    rows: list[list[Row]] = []
    for write in writes:
        place = 0
        for sql, values in write:
            try:
                place = texts.index(sql, place)
            except ValueError:
                place = len(texts)
                texts.append(sql)
                rows.append([])
            rows[place].append(values)
    return list(zip(texts, rows, strict=True))


@lru_cache(maxsize=1024)
def _numbered(sql: str) -> str:
    """Turn each `?` outside strings and comments into `$1`, `$2` and so on."""
    numbers = itertools.count(1)
    return re.sub(
        r"'[^']*'|--.*|\?", lambda found: f"${next(numbers)}" if found[0] == "?" else found[0], sql
    )
