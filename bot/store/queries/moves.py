"""The move log. It names seats, not people, so erasing a person leaves it whole."""

from bot.engine.moves import Move
from bot.store.drivers.database import Database, Row, Statement
from bot.store.queries._rows import marks

_COLUMNS = "action, seat, round, dice, held, box, points, timeout"


def append(game_id: str, number: int, move: Move) -> Statement:
    """Add a move; dice and positions are stored as strings of digits."""
    dice, held = "".join(map(str, move.dice)), "".join(map(str, move.held))
    values = (move.seat, move.round, dice, held, move.box, move.points, int(move.timeout))
    row = (game_id, number, move.action, *values)
    return f"INSERT INTO moves (game_id, number, {_COLUMNS}) VALUES ({marks(row)})", row


async def of_game(db: Database, game_id: str) -> list[Move]:
    """A game's moves, in order."""
    rows = await db.read(f"SELECT {_COLUMNS} FROM moves WHERE game_id = ? ORDER BY number", game_id)
    return list(map(_move, rows))


async def of_seat(db: Database, game_id: str, seat: int) -> list[Move]:
    """One seat's moves, in order."""
    sql = f"SELECT {_COLUMNS} FROM moves WHERE game_id = ? AND seat = ? ORDER BY number"
    return list(map(_move, await db.report(sql, game_id, seat)))


def _move(row: Row) -> Move:
    action, seat, round_, dice, held, box, points, timeout = row
    return Move(action, seat, round_, _digits(dice), _digits(held), box, points, bool(timeout))


def _digits(text: str) -> tuple[int, ...]:
    return tuple(map(int, text))
