"""The messages that the bot posts unasked and keeps current: one of each kind in a server."""

from typing import NamedTuple

from bot.store.drivers.database import Database, Statement
from bot.store.queries._rows import column, insert_new, one
from bot.store.shards import Shards

SEASON, CHAMPION, DAILY, HELLO = "season", "champion", "daily", "hello"
ROLE, REMINDER = "role", "reminder"
PAUSE_SECONDS = 60
"""The least time between two draws of a post. Changes in between share the next draw."""

_POST = "guild_id = ? AND kind = ?"
_SOON = f"drawn_at + {PAUSE_SECONDS}"
_WAKE = (
    "UPDATE posts SET changes = changes + 1,"
    f" due_at = CASE WHEN due_at < {_SOON} THEN due_at ELSE {_SOON} END"
)
_KEPT_CURRENT = f"kind IN ('{SEASON}', '{DAILY}')"


class Post(NamedTuple):
    """One row of `posts`; the schema describes the columns."""

    guild_id: int
    kind: str
    language: str
    began_at: float
    changes: int
    channel_id: int | None
    message_id: int | None
    subject: str
    pinned: int
    nonce: str | None
    tried_at: float


def add(guild_id: int, kind: str, language: str, now: float, *, due: bool = True) -> Statement:
    """Add a server's post of this kind, unless it has one already."""
    post = {"guild_id": guild_id, "kind": kind, "language": language}
    return insert_new("posts", **post, began_at=now, due_at=now if due else None)


def begin(guild_id: int, kind: str, language: str, now: float) -> list[Statement]:
    """Add a post, or restart the existing one and keep its message. Either way it is due now."""
    again = "UPDATE posts SET language = ?, began_at = ?, due_at = ?, changes = changes + 1"
    return [
        add(guild_id, kind, language, now),
        (f"{again} WHERE {_POST}", (language, now, now, guild_id, kind)),
    ]


def wake(guild_id: int, kind: str) -> Statement:
    """Have a post drawn again, if the server has one."""
    return f"{_WAKE} WHERE {_POST}", (guild_id, kind)


def wake_all(guild_id: int) -> Statement:
    """Have a server's season and daily posts drawn again, and its reminders timed anew."""
    return f"{_WAKE} WHERE guild_id = ? AND ({_KEPT_CURRENT} OR kind = ?)", (guild_id, REMINDER)


def wake_naming(user_id: int) -> Statement:
    """Have the season and daily posts drawn again in every server that has a person's name."""
    servers = "SELECT guild_id FROM names WHERE user_id = ?"
    return f"{_WAKE} WHERE guild_id IN ({servers}) AND {_KEPT_CURRENT}", (user_id,)


def set_subject(guild_id: int, kind: str, subject: str) -> Statement:
    """Add a post that is never due, or turn it to a new subject that has not been tried."""
    return (
        "INSERT INTO posts (guild_id, kind, language, began_at, subject) VALUES (?, ?, '', 0, ?)"
        " ON CONFLICT (guild_id, kind) DO UPDATE SET subject = excluded.subject,"
        " channel_id = NULL, nonce = NULL WHERE posts.subject <> excluded.subject",
        (guild_id, kind, subject),
    )


def set_trying(post: Post, nonce: str, now: float) -> Statement:
    """Note that a message is about to be sent."""
    return f"UPDATE posts SET nonce = ?, tried_at = ? WHERE {_POST}", (nonce, now, *post[:2])


def set_message(post: Post) -> Statement:
    """Note the message that a post has now."""
    return (
        "UPDATE posts SET channel_id = ?, message_id = ?, subject = ?, pinned = ?, nonce = NULL"
        f" WHERE {_POST}",
        (post.channel_id, post.message_id, post.subject, post.pinned, *post[:2]),
    )


def set_drawn(post: Post, now: float, due_at: float | None) -> Statement:
    """Record a draw, and make the post due again at `due_at`.

    If the post has changed since it was read, it is due within `PAUSE_SECONDS` instead.
    """
    soon = now + PAUSE_SECONDS
    moment = "CAST(? AS DOUBLE PRECISION)"
    return (
        f"UPDATE posts SET drawn_at = ?, due_at = CASE WHEN changes = ? THEN {moment}"
        f" ELSE {moment} END WHERE {_POST}",
        (now, post.changes, due_at, min(soon, due_at or soon), *post[:2]),
    )


def delete(post: Post) -> Statement:
    """Delete a post's row, unless it has changed since it was read."""
    return f"DELETE FROM posts WHERE {_POST} AND changes = ?", (*post[:2], post.changes)


async def load(db: Database, guild_id: int, kind: str) -> Post | None:
    """A server's post of one kind."""
    sql = f"SELECT {', '.join(Post._fields)} FROM posts WHERE {_POST}"
    return one(Post, await db.read(sql, guild_id, kind))


async def channels(db: Database, guild_id: int) -> list[int]:
    """The channels that have a server's posts."""
    sql = "SELECT DISTINCT channel_id FROM posts WHERE guild_id = ? AND channel_id IS NOT NULL"
    return column(await db.read(sql, guild_id))


async def due(db: Database, kind: str, shards: Shards, now: float, limit: int) -> list[int]:
    """The servers whose post of this kind is to be drawn."""
    sql = (
        f"SELECT guild_id FROM posts WHERE kind = ? AND due_at <= ? AND {shards.sql}"
        " ORDER BY due_at LIMIT ?"
    )
    return column(await db.read(sql, kind, now, limit))
