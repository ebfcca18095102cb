"""The exact search within a turn, for rules under which unused rolls are saved.

A card is given as a mask, with a bit for each filled box, and the sum of its upper section.
Holds are taken to be free, with no joker or extra bonus.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

import numpy as np

from bot.engine.card import Card
from bot.engine.dice import ROLLS
from bot.engine.rules import RuleSet
from bot.solver.entries import Menus, Worths, distinct_rows, entries
from bot.solver.keeps import Indexes, Values, averages, best_keep

Later = Callable[[Indexes, Indexes], Values]
"""Given masks and upper sums, the points still to come, by saved rolls from 0 up and by card.

They include a bonus that is still to be won. The cards of one call have as many boxes filled, and
none is full. Sums are capped at the bonus's threshold.
"""

# Past the last row of a `Later`, each further roll is worth this much of the one before. That is
# the chance that a last die misses again, which is what so many rolls are spent on.
_FADING = 5 / 6
# Enough cards to hide NumPy's cost for each call, and few enough to stay in the CPU's cache.
_BATCH = 128


class Search:
    """Values the turns of many cards at once, given the points that come after them."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.rows = {entry: row for row, entry in enumerate(entries(rules))}
        self.bits = {box.key: 1 << at for at, box in enumerate(rules.boxes)}
        self._menus = Menus(rules, self.rows)
        self._points = np.array([[points] for _, points in self.rows], np.float32)
        # All entries of a lower box lead to the same card, which is then looked up once.
        upper = {box.key for box in rules.boxes if box.face}
        effects = np.array([(self.bits[box], n if box in upper else 0) for box, n in self.rows])
        distinct, self._effect = distinct_rows(effects)
        self._bit, self._upper_gain = effects[distinct].T

    def turn_values(self, later: Later, masks: Indexes, uppers: Indexes, saved: int) -> Values:
        """The worth of each card's turn before its first roll, with 0 to `saved - 1` rolls saved.

        All the cards have as many boxes filled.
        """
        values = np.empty((saved, len(masks)), np.float32)
        for start in range(0, len(masks), _BATCH):
            batch = slice(start, start + _BATCH)
            by_entry = self.entry_values(later, masks[batch], uppers[batch])
            by_rolls = islice(self.worths(by_entry), ROLLS, ROLLS + saved)
            for row, (_, _, by_size) in enumerate(by_rolls):
                values[row, batch] = by_size[0][0]
        return values

    def worths(self, by_entry: Iterator[Values]) -> Iterator[tuple[Values, Values, list[Values]]]:
        """For no rolls left, then one, and so on: the parts of `Worths`, with the keeps by size."""
        kept: list[Values] = []
        for values in by_entry:
            scored = self._menus.best(values)
            yield values, scored, kept
            kept = averages(best_keep([*kept, scored]))[:-1]

    def entry_values(
        self, later: Later, masks: Indexes, uppers: Indexes, foresight: float = 1
    ) -> Iterator[Values]:
        """For no rolls left, then one, and so on: the worth of each entry on each card.

        That is its points now plus `foresight` times those to come, or minus infinity if not open.
        """
        rules, bits = self.rules, self._bit[:, None]
        is_open = bits == masks + 1 if rules.in_order else masks & bits == 0
        effect, card = np.nonzero(is_open)
        before = uppers[card]
        after = np.minimum(before + self._upper_gain[effect], rules.bonus_threshold)
        bonus = np.where((before < after) & (after == rules.bonus_threshold), rules.upper_bonus, 0)
        values = np.full(is_open.shape, -np.inf, np.float32)
        for points in self.to_come(later, masks[card] | self._bit[effect], after):
            values[effect, card] = points * foresight + bonus
            yield values.take(self._effect, 0) + self._points

    def to_come(self, later: Later, masks: Indexes, uppers: Indexes) -> Iterator[Values]:
        """The points to come with no rolls saved, then one, and so on. More are never worse."""
        if np.bitwise_count(masks[0]) == self.rules.rounds:
            known: Values = np.zeros((2, len(masks)), np.float32)
        else:
            known = np.maximum.accumulate(later(masks, uppers))
        yield from known
        points, gain = known[-1], known[-1] - known[-2]
        while True:
            gain = gain * _FADING
            points = points + gain
            yield points


class Savings:
    """The points to come under rules that save rolls, to within an `error`."""

    def __init__(self, search: Search, later: Later, error: float = 0.0) -> None:
        self.rules, self.rows, self.error = search.rules, search.rows, error
        self._search, self._later = search, later

    def to_come(self, card: Card, saved: int) -> float:
        """The points to come from the start of a turn."""
        by_saved = self._search.to_come(self._later, *self._state(card))
        return next(islice(by_saved, saved, None)).item()

    def worths(self, cards: Sequence[Card], foresight: float) -> list[Iterator[Worths]]:
        """For each card, its worths by rolls left. Each is worked out when it is asked for."""
        return [self._worths(card, foresight) for card in cards]

    def _worths(self, card: Card, foresight: float) -> Iterator[Worths]:
        by_entry = self._search.entry_values(self._later, *self._state(card), foresight)
        precise = (values[:, 0].astype(np.float64) for values in by_entry)
        for values, hands, kept in self._search.worths(precise):
            yield Worths(values, hands, np.concatenate([np.empty(0), *kept]))

    def _state(self, card: Card) -> tuple[Indexes, Indexes]:
        mask = sum(self._search.bits[box] for box in card.boxes)
        return np.array([mask]), np.array([min(card.upper, self.rules.bonus_threshold)])


def solve_in_order(search: Search) -> Later:
    """The exact points to come for boxes in order, where each round has only one mask."""
    rules = search.rules
    rounds: dict[int, Values] = {}

    def later(masks: Indexes, uppers: Indexes) -> Values:
        return rounds[masks.item(0)].take(uppers, 1, mode="clip")

    most_saved = rules.most_rolls_left
    for filled in reversed(range(rules.rounds)):
        # Once the upper boxes are filled, their sum no longer matters.
        in_doubt = any(box.face for box in rules.boxes[filled:])
        uppers = np.arange(rules.bonus_threshold + 1 if in_doubt else 1)
        mask = (1 << filled) - 1
        rounds[mask] = search.turn_values(later, np.full_like(uppers, mask), uppers, most_saved + 1)
    return later
