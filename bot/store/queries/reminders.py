"""Who has asked to be reminded of a server's daily game."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.store.drivers.database import Database, Statement
from bot.store.queries._rows import marks, upsert
from bot.store.queries.bans import NOT_BANNED

MOST_UNANSWERED = 3
"""After this many reminders in a row that brought no game, there are no more."""


class Reminder(NamedTuple):
    """One row of `reminders`; the schema describes the columns."""

    guild_id: int
    user_id: int
    channel_id: int
    parent_id: int | None
    day: str
    unanswered: int = 0
    batch: str | None = None
    batch_channel_id: int | None = None

    @property
    def is_last(self) -> bool:
        """Whether the next one is the last, unless it brings a game."""
        return self.unanswered + 1 >= MOST_UNANSWERED


def add(reminder: Reminder) -> Statement:
    """Store a wish, in place of any earlier one."""
    return upsert("reminders", "guild_id, user_id", **reminder._asdict())


def remove(guild_id: int, user_id: int) -> Statement:
    """Stop reminding someone."""
    return "DELETE FROM reminders WHERE guild_id = ? AND user_id = ?", (guild_id, user_id)


def remove_all(guild_id: int) -> Statement:
    """Stop reminding a whole server."""
    return "DELETE FROM reminders WHERE guild_id = ?", (guild_id,)


def settle(guild_id: int, today: str) -> list[Statement]:
    """Count anew for those who have played, and let go of those whose last reminder was in vain."""
    played = (
        "SELECT 1 FROM all_results r WHERE r.user_id = reminders.user_id"
        " AND r.guild_id = reminders.guild_id AND r.kind = 'daily' AND r.day >= reminders.day"
    )
    anew = "UPDATE reminders SET unanswered = 0 WHERE guild_id = ? AND unanswered > 0"
    lapsed = "DELETE FROM reminders WHERE guild_id = ? AND unanswered >= ? AND day < ?"
    return [
        (f"{anew} AND EXISTS ({played})", (guild_id,)),
        (lapsed, (guild_id, MOST_UNANSWERED, today)),
    ]


def begin_batch(guild_id: int, user_ids: Sequence[int], batch: str, channel_id: int) -> Statement:
    """Put people in a message that is about to be sent."""
    return (
        "UPDATE reminders SET batch = ?, batch_channel_id = ?"
        f" WHERE guild_id = ? AND user_id IN ({marks(user_ids)})",
        (batch, channel_id, guild_id, *user_ids),
    )


def end_batches(guild_id: int) -> Statement:
    """Forget any message that was not sent."""
    clear = "UPDATE reminders SET batch = NULL, batch_channel_id = NULL"
    return f"{clear} WHERE guild_id = ? AND batch IS NOT NULL", (guild_id,)


def set_sent(guild_id: int, batch: str, day: str) -> Statement:
    """Note that the people in a message have had their reminder of this day."""
    return (
        "UPDATE reminders SET day = ?, unanswered = unanswered + 1, batch = NULL,"
        " batch_channel_id = NULL WHERE guild_id = ? AND batch = ?",
        (day, guild_id, batch),
    )


async def has(db: Database, guild_id: int, user_id: int) -> bool:
    """Whether a person has asked to be reminded here."""
    sql = "SELECT 1 FROM reminders WHERE guild_id = ? AND user_id = ?"
    return bool(await db.read(sql, guild_id, user_id))


async def any_in(db: Database, guild_id: int) -> bool:
    """Whether anyone has."""
    return bool(await db.read("SELECT 1 FROM reminders WHERE guild_id = ? LIMIT 1", guild_id))


async def not_sent(db: Database, guild_id: int, day: str) -> list[Reminder]:
    """Those who have had no reminder of this day, and are not banned."""
    sql = (
        f"SELECT {', '.join(Reminder._fields)} FROM reminders"
        f" WHERE guild_id = ? AND day < ? AND {NOT_BANNED} ORDER BY user_id"
    )
    return list(map(Reminder._make, await db.read(sql, guild_id, day, guild_id)))
