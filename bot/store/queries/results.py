"""Each person's result in each finished game, and the running sums behind their stats.

`all_results` has every row. The views `results` and `real_results` have those that count, with the
bot's dice and with real ones.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from bot.store.drivers.database import Database, Row, Statement
from bot.store.queries._rows import column, insert_into, one, value

REAL = "real"
"""The `kind` of a result with real dice."""


class Result(NamedTuple):
    """One row of `all_results`; the schema describes the columns."""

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
    guest: str = ""
    folded: str = ""
    void: int = 0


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


def insert(result: Result) -> Statement:
    """Add a result."""
    return insert_into("all_results", **result._asdict())


def replace(game_id: str, rows: Sequence[Result]) -> list[Statement]:
    """Store a game's results in place of any that it has."""
    return [("DELETE FROM all_results WHERE game_id = ?", (game_id,)), *map(insert, rows)]


def respell_guest(result: Result) -> Statement:
    """Spell a guest's name in their earlier results as in this one."""
    return (
        "UPDATE all_results SET guest = ? WHERE kind = 'real'"
        " AND guild_id = ? AND user_id = ? AND guest <> ? AND folded = ?",
        (result.guest, result.guild_id, result.user_id, result.guest, result.folded),
    )


def set_void(game_id: str, void: bool) -> Statement:
    """Make a game's results void, or count them again."""
    return "UPDATE all_results SET void = ? WHERE game_id = ?", (int(void), game_id)


def set_score(result: Result) -> Statement:
    """Store anew what a correction can change of a result."""
    return (
        "UPDATE all_results SET score = ?, place = ?, won = ? WHERE game_id = ? AND seat = ?",
        (result.score, result.place, result.won, result.game_id, result.seat),
    )


def set_review(game_id: str, seat: int, luck: float | None, given_away: float | None) -> Statement:
    """Store a result's luck and points given away, from its review."""
    return (
        "UPDATE all_results SET luck = ?, given_away = ? WHERE game_id = ? AND seat = ?",
        (luck, given_away, game_id, seat),
    )


def set_entry_rating(result: Result) -> Statement:
    """Store anew the rating that a result's player came in with."""
    return (
        "UPDATE all_results SET mu = ?, sigma = ? WHERE game_id = ? AND seat = ?",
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


async def of_game(db: Database, game_id: str) -> list[Result]:
    """A game's results by seat, even if it is void."""
    sql = f"SELECT {_COLUMNS} FROM all_results WHERE game_id = ? ORDER BY seat"
    return list(map(Result._make, await db.read(sql, game_id)))


async def rated_since(db: Database, guild_id: int, rules: str, moment: float) -> Sequence[Row]:
    """The next of a server's rated results under these rules after `moment`, void or not, in order.

    They are whole games, of about `LADDER_PAGE` results in all. Someone who has deleted their data
    has their alias for an id.
    """
    after, values = f"{_RATED} AND ended_at > ?", (guild_id, rules, moment)
    last = f"SELECT ended_at FROM all_results WHERE {after} ORDER BY ended_at LIMIT 1 OFFSET ?"
    until = value(await db.read(last, *values, LADDER_PAGE)) or math.inf
    sql = (
        f"SELECT {_COLUMNS.replace('user_id', 'COALESCE(alias, user_id)')} FROM all_results"
        f" LEFT JOIN former_ratings USING (game_id, seat) WHERE {after} AND ended_at <= ?"
        " ORDER BY ended_at, game_id, seat"
    )
    return await db.report(sql, *values, until)


async def last_rated_at(db: Database, guild_id: int, rules: str) -> float:
    """When a server's last rated game under these rules ended, void or not; 0 if there is none."""
    sql = f"SELECT MAX(ended_at) FROM all_results WHERE {_RATED}"
    return value(await db.read(sql, guild_id, rules)) or 0.0


async def listed(
    db: Database, guild_id: int, after: tuple[str, float, str, int], last_day: str, limit: int
) -> list[Listed]:
    """The next results of a server's export, after the one whose first four fields are given."""
    order = ", ".join(Listed._fields[:4])
    name = "CASE WHEN guest = '' THEN name ELSE guest || ' (' || name || ')' END"
    sql = (
        f"SELECT {order}, COALESCE({name}, guest), rules, kind, place, score, void FROM all_results"
        " LEFT JOIN names USING (user_id, guild_id) WHERE guild_id = ? AND user_id IS NOT NULL"
        f" AND ({order}) > (?, ?, ?, ?) AND day <= ? ORDER BY {order} LIMIT {limit:d}"
    )
    return list(map(Listed._make, await db.report(sql, guild_id, *after, last_day)))


async def history(db: Database, user_id: int, guild_id: int, rules: str) -> list[Played]:
    """A player's games under one rule set, oldest first."""
    sql = f"SELECT {', '.join(Played._fields)} FROM results WHERE {_MEMBER} ORDER BY ended_at"
    return list(map(Played._make, await db.report(sql, user_id, guild_id, rules)))


async def personal_bests(
    db: Database, user_id: int, guild_id: int, without: str
) -> tuple[dict[str, int], float]:
    """The best full card without hints by rules, and the fewest points given away, but one game."""
    rows = await db.report(
        "SELECT rules, MAX(score), MIN(CASE WHEN for_skill = 1 THEN given_away END) FROM results"
        " WHERE user_id = ? AND guild_id = ? AND game_id <> ?"
        " AND complete = 1 AND kind <> 'practice' GROUP BY rules",
        *(user_id, guild_id, without),
    )
    least = min((row[2] for row in rows if row[2] is not None), default=math.inf)
    return {row[0]: row[1] for row in rows}, least


async def last_reviewed(
    db: Database, user_id: int, guild_id: int, rules: str, limit: int
) -> list[tuple[str, int]]:
    """The game and seat of a player's latest reviewed results."""
    sql = (
        f"SELECT game_id, seat FROM results WHERE {_MEMBER} AND luck IS NOT NULL"
        " ORDER BY ended_at DESC LIMIT ?"
    )
    return [(row[0], row[1]) for row in await db.read(sql, user_id, guild_id, rules, limit)]


async def games_by_rules(
    db: Database, user_id: int, guild_id: int, real: bool = False
) -> dict[str, int]:
    """How many games a member and their guests have under each rule set, the most played first.

    Games with hints, and real games with no full card, only part equals.
    """
    source, games, proper = "results", "*", "NULLIF(kind, 'practice')"
    if real:  # A game may have several of their rows, which is slower to count.
        source, games = "real_results", "DISTINCT game_id"
        proper = "DISTINCT CASE WHEN for_best = 1 THEN game_id END"
    sql = (
        f"SELECT rules, COUNT({games}) FROM {source} WHERE user_id = ? AND guild_id = ?"
        f" GROUP BY rules ORDER BY COUNT({proper}) DESC, 2 DESC, rules"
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
    source = "real_results WHERE guest = '' AND" if real else "results WHERE"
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
