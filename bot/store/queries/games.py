"""Games, who sits at them, and their public boards."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.store.drivers.database import Database, Statement
from bot.store.queries._rows import column, insert_into, marks, value
from bot.store.shards import Shards

CHALLENGED = 2
"""What `seats.playing` is for someone who has yet to answer a challenge."""
ANYONE = 0
"""The `seats.user_id` that an open challenge waits for, so that the index on seats finds it."""

# How long before its end a scribe's game may have opened, and still be sought among their seats.
_LONGEST_SITTING = 30 * 86400


class GameRow(NamedTuple):
    """One row of `games`: the encoded table in `state`, and the columns that queries filter on."""

    live_channel_id: int | None
    is_open: int
    due_at: float | None
    revision: int
    state: str
    version: int
    id: str


class Board(NamedTuple):
    """Which message is a game's board, and how up to date it is."""

    message_id: int | None = None
    old_message_id: int | None = None
    """A board that was replaced and is not yet deleted."""
    called: int = 0
    """The number of the last call that was sent, as `timing.call` gives it."""
    shown: int = 0
    """The last revision that was drawn."""
    picture: int = 0
    """The `picture_mark` of the result that its picture shows, or 0 if it has none."""


def insert(row: GameRow, guild_id: int, created_at: float) -> Statement:
    """Add a game; conflicts if its id or its channel is taken."""
    return insert_into("games", **row._asdict(), guild_id=guild_id, created_at=created_at)


def update(row: GameRow, *, moved: bool) -> Statement:
    """Store the next version of a game; conflicts unless the stored one is just before it.

    Setting a column rewrites its indexes, so `live_channel_id` and `is_open` are set only if
    `moved` says that they changed.
    """
    rest = (
        "due_at = ?, revision = ?, state = ?,"
        " version = CASE WHEN version + 1 = ? THEN version + 1 END WHERE id = ?"
    )
    if moved:
        return f"UPDATE games SET live_channel_id = ?, is_open = ?, {rest}", row
    return f"UPDATE games SET {rest}", row[2:]


def set_aside(game_id: str) -> list[Statement]:
    """Free the channel and seats of a game that cannot be read, and keep its state."""
    return [
        (
            "UPDATE games SET live_channel_id = NULL, is_open = 0, due_at = NULL, shown = revision"
            " WHERE id = ?",
            (game_id,),
        ),
        ("UPDATE seats SET playing = 0 WHERE game_id = ?", (game_id,)),
    ]


def blank(game_id: str) -> Statement:
    """Drop the state of a game that was set aside."""
    return "UPDATE games SET state = '' WHERE id = ?", (game_id,)


def replace_seats(
    game_id: str, guild_id: int, created_at: float, playing: Mapping[int, int]
) -> list[Statement]:
    """Record who is at a game, and who of them is still playing."""
    game = {"game_id": game_id, "guild_id": guild_id, "created_at": created_at}
    return [
        ("DELETE FROM seats WHERE game_id = ?", (game_id,)),
        *(insert_into("seats", **game, user_id=u, playing=int(on)) for u, on in playing.items()),
    ]


def save_board(game_id: str, board: Board) -> Statement:
    """Record where a game's board is and what it shows."""
    return (
        "UPDATE games SET message_id = ?, old_message_id = ?, called = ?, shown = ?, picture = ?"
        " WHERE id = ?",
        (*board, game_id),
    )


def add_share(game_id: str) -> Statement:
    """Record that a result has been shared; conflicts if it already was."""
    return insert_into("shares", game_id=game_id)


def remove_share(game_id: str) -> Statement:
    """Allow a result to be shared again."""
    return "DELETE FROM shares WHERE game_id = ?", (game_id,)


async def load(db: Database, game_id: str) -> tuple[str, Board] | None:
    """A game's state and board."""
    sql = "SELECT state, message_id, old_message_id, called, shown, picture FROM games WHERE id = ?"
    rows = await db.read(sql, game_id)
    return (rows[0][0], Board(*rows[0][1:])) if rows else None


async def in_channel(db: Database, channel_id: int) -> str | None:
    """The game that occupies a channel."""
    return value(await db.read("SELECT id FROM games WHERE live_channel_id = ?", channel_id))


async def open_in_guild(db: Database, guild_id: int) -> list[str]:
    """A server's open games."""
    rows = await db.report("SELECT id FROM games WHERE is_open = 1 AND guild_id = ?", guild_id)
    return column(rows)


async def count_open(db: Database, guild_id: int, user_id: int) -> tuple[int, int]:
    """How many of a server's channels have a game on the clock, and how many a person is in.

    Daily and solo games do not count for the server: they pile up, and nobody else can end them.
    """
    [row] = await db.read(
        "SELECT (SELECT COUNT(*) FROM games WHERE is_open = 1 AND live_channel_id IS NOT NULL"
        " AND due_at IS NOT NULL AND guild_id = ? AND guild_id <> 0),"
        " (SELECT COUNT(*) FROM seats WHERE user_id = ? AND playing = 1 AND guild_id = ?)",
        guild_id,
        user_id,
        guild_id,
    )
    return row[0], row[1]


async def has_finished(db: Database, user_id: int) -> bool:
    """Whether a person has ever filled a card."""
    sql = "SELECT 1 FROM results WHERE user_id = ? AND complete = 1 LIMIT 1"
    return bool(await db.read(sql, user_id))


