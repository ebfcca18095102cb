"""Deleting a person: how far it reaches, and that it ends whatever cuts it short."""

from contextlib import suppress
from itertools import count

import pytest

from bot.services.game import seating
from bot.services.hub import Services, Unavailable
from bot.store.drivers.connect import locate
from bot.store.drivers.migrate import own_tables
from bot.store.queries.privacy import erasures
from tests.rig import ManualClock
from tests.services.club import ANN, BOB, CYD, DMS, SERVER, Club, person, refused, stored_about

ZOE = 987_654_321


class Dying:
    """A database whose process dies after so many writes."""

    def __init__(self, db, writes):
        self.read, self.report, self._write, self._left = db.read, db.report, db.write, writes

    async def write(self, *statements):
        if not self._left:
            raise Unavailable("killed")
        self._left -= 1
        await self._write(*statements)


@pytest.fixture
async def club_on_each_database(database_url, seeded_games):
    database = await locate(database_url).open()
    yield Club(Services(database, ManualClock()))
    await database.close()


async def naming(db, user_id):
    """The tables that have a person's id, which is in their name too."""
    stored = {table: await db.read(f"SELECT * FROM {table}") for table in own_tables()}
    return {table for table, rows in stored.items() if str(user_id) in str(list(map(tuple, rows)))}


async def test_a_deletion_ends_though_it_is_killed_after_each_write(
    club_on_each_database, monkeypatch
):
    club, db = club_on_each_database, club_on_each_database.services.db
    monkeypatch.setattr(erasures, "STEP_ROWS", 2)
    games = [await club.play({ZOE: 100 + 50 * (n % 3), BOB: 160}) for n in range(5)]
    await club.play({ZOE: 100}, guild=DMS)
    await club.begin(ZOE, BOB)
    ladder = "SELECT mu FROM ratings WHERE user_id = ?", BOB
    [(rating,)] = await db.read(*ladder)
    await club.services.erasure.begin(ZOE, SERVER)
    # Each process gets one write further than those that it has to repeat.
    for writes in count(1):
        job = Services(Dying(db, writes), club.clock).erasure.job
        if not (due := await job.find(club.shards, 1)):
            break
        with suppress(Unavailable):
            await job.run(*due)
    assert writes > 6
    assert await naming(db, ZOE) == set()
    for off in (False, True):
        await club.services.voids.change(SERVER, games[0].id, off=off)
    assert (await db.read(*ladder))[0][0] == pytest.approx(rating)


async def test_deleting_again_ends_what_an_earlier_release_left_half_done(club, services):
    forgotten, _ = [await club.play({ZOE: 200, BOB: 100}) for _ in range(2)]
    await services.tables.change(forgotten.id, lambda table: seating.forget(table, ZOE))
    await services.privacy.erase(ZOE)
    assert await naming(services.db, ZOE) == set()


async def test_nobody_sits_down_or_replays_a_ladder_until_a_deletion_has_ended(club, services):
    played, lobby = await club.play({ZOE: 200, BOB: 100}), await club.lobby(ANN)
    await services.erasure.begin(ZOE, SERVER)
    with refused("still-erasing"):
        await club.lobby(ZOE)
    with refused("still-erasing"):
        await services.lobbies.join(lobby.id, person(ZOE))
    with refused("still-erasing"):
        await club.daily(ZOE)
    with refused("void-while-erasing"):
        await services.voids.change(SERVER, played.id, off=False)
    await services.erasure.finish(ZOE)
    again = await club.play({ZOE: 150, BOB: 100})
    await services.erasure.finish(ZOE)
    assert [row["game_id"] for row in (await stored_about(services, ZOE))["results"]] == [again.id]


async def test_a_deletion_holds_up_no_void_that_moves_no_rating(club, services):
    await club.play({ZOE: 200, BOB: 100})
    solo = await club.play({BOB: 100})
    await services.erasure.begin(ZOE, SERVER)
    assert (await services.voids.change(SERVER, solo.id, off=False)).table.void


async def test_each_database_hashes_an_id_its_own_way(tmp_path):
    stored = []
    for name in ("one.db", "other.db"):
        services = Services(await locate(str(tmp_path / name)).open(), ManualClock())
        await services.pings.read_key()
        async with services.pings.sending(ANN, [BOB]):
            await services.db.write(*services.pings.decline([ANN], BOB))
        await services.privacy.erase(ANN)
        sql = "SELECT sender FROM pings UNION SELECT target FROM declines"
        stored += await services.db.read(f"{sql} UNION SELECT person FROM erased")
        await services.db.close()
    assert len(set(stored)) == 6


async def test_erasure_takes_a_person_off_an_invitation(club, services):
    table = await club.lobby(ANN, invited=[BOB, CYD])
    assert await services.privacy.erase(BOB) == [table.id]
    assert (await services.tables.reload(table.id)).invited == (CYD,)


async def test_erasure_takes_a_kicked_persons_id_off_the_lobby_and_lifts_no_kick(club, services):
    table = await club.lobby(ANN, BOB)
    table = await services.tables.change(
        table.id, lambda t: seating.kick(t, ANN, BOB, moderator=False)
    )
    assert table.barred == (BOB,)
    await services.privacy.erase(BOB)
    assert BOB not in (await services.tables.reload(table.id)).barred
    with refused("cannot-return"):
        await services.lobbies.join(table.id, person(BOB))


async def test_erased_players_hold_no_seat_in_a_first_round(club, services):
    table = await club.begin(ANN, BOB)
    for user_id in range(200, 220):
        await services.lobbies.join(table.id, person(user_id))
        await services.privacy.erase(user_id)
    with refused("cannot-return"):
        await services.lobbies.join(table.id, person(200))
    for user_id in range(300, 308):
        table = await services.lobbies.join(table.id, person(user_id))
    assert len(table.people) == 10
    with refused("table-full"):
        await services.lobbies.join(table.id, person(CYD))
