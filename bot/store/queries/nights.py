"""Game nights and tournaments, and who has signed up for them."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.store.drivers.database import Database, Statement
from bot.store.queries._rows import column, insert_new, marks, upsert, value
from bot.store.shards import Shards

_SIGN_UP = "INSERT INTO sign_ups (night_id, user_id, guild_id, name, signed_at)"
# A banned member's row stays, and counts again if the ban is lifted.
_BANNED = "user_id IN (SELECT user_id FROM bans WHERE bans.guild_id = sign_ups.guild_id)"
_LISTED = f"FROM sign_ups WHERE night_id = ? AND NOT {_BANNED}"


class Entrant(NamedTuple):
    """Someone who has a seed in a tournament."""

    user_id: int
    name: str
    withdrawn: int


def save(
    night_id: str, guild_id: int, due_at: float | None, game_id: str | None, state: str
) -> Statement:
    """Add a night, or store its next state."""
    night = {"id": night_id, "guild_id": guild_id}
    return upsert("nights", "id", **night, due_at=due_at, game_id=game_id, state=state)


def wake(guild_id: int, now: float) -> Statement:
    """Make a server's nights due now, so that each works out its next time again."""
    return "UPDATE nights SET due_at = ? WHERE guild_id = ? AND due_at > ?", (now, guild_id, now)


def mark_changed(night_id: str, changed: bool = True) -> Statement:
    """Make a tournament due. Unlike `wake`, this outlasts the saving of a step under way."""
    return "UPDATE nights SET stirred = ? WHERE id = ?", (int(changed), night_id)


def wake_naming(user_id: int) -> Statement:
    """Make the nights due that a person is signed up for or playing in."""
    return (
        "UPDATE nights SET due_at = 0 WHERE id IN (SELECT night_id FROM sign_ups WHERE user_id = ?)"
        " OR EXISTS (SELECT 1 FROM seats WHERE seats.game_id = nights.game_id AND user_id = ?)",
        (user_id, user_id),
    )


def delete(night_id: str) -> list[Statement]:
    """Forget a night, and the rows in `posts` whose kinds start with its id."""
    its_post = "guild_id = (SELECT guild_id FROM nights WHERE id = ?) AND kind LIKE ?"
    return [
        (f"DELETE FROM posts WHERE {its_post}", (night_id, f"{night_id}%")),
        ("DELETE FROM nights WHERE id = ?", (night_id,)),
        clear_sign_ups(night_id),
    ]


def sign_up(night_id: str, user_id: int, guild_id: int, name: str, now: float) -> Statement:
    """Add a person to a night's sign-up list."""
    values = night_id, user_id, guild_id, name, now
    return f"{_SIGN_UP} VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", values


def keep_seat(night_id: str, game_id: str, user_id: int, name: str) -> Statement:
    """Sign up one of a game's players, unless they have just deleted their data."""
    return (
        f"{_SIGN_UP} SELECT ?, user_id, guild_id, ?, created_at FROM seats"
        " WHERE game_id = ? AND user_id = ? ON CONFLICT DO NOTHING",
        (night_id, name, game_id, user_id),
    )


def set_seed(night_id: str, user_id: int, seed: int) -> Statement:
    """Give a person their place in a tournament's bracket."""
    sql = "UPDATE sign_ups SET seed = ? WHERE night_id = ? AND user_id = ?"
    return sql, (seed, night_id, user_id)


def withdraw(night_id: str, user_id: int) -> list[Statement]:
    """Take an entrant out of a tournament. Their name stays in its bracket."""
    sql = "UPDATE sign_ups SET withdrawn = 1 WHERE night_id = ? AND user_id = ?"
    return [(sql, (night_id, user_id)), mark_changed(night_id)]


def note_removal(night_id: str, user_id: int) -> Statement:
    """Note that an entrant was kicked or banned, and did not leave."""
    sql = "UPDATE sign_ups SET removed = 1 WHERE night_id = ? AND user_id = ?"
    return sql, (night_id, user_id)


