"""A knockout's tree, in pixels that are a sixth the size of a phone's."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.ui.charts.canvas import BACKGROUND, BRIGHT, GOLD, GRID, PANEL, Canvas, Point
from bot.ui.charts.labels import drawable, inter, shortened

WIDTH = 1536
_MARGIN, _PAD, _TOP, _ROW, _TALLEST = 12, 12, 100, 104, 16
_DIM, _LINE = "#a3a8b0", "#686c77"
# By the number of lines: the type's size, the room for a connector, and each round's width.
# Where a round has no width, only its connectors are drawn.
_PLANS = {
    4: (72, 60, (696, 696)),
    8: (64, 36, (468, 468, 468)),
    16: (64, 36, (540, 276, 276, 276)),
    32: (60, 18, (402, 90, 90, 90)),
    64: (56, 11, (326, 0, 0, 0)),
}


class Slot(NamedTuple):
    """One side of a match. Without a seed it is a bye, or is blank while nobody is known."""

    seed: int | None
    name: str
    won: bool = False
    out: bool = False
    left: bool = False


def draw_knockout(slots: Mapping[int, Slot], rounds: Sequence[str], ending: str) -> bytes:
    """A PNG of the named rounds, and under the final how it ended, if it has.

    Slots 2 and 3 meet in the final, and the winner of slots 2n and 2n + 1 goes on to slot n.
    """
    lines = 1 << len(rounds)
    size, gap, widths = _PLANS[lines]
    tall = min(lines, _TALLEST)
    bottom = _TOP + tall * _ROW
    sheet = _Sheet(bottom + (140 if ending else _MARGIN), size)
    paths: list[tuple[bool, list[Point]]] = []
    for depth, width in enumerate(widths):
        first, count = lines >> depth, tall >> depth
        start = _MARGIN + sum(widths[:depth]) + depth * gap
        if depth == 0 or lines < _TALLEST:
            sheet.heading(start, rounds[depth], width if lines < _TALLEST else WIDTH)
        for place in range(first, 2 * first):
            block, row = divmod(place - first, count)
            x = start + block * (WIDTH - _MARGIN) * tall / lines
            y, joint = (_TOP + (at << depth) * _ROW / 2 for at in (2 * row + 1, 2 * (row | 1)))
            # The two sides of a match lean together, so that pairs stand out in a long column.
            if depth == 0:
                y += 5 if joint > y else -5
            slot, edge = slots[place], x + width
            path = [(edge, y), (edge + gap / 2, y), (edge + gap / 2, joint), (edge + gap, joint)]
            if place < 4:
                path[2:] = [(edge + gap / 2, bottom + 60 if ending else joint)]
            paths.append((slot.won, path))
            if width:
                sheet.slot(x, y, width, slot)
    for won, path in sorted(paths):
        sheet.canvas.line(path, GOLD if won else _LINE, 10 if won else 4)
    if ending:
        sheet.banner(bottom + 16, ending, GOLD if slots[2].won or slots[3].won else _DIM)
    return sheet.canvas.png()


class _Sheet:
    def __init__(self, height: int, size: int) -> None:
        self.canvas = Canvas(WIDTH, height)
        self._plain, self._bold = inter(size, 450), inter(size, 750)

    def heading(self, x: float, text: str, width: int) -> None:
        font = inter(56, 600)
        self.canvas.text((x + _PAD, _TOP / 2), shortened(text, font, width), font, _DIM, "lm")

    def banner(self, top: float, text: str, colour: str) -> None:
        font = inter(72, 700)
        text = shortened(drawable(text, font), font, WIDTH - 8 * _MARGIN)
        self.canvas.box((_MARGIN, top), (WIDTH - _MARGIN, top + 112), colour, 20)
        self.canvas.text((WIDTH / 2, top + 56), text, font, BACKGROUND, "mm")

    def slot(self, x: float, y: float, width: int, slot: Slot) -> None:
        canvas, end = self.canvas, x + width - _PAD
        font = self._bold if slot.won else self._plain
        colour = _DIM if slot.out or not slot.seed else BRIGHT
        fill = PANEL if colour == _DIM else GRID
        canvas.box((x, y - 44), (x + width, y + 44), fill, 14)
        number = self._bold.getlength("44")
        if width < 2 * number:
            text = str(slot.seed or ("–" if slot.name else ""))
            canvas.text((x + width / 2, y), text, font, colour, "mm")
        else:
            start, name = x + _PAD / 2, drawable(slot.name, font)
            if slot.seed:
                ink = _DIM if slot.out else GOLD
                canvas.text((start + number / 2, y), str(slot.seed), self._bold, ink, "mm")
                start += number
            if slot.left or (slot.won and font.getlength(name) + font.size < end - start - _PAD):
                canvas.text((end, y), "✗" if slot.left else "✓", font, colour, "rm")
                end -= font.size
            name = shortened(name, font, end - start - _PAD / 2)
            canvas.text((start + _PAD, y), name, font, colour, "lm")
            x = start  # The stroke spares the number, which may be all there is to read.
        if slot.out:
            canvas.line([(x + _PAD / 2, y + 3), (end, y + 3)], colour, 5)
