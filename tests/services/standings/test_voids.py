"""A void that is taken back leaves no trace."""

import os
import random
from contextlib import suppress

import pytest

from bot.engine.errors import Refusal
from bot.services.game import exits, lobbies
from bot.services.hub import Services
from bot.store.drivers.migrate import VERSION_TABLE, own_tables
from bot.store.queries import bans, results
from tests.rig import ManualClock
from tests.services.club import ANN, BOB, CYD, DEE, SERVER, Club, refused, stored_about

DAY = 86400
SEEDS = int(os.environ.get("VOID_SEEDS", 8))
COMPARED = ("standings", "tallies", "skills", "ratings", "season_points", "season_totals", "titles")


async def stored(db):
    """Every figure. A result's rating on entry is left out: it records what was shown then."""
    found = {name: await db.read(f"SELECT * FROM {name}") for name in COMPARED}
    columns = ", ".join(name for name in results.Result._fields if name not in ("mu", "sigma"))
    found["results"] = await db.read(f"SELECT {columns} FROM results")
    return {name: sorted(map(tuple, rows), key=repr) for name, rows in found.items()}


async def void_as_released(services, game_id):
    """Void a game, keep nothing of its results, and upgrade."""
    await services.voids.change(SERVER, game_id, off=False)
    noted = "INSERT INTO old_voids VALUES (?)", (game_id,)
    await services.db.write(*results.replace(game_id, []), noted)
    await services.voids.recover()


class History:
    """A server's life from a seed. With `mistakes`, games are also voided and counted again."""

    def __init__(self, db, seed, mistakes):
        self.services = Services(db, ManualClock())
        self.club = Club(self.services)
        self.life, self.admin = random.Random(seed), random.Random(-seed)
        self.mistakes = mistakes
        self.games, self.old, self.void, self.unreviewed = [], set(), [], []

    async def run(self):
        steps = (self.play, self.daily, self.review, self.wait, self.erase)
        for weights in ((8, 4, 3, 2, 0.5), (2, 1, 3, 1, 3)):
            for step in self.life.choices(steps, weights, k=12):
                await step()
                if self.mistakes:
                    await self.meddle()
            await self.wait(31)
        for game_id in self.void:
            await self.services.voids.change(SERVER, game_id, off=True)
        return await stored(self.services.db)

    async def play(self):
        people = self.life.sample((ANN, BOB, CYD, DEE), self.life.choice((1, 2, 2, 3)))
        totals = {each: self.life.choice((100, 150, 200)) for each in people}
        mode = self.life.choice(("turns", "turns", "party")) if people[1:] else "turns"
        table = await self.club.begin(*people, mode=mode)
        if len(people) > 2 and self.life.random() < 0.5:
            table = await self.club.fill(table, totals, rounds=self.life.choice((3, 9)))
            await self.services.tables.change(table.id, lambda t: exits.depart(t, [0]))
        await self.ended(await self.club.fill(table, totals))

    async def daily(self):
        for person in self.life.sample((ANN, BOB, CYD, DEE), 2):
            with suppress(Refusal):
                if (table := await self.club.daily(person)).is_open:
                    total = self.life.choice((100, 150))
                    await self.ended(await self.club.fill(table, {person: total}))

    async def ended(self, table):
        self.club.clock.advance(1)
        self.unreviewed.append(table)
        if self.life.random() < 0.1:
            await self.services.voids.change(
                SERVER, table.id, off=False
            )  # For good, in both histories.
            return
        self.games.append(table.id)
        if self.life.random() < 0.3 and not any(player.exit for player in table.players):
            self.old.add(table.id)
            sql = "UPDATE all_results SET half = NULL WHERE game_id = ?"
            await self.services.db.write((sql, (table.id,)))

    async def review(self):
        while self.unreviewed:
            await self.services.reviews.store(self.unreviewed.pop())

    async def wait(self, days=1):
        self.club.clock.advance(days * DAY)
        await self.services.seasons.decide(SERVER)

    async def erase(self):
        # The same id plays on, as a newcomer.
        await self.services.privacy.erase(self.life.choice((ANN, BOB, CYD, DEE)))

    async def meddle(self):
        if not self.games or self.admin.random() < 0.4:
            return
        game_id = self.admin.choice(self.games)
        table = await self.services.tables.reload(game_id)
        if not table.void and game_id in self.old and all(p.user_id for p in table.players):
            await void_as_released(self.services, game_id)
            await self.services.seasons.decide(SERVER)
        else:
            await self.services.voids.change(SERVER, game_id, off=table.void)
        (self.void.remove if table.void else self.void.append)(game_id)


