"""The chance that a turn ends on each hand and in each box, under best play."""

from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from bot.engine.card import Card
from bot.engine.dice import Dice
from bot.solver.keeps import Indexes, Values, all_keeps, averages, keeps
from bot.solver.solver import Solver

# Values that differ by less are equal but for the table's rounding.
_NOISE = 1e-4


class Ending(NamedTuple):
    """The box that a turn ends in, and the points that go in it."""

    box: str
    points: int


class Endings:
    """The best box for each hand on one card, and the chance that a keep leads to it.

    Every array is indexed by the rolls that the turn ends up saving, and by hand.
    """

    def __init__(self, solver: Solver, card: Card, rolls_left: int) -> None:
        rules = self._rules = solver.rules
        [self._outlook] = solver.outlooks([card])
        self._rolls_left, hands = rolls_left, keeps(rules.dice)
        rows = self._outlook.rows
        menus = [[rows[entry] for entry in rules.options(card, hand).items()] for hand in hands]
        # Repeating a short menu fills its row without changing its best.
        width = max(map(len, menus))
        choices = np.array([(menu * width)[:width] for menu in menus])
        worths = list(map(self._outlook.worths, range(rolls_left if rules.saves_rolls else 1)))
        self.endings = list(map(Ending._make, rows))
        self.rows = np.array([_first_best(each.by_entry, choices) for each in worths])
        """The best box's place in `endings`."""
        self.worth: Values = np.array([each.by_hand for each in worths]) + rules.total(card)
        """The mean final total after scoring the hand in its best box."""
        totals = np.array([rules.total(card.fill(*entry)) for entry in rows], float)
        extras = np.array([rules.extra(card, hand) for hand in hands])
        self.gains: Values = totals[self.rows] + extras - rules.total(card)
        """The points that scoring the hand adds at once, bonuses included."""
        self.for_rolls: Values = (
            self.worth - rules.total(card) - worths[0].by_entry[self.rows] - extras
        )
        """How much of the `worth` lies in the saved rolls."""

    def chances(self, keep: Dice) -> Values:
        """The chance of each way to end the turn, after this keep."""
        dice, locked = self._rules.dice, self._rules.locked_holds
        hands, choices = _next_keeps(dice, keep if locked else ())
        ended = np.zeros_like(self.worth)
        kept: Values = np.zeros(len(all_keeps(dice)))
        kept[all_keeps(dice)[keep]] = 1
        for left in reversed(range(1, self._rolls_left)):
            worths = self._outlook.worths(left)
            chosen = _first_best(np.concatenate([worths.by_keep, worths.by_hand]), choices)
            kept = np.bincount(chosen, _thrown(kept, dice)[hands], len(kept)).astype(float)
            if self._rules.saves_rolls:  # To keep a whole hand is to score it.
                ended[left] = kept[len(worths.by_keep) :]
                kept[len(worths.by_keep) :] = 0
        ended[0] = _thrown(kept, dice)
        return ended


def _thrown(kept: Values, dice: int) -> Values:
    """The chance of each hand, given that of each keep."""
    made = kept.nonzero()
    hands: Values = np.einsum("k,kh->h", kept[made], _throws(dice)[made])
    return hands


@cache
def _throws(dice: int) -> Values:
    """A matrix of keeps by hands: the chance that throwing the other dice gives that hand."""
    return np.concatenate(averages(np.eye(len(keeps(dice)))))


def _first_best(worth: Values, choices: Indexes) -> Indexes:
    """From each row of choices, the first of those that are worth most."""
    own = worth[choices]
    best: Indexes = choices[
        np.arange(len(own)), (own > own.max(1, keepdims=True) - _NOISE).argmax(1)
    ]
    return best


@lru_cache(maxsize=512)
def _next_keeps(dice: int, locked: Dice) -> tuple[Indexes, Indexes]:
    """The hands that hold the locked dice, and for each the keeps open to it, largest first."""
    hands, choices = [], []
    for free in keeps(dice - len(locked)):
        hands.append(keeps(dice)[tuple(sorted(locked + free))])
        sizes = reversed(range(len(free) + 1))
        parts = (part for size in sizes for part in combinations(free, size))
        choices.append([all_keeps(dice)[tuple(sorted(locked + part))] for part in parts])
    return np.array(hands), np.array(choices)
