"""Excuses the days on which the bot was down, so that they break no streak."""

from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from bot.clock import Clock
from bot.services.game.uptime import BEAT_SECONDS, Uptime
from bot.services.guilds import Guilds, GuildSettings
from bot.store.drivers.database import Database
from bot.store.queries import days
from bot.store.shards import Shards

_LAST_SECONDS = 600


class Outages:
    """Checks each day once it is over, opened or not, for as long as a server has a streak."""

    def __init__(self, db: Database, clock: Clock, guilds: Guilds, uptime: Uptime) -> None:
        self._db = db
        self._clock = clock
        self._guilds = guilds
        self._uptime = uptime

    async def due(self, shards: Shards, limit: int) -> list[int]:
        """The servers that have a day to check."""
        return await days.checks_due(self._db, shards, self._clock.now(), limit)

    async def excuse(self, guild_id: int) -> None:
        """Check a server's days that are over, oldest first."""
        while check := await days.check(self._db, guild_id):
            day, end = date.fromisoformat(check.day), check.ends_at
            if self._clock.now() < end:
                return
            await self._uptime.confirm(guild_id)
            settings = await self._guilds.settings(guild_id)
            if await self._was_down(guild_id, settings.end_of(day - timedelta(1)), end):
                settings = await self._guilds.change(guild_id, partial(_excusing, str(day)))
            after = day + timedelta(1)
            statements = [days.move_check(guild_id, str(day), str(after), settings.end_of(after))]
            if str(day) not in settings.short_days:
                statements.append(days.end_checks(guild_id, str(day)))
            await self._db.write(*statements)

    async def _was_down(self, guild_id: int, start: float, end: float) -> bool:
        """Whether the bot was down in a day's last minutes, or for most of it."""
        return (
            await self._missed(guild_id, end - _LAST_SECONDS, end) > BEAT_SECONDS
            or await self._missed(guild_id, start, end) > (end - start) / 2
        )

    async def _missed(self, guild_id: int, start: float, end: float) -> float:
        later = await self._uptime.served(guild_id, end)
        return end - start - (await self._uptime.served(guild_id, start) - later)


def _excusing(day: str, settings: GuildSettings) -> GuildSettings:
    return replace(settings, short_days=tuple(sorted({*settings.short_days, day})))
