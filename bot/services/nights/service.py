"""Scheduling nights and cups, signing up for them, and moving them on."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Literal, NamedTuple

from bot.clock import Clock
from bot.engine.errors import Refusal
from bot.services.game.lobbies import Lobbies
from bot.services.game.table import Player, Table
from bot.services.game.tables import Tables
from bot.services.game.timing import DAY, MINUTE
from bot.services.game.uptime import Uptime
from bot.services.guilds import Guilds
from bot.services.locks import Locks
from bot.services.nights._knockout import Knockout
from bot.services.nights._steps import Steps
from bot.services.nights.cups import Cups
from bot.services.nights.night import Night, Plan, Standing, standings
from bot.services.nights.times import next_date
from bot.store.drivers.database import Database, Statement
from bot.store.queries import bans, nights
from bot.store.queries.nights import Entrant
from bot.store.queries.privacy import erasures
from bot.store.shards import Shards

NIGHTS_PER_SERVER = 5

_POST_AGAIN = 10 * MINUTE
_THREAD_AGAIN = MINUTE
_TRIES_FOR_A_CROWN = 7 * DAY // _POST_AGAIN
_NAMES_AWAITED = 365 * DAY

Attendance = Literal["in", "next", "out", "playing", "begun"]


class Evening(NamedTuple):
    """A night with all that its posts show."""

    night: Night
    language: str
    rules: str
    signed_up: dict[int, str]
    standings: list[Standing]
    returns_at: float | None
    """The next week's start, once this night is over."""
    entrants: Mapping[int, Entrant] = MappingProxyType({})
    """A cup's, by seed."""

    def seed_of(self, user_id: int) -> int | None:
        """A person's seed in a cup."""
        return next((seed for seed, e in self.entrants.items() if e.user_id == user_id), None)


