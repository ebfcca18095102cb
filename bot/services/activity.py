"""How much a server has played lately."""

from dataclasses import dataclass
from datetime import timedelta

from bot.clock import Clock
from bot.services.guilds import Guilds
from bot.store.drivers.database import Database
from bot.store.queries.status import activity
from bot.store.queries.status.activity import Played as Played


@dataclass
class Activity:
    """Counts a server's games and players."""

    db: Database
    clock: Clock
    guilds: Guilds

    async def in_last(self, guild_id: int, days: int) -> Played:
        """Over so many of the server's own dates, of which today is the last."""
        today = (await self.guilds.settings(guild_id)).date_at(self.clock.now())
        return await activity.since(self.db, guild_id, str(today - timedelta(days - 1)))
