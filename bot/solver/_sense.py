"""Filters out plainly pointless moves, so that a weak computer errs as a person would."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache

import numpy as np

from bot.engine.boxes import Box
from bot.engine.card import Card
from bot.engine.dice import Dice
from bot.engine.rules import RuleSet
from bot.engine.turn import Turn
from bot.solver.keeps import HAND, keep_values, keeps
from bot.solver.solver import Action

_EPSILON = 1e-3
# People settle for `_DECENT` points after two rolls, until only `_LAST_BOXES` boxes are left.
_DECENT, _LAST_BOXES = 18, 3


def sensible(rules: RuleSet, card: Card, turn: Turn, worth: Mapping[Action, float]) -> list[Action]:
    """The actions in `worth` that a person might consider.

    These are the best one, and any that make sense when each box is looked at on its own.
    """
    points, best = rules.options(card, turn.dice), max(worth.values())
    boxes = {box.key: box for box in rules.open_boxes(card)}
    means = {
        keep: [_means(box, rules.locked_holds)[turn.rolls_left][keep] for box in boxes.values()]
        for keep in worth
        if isinstance(keep, tuple)
    }
    reach = dict(zip(boxes, map(max, zip(*means.values(), strict=True)), strict=False))
    in_hand = {key: points.get(key, box.score(turn.dice)) for key, box in boxes.items()}

    wanted: Counter[int] = Counter()
    for keep, its_means in means.items():
        pairs = zip(boxes, its_means, strict=True)
        if any(mean > max(in_hand[key] + _EPSILON, reach[key] - _EPSILON) for key, mean in pairs):
            wanted |= Counter(keep)

    def is_of_use(keep: Dice) -> bool:
        """Whether some box wants each die, and no other keep does more for every box."""
        if any(keep.count(face) > wanted[face] for face in keep):
            return False
        return not any(_outdoes(other, means[keep]) for other in means.values())

    def is_done(key: str) -> bool:
        """Whether the score is good enough to stop on, and no risk-free roll could gain."""
        gainful = (keep for keep in means if worth[keep] > worth[key] + _EPSILON)
        free_roll = any(_least(boxes[key], keep) >= points[key] for keep in gainful)
        decent = turn.rolls_left == 1 and points[key] >= _DECENT and len(boxes) > _LAST_BOXES
        return (decent or points[key] == boxes[key].fixed) and not free_roll

    def is_wasted(key: str) -> bool:
        """Whether a box that is harder to fill pays as much and is the better move."""
        richer = (k for k in points if points[k] >= points[key] and worth[k] > worth[key])
        return any(_paying(boxes[other]) < _paying(boxes[key]) for other in richer)

    def has_a_point(action: Action) -> bool:
        if isinstance(action, tuple):
            return is_of_use(action)
        return (not turn.rolls_left or is_done(action)) and not is_wasted(action)

    return [action for action in worth if worth[action] == best or has_a_point(action)]


def _outdoes(these: list[float], those: list[float]) -> bool:
    """Whether these are as good for every box, and better for one."""
    if any(mine < theirs - _EPSILON for mine, theirs in zip(these, those, strict=True)):
        return False
    return sum(these) > sum(those) + _EPSILON


@lru_cache(maxsize=128)
def _means(box: Box, locked_holds: bool) -> dict[int, dict[Dice, float]]:
    """By rolls left and keep, the mean score when playing for this box alone."""
    scores = np.array([[box.score(hand)] for hand in keeps(HAND)], np.float64)
    return {
        rolls_left: {
            keep: sizes[size].item(row) for size in range(HAND) for keep, row in keeps(size).items()
        }
        for rolls_left, sizes in enumerate(keep_values(scores, locked_holds=locked_holds), 1)
    }


@cache
def _least(box: Box, keep: Dice) -> int:
    """What a box is sure to pay, however the other dice fall."""
    return min(box.score(keep + faces) for faces in keeps(HAND - len(keep)))


@cache
def _paying(box: Box) -> frozenset[Dice]:
    return frozenset(filter(box.score, keeps(HAND)))
