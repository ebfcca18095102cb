"""How near Maxi Yatzy's solver is to perfect: `python -m benchmarks.maxi [--games N]`."""

import argparse
import json
import os
import statistics
import sys
import time
from dataclasses import dataclass
from pathlib import Path

# A waiting thread of BLAS would count as CPU time.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

from bot.engine.card import Card
from bot.engine.dice import ROLLS, Cup
from bot.engine.rulesets import MAXI
from bot.engine.turn import Turn
from bot.solver.cache import load_solver
from bot.solver.computer import perfect_game
from bot.solver.solver import Option, Solver

POSITIONS = Path(__file__).parents[2] / "shared/data/maxi-positions.jsonl"
"""Every choice of 50 perfect games, with the exact worth of options within 15 of the best."""

OPTIMUM = 496.63
# Options within this many points of the best are the ones that could be taken for it.
CLOSE = 3


@dataclass(frozen=True)
class Comparison:
    """A solver's figures against the exact ones, in points."""

    given_away: list[float]
    """By game."""
    gap_errors: list[float]
    """For each close option, how far its gap to the best one is off."""
    blame: list[float]
    """By position, what the solver says that the best move costs."""


def name_of(option: Option) -> str:
    """As the file of positions has it."""
    return option.box or "keep " + "".join(map(str, option.keep or ()))


def turn_of(digits: str, rolls_left: int) -> Turn:
    """A turn that is at its third roll, with any others left from savings."""
    return Turn(tuple(map(int, digits)), keeps=((),) * ROLLS, saved=rolls_left)


def compare(solver: Solver) -> Comparison:
    """Rank every position of the file. It fails on a choice too poor to be listed there."""
    given_away: dict[int, float] = {}
    gap_errors, blame = [], []
    for position in map(json.loads, POSITIONS.read_text().splitlines()):
        turn = turn_of(position["dice"], position["rolls_left"])
        ranked = solver.rank(Card(position["card"]), turn)
        ours = {name_of(option): option.expected for option in ranked}
        exact, game = position["options"], position["game"]
        best, chosen = max(exact, key=exact.get), name_of(ranked[0])
        given_away[game] = given_away.get(game, 0) + exact[best] - exact[chosen]
        blame.append(ours[chosen] - ours[best])
        gap_errors += [
            abs((ours[best] - ours[name]) - (exact[best] - worth))
            for name, worth in exact.items()
            if name != best and exact[best] - worth <= CLOSE
        ]
    return Comparison([*given_away.values()], gap_errors, blame)


def mean_with_error(values: list[float]) -> str:
    """The mean and its standard error."""
    return f"{statistics.mean(values):.2f} ± {statistics.stdev(values) / len(values) ** 0.5:.2f}"


def main() -> None:
    """Print the figures, and exit non-zero if a target is missed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2_000)
    games = parser.parse_args().games

    start = time.process_time()
    solver = load_solver(MAXI)
    load = time.process_time() - start
    # An empty card has the most boxes to look ahead from.
    start = time.process_time()
    for _ in range(100):
        solver.rank(Card(), turn_of("123456", 10))
    rank = (time.process_time() - start) / 100
    print(f"Loads in {load:.3f} s, and ranks with 10 rolls left in {rank * 1000:.1f} ms.")
    targets = {"loaded in under 0.2 s": load < 0.2, "ranked in under 20 ms": rank < 0.02}

    if POSITIONS.exists():
        found = compare(solver)
        errors = statistics.quantiles(found.gap_errors, n=100)
        print(f"Gives away {mean_with_error(found.given_away)} points a game.")
        print(
            f"A close gap is off by {errors[49]:.3f} at the median, {errors[98]:.3f} at the 99th "
            f"percentile and {max(found.gap_errors):.3f} at most. Its error is {solver.error}."
        )
        print(f"It charges a perfect move {max(found.blame):.3f} at most.")
        targets["1.5 points given away"] = statistics.mean(found.given_away) <= 1.5
    else:
        print(f"The points given away are not measured, since {POSITIONS} is absent.")

    totals = [perfect_game(solver, Cup(b"benchmark", str(n))).total(0) for n in range(games)]
    print(f"{games:,} games average {mean_with_error(totals)}.")
    print(f"It expects {solver.mean:.2f}, and the optimum is {OPTIMUM}.")
    if missed := [target for target, met in targets.items() if not met]:
        sys.exit(f"Missed: {', '.join(missed)}")


if __name__ == "__main__":
    main()
