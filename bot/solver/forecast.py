"""An estimate of how a card's final total is spread about the solver's exact mean.

Each open box is taken to get the best of several tries at it, independently of the others. The
number of tries, which stands for the freedom to choose among boxes, is whatever gives that mean.
A part of the card is an array of chances, with a row for each of `_TRIES` and a column for each
number of points.
"""

from functools import lru_cache, reduce

import numpy as np

from bot.engine.boxes import FIVE_OF_A_KIND, Box
from bot.engine.card import Card
from bot.engine.rules import RuleSet
from bot.solver.keeps import FIVES, HAND, Values, keeps, turn_value
from bot.solver.solver import Solver

_TRIES = np.geomspace(1 / 8, 64, 19)[:, None]
_PARTS_KEPT = 256

# These four were fitted to simulated games.
# Play steers for the upper bonus: every so many of its points multiply its odds by the tries.
_STEERING = 30
# Five of a kind may come in any turn, and each turn is this much of a try at it.
_TRY_AT_FIRST_FIVE = 0.55
_TRY_AT_FURTHER_FIVE = 0.8
# A choice of boxes also evens luck out, by this share once they get two tries each.
_NARROWING = 0.04


def forecast(solver: Solver, card: Card) -> Values:
    """The chance of each final total, from 0 up to one that no play can pass."""
    rules, total = solver.rules, solver.rules.total(card)
    empty = [box for box in rules.boxes if box.key not in card.boxes]
    parts = [_upper(rules, [box for box in empty if box.face], rules.bonus_threshold - card.upper)]
    parts += [_box(rules, box) for box in empty if not box.face and box != FIVE_OF_A_KIND]
    if FIVE_OF_A_KIND in empty:
        parts.append(_first_five(rules, len(empty), empty.index(FIVE_OF_A_KIND)))
    elif rules.extra(card, FIVES[0]):
        parts.append(np.tile(_extras(rules, len(empty)), _TRIES.shape))
    means = sum(part @ np.arange(part.shape[1]) for part in parts)
    rows = np.arange(len(_TRIES))
    mean = solver.expected(card) - total
    blend = np.maximum(1 - abs(rows - np.interp(mean, means, rows)), 0)
    spread = reduce(np.convolve, (blend @ part for part in parts))
    freedom = min(max((blend @ _TRIES).item() - 1, 0), 1)
    return np.append(np.zeros(total), _narrowed(spread, mean, _NARROWING * freedom))


def floor(rules: RuleSet, card: Card) -> int:
    """A total that this card cannot end below."""
    empty = (box for box in rules.boxes if box.key not in card.boxes)
    return rules.total(card) + sum(int(_one_try(rules, box).nonzero()[0][0]) for box in empty)


def _narrowed(spread: Values, mean: float, share: float) -> Values:
    """These chances by points, drawn in toward their mean."""
    edges = np.arange(len(spread) + 1) - 0.5
    below = np.interp(edges, edges + (mean - edges) * share, np.append(0, spread.cumsum()))
    drawn_in: Values = np.diff(below)
    return drawn_in


@lru_cache(maxsize=_PARTS_KEPT)
def _one_try(rules: RuleSet, box: Box) -> Values:
    """By points, the chance that a turn spent on beating them in this box fails."""
    scores = np.array([box.score(hand) for hand in keeps(HAND)])
    beaten = np.greater.outer(scores, np.arange(scores.max() + 1)).astype(float)
    return 1 - turn_value(beaten, locked_holds=rules.locked_holds)


@lru_cache(maxsize=_PARTS_KEPT)
def _box(rules: RuleSet, box: Box) -> Values:
    return np.diff(_one_try(rules, box) ** _TRIES, prepend=0)


def _upper(rules: RuleSet, boxes: list[Box], needed: int) -> Values:
    """These upper boxes together, with the bonus if they make the points that it needs."""
    sums = _sum(rules, tuple(boxes))
    if not 0 < needed < sums.shape[1]:
        return sums
    steered = sums[:, needed:] * np.maximum(_TRIES, 1) ** (rules.upper_bonus / _STEERING)
    part = np.hstack([sums[:, :needed], np.zeros((len(_TRIES), rules.upper_bonus)), steered])
    return np.array(part / part.sum(1, keepdims=True))


@lru_cache(maxsize=_PARTS_KEPT)
def _sum(rules: RuleSet, boxes: tuple[Box, ...]) -> Values:
    if not boxes:
        return np.ones(_TRIES.shape)
    return np.array(list(map(np.convolve, _box(rules, boxes[0]), _sum(rules, boxes[1:]))))


@lru_cache(maxsize=_PARTS_KEPT)
def _first_five(rules: RuleSet, turns: int, boxes_before: int) -> Values:
    """The box for five of a kind, with the extra bonuses that may follow it."""
    if rules.in_order:
        tries, later = _TRIES, _extras(rules, turns - 1 - boxes_before)
    else:
        tries = np.full(_TRIES.shape, max(1, turns * _TRY_AT_FIRST_FIVE))
        later = _extras(rules, turns - 1, share=0.5)  # On average, half of them come after it.
    fails = _one_try(rules, FIVE_OF_A_KIND)
    missed = fails[0] ** tries
    return np.hstack([missed, np.zeros((len(_TRIES), len(fails) - 2)), (1 - missed) * later])


@lru_cache(maxsize=_PARTS_KEPT)
def _extras(rules: RuleSet, turns: int, share: float = 1) -> Values:
    """By points, the chance of the extra bonuses that a share of these turns earn."""
    rate = (1 - _one_try(rules, FIVE_OF_A_KIND)[0]) * _TRY_AT_FURTHER_FIVE * share
    counts = reduce(np.convolve, [[1 - rate, rate]] * turns, np.ones(1))
    return np.bincount(rules.extra_bonus * np.arange(turns + 1), counts).astype(float)
