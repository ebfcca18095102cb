"""Checked copies of a SQLite file, which are whole or absent."""

import asyncio
import errno
import math
import os
import shutil
import sqlite3
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from bot.errors import UserError
from bot.store.drivers.database import Unavailable
from bot.store.drivers.sqlite import Damaged, SqliteConnection

# A copy must leave at least this much of the disk for moves.
_SPARE_BYTES = 8_000_000
_FLUSH_SECONDS = 0.02


def beside(path: Path, suffix: str) -> Path:
    """The path of a database's `-wal`, `-shm` or `.lock`."""
    return path.with_name(path.name + suffix)


def reading(path: Path) -> SqliteConnection:
    """A connection that leaves the file as it is."""
    # With no log to read, even `mode=ro` would leave files behind.
    has_log = beside(path, "-wal").exists()
    return SqliteConnection(path, "mode=ro" if has_log else "mode=ro&immutable=1")


async def check_integrity(connection: SqliteConnection) -> None:
    """Read every page, and raise `Damaged` at the first fault."""
    if await connection.fetch("PRAGMA integrity_check(1)") != [("ok",)]:
        raise Damaged("it fails SQLite's integrity check")


async def has_games(path: Path) -> bool:
    """Whether the file can be read, and holds a game."""
    return await first_game_at(path) < math.inf


async def first_game_at(path: Path) -> float:
    """When the file's first game began: infinity if it has none, or cannot be read."""
    with suppress(Unavailable, sqlite3.Error):
        async with reading(path) as connection:
            [(began,)] = await connection.fetch("SELECT MIN(created_at) FROM games")
            return math.inf if began is None else float(began)
    return math.inf


async def is_whole(path: Path) -> bool:
    """Whether the file can be read, and passes the integrity check."""
    with suppress(Unavailable, sqlite3.Error):
        async with reading(path) as connection:
            await check_integrity(connection)
            return True
    return False


async def room_for_copy(source: SqliteConnection) -> int:
    """The bytes that must be free for a copy, which leaves the database room to grow."""
    [(size,)] = await source.fetch(
        "SELECT (page_count - freelist_count) * page_size"
        " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
    )
    return int(size + max(_SPARE_BYTES, size // 10))


@asynccontextmanager
async def snapshot(source: SqliteConnection, target: Path) -> AsyncIterator[Path]:
    """Lend a checked copy, which takes the target's name if the block ends well.

    Until then it is in a hidden folder, whose name is a dot, the target's name and more.
    """
    room = await room_for_copy(source)
    try:
        folder = await asyncio.to_thread(_make_folder, target, room)
        try:
            draft = folder / "unfinished"
            await _copy(source, draft)
            async with reading(draft) as copy:
                await check_integrity(copy)
            yield draft
            await asyncio.to_thread(_publish, draft, target)
        finally:
            await asyncio.to_thread(shutil.rmtree, folder, ignore_errors=True)
    except Damaged:
        raise
    except (OSError, Unavailable) as error:
        cause = getattr(error, "strerror", error)
        raise UserError(
            f"Cannot write {target} ({cause}): mend that, or choose another place."
        ) from None


async def _copy(source: SqliteConnection, draft: Path) -> None:
    """Write the draft, flushing as it grows: moves would queue behind one large flush."""
    copying = asyncio.create_task(source.fetch("VACUUM INTO ?", str(draft)))
    try:
        done = False
        while not done:
            await asyncio.wait([copying], timeout=_FLUSH_SECONDS)
            if done := copying.done():
                await copying
            await asyncio.to_thread(_flush, draft)
    finally:
        copying.cancel()


def _make_folder(target: Path, room: int) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    if shutil.disk_usage(target.parent).free < room:
        raise OSError(errno.ENOSPC, "the disk is too full")
    folder = Path(tempfile.mkdtemp(prefix=f".{target.name}.", dir=target.parent)).absolute()
    (folder / "unfinished").touch(mode=0o600)
    return folder


def _publish(draft: Path, target: Path) -> None:
    draft.replace(target)
    with suppress(OSError):  # Windows cannot flush a folder.
        _flush(target.parent, os.O_RDONLY)


def _flush(path: Path, mode: int = os.O_RDWR) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
