"""Turns with real dice that are typed as points."""

import json
import random
from contextlib import suppress
from dataclasses import replace

import pytest

from bot.engine import typed
from bot.engine.card import Card
from bot.engine.errors import IllegalMove
from bot.engine.record import BadRecord, Record
from bot.engine.record_reader import read_record
from bot.engine.replay import replay
from bot.engine.rulesets import RULE_SETS, rules_for
from tests.engine.scripted import MIXES, dice
from tests.engine.test_typed import any_hand, played

FIFTY = (50, "five_of_a_kind")


def refusal(move, *arguments):
    with pytest.raises(IllegalMove) as raised:
        move(*arguments)
    return raised.value.code, raised.value.data


def record_of(game):
    return Record.of("K7Q2XM", game, ["Mum"] * len(game.seats), game.log).to_json()


def verified(text):
    return replay(read_record(text.encode()))


@pytest.mark.parametrize("rules", [*RULE_SETS.values(), *MIXES], ids=lambda rules: rules.key)
def test_a_game_entered_as_points_equals_the_same_game_entered_as_dice(rules):
    rng, bonuses = random.Random(rules.key), set()
    for keen in (False, True, True):
        by_dice = by_points = played(rules.key, [], 2)
        while not by_dice.over:
            [seat], hand = by_dice.movers, any_hand(rng, rules.dice)
            card = by_dice.seats[seat].card
            upper = next((box for box in rules.open_boxes(card) if box.face), None)
            if aiming := keen and upper:
                hand = (upper.face,) * (rules.dice - 1) + hand[:1]
            by_dice = typed.enter(by_dice, seat, hand)
            box = upper.key if aiming else rng.choice(list(by_dice.options(seat)))
            needs_dice = rules.extra(card, hand) or rules.is_joker(card, hand)
            entry = hand if needs_dice else by_dice.options(seat)[box]
            by_dice = by_dice.score(seat, box)
            by_points = typed.enter(by_points, seat, entry).score(seat, box)
            assert by_points.seats[seat].card == by_dice.seats[seat].card
            assert by_points.total(seat) == by_dice.total(seat)
        bonuses |= {rules.bonus(seat.card) for seat in by_points.seats}
        assert verified(record_of(by_points)).seats == by_points.seats
    assert rules.upper_bonus in bonuses


@pytest.mark.parametrize(
    "key", [*RULE_SETS, "classic+free_joker+full_five", "yatzy+extra+in_order"]
)
def test_a_box_is_offered_exactly_if_some_hand_pays_that_there_and_earns_no_extra(key):
    rules, rng = rules_for(key), random.Random(key)
    for five in ({}, {"five_of_a_kind": 0}, {"five_of_a_kind": 50}) * 4:
        filled = rng.sample(rules.boxes, rng.randrange(rules.rounds - 1))
        card = Card({box.key: 0 for box in filled} | five)
        plain = (hand for hand in rules.hands if not rules.extra(card, hand))
        ways = {way for hand in plain for way in rules.options(card, hand).items()}
        offered = {way for n in range(160) for way in rules.options_for_points(card, n).items()}
        assert offered == ways


@pytest.mark.parametrize(
    ("rules", "turns", "points", "boxes"),
    [
        ("classic", [], 18, "sixes three_of_a_kind four_of_a_kind chance"),
        ("classic", [], 40, "large_straight"),
        ("classic", [], 30, "sixes three_of_a_kind four_of_a_kind small_straight chance"),
        ("classic", [FIFTY], 30, "small_straight"),
        ("german", [FIFTY], 30, "sixes three_of_a_kind four_of_a_kind small_straight chance"),
        ("yatzy", [], 2, "ones twos one_pair"),
        ("polish+in_order", [(3, "ones")], 4, "twos"),
    ],
)
def test_the_boxes_that_can_hold_a_number(rules, turns, points, boxes):
    game = typed.enter(played(rules, turns), 0, points)
    assert game.options(0) == dict.fromkeys(boxes.split(), points)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_every_box_but_chance_can_be_crossed_out(rules):
    game = typed.enter(played(rules, []), 0, 0)
    assert {box.key for box in game.rules.boxes} - set(game.options(0)) == {"chance"}


@pytest.mark.parametrize(
    ("rules", "turns", "points", "code", "box"),
    [
        ("classic", [], 31, "points-impossible", None),
        ("classic", [], 663, "points-impossible", None),
        ("classic", [], 100, "points-impossible", None),
        ("german", [FIFTY], 100, "points-impossible", None),
        ("classic", [FIFTY], 100, "points-need-dice", None),
        ("classic", [FIFTY], 130, "points-need-dice", None),
        ("classic", [FIFTY, (30, "small_straight")], 30, "points-need-dice", None),
        ("classic", [FIFTY], 50, "points-box-filled", "five_of_a_kind"),
        ("classic", [(40, "large_straight")], 40, "points-box-filled", "large_straight"),
        ("classic+in_order", [], 25, "points-not-in-box", "ones"),
    ],
)
def test_a_number_that_no_open_box_can_hold_gets_the_cause(rules, turns, points, code, box):
    found, data = refusal(typed.enter, played(rules, turns), 0, points)
    assert (found, data.get("box")) == (code, box)


