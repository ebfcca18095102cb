"""The dice in front of one player."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.engine.dice import ROLLS, Dice, Entry
from bot.engine.errors import IllegalMove, OutdatedMove


@dataclass(frozen=True)
class Turn:
    """One player's dice during a turn of up to three rolls, and any that were saved.

    `held` and `locked` are positions, and locked dice are also held.
    """

    dice: Dice = ()
    held: tuple[int, ...] = ()
    locked: tuple[int, ...] = ()
    keeps: tuple[Dice, ...] = ()
    """For each roll so far, the faces that were held through it."""
    undone: bool = False
    points: int | None = None
    """With real dice, the points that were typed in place of the dice."""
    saved: int = 0
    """The rolls carried into this turn. It stays the same while they are used."""

    @property
    def entry(self) -> Entry | None:
        """The dice or the points that wait for a box. Mind that 0 is an entry."""
        return self.dice or self.points

    @property
    def rolls(self) -> int:
        """How many rolls have been made."""
        return len(self.keeps)

    @property
    def rolls_left(self) -> int:
        """How many rolls may still be made."""
        return ROLLS + self.saved - len(self.keeps)

    def positions_of(self, faces: Dice) -> list[int]:
        """The positions of the dice that show these faces, preferring locked dice."""
        order = sorted(range(len(self.dice)), key=lambda at: at not in self.locked)
        found: list[int] = []
        for face in faces:
            found.append(next(at for at in order if self.dice[at] == face and at not in found))
        return found

    def toggle(self, position: int) -> "Turn":
        """Hold a free die, or release a held one."""
        return self.hold(set(self.held) ^ {position})

    def hold(self, positions: set[int]) -> "Turn":
        """Hold exactly these dice."""
        if not self.dice:
            raise IllegalMove("roll-first")
        if not self.rolls_left:
            raise IllegalMove("no-rolls-left")
        if not positions.issubset(range(len(self.dice))):
            raise IllegalMove("no-such-die")
        if not positions.issuperset(self.locked):
            raise IllegalMove("die-locked")
        return replace(self, held=tuple(sorted(positions)))

    def roll(self, throw: Callable[[int], int], *, lock: bool, count: int = 5) -> "Turn":
        """Throw the free ones of `count` dice; `throw` gives the new face for a position."""
        if not self.rolls_left:
            raise IllegalMove("no-rolls-left")
        if len(self.held) == count:
            raise OutdatedMove("all-held")
        dice = tuple(self.dice[at] if at in self.held else throw(at) for at in range(count))
        kept = tuple(sorted(self.dice[at] for at in self.held))
        locked = self.held if lock else ()
        return Turn(dice, self.held, locked, (*self.keeps, kept), self.undone, saved=self.saved)
