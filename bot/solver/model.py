"""A rule set as arrays, found by asking the engine what every hand does."""

import hashlib

import numpy as np
from numpy.typing import NDArray

from bot.engine.card import Card
from bot.engine.rules import RuleSet
from bot.solver.entries import Entry, Menus, distinct_rows, entries
from bot.solver.keeps import FIVES, HAND, Indexes, Values, keeps
from bot.solver.sections import lower_section, upper_section


class Model:
    """A rule set as arrays, which value the end of a turn for many cards at once.

    Each card is given as the states of its lower and upper sections. The solver's table holds the
    points still to come from each pair of states. Its last row and column are minus infinity, which
    is where an entry in a filled box leads.
    """

    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        self.rows = {entry: row for row, entry in enumerate(entries(rules))}
        self.lower = lower_section(rules, list(self.rows))
        self.upper = upper_section(rules, list(self.rows))
        self.table_shape = (len(self.lower.masks) + 1, len(self.upper.masks) + 1)
        self._points = np.array([[points] for _, points in self.rows], np.float32)
        # Most entries of a lower box lead to the same state, which is then looked up once.
        effects = np.hstack([self.lower.after, self.upper.after, self.upper.bonus])
        distinct, self._effect = distinct_rows(effects)
        # These two add up to an index in the flattened table, with -1 as its last row or column.
        height, width = np.array(self.table_shape, np.intp)
        self._lower_after = self.lower.after[distinct] % height * width
        self._upper_after = self.upper.after[distinct] % width
        self._bonus = self.upper.bonus[distinct].astype(np.float32)
        self._menus = Menus(rules, self.rows)
        self.five_rows = np.array([keeps(HAND)[hand] for hand in FIVES])
        extras = [[rules.extra(card, hand) for card in self.lower.cards] for hand in FIVES]
        self.extras = np.array(extras, np.float32)
        """By face and lower state, the extra bonus that five of a kind earns."""
        self._jokers = self._ask_jokers()
        self._barred = self._bar_all_but_the_next_box()

    def fingerprint(self) -> str:
        """A hash of everything that the table depends on."""
        digest = hashlib.sha256(repr((self.rows, self.rules.locked_holds)).encode())
        arrays = [self._effect, self._lower_after, self._upper_after, self._bonus, self.extras]
        arrays += self._jokers, self._barred
        for array in (*arrays, *(part for group in self._menus.groups for part in group)):
            digest.update(array.tobytes())
        return digest.hexdigest()

    def entry_values(
        self, table: Values, lower: Indexes, upper: Indexes, foresight: float = 1
    ) -> Values:
        """For each entry and card, its points now plus `foresight` times the points to come."""
        later = table.take(self._lower_after.take(lower, 1) + self._upper_after.take(upper, 1))
        values: Values = (later * foresight + self._bonus.take(upper, 1)).take(self._effect, 0)
        return self._pay(values, lower, upper)

    def gains(self, lower: Indexes, upper: Indexes) -> Values:
        """For each entry and card, its points and upper bonus, or minus infinity if not open."""
        is_open = (self.lower.after.take(lower, 1) >= 0) & (self.upper.after.take(upper, 1) >= 0)
        return self._pay(np.where(is_open, self.upper.bonus.take(upper, 1), -np.inf), lower, upper)

    def _pay(self, values: Values, lower: Indexes, upper: Indexes) -> Values:
        """Add each entry's points to these values, and bar the boxes that are out of order."""
        values += self._points
        if self._barred.size:
            masks = self.lower.masks[lower] | self.upper.masks[upper]
            first_empty = np.bitwise_count(masks & ~(masks + 1))
            values += self._barred.take(first_empty, 1)
        return values

    def hand_values(self, by_entry: Values, lower: Indexes, upper: Indexes) -> Values:
        """For each hand and card, the worth of the best legal box with any extra bonus."""
        hands = self.best_entries(by_entry, lower, upper)
        hands[self.five_rows] += self.extras.take(lower, 1)
        return hands

    def best_entries(self, by_entry: Values, lower: Indexes, upper: Indexes) -> Values:
        """For each hand and card, the worth of the best legal entry."""
        hands = self._menus.best(by_entry)
        # Jokers are the only hands whose entries depend on more than which boxes are empty.
        if self._jokers.size:
            rows = self._jokers.take(self.lower.masks[lower] | self.upper.masks[upper], 2)
            jokers = by_entry.take(rows * np.intp(len(lower)) + np.arange(len(lower))).max(0)
            hands[self.five_rows] = np.where(rows[0] < 0, hands[self.five_rows], jokers)
        return hands

    def _bar_all_but_the_next_box(self) -> Values:
        """The penalties that enforce `in_order`, indexed by entry and first empty box.

        An entry gets 0 if it is in that box, and otherwise minus infinity. Other rules get an empty
        array.
        """
        boxes = self.rules.boxes if self.rules.in_order else ()
        barred = [[0 if key == box.key else -np.inf for box in boxes] for key, _ in self.rows]
        return np.array(barred, np.float32)

    def _ask_jokers(self) -> NDArray[np.int16]:
        """Ask the engine which entries a joker may take, for every face and set of filled boxes.

        The array is indexed by choice, face and mask of filled boxes. It holds -1 where the dice
        are no joker.
        """
        rules = self.rules
        if not rules.has_joker:
            return np.empty(0, np.int16)
        menus: dict[tuple[Entry, ...], int] = {(): 0}
        asked = []
        for mask in range(1 << rules.rounds):
            card = Card({box.key: 0 for at, box in enumerate(rules.boxes) if mask >> at & 1})
            for hand in FIVES:
                options = rules.options(card, hand) if rules.is_joker(card, hand) else {}
                asked.append(menus.setdefault(tuple(options.items()), len(menus)))
        width = max(1, *map(len, menus))
        # Repeating a short menu fills its row without changing its best.
        padded = [
            (([self.rows[entry] for entry in menu] or [-1]) * width)[:width] for menu in menus
        ]
        return np.array(padded, np.int16)[asked].reshape(-1, len(FIVES), width).T.copy()
