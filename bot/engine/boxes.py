"""Scorecard boxes, and the patterns that rule sets build them from."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.engine.dice import FACES, Dice

Pattern = Callable[[Dice], Dice]
"""Picks out the dice that make a combination, or none if it is not there."""


@dataclass(frozen=True)
class Box:
    """Pays `fixed` for its pattern if that is set, else the sum of the pattern's dice."""

    key: str
    pattern: Pattern
    fixed: int | None = None
    face: int | None = None
    """Set for the boxes of the upper section."""

    def score(self, dice: Dice, *, joker: bool = False) -> int:
        """What the dice pay here; a joker stands in for any pattern with a fixed price."""
        if self.fixed is None:
            return sum(self.pattern(dice))
        return self.fixed if joker or self.pattern(dice) else 0


def showing(face: int) -> Pattern:
    """The dice that show one face."""
    return lambda dice: (face,) * dice.count(face)


def groups(*sizes: int) -> Pattern:
    """Groups of matching dice, largest first, each of another face and as high as can be."""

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
    """Consecutive faces that begin on one of `starts`."""
    runs = [tuple(range(start, start + length)) for start in starts]
    return lambda dice: next(filter(set(dice).issuperset, runs), ())


def all_dice_if(pattern: Pattern) -> Pattern:
    """All five dice, provided that the pattern is among them."""
    return lambda dice: dice if pattern(dice) else ()


UPPER = tuple(
    Box(key, showing(face), face=face)
    for face, key in zip(FACES, ("ones", "twos", "threes", "fours", "fives", "sixes"), strict=True)
)
FIVE_OF_A_KIND = Box("five_of_a_kind", groups(5), fixed=50)
CHANCE = Box("chance", lambda dice: dice)
