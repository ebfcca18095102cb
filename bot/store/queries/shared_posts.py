"""The messages in which players have shared results."""

from typing import NamedTuple

from bot.store.drivers.database import Database, Statement
from bot.store.queries._rows import insert_new
from bot.store.shards import Shards


class SharedPost(NamedTuple):
    """One row of `shared_posts`."""

    game_id: str
    guild_id: int
    channel_id: int
    message_id: int
    language: str
    news: int = 0


def add(post: SharedPost) -> Statement:
    """Remember a message."""
    return insert_new("shared_posts", **post._asdict())


def wake(game_id: str) -> Statement:
    """Have a result's message drawn again, if it has one."""
    return "UPDATE shared_posts SET news = news + 1 WHERE game_id = ?", (game_id,)


def wake_naming(guild_id: int, user_id: int) -> Statement:
    """Have the messages of a member's results drawn again."""
    sql = (
        "UPDATE shared_posts SET news = news + 1"
        " WHERE game_id IN (SELECT game_id FROM seats WHERE user_id = ? AND guild_id = ?)"
    )
    return sql, (user_id, guild_id)


def set_drawn(post: SharedPost) -> Statement:
    """Clear a message's news, unless more has come since it was read."""
    sql = "UPDATE shared_posts SET news = 0 WHERE game_id = ? AND news = ?"
    return sql, (post.game_id, post.news)


async def behind(db: Database, shards: Shards, limit: int) -> list[SharedPost]:
    """The messages that are to be drawn again."""
    columns = ", ".join(SharedPost._fields)
    sql = f"SELECT {columns} FROM shared_posts WHERE news > 0 AND {shards.sql} LIMIT ?"
    return [SharedPost(*row) for row in await db.read(sql, limit)]
