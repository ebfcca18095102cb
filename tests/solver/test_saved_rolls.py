"""The search with six dice and saved rolls, against a plain one that shares none of its code."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np
import pytest
from pytest import approx

from bot.engine.card import Card
from bot.engine.rulesets import CLASSIC, MAXI, rules_for
from bot.engine.turn import Turn
from bot.solver import cache as tables
from bot.solver.saving import Savings, Search, solve_in_order
from bot.solver.solver import Solver
from bot.solver.winning import for_the_win
from tests.engine.scripted import dice
from tests.solver.plain_search import fills, holds, throws
from tests.solver.support import card_with_only, solver_for

IN_ORDER = rules_for("maxi+in_order")
BOTH = pytest.mark.parametrize("rules", [MAXI, IN_ORDER], ids=lambda rules: rules.key)


def turn_of(digits, rolls_left):
    saved = max(rolls_left - 2, 0)
    return Turn(dice(digits), keeps=((),) * (3 + saved - rolls_left), saved=saved)


class PlainSearch:
    """Expectimax to the end of a card, by mean final total."""

    def __init__(self, rules):
        self.rules = rules
        self.after_keep, self.best = cache(self.after_keep), cache(self.best)
        self.fills = cache(lambda card, hand: fills(rules, card, hand))

    def start(self, card, saved):
        full = len(card.boxes) == self.rules.rounds
        return self.rules.total(card) if full else self.after_keep(card, (), saved + 3)

    def after_keep(self, card, keep, rolls_left):
        return sum(
            chance * self.best(card, tuple(sorted(keep + faces)), rolls_left - 1)
            for faces, chance in throws(6 - len(keep))
        )

    def best(self, card, hand, rolls_left):
        return max(self.values(card, hand, rolls_left).values())

    def values(self, card, hand, rolls_left):
        keeps = holds((), hand)[1:] if rolls_left else ()
        rolled = {keep: self.after_keep(card, keep, rolls_left) for keep in keeps}
        return rolled | {
            box: self.start(after, rolls_left) for box, after in self.fills(card, hand).items()
        }


def agree(solver, card, most_rolls):
    plain = PlainSearch(solver.rules)
    for digits in ("441234", "666666", "252555", "336666"):
        for rolls_left in (0, 1, most_rolls):
            options = solver.rank(card, turn_of(digits, rolls_left))
            expected = plain.values(card, tuple(sorted(dice(digits))), rolls_left)
            assert {o.action: o.expected for o in options} == approx(expected, abs=1e-3)
    return plain


@pytest.mark.parametrize("box", ["sixes", "tower", "six_of_a_kind"])
def test_the_last_round_is_ranked_exactly(box):
    upper = {"fives": 25, "fours": 20, "threes": 15}
    agree(solver_for(MAXI), card_with_only(MAXI, box, **upper), most_rolls=6)


def test_two_boxes_with_the_bonus_in_doubt():
    search = Search(MAXI)

    def last_round(masks, uppers):
        if np.bitwise_count(masks[0]) < MAXI.rounds - 1:
            return np.zeros((2, len(masks)))  # Only the solver's mean asks for these.
        return search.turn_values(None, masks, uppers, 4)

    card = card_with_only(MAXI, "sixes", "full_straight", fives=25, fours=20, threes=15)
    plain = agree(Solver(Savings(search, last_round)), card, most_rolls=3)
    mask = sum(search.bits[box] for box in card.boxes)
    turns = search.turn_values(last_round, np.array([mask]), np.array([card.upper]), 2)
    expected = [plain.start(card, saved) for saved in range(2)]
    assert turns[:, 0] + MAXI.total(card) == approx(expected, abs=1e-3)


def test_a_short_game_in_order_with_a_bonus():
    boxes = (*MAXI.boxes[4:6], MAXI.boxes[-1])
    search = Search(replace(IN_ORDER, boxes=boxes, bonus_threshold=33))
    solver, card = Solver(Savings(search, solve_in_order(search))), Card({"fives": 15})
    plain = agree(solver, card, most_rolls=3)
    assert solver.expected(card, 1) == approx(plain.start(card, 1), abs=1e-3)


def test_boxes_in_order_are_solved_exactly():
    solver = solver_for(IN_ORDER)
    assert (solver.mean, solver.error) == (approx(332.58, abs=0.005), 0)


def test_only_estimates_have_an_error():
    assert solver_for(CLASSIC).error == 0 < solver_for(MAXI).error


def test_a_batch_values_each_card_as_it_would_alone():
    search, rng = Search(MAXI), np.random.default_rng(0)
    masks = np.array([(1 << rng.permutation(MAXI.rounds)[:19]).sum() for _ in range(150)])
    uppers = rng.integers(60, 85, len(masks))
    alone = [search.turn_values(None, masks[[n]], uppers[[n]], 2) for n in range(len(masks))]
    assert search.turn_values(None, masks, uppers, 2) == approx(np.hstack(alone))


@BOTH
@pytest.mark.parametrize("filled", [0, 7, 18, 19])
def test_more_rolls_are_never_worse(rules, filled):
    solver = solver_for(rules)
    card = card_with_only(rules, *(box.key for box in rules.boxes[filled:]))
    expected = [solver.expected(card, saved) for saved in range(60)]
    [outlook] = solver.outlooks([card])
    best = [max(outlook.values(turn_of("112356", left)).values()) for left in range(60)]
    for by_rolls in (expected, best):
        assert all(fewer <= more + 1e-6 for fewer, more in pairwise(by_rolls))
        assert by_rolls[40] > by_rolls[30]


@pytest.mark.parametrize("box", ["tower", "six_of_a_kind"])
def test_a_hoard_past_the_fitted_rolls_is_valued_closely(box):
    solver, card = solver_for(MAXI), card_with_only(MAXI, box)
    [outlook] = solver.outlooks([card])
    exact = MAXI.total(card) + outlook.worths(43).by_keep[0]
    assert solver.expected(card, 40) == approx(exact, abs=0.25)


@BOTH
def test_a_box_is_worth_the_next_turn_with_its_rolls_saved(rules):
    solver, card = solver_for(rules), Card({"ones": 4})
    for rolls_left in (0, 5, 45):
        boxes = [o for o in solver.rank(card, turn_of("222255", rolls_left)) if o.box]
        after = [solver.expected(card.fill(o.box, o.points), rolls_left) for o in boxes]
        # Past the fitted rolls, float32's rounding of the last gain adds up.
        assert [option.expected for option in boxes] == approx(after, abs=0.01)


@BOTH
def test_a_full_card_expects_its_total_whatever_it_saved(rules):
    card = card_with_only(rules, sixes=36, fives=30, fours=24)
    assert solver_for(rules).expected(card, 7) == 90 + 100 + 5


def test_without_foresight_only_the_points_now_count():
    [outlook] = solver_for(MAXI).outlooks([Card()], foresight=0)
    values = outlook.values(turn_of("222555", 4))
    assert (values["castle"], values["full_house"], values["tower"]) == (21, 19, 0)


@BOTH
def test_no_table_is_built_and_no_turn_is_played_for_the_win(rules, monkeypatch):
    monkeypatch.delattr(tables, "Model")
    solver = tables.load_solver(rules)
    assert tables.saved_solver(rules).mean == solver.mean
    card = card_with_only(rules, "six_of_a_kind")
    assert for_the_win(solver, {0: card, 1: card}, 0) is None
