"""Splits a finished card into the optimal mean, luck, and points given away."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from bot.engine.boxes import CHANCE
from bot.engine.card import Card
from bot.engine.dice import Dice
from bot.engine.moves import Move
from bot.engine.rules import RuleSet
from bot.engine.turn import Turn
from bot.solver.chances import Field, field_after
from bot.solver.solver import Action, Option, Outlook, Solver
from bot.solver.winning import ROUNDS, Chances, best_action, for_the_win

# Smaller differences are within the table's precision, so they are ties.
_LEAST_COST = 0.001

KINDS = ("keeps", "straights", "stopping", "boxes", "chance", "zeros")


@dataclass(frozen=True)
class Choice:
    """A mistake: a keep or a box that was worth less than the best one, and its position."""

    round: int
    dice: Dice
    rolls_left: int
    chosen: Option
    best: Option
    cost: float
    timeout: bool
    card: Card = field(default_factory=Card)
    turn: Turn = field(default_factory=Turn)
    chances: Chances | None = field(default=None, compare=False)
    """Only where the move for the win was not the best for points, so the other cards mattered."""

    @property
    def action(self) -> Action:
        """What was done."""
        return self.chosen.action

    @property
    def kind(self) -> str:
        """Which of `KINDS` the choice was."""
        options = (self.chosen, self.best)
        if keeps := [option.keep for option in options if option.keep is not None]:
            if len(keeps) == 1:
                return "stopping"
            runs = (_is_part_of_a_run(keep, len(self.dice)) for keep in keeps)
            return "straights" if any(runs) else "keeps"
        if any(option.box == CHANCE.key for option in options):
            return "chance"
        return "boxes" if all(option.points for option in options) else "zeros"


@dataclass(frozen=True)
class Review:
    """The luck and the mistakes in one seat's game.

    `final == solver.mean + luck - given_away - for_win`
    """

    final: float
    """The final score or, for an unfinished card, the expected one where play stopped."""
    complete: bool
    luck: float
    given_away: float
    curve: tuple[float, ...]
    """The expected final score before the first turn and after each."""
    choices: tuple[Choice, ...]
    """The mistakes, costliest first."""
    idle: bool = False
    """The seat made no choice of its own, so a lack of mistakes says nothing."""
    for_win: float = 0.0
    """The points spent on a better chance to win, which are neither luck nor a mistake."""


@dataclass
class _PlayedTurn:
    """A card, and each position of its turn with the place in the log of the move that answered."""

    card: Card
    answers: list[tuple[Turn, int]] = field(default_factory=list)
    position: Turn = field(default_factory=Turn)


def review(
    solver: Solver, moves: Sequence[Move], seat: int, racing: Collection[int] = ()
) -> Review:
    """Judge one seat's moves in a game's whole log.

    If it is one of several `racing` seats, playing to beat the others is no mistake.
    """
    turns = _replay(solver.rules, moves, seat)
    curve = tuple(solver.expected(turn.card, turn.position.saved) for turn in turns)
    started = [turn for turn in turns if turn.position.dice]
    outlooks = solver.outlooks([turn.card for turn in started])
    choices, for_win = [], 0.0
    for turn, outlook in zip(started, outlooks, strict=True):
        for choice, spent in _judged(solver, turn, outlook, moves, racing):
            for_win += spent
            if choice:
                choices.append(choice)
    choices.sort(key=lambda choice: -choice.cost)
    last = turns[-1]
    final = max(outlooks[-1].values(last.position).values()) if last.position.dice else curve[-1]
    given_away = sum((choice.cost for choice in choices), 0.0)
    # Only rolls and choices move the expected score, so what choices leave unexplained is luck.
    # That takes in an estimate's own error too.
    luck = final - solver.mean + given_away + for_win
    complete = len(last.card.boxes) == solver.rules.rounds
    idle = all(moves[at].timeout for turn in turns for _, at in turn.answers)
    return Review(final, complete, luck, given_away, curve, tuple(choices), idle, for_win)


def action_in(move: Move) -> Action:
    """The box that a score filled, or the faces that stayed through a roll."""
    return move.box or tuple(sorted(move.dice[at] for at in move.held))


def positions(rules: RuleSet, moves: Sequence[Move], seat: int) -> list[tuple[Card, Turn]]:
    """The card and the dice at each choice that a seat made."""
    turns = _replay(rules, moves, seat)
    return [(turn.card, position) for turn in turns for position, _ in turn.answers]


def _replay(rules: RuleSet, moves: Sequence[Move], seat: int) -> list[_PlayedTurn]:
    """One seat's turns, without undone scores; the last is the card that play stopped on."""
    turns = [_PlayedTurn(Card())]
    for at, move in enumerate(moves):
        if move.seat != seat:
            continue
        turn = turns[-1]
        before = turn.position
        if move.action == "undo":
            turns.pop()
            turns[-1].answers.pop()
        elif move.action == "roll":
            if before.dice:
                turn.answers.append((before, at))
                before = before.hold(set(move.held))
            throw = move.dice.__getitem__
            turn.position = before.roll(throw, lock=rules.locked_holds, count=rules.dice)
        elif move.box is not None:
            turn.answers.append((before, at))
            extra = rules.extra(turn.card, move.dice)
            following = Turn(saved=before.rolls_left if rules.saves_rolls else 0)
            card = turn.card.fill(move.box, move.points, extra)
            turns.append(_PlayedTurn(card, position=following))
    return turns


def _judged(
    solver: Solver,
    turn: _PlayedTurn,
    outlook: Outlook,
    moves: Sequence[Move],
    racing: Collection[int],
) -> Iterator[tuple[Choice | None, float]]:
    """`_judge` for each of a turn's answers. The best for points needs no look at the rivals."""
    is_late = len(turn.card.boxes) >= solver.rules.rounds - ROUNDS
    known: Field = {}
    win = None
    for position, at in turn.answers:
        values, move = outlook.values(position), moves[at]
        if values[action_in(move)] == max(values.values()):
            continue
        # A rival may leave in the middle of a turn.
        if racing and is_late and (now := field_after(solver.rules, moves[:at], racing)) != known:
            known, win = now, for_the_win(solver, now, move.seat)
        chances = win.values(position) if win else None
        yield _judge(outlook, position, values, move, chances, solver.error)


def _judge(
    outlook: Outlook,
    position: Turn,
    values: dict[Action, float],
    move: Move,
    chances: Chances | None,
    error: float,
) -> tuple[Choice | None, float]:
    """The mistake, if the move was one, and the points that it spent on the win."""
    action = action_in(move)
    ideal, most = best_action(values, chances, action), max(values.values())
    spent, cost = most - values[ideal], values[ideal] - values[action]
    if cost < max(_LEAST_COST, error):
        return None, spent
    if most - values[best_action(values, chances)] < _LEAST_COST:
        chances = None
    chosen, best = outlook.options(position, {action: values[action], ideal: values[ideal]})
    moment = move.round, position.dice, position.rolls_left
    return Choice(*moment, chosen, best, cost, move.timeout, outlook.card, position, chances), spent


def _is_part_of_a_run(keep: Dice, dice: int) -> bool:
    return len(set(keep)) == len(keep) > 2 and keep[-1] - keep[0] < dice
