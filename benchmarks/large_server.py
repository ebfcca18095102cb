"""A server with a year of games, copied from a few that the real bot has played."""

import random
import time
from collections import Counter
from datetime import UTC, datetime

from benchmarks.history import summarise
from bot.demo.standin import Discord
from bot.store.drivers.connect import locate
from tests.rig import ManualClock, Rig, game_id_on
from tests.wire.real import kitchen

YEAR = 365 * 86400
KINDS = {"turns": 60, "daily": 15, "computer": 10, "real": 15}
"""The share of each kind of game, in percent."""
GAMES_A_PLAYER = 40
BYSTANDERS_GAMES = 200

_DERIVED = (
    *("standings", "ratings", "skills", "tallies", "names", "days", "attempts"),
    *("season_points", "season_totals", "season_months"),
)
_COPIED = ("games", "seats", "all_results", "feats", "moves")


class World(Rig):
    """Ann is the heavy player and Bob her rival. Cyd is the bystander, in a server of her own."""

    def __init__(self, discord, clock=None, database_url=None):
        super().__init__(discord, clock, database_url)
        self.elsewhere = discord.add_guild().add_channel()


async def _play_out(rig, board):
    """Three rolls a turn, with two dice held, so that a review has its usual work."""
    while (table := await rig.table(board())).movers:
        person = rig.discord.people.get(table.players[table.movers[0]].user_id)
        if person is None:
            await rig.wait(7)
            continue
        for suffix in (":roll", ":hold:0", ":hold:1", ":roll"):
            await rig.tap(person, suffix, board())
        await rig.turn(person, board())
        if not board().has(":roll"):
            return


async def _originals(rig):
    """Play the games that are copied; gives their ids by kind."""
    ids = {kind: [] for kind in KINDS}
    for _ in range(4):
        await rig.begin(rig.ann, rig.bob)
        await _play_out(rig, rig.board)
        ids["turns"].append(game_id_on(rig.board()))
    await rig.begin(rig.ann, computer="easy")
    await _play_out(rig, rig.board)
    ids["computer"].append(game_id_on(rig.board()))
    await kitchen.sit_down(rig, rig.bob)
    await kitchen.finish(rig)
    ids["real"].append(game_id_on(rig.board()))
    daily = (await rig.command(rig.ann, "daily")).message
    ids["daily"].append(game_id_on(daily))
    await _play_out(rig, lambda: daily)
    for _ in range(5):  # Until all are reviewed, and nothing more is due.
        await rig.wait(86400)
    assert not await rig.rows("SELECT id FROM games WHERE due_at IS NOT NULL")
    return ids


def _copies(world, originals, games, now):
    """A row for each copy. Ann is in a tenth, a quarter of them with Bob."""
    rng, ids, dailies = random.Random(0), set(), Counter()
    others = range(1000, 1000 + games // GAMES_A_PLAYER)
    for number in range(games + BYSTANDERS_GAMES):
        at = now - 86400 - (YEAR - 2 * 86400) * (1 - number / (games + BYSTANDERS_GAMES))
        day = str(datetime.fromtimestamp(at, UTC).date())
        [kind] = rng.choices(list(KINDS), list(KINDS.values()))
        guild, (one, other) = world.guild, rng.sample(others, 2)
        if number % (games // BYSTANDERS_GAMES + 1) == 1:
            guild, one = world.elsewhere.guild, world.cyd.id
        elif number % 10 == 0:
            one, other = world.ann.id, world.bob.id if number % 40 == 0 else other
        dailies[one, day] += kind == "daily"
        if kind == "daily" and dailies[one, day] > 1:
            kind = "turns"
        while (copy := "".join(rng.choices("23456789BCDFGHJKMNPQRSTVWXZ", k=6))) in ids:
            pass
        ids.add(copy)
        yield copy, rng.choice(originals[kind]), guild.id, one, other, at, day


def _change(world, column):
    """SQL for what a copy has in a column."""
    ann, bob = world.ann.id, world.bob.id
    state = "state"
    for old, new in (("id", "copy"), (ann, "one"), (bob, "other"), (world.guild.id, "server")):
        state = f"REPLACE({state}, {old}, {new})"
    return {
        "id": "copy",
        "game_id": "copy",
        "guild_id": "server",
        "user_id": f"CASE user_id WHEN {ann} THEN one ELSE other END",
        "created_at": "at",
        "ended_at": "at",
        "day": "date",
        "message_id": "NULL",
        "state": f"JSON_REPLACE({state}, '$.touched_at', at)",
        # Or a chart would have only a few heights, and a leaderboard only ties.
        "score": "score + ABS(RANDOM()) % 150",
    }.get(column, column)


async def build(path, games):
    """Make the database. Only Ann's and Cyd's games get their moves: nobody reads the others'."""
    now = time.time()
    clock = ManualClock(now - YEAR)
    async with Discord(clock.now) as discord:
        world = World(discord, clock, str(path))
        await world.start_bot()
        originals = await _originals(world)
        await world.stop_bot()
    async with locate(str(path)).exclusive() as db:
        await db.fetch("PRAGMA journal_mode = OFF")
        await db.fetch("PRAGMA cache_size = -1000000")
        await db.fetch("BEGIN")
        await db.fetch("CREATE TEMP TABLE copies (copy, original, server, one, other, at, date)")
        rows = list(_copies(world, originals, games, now))
        await db.execute_many("INSERT INTO copies VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
        for table in _COPIED:
            names = [row[1] for row in await db.fetch(f"PRAGMA table_info({table})")]
            values = ", ".join(_change(world, name) for name in names)
            key = "id" if table == "games" else "game_id"
            only = f"WHERE one IN ({world.ann.id}, {world.cyd.id})" if table == "moves" else ""
            await db.fetch(f"CREATE TEMP TABLE originals AS SELECT * FROM {table}")
            await db.fetch(f"CREATE INDEX by_game ON originals ({key})")
            await db.fetch(
                f"INSERT INTO {table} SELECT {values} FROM copies"
                f" CROSS JOIN originals ON {key} = original {only}"
            )
            await db.fetch("DROP TABLE originals")
        for table in _DERIVED:
            await db.fetch(f"DELETE FROM {table}")
        await summarise(db, now)
        await db.fetch("COMMIT")
