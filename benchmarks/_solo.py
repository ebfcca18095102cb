"""Many solo games of perfect play for points, played side by side so that they are quick."""

from itertools import product

import numpy as np

from bot.engine.card import Card
from bot.solver.keeps import HAND, all_keeps

_HOLDS = np.array(list(product((True, False), repeat=HAND)))
_BATCH = 250
# A keep's code is the sum of its dice's weights, with face 0 for a die that is thrown again.
_WEIGHTS = np.array([0, *(6**power for power in range(6))])
_ROWS = np.zeros(6**6, int)
for _keep, _row in all_keeps().items():
    _ROWS[_WEIGHTS[list(_keep)].sum()] = _row


def solo_games(solver, count, seed):
    """For each game, its card before the first round and after every one."""
    rng = np.random.default_rng(seed)
    for start in range(0, count, _BATCH):
        rounds = [[Card()] * min(_BATCH, count - start)]
        for _ in range(solver.rules.rounds):
            rounds.append(_play_turn(solver, rounds[-1], rng))
        yield from zip(*rounds, strict=True)


def _play_turn(solver, cards, rng):
    rules, rows, games = solver.rules, solver.model.rows, np.arange(len(cards))
    outlooks = solver.outlooks(cards)
    dice = rng.integers(1, 7, (len(cards), HAND))
    locked = np.zeros_like(dice, bool)
    for rolls_left in (2, 1):
        worths = (outlook.worths(rolls_left) for outlook in outlooks)
        values = np.array([np.append(each.by_keep - 1e-9, each.by_hand) for each in worths])
        worth = values[games[:, None], _ROWS[_WEIGHTS[dice] @ _HOLDS.T]]
        worth[locked @ ~_HOLDS.T] = -np.inf
        held = _HOLDS[worth.argmax(1)]
        dice = np.where(held, dice, rng.integers(1, 7, dice.shape))
        locked = held & (rules.locked_holds | held.all(1, keepdims=True))
    filled = []
    for card, outlook, hand in zip(cards, outlooks, map(tuple, dice.tolist()), strict=True):
        by_entry = outlook.worths(0).by_entry
        best = max(rules.options(card, hand).items(), key=lambda e: by_entry[rows[e]])
        filled.append(card.fill(*best, rules.extra(card, hand)))
    return filled
