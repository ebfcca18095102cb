"""What every option in a position is worth under best play."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np

from bot.engine.card import Card
from bot.engine.dice import Dice
from bot.engine.turn import Turn
from bot.solver.keeps import HAND, Values, all_keeps, keep_values
from bot.solver.model import Model

Action = str | Dice
"""A box to fill, or the sorted faces to keep."""

# Taken off every keep, so that arithmetic noise never puts a pointless roll ahead of a box.
_POINTLESS = 1e-9


@dataclass(frozen=True)
class Option:
    """A keep or a box, with the mean final total that it leads to."""

    expected: float
    keep: Dice | None = None
    box: str | None = None
    points: int = 0
    """What goes in the box, bonuses aside."""

    @property
    def action(self) -> Action:
        """The box, or else the keep."""
        return self.box or self.keep or ()


@dataclass(frozen=True, eq=False)
class Outlook:
    """The values of one card's next turn, worked out once for any dice that may come."""

    model: Model
    card: Card
    by_entry: Values
    by_keep: Values
    """By the rolls left less one, and by keep."""

    def values(self, turn: Turn) -> dict[Action, float]:
        """The mean final total after each legal action, boxes first."""
        rules, rows = self.model.rules, self.model.rows
        total = rules.total(self.card)
        banked = total + rules.extra(self.card, turn.dice)
        values: dict[Action, float] = {
            entry[0]: banked + self.by_entry.item(rows[entry])
            for entry in rules.options(self.card, turn.dice).items()
        }
        if turn.rolls_left:
            locked = tuple(sorted(turn.dice[at] for at in turn.locked))
            for keep in _legal_keeps(tuple(sorted(turn.dice)), locked):
                values[keep] = total + self.by_keep.item(turn.rolls_left - 1, all_keeps()[keep])
        return values

    def options(self, turn: Turn, values: dict[Action, float]) -> list[Option]:
        """Turn actions and their values into `Option`s."""
        points = self.model.rules.options(self.card, turn.dice)
        return [
            Option(value, None, action, points[action])
            if isinstance(action, str)
            else Option(value, action)
            for action, value in values.items()
        ]


class Solver:
    """Best play for one rule set. It never changes, so threads may share it."""

    def __init__(self, model: Model, table: Values) -> None:
        self.rules = model.rules
        self.model = model
        self._table = table
        self.mean = self.expected(Card())

    def expected(self, card: Card) -> float:
        """The mean final total at the start of a turn, the card's points included."""
        state = self.model.lower.state(card), self.model.upper.state(card)
        return self.rules.total(card) + self._table.item(state)

    def rank(self, card: Card, turn: Turn) -> list[Option]:
        """Every legal box and keep for rolled dice, best first."""
        [outlook] = self.outlooks([card])
        options = outlook.options(turn, outlook.values(turn))
        return sorted(options, key=lambda option: -option.expected)

    def outlooks(self, cards: Sequence[Card], foresight: float = 1) -> list[Outlook]:
        """Evaluate unfinished cards together; a `foresight` under 1 discounts later turns."""
        model = self.model
        lower = np.array([model.lower.state(card) for card in cards], np.intp)
        upper = np.array([model.upper.state(card) for card in cards], np.intp)
        entries = model.entry_values(self._table, lower, upper, foresight).astype(np.float64)
        hands = model.hand_values(entries, lower, upper)
        last, first = keep_values(hands, locked_holds=self.rules.locked_holds)
        kept = np.stack([np.concatenate(last[:HAND]), np.concatenate(first[:HAND])]) - _POINTLESS
        return [Outlook(model, card, entries[:, n], kept[..., n]) for n, card in enumerate(cards)]


@cache
def _legal_keeps(hand: Dice, locked: Dice) -> tuple[Dice, ...]:
    free = list(hand)
    for face in locked:
        free.remove(face)
    extras = (extra for size in reversed(range(len(free))) for extra in combinations(free, size))
    return tuple(dict.fromkeys(tuple(sorted(locked + extra)) for extra in extras))
