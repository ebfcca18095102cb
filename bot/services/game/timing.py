"""How long each step may take, and when a table next needs attention."""

from dataclasses import replace

from bot.services.game.table import Table, Timer

MINUTE, HOUR, DAY = 60, 3600, 86400

PACES = {"blitz": 20, "live": 2 * MINUTE, "slow": DAY, "relaxed": 3 * DAY}
LOBBY_IDLE = 15 * MINUTE
HOST_PATIENCE = 2 * MINUTE
SOLO_IDLE = 10 * MINUTE
REMINDER_LEAD = 6 * HOUR
PAUSE_LIMIT = 30 * DAY
CHAT_IDLE = 14 * DAY
COMPUTER_PAUSE = 2
# A computer's roll closes the door on Undo. This leaves 6 seconds once the board has been drawn.
_UNDO_PAUSE = 7
# With less notice than this, a new message would only take the board from under a thumb.
_PING_LEAD = 20


def allowance(table: Table) -> int | None:
    """The seconds allowed for the step that the table is waiting for."""
    if table.by_challenge and table.phase == "lobby":
        return PACES["relaxed"] if table.is_slow else LOBBY_IDLE
    if not table.venue.has_clock:
        return None
    pace = PACES[table.options.pace]
    if table.phase == "lobby":
        return max(LOBBY_IDLE, pace)
    if table.is_solo or not table.mode.is_timed(table):
        return None
    return table.mode.hurry(table) or table.mode.pace_factor * pace


def waiting_computers(table: Table) -> list[int]:
    """The seats of the computers that have to move."""
    return [seat for seat in table.movers if table.players[seat].level]


def call(table: Table) -> int:
    """A number that grows whenever players must be called by a new message, else 0. Stored too."""
    if table.parked or not table.mode.takes_channel:
        return 0
    if table.phase == "finished" or pinged_at_the_end(table):
        return 2 * 100 * (table.rules.rounds + 1)
    if table.phase == "lobby":
        return int(bool(table.invited))
    at_once, turn = not table.mode.next_turn(table), _called_turn(table)
    reminded = turn > 0 and table.reminded_turn == turn
    if table.mode.called_seats(table) and (at_once or reminded or len(table.people) > 1):
        return 2 * turn + reminded
    return 0


def call_the_one_left(before: Table, after: Table) -> Table:
    """Ping the last player once if the turn came to them because someone left."""
    left_alone = len(before.people) > len(after.people) == 1
    if left_alone and before.mode.next_turn(before) != after.mode.next_turn(after):
        return replace(after, reminded_turn=_called_turn(after))
    return after


def pinged_at_the_end(table: Table) -> list[int]:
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
    deadline = _deadline(table, now, seconds or allowance(table))
    if deadline and table.gift:  # Or the next roll would take back what an outage added.
        table = table.with_player(table.movers[0], gift=replace(table.gift, until=deadline))
    return replace(table, timer=Timer(now, deadline, table.timer.version))


def next_timer(before: Table, after: Table, now: float) -> Timer:
    """The timer after a change: a fresh one if it began a new step and set none itself."""
    timer = after.timer
    if timer is not before.timer:
        return timer
    if after.mode.step(after) != before.mode.step(before) or _awaits_the_unnudged(before, after):
        return Timer(now, _deadline(after, now, allowance(after)), before.version + 1)
    if (hurry := after.mode.hurry(after)) and (timer.deadline or 0) > now + hurry:
        return restart(after, now).timer
    return timer


def reminder_at(table: Table) -> float | None:
    """The moment at which to warn that time is nearly up, unless that has been done."""
    timer = table.timer
    if timer.deadline is None or timer.warned or table.mode.ending_when_late or not table.movers:
        return None
    return timer.deadline - _lead(table)


def warn(table: Table) -> Table:
    """Say that time is nearly up. A turn's first warning also pings, if there is time for that."""
    if _lead(table) >= _PING_LEAD:
        table = replace(table, reminded_turn=table.mode.turn_number(table))
    return replace(table, timer=replace(table.timer, warned=True))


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
        pending = table.phase == "finished" and not table.reviewed
        return table.mode.final_at(table) if pending else None
    if waiting_computers(table) and table.venue.has_clock:
        return table.timer.started_at + (_UNDO_PAUSE if _may_undo(table) else COMPUTER_PAUSE)
    if table.timer.paused:
        return table.timer.started_at + PAUSE_LIMIT
    return reminder_at(table) or table.timer.deadline


def _deadline(table: Table, now: float, seconds: float | None) -> float | None:
    """When a clock that starts now runs out, which is never before the time that was given."""
    return seconds and max(now + seconds, table.gift.until if table.gift else 0)


def _called_turn(table: Table) -> int:
    up_next = table.mode.next_turn(table)
    return up_next[0] * 100 + up_next[1] if up_next else table.mode.turn_number(table)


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
