"""What `restore` reads from a backup and from the database that it replaces.

Either file may be from any release, so all of this suits every schema. It is for SQLite only.
"""

import re
from collections.abc import Sequence

from bot.store.drivers.connection import Connection
from bot.store.drivers.database import Row, Statement
from bot.store.queries._rows import column

_RESULTS = ("all_results", "results", "void_results")


async def notes(file: Connection) -> set[Row]:
    """The notes that deletions have left: a hash, a time and the hash's key."""
    return set(await _rows(file, "erased", "SELECT person, erased_at, hash_key FROM erased"))


async def ownerless(file: Connection) -> list[Row]:
    """The results of people who have deleted their data. Before notes, that was the only sign."""
    select = "SELECT game_id, seat, ended_at FROM {} WHERE user_id IS NULL"
    return [row for table in _RESULTS for row in await _rows(file, table, select.format(table))]


async def owners(file: Connection, results: Sequence[Row]) -> set[int]:
    """Whose these results are, where they are still anyone's."""
    await file.fetch("CREATE TEMP TABLE wanted (game_id, seat, ended_at)")
    await file.execute_many("INSERT INTO wanted VALUES (?, ?, ?)", results)
    select = "SELECT DISTINCT user_id FROM wanted CROSS JOIN {} USING (game_id, seat, ended_at)"
    found = [await _rows(file, table, select.format(table)) for table in _RESULTS]
    return {user_id for rows in found for (user_id,) in rows if user_id}


async def everyone(file: Connection) -> set[int]:
    """Every number that may be a person's id, as in a lobby that has only invited them."""
    tables = await file.fetch(
        "SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c"
        " WHERE t.type = 'table' AND c.name = 'user_id'"
    )
    found: set[int] = set()
    for (table,) in tables:
        sql = f"SELECT DISTINCT user_id FROM \"{table}\" WHERE typeof(user_id) = 'integer'"
        found.update(column(await file.fetch(sql)))
    for (state,) in await file.fetch("SELECT state FROM games WHERE is_open = 1"):
        found.update(map(int, re.findall(r"\b\d+\b", state)))
    return found


async def bans(file: Connection) -> set[Row] | None:
    """Each ban's server and member, or `None` if the file is from before there were bans."""
    if "bans" not in await file.tables():
        return None
    return set(await file.fetch("SELECT guild_id, user_id FROM bans"))


async def follows(replaced: Connection, backup: Connection) -> bool:
    """Whether a database has all the backup's games, unlike an older one or one begun afresh."""
    last = await backup.fetch("SELECT id, created_at FROM games ORDER BY created_at DESC LIMIT 1")
    same = "SELECT 1 FROM games WHERE id = ? AND created_at = ?"
    return not last or bool(await replaced.fetch(same, *last[0]))


async def open_games(file: Connection) -> list[str]:
    """The lobbies and games whose dice come from a seed."""
    sql = (
        "SELECT id FROM games WHERE is_open = 1 AND json_valid(state)"
        " AND json_extract(state, '$.options.mode') <> 'real'"
    )
    return column(await file.fetch(sql))


async def closed_among(file: Connection, game_ids: Sequence[str]) -> list[str]:
    """Those of these games that are over."""
    sql = "SELECT 1 FROM games WHERE id = ? AND is_open = 0"
    return [game_id for game_id in game_ids if await file.fetch(sql, game_id)]


async def attempts(file: Connection) -> Sequence[Row]:
    """Who has begun a daily game, with the seed of its day."""
    sql = "SELECT player_hash, game_id, guild_id, day, seed FROM attempts JOIN days"
    return await file.fetch(f"{sql} USING (guild_id, day)")


def use_attempt(attempt: Row) -> Statement:
    """Count one of `attempts`, if the day has the same dice here."""
    return (
        "INSERT OR IGNORE INTO attempts (player_hash, game_id, guild_id, day)"
        " SELECT ?, ?, guild_id, day FROM days WHERE guild_id = ? AND day = ? AND seed = ?",
        attempt,
    )


