"""Who is a month's champion, and when the server is told."""

import random

import pytest

from bot.services.posts import SEASON
from bot.store.queries import seasons
from tests.services.club import ANN, BOB, CYD, DEE, SERVER

HALL, OTHER_HALL = 10, 11


async def champions(services, month):
    await services.seasons.decide(SERVER)
    season = await services.seasons.season(SERVER, month)
    return {title.user_id: title.points for title in season.champions}


async def points(services):
    season = await services.seasons.season(SERVER)
    return {entry.user_id: entry.value for entry in season.ranking.entries}


async def test_a_month_in_which_one_person_scored_has_no_champion(club, services):
    await club.daily(ANN, 200)
    club.go_to("2026-04-01")
    assert await champions(services, "2026-03") == {}


async def test_a_title_outlasts_a_void_though_the_only_rival_deleted_their_data(club, services):
    first = await club.play({ANN: 200, BOB: 100})
    await club.play({ANN: 200, BOB: 100})
    club.go_to("2026-04-01")
    assert await champions(services, "2026-03") == {ANN: 4}
    await services.privacy.erase(BOB)
    await services.voids.change(SERVER, first.id, off=False)
    assert await champions(services, "2026-03") == {ANN: 2}


async def test_voiding_a_daily_game_has_the_seasons_post_drawn_again(club, services):
    await services.seasons.set_up(SERVER, HALL, None, "en")
    anns = await club.daily(ANN, 200)
    await club.daily(BOB, 100)
    club.go_to("2026-03-12")
    await services.daily.close_all(SERVER, club.clock.now())
    assert await points(services) == {ANN: 2, BOB: 1}
    await services.posts.drawn(await services.posts.get(SERVER, SEASON), until=None)
    club.clock.advance(60)
    assert await services.posts.due(SEASON, club.shards, 10) == []

    await services.voids.change(SERVER, anns.id, off=False)
    assert await points(services) == {BOB: 1}
    assert await services.posts.due(SEASON, club.shards, 10) == [SERVER]


async def test_a_new_channel_is_owed_only_the_champion_who_still_reigns(club, services):
    await services.seasons.set_up(SERVER, HALL, None, "en")
    for next_month in ("2026-04-01", "2026-05-01"):
        await club.play({ANN: 200, BOB: 100})
        club.go_to(next_month)
        await services.seasons.decide(SERVER)
    await services.seasons.set_up(SERVER, OTHER_HALL, None, "en")
    owed = await services.seasons.unannounced(await services.seasons.setup(SERVER))
    assert [each.month for each in owed] == ["2026-04"]


async def test_a_void_gives_the_same_champion_before_and_after_a_deletion(club, services):
    anns = await club.play({ANN: 200, CYD: 100, DEE: 100})
    await club.play({BOB: 200, CYD: 100})
    club.go_to("2026-04-01")
    await services.voids.change(SERVER, anns.id, off=False)
    assert await champions(services, "2026-03") == {BOB: 2}
    await services.privacy.erase(ANN)
    for off in (True, False):
        await services.voids.change(SERVER, anns.id, off=off)
        assert await champions(services, "2026-03") == {BOB: 2}


async def test_a_champion_who_is_deleted_as_they_are_crowned_leaves_no_id(
    club, services, monkeypatch
):
    await club.play({ANN: 200, BOB: 100})
    club.go_to("2026-04-01")
    read = seasons.leaders

    async def then_erase(*key):
        found = await read(*key)
        await services.privacy.erase(ANN)
        return found

    monkeypatch.setattr(seasons, "leaders", then_erase)
    assert await champions(services, "2026-03") == {BOB: 1}


@pytest.mark.parametrize("seed", range(8))
async def test_a_title_is_the_same_in_whatever_order_things_happen(club, services, seed):
    """Each server has the same month, and the same voids, bans and deletions in its own order."""
    rng, people = random.Random(seed), (ANN, BOB, CYD, DEE)
    fields = [rng.sample(people, rng.choice((2, 2, 3))) for _ in range(rng.randint(1, 4))]
    games = [{each: rng.choice((100, 150, 200)) for each in field} for field in fields]
    events = [("void", rng.randrange(len(games))) for _ in range(3)]
    events += [("erase", each) for each in rng.sample(people, rng.randint(1, 2))]
    events += [("ban", rng.choice(people)) for _ in range(2)]
    found = []
    for guild in range(1, 5):
        club.go_to(f"2026-{guild + 3:02}-15")
        month, shift = f"2026-{guild + 3:02}", 1000 * guild
        ids = [
            (await club.play({u + shift: total for u, total in game.items()}, guild=guild)).id
            for game in games
        ]
        order = rng.sample(events, len(events))
        order.insert(len(order) if guild == 1 else rng.randrange(3), ("end", 0))
        for what, which in order:
            if what == "end":
                club.go_to(f"2026-{guild + 4:02}-01")
            elif what == "void":
                is_void = (await services.tables.reload(ids[which])).void
                await services.voids.change(guild, ids[which], off=is_void)
            elif what == "erase":
                await services.privacy.erase(which + shift)
            elif which + shift in await services.bans.of_server(guild):
                await services.bans.lift(guild, which + shift)
            else:
                await services.bans.ban(guild, which + shift)
            await services.seasons.decide(guild)
        season = await services.seasons.season(guild, month)
        found.append([(t.user_id and t.user_id - shift, t.points) for t in season.champions])
    assert found[1:] == [found[0]] * 3


async def test_a_banned_champions_title_passes_on_until_the_ban_is_lifted(club, services):
    await club.play({ANN: 200, BOB: 100})
    club.go_to("2026-04-01")
    assert await champions(services, "2026-03") == {ANN: 2}
    await services.bans.ban(SERVER, ANN)
    assert await champions(services, "2026-03") == {BOB: 1}
    await services.bans.lift(SERVER, ANN)
    assert await champions(services, "2026-03") == {ANN: 2}
