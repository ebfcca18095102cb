"""The move for the win, and what a review makes of it."""

import random

import pytest

from bot.engine.dice import Cup
from bot.engine.game import Game
from bot.engine.rulesets import CLASSIC, rules_for
from bot.i18n import words_in
from bot.solver.chances import field_of
from bot.solver.computer import play_turn
from bot.solver.reasons import Advice, Win, advise
from bot.solver.review import review
from bot.solver.solver import Option
from bot.solver.winning import best_action, for_the_win
from bot.ui.text.reasons import reason
from tests.engine.scripted import throw
from tests.solver.support import card_with_only, solver_for, turn_of

POINTS = {"safe": 30, "bold": 25, "bolder": 20, "poor": 15, "wild": 10}


@pytest.mark.parametrize(
    ("safe", "bold", "best"),
    [
        (0, 1 / 7776 / 2, "bold"),
        (0, 0, "safe"),
        (1, 1, "safe"),
        (0, 1e-6, "safe"),
        (0.5, 0.5 + 1e-6, "safe"),
        (1 - 1e-6, 1, "safe"),
    ],
)
def test_the_longest_shot_is_worth_points_and_a_millionth_is_not(safe, bold, best):
    assert best_action({"safe": 30, "bold": 25}, {"safe": safe, "bold": bold}) == best


def test_a_move_is_measured_against_the_richest_that_is_no_worse_for_the_win():
    chances = {"safe": 0, "bold": 0.1, "bolder": 0.2, "poor": 0.05, "wild": 0.2}
    assert best_action(POINTS, chances) == "bolder"
    assert {taken: best_action(POINTS, chances, taken) for taken in POINTS} == {
        "safe": "safe",
        "bold": "bold",
        "bolder": "bolder",
        "poor": "bold",
        "wild": "bolder",
    }


def test_only_the_last_two_rounds_against_a_rival_are_played_for_the_win():
    solver, boxes = solver_for(CLASSIC), ("ones", "twos", "threes")
    two, three = card_with_only(CLASSIC, *boxes[:2]), card_with_only(CLASSIC, *boxes)
    assert for_the_win(solver, {0: two, 1: two}, 0)
    assert for_the_win(solver, {0: two, 1: three}, 1) is None
    assert for_the_win(solver, {0: two}, 0) is None
    assert for_the_win(solver, {0: two, 1: two}, 2) is None


def test_a_round_before_the_last_the_only_box_that_can_win_is_kept_open():
    solver, turn = solver_for(CLASSIC), turn_of("11123", 0)
    own = card_with_only(CLASSIC, "sixes", "five_of_a_kind")
    field = {0: card_with_only(CLASSIC, "ones", chance=30, twos=10), 1: own}
    assert advise(solver, own, turn).best.box == "five_of_a_kind"
    advice = advise(solver, own, turn, chances=for_the_win(solver, field, 1).values(turn))
    assert advice.best.box == "sixes"
    # The chance of five of a kind in one turn.
    assert advice.win.chance == pytest.approx(0.04603, abs=1e-5)
    assert advice.win.for_points == pytest.approx(0, abs=1e-8)


@pytest.mark.parametrize("key", ["classic", "hungarian"])
def test_perfect_gives_nothing_away_and_what_it_spends_on_the_win_is_not_called_luck(key):
    solver, rng, spent = solver_for(rules_for(key)), random.Random(0), 0
    for number in range(6):
        game = Game.begin(solver.rules, Cup(b"winning", str(number)), players=3)
        while not game.over:
            game = play_turn(game, game.movers[0], solver, "perfect", rng, field_of(game))
        for seat in range(3):
            found, for_points = (review(solver, game.log, seat, each) for each in (range(3), ()))
            assert found.given_away == 0
            assert found.for_win == pytest.approx(for_points.given_away, abs=0.01)
            assert found.luck == pytest.approx(for_points.luck, abs=0.01)
            spent += found.for_win
    assert spent > 1, "No game had a move for the win"


def test_a_move_is_judged_by_the_rivals_who_were_there_when_it_was_made():
    solver, game = solver_for(CLASSIC), Game.begin(CLASSIC, Cup(b"", ""), players=2)
    for box in (box.key for box in CLASSIC.boxes if box.key != "chance"):
        for seat in (0, 1):
            game = throw(game, "12346", seat).score(seat, box)
    game = throw(throw(throw(game, "66665").score(0, "chance"), "11111", 1), "66644", 1)

    def gamble(game):
        return throw(game.hold(1, (0, 1, 2)), "66611", 1)

    before, after = gamble(game).leave(0), gamble(game.leave(0))
    spent = [review(solver, each.score(1, "chance").log, 1, (0, 1)) for each in (before, after)]
    assert [each.for_win for each in spent] == pytest.approx([1, 0], abs=1e-3)
    assert spent[1].given_away - spent[0].given_away == pytest.approx(1, abs=1e-3)


@pytest.mark.parametrize(
    ("win", "said"),
    [
        (Win(1 - 1e-9, 1e-9), "a 99.99% chance, against 0.01% with the best move for points"),
        (Win(1 - 1e-15, 0), "a 100% chance, against 0% with the best move for points"),
        (Win(0.312, 0.308), "a 31% chance"),
    ],
)
def test_a_chance_reads_as_certain_only_if_it_is(win, said):
    advice = Advice(Option(200, keep=()), win=win)
    assert reason(advice, words_in("en", "")) == f"-# Plays to win: {said}"
