"""Events as the database has them."""

import msgspec

from bot.services.nights.event import Event
from bot.services.nights.night import Night
from bot.services.nights.tournament import Tournament
from bot.store.drivers.database import Database, Statement
from bot.store.queries import nights


def decode(state: str) -> Event:
    """A stored event, of the format that its plan asks for."""
    fields = msgspec.json.decode(state)
    return msgspec.convert(fields, Tournament if fields["plan"].get("cup_pace") else Night)


def saving(event: Event, now: float) -> Statement:
    """Store an event, so that it falls due with its news, its time or the end of its game."""
    state = msgspec.json.encode(event).decode()
    return nights.save(event.id, event.plan.guild_id, event.due_at(now), event.awaited_game, state)


async def load(db: Database, event_id: str) -> Event | None:
    """An event, unless it is gone."""
    state = await nights.load(db, event_id)
    return decode(state) if state else None


async def listed(db: Database, guild_id: int, zone: str) -> list[Event]:
    """A server's events that are on or to come, the nearest first."""
    found = map(decode, await nights.of_guild(db, guild_id))
    kept = (each.in_zone(zone) for each in found if each.stage != "over" or each.plan.weekly)
    return sorted(kept, key=lambda each: (each.stage == "paused", each.starts_at, each.id))
