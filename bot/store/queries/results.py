"""Each person's result in each finished game, and the running sums behind their stats."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from bot.store.drivers.database import Database, Row, Statement
from bot.store.queries._rows import column, one, value


class Result(NamedTuple):
    """One row of `results`; the schema describes the columns."""

    game_id: str
    seat: int
    guild_id: int
    user_id: int | None
    rules: str
    kind: str
    ended_at: float
    day: str
    score: int
    place: int
    won: int
    complete: int
    for_wins: int
    for_best: int
    for_average: int
    for_skill: int
    mu: float | None = None
    sigma: float | None = None
    luck: float | None = None
    given_away: float | None = None
    half: int | None = None
    for_season: int = 1


class RealResult(NamedTuple):
    """One row of `real_results`; the schema describes the columns."""

    game_id: str
    seat: int
    guild_id: int
    user_id: int
    guest: str
    folded: str
    rules: str
    ended_at: float
    day: str
    score: int
    place: int
    won: int
    for_wins: int
    for_best: int
    void: int


class Played(NamedTuple):
    """The part of a result that a player's stats are made of."""

    kind: str
    score: int
    won: int
    complete: int
    for_wins: int
    luck: float | None


class Listed(NamedTuple):
    """A result in a server's export."""

    day: str
    ended_at: float
    game_id: str
    seat: int
    name: str
    rules: str
    kind: str
    place: int
    score: int
    void: int


LADDER_PAGE = 100

_COLUMNS = ", ".join(Result._fields)
_MEMBER = "user_id = ? AND guild_id = ? AND rules = ?"
_RATED = "guild_id = ? AND rules = ? AND mu IS NOT NULL"
_DAILIES = "user_id = ? AND guild_id = ? AND kind = 'daily'"


def both(columns: str, where: str) -> str:
    """SQL that selects from counted and void results alike. It takes its values twice."""
    tables = (f"SELECT {columns} FROM {_table(void)} WHERE {where}" for void in (False, True))
    return " UNION ALL ".join(tables)


def _table(void: bool) -> str:
    return "void_results" if void else "results"


def insert(result: Result, void: bool = False) -> Statement:
    """Add a result, to those that count or to the void ones."""
    marks = ", ".join("?" * len(result))
    return f"INSERT INTO {_table(void)} ({_COLUMNS}) VALUES ({marks})", result


def delete(game_id: str, void: bool = False) -> Statement:
    """Remove a game's results, from those that count or from the void ones."""
    return f"DELETE FROM {_table(void)} WHERE game_id = ?", (game_id,)


def replace_real(game_id: str, rows: Sequence[RealResult]) -> list[Statement]:
    """Store a real game's results in place of any it has, and respell its guests' earlier ones."""
    marks = ", ".join("?" * len(RealResult._fields))
    add = f"INSERT INTO real_results ({', '.join(RealResult._fields)}) VALUES ({marks})"
    respell = (
        "UPDATE real_results SET guest = ?"
        " WHERE guild_id = ? AND user_id = ? AND guest <> ? AND folded = ?"
    )
    return [
        ("DELETE FROM real_results WHERE game_id = ?", (game_id,)),
        *((respell, (r.guest, r.guild_id, r.user_id, r.guest, r.folded)) for r in rows if r.guest),
        *((add, row) for row in rows),
    ]


def void_real(game_id: str, void: bool) -> Statement:
    """Make a real game's results void, or count them again."""
    return "UPDATE real_results SET void = ? WHERE game_id = ?", (int(void), game_id)


def set_review(game_id: str, seat: int, luck: float, given_away: float) -> Statement:
    """Store a result's luck and points given away, from its review."""
    return (
        "UPDATE results SET luck = ?, given_away = ? WHERE game_id = ? AND seat = ?",
        (luck, given_away, game_id, seat),
    )


def set_entry_rating(result: Result, void: bool) -> Statement:
    """Store anew the rating that a result's player came in with."""
    return (
        f"UPDATE {_table(void)} SET mu = ?, sigma = ? WHERE game_id = ? AND seat = ?",
        (result.mu, result.sigma, result.game_id, result.seat),
    )


def add_tally(result: Result, subject: str, total: int, times: int) -> Statement:
    """Add to one of a player's running sums, or subtract if `times` is negative.

    Subtracting never inserts a row, since the player may have deleted their data.
    """
    if times < 0:
        return (
            f"UPDATE tallies SET total = total + ?, times = times + ? WHERE {_MEMBER}"
            " AND subject = ?",
            (total, times, result.user_id, result.guild_id, result.rules, subject),
        )
    return (
        "INSERT INTO tallies (user_id, guild_id, rules, subject, total, times)"
        " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (user_id, guild_id, rules, subject) DO UPDATE"
        " SET total = tallies.total + excluded.total, times = tallies.times + excluded.times",
        (result.user_id, result.guild_id, result.rules, subject, total, times),
    )


