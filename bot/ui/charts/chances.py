"""The curve of a game's chances, in pixels that are a sixth the size of a phone's."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.ui.charts.axis import Axis
from bot.ui.charts.canvas import (
    BACKGROUND,
    BRIGHT,
    DIM,
    GOLD,
    GRID,
    STYLES,
    Canvas,
    Label,
    Point,
    Style,
)
from bot.ui.charts.labels import fitted

WIDTH, MARGIN = 1680, 48
# By place in a picture, where the winner's is the first.
SEAT_STYLES = (STYLES[1]._replace(colour=GOLD), STYLES[0], STYLES[3], STYLES[2])
_UNDER_THE_CURVE = "#443c29"


class Course(NamedTuple):
    """How a game went. Each line has a chance from 0 to 1 for every step, the winner's first."""

    title: str
    lines: Sequence[Sequence[float]]
    scale: tuple[str, str, str]
    """The labels for no chance, an even one and certainty."""
    turn: int | None = None
    """The step that the turning point led to."""
    caption: str = ""


def draw_chances(course: Course, names: Sequence[str]) -> bytes:
    """A PNG of the curve alone, with a key to its lines if there are several."""
    rows = (len(names) + 1) // 2 if len(names) > 1 else 0
    canvas = Canvas(WIDTH, 880 + 90 * rows)
    plot_chances(canvas, course, MARGIN, 840)
    for place, name in enumerate(names if rows else ()):
        x, y = MARGIN + place % 2 * WIDTH / 2, 900 + place // 2 * 90
        canvas.marker((x + 24, y), SEAT_STYLES[place], 22)
        canvas.text((x + 72, y), *fitted(name, 60, 500, WIDTH / 2 - 170), BRIGHT, "lm")
    return canvas.png(palette=True)


def plot_chances(canvas: Canvas, course: Course, top: float, bottom: float) -> None:
    """The title, the lines and the turning point's name, across a canvas between two heights."""
    left, right = MARGIN + 156, WIDTH - MARGIN
    canvas.text((MARGIN, top + 30), *fitted(course.title, 56, 600, right - MARGIN), BRIGHT, "lm")
    x_axis = Axis(0, len(course.lines[0]) - 1, left, right - 24)
    y_axis = Axis(0, 1, bottom - (24 if course.turn is None else 116), top + 104)
    lines = [
        [(x_axis.pixel(step), y_axis.pixel(chance)) for step, chance in enumerate(line)]
        for line in course.lines
    ]
    floor = y_axis.start
    canvas.shape([(left, floor), *lines[0], (x_axis.end, floor)], _UNDER_THE_CURVE)
    for chance, label in zip((0, 0.5, 1), course.scale, strict=True):
        y = y_axis.pixel(chance)
        canvas.line([(left, y), (x_axis.end, y)], GRID, 4)
        canvas.stamp((left - 24, y), Label(label, 44, 500, 140, "rm"), DIM)
    for line, style in reversed(list(zip(lines, SEAT_STYLES, strict=False))):
        canvas.line(line, style.colour, 14 if line is lines[0] else 7)
        if len(lines) > 1:
            # At its peak a line is most likely to be clear of the others.
            canvas.marker(min(line, key=lambda point: point[1]), style, 18)
    if course.turn is not None:
        _mark_turn(canvas, course, lines[0][course.turn - 1], lines[0][course.turn], bottom - 40)


def _mark_turn(canvas: Canvas, course: Course, before: Point, after: Point, y: float) -> None:
    """Pick out one step of the line, and tie it to a label at height `y`."""
    text, font = fitted(course.caption, 56, 600, WIDTH - 2 * MARGIN - 64)
    half = font.getlength(text) / 2 + 32
    x = min(max(after[0], MARGIN + half), WIDTH - MARGIN - half)
    canvas.line([after, (after[0], y)], BRIGHT, 4)
    canvas.box((x - half, y - 40), (x + half, y + 40), BRIGHT, 20)
    canvas.text((x, y), text, font, BACKGROUND, "mm")
    canvas.line([before, after], BRIGHT, 16)
    canvas.dot(before, BRIGHT, 12)
    canvas.marker(after, Style(BRIGHT), 26)
