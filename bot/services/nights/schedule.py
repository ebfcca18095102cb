"""The one schedule that holds the events of both formats."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

import msgspec

from bot.clock import Clock
from bot.services.game.lobbies import Lobbies
from bot.services.game.tables import Tables
from bot.services.game.uptime import Uptime
from bot.services.guilds import Guilds
from bot.services.locks import Locks
from bot.services.nights.event import Event
from bot.services.nights.night import Night
from bot.services.nights.tournament import Tournament
from bot.store.drivers.database import Database
from bot.store.queries import nights

E = TypeVar("E", bound=Event)


@dataclass
class Schedule(Generic[E]):
    """Finds the events of its `event_type`."""

    db: Database
    clock: Clock
    tables: Tables
    lobbies: Lobbies
    guilds: Guilds
    uptime: Uptime
    locks: Locks = field(default_factory=Locks)
    """By event, and for scheduling by server. The formats share them."""
    event_type: type[E] = field(init=False)

    async def get(self, event_id: str) -> E | None:
        """An event, unless it is gone."""
        state = await nights.load(self.db, event_id)
        return event if state and isinstance(event := decode(state), self.event_type) else None

    async def of_server(self, guild_id: int) -> list[E]:
        """A server's events that are on or to come, the nearest first."""
        return [each for each in await self._listed(guild_id) if isinstance(each, self.event_type)]

    async def zone(self, guild_id: int) -> str:
        """A server's time zone."""
        return (await self.guilds.settings(guild_id)).time_zone

    async def _listed(self, guild_id: int) -> list[Event]:
        zone = await self.zone(guild_id)
        found = map(decode, await nights.of_guild(self.db, guild_id))
        kept = (each.in_zone(zone) for each in found if each.stage != "over" or each.plan.weekly)
        return sorted(kept, key=lambda each: (each.stage == "paused", each.starts_at, each.id))


def decode(state: str) -> Event:
    """A stored event, of the format that its plan asks for."""
    fields = msgspec.json.decode(state)
    return msgspec.convert(fields, Tournament if fields["plan"].get("cup_pace") else Night)