class Nights:
    """Schedules nights, takes sign-ups, and takes each night's due step.

    Apart from `attend`, the caller must make only one change to a night at a time.
    """

    def __init__(
        self,
        db: Database,
        clock: Clock,
        tables: Tables,
        lobbies: Lobbies,
        guilds: Guilds,
        uptime: Uptime,
    ) -> None:
        self._db = db
        self._clock = clock
        self._tables = tables
        self._lobbies = lobbies
        self._guilds = guilds
        self._steps = Steps(db, clock, tables, guilds, uptime)
        self._knockout = Knockout(db, clock, tables, guilds, uptime)
        self._locks = Locks()
        self.cups = Cups(db, clock, tables, self._locks)
        self.awarding = self._steps.awarding
        """Hold a server's lock to void a game, so that no night ends on sums that are changing."""
        lobbies.rescuers.append(self.cups.rescue)
        # A new time zone may bring a sign-up forward.
        guilds.listeners.append(lambda guild_id: [nights.wake(guild_id, clock.now())])

    async def get(self, night_id: str) -> Night | None:
        """A night, unless it is gone."""
        state = await nights.load(self._db, night_id)
        return Night.decode(state) if state else None

    async def of_server(self, guild_id: int) -> list[Night]:
        """A server's nights, the nearest first."""
        zone = await self._zone(guild_id)
        found = (Night.decode(state) for state in await nights.of_guild(self._db, guild_id))
        kept = (
            night.in_zone(zone) for night in found if night.stage != "over" or night.plan.weekly
        )
        return sorted(kept, key=lambda night: (night.stage == "paused", night.starts_at, night.id))

    async def evening(self, night: Night) -> Evening:
        """A night with its language, rules, sign-ups and standings, for its posts."""
        settings = await self._guilds.settings(night.plan.guild_id)
        returns = night.stage == "over" and night.plan.weekly and not night.pauses
        games = await self._tables.readable(night.game_ids)
        banned = await bans.of_guild(self._db, night.plan.guild_id) if games else ()
        return Evening(
            night,
            night.plan.language_in(settings),
            night.plan.rules_in(settings),
            await nights.signed_up(self._db, night.id),
            standings(games, banned, final=night.stage == "over"),
            night.following(settings.time_zone, self._clock.now()).starts_at if returns else None,
            await nights.entrants(self._db, night.id) if night.bracket else {},
        )

    async def schedule(self, plan: Plan, weekday: int | None) -> Night:
        """Add a night at the next such time."""
        zone = await self._zone(plan.guild_id)
        day = next_date(weekday, plan.at, zone, self._clock.now())
        night = Night.planned(secrets.token_hex(5), plan, day, zone)
        async with self._locks(plan.guild_id):
            others = await self.of_server(plan.guild_id)
            for other in others:
                # A cup that has begun may run for weeks, but its hour is past.
                if _slot(other) == _slot(night) and not other.bracket:
                    raise Refusal("cup-exists") if other.plan.is_cup else Refusal("night-exists")
            if sum(other.plan.is_cup == plan.is_cup for other in others) >= NIGHTS_PER_SERVER:
                raise Refusal("too-many-nights", limit=NIGHTS_PER_SERVER)
            return await self._steps.save(night)

    async def cancel(self, night: Night, user_id: int) -> bool:
        """Drop a night for good, with a word if people know of it. A game in progress goes on.

        False if nothing was left to cancel.
        """
        await self.cups.require_impartial(night.plan.guild_id, user_id, cup_id=night.id)
        once = replace(night, plan=replace(night.plan, weekly=False))
        if night.stage == "over":
            await self._steps.save(once)
            return night.plan.weekly
        if night.is_on and (night.post_id is not None or night.bracket):
            await self._steps.save(once.ended("cancelled"), *_unawarded(night))
        else:
            await self.forget(night)
        return True

    async def skip(self, night: Night, day: str) -> bool:
        """Cancel one date of a weekly night; false if that date is no longer to come."""
        if str(night.day) != day or night.stage in ("over", "paused"):
            return False
        skipped = night.ended("cancelled")
        if night.post_id is None:  # It has not been announced, so it needs no word.
            following = skipped.following(await self._zone(night.plan.guild_id), self._clock.now())
            await self._steps.save(following, nights.clear_sign_ups(night.id))
        else:
            await self._steps.save(skipped, *_unawarded(night))
        return True

    async def resume(self, night: Night) -> None:
        """Bring a paused night back."""
        if night.stage == "paused":
            following = night.following(await self._zone(night.plan.guild_id), self._clock.now())
            await self._steps.save(replace(following, misses=0, barred=False))

    async def forget(self, night: Night) -> None:
        """Delete a night, and post nothing."""
        async with self._locks(night.id):
            await self._db.write(*nights.delete(night.id), *_unawarded(night))
        await self._close_stranded(night)

    async def retire(self, night: Night) -> None:
        """Delete a night that is over, unless its bracket is to get a banned name back one day."""
        now, hidden = self._clock.now(), await self.hidden_seeds(night)
        if hidden and now < night.starts_at + _NAMES_AWAITED:
            await self._steps.save(replace(night, hidden_seeds=hidden, next_at=now + DAY))
            await self._close_stranded(night)
        else:
            await self.forget(night)

    async def hidden_seeds(self, night: Night) -> tuple[int, ...]:
        """The entrants whom a cup's bracket does not name now, as they are banned."""
        return tuple(await nights.banned_seeds(self._db, night.id))

    async def attend(
        self, night_id: str, day: str, player: Player, wanted: bool | None
    ) -> tuple[Night, Attendance]:
        """Sign a person up for the next game that has room, or off. `None` toggles."""
        user_id = player.user_id or 0
        async with self._locks(night_id):
            night = await self.get(night_id)
            if night is None or str(night.day) != day or not night.is_on:
                raise Refusal("night-over")
            if await bans.has(self._db, night.plan.guild_id, user_id):
                raise Refusal("banned")
            if await erasures.is_under_way(self._db, user_id):
                raise Refusal("still-erasing")
            if night.bracket:
                return night, "begun"
            names = await nights.signed_up(self._db, night_id)
            taken = len(names)
            if night.stage == "playing":
                table = await self._tables.get(night.game_ids[-1])
                if await self._seat(table, player, wanted):
                    return night, "playing"
                taken += len(table.people)
            if not (user_id not in names if wanted is None else wanted):
                await self._db.write(nights.sign_off(night_id, user_id))
                return night, "out"
            if not night.has_more_games:
                raise Refusal("night-last-game")
            if user_id not in names and taken >= night.plan.seats:
                raise Refusal("night-full", seats=night.plan.seats)
            guild_id, now = night.plan.guild_id, self._clock.now()
            await self._db.write(nights.sign_up(night_id, user_id, guild_id, player.name, now))
            return night, "in" if night.stage == "open" else "next"

    async def due(self, shards: Shards, limit: int) -> list[str]:
        """The nights that have a step to take or news to post."""
        return await nights.due(self._db, shards, self._clock.now(), limit)

    async def step(self, night: Night) -> Night:
        """Take the step that is due, if one is."""
        async with self._locks(night.id):
            return await (self._knockout if night.plan.is_cup else self._steps).take(night)

    async def deal(self, night: Night, match: int, thread_id: int) -> Night:
        """Begin a cup's match in a thread."""
        async with self._locks(night.id):
            return await self._knockout.deal(night, match, thread_id)

    async def match_told(self, night: Night, match: int) -> Night:
        """Store that a match's news has been posted."""
        return await self._steps.save(night.with_match(match, news=None))

    async def put_off(self, night: Night) -> Night:
        """Store that Discord gives a cup no thread, so that it tries again in a while."""
        again_at = self._clock.now() + _THREAD_AGAIN
        return await self._steps.save(
            replace(night, barred=True, threads_at=None, next_at=again_at)
        )

    async def wait_for_threads(self, night: Night) -> Night:
        """Store that Discord is rationing threads, so as to ask again in a while."""
        return await self._steps.save(replace(night, threads_at=self._clock.now() + _THREAD_AGAIN))

    async def stop_waiting_for_threads(self, night: Night) -> Night:
        """Store that Discord's ration of threads is no longer in the way."""
        return await self._steps.save(replace(night, threads_at=None))

    async def withdraw(self, night: Night, user_id: int) -> None:
        """Take an entrant who has left the server out of a cup."""
        await self._db.write(*nights.withdraw(night.id, user_id))

    async def move(self, night: Night, thread_id: int) -> Night:
        """Take a night that is waiting for its channel to a thread, and begin there."""
        moved = replace(night, thread_id=thread_id, news=None, threads_at=None)
        moved = replace(moved, next_at=self._clock.now())
        return await self.step(await self._steps.save(moved))

    async def repost(self, night: Night) -> Night:
        """Store that a night's sign-up was deleted, and is to be posted again."""
        return await self._steps.save(replace(night, news="sign-up"))

    async def found(self, night: Night, message_id: int) -> None:
        """Store a sign-up that was not known to have been posted."""
        await self._steps.save(replace(night, post_id=message_id))

    async def told(self, night: Night, message_id: int | None) -> None:
        """Store that a night's news has been posted, or with no message that Discord refused it."""
        now, after = self._clock.now(), replace(night, news=None, barred=message_id is None)
        if night.news == "sign-up" and message_id is not None:
            await self._steps.save(replace(after, post_id=message_id))
        elif night.news == "sign-up" and not night.reposts:
            again_at = min(now + _POST_AGAIN, night.starts_at)
            await self._steps.save(replace(after, stage="planned", next_at=again_at))
        elif night.stage != "over":
            await self._steps.save(after)
        elif night.bracket and message_id is None and night.misses < _TRIES_FOR_A_CROWN:
            kept = replace(night, barred=True, misses=night.misses + 1, next_at=now + _POST_AGAIN)
            await self._steps.save(kept)
        elif night.plan.weekly:
            after = after.following(await self._zone(night.plan.guild_id), now)
            after = replace(after, stage="paused") if night.pauses else after
            await self._steps.save(after, nights.clear_sign_ups(night.id))
        else:
            await self.retire(night)

    async def _close_stranded(self, night: Night) -> None:
        """Close the games of a cup that is no more, unless they have a thread to be finished in."""
        stranded = (m for m in night.matches if m.live and (night.is_on or not m.thread_id))
        for table in await self._tables.readable(match.game_id or "" for match in stranded):
            await self._lobbies.close(table.id)

    async def _seat(self, table: Table, player: Player, wanted: bool | None) -> bool:
        """Whether a person is in the running game, which a latecomer joins if they still can."""
        seat = table.seat_of(player.user_id or 0)
        if seat is None and wanted is not False:
            try:
                await self._lobbies.join(table.id, player)
            except Refusal:
                return False
            return True
        return seat in table.people

    async def _zone(self, guild_id: int) -> str:
        return (await self._guilds.settings(guild_id)).time_zone


def _unawarded(night: Night) -> list[Statement]:
    """What keeps a later void from giving an award for a night that is cut short now."""
    return [nights.leave_unawarded(game_id) for game_id in night.game_ids if night.is_on]


def _slot(night: Night) -> object:
    return night.plan.channel_id, night.day.weekday(), night.plan.at
