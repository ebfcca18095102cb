"""Filters out plainly pointless moves, so that a weak computer errs as a person would."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import compress

import numpy as np

from bot.engine.boxes import Box
from bot.engine.card import Card
from bot.engine.dice import ROLLS, Dice
from bot.engine.rules import RuleSet
from bot.engine.turn import Turn
from bot.solver.keeps import Values, all_keeps, keep_values, keeps
from bot.solver.solver import Action

_EPSILON = 1e-3
# People settle for `_DECENT` points after two rolls, until only `_LAST_BOXES` boxes are left.
_DECENT, _LAST_BOXES = 18, 3
# Where rolls can be saved, they stop at a share of the most that a box can pay.
_OPENING_SHARE, _FAIR_SHARE = 0.8, 0.55


def sensible(rules: RuleSet, card: Card, turn: Turn, worth: Mapping[Action, float]) -> list[Action]:
    """The actions in `worth` that make sense when each box is looked at on its own."""
    points = rules.options(card, turn.dice)
    boxes = {box.key: box for box in rules.open_boxes(card)}
    legal = [keep for keep in worth if isinstance(keep, tuple)]
    of_use = _of_use(rules, card, turn, legal) if legal else set()

    def is_done(key: str) -> bool:
        """Whether the score is good enough to stop on, and no risk-free roll could gain."""
        if rules.saves_rolls:  # Then no roll is free.
            share = _FAIR_SHARE if turn.rolls > 1 else _OPENING_SHARE
            return points[key] >= share * _most(boxes[key], rules.dice)
        decent = turn.rolls_left == 1 and points[key] >= _DECENT and len(boxes) > _LAST_BOXES
        gainful = (keep for keep in legal if worth[keep] > worth[key] + _EPSILON)
        free_roll = any(_least(boxes[key], keep, rules.dice) >= points[key] for keep in gainful)
        return (decent or points[key] == boxes[key].fixed) and not free_roll

    def is_wasted(key: str) -> bool:
        """Whether a box that is harder to fill pays as much and is the better move."""
        richer = (k for k in points if points[k] >= points[key] and worth[k] > worth[key])
        return any(
            _paying(boxes[other], rules.dice) < _paying(boxes[key], rules.dice) for other in richer
        )

    def has_a_point(action: Action) -> bool:
        if isinstance(action, tuple):
            return action in of_use
        return (not turn.rolls_left or is_done(action)) and not is_wasted(action)

    return list(filter(has_a_point, worth))


def _of_use(rules: RuleSet, card: Card, turn: Turn, legal: list[Dice]) -> set[Dice]:
    """The keeps of which some box wants each die, and that no other outdoes for every box."""
    boxes, points = rules.open_boxes(card), rules.options(card, turn.dice)
    rows = [all_keeps(rules.dice)[keep] for keep in legal]
    # Nobody plans further ahead than an ordinary turn.
    ahead = min(turn.rolls_left, ROLLS - 1)
    means = np.column_stack(
        [_means(box, rules.dice, rules.locked_holds)[ahead - 1][rows] for box in boxes]
    )
    in_hand = np.array([points.get(box.key, box.score(turn.dice)) for box in boxes])
    leads = (means > np.maximum(in_hand + _EPSILON, means.max(0) - _EPSILON)).any(1)
    wanted: Counter[int] = Counter()
    for keep in compress(legal, leads):
        wanted |= Counter(keep)
    behind = means - means[:, None]
    outdone = ((behind >= -_EPSILON).all(2) & (behind.sum(2) > _EPSILON)).any(1)
    unbeaten = compress(legal, ~outdone)
    return {keep for keep in unbeaten if all(keep.count(face) <= wanted[face] for face in keep)}


@lru_cache(maxsize=128)
def _means(box: Box, dice: int, locked_holds: bool) -> list[Values]:
    """By the rolls left less one, and by keep, the mean score when playing for this box alone."""
    scores = np.array([[box.score(hand)] for hand in keeps(dice)], np.float64)
    return [np.concatenate(sizes)[:, 0] for sizes in keep_values(scores, locked_holds=locked_holds)]


@cache
def _least(box: Box, keep: Dice, dice: int) -> int:
    """What a box is sure to pay, however the other dice fall."""
    return min(box.score(keep + faces) for faces in keeps(dice - len(keep)))


@cache
def _most(box: Box, dice: int) -> int:
    return max(map(box.score, keeps(dice)))


@cache
def _paying(box: Box, dice: int) -> frozenset[Dice]:
    return frozenset(filter(box.score, keeps(dice)))
