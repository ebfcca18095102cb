"""An upgrade with 100,000 results to go through: `python -m benchmarks.milestones`."""

import asyncio
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.history import PLAYERS, REGULAR, RIVAL, SERVER
from benchmarks.standings import play, report, seconds
from bot.clock import Clock
from bot.demo.standin import Discord
from bot.services.hub import Services
from bot.services.standings.old_games import OldGames
from bot.store.drivers.connect import locate
from bot.store.drivers.migrate import MIGRATIONS
from bot.store.queries import results
from bot.store.shards import Shards
from tests.rig import ManualClock, Rig

GAMES, MEETINGS = 50_000, 2_500
_USER = "CASE {} WHEN 1 THEN one ELSE other END"
_CHANGED = {
    "games": {
        "id": "copy",
        "due_at": "NULL",
        "shown": "revision",
        "state": """REPLACE(REPLACE(REPLACE(state, id, copy), '"user_id":2,', '"user_id":' || other
            || ','), '"user_id":1,', '"user_id":' || one || ',')""",
    },
    "seats": {"game_id": "copy", "user_id": _USER.format("user_id")},
    "all_results": {
        "game_id": "copy",
        "user_id": _USER.format("user_id"),
        "ended_at": "ended_at - n",
    },
    "moves": {"game_id": "copy"},
}


async def fill(path: Path) -> None:
    """Play some games, and copy them among 5,000 people. Two of those meet 2,500 times."""
    db = await locate(str(path)).open()
    await play(Services(db, Clock()))
    await db.close()
    with closing(sqlite3.connect(path)) as sql, sql:
        ids = [game_id for (game_id,) in sql.execute("SELECT id FROM games")]
        sql.execute("UPDATE games SET due_at = NULL, shown = revision")
        sql.execute("CREATE TEMPORARY TABLE copies (n, copy, original, one, other)")
        for n in range(1, GAMES):
            pair = (3 + n % PLAYERS, 3 + (n + 1 + n // PLAYERS) % PLAYERS)
            row = n, f"G{n:05}", ids[n % len(ids)], *(pair if n > MEETINGS else (REGULAR, RIVAL))
            sql.execute("INSERT INTO copies VALUES (?, ?, ?, ?, ?)", row)
        for table, changed in _CHANGED.items():
            names = [row[1] for row in sql.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(changed.get(name, name) for name in names)
            join = f"copies CROSS JOIN {table} ON {names[0]} = original"
            sql.execute(f"INSERT INTO {table} SELECT {values} FROM {join}")
        sql.execute("INSERT OR IGNORE INTO names SELECT user_id, guild_id, 'Player' FROM results")


async def first_tap(path: Path, *, upgrade: bool) -> float:
    """The seconds from starting the bot until it has answered a command and a tap."""
    with closing(sqlite3.connect(path)) as sql, sql:
        sql.execute("DELETE FROM feats_backlog")
    clock = ManualClock()
    async with Discord(clock.now) as discord:
        rig, start = Rig(discord, clock, str(path)), time.perf_counter()
        if upgrade:
            with closing(sqlite3.connect(path)) as sql:
                script = (MIGRATIONS / "021_milestones.sql").read_text(encoding="utf-8")
                sql.executescript(f"DROP TABLE feats; DROP TABLE feats_backlog; {script}")
        await rig.start_bot()
        clock.advance(1)
        await rig.ann.command(rig.channel, "yahtzee start").reply()
        await rig.bob.tap(rig.board(), ":join")
        taken = time.perf_counter() - start
        await rig.tap_option(rig.ann, ":leave")
        await rig.tap_option(rig.bob, ":leave")
        await rig.stop_bot()
    return taken


async def run(path: Path) -> None:
    """Print the figures."""
    await fill(path)
    await first_tap(path, upgrade=False)  # To warm the caches.
    usual, upgraded = [await first_tap(path, upgrade=each) for each in (False, True)]
    print(f"First tap: {usual:.2f} s, and with the upgrade {upgraded:.2f} s")
    db = await locate(str(path)).open()
    services = Services(db, Clock())
    job, ticks = OldGames(db, services.guilds).job, list[float]()

    async def work() -> None:
        while found := await job.find(Shards(1, frozenset([0])), 1):
            ticks.append(await seconds(partial(job.run, found[0])))

    print("| Milliseconds | Median | p99 | Longest |\n|---|---|---|---|")
    pair = await results.of_game(db, "G00001")
    assert {row.guild_id for row in pair} == {SERVER}
    meetings = partial(results.head_to_head, db, *pair)
    start = time.process_time()
    report("head-to-head, 2,500 meetings", [await seconds(meetings) for _ in range(20)])
    print(f"| its processor time | {1000 * (time.process_time() - start) / 20:.1f} |")
    alone = await play(services)
    working = asyncio.create_task(work())
    beside = await play(services)
    while len(ticks) < 2:  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    assert not working.done()
    for name, *times in zip(("move", "last move"), alone, beside, strict=True):
        report(f"{name}, alone", times[0])
        report(f"{name}, beside the job with no pauses", times[1])
        print(f"| ratio | {statistics.median(times[1]) / statistics.median(times[0]):.2f} |")
    working.cancel()
    report(f"each of {len(ticks)} ticks", ticks)
    await db.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(Path(folder, "milestones.db")))
