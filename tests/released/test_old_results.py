"""A release's results read as they did while they were kept in three tables.

`tests/golden/readings` has what `readings` gave with the last code that had those tables.
"""

import json
from itertools import product
from statistics import fmean

import pytest

from bot.services.hub import Services
from bot.services.standings.leaderboards import MEASURES, REAL_MEASURES
from bot.store.drivers.connect import locate
from bot.store.queries import results
from tests.rig import ManualClock
from tests.services.club import stored_about

EXPORTED = ("results", "void_results", "real_results")
FIGURES = (
    *("other_rules", "games", "wins", "wins_against_people", "scores", "bonus_rate", "fives"),
    *("win_streaks", "daily_streaks", "rating", "skill", "luck", "boxes", "faces", "withheld"),
    *("best", "average", "points_alone", "titles", "played_like", "computers", "cups"),
)


async def boards(services, guild_id, user_id):
    for real, measures in ((False, MEASURES), (True, REAL_MEASURES)):
        for by, period in product((None, *measures), (None, "week")):
            asked = guild_id, user_id, "en", by, period, None
            board = await services.leaderboards.read(*asked, real=real)
            if board.ranking.entries:
                found = board.by, board.period, board.rules, board.mixes, board.ranking
                yield f"board {guild_id} {real} {by} {period}", found


async def former_figures(db, guild_id, user_id, rules):
    """What `stats` showed then: the leaderboards' best and average, and the mean when alone."""
    sql = (
        "SELECT best, points, averaged FROM standings"
        " WHERE guild_id = ? AND user_id = ? AND rules = ? AND period = 'all'"
    )
    [(best, points, averaged)] = await db.read(sql, guild_id, user_id, rules) or [(None, 0, 0)]
    history = await results.history(db, user_id, guild_id, rules)
    alone = [game.score for game in history if game.complete and game.kind in ("solo", "computer")]
    return {
        "best": best,
        "average": points / averaged if averaged else None,
        "points_alone": fmean(alone) if alone else None,
    }


async def stats(services, guild_id, user_id, rival_id):
    found, who = services.stats, f"{guild_id} {user_id}"
    for rules in await found.played(guild_id, user_id):
        own = await found.of(guild_id, user_id, rules)
        figures = vars(own) | vars(own.tallies)
        figures |= await former_figures(services.db, guild_id, user_id, rules)
        yield f"stats {who} {rules}", [figures[name] for name in FIGURES]
    if real := await found.real(guild_id, user_id, None):
        yield f"real stats {who}", [real.rules, real.other_rules, real.own, real.guests]
    for real in (False, True):
        met = await found.versus(guild_id, user_id, rival_id, None, real)
        if met.results:
            yield f"versus {who} {real}", [met.results, met.own_points, met.rival_points]


async def readings(services):
    """Each place's leaderboards and export, and each person's stats and exported results."""
    await services.voids.recover()
    names, found = await services.db.read("SELECT guild_id, user_id FROM names ORDER BY 1, 2"), {}
    firsts = dict(map(tuple, reversed(names)))
    for guild_id, first in firsts.items():
        found |= {key: each async for key, each in boards(services, guild_id, first)}
        pages = services.export.pages(guild_id, "all")
        found[f"export {guild_id}"] = [row async for page in pages for row in page]
    for guild_id, user_id in names:
        read = stats(services, guild_id, user_id, firsts[guild_id])
        found |= {key: each async for key, each in read}
        own = await stored_about(services, user_id)
        found |= {f"{name} {user_id}": own[name] for name in EXPORTED if own[name]}
    return json.loads(json.dumps(found), parse_float=lambda text: round(float(text), 3))


@pytest.fixture
async def services(release, old_database):
    database = await locate(old_database).open()
    now = json.loads((release / "discord.json").read_bytes())["now"]
    yield Services(database, ManualClock(now))
    await database.close()


async def test_leaderboards_stats_and_exports_read_the_same_after_the_upgrade(services, release):
    golden = release.parent / "readings" / f"{release.name}.json"
    assert await readings(services) == json.loads(golden.read_bytes())
