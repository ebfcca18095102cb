import random
from statistics import mean

import pytest
from pytest import approx

from bot.engine.card import Card
from bot.engine.dice import Cup
from bot.engine.game import Game
from bot.engine.rulesets import CLASSIC, HUNGARIAN, MAXI, RULE_SETS, rules_for
from bot.solver.computer import LEVELS, Computer, play_turn
from bot.solver.keeps import keeps
from bot.solver.review import positions, review
from tests.engine.scripted import throw
from tests.solver.support import card_with_only, play_game, solver_for, turn_of


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_every_level_finishes_a_game_and_only_perfect_gives_nothing_away(rules):
    game = play_game(rules, LEVELS, random.Random(1))
    reviews = [review(solver_for(rules), game.log, seat) for seat in range(len(LEVELS))]
    assert all(each.complete for each in reviews)
    assert [each.given_away > 0 for each in reviews] == [True, True, True, False]


@pytest.mark.parametrize(
    ("level", "strength", "worst"), [("easy", 174, 30), ("normal", 210, 12), ("hard", 240, 8)]
)
def test_strength_and_worst_mistake(level, strength, worst):
    solver, rng = solver_for(CLASSIC), random.Random(2)
    reviews = [review(solver, play_game(CLASSIC, [level], rng).log, 0) for _ in range(60)]
    # Points given away measure strength in far fewer games than scores do.
    assert solver.mean - mean(each.given_away for each in reviews) == approx(strength, abs=6)
    assert max(choice.cost for each in reviews for choice in each.choices) <= worst


@pytest.mark.parametrize("rules", [MAXI, rules_for("maxi+in_order")], ids=lambda rules: rules.key)
def test_with_saved_rolls_the_levels_come_in_order_and_each_saves_some_and_spends_them(rules):
    solver, rng, given_away = solver_for(rules), random.Random(2), []
    for level in LEVELS:
        logs = [play_game(rules, [level], rng).log for _ in range(12)]
        given_away.append(mean(review(solver, log, 0).given_away for log in logs))
        turns = [turn for log in logs for _, turn in positions(rules, log, 0)]
        assert 0.5 < mean(turn.saved for turn in turns if turn.rolls == 1) < 8
        assert max(turn.rolls for turn in turns) > 5
    assert given_away == sorted(given_away, reverse=True)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("card", "digits", "rolls_left", "sensible"),
    [
        (Card(), "11111", 2, {"five_of_a_kind"}),
        (Card(), "23456", 2, {"large_straight"}),
        (Card(), "11112", 2, {(1, 1, 1, 1)}),
        (card_with_only(CLASSIC, "five_of_a_kind"), "61314", 0, {"five_of_a_kind"}),
        (Card({"five_of_a_kind": 50}), "44444", 1, {"fours"}),
    ],
)
def test_nobody_misses_the_obvious(level, card, digits, rolls_left, sensible):
    solver, turn = solver_for(CLASSIC), turn_of(digits, rolls_left)
    chosen = {Computer(solver, level, card, random.Random(seed)).choose(turn) for seed in range(10)}
    assert {option.box or option.keep for option in chosen} == sensible
    assert chosen <= set(solver.rank(card, turn))


def test_a_turn_is_taken_up_where_it_stands_with_the_locked_dice_kept():
    game = throw(Game.begin(HUNGARIAN, Cup(b"", ""), 2), "12345").hold(0, [3])
    game = throw(game, "44142").toggle(0, 2)
    after = play_turn(game, 0, solver_for(HUNGARIAN), "perfect", random.Random(1))
    assert [(move.action, move.held) for move in after.log[2:]] == [
        ("roll", (0, 1, 3)),
        ("score", ()),
    ]
    assert after.movers == (1,)


def choices(level, card, digits, rolls_left, rules=CLASSIC):
    solver, turn = solver_for(rules), turn_of(digits, rolls_left)
    chosen = (Computer(solver, level, card, random.Random(seed)).choose(turn) for seed in range(3))
    return {option.box or option.keep for option in chosen}


def test_easy_rolls_on_from_an_opening_roll_unless_it_is_a_finished_hand():
    for hand in keeps(5):
        stops = {each for each in choices("easy", Card(), text(hand), 2) if isinstance(each, str)}
        assert stops <= {"full_house", "large_straight", "five_of_a_kind"}, hand


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rolls_left", [1, 2])
def test_with_only_fours_left_everyone_keeps_the_fours_and_nothing_else(level, rolls_left):
    card = card_with_only(CLASSIC, "fours", five_of_a_kind=0)
    for hand in keeps(5):
        wanted = "fours" if hand == (4,) * 5 else (4,) * hand.count(4)
        assert choices(level, card, text(hand), rolls_left) == {wanted}, hand


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("card", "digits", "rolls_left", "pointless"),
    [
        (Card(), "12346", 1, {"small_straight", "chance"}),
        (Card(), "14445", 1, {"fours", "three_of_a_kind", "chance"}),
        (Card(), "56666", 0, {"chance"}),
        (card_with_only(CLASSIC, "twos", "five_of_a_kind"), "22356", 2, {(2, 2, 6), (2, 2, 5, 6)}),
        (
            card_with_only(CLASSIC, "small_straight", "large_straight"),
            "11266",
            0,
            {"small_straight"},
        ),
    ],
    ids=["free roll", "free roll for more", "harder box", "useless die", "wrong zero"],
)
def test_nobody_makes_a_pointless_move(level, card, digits, rolls_left, pointless):
    assert not choices(level, card, digits, rolls_left) & pointless


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rolls_left", [1, 2])
@pytest.mark.parametrize(("digits", "run"), [("12346", (1, 2, 3, 4)), ("13456", (3, 4, 5, 6))])
def test_nobody_breaks_up_a_small_straight_for_a_high_die(level, rolls_left, digits, run):
    assert choices(level, Card(), digits, rolls_left) == {run}


def text(hand):
    return "".join(map(str, hand))
