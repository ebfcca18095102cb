"""What each keep is worth, given what each final hand is worth.

A keep is a sorted tuple of faces, and a hand is a keep of five. In every array the first axis
runs over the keeps of one size, and the last over cards, so that one call serves many cards.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from bot.engine.dice import FACES, POSITIONS, Dice

Values = NDArray[np.floating]
Indexes = NDArray[np.intp]

HAND = len(POSITIONS)


@cache
def keeps(size: int) -> dict[Dice, int]:
    """Every keep of this many dice, with its row."""
    return {keep: row for row, keep in enumerate(combinations_with_replacement(FACES, size))}


def keep_values(hands: Values, *, locked_holds: bool) -> tuple[list[Values], list[Values]]:
    """The worth of each keep by size, with one roll left and with two; keeping five is scoring."""
    last = _averages(hands, HAND)
    if not locked_holds:
        return last, [*_averages(_best_keep(last), HAND)[:HAND], hands]
    # Locking some dice leaves the same game to be played with the others.
    first = []
    for locked in range(HAND):
        free = HAND - locked
        choices = [last[locked + size].take(_joined(size, locked), 0) for size in range(free + 1)]
        first.append(_averages(_best_keep(choices), free)[0][0])
    return last, [*first, hands]


def turn_value(hands: Values, *, locked_holds: bool) -> Values:
    """The worth of a whole turn before its first roll."""
    _, first = keep_values(hands, locked_holds=locked_holds)
    mean: Values = _averages(_best_keep(first), HAND)[0][0]
    return mean


def _averages(rolled: Values, dice: int) -> list[Values]:
    """The mean outcome of each keep by size, throwing one die at a time."""
    sizes = [rolled]
    for size in reversed(range(dice)):
        total = sizes[0].take(_joined(1, size), 0).sum(0)
        total /= len(FACES)  # A sixth is not exact in float32, and its error would add up.
        sizes.insert(0, total)
    return sizes


def _best_keep(sizes: Sequence[Values]) -> Values:
    """For each keep of the largest size, the best worth among all the keeps inside it."""
    best = sizes[0]
    for size in range(1, len(sizes)):
        best = best.take(_less_one(size), 0).max(0)
        np.maximum(best, sizes[size], out=best)
    return best


@cache
def _joined(size: int, other: int) -> Indexes:
    rows = keeps(size + other)
    return np.array([[rows[tuple(sorted(a + b))] for b in keeps(other)] for a in keeps(size)])


@cache
def _less_one(size: int) -> Indexes:
    rows = keeps(size - 1)
    return np.array([[rows[k[:at] + k[at + 1 :]] for k in keeps(size)] for at in range(size)])
