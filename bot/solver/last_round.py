"""The exact chances to win in the last round, where any tie for first place counts as half.

Each seat plays for its own best chance, and among equal chances for points. All that it needs to
know of the seats before it is the lead, which is the highest finished total. Cards come in turn
order, each full or with one open box.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.engine.card import Card
from bot.solver.keeps import Indexes, Values, hand_chances
from bot.solver.solver import Solver
from bot.solver.target import final_totals

_TIE = 0.5


class _Lead(NamedTuple):
    """By total, the chance to win of a seat that leads with it, before some seats' turns."""

    alone: Values
    shared: Values

    def payoff(self, totals: Indexes, lead: Indexes | int) -> Values:
        """The chance of a seat that ends on these totals against this lead."""
        tied = np.where(totals == lead, self.shared[totals], 0)
        return np.where(totals > lead, self.alone[totals], tied)


class _Answer(NamedTuple):
    """How one seat plays its last turn against each lead."""

    totals: Indexes
    """The totals that it can end on."""
    odds: Values
    """By total and lead, the chance that it ends there."""
    chance: Values
    """By lead, its chance to win."""


def last_round_chances(solver: Solver, cards: Sequence[Card]) -> list[float]:
    """Each seat's chance to win, between turns. With three in a tie they add up to over 1."""
    done, finals, leads = _table(solver, cards)
    # A seat that cannot reach what another is sure of has no chance, and changes nobody's play.
    sure = max([leads[0], *(totals.min() for totals in finals.values())])
    finals = {seat: totals for seat, totals in finals.items() if totals.max() >= sure}
    answers, holding = _answers(solver, list(finals.values()), leads)
    lead = leads[0]
    leaders = [seat for seat, total in done.items() if total == lead]
    worth = holding.alone if len(leaders) == 1 else holding.shared
    chances = dict.fromkeys(leaders, worth.item(lead))
    lead_odds = np.zeros(len(leads))
    lead_odds[lead] = 1
    for seat, answer in zip(finals, answers, strict=True):
        chances[seat] = _mean(answer.chance, lead_odds).item()
        after = np.maximum.outer(answer.totals, leads)
        lead_odds[:] = np.bincount(after.ravel(), (answer.odds * lead_odds).ravel(), len(leads))
    return [chances.get(seat, 0.0) for seat in range(len(cards))]


def last_round_payoff(solver: Solver, cards: Sequence[Card]) -> Values:
    """By final total, the chance to win of the first seat that has an open box."""
    _, finals, leads = _table(solver, cards)
    _, holding = _answers(solver, list(finals.values())[1:], leads)
    return holding.payoff(np.arange(len(leads)), leads[0])


def _table(
    solver: Solver, cards: Sequence[Card]
) -> tuple[dict[int, int], dict[int, Indexes], Indexes]:
    """Finished seats' totals, the others' totals by hand, and the lead that each total leaves."""
    rules = solver.rules
    done = {seat: rules.total(c) for seat, c in enumerate(cards) if len(c.boxes) == rules.rounds}
    finals = {seat: final_totals(solver, c) for seat, c in enumerate(cards) if seat not in done}
    highest = max([*done.values(), *(totals.max() for totals in finals.values())])
    return done, finals, np.maximum(np.arange(highest + 2), max(done.values(), default=0))


def _answers(solver: Solver, finals: list[Indexes], leads: Indexes) -> tuple[list[_Answer], _Lead]:
    """From the last seat backwards: how each answers, and what a lead is worth before them all."""
    holding = _Lead(np.ones(len(leads)), np.full(len(leads), _TIE))
    answers: list[_Answer] = []
    for by_hand in reversed(finals):
        answer = _answer(solver, by_hand, leads, holding)
        answers.insert(0, answer)
        totals = answer.totals[:, None]
        below = _mean(totals < leads, answer.odds)
        level = _mean(totals == leads, answer.odds)
        unbeaten = _mean(totals <= leads, answer.odds)
        holding = _Lead(below * holding.alone + level * holding.shared, unbeaten * holding.shared)
    return answers, holding


def _answer(solver: Solver, by_hand: Indexes, leads: Indexes, holding: _Lead) -> _Answer:
    totals, which_total = np.unique(by_hand, return_inverse=True)
    # Leads that lie between the same two of its totals get the same answer.
    place = totals.searchsorted(leads) + totals.searchsorted(leads, "right")
    _, distinct, which_lead = np.unique(place, return_index=True, return_inverse=True)
    payoffs = holding.payoff(totals[:, None], leads[distinct])
    hands = hand_chances(
        payoffs[which_total], by_hand.astype(np.float64), locked_holds=solver.rules.locked_holds
    )
    odds = np.zeros_like(payoffs)
    np.add.at(odds, which_total, hands)
    return _Answer(totals, odds[:, which_lead], _mean(payoffs, odds)[which_lead])


def _mean(chances: Values | NDArray[np.bool], odds: Values) -> Values:
    """The mean over the first axis. A certainty stays exactly 1, however the odds are rounded."""
    won, lost = (odds * chances).sum(0), (odds * (1 - chances)).sum(0)
    mean: Values = won / (won + lost)
    return mean
