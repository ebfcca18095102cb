"""The days of the daily game, and who has had their attempt."""

from typing import NamedTuple

from bot.store.drivers.database import Database, Statement
from bot.store.queries._rows import column, insert_into, insert_new, one, value
from bot.store.shards import Shards


class Day(NamedTuple):
    """One server's daily game, fixed when its first player opens it."""

    guild_id: int
    day: str
    rules: str
    language: str
    seed: str
    closes_at: float


class Check(NamedTuple):
    """A date that is still to be checked for an outage."""

    day: str
    ends_at: float


_COLUMNS = ", ".join(Day._fields)


def insert(day: Day) -> Statement:
    """Open a day, unless someone just did."""
    return insert_new("days", **day._asdict(), due_at=day.closes_at)


def add_attempt(day: Day, player_hash: str, game_id: str) -> Statement:
    """Use up a player's attempt; conflicts on a second one."""
    return insert_into(
        "attempts", guild_id=day.guild_id, day=day.day, player_hash=player_hash, game_id=game_id
    )


def close(day: Day) -> list[Statement]:
    """Mark a day as closed, and forget its attempts."""
    return [
        ("UPDATE days SET due_at = NULL WHERE guild_id = ? AND day = ?", day[:2]),
        ("DELETE FROM attempts WHERE guild_id = ? AND day = ?", day[:2]),
    ]


def begin_checks(day: Day) -> Statement:
    """Have a day checked for an outage when it closes, after any earlier one that is waiting."""
    return (
        "INSERT INTO day_checks (guild_id, day, ends_at) VALUES (?, ?, ?) ON CONFLICT (guild_id)"
        " DO UPDATE SET ends_at = excluded.ends_at WHERE day_checks.day = excluded.day",
        (day.guild_id, day.day, day.closes_at),
    )


def move_check(guild_id: int, checked: str, day: str, ends_at: float) -> Statement:
    """Go on from a date that has been checked to the next."""
    sql = "UPDATE day_checks SET day = ?, ends_at = ? WHERE guild_id = ? AND day = ?"
    return sql, (day, ends_at, guild_id, checked)


def end_checks(guild_id: int, since: str) -> Statement:
    """Stop checking a server's days, unless it has opened one on this date or later."""
    return (
        "DELETE FROM day_checks WHERE guild_id = ?"
        " AND NOT EXISTS (SELECT 1 FROM days WHERE guild_id = ? AND day >= ?)",
        (guild_id, guild_id, since),
    )


async def check(db: Database, guild_id: int) -> Check | None:
    """The next of a server's dates to check."""
    sql = "SELECT day, ends_at FROM day_checks WHERE guild_id = ?"
    return one(Check, await db.read(sql, guild_id))


async def checks_due(db: Database, shards: Shards, now: float, limit: int) -> list[int]:
    """The servers whose next date to check has ended."""
    sql = (
        f"SELECT guild_id FROM day_checks WHERE ends_at <= ? AND {shards.sql}"
        " ORDER BY ends_at LIMIT ?"
    )
    return column(await db.read(sql, now, limit))


async def latest(db: Database, guild_id: int) -> Day | None:
    """The last day that a server opened."""
    sql = f"SELECT {_COLUMNS} FROM days WHERE guild_id = ? ORDER BY day DESC LIMIT 1"
    return one(Day, await db.read(sql, guild_id))


async def on(db: Database, guild_id: int, day: str) -> Day | None:
    """One of a server's days."""
    sql = f"SELECT {_COLUMNS} FROM days WHERE guild_id = ? AND day = ?"
    return one(Day, await db.read(sql, guild_id, day))


async def played(db: Database, guild_id: int) -> list[str]:
    """The dates on which anyone in a server finished the daily game, in order."""
    sql = "SELECT DISTINCT day FROM results WHERE guild_id = ? AND kind = 'daily' ORDER BY day"
    return column(await db.report(sql, guild_id))


async def attempt(db: Database, day: Day, player_hash: str) -> str | None:
    """The game that a player began on this day."""
    sql = "SELECT game_id FROM attempts WHERE guild_id = ? AND day = ? AND player_hash = ?"
    return value(await db.read(sql, *day[:2], player_hash))


async def spent_attempts(db: Database, day: Day) -> set[str]:
    """The hashes of those whose game of this day is over."""
    sql = (
        "SELECT player_hash FROM attempts WHERE guild_id = ? AND day = ?"
        " AND NOT EXISTS (SELECT 1 FROM games WHERE id = attempts.game_id AND is_open = 1)"
    )
    return set(column(await db.read(sql, *day[:2])))


async def due(db: Database, shards: Shards, now: float, limit: int) -> list[Day]:
    """Days that are over and have not been closed yet."""
    sql = f"SELECT {_COLUMNS} FROM days WHERE due_at <= ? AND {shards.sql} ORDER BY due_at LIMIT ?"
    return list(map(Day._make, await db.read(sql, now, limit)))


async def due_in(db: Database, guild_id: int, now: float) -> list[Day]:
    """One server's days that are over and have not been closed yet."""
    sql = f"SELECT {_COLUMNS} FROM days WHERE guild_id = ? AND due_at <= ?"
    return list(map(Day._make, await db.read(sql, guild_id, now)))