@pytest.mark.parametrize("seed", range(1, 1 + SEEDS))
async def test_a_server_stands_exactly_as_if_the_voids_had_never_been(database, monkeypatch, seed):
    found = []
    for mistakes in (False, True):
        chance = random.Random(seed)
        monkeypatch.setattr(lobbies.secrets, "choice", chance.choice)
        monkeypatch.setattr(lobbies.secrets, "token_bytes", chance.randbytes)
        monkeypatch.setattr(lobbies.secrets, "token_hex", lambda size: "ab" * size)
        found.append(await History(database, seed, mistakes).run())
        tables = set(own_tables()) - {VERSION_TABLE}
        await database.write(*((f"DELETE FROM {name}", ()) for name in tables))
    assert found[0]["results"]
    for name, rows in found[0].items():
        assert found[1][name] == rows, name


async def titles(services):
    await services.seasons.decide(SERVER)
    return await services.db.read("SELECT user_id, points FROM titles")


@pytest.mark.parametrize(("gone", "champion"), [(ANN, (BOB, 4)), (BOB, (ANN, 5))])
async def test_a_title_is_decided_again_among_those_who_are_left(club, services, gone, champion):
    first = await club.play({ANN: 200, BOB: 100})
    second = await club.play({ANN: 200, BOB: 100})
    await club.play({BOB: 200, ANN: 100})
    club.go_to("2026-04-01")
    assert await titles(services) == [(ANN, 5)]
    for table in (first, second):
        await services.voids.change(SERVER, table.id, off=False)
    assert await titles(services) == [(BOB, 2)]
    await services.privacy.erase(gone)
    for table in (first, second):
        await services.voids.change(SERVER, table.id, off=True)
    assert await titles(services) == [champion]


async def test_a_rival_who_left_with_only_void_points_still_makes_it_a_contest(club, services):
    table = await club.play({ANN: 200, BOB: 100})
    await services.voids.change(SERVER, table.id, off=False)
    club.go_to("2026-04-01")
    assert await titles(services) == []
    await services.privacy.erase(BOB)
    await services.voids.change(SERVER, table.id, off=True)
    assert await titles(services) == [(ANN, 2)]


async def test_a_banned_leader_takes_no_title_away_by_deleting_their_data(club, services):
    table = await club.play({ANN: 200, BOB: 100})
    await club.play({BOB: 200, ANN: 150, CYD: 100})
    await club.play({BOB: 200, CYD: 100})
    await services.db.write(bans.add(SERVER, BOB))
    club.go_to("2026-04-01")
    await services.voids.change(SERVER, table.id, off=False)
    await services.privacy.erase(BOB)
    await services.voids.change(SERVER, table.id, off=True)
    assert await titles(services) == [(ANN, 4)]


async def test_a_result_comes_back_whole_and_is_in_its_players_export_meanwhile(club, services):
    table = await club.play({ANN: 200, BOB: 100})
    await services.db.write(("UPDATE all_results SET half = NULL, for_season = 0", ()))
    before = await results.of_game(services.db, table.id)
    await services.voids.change(SERVER, table.id, off=False)
    exported = await stored_about(services, ANN)
    assert (exported["results"], [row["score"] for row in exported["void_results"]]) == ([], [200])
    await services.voids.change(SERVER, table.id, off=True)
    assert await results.of_game(services.db, table.id) == before
    assert await services.db.read("SELECT * FROM season_points") == []
    with refused("not-void"):
        await services.voids.change(SERVER, table.id, off=True)


@pytest.mark.parametrize("off", [False, True])
async def test_a_deletion_at_the_last_moment_stands(club, services, monkeypatch, off):
    table = await club.play({ANN: 200, BOB: 100})
    if off:
        await services.voids.change(SERVER, table.id, off=False)
    change = services.tables.change

    async def erase_and_change(*arguments):
        monkeypatch.setattr(services.tables, "change", change)
        await services.privacy.erase(BOB)
        return await change(*arguments)

    monkeypatch.setattr(services.tables, "change", erase_and_change)
    assert (await services.voids.change(SERVER, table.id, off=off)).table.void != off
    assert [name for name, rows in (await stored_about(services, BOB)).items() if rows] == [
        "user_id",
        "deletions",
    ]


async def test_an_old_void_keeps_its_date_though_the_time_zone_has_moved(club, services):
    table = await club.play({ANN: 200, BOB: 100})
    await services.db.write(("UPDATE all_results SET half = NULL", ()))
    before = await stored(services.db)
    await services.guilds.change(SERVER, lambda s: type(s)(time_zone="Pacific/Kiritimati"))
    await void_as_released(services, table.id)
    await services.voids.change(SERVER, table.id, off=True)
    assert await stored(services.db) == before
