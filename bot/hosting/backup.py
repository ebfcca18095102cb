"""`dicecup backup` and `dicecup restore`: copy the SQLite database out, and back in."""

import asyncio
import glob
import os
import re
import sqlite3
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from bot.errors import UserError
from bot.services.carrying import carry_over
from bot.store.drivers.backups import ASIDE, STAMP
from bot.store.drivers.connect import locate
from bot.store.drivers.database import Statement, Unavailable
from bot.store.drivers.migrate import has_own_schema
from bot.store.drivers.snapshot import beside, check_integrity, has_games, reading, snapshot
from bot.store.drivers.sqlite import Damaged, SqliteConnection
from bot.store.drivers.sqlite_file import SqliteFile

# The file itself is last: SQLite discards a log that a kill has left without its file.
_PARTS = ("-shm", "-wal", "-journal", "")
# By how they begin, since a name may say anything.
_OTHER_KINDS = {
    "compressed or an archive, to be unpacked first": (
        rb"(?s)\x1f\x8b|PK\x03\x04|BZh|\xfd7zXZ|7z\xbc\xaf|\x28\xb5\x2f\xfd|Rar!|.{257}ustar"
    ),
    "an SQL dump": rb"(?i)(\xef\xbb\xbf)?\s*(PRAGMA|BEGIN|CREATE|INSERT|SET |PGDMP|--|/\*)",
}
_LISTED = 3
# Discord has moved on since any backup. These must suit the schema of every release.
_FORGET_WHAT_DISCORD_SHOWS: list[Statement] = [
    ("UPDATE games SET shown = 0 WHERE live_channel_id IS NOT NULL", ()),
    ("UPDATE games SET called = 0 WHERE live_channel_id IS NOT NULL AND due_at IS NOT NULL", ()),
    ("DELETE FROM synced_commands", ()),
]


async def back_up(database_url: str, target: Path, *, replace: bool = False) -> None:
    """Write a checked snapshot of a SQLite database, without holding up a running bot."""
    source = locate(database_url)
    if not isinstance(source, SqliteFile):
        raise UserError("This backs up SQLite only: for PostgreSQL, use pg_dump.")
    await source.check(existing=True)
    with source.explaining():
        _check_target(source, target, replace)
        async with SqliteConnection(source.path) as live, snapshot(live, target) as draft:
            if await has_games(target) and not await has_games(draft):
                raise UserError(
                    f"{target} has games and {source} has none, so it was kept: check DATABASE_URL."
                )
    print(f"Backed up {source} to {target}.")


async def restore(database_url: str, backup: Path, backup_dir: str | None = None) -> None:
    """Put a checked copy of a backup in the database's place, and move the present one aside."""
    file = locate(database_url, backup_dir)
    if not isinstance(file, SqliteFile):
        raise UserError("This restores SQLite only: for PostgreSQL, use pg_restore or move-db.")
    await _check_backup(backup, file)
    with file.explaining(), file.locked():
        _hand_over(beside(file.path, ".lock"), file.path.parent)
        async with reading(backup) as source, snapshot(source, file.path) as draft:
            told = await _prepare(draft, _last_played_on(file))
            _hand_over(draft, file.path.parent)
            file.restoring.touch()
            aside = _move_aside(file.path)
        file.restoring.unlink()
    kept = f" The database that was there is now {aside}, which is kept like a backup."
    print(f"Restored {backup} to {file}.{kept if aside.exists() else ''}", *told, sep="\n")


async def _prepare(draft: Path, replaced: Path) -> list[str]:
    """Fit the copy of a backup for play, and give the lines that tell what was carried over."""
    async with SqliteConnection(draft) as copy:
        # A draft that is cut short is thrown away, so one flush at the end will do.
        for pragma in ("synchronous = OFF", "journal_mode = MEMORY", "secure_delete = ON"):
            await copy.fetch(f"PRAGMA {pragma}")
        told = await carry_over(replaced, copy)
        await copy.commit([_FORGET_WHAT_DISCORD_SHOWS])
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    return told


def _last_played_on(file: SqliteFile) -> Path:
    """The database, which a restore that was cut short may have moved aside."""
    if file.path.exists() or not file.restoring.exists():
        return file.path
    asides = file.path.parent.glob(f"{glob.escape(file.path.stem)}-{ASIDE}-*.db")
    return max(asides, default=file.path)


def _check_target(source: SqliteFile, target: Path, replace: bool) -> None:
    own = [beside(source.path, suffix) for suffix in (*_PARTS, ".lock")]
    if SqliteFile(target).path in own or Path(f"{target}-wal").exists():
        raise UserError(f"{target} belongs to a database that is in use: name another file.")
    if target.is_dir():
        raise UserError(f"{target} is a folder: add a file's name.")
    if target.exists() and not replace:
        raise UserError(f"{target} already exists: name a new file, or add --replace.")


async def _check_backup(backup: Path, file: SqliteFile) -> None:
    try:
        await asyncio.to_thread(_check_kind, backup, file)
        if SqliteFile(backup).path == file.path:
            raise UserError(f"{backup} is the database itself: name a backup.")
        async with reading(backup) as connection:
            await check_integrity(connection)
            if not await has_own_schema(connection):
                raise UserError(
                    f"{backup} is not a Dicecup database, or not a whole one: name another backup."
                )
    except (Damaged, sqlite3.Error, UnicodeError) as error:
        raise UserError(
            f"{backup} is damaged, or is no database ({error}): name another backup."
        ) from None
    except (Unavailable, OSError) as error:
        raise UserError(f"Cannot read {backup} ({error}): check its permissions.") from None


def _check_kind(backup: Path, file: SqliteFile) -> None:
    if backup.is_dir():
        fault = f"{backup} is a folder"
    elif not backup.is_file():
        fault = f"There is no file at {backup}"
    else:
        with backup.open("rb") as opened:
            start = opened.read(512)
        kind = next((kind for kind, sign in _OTHER_KINDS.items() if re.match(sign, start)), None)
        if kind is None:
            return
        fault = f"{backup} is {kind}"
    found = file.backups.found()[:_LISTED] if file.backups else []
    newest = f" The newest backups are {', '.join(str(each.path) for each in found)}."
    raise UserError(f"{fault}: restore takes a plain .db file.{newest if found else ''}")


def _hand_over(path: Path, folder: Path) -> None:
    """Under sudo, give a file to the folder's owner, or the bot could not open it."""
    owner = folder.stat()
    if os.name == "posix" and os.geteuid() == 0 and owner.st_uid != 0:
        os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def _move_aside(path: Path) -> Path:
    """Rename a database with its log, so that they still open together; give the new name."""
    stem = f"{path.stem}-{ASIDE}-{datetime.now(UTC):{STAMP}}"
    names = (path.with_name(f"{stem}-{number}.db") for number in count(1))
    aside = next(name for name in names if not any(beside(name, p).exists() for p in _PARTS))
    for suffix in _PARTS:
        with suppress(FileNotFoundError):
            beside(path, suffix).rename(beside(aside, suffix))
    return aside
