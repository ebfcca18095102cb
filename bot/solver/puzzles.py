"""Positions for drills, taken from the solver's own games, where the natural choice is wrong."""

from collections import Counter
from collections.abc import Iterator

from bot.engine import shortcuts
from bot.engine.card import Card
from bot.engine.dice import Cup
from bot.engine.rules import RuleSet
from bot.engine.turn import Turn
from bot.solver.computer import perfect_game
from bot.solver.review import Choice, positions
from bot.solver.solver import Action, Solver

_GAMES = 16
_LEAST_COST = 0.5
_MOST_OF_A_KIND = 6
_HANDSOME = 25


def puzzles(solver: Solver, batch: int) -> list[Choice]:
    """One numbered batch of puzzles, the same every time. `chosen` is the natural, wrong choice.

    The kinds of choice take turns, each with its easy puzzles first: those in which the best option
    is furthest ahead of all others.
    """
    seen: Counter[str] = Counter()
    found = []
    for _, choice in sorted(_traps(solver, batch), key=lambda pair: -pair[0]):
        seen[choice.kind] += 1
        if seen[choice.kind] <= _MOST_OF_A_KIND:
            found.append((seen[choice.kind], choice))
    return [choice for _, choice in sorted(found, key=lambda pair: pair[0])]


def _traps(solver: Solver, batch: int) -> Iterator[tuple[float, Choice]]:
    """Each position in which the natural choice is wrong, with the best option's lead."""
    for number in range(_GAMES):
        game = perfect_game(solver, Cup(b"drills", f"{batch}:{number}"))
        for card, turn in positions(game.rules, game.log, 0):
            ranked, natural = solver.rank(card, turn), _natural(game.rules, card, turn)
            best, chosen = ranked[0], next(each for each in ranked if each.action == natural)
            if (cost := best.expected - chosen.expected) >= max(_LEAST_COST, solver.error):
                moment = len(card.boxes) + 1, turn.dice, turn.rolls_left
                choice = Choice(*moment, chosen, best, cost, timeout=False, card=card, turn=turn)
                yield best.expected - ranked[1].expected, choice


def _natural(rules: RuleSet, card: Card, turn: Turn) -> Action:
    """The move that most people would make.

    That is the best-paying box if it pays `_HANDSOME` or no roll is left, and otherwise the first
    shortcut keep.
    """
    points = rules.options(card, turn.dice)
    box = max(points, key=points.__getitem__)
    if not turn.rolls_left or points[box] >= _HANDSOME:
        return box
    kept = next(iter(shortcuts.keeps(rules, card, turn)), turn.locked)
    return tuple(sorted(turn.dice[at] for at in kept))
