"""Each person's one try at a finished game's dice."""

from typing import NamedTuple

from bot.store.drivers.database import Database, Statement
from bot.store.queries import bans
from bot.store.queries._rows import column, insert_into, value
from bot.store.shards import Shards


class Finished(NamedTuple):
    """A try that was played to its end."""

    game_id: str
    score: int


def add(original_id: str, player_hash: str, game_id: str, guild_id: int, user_id: int) -> Statement:
    """Use up a person's try; conflicts if they have had it."""
    key = {"original_id": original_id, "player_hash": player_hash}
    return insert_into("ghost_tries", **key, game_id=game_id, guild_id=guild_id, user_id=user_id)


def finish(game_id: str, score: int, ended_at: float) -> Statement:
    """Record a try's score."""
    sql = "UPDATE ghost_tries SET score = ?, ended_at = ?, news = news + 1 WHERE game_id = ?"
    return sql, (score, ended_at, game_id)


def wake_naming(guild_id: int, user_id: int) -> Statement:
    """Have the games that a member has tried counted again."""
    sql = "UPDATE ghost_tries SET news = news + 1 WHERE user_id = ? AND guild_id = ?"
    return sql, (user_id, guild_id)


def erase(user_id: int) -> Statement:
    """Keep only that the tries are used."""
    return (
        "UPDATE ghost_tries SET user_id = NULL, score = NULL, ended_at = NULL, ping = 0,"
        " news = news + 1 WHERE user_id = ?",
        (user_id,),
    )


def set_ping(game_id: str, owed: bool) -> Statement:
    """Record whether the original's owner has yet to be told of this try."""
    return "UPDATE ghost_tries SET ping = ? WHERE game_id = ?", (int(owed), game_id)


async def try_of(db: Database, original_id: str, player_hash: str) -> str | None:
    """The game in which a person tried."""
    sql = "SELECT game_id FROM ghost_tries WHERE original_id = ? AND player_hash = ?"
    return value(await db.read(sql, original_id, player_hash))


async def had_day(db: Database, user_id: int, guild_id: int, day: str) -> bool:
    """Whether a person has finished a day's game, or has tried anyone's result of that day."""
    sql = (
        "SELECT 1 FROM all_results WHERE guild_id = ? AND day = ? AND kind = 'daily' AND"
        " (user_id = ? OR game_id IN (SELECT original_id FROM ghost_tries WHERE user_id = ?))"
    )
    return bool(await db.read(sql, guild_id, day, user_id, user_id))


async def finished(db: Database, original_id: str, guild_id: int) -> list[Finished]:
    """The tries that count, the best first, and of equal ones the earlier."""
    sql = (
        "SELECT game_id, score FROM ghost_tries WHERE original_id = ? AND score IS NOT NULL"
        f" AND {bans.NOT_BANNED} AND user_id NOT IN (SELECT user_id FROM erasures)"
        " ORDER BY score DESC, ended_at, game_id"
    )
    return [Finished(*row) for row in await db.read(sql, original_id, guild_id)]


async def with_news(db: Database, shards: Shards, limit: int) -> list[str]:
    """The originals whose count of tries is behind."""
    sql = f"SELECT DISTINCT original_id FROM ghost_tries WHERE news > 0 AND {shards.sql} LIMIT ?"
    return column(await db.read(sql, limit))


async def clearing_news(db: Database, original_id: str) -> list[Statement]:
    """Statements that clear an original's news so far, and none that comes later."""
    sql = "SELECT game_id, news FROM ghost_tries WHERE original_id = ? AND news > 0"
    clear = "UPDATE ghost_tries SET news = 0 WHERE game_id = ? AND news = ?"
    return [(clear, tuple(row)) for row in await db.read(sql, original_id)]


async def owing_pings(db: Database, shards: Shards, limit: int) -> list[str]:
    """The tries of which an owner has yet to be told."""
    sql = f"SELECT game_id FROM ghost_tries WHERE ping = 1 AND {shards.sql} LIMIT ?"
    return column(await db.read(sql, limit))


async def naming(db: Database, user_id: int) -> list[str]:
    """Other people's games that may name a person: tries at theirs, and those that they tried."""
    sql = (
        "SELECT game_id FROM ghost_tries"
        " WHERE original_id IN (SELECT game_id FROM seats WHERE user_id = ?)"
        " AND game_id IN (SELECT id FROM games)"  # A restore may have kept a try without its game.
        " UNION SELECT original_id FROM ghost_tries WHERE user_id = ?"
    )
    return column(await db.report(sql, user_id, user_id))
