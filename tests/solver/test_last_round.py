"""The last round's chances, against a plain search."""

import pytest
from pytest import approx

from bot.engine.rulesets import CLASSIC, HUNGARIAN
from bot.solver.last_round import last_round_chances, last_round_payoff
from tests.solver.plain_search import last_round
from tests.solver.support import card_with_only, mean_payoff, solver_for

DONE = None


def cards_of(rules, seats):
    return [card_with_only(rules, box, **filled) for box, filled in seats]


@pytest.mark.parametrize("rules", [CLASSIC, HUNGARIAN], ids=lambda rules: rules.key)
@pytest.mark.parametrize(
    "seats",
    [
        [("chance", {"ones": 5}), ("fours", {"chance": 18})],
        [("sixes", {"five_of_a_kind": 50}), ("large_straight", {"five_of_a_kind": 50})],
        [
            ("ones", {"sixes": 30, "fives": 25, "fours": 4}),
            ("full_house", {"sixes": 30, "fives": 15}),
        ],
        [(DONE, {"chance": 24}), ("four_of_a_kind", {}), ("sixes", {})],
        [("twos", {}), ("ones", {"twos": 2}), ("threes", {})],
        [("full_house", {}), ("small_straight", {}), ("chance", {"twos": 4})],
        [(DONE, {"twos": 4}), (DONE, {"fours": 4}), ("twos", {})],
        [("twos", {"chance": 20}), ("ones", {}), ("threes", {"chance": 18})],
        [("ones", {}), ("twos", {"chance": 5}), ("threes", {"chance": 5})],
    ],
    ids=["chance", "jokers", "bonus", "one done", "close", "three", "tied lead", "out", "a tie"],
)
def test_two_and_three_seats(rules, seats):
    solver, cards = solver_for(rules), cards_of(rules, seats)
    expected = last_round(rules, cards)
    assert sum(0 < chance < 1 for chance in expected) >= 2
    assert last_round_chances(solver, cards) == approx(expected, abs=1e-10)
    mover = [box for box, _ in seats].count(DONE)
    payoff = last_round_payoff(solver, cards)
    assert mean_payoff(solver, cards[mover], payoff) == approx(expected[mover], abs=1e-10)


@pytest.mark.parametrize("rules", [CLASSIC, HUNGARIAN], ids=lambda rules: rules.key)
@pytest.mark.parametrize("leader", [0, 4, 9])
def test_a_certain_win_among_ten_is_exactly_one(rules, leader):
    seats = [(DONE if seat < 3 else "chance", {}) for seat in range(10)]
    seats[leader] = seats[leader][0], {"large_straight": 40}
    chances = last_round_chances(solver_for(rules), cards_of(rules, seats))
    assert chances == [seat == leader for seat in range(10)]


def test_a_finished_tie_counts_as_half():
    cards = cards_of(CLASSIC, [(DONE, {"twos": 4}), (DONE, {}), (DONE, {"fours": 4})])
    assert last_round_chances(solver_for(CLASSIC), cards) == [0.5, 0, 0.5]


def test_the_last_seat_needs_only_to_pass_the_lead():
    cards = cards_of(CLASSIC, [(DONE, {"chance": 20}), ("chance", {})])
    payoff = last_round_payoff(solver_for(CLASSIC), cards)
    assert list(payoff) == [0] * 20 + [0.5] + [1] * (len(payoff) - 21)
