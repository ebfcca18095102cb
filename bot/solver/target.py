"""Exact best play for any payoff on the final total, such as the chance to reach a score.

A payoff is an array by final total, whose last value also stands for every higher total.
"""

from itertools import pairwise
from math import isclose

import numpy as np

from bot.engine.card import Card
from bot.engine.turn import Turn
from bot.solver.keeps import HAND, Indexes, Values, all_keeps, keep_values, turn_value
from bot.solver.model import Model
from bot.solver.solver import Action, Option, Solver

MAX_OPEN_BOXES = 3

# Values that differ by a smaller part of themselves are equal but for rounding.
_NOISE = 1e-13
_BATCH = 256


class Target:
    """One unfinished card's next turn, played for a payoff, worked out once for any dice."""

    def __init__(self, solver: Solver, card: Card, payoff: Values) -> None:
        model, rules = solver.model, solver.rules
        [self._outlook] = solver.outlooks([card])
        payoff = np.asarray(payoff, np.float64)
        self._by_entry, hands = _turn_ends(model, payoff, _column(model, card))
        by_rolls = keep_values(hands, locked_holds=rules.locked_holds)
        self._by_keep = [np.concatenate(sizes[:HAND]) for sizes in by_rolls]

    def rank(self, turn: Turn) -> list[tuple[Option, float]]:
        """Every legal option with its mean payoff, best first, and among equals best for points."""
        by_points = self._outlook.rank(turn)
        worth = [self._worth(option, turn) for option in by_points]
        order = sorted(range(len(worth)), key=lambda at: -worth[at])
        for better, worse in pairwise(order):
            if isclose(worth[better], worth[worse], rel_tol=_NOISE):
                worth[worse] = worth[better]
        return sorted(zip(by_points, worth, strict=True), key=lambda pair: -pair[1])

    def values(self, turn: Turn) -> dict[Action, float]:
        """The mean payoff after each legal action, in the order of `rank`."""
        return {option.action: worth for option, worth in self.rank(turn)}

    def _worth(self, option: Option, turn: Turn) -> float:
        outlook = self._outlook
        if option.box:
            earns_extra = bool(outlook.rules.extra(outlook.card, turn.dice))
            row = outlook.rows[option.box, option.points]
            return self._by_entry.item(int(earns_extra), row, 0)
        return self._by_keep[turn.rolls_left - 1].item(all_keeps()[option.keep or ()])


def rank_for_total(solver: Solver, card: Card, turn: Turn, need: int) -> list[tuple[Option, float]]:
    """Every legal option with its chance of a final total of `need` or more, best first."""
    return Target(solver, card, reaching(min(need, ceiling(solver, card) + 1))).rank(turn)


def reaching(total: int) -> Values:
    """The payoff whose mean is the chance to end on this total or more."""
    return np.append(np.zeros(total), 1.0)


def ceiling(solver: Solver, card: Card) -> int:
    """A total that this card cannot pass."""
    rules = solver.rules
    most = {box: points for box, points in sorted(solver.model.rows) if box not in card.boxes}
    bonuses = rules.upper_bonus - rules.bonus(card) + rules.extra_bonus * len(most)
    return rules.total(card) + sum(most.values()) + bonuses


def final_totals(solver: Solver, card: Card) -> Indexes:
    """For each hand, the total that it gives a card with one open box."""
    totals = np.arange(ceiling(solver, card) + 1.0)
    _, hands = _turn_ends(solver.model, totals, _column(solver.model, card))
    return hands[:, 0].astype(np.intp)


def _column(model: Model, card: Card) -> Indexes:
    """A card as one column: its lower state, its upper state and its total."""
    state = model.lower.state(card), model.upper.state(card), model.rules.total(card)
    return np.array(state, np.intp)[:, None]


def _turn_starts(model: Model, payoff: Values, cards: Indexes) -> Values:
    """The mean payoff of each card before its turn. All have as many boxes filled."""
    lower, upper, totals = cards
    filled = model.lower.masks[lower[0]] | model.upper.masks[upper[0]]
    if np.bitwise_count(filled) == model.rules.rounds:
        final: Values = payoff.take(totals, mode="clip")
        return final
    shape = (*model.table_shape, len(payoff))
    keys = np.ravel_multi_index((lower, upper, totals), shape, mode="clip")
    distinct, which = np.unique(keys, return_inverse=True)
    _, hands = _turn_ends(model, payoff, np.stack(np.unravel_index(distinct, shape)))
    worth = [
        turn_value(hands[:, start : start + _BATCH], locked_holds=model.rules.locked_holds)
        for start in range(0, len(distinct), _BATCH)
    ]
    by_card: Values = np.concatenate(worth)[which]
    return by_card


def _turn_ends(model: Model, payoff: Values, cards: Indexes) -> tuple[Values, Values]:
    """For each card, the worth of every entry without and with the extra bonus, and every hand."""
    lower, upper, totals = cards
    gains = model.gains(lower, upper)
    entry, card = np.nonzero(np.isfinite(gains))
    states = model.lower.after[entry, lower[card]], model.upper.after[entry, upper[card]]
    total = totals[card] + gains[entry, card].astype(np.intp)
    extra = model.extras[0, lower[card]].astype(np.intp)
    after = np.hstack([np.stack([*states, total]), np.stack([*states, total + extra])])
    by_entry = np.full((2, *gains.shape), -np.inf)
    by_entry[:, entry, card] = _turn_starts(model, payoff, after).reshape(2, -1)
    hands = model.best_entries(by_entry[0], lower, upper)
    if extra.any():
        hands[model.five_rows] = model.best_entries(by_entry[1], lower, upper)[model.five_rows]
    return by_entry, hands
