"""Scorecard boxes, and the patterns that rule sets build them from."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.engine.dice import FACES, Dice

Pattern = Callable[[Dice], Dice]
"""A function that returns the dice that make a combination, or `()` if it is not there."""


@dataclass(frozen=True)
class Box:
    """One box of a card: the pattern that it asks for, and what that pays.

    It pays `fixed` if that is set, and otherwise the sum of the pattern's dice.
    """

    key: str
    pattern: Pattern
    fixed: int | None = None
    face: int | None = None
    """The face that an upper box counts; `None` for a lower box."""

    @property
    def takes_five(self) -> bool:
        """Whether some five of a kind scores here, without being a joker."""
        return any(self.pattern((face,) * 5) for face in FACES)

    def score(self, dice: Dice, *, joker: bool = False) -> int:
        """The points for these dice. A `joker` earns a fixed price without matching the pattern."""
        if self.fixed is None:
            return sum(self.pattern(dice))
        return self.fixed if joker or self.pattern(dice) else 0


def showing(face: int) -> Pattern:
    """A pattern for the dice that show one face."""
    return lambda dice: (face,) * dice.count(face)


def groups(*sizes: int) -> Pattern:
    """A pattern for groups of matching dice: `groups(3, 2)` is a full house.

    Give the sizes largest first. Each group has a different face, the highest that fits.
    """

    def find(dice: Dice) -> Dice:
        found: Dice = ()
        for size in sizes:
            faces = [face for face in dice if dice.count(face) >= size and face not in found]
            if not faces:
                return ()
            found += (max(faces),) * size
        return found

    return find


def run(length: int, starts: range = FACES) -> Pattern:
    """A pattern for `length` consecutive faces, the lowest of which is in `starts`."""
    runs = [tuple(range(start, start + length)) for start in starts]
    return lambda dice: next(filter(set(dice).issuperset, runs), ())


def all_dice_if(pattern: Pattern) -> Pattern:
    """A pattern that gives all the dice if they contain `pattern`, so that all are summed."""
    return lambda dice: dice if pattern(dice) else ()


def or_five(pattern: Pattern) -> Pattern:
    """A pattern that five of a kind makes too."""
    return lambda dice: pattern(dice) or FIVE_OF_A_KIND.pattern(dice)


UPPER = tuple(
    Box(key, showing(face), face=face)
    for face, key in zip(FACES, ("ones", "twos", "threes", "fours", "fives", "sixes"), strict=True)
)
FIVE_OF_A_KIND = Box("five_of_a_kind", groups(5), fixed=50)
SIX_OF_A_KIND = Box("six_of_a_kind", groups(6), fixed=100)
CHANCE = Box("chance", lambda dice: dice)
