"""Computer opponents, who see only their own card and the dice on the table."""

import random
from dataclasses import dataclass

from bot.engine.card import Card
from bot.engine.dice import Dice
from bot.engine.game import Game
from bot.engine.turn import Turn
from bot.solver.solver import Action, Option, Outlook, Solver


@dataclass(frozen=True)
class _Style:
    """The two ways in which people go wrong: living for this turn, and misjudging close calls."""

    foresight: float
    """What a point in a later turn is worth beside a point now."""
    blur: float
    """Options within this many points of each other may be taken in the wrong order."""


_STYLES = {
    "easy": _Style(foresight=0.05, blur=3),
    "normal": _Style(foresight=0.3, blur=2),
    "hard": _Style(foresight=0.6, blur=1),
    "perfect": _Style(foresight=1, blur=0),
}
LEVELS = tuple(_STYLES)


def choose(solver: Solver, level: str, card: Card, turn: Turn, rng: random.Random) -> Option:
    """What this level does with rolled dice; the option carries its true worth."""
    style = _STYLES[level]
    [outlook] = solver.outlooks([card], style.foresight)
    action = _pick(outlook, turn, style, rng)
    return next(option for option in solver.rank(card, turn) if action in (option.box, option.keep))


def play_turn(game: Game, seat: int, solver: Solver, level: str, rng: random.Random) -> Game:
    """Finish a seat's turn from wherever it stands."""
    if not game.seats[seat].turn.dice:
        game = game.roll(seat)
    style = _STYLES[level]
    [outlook] = solver.outlooks([game.seats[seat].card], style.foresight)
    while True:
        turn = game.seats[seat].turn
        action = _pick(outlook, turn, style, rng)
        if isinstance(action, str):
            return game.score(seat, action)
        game = game.hold(seat, _positions(turn, action)).roll(seat)


def _pick(outlook: Outlook, turn: Turn, style: _Style, rng: random.Random) -> Action:
    values = outlook.values(turn)
    return max(values, key=lambda action: round(values[action] + style.blur * rng.random(), 6))


def _positions(turn: Turn, keep: Dice) -> list[int]:
    """Where the kept faces lie; among equal faces, dice already held come first."""
    spare = sorted(
        range(len(turn.dice)), key=lambda at: (at not in turn.locked, at not in turn.held)
    )
    positions: list[int] = []
    for face in keep:
        positions.append(next(at for at in spare if turn.dice[at] == face and at not in positions))
    return positions
