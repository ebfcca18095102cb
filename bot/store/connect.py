"""From a `DATABASE_URL` to a database."""

import os
import re
from contextlib import AbstractAsyncContextManager
from importlib.util import find_spec
from pathlib import Path
from typing import Protocol

from bot.errors import UserError
from bot.store.connection import Connection
from bot.store.database import Database
from bot.store.sqlite_file import SqliteFile


class Location(Protocol):
    """Where a database is. It prints without its password, and its faults are `UserError`s."""

    async def check(self, *, thorough: bool = False, existing: bool = False) -> None:
        """See that a bot could start here (and, if `existing`, that one has), touching nothing."""

    async def open(self) -> Database:
        """Create or migrate the database, and open it for play."""

    def exclusive(self) -> AbstractAsyncContextManager[Connection]:
        """Create or migrate the database, and keep every bot out of it."""


def locate(url: str) -> Location:
    """Read a file path, `sqlite:///PATH` or `postgresql://…`."""
    if url.startswith(("postgresql://", "postgres://")):
        if find_spec("asyncpg") is None:
            raise UserError(
                "PostgreSQL needs an extra: in Dicecup's folder, "
                "run .venv/bin/pip install -e '.[postgres]'"
            )
        from bot.store.postgres_server import PostgresServer

        return PostgresServer(url)
    path = url.removeprefix("sqlite:///")
    # One letter before a colon is a Windows drive.
    if not path or re.search(r"^[\w+]{2,}:|^:memory:|://|password=", path):
        raise UserError(
            "The database URL is of no known kind: give a file path, sqlite:///PATH "
            "or postgresql://USER:PASSWORD@HOST/NAME."
        )
    return SqliteFile(Path(os.path.expanduser(path)))  # noqa: PTH111 (pathlib's can raise)


async def open_database(url: str) -> Database:
    """Create or migrate the database, and open it for play."""
    return await locate(url).open()


async def check_database(url: str) -> None:
    """Raise `UserError` if a bot could not start on this database, touching nothing."""
    await locate(url).check()
