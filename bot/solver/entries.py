"""What the hands can score: each box with its points, and the best of them for every hand."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.engine.rules import RuleSet
from bot.solver.keeps import Indexes, Values, keeps

Entry = tuple[str, int]
"""A box's key and points that it can hold."""


class Worths(NamedTuple):
    """The points that one card still has to come, with a certain number of rolls left."""

    by_entry: Values
    """After scoring that entry, without any extra bonus."""
    by_hand: Values
    """After scoring that hand in its best box."""
    by_keep: Values
    """After rolling again. It is empty when no rolls are left."""


def entries(rules: RuleSet) -> list[Entry]:
    """Every box with every score that it can hold. Each such pair is called an entry."""
    found: list[Entry] = []
    for box in rules.boxes:
        scores = {box.score(hand) for hand in rules.hands}
        scores.update(box.score(hand, joker=rules.has_joker) for hand in rules.fives)
        found += [(box.key, points) for points in sorted(scores)]
    return found


class Menus:
    """The entries that each hand may take, jokers aside.

    The boxes are split into groups, and the hands sorted into kinds that score alike in a group.
    The best box is then found once for a kind, instead of once for each hand.
    """

    def __init__(self, rules: RuleSet, rows: dict[Entry, int]) -> None:
        upper = [box for box in rules.boxes if box.face]
        lower = [box for box in rules.boxes if not box.face]
        self.groups: list[tuple[Indexes, Indexes]] = []
        """For each group, the entries of each kind and the kind of each hand."""
        for boxes in filter(None, (upper[:3], upper[3:], lower)):
            menus = np.array(
                [[rows[box.key, box.score(hand)] for box in boxes] for hand in keeps(rules.dice)]
            )
            distinct, kind = distinct_rows(menus)
            self.groups.append((menus[distinct].T.copy(), kind))

    def best(self, by_entry: Values) -> Values:
        """For each hand and card, the worth of its best entry."""
        hands, *others = (by_entry.take(rows, 0).max(0).take(kind, 0) for rows, kind in self.groups)
        for other in others:
            np.maximum(hands, other, out=hands)
        best: Values = hands
        return best


def distinct_rows(array: NDArray[np.integer]) -> tuple[list[int], Indexes]:
    """The index of each distinct row's first copy, and which distinct row each row is."""
    first: dict[bytes, int] = {}
    twins = [first.setdefault(row.tobytes(), at) for at, row in enumerate(array)]
    distinct = list(first.values())
    return distinct, np.searchsorted(distinct, twins)
