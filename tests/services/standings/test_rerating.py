"""A void works out only what came after its game, and still gives what a whole replay would."""

import random
import re

import pytest

from bot.services.standings import ratings
from bot.store.drivers.migrate import MIGRATIONS
from bot.store.queries import results, standings
from tests.services.club import ANN, BOB, CYD, DEE, SERVER


@pytest.fixture(autouse=True)
def short_pages(monkeypatch):
    monkeypatch.setattr(results, "LADDER_PAGE", 3)


async def play(club, rng, games=1):
    ids = []
    for _ in range(games):
        people = rng.sample([ANN, BOB, CYD, DEE], rng.randint(2, 3))
        club.clock.advance(60)
        ids.append((await club.play({each: rng.randrange(100, 200) for each in people})).id)
    return ids


async def assert_as_a_whole_replay(club):
    db = club.services.db
    void = await db.read("SELECT game_id FROM all_results WHERE void = 1")
    replay = ratings.Replay([game_id for (game_id,) in void])
    while rows := await results.rated_since(db, SERVER, "classic", replay.reached):
        assert replay.extend(rows) == []
    stored = await standings.ladder(db, SERVER, "classic")
    assert stored == {user: replay.ratings.get(user, ratings.Rating()) for user in stored}


async def test_only_later_games_are_rated_again_even_after_an_older_void(club, monkeypatch):
    ids = await play(club, random.Random(0), 8)
    await club.services.voids.change(SERVER, ids[0], off=False)
    rated, rate = [], ratings.rate
    monkeypatch.setattr(ratings, "rate", lambda game: rated.append(game[0].game_id) or rate(game))
    await club.services.voids.change(SERVER, ids[5], off=False)
    assert rated == ids[6:]
    await assert_as_a_whole_replay(club)


@pytest.mark.parametrize("seed", range(4))
async def test_any_order_of_games_voids_and_erasures_gives_a_whole_replays_ratings(club, seed):
    rng, void = random.Random(seed), set()
    ids = await play(club, rng, 6)
    for step in range(16):
        if step % 5 == 3:
            await club.services.privacy.erase(rng.choice([ANN, BOB, CYD, DEE]))
        if step % 2:
            ids += await play(club, rng)
        game_id = rng.choice(ids)
        await club.services.voids.change(SERVER, game_id, off=game_id in void)
        void ^= {game_id}
        await assert_as_a_whole_replay(club)


async def test_the_void_after_one_that_was_cut_short_goes_back_as_far(club, monkeypatch):
    ids = await play(club, random.Random(0), 8)

    async def fail(*_):
        raise TimeoutError

    with monkeypatch.context() as patch, pytest.raises(TimeoutError):
        patch.setattr(club.services.tables, "change", fail)
        await club.services.voids.change(SERVER, ids[0], off=False)
    await club.services.voids.change(SERVER, ids[-1], off=False)
    await assert_as_a_whole_replay(club)


async def test_a_ladder_from_an_earlier_release_is_not_trusted(club):
    ids = await play(club, random.Random(0), 4)
    [migration] = MIGRATIONS.glob("*_quick_voids_and_searches.sql")
    [upgrade] = re.findall(r"INSERT INTO [^;]+", migration.read_text(encoding="utf-8"))
    upgrade = upgrade.replace("void_results", "all_results")
    await club.services.db.write(("UPDATE all_results SET mu = mu + 1", ()), (upgrade, ()))
    await club.services.voids.change(SERVER, ids[-1], off=False)
    await assert_as_a_whole_replay(club)


async def test_someone_who_is_erased_halfway_is_still_one_player(club, monkeypatch):
    ids = [(await club.play({ANN: 150, rival: 120})).id for rival in (CYD, *[BOB] * 6)]
    read = results.rated_since

    async def read_and_erase(*arguments):
        monkeypatch.setattr(results, "rated_since", read)
        rows = await read(*arguments)
        await club.services.privacy.erase(BOB)
        return rows

    monkeypatch.setattr(results, "rated_since", read_and_erase)
    await club.services.voids.change(SERVER, ids[0], off=False)
    await assert_as_a_whole_replay(club)
