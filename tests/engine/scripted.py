"""Games whose dice a test chooses."""

from dataclasses import dataclass, replace

from bot.engine.dice import Cup, Dice
from bot.engine.game import Game


def dice(digits: str) -> Dice:
    return tuple(map(int, digits))


@dataclass(frozen=True)
class LoadedCup(Cup):
    faces: Dice = ()

    def face(self, seat: int, round_: int, roll: int, position: int) -> int:
        return self.faces[position]


def throw(game: Game, digits: str, seat: int = 0) -> Game:
    """Roll, with the free dice landing on these faces."""
    return replace(game, cup=LoadedCup(b"", "", faces=dice(digits))).roll(seat)
