"""What the store asks of a database, whichever kind it is."""

import asyncio
from collections.abc import Sequence
from contextvars import ContextVar
from typing import Any, Protocol

Row = Sequence[Any]
Statement = tuple[str, Sequence[Any]]
"""SQL with `?` placeholders, and their values."""


WROTE = ContextVar[asyncio.Event | None]("wrote", default=None)


def watch_writes() -> asyncio.Event:
    """An event that is set once a write of the running task's has been committed."""
    WROTE.set(wrote := asyncio.Event())
    return wrote


class Unavailable(Exception):
    """The database is full, locked or out of reach."""


class Conflict(Exception):
    """A write broke a constraint, and none of it was kept."""


class Database(Protocol):
    """An open database of either kind, as the queries use it.

    Reads see only what is committed. A write is all or nothing, and durable on return.
    """

    async def read(self, sql: str, *values: Any) -> Sequence[Row]:
        """Run a quick query that a move may be waiting for."""

    async def report(self, sql: str, *values: Any) -> Sequence[Row]:
        """Run a query that may be slow, without holding up `read` or `write`."""

    async def write(self, *statements: Statement) -> None:
        """Run the statements in order, in one transaction."""

    def write_fault(self) -> str | None:
        """Why writes fail at present, if they do."""

    async def close(self) -> None:
        """Finish the waiting writes and let go of the database."""
