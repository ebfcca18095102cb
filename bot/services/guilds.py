"""What a server's admins have set."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass
from datetime import date, datetime
from zoneinfo import ZoneInfo

from bot.services.locks import Locks
from bot.store import guilds
from bot.store.database import Database

_RULES_BY_LANGUAGE = {"pl": "polish", "hu": "hungarian"}


@dataclass(frozen=True)
class GuildSettings:
    """`None` leaves a choice to the bot, and no `channels` allows them all."""

    language: str | None = None
    rules: str | None = None
    pace: str = "live"
    time_zone: str = "UTC"
    channels: tuple[int, ...] = ()
    daily_channel: int | None = None

    def default_rules(self, language: str) -> str:
        """The rules of a game that names none."""
        return self.rules or _RULES_BY_LANGUAGE.get(language, "classic")

    def date_at(self, moment: float) -> date:
        """The server's date at a moment."""
        return datetime.fromtimestamp(moment, ZoneInfo(self.time_zone)).date()


class Guilds:
    """Reads and changes settings."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._locks = Locks()

    async def settings(self, guild_id: int) -> GuildSettings:
        """A server's settings, or the defaults."""
        stored = json.loads(await guilds.load(self._db, guild_id) or "{}")
        return GuildSettings(**{**stored, "channels": tuple(stored.get("channels", ()))})

    async def change(
        self, guild_id: int, apply: Callable[[GuildSettings], GuildSettings]
    ) -> GuildSettings:
        """Apply a change and commit it."""
        async with self._locks(guild_id):
            settings = apply(await self.settings(guild_id))
            await self._db.write(guilds.save(guild_id, json.dumps(asdict(settings))))
            return settings
