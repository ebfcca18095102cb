"""Leaderboards and stats over a million results: `python -m benchmarks.standings [URL]`.

The URL names an empty database, or one that an earlier run has filled. Without it, a temporary
SQLite file is used.
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from benchmarks.history import REGULAR, RIVAL, SERVER, fill
from bot.clock import Clock
from bot.i18n import words_in
from bot.services.game.table import Options, Player, Table
from bot.services.hub import Services
from bot.store.drivers.connect import locate
from bot.store.queries.standings import MEASURES
from bot.ui.standings.export import export_page

REPEATS = 20
GAMES = 20
DEEP_PAGE = 400
ZIP_FROM = 2**21

Query = Callable[[], Awaitable[object]]


def queries(services: Services) -> dict[str, Query]:
    """What each command reads, as the player with the most games asks for it."""
    board = partial(services.leaderboards.read, SERVER, REGULAR, "en")
    found: dict[str, Query] = {"leaderboard": partial(board, None, None, None)}
    for by in MEASURES:
        found[f"by {by}"] = partial(board, by, "all", None)
        found[f"by {by}, page {DEEP_PAGE}"] = partial(board, by, "all", None, DEEP_PAGE - 1)
    found["by wins, month"] = partial(board, "wins", "month", None)
    found["by season, last month"] = partial(board, "season", "last_month", None)
    found["season's post"] = partial(services.seasons.season, SERVER)
    found["stats, 5,000 games"] = partial(services.stats.of, SERVER, REGULAR, None)
    found["versus, 2,500 games"] = partial(services.stats.versus, SERVER, REGULAR, RIVAL, None)
    return found


async def seconds(work: Query) -> float:
    """How long one call takes."""
    start = time.perf_counter()
    await work()
    return time.perf_counter() - start


def step(table: Table) -> Table:
    """Roll, or else score."""
    game, [seat] = table.begun(), table.movers
    options = game.options(seat)
    return replace(table, game=game.score(seat, max(options)) if options else game.roll(seat))


async def play(services: Services) -> tuple[list[float], list[float]]:
    """Time the commits of rated games: ordinary moves, and the last ones, which write results."""
    moves, endings = [], []
    players = [Player(REGULAR, "Regular"), Player(RIVAL, "Rival")]
    for _ in range(GAMES):
        table, _ = await services.lobbies.open(SERVER, 1, Options("classic", "en"), players)
        await services.lobbies.begin(table.id, REGULAR, "nonce")
        move = partial(services.tables.change, table.id, step)
        moves += [await seconds(move) for _ in range(4 * table.rules.rounds - 1)]
        endings.append(await seconds(move))
    return moves, endings


def report(name: str, times: list[float]) -> None:
    """Print a row of the table."""
    p99 = statistics.quantiles(times, n=100, method="inclusive")[-1]
    cells = (f"{1000 * value:.1f}" for value in (statistics.median(times), p99, max(times)))
    print(f"| {name} | {' | '.join(cells)} |", flush=True)


async def measure(services: Services) -> None:
    """Time each query, then moves: alone, beside nonstop queries, and beside nonstop exports."""
    print("| Milliseconds | Median | p99 | Longest |\n|---|---|---|---|")
    for name, query in queries(services).items():
        await query()
        report(name, [await seconds(query) for _ in range(REPEATS)])

    async def ask_for_ever() -> None:
        while True:
            for query in queries(services).values():
                await query()

    for name, times in zip(("move", "last move"), await play(services), strict=True):
        report(f"{name}, alone", times)
    asking = asyncio.create_task(ask_for_ever())
    for name, times in zip(("move", "last move"), await play(services), strict=True):
        report(f"{name}, beside queries", times)
    asking.cancel()

    async def export() -> None:
        pages = services.export.pages(SERVER, "all")
        await export_page(pages, "results", ZIP_FROM, words_in("en", "yahtzee"))

    async def export_for_ever() -> None:
        while True:
            await export()

    report("export, 100,000 results, zipped", [await seconds(export) for _ in range(3)])
    exporting = asyncio.create_task(export_for_ever())
    for name, times in zip(("move", "last move"), await play(services), strict=True):
        report(f"{name}, beside exports", times)
    exporting.cancel()


async def run(url: str) -> None:
    """Fill the database if it is empty, and measure."""
    location, clock = locate(url), Clock()
    async with location.exclusive() as connection:
        if not await connection.fetch("SELECT 1 FROM results LIMIT 1"):
            await fill(connection, clock.now())
            if url.startswith("postgres"):  # As its autovacuum would have by now.
                await connection.fetch("VACUUM ANALYZE")
        elif not await connection.fetch("SELECT 1 FROM results WHERE game_id = 'G0'"):
            raise SystemExit("That database holds real games: name an empty one.")
    db = await location.open()
    try:
        await measure(Services(db, clock))
    finally:
        await db.close()


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url", nargs="?")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(parser.parse_args().url or str(Path(folder, "standings.db"))))


if __name__ == "__main__":
    main()
