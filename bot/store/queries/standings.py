"""Leaderboards, and the summaries of results that they read."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.store.drivers.database import Database, Statement
from bot.store.queries._rows import column, marks
from bot.store.queries.bans import NOT_BANNED
from bot.store.queries.results import Result
from bot.store.queries.seasons import STANDING

GAMES_FOR_AVERAGE = 3
GAMES_FOR_RATING = 10
GAMES_FOR_SKILL = 3
SKILL_WINDOW = 10

_LADDER = "guild_id = ? AND rules = ?"
_MEMBER = f"{_LADDER} AND user_id = ?"


class Entry(NamedTuple):
    """One line of a leaderboard."""

    rank: int
    user_id: int
    name: str
    value: float
    games: int
    guest: str = ""
    """The name of the guest whose line it is. The id and `name` are then their member's."""


class RealScope(NamedTuple):
    """Which games with real dice a leaderboard is made of."""

    viewer_id: int
    first_day: str
    last_day: str


class RealLine(NamedTuple):
    """What the real games of a member, or of one of their guests, add up to."""

    guest: str
    games: int
    contests: int
    wins: int
    best: int | None
    average: float | None


class Ranking(NamedTuple):
    """A page of a leaderboard, with one person's own line wherever that is."""

    entries: list[Entry]
    own: Entry | None
    players: int


class _Measure(NamedTuple):
    table: str
    value: str
    games: str
    listed: str
    provisional_below: int = 0
    ranked_by: str = ""
    """What orders the lines, where something parts equal values."""

    @property
    def order(self) -> str:
        """What is ranked, with provisional players pushed below all others."""
        penalty = f"CASE WHEN {self.games} < {self.provisional_below} THEN 10000 ELSE 0 END"
        return f"CAST({self.ranked_by or self.value} - {penalty} AS DOUBLE PRECISION)"


_MEASURES = {
    "wins": _Measure("standings", "wins", "contests", "contests > 0"),
    "best": _Measure("standings", "best", "0", "best IS NOT NULL"),
    "average": _Measure(
        "standings",
        "CAST(points AS DOUBLE PRECISION) / NULLIF(averaged, 0)",
        "averaged",
        f"averaged >= {GAMES_FOR_AVERAGE}",
    ),
    "rating": _Measure("ratings", "mu", "games", "games > 0", GAMES_FOR_RATING),
    "skill": _Measure("skills", "-given_away", "games", "games > 0", GAMES_FOR_SKILL),
    "daily": _Measure("standings", "daily_points", "dailies", "dailies > 0"),
    "season": _Measure("season_totals", "points", "results", "points > 0", ranked_by=STANDING),
}
MEASURES = tuple(_MEASURES)
REAL_MEASURES = ("wins", "best", "average")

# Lines like those of `standings`, from the real results that meet a condition.
_REAL_LINES = (
    "(SELECT user_id, MAX(guest) AS guest, COUNT(*) AS games, SUM(for_wins) AS contests,"
    " SUM(for_wins * won) AS wins, MAX(CASE WHEN for_best = 1 THEN score END) AS best,"
    " SUM(for_average) AS averaged, SUM(for_average * score) AS points"
    " FROM real_results WHERE {} GROUP BY user_id, folded) AS summed"
)


def has_periods(by: str) -> bool:
    """Whether a measure has periods. Rating and skill describe a player now, so they have none."""
    return _MEASURES[by].table in ("standings", "season_totals")


def add(result: Result, period: str, sign: int) -> Statement:
    """Add a result to its player's line for a period, or with a sign of -1 take it out."""
    daily, score = int(result.kind == "daily"), result.score
    sums = {
        "contests": result.for_wins,
        "wins": result.for_wins * result.won,
        "averaged": result.for_average,
        "points": result.for_average * score,
        "dailies": daily,
        "daily_points": daily * score,
    }
    line = (result.guild_id, result.rules, period, result.user_id)
    if sign < 0:  # Never an insert: the player may have deleted their data a moment ago.
        less = ", ".join(f"{name} = {name} - ?" for name in sums)
        sql = f"UPDATE standings SET {less} WHERE {_LADDER} AND period = ? AND user_id = ?"
        return sql, (*sums.values(), *line)
    return (
        f"INSERT INTO standings (guild_id, rules, period, user_id, best, {', '.join(sums)})"
        f" VALUES (?, ?, ?, ?, ?{', ?' * len(sums)}) ON CONFLICT (guild_id, rules, period, user_id)"
        " DO UPDATE SET best = CASE WHEN excluded.best > COALESCE(standings.best, -1)"
        " THEN excluded.best ELSE standings.best END, "
        + ", ".join(f"{name} = standings.{name} + excluded.{name}" for name in sums),
        (*line, score if result.for_best else None, *sums.values()),
    )


