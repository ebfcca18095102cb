"""A game's result as one picture. It is about square, which Discord shrinks least everywhere."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from bot.ui.charts.canvas import BACKGROUND, BRIGHT, DIM, GOLD, PANEL, Canvas, Label
from bot.ui.charts.chances import MARGIN, SEAT_STYLES, WIDTH, Course, plot_chances
from bot.ui.charts.labels import fitted, inter, shortened

_INNER = WIDTH - 2 * MARGIN
_HEAD, _TILES, _CURVE, _FOOT, _GAP = 250, 210, 570, 110, 24
# The most rows that the cards' right half takes before some move to the left.
_LONGEST_HALF = 10
_FAINT = "#868b95"


class Column(NamedTuple):
    """A player, with any `note` to go beside their total."""

    name: str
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
    sections: tuple[list[Row], list[Row]],
    course: Course | None,
    footer: str,
) -> bytes:
    """A PNG of the headline, the totals, any curve, and the cards' upper and lower sections."""
    if len(sections[1]) > _LONGEST_HALF:
        rows = [*sections[0], *sections[1]]
        fold = ceil(len(rows) / 2)
        sections = rows[:fold], rows[fold:]
    # Alone, the headline has the name and the total, and the card gets their room.
    alone = len(columns) == 1
    pitch = 92 if alone else 56 if course else 68
    cards = _HEAD + (0 if alone else _TILES + _GAP) + (_CURVE + _GAP if course else 0)
    bottom = cards + (max(map(len, sections)) + (not alone)) * pitch + 32
    canvas = Canvas(WIDTH, bottom + _FOOT)
    _headline(canvas, headline, any(column.won for column in columns))
    if not alone:
        _totals(canvas, columns, marked=len(course.lines) if course else 0)
    if course:
        plot_chances(canvas, course, cards - _CURVE - _GAP, cards - _GAP)
    _cards(canvas, columns, sections, cards, bottom, pitch)
    y = bottom + _FOOT / 2
    canvas.stamp((MARGIN, y), Label(footer, 44, 500, _INNER - 240), DIM)
    canvas.stamp((WIDTH - MARGIN, y), Label("Dicecup", 44, 700, 220, "rm"), GOLD)
    return canvas.png(palette=True)


def _headline(canvas: Canvas, text: str, won: bool) -> None:
    (_trophy if won else _die)(canvas, MARGIN + 90, _HEAD / 2)
    left, room = MARGIN + 220, _INNER - 220
    font = inter(112, 800)
    if font.getlength(text) <= room * 1.25:
        canvas.text((left, _HEAD / 2), *fitted(text, 112, 800, room), BRIGHT, "lm")
        return
    words = text.split()
    cuts = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(len(words)))
    lines = min(cuts, key=lambda pair: max(map(len, pair)))
    _, font = fitted(max(lines, key=font.getlength), 84, 800, room)
    for line, shift in zip(lines, (-52, 52), strict=True):
        canvas.text((left, _HEAD / 2 + shift), shortened(line, font, room), font, BRIGHT, "lm")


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


def _totals(canvas: Canvas, columns: Sequence[Column], marked: int) -> None:
    """A tile for each player. They are the key to the first few, who are `marked` on the curve."""
    width, y = (_INNER + _GAP) / len(columns) - _GAP, _HEAD + 142
    for place, column in enumerate(columns):
        left = MARGIN + place * (width + _GAP)
        fill, ink = (GOLD, BACKGROUND) if column.won else (PANEL, BRIGHT)
        canvas.box((left, _HEAD), (left + width, _HEAD + _TILES), fill, 28)
        keyed = 0 < place < marked
        name = fitted(column.name, 56, 600, width - 48)
        canvas.text((left + 24, _HEAD + 50), *name, ink, "lm")
        if keyed:
            canvas.marker((left + width - 42, y), SEAT_STYLES[place], 20)
        room = width - (96 if keyed else 48)
        total = f"{column.total} · {column.note}" if column.note else str(column.total)
        size = 56 if column.note else 112
        canvas.text((left + 24, y), *fitted(total, size, 800, room), ink, "lm")


def _cards(
    canvas: Canvas,
    columns: Sequence[Column],
    halves: Sequence[Sequence[Row]],
    top: int,
    bottom: int,
    pitch: int,
) -> None:
    width, step = (_INNER - _GAP) / 2, min(190, 408 / len(columns))
    size, heads = 20 + pitch * 4 // 9, _heads(columns, step) if len(columns) > 1 else []
    for half, rows in enumerate(halves):
        left, y = MARGIN + half * (width + _GAP), top + 16 + pitch / 2
        first = left + width - 12 - step * len(columns)
        centres = [first + step * (place + 0.5) for place in range(len(columns))]
        canvas.box((left, top), (left + width, bottom), PANEL, 28)
        for x, head, style in zip(centres, heads, SEAT_STYLES, strict=False):
            canvas.stamp((x, y), head, style.colour)
        for number, row in enumerate(rows, bool(heads)):
            level = y + number * pitch
            canvas.stamp((left + 24, level), Label(row.label, size, 500, first - left - 28), DIM)
            for x, points, style in zip(centres, row.points, SEAT_STYLES, strict=False):
                ink = BRIGHT if points else _FAINT
                if points and row.special:
                    across, down = min(step / 2 - 3, size * 1.2), pitch / 2 - 3
                    corners = (x - across, level - down), (x + across, level + down)
                    canvas.box(*corners, style.colour, 14)
                    ink = BACKGROUND
                text = "·" if points is None else str(points)
                canvas.stamp((x, level), Label(text, size, 700, step - 12, "mm"), ink)


def _heads(columns: Sequence[Column], step: float) -> list[Label]:
    """Names, or their first letters. Those may be alike, but the tiles are in the same order."""
    font, room = inter(44, 700), step - 10
    heads = []
    for column in columns:
        first, *rest = column.name.split()
        if rest and rest[-1].isdigit():
            first = first[0] + rest[-1]
        head = first if font.getlength(first) < room * 1.2 else first[:3]
        heads.append(Label(head, 44, 700, room, "mm"))
    return heads
