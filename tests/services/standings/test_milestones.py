"""Milestones and the head-to-head, through voids, deletions and an upgrade."""

from datetime import time

import pytest

from bot.services.game.timing import DAY
from bot.services.hub import Services
from bot.services.nights.event import Plan
from bot.services.standings import old_games
from bot.store.drivers.connect import locate
from tests.rig import ManualClock
from tests.services.club import ANN, BOB, CYD, SERVER, person, player, stored_about
from tests.services.nights.test_attendance import step


@pytest.fixture
async def services(database_url, seeded_games):
    database = await locate(database_url).open()
    yield Services(database, ManualClock())
    await database.close()


def named(table, user_id=ANN):
    return player(table, user_id).outcome.milestones


async def held(services, user_id=ANN, viewer=ANN):
    return (await services.stats.milestones(SERVER, user_id, viewer)).reached


async def upgrade(services):
    """Make all games so far old ones; gives the feats that they had."""
    feats = await stored(services)
    backlog = "INSERT INTO feats_backlog SELECT user_id, guild_id, '' FROM names"
    await services.db.write(("DELETE FROM feats", ()), (backlog, ()))
    return feats


async def stored(services):
    return set(map(tuple, await services.db.read("SELECT * FROM feats")))


async def catch_up(club):
    """Each batch is run by a new job, as after a kill."""
    while True:
        job = old_games.OldGames(club.services.db, club.services.guilds).job
        if not (found := await job.find(club.shards, 1)):
            return
        await job.run(found[0])


async def test_a_void_takes_back_only_what_no_other_game_earns(club, services):
    first, second = await club.play({ANN: 310}), await club.play({ANN: 320})
    assert "points-300" in named(first)
    assert "points-300" not in named(second)
    for table, off, has in ((first, False, True), (second, False, False), (first, True, True)):
        await services.voids.change(SERVER, table.id, off=off)
        assert ("points-300" in await held(services)) == has
    assert (await stored_about(services, ANN))["feats"]
    await services.privacy.erase(ANN)
    assert await stored(services) == set()


async def test_practice_earns_nothing(club, services):
    assert named(await club.play({ANN: 310}, hints=True)) == await held(services) == ()


async def test_a_streak_is_named_once_and_a_void_of_any_day_breaks_it(club, services):
    days = []
    for _ in range(8):
        days.append(await club.daily(ANN, 100))
        club.clock.advance(DAY)
    assert ["streak-7" in named(table) for table in days] == [False] * 6 + [True, False]
    feats = await upgrade(services)
    await catch_up(club)
    assert await stored(services) == feats
    assert "streak-7" in await held(services)
    await services.voids.change(SERVER, days[3].id, off=False)
    assert "streak-7" not in await held(services)


async def test_others_see_what_a_daily_game_earned_once_its_day_closes(club, services):
    assert "five" in named(await club.daily(ANN, 340))
    assert "five" in await held(services)
    assert await held(services, viewer=BOB) == ()
    club.clock.advance(DAY)
    assert "five" in await held(services, viewer=BOB)


async def test_old_games_count_silently(club, services, monkeypatch):
    monkeypatch.setattr(old_games, "GAMES_EACH", 2)
    games = [await club.play({ANN: total, BOB: 100}) for total in (310, 120, 130, 340, 150)]
    await services.voids.change(SERVER, games[0].id, off=False)
    feats = await upgrade(services)
    meanwhile = await club.play({ANN: 310, CYD: 320})
    assert named(meanwhile) == ()
    assert "points-300" in named(meanwhile, CYD)
    await catch_up(club)
    assert {row for row in await stored(services) if row[3] != meanwhile.id} == feats
    assert named(await club.play({ANN: 340})) == ()


async def test_a_night_goes_to_its_winner_also_when_it_is_an_old_one(club, services):
    night = await services.nights.parties.schedule(Plan(SERVER, 10, "en", time(20), 2, False), None)
    night = await step(club, night, at=club.clock.now())
    for user_id in (ANN, BOB):
        await services.nights.parties.attend(night.id, str(night.day), person(user_id), True)
    at = night.starts_at
    for totals in ({ANN: 200, BOB: 100}, {ANN: 110, BOB: 120}):
        night = await step(club, night, at=at)
        await club.fill(await services.tables.get(night.game_ids[-1]), totals)
        night, at = await step(club, night, at=at), at + 61
    assert ["night" in await held(services, each) for each in (ANN, BOB)] == [True, False]
    feats = await upgrade(services)
    await catch_up(club)
    assert await stored(services) == feats


async def test_the_head_to_head_covers_all_rules_and_leaves_out_void_games(club, services):
    async def meet(ann, bob, **options):
        club.clock.advance(60)
        table = await club.play({ANN: ann, BOB: bob}, **options)
        return table, player(table, ANN).outcome.head_to_head

    assert (await meet(200, 100))[1] == (1, 0, 0, 1)
    assert (await meet(200, 100, rules="yatzy"))[1] == (2, 0, 0, 2)
    assert (await meet(150, 150))[1] == (2, 0, 1, 0)
    assert (await meet(200, 100))[1] == (3, 0, 1, 1)
    lost, record = await meet(100, 200)
    assert record == (3, 1, 1, 0)
    await services.voids.change(SERVER, lost.id, off=False)
    assert (await meet(200, 100, hints=True))[1] == ()
    assert (await meet(200, 100))[1] == (4, 0, 1, 2)
