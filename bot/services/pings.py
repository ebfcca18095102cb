"""Whom one person may have the bot ping, and how often."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial

from bot.clock import Clock
from bot.engine.errors import Refusal
from bot.store.drivers.database import Conflict, Database, Statement
from bot.store.queries import bans, pings
from bot.store.queries.pings import Ping
from bot.store.queries.privacy import hashes
from bot.store.shards import Shards

PINGS_AN_HOUR = 3
_HOUR, _DAY = 3600, 86400


class Pings:
    """Limits the pings of one person by another, over all servers and chats together."""

    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock

    async def read_key(self) -> None:
        """Fetch the key that ids are hashed with. This comes before any other call."""
        key = await hashes.key(self._db)
        await pings.add_key(self._db, key)
        self._hashed = partial(pings.hashed, key)

    async def invitable(self, guild_id: int, user_ids: Sequence[int]) -> list[int]:
        """Those of these people who are not banned there."""
        return [each for each in user_ids if not await bans.has(self._db, guild_id, each)]

    @asynccontextmanager
    async def sending(self, sender: int, targets: Sequence[int]) -> AsyncIterator[list[int]]:
        """Count a ping of each target who is within the limit, and give those.

        A refusal in the block takes the count back. Someone whose pings are off is counted like
        anyone else, so that the limit does not give their choice away.
        """
        counted = {
            target: ping
            for target in targets
            if (ping := await self._count(self._hashed(sender), self._hashed(target)))
        }
        try:
            yield list(counted)
        except Refusal:
            if counted:
                await self._db.write(*map(pings.remove, counted.values()))
            raise

    async def due(self, shards: Shards, _limit: int) -> list[float]:
        """The present moment, if anything is to be forgotten by now. One process does that."""
        now = self._clock.now()
        due = 0 in shards.ids and await pings.any_until(self._db, now - _HOUR, now - _DAY)
        return [now] if due else []

    async def forget(self, now: float) -> None:
        """Delete the pings and declines that no longer count."""
        await self._db.write(*pings.forget(now - _HOUR, now - _DAY))

    def decline(self, senders: Sequence[int], target: int) -> list[Statement]:
        """What to write so that these people cannot ping someone for a day."""
        now = self._clock.now()
        return [pings.decline(self._hashed(each), self._hashed(target), now) for each in senders]

    async def has_declined(self, sender: int, target: int) -> bool:
        """Whether `target` has declined a challenge of `sender`'s in the last day."""
        pair = self._hashed(sender), self._hashed(target)
        return await pings.has_declined(self._db, *pair, self._clock.now() - _DAY)

    async def _count(self, sender: str, target: str) -> Ping | None:
        now = self._clock.now()
        if await pings.has_declined(self._db, sender, target, now - _DAY):
            return None
        taken = await pings.slots(self._db, sender, target, now - _HOUR)
        for slot in sorted({*range(PINGS_AN_HOUR)} - {*taken}):
            with suppress(Conflict):
                ping = Ping(sender, target, slot, now)
                await self._db.write(*pings.add(ping, now - _HOUR))
                return ping
        return None
