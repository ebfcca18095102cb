"""Season points, the months that they add up to, and those months' champions."""

from typing import NamedTuple

from bot.store.drivers.database import Database, Statement
from bot.store.queries._rows import column, insert_new
from bot.store.queries.bans import NOT_BANNED
from bot.store.shards import Shards

MOST_POINTS, BEST_RESULTS = 10, 20
STANDING = "(points * 100 + firsts) * CAST(1e9 AS DOUBLE PRECISION) + beaten"
"""One number that orders a month's totals: by points, then first places, then people beaten."""

ABOUT_PEOPLE = {
    "season_points": ("guild_id", "month", "contest", "points", "firsts", "beaten"),
    "season_totals": ("guild_id", "month", "points", "results", "firsts", "beaten"),
    "titles": ("guild_id", "month", "points"),
    "season_setups": ("guild_id", "role_id"),
    "role_holders": ("guild_id", "role_id", "given_at"),
}

_MONTH = "guild_id = ? AND month = ?"
_CONTEST = "guild_id = ? AND contest = ?"
_ITS_PLAYERS = f"{_MONTH} AND user_id IN (SELECT user_id FROM season_points WHERE {_CONTEST})"
# Before results had to be earned, a win by forfeits did as well as a full card.
_EARNS_POINTS = "(complete = 1 OR (won = 1 AND half IS NULL))"
_LEADERS = (
    f"FROM (SELECT guild_id, month, user_id, points, RANK() OVER (ORDER BY {STANDING} DESC) AS nth"
    f" FROM season_totals WHERE {_MONTH} AND {NOT_BANNED}) AS ranked WHERE nth = 1"
)


class Month(NamedTuple):
    """One row of `season_months`; the schema describes the columns."""

    guild_id: int
    month: str
    verdict: int
    announced: int


class Title(NamedTuple):
    """One champion of one month. Earlier releases kept a deleted person's title, without an id."""

    month: str
    user_id: int | None
    points: int
    name: str = ""


_MONTHS = f"SELECT {', '.join(Month._fields)} FROM season_months"


def count_game(guild_id: int, day: str, game_id: str) -> list[Statement]:
    """Award a game's season points from its current results, replacing any earlier award."""
    return _count(guild_id, day[:7], game_id, ("game_id = ?", (game_id,)), merit="-place")


def count_day(guild_id: int, day: str) -> list[Statement]:
    """Award a daily game's season points in the same way, but only once its day is closed."""
    the_day = "guild_id = ? AND day = ?"
    closed = f"SELECT 1 FROM days WHERE {the_day} AND due_at IS NULL"
    scope = f"{the_day} AND kind = 'daily' AND EXISTS ({closed})", (guild_id, day) * 2
    return _count(guild_id, day[:7], day, scope, merit="score")


def _awards(scope: str, merit: str) -> str:
    """A SELECT of what each result in one contest earns. It takes the contest, then the scope's."""
    # Only those with half a card count. All who are `reached` and not `tied` are beaten.
    people = "SUM(COALESCE(half, 1)) OVER"
    placed = (
        f"SELECT results.*, this.contest, {people} () AS field,"
        f" {people} (ORDER BY {merit}) AS reached, {people} (PARTITION BY {merit}) AS tied"
        f" FROM results, (SELECT CAST(? AS TEXT) AS contest) AS this"
        f" WHERE {scope} AND for_season = 1"
    )
    beaten = "(reached - tied)"
    points = (
        f"CASE WHEN field > {MOST_POINTS} AND old_contests.contest IS NULL"
        f" THEN 1 + {MOST_POINTS - 1} * {beaten} / (field - 1)"
        f" WHEN {beaten} < {MOST_POINTS} THEN 1 + {beaten} ELSE {MOST_POINTS} END"
    )
    return (
        f"SELECT guild_id, contest, SUBSTR(day, 1, 7), user_id, {points},"
        f" CASE WHEN reached = field AND field > 1 THEN 1 ELSE 0 END, {beaten}"
        f" FROM ({placed}) AS placed LEFT JOIN old_contests USING (guild_id, contest)"
        f" WHERE user_id IS NOT NULL AND {_EARNS_POINTS}"
    )


