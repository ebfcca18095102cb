"""What a server's admins have set."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import msgspec

from bot.engine import rulesets
from bot.services.locks import Locks
from bot.store.drivers.database import Database, Statement
from bot.store.queries import days, guilds, standings
from bot.store.shards import Shards

_RULES_BY_LANGUAGE = {
    "pl": "polish",
    "hu": "hungarian",
    "de": "german",
    **dict.fromkeys(("sv", "da", "no", "fi"), "yatzy"),
}


@dataclass(frozen=True)
class GuildSettings:
    """One server's settings.

    `None` leaves a choice to the bot. With no `channels`, all that are not barred are allowed.
    """

    language: str | None = None
    rules: str | None = None
    pace: str = "live"
    time_zone: str = "UTC"
    channels: tuple[int, ...] = ()
    daily_channel: int | None = None
    barred_channels: tuple[int, ...] = ()
    held_day: str | None = None
    """A date with games on it, which a move of the time zone did not cut short."""
    held_from: float = 0
    held_until: float = 0
    short_days: tuple[str, ...] = ()
    """Dates that an outage or a move of the time zone may have cut short. They break no streak."""
    house: tuple[str, ...] = ()
    """The house rules of a game that names none, as far as they suit its rule set."""
    ended_month: str = ""
    """An ended month that a move of the time zone went back into. It gains no more points."""

    @property
    def allowed_channels(self) -> tuple[int, ...]:
        """The listed channels that are not barred."""
        return tuple(channel for channel in self.channels if channel not in self.barred_channels)

    def allows(self, channel_id: int, parent_id: int | None = None) -> bool:
        """Whether games may start in a channel, or in a thread of `parent_id`."""
        here = {channel_id, parent_id}
        is_listed = not self.channels or not here.isdisjoint(self.channels)
        return is_listed and here.isdisjoint(self.barred_channels)

    def default_rules(self, language: str) -> str:
        """The rules of a game that names none, for a language or one of Discord's locales."""
        return self.with_house(self.default_base(language))

    @property
    def usual_rules(self) -> list[str]:
        """All that `default_rules` may give here, the likeliest first."""
        languages = [self.language] if self.language else ["en", *_RULES_BY_LANGUAGE]
        return list(dict.fromkeys(map(self.default_rules, languages)))

    def default_base(self, language: str) -> str:
        """The same, before house rules."""
        return self.rules or _RULES_BY_LANGUAGE.get(language.partition("-")[0], "classic")

    def with_house(self, base: str) -> str:
        """A plain rule set with the server's house rules."""
        return rulesets.with_house(base, self.house).key

    def date_at(self, moment: float) -> date:
        """The server's date at a moment."""
        local = datetime.fromtimestamp(moment, ZoneInfo(self.time_zone)).date()
        if self.held_day is None or moment < self.held_from:
            return local
        held = date.fromisoformat(self.held_day)
        return held if moment < self.held_until else max(held, local)

    def end_of(self, day: date) -> float:
        """The moment at which one of the server's dates is over."""
        midnight = datetime.combine(day + timedelta(1), time(), ZoneInfo(self.time_zone))
        return max(midnight.timestamp(), self.held_until if str(day) == self.held_day else 0)


class Guilds:
    """Reads and changes settings. `expect` is told of rules that are likely to be played."""

    def __init__(self, db: Database, expect: Callable[[str], None]) -> None:
        self._db = db
        self._expect = expect
        self._locks = Locks()
        self.editing = Locks()
        """Held over a change that may be taken back, which must not take another's with it."""
        self.listeners: list[Callable[[int], list[Statement]]] = []
        """What else to write when a server's settings change."""

    async def settings(self, guild_id: int) -> GuildSettings:
        """A server's settings, or the defaults."""
        stored = await guilds.load(self._db, guild_id)
        return msgspec.json.decode(stored or "{}", type=GuildSettings)

    async def expect_usual_rules(self, shards: Shards) -> None:
        """Tell `expect` of the default rules on these shards, last of those that admins chose."""
        for stored in ("{}", *await guilds.on_shards(self._db, shards)):
            self._expect_usual(msgspec.json.decode(stored, type=GuildSettings))

    async def change(
        self,
        guild_id: int,
        apply: Callable[[GuildSettings], GuildSettings],
        now: float | None = None,
    ) -> GuildSettings:
        """Apply a change and commit it. Given `now`, a new time zone spares the day in progress."""
        async with self._locks(guild_id):
            old = await self.settings(guild_id)
            settings = apply(old)
            if now is not None and settings.time_zone != old.time_zone:
                settings = await self._bridged(guild_id, old, settings, now)
            also = (each for hear in self.listeners for each in hear(guild_id))
            stored = msgspec.json.encode(settings).decode()
            await self._db.write(guilds.save(guild_id, stored), *also)
            self._expect_usual(settings)
            return settings

    def _expect_usual(self, settings: GuildSettings) -> None:
        for key in reversed(settings.usual_rules):
            self._expect(key)

    async def _bridged(
        self, guild_id: int, old: GuildSettings, new: GuildSettings, now: float
    ) -> GuildSettings:
        today, daily = old.date_at(now), await days.latest(self._db, guild_id)
        ends, daily_closes = old.end_of(today), daily.closes_at if daily else 0
        in_use = now < daily_closes or await standings.any_in(self._db, guild_id, str(today))
        if in_use and new.date_at(now) != today:
            new = replace(new, held_day=str(today), held_from=now, held_until=ends)
        if (back_to := new.date_at(now)) < today.replace(day=1):
            new = replace(new, ended_month=f"{back_to:%Y-%m}")
        was, will_be = (datetime.fromtimestamp(now, ZoneInfo(s.time_zone)) for s in (old, new))
        if daily and will_be.replace(tzinfo=None) > was.replace(tzinfo=None):
            reached = new.date_at(max(ends, daily_closes))
            short = (str(today + timedelta(n)) for n in range((reached - today).days + 1))
            new = replace(new, short_days=tuple(sorted({*new.short_days, *short})))
        return new
