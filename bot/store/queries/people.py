"""What is stored about a person outside their games."""

from collections.abc import AsyncIterator, Sequence
from typing import Any

from bot.store.drivers.database import Database, Statement
from bot.store.queries import ghosts, posts, seasons
from bot.store.queries._rows import column, insert_new, marks, upsert, value
from bot.store.queries.results import Result

_PERSONAL = {
    "names": ("guild_id", "name"),
    "quiet_users": ("user_id",),
    "plain_users": ("user_id",),
    "reminders": ("guild_id", "channel_id", "parent_id", "day", "unanswered"),
    "ratings": ("guild_id", "rules", "mu", "sigma", "games"),
    "skills": ("guild_id", "rules", "given_away", "games"),
    "tallies": ("guild_id", "rules", "subject", "total", "times"),
    "feats_backlog": ("guild_id", "reached"),
    "standings": (
        *("guild_id", "rules", "period", "contests", "wins", "best"),
        *("averaged", "points", "dailies", "daily_points"),
    ),
    "drills": ("rules", "position", "kind", "game_id", "due", "held", "tries", "run"),
    "drill_progress": ("rules", "answered", "solved", "run", "batch"),
    "drilled_games": ("game_id",),
    "seats": ("guild_id", "game_id", "created_at", "playing"),
    "feats": ("guild_id", "feat", "game_id"),
    "guests": ("name", "entered_at"),
    "sign_ups": ("guild_id", "night_id", "name", "signed_at", "seed", "withdrawn", "removed"),
}
_RESULT = tuple(name for name in Result._fields if name not in ("guest", "folded", "void"))
_RESULTS = {
    "results": _RESULT,
    "void_results": _RESULT,
    "real_results": (
        *("game_id", "seat", "guild_id", "user_id", "guest", "folded", "rules", "ended_at", "day"),
        *("score", "place", "won", "for_wins", "for_best", "void"),
    ),
}
_COLUMNS = {
    **_PERSONAL,
    **seasons.ABOUT_PEOPLE,
    **_RESULTS,
    "bans": ("guild_id",),
    "ghost_tries": ("guild_id", "original_id", "game_id", "score", "ended_at"),
}
EXPORTED = tuple(_COLUMNS)
# An export parts a person's results into three lists.
_SOURCES = {
    "void_results": "(SELECT * FROM all_results WHERE void = 1 AND kind <> 'real') AS void_results",
    "real_results": "(SELECT * FROM all_results WHERE kind = 'real') AS real_results",
}

LONG = {
    "all_results": ("ended_at", "guild_id", "game_id", "seat"),
    "seats": ("created_at", "game_id"),
    "standings": ("guild_id", "rules", "period"),
    "season_points": ("guild_id", "contest"),
    "feats": ("guild_id", "feat", "game_id"),
    "drills": ("id",),
    "drilled_games": ("game_id",),
}
"""The tables that grow with a person's games, and the columns that tell their rows apart."""
PAGE_ROWS = 500


def set_name(user_id: int | None, guild_id: int, name: str) -> Statement:
    """Remember a display name, so that a leaderboard can list someone who has left."""
    return upsert("names", "user_id, guild_id", user_id=user_id, guild_id=guild_id, name=name)


def rename(user_id: int, guild_id: int, name: str) -> Statement:
    """Change a name if one is stored."""
    return "UPDATE names SET name = ? WHERE user_id = ? AND guild_id = ?", (name, user_id, guild_id)


def set_quiet(user_id: int, quiet: bool) -> Statement:
    """Turn a person's pings off or on."""
    return _switch("quiet_users", user_id, quiet)


def set_plain(user_id: int, plain: bool) -> Statement:
    """Turn a person's plain text on or off."""
    return _switch("plain_users", user_id, plain)


def _switch(table: str, user_id: int, on: bool) -> Statement:
    if on:
        return insert_new(table, user_id=user_id)
    return f"DELETE FROM {table} WHERE user_id = ?", (user_id,)


def erase(user_id: int) -> list[Statement]:
    """Delete a person's data. Results with the bot's dice only lose the id: ratings need them."""
    return [
        # Early, so that it waits for another process that is working a skill out from these rows.
        ("UPDATE all_results SET user_id = NULL WHERE user_id = ? AND kind <> 'real'", (user_id,)),
        ("DELETE FROM all_results WHERE user_id = ?", (user_id,)),
        *seasons.erase(user_id),
        ghosts.erase(user_id),
        posts.wake_naming(user_id),
        *((f"DELETE FROM {table} WHERE user_id = ?", (user_id,)) for table in _PERSONAL),
    ]


async def name_of(db: Database, user_id: int, guild_id: int) -> str | None:
    """The name under which a person is listed in a server."""
    sql = "SELECT name FROM names WHERE user_id = ? AND guild_id = ?"
    return value(await db.read(sql, user_id, guild_id))


async def quiet_among(db: Database, user_ids: Sequence[int]) -> set[int]:
    """Those of these people who do not want pings."""
    sql = f"SELECT user_id FROM quiet_users WHERE user_id IN ({marks(user_ids)})"
    return set(column(await db.read(sql, *user_ids)))


async def wanting_plain(db: Database) -> set[int]:
    """Everyone who wants plain text."""
    return set(column(await db.report("SELECT user_id FROM plain_users")))


async def pages(db: Database, name: str, user_id: int) -> AsyncIterator[list[dict[str, Any]]]:
    """A person's rows in one of `EXPORTED`, a page at a time. There is always a first page."""
    columns, order = _COLUMNS[name], LONG.get("all_results" if name in _RESULTS else name, ())
    source = _SOURCES.get(name, name)
    select = f"SELECT {', '.join((*columns, *order))} FROM {source} WHERE user_id = ?"
    key = ", ".join(f"{name}.{each}" for each in order)
    first = f" ORDER BY {key} LIMIT {PAGE_ROWS}" if order else ""
    after = f" AND ({key}) > ({marks(order)})"
    rows = await db.report(select + first, user_id)
    while True:
        yield [dict(zip(columns, row, strict=False)) for row in rows]
        if not order or len(rows) < PAGE_ROWS:
            return
        rows = await db.report(select + after + first, user_id, *rows[-1][len(columns) :])
