"""Scorecards as monospaced grids that fit a phone."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import pairwise, zip_longest
from math import ceil

from bot.engine.card import Card
from bot.engine.rules import RuleSet
from bot.i18n import Words
from bot.ui.game.plain import card_in_words
from bot.ui.text.boxes import box_name
from bot.ui.text.names import tags

WIDTH = 28
EMPTY = "·"

_WIDEST_COLUMN = 9
_NEXT = "←"

Row = tuple[str, Callable[[Card], object]]


class Grid:
    """Renders full scorecards side by side, with every sum."""

    def __init__(
        self, rules: RuleSet, words: Words, cards: Sequence[Card], names: Sequence[str]
    ) -> None:
        self._rows, self._label_width = _layout(rules, words, any(card.extra for card in cards))
        self.cards = cards
        self._names = tuple(names)
        narrowest = 5 if any(rules.total(card) > 999 for card in cards) else 4
        self.columns = (WIDTH - self._label_width) // narrowest

    def heads(self, columns: int) -> tuple[str, ...]:
        """Every seat's column head in a grid of this many columns."""
        return tags(self._names, self._label_width + self._column_width(columns) - 1)

    def draw(self, seats: Sequence[int], mover: int | None = None) -> str:
        """A code block with these seats' cards; the mover's head is marked."""
        cards = tuple(self.cards[seat] for seat in seats)
        width, heads = self._column_width(len(seats)), self.heads(len(seats))
        marked = [("▸" if seat == mover else "") + heads[seat] for seat in seats]
        return code_block([*self._head_lines(marked, width), self._body(cards, width)])

    def split(self, seats: Sequence[int]) -> list[Sequence[int]]:
        """The seats in as few, and as even, groups as fit."""
        groups = ceil(len(seats) / self.columns)
        cuts = (ceil(len(seats) * group / groups) for group in range(groups + 1))
        return [seats[start:end] for start, end in pairwise(cuts)]

    def _body(self, cards: tuple[Card, ...], width: int) -> str:
        lines = []
        for row in self._rows:
            if row is None:
                lines.append("-" * (self._label_width + width * len(cards)))
            else:
                cells = (str(row[1](card)).rjust(width) for card in cards)
                lines.append(row[0].ljust(self._label_width) + "".join(cells))
        return "\n".join(lines)

    def _column_width(self, columns: int) -> int:
        return min(_WIDEST_COLUMN, (WIDTH - self._label_width) // columns)

    def _head_lines(self, heads: list[str], width: int) -> list[str]:
        """One line if the names fit their columns; else a line each, stepping down to its own."""
        left = self._label_width
        if all(len(head) < width for head in heads[1:]):
            return [heads[0].rjust(left + width) + "".join(h.rjust(width) for h in heads[1:])]
        return [
            head.rjust(left + width * column) + "│".rjust(width) * (len(heads) - column)
            for column, head in reversed(list(enumerate(heads, 1)))
        ]


def code_block(lines: Sequence[str]) -> str:
    """Lines in Discord's monospaced font."""
    return "```\n" + "\n".join(lines) + "\n```"


@lru_cache(maxsize=1024)
def own_card(rules: RuleSet, words: Words, card: Card) -> str:
    """A card in two columns, upper section first. Cached, as it is the same all through a turn."""
    if words.plain:
        return card_in_words(rules, card, words, filled=False)
    shown = {box.key: _NEXT for box in rules.open_boxes(card) if rules.in_order} | {**card.boxes}
    cells = [
        (box_name(box.key, words, short=True), f"{shown.get(box.key, EMPTY):>2}")
        for box in rules.boxes
    ]
    if rules.upper_bonus:
        earned = rules.bonus(card)
        progress = f"+{earned}" if earned else f"{card.upper}/{rules.bonus_threshold}"
        after_upper = sum(bool(box.face) for box in rules.boxes)
        cells.insert(after_upper, (words("card-bonus"), progress.rjust(5)))
    middle = ceil(len(cells) / 2)
    left = max(len(label) + 1 + len(value) for label, value in cells[:middle])
    right = WIDTH - left - len(" │ ")
    lefts = (_cell(*cell, left) for cell in cells[:middle])
    rights = (_cell(*cell, right) for cell in cells[middle:])
    lines = list(map(" │ ".join, zip_longest(lefts, rights, fillvalue=" " * right)))
    if card.extra:
        lines.append(_cell(words("row-extra", points=rules.extra_bonus), str(card.extra), WIDTH))
    return code_block(lines)


def _cell(label: str, value: str, width: int) -> str:
    return label + value.rjust(width - len(label))


@cache
def _layout(rules: RuleSet, words: Words, extra: bool) -> tuple[list[Row | None], int]:
    """A full card's rows, with None for a dividing line, and the width of their labels."""

    def box_row(key: str) -> Row:
        return box_name(key, words), lambda card: card.boxes.get(key, EMPTY)

    rows: list[Row | None] = [box_row(box.key) for box in rules.boxes if box.face]
    rows.append((words("row-upper-sum"), lambda card: card.upper))
    if rules.upper_bonus:
        rows.append((words("row-bonus", threshold=rules.bonus_threshold), rules.bonus))
        rows.append((words("row-with-bonus"), lambda card: card.upper + rules.bonus(card)))
    rows += [None, *(box_row(box.key) for box in rules.boxes if not box.face)]
    rows.append((words("row-lower-sum"), lambda card: card.lower))
    if extra:
        rows.append((words("row-extra", points=rules.extra_bonus), lambda card: card.extra))
    rows += None, (words("row-grand-total"), rules.total)
    return rows, max(len(row[0]) for row in rows if row)
