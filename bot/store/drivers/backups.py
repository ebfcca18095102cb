"""The folder of backups that the bot makes by itself: daily, and before an upgrade."""

import asyncio
import glob
import logging
import math
import re
import shutil
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple

from bot.clock import Clock
from bot.errors import UserError
from bot.store.drivers.snapshot import beside, first_game_at, is_whole, room_for_copy, snapshot
from bot.store.drivers.sqlite import SqliteConnection

log = logging.getLogger(__name__)

# The privacy text in every language gives the first of these, and a day.
DAILY_KEPT, UPGRADES_KEPT = 7, 3
STAMP = "%Y%m%dT%H%M%SZ"
# Names a database that `restore` has set aside. Those named "replaced", up to 0.3.0, never expire.
ASIDE = "before-restore"


class Backup(NamedTuple):
    """One file in the folder, as its name describes it."""

    made_at: float
    kind: str
    path: Path


class Backups:
    """One database's backups. Files with names of any other form are a person's, and are left."""

    def __init__(self, database: Path, folder: Path, clock: Clock) -> None:
        self.folder = folder
        self._database = database
        self._clock = clock
        stem, stamp = re.escape(database.stem), r"(\d{8}T\d{6}Z)"
        self._name = rf"{stem}-(daily|upgrade)-{stamp}\.db"
        self._replaced_name = rf"{stem}-({ASIDE})-{stamp}-\d+\.db"

    def found(self) -> list[Backup]:
        """The backups, newest first. Those that a wrong clock dated in the future come last."""
        found, now = _dated(self.folder, self._name), self._clock.now()
        return sorted(found, key=lambda each: (each.made_at <= now, each), reverse=True)

    async def make(self, kind: Literal["daily", "upgrade"]) -> None:
        """Add a backup, and drop old ones. The caller holds the database's lock."""
        stamp = datetime.fromtimestamp(self._clock.now(), UTC).strftime(STAMP)
        target = self.folder / f"{self._database.stem}-{kind}-{stamp}.db"
        try:
            async with SqliteConnection(self._database) as source:
                await self.make_room(await room_for_copy(source), self.folder)
                async with snapshot(source, target):
                    pass
        except UserError:
            await self.drop_old()  # Their time runs out even if no new one can be written.
            raise
        await self.drop_old()

    async def make_room(self, room: int, place: Path) -> None:
        """Remove the oldest backups until a place has this many bytes free, if that can do it."""
        await asyncio.to_thread(self._drop_unfinished)
        with suppress(OSError):  # Writing there will name the cause.
            if (lacking := await asyncio.to_thread(self._lacking, room, place)) > 0:
                found = await asyncio.to_thread(self.found)
                spared = await _good_ones(found)
                paths = [each.path for each in reversed(found) if each.path not in spared]
                await asyncio.to_thread(_free, lacking, paths)

    async def drop_old(self) -> None:
        """Remove what is over a week old or one too many, but never the last good backup."""
        found = await asyncio.to_thread(self.found)
        if not (spared := await _good_ones(found)):
            return
        # This runs each day, so nothing gets to be over eight days old.
        expiry = self._clock.now() - DAILY_KEPT * 86_400
        replaced = await asyncio.to_thread(_dated, self._database.parent, self._replaced_name)
        old = [each.path for each in found + replaced if each.made_at < expiry]
        earliest = await first_game_at(spared[-1])
        for _, _, path in replaced:
            if await first_game_at(path) < earliest:
                spared.append(path)
        for path in spared[1:]:
            log.warning(
                "The newest backup lacks games that are in %s, so that is kept: "
                "restore it if they were lost, or else delete it.",
                path,
            )
        newer = {"daily": 0, "upgrade": 0}
        for _, kind, path in found:
            if newer["daily"] >= DAILY_KEPT or (kind == "upgrade" and newer[kind] >= UPGRADES_KEPT):
                old.append(path)
            newer[kind] += 1
        for path in {*old} - {*spared}:
            for suffix in ("-shm", "-wal", "-journal", ""):
                await asyncio.to_thread(beside(path, suffix).unlink, missing_ok=True)

    def _lacking(self, room: int, place: Path) -> int:
        """How many bytes the backups would have to give up, which is none on another disk."""
        if place.stat().st_dev != self.folder.stat().st_dev:
            return 0
        return room - shutil.disk_usage(place).free

    def _drop_unfinished(self) -> None:
        """Remove the drafts that a killed backup or restore has left."""
        draft = rf"\.{self._name}\.\w+"
        drafts = [path for path in _files(self.folder) if re.fullmatch(draft, path.name)]
        restores = self._database.parent.glob(f".{glob.escape(self._database.name)}.*/unfinished")
        for path in drafts + [each.parent for each in restores]:
            shutil.rmtree(path, ignore_errors=True)


async def _good_ones(found: list[Backup]) -> list[Path]:
    """The newest whole backup; and then each whose first games all newer ones lack.

    Games are never deleted, so that means the database was lost and began afresh.
    """
    good: list[Path] = []
    earliest = math.inf
    for _, _, path in found:
        began = await first_game_at(path)
        if (not good or began < earliest) and await is_whole(path):
            good.append(path)
            earliest = began
    return good


def _free(lacking: int, paths: list[Path]) -> None:
    """Delete the first files until that many bytes are freed, or none if all would not do."""
    sizes = {path: path.stat().st_size for path in paths}
    if sum(sizes.values()) < lacking:
        return
    for path, size in sizes.items():
        if lacking > 0:
            log.warning("The disk is nearly full, so %s is removed early.", path)
            path.unlink()
            lacking -= size


def _dated(folder: Path, pattern: str) -> list[Backup]:
    dated = []
    for path in _files(folder):
        if name := re.fullmatch(pattern, path.name):
            with suppress(ValueError):
                made = datetime.strptime(name[2], STAMP).replace(tzinfo=UTC)
                dated.append(Backup(made.timestamp(), name[1], path))
    return dated


def _files(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except OSError:  # Writing there will name the cause.
        return []
