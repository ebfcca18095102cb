"""Rates a ladder's later games again, once an earlier one is void or counts again."""

from typing import Self

from bot.engine.errors import Outdated, Refusal
from bot.services.standings.ratings import Replay
from bot.store.drivers.database import Database, Statement
from bot.store.queries import results, standings, voids
from bot.store.queries.privacy import erasures
from bot.store.queries.results import Result


class Rerating:
    """One pass along a ladder. It mends the rating in each result, for the next pass to begin from.

    The ladder is marked stale until the statements of `finish` are committed, so that if this pass
    is cut short the next one goes back as far.
    """

    def __init__(self, db: Database, game: Result, replay: Replay, aliased: int) -> None:
        self._db = db
        self._game = game
        self._ladder = game.guild_id, game.rules
        self._replay = replay
        self._aliased = aliased

    @classmethod
    async def begin(cls, db: Database, game: Result, off: bool) -> Self:
        """Go from this result's game to the newest, which takes a while if that is far."""
        ladder = game.guild_id, game.rules
        await db.write(voids.set_stale(*ladder, game.ended_at))
        void, since = await voids.of_guild(db, game.guild_id), await voids.stale_since(db, *ladder)
        replay = Replay(void - {game.game_id} if off else void | {game.game_id}, since)
        rerating = cls(db, game, replay, await voids.count_aliased(db))
        await rerating._catch_up()
        return rerating

    async def finish(self, players: set[int | None], more_games: int) -> list[Statement]:
        """What stores the new ratings, given the game's players. No game may end meanwhile."""
        await self._catch_up()
        if await erasures.is_on_a_ladder(self._db, self._game.guild_id):
            # Only some of their results may have their alias yet.
            raise Refusal("void-while-erasing")
        if await voids.count_aliased(self._db) != self._aliased:
            # Someone has deleted their data, and may have been taken for two people.
            raise Outdated("stale")
        stored = await standings.ladder(self._db, *self._ladder)
        changes = [
            standings.set_rating(
                self._game._replace(user_id=user), *new, more_games if user in players else 0
            )
            for user, old in stored.items()
            if (new := self._replay.ratings.get(user, old)) != old or user in players
        ]
        return [*changes, voids.set_fresh(*self._ladder)]

    async def _catch_up(self) -> None:
        # A page at a time, so that taps are answered in between.
        db, replay = self._db, self._replay
        while rows := await results.rated_since(db, *self._ladder, replay.reached):
            if mended := replay.extend(rows):
                await db.write(*map(results.set_entry_rating, mended))
