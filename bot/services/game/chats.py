"""Games in a chat that the bot is not in. No clock runs there, so the players stand in for one."""

from dataclasses import replace
from typing import Literal, NamedTuple

from bot.engine.errors import Outdated, Refusal
from bot.services.game import exits, timing
from bot.services.game.table import STRIKES_TO_GO, Table, Timer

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
