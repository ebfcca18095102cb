"""Dice and points, as people type them."""

import pytest

from bot.engine.entries import read_entry, written
from bot.engine.errors import IllegalMove

pytestmark = pytest.mark.quick

KEYCAP = "\ufe0f\u20e3"
DICE = [
    *("66352", " 6 6 3 5 2 ", "6,6,3,5,2", "6-6-3-5-2", "6–6—3−5‑2", "66 352", "[6, 6, 3, 5, 2]"),
    *(
        "６６３５２",
        "6，6，3，5，2",
        "6、6、3、5、2。",
        "٦٦٣٥٢",
        "\u200f۶،۶،۳،۵،۲",
        "६६३५२",
        "⚅⚅⚂⚄⚁",
    ),
    KEYCAP.join("66352") + KEYCAP,
]
POINTS = [
    *("25", " 25\n", "025", "25.", "+25", "+ 25", "２５", "٢٥", "\u200e25", f"2{KEYCAP}5{KEYCAP}"),
    *("25 pts", "25p", "25\xa0points", "25 pkt.", "25 punktów", "25 pont", "25 Punkte"),
    *("25 puntos", "25 pontos", "25 poäng"),
]
CROSSES = ["0", "00", "０", "٠", "x", "X", "ｘ", "×", "Х", "❌", "✖\ufe0f", *"-–—−－", "--", " x "]
REFUSED = {
    "dice-or-points": ["1 2", "6,6,3", "2,5", "2.5", "1-2", "12+6", "⚀⚁", "６，６"],
    "entry-unreadable": ["", " ", "full house", "2 pairs", "3 sixes", "3x6", "-5", "⚅", "?", "½"],
    "dice-face": ["66372", "6635x", "1000"],
    "points-need-dice": ["25+100", "100 + 30"],
}


@pytest.mark.parametrize(
    ("texts", "entry"), [(DICE, (6, 6, 3, 5, 2)), (POINTS, 25), (CROSSES, 0), (["6"], 6)]
)
def test_every_keyboard_gives_the_same_entry(texts, entry):
    assert {text: read_entry(text) for text in texts} == dict.fromkeys(texts, entry)
    assert read_entry(written(entry)) == entry


def test_three_digits_are_points_and_four_are_dice():
    assert [read_entry("663"), read_entry("6635")] == [663, (6, 6, 3, 5)]


@pytest.mark.parametrize(("code", "text"), [(c, t) for c, ts in REFUSED.items() for t in ts])
def test_what_is_unclear_is_not_guessed(code, text):
    with pytest.raises(IllegalMove, match=code):
        read_entry(text)
