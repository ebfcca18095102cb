"""One plain connection of either kind, for migrating, checking and copying."""

from collections.abc import AsyncGenerator, Sequence
from typing import Any, Protocol

from bot.store.drivers.database import Row, Statement

Write = Sequence[Statement]

LOCK_WAIT_SECONDS = 2
PAGE_ROWS = 2000
# Two, so that one slow report holds up no other.
REPORTERS = 2


class Connection(Protocol):
    """A single connection to SQLite or PostgreSQL, for one task at a time.

    It raises `Unavailable` and `Conflict`, as a `Database` does.
    """

    async def fetch(self, sql: str, *values: Any) -> Sequence[Row]:
        """Run one statement."""

    async def execute_many(self, sql: str, rows: Sequence[Row]) -> None:
        """Run one statement once for each row of values."""

    async def commit(self, writes: Sequence[Write]) -> None:
        """Run all the writes in one transaction."""

    async def tables(self) -> list[str]:
        """List the names of the tables."""

    def pages(self, sql: str) -> AsyncGenerator[Sequence[Row], None]:
        """Stream a large result; the caller has begun a transaction."""
