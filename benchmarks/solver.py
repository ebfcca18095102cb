"""The solver's speed and size beside `yatzy-solver`: `python -m benchmarks.solver`."""

import asyncio
import multiprocessing
import os
import random
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from bot.engine.card import Card
from bot.engine.dice import Cup
from bot.engine.game import Game
from bot.engine.rules import RuleSet
from bot.engine.rulesets import CLASSIC, MAXI, RULE_SETS, rules_for
from bot.engine.turn import Turn
from bot.solver.cache import load_solver
from bot.solver.computer import play_turn
from bot.solver.review import review

GAMES = 50
# Busy neighbours inflate even CPU time, so each side counts its quickest build.
TRIES = 3
# The most jokers, the largest table, and two in order.
MIXES = ("classic+free_joker", "yatzy+extra+locked", "yatzy+in_order", "maxi+in_order")
T = TypeVar("T")


@dataclass(frozen=True, order=True)
class Figures:
    """One rule set's costs, in seconds and megabytes."""

    build: float
    peak: float
    load: float
    table: float
    rank: float
    review: float
    stall: float


def cpu_seconds(work: Callable[[], object]) -> float:
    """CPU time, which other processes disturb less than they do the clock."""
    start = time.process_time()
    work()
    return time.process_time() - start


def reference_build() -> float:
    """What `yatzy-solver` takes for the classic table."""
    from yatzy_solver import Solver, Variant  # type: ignore[import-untyped]

    return cpu_seconds(lambda: Solver.build(Variant("american+forced-joker")))


async def longest_stall(rules: RuleSet) -> float:
    """The longest that an event loop waits for its turn while a worker thread builds."""
    building = asyncio.create_task(asyncio.to_thread(load_solver, rules))
    longest = 0.0
    while not building.done():
        start = time.perf_counter()
        await asyncio.sleep(0.001)
        longest = max(longest, time.perf_counter() - start)
    await building
    return longest


def measure(key: str) -> Figures:
    """Build one rule set from an empty cache, and use it on the positions of real games."""
    rules = rules_for(key)
    with tempfile.TemporaryDirectory() as cache:
        os.environ["XDG_CACHE_HOME"] = cache
        build = cpu_seconds(lambda: load_solver(rules))
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        load = cpu_seconds(lambda: load_solver(rules))
        table = 0.0
        for file in Path(cache).rglob("*.table"):  # Rules that save rolls have none.
            table += file.stat().st_size / 1e6
            file.unlink()
        stall = asyncio.run(longest_stall(rules))
        solver = load_solver(rules)
    seats, logs, rng = [], [], random.Random(0)
    for number in range(GAMES):
        game = Game.begin(rules, Cup(b"benchmark", str(number)), players=1)
        while not game.over:
            game = game.roll(0)
            seats.append(game.seats[0])
            game = play_turn(game, 0, solver, "normal", rng)
        logs.append(game.log)
    rank = cpu_seconds(lambda: [solver.rank(seat.card, seat.turn) for seat in seats]) / len(seats)
    reviewing = cpu_seconds(lambda: [review(solver, log, 0) for log in logs]) / GAMES
    megabytes = peak / 1e6 * (1 if sys.platform == "darwin" else 1024)
    return Figures(build, megabytes, load, table, rank, reviewing, stall)


def long_turn() -> float:
    """What ranking a position of `maxi` takes with 10 rolls left."""
    solver, turn = load_solver(MAXI), Turn((1, 1, 3, 6, 6, 6), keeps=((),), saved=8)
    return cpu_seconds(lambda: [solver.rank(Card(), turn) for _ in range(GAMES)]) / GAMES


def in_fresh_process(work: Callable[..., T], *arguments: str) -> T:
    """Keeps one measurement's memory and warm caches out of the next."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def main() -> None:
    """Print the figures, and exit non-zero if a target is missed."""
    os.environ.update(RAYON_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    reference = min(in_fresh_process(reference_build) for _ in range(TRIES))
    keys = (*RULE_SETS, *MIXES)
    results = {key: min(in_fresh_process(measure, key) for _ in range(TRIES)) for key in keys}
    classic = results[CLASSIC.key].build
    print("| Rules | Build | Peak memory | Longest stall | Table | Load | Rank | Review |")
    print("|---|---|---|---|---|---|---|---|")
    for key, got in results.items():
        print(
            f"| `{key}` | {got.build:.2f} s | {got.peak:.0f} MB | {got.stall * 1000:.0f} ms "
            f"| {got.table:.2f} MB | {got.load:.2f} s | {got.rank * 1000:.2f} ms "
            f"| {got.review * 1000:.1f} ms |"
        )
    slowest = max(got.build for got in results.values()) / classic
    print(
        f"\nyatzy-solver takes {reference:.1f} s for classic, {reference / classic:.1f} times ours."
    )
    print(f"The slowest rule set takes {slowest:.1f} times classic.")
    ten_rolls = in_fresh_process(long_turn)
    print(f"maxi ranks a position with 10 rolls left in {ten_rolls * 1000:.1f} ms.")
    five_dice = [got for key, got in results.items() if not rules_for(key).saves_rolls]
    targets = {
        "6 times as fast as yatzy-solver": reference >= 6 * classic,
        "at most 15 times classic": slowest <= 15,
        "under 150 MB": all(got.peak < 150 for got in results.values()),
        "ranked in under 1 ms": all(got.rank < 0.001 for got in five_dice),
        "maxi loaded in under 0.2 s": results[MAXI.key].build < 0.2,
        "10 rolls left ranked in under 20 ms": ten_rolls < 0.02,
    }
    if missed := [target for target, met in targets.items() if not met]:
        sys.exit(f"Missed: {', '.join(missed)}")


if __name__ == "__main__":
    main()
