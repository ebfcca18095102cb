"""Season points on each database, against the rules worked out by hand."""

import random
import re
from collections import defaultdict

import pytest

from benchmarks.history import season_summaries
from bot.engine.game import places
from bot.services.standings.seasons import on_result
from bot.store.drivers.migrate import MIGRATIONS
from bot.store.queries import days, people, results, seasons, standings
from bot.store.queries.days import Day
from bot.store.queries.results import Result

GUILD = 2**60


def contest(game_id, scores, day="2026-03-11", kind="turns", guild_id=GUILD):
    """Results from scores by person, where -1 is a forfeit."""
    alone = kind == "daily"
    return [
        Result(
            *(f"{game_id} {seat}" if alone else game_id, seat, guild_id, user_id, "classic", kind),
            *(0.0, day, max(score, 0), 1 if alone else place, int(place == 1 and not alone)),
            *(int(score >= 0), int(kind in ("turns", "party")), 0, 0, 0),
        )
        for seat, ((user_id, score), place) in enumerate(
            zip(scores.items(), places(list(scores.values())), strict=True)
        )
    ]


def a_day(day):
    return Day(GUILD, day, "classic", "en", "ab", 0.0)


async def add(database, rows):
    await database.write(*map(results.insert, rows), *on_result(rows[0], False))


async def totals(database):
    rows = await database.read("SELECT month, user_id, points FROM season_totals")
    return {(month, user_id): points for month, user_id, points in rows}


async def points(database):
    return {user_id: points for (_, user_id), points in (await totals(database)).items()}


async def test_a_point_for_finishing_and_one_for_each_person_below(database):
    await add(database, contest("A", {1: 300, 2: 200, 3: 200, 4: 100, 5: -1}))
    assert await points(database) == {1: 5, 2: 3, 3: 3, 4: 2}


async def test_a_win_by_everyone_elses_forfeit_counts_without_a_full_card(database):
    winner, loser = contest("A", {1: 40, 2: -1})
    await add(database, [winner._replace(complete=0), loser])
    assert await points(database) == {1: 2}


