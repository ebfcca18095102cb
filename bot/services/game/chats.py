"""Games in a chat that the bot is not in. No clock runs there, so the players stand in for one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal, NamedTuple

from bot.clock import Clock
from bot.engine.errors import Outdated, Refusal
from bot.services.coaching.coach import Coach
from bot.services.game import exits, play, seating, timing
from bot.services.game.lobbies import Lobbies, new_table, welcome
from bot.services.game.table import STRIKES_TO_GO, Options, Player, Table, Timer
from bot.services.game.tables import Tables
from bot.services.game.uptime import Uptime
from bot.store.drivers.database import Conflict, Database

SHORT_NOTICE = 10 * timing.MINUTE
# As long as the slowest clock takes to put someone out.
FULL_NOTICE = STRIKES_TO_GO * timing.PACES["slow"]

Terms = Literal["unplayed", "behind", "vanished"]


class Wait(NamedTuple):
    """Whom a player is waiting for, and on what terms the game can go on without them."""

    seats: list[int]
    terms: Terms
    seconds_left: float | None
    """Until those terms hold; `None` before a nudge."""

    @property
    def is_over(self) -> bool:
        """Whether the game can go on without them now."""
        return self.seconds_left is not None and self.seconds_left <= 0


def wait_of(table: Table, user_id: int, notice: float) -> Wait | None:
    """What a person may do about the others, `notice` seconds after they were nudged.

    A short notice will do only where it gains that person no win and spares them no loss.
    """
    if not table.mode.has_nudges:
        return None
    own, awaited = table.active_seat(user_id), table.mode.awaited(table)
    if own in awaited or not awaited or table.venue.has_clock:
        return None

    def after(seconds: float) -> float | None:
        return seconds - notice if table.timer.warned else None

    if unplayed := [seat for seat in awaited if not table.has_played(seat)]:
        return Wait(unplayed, "unplayed", after(SHORT_NOTICE))
    vanished = Wait(awaited, "vanished", after(FULL_NOTICE))
    # With no rival left, the game would be no contest, and so no loss.
    rivals = [s for s in table.people if s != own and s not in awaited and table.has_played(s)]
    behind = [seat for seat in awaited if table.mode.lead(table.begun(), own, seat) > 0]
    if rivals and behind and not vanished.is_over:
        return Wait(behind, "behind", after(SHORT_NOTICE))
    return vanished


def nudge(table: Table, user_id: int, now: float) -> Table:
    """Begin the notice, which the next roll or score of those awaited ends."""
    if wait_of(table, user_id, 0) is None or table.timer.warned:
        raise Outdated("stale")
    return replace(table, timer=Timer(now, version=table.timer.version, warned=True))


def go_on(table: Table, user_id: int, terms: str, notice: float) -> Table:
    """Take out those who let the notice pass, provided that the terms are still the ones shown."""
    wait = wait_of(table, user_id, notice)
    if wait is None or wait.terms != terms or wait.seconds_left is None:
        raise Outdated("stale")
    if not wait.is_over:
        raise Refusal("too-soon")
    if terms == "behind":
        table = table.with_player(table.active_seat(user_id), may_win=False)
    return exits.depart(table, wait.seats, excused=terms != "vanished")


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
