"""Reading dice and points as people type them, on any keyboard."""

import re
import unicodedata

from bot.engine.dice import FACES, Dice, Entry
from bot.engine.errors import IllegalMove

_POINTS_DIGITS = 3
_EXAMPLE = "663521"
_PIPS = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456")
_BETWEEN_DICE = re.compile(r"[\s,;./|+()\[\]、。،؛٫٬·・-]")
_CROSS = re.compile(r"[-x×хχ✕✖✗✘❌❎☒⨯]+\.?", re.IGNORECASE)
# Only words for "points" may follow, as "2 pairs" and "3 sixes" are not 2 and 3.
_UNIT = "p|pts?|ptos?|pkt|points?|pontos?|pont|puntos?|punkt(?:e|y|ów)?|poäng"
_POINTS = re.compile(rf"\+? ?(\d{{1,{_POINTS_DIGITS}}}) ?(?:{_UNIT})?\.?", re.IGNORECASE)
_WITH_EXTRA = re.compile(r"\d\d? ?\+ ?100|100 ?\+ ?\d\d?")


def read_entry(text: str, dice: int = 5) -> Entry:
    """A turn as it is typed: its `dice` dice, or its points, or a cross, which is 0 points."""
    plain = _plain(text)
    if _CROSS.fullmatch(plain):
        return 0
    if points := _POINTS.fullmatch(plain):
        return int(points[1])
    if _WITH_EXTRA.fullmatch(plain):
        if dice == 5:
            raise IllegalMove("points-need-dice")
        # With six dice, the 100 is the upper bonus, and no box will take the sum.
        return sum(map(int, plain.split("+")))
    marks = _BETWEEN_DICE.sub("", plain).translate(_PIPS)
    if sum(map(str.isdecimal, marks)) > _POINTS_DIGITS:
        return read_faces(text)
    code = "dice-or-points" if marks.isdecimal() and marks[1:] else "entry-unreadable"
    raise IllegalMove(code, dice=dice, example=_EXAMPLE[:dice])


def read_faces(text: str) -> Dice:
    """Any number of dice as people write them, such as `11666`, `1, 1, 6` or `⚀⚅`."""
    digits = _BETWEEN_DICE.sub("", _plain(text)).translate(_PIPS)
    for digit in digits:
        if digit not in map(str, FACES):
            raise IllegalMove("dice-face", face=digit)
    return tuple(map(int, digits))


def written(entry: Entry | None) -> str:
    """An entry as `read_entry` takes it, to fill in a form."""
    return str(entry) if isinstance(entry, int) else "".join(map(str, entry or ()))


def _plain(text: str) -> str:
    """The text with ASCII digits and dashes, and with nothing unseen."""
    marks = unicodedata.normalize("NFKC", text).replace("🔟", "10")
    return " ".join("".join(map(_plain_mark, marks)).split())


def _plain_mark(mark: str) -> str:
    category = unicodedata.category(mark)
    if category == "Nd":
        return str(int(mark))
    if category == "Pd" or mark in "−➖ー":
        return "-"
    # Direction marks, and what turns a digit or a die into an emoji.
    return "" if category == "Cf" or mark in "\ufe0e\ufe0f\u20e3" else mark
