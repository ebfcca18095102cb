"""Looking for a game costs the same however many others its server has."""

import sqlite3
from contextlib import closing

import pytest

from bot.store.drivers.migrate import MIGRATIONS
from bot.store.queries import games, nights, results, standings, voids
from bot.store.queries.privacy import erasures

GUILD, WANTED, PLAYER = 1, "BCD234", 7
ALL_REAL_GAMES = standings.RealScope(PLAYER, "0000-01-01", "9999-12-31")


class Counting:
    """A database in memory that counts the steps which SQLite takes for reports."""

    def __init__(self):
        self.sqlite, self.steps = sqlite3.connect(":memory:"), 0
        for migration in sorted(MIGRATIONS.glob("*.sql")):
            self.sqlite.executescript(migration.read_text(encoding="utf-8"))

    def add(self, game_id, user_id, at):
        row = games.GameRow(None, 0, None, 0, "", 1, game_id)
        self.sqlite.execute(*games.insert(row, GUILD, at))
        game = game_id, 0, GUILD, user_id, "classic", "solo", at, "2026-03-11"
        self.sqlite.execute(*results.insert(results.Result(*game, *[1] * 8)))

    async def report(self, sql, *values):
        steps = []
        self.sqlite.set_progress_handler(lambda: steps.append(1), 1)
        rows = self.sqlite.execute(sql, values).fetchall()
        self.steps += len(steps)
        return rows


@pytest.mark.parametrize(
    "search",
    [
        lambda db: games.recently_closed(db, GUILD, "BC", 15),
        lambda db: voids.newest(db, GUILD, False, "BC", [], 25, "bc"),
        lambda db: voids.newest(db, GUILD, False, "ANN", [PLAYER], 25, "ann"),
    ],
    ids=["review", "void by id", "void by name"],
)
async def test_an_old_game_is_found_without_reading_the_newer_ones(search):
    db, others = Counting(), 1000
    with closing(db.sqlite):
        db.add(WANTED, PLAYER, 0)
        for number in range(others):
            db.add(f"X{number}", PLAYER + 1, 1 + number)
        assert await search(db) == [WANTED]
    assert db.steps < others


@pytest.mark.parametrize(
    "search",
    [
        lambda db: voids.newest(db, GUILD, True, "", [], 25, ""),
        lambda db: voids.of_guild(db, GUILD),
        lambda db: standings.real_rules_played(db, GUILD, PLAYER),
        lambda db: standings.real_lines(db, GUILD, "classic", PLAYER),
        lambda db: standings.is_listed(db, "wins", GUILD, "classic", ALL_REAL_GAMES),
    ],
    ids=["latest void", "all void", "real rules", "real stats", "real leaderboard"],
)
async def test_void_and_real_games_are_sought_without_reading_the_others(search):
    db, others = Counting(), 1000
    with closing(db.sqlite):
        for number in range(others):
            db.add(f"X{number}", PLAYER, number)
        assert not await search(db)
    assert db.steps < others


async def test_a_step_of_a_deletion_does_not_go_through_the_servers_other_games(monkeypatch):
    monkeypatch.setattr(erasures, "STEP_ROWS", 1)
    costs = []
    for others in (50, 500):
        db = Counting()
        with closing(db.sqlite):
            db.add(WANTED, PLAYER, 0)
            for number in range(others):
                db.add(f"X{number:05}", PLAYER + 1, number + 1)
            [[(sql, values)]] = [step async for step in erasures.thinning(db, PLAYER)]
            db.steps = 0
            await db.report(sql, *values)
            costs.append(db.steps)
            assert await db.report("SELECT game_id FROM results WHERE user_id IS NULL") == [
                (WANTED,)
            ]
    assert costs[0] == costs[1]


async def test_a_guest_is_respelt_without_reading_their_members_games_with_the_bots_dice():
    db, others = Counting(), 1000
    with closing(db.sqlite):
        for number in range(others):
            db.add(f"X{number}", PLAYER, number)
        game = WANTED, 0, GUILD, PLAYER, "classic", results.REAL, 0, "2026-03-11"
        old = results.Result(*game, *[1] * 8, guest="gran", folded="gran")
        db.sqlite.execute(*results.insert(old))
        sql, values = results.respell_guest(old._replace(guest="Gran"))
        await db.report(sql, *values)
        assert db.steps < others
        assert await db.report("SELECT guest FROM real_results") == [("Gran",)]


async def test_a_persons_night_is_woken_without_reading_their_earlier_seats():
    db, others = Counting(), 1000
    with closing(db.sqlite):
        for game_id in (WANTED, *(f"X{number}" for number in range(others))):
            for statement in games.replace_seats(game_id, GUILD, 0, {PLAYER: 0}):
                db.sqlite.execute(*statement)
        add = "INSERT INTO nights (id, guild_id, game_id, state) VALUES (?, ?, ?, '')"
        db.sqlite.executemany(add, [("theirs", GUILD, WANTED), ("another", GUILD, "OTHER")])
        sql, values = nights.wake_naming(PLAYER)
        await db.report(sql, *values)
        assert db.steps < others
        assert await db.report("SELECT id FROM nights WHERE due_at = 0") == [("theirs",)]


@pytest.mark.parametrize("places", [(), (GUILD,), (GUILD, -5)])
async def test_the_weeks_real_games_are_found_without_reading_a_persons_history(places):
    db, others, now = Counting(), 1000, 400 * 86400
    db.read = db.report

    def add(game_id, began, ended, kind, scorer=PLAYER):
        for statement in games.replace_seats(game_id, GUILD, began, {PLAYER: 0}):
            db.sqlite.execute(*statement)
        game = game_id, 0, GUILD, scorer, "classic", kind, ended, "2026-03-11"
        db.sqlite.execute(*results.insert(results.Result(*game, *[1] * 8)))

    with closing(db.sqlite):
        for number in range(others):
            add(f"X{number}", number, number, ("solo", results.REAL)[number % 2])
        add("BEGUN LONG AGO", 0, now, results.REAL)
        add("ONLY KEPT", now - 20 * 86400, now, results.REAL, scorer=PLAYER + 1)
        add("FINAL", now - 9, now - 9, results.REAL)
        add("NOT REAL", now, now, "solo")
        found = await games.real_since(db, PLAYER, places, now - 1)
    assert sorted(found) == ["BEGUN LONG AGO", "ONLY KEPT"]
    assert db.steps < others
