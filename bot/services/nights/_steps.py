"""What a night does by itself. Each step is one commit, which includes the news to post."""

import math
from contextlib import suppress
from dataclasses import replace

from bot.clock import Clock
from bot.services.game import seating, timing
from bot.services.game.lobbies import new_table, welcome
from bot.services.game.modes import NIGHT
from bot.services.game.seating import ChannelBusy
from bot.services.game.table import SLOW_PACES, Options, Player, Table, Timer
from bot.services.game.tables import Tables
from bot.services.game.timing import HOUR, MINUTE
from bot.services.game.uptime import Uptime
from bot.services.guilds import Guilds
from bot.services.locks import Locks
from bot.services.nights.night import (
    CHECK_SECONDS,
    REMINDER_LEAD,
    SIGN_UP_LEAD,
    Ending,
    Night,
    crowning,
    was_contested,
)
from bot.services.standings.milestones import award
from bot.store.drivers.database import Conflict, Database, Statement
from bot.store.queries import bans, nights

FEWEST_PLAYERS = 2

_BREAK = MINUTE
_LATEST = 30 * MINUTE
_LONGEST_WAIT = 3 * HOUR
_LOOK_AGAIN = 10
# A game has no clock while one person is left in it, or its board cannot be shown.
_STALLED = 15 * MINUTE


def saving(night: Night, now: float) -> Statement:
    """Store a night, so that it falls due with its news, its time or the end of its game."""
    next_at = min(night.next_at, now + CHECK_SECONDS) if night.is_on else night.next_at
    if night.threads_at and night.unopened:
        next_at = min(next_at, night.threads_at)
    # What Discord has refused a cup waits for `next_at`.
    to_do = (night.news or night.openable(now)) and not (night.bracket and night.barred)
    busy = (to_do or any(match.news for match in night.matches)) and not night.hidden_seeds
    due_at = now if busy else None if night.stage == "paused" else next_at
    game_id = night.game_ids[-1] if night.stage == "playing" and night.game_ids else None
    return nights.save(night.id, night.plan.guild_id, due_at, game_id, night.encode())