async def of_game(db: Database, game_id: str, or_void: bool = False) -> list[Result]:
    """A game's results, by seat. A void game has them only with `or_void`."""
    sql = f"{both(_COLUMNS, 'game_id = ?')} ORDER BY seat"
    return list(map(Result._make, await db.read(sql, game_id, game_id if or_void else None)))


async def rated_since(
    db: Database, guild_id: int, rules: str, moment: float, or_void: bool = False
) -> Sequence[Row]:
    """The next of a server's rated results under these rules after `moment`, oldest first.

    They are whole games, of about `LADDER_PAGE` results in all. Someone who has deleted their data
    has their alias for an id.
    """
    after, values = f"{_RATED} AND ended_at > ?", (guild_id, rules, moment)
    last = f"SELECT ended_at FROM results WHERE {after} ORDER BY ended_at LIMIT 1 OFFSET ?"
    until = value(await db.read(last, *values, LADDER_PAGE)) or math.inf
    selects = [
        f"SELECT {_COLUMNS.replace('user_id', 'COALESCE(alias, user_id)')} FROM {_table(void)}"
        f" LEFT JOIN former_ratings USING (game_id, seat) WHERE {after} AND ended_at <= ?"
        for void in {False, or_void}
    ]
    sql = f"{' UNION ALL '.join(selects)} ORDER BY ended_at, game_id, seat"
    return await db.report(sql, *(*values, until) * len(selects))


async def last_rated_at(db: Database, guild_id: int, rules: str) -> float:
    """When a server's last rated game under these rules ended, void or not; 0 if there is none."""
    rows = await db.read(both("MAX(ended_at)", _RATED), *(guild_id, rules) * 2)
    return max(moment or 0.0 for moment in column(rows))


async def listed(
    db: Database, guild_id: int, after: tuple[str, float, str, int], last_day: str, limit: int
) -> list[Listed]:
    """The next results of a server's export, after the one whose first four fields are given."""
    order = ", ".join(Listed._fields[:4])
    # Each table is cut short by itself, so that a page costs the same wherever it begins.
    pages = (
        f"SELECT * FROM (SELECT {order}, user_id, rules, place, score, {rest}"
        f" FROM {table} WHERE guild_id = ? AND ({order}) > (?, ?, ?, ?) AND day <= ?"
        f" AND user_id IS NOT NULL ORDER BY {order} LIMIT {limit:d}) AS page"
        for table, rest in (
            ("results", "kind, 0 AS void, '' AS guest"),
            ("void_results", "kind, 1 AS void, '' AS guest"),
            ("real_results", "'real' AS kind, void, guest"),
        )
    )
    name = "CASE WHEN guest = '' THEN name ELSE guest || ' (' || name || ')' END"
    sql = (
        f"SELECT {order}, COALESCE({name}, guest), rules, kind, place, score, void"
        f" FROM ({' UNION ALL '.join(pages)}) AS found LEFT JOIN names"
        f" ON names.user_id = found.user_id AND guild_id = ? ORDER BY {order} LIMIT {limit:d}"
    )
    return list(
        map(Listed._make, await db.report(sql, *(guild_id, *after, last_day) * 3, guild_id))
    )


async def history(db: Database, user_id: int, guild_id: int, rules: str) -> list[Played]:
    """A player's games under one rule set, oldest first."""
    sql = f"SELECT {', '.join(Played._fields)} FROM results WHERE {_MEMBER} ORDER BY ended_at"
    return list(map(Played._make, await db.report(sql, user_id, guild_id, rules)))


async def last_reviewed(
    db: Database, user_id: int, guild_id: int, rules: str, limit: int
) -> list[tuple[str, int]]:
    """The game and seat of a player's latest reviewed results."""
    sql = (
        f"SELECT game_id, seat FROM results WHERE {_MEMBER} AND luck IS NOT NULL"
        " ORDER BY ended_at DESC LIMIT ?"
    )
    return [(row[0], row[1]) for row in await db.read(sql, user_id, guild_id, rules, limit)]


async def games_by_rules(db: Database, user_id: int, guild_id: int) -> dict[str, int]:
    """How many games a player has under each rule set, most played without hints first."""
    sql = (
        "SELECT rules, COUNT(*) FROM results WHERE user_id = ? AND guild_id = ?"
        " GROUP BY rules ORDER BY COUNT(NULLIF(kind, 'practice')) DESC, COUNT(*) DESC, rules"
    )
    return {row[0]: row[1] for row in await db.report(sql, user_id, guild_id)}