def recount_best(result: Result, period: str, first_day: str, last_day: str) -> Statement:
    """Find a player's best game of a period again, after this result has gone."""
    member = (result.guild_id, result.rules, result.user_id)
    # With a bare `day`, SQLite would read the whole server's days instead of this player's games.
    return (
        f"UPDATE standings SET best = (SELECT MAX(score) FROM results WHERE {_MEMBER}"
        f" AND for_best = 1 AND day || '' BETWEEN ? AND ?) WHERE {_MEMBER} AND period = ?",
        (*member, first_day, last_day, *member, period),
    )


def recount_skill(result: Result) -> list[Statement]:
    """Average the points that this result's player gave away in their latest games."""
    member = (result.guild_id, result.rules, result.user_id)
    return [
        (f"DELETE FROM skills WHERE {_MEMBER}", member),
        (
            "INSERT INTO skills (guild_id, rules, user_id, given_away, games)"
            " SELECT guild_id, rules, user_id, AVG(given_away), COUNT(*) FROM"
            f" (SELECT guild_id, rules, user_id, given_away FROM results WHERE {_MEMBER}"
            " AND for_skill = 1 AND given_away IS NOT NULL"
            f" ORDER BY ended_at DESC LIMIT {SKILL_WINDOW}) AS latest"
            " GROUP BY guild_id, rules, user_id",
            member,
        ),
    ]


def set_rating(result: Result, mu: float, sigma: float, more_games: int) -> Statement:
    """Store the rating of this result's player.

    A row is inserted only if `more_games` is positive, so that a void cannot bring back the rating
    of someone who has deleted their data.
    """
    if more_games <= 0:
        return (
            f"UPDATE ratings SET mu = ?, sigma = ?, games = games + ? WHERE {_MEMBER}",
            (mu, sigma, more_games, result.guild_id, result.rules, result.user_id),
        )
    return (
        "INSERT INTO ratings (guild_id, rules, user_id, mu, sigma, games)"
        " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (guild_id, rules, user_id) DO UPDATE"
        " SET mu = excluded.mu, sigma = excluded.sigma, games = ratings.games + excluded.games",
        (result.guild_id, result.rules, result.user_id, mu, sigma, more_games),
    )


async def rating(
    db: Database, guild_id: int, rules: str, user_id: int | None
) -> tuple[float, float, int] | None:
    """A player's mu, sigma and number of rated games."""
    sql = f"SELECT mu, sigma, games FROM ratings WHERE {_MEMBER} AND games > 0"
    rows = await db.read(sql, guild_id, rules, user_id)
    return (rows[0][0], rows[0][1], rows[0][2]) if rows else None


async def ladder(db: Database, guild_id: int, rules: str) -> dict[int, tuple[float, float]]:
    """Every player's mu and sigma."""
    sql = f"SELECT user_id, mu, sigma FROM ratings WHERE {_LADDER}"
    return {user_id: (mu, sigma) for user_id, mu, sigma in await db.report(sql, guild_id, rules)}


async def skill(db: Database, guild_id: int, rules: str, user_id: int) -> tuple[float, int] | None:
    """The points that a player gives away in a game, and over how many games."""
    sql = f"SELECT given_away, games FROM skills WHERE {_MEMBER}"
    rows = await db.read(sql, guild_id, rules, user_id)
    return (rows[0][0], rows[0][1]) if rows else None


async def records(
    db: Database, guild_id: int, rules: str, user_ids: Sequence[int | None]
) -> tuple[int | None, dict[int | None, int]]:
    """The server's best game, and each of these players' own."""
    scope = f"FROM standings WHERE {_LADDER} AND period = 'all' AND best IS NOT NULL"
    rows = await db.read(
        f"SELECT user_id, best {scope} AND user_id IN ({marks(user_ids)})"
        f" UNION ALL SELECT NULL, MAX(best) {scope} AND {NOT_BANNED}",
        *(guild_id, rules, *user_ids),
        *(guild_id, rules, guild_id),
    )
    bests = {row[0]: row[1] for row in rows}
    return bests.pop(None), bests


async def any_in(db: Database, guild_id: int, period: str) -> bool:
    """Whether a server has finished a game in a period, under any rules."""
    sql = "SELECT 1 FROM standings WHERE guild_id = ? AND period = ? LIMIT 1"
    return bool(await db.report(sql, guild_id, period))


async def rules_played(db: Database, guild_id: int) -> list[str]:
    """The keys of the rules under which a server has standings.

    The query hops along the index from key to key, whereas DISTINCT would read every row.
    """
    least = "SELECT MIN(rules) FROM standings WHERE guild_id = ?"
    sql = (
        f"WITH RECURSIVE played (found) AS ({least} UNION ALL"
        f" SELECT ({least} AND rules > found) FROM played WHERE found IS NOT NULL)"
        " SELECT found FROM played WHERE found IS NOT NULL"
    )
    return column(await db.read(sql, guild_id, guild_id))


