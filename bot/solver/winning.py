"""Playing to win in the last rounds: the one rule for Perfect, hints and reviews."""

from collections.abc import Mapping

from bot.solver.chances import Field, payoff
from bot.solver.solver import Action, Solver
from bot.solver.target import Target

ROUNDS = 2
"""How many of the last rounds are played for the win."""

# Closer chances count as equal, so that no points are thrown away for next to nothing. The longest
# shot in a last turn, one throw of five dice for a tie, is six times as much.
_EQUAL = 1e-5

Chances = Mapping[Action, float]
"""The chance to win after each legal action."""


def for_the_win(solver: Solver, field: Field, seat: int) -> Target | None:
    """The mover's turn as played for the win, if it has a rival and it is time for that."""
    if solver.rules.saves_rolls or seat not in field or len(field) < 2:
        return None
    if len(field[seat].boxes) < solver.rules.rounds - ROUNDS:
        return None
    return Target(solver, field[seat], payoff(solver, field, seat))


def best_action(
    points: Mapping[Action, float], chances: Chances | None, taken: Action | None = None
) -> Action:
    """The action with the best chance, and among equal chances the best for points.

    For an action that was `taken`, it is the best for points of those that are no worse for the
    win. So neither the move for the win nor the best for points has a better one, and no move is
    ever corrected by one that wins less often.
    """
    if chances is None:
        return max(points, key=points.__getitem__)
    least = max(chances.values()) - _EQUAL
    if taken is not None and chances[taken] < least:
        least = chances[taken] - _EQUAL
    return max((action for action in points if chances[action] >= least), key=points.__getitem__)
