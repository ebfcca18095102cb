"""The chance that a turn ends on each hand and in each box, under best play."""

from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from bot.engine.card import Card
from bot.engine.dice import Dice
from bot.solver.keeps import HAND, Indexes, Values, all_keeps, keep_values, keeps
from bot.solver.solver import Solver

# Values that differ by less are equal but for the table's rounding.
_NOISE = 1e-4


class Ending(NamedTuple):
    """The box that a turn ends in, and the points that go in it."""

    box: str
    points: int


class Endings:
    """The best box for each hand on one card, and the chance that a keep leads to it."""

    def __init__(self, solver: Solver, card: Card) -> None:
        rules = solver.rules
        self._locked_holds = rules.locked_holds
        after = cache(lambda entry: solver.expected(card.fill(*entry)))
        best = [max(rules.options(card, hand).items(), key=after) for hand in keeps(HAND)]
        extras = np.array([rules.extra(card, hand) for hand in keeps(HAND)])
        self.by_hand = list(map(Ending._make, best))
        self.worth: Values = np.array(list(map(after, best))) + extras
        """For each hand, the mean final total after scoring it in its best box."""
        total = cache(lambda entry: rules.total(card.fill(*entry)))
        self.gains: Values = np.array(list(map(total, best)), float) + extras - rules.total(card)
        """For each hand, the points that scoring it adds at once, bonuses included."""
        self._last_keeps = np.einsum("kh,h->k", _throws(), self.worth)

    def chances(self, keep: Dice, rolls_left: int) -> Values:
        """For each hand, the chance that the turn ends on it after this keep."""
        rolled: Values = _throws()[all_keeps()[keep]]
        if rolls_left == 1:
            return rolled
        hands, choices = _second_keeps(keep, self._locked_holds)
        worth = self._last_keeps[choices]
        first_best = (worth > worth.max(1, keepdims=True) - _NOISE).argmax(1)
        chosen = choices[np.arange(len(hands)), first_best]
        ended: Values = np.einsum("k,kh->h", rolled[hands], _throws()[chosen])
        return ended


@cache
def _throws() -> Values:
    """A matrix of keeps by hands: the chance that throwing the other dice gives that hand."""
    sizes, _ = keep_values(np.eye(len(keeps(HAND))), locked_holds=False)
    return np.concatenate(sizes)


@lru_cache(maxsize=512)
def _second_keeps(keep: Dice, locked: bool) -> tuple[Indexes, Indexes]:
    """The hands that can follow a keep, and for each the keeps open to it, largest first."""
    hands, choices = [], []
    for faces in keeps(HAND - len(keep)):
        hand = tuple(sorted(keep + faces))
        hands.append(keeps(HAND)[hand])
        choices.append(_rows_within(keep, faces) if locked else _rows_within((), hand))
    return np.array(hands), np.array(choices)


@cache
def _rows_within(locked: Dice, free: Dice) -> list[int]:
    parts = (part for size in reversed(range(len(free) + 1)) for part in combinations(free, size))
    return [all_keeps()[tuple(sorted(locked + part))] for part in parts]
