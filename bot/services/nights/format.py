"""Scheduling, signing up and stepping, which work alike for every format of event."""

import math
import secrets
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import msgspec

from bot.engine.errors import Refusal
from bot.services.game import exits, seating, timing
from bot.services.game.lobbies import new_table, welcome
from bot.services.game.table import Options, Player, Table, Timer
from bot.services.nights.event import Event, Plan
from bot.services.nights.schedule import E, Schedule
from bot.services.nights.times import next_date
from bot.store.drivers.database import Statement
from bot.store.queries import bans, nights
from bot.store.queries.privacy import erasures

EVENTS_PER_SERVER = 5
"""Of each format."""

Attendance = Literal["in", "next", "out", "playing", "begun"]


class Format(Schedule[E], ABC):
    """Stores the events of one format, and carries out their steps.

    Apart from `attend`, the caller must make only one change to an event at a time.
    """

    @abstractmethod
    async def play(self, event: E, now: float) -> E:
        """Carry out the step of an event whose hour has come."""

    @abstractmethod
    async def attend_late(self, event: E, player: Player, wanted: bool | None) -> Attendance:
        """As `attend`, while it is being played."""

    @abstractmethod
    async def wind_up(self, event: E) -> None:
        """Deal with an event whose ending has been posted, or refused if it is `barred`."""

    def cut_short(self, event: E) -> list[Statement]:
        """What else is stored when an event is called off or deleted."""
        return []

    async def signed_up(self, event: E) -> dict[int, str]:
        """The names on its list by user id, the earliest first."""
        return await nights.signed_up(self.db, event.id)

    async def schedule(self, plan: Plan, weekday: int | None, after: float = 0) -> E:
        """Add an event at the next such time, or the first one `after` a later moment."""
        zone = await self.zone(plan.guild_id)
        day = next_date(weekday, plan.at, zone, max(after, self.clock.now()))
        event = self.event_type.planned(secrets.token_hex(5), plan, day, zone)
        async with self.locks(plan.guild_id):
            for other in await self._listed(plan.guild_id):
                if _slot(other) == _slot(event) and (refusal := other.clash()):
                    raise refusal
            if len(await self.of_server(plan.guild_id)) >= EVENTS_PER_SERVER:
                raise Refusal("too-many-nights", limit=EVENTS_PER_SERVER)
            return await self.save(event)

    async def cancel(self, event: E, admin: int) -> bool:
        """Drop an event for good; false if nothing was left of it. A game in progress goes on."""
        once = replace(event, plan=replace(event.plan, weekly=False))
        if event.stage == "over":
            await self.save(once)
            return event.plan.weekly
        await self.call_off(once)
        return True

    async def call_off(self, event: E) -> None:
        """End this date of an event, with a word to be posted only if people know of it."""
        if event.post_id is not None or event.has_begun:
            await self.save(event.ended("cancelled"), *self.cut_short(event))
        else:
            await self.wind_up(event.ended("cancelled"))

    async def forget(self, event: E) -> None:
        """Delete an event, and post nothing."""
        async with self.locks(event.id):
            await self.db.write(*nights.delete(event.id), *self.cut_short(event))

    async def attend(
        self, event_id: str, day: str, player: Player, wanted: bool | None
    ) -> tuple[E, Attendance]:
        """Sign a person up for the next game that has room, or off. `None` toggles."""
        async with self.locks(event_id):
            event = await self.get(event_id)
            if event is None or str(event.day) != day or not event.is_on:
                raise Refusal("night-over")
            if await bans.has(self.db, event.plan.guild_id, player.id):
                raise Refusal("banned")
            if await erasures.is_under_way(self.db, player.id):
                raise Refusal("still-erasing")
            if event.stage == "playing":
                return event, await self.attend_late(event, player, wanted)
            return event, await self.sign(event, player, wanted, event.seats)

    async def sign(self, event: E, player: Player, wanted: bool | None, room: int) -> Attendance:
        """Put a person on a list that has `room` for so many, or take them off it."""
        names = await self.signed_up(event)
        if not (player.id not in names if wanted is None else wanted):
            await self.db.write(nights.sign_off(event.id, player.id))
            return "out"
        if player.id not in names and len(names) >= room:
            raise Refusal("night-full", seats=event.seats)
        guild_id, now = event.plan.guild_id, self.clock.now()
        await self.db.write(nights.sign_up(event.id, player.id, guild_id, player.name, now))
        return "in" if event.stage == "open" else "next"

    async def step(self, event: E) -> E:
        """Take the step that is due, if one is. It replaces any news that it outdates."""
        async with self.locks(event.id):
            now = self.clock.now()
            if event.stage == "playing":
                return await self.play(event, now)
            if event.stage in ("over", "paused"):
                return event
            if event.stage == "planned":
                event = event.in_zone(await self.zone(event.plan.guild_id))
            elif now < event.next_at:  # It was woken, its sign-up is to be checked, or it has news.
                return event if event.news else await self.save(event)
            if now < event.starts_at:
                return await self.save(event.led_up(now, anyone=bool(await self.signed_up(event))))
            return await self.play(event, now)

    async def mark_posted(self, event: E, message_id: int | None) -> None:
        """Store that its news has been posted, or with no message that Discord refused it."""
        if event.stage == "over":
            await self.wind_up(replace(event, barred=message_id is None))
        else:
            await self.save(event.posted(message_id, self.clock.now()))

    async def save(self, event: E, *also: Statement) -> E:
        """Commit an event, along with `also`."""
        await self.db.write(_saving(event, self.clock.now()), *also)
        return event

    async def make_room(self, channel_id: int, now: float) -> bool:
        """Free a channel of one person's table; false if several people have it."""
        if occupant := await self.tables.in_channel(channel_id):
            ending = self.event_type.kind
            try:
                await self.tables.change(occupant.id, lambda t: _made_way(t, ending, now))
            except seating.ChannelBusy:
                return False
        return True

    async def set_table(
        self, plan: Plan, channel_id: int, mode: str, pace: str, players: Sequence[Player]
    ) -> Table:
        """A table for one of an event's games, not yet begun or stored."""
        settings, now = await self.guilds.settings(plan.guild_id), self.clock.now()
        options = Options(plan.rules_in(settings), plan.language_in(settings), pace, mode)
        welcomed = [await welcome(self.db, player) for player in players]
        return new_table(plan.guild_id, channel_id, options, welcomed, now)

    async def open_table(self, table: Table, event: E, *also: Statement) -> None:
        """Start a begun table's clock, and commit it with its event and `also`."""
        now = self.clock.now()
        # With the table's version on the timer, a board that comes late gives the time back.
        timed = timing.restart(replace(table, timer=Timer(now, version=table.version)), now)
        await self.tables.create(timed, *also, _saving(event, now))


def _saving(event: Event, now: float) -> Statement:
    """Store an event, so that it falls due with its news, its time or the end of its game."""
    state = msgspec.json.encode(event).decode()
    return nights.save(event.id, event.plan.guild_id, event.due_at(now), event.awaited_game, state)


def _slot(event: Event) -> object:
    return event.plan.channel_id, event.day.weekday(), event.plan.at


def _made_way(table: Table, ending: str, now: float) -> Table:
    """One person's table makes way at once, and any other only as it would for `start`."""
    if not table.holds_channel:
        return table
    after = seating.yield_channel(table, now if len(table.people) > 1 else math.inf)
    return after if after.is_open else exits.abandon(table, ending)
