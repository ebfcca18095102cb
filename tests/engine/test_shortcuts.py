import random

import pytest

from bot.engine.card import Card
from bot.engine.dice import Cup
from bot.engine.game import Game
from bot.engine.rulesets import CLASSIC, HUNGARIAN, MAXI, RULE_SETS, YATZY, rules_for
from bot.engine.shortcuts import keeps, made, takes
from bot.engine.turn import Turn

IN_ORDER = rules_for("classic+in_order")


def turn(dice, rolls=1, locked=()):
    return Turn(tuple(map(int, dice)), locked, locked, ((),) * rolls)


def kept(rules, dice, locked=(), **boxes):
    found = keeps(rules, Card(boxes), turn(dice, 1 + bool(locked), locked))
    return ["".join(sorted(dice[at] for at in positions)) for positions in found[:3]]


@pytest.mark.parametrize(
    ("rules", "dice", "boxes", "expected"),
    [
        (CLASSIC, "63616", {}, ["666", "3", "1"]),
        (CLASSIC, "11446", {}, ["44", "11", "1144"]),
        (CLASSIC, "23455", {}, ["2345", "55", "4"]),
        (CLASSIC, "23455", {"small_straight": 0, "large_straight": 0}, ["55", "4", "3"]),
        (YATZY, "12356", {"small_straight": 15}, ["2356", "6", "5"]),
        (CLASSIC, "66666", {}, []),
        (IN_ORDER, "16666", {}, ["1"]),
        (IN_ORDER, "23456", {}, []),
        (IN_ORDER, "22256", {box.key: 0 for box in CLASSIC.boxes[:8]}, ["222", "6"]),
    ],
)
def test_keeps_are_what_anyone_sees(rules, dice, boxes, expected):
    assert kept(rules, dice, **boxes) == expected


@pytest.mark.parametrize(
    ("dice", "first"),
    [
        ("666231", "666"),
        ("445561", "55"),
        ("333552", "333"),
        ("555512", "5555"),
        ("666662", "66666"),
        ("123466", "12346"),
    ],
)
def test_the_first_keep_of_six_dice(dice, first):
    assert kept(MAXI, dice)[0] == first


@pytest.mark.parametrize(
    ("dice", "box"),
    [
        ("222555", ("castle", 21)),
        ("336666", ("tower", 30)),
        ("112244", ("three_pairs", 14)),
        ("615243", ("full_straight", 21)),
        ("111111", ("six_of_a_kind", 100)),
    ],
)
def test_a_box_that_takes_all_six_dice_is_made(dice, box):
    assert made(MAXI, Card(), turn(dice)) == [box]


@pytest.mark.parametrize(
    ("box", "dice", "first"),
    [("three_pairs", "445561", "44556"), ("castle", "333355", "33355")],
)
def test_the_last_box_of_six_dice_decides_the_keep(box, dice, first):
    others = {each.key: 0 for each in MAXI.boxes if each.key != box}
    assert kept(MAXI, dice, **others)[0] == first


def test_rolls_are_saved_once_a_box_reaches_par():
    rules, card = rules_for("maxi+in_order"), Card({box.key: 0 for box in MAXI.boxes[:6]})
    assert made(rules, card, turn("661234")) == [("one_pair", 12)]
    assert made(rules, card, turn("551234")) == []


def test_every_keep_has_the_locked_dice_in_it():
    assert kept(HUNGARIAN, "26621", locked=(3,)) == ["266", "22", "2266"]


def test_boxes_go_by_points_above_par_and_poor_ones_wait_for_the_last_roll():
    assert takes(CLASSIC, Card(), turn("11146"))[0] == ("ones", 3)
    assert takes(CLASSIC, Card(), turn("12246")) == []
    assert takes(CLASSIC, Card(), turn("12246", 3))[:2] == [("ones", 1), ("twos", 4)]
    assert takes(CLASSIC, Card({"five_of_a_kind": 50}), turn("44444")) == [("fours", 20)]


def test_in_order_two_of_a_face_are_par():
    assert takes(IN_ORDER, Card(), turn("11666")) == [("ones", 2)]
    assert takes(IN_ORDER, Card(), turn("16666")) == []


@pytest.mark.parametrize(
    "rules",
    [*RULE_SETS.values(), *map(rules_for, ("yatzy+in_order+locked", "hungarian+free_joker"))],
    ids=lambda rules: rules.key,
)
def test_every_shortcut_is_a_legal_move(rules):
    rng = random.Random(1)
    for number in range(30):
        game = Game.begin(rules, Cup(b"seed", str(number)), 1).roll(0)
        while not game.over:
            seat = game.seats[0]
            moves = [game.hold(0, each).roll(0) for each in keeps(rules, seat.card, seat.turn)]
            moves += [game.score(0, box) for box, _ in takes(rules, seat.card, seat.turn)]
            assert moves or seat.turn.rolls_left
            game = rng.choice(moves) if moves else game.roll(0)
            game = game if game.over or game.seats[0].turn.dice else game.roll(0)