async def tries(file: Connection) -> Sequence[Row]:
    """Who has begun a ghost game."""
    sql = "SELECT player_hash, game_id, original_id FROM ghost_tries"
    return await _rows(file, "ghost_tries", sql)


async def using_tries(file: Connection, used: Sequence[Row]) -> list[Statement]:
    """Count those of `tries` whose originals are here."""
    sql = (
        "INSERT OR IGNORE INTO ghost_tries (player_hash, game_id, original_id, guild_id)"
        " SELECT ?, ?, id, guild_id FROM games WHERE id = ?"
    )
    return [(sql, row) for row in used] if "ghost_tries" in await file.tables() else []


async def ghost_pings(replaced: Connection, backup: Connection) -> list[Statement]:
    """What keeps the owner of a ghost from being told again that it was beaten."""
    if not await _both_have("ghost_tries", replaced, backup):
        return []
    # A ping that has its post was on its way, and may have arrived.
    told = await replaced.fetch(
        "SELECT id FROM games WHERE id IN (SELECT original_id FROM ghost_tries)"
        " AND json_valid(state) AND json_extract(state, '$.tries.beaten') AND id NOT IN"
        " (SELECT original_id FROM ghost_tries"
        " WHERE ping = 1 AND game_id NOT IN (SELECT subject FROM posts))"
    )
    changes = (
        "UPDATE games SET state = json_set(state, '$.tries.beaten', json('true'))"
        " WHERE id = ? AND json_valid(state)",
        "UPDATE ghost_tries SET ping = 0 WHERE original_id = ?",
    )
    return [(sql, row) for sql in changes for row in told]


async def reminders(replaced: Connection, backup: Connection) -> list[Statement]:
    """What keeps a reminder that was stopped or sent since the backup from coming again."""
    if not await _both_have("reminders", replaced, backup):
        return []
    # One that was on its way may have arrived.
    since = await replaced.fetch(
        "SELECT channel_id, parent_id, COALESCE(substr(batch, 1, 10), day), unanswered,"
        " guild_id, user_id FROM reminders"
    )
    before = await backup.fetch("SELECT guild_id, user_id FROM reminders")
    stopped = set(before) - {row[-2:] for row in since}
    own = "WHERE guild_id = ? AND user_id = ?"
    update = "UPDATE reminders SET channel_id = ?, parent_id = ?, day = ?, unanswered = ?"
    statements: list[Statement] = [(f"{update} {own}", row) for row in since]
    return statements + [(f"DELETE FROM reminders {own}", row) for row in stopped]


async def closing(file: Connection, game_ids: Sequence[str], ending: str) -> list[Statement]:
    """End games with no result, and wake their nights. It adds no field to an older state."""
    # A daily game has no public board, so its revision stays 0.
    revision = "CASE WHEN revision > 0 THEN version + 1 ELSE 0 END"
    close = (
        "UPDATE games SET is_open = 0, live_channel_id = NULL, due_at = NULL,"
        f" version = version + 1, revision = {revision}, state = json_replace(state,"
        f" '$.version', version + 1, '$.revision', {revision}, '$.phase', 'abandoned',"
        " '$.ending', ?, '$.barred', json('[]'), '$.invited', json('[]')) WHERE id = ?"
    )
    also = ["UPDATE seats SET playing = 0 WHERE game_id = ?"]
    if "nights" in await file.tables():
        also.append("UPDATE nights SET due_at = 0 WHERE due_at IS NOT NULL AND instr(state, ?)")
    statements: list[Statement] = [(close, (ending, game_id)) for game_id in game_ids]
    return statements + [(sql, (game_id,)) for sql in also for game_id in game_ids]


async def _both_have(table: str, replaced: Connection, backup: Connection) -> bool:
    return table in await replaced.tables() and table in await backup.tables()


async def _rows(file: Connection, table: str, sql: str) -> Sequence[Row]:
    return await file.fetch(sql) if table in await file.tables() else []
