"""The jobs that keep a SQLite file safe: a nightly scrub and backup, and a checkpoint."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from bot.clock import Clock
from bot.errors import UserError
from bot.services.jobs import JobKind, Jobs, Shards
from bot.store.drivers.backups import Backups
from bot.store.drivers.connect import Location
from bot.store.drivers.database import Unavailable
from bot.store.drivers.sqlite_file import SqliteFile

log = logging.getLogger(__name__)

CHECKPOINT_SECONDS = 20
# Moves wait while the file is rewritten, which at this size takes about a second.
SCRUBBED_IN_PLAY_BYTES = 100_000_000
_HOUR, _DAY = 3600, 86_400


def keep_safe(location: Location, jobs: Jobs, clock: Clock) -> None:
    """Add the jobs that this database needs. PostgreSQL needs none."""
    if isinstance(location, SqliteFile):
        jobs.add(_repeating("the checkpoint", partial(_checkpoint, location), clock))
        jobs.add(_repeating("the backup", partial(_nightly, location, clock), clock))


def _repeating(key: str, work: Callable[[], Awaitable[float]], clock: Clock) -> JobKind[str]:
    """Work that is due at the start, and then after as many seconds as it returns."""
    began = rest = 0.0

    async def find(shards: Shards, limit: int) -> list[str]:
        return [] if began <= clock.now() < began + rest else [key]

    async def run(_: str) -> None:
        nonlocal began, rest
        began, rest = clock.now(), 0
        rest = await work()

    return JobKind(find, run, str, 1)


async def _checkpoint(file: SqliteFile) -> float:
    return CHECKPOINT_SECONDS if await file.writer.checkpoint() else 0


async def _nightly(file: SqliteFile, clock: Clock) -> float:
    """Scrub, and then back up, since each needs as much room as the file."""
    today, seconds = divmod(clock.now(), _DAY)
    scrubbed = await file.scrub(SCRUBBED_IN_PLAY_BYTES)
    backed_up = file.backups is None or await _back_up(file.backups, today)
    return _DAY - seconds if scrubbed and backed_up else _HOUR


async def _back_up(backups: Backups, today: float) -> bool:
    """Make the backup of this day in UTC, unless the folder has it; `False` if that failed."""
    try:
        found = await asyncio.to_thread(backups.found)
        if any(each.kind == "daily" and each.made_at // _DAY == today for each in found):
            await backups.drop_old()  # A kill may have come just before that.
        else:
            await backups.make("daily")
    except (UserError, Unavailable, OSError) as error:
        log.warning("The daily backup failed, and is tried again in an hour. %s", error)
        return False
    return True
