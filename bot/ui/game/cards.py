"""Scorecards: as monospaced grids that fit a phone, or in words."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import pairwise, zip_longest
from math import ceil

from bot.engine.boxes import CHANCE
from bot.engine.card import Card
from bot.engine.dice import Entry
from bot.engine.rules import RuleSet
from bot.i18n import Words
from bot.ui.text.boxes import box_name
from bot.ui.text.names import tags

WIDTH = 28
EMPTY = "·"

_WIDEST_COLUMN, _UPPER_COLUMN = 9, 6
_NEXT = "←"
_DIVIDER = "│ "
# With more boxes than this, two columns would push the dice off a phone's screen.
_MOST_IN_TWO_COLUMNS = 15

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
def own_card(rules: RuleSet, words: Words, card: Card, entry: Entry | None = None) -> str:
    """A card in columns, with what the dice would pay in brackets. A hold finds it cached."""
    if isinstance(entry, int):
        pays = rules.options_for_points(card, entry)
    else:
        pays = rules.options(card, entry) if entry else {}
    if words.plain:
        return _offers_in_words(rules, words, card, pays)
    shown = {box.key: _NEXT for box in rules.open_boxes(card) if rules.in_order} | {**card.boxes}
    # Every value has room for brackets, so that a roll moves nothing.
    values = {box.key: f"{shown.get(box.key, EMPTY)} " for box in rules.boxes}
    values |= {key: f"({points})" for key, points in pays.items()}
    if rules.rounds > _MOST_IN_TWO_COLUMNS:
        return code_block(_in_three_columns(rules, words, card, values))
    cells = [(box_name(key, words, short=True), value.rjust(4)) for key, value in values.items()]
    if rules.upper_bonus:
        after_upper = sum(bool(box.face) for box in rules.boxes)
        cells.insert(after_upper, (words("card-bonus"), _progress(rules, card).rjust(6)))
    middle = ceil(len(cells) / 2)
    left, right = _halves(cells[:middle], cells[middle:])
    lefts = (_cell(*cell, left) for cell in cells[:middle])
    rights = (_cell(*cell, right) for cell in cells[middle:])
    lines = list(map(_DIVIDER.join, zip_longest(lefts, rights, fillvalue=" " * right)))
    if card.extra:
        more = rules.extra(card, entry) if isinstance(entry, tuple) else 0
        value = f"{card.extra} (+{more})" if more else f"{card.extra} "
        lines.append(_cell(words("row-extra", points=rules.extra_bonus), value, WIDTH))
    return code_block(lines)


def card_key(words: Words) -> str:
    """The small line that says what a card's brackets mean."""
    return f"-# {words('card-key')}"


def _progress(rules: RuleSet, card: Card) -> str:
    earned = rules.bonus(card)
    return f"+{earned} " if earned else f"{card.upper}/{rules.bonus_threshold}"


def _in_three_columns(
    rules: RuleSet, words: Words, card: Card, values: dict[str, str]
) -> list[str]:
    """The upper boxes over their bonus, and two columns of lower boxes."""
    upper = [
        _cell(words("card-upper", face=box.face), values[box.key], _UPPER_COLUMN)
        for box in rules.boxes
        if box.face
    ]
    # There is room for the bonus's name or for the way to it.
    bonus = _progress(rules, card) if card.upper else words("card-bonus")
    upper.append(bonus.rjust(_UPPER_COLUMN))
    keys = [box.key for box in rules.boxes if not box.face and box is not CHANCE]
    # Chance fills up the middle column, so that the straights stay together.
    keys.insert(len(upper) - 1, CHANCE.key)
    cells = [(words(f"narrow-{key}"), values[key]) for key in keys]
    middle, right = cells[: len(upper)], cells[len(upper) :]
    width = max(len(label) for label, _ in middle) + len("(30)")
    rest = WIDTH - _UPPER_COLUMN - width - len("││")
    return [
        f"{first}│{_cell(*second, width)}│{_cell(*third, rest)}"
        for first, second, third in zip(upper, middle, right, strict=True)
    ]


def _halves(*columns: list[tuple[str, str]]) -> tuple[int, int]:
    """The widths of a card's two columns, which share any room to spare."""
    left, right = (max(len(label + value) for label, value in cells) for cells in columns)
    room = WIDTH - len(_DIVIDER)
    left += max(0, room - left - right) // 2
    return left, room - left


def _offers_in_words(rules: RuleSet, words: Words, card: Card, pays: dict[str, int]) -> str:
    """The open boxes, by what the dice would do there, and the way to the bonus."""
    names = {box.key: box_name(box.key, words) for box in rules.boxes if box.key not in card.boxes}
    paying = ", ".join(f"{names[key]} {points}" for key, points in pays.items() if points)
    zeros = ", ".join(names[key] for key, points in pays.items() if not points)
    others = ", ".join(name for key, name in names.items() if key not in pays)
    lines = [words("open-for-points", boxes=paying)] if paying else []
    if zeros:
        lines.append(words("open-for-nothing", boxes=zeros))
    if others:
        lines.append(words("open-but-barred" if pays else "plain-open", boxes=others))
    if earned := rules.bonus(card):
        lines.append(words("plain-bonus", points=earned))
    elif rules.upper_bonus:
        lines.append(words("plain-upper", points=card.upper, threshold=rules.bonus_threshold))
    if card.extra:
        lines.append(words("plain-extra", points=card.extra))
    return "\n".join(lines)


def card_in_words(rules: RuleSet, card: Card, words: Words) -> str:
    """A whole card for the ear: its points, its open boxes and its way to the bonus."""
    keys = [box.key for box in rules.boxes if box.key in card.boxes]
    scored = ", ".join(f"{box_name(key, words)} {card.boxes[key]}" for key in keys)
    filled = words("plain-filled", boxes=scored) if scored else ""
    return f"{filled}\n{_offers_in_words(rules, words, card, {})}".strip()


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
