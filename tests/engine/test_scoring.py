import json
from itertools import combinations_with_replacement
from pathlib import Path

import pytest
from yatzy_solver import Variant

from bot.engine.boxes import UPPER
from bot.engine.card import Card
from bot.engine.dice import Cup
from bot.engine.errors import IllegalMove
from bot.engine.game import Game, places
from bot.engine.rulesets import CLASSIC, HUNGARIAN, POLISH, RULE_SETS, YACHT, YACHT_DICE, YATZY
from tests.engine.scripted import dice, throw

EXERCISM = Path(__file__).parents[3] / "shared/data/exercism-yacht.json"
THIRTEEN = [CLASSIC, POLISH, HUNGARIAN]
LOWER = [box.key for box in CLASSIC.boxes if not box.face]


def play(rules, *turns):
    game = Game.begin(rules, Cup(b"", ""), 1)
    for digits, box in turns:
        game = throw(game, digits).score(0, box)
    return game


@pytest.mark.parametrize(
    ("digits", "box", "points"),
    [
        ("11256", "ones", 2),
        ("12224", "twos", 6),
        ("23446", "threes", 3),
        ("24444", "fours", 16),
        ("24555", "fives", 15),
        ("36666", "sixes", 24),
        ("24555", "three_of_a_kind", 21),
        ("36666", "four_of_a_kind", 27),
        ("22444", "full_house", 25),
        ("12346", "small_straight", 30),
        ("23456", "large_straight", 40),
        ("22222", "five_of_a_kind", 50),
        ("12446", "chance", 17),
        ("33333", "full_house", 0),
        ("12334", "small_straight", 30),
        ("13456", "small_straight", 30),
        ("23456", "small_straight", 30),
        ("13456", "large_straight", 0),
        ("33345", "three_of_a_kind", 18),
        ("33333", "four_of_a_kind", 15),
        ("33333", "threes", 15),
    ],
)
def test_the_thirteen_boxes(digits, box, points):
    assert [play(rules, (digits, box)).total(0) for rules in THIRTEEN] == [points] * 3


@pytest.mark.parametrize(
    ("rules", "digits", "box", "points"),
    [
        (YATZY, "33345", "three_of_a_kind", 9),
        (YATZY, "12222", "two_pairs", 0),
        (YATZY, "33555", "two_pairs", 16),
        (YATZY, "33555", "one_pair", 10),
        (YACHT, "33333", "four_of_a_kind", 12),
        (YACHT_DICE, "36666", "four_of_a_kind", 27),
        (YACHT_DICE, "44444", "full_house", 20),
        (YACHT_DICE, "13456", "small_straight", 15),
    ],
)
def test_the_fifteen_and_the_twelve(rules, digits, box, points):
    assert play(rules, (digits, box)).total(0) == points


@pytest.mark.parametrize(
    ("key", "bonus"),
    [
        ("classic", 35),
        ("polish", 35),
        ("hungarian", 35),
        ("yatzy", 50),
        ("yacht", 0),
        ("yacht_dice", 35),
    ],
)
def test_63_earns_the_upper_bonus_and_62_does_not(key, bonus):
    par = {box.key: 3 * box.face for box in UPPER}
    enough, short = Card(par), Card({**par, "ones": 2, "chance": 20})
    assert (RULE_SETS[key].total(enough), enough.pace) == (63 + bonus, 0)
    assert (RULE_SETS[key].total(short), short.pace, short.lower) == (82, -1, 20)


def test_three_fives_of_a_kind_running():
    turns = [("44444", box) for box in ("five_of_a_kind", "fours", "large_straight")]
    assert [play(rules, *turns).total(0) for rules in THIRTEEN] == [310, 270, 70]


def test_the_extra_hundreds_do_not_count_toward_63():
    game = play(CLASSIC, ("44444", "five_of_a_kind"), ("44444", "fours"))
    assert (game.seats[0].card.upper, game.total(0)) == (20, 170)


def test_a_zeroed_five_of_a_kind_gives_a_joker_but_no_hundred():
    turns = ("12356", "five_of_a_kind"), ("12356", "fours"), ("44444", "large_straight")
    assert play(CLASSIC, *turns).total(0) == 40


def test_a_joker_must_go_in_its_own_upper_box():
    game = throw(play(CLASSIC, ("11111", "five_of_a_kind")), "44444")
    assert game.options(0) == {"fours": 20}
    with pytest.raises(IllegalMove, match="joker-forbids"):
        game.score(0, "chance")


def test_a_joker_then_takes_any_lower_box():
    assert CLASSIC.options(Card({"five_of_a_kind": 50, "fours": 8}), dice("44444")) == {
        "three_of_a_kind": 20,
        "four_of_a_kind": 20,
        "full_house": 25,
        "small_straight": 30,
        "large_straight": 40,
        "chance": 20,
    }


def test_a_joker_last_zeroes_an_upper_box_and_still_earns_its_hundred():
    card = Card({**dict.fromkeys([*LOWER, "fours", "ones", "twos"], 0), "five_of_a_kind": 50})
    assert CLASSIC.options(card, dice("44444")) == {"threes": 0, "fives": 0, "sixes": 0}
    assert CLASSIC.extra(card, dice("44444")) == 100


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_any_empty_box_takes_a_zero_and_is_then_filled(rules):
    hand = "123566"[: rules.dice]
    game = throw(play(rules, (hand, "five_of_a_kind")), hand)
    assert set(game.options(0)) == {box.key for box in rules.boxes} - {"five_of_a_kind"}
    assert game.total(0) == 0


def test_equal_totals_share_a_place():
    assert places([200, 200, 150]) == [1, 1, 3]
    assert places([150, 200, 150, 90]) == [2, 1, 2, 4]


@pytest.mark.skipif(not EXERCISM.exists(), reason="../shared/data is absent")
def test_exercisms_yacht_cases():
    names = {
        "little straight": "small_straight",
        "big straight": "large_straight",
        "choice": "chance",
        "yacht": "five_of_a_kind",
    }
    cases = json.loads(EXERCISM.read_text())["cases"]
    assert len(cases) == 29
    for case in cases:
        name, hand = case["input"]["category"], tuple(case["input"]["dice"])
        box = names.get(name, name.replace(" ", "_"))
        assert YACHT.options(Card(), hand)[box] == case["expected"], case["description"]


@pytest.mark.parametrize("rules", [*THIRTEEN, YATZY], ids=lambda rules: rules.key)
def test_all_252_hands_score_as_in_yatzy_solver(rules):
    variant = Variant("yatzy-scandinavian" if rules is YATZY else "american")
    for hand in combinations_with_replacement(range(1, 7), 5):
        assert rules.options(Card(), hand) == {
            name.replace("yatzy", "five_of_a_kind"): variant.score(name, list(hand))
            for name in variant.categories
        }


def test_the_best_card_of_yacht_dice():
    hands = [str(face) * 5 for face in range(1, 7)] + ["66666"] * 3 + ["12345"] * 2 + ["66666"]
    turns = zip(hands, (box.key for box in YACHT_DICE.boxes), strict=True)
    assert play(YACHT_DICE, *turns).total(0) == 325
