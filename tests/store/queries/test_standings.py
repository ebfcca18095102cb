"""The leaderboards' queries, on each database."""

import pytest

from bot.store.queries import people, results, standings
from bot.store.queries.standings import Entry
from tests.store.made_up import GUILD, result


async def add(db, *rows):
    await db.write(*map(results.insert, rows), *(standings.add(row, "all", 1) for row in rows))


async def ranking(db, by, user_id=0, page=range(10)):
    return await standings.ranking(db, by, GUILD, "classic", "all", user_id, page)


async def lines(db, by):
    return [(e.rank, e.user_id, e.value, e.games) for e in (await ranking(db, by)).entries]


async def test_each_measure_sums_only_what_counts_for_it(database):
    nothing = {"for_wins": 0, "for_best": 0, "for_average": 0}
    await add(
        database,
        result(1, 1, score=201, won=1),
        result(1, 2, score=250),
        result(1, 3, score=100),
        result(1, 4, score=300, won=1, **nothing),
        result(2, 5, score=280, kind="daily", **nothing),
        result(3, 6, score=0),
    )
    assert await lines(database, "wins") == [(1, 1, 1, 3), (2, 3, 0, 1)]
    assert await lines(database, "best") == [(1, 1, 250, 0), (2, 3, 0, 0)]
    assert await lines(database, "average") == [(1, 1, pytest.approx(551 / 3), 3)]
    assert await lines(database, "daily") == [(1, 2, 280, 1)]


async def test_equal_values_share_a_rank_across_pages(database):
    scores = (300, 200, 200, 200, 100)
    await add(database, *(result(user, score=score) for user, score in enumerate(scores, 1)))
    await database.write(people.set_name(4, GUILD, "Dee"), people.set_name(4, 7, "Elsewhere"))
    page = await ranking(database, "best", 4, range(2, 5))
    assert [(entry.rank, entry.user_id) for entry in page.entries] == [(2, 3), (2, 4), (5, 5)]
    assert (page.own, page.players) == (Entry(2, 4, "Dee", 200, 0), 5)
    assert await ranking(database, "best", 9, range(5, 10)) == ([], None, 5)


@pytest.mark.parametrize("by", standings.MEASURES)
async def test_an_empty_board_has_no_lines(database, by):
    await add(database, result(1, guild_id=7), result(2, rules="yacht"))
    assert not await standings.is_listed(database, by, GUILD, "classic", "all")
    assert await ranking(database, by, 1) == ([], None, 0)


async def test_taking_a_result_out_restores_the_best_of_its_period_only(database):
    gone = result(1, 3, score=300, won=1)
    await add(database, result(1, 1, score=250, day="2026-02-28"), result(1, 2, score=210), gone)
    await database.write(
        results.set_void(gone.game_id, True),
        standings.add(gone, "all", -1),
        standings.recount_best(gone, "all", "2026-03-01", "2026-03-31"),
    )
    assert await lines(database, "best") == [(1, 1, 210, 0)]
    assert await lines(database, "wins") == [(1, 1, 0, 2)]


async def test_provisional_ratings_rank_below_settled_ones(database):
    await database.write(
        standings.set_rating(result(1), 30.0, 8.0, 1),
        standings.set_rating(result(2), 21.0, 8.0, 9),
        standings.set_rating(result(2), 20.125, 7.5, 1),
        standings.set_rating(result(3), 40.0, 8.0, 1),
        standings.set_rating(result(3), 25.0, 8.0, -1),
    )
    assert await lines(database, "rating") == [(1, 2, 20.125, 10), (2, 1, 30.0, 1)]
    assert await standings.is_listed(database, "rating", GUILD, "classic", "any")
    assert await standings.rating(database, GUILD, "classic", 2) == (20.125, 7.5, 10)
    assert (await standings.ladder(database, GUILD, "classic"))[1] == (30.0, 8.0)
    assert await standings.rating(database, GUILD, "classic", 3) is None
    assert await standings.rating(database, GUILD, "classic", None) is None


async def test_skill_averages_the_latest_ten_reviewed_games_that_count(database):
    await add(
        database,
        *(result(1, game, given_away=float(game)) for game in range(12)),
        result(1, 12, given_away=99.0, for_skill=0),
        result(1, 13),
        result(2, 1, given_away=0.5),
    )
    for user_id in (1, 1, 2, 3):
        await database.write(*standings.recount_skill(result(user_id)))
    assert await standings.skill(database, GUILD, "classic", 1) == (6.5, 10)
    assert await standings.skill(database, GUILD, "classic", 3) is None
    assert await lines(database, "skill") == [(1, 1, -6.5, 10), (2, 2, -0.5, 1)]


async def test_records_are_the_servers_best_and_each_players_own(database):
    assert await standings.records(database, GUILD, "classic", [1]) == (None, {})
    await add(database, result(1, score=210), result(2, score=300), result(3, for_best=0))
    assert await standings.records(database, GUILD, "classic", [1, 3, None]) == (300, {1: 210})
