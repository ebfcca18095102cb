"""How honest and how quick the chances are: `python -m benchmarks.chances [--games N]`.

Solo games of perfect play for points are dealt into tables. Each table is looked at once early and
once late, after a box drawn at random, and its seats are grouped by the chance given.
"""

import argparse
import random
import time
from collections import defaultdict
from itertools import islice

import numpy as np

from benchmarks._solo import solo_games
from bot.engine.moves import Move
from bot.engine.rulesets import rules_for
from bot.solver.cache import load_solver
from bot.solver.chances import Odds, chances, curve

RULES = ("classic", "polish", "hungarian", "yatzy", "classic+in_order")
SEATS = (2, 4)
GROUPS = 5
"""Chances of 0 to 20% are "about 10%", and so on."""
_DEALT_TOGETHER = 100
_FEWEST = 100
_TIMED = 20


def stages(rules):
    """The rounds of each stage: the first half, and the last four before the exact one."""
    return {"early": range(1, rules.rounds // 2), "late": range(rules.rounds - 5, rules.rounds - 1)}


def field_after(table, boxes):
    """The cards of a table of solo games, once they have filled this many boxes in turns."""
    round_, moved = divmod(boxes, len(table))
    return {seat: game[round_ + (seat < moved)] for seat, game in enumerate(table)}


def observe(solver, games, seed):
    """By seats and stage, a row for each table: its seats' chances, and then how they did."""
    rules, rng, seen = solver.rules, random.Random(seed), defaultdict(list)
    solos = solo_games(solver, 2 * games, seed)
    while pool := list(islice(solos, _DEALT_TOGETHER)):
        odds = Odds(solver)
        for seats in SEATS:
            # Larger tables deal each solo game more than once, to make as many games.
            deck = [game for _ in range(seats // 2) for game in rng.sample(pool, len(pool))]
            for table in zip(*[iter(deck)] * seats, strict=False):
                totals = np.array([rules.total(game[-1]) for game in table])
                first = totals == totals.max()
                won = first / min(first.sum(), 2)
                for stage, rounds in stages(rules).items():
                    boxes = rng.randrange(rounds.start * seats, rounds.stop * seats)
                    given = odds.chances(field_after(table, boxes))
                    seen[seats, stage].append((list(given.values()), won))
    return {key: np.array(rows).transpose(1, 0, 2) for key, rows in seen.items()}


def calibration(given, won):
    """For each group: its count, mean chance, share of wins, and the standard error of that."""
    groups = np.minimum(given * GROUPS, GROUPS - 1).astype(int)
    for group in range(GROUPS):
        inside = groups == group
        if (count := inside.sum()) < _FEWEST:
            yield count, None, None, None
            continue
        # The seats of one table are not independent, so errors are added up by table.
        error = np.linalg.norm(((won - given) * inside).sum(1)) / count
        yield count, given[inside].mean(), won[inside].mean(), error


def times(solver, seed):
    """The most CPU time that ten seats' chances took in any round, and a two-seat curve."""
    rules, table = solver.rules, list(solo_games(solver, 10, seed))
    positions = [_ms(chances, solver, field_after(table, 10 * n)) for n in range(rules.rounds)]
    pairs = zip(*[solo_games(solver, 2 * _TIMED, seed)] * 2, strict=True)
    curves = [_ms(curve, solver, list(_log(pair)), 2) for pair in pairs]
    return max(positions), max(curves)


def _log(table):
    for round_ in range(1, len(table[0])):
        for seat, game in enumerate(table):
            box, points = list(game[round_].boxes.items())[-1]
            dice = (6,) * 5 if game[round_].extra > game[round_ - 1].extra else ()
            yield Move("score", seat, round_, dice, box=box, points=points)


def _ms(work, *args):
    start = time.process_time()
    work(*args)
    return 1000 * (time.process_time() - start)


def main():
    """Print the calibration, and then the times."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--rules", nargs="+", default=RULES)
    parser.add_argument("--seed", type=int, default=2027)
    args = parser.parse_args()
    solvers = [load_solver(rules_for(key)) for key in args.rules]
    # These come first, while nothing about the rules has been worked out.
    timed = [times(solver, args.seed) for solver in solvers]
    print("Each cell: % given → % won ± standard error (seats in the group)")
    print("Two seats mirror each other, so their middle group says nothing.\n")
    print("| Rules | Seats | Stage | 0-20% | 20-40% | 40-60% | 60-80% | 80-100% |")
    print("|---" * (3 + GROUPS) + "|")
    for solver in solvers:
        for (seats, stage), (given, won) in observe(solver, args.games, args.seed).items():
            cells = [
                f"{100 * said:.1f} → {100 * real:.1f} ± {100 * error:.1f} ({count})"
                if error
                else f"too few ({count})"
                for count, said, real, error in calibration(given, won)
            ]
            print(f"| `{solver.rules.key}` | {seats} | {stage} | {' | '.join(cells)} |")
    print("\n| Rules | Ten seats, slowest round | Two-seat curve, slowest |\n|---|---|---|")
    for key, (position, whole) in zip(args.rules, timed, strict=True):
        print(f"| `{key}` | {position:.1f} ms | {whole:.1f} ms |")


if __name__ == "__main__":
    main()
