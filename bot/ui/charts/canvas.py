"""The marks that a chart is made of, drawn with smooth edges."""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw
from PIL.ImageFont import FreeTypeFont

from bot.ui.charts.labels import fitted

Point = tuple[float, float]

# Opaque, so that the chart reads the same on the dark theme and on the light one.
BACKGROUND, PANEL = "#1e1f24", "#2a2c32"
BRIGHT, DIM, GRID, GOLD = "#f2f3f5", "#b5bac1", "#383a42", "#ffc548"


class Style(NamedTuple):
    """A line's colour, and the shape of its markers for those who cannot rely on colour."""

    colour: str
    outline: tuple[Point, ...] = ()
    """The marker's corners around its centre; a circle has none."""


STYLES = (
    Style("#56b4f5"),
    Style("#ffb02e", ((-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9))),
    Style("#3ed6a0", ((0, -1.3), (1.25, 0.9), (-1.25, 0.9))),
    Style("#ff7a90", ((0, -1.3), (1.2, 0), (0, 1.3), (-1.2, 0))),
    Style("#f4f1d0", ((0, 1.3), (1.25, -0.9), (-1.25, -0.9))),
    Style("#b497ff", ((-1.15, -1.15), (1.15, 1.15), (1.15, -1.15), (-1.15, 1.15))),
)


class Label(NamedTuple):
    """A text in one size and weight, to be `fitted` into a width."""

    text: str
    size: int
    weight: int
    width: float
    anchor: str = "lm"


@lru_cache(maxsize=512)
def _shape_of(label: Label) -> tuple[Image.Image, tuple[int, int]]:
    text, font = fitted(label.text, label.size, label.weight, label.width)
    left, top, right, bottom = map(int, font.getbbox(text, anchor=label.anchor))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font, label.anchor)
    return mask, (left, top)


class Canvas:
    """A picture to draw on. It is saved at half its size, since Pillow does not smooth shapes."""

    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("RGB", (width, height), BACKGROUND)
        self._pen = ImageDraw.Draw(self._image)

    def text(self, at: Point, text: str, font: FreeTypeFont, colour: str, anchor: str) -> None:
        """Write one line; `anchor` is Pillow's, such as "lm" for left and middle."""
        self._pen.text(at, text, colour, font, anchor)

    def stamp(self, at: Point, label: Label, colour: str) -> None:
        """Write a line that many pictures have. Its shape is kept, since writing is slow."""
        mask, (left, top) = _shape_of(label)
        self._pen.bitmap((round(at[0]) + left, round(at[1]) + top), mask, colour)

    def line(self, points: Sequence[Point], colour: str, width: int) -> None:
        """Join the points. Round corners are slow, and show only on a thick line."""
        self._pen.line(points, colour, width, joint="curve" if width > 8 else None)

    def dashes(self, left: float, right: float, y: float, colour: str) -> None:
        """A level dashed line."""
        for x in range(round(left), round(right), 40):
            self.line([(x, y), (min(x + 24, right), y)], colour, 6)

    def box(self, corner: Point, opposite: Point, colour: str, radius: float) -> None:
        """A filled rectangle with round corners."""
        self._pen.rounded_rectangle((corner, opposite), radius, colour)

    def shape(self, corners: Sequence[Point], colour: str) -> None:
        """A filled polygon."""
        self._pen.polygon(corners, colour)

    def dot(self, at: Point, colour: str, radius: float) -> None:
        """A disc, which alone may be translucent: blending is slow."""
        ImageDraw.Draw(self._image, "RGBA").circle(at, radius, colour)

    def marker(self, at: Point, style: Style, radius: float) -> None:
        """A line's marker, with a dark rim that sets it off from whatever it covers."""
        for size, colour in ((radius * 1.25, BACKGROUND), (radius, style.colour)):
            if style.outline:
                corners = [(at[0] + x * size, at[1] + y * size) for x, y in style.outline]
                self.shape(corners, colour)
            else:
                self.dot(at, colour, size)

    def png(self, *, palette: bool = False) -> bytes:
        """The finished picture. A `palette` of 256 colours makes a busy one a third the size."""
        png, image = BytesIO(), self._image.reduce(2)
        if palette:
            # Choosing the colours is slow, and a sample of the pixels gives much the same ones.
            sample = image.resize((image.width // 4, image.height // 4), Image.Resampling.NEAREST)
            colours = sample.quantize(method=Image.Quantize.FASTOCTREE)
            image = image.quantize(palette=colours, dither=Image.Dither.NONE)
        # Harder compression would double the time that a chart takes.
        image.save(png, "PNG", compress_level=1)
        return png.getvalue()
