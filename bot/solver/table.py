"""Builds the solver's table: the points still to come from every state of a card."""

from concurrent.futures import CancelledError
from threading import Event

import numpy as np

from bot.solver.keeps import Values, turn_value
from bot.solver.model import Model

# Enough states to hide NumPy's cost for each call, and few enough to stay in the CPU's cache.
_BATCH = 256
_BATCH_BYTES = 4 << 20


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
