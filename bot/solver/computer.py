"""Computer opponents, who see the cards and their own dice, and never the dice to come."""

import random
from dataclasses import dataclass

from bot.engine.card import Card
from bot.engine.dice import Cup, Dice
from bot.engine.game import Game
from bot.engine.turn import Turn
from bot.solver._sense import sensible
from bot.solver.chances import Field
from bot.solver.solver import Action, Option, Solver
from bot.solver.target import Target
from bot.solver.winning import best_action, for_the_win


@dataclass(frozen=True)
class _Style:
    """How far one computer level makes each kind of human mistake."""

    foresight: float = 1
    """What a point in a later turn is worth beside a point now; above 0."""
    habit: float = 0
    """How many points too good the first move that comes to mind looks."""
    blur: float = 0
    """Options within this many points of each other may be taken in the wrong order."""
    blunder: float = 0
    """A move that costs more than this is too plainly bad to make."""
    plays_to_win: bool = False
    """It looks at the other cards in the last rounds."""


_STYLES = {
    "easy": _Style(foresight=0.02, habit=40, blur=8, blunder=30),
    "normal": _Style(foresight=0.25, habit=4, blur=2, blunder=12),
    "hard": _Style(foresight=0.68, habit=1.6, blur=2, blunder=8),
    "perfect": _Style(plays_to_win=True),
}
LEVELS = tuple(_STYLES)

# A move that loses more than this looks odd, unless habit suggests it. A box is compared only with
# those that pay at least as much now.
_ODD = 4
_HIGH = 5


class Computer:
    """A computer of one level, making the choices of one turn."""

    def __init__(
        self, solver: Solver, level: str, card: Card, rng: random.Random, win: Target | None = None
    ) -> None:
        self._win = win
        self._style = _STYLES[level]
        self._rng = rng
        self._rules = solver.rules
        self._card = card
        [self._truth] = solver.outlooks([card])
        # Saved rolls pay only later, so a level as short-sighted as usual would burn them all.
        foresight = self._style.foresight ** (0.5 if solver.rules.saves_rolls else 1)
        [self._belief] = solver.outlooks([card], foresight)

    def choose(self, turn: Turn) -> Option:
        """The most appealing of the moves that a person might consider."""
        style, points = self._style, self._rules.options(self._card, turn.dice)
        worth, appeal = self._truth.values(turn), self._belief.values(turn)
        action = best_action(worth, self._win.values(turn) if self._win else None)
        if style.blunder:
            best, plain_moves = worth[action], sensible(self._rules, self._card, turn, worth)
            moves = [move for move in worth if worth[move] == best or move in plain_moves]
            # Habit would take a box whenever that is best, and so know just when to save rolls.
            usual = self._first_thought(
                turn.dice, plain_moves if self._rules.saves_rolls else moves
            )

            def thinkable(move: Action) -> bool:
                plain = best
                if isinstance(move, str):
                    plain = max(worth[box] for box in points if points[box] >= points[move])
                odd = move != usual and plain - worth[move] > _ODD
                return best - worth[move] <= style.blunder and not odd

            def liking(move: Action) -> float:
                habit = style.habit if move == usual else 0
                return appeal[move] + habit + style.blur * self._rng.random()

            action = max(filter(thinkable, moves), key=liking)
        return self._truth.options(turn, {action: worth[action]})[0]

    def _first_thought(self, dice: Dice, moves: list[Action]) -> Action | None:
        """The move that habit suggests, if any.

        That is the best-paying box among `moves`, or else a keep of matching and high dice.
        """
        if boxes := [box for box in self._rules.boxes if box.key in moves]:
            points = self._rules.options(self._card, dice)
            # Between equal scores, the big prizes are the last to be given up.
            return max(boxes, key=lambda box: (points[box.key], -(box.fixed or 0))).key

        def looks_good(keep: Dice) -> bool:
            whole = all(keep.count(face) == dice.count(face) for face in keep)
            singles = [face for face in keep if keep.count(face) == 1]
            return whole and (len(keep) == 1 or min(singles, default=_HIGH) >= _HIGH)

        # A pair can draw the eye from a made straight, but a lone high die cannot.
        prizes = [box for box in self._rules.open_boxes(self._card) if box.fixed]
        keeps = (move for move in moves if isinstance(move, tuple) and move)
        good = [k for k in keeps if looks_good(k) or any(box.score(k) for box in prizes)]
        return max(good, key=lambda k: (max(map(k.count, k)), len(k), sum(k)), default=None)


def play_turn(
    game: Game,
    seat: int,
    solver: Solver,
    level: str,
    rng: random.Random,
    field: Field | None = None,
) -> Game:
    """Finish a seat's turn from wherever it stands. With a `field`, Perfect plays to beat it."""
    if not game.seats[seat].turn.dice:
        game = game.roll(seat)
    win = for_the_win(solver, field, seat) if field and _STYLES[level].plays_to_win else None
    player = Computer(solver, level, game.seats[seat].card, rng, win)
    while True:
        turn = game.seats[seat].turn
        option = player.choose(turn)
        if option.box:
            return game.score(seat, option.box)
        game = game.hold(seat, turn.positions_of(option.keep or ())).roll(seat)


def perfect_game(solver: Solver, cup: Cup) -> Game:
    """A whole game that the perfect player has played alone."""
    game = Game.begin(solver.rules, cup, players=1)
    while not game.over:
        game = play_turn(game, 0, solver, "perfect", random.Random())
    return game
