"""The positions that each person is learning, and how far they have come."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.store.drivers.database import Database, Statement
from bot.store.queries._rows import column, insert_new, marks, one, upsert


class DrillRow(NamedTuple):
    """One row of `drills`; the schema describes the columns."""

    user_id: int
    id: str
    rules: str
    position: str
    kind: str
    game_id: str | None
    due: float | None
    held: str
    tries: int = 0
    run: int = 0


class Progress(NamedTuple):
    """One person's counts of drill answers under one set of rules."""

    answered: int = 0
    solved: int = 0
    run: int = 0
    """Right answers in a row."""
    batch: int = 0


_COLUMNS = ", ".join(DrillRow._fields)


def add(row: DrillRow) -> Statement:
    """Add a new drill. One that is there already starts again."""
    return (
        f"INSERT INTO drills ({_COLUMNS}) VALUES ({marks(row)}) ON CONFLICT (user_id, id)"
        " DO UPDATE SET game_id = excluded.game_id, due = excluded.due, run = 0",
        row,
    )


def update(row: DrillRow) -> Statement:
    """Store what playing a drill changes."""
    sql = "UPDATE drills SET due = ?, held = ?, tries = ?, run = ? WHERE user_id = ? AND id = ?"
    return sql, (row.due, row.held, row.tries, row.run, row.user_id, row.id)


def set_progress(user_id: int, rules: str, progress: Progress) -> Statement:
    """Store a person's counts."""
    row = progress._asdict()
    return upsert("drill_progress", "user_id, rules", user_id=user_id, rules=rules, **row)


def note_game(user_id: int, game_id: str) -> Statement:
    """Remember that a game has been searched for drills."""
    return insert_new("drilled_games", user_id=user_id, game_id=game_id)


async def load(db: Database, user_id: int, drill_id: str) -> DrillRow | None:
    """One of a person's drills."""
    sql = f"SELECT {_COLUMNS} FROM drills WHERE user_id = ? AND id = ?"
    return one(DrillRow, await db.read(sql, user_id, drill_id))


async def first_due(
    db: Database, user_id: int, rules: str, span: tuple[float, float], **equal: str
) -> DrillRow | None:
    """The drill that is due soonest within a span, of one `kind` or `game_id` if that is given."""
    sql = (
        f"SELECT {_COLUMNS} FROM drills WHERE user_id = ? AND rules = ?"
        f"{''.join(f' AND {column} = ?' for column in equal)}"
        " AND due BETWEEN ? AND ? ORDER BY due LIMIT 1"
    )
    return one(DrillRow, await db.read(sql, user_id, rules, *equal.values(), *span))


async def progress(db: Database, user_id: int, rules: str) -> Progress:
    """A person's counts."""
    sql = (
        f"SELECT {', '.join(Progress._fields)} FROM drill_progress WHERE user_id = ? AND rules = ?"
    )
    return next(map(Progress._make, await db.read(sql, user_id, rules)), Progress())


async def known_among(db: Database, user_id: int, drill_ids: Sequence[str]) -> set[str]:
    """Those of these drills that a person has been given."""
    sql = f"SELECT id FROM drills WHERE user_id = ? AND id IN ({marks(drill_ids)})"
    return set(column(await db.read(sql, user_id, *drill_ids)))


async def noted_among(db: Database, user_id: int, game_ids: Sequence[str]) -> set[str]:
    """Those of these games that have been searched for a person's drills."""
    sql = f"SELECT game_id FROM drilled_games WHERE user_id = ? AND game_id IN ({marks(game_ids)})"
    return set(column(await db.read(sql, user_id, *game_ids)))


async def newest_games(db: Database, user_id: int, limit: int) -> list[str]:
    """The ids of a person's newest games, in any server. Ghost games do not count."""
    sql = (
        "SELECT game_id FROM seats WHERE user_id = ? AND game_id NOT IN"
        " (SELECT game_id FROM ghost_tries WHERE user_id = ?) ORDER BY created_at DESC LIMIT ?"
    )
    return column(await db.read(sql, user_id, user_id, limit))
