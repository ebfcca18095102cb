"""The entries of a game's log, which is enough to replay it."""

from dataclasses import dataclass
from typing import Literal

from bot.engine.dice import Dice


@dataclass(frozen=True)
class Move:
    """One thing that a seat did. Holds are not moves: a roll says which dice stayed."""

    action: Literal["join", "roll", "score", "undo", "leave", "correct", "last"]
    seat: int
    round: int
    dice: Dice = ()
    """The faces after a roll, or those that were scored. A turn typed as points has none."""
    held: tuple[int, ...] = ()
    """The positions that stayed through a roll."""
    box: str | None = None
    points: int = 0
    """What went in the box, bonuses aside."""
    timeout: bool = False
