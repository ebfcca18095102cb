"""Each game that met a milestone's condition, and each result against a computer."""

from collections import Counter
from collections.abc import Sequence

from bot.store.drivers.database import Database, Statement
from bot.store.queries._rows import column, marks

# Through the seats, since feats are indexed by person.
_OF_GAME = (
    "feat = ? AND game_id = ?"
    " AND (user_id, guild_id) IN (SELECT user_id, guild_id FROM seats WHERE game_id = ?)"
)


def add(feat: str, user_id: int, game_id: str) -> Statement:
    """Store a feat of one of a game's players, unless they have just deleted their data."""
    return (
        "INSERT INTO feats (user_id, guild_id, feat, game_id)"
        " SELECT user_id, guild_id, CAST(? AS TEXT), game_id FROM seats"
        " WHERE game_id = ? AND user_id = ? ON CONFLICT DO NOTHING",
        (feat, game_id, user_id),
    )


def remove(feat: str, game_id: str) -> Statement:
    """Take back a feat from all of a game's players."""
    return f"DELETE FROM feats WHERE {_OF_GAME}", (feat, game_id, game_id)


async def earned_in(db: Database, feat: str, game_id: str) -> list[int]:
    """Those of a game's players who have a feat for it."""
    sql = f"SELECT user_id FROM feats WHERE {_OF_GAME}"
    return column(await db.read(sql, feat, game_id, game_id))


async def known(db: Database, guild_id: int, feat: str, user_ids: Sequence[int]) -> set[int]:
    """Those of these people who have done this before, even in a void game, or who may have."""
    own = "user_id = names.user_id AND guild_id = names.guild_id"
    sql = (
        f"SELECT user_id FROM names WHERE user_id IN ({marks(user_ids)}) AND guild_id = ?"
        f" AND (EXISTS (SELECT 1 FROM feats WHERE {own} AND feat = ?)"
        f" OR EXISTS (SELECT 1 FROM feats_backlog WHERE {own}))"
    )
    return set(column(await db.read(sql, *user_ids, guild_id, feat)))


async def counted(db: Database, guild_id: int, user_id: int, without: str = "") -> Counter[str]:
    """How many games gave a person each feat, leaving out the one named.

    Void ones are left out too, but a cup stands whatever becomes of its games.
    """
    sql = (
        "SELECT feat, COUNT(*) FROM feats WHERE user_id = ? AND guild_id = ? AND game_id <> ?"
        " AND (feat = 'cup' OR NOT EXISTS"
        " (SELECT 1 FROM all_results WHERE game_id = feats.game_id AND void = 1)) GROUP BY feat"
    )
    return Counter({row[0]: row[1] for row in await db.report(sql, user_id, guild_id, without)})
