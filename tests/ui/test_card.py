"""A card shows what the dice would pay, in every language and rule set."""

import re

import pytest

from bot.engine.card import Card
from bot.engine.rulesets import RULE_SETS, rules_for
from bot.i18n import LANGUAGES, words_in
from bot.ui.game.cards import WIDTH, Grid, own_card
from bot.ui.text.boxes import box_name

CLASSIC = RULE_SETS["classic"]
EN, HEARD = words_in("en", "yahtzee"), words_in("en", "yahtzee", plain=True)
ROLLS = (6, 6, 6, 6, 6), (2, 3, 4, 5, 6), (5, 5, 6, 6, 6), (1, 2, 3, 4, 5)
CARDS = (
    Card(),
    Card({"ones": 0, "fives": 25, "sixes": 30, "five_of_a_kind": 0}),
    Card({"fours": 20, "fives": 25, "sixes": 30, "five_of_a_kind": 50}, extra=1000),
)
everywhere = pytest.mark.parametrize("language", LANGUAGES)


def lines_of(block):
    return block.splitlines()[1:-1]


def label_of(rules, box, words):
    if rules.dice == 5:
        return box_name(box.key, words, short=True)
    return words("card-upper", face=box.face) if box.face else words(f"narrow-{box.key}")


def dividers(lines):
    return [[at for at, letter in enumerate(line) if letter == "│"] for line in lines]


def value(block, label):
    return re.search(rf"(?m)(?:^|│ ?){re.escape(label)} *(\(\d+\)|\d+|·|←)", block)[1]


@everywhere
@pytest.mark.parametrize("key", [*RULE_SETS, "classic+free_joker", "classic+in_order"])
def test_a_roll_adds_its_points_in_brackets_and_moves_nothing(language, key):
    rules, words = rules_for(key), words_in(language, "yahtzee").under(key)
    for card in CARDS:
        before = lines_of(own_card(rules, words, card))
        assert not any("(" in line for line in before)
        for roll in ROLLS:
            dice = (*roll, 6)[: rules.dice]
            block, pays = own_card(rules, words, card, dice), rules.options(card, dice)
            assert {len(line) for line in before + lines_of(block)} == {WIDTH}
            assert dividers(lines_of(block)) == dividers(before)
            for box in rules.boxes:
                right = f"({pays[box.key]})" if box.key in pays else card.boxes.get(box.key, "·")
                assert value(block, label_of(rules, box, words)) == str(right)


def test_a_would_be_zero_is_not_a_crossed_out_box():
    card = Card({"ones": 0, "fours": 12, "large_straight": 40})
    assert lines_of(own_card(CLASSIC, EN, card, (2, 2, 4, 6, 2))) == [
        "Ones     0 │ 3 of a kind(16)",
        "Twos    (6)│ 4 of a kind (0)",
        "Threes  (0)│ Full house  (0)",
        "Fours   12 │ Sm straight (0)",
        "Fives   (0)│ Lg straight 40 ",
        "Sixes   (6)│ 5 of a kind (0)",
        "Bonus 12/63│ Chance     (16)",
    ]


def test_twenty_boxes_take_no_more_lines_than_thirteen():
    card = Card({"fours": 16, "six_of_a_kind": 100})
    assert lines_of(own_card(RULE_SETS["maxi"], EN, card, (2, 5, 2, 5, 2, 5))) == [
        "1s (0)│Pair  (10)│1–5    (0)",
        "2s (6)│2 pair(14)│2–6    (0)",
        "3s (0)│3 pair (0)│1–6    (0)",
        "4s 16 │3 same(15)│House (19)",
        "5s(15)│4 same (0)│Castle(21)",
        "6s (0)│5 same (0)│Tower  (0)",
        " 16/84│Chance(21)│Maxi  100 ",
    ]


def test_a_forced_joker_shows_only_where_it_may_go_and_its_hundred():
    card = Card({"five_of_a_kind": 50, "sixes": 30}, extra=100)
    own_face, taken = (own_card(CLASSIC, EN, card, (face,) * 5) for face in (4, 6))
    assert re.findall(r"\(.*?\)", own_face) == ["(20)", "(+100)"]
    assert (value(taken, "Lg straight"), value(taken, "Ones")) == ("(40)", "·")


def test_plain_text_tells_points_from_zeros_and_from_boxes_that_may_not_be_taken():
    left = {"ones", "twos", "full_house", "chance"}
    card = Card({box.key: 0 for box in CLASSIC.boxes if box.key not in left})

    def heard(*dice):
        return own_card(CLASSIC, HEARD, card, dice).splitlines()[:-1]

    assert heard() == ["Open boxes: Ones, Twos, Full house, Chance."]
    assert heard(2, 2, 4, 6, 2) == [
        "This roll would score: Twos 6, Chance 16.",
        "Would score 0: Ones, Full house.",
    ]
    assert heard(2, 2, 2, 2, 2) == [
        "This roll would score: Twos 10.",
        "Open, but not allowed this time: Ones, Full house, Chance.",
    ]


@everywhere
@pytest.mark.parametrize("key", RULE_SETS)
def test_no_two_rows_have_one_label(language, key):
    rules, words, card = RULE_SETS[key], words_in(language, "yahtzee").under(key), Card(extra=100)
    full = lines_of(Grid(rules, words, [card], ["Ann"]).draw([0]))[1:]
    halves = [half for line in lines_of(own_card(rules, words, card)) for half in line.split("│")]
    for rows in (full, halves):
        labels = [row.rsplit(maxsplit=1)[0].strip() for row in rows if row.strip("- ")]
        assert len(set(labels)) == len(labels) > len(rules.boxes)