class Steps:
    """Moves a night from stage to stage. The caller holds the night's lock."""

    def __init__(
        self, db: Database, clock: Clock, tables: Tables, guilds: Guilds, uptime: Uptime
    ) -> None:
        self._db = db
        self._clock = clock
        self._tables = tables
        self._guilds = guilds
        self._uptime = uptime
        self.awarding = Locks()

    async def take(self, night: Night) -> Night:
        """Take the step that is due, if one is. It replaces any news that it outdates."""
        now = self._clock.now()
        if night.stage == "playing":
            return await self._follow(night, now)
        if night.stage in ("over", "paused"):
            return night
        if night.stage == "planned":
            night = night.in_zone((await self._guilds.settings(night.plan.guild_id)).time_zone)
        elif now < night.next_at:  # It was woken, its sign-up is to be checked, or it has news.
            return night if night.news else await self.save(night)
        if now < night.starts_at:
            return await self.save(await self._lead_up(night, now))
        if night.stage == "planned":
            return await self._unannounced(night, now)
        return await self._start(night, now)

    async def _unannounced(self, night: Night, now: float) -> Night:
        """The hour has come, and no sign-up was posted."""
        return await self._end(night, "too-few" if night.barred else "missed")

    async def _lead_up(self, night: Night, now: float) -> Night:
        opens_at, reminds_at = night.starts_at - SIGN_UP_LEAD, night.starts_at - REMINDER_LEAD
        if now < opens_at:
            return replace(night, next_at=opens_at)
        next_at = reminds_at if now < reminds_at else night.starts_at
        if night.stage == "planned" or (night.news == "sign-up" and not night.reposts):
            return replace(night, stage="open", news="sign-up", next_at=next_at)
        anyone = await nights.signed_up(self._db, night.id)
        return replace(night, news="reminder" if anyone else None, next_at=next_at)

    async def _start(self, night: Night, now: float) -> Night:
        if now > (night.next_at if night.stage != "open" else night.starts_at) + _LATEST:
            return await self._end(night, "missed")
        while True:
            names = await nights.signed_up(self._db, night.id)
            if len(names) < FEWEST_PLAYERS:
                return await self._end(night, "too-few")
            if not await self._make_room(night, night.place_id, now):
                return await self._wait(night, now)
            table = await self._deal(night, names, now)
            begun = replace(
                night,
                stage="playing",
                news=None if night.stage == "break" else "begun",
                next_at=now + _STALLED,
                game_ids=(*night.game_ids, table.id),
            )
            seated = nights.expect_sign_ups(night.id, len(names)), nights.clear_sign_ups(night.id)
            with suppress(Conflict):
                await self._tables.create(table, *seated, saving(begun, now))
                return begun

    async def _make_room(self, night: Night, channel_id: int, now: float) -> bool:
        """Free the channel of one person's table; false if several people have it."""
        if occupant := await self._tables.in_channel(channel_id):
            try:
                await self._tables.change(occupant.id, lambda t: _made_way(t, night, now))
            except ChannelBusy:
                return False
        return True

    async def _wait(self, night: Night, now: float) -> Night:
        if night.stage != "waiting":
            night = replace(night, stage="waiting", news="waiting")
        elif now > night.starts_at + _LONGEST_WAIT:
            return await self._end(night, "no-room")
        return await self.save(replace(night, next_at=now + _LOOK_AGAIN))

    async def _deal(self, night: Night, names: dict[int, str], now: float) -> Table:
        plan = night.plan
        settings = await self._guilds.settings(plan.guild_id)
        pace = "live" if settings.pace in SLOW_PACES else settings.pace
        options = Options(plan.rules_in(settings), plan.language_in(settings), pace, NIGHT.key)
        # A ban that is lifted can put a full list over its limit.
        seated = list(names.items())[: NIGHT.seats]
        players = [Player(*person) for person in seated]
        table = await self._table(night, night.place_id, options, players, now)
        nonce = f"{night.id}:{night.day}:{len(night.game_ids) + 1}"
        return self._timed(seating.begin(table, next(iter(names)), nonce, now, ()), now)

    async def _table(
        self, night: Night, channel_id: int, options: Options, players: list[Player], now: float
    ) -> Table:
        welcomed = [await welcome(self._db, player) for player in players]
        return new_table(night.plan.guild_id, channel_id, options, welcomed, now)

    @staticmethod
    def _timed(table: Table, now: float) -> Table:
        # With the table's version on the timer, a board that comes late gives the time back.
        return timing.restart(replace(table, timer=Timer(now, version=table.version)), now)

    async def _follow(self, night: Night, now: float) -> Night:
        table = next(iter(await self._tables.readable(night.game_ids[-1:])), None)
        if table and table.is_open:
            timed = table.timer.deadline is not None
            idle = 0 if timed else await self._uptime.served(table.guild_id, table.touched_at)
            if idle < _STALLED:
                return await self.save(replace(night, next_at=now + _STALLED - idle))
            table = await self._tables.change(table.id, _given_up)
        if table is None or not (table.phase == "finished" or table.ending == "unearned"):
            nobody_came = table and (table.is_solo or table.ending == "empty")
            return await self._end(night, "too-few" if nobody_came else "stopped")
        if not night.has_more_games or now > table.touched_at + _LATEST:
            return await self._end(night, "too-few")
        stayed = [table.players[seat] for seat in table.people]
        waiting = await nights.signed_up(self._db, night.id)
        if len({*waiting, *(player.user_id for player in stayed)}) < FEWEST_PLAYERS:
            return await self._end(night, "too-few")
        return await self.save(
            replace(night, stage="break", news="table", next_at=now + _BREAK),
            *(nights.keep_seat(night.id, table.id, p.user_id or 0, p.name) for p in stayed),
        )

    async def _end(self, night: Night, otherwise: Ending) -> Night:
        """End a night: on its table if two people have played, and else for the given reason."""
        async with self.awarding(night.plan.guild_id):
            games = await self._tables.readable(night.game_ids)
            statements = [nights.leave_unawarded(game.id) for game in games if game.is_open]
            if not was_contested(games):
                return await self.save(night.ended(otherwise), *statements)
            won = crowning(games, await bans.of_guild(self._db, night.plan.guild_id))
            statements += (each for winner in won.items() for each in award("night", *winner))
            return await self.save(night.ended("crowned" if won else "stopped"), *statements)

    async def save(self, night: Night, *also: Statement) -> Night:
        """Commit a night, along with `also`."""
        await self._db.write(saving(night, self._clock.now()), *also)
        return night


def _made_way(table: Table, night: Night, now: float) -> Table:
    """One person's table makes way at once, and any other only as it would for `start`."""
    if not table.holds_channel:
        return table
    after = seating.yield_channel(table, now if len(table.people) > 1 else math.inf)
    ending = "cup" if night.plan.is_cup else "night"
    return after if after.is_open else seating.abandon(table, ending)


def _given_up(table: Table) -> Table:
    """Close a stalled game if nobody has moved in it. Any other is its players' to finish."""
    return seating.close(table, "unreachable") if table.is_open and not table.moves else table
