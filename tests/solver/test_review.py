import random

import pytest
from pytest import approx

from bot.engine.dice import Cup
from bot.engine.game import Game
from bot.engine.rulesets import CLASSIC, RULE_SETS
from bot.solver.review import review
from tests.engine.scripted import dice, throw
from tests.solver.support import play_game, solver_for

START = Game.begin(CLASSIC, Cup(b"", ""), 2)


def reviewed(game, seat=0):
    return review(solver_for(game.rules), game.log, seat)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_luck_is_what_the_rolls_did_and_the_rest_was_given_away(rules):
    solver, rng = solver_for(rules), random.Random(3)
    game, luck, lost, curve = Game.begin(rules, Cup(b"seed", "1"), 1), 0, 0, [solver.mean]
    expected = solver.mean
    while not game.over:
        game = game.roll(0)
        card, turn = game.seats[0].card, game.seats[0].turn
        options = solver.rank(card, turn)
        option = rng.choice(options[:4])
        luck += options[0].expected - expected
        gap = options[0].expected - option.expected
        if gap < solver.error:
            luck -= gap
        else:
            lost += gap
        expected = option.expected
        if option.box:
            game = game.score(0, option.box)
            curve.append(expected)
        else:
            spots = sorted(range(rules.dice), key=lambda at: at not in turn.locked)
            held = []
            for face in option.keep:
                held.append(next(at for at in spots if turn.dice[at] == face and at not in held))
            game = game.hold(0, held)
    result = reviewed(game)
    assert (result.final, result.complete) == (game.total(0), True)
    assert (result.luck, result.given_away) == approx((luck, lost), abs=0.005)
    assert result.final == approx(solver.mean + result.luck - result.given_away)
    assert result.curve == approx(curve, abs=0.001)
    costs = [choice.cost for choice in result.choices]
    assert costs == sorted(costs, reverse=True)
    assert sum(costs) == approx(result.given_away)


def test_each_seat_is_judged_on_its_own_moves():
    game = play_game(CLASSIC, ["perfect", "easy"], random.Random(1))
    assert [reviewed(game, seat).final for seat in (0, 1)] == [game.total(0), game.total(1)]
    assert reviewed(game, 0).choices == ()


def test_a_choice_says_what_was_chosen_and_what_was_best():
    [choice] = reviewed(throw(START, "61616").score(0, "full_house")).choices
    assert (choice.round, choice.dice, choice.rolls_left) == (1, dice("61616"), 2)
    assert (choice.chosen.box, choice.chosen.points) == ("full_house", 25)
    assert (choice.best.keep, choice.timeout) == ((6, 6, 6), False)
    assert choice.cost == approx(265.1134 - 253.91, abs=0.005)


def test_a_timeouts_choice_is_marked():
    [choice] = reviewed(throw(START, "61616").time_out(0)).choices
    assert (choice.chosen.box, choice.timeout) == ("full_house", True)


@pytest.mark.parametrize(
    "go_on",
    [
        pytest.param(lambda game: game.score(0, "sixes"), id="another box"),
        pytest.param(lambda game: throw(game.hold(0, [0, 2]), "12345").time_out(0), id="a roll"),
        pytest.param(lambda game: game.leave(0), id="leaving"),
    ],
)
def test_an_undone_score_does_not_count(go_on):
    rolled = throw(START, "61616")
    assert reviewed(go_on(rolled.score(0, "twos").undo(0))) == reviewed(go_on(rolled))


def test_leaving_mid_turn_stops_at_the_worth_of_the_dice_on_the_table():
    result = reviewed(throw(START, "11666").leave(0))
    assert (result.final, result.luck) == approx((265.1134, 265.1134 - 254.5877), abs=0.001)
    assert (result.complete, result.given_away, len(result.curve)) == (False, 0, 1)


def test_a_seat_that_never_rolled_had_no_luck():
    result = reviewed(START.roll(0).join(), seat=2)
    assert (result.final, result.luck, result.choices) == (solver_for(CLASSIC).mean, 0, ())
