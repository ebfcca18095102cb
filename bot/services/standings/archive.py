"""Games that are over: finding, exporting and sharing them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from bot.clock import Clock
from bot.engine.errors import Refusal
from bot.engine.record import Record
from bot.services.game import corrections
from bot.services.game.lobbies import require_unbanned
from bot.services.game.table import Player, Table
from bot.services.game.tables import Tables
from bot.store.drivers.database import Conflict, Database
from bot.store.queries import games, moves, results

SUGGESTIONS = 15


class Archive:
    """Finds and exports past games.

    A game can be looked up in its own server, and by its players anywhere.
    """

    def __init__(self, db: Database, clock: Clock, tables: Tables) -> None:
        self._db = db
        self._clock = clock
        self._tables = tables

    @asynccontextmanager
    async def sharing(self, table: Table, player: Player) -> AsyncIterator[None]:
        """A block in which to post a result. It refuses a second time, unless the first failed."""
        await require_unbanned(self._db, table.guild_id, player)
        try:
            await self._db.write(games.add_share(table.id))
        except Conflict:
            raise Refusal("already-shared") from None
        try:
            yield
        except Exception:
            await self._db.write(games.remove_share(table.id))
            raise

    async def look_up(
        self, guild_id: int, user_id: int, game_id: str | None, *, to_review: bool = False
    ) -> tuple[Table, Table | None]:
        """The named game or else the person's last, and their later one if that was passed over.

        With `to_review`, their last game is one that has a review, if they have any.
        """
        now, passed_over = self._clock.now(), None
        if game_id is None:
            if not (own := await self._own(guild_id, user_id)):
                raise Refusal("no-games-yet")
            own = [table for table in own if table.mode.has_review or not to_review] or own
            revealed = [table for table in own if table.mode.is_revealed(table, now)]
            table = await self._first_played(revealed, user_id) or (revealed or own)[0]
            passed_over = None if table is own[0] else own[0]
        else:
            table = await self._tables.reload(tidy_id(game_id))
            if not table.has_seen(user_id) and not (guild_id and table.guild_id == guild_id):
                raise Refusal("no-such-game")
        if not table.mode.is_revealed(table, now):
            raise Refusal(table.mode.unrevealed)
        table.begun()
        return table, passed_over

    async def suggest(self, guild_id: int, user_id: int, typed: str) -> list[Table]:
        """Recent games whose ids begin with what was typed, the person's own first."""
        prefix, tables = tidy_id(typed), await self._own(guild_id, user_id)
        if guild_id:
            ids = await games.recently_closed(self._db, guild_id, prefix, SUGGESTIONS)
            tables += await self._tables.readable(ids)
        found = {table.id: table for table in tables}
        return [t for t in found.values() if t.game and t.id.startswith(prefix)][:SUGGESTIONS]

    async def record(self, table: Table, names: list[str]) -> Record:
        """Everything needed to replay and check a game."""
        return Record.of(table.id, table.begun(), names, await moves.of_game(self._db, table.id))

    async def strike(self, game_id: str, user_id: int, off: bool) -> Table:
        """Void a game with real dice for someone who kept it, or take their strike back."""
        change = partial(corrections.strike, user_id=user_id, now=self._clock.now(), off=off)
        return await self._tables.change(game_id, change, [results.set_void(game_id, not off)])

    async def _first_played(self, tables: list[Table], user_id: int) -> Table | None:
        """The first of these in which a person did more than roll once, timeouts aside."""
        for table in tables:
            if table.mode.real_dice and table.moves > 1:
                return table
            seat = table.seat_of(user_id)
            log = [] if seat is None else await moves.of_seat(self._db, table.id, seat)
            if sum(move.action in ("roll", "score") and not move.timeout for move in log) > 1:
                return table
        return None

    async def _own(self, guild_id: int, user_id: int) -> list[Table]:
        ids = await games.of_member(self._db, guild_id, user_id, playing=False, limit=SUGGESTIONS)
        tables = await self._tables.readable(ids)
        return sorted((t for t in tables if t.game), key=lambda table: -table.touched_at)


def tidy_id(game_id: str) -> str:
    """A game's id, from what was typed for it."""
    # A suggestion that is edited or pasted arrives as its label, which begins with the id.
    return "".join(filter(str.isalnum, game_id.partition("·")[0])).upper()
