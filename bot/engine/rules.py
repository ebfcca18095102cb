"""What a rule set decides: which boxes may take the dice, and what everything pays."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement

from bot.engine.boxes import FIVE_OF_A_KIND, SIX_OF_A_KIND, Box
from bot.engine.card import Card
from bot.engine.dice import FACES, ROLLS, Dice

BONUS_THRESHOLD = 63


@dataclass(frozen=True, eq=False)
class RuleSet:
    """The rules of one game: its dice, its boxes in card order, bonuses, joker and holds."""

    key: str
    boxes: tuple[Box, ...]
    upper_bonus: int = 0
    extra_bonus: int = 0
    """The bonus for each further five of a kind, once the five-of-a-kind box holds points."""
    forced_joker: bool = False
    locked_holds: bool = False
    bonus_threshold: int = BONUS_THRESHOLD
    """What the upper section must add up to for its bonus."""
    free_joker: bool = False
    in_order: bool = False
    dice: int = 5
    """How many dice are thrown: five or six."""
    saves_rolls: bool = False
    """The rolls that a turn leaves unused are added to that player's next turn."""

    @cached_property
    def base(self) -> str:
        """The key of the rule set that any house rules were added to."""
        return self.key.partition("+")[0]

    @cached_property
    def house(self) -> tuple[str, ...]:
        """The keys of the house rules in effect. An old game's key may name one more."""
        return in_effect(self.key.split("+")[1:])

    @cached_property
    def rounds(self) -> int:
        """The number of rounds, which is one for each box."""
        return len(self.boxes)

    @property
    def most_rolls_left(self) -> int:
        """The most rolls that a turn can have left after its first."""
        return (ROLLS - 1) * (self.rounds if self.saves_rolls else 1)

    @property
    def top_box(self) -> str:
        """The key of the box that takes every die showing the same face."""
        return SIX_OF_A_KIND.key if self.dice == 6 else FIVE_OF_A_KIND.key

    @cached_property
    def hands(self) -> tuple[Dice, ...]:
        """Every way that the dice can fall, each sorted."""
        return tuple(combinations_with_replacement(FACES, self.dice))

    @cached_property
    def fives(self) -> tuple[Dice, ...]:
        """The hands whose dice are all alike. Only what they pay depends on the card."""
        return tuple(hand for hand in self.hands if len(set(hand)) == 1)

    @cached_property
    def _ordinary_scores(self) -> frozenset[tuple[str, int]]:
        hands = set(self.hands) - set(self.fives)
        return frozenset((box.key, box.score(hand)) for box in self.boxes for hand in hands)

    @property
    def is_estimated(self) -> bool:
        """Whether the game is too large to solve exactly, so the coach's figures are estimates."""
        return self.saves_rolls and not self.in_order

    @property
    def has_joker(self) -> bool:
        """Whether a further five of a kind is a joker of either kind."""
        return self.forced_joker or self.free_joker

    def open_boxes(self, card: Card) -> tuple[Box, ...]:
        """The boxes that this turn may fill, before a forced joker narrows them."""
        empty = tuple(box for box in self.boxes if box.key not in card.boxes)
        return empty[:1] if self.in_order else empty

    def options(self, card: Card, dice: Dice) -> dict[str, int]:
        """The legal boxes in card order, with the points that would go in each."""
        if not self.in_order and not self.is_joker(card, dice):
            scores = _plain_scores(self, tuple(sorted(dice)))
            return {key: points for key, points in scores if key not in card.boxes}
        boxes, joker = self.open_boxes(card), self.is_joker(card, dice)
        own_face = tuple(box for box in boxes if box.face == dice[0])
        if self.forced_joker:
            boxes = own_face or tuple(box for box in boxes if box.face is None) or boxes
        return {box.key: box.score(dice, joker=joker and not own_face) for box in boxes}

    def pays(self, box: Box, points: int) -> bool:
        """Whether some hand pays these points in a box, jokers aside."""
        ordinary = (box.key, points) in self._ordinary_scores
        return ordinary or any(box.score(hand) == points for hand in self.fives)

    def options_for_points(self, card: Card, points: int) -> dict[str, int]:
        """The legal boxes for points whose dice are unknown, as `options` gives them.

        A box where only a hand that earns the `extra_bonus` pays this is left out: it needs dice.
        """
        fives = [self.options(card, hand) for hand in self.fives if not self.extra(card, hand)]
        return {
            box.key: points
            for box in self.open_boxes(card)
            if (box.key, points) in self._ordinary_scores
            or any(options.get(box.key) == points for options in fives)
        }

    def was_five(self, dice: Dice, box: str, points: int) -> bool:
        """Whether a score had every die alike. With no dice: whether nothing else pays it."""
        return len(set(dice)) == 1 if dice else (box, points) not in self._ordinary_scores

    def is_joker(self, card: Card, dice: Dice) -> bool:
        """Whether a joker's rules decide where these dice may go, and what they pay."""
        return self.has_joker and self.top_box in card.boxes and len(set(dice)) == 1

    def extra(self, card: Card, dice: Dice) -> int:
        """The `extra_bonus` if these dice earn it, whichever box takes them; otherwise 0."""
        earned = card.boxes.get(self.top_box) and len(set(dice)) == 1
        return self.extra_bonus if earned else 0

    def bonus(self, card: Card) -> int:
        """The upper bonus that the card has earned so far."""
        return self.upper_bonus if card.upper >= self.bonus_threshold else 0

    def total(self, card: Card) -> int:
        """Every point on the card, bonuses included."""
        return sum(card.boxes.values()) + self.bonus(card) + card.extra


def in_effect(house: Iterable[str]) -> tuple[str, ...]:
    """These house rules without any that another cancels: boxes in order leave no joker."""
    keys = tuple(house)
    return tuple(key for key in keys if key != "free_joker" or "in_order" not in keys)


@lru_cache(maxsize=4096)
def _plain_scores(rules: RuleSet, hand: Dice) -> tuple[tuple[str, int], ...]:
    return tuple((box.key, box.score(hand)) for box in rules.boxes)
