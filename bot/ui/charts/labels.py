"""Making any text fit a chart, whose one font lacks emoji and many scripts."""

import unicodedata
from bisect import bisect
from collections.abc import Sequence
from threading import Lock, get_ident

from cachetools import LRUCache, cached
from fontpkg.pil import truetype  # type: ignore[import-untyped]
from PIL.ImageFont import FreeTypeFont

# More than fits across a chart, so that an absurd text costs no time.
_MAX_CHARACTERS = 200
_IN_NO_FONT = "\U0010ffff"


@cached(LRUCache(128), key=lambda size, weight: (size, weight, get_ident()), lock=Lock())
def inter(size: int, weight: int) -> FreeTypeFont:
    """A font for this thread alone, since the threads that draw cannot share one."""
    font: FreeTypeFont = truetype("Inter", size, weight)
    return font


def drawable(text: str, font: FreeTypeFont) -> str:
    """The text on one line, with ornate letters made plain and without what the font lacks."""
    plain = " ".join(unicodedata.normalize("NFKC", text[:_MAX_CHARACTERS]).split())
    # Controls could reverse the text, and loose accents could pile up over the line above.
    kept = (
        character
        for character in plain
        if unicodedata.category(character)[0] not in "CM" and _has_glyph(font, character)
    )
    return " ".join("".join(kept).split())


@cached(LRUCache(4096), key=lambda font, character: (font.getname()[0], character), lock=Lock())
def _has_glyph(font: FreeTypeFont, character: str) -> bool:
    """Whether a typeface has a character. Drawing it is the only way to ask, and is slow."""
    return bytes(font.getmask(character)) != bytes(font.getmask(_IN_NO_FONT))


def shortened(text: str, font: FreeTypeFont, width: float) -> str:
    """The text, cut short with an ellipsis if it is wider than `width`."""
    if font.getlength(text) <= width:
        return text
    cuts = [f"{text[:end].rstrip()}…" for end in range(len(text))]
    return cuts[bisect(cuts, width, lo=1, key=font.getlength) - 1]


def fitted(text: str, size: int, weight: int, width: float) -> tuple[str, FreeTypeFont]:
    """The text with a font that is about a quarter smaller at most, if that saves a cut."""
    font = inter(size, weight)
    if (length := font.getlength(text)) > width:
        # Few sizes, because a new font is slow at first.
        font = inter(int(size * max(0.75, width / length)) // 4 * 4, weight)
        text = shortened(text, font, width)
    return text, font


def legend_names(names: Sequence[str], font: FreeTypeFont, width: float) -> list[str]:
    """Names that fit; those that end up blank or alike get their number in the list."""
    short = [shortened(drawable(name, font), font, width) for name in names]
    return [
        name
        if any(map(str.isalnum, name)) and short.count(name) == 1
        else shortened(f"#{number} {name}".strip(), font, width)
        for number, name in enumerate(short, 1)
    ]
