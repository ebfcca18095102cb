"""Play for a payoff on the final total, against a plain search."""

from random import Random

import numpy as np
import pytest
from pytest import approx

from bot.engine.rulesets import CLASSIC, RULE_SETS, house_rules_for, rules_for, with_house
from bot.solver.model import Model
from bot.solver.solver import Solver
from bot.solver.table import Table
from bot.solver.target import Target, ceiling, rank_for_total, reaching
from tests.solver.plain_search import PayoffSearch
from tests.solver.support import card_with_only, mean_payoff, solver_for, turn_of

MIXES = [
    with_house(base, house).key
    for base in RULE_SETS
    if not RULE_SETS[base].saves_rolls
    for house in [(), *((key,) for key in house_rules_for(base)), house_rules_for(base)]
]


def agree(rules, card, payoff):
    # Only the order among equals needs the table, which is slow to build for so many rules.
    model = Model(rules)
    solver = Solver(Table(model, np.zeros(model.table_shape)))
    search = PayoffSearch(rules, lambda total: payoff[min(total, len(payoff) - 1)])
    assert 0 < search.start(card) < 1
    assert mean_payoff(solver, card, payoff) == approx(search.start(card), rel=1e-11)
    target = Target(solver, card, payoff)
    for digits in ("44123", "11111", "44444", "25255"):
        for rolls_left, locked in ((2, ()), (1, ()), (1, (0, 2)), (0, ())):
            turn = turn_of(digits, rolls_left, locked if rules.locked_holds else ())
            assert target.values(turn) == approx(search.values(card, turn), rel=1e-11)


@pytest.mark.parametrize("key", MIXES)
def test_any_payoff_under_every_rule_set_and_house_rule(key):
    rules, rng = rules_for(key), Random(key)
    keys = [box.key for box in rules.boxes]
    empty = keys[-2:] if rules.in_order else [rng.choice(keys[:6]), rng.choice(keys[6:-1])]
    # Three of each face leave the bonus in doubt, and five of a kind lets a further one pay.
    filled = {box.key: 3 * box.face for box in rules.boxes if box.face} | {"five_of_a_kind": 50}
    card = card_with_only(rules, *empty, **{k: n for k, n in filled.items() if k not in empty})
    agree(rules, card, np.array([rng.random() for _ in range(700)]))


@pytest.mark.parametrize(
    ("key", "empty", "gain"),
    [
        ("classic", ("ones", "large_straight", "five_of_a_kind"), 150),
        ("classic+free_joker", ("fours", "full_house", "five_of_a_kind"), 70),
        ("hungarian", ("ones", "full_house", "small_straight"), 66),
        ("yatzy", ("twos", "small_straight", "large_straight"), 60),
        ("yacht_dice+extra+in_order", ("small_straight", "large_straight", "five_of_a_kind"), 40),
    ],
)
def test_three_open_boxes(key, empty, gain):
    rules = rules_for(key)
    upper = {box.key: 3 * box.face for box in rules.boxes if box.face and box.key not in empty}
    card = card_with_only(rules, *empty, **upper)
    agree(rules, card, reaching(rules.total(card) + gain))


def test_the_chance_of_totals_from_the_certain_to_the_impossible():
    solver = solver_for(CLASSIC)
    card = card_with_only(CLASSIC, "ones", "small_straight", five_of_a_kind=50, sixes=30, fives=25)
    total = CLASSIC.total(card)
    assert mean_payoff(solver, card, reaching(total)) == 1
    assert mean_payoff(solver, card, reaching(total + 236)) == 0
    assert total + 235 <= ceiling(solver, card)
    for need in (total + 1, total + 33, total + 130, total + 235):
        search = PayoffSearch(CLASSIC, lambda final, need=need: final >= need)
        assert mean_payoff(solver, card, reaching(need)) == approx(search.start(card), rel=1e-11)


@pytest.mark.parametrize(("gain", "chance"), [(0, 1), (10**30, 0)])
def test_a_settled_chance_is_exact_and_leaves_the_choice_to_points(gain, chance):
    solver, turn = solver_for(CLASSIC), turn_of("23466", 2)
    card = card_with_only(CLASSIC, "sixes", "chance", "large_straight")
    ranked = rank_for_total(solver, card, turn, CLASSIC.total(card) + gain)
    assert ranked == [(option, chance) for option in solver.rank(card, turn)]


def test_chances_that_differ_only_by_rounding_are_ranked_by_points():
    card = card_with_only(CLASSIC, "chance", "large_straight")
    ranked = rank_for_total(solver_for(CLASSIC), card, turn_of("23466", 2), 51)
    keys = [(round(chance, 12), option.expected) for option, chance in ranked]
    assert len({chance for chance, _ in keys}) < len(keys)
    assert keys == sorted(keys, reverse=True)


def test_a_full_card_has_its_own_payoff():
    card = card_with_only(CLASSIC)
    assert [mean_payoff(solver_for(CLASSIC), card, reaching(n)) for n in (5, 6)] == [1, 0]
