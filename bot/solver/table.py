"""The solver's table: the points still to come from every state of a card."""

from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from threading import Event

import numpy as np

from bot.engine.card import Card
from bot.solver.entries import Worths
from bot.solver.keeps import Values, keep_values, turn_value
from bot.solver.model import Model

# Enough states to hide NumPy's cost for each call, and few enough to stay in the CPU's cache.
_BATCH = 256
_BATCH_BYTES = 4 << 20


class Table:
    """The exact points to come under rules that save no rolls."""

    error = 0.0

    def __init__(self, model: Model, values: Values) -> None:
        self.rules, self.rows, self.model = model.rules, model.rows, model
        self._values = values

    def to_come(self, card: Card, _saved: int) -> float:
        """The points to come from the start of a turn."""
        return self._values.item(self.model.lower.state(card), self.model.upper.state(card))

    def worths(self, cards: Sequence[Card], foresight: float) -> list[Iterator[Worths]]:
        """For each card, its worths by rolls left. All are worked out together."""
        model = self.model
        lower = np.array([model.lower.state(card) for card in cards], np.intp)
        upper = np.array([model.upper.state(card) for card in cards], np.intp)
        entries = model.entry_values(self._values, lower, upper, foresight).astype(np.float64)
        hands = model.hand_values(entries, lower, upper)
        last, first = keep_values(hands, locked_holds=self.rules.locked_holds)
        kept = [hands[:0], np.concatenate(last[:-1]), np.concatenate(first[:-1])]
        return [
            iter([Worths(entries[:, n], hands[:, n], by_keep[:, n]) for by_keep in kept])
            for n in range(len(cards))
        ]


def build_table(model: Model, stop: Event | None = None) -> Values:
    """Solve a rule set from the full card backwards, in batches so that other threads can run.

    Raises `CancelledError` once `stop` is set.
    """
    rules = model.rules
    # Once glibc has freed a block this large, it stops handing each batch's memory back to the
    # system and faulting it in again, which more than doubles the time for locked holds.
    np.empty(_BATCH_BYTES, np.uint8)
    table = np.full(model.table_shape, -np.inf, np.float32)
    filled = np.add.outer(np.bitwise_count(model.lower.masks), np.bitwise_count(model.upper.masks))
    table[np.nonzero(filled == rules.rounds)] = 0
    for count in reversed(range(rules.rounds)):
        lowers, uppers = np.nonzero(filled == count)
        for start in range(0, len(lowers), _BATCH):
            if stop and stop.is_set():
                raise CancelledError
            lower, upper = lowers[start : start + _BATCH], uppers[start : start + _BATCH]
            hands = model.hand_values(model.entry_values(table, lower, upper), lower, upper)
            table[lower, upper] = turn_value(hands, locked_holds=rules.locked_holds)
    return table
