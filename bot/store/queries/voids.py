"""Finding games to void or to count again, and what that changes."""

from collections.abc import Sequence

from bot.store.drivers.database import Database, Statement
from bot.store.queries._rows import column, marks
from bot.store.queries.games import closed_like

_LADDER = "guild_id = ? AND rules = ?"


def recovered(game_id: str) -> Statement:
    """Note that a game that an earlier release voided needs no more work."""
    return "DELETE FROM old_voids WHERE game_id = ?", (game_id,)


def set_stale(guild_id: int, rules: str, moment: float) -> Statement:
    """Note that a ladder's results from this moment on may hold wrong ratings."""
    return (
        "INSERT INTO stale_ladders (guild_id, rules, since) VALUES (?, ?, ?)"
        " ON CONFLICT (guild_id, rules) DO UPDATE SET since = excluded.since"
        " WHERE excluded.since < stale_ladders.since",
        (guild_id, rules, moment),
    )


def set_fresh(guild_id: int, rules: str) -> Statement:
    """Note that all of a ladder's results hold the right ratings."""
    return f"DELETE FROM stale_ladders WHERE {_LADDER}", (guild_id, rules)


async def stale_since(db: Database, guild_id: int, rules: str) -> float:
    """The earliest moment that `set_stale` has been given, for a ladder that is stale."""
    [(since,)] = await db.read(f"SELECT since FROM stale_ladders WHERE {_LADDER}", guild_id, rules)
    return float(since)


async def of_guild(db: Database, guild_id: int) -> set[str]:
    """A server's void games."""
    sql = "SELECT game_id FROM all_results WHERE guild_id = ? AND void = 1"
    return set(column(await db.report(sql, guild_id)))


async def count_aliased(db: Database) -> int:
    """How many rated results are of people who have deleted their data."""
    [(count,)] = await db.report("SELECT COUNT(*) FROM former_ratings")
    return int(count)


async def to_recover(db: Database) -> list[str]:
    """The void games whose results an earlier release deleted."""
    return column(await db.read("SELECT game_id FROM old_voids"))


async def has_line(db: Database, guild_id: int, rules: str, day: str, user_id: int) -> bool:
    """Whether a player has a line in a day's standings. A void empties a line, but leaves it."""
    sql = "SELECT 1 FROM standings WHERE guild_id = ? AND rules = ? AND period = ? AND user_id = ?"
    return bool(await db.read(sql, guild_id, rules, day, user_id))


async def names(db: Database, guild_id: int) -> dict[int, str]:
    """The name of everyone who has had a result in a server."""
    rows = await db.report("SELECT user_id, name FROM names WHERE guild_id = ?", guild_id)
    return {row[0]: row[1] for row in rows}


async def season_totals(db: Database, guild_id: int, month: str) -> dict[int, int]:
    """Everyone's season points in a month."""
    sql = "SELECT user_id, points FROM season_totals WHERE guild_id = ? AND month = ?"
    return {row[0]: row[1] for row in await db.report(sql, guild_id, month)}


async def newest(
    db: Database,
    guild_id: int,
    void: bool,
    prefix: str,
    user_ids: Sequence[int],
    limit: int,
    guest: str,
) -> list[str]:
    """The latest void or counted games whose ids begin so, or that one of these people played.

    A real game is also found by its guests' members, and by part of a guest's casefolded name.
    """
    source = f"FROM all_results WHERE void = {void:d} AND"
    latest = f"ended_at DESC, game_id DESC LIMIT {limit:d}"
    if not prefix:
        sql = f"SELECT DISTINCT ended_at, game_id, day {source} guild_id = ?"
        found = [*await db.report(f"{sql} ORDER BY day DESC, {latest}", guild_id)]
    else:
        like, id_values = closed_like(guild_id, prefix)
        by_id = f"game_id IN (SELECT id {like})", id_values
        # Without `+ 0`, SQLite would read the whole server instead of these people's games.
        by_member = f"user_id IN ({marks(user_ids)}) AND guild_id + 0 = ?", (*user_ids, guild_id)
        # A guest's id may be another spelling than the one that is shown.
        spelt = "(folded || ' ' || LOWER(guest))"
        by_guest = f"kind = 'real' AND guild_id = ? AND REPLACE({spelt}, ?, '') <> {spelt}"
        found = []
        # One query for each way to fit, since each has its own index.
        for fits, values in (by_id, by_member, (by_guest, (guild_id, guest))):
            sql = f"SELECT DISTINCT ended_at, game_id {source} {fits} ORDER BY {latest}"
            found += await db.report(sql, *values)
    return [game_id for _, game_id in sorted({(row[0], row[1]) for row in found})[::-1][:limit]]