def test_fifty_points_and_then_five_of_a_kind_by_dice_earn_the_extra():
    assert played("classic", [FIFTY, (dice("44444"), "fours")]).total(0) == 50 + 20 + 100
    assert played("classic", [(0, "five_of_a_kind"), (dice("44444"), "fours")]).total(0) == 20


def test_an_undo_gives_a_cross_back_and_ends_once_the_next_player_has_one():
    game = played("classic", [(0, "ones")], 2)
    assert game.undo(0).score(0, "twos").seats[0].card == Card({"twos": 0})
    crossed = typed.enter(game, 1, 0)
    assert not crossed.can_undo(0)
    assert not crossed.leave(1).can_undo(0)


def test_a_correction_takes_points_for_dice_and_dice_for_points():
    game = played("classic", [(dice("66612"), "sixes"), (0, "ones"), (25, "full_house")])
    game = typed.correct(typed.correct(game, 0, 1, 24, "sixes"), 0, 2, dice("11345"), "ones")
    assert typed.turns_of(game, 0) == [(24, "sixes"), (dice("11345"), "ones"), (25, "full_house")]
    assert game.total(0) == verified(record_of(game)).total(0) == 51


def test_a_correction_that_would_make_points_impossible_or_lose_an_extra_is_refused():
    game = played("classic", [(0, "five_of_a_kind"), (30, "sixes"), (25, "full_house")])
    assert refusal(typed.correct, game, 0, 2, 17, "sixes") == (
        "points-not-in-box",
        {"points": 17, "box": "sixes"},
    )
    assert refusal(typed.correct, game, 0, 1, *FIFTY) == (
        "later-points-need-dice",
        {"round": 2, "box": "sixes"},
    )
    assert refusal(typed.correct, game, 0, 2, 0, "full_house", True) == (
        "later-points-not-in-box",
        {"round": 3, "box": "sixes"},
    )


def test_waiting_points_go_when_a_correction_fills_their_only_box():
    game = typed.enter(played("classic", [(30, "small_straight")]), 0, 40)
    assert typed.correct(game, 0, 1, 30, "chance").options(0) == {"large_straight": 40}
    assert typed.correct(game, 0, 1, 40, "large_straight").seats[0].turn.entry is None


def test_a_record_holds_though_it_does_not_show_what_was_typed_after_an_undo():
    game = played("classic", [(30, "small_straight"), (3, "ones")]).undo(0)
    game = typed.correct(typed.enter(game, 0, 40), 0, 1, 40, "large_straight").undo(0)
    assert verified(record_of(game)).seats[0].card == Card()


@pytest.mark.parametrize("rules", [*RULE_SETS, "classic+free_joker", "polish+in_order"])
def test_any_mix_of_points_dice_undos_and_corrections_gives_a_record_that_holds(rules):
    rng = random.Random(rules)
    game = played(rules, [], 2)
    while not game.over:
        [mover], seat = game.movers, rng.randrange(2)
        entry = rng.choice([any_hand(rng, game.rules.dice), rng.randrange(31), 0, 50])
        with suppress(IllegalMove):
            match rng.randrange(5):
                case 0:
                    game = game.undo(seat)
                case 1 | 2:
                    round_ = rng.randint(1, game.round)
                    boxes = [*game.seats[seat].card.boxes, rng.choice(game.rules.boxes).key]
                    box = rng.choice(boxes[round_ - 1 :][:2])
                    game = typed.correct(game, seat, round_, entry, box)
                case _:
                    game = typed.enter(game, mover, entry)
                    game = game.score(mover, rng.choice(list(game.options(mover))))
    assert {"score", "undo", "correct"} == {move.action for move in game.log}
    assert replace(verified(record_of(game)), cup=game.cup, log=game.log) == game


def test_only_a_record_with_a_turn_of_points_takes_the_new_version():
    assert json.loads(record_of(played("classic", [(dice("66612"), "sixes")])))["version"] == 2
    record = json.loads(record_of(played("classic", [(18, "sixes")])))
    assert record["version"] == 3
    assert record["moves"] == [
        {"round": 1, "seat": 0, "action": "score", "box": "sixes", "points": 18}
    ]


@pytest.mark.parametrize(
    ("true", "forged", "cause"),
    [
        ('"points": 18', '"points": 19', "Move 2 .* no dice pay these points in that box"),
        ('"points": 18', '"points": 30', "Move 2 .* needs its dice"),
        ('"points": 18', '"points": 24', "add up to 74, not 68"),
        ('"sixes"', '"five_of_a_kind"', "Move 2 .* already filled"),
        ('"version": 3', '"version": 2', "missing required field `dice`"),
        ('"typed": true', '"typed": false', "missing required field `seed`"),
    ],
)
def test_forged_points_are_caught(true, forged, cause):
    text = record_of(played("classic", [FIFTY, (18, "sixes")]))
    with pytest.raises(BadRecord, match=cause):
        verified(text.replace(true, forged))
