"""An estimate of how a card's final total is spread about the solver's exact mean.

Each open box is taken to get the best of several tries at it, independently of the others. The
number of tries, which stands for the freedom to choose among boxes, is whatever gives that mean.
"""

from functools import lru_cache

import numpy as np

from bot.engine.boxes import FIVE_OF_A_KIND
from bot.engine.card import Card
from bot.engine.rules import RuleSet
from bot.solver.keeps import FIVES, HAND, Values, keeps, turn_value
from bot.solver.solver import Solver

TOTALS = 2048
"""More than any card can add up to."""

_TRIES = np.geomspace(0.5, 16, 16)


def forecast(solver: Solver, card: Card) -> Values:
    """The chance of each final total from 0 up, if the card is played for points."""
    rules = solver.rules
    spread = np.ones(1)
    tries = 3 if len(card.boxes) < rules.rounds - 1 else 1
    for box in rules.boxes:
        if box.key not in card.boxes:
            spread = np.convolve(spread, np.diff(_at_most(rules)[box.key] ** tries, prepend=0))
    start = max(
        rules.total(card), round(solver.expected(card) - float(spread @ np.arange(len(spread))))
    )
    return np.pad(spread, (start, TOTALS - start - len(spread)))


def bounds(rules: RuleSet, card: Card) -> tuple[int, int]:
    """Totals that the card cannot end below and above, however it is played."""
    least, most = card, card
    # Five of a kind comes first, so that every later box earns the extra.
    for box in sorted(rules.boxes, key=lambda box: box != FIVE_OF_A_KIND):
        if box.key not in card.boxes:
            at_most = _at_most(rules)[box.key]
            least = least.fill(box.key, int(np.flatnonzero(at_most)[0]))
            most = most.fill(box.key, len(at_most) - 1, rules.extra(most, FIVES[0]))
    return rules.total(least), rules.total(most)


@lru_cache(maxsize=64)
def _at_most(rules: RuleSet) -> dict[str, Values]:
    """For each box and score, the chance that one turn spent on beating that score fails."""
    found = {}
    for box in rules.boxes:
        scores = np.array([box.score(hand) for hand in keeps(HAND)])
        beaten = np.greater.outer(scores, np.arange(scores.max() + 1)).astype(float)
        found[box.key] = 1 - turn_value(beaten, locked_holds=rules.locked_holds)
    return found
