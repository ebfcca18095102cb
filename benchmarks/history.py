"""Fills an empty database with a year of made-up results, for the standings benchmark."""

import random
import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import islice

from bot.engine.dice import FACES
from bot.engine.rulesets import CLASSIC
from bot.services.standings.periods import periods_of
from bot.store.drivers.connection import Connection
from bot.store.drivers.migrate import MIGRATIONS
from bot.store.queries import results
from bot.store.queries.results import Result

RESULTS = 1_000_000
SERVER, PLAYERS = 1, 5_000
"""The big server has a tenth of the results, spread evenly among the rest."""
REGULAR, RIVAL = 1, 2
"""The regular has 5,000 games, half of them against the rival."""

_OTHER_SERVERS, _THEIR_PLAYERS = 2_000, 10
_YEAR = timedelta(days=365)

_SUMMARIES = (
    "INSERT INTO standings SELECT guild_id, rules, period, user_id, SUM(for_wins),"
    " SUM(for_wins * won), MAX(NULLIF(for_best * score, 0)), SUM(for_average),"
    " SUM(for_average * score), SUM(CASE kind WHEN 'daily' THEN 1 ELSE 0 END),"
    " SUM(CASE kind WHEN 'daily' THEN score ELSE 0 END)"
    " FROM results JOIN calendar USING (day) GROUP BY guild_id, rules, period, user_id"
    # Lines are stored in the order in which they were first needed, not server by server.
    " ORDER BY MIN(ended_at)",
    "INSERT INTO ratings SELECT guild_id, rules, user_id, AVG(mu), AVG(sigma), COUNT(*)"
    " FROM results WHERE mu IS NOT NULL GROUP BY guild_id, rules, user_id ORDER BY MIN(ended_at)",
    "INSERT INTO skills SELECT guild_id, rules, user_id, AVG(given_away), 10"
    " FROM results GROUP BY guild_id, rules, user_id ORDER BY MIN(ended_at)",
    "INSERT INTO days SELECT guild_id, day, 'classic', 'en', '', 0, NULL FROM results"
    " WHERE kind = 'daily' GROUP BY guild_id, day",
    "INSERT INTO names SELECT user_id, guild_id, 'Player ' || user_id FROM skills",
    "INSERT INTO tallies SELECT user_id, guild_id, rules, subject, 100, 10 FROM skills, subjects",
)


def season_summaries() -> list[str]:
    """The statements with which an upgrade counts the results so far for their seasons."""
    [migration] = MIGRATIONS.glob("*_seasons.sql")
    return re.findall(r"INSERT INTO [^;]+", migration.read_text(encoding="utf-8"))


def _results(now: float) -> Iterator[Result]:
    """Pairs of results: four in five are rated games, and the others daily games."""
    rng, pairs = random.Random(0), RESULTS // 2
    for number in range(pairs):
        ended_at = now - _YEAR.total_seconds() * (1 - number / pairs)
        day = str(datetime.fromtimestamp(ended_at, UTC).date())
        kind = "daily" if rng.random() < 0.2 else "turns"
        if number % 10:
            guild_id = SERVER + rng.randint(1, _OTHER_SERVERS)
            users = [guild_id * PLAYERS + n for n in rng.sample(range(_THEIR_PLAYERS), 2)]
        else:
            guild_id, users = SERVER, rng.sample(range(RIVAL + 1, PLAYERS + 1), 2)
            if number % 100 == 0:
                kind, users = "turns", [REGULAR, users[0] if number % 200 else RIVAL]
        rated = int(kind == "turns")
        scores = sorted((rng.randint(120, 400) for _ in users), reverse=True)
        rng.shuffle(users)
        for seat, (user_id, score) in enumerate(zip(users, scores, strict=True)):
            game = (f"G{number}", seat, guild_id, user_id, CLASSIC.key, kind, ended_at, day)
            counts = (seat + 1, rated * (1 - seat), 1, rated, rated, rated, rated)
            rating = (rng.gauss(25, 3), 5.0) if rated else (None, None)
            review = (rng.gauss(0, 55), rng.uniform(0, 60))
            yield Result(*game, score, *counts, *rating, *review)


async def fill(connection: Connection, now: float) -> None:
    """Store the results, and the summaries that the bot would have kept of them."""
    rows = _results(now)
    while batch := list(islice(rows, 50_000)):
        await connection.fetch("BEGIN")
        await connection.execute_many(results.insert(batch[0])[0], batch)
        await connection.fetch("COMMIT")
    await summarise(connection, now)


async def summarise(connection: Connection, now: float) -> None:
    """Store what the bot would have kept of the last year's results."""
    today = datetime.fromtimestamp(now, UTC).date()
    days = (today - timedelta(days=back) for back in range(_YEAR.days + 1))
    calendar = [(str(day), period.key) for day in days for period in periods_of(day).values()]
    subjects = [f"box:{box.key}" for box in CLASSIC.boxes] + [f"face:{face}" for face in FACES]
    await connection.fetch("CREATE TEMPORARY TABLE calendar (day TEXT, period TEXT)")
    await connection.fetch("CREATE TEMPORARY TABLE subjects (subject TEXT)")
    await connection.execute_many("INSERT INTO calendar VALUES (?, ?)", calendar)
    await connection.execute_many("INSERT INTO subjects VALUES (?)", [(s,) for s in subjects])
    for sql in (*_SUMMARIES, *season_summaries()):
        await connection.fetch(sql)