async def real_games_by_rules(db: Database, user_id: int, guild_id: int) -> dict[str, int]:
    """As `games_by_rules`, for the real games of a member and their guests."""
    sql = (
        "SELECT rules, COUNT(DISTINCT game_id) FROM real_results"
        " WHERE user_id = ? AND guild_id = ? AND void = 0 GROUP BY rules"
        " ORDER BY COUNT(DISTINCT CASE WHEN for_best = 1 THEN game_id END) DESC, 2 DESC, rules"
    )
    return {row[0]: row[1] for row in await db.report(sql, user_id, guild_id)}


async def last_rules(db: Database, user_id: int, guild_id: int) -> str | None:
    """The rule set of a player's latest game without hints."""
    sql = (
        "SELECT rules FROM results WHERE user_id = ? AND guild_id = ? AND kind <> 'practice'"
        " GROUP BY rules ORDER BY MAX(ended_at) DESC LIMIT 1"
    )
    return value(await db.report(sql, user_id, guild_id))


async def tallies(
    db: Database, user_id: int, guild_id: int, rules: str
) -> dict[str, tuple[int, int]]:
    """A player's running sums: for each subject, the total and how many times it was added to."""
    sql = f"SELECT subject, total, times FROM tallies WHERE {_MEMBER} AND times > 0"
    rows = await db.read(sql, user_id, guild_id, rules)
    return {subject: (total, times) for subject, total, times in rows}


async def daily_days(db: Database, user_id: int, guild_id: int, urgent: bool = False) -> list[str]:
    """The days on which a player finished the daily game, in order. `urgent` is for a move."""
    sql = f"SELECT day FROM results WHERE {_DAILIES} ORDER BY day"
    return column(await (db.read if urgent else db.report)(sql, user_id, guild_id))


async def daily(db: Database, user_id: int, guild_id: int, day: str) -> Result | None:
    """A player's result in one day's game."""
    sql = f"SELECT {_COLUMNS} FROM results WHERE {_DAILIES} AND day = ?"
    return one(Result, await db.read(sql, user_id, guild_id, day))


async def meetings(
    db: Database, user_id: int, rival_id: int, guild_id: int, rules: str | None, real: bool = False
) -> Sequence[Row]:
    """Both places and both scores in each counted game that two people played together."""
    # Grouping two players' index entries is several times as fast as joining them game by game.
    sides = (f"MAX(CASE WHEN user_id = ? THEN {name} END)" for name in ("place", "score"))
    source = "real_results WHERE guest = '' AND void = 0 AND" if real else "results WHERE"
    return await db.report(
        f"SELECT {', '.join(f'{side}, {side}' for side in sides)} FROM {source}"
        " user_id IN (?, ?) AND guild_id = ? AND rules = COALESCE(?, rules) AND for_wins = 1"
        # A first place that is not a win, as after a kick, does not put its player ahead here.
        " AND (place > 1 OR won = 1)"
        " GROUP BY ended_at, game_id HAVING COUNT(*) = 2 ORDER BY ended_at",
        *(user_id, rival_id) * 3,
        guild_id,
        rules,
    )


async def head_to_head(db: Database, own: Result, rival: Result) -> tuple[int, int, int, int]:
    """One player's wins, losses, ties and wins in a row, in their `meetings` with another.

    A game's last move waits for this, so it reads only an index and gives only sums.
    """
    met = (
        "FROM results AS own JOIN results AS rival USING (guild_id, rules, ended_at, game_id)"
        " WHERE own.user_id = ? AND rival.user_id = ? AND guild_id = ? AND own.for_wins = 1"
        " AND (own.place > 1 OR own.won = 1) AND (rival.place > 1 OR rival.won = 1)"
    )
    pair = own.user_id, rival.user_id, own.guild_id
    [(games, wins, ties, last_stopped)] = await db.read(
        "SELECT COUNT(*), COUNT(CASE WHEN own.place < rival.place THEN 1 END),"
        " COUNT(CASE WHEN own.place = rival.place THEN 1 END),"
        f" MAX(CASE WHEN own.place >= rival.place THEN ended_at END) {met}",
        *pair,
    )
    run = wins
    if last_stopped is not None:
        # Without `+ 0`, SQLite scans the rival's whole run for each of its games.
        sql = f"SELECT COUNT(*) {met} AND own.ended_at + 0 > ?"
        [(run,)] = await db.read(sql, *pair, last_stopped)
    return wins, games - wins - ties, ties, run
