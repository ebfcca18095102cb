"""Maxi Yatzy: its scoring, its saved rolls, its dice and its records."""

import hmac
import json
import random
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, combinations_with_replacement

import pytest

from bot.engine import typed
from bot.engine.card import Card
from bot.engine.dice import Cup
from bot.engine.entries import read_entry
from bot.engine.errors import IllegalMove
from bot.engine.game import Game
from bot.engine.record import BadRecord
from bot.engine.rulesets import CLASSIC, MAXI, RULE_SETS, house_rules_for, rules_for
from bot.i18n import LANGUAGES, words_in
from bot.i18n.typed_house import read_house
from bot.i18n.typed_names import key_of
from tests.engine.scripted import dice
from tests.engine.test_points import record_of, refusal, verified
from tests.engine.test_properties import tap
from tests.engine.test_typed import played

CUP = Cup(bytes(range(32)), "1")
SHAPES = {
    "one_pair": [2],
    "two_pairs": [2, 2],
    "three_pairs": [2, 2, 2],
    "three_of_a_kind": [3],
    "four_of_a_kind": [4],
    "five_of_a_kind": [5],
    "full_house": [2, 3],
    "castle": [3, 3],
    "tower": [2, 4],
}
STRAIGHTS = {"small_straight": "12345", "large_straight": "23456", "full_straight": "123456"}


def searched(hand):
    """What each box pays, by trying every choice of the dice."""
    parts = [part for size in range(7) for part in combinations(hand, size)]
    paid = {"chance": sum(hand), "six_of_a_kind": 100 if len(set(hand)) == 1 else 0}
    for face, box in enumerate(["ones", "twos", "threes", "fours", "fives", "sixes"], 1):
        paid[box] = max(sum(part) for part in parts if set(part) <= {face})
    for box, shape in SHAPES.items():
        fitting = [part for part in parts if sorted(map(part.count, set(part))) == shape]
        paid[box] = max(map(sum, fitting), default=0)
    for box, faces in STRAIGHTS.items():
        paid[box] = sum(dice(faces)) if dice(faces) in parts else 0
    return paid


def turn_of(game, rolls, seat=0):
    for _ in range(rolls):
        game = game.roll(seat)
    return game.score(seat, next(iter(game.options(seat))))


def test_all_462_hands_score_as_a_plain_search_finds():
    hands = tuple(combinations_with_replacement(range(1, 7), 6))
    assert (len(hands), MAXI.hands) == (462, hands)
    for hand in hands:
        assert MAXI.options(Card(), hand[::-1]) == searched(hand), hand


@pytest.mark.parametrize(
    ("hand", "paid"),
    [
        ("222555", {"full_house": 19, "castle": 21, "two_pairs": 14}),
        ("336666", {"tower": 30, "full_house": 24, "three_pairs": 0}),
        ("666666", {"six_of_a_kind": 100, "five_of_a_kind": 30, "castle": 0, "tower": 0}),
        ("123456", {"small_straight": 15, "large_straight": 20, "full_straight": 21}),
    ],
)
def test_worked_examples(hand, paid):
    assert paid.items() <= MAXI.options(Card(), dice(hand)).items()


@pytest.mark.parametrize(("key", "needed"), [("maxi", 84), ("maxi+in_order", 63)])
def test_the_bonus_is_100(key, needed):
    cards = [
        Card({"sixes": 36, "fives": 25, "fours": upper - 61}) for upper in (needed - 1, needed)
    ]
    assert [rules_for(key).bonus(card) for card in cards] == [0, 100]


def test_there_is_one_house_rule_and_no_joker_or_extra():
    assert house_rules_for("maxi") == ("in_order",)
    with pytest.raises(KeyError):
        rules_for("maxi+locked")
    turns = [(dice("444444"), box) for box in ("six_of_a_kind", "five_of_a_kind", "full_straight")]
    assert played("maxi", turns).total(0) == 100 + 20 + 0


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_top_box_takes_all_dice_alike_and_nothing_else(rules):
    paying = tuple(hand for hand in rules.hands if rules.options(Card(), hand)[rules.top_box])
    assert paying == tuple((face,) * rules.dice for face in range(1, 7))


def test_rolls_are_saved_without_limit_and_can_all_be_used():
    game = Game.begin(MAXI, CUP, 1)
    for _ in range(19):
        game = game.time_out(0)
    assert game.seats[0].turn.saved == 38
    assert refusal(game.score, 0, "chance")[0] == "roll-first"
    for _ in range(41):
        game = game.roll(0)
    assert refusal(game.roll, 0)[0] == "no-rolls-left"
    assert verified(record_of(game)).seats == game.seats


def test_five_dice_may_be_held_but_not_six():
    game = Game.begin(MAXI, CUP, 1).roll(0)
    assert game.hold(0, range(1, 6)).roll(0).seats[0].turn.dice[1:] == game.seats[0].turn.dice[1:]
    assert refusal(game.hold(0, range(6)).roll, 0)[0] == "all-held"
    assert refusal(game.toggle, 0, 6)[0] == "no-such-die"
    assert refusal(Game.begin(CLASSIC, CUP, 1).roll(0).toggle, 0, 5)[0] == "no-such-die"


