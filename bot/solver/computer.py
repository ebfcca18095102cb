"""Computer opponents, who see only their own card and the dice on the table."""

import random
from dataclasses import dataclass

from bot.engine.card import Card
from bot.engine.dice import Dice
from bot.engine.game import Game
from bot.engine.turn import Turn
from bot.solver.solver import Action, Option, Solver


@dataclass(frozen=True)
class _Style:
    """The ways in which people go wrong, and how far."""

    foresight: float = 1
    """What a point in a later turn is worth beside a point now; above 0."""
    habit: float = 0
    """How many points too good the first move that comes to mind looks."""
    blur: float = 0
    """Options within this many points of each other may be taken in the wrong order."""
    blunder: float = 0
    """A move that costs more than this is too plainly bad to make."""


_STYLES = {
    "easy": _Style(foresight=0.02, habit=40, blur=8, blunder=30),
    "normal": _Style(foresight=0.2, habit=5.2, blur=2, blunder=12),
    "hard": _Style(foresight=0.62, habit=2, blur=2, blunder=8),
    "perfect": _Style(),
}
LEVELS = tuple(_STYLES)

# A score looks decent when it pays more than this for each roll that it leaves unused.
_DECENT_SCORE = 7
# A keep that costs more than this looks senseless, unless it comes from habit.
_ODD_KEEP = 4


class _Player:
    """One level's view of one turn."""

    def __init__(self, solver: Solver, level: str, card: Card, rng: random.Random) -> None:
        self._style = _STYLES[level]
        self._rng = rng
        self._rules = solver.rules
        self._card = card
        [self._truth] = solver.outlooks([card])
        [self._belief] = solver.outlooks([card], self._style.foresight)

    def choose(self, turn: Turn) -> Option:
        """The most appealing of the moves that a person might consider."""
        style, usual = self._style, self._first_thought(turn)
        worth, appeal = self._truth.values(turn), self._belief.values(turn)
        best = max(worth.values())

        def thinkable(action: Action) -> bool:
            odd_keep = isinstance(action, tuple) and action != usual
            cost = best - worth[action]
            return cost <= style.blunder and not (odd_keep and cost > _ODD_KEEP)

        def liking(action: Action) -> float:
            habit = style.habit if action == usual else 0
            return appeal[action] + habit + style.blur * self._rng.random()

        action = max(filter(thinkable, worth), key=liking)
        return self._truth.options(turn, {action: worth[action]})[0]

    def _first_thought(self, turn: Turn) -> Action | None:
        """Settle for a decent score, or else go for more of the commonest face if it is of use."""
        points = self._rules.options(self._card, turn.dice)
        box = max(points, key=points.__getitem__)
        if points[box] > _DECENT_SCORE * turn.rolls_left:
            return box
        face = max(turn.dice, key=lambda face: (turn.dice.count(face), face))
        empty = (box for box in self._rules.boxes if box.key not in self._card.boxes)
        useful = any(box.score((face,) * len(turn.dice)) for box in empty)
        return (face,) * turn.dice.count(face) if useful else None


def choose(solver: Solver, level: str, card: Card, turn: Turn, rng: random.Random) -> Option:
    """What this level does with rolled dice; the option carries its true worth."""
    return _Player(solver, level, card, rng).choose(turn)


def play_turn(game: Game, seat: int, solver: Solver, level: str, rng: random.Random) -> Game:
    """Finish a seat's turn from wherever it stands."""
    if not game.seats[seat].turn.dice:
        game = game.roll(seat)
    player = _Player(solver, level, game.seats[seat].card, rng)
    while True:
        turn = game.seats[seat].turn
        option = player.choose(turn)
        if option.box:
            return game.score(seat, option.box)
        game = game.hold(seat, _positions(turn, option.keep or ())).roll(seat)


def _positions(turn: Turn, keep: Dice) -> list[int]:
    """Where the kept faces lie; among equal faces, locked dice come first."""
    order = sorted(range(len(turn.dice)), key=lambda at: at not in turn.locked)
    positions: list[int] = []
    for face in keep:
        positions.append(next(at for at in order if turn.dice[at] == face and at not in positions))
    return positions
