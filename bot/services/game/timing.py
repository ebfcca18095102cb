"""How long each step may take, and when a table next needs attention."""

from dataclasses import replace

from bot.engine.game import Seat
from bot.services.game.table import Table, Timer

MINUTE, HOUR, DAY = 60, 3600, 86400

PACES = {"blitz": 20, "live": 2 * MINUTE, "slow": DAY, "relaxed": 3 * DAY}
LOBBY_IDLE = 15 * MINUTE
HOST_PATIENCE = 2 * MINUTE
SOLO_IDLE = 10 * MINUTE
REMINDER_LEAD = 6 * HOUR
PAUSE_LIMIT = 30 * DAY
REAL_IDLE = HOUR
CORRECTIONS = 10 * MINUTE
CHAT_IDLE = 14 * DAY
COMPUTER_PAUSE = 2
# A computer's roll closes the door on Undo. This leaves 6 seconds once the board has been drawn.
_UNDO_PAUSE = 7
_STRAGGLERS_SECONDS = 45
# With less notice than this, a new message would only take the board from under a thumb.
_PING_LEAD = 20


def allowance(table: Table) -> int | None:
    """The seconds allowed for the step that the table is waiting for."""
    if table.reserved and table.is_open:
        return PACES["relaxed"] if table.is_slow else LOBBY_IDLE
    if not table.venue.has_clock:
        return None
    pace = PACES[table.options.pace]
    if table.phase == "lobby":
        return max(LOBBY_IDLE, pace)
    if table.mode.all_day or table.mode.real_dice or table.is_solo:
        return None
    if not (table.movers if table.mode.simultaneous else waiting_people(table)):
        return None
    return _STRAGGLERS_SECONDS if _only_stragglers_left(table) else table.mode.pace_factor * pace


def waiting_people(table: Table) -> list[int]:
    """The seats of the people who have to move."""
    return [seat for seat in table.movers if not table.players[seat].level]


def waiting_computers(table: Table) -> list[int]:
    """The seats of the computers that have to move."""
    return [seat for seat in table.movers if table.players[seat].level]


def turn_number(table: Table) -> int:
    """A number that grows with every turn, or round where all play at once. It is stored."""
    if not table.movers:
        return 0
    return table.round * 100 + (0 if table.mode.simultaneous else table.movers[0])


def call(table: Table) -> int:
    """A number that grows whenever players must be called by a new message, else 0. Stored too."""
    if table.parked or table.mode.all_day:
        return 0
    if table.phase == "finished" or told_of_the_end(table):
        return 2 * 100 * (table.rules.rounds + 1)
    if table.phase == "lobby":
        return int(bool(table.invited))
    at_once, turn = table.mode.simultaneous, _called_turn(table)
    reminded = turn > 0 and table.reminded_turn == turn
    if called_seats(table) and (at_once or reminded or len(table.people) > 1):
        return 2 * turn + reminded
    return 0


def call_the_one_left(before: Table, after: Table) -> Table:
    """Ping the last player once if the turn came to them because someone left."""
    left_alone = len(before.people) > len(after.people) == 1 and not after.mode.simultaneous
    if left_alone and before.up_next != after.up_next:
        return replace(after, reminded_turn=_called_turn(after))
    return after


def called_seats(table: Table) -> list[int]:
    """The people who may move now. In turns, nobody waits for the computers before them."""
    if table.mode.simultaneous:
        return waiting_people(table)
    return [up_next[1]] if (up_next := table.up_next) and not table.mode.real_dice else []


def told_of_the_end(table: Table) -> list[int]:
    """The people whom the end of a slow game or challenge calls: all who did not choose to go."""
    if table.is_open or table.parked or not (table.is_slow and table.venue.has_clock):
        return []
    company = sum(not player.level for player in table.players) > 1
    if not (company and table.game) and table.ending not in ("declined", "lapsed"):
        return []
    return [
        seat
        for seat, player in enumerate(table.players)
        if player.user_id and (player.timed_out or not player.exit or table.has_full_card(seat))
    ]


def restart(table: Table, now: float, seconds: float | None = None) -> Table:
    """The table with its full time again, or with the given seconds."""
    seconds = seconds or allowance(table)
    return replace(table, timer=Timer(now, seconds and now + seconds, table.timer.version))


