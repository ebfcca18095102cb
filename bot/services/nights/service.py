"""The one schedule that holds the events of both formats."""

from dataclasses import dataclass

from bot.clock import Clock
from bot.services.game.lobbies import Lobbies
from bot.services.game.tables import Tables
from bot.services.game.uptime import Uptime
from bot.services.guilds import Guilds
from bot.services.locks import Locks
from bot.services.nights import stored
from bot.services.nights.event import Event
from bot.services.nights.party_nights import PartyNights
from bot.services.nights.tournaments import Tournaments
from bot.store.drivers.database import Database
from bot.store.queries import nights
from bot.store.shards import Shards


@dataclass
class Nights:
    """Finds events of any format. Each is changed through `parties` or `tournaments`."""

    db: Database
    clock: Clock
    tables: Tables
    lobbies: Lobbies
    guilds: Guilds
    uptime: Uptime

    def __post_init__(self) -> None:
        shared = self.db, self.clock, self.tables, self.lobbies, self.guilds, self.uptime, Locks()
        self.parties = PartyNights(*shared)
        self.tournaments = Tournaments(*shared)
        self.awarding = self.parties.awarding
        self.lobbies.rescuers.append(self.tournaments.rescue)
        # A new time zone may bring a sign-up forward.
        self.guilds.listeners.append(lambda guild_id: [nights.wake(guild_id, self.clock.now())])

    async def get(self, event_id: str) -> Event | None:
        """An event, unless it is gone."""
        return await stored.load(self.db, event_id)

    async def of_server(self, guild_id: int) -> list[Event]:
        """A server's events that are on or to come, the nearest first."""
        zone = (await self.guilds.settings(guild_id)).time_zone
        return await stored.listed(self.db, guild_id, zone)

    async def due(self, shards: Shards, limit: int) -> list[str]:
        """The events that have a step to take or news to post."""
        return await nights.due(self.db, shards, self.clock.now(), limit)
