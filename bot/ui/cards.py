"""Scorecards as monospaced grids that fit a phone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from math import ceil

from bot.engine.card import Card
from bot.engine.rules import RuleSet
from bot.i18n import Words
from bot.ui.names import tags

WIDTH = 30
EMPTY = "·"

_WIDEST_COLUMN = 9

Row = tuple[str, Callable[[Card], object]]


@dataclass(frozen=True, eq=False)
class _Layout:
    rows: list[Row | None]
    """`None` is a rule across the card."""
    label_width: int


class Grid:
    """Some seats' cards side by side. The full card has every summary row."""

    def __init__(
        self, rules: RuleSet, words: Words, cards: Sequence[Card], names: Sequence[str], full: bool
    ) -> None:
        self._layout = _layout(rules, words, full)
        self._cards = cards
        self._names = tuple(names)
        narrowest = 5 if any(rules.total(card) > 999 for card in cards) else 4
        self.columns = (WIDTH - self._layout.label_width) // narrowest

    def heads(self, columns: int) -> tuple[str, ...]:
        """Every seat's column head in a grid of this many columns."""
        return tags(self._names, self._column_width(columns) - 1)

    def draw(self, seats: Sequence[int], mover: int | None = None) -> str:
        """A code block with a column for each seat; the mover's head is marked."""
        width, heads = self._column_width(len(seats)), self.heads(len(seats))
        marked = (("▸" if seat == mover else "") + heads[seat] for seat in seats)
        head_line = " " * self._layout.label_width + "".join(head.rjust(width) for head in marked)
        cards = tuple(self._cards[seat] for seat in seats)
        return code_block([head_line, _body(self._layout, cards, width)])

    def split(self, seats: Sequence[int]) -> list[Sequence[int]]:
        """The seats in as few, and as even, groups as fit."""
        groups = ceil(len(seats) / self.columns)
        cuts = (ceil(len(seats) * group / groups) for group in range(groups + 1))
        return [seats[start:end] for start, end in pairwise(cuts)]

    def _column_width(self, columns: int) -> int:
        return min(_WIDEST_COLUMN, (WIDTH - self._layout.label_width) // columns)


def code_block(lines: Sequence[str]) -> str:
    """Lines in Discord's monospaced font."""
    return "```\n" + "\n".join(lines) + "\n```"


def box_name(key: str, words: Words) -> str:
    """What a box is called."""
    return words(f"box-{key}")


@lru_cache(maxsize=1024)
def _body(layout: _Layout, cards: tuple[Card, ...], width: int) -> str:
    """The rows under the heads, which stay the same through every tap of a turn."""
    lines = []
    for row in layout.rows:
        if row is None:
            lines.append("-" * (layout.label_width + width * len(cards)))
        else:
            cells = (str(row[1](card)).rjust(width) for card in cards)
            lines.append(row[0].ljust(layout.label_width) + "".join(cells))
    return "\n".join(lines)


@cache
def _layout(rules: RuleSet, words: Words, full: bool) -> _Layout:
    def box_row(key: str) -> Row:
        return box_name(key, words), lambda card: card.boxes.get(key, EMPTY)

    def bonus_or_pace(card: Card) -> str:
        return f"{rules.upper_bonus}!" if rules.bonus(card) else f"{card.pace:+}"

    rows: list[Row | None] = [box_row(box.key) for box in rules.boxes if box.face]
    if full:
        rows.append((words("row-upper-sum"), lambda card: card.upper))
    if rules.upper_bonus and full:
        rows.append((words("row-with-bonus"), lambda card: card.upper + rules.bonus(card)))
    elif rules.upper_bonus:
        rows.append((words("row-pace"), bonus_or_pace))
    rows += [None, *(box_row(box.key) for box in rules.boxes if not box.face)]
    if full:
        rows.append((words("row-lower-sum"), lambda card: card.lower))
    if rules.extra_bonus:
        label = words("row-extra", points=rules.extra_bonus)
        rows.append((label, lambda card: card.extra or (0 if full else EMPTY)))
    rows += None, (words("row-grand-total" if full else "row-total"), rules.total)
    return _Layout(rows, max(len(row[0]) for row in rows if row))
