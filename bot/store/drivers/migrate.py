"""Brings a database up to date with the numbered files in `migrations/`."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from bot.errors import UserError
from bot.store.drivers import alike_guests
from bot.store.drivers.connection import Connection
from bot.store.drivers.database import Statement, Unavailable

VERSION_TABLE = "dicecup_migrations"
MIGRATIONS = Path(__file__).parents[1] / "migrations"


async def pending_migrations(
    connection: Connection, folder: Path = MIGRATIONS
) -> list[tuple[int, Path]]:
    """List what is still to be applied, refusing a database that is not ours to change."""
    known = _numbered_files(folder)
    tables = await connection.tables()
    if not tables:
        return known
    if VERSION_TABLE not in tables:
        raise UserError(
            "The database holds another program's tables: point DATABASE_URL at a new or empty one."
        )
    [(version,)] = await connection.fetch(f"SELECT COALESCE(MAX(version), 0) FROM {VERSION_TABLE}")
    if version > known[-1][0]:
        raise UserError(
            "The database is from a newer release of Dicecup: upgrade, or restore an older backup."
        )
    return [(number, path) for number, path in known if number > version]


async def migrate(connection: Connection, folder: Path = MIGRATIONS) -> None:
    """Apply all pending migrations in one transaction; the caller keeps other processes out."""
    write: list[Statement] = []
    for number, path in await pending_migrations(connection, folder):
        write += _statements(path.read_text(encoding="utf-8"))
        if path.stem.endswith("_alike_guests"):
            write += await alike_guests.merging(connection)
        write.append((f"INSERT INTO {VERSION_TABLE} VALUES (?)", (number,)))
    if not write:
        return
    versions = f"CREATE TABLE IF NOT EXISTS {VERSION_TABLE} (version INTEGER PRIMARY KEY)"
    try:
        await connection.commit([[(versions, ()), *write]])
    except Unavailable:
        raise
    except Exception as error:  # Each driver has its own errors for bad SQL.
        cause = str(error).partition("\n")[0]  # Further lines may quote a row.
        raise UserError(
            f"The upgrade of the database failed ({cause}) and changed nothing: "
            "go back to the release that you had, and report this."
        ) from None


async def has_own_schema(connection: Connection) -> bool:
    """Whether a SQLite file has the tables and columns of its version, and none of a later one."""
    if VERSION_TABLE not in await connection.tables():
        return False
    [(version,)] = await connection.fetch(f"SELECT MAX(version) FROM {VERSION_TABLE}")
    if not isinstance(version, int) or version < 1:
        return False
    pending = await pending_migrations(connection)
    names = ", ".join(f"'{name}'" for name in (VERSION_TABLE, *_tables_after("CREATE")))
    columns = (
        "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
        f" WHERE t.type = 'table' AND t.name IN ({names})"
    )
    wanted, ours = set(), set()
    with closing(sqlite3.connect(":memory:")) as model:
        for number, path in _numbered_files(MIGRATIONS):
            model.executescript(path.read_text(encoding="utf-8"))
            made = set(model.execute(columns))
            ours |= made
            if (number, path) not in pending:
                wanted = made
    return ours.intersection(await connection.fetch(columns)) == wanted


def own_tables() -> list[str]:
    """The names of Dicecup's own tables. A host or an extension may have added others."""
    dropped = _tables_after("DROP")
    return [VERSION_TABLE, *(name for name in _tables_after("CREATE") if name not in dropped)]


def _tables_after(verb: str) -> list[str]:
    scripts = "".join(path.read_text(encoding="utf-8") for _, path in _numbered_files(MIGRATIONS))
    return re.findall(rf"{verb} TABLE (\w+)", scripts)


def _numbered_files(folder: Path) -> list[tuple[int, Path]]:
    return sorted((int(path.name.split("_")[0]), path) for path in folder.glob("[0-9]*.sql"))


def _statements(script: str) -> Iterator[Statement]:
    """Split at the semicolons that are outside comments and strings."""
    statement = ""
    for piece in script.split(";"):
        statement += piece + ";"
        if sqlite3.complete_statement(statement):
            yield statement, ()
            statement = ""
