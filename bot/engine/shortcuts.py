"""The obvious keeps and boxes for a roll, which the board offers as one-tap shortcuts.

They are offered in games that rate skill, so they go by rules of thumb and never by the solver.
"""

from collections.abc import Container
from functools import cache, lru_cache

from bot.engine.boxes import CHANCE, Box
from bot.engine.card import Card
from bot.engine.dice import FACES, Dice
from bot.engine.rules import RuleSet
from bot.engine.turn import Turn

_LOWER_PAR = 15
# The boxes that are hardest to fill have a low par, so that they are the first to take a 0.
_OWN_PARS = {"chance": 22, "one_pair": 9, "four_of_a_kind": 11, "five_of_a_kind": 8}
_SIX_DICE_PARS = _OWN_PARS | {
    **{"chance": 26, "one_pair": 11, "two_pairs": 19, "three_of_a_kind": 15, "full_house": 21},
    **{"four_of_a_kind": 17, "five_of_a_kind": 15, "six_of_a_kind": 7},
    **{"three_pairs": 12, "castle": 9, "tower": 8},
}
_SIX_IN_GROUPS = {"three_pairs", "castle", "tower"}
_TWO_PAIRS = {"full_house", "two_pairs", *_SIX_IN_GROUPS}
_STRAIGHTS = {"small_straight", "large_straight", "full_straight"}


def keeps(rules: RuleSet, card: Card, turn: Turn) -> list[tuple[int, ...]]:
    """The keeps worth offering, as positions, most obvious first. Each has all locked dice."""
    if not turn.dice or not turn.rolls_left:
        return []
    suggested = _faces_to_keep(rules.open_boxes(card), tuple(sorted(turn.dice)))
    found = (tuple(sorted({*turn.positions_of(faces), *turn.locked})) for faces in suggested)
    return [kept for kept in dict.fromkeys(found) if len(kept) < rules.dice]


def takes(rules: RuleSet, card: Card, turn: Turn) -> list[tuple[str, int]]:
    """The boxes worth offering, with their points, sorted by how far they beat the box's par.

    Par is a decent score for a box. While another roll could improve the dice, boxes under par are
    left out.
    """
    options, pars = rules.options(card, turn.dice) if turn.dice else {}, _pars(rules)
    if turn.rolls_left and len(set(turn.dice)) > 1:
        options = {box: points for box, points in options.items() if points >= pars[box]}
    elif turn.rolls_left:
        paying = {box: points for box, points in options.items() if points}
        options = paying if paying or rules.saves_rolls else options
    return sorted(options.items(), key=lambda option: pars[option[0]] - option[1])


def made(rules: RuleSet, card: Card, turn: Turn) -> list[tuple[str, int]]:
    """The best box that is worth taking in place of another roll, if any, with its points.

    That is one with a fixed price or, where the rolls left would be saved, one that reaches par.
    """
    options = rules.options(card, turn.dice) if turn.dice else {}
    if rules.saves_rolls and len(card.boxes) + 1 < rules.rounds:
        return [each for each in takes(rules, card, turn) if each[1] >= _pars(rules)[each[0]]][:1]
    fixed = [
        (box.key, options[box.key]) for box in rules.boxes if box.fixed and options.get(box.key)
    ]
    return sorted(fixed, key=lambda option: -option[1])[:1]


