"""The cups that a server's members have won, which are kept among their feats."""

from typing import NamedTuple

from bot.store.drivers.database import Database, Statement


class Crown(NamedTuple):
    """A cup that someone has won."""

    user_id: int
    game_id: str
    """The last game that they won in it, or the cup's own id if they had to play none."""
    played_at: float | None = None


def give(cup_id: str, seed: int, game_id: str) -> Statement:
    """Store a cup as a feat of its winner's."""
    return (
        "INSERT INTO feats (user_id, guild_id, feat, game_id) SELECT user_id, guild_id, 'cup',"
        " CAST(? AS TEXT) FROM sign_ups WHERE night_id = ? AND seed = ? ON CONFLICT DO NOTHING",
        (game_id, cup_id, seed),
    )


def take_back(guild_id: int, crown: Crown) -> Statement:
    """Take a cup from its winner."""
    sql = "DELETE FROM feats WHERE user_id = ? AND guild_id = ? AND feat = 'cup' AND game_id = ?"
    return sql, (crown.user_id, guild_id, crown.game_id)


async def of_guild(db: Database, guild_id: int) -> list[Crown]:
    """A server's crowns, the latest first."""
    sql = (
        "SELECT user_id, game_id, created_at FROM feats LEFT JOIN games ON games.id = game_id"
        " WHERE feats.guild_id = ? AND feat = 'cup' ORDER BY COALESCE(created_at, 0) DESC, game_id"
    )
    return [Crown(*row) for row in await db.read(sql, guild_id)]
