"""The halves of a card, each reduced to the states that matter for the turns to come."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from bot.engine.card import Card
from bot.engine.rules import RuleSet
from bot.solver.entries import Entry
from bot.solver.keeps import HAND

Filled = frozenset[str]


class Section:
    """One half of a card, as its reachable states (emptiest first) and the steps between them.

    Cards share a state when the same boxes are filled and `summary` cannot tell them apart.
    """

    def __init__(
        self,
        rules: RuleSet,
        entries: Sequence[Entry],
        boxes: Filled,
        summary: Callable[[Filled, Card], int],
    ) -> None:
        self._boxes = boxes
        self._summary = summary
        cards = [Card()]
        self._states = {self._key(Card()): 0}
        elsewhere = {box.key: 0 for box in rules.boxes if box.key not in boxes}
        own = [(row, entry) for row, entry in enumerate(entries) if entry[0] in boxes]
        after, bonus = [], []
        for state, card in enumerate(cards):  # The list grows as states are found.
            after.append([state] * len(entries))
            bonus.append([0] * len(entries))
            earned = rules.bonus(card)
            open_boxes = {box.key for box in rules.open_boxes(Card({**elsewhere, **card.boxes}))}
            for row, (box, points) in own:
                if box not in open_boxes:
                    after[state][row] = -1
                    continue
                filled = card.fill(box, points)
                after[state][row] = self._states.setdefault(self._key(filled), len(cards))
                bonus[state][row] = rules.bonus(filled) - earned
                if after[state][row] == len(cards):
                    cards.append(filled)
        bits = {box.key: 1 << at for at, box in enumerate(rules.boxes)}
        self.cards = cards
        """One example of each state."""
        # These two are copied, since `take` would copy a transposed view at every call.
        self.after = np.array(after, np.int16).T.copy()
        """By entry and state, the state that follows, or -1 if the box is not open."""
        self.bonus = np.array(bonus, np.int16).T.copy()
        """By entry and state, the upper bonus that the entry brings in."""
        self.masks = np.array([sum(bits[box] for box in card.boxes) for card in cards])
        """By state, a bit for each filled box."""

    def state(self, card: Card) -> int:
        """The state of a card that can come up in play."""
        return self._states[self._key(card)]

    def _key(self, card: Card) -> tuple[Filled, int]:
        filled = self._boxes.intersection(card.boxes)
        return filled, self._summary(filled, card)


def upper_section(rules: RuleSet, entries: Sequence[Entry]) -> Section:
    """The upper section, whose state includes the points still needed for the bonus.

    That number is rounded up to a sum that the open boxes can make. It is 0 once the bonus is
    earned or out of reach.
    """
    boxes = frozenset(box.key for box in rules.boxes if box.face)

    @cache
    def attainable(empty: Filled) -> list[int]:
        if not empty:
            return [0]
        first = min(empty)
        own = [points for box, points in entries if box == first]
        return sorted({points + rest for rest in attainable(empty - {first}) for points in own})

    def needed(filled: Filled, card: Card) -> int:
        missing, sums = rules.bonus_threshold - card.upper, attainable(boxes - filled)
        in_doubt = rules.upper_bonus and 0 < missing <= sums[-1]
        return sums[bisect_left(sums, missing)] if in_doubt else 0

    return Section(rules, entries, boxes, needed)


def lower_section(rules: RuleSet, entries: Sequence[Entry]) -> Section:
    """The lower section, whose state includes what a further five of a kind would earn."""
    boxes = frozenset(box.key for box in rules.boxes if not box.face)
    return Section(rules, entries, boxes, lambda _, card: rules.extra(card, (1,) * HAND))
