"""The members whom a server's admins have banned from the game."""

from bot.store.drivers.database import Database, Statement
from bot.store.queries._rows import column, insert_new

NOT_BANNED = "user_id NOT IN (SELECT user_id FROM bans WHERE guild_id = ?)"
"""A condition on a row's `user_id`, which takes the server's id."""


def add(guild_id: int, user_id: int) -> Statement:
    """Ban a member."""
    return insert_new("bans", guild_id=guild_id, user_id=user_id)


def lift(guild_id: int, user_id: int) -> Statement:
    """Lift a member's ban."""
    return "DELETE FROM bans WHERE guild_id = ? AND user_id = ?", (guild_id, user_id)


async def has(db: Database, guild_id: int, user_id: int) -> bool:
    """Whether a member is banned."""
    sql = "SELECT 1 FROM bans WHERE guild_id = ? AND user_id = ?"
    return guild_id > 0 and bool(await db.read(sql, guild_id, user_id))


async def of_guild(db: Database, guild_id: int) -> list[int]:
    """A server's banned members."""
    sql = "SELECT user_id FROM bans WHERE guild_id = ? ORDER BY user_id"
    return column(await db.read(sql, guild_id))
