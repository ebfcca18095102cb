"""Charts show every line, and their words never collide or spill."""

import subprocess
import sys
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageColor, ImageDraw

from bot.ui.charts.axis import ticks
from bot.ui.charts.canvas import STYLES
from bot.ui.charts.labels import drawable, inter, legend_names
from bot.ui.charts.line import line_chart

AWKWARD = ["W" * 32, "W" * 33, "محمد", "🎲🎲", "Z" + "\u0357\u0316" * 30 + "ed\nb", "Żółć Győző"]


def scores(count, shift=0):
    return [120 + shift + game * 89 % 211 for game in range(count)]


def area_of(colour, png):
    """The box around the pixels of one colour."""
    image, wanted = Image.open(BytesIO(png)), bytes(ImageColor.getrgb(colour))
    pixels = image.tobytes()
    mask = bytes(pixels[at : at + 3] == wanted for at in range(0, len(pixels), 3))
    return Image.frombytes("L", image.size, mask).getbbox()


@pytest.fixture
def words(monkeypatch):
    """Each text that is drawn, with its box and the size of its picture."""
    drawn, write = [], ImageDraw.ImageDraw.text

    def note(pen, at, text, colour, font, anchor):
        drawn.append((text, pen.textbbox(at, text, font, anchor), pen.im.size))
        write(pen, at, text, colour, font, anchor)

    monkeypatch.setattr(ImageDraw.ImageDraw, "text", note)
    return drawn


@pytest.mark.parametrize(
    "series",
    [
        [(name, scores(16 - seat, seat * 250)) for seat, name in enumerate(AWKWARD)],
        [("W" * 32, scores(14))] * 6,
        *([("W" * 32, scores(games))] for games in (0, 1, 2, 50, 61, 5000, 10_000)),
        [("Ann", [0, 0])],
        [],
    ],
)
def test_words_neither_overlap_nor_leave_the_picture(words, series):
    long = "Őrületesen hosszú " * 9
    line_chart(long, long, series, first_x=1, reference=(long, 254.6))
    assert len(words) >= 6 + len(series)
    for text, (left, top, right, bottom), (width, height) in words:
        assert 0 < left < right < width and 0 < top < bottom < height, text
    for (text, one, _), (other_text, other, _) in combinations(words, 2):
        apart = one[2] < other[0] or other[2] < one[0] or one[3] < other[1] or other[3] < one[1]
        assert apart, (text, other_text)


def test_the_only_words_are_those_passed_in(words):
    line_chart("Wynik", "Gra", [("Żaneta", [200, 210])], first_x=1, reference=("Średnia", 205))
    texts = {text for text, _, _ in words}
    assert {text for text in texts if not text.isdigit()} == {"Wynik", "Gra", "Żaneta", "Średnia"}
    assert {"1", "2", "200", "210"} <= texts and "0" not in texts


def test_a_lone_line_whose_name_cannot_be_drawn_gets_no_number(words):
    line_chart("", "", [("김철수", [200, 210])], reference=("Average", 205))
    assert {text for text, _, _ in words if text and not text.isdigit()} == {"Average"}


def test_a_higher_line_is_drawn_higher_and_a_shorter_one_ends_sooner():
    png = line_chart("", "", [("A", [100] * 14), ("B", [300] * 7)])
    low, high = (area_of(style.colour, png) for style in STYLES[:2])
    assert high[1] + 200 < low[1]
    assert high[2] + 200 < low[2]


def test_six_lines_have_six_shapes_of_marker():
    assert len({style.outline for style in STYLES}) == 6


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("ąćęłńóśźż ĄĘŁŻ őűŐŰ Юля", "ąćęłńóśźż ĄĘŁŻ őűŐŰ Юля"),
        ("Z\u0307aneta", "Żaneta"),
        ("𝓐𝓷𝓷", "Ann"),
        ("🎲 Ann 李\nLee", "Ann Lee"),
        ("\u202eAnn\0", "Ann"),
    ],
)
def test_text_keeps_what_the_font_can_draw(text, shown):
    assert drawable(text, inter(68, 500)) == shown


def test_names_that_vanish_or_look_alike_are_numbered():
    names = legend_names(["Ann", "🎲", "محمد", "Bob 🎲", "Bob"], inter(68, 500), 600)
    assert names == ["Ann", "#2", "#3", "#4 Bob", "#5 Bob"]


@pytest.mark.parametrize(
    ("low", "high", "marked"),
    [(1, 1, [1]), (1, 2, [1, 2]), (112.5, 301, [150, 200, 250, 300]), (1, 5000, [2000, 4000])],
)
def test_ticks_are_round_whole_numbers(low, high, marked):
    assert list(ticks(low, high, 4)) == marked


def test_pillow_is_not_loaded_before_the_first_picture():
    code = "import sys, bot.ui.charts.line, bot.ui.game.dice_art; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
