"""Solvers loaded once, and positions and games to try them on."""

from functools import cache

from bot.engine.card import Card
from bot.engine.dice import Cup
from bot.engine.game import Game
from bot.engine.turn import Turn
from bot.solver.cache import load_solver
from bot.solver.computer import play_turn
from bot.solver.target import _column, _turn_starts
from tests.engine.scripted import dice

solver_for = cache(load_solver)


def turn_of(digits, rolls_left, locked=()):
    saved = max(0, rolls_left - 2)
    return Turn(dice(digits), locked, locked, ((),) * (3 + saved - rolls_left), saved=saved)


def card_with_only(rules, *empty, **filled):
    """A card whose other boxes hold the least that they can."""
    least = {box.key: 5 * (box.key == "chance") for box in rules.boxes if box.key not in empty}
    return Card(least | filled)


def play_game(rules, levels, rng):
    game = Game.begin(rules, Cup(rng.randbytes(8), "1"), len(levels))
    while not game.over:
        [seat] = game.movers
        game = play_turn(game, seat, solver_for(rules), levels[seat], rng)
    return game


def mean_payoff(solver, card, payoff):
    """The mean payoff under best play for it, from the start of a turn or on a full card."""
    return _turn_starts(solver.model, payoff.astype(float), _column(solver.model, card)).item()
