"""A person's games in the order in which they need them: to move in, to wait for, and over."""

import math
from collections.abc import Sequence
from contextlib import suppress

from bot.engine.errors import Refusal
from bot.services.game import corrections, timing
from bot.services.game.table import Table
from bot.services.game.tables import Board, Tables
from bot.store.drivers.database import Database
from bot.store.queries import games

RESULTS = 5

Listed = tuple[Table, Board]


def waits_for(table: Table, user_id: int) -> bool:
    """Whether it is a person's move."""
    seat = table.seat_of(user_id)
    if table.venue.has_clock or not timing.waiting_computers(table):
        return seat in table.mode.awaited(table)
    # Without a clock, computers move only when the next person rolls.
    is_next = table.up_next is not None and table.up_next[1] == seat
    return is_next or seat in table.mode.awaited(table)


def is_challenged(table: Table, user_id: int) -> bool:
    """Whether a lobby waits for this person to accept."""
    return table.is_open and table.reserved is not None and table.reserved.user_id == user_id


class Inbox:
    """Reads a person's games in some places, given as `Table.guild_id`, or with none in all."""

    def __init__(self, db: Database, tables: Tables) -> None:
        self._db = db
        self._tables = tables

    async def open(self, user_id: int, places: Sequence[int] = ()) -> list[Listed]:
        """Their moves, other games, lobbies, and challenges to and from them; each by deadline."""
        found = []
        for game_id, version, message_id in await games.open_for(self._db, user_id, places):
            with suppress(Refusal):
                table, board = await self._tables.with_board(game_id)
                if (table.version, board.message_id) != (version, message_id):
                    # Another process may be running this game.
                    await self._tables.reload(game_id)
                    table, board = await self._tables.with_board(game_id)
                if table.is_open:
                    found.append((table, board))

        def urgency(listed: Listed) -> tuple[float | str, ...]:
            table = listed[0]
            mine = waits_for(table, user_id) or is_challenged(table, user_id)
            deadline = table.timer.deadline or math.inf
            group = table.is_challenge, not mine, not table.game
            return *group, deadline, -table.touched_at, table.id

        return sorted(found, key=urgency)

    async def finished(self, user_id: int, places: Sequence[int], now: float) -> list[Listed]:
        """Their last results, and all that they can still correct; the newest first."""
        last = await games.last_finished(self._db, user_id, places, RESULTS)
        real = await games.real_since(self._db, user_id, places, now - corrections.WEEK)
        found = []
        for game_id in dict.fromkeys((*last, *real)):
            with suppress(Refusal):
                table, board = await self._tables.with_board(game_id)
                if game_id in last or corrections.may_mend_result(table, user_id, now):
                    found.append((table, board))
        return sorted(found, key=lambda listed: -listed[0].touched_at)

    async def next_after(self, game_id: str, user_id: int) -> Listed | None:
        """Once a game has stopped waiting for them, the most urgent with other people that does."""
        waiting = [each for each in await self.open(user_id) if waits_for(each[0], user_id)]
        if any(table.id == game_id for table, _ in waiting):
            return None
        return next((each for each in waiting if len(each[0].people) > 1), None)
