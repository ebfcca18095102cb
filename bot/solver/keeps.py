"""What each keep is worth, given what each final hand is worth.

A keep is a sorted tuple of faces, and a hand is a keep of five. In every array the first axis
runs over the keeps of one size, and the last over cards, so that one call serves many cards.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement, product

import numpy as np
from numpy.typing import NDArray

from bot.engine.dice import FACES, POSITIONS, Dice

Values = NDArray[np.floating]
Indexes = NDArray[np.intp]

HAND = len(POSITIONS)
FIVES = [(face,) * HAND for face in FACES]


@cache
def keeps(size: int) -> dict[Dice, int]:
    """Every keep of this many dice with its row, those with the most different faces first."""
    every = sorted(combinations_with_replacement(FACES, size), key=lambda keep: -len(set(keep)))
    return {keep: row for row, keep in enumerate(every)}


@cache
def all_keeps() -> dict[Dice, int]:
    """Every keep with its row, once the arrays of all sizes are joined, smallest first."""
    every = (keep for size in range(HAND + 1) for keep in keeps(size))
    return {keep: row for row, keep in enumerate(every)}


def keep_values(hands: Values, *, locked_holds: bool) -> tuple[list[Values], list[Values]]:
    """The worth of every keep with one roll left, and with two.

    Each is a list of arrays, indexed by the keep's size. Keeping five dice means scoring them.
    """
    last = _averages(hands)
    if not locked_holds:
        return last, [*_averages(_best_keep(last))[:HAND], hands]
    # Locking some dice leaves the same game to be played with the others.
    first = []
    for locked in range(HAND):
        free = HAND - locked
        choices = (last[locked + size].take(_joined(size, locked), 0) for size in range(free + 1))
        first.append(_mean(_best_keep(choices), free))
    return last, [*first, hands]


def turn_value(hands: Values, *, locked_holds: bool) -> Values:
    """The worth of a whole turn before its first roll."""
    _, first = keep_values(hands, locked_holds=locked_holds)
    return _mean(_best_keep(first), HAND)


def _averages(hands: Values) -> list[Values]:
    """The mean outcome of each keep by size, throwing one die at a time."""
    sizes = [hands]
    for size in reversed(range(HAND)):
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


def _best_keep(sizes: Iterable[Values]) -> Values:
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
