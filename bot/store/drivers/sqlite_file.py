"""Checking, locking and opening a SQLite file."""

import logging
import math
import os
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path

import filelock

from bot.clock import Clock
from bot.config import OFF
from bot.errors import Outage, UserError
from bot.store.drivers.backups import Backups
from bot.store.drivers.claims import Claim
from bot.store.drivers.connection import REPORTERS
from bot.store.drivers.database import Database, Unavailable
from bot.store.drivers.migrate import migrate, pending_migrations
from bot.store.drivers.snapshot import beside, check_integrity, reading, room_for_copy
from bot.store.drivers.sqlite import Damaged, SqliteConnection, SqliteDatabase

log = logging.getLogger(__name__)

SMALLEST_DATABASE_BYTES = 512
# Reading every page of a larger file would slow the start.
ALWAYS_CHECKED_BYTES = 16_000_000


class SqliteFile:
    """A SQLite database, which one process at a time may play on."""

    writer: SqliteConnection
    """Set by `open`. Before SQLite 3.51.3, a checkpoint on another connection could do damage."""

    def __init__(
        self, path: Path, backup_dir: str | None = None, clock: Clock | None = None
    ) -> None:
        # The real path, so that a symlink leads to the same lock.
        self.path = Path(os.path.realpath(path))
        # It exists while `restore` swaps files, so a kill then cannot pass for a first start.
        self.restoring = beside(self.path, ".restoring")
        folder = Path(backup_dir).absolute() if backup_dir else self.path.parent / "backups"
        self.backups = None if backup_dir == OFF else Backups(self.path, folder, clock or Clock())

    def __str__(self) -> str:
        return str(self.path)

    async def check(self, *, thorough: bool = False, existing: bool = False) -> None:
        with self.explaining():
            self._check_permissions()
            if self.restoring.exists():
                raise UserError(
                    f"A restore of {self} did not finish: run dicecup restore FILE again,"
                    f" or delete {self.restoring} to go on without it."
                )
            size = self.path.stat().st_size if self.path.exists() else 0
            if size == 0 and existing:
                raise UserError(f"There is no database at {self}: check DATABASE_URL.")
            if size == 0:
                return
            if size < SMALLEST_DATABASE_BYTES:
                raise Damaged("file is not a database")
            async with reading(self.path) as connection:
                await pending_migrations(connection)
                if thorough or size <= ALWAYS_CHECKED_BYTES:
                    await check_integrity(connection)

    async def open(self, claim: Claim | None = None) -> Database:
        # The lock on the file is a claim on every shard.
        async with AsyncExitStack() as resources:
            self.writer = await resources.enter_async_context(self.exclusive())
            await self.scrub()
            reader, *reporters = [
                await resources.enter_async_context(SqliteConnection(self.path, "mode=ro"))
                for _ in range(1 + REPORTERS)
            ]
            return SqliteDatabase(self.writer, reader, reporters, resources.pop_all())

    @asynccontextmanager
    async def exclusive(self) -> AsyncIterator[SqliteConnection]:
        await self.check()
        async with AsyncExitStack() as resources:
            with self.explaining():
                resources.enter_context(self.locked())
                # It will hold the seeds of running games, so only its owner may read it.
                if not self.path.exists():
                    self.path.touch(mode=0o600)
                connection = await resources.enter_async_context(SqliteConnection(self.path))
                await connection.fetch("PRAGMA journal_mode = WAL")
                await connection.fetch("PRAGMA synchronous = FULL")
                await connection.fetch("PRAGMA secure_delete = ON")
                if await connection.tables() and await pending_migrations(connection):
                    await self._back_up_before_upgrade()
                await migrate(connection)
            yield connection

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep every other Dicecup out, whatever state the file is in."""
        self._check_permissions()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        lock = filelock.FileLock(beside(self.path, ".lock"), thread_local=False)
        with lock.acquire(blocking=False):
            yield

    async def scrub(self, largest: float = math.inf) -> bool:
        """Rewrite the file if anyone was deleted since the last time; `False` if that failed.

        Even with `secure_delete`, SQLite leaves copies of rows that it once moved between pages.
        Writes wait meanwhile, so a file of over `largest` bytes is left for the next start.
        """
        try:
            [(ended_at,)] = await self.writer.fetch("SELECT MAX(ended_at) FROM last_erasure")
            # The header has 31 bits for it. They are 0 in a file from before `secure_delete`.
            mark = int((ended_at or 0) * 1000) % 2**30 + 1
            if await self.writer.fetch("PRAGMA user_version") == [(mark,)]:
                return True
            if self.path.stat().st_size > largest:
                log.warning("%s may hold traces of deleted data until the bot is restarted.", self)
                return True
            if self.backups:
                await self.backups.make_room(await room_for_copy(self.writer), self.path.parent)
            await self.writer.fetch("VACUUM")
            await self.writer.fetch(f"PRAGMA user_version = {mark}")
        except Unavailable as error:
            log.warning("Traces of deleted data are still to be cleared from %s: %s", self, error)
            return False
        finally:
            with suppress(Unavailable):
                await self.writer.checkpoint()  # The log is now as large as the file.
        return True

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Turn a failure of the file into a `UserError` that tells the host what to do."""
        try:
            yield
        except filelock.Timeout:
            raise UserError(f"Another Dicecup is using {self}: stop it first.") from None
        except Damaged as error:
            raise UserError(
                f"{self} is damaged ({error}): put a backup in its place with dicecup restore FILE,"
                " or move it away to start afresh."
            ) from None
        except Unavailable as error:
            raise Outage(
                f"Cannot use {self} ({error}): free some disk space, or close what has it open."
            ) from None
        except OSError as error:
            raise UserError(
                f"Cannot use {self} ({error.strerror}): mend that, or change DATABASE_URL."
            ) from None

    async def _back_up_before_upgrade(self) -> None:
        try:
            if self.backups:
                await self.backups.make("upgrade")
        except UserError as error:
            raise UserError(
                f"The database is not upgraded without a backup in BACKUP_DIR. {error}"
            ) from None

    def _check_permissions(self) -> None:
        if self.path.exists() and not self.path.is_file():
            raise UserError(f"{self} is not a file: set DATABASE_URL to a file's path.")
        folder = next(parent for parent in self.path.parents if parent.exists())
        if not folder.is_dir():
            raise UserError(f"{folder} is not a folder: change DATABASE_URL.")
        parts = (beside(self.path, suffix) for suffix in ("", "-wal", "-shm", ".lock"))
        for path in (folder, *parts):
            if path.exists() and not os.access(path, os.W_OK):
                raise UserError(
                    f"Cannot write to {path}: give this user permission, or change DATABASE_URL."
                )