def next_timer(before: Table, after: Table, now: float) -> Timer:
    """The timer after a change: a fresh one if it began a new step and set none itself."""
    timer = after.timer
    if timer is not before.timer or after.mode.all_day:
        return timer
    if _step(after) != _step(before) or _awaits_the_unnudged(before, after):
        seconds = allowance(after)
        return Timer(now, seconds and now + seconds, before.version + 1)
    if (timer.deadline or 0) > now + _STRAGGLERS_SECONDS and _only_stragglers_left(after):
        return restart(after, now).timer
    return timer


def reminder_at(table: Table) -> float | None:
    """The moment at which to warn that time is nearly up, unless that has been done."""
    timer = table.timer
    if timer.deadline is None or timer.warned or table.mode.all_day or not table.movers:
        return None
    return timer.deadline - _lead(table)


def warn(table: Table) -> Table:
    """Say that time is nearly up. A turn's first warning also pings, if there is time for that."""
    timer = table.timer
    if _lead(table) >= _PING_LEAD:
        table = replace(table, reminded_turn=turn_number(table))
    return replace(table, timer=replace(timer, warned=True))


def is_late(table: Table, now: float) -> bool:
    """Whether the deadline has passed."""
    return table.timer.deadline is not None and table.timer.deadline <= now


def undo_closes_at(table: Table) -> float | None:
    """When the Undo on a public board stops working: at the deadline that its turn had."""
    if table.undo_closed or not (table.undo_timer and table.undo_timer.deadline and table.movers):
        return None
    timed = not (table.mode.private_boards or table.is_solo)
    return table.undo_timer.deadline if timed and _may_undo(table) else None


def close_undo(table: Table, now: float) -> Table:
    """Take Undo off the board if its time has passed."""
    closes_at = undo_closes_at(table)
    return replace(table, undo_closed=True) if closes_at and closes_at <= now else table


def due_at(table: Table) -> float | None:
    """When the table next has work that no player asks for."""
    moments = step_due_at(table), undo_closes_at(table)
    return min((each for each in moments if each is not None), default=None)


def step_due_at(table: Table) -> float | None:
    """The same, leaving out the closing of Undo."""
    if not table.is_open:
        if table.phase != "finished" or table.reviewed:
            return None
        if table.mode.real_dice:
            return table.touched_at + CORRECTIONS
        # A daily game's review would give away how good its dice are.
        return table.timer.deadline if table.mode.all_day else table.touched_at
    if waiting_computers(table) and table.venue.has_clock:
        return table.timer.started_at + (_UNDO_PAUSE if _may_undo(table) else COMPUTER_PAUSE)
    if table.timer.paused:
        return table.timer.started_at + PAUSE_LIMIT
    return reminder_at(table) or table.timer.deadline


def _called_turn(table: Table) -> int:
    up_next = None if table.mode.simultaneous else table.up_next
    return up_next[0] * 100 + up_next[1] if up_next else turn_number(table)


def _lead(table: Table) -> float:
    """How long before its deadline a step is warned of."""
    allowed = (table.timer.deadline or 0) - table.timer.started_at
    if table.options.pace == "relaxed" and allowed > 2 * DAY:
        return DAY
    return min(REMINDER_LEAD, max(allowed / 4, _PING_LEAD if allowed > 2 * _PING_LEAD else 0))


def _may_undo(table: Table) -> bool:
    game = table.begun()
    seat = game.last_scorer
    return seat is not None and not table.players[seat].level and game.can_undo(seat)


def _awaits_the_unnudged(before: Table, after: Table) -> bool:
    """Whether a chat now waits for someone who was not nudged, as after a join or an undo."""
    nudged = after.timer.warned and not after.venue.has_clock
    return nudged and not set(after.movers) <= set(before.movers)


def _only_stragglers_left(table: Table) -> bool:
    """Whether three quarters of a party's people, and at least two, have scored.

    Where seats are booked, it is enough that all who came have.
    """
    if not table.mode.simultaneous or table.is_slow or not table.movers:
        return False
    people, waiting = len(table.people), waiting_people(table)
    scored = people - len(waiting)
    if scored and table.mode.booked and all(table.begun().seats[s] == Seat() for s in waiting):
        return True
    return scored >= 2 and 4 * scored >= 3 * people


def _step(table: Table) -> object:
    if table.game is None or not table.movers:
        return table.phase, len(table.players), table.options
    if table.game.simultaneous:
        return table.round, table.is_solo
    return turn_number(table), table.game.seats[table.movers[0]].turn.rolls, table.is_solo
