"""The people whose games from before there were milestones are still to be gone through."""

from typing import NamedTuple

from bot.store.drivers.database import Database, Statement
from bot.store.queries._rows import column
from bot.store.shards import Shards

_OWN = "user_id = ? AND guild_id = ?"


class Waiting(NamedTuple):
    """One row of `feats_backlog`; the schema describes the columns."""

    user_id: int
    guild_id: int
    reached: str


def advance(who: Waiting, reached: str | None) -> Statement:
    """Store how far a person's games have been gone through, or with `None` that all have."""
    if reached is None:
        return f"DELETE FROM feats_backlog WHERE {_OWN}", who[:2]
    return f"UPDATE feats_backlog SET reached = ? WHERE {_OWN}", (reached, *who[:2])


async def waiting(db: Database, shards: Shards, limit: int) -> list[Waiting]:
    """Some of those who wait. People who are playing come first, as a result is near for them."""
    select = f"SELECT user_id, guild_id, reached FROM feats_backlog WHERE {shards.sql}"
    if not (rows := await db.read(f"{select} LIMIT ?", limit)):
        return []
    playing = (
        "SELECT user_id, guild_id FROM seats"
        " WHERE game_id IN (SELECT id FROM games WHERE is_open = 1)"
    )
    first = await db.report(f"{select} AND (user_id, guild_id) IN ({playing}) LIMIT ?", limit)
    return list({row[:2]: Waiting(*row) for row in map(tuple, (*first, *rows))}.values())[:limit]


async def next_games(db: Database, who: Waiting, limit: int) -> list[str]:
    """The next games in which a person has a result. A void one may count again, so it is here."""
    own = f"FROM all_results WHERE kind <> 'real' AND {_OWN} AND game_id > ?"
    return column(await db.report(f"SELECT game_id {own} ORDER BY game_id LIMIT ?", *who, limit))


async def states_near(db: Database, guild_id: int, moment: float, text: str) -> list[str]:
    """The states that contain some text, of a server's games within half a day, oldest first."""
    sql = (
        "SELECT state FROM games WHERE guild_id = ? AND created_at BETWEEN ? AND ?"
        " AND state LIKE ? ORDER BY created_at"
    )
    return column(await db.report(sql, guild_id, moment - 43200, moment + 43200, f"%{text}%"))
