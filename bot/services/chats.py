"""Running a chat's games. The rules for nudges are in `game/chats.py`."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bot.clock import Clock
from bot.services.coaching.coach import Coach
from bot.services.game import play, seating, timing
from bot.services.game.chats import Wait, go_on, wait_of
from bot.services.game.lobbies import Lobbies, new_table, welcome
from bot.services.game.table import Options, Player, Table
from bot.services.game.tables import Tables
from bot.services.game.uptime import Uptime
from bot.store.drivers.database import Conflict, Database


class Chats:
    """Does for a chat's games, on a player's tap, what the timer loop does in a server."""

    def __init__(
        self,
        db: Database,
        clock: Clock,
        tables: Tables,
        lobbies: Lobbies,
        uptime: Uptime,
        coach: Coach,
    ) -> None:
        self._db = db
        self._clock = clock
        self._tables = tables
        self._lobbies = lobbies
        self._uptime = uptime
        self._coach = coach

    async def move_computers(self, table: Table) -> Table:
        """Play the turns of a chat's computers at once, since no later edit is sure to arrive."""
        if table.venue.has_clock or not timing.waiting_computers(table):
            return table
        solver = await self._coach.solver_at(table)
        return await self._tables.change(table.id, lambda t: play.move_computers(t, solver))

    async def wait(self, table: Table, user_id: int) -> Wait | None:
        """Whom a person is waiting for, if anyone."""
        return wait_of(table, user_id, await self._notice(table))

    async def go_on(self, table: Table, user_id: int, terms: str) -> Table:
        """Go on without whoever `table` is waiting for, unless they have moved since."""
        notice = await self._notice(table)
        return await self._tables.change(
            table.id, lambda t: go_on(t, user_id, terms, notice if t.timer == table.timer else 0)
        )

    async def begin_in_private(
        self, chat_id: int, channel_id: int, options: Options, players: Sequence[Player], nonce: str
    ) -> Table:
        """Begin one person's game on a private board, where it takes no channel."""
        person, *computers = players
        await self._lobbies.require_room(chat_id, person)
        seated, now = [await welcome(self._db, person), *computers], self._clock.now()
        while True:
            lobby = new_table(chat_id, channel_id, options, seated, now)
            table = seating.begin(lobby, person.id, nonce, now, ())
            table = replace(table, parked=True, revision=0)
            with suppress(Conflict):  # The id is taken.
                await self._tables.create(table)
                break
        return await self.move_computers(table)

    async def _notice(self, table: Table) -> float:
        """The seconds since the nudge in which the bot could have taken a move."""
        timer = table.timer
        return await self._uptime.served(table.guild_id, timer.started_at) if timer.warned else 0
