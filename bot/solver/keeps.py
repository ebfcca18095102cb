"""What each keep is worth, given what each final hand is worth.

A keep is a sorted tuple of faces, and a hand is a keep of all the dice. In every array the first
axis runs over the keeps of one size, and the last over cards, so that one call serves many cards.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import accumulate, combinations_with_replacement, count, pairwise, product

import numpy as np
from numpy.typing import NDArray

from bot.engine.dice import FACES, Dice

Values = NDArray[np.floating]
Indexes = NDArray[np.intp]

HAND = 5
FIVES = [(face,) * HAND for face in FACES]

# Worths that round to the same of this many steps are equal but for arithmetic noise.
_STEPS = 2**32


@cache
def keeps(size: int) -> dict[Dice, int]:
    """Every keep of this many dice with its row, those with the most different faces first."""
    every = sorted(combinations_with_replacement(FACES, size), key=lambda keep: -len(set(keep)))
    return {keep: row for row, keep in enumerate(every)}


@cache
def all_keeps(dice: int = HAND) -> dict[Dice, int]:
    """Every keep with its row, once the arrays of all sizes are joined, smallest first."""
    every = (keep for size in range(dice + 1) for keep in keeps(size))
    return {keep: row for row, keep in enumerate(every)}


def keep_values(hands: Values, *, locked_holds: bool) -> tuple[list[Values], list[Values]]:
    """The worth of every keep with one roll left, and with two.

    Each is a list of arrays, indexed by the keep's size. Keeping all dice means scoring them.
    """
    dice, last = _dice_in(hands), averages(hands)
    if not locked_holds:
        return last, [*averages(best_keep(last))[:dice], hands]
    # Locking some dice leaves the same game to be played with the others.
    first = []
    for locked in range(dice):
        free = dice - locked
        choices = (last[locked + size].take(_joined(size, locked), 0) for size in range(free + 1))
        first.append(_mean(best_keep(choices), free))
    return last, [*first, hands]


def turn_value(hands: Values, *, locked_holds: bool) -> Values:
    """The worth of a whole turn before its first roll."""
    _, first = keep_values(hands, locked_holds=locked_holds)
    return _mean(best_keep(first), _dice_in(hands))


def hand_chances(hands: Values, points: Values, *, locked_holds: bool) -> Values:
    """For each hand and card, the chance that a turn under best play ends on that hand.

    No hand may be worth less than 0. Among equal keeps, the best for the hands' `points` is taken.
    """
    scaled = hands / np.maximum(hands.max(0), np.finfo(float).tiny)
    both = keep_values(np.column_stack([scaled, points]), locked_holds=locked_holds)
    last, first = (_Preference(np.concatenate(sizes)) for sizes in both)
    cards = np.arange(hands.shape[1])
    opening = _ways(HAND)[:, None] * np.full(len(cards), len(FACES) ** -HAND)
    *kept, scored = _by_size(first.chosen(best_keep(first.keys), cards, opening))
    if locked_holds:
        again = np.sum([last.after_locking(size, kept[size]) for size in range(HAND)], 0)
    else:
        again = last.chosen(best_keep(last.keys), cards, _thrown([*kept, np.zeros_like(scored)]))
    return _thrown(_by_size(again)) + scored


class _Preference:
    """Orders the keeps for each card by worth, then by points (the last column), then by size."""

    def __init__(self, values: Values) -> None:
        self._rows = np.argsort(values[:, -1].round(9), kind="stable")
        keys = np.rint(values[:, :-1] * _STEPS) * len(values) + np.argsort(self._rows)[:, None]
        self.keys = _by_size(keys)
        """Whole numbers, of which the greatest is preferred. Each names its keep."""

    def chosen(self, best: Values, cards: Indexes, chances: Values) -> Values:
        """For each keep and card its chance, given the best key, card and chance of each roll."""
        height, width = len(self._rows), self.keys[0].shape[1]
        cells = self._rows.take(best.astype(np.int64) % height) * width + cards
        summed = np.bincount(cells.ravel(), chances.ravel(), height * width)
        return summed.reshape(height, width).astype(np.float64, copy=False)

    def after_locking(self, locked: int, chances: Values) -> Values:
        """As `chosen`, given the chance that each keep of this size was locked before the roll."""
        free = HAND - locked
        rows, cards = np.nonzero(chances)  # Best play makes few of the keeps.
        choices = (
            self.keys[locked + n][_joined(n, locked)[:, rows], cards] for n in range(free + 1)
        )
        rolls = np.outer(_ways(free), chances[rows, cards] / len(FACES) ** free)
        return self.chosen(best_keep(choices), cards, rolls)


def _by_size(joined: Values) -> list[Values]:
    ends = accumulate((len(keeps(size)) for size in range(HAND + 1)), initial=0)
    return [joined[start:end] for start, end in pairwise(ends)]


def _thrown(kept: list[Values]) -> Values:
    """The chance of each hand, given that of each keep by size, throwing one die at a time."""
    chances = kept[0]
    for size in range(HAND):
        each_face, chances = chances / len(FACES), kept[size + 1].copy()
        for rows in _joined(1, size):
            chances[rows] += each_face
    return chances


def _dice_in(hands: Values) -> int:
    return next(dice for dice in count() if len(keeps(dice)) == len(hands))


def averages(hands: Values) -> list[Values]:
    """The mean outcome of each keep by size, throwing one die at a time."""
    sizes = [hands]
    for size in reversed(range(_dice_in(hands))):
        first, *others = _joined(1, size)
        total = sizes[0].take(first, 0)
        for rows in others:
            total += sizes[0].take(rows, 0)
        total /= len(FACES)  # A sixth is not exact in float32, and its error would add up.
        sizes.insert(0, total)
    return sizes


def _mean(rolled: Values, dice: int) -> Values:
    """The mean outcome of throwing this many dice."""
    # Unlike a matrix product, einsum stays on one thread.
    total: Values = np.einsum("k,k...->...", _ways(dice), rolled)
    total /= len(FACES) ** dice
    return total


def best_keep(sizes: Iterable[Values]) -> Values:
    """For each keep of the largest size, the best worth among all the keeps inside it."""
    larger = iter(sizes)
    best = next(larger)
    for size, own in enumerate(larger, 1):
        smaller = best
        first, *others = _less_one_face(size)
        best = smaller.take(first, 0)
        np.maximum(best, own, out=best)
        for rows in others:
            varied = best[: len(rows)]
            np.maximum(varied, smaller.take(rows, 0), out=varied)
    return best


@cache
def _joined(size: int, other: int) -> Indexes:
    rows = keeps(size + other)
    return np.array([[rows[tuple(sorted(a + b))] for b in keeps(other)] for a in keeps(size)])


@cache
def _less_one_face(size: int) -> list[Indexes]:
    """For each keep of this size, the rows of the keeps that have one die fewer.

    Array n has each keep's nth such row. It covers only the keeps with more than n different faces,
    which `keeps` puts first.
    """
    rows = keeps(size - 1)
    inside = [sorted({rows[k[:at] + k[at + 1 :]] for at in range(size)}) for k in keeps(size)]
    return [np.array([found[nth] for found in inside if nth < len(found)]) for nth in range(size)]


@cache
def _ways(dice: int) -> Values:
    throws = Counter(tuple(sorted(throw)) for throw in product(FACES, repeat=dice))
    return np.array([throws[keep] for keep in keeps(dice)], np.float32)