def _count(
    guild_id: int, month: str, contest: str, scope: Statement, merit: str
) -> list[Statement]:
    """Replace the points of one contest (a game or a day), and recount its players' totals.

    The old rows are zeroed first and deleted last, because they say whose totals to recount.
    """
    own, players = (guild_id, contest), (guild_id, month, guild_id, contest)
    return [
        (f"UPDATE season_points SET points = 0 WHERE {_CONTEST}", own),
        (
            "INSERT INTO season_points (guild_id, contest, month, user_id, points, firsts, beaten)"
            f" {_awards(scope[0], merit)} ON CONFLICT (guild_id, contest, user_id) DO UPDATE"
            " SET points = excluded.points, firsts = excluded.firsts, beaten = excluded.beaten",
            (contest, *scope[1]),
        ),
        (f"DELETE FROM season_totals WHERE {_ITS_PLAYERS}", players),
        (
            "INSERT INTO season_totals (guild_id, month, user_id, points, results, firsts, beaten)"
            " SELECT guild_id, month, user_id, SUM(points), COUNT(*), SUM(firsts), SUM(beaten) FROM"
            " (SELECT guild_id, month, user_id, points, firsts, beaten, ROW_NUMBER() OVER"
            " (PARTITION BY user_id ORDER BY points DESC, firsts DESC, beaten DESC) AS nth"
            f" FROM season_points WHERE {_ITS_PLAYERS} AND points > 0) AS ranked"
            f" WHERE nth <= {BEST_RESULTS} GROUP BY guild_id, month, user_id",
            players,
        ),
        (f"DELETE FROM season_points WHERE {_CONTEST} AND points = 0", own),
        insert_new("season_months", guild_id=guild_id, month=month, due_at=0),
    ]


def set_due(guild_id: int, month: str, due_at: float | None) -> Statement:
    """Say when a month's champions are to be decided, or decided again."""
    return f"UPDATE season_months SET due_at = ? WHERE {_MONTH}", (due_at, guild_id, month)


def reschedule(guild_id: int) -> Statement:
    """Have the end of each open month worked out again."""
    return "UPDATE season_months SET due_at = 0 WHERE guild_id = ? AND verdict = 0", (guild_id,)


def reopen_verdicts(guild_id: int, user_id: int) -> Statement:
    """Have each month in which a person has points decided again, if it has been."""
    return (
        "UPDATE season_months SET due_at = 0 WHERE guild_id = ? AND verdict > 0"
        " AND month IN (SELECT month FROM season_totals WHERE guild_id = ? AND user_id = ?)",
        (guild_id, guild_id, user_id),
    )


def reopen_titles(guild_id: int, user_id: int) -> Statement:
    """Have each month that a person won decided again."""
    return (
        "UPDATE season_months SET due_at = 0 WHERE guild_id = ?"
        " AND month IN (SELECT month FROM titles WHERE guild_id = ? AND user_id = ?)",
        (guild_id, guild_id, user_id),
    )


def crown(month: Month, *, contested: bool, changed: bool) -> list[Statement]:
    """Give a contested month's titles to its leaders, in the place of those who had them.

    They are found as this is written, since one may have deleted their data a moment ago.
    """
    key = month[:2]
    statements: list[Statement] = [(f"DELETE FROM titles WHERE {_MONTH}", key)]
    if contested:
        columns = "guild_id, month, user_id, points"
        insert = f"INSERT INTO titles ({columns}) SELECT {columns} {_LEADERS}"
        statements.append((insert, (*key, month.guild_id)))
    return [
        *statements,
        (
            f"UPDATE season_months SET due_at = NULL, verdict = ? WHERE {_MONTH}",
            (month.verdict + changed, *key),
        ),
    ]


def set_announced(month: Month) -> Statement:
    """Record that a month's current champions have been announced."""
    return f"UPDATE season_months SET announced = ? WHERE {_MONTH}", (month.verdict, *month[:2])