@cache
def _pars(rules: RuleSet) -> dict[str, int]:
    def par(box: Box) -> int:
        if box.face:
            return box.face * rules.bonus_threshold // sum(FACES)
        usual = min(_LOWER_PAR, box.fixed // 2) if box.fixed else _LOWER_PAR
        return (_SIX_DICE_PARS if rules.dice == 6 else _OWN_PARS).get(box.key, usual)

    return {box.key: par(box) for box in rules.boxes}


def _faces_to_keep(empty: tuple[Box, ...], hand: Dice) -> list[Dice]:
    """Every keep that a rule of thumb suggests for these open boxes, most obvious first."""
    keys, near_the_end = {box.key for box in empty}, len(empty) < 3
    alike = [(face,) * hand.count(face) for face in sorted(set(hand), reverse=True)]
    alike.sort(key=len, reverse=True)
    useful = [
        dice for dice in alike if keys & _TWO_PAIRS or _pays_in_any(empty, dice[0], len(hand))
    ]
    strong, fair, groups, singles = _graded(useful, empty)
    two_pairs, pair_and_high = _toward_two_pairs(alike, keys)
    run = _part_of_a_run(tuple(box for box in empty if box.key in _STRAIGHTS), frozenset(hand))
    middle = _among(run, FACES[1:-1])
    high = _among(hand, (4, 5, 6)) if CHANCE.key in keys else ()
    highest = _among(high, (5, 6))
    if len(run) > 3:
        # Nobody breaks up four in a row for these.
        pair_and_high = middle = highest = ()
    ordered = [
        high if near_the_end else (),
        _one_short(empty, hand) if near_the_end or not strong else (),
        run if len(run) == len(hand) - 1 else (),
        *strong,
        run if len(run) > 3 else (),
        two_pairs,
        *fair,
        pair_and_high,
        *singles[:1],
        middle if len(middle) > 1 else (),
        run if len(run) > 2 else (),
        highest,
        *singles,
        high,
        run if len(run) > 1 else (),
        *groups,
        max(useful, default=()) if near_the_end else (),
    ]
    return list(filter(None, ordered))


def _one_short(empty: tuple[Box, ...], hand: Dice) -> Dice:
    """The five dice that one more would make into three pairs, a castle or a tower."""
    boxes = [box for box in empty if box.key in _SIX_IN_GROUPS]
    fives = (hand[:at] + hand[at + 1 :] for at in range(len(hand)))
    near = (five for five in fives if any(b.score((*five, f)) for b in boxes for f in five))
    # Four alike are worth more as the start of five.
    return max((five for five in near if max(map(five.count, five)) < 4), key=sum, default=())


def _among(dice: Dice, faces: Container[int]) -> Dice:
    return tuple(face for face in dice if face in faces)


def _pays_in_any(boxes: tuple[Box, ...], face: int, dice: int) -> bool:
    return any(box.score((face,) * dice) for box in boxes)


def _graded(alike: list[Dice], empty: tuple[Box, ...]) -> tuple[list[Dice], ...]:
    """Sets of matching dice by promise: strong groups, high ones, all groups, and lone dice."""
    upper = {box.face for box in empty}
    groups = [dice for dice in alike if len(dice) > 1]
    strong = [dice for dice in groups if len(dice) > 2 or dice[0] in upper]
    high = [dice for dice in groups if dice[0] > 3]
    return strong, high, groups, [dice for dice in alike if len(dice) == 1 and dice[0] in upper]


def _toward_two_pairs(alike: list[Dice], keys: set[str]) -> tuple[Dice, Dice]:
    """Two pairs, and the largest group with one more die, where an open box wants them."""
    if len(alike) < 3:
        return (), ()
    first, second = alike[:2]
    made = first + second if keys & _TWO_PAIRS and len(second) > 1 else ()
    # Two pairs pay by their faces, so a high die is kept as the start of the second.
    return made, first + second[:1] if "two_pairs" in keys else ()


@lru_cache(maxsize=1024)
def _part_of_a_run(straights: tuple[Box, ...], faces: frozenset[int]) -> Dice:
    """The longest part of an open straight among these faces.

    Between equally long parts, it takes the one that fits the most straights.
    """
    runs = [run for box in straights for run in _runs(box)]
    parts = (part for run in runs if (part := tuple(f for f in run if f in faces)) != run)

    def promise(part: Dice) -> tuple[int, int, Dice]:
        return len(part), sum(set(part) <= set(run) for run in runs), part

    return max(parts, key=promise, default=())


def _runs(box: Box) -> set[Dice]:
    return {box.pattern(tuple(range(start, FACES.stop))) for start in FACES} - {()}