@pytest.mark.parametrize("key", ["maxi", "maxi+in_order"])
@pytest.mark.parametrize("party", [False, True])
def test_a_seat_has_three_rolls_for_each_turn_less_those_that_it_made(key, party):
    seen = set()
    for seed in range(6):
        rng = random.Random(seed)
        game = Game.begin(rules_for(key), replace(CUP, shared=party), 3, simultaneous=party)
        made = [0] * 10
        while not game.over:
            before = len(game.log)
            with suppress(IllegalMove):
                game = tap(game, rng)
            for move in game.log[before:]:
                made[move.seat] += move.action == "roll"
                seen.add("timeout" if move.timeout else move.action)
            for seat, rolls in zip(game.seats, made, strict=False):
                if seat.playing:
                    assert seat.turn.rolls_left == 3 * (len(seat.card.boxes) + 1) - rolls >= 0
                else:
                    assert seat.turn.saved == 0
        replayed = verified(record_of(game))
        assert [s.card for s in replayed.seats] == [s.card for s in game.seats]
    assert seen == {"roll", "score", "undo", "timeout", "join", "leave"}


def test_five_dice_and_real_dice_save_nothing():
    assert turn_of(Game.begin(CLASSIC, CUP, 1), 1).seats[0].turn.rolls_left == 3
    real = typed.enter(played("maxi", []), 0, dice("123456"), roll=1).score(0, "chance")
    assert real.seats[0].turn.rolls_left == 3


def test_the_sixth_die_of_a_fifth_roll_is_derived_as_any_other():
    game = turn_of(Game.begin(MAXI, CUP, 1), 1)
    for roll in range(1, 6):
        game = game.roll(0)
        texts = (f"dicecup:1:1:0:2:{roll}:{position}:0" for position in range(6))
        digests = (hmac.digest(CUP.seed, text.encode(), "sha256") for text in texts)
        faces = tuple(next(byte for byte in digest if byte < 252) % 6 + 1 for digest in digests)
        assert game.seats[0].turn.dice == faces


def test_shared_dice_do_not_depend_on_what_was_saved():
    game = Game.begin(MAXI, replace(CUP, shared=True), 2, simultaneous=True)
    game = turn_of(turn_of(game, 1), 2, seat=1)
    for _ in range(4):
        game = game.roll(0).roll(1)
        assert game.seats[0].turn.dice == game.seats[1].turn.dice
    assert [seat.turn.rolls_left for seat in game.seats] == [1, 0]


def test_a_ghost_game_is_dealt_its_originals_dice_and_its_record_holds():
    original = turn_of(turn_of(turn_of(Game.begin(MAXI, CUP, 2), 3), 1, seat=1), 3)
    ghost = turn_of(Game.begin(MAXI, CUP.dealing_from(1), 1), 2)
    for _ in range(4):
        original, ghost = original.roll(1), ghost.roll(0)
        assert ghost.seats[0].turn.dice == original.seats[1].turn.dice
    assert verified(record_of(ghost)).seats == ghost.seats


def test_a_record_with_a_roll_that_was_not_saved_is_refused():
    game = turn_of(Game.begin(MAXI, CUP, 1), 2)
    assert verified(record_of(turn_of(game, 4))).round == 3
    forged = game.with_seat(0, turn=replace(game.seats[0].turn, saved=2))
    with pytest.raises(BadRecord, match=r"Move 8 .* no rolls left"):
        verified(record_of(turn_of(forged, 5)))


@pytest.mark.parametrize(
    ("rules", "change", "cause"),
    [
        (MAXI, lambda faces: {"dice": [*faces[:5], faces[5] % 6 + 1]}, "the sixth die is"),
        (MAXI, lambda faces: {"dice": faces[:5]}, "Expected 6 dice"),
        (CLASSIC, lambda faces: {"dice": [*faces, 1]}, "Expected 5 dice"),
        (CLASSIC, lambda _: {"held": [5]}, "no sixth die"),
    ],
)
def test_a_record_with_a_wrong_sixth_die_is_refused(rules, change, cause):
    record = json.loads(record_of(Game.begin(rules, CUP, 1).roll(0).roll(0)))
    assert record["version"] == (5 if rules is MAXI else 1)
    record["moves"][1] |= change(record["moves"][1]["dice"])
    with pytest.raises(BadRecord, match=cause):
        verified(json.dumps(record))


@pytest.mark.parametrize(("text", "paid"), [("6 6 6 6 6 6", 100), ("100", 100), ("x", 0)])
def test_real_dice_take_six_digits_or_points(text, paid):
    game = typed.enter(played("maxi", []), 0, read_entry(text, 6))
    assert game.score(0, "six_of_a_kind").total(0) == paid


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("text", "told"),
    [("12345", " 6 "), ("1 2", "663521"), ("?", "663521"), ("24+100", "124"), ("663", "663")],
)
def test_a_wrong_entry_is_explained_for_six_dice(language, text, told):
    code, data = refusal(lambda: typed.enter(played("maxi", []), 0, read_entry(text, 6)))
    assert told in " " + words_in(language, "yahtzee")(f"error-{code}", **data)


def test_typed_names():
    boxes = [box.key for box in MAXI.boxes]
    names = {"villa": "castle", "Torn": "tower", "Maxi Yatzy": "six_of_a_kind"}
    names |= {"femtal": "five_of_a_kind", "3 pairs": "three_pairs"}
    assert {name: key_of(name, boxes, "box", "box") for name in names} == names
    assert key_of("Maxi-Yatzy", RULE_SETS, "rules", "rule set") == "maxi"
    assert read_house("maxi yatzy in order") == ("maxi", ["in_order"], "")
