"""What every option in a position is worth under best play."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from bot.engine.card import Card
from bot.engine.dice import Dice
from bot.engine.turn import Turn
from bot.solver.entries import Worths
from bot.solver.keeps import all_keeps
from bot.solver.model import Model
from bot.solver.saving import Savings
from bot.solver.table import Table

Action = str | Dice
"""A box to fill, or the sorted faces to keep."""
Source = Table | Savings
"""Where the points still to come are from."""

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


class Outlook:
    """The values of one card's next turn, worked out once for any dice that may come."""

    def __init__(self, source: Source, card: Card, by_rolls: Iterator[Worths]) -> None:
        self.rules, self.rows, self.card = source.rules, source.rows, card
        self._by_rolls = by_rolls
        self._known: list[Worths] = []

    def worths(self, rolls_left: int) -> Worths:
        """What every entry, hand and keep is worth with this many rolls left."""
        while len(self._known) <= rolls_left:
            self._known.append(next(self._by_rolls))
        return self._known[rolls_left]

    def values(self, turn: Turn) -> dict[Action, float]:
        """The mean final total after each legal action, boxes first."""
        rules, worths = self.rules, self.worths(turn.rolls_left)
        total = rules.total(self.card)
        banked = total + rules.extra(self.card, turn.dice)
        values: dict[Action, float] = {
            entry[0]: banked + worths.by_entry.item(self.rows[entry])
            for entry in rules.options(self.card, turn.dice).items()
        }
        if turn.rolls_left:
            rows = all_keeps(rules.dice)
            locked = tuple(sorted(turn.dice[at] for at in turn.locked))
            for keep in _legal_keeps(tuple(sorted(turn.dice)), locked):
                values[keep] = total + (worths.by_keep.item(rows[keep]) - _POINTLESS)
        return values

    def options(self, turn: Turn, values: dict[Action, float]) -> list[Option]:
        """Turn actions and their values into `Option`s."""
        points = self.rules.options(self.card, turn.dice)
        return [
            Option(value, None, action, points[action])
            if isinstance(action, str)
            else Option(value, action)
            for action, value in values.items()
        ]

    def rank(self, turn: Turn) -> list[Option]:
        """Every legal box and keep, best first."""
        return sorted(self.options(turn, self.values(turn)), key=lambda option: -option.expected)


class Solver:
    """Best play for one rule set. It never changes, so threads may share it."""

    def __init__(self, source: Source) -> None:
        self.rules = source.rules
        self.error = source.error
        """The gap within which options count as equal. It is 0 where the figures are exact."""
        self._source = source
        self.mean = self.expected(Card())

    @property
    def model(self) -> Model:
        """The arrays that chances are worked out on, which only rules that save no rolls have."""
        assert isinstance(self._source, Table)
        return self._source.model

    def expected(self, card: Card, saved: int = 0) -> float:
        """The mean final total at the start of a turn, the card's points included."""
        return self.rules.total(card) + self._source.to_come(card, saved)

    def rank(self, card: Card, turn: Turn) -> list[Option]:
        """Every legal box and keep for rolled dice, best first."""
        [outlook] = self.outlooks([card])
        return outlook.rank(turn)

    def outlooks(self, cards: Sequence[Card], foresight: float = 1) -> list[Outlook]:
        """Evaluate unfinished cards together; a `foresight` under 1 discounts later turns."""
        worths = self._source.worths(cards, foresight)
        return [Outlook(self._source, *each) for each in zip(cards, worths, strict=True)]


@cache
def _legal_keeps(hand: Dice, locked: Dice) -> tuple[Dice, ...]:
    free = list(hand)
    for face in locked:
        free.remove(face)
    extras = (extra for size in reversed(range(len(free))) for extra in combinations(free, size))
    return tuple(dict.fromkeys(tuple(sorted(locked + extra)) for extra in extras))
