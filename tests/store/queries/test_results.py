"""The queries of results and of the move log, on each database."""

from bot.engine.moves import Move
from bot.store.queries import games, moves, results
from bot.store.queries.privacy import erasures
from tests.store.made_up import GUILD, result


async def add(db, *rows):
    await db.write(*map(results.insert, rows))


async def test_a_games_results_come_back_as_stored_until_they_are_deleted(database):
    rows = [result(1, mu=25.1, sigma=8.2), result(2)._replace(user_id=None)]
    await add(database, *reversed(rows), result(1, 1))
    assert await results.of_game(database, "G0") == rows
    await database.write(results.set_review("G0", 1, -3.5, 12.25))
    changed = rows[0]._replace(luck=-3.5, given_away=12.25)
    assert await results.of_game(database, "G0") == [changed, rows[1]]
    await database.write(*results.replace("G0", []))
    assert await results.of_game(database, "G0") == []
    assert await results.of_game(database, "G1") == [result(1, 1)]


async def test_a_query_with_no_condition_counts_nothing_void_and_mixes_no_dice(database):
    real = {"kind": results.REAL}
    await add(database, result(1), result(1, 1, void=1))
    await add(database, result(1, 2, **real), result(1, 3, void=1, **real))
    assert await database.read("SELECT game_id FROM results") == [("G0",)]
    assert await database.read("SELECT game_id FROM real_results") == [("G2",)]


async def test_a_persons_last_games_leave_out_void_ones_with_any_dice(database):
    await add(database, result(1), result(1, 1), result(1, 2, kind=results.REAL))
    assert await games.last_finished(database, 1, [], 5) == ["G2", "G1", "G0"]
    await database.write(results.set_void("G1", True), results.set_void("G2", True))
    assert await games.last_finished(database, 1, [], 5) == ["G0"]


async def test_a_deletion_keeps_the_bots_results_nameless_and_no_real_ones(database, monkeypatch):
    monkeypatch.setattr(erasures, "STEP_ROWS", 2)
    kinds = ("turns", results.REAL) * 5
    await add(database, *(result(1, n, kind=kind, void=n // 5) for n, kind in enumerate(kinds)))
    sql = "SELECT kind, COUNT(*), COUNT(user_id) FROM all_results GROUP BY kind ORDER BY kind"
    async for step in erasures.thinning(database, 1):
        await database.write(*step)
    assert await database.read(sql) == [("real", 1, 1), ("turns", 5, 1)]
    await database.write(*erasures.end(1, 0))
    assert await database.read(sql) == [("turns", 5, 0)]


async def test_a_ladder_is_the_rated_results_of_one_server_and_rule_set_in_order(database):
    assert await results.last_rated_at(database, GUILD, "classic") == 0
    rated = [result(user, game, mu=25.0) for game in (1, 2, 3) for user in (1, 2)]
    others = result(1, 4), result(1, 5, mu=25.0, rules="yacht"), result(1, 6, mu=25.0, guild_id=7)
    await add(database, *reversed(rated), *others)
    assert await results.rated_since(database, GUILD, "classic", 1.0) == rated[2:]
    assert await results.last_rated_at(database, GUILD, "classic") == 3


async def test_a_players_games_are_found_by_rule_set_oldest_first(database):
    await add(
        database,
        result(1, 2, rules="yacht", score=150, luck=2.5),
        result(1, 1, rules="yacht", kind="solo", for_wins=0),
        result(1, 3),
        result(1, 4, guild_id=7),
        result(2, 3),
    )
    played = await results.games_by_rules(database, 1, GUILD)
    assert list(played.items()) == [("yacht", 2), ("classic", 1)]
    assert await results.history(database, 1, GUILD, "yacht") == [
        ("solo", 200, 0, 1, 0, None),
        ("turns", 150, 0, 1, 1, 2.5),
    ]


async def test_tallies_add_up_and_vanish_when_taken_out(database):
    await database.write(
        results.add_tally(result(1), "box:ones", 3, 1),
        results.add_tally(result(1), "box:ones", 0, 1),
        results.add_tally(result(1), "bonus", 1, 1),
        results.add_tally(result(1), "bonus", -1, -1),
        results.add_tally(result(2), "box:ones", 5, 1),
    )
    assert await results.tallies(database, 1, GUILD, "classic") == {"box:ones": (3, 2)}


async def test_daily_games_are_found_by_day_whatever_their_rules(database):
    first = result(1, 2, kind="daily", day="2026-03-09", rules="yacht")
    await add(database, result(1, 1, kind="daily"), first, result(1, 3, day="2026-03-10"))
    assert await results.daily_days(database, 1, GUILD) == ["2026-03-09", "2026-03-11"]
    assert await results.daily(database, 1, GUILD, "2026-03-09") == first
    assert await results.daily(database, 1, GUILD, "2026-03-10") is None


async def test_meetings_are_the_counted_games_that_both_played(database):
    await add(
        database,
        *(result(1, 2, place=1, won=1, score=250), result(2, 2), result(3, 2)),
        *(result(1, 1, rules="yacht"), result(2, 1, rules="yacht", place=1, won=1, score=210)),
        *(result(1, 5, place=1, won=0), result(2, 5)),
        *(result(1, 3, for_wins=0), result(2, 3, for_wins=0)),
        *(result(1, 4), result(3, 4)),
    )
    both = [(2, 1, 200, 210), (1, 2, 250, 200)]
    assert await results.meetings(database, 1, 2, GUILD, None) == both
    assert await results.meetings(database, 1, 2, GUILD, "classic") == both[1:]
    assert await results.meetings(database, 1, 2, 7, None) == []


async def test_the_move_log_keeps_every_field_and_its_order(database):
    log = [
        Move("roll", 0, 1, (6, 1, 1, 2, 6), (0, 4)),
        Move("score", 0, 1, (6, 1, 1, 2, 6), (), "sixes", 12, timeout=True),
        Move("leave", 1, 1),
    ]
    await database.write(*(moves.append("G0", n, log[n]) for n in (2, 0, 1)))
    assert await moves.of_game(database, "G0") == log
    assert await moves.of_game(database, "G1") == []
