"""A week more for a turn, from the one who waits, so that a holiday need not cost a slow game."""

from dataclasses import replace

from bot.engine.errors import Outdated, Refusal
from bot.services.game import timing
from bot.services.game.table import Gift, Table, Timer

WEEK = 7 * timing.DAY
MOST_WEEKS = 3


def is_offered(table: Table) -> bool:
    """Whether two people take turns over days, with no cup waiting for them."""
    for_two = len(table.people) == 2 and not (table.is_private or table.cup_id)
    return table.is_slow and for_two and bool(table.movers and timing.allowance(table))


def shown_deadline(table: Table) -> int:
    """What the button's id says of the clock, so that two taps on one board give one week."""
    return int(table.timer.deadline or 0)


def give(table: Table, user_id: int, shown: int, now: float) -> Table:
    """Put off the deadline of the other player's turn by a week."""
    giver = table.active_seat(user_id)
    if not is_offered(table):
        raise Outdated("more-time-not-here")
    if giver in table.movers:
        raise Refusal("more-time-own-turn")
    if shown != shown_deadline(table):
        raise Outdated("more-time-stale")
    timer = (timing.restart(table, now) if table.timer.paused else table).timer
    assert timer.deadline
    deadline = timer.deadline + WEEK
    if deadline - now > MOST_WEEKS * WEEK + timing.PACES[table.options.pace]:
        raise Refusal("more-time-enough", weeks=MOST_WEEKS)
    # An outage earlier in the turn is still made up for, as far back as those are remembered.
    started_at = max(timer.started_at, now - timing.PAUSE_LIMIT)
    # The new deadline gets a warning of its own.
    table = replace(table, timer=Timer(started_at, deadline, timer.version), reminded_turn=0)
    return table.with_player(table.movers[0], gift=Gift(table.round, deadline, giver))
