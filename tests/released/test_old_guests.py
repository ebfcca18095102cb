"""Guests whom a release stored apart for their spelling."""

import sqlite3
from contextlib import closing

import pytest

from bot.hosting.backup import restore
from bot.hosting.move import move
from bot.services.game.table import Player
from bot.services.hub import Services
from bot.store.drivers.connect import locate
from bot.ui.real.guests import read_seats
from tests.rig import ManualClock
from tests.wire.standings.test_real_dice import kept

GUILD, ANN = 604583755776000000, 659706976732708864
# Beside the release's own games, which both have Mamá and D’Arcy.
LATER = {"AAAAAA": ["Mama", "Éva", "Eva"], "BBBBBB": ["MAMA.", "D'Arcy", "Éva"]}
MERGED = {"MAMA.": 4, "D'Arcy": 3, "Éva": 2, "Eva": 1}

pytestmark = pytest.mark.parametrize("release", ["0.3.0"], indirect=True)


@pytest.fixture
def dump(dump):
    guests = {}
    for week, (game, names) in enumerate(LATER.items(), 1):
        at = 1773318422 + week * 604800
        for seat, name in enumerate(names):
            quoted = name.replace("'", "''")
            spelt, folded = f"'{quoted}'", f"'{quoted.casefold()}'"
            guests[name] = f"INSERT INTO guests VALUES({ANN},{folded},{spelt},{at},{seat});"
            dump += (
                f"INSERT INTO real_results VALUES('{game}',{seat},{GUILD},{ANN},{spelt},{folded},"
                f"'hungarian',{at},'2026-03-19',110,1,1,1,1,0);"
            )
    return dump + "".join(guests.values())


async def games(database):
    sql = "SELECT MAX(guest), COUNT(*) FROM all_results WHERE folded <> '' GROUP BY folded"
    return dict(map(tuple, await database.read(sql)))


async def test_they_become_one_unless_they_sat_in_one_game(old_database):
    database = await locate(old_database).open()
    try:
        services = Services(database, ManualClock(1783318422))
        assert await games(database) == MERGED
        _, known = await services.lobbies.known_guests(ANN)
        assert sorted(known) == ["D'Arcy", "Eva", "MAMA.", "Mum", "Éva"]
        for typed in ("éva, Eva, Mamá", "Eva"):
            seats = read_seats(typed, ANN, "Ann", known)
            totals = {Player(None, name, guest_of=ANN): 110 for name in seats}
            await kept(services, GUILD, {Player(ANN, "Ann"): 18} | totals)
        assert await games(database) == {"Mamá": 5, "D'Arcy": 3, "éva": 3, "Eva": 3}
        await services.guests.rename(ANN, "D'Arcy", "Darcy")
        assert "Darcy" in (await services.tables.get("TPNDG5")).guests_of(ANN)
    finally:
        await database.close()


@pytest.mark.parametrize("how", ["restore", "move"])
async def test_so_they_do_when_an_old_file_is_restored_or_moved(dump, tmp_path, how):
    old, new = tmp_path / "old.db", str(tmp_path / "new.db")
    with closing(sqlite3.connect(old)) as connection:
        connection.executescript(dump)
    await (restore(new, old) if how == "restore" else move(str(old), new))
    database = await locate(new).open()
    try:
        assert await games(database) == MERGED
    finally:
        await database.close()
