"""Keeps track of when players could move, so that no clock counts our downtime."""

import asyncio
from collections.abc import Awaitable, Callable

from bot.clock import Clock
from bot.services.game import timing
from bot.services.locks import Locks
from bot.store.drivers.database import Database, Unavailable
from bot.store.queries import uptime
from bot.store.shards import Shards

BEAT_SECONDS = 5
# Longer than any clock can have been running.
_KEPT_FOR = 2 * timing.PAUSE_LIMIT


class Uptime:
    """Records the spans of time in which each shard was up.

    A shard is up while Discord answers on its link and the database takes writes.
    """

    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock
        self._shard_count = 1
        self._since: dict[int, float] = {}
        self._last_beat = 0.0
        self._failing = False
        self.quiet_on: Callable[[int, bool], Awaitable[float | None]] | None = None
        """How long ago a shard's link was last heard, or None if it is dead; given whether to make
        sure of it now."""
        self._heard_at: dict[int, float] = {}
        self._asking = Locks()
        self._silent: set[int] = set()

    @property
    def shards(self) -> Shards:
        """The shards that are connected now."""
        return Shards(self._shard_count, frozenset(self._since))

    def connected(self, shard_id: int, shard_count: int) -> None:
        """Begin a span for a shard that has connected."""
        self._shard_count = shard_count
        self._since[shard_id] = self._clock.now()
        self._silent.discard(shard_id)

    def disconnected(self, shard_id: int) -> None:
        """End a shard's span, at its last beat."""
        self._since.pop(shard_id, None)

    def interrupted(self) -> None:
        """Leave out the time since the last beat: nobody could move, as when writes fail."""
        self._failing = True

    async def beat(self) -> None:
        """Extend the span of each shard to when its link was last heard, every few seconds."""
        now = self._clock.now()
        if now < self._last_beat + BEAT_SECONDS and not self._failing:
            return
        await asyncio.gather(*(self._check_link(n, n in self._silent) for n in self._since))
        if self._failing:
            self._since = dict.fromkeys(self._since, now)
        spans = (
            uptime.extend(
                self._shard_count, shard_id, since, max(since, self._heard_at.get(shard_id, now))
            )
            for shard_id, since in self._since.items()
            if shard_id not in self._silent
        )
        try:
            await self._db.write(uptime.forget(now - _KEPT_FOR), *spans)
        except Unavailable:
            self.interrupted()
            raise
        self._last_beat, self._failing = now, False

    async def confirm(self, guild_id: int) -> None:
        """Make sure of a server's link, before someone pays for not having moved."""
        shard_id = self.shards.id_of(guild_id)
        async with self._asking(shard_id):
            if shard_id not in self._silent:
                await self._check_link(shard_id, True)

    async def served(self, guild_id: int, since: float) -> float:
        """For how many seconds since then a server's players could move."""
        shard_id = self.shards.id_of(guild_id)
        spans = await uptime.spans(self._db, guild_id, since)
        running = self._since.get(shard_id)
        if running is not None and not self._failing and shard_id not in self._silent:
            spans.append((running, self._clock.now()))
        seconds, reached = 0.0, since
        for start, end in sorted(spans):
            seconds += max(0.0, end - max(start, reached))
            reached = max(reached, end)
        return seconds

    async def _check_link(self, shard_id: int, in_doubt: bool) -> None:
        """Note when a link was last heard. Its silence ends a span, and its answer begins one."""
        if self.quiet_on is None or (since := self._since.get(shard_id)) is None:
            return
        quiet = await self.quiet_on(shard_id, in_doubt)
        if since != self._since.get(shard_id):
            return  # That link has been closed meanwhile.
        if quiet is None:
            self._silent.add(shard_id)
            return
        self._heard_at[shard_id] = self._clock.now() - quiet
        if in_doubt and shard_id in self._silent:
            self.connected(shard_id, self._shard_count)