@pytest.mark.parametrize(
    "expected",
    [
        [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
        [1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
        [1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 10],
    ],
    ids=len,
)
async def test_more_than_ten_people_are_spread_over_ten_points(database, expected):
    await add(database, contest("A", {n: n for n in range(1, 1 + len(expected))}, kind="party"))
    assert await points(database) == dict(enumerate(expected, 1))


async def test_a_shared_first_place_in_a_large_game_gives_nine(database):
    await add(database, contest("A", {n: min(n, 24) for n in range(1, 26)}, kind="party"))
    assert sorted((await points(database)).values())[-2:] == [9, 9]


async def test_people_without_half_a_card_do_not_make_a_game_large(database):
    rows = contest("A", {1: 200, 2: 100} | dict.fromkeys(range(3, 20), -1), kind="party")
    await add(database, [row._replace(half=row.complete) for row in rows])
    assert await points(database) == {1: 2, 2: 1}


async def ranks(database, size=10, user_id=0):
    return await standings.ranking(database, "season", GUILD, "", "2026-03", user_id, range(size))


async def test_equal_sums_are_parted_by_first_places_and_then_by_people_beaten(database):
    await add(database, contest("A", {8: 9, 3: 8, 11: 7, 12: 6, 13: 5}))
    for game_id in "BC":
        await add(database, contest(game_id, {4: 9, 14: 8}))
    await add(database, contest("D", {8: 9, 2: 8, 11: 7}))
    await add(database, contest("E", {8: 9, 2: 8, 12: 7}))
    ranking = await ranks(database, 4, user_id=2)
    lines = [(entry.rank, entry.user_id, entry.value) for entry in ranking.entries]
    assert lines == [(1, 8, 11), (2, 4, 4), (3, 3, 4), (4, 2, 4)]
    assert ranking.own.rank == (await ranks(database, user_id=11)).own.rank == 4


async def test_only_the_twenty_that_count_part_equal_sums(database):
    for number in range(20):
        await add(database, contest(f"G{number}", {1: 9, 2: 9, 3: 2, 4: 1}))
    await add(database, contest("X", {1: 9, 3: 1}))
    assert await seasons.leaders(database, GUILD, "2026-03") == {1, 2}
    await add(database, contest("Y", {2: 9, 3: 2, 4: 1}))
    assert await seasons.leaders(database, GUILD, "2026-03") == {1, 2}


async def play_day(database, day, scores):
    rows = contest(day, scores, day, "daily")
    await database.write(*stored(rows), *seasons.count_day(GUILD, day))
    return rows


@pytest.mark.parametrize("size", [25, 50, 500])
async def test_a_month_of_equal_players_has_one_champion(database, size):
    rng, fields = random.Random(size), []
    for day in range(1, 32):
        fields.append({user: round(rng.gauss(230, 45)) for user in range(1, size + 1)})
        await play_day(database, f"2026-03-{day:02}", fields[-1])
    sums = {user: best_twenty(award(s, user) for s in fields) for user in fields[0]}
    expected = {u: (1 + sum(o > line for o in sums.values()), line[0]) for u, line in sums.items()}
    entries = (await ranks(database, size)).entries
    assert {entry.user_id: (entry.rank, entry.value) for entry in entries} == expected
    assert await seasons.leaders(database, GUILD, "2026-03") == {max(sums, key=sums.get)}


async def test_the_best_twenty_count_and_a_void_lets_the_next_in(database):
    for number in range(21):
        await add(database, contest(f"G{number}", {1: 200, 2: 100}))
    assert await points(database) == {1: 40, 2: 20}
    await add(database, better := contest("B", {2: 300, 1: 200, 3: 100}))
    assert await points(database) == {1: 40, 2: 22, 3: 1}
    await database.write(results.set_void("B", True), *on_result(better[0], True))
    assert await points(database) == {1: 40, 2: 20}


async def test_practice_games_alone_and_direct_messages_give_none(database):
    for kind in ("practice", "solo", "computer"):
        await add(database, contest(kind, {1: 200, 2: 100}, kind=kind))
    await add(database, contest("D", {1: 200, 2: 100}, guild_id=0))
    assert await points(database) == {}


async def test_a_daily_game_counts_when_its_day_closes_and_a_void_moves_the_others(database):
    day = a_day("2026-03-11")
    await database.write(days.insert(day))
    await add(database, rows := contest("D", {1: 300, 2: 200, 3: 100}, kind="daily"))
    assert await points(database) == {}
    await database.write(*days.close(day), *seasons.count_day(GUILD, day.day))
    assert await points(database) == {1: 3, 2: 2, 3: 1}
    await database.write(*people.erase(3))
    await database.write(results.set_void(rows[1].game_id, True), *on_result(rows[1], True))
    assert await points(database) == {1: 2}


def history():
    rng = random.Random(0)
    for number in range(120):
        day, kind = f"2026-0{rng.choice('23')}-11", rng.choice(("turns", "party", "practice"))
        if number < 20:
            day, kind = f"2026-02-{number + 1:02}", "daily"
        users = rng.sample(range(1, 14), rng.randint(2, 13))
        scores = {user: rng.randint(-(kind != "daily"), 8) for user in users}
        yield contest(f"G{number}", {**scores, users[0]: 9}, day, kind), {**scores, users[0]: 9}


def award(scores, user, *, old=False):
    """Points, whether it is a first place, and people beaten."""
    beaten, size = sum(score < scores[user] for score in scores.values()), len(scores)
    points = min(10, 1 + beaten) if old or size <= 10 else 1 + 9 * beaten // (size - 1)
    return points, int(scores[user] == max(scores.values())), beaten


def best_twenty(awards):
    return tuple(map(sum, zip(*sorted(awards)[-20:], strict=True)))


def by_hand(*, old=False):
    won = defaultdict(list)
    for (row, *_), scores in history():
        for user, score in scores.items():
            if score >= 0 and row.kind != "practice":
                won[row.day[:7], user].append(award(scores, user, old=old))
    return {key: best_twenty(each) for key, each in won.items()}


async def lines(database):
    rows = await database.read("SELECT month, user_id, points, firsts, beaten FROM season_totals")
    return {(month, user_id): tuple(line) for month, user_id, *line in rows}


async def upgrade(database):
    """Count the stored results as the migrations do."""
    [ties] = MIGRATIONS.glob("024_*.sql")
    later = re.findall(r"INSERT INTO [^;]+", ties.read_text(encoding="utf-8"))
    later = [sql.replace("void_results", "all_results") for sql in later]
    await database.write(*((sql, ()) for sql in (*season_summaries(), *later)))


def stored(rows):
    day = a_day(rows[0].day)
    closed = [days.insert(day), *days.close(day)] if rows[0].kind == "daily" else []
    return [*closed, *map(results.insert, rows)]


async def test_any_history_adds_up_as_by_hand(database):
    for rows, _ in history():
        await database.write(*stored(rows), *on_result(rows[0], False))
    assert await lines(database) == by_hand()


async def test_the_migration_counts_the_results_from_before_it(database):
    still_open = contest("O", {1: 9, 2: 8}, "2026-03-30", "daily")
    await database.write(days.insert(a_day("2026-03-30")), *map(results.insert, still_open))
    await database.write(*(each for rows, _ in history() for each in stored(rows)))
    await upgrade(database)
    assert await lines(database) == by_hand(old=True)
    due = await seasons.due_in(database, GUILD, 0)
    assert {month.month for month in due} == {"2026-02", "2026-03"}


async def test_a_void_recounts_a_day_from_before_the_upgrade_by_its_own_rule(database):
    rows = contest("D", {n: n for n in range(1, 26)}, kind="daily")
    await database.write(*stored(rows), days.insert(still_open := a_day("2026-03-12")))
    later = contest("E", {n: n for n in range(31, 56)}, still_open.day, "daily")
    await database.write(*map(results.insert, later))
    await upgrade(database)
    await database.write(results.set_void(rows[-1].game_id, True), *on_result(rows[-1], True))
    assert await points(database) == {n: min(n, 10) for n in range(1, 25)}
    await database.write(*days.close(still_open), *seasons.count_day(GUILD, still_open.day))
    assert [(await points(database))[n] for n in (54, 55)] == [9, 10]
