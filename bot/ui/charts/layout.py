"""Where everything goes on a line chart, in pixels that are a sixth the size of a phone's."""

import math
from collections.abc import Sequence
from itertools import cycle
from statistics import fmean

from PIL.ImageFont import FreeTypeFont

from bot.ui.charts.axis import Axis, ticks
from bot.ui.charts.canvas import BACKGROUND, BRIGHT, DIM, GRID, STYLES, Canvas, Point, Style
from bot.ui.charts.labels import drawable, inter, legend_names, shortened

WIDTH = 1800
_MARGIN = 60
_INNER = WIDTH - 2 * _MARGIN
_PLOT_TOP, _PLOT_BOTTOM = 200, 1000
_LEGEND_TOP = _PLOT_BOTTOM + 270
_ROW = 96
_SAMPLE = 136
"""The room for a piece of line before its name in the legend."""
_GAP = 60

# Beyond this many points a line that visits each one is only a smear:
# they become dots, with a line through their moving average.
_CROWDED = 60
_MOST_DOTS = 1000
"""More would only thicken the cloud, so they are picked at even steps."""


def draw_chart(
    title: str,
    x_label: str,
    series: Sequence[tuple[str, Sequence[float]]],
    first_x: int,
    reference: tuple[str, float] | None,
) -> bytes:
    """A PNG with the title, the plot and, under them, as many rows of legend as it takes."""
    font = inter(68, 500)
    room = (_INNER - _GAP) / min(2, len(series) or 1) - _SAMPLE
    names = legend_names([name for name, _ in series], font, room)
    legend: list[tuple[str, Style | None]] = list(zip(names, cycle(STYLES)))
    if len(series) == 1 and not any(map(str.isalnum, drawable(series[0][0], font))):
        legend.clear()  # A lone line needs no number in place of its name.
    if reference:
        legend.append((shortened(drawable(reference[0], font), font, _INNER - _SAMPLE), None))
    places = _flow([_SAMPLE + font.getlength(name) for name, _ in legend])
    canvas = Canvas(WIDTH, round(max((y for _, y in places), default=_LEGEND_TOP)) + _ROW)

    _draw_title(canvas, title)
    lines = [values for _, values in series]
    _draw_plot(canvas, font, lines, first_x, reference[1] if reference else None)
    caption = shortened(drawable(x_label, font), font, _INNER)
    canvas.text((WIDTH / 2, _PLOT_BOTTOM + 155), caption, font, DIM, "mm")
    for (name, style), (x, y) in zip(legend, places, strict=True):
        end = x + _SAMPLE - 28
        if style:
            canvas.line([(x, y), (end, y)], style.colour, 10)
            canvas.marker(((x + end) / 2, y), style, 24)
        else:
            canvas.dashes(x, end, y, BRIGHT)
        canvas.text((x + _SAMPLE, y), name, font, BRIGHT if style else DIM, "lm")
    return canvas.png()


def _flow(widths: Sequence[float]) -> list[Point]:
    """Where each entry of the legend starts, wrapping like words."""
    places: list[Point] = []
    x, y = 0.0, _LEGEND_TOP
    for width in widths:
        if x + width > _INNER:
            x, y = 0, y + _ROW
        places.append((_MARGIN + x, y))
        x += width + _GAP
    return places


def _draw_title(canvas: Canvas, title: str) -> None:
    font = inter(84, 700)
    title = drawable(title, font)
    if font.getlength(title) > _INNER:
        font = inter(64, 600)
    canvas.text((_MARGIN, _PLOT_TOP / 2), shortened(title, font, _INNER), font, BRIGHT, "lm")


def _draw_plot(
    canvas: Canvas,
    font: FreeTypeFont,
    lines: Sequence[Sequence[float]],
    first_x: int,
    level: float | None,
) -> None:
    values = [value for line in lines for value in line] + ([] if level is None else [level])
    low, high = min(values, default=0), max(values, default=0)
    padding = max((high - low) * 0.06, 5)
    # Scores are never negative, so the padding alone must not make the axis so.
    y_axis = Axis(max(low - padding, min(low, 0)), high + padding, _PLOT_BOTTOM, _PLOT_TOP)
    y_ticks = ticks(y_axis.low, y_axis.high, 7)
    left = _MARGIN + max(font.getlength(str(tick)) for tick in y_ticks) + 24
    right = WIDTH - _MARGIN
    for tick in y_ticks:
        y = y_axis.pixel(tick)
        canvas.line([(left, y), (right, y)], GRID, 4)
        canvas.text((left - 24, y), str(tick), font, DIM, "rm")

    last_x = first_x + max([1, *map(len, lines)]) - 1
    widest = font.getlength("0" * len(str(last_x)))
    x_axis = Axis(first_x, last_x, left + 40, right - max(40, widest / 2 - _MARGIN / 2))
    for tick in ticks(first_x, last_x, min(8, int((right - left) / (widest + _GAP)))):
        canvas.text((x_axis.pixel(tick), _PLOT_BOTTOM + 65), str(tick), font, DIM, "mm")

    if level is not None:
        canvas.dashes(left, right, y_axis.pixel(level), BRIGHT)
    # Backwards, so that the first line lies on top.
    for line, style in reversed(list(zip(lines, cycle(STYLES)))):
        points = [(x_axis.pixel(x), y_axis.pixel(y)) for x, y in enumerate(line, first_x)]
        _draw_line(canvas, points, style)


def _draw_line(canvas: Canvas, points: Sequence[Point], style: Style) -> None:
    if len(points) > _CROWDED:
        radius, opacity = (10, "70") if len(points) < 600 else (6, "38")
        for point in points[:: math.ceil(len(points) / _MOST_DOTS)]:
            canvas.dot(point, style.colour + opacity, radius)
        trend = _moving_average(points)
        canvas.line(trend, BACKGROUND, 24)
        canvas.line(trend, style.colour, 14)
        return
    few = len(points) <= 20
    if len(points) > 1:
        canvas.line(points, style.colour, 10 if few else 7)
    for point in points:
        canvas.marker(point, style, 19 if few else 12)


def _moving_average(points: Sequence[Point]) -> list[Point]:
    reach, last = len(points) // 16, len(points) - 1
    heights = [y for _, y in points]
    return [
        (points[at][0], fmean(heights[max(0, at - reach) : at + reach + 1]))
        for at in (round(last * step / _CROWDED) for step in range(_CROWDED + 1))
    ]
