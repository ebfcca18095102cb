"""A game's result as one picture. It is about square, which Discord shrinks least everywhere."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from bot.ui.charts.canvas import BACKGROUND, BRIGHT, DIM, GOLD, Canvas
from bot.ui.charts.chances import MARGIN, SEAT_STYLES, WIDTH, Course, plot_chances
from bot.ui.charts.labels import inter, shortened

_INNER = WIDTH - 2 * MARGIN
_HEAD, _TILES, _CURVE, _ROW, _FOOT, _GAP = 260, 220, 540, 58, 110, 24
_PANEL, _FAINT = "#2a2c32", "#868b95"


class Column(NamedTuple):
    """A player, with a `tag` to head their points and a `note` beside their total."""

    name: str
    tag: str
    total: int
    note: str
    won: bool


class Row(NamedTuple):
    """A line of the cards. None is an empty box, and `special` points are picked out."""

    label: str
    points: Sequence[int | None]
    special: bool = False


def draw_result(
    headline: str,
    columns: Sequence[Column],
    rows: Sequence[Row],
    course: Course | None,
    footer: str,
) -> bytes:
    """A PNG of the headline, the totals, any curve, and the cards folded in two."""
    fold = ceil(len(rows) / 2)
    cards = _HEAD + _TILES + _GAP + (_CURVE + _GAP if course else 0)
    bottom = cards + (fold + 1) * _ROW + 32
    canvas = Canvas(WIDTH, bottom + _FOOT)
    _headline(canvas, headline, any(column.won for column in columns))
    _totals(canvas, columns)
    if course:
        plot_chances(canvas, course, cards - _CURVE - _GAP, cards - _GAP)
    _cards(canvas, columns, (rows[:fold], rows[fold:]), cards, bottom)
    font, y = inter(46, 500), bottom + _FOOT / 2
    canvas.text((MARGIN, y), shortened(footer, font, _INNER - 240), font, DIM, "lm")
    canvas.text((WIDTH - MARGIN, y), "Dicecup", font, GOLD, "rm")
    return canvas.png()


def _headline(canvas: Canvas, text: str, won: bool) -> None:
    (_trophy if won else _die)(canvas, MARGIN + 90, _HEAD / 2)
    left, font = MARGIN + 220, inter(112, 800)
    room, lines = WIDTH - MARGIN - left, [text]
    if font.getlength(text) > room:
        font, words = inter(84, 800), text.split()
        cuts = ([" ".join(words[:at]), " ".join(words[at:])] for at in range(len(words)))
        lines = min(cuts, key=lambda pair: max(map(font.getlength, pair)))
    for number, line in enumerate(lines):
        y = _HEAD / 2 + 100 * number - 50 * (len(lines) - 1)
        canvas.text((left, y), shortened(line, font, room), font, BRIGHT, "lm")


def _trophy(canvas: Canvas, x: float, y: float) -> None:
    for side in (-56, 56):
        canvas.dot((x + side, y - 34), GOLD, 34)
        canvas.dot((x + side, y - 34), BACKGROUND, 21)
    canvas.dot((x, y - 20), GOLD, 54)
    canvas.box((x - 54, y - 82), (x + 54, y - 16), GOLD, 6)
    canvas.box((x - 11, y + 20), (x + 11, y + 66), GOLD, 0)
    canvas.box((x - 46, y + 60), (x + 46, y + 82), GOLD, 8)
    for step in (-22, 0, 22):
        canvas.dot((x + step, y - 30 - step), BACKGROUND, 9)


def _die(canvas: Canvas, x: float, y: float) -> None:
    canvas.box((x - 80, y - 80), (x + 80, y + 80), GOLD, 32)
    for across, down in ((-42, -42), (42, -42), (0, 0), (-42, 42), (42, 42)):
        canvas.dot((x + across, y + down), BACKGROUND, 15)


def _totals(canvas: Canvas, columns: Sequence[Column]) -> None:
    font, large = inter(56, 600), inter(112, 800)
    width = (_INNER + _GAP) / len(columns) - _GAP
    for number, column in enumerate(columns):
        left = MARGIN + number * (width + _GAP)
        fill, ink = (GOLD, BACKGROUND) if column.won else (_PANEL, BRIGHT)
        canvas.box((left, _HEAD), (left + width, _HEAD + _TILES), fill, 28)
        name = shortened(column.name, font, width - 48)
        canvas.text((left + 24, _HEAD + 52), name, font, ink, "lm")
        canvas.text((left + 24, _HEAD + 148), str(column.total), large, ink, "lm")
        canvas.marker((left + width - 48, _HEAD + 148), SEAT_STYLES[number], 20)


def _cards(
    canvas: Canvas,
    columns: Sequence[Column],
    halves: Sequence[Sequence[Row]],
    top: int,
    bottom: int,
) -> None:
    font, bold = inter(44, 500), inter(44, 700)
    width = (_INNER - _GAP) / 2
    step = min(200, 416 / len(columns))
    for half, rows in enumerate(halves):
        left = MARGIN + half * (width + _GAP)
        first = left + width - 12 - step * len(columns)
        centres = [first + step * (number + 0.5) for number in range(len(columns))]
        canvas.box((left, top), (left + width, bottom), _PANEL, 28)
        for x, column, style in zip(centres, columns, SEAT_STYLES, strict=False):
            tag = shortened(column.tag, bold, step - 6)
            canvas.text((x, top + 44), tag, bold, style.colour, "mm")
        for number, row in enumerate(rows, 1):
            y = top + 46 + number * _ROW
            label = shortened(row.label, font, first - left - 24)
            canvas.text((left + 24, y), label, font, DIM, "lm")
            for place, (x, points) in enumerate(zip(centres, row.points, strict=True)):
                ink = BRIGHT if points else _FAINT
                if points and row.special:
                    canvas.box((x - 46, y - 26), (x + 46, y + 26), SEAT_STYLES[place].colour, 14)
                    ink = BACKGROUND
                canvas.text((x, y), "·" if points is None else str(points), bold, ink, "mm")
