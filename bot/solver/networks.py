"""Estimates of the points still to come, for rules whose exact table is too large for a host.

There is one small network for each number of filled boxes. `scripts/fit_maxi.py` fits them.
"""

from collections.abc import Sequence
from functools import cache
from math import comb
from pathlib import Path

import numpy as np

from bot.engine.dice import FACES
from bot.engine.rules import RuleSet
from bot.solver.keeps import Indexes, Values

Layers = Sequence[Values]

# From a careless player's chance that a die ends on the face that they want, to a hoarder's.
_AIMS = (0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.97)


class Networks:
    """The points still to come from cards with equally many filled boxes, by saved rolls."""

    error = 1.5
    """Options this close may be in the wrong order. `benchmarks.maxi` measures it."""

    def __init__(self, rules: RuleSet, by_filled: dict[int, Layers]) -> None:
        self._rules = rules
        self._by_filled = by_filled

    def __call__(self, masks: Indexes, uppers: Indexes) -> Values:
        """By saved rolls and card, given each card's bits for filled boxes and its upper sum."""
        rules = self._rules
        *hidden, last = self._by_filled[int(masks[0]).bit_count()]
        points: Values = _product(features(hidden, inputs(rules, masks, uppers)), last).T
        # The networks count the bonus even once it is won, which spares them a cliff.
        points[:, uppers >= rules.bonus_threshold] -= rules.upper_bonus
        return points


def weights_file(rules: RuleSet) -> Path:
    """Where the package keeps an array for each layer, with the number of filled boxes first."""
    return Path(__file__).with_name(f"{rules.key}.npz")


def load_networks(rules: RuleSet) -> Networks:
    """The networks that ship with the package."""
    with np.load(weights_file(rules)) as saved:
        layers = [stack.astype(np.float32) for stack in saved.values()]
    return Networks(rules, dict(enumerate(zip(*layers, strict=True))))


def inputs(rules: RuleSet, masks: Indexes, uppers: Indexes) -> Values:
    """A row for each card: a constant, its open boxes, and how its bonus stands."""
    is_open = 1 - (masks[:, None] >> np.arange(rules.rounds) & 1)
    open_faces = is_open[:, : len(FACES)]
    one_of_each = open_faces @ FACES
    need = np.maximum(rules.bonus_threshold - uppers, 0)
    won, lost = need == 0, need > rules.dice * one_of_each
    in_doubt = ~(won | lost)
    # Counted in dice of each open face, and then in points.
    behind = need / np.maximum(one_of_each, 1) - rules.bonus_threshold / sum(FACES)
    standing = np.column_stack([behind, behind * one_of_each / sum(FACES) * 2])
    chances = _bonus_chances(rules.dice)[open_faces @ (1 << np.arange(len(FACES))), need]
    columns = [np.ones(len(masks)), is_open - 0.5, won, lost, standing * in_doubt[:, None]]
    return np.column_stack([*columns, 2 * chances - 1]).astype(np.float32)


def features(hidden: Layers, given: Values) -> Values:
    """What the layer after these reads. Each reads the inputs, and the layer before it."""
    read = given
    for weights in hidden:
        sums = _product(read, weights)
        read = np.hstack([given, sums * gate(sums)])
    return read


def gate(sums: Values) -> Values:
    """A smooth step from 0 to 1: how much of its sum a unit lets through."""
    opened: Values = 0.5 + 0.5 * np.tanh(sums)
    return opened


def _product(rows: Values, weights: Values) -> Values:
    # Unlike `@`, einsum stays on one thread.
    sums: Values = np.einsum("ij,jk->ik", rows, weights)
    return sums


@cache
def _bonus_chances(dice: int) -> Values:
    """By bits for open faces, need and aim: the chance that those boxes bring that much."""
    hits, aims = np.arange(dice + 1)[:, None], np.array(_AIMS)
    by_hits = [[comb(dice, n)] for n in range(dice + 1)] * aims**hits * (1 - aims) ** (dice - hits)
    needs = np.arange(dice * sum(FACES) + 1)
    chances = np.zeros((1, len(needs), len(aims)))
    chances[0, 0] = 1
    for face in FACES:
        after = chances[:, np.maximum(needs - face * hits, 0)]
        chances = np.concatenate([chances, np.einsum("ha,ohna->ona", by_hits, after)])
    return chances
