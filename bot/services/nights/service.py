"""Puts the two formats together."""

from dataclasses import dataclass

from bot.services.nights.event import Event
from bot.services.nights.party_nights import PartyNights
from bot.services.nights.schedule import Schedule
from bot.services.nights.tournaments import Tournaments
from bot.store.queries import nights
from bot.store.shards import Shards


@dataclass
class Nights(Schedule[Event]):
    """Finds events of any format. Each is changed through `parties` or `tournaments`."""

    event_type = Event

    def __post_init__(self) -> None:
        needs = self.db, self.clock, self.tables, self.lobbies, self.guilds, self.uptime, self.locks
        self.parties = PartyNights(*needs)
        self.tournaments = Tournaments(*needs)
        self.awarding = self.parties.awarding
        self.lobbies.rescuers.append(self.tournaments.rescue)
        # A new time zone may bring a sign-up forward.
        self.guilds.listeners.append(lambda guild_id: [nights.wake(guild_id, self.clock.now())])

    async def due(self, shards: Shards, limit: int) -> list[str]:
        """The events that have a step to take or news to post."""
        return await nights.due(self.db, shards, self.clock.now(), limit)