async def real_rules_played(db: Database, guild_id: int, viewer_id: int) -> list[str]:
    """The rules of a place's real games, the viewer's latest first, and then anyone's."""
    place, values = _real_place(guild_id, viewer_id)
    sql = (
        f"SELECT rules FROM real_results WHERE {place} GROUP BY rules"
        " ORDER BY MAX(CASE WHEN user_id = ? THEN ended_at ELSE 0 END) DESC, MAX(ended_at) DESC"
    )
    return column(await db.report(sql, *values, viewer_id))


async def real_lines(db: Database, guild_id: int, rules: str, user_id: int) -> list[RealLine]:
    """The all-time figures of a member and their guests, those with the most games first."""
    sql = (
        f"SELECT guest, games, contests, wins, best, {_MEASURES['average'].value}"
        f" FROM {_REAL_LINES.format(_MEMBER)} ORDER BY games DESC, wins DESC, guest"
    )
    return list(map(RealLine._make, await db.report(sql, guild_id, rules, user_id)))


async def is_listed(
    db: Database, by: str, guild_id: int, rules: str, period: str | RealScope
) -> bool:
    """Whether a leaderboard has anyone on it."""
    scope, values = _scope(by, guild_id, rules, period)
    return bool(await db.report(f"SELECT 1 {scope} LIMIT 1", *values))


async def ranking(
    db: Database,
    by: str,
    guild_id: int,
    rules: str,
    period: str | RealScope,
    user_id: int,
    page: range,
) -> Ranking:
    """The lines of a leaderboard at the given positions; those that nothing parts share a rank."""
    measure = _MEASURES[by]
    scope, values = _scope(by, guild_id, rules, period)
    guest = "guest" if isinstance(period, RealScope) else "''"
    select = (
        f"SELECT user_id, {guest} AS guest, {measure.value} AS value, {measure.games} AS games,"
    )
    select += f" {measure.order} AS standing {scope}"
    named = (
        "SELECT line.user_id, COALESCE(name, ''), value, games, guest, standing FROM ({}) AS line"
        " LEFT JOIN names ON names.user_id = line.user_id AND names.guild_id = ?"
        " ORDER BY standing DESC, games, line.user_id, guest"
    )
    rows = await db.report(
        named.format(f"{select} ORDER BY standing DESC, games, user_id, guest LIMIT ? OFFSET ?"),
        *(*values, len(page), page.start, guild_id),
    )
    mine = f"{select} AND user_id = ? AND {guest} = ''"
    own = await db.report(named.format(mine), *values, user_id, guild_id)
    above = f"COUNT(CASE WHEN {measure.order} > ? THEN 1 END)"
    firsts = [found[0][5] if found else 0.0 for found in (rows, own)]
    [(above_page, above_own, players)] = await db.report(
        f"SELECT {above}, {above}, COUNT(*) {scope}", *firsts, *values
    )
    ranks = {firsts[0]: above_page + 1}
    entries = [
        Entry(ranks.setdefault(row[5], position + 1), *row[:5])
        for position, row in zip(page, rows, strict=False)
    ]
    return Ranking(entries, Entry(above_own + 1, *own[0][:5]) if own else None, players)


def _real_place(guild_id: int, viewer_id: int) -> tuple[str, tuple[int, ...]]:
    """All DMs with the bot share one key, so there a person sees only their own games."""
    if guild_id:
        return "guild_id = ?", (guild_id,)
    return "guild_id = 0 AND user_id = ?", (viewer_id,)


def _scope(
    by: str, guild_id: int, rules: str, period: str | RealScope
) -> tuple[str, tuple[int | str, ...]]:
    measure = _MEASURES[by]
    if isinstance(period, RealScope):
        place, values = _real_place(guild_id, period.viewer_id)
        lines = _REAL_LINES.format(f"{place} AND rules = ? AND day BETWEEN ? AND ?")
        scope = f"FROM {lines} WHERE {NOT_BANNED} AND {measure.listed}"
        return scope, (*values, rules, period.first_day, period.last_day, guild_id)
    scope = f"FROM {measure.table} WHERE {NOT_BANNED}"
    if by == "season":  # It is over all rule sets.
        return f"{scope} AND guild_id = ? AND month = ?", (guild_id, guild_id, period)
    scope += f" AND {measure.listed} AND {_LADDER}"
    if has_periods(by):
        return f"{scope} AND period = ?", (guild_id, guild_id, rules, period)
    return scope, (guild_id, guild_id, rules)