def leave_unawarded(game_id: str) -> Statement:
    """Keep a game out of its night's award."""
    return insert_new("unawarded_games", game_id=game_id)


def sign_off(night_id: str, user_id: int) -> Statement:
    """Take a person off a night's sign-up list."""
    return "DELETE FROM sign_ups WHERE night_id = ? AND user_id = ?", (night_id, user_id)


def sign_off_everywhere(user_id: int) -> Statement:
    """Take a person off every night's sign-up list."""
    return "DELETE FROM sign_ups WHERE user_id = ?", (user_id,)


def clear_sign_ups(night_id: str) -> Statement:
    """Empty a night's sign-up list."""
    return "DELETE FROM sign_ups WHERE night_id = ?", (night_id,)


def expect_sign_ups(night_id: str, count: int) -> Statement:
    """A guard that makes its write conflict unless the night has exactly `count` sign-ups."""
    return (
        f"UPDATE nights SET state = NULL WHERE id = ? AND (SELECT COUNT(*) {_LISTED}) <> ?",
        (night_id, night_id, count),
    )


async def load(db: Database, night_id: str) -> str | None:
    """A night's state."""
    return value(await db.read("SELECT state FROM nights WHERE id = ?", night_id))


async def of_guild(db: Database, guild_id: int) -> list[str]:
    """The states of a server's nights."""
    return column(await db.read("SELECT state FROM nights WHERE guild_id = ?", guild_id))


async def signed_up(db: Database, night_id: str) -> dict[int, str]:
    """The names on the list by user id, the earliest first, without banned members."""
    sql = f"SELECT user_id, name {_LISTED} ORDER BY signed_at, user_id"
    return {row[0]: row[1] for row in await db.read(sql, night_id)}


async def entrants(db: Database, night_id: str) -> dict[int, Entrant]:
    """A cup's entrants by seed, without banned members."""
    sql = f"SELECT seed, user_id, name, withdrawn {_LISTED} AND seed IS NOT NULL ORDER BY seed"
    return {seed: Entrant(*rest) for seed, *rest in await db.read(sql, night_id)}


async def banned_seeds(db: Database, night_id: str) -> list[int]:
    """The seeds of a tournament's entrants who are banned now."""
    sql = f"SELECT seed FROM sign_ups WHERE night_id = ? AND seed IS NOT NULL AND {_BANNED}"
    return sorted(column(await db.read(sql, night_id)))


async def removed_seeds(db: Database, night_id: str) -> set[int]:
    """The seeds of a tournament's entrants who were kicked or banned."""
    sql = f"SELECT seed FROM sign_ups WHERE night_id = ? AND (removed = 1 OR {_BANNED})"
    return set(column(await db.read(sql, night_id)))


async def unawarded(db: Database, game_ids: Sequence[str]) -> set[str]:
    """Those of these games that are kept out of their night's award."""
    sql = f"SELECT game_id FROM unawarded_games WHERE game_id IN ({marks(game_ids)})"
    return set(column(await db.read(sql, *game_ids)))


async def due(db: Database, shards: Shards, now: float, limit: int) -> list[str]:
    """Events whose game has ended or that are marked changed, then those whose time has come."""
    ended = await db.read(
        f"SELECT id FROM nights WHERE game_id IS NOT NULL AND {shards.sql}"
        " AND (SELECT is_open FROM games WHERE games.id = nights.game_id) = 0"
        f" UNION ALL SELECT id FROM nights WHERE stirred = 1 AND {shards.sql} LIMIT ?",
        limit,
    )
    timed = f"SELECT id FROM nights WHERE due_at <= ? AND {shards.sql} ORDER BY due_at LIMIT ?"
    return list(dict.fromkeys(column([*ended, *await db.read(timed, now, limit)])))[:limit]
