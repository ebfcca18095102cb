"""What people may do to a cup that has begun, by their own wish or by their office."""

from collections.abc import Collection
from dataclasses import replace

from bot.clock import Clock
from bot.engine.errors import Refusal
from bot.services.game.table import Table, Timer
from bot.services.game.tables import Tables
from bot.services.locks import Locks
from bot.services.nights.night import CHECK_SECONDS, Match, Night
from bot.store.drivers.database import Database, Statement
from bot.store.queries import nights
from bot.store.queries.milestones import crowns
from bot.store.queries.milestones.crowns import Crown as Crown


class Cups:
    """Takes entrants out of cups and crowns from winners, and says who may."""

    def __init__(self, db: Database, clock: Clock, tables: Tables, locks: Locks) -> None:
        self._db = db
        self._clock = clock
        self._tables = tables
        self._locks = locks

    async def require_impartial(
        self,
        guild_id: int,
        user_id: int,
        *,
        cup_id: str | None = None,
        person_id: int | None = None,
        crown: Crown | None = None,
    ) -> None:
        """Refuse someone the use of their office on a cup, a person or a crown, if they would gain.

        They have a stake in a cup while they are in it, and so in each rival who is in it too.
        They have one in a crown that was won against them.
        """
        for cup in await self._running(guild_id):
            on_rival = person_id not in (None, user_id) and await self._match_of(cup, person_id)
            if (cup.id == cup_id or on_rival) and await self._match_of(cup, user_id):
                raise Refusal("cup-stake")
        if crown and crown.user_id != user_id:
            for last in await self._tables.readable([crown.game_id]):
                if last.has_seen(user_id):
                    raise Refusal("crown-stake")

    async def may_moderate(self, table: Table, user_id: int) -> bool:
        """Whether a moderator is one at a table. In their own match they are just a player."""
        if not table.cup_id:
            return True
        if table.has_seen(user_id):
            return False
        await self.require_impartial(table.guild_id, user_id, cup_id=table.cup_id)
        return True

    async def entered(
        self, guild_id: int, places: Collection[int | None], user_id: int
    ) -> Night | None:
        """The running cup in one of these channels that a person is still in, if any."""
        for cup in await self._running(guild_id):
            if cup.plan.channel_id in places and await self._match_of(cup, user_id):
                return cup
        return None

    async def require_waiting(self, cup: Night, user_id: int) -> None:
        """Refuse for someone whose match is on. They have to go by the rules of its table."""
        if (match := await self._match_of(cup, user_id)) and match.live and match.thread_id:
            raise Refusal("cup-in-match", channel=f"<#{match.thread_id}>")

    async def drop_out(self, cup_id: str, user_id: int, kicked_by: int | None = None) -> None:
        """Take someone who is waiting for a match out of a cup."""
        async with self._locks(cup_id):
            cup = await self._get(cup_id)
            if cup and cup.bracket and await self._match_of(cup, user_id):
                statements = nights.withdraw(cup_id, user_id)
                if kicked_by:
                    await self.require_impartial(cup.plan.guild_id, kicked_by, cup_id=cup_id)
                    statements.append(nights.note_removal(cup_id, user_id))
                await self.require_waiting(cup, user_id)
                await self._db.write(*statements)

    async def expel(self, guild_id: int, user_id: int) -> None:
        """Take a member who has been banned out of a server's cups, for good."""
        for cup in await self._running(guild_id):
            await self._db.write(
                *nights.withdraw(cup.id, user_id), nights.note_removal(cup.id, user_id)
            )

    @staticmethod
    def noting_kick(table: Table, user_id: int) -> list[Statement]:
        """What a kick from a table also stores, so that a bracket can tell it from leaving."""
        return [nights.note_removal(table.cup_id, user_id)] if table.cup_id else []

    async def crowns(self, guild_id: int) -> list[Crown]:
        """A server's crowns, the latest first."""
        return await crowns.of_guild(self._db, guild_id)

    async def take_back(self, guild_id: int, crown: Crown, user_id: int) -> None:
        """Take a crown from its winner. It passes to nobody."""
        await self.require_impartial(guild_id, user_id, crown=crown)
        await self._db.write(crowns.take_back(guild_id, crown))

    async def rescue(self, table: Table) -> bool:
        """Have a match whose thread is gone moved to a new one; false if it is no running cup's."""
        cup = await self._get(table.cup_id) if table.cup_id else None
        if not (cup and cup.is_on and table.is_open and not table.decided):
            return False
        # A cup moves a match that has been paused for this long.
        since = self._clock.now() - CHECK_SECONDS
        await self._tables.change(table.id, lambda t: _paused(t, since), [nights.stir(cup.id)])
        return True

    async def _get(self, cup_id: str) -> Night | None:
        state = await nights.load(self._db, cup_id)
        return Night.decode(state) if state else None

    async def _running(self, guild_id: int) -> list[Night]:
        found = map(Night.decode, await nights.of_guild(self._db, guild_id))
        return [cup for cup in found if cup.bracket and cup.is_on]

    async def _match_of(self, cup: Night, user_id: int | None) -> Match | None:
        """The match that a person is playing or waiting for."""
        for seed, entrant in (await nights.entrants(self._db, cup.id)).items():
            if entrant.user_id == user_id and not entrant.withdrawn:
                number = cup.begun().match_of(seed)
                return cup.match(number) if number else None
        return None


def _paused(table: Table, since: float) -> Table:
    if not table.is_open or (table.timer.paused and table.timer.started_at <= since):
        return table
    return replace(table, timer=Timer(since, version=table.version + 1, paused=True))
