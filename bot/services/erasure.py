"""Deleting a person's data: a stored job, done in steps so small that nobody waits for it."""

from functools import partial

from bot.clock import Clock
from bot.services.game import seating
from bot.services.game.tables import Board, Tables, Unreadable
from bot.services.jobs import JobKind
from bot.services.locks import Locks
from bot.store.drivers.database import Database
from bot.store.queries import games, ghosts
from bot.store.queries.privacy import erasures, hashes


class Erasure:
    """Any step may be taken twice. Until the last, `Tables` gives the person no new seat."""

    def __init__(self, db: Database, clock: Clock, tables: Tables, drilling: Locks) -> None:
        self._db = db
        self._clock = clock
        self._tables = tables
        self._drilling = drilling
        self._locks = Locks()
        # One key for all: it may be logged, and a backlog is taken one at a time.
        self.job = JobKind(partial(erasures.under_way, db), self.finish, lambda _: "erasure", 1)

    async def begin(self, user_id: int, guild_id: int) -> None:
        """Store that a person is to be deleted. From here on, that happens whatever comes."""
        key = await hashes.key(self._db)
        note = erasures.note(erasures.hashed(key, user_id), self._clock.now(), key)
        await self._db.write(*erasures.begin(user_id, guild_id), note)

    async def finish(self, user_id: int) -> list[str]:
        """Take the steps that are left; gives the games whose boards have changed."""
        async with self._locks(user_id):
            if not await erasures.is_under_way(self._db, user_id):
                return []
            redraw = await self._forget_games(user_id)
            async for step in erasures.aliases(self._db, user_id):
                await self._db.write(*step)
            # Drills that are being made from their games would otherwise be stored after this.
            async with self._drilling(user_id):
                async for step in erasures.thinning(self._db, user_id):
                    await self._db.write(*step)
                redraw += await self._forget_games(user_id)  # Others may have invited them since.
                await self._db.write(*erasures.end(user_id, self._clock.now()))
            return redraw

    async def _forget_games(self, user_id: int) -> list[str]:
        """The open games come first, since people are waiting in them."""
        naming = await games.open_naming(self._db, user_id)
        # These are found through the person's seats, so they come before those go.
        naming += await ghosts.naming(self._db, user_id)
        ids = dict.fromkeys((*naming, *await games.of_person(self._db, user_id)))
        return [game_id for game_id in ids if await self._forget(game_id, user_id)]

    async def _forget(self, game_id: str, user_id: int) -> bool:
        """Take a person off one game, and say whether its board has changed."""
        forget, also = partial(seating.forget, user_id=user_id), [erasures.forget_dm_board(game_id)]
        try:
            table = await self._tables.change(game_id, forget, also)
        except Unreadable:
            await self._db.write(games.blank(game_id), *also, erasures.unseat(game_id, user_id))
            return False
        if not table.channel_id:
            self._tables.note_board(game_id, Board(shown=table.revision))
        return bool(table.channel_id) and table.revision == table.version
