"""Chances to win: the estimate, where it is certain, and a game's curve."""

import random
from itertools import pairwise

import numpy as np
import pytest
from pytest import approx

from benchmarks.chances import calibration, observe
from bot.engine.card import Card
from bot.engine.dice import Cup
from bot.engine.game import Game
from bot.engine.moves import Move
from bot.engine.rulesets import CLASSIC, GERMAN, RULE_SETS, rules_for
from bot.solver.chances import Curve, Point, chances, curve, field_of, payoff, percent
from bot.solver.computer import play_turn
from bot.solver.forecast import floor, forecast
from bot.solver.last_round import last_round_chances, last_round_payoff
from tests.solver.support import card_with_only, play_game, solver_for

PLAIN = [key for key, rules in RULE_SETS.items() if not rules.saves_rolls]
MIXES = [*PLAIN, "classic+in_order", "yacht+extra+full_five+locked", "german+free_joker"]
BOX = Move("score", 0, 1, box="ones")


def played(game, turns):
    rng = random.Random(1)
    for _ in range(turns):
        game = play_turn(game, game.movers[0], solver_for(CLASSIC), "perfect", rng)
    return game


def begun(seats):
    return Game.begin(CLASSIC, Cup(b"seed", "1"), seats)


def curve_of(game, **options):
    return curve(solver_for(game.rules), game.log, len(game.seats), **options)


def duel(*steps):
    """A curve that the first seat won, from its chance and the move at each point."""
    return Curve(tuple(Point((chance, 1 - chance), move) for chance, move in steps), (0,))


@pytest.mark.parametrize("key", MIXES)
def test_a_forecast_has_the_solvers_mean_and_holds_the_real_total(key):
    rules = rules_for(key)
    solver, game = solver_for(rules), play_game(rules, ["perfect", "easy"], random.Random(key))
    cards = [Card(), Card()]
    for move in (move for move in game.log if move.box):
        card = cards[move.seat]
        spread = forecast(solver, card)
        assert spread.min() > -1e-12 and spread.sum() == approx(1)
        assert spread @ np.arange(len(spread)) == approx(solver.expected(card), abs=1)
        assert floor(rules, card) <= game.total(move.seat) < len(spread)
        cards[move.seat] = card.fill(move.box, move.points, rules.extra(card, move.dice))


def test_an_empty_classic_card_may_end_anywhere_from_5_to_1575():
    assert floor(CLASSIC, Card()) == 5
    assert len(forecast(solver_for(CLASSIC), Card())) - 1 == 1575


def test_seats_win_about_as_often_as_they_are_told():
    seen = observe(solver_for(CLASSIC), games=400, seed=3).values()
    groups = [group for rows in seen for group in calibration(*rows) if group[-1]]
    assert len(groups) >= 10
    for _, given, won, error in groups:
        assert won == approx(given, abs=3 * error, rel=1e-9)


@pytest.mark.parametrize("seats", [2, 3, 10])
def test_equal_cards_have_equal_chances(seats):
    found = chances(solver_for(CLASSIC), field_of(begun(seats)))
    assert list(found.values()) == approx([1 / seats] * seats, abs=1e-3)


@pytest.mark.parametrize(("lead", "certain"), [(14, False), (15, False), (16, True)])
def test_before_the_last_round_only_a_lead_beyond_reach_is_certain(lead, certain):
    """Ones and twos can bring 15 points, which would tie a lead of 15."""
    behind = card_with_only(GERMAN, "ones", "twos")
    ahead = card_with_only(GERMAN, "ones", "twos", chance=5 + lead)
    found = chances(solver_for(GERMAN), {0: behind, 1: ahead})
    assert [percent(chance) for chance in found.values()] == ([0, 100] if certain else [1, 99])


def test_further_fives_of_a_kind_keep_a_far_lead_in_doubt():
    behind = card_with_only(CLASSIC, "ones", "twos", five_of_a_kind=50)
    ahead = Card(behind.boxes, extra=200)
    assert 0 < chances(solver_for(CLASSIC), {0: behind, 1: ahead})[0] < 0.001


