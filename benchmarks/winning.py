"""What Perfect gains by playing to win: `python -m benchmarks.winning [--groups N] [--rules KEY]`.

A game for two is ended three times with the same dice: with both seats playing for points, and with
each in turn playing to win. A tie counts as half. Until the last two rounds all play alike and on
their own, so each group of cards is played that far once, and meets in every order. Only groups are
independent, so the standard error is taken over them.

The gain is given as counted, and with the luck of the dice taken out. That luck averages exactly 0,
even where the chances are estimates, so both figures measure the same thing.
"""

import argparse
import random
import time
from collections import defaultdict
from dataclasses import replace
from itertools import permutations
from statistics import fmean, stdev

from bot.engine.dice import Cup
from bot.engine.game import Game, Seat
from bot.engine.rulesets import RULE_SETS, rules_for
from bot.engine.turn import Turn
from bot.solver.cache import load_solver
from bot.solver.chances import field_of, payoff
from bot.solver.computer import play_turn
from bot.solver.review import action_in
from bot.solver.solver import Solver
from bot.solver.target import Target
from bot.solver.winning import ROUNDS
from tests.solver.support import mean_payoff

_CARDS_IN_A_GROUP = 4
_RNG = random.Random(0)


def opening(solver: Solver, name: str) -> Seat:
    """A seat that has played for points until the last rounds."""
    game = Game.begin(solver.rules, Cup(b"opening", name), players=1)
    while game.round <= solver.rules.rounds - ROUNDS:
        game = play_turn(game, 0, solver, "perfect", _RNG)
    return game.seats[0]


def ending(solver: Solver, game: Game, to_win: int | None, seconds: list[float]) -> list[Game]:
    """The game before and after each turn that is left, with one seat or none playing to win."""
    games = [game]
    while not game.over:
        seat, start = game.movers[0], time.process_time()
        field = field_of(game) if seat == to_win else None
        game = play_turn(replace(game, log=()), seat, solver, "perfect", _RNG, field)
        if field:
            seconds.append(time.process_time() - start)
        games.append(game)
    return games


def won(game: Game) -> float:
    """The first seat's share of the win."""
    return 0.5 if game.total(0) == game.total(1) else float(game.total(0) > game.total(1))


def luck(solver: Solver, before: Game, after: Game) -> float:
    """How far the rolls of one turn moved the first seat's chance from its mean before each."""
    seat = before.movers[0]
    card, pays = before.seats[seat].card, payoff(solver, field_of(before), seat)
    target, mean = Target(solver, card, pays), mean_payoff(solver, card, pays)
    turn, moved = Turn(), 0.0
    for roll, answer in zip(after.log, after.log[1:], strict=False):
        turn = turn.hold(set(roll.held)) if turn.dice else turn
        turn = turn.roll(roll.dice.__getitem__, lock=solver.rules.locked_holds)
        values = target.values(turn)
        moved += max(values.values()) - mean
        mean = values[action_in(answer)]
    return -moved if seat else moved


def gains(solver: Solver, old: list[Game], new: list[Game]) -> tuple[float, float]:
    """How much more the first seat has of the new ending: as counted, and without luck."""
    counted = steady = won(new[-1]) - won(old[-1])
    for at in range(len(old) - 1):
        # Where a turn is the same in both, so is its luck.
        if old[at : at + 2] != new[at : at + 2]:
            steady -= luck(solver, *new[at : at + 2]) - luck(solver, *old[at : at + 2])
    return counted, steady


def measure(solver: Solver, groups: int) -> str:
    """Play seeded games, and sum them up as a row of the table."""
    means, seconds = defaultdict(list), []
    for group in range(groups):
        seats = [opening(solver, f"{group}:{n}") for n in range(_CARDS_IN_A_GROUP)]
        found = defaultdict(list)
        for number, pair in enumerate(permutations(seats, 2)):
            game = Game(solver.rules, Cup(b"ending", f"{group}:{number}"), pair)
            old = ending(solver, game, None, seconds)
            for seat, sign in enumerate((100, -100)):
                counted, steady = gains(solver, old, ending(solver, game, seat, seconds))
                found["steady", seat].append(sign * steady)
                found["counted", seat].append(sign * counted)
        for column, values in found.items():
            means[column].append(fmean(values))
    columns = (means[kind, seat] for kind in ("steady", "counted") for seat in (0, 1))
    cells = " | ".join(f"{fmean(each):+.2f} ± {stdev(each) / groups**0.5:.2f}" for each in columns)
    return f"| `{solver.rules.key}` | {cells} | {1000 * fmean(seconds):.1f} ms |"


def main() -> None:
    """Print a row for each rule set, in points of win rate."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--groups", type=int, default=500, help="of 12 games each")
    with_chances = [key for key, rules in RULE_SETS.items() if not rules.saves_rolls]
    parser.add_argument("--rules", choices=with_chances, action="append")
    arguments = parser.parse_args()
    print("| Rules | First seat | Second seat | First, counted | Second, counted | CPU a turn |")
    print("|---|---|---|---|---|---|")
    for key in arguments.rules or ("yatzy", "classic", "polish", "hungarian"):
        print(measure(load_solver(rules_for(key)), arguments.groups), flush=True)


if __name__ == "__main__":
    main()
