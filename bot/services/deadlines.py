"""The work that no player asks for: timeouts, reminders, expiry, computers and reviews."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.clock import Clock
from bot.services.coaching.coach import Coach
from bot.services.game import exits, play, timing
from bot.services.game.table import Table, Timer
from bot.services.game.tables import Change, Tables
from bot.services.game.uptime import Uptime
from bot.services.reviews import Reviews

# Time that is given back must be enough to notice it and move.
_LEAST_EXTENSION = timing.PACES["blitz"]

_BoardCheck = Callable[[str], Awaitable[bool]]


class Deadlines:
    """Does what is due at a table.

    Each piece of work is an ordinary change, and is dropped if a player's move gets there first.
    """

    def __init__(
        self, clock: Clock, tables: Tables, uptime: Uptime, coach: Coach, reviews: Reviews
    ) -> None:
        self._clock = clock
        self._tables = tables
        self._uptime = uptime
        self._coach = coach
        self._reviews = reviews

    async def run(self, game_id: str, board_is_up: _BoardCheck) -> None:
        """Do what is due at one table. Nobody times out unless `board_is_up` says so."""
        table, now = await self._tables.reload(game_id), self._clock.now()
        due_at = timing.due_at(table)
        if due_at is None or due_at > now:
            return
        if table.phase == "finished":
            await self._reviews.store(table)
            return
        step_at = timing.step_due_at(table)
        is_due = step_at is not None and step_at <= now
        step = await self._change_for(table, now, board_is_up) if is_due else None

        def change(t: Table) -> Table:
            stepped = step(t) if step and t.is_open and t.timer == table.timer else t
            return timing.close_undo(stepped, now)

        await self._tables.change(game_id, change)

    async def _change_for(self, table: Table, now: float, board_is_up: _BoardCheck) -> Change:
        timer = table.timer
        if timing.waiting_computers(table):
            solver = await self._coach.solver_at(table)
            return lambda t: play.move_computers(t, solver)
        if ending := table.mode.ending_when_late:
            return lambda t: exits.abandon(t, ending)
        if timer.deadline is None:
            return lambda t: exits.close(t, "unreachable")
        if now < timer.deadline:
            return timing.warn
        await self._uptime.confirm(table.guild_id)
        served = await self._uptime.served(table.guild_id, timer.started_at)
        if (owed := timer.deadline - timer.started_at - served) > 1:
            return lambda t: timing.restart(t, now, max(owed, _LEAST_EXTENSION))
        if table.phase == "lobby":
            return lambda t: exits.abandon(t, "lapsed" if t.is_challenge else "expired")
        if not await board_is_up(table.id):
            return lambda t: replace(t, timer=Timer(now, version=t.version + 1, paused=True))
        return play.time_out
