"""How long each step may take, and when a table next needs attention."""

from dataclasses import replace

from bot.services.table import Table, Timer

MINUTE, HOUR, DAY = 60, 3600, 86400

PACES = {"blitz": 20, "live": 2 * MINUTE, "slow": DAY}
PARTY_FACTOR = 3
LOBBY_IDLE = 15 * MINUTE
HOST_PATIENCE = 2 * MINUTE
SOLO_IDLE = 10 * MINUTE
REMINDER_LEAD = 6 * HOUR
PAUSE_LIMIT = 30 * DAY
# Long enough to read the board, and to undo a slip before the computer's roll closes that door.
COMPUTER_PAUSE = 2


def allowance(table: Table) -> int | None:
    """The seconds allowed for the step that the table is waiting for."""
    pace = PACES[table.options.pace]
    if table.phase == "lobby":
        return max(LOBBY_IDLE, pace)
    if table.day or table.is_solo:
        return None
    if table.options.mode == "party" and table.movers:
        return PARTY_FACTOR * pace
    return pace if waiting_people(table) else None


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
    return table.round * 100 + (table.movers[0] if table.options.mode == "turns" else 0)


def call(table: Table) -> int:
    """A number that grows whenever players must be called by a new message, else 0. Stored too."""
    party = table.options.mode == "party" and not table.parked
    if party and table.phase == "finished":
        return 2 * 100 * (table.rules.rounds + 1)
    turn = turn_number(table)
    reminded = turn > 0 and table.reminded_turn == turn
    if waiting_people(table) and (party or reminded or len(table.people) > 1):
        return 2 * turn + reminded
    return 0


def restart(table: Table, now: float, seconds: float | None = None) -> Table:
    """The table with its full time again, or with the given seconds."""
    seconds = seconds or allowance(table)
    return replace(table, timer=Timer(now, seconds and now + seconds, table.timer.version))


def next_timer(before: Table, after: Table, now: float) -> Timer:
    """A fresh timer if the change began a new step and set none itself."""
    if after.timer is not before.timer or after.day or _step(after) == _step(before):
        return after.timer
    seconds = allowance(after)
    return Timer(now, seconds and now + seconds, before.version + 1)


def reminder_at(table: Table) -> float | None:
    """When a slow turn gets its one reminder."""
    deadline = table.timer.deadline
    if table.options.pace != "slow" or deadline is None or not table.movers:
        return None
    return None if table.reminded_turn >= turn_number(table) else deadline - REMINDER_LEAD


def is_late(table: Table, now: float) -> bool:
    """Whether the deadline has passed."""
    return table.timer.deadline is not None and table.timer.deadline <= now


def due_at(table: Table) -> float | None:
    """When the table next has work that no player asks for."""
    if not table.is_open:
        if table.phase != "finished" or table.reviewed:
            return None
        # A daily game's review would give away how good its dice are.
        return table.timer.deadline if table.day else table.touched_at
    if waiting_computers(table):
        return table.timer.started_at + COMPUTER_PAUSE
    if table.timer.paused:
        return table.timer.started_at + PAUSE_LIMIT
    return reminder_at(table) or table.timer.deadline


def _step(table: Table) -> object:
    if table.game is None or not table.movers:
        return table.phase, len(table.players)
    if table.game.simultaneous:
        return table.round, table.is_solo
    return turn_number(table), table.game.seats[table.movers[0]].turn.rolls, table.is_solo
