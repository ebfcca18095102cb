"""Banning a member from a server's games and standings, and lifting the ban."""

from bot.clock import Clock
from bot.engine.errors import Refusal
from bot.services.game import seating
from bot.services.game.lobbies import require_unbanned
from bot.services.game.table import Player
from bot.services.game.tables import Tables
from bot.store.drivers.database import Database, Statement
from bot.store.queries import bans, games, ghosts, nights, posts, seasons, shared_posts


class Bans:
    """Keeps each server's bans. A ban hides a member's standings, and changes none of them."""

    def __init__(self, db: Database, clock: Clock, tables: Tables) -> None:
        self._db = db
        self._clock = clock
        self._tables = tables

    async def of_server(self, guild_id: int) -> list[int]:
        """The ids of a server's banned members."""
        return await bans.of_guild(self._db, guild_id)

    async def require_none(self, guild_id: int, player: Player) -> None:
        """Refuse a member who is banned in this server."""
        await require_unbanned(self._db, guild_id, player)

    async def ban(self, guild_id: int, user_id: int) -> list[str]:
        """Ban a member, and return the ids of the open games that they were taken out of.

        To ban them again does no harm, and finishes what a kill cut short.
        """
        again = seasons.reopen_titles(guild_id, user_id)
        await self._db.write(bans.add(guild_id, user_id), again, *self._redraws(guild_id, user_id))
        left = []
        for table in await self._tables.readable(await games.open_naming(self._db, user_id)):
            if table.guild_id == guild_id:
                after = await self._tables.change(table.id, lambda t: seating.expel(t, user_id))
                if after.version > table.version:
                    left.append(table.id)
        return left

    async def lift(self, guild_id: int, user_id: int) -> None:
        """Lift a ban. Any month that was decided without the member is decided again."""
        if not await bans.has(self._db, guild_id, user_id):
            raise Refusal("not-banned")
        again = seasons.reopen_verdicts(guild_id, user_id)
        await self._db.write(bans.lift(guild_id, user_id), again, *self._redraws(guild_id, user_id))

    def _redraws(self, guild_id: int, user_id: int) -> list[Statement]:
        return [
            posts.wake_all(guild_id),
            ghosts.wake_naming(guild_id, user_id),
            shared_posts.wake_naming(guild_id, user_id),
            nights.wake(guild_id, self._clock.now()),
        ]
