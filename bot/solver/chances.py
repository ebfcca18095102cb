"""Each seat's chance to win a game in turns, if all play well from here. A tie counts as half."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from bot.engine.card import Card
from bot.engine.game import Game
from bot.engine.moves import Move
from bot.engine.rules import RuleSet
from bot.solver.forecast import floor, forecast
from bot.solver.keeps import Values
from bot.solver.last_round import last_round_chances, last_round_payoff
from bot.solver.solver import Solver

Field = Mapping[int, Card]
"""The cards of the seats that can still win, in the order of play."""

COMEBACK = 0.1
"""A win from a chance under this is a comeback."""

# How near an estimate may come to 0 or 1.
_DOUBT = 1e-9


@dataclass(frozen=True)
class Point:
    """Every seat's chance at one moment of a game."""

    chances: tuple[float, ...]
    move: Move | None = None
    """The score that led here. There is none at the start, or where a seat dropped out."""


@dataclass(frozen=True)
class Curve:
    """The chances at the start of a game, after every box, and wherever a seat dropped out."""

    points: tuple[Point, ...]
    winners: tuple[int, ...] = ()

    def of(self, seat: int) -> list[float]:
        """One seat's chance at each point."""
        return [point.chances[seat] for point in self.points]

    @property
    def turning_point(self) -> int | None:
        """The index of the box that moved the first winner's chance most, if any moved it."""
        if not self.winners:
            return None
        own = self.of(self.winners[0])
        moved = {at: abs(own[at] - own[at - 1]) for at, p in enumerate(self.points) if p.move}
        return max(moved, key=moved.__getitem__) if any(moved.values()) else None

    def lowest(self, seat: int) -> float:
        """A seat's lowest chance."""
        return min(self.of(seat))

    def is_comeback(self, seat: int) -> bool:
        """Whether a seat won outright from under `COMEBACK`, lifted by a box and not an exit."""
        return self.winners == (seat,) and any(
            after.move and before.chances[seat] < COMEBACK <= after.chances[seat]
            for before, after in pairwise(self.points)
        )


def percent(chance: float) -> int:
    """A chance in whole percent, which is 0 or 100 only if it is certain."""
    rounded = round(100 * chance)
    return rounded if chance in (0, 1) else min(max(rounded, 1), 99)


def field_of(game: Game, aside: Collection[int] = ()) -> dict[int, Card]:
    """The cards of the seats that are still playing, but for those that are set `aside`."""
    seats = (seat for seat in game.lineup if game.seats[seat].playing and seat not in aside)
    return {seat: game.seats[seat].card for seat in seats}


def field_after(rules: RuleSet, log: Sequence[Move], seats: Iterable[int]) -> Field:
    """The cards of those of these seats that are still playing at the end of a log."""
    *_, (field, _) = _fields(rules, seats, _lasting(log, winners=()))
    return field


def chances(solver: Solver, field: Field) -> dict[int, float]:
    """The chance of each seat in the field, between turns."""
    return Odds(solver).chances(field)


def payoff(solver: Solver, field: Field, seat: int) -> Values:
    """The chance of the seat that is to move, indexed by the total that its card ends on."""
    return Odds(solver).payoff(field, seat)


def curve(
    solver: Solver,
    log: Sequence[Move],
    seats: int,
    aside: Collection[int] = (),
    winners: Sequence[int] | None = None,
) -> Curve:
    """The curve of a game's whole log. With `winners` it is over, and the curve ends with them.

    Whoever joined in the first round counts from the start. Seats `aside` never have a chance.
    """
    odds, points = Odds(solver), []
    racing = (seat for seat in range(seats) if seat not in aside)
    for field, move in _fields(solver.rules, racing, _lasting(log, winners or ())):
        found = odds.chances(field)
        points.append(Point(tuple(found.get(seat, 0.0) for seat in range(seats)), move))
    if winners is not None:
        share = 1.0 if len(winners) == 1 else 0.5
        end = tuple(share if seat in winners else 0.0 for seat in range(seats))
        if end != points[-1].chances:
            points.append(Point(end))
    return Curve(tuple(points), tuple(winners or ()))


def _lasting(log: Sequence[Move], winners: Collection[int]) -> list[Move]:
    """The scores that were not undone, and the exits of all but those who had won by then."""
    moves: list[Move] = []
    for move in log:
        if move.action == "undo":
            del moves[max(at for at, each in enumerate(moves) if each.action == "score")]
        elif move.action == "score" or (move.action == "leave" and move.seat not in winners):
            moves.append(move)
    return moves


def _fields(
    rules: RuleSet, seats: Iterable[int], moves: Sequence[Move]
) -> Iterator[tuple[Field, Move | None]]:
    field = {seat: Card() for seat in seats}
    yield field, None
    for move in moves:
        if (card := field.get(move.seat)) is None:
            continue
        if move.box:
            filled = card.fill(move.box, move.points, rules.extra(card, move.dice))
            field = {**field, move.seat: filled}
        else:
            field = {seat: other for seat, other in field.items() if seat != move.seat}
        yield field, move if move.box else None


class _Estimate(NamedTuple):
    """One card's final total."""

    least: int
    exactly: Values
    """By total, up to the highest that is possible."""
    at_most: Values
    """By total. It is 0 or 1 only where that is certain."""


class Odds:
    """Chances in many positions, which share the work on the cards that they have in common."""

    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._estimate = cache(partial(_estimate, solver))

    def chances(self, field: Field) -> dict[int, float]:
        """The chance of each seat in the field, between turns."""
        if field and self._in_last_round(field):
            exact = last_round_chances(self._solver, list(field.values()))
            return dict(zip(field, exact, strict=True))
        return {seat: self._chance(field, seat) for seat in field}

    def payoff(self, field: Field, seat: int) -> Values:
        """The mover's chance by its final total. The last value stands for all higher totals."""
        if self._in_last_round(field):
            return last_round_payoff(self._solver, list(field.values()))
        estimates = {each: self._estimate(card).at_most for each, card in field.items()}
        unbeaten = np.ones(1 + max(map(len, estimates.values())))
        for rival, at_most in estimates.items():
            if rival != seat:
                unbeaten[: len(at_most)] *= at_most
        ahead = np.append(0, unbeaten[:-1]) if len(field) > 1 else unbeaten
        return (ahead + unbeaten) / 2

    def _chance(self, field: Field, seat: int) -> float:
        least, exactly, _ = self._estimate(field[seat])
        pays = self.payoff(field, seat)[: len(exactly)]
        if pays[least] == pays[-1]:
            return float(pays[least])
        return min(max(float(exactly @ pays), _DOUBT), 1 - _DOUBT)

    def _in_last_round(self, field: Field) -> bool:
        return all(len(card.boxes) >= self._solver.rules.rounds - 1 for card in field.values())


def _estimate(solver: Solver, card: Card) -> _Estimate:
    least, exactly = floor(solver.rules, card), forecast(solver, card)
    at_most = exactly.cumsum().clip(_DOUBT, 1 - _DOUBT)
    at_most[:least], at_most[-1] = 0, 1
    return _Estimate(least, exactly, at_most)