async def of_person(db: Database, user_id: int) -> list[str]:
    """Every game that a person has sat at, oldest first."""
    sql = "SELECT game_id FROM seats WHERE user_id = ? ORDER BY created_at, game_id"
    return column(await db.report(sql, user_id))


async def open_naming(db: Database, user_id: int) -> list[str]:
    """The open games whose state contains a person's id.

    This also finds games where they have no seat, such as a lobby that kicked them.
    """
    sql = "SELECT id FROM games WHERE is_open = 1 AND state LIKE ?"
    return column(await db.report(sql, f"%{user_id}%"))


async def of_member(
    db: Database, guild_id: int, user_id: int, *, playing: int, limit: int
) -> list[str]:
    """The newest games in a server that a person is playing, or is done with."""
    sql = (
        "SELECT game_id FROM seats WHERE user_id = ? AND playing = ? AND guild_id = ?"
        " ORDER BY created_at DESC LIMIT ?"
    )
    return column(await db.read(sql, user_id, int(playing), guild_id, limit))


async def open_for(
    db: Database, user_id: int, places: Sequence[int]
) -> list[tuple[str, int, int | None]]:
    """The id, version and board of each game that a person is playing or is challenged to."""
    sql = (
        "SELECT id, version, message_id FROM games WHERE id IN (SELECT game_id FROM seats"
        f" WHERE user_id = ? AND playing IN (1, {CHALLENGED}){_within(places)})"
    )
    return [(row[0], row[1], row[2]) for row in await db.read(sql, user_id, *places)]


async def last_finished(db: Database, user_id: int, places: Sequence[int], limit: int) -> list[str]:
    """The games of a person's newest results that count, with any dice. Their guests' add none."""
    sql = (
        "SELECT DISTINCT game_id, ended_at FROM all_results WHERE void = 0"
        f" AND user_id = ?{_within(places)} ORDER BY ended_at DESC, game_id DESC LIMIT ?"
    )
    return column(await db.read(sql, user_id, *places, limit))


async def real_since(db: Database, user_id: int, places: Sequence[int], since: float) -> list[str]:
    """The games with real dice that a person was at and that ended since then, void ones too."""
    recent = "SELECT game_id FROM all_results WHERE kind = 'real' AND ended_at >= ?"
    theirs = f"user_id = ?{_within(places)}"
    # Someone who only kept score has a seat and no result.
    sql = (
        f"{recent} AND {theirs} UNION {recent} AND game_id IN"
        f" (SELECT game_id FROM seats WHERE {theirs} AND created_at >= ?)"
    )
    values = since, user_id, *places
    return column(await db.read(sql, *values, *values, since - _LONGEST_SITTING))


def _within(places: Sequence[int]) -> str:
    """A condition for rows of these places, or with none for all."""
    return f" AND guild_id IN ({marks(places)})" if places else ""


def closed_like(guild_id: int, prefix: str) -> Statement:
    """The end of a SELECT of a server's closed games whose ids begin with `prefix`."""
    # Ids have only digits and capitals, which every collation puts in the same order.
    return (
        "FROM games WHERE guild_id = ? AND is_open = 0 AND id BETWEEN ? AND ?"
        " AND SUBSTR(id, 1, ?) = ?",
        (guild_id, prefix, f"{prefix}ZZZZZZ", len(prefix), prefix),
    )


async def recently_closed(db: Database, guild_id: int, prefix: str, limit: int) -> list[str]:
    """A server's newest closed games whose ids begin with `prefix`."""
    if not prefix:
        sql = "SELECT id FROM games WHERE guild_id = ? AND is_open = 0 ORDER BY created_at DESC"
        return column(await db.report(f"{sql} LIMIT ?", guild_id, limit))
    like, values = closed_like(guild_id, prefix)
    # Without `+ 0`, SQLite would go through all the server's games, the newest first.
    sql = f"SELECT id {like} ORDER BY created_at + 0 DESC LIMIT ?"
    return column(await db.report(sql, *values, limit))


async def due(
    db: Database, shards: Shards, now: float, limit: int, *, oldest_first: bool = False
) -> list[str]:
    """The ids of the games whose `due_at` has passed, most recently due first by default."""
    sql = (
        f"SELECT id FROM games WHERE due_at <= ? AND {shards.sql}"
        f" ORDER BY due_at {'ASC' if oldest_first else 'DESC'} LIMIT ?"
    )
    return column(await db.read(sql, now, limit))


async def unshown(db: Database, shards: Shards) -> list[str]:
    """The games whose boards are out of date. Chats are left out: theirs must wait for a tap."""
    sql = f"SELECT id FROM games WHERE shown < revision AND guild_id >= 0 AND {shards.sql}"
    return column(await db.report(sql))


async def guilds_at_play(db: Database, shards: Shards) -> list[int]:
    """The servers that have open games."""
    sql = f"SELECT DISTINCT guild_id FROM games WHERE is_open = 1 AND guild_id > 0 AND {shards.sql}"
    return column(await db.report(sql))


async def workload(db: Database, shards: Shards, overdue_at: float) -> tuple[int, int]:
    """How many games are open, and how many were due by the given time."""
    [row] = await db.report(
        f"SELECT (SELECT COUNT(*) FROM games WHERE is_open = 1 AND {shards.sql}),"
        f" (SELECT COUNT(*) FROM games WHERE due_at <= ? AND {shards.sql})",
        overdue_at,
    )
    return row[0], row[1]
