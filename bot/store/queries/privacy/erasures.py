"""Deletions that are under way, their steps, and the notes that they leave for `restore`."""

from collections.abc import AsyncIterator
from typing import Any

from bot.store.drivers.database import Database, Statement
from bot.store.queries import nights, people
from bot.store.queries._rows import column, insert_into, insert_new, marks
from bot.store.queries.privacy import hashes
from bot.store.shards import Shards

STEP_ROWS = 100
"""How many rows one transaction changes. Everyone's moves wait for it."""
_RESULT_CHANGES = {
    "AND kind <> 'real'": "UPDATE all_results SET user_id = NULL",
    "AND kind = 'real'": "DELETE FROM all_results",
}


def begin(user_id: int, guild_id: int) -> list[Statement]:
    """Store a deletion. The sign-ups go at once, or a night could still seat the person."""
    return [
        insert_new("erasures", user_id=user_id, guild_id=guild_id),
        nights.wake_naming(user_id),
        nights.sign_off_everywhere(user_id),
    ]


def end(user_id: int, now: float) -> list[Statement]:
    """Delete all that the steps have left, and the job."""
    return [
        *people.erase(user_id),
        ("DELETE FROM erasures WHERE user_id = ?", (user_id,)),
        ("DELETE FROM last_erasure", ()),
        insert_into("last_erasure", ended_at=now),
    ]


def hashed(key: str, user_id: int) -> str:
    """What a note has in place of an id."""
    return hashes.of(key, "erased", user_id)


def note(person: str, erased_at: float, key: str) -> Statement:
    """Note that the person with this hash has asked to be deleted."""
    return insert_new("erased", person=person, erased_at=erased_at, hash_key=key)


def forget_dm_board(game_id: str) -> Statement:
    """Drop the message ids of a game in a DM, which are as good as its person's id."""
    return (
        "UPDATE games SET message_id = NULL, old_message_id = NULL, shown = revision"
        " WHERE id = ? AND guild_id = 0",
        (game_id,),
    )


def unseat(game_id: str, user_id: int) -> Statement:
    """Take a person off a game that cannot be read."""
    return "DELETE FROM seats WHERE game_id = ? AND user_id = ?", (game_id, user_id)


async def aliases(db: Database, user_id: int) -> AsyncIterator[list[Statement]]:
    """Steps that note which rated results belong together, since others' ratings rest on them.

    They come before any result loses its id. An alias is made from a ladder's first result.
    """
    rows = await db.report(
        "SELECT game_id, seat,"
        " -MIN(CAST(ended_at * 10000 AS BIGINT) * 100 + seat) OVER (PARTITION BY guild_id, rules)"
        " FROM all_results WHERE user_id = ? AND mu IS NOT NULL",
        user_id,
    )
    add = "INSERT INTO former_ratings VALUES (?, ?, ?) ON CONFLICT DO NOTHING"
    for first in range(0, len(rows), STEP_ROWS):
        yield [(add, tuple(row)) for row in rows[first : first + STEP_ROWS]]


async def thinning(db: Database, user_id: int) -> AsyncIterator[list[Statement]]:
    """Steps that take a person out of the tables that grow with their games, but for a few rows."""
    for table, order in people.LONG.items():
        if table == "seats":  # Each goes when its game is changed.
            continue
        changes = _RESULT_CHANGES if table == "all_results" else {"": f"DELETE FROM {table}"}
        key = ", ".join(("user_id", *order))
        for condition, change in changes.items():
            own = f"SELECT {key} FROM {table} WHERE user_id = ? {condition}"
            rows = await db.report(own, user_id)
            # Row by row: for `(key) IN (SELECT ...)`, SQLite reads the whole server at each step.
            for end in range(STEP_ROWS, len(rows) + 1, STEP_ROWS):
                step = rows[end - STEP_ROWS : end]
                yield [(f"{change} WHERE ({key}) = ({marks(row)})", row) for row in step]


async def is_under_way(db: Database, user_id: int) -> bool:
    """Whether a person's data is being deleted."""
    return bool(await db.read("SELECT 1 FROM erasures WHERE user_id = ?", user_id))


async def is_on_a_ladder(db: Database, guild_id: int) -> bool:
    """Whether someone with a rating in this server is being deleted."""
    sql = "SELECT 1 FROM ratings WHERE user_id IN (SELECT user_id FROM erasures) AND guild_id = ?"
    return bool(await db.read(sql, guild_id))


async def under_way(db: Database, shards: Shards, limit: int) -> list[int]:
    """The people whose deletions these shards have to end."""
    return column(await db.read(f"SELECT user_id FROM erasures WHERE {shards.sql} LIMIT ?", limit))


async def export(db: Database, user_id: int) -> list[dict[str, Any]]:
    """When a person has deleted their data before."""
    keys = column(await db.report("SELECT DISTINCT hash_key FROM erased"))
    sql = "SELECT erased_at FROM erased WHERE person = ?"
    return [{"at": at} for key in keys for (at,) in await db.report(sql, hashed(key, user_id))]
