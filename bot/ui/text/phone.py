"""How much room text takes on a phone 360 px wide, in Discord's 14 px type."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import timedelta
from functools import cache, lru_cache
from math import ceil
from typing import NamedTuple

from babel.dates import format_timedelta

EMBED_WIDTH, ROW_WIDTH = 256, 284

_BUTTON_PADDING, _NARROWEST_BUTTON, _BUTTON_GAP = 22, 52, 6
# These are DejaVu Sans's, which is wider than Discord's own type and than any other fallback.
_WIDTHS = {
    **dict.fromkeys("ijlłíI’'", 4.0),
    **dict.fromkeys(" \xa0.,:;!/·", 4.6),
    **dict.fromkeys("frt()-", 5.5),
    **dict.fromkeys("cszćśźż", 7.5),
    **dict.fromkeys("w+→M", 12.0),
    **dict.fromkeys("mW@…%", 14.0),
}
_BOLD, _SMALL = 1.13, 13 / 14
_ESCAPE = re.compile(r"\\(?=\W|_)")
# What a timestamp may become, at its longest.
_TIMES = {
    "t": "10:00 PM",
    "T": "10:00:00 PM",
    "R": "in 20 seconds",
    "d": "10/20/2030",
    "f": "x" * 30,
}
_TIMESTAMP = re.compile(r"<t:\d+:(\w)>")


class Line(NamedTuple):
    """Some text that a page would like to show. A later line for the same `slot` replaces it."""

    slot: str
    text: str | None
    needed: bool = False
    """It is shown even if there is no room."""
    height: int | None = None
    """The lines of a phone that it takes, if its text does not tell."""
    spare: int = 0
    """The lines that must be left after it, or it is dropped."""


def fit(lines: Iterable[Line], room: float) -> dict[str, str]:
    """The text for each slot, given the lines from the most important to the least.

    Each is taken if it fits in what those before it have left of the room, and else dropped.
    """
    shown: dict[str, str] = {}
    heights: dict[str, int] = {}
    for slot, text, needed, height, spare in lines:
        height = lines_for(text) if height is None else height
        if text and ((more := height - heights.get(slot, 0)) <= room - spare or needed):
            shown[slot], heights[slot], room = text, height, room - more
    return shown


def least(lines: Iterable[Line]) -> int:
    """The room that the `needed` ones among these lines take."""
    needed = {line.slot: line for line in lines if line.needed and line.text}.values()
    return sum(lines_for(line.text) if line.height is None else line.height for line in needed)


@lru_cache(maxsize=4096)
def width(text: str) -> float:
    """About how many pixels wide plain text is."""
    return sum(_WIDTHS.get(letter) or _width_by_kind(letter) for letter in text)


@lru_cache(maxsize=4096)
def lines_for(text: str | None) -> int:
    """How many lines of an embed some Markdown takes."""
    return _lines(_TIMESTAMP.sub(lambda time: _TIMES[time[1]], text)) if text else 0


@lru_cache(maxsize=4096)
def wrapped(text: str) -> str:
    """Markdown broken into lines that no phone has to wrap, so that its height is certain."""
    lines = []
    for whole in text.split("\n"):
        small = "-# " if whole.startswith("-# ") else ""
        line, *rest = whole.removeprefix(small).split(" ")
        for word in rest:
            if lines_for(f"{small}{line} {word}") == 1:
                line += f" {word}"
            else:
                bold = "**" if line.count("**") % 2 else ""
                lines.append(small + line + bold)
                line = bold + word
        lines.append(small + line)
    return "\n".join(lines)


@cache
def countdown(language: str) -> str:
    """What a relative timestamp may become for a reader in this language."""
    locale = language.replace("-", "_")
    return format_timedelta(timedelta(seconds=20), add_direction=True, locale=locale)


@lru_cache(maxsize=4096)
def button_width(label: str) -> float:
    """The room that a button takes in its row, with the gap after it."""
    return max(_NARROWEST_BUTTON, _BUTTON_PADDING + width(label)) + _BUTTON_GAP


def room_beside(labels: list[str]) -> float:
    """What is left of a row with these buttons, less a tenth, since Discord changes their size."""
    return 0.9 * ROW_WIDTH + _BUTTON_GAP - sum(map(button_width, labels))


@lru_cache(maxsize=1024)
def _lines(text: str) -> int:
    return sum(ceil(_marked_up_width(line) / EMBED_WIDTH) for line in text.split("\n"))


def _marked_up_width(line: str) -> float:
    parts = _ESCAPE.sub("", line.removeprefix("-# ").replace("`", "")).split("**")
    total = sum(map(width, parts[::2])) + _BOLD * sum(map(width, parts[1::2]))
    return total * _SMALL if line.startswith("-# ") else total


def _width_by_kind(letter: str) -> float:
    if unicodedata.category(letter) in ("Cf", "Mn"):
        return 0
    if unicodedata.category(letter) == "So" and letter != "▸":
        return 20
    if unicodedata.east_asian_width(letter) in "WF":
        return 14
    return 10 if letter.isupper() else 8.9
