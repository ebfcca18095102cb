"""Reads a `DATABASE_URL`, and checks or opens the database that it names."""

import os
import re
from contextlib import AbstractAsyncContextManager
from importlib.util import find_spec
from pathlib import Path
from typing import Protocol

from bot.clock import Clock
from bot.env_file import UNFILLED
from bot.errors import UserError
from bot.store.drivers.claims import Claim
from bot.store.drivers.connection import Connection
from bot.store.drivers.database import Database
from bot.store.drivers.postgres_url import START
from bot.store.drivers.sqlite_file import SqliteFile

_HOST = r"localhost|\d+(\.\d+){3}|([\w-]+\.){2,}(com|net|org|io|co|app|tech|cloud|internal)"
# Values that are valid file names but probably mistakes, each with what to tell the host.
_DOUBTS = {
    UNFILLED.pattern + r"|^%\w+%": "has a variable that nothing filled in: write out its value",
    r"^#|\s#\s|\.\w+\"?\s+(#|;|//)": "has a comment in it: put that on a line of its own",
    r"@[^/\\]+\.\w+[:/]|:\d+(/|$)|(?i:\b(host|server|dbname)=)|^(?i:postgres(ql)?)(/|$)"
    rf"|:[^/\\]*@|^({_HOST})(/[\w-]*)?$": (
        "looks like a server's: write postgresql://USER:PASSWORD@HOST/NAME"
    ),
    r"[=\"\x00-\x1f]|^(?i:none|null|undefined|true|false)$": (
        "is not a plain path: give one such as data/dicecup.db, with no options, or leave it out"
    ),
    r"[/\\]$": "names a folder: add a file's name, such as dicecup.db",
    **({r"\\|^\w:": "is a Windows path: write one for this system"} if os.name != "nt" else {}),
}


class Location(Protocol):
    """A database that is not open yet: a SQLite file or a PostgreSQL server.

    It prints without its password, and its methods raise `UserError` for any fault.
    """

    async def check(self, *, thorough: bool = False, existing: bool = False) -> None:
        """Raise `UserError` if a bot could not start here. Nothing is changed.

        `existing` also requires a database to be there already. `thorough` runs SQLite's integrity
        check whatever the file's size.
        """

    async def open(self, claim: Claim | None = None) -> Database:
        """Create or migrate the database, and open it for play."""

    def exclusive(self) -> AbstractAsyncContextManager[Connection]:
        """Create or migrate the database, and lend one connection while every bot is kept out."""


def locate(url: str, backup_dir: str | None = None, clock: Clock | None = None) -> Location:
    """The location that a file path, `sqlite:///PATH` or `postgresql://…` names.

    `backup_dir` is the setting, and the clock dates the backups. Only SQLite uses them.
    """
    if START.match(url):
        if find_spec("asyncpg") is None:
            raise UserError(
                "PostgreSQL needs an extra: in Dicecup's folder, "
                "run .venv/bin/pip install -e '.[postgres]'"
            )
        from bot.store.drivers.postgres_server import PostgresServer

        return PostgresServer(url)
    path = re.sub(r"^sqlite3?(\+\w+)?:///", "", url)
    # One letter before a colon is a Windows drive.
    if not path or re.search(r"^[\w+]{2,}:|^:memory:|://|password=", path):
        raise UserError(
            "The database URL is of no known kind: give a file path, sqlite:///PATH "
            "or postgresql://USER:PASSWORD@HOST/NAME."
        )
    path = os.path.expanduser(path)  # noqa: PTH111 (pathlib's can raise)
    for pattern, doubt in _DOUBTS.items():
        # A database that is there already is the one meant, however it came by its name.
        if re.search(pattern, path) and not os.path.isfile(Path(path)):  # noqa: PTH113
            raise UserError(f"The database URL {doubt}.")
    return SqliteFile(Path(path), backup_dir, clock)