def erase(user_id: int) -> list[Statement]:
    """Delete a person's season data. The months that they won are decided again.

    Their row in `role_holders` stays until the bot has tried to take the role back.
    """
    statements = (
        "UPDATE season_months SET due_at = 0"
        " WHERE (guild_id, month) IN (SELECT guild_id, month FROM titles WHERE user_id = ?)",
        "DELETE FROM titles WHERE user_id = ?",
        "UPDATE season_setups SET user_id = NULL WHERE user_id = ?",
        "DELETE FROM season_points WHERE user_id = ?",
        "DELETE FROM season_totals WHERE user_id = ?",
    )
    return [(sql, (user_id,)) for sql in statements]


async def due(db: Database, shards: Shards, now: float, limit: int) -> list[int]:
    """The server of each month that is waiting to be decided."""
    sql = (
        f"SELECT guild_id FROM season_months WHERE due_at <= ? AND {shards.sql}"
        " ORDER BY due_at LIMIT ?"
    )
    return column(await db.read(sql, now, limit))


async def due_in(db: Database, guild_id: int, now: float) -> list[Month]:
    """One server's months that are waiting to be decided."""
    rows = await db.read(f"{_MONTHS} WHERE guild_id = ? AND due_at <= ?", guild_id, now)
    return list(map(Month._make, rows))


async def is_decided(db: Database, guild_id: int, month: str) -> bool:
    """Whether a month's champions have been decided."""
    return bool(await db.read(f"{_MONTHS} WHERE {_MONTH} AND verdict > 0", guild_id, month))


async def unannounced(db: Database, guild_id: int, since: str) -> list[Month]:
    """The months whose champions are still to be announced, oldest first.

    Months before `since` are left out, unless an earlier announcement needs correcting.
    """
    sql = (
        f"{_MONTHS} WHERE guild_id = ? AND announced < verdict AND (month >= ? OR announced > 0)"
        " ORDER BY month"
    )
    return list(map(Month._make, await db.read(sql, guild_id, since)))


async def leaders(db: Database, guild_id: int, month: str) -> set[int]:
    """Those at the top of a month's table, banned members aside."""
    return set(column(await db.report(f"SELECT user_id {_LEADERS}", guild_id, month, guild_id)))


async def is_contested(db: Database, guild_id: int, month: str) -> bool:
    """Whether a month's leader has a rival who scored, be they banned or deleted by now."""
    key = guild_id, month
    if len(await db.read(f"SELECT 1 FROM season_totals WHERE {_MONTH} LIMIT 2", *key)) > 1:
        return True
    # With a bare `user_id`, SQLite might read the nameless results of every server.
    sql = (
        "SELECT 1 FROM results WHERE guild_id = ? AND day BETWEEN ? AND ? AND user_id + 0 IS NULL"
        f" AND (for_wins = 1 OR kind = 'daily') AND for_season = 1 AND {_EARNS_POINTS} LIMIT 1"
    )
    return bool(await db.report(sql, guild_id, f"{month}-01", f"{month}-31"))


async def holders(db: Database, guild_id: int, month: str) -> set[int]:
    """Those who hold a month's title, banned members included."""
    sql = f"SELECT user_id FROM titles WHERE {_MONTH} AND user_id IS NOT NULL"
    return set(column(await db.read(sql, guild_id, month)))


async def titles(db: Database, guild_id: int, first: str, last: str) -> list[Title]:
    """A server's champions from one month to another, the latest first, banned members aside."""
    sql = (
        "SELECT month, user_id, points, COALESCE(name, '') FROM titles"
        " LEFT JOIN names USING (user_id, guild_id) WHERE guild_id = ? AND month BETWEEN ? AND ?"
        f" AND (user_id IS NULL OR {NOT_BANNED}) ORDER BY month DESC, COALESCE(user_id, 0)"
    )
    return list(map(Title._make, await db.read(sql, guild_id, first, last, guild_id)))


async def months_won(db: Database, guild_id: int, user_id: int) -> tuple[str, ...]:
    """A person's titles, the latest first."""
    sql = "SELECT month FROM titles WHERE user_id = ? AND guild_id = ? ORDER BY month DESC"
    return tuple(row[0] for row in await db.read(sql, user_id, guild_id))