def test_the_last_round_is_the_exact_one():
    solver, field = solver_for(CLASSIC), field_of(played(begun(3), 37))
    cards = list(field.values())
    assert list(chances(solver, field).values()) == last_round_chances(solver, cards)
    assert np.array_equal(payoff(solver, field, 1), last_round_payoff(solver, cards))


def test_a_payoff_rises_from_0_to_1_across_the_rivals_totals():
    field = {0: card_with_only(GERMAN, "ones", "twos"), 1: card_with_only(GERMAN, "sixes")}
    pays = payoff(solver_for(GERMAN), field, 0)
    assert all(low <= high for low, high in pairwise(pays))
    assert pays[4] == 0 < pays[5] and pays[35] < 1 == pays[36] == pays[-1]


@pytest.mark.parametrize(
    ("chance", "shown"), [(0, 0), (1e-12, 1), (0.004, 1), (0.456, 46), (0.9999, 99), (1, 100)]
)
def test_only_certainty_reads_0_or_100(chance, shown):
    assert percent(chance) == shown


def test_a_curve_has_the_live_chances_after_every_box_and_ends_with_the_winner():
    games = [begun(2)]
    while not games[-1].over:
        games.append(played(games[-1], 1))
    winner = max((0, 1), key=games[-1].total)
    found = curve_of(games[-1], winners=[winner])
    live = [tuple(chances(solver_for(CLASSIC), field_of(game)).values()) for game in games]
    assert [point.chances for point in found.points] == live
    assert [point.move for point in found.points[1:]] == [m for m in games[-1].log if m.box]
    assert found.of(winner)[-1] == 1


def test_an_undone_box_is_not_in_the_curve():
    game = played(begun(2), 3)
    assert curve_of(game.undo(0)).points == curve_of(game).points[:-1]


def test_a_late_joiner_counts_from_the_start():
    assert curve_of(played(played(begun(2), 1).join(), 3)) == curve_of(played(begun(3), 4))


def test_a_seat_that_left_has_no_chance_from_then_on():
    found = curve_of(played(played(begun(3), 4).leave(2), 2))
    assert [chance > 0 for chance in found.of(2)] == [True] * 5 + [False] * 3
    assert found.points[5].move is None and sum(found.points[5].chances) == approx(1)


def test_a_winner_who_stops_after_a_forfeit_keeps_the_win():
    found = curve_of(played(played(begun(2), 4).leave(1), 1).leave(0), winners=[0])
    assert found.of(0)[5:] == [1, 1]
    assert found.turning_point in range(1, 5)


def test_a_curve_ends_with_the_real_winner_even_against_the_totals():
    game = played(begun(2), 26)
    lower = min((0, 1), key=game.total)
    assert curve_of(game, winners=[lower]).of(lower)[-2:] == [0, 1]
    assert curve_of(game, winners=[]).turning_point is None


def test_the_turning_point_is_the_box_that_moved_the_winner_most_either_way():
    assert duel((0.5, None), (0.1, BOX), (0.3, BOX), (1, None)).turning_point == 1
    assert duel((0.5, None), (0.4, BOX), (0.9, BOX), (1, BOX)).turning_point == 2
    assert duel((0.5, None), (1, None), (1, BOX)).turning_point is None


def test_a_comeback_is_a_win_from_under_a_tenth_by_the_dice():
    assert duel((0.5, None), (0.09, BOX), (1, BOX)).is_comeback(0)
    assert duel((0.5, None), (0.09, BOX), (0.8, BOX), (1, None)).is_comeback(0)
    assert not duel((0.5, None), (0.1, BOX), (1, BOX)).is_comeback(0)
    assert not duel((0.5, None), (0.09, BOX), (1, None), (1, BOX)).is_comeback(0)
    assert not duel((0.5, None), (0.95, BOX), (0.5, BOX), (1, BOX)).is_comeback(1)
