"""Dice that follow from a seed, so that no retry or restart can reroll them."""

import hashlib
import hmac
from dataclasses import dataclass, replace
from itertools import count

Dice = tuple[int, ...]
Entry = Dice | int
"""What is known of a turn: its dice or, with real dice, perhaps only its points."""

FACES = range(1, 7)
ROLLS = 3

# The largest multiple of six that fits a byte: higher bytes would favour the low faces.
_FAIR_BYTES = 252


def commitment(seed: bytes) -> str:
    """The hash that is shown before play and that the revealed seed must match."""
    return hashlib.sha256(seed).hexdigest()


@dataclass(frozen=True)
class Cup:
    """The source of one game's dice, which derives each die from `seed` and `nonce`.

    `nonce` is the id that Discord gave the tap or command that began the game. For a daily game, a
    night or a tournament, the bot makes it itself. A `shared` cup gives all seats the same dice.
    """

    seed: bytes
    nonce: str
    shared: bool = False
    first_seat: int = 0
    """Whose dice seat 0 is dealt. It is another's in a ghost game."""

    def dealing_from(self, seat: int) -> "Cup":
        """The cup that deals a lone player what this one deals a seat."""
        return self if self.shared else replace(self, first_seat=self.first_seat + seat)

    def face(self, seat: int, round_: int, roll: int, position: int) -> int:
        """The face that a die lands on; a shared cup deals every seat the same."""
        die = f"{'all' if self.shared else self.first_seat + seat}:{round_}:{roll}:{position}"
        digests = (self._digest(f"{die}:{attempt}") for attempt in count())
        return next(byte % 6 + 1 for digest in digests for byte in digest if byte < _FAIR_BYTES)

    def order(self, players: int) -> list[int]:
        """The drawn seating, as indexes into the order of joining."""
        return sorted(range(players), key=lambda index: self._digest(f"order:{index}"))

    def _digest(self, subject: str) -> bytes:
        # Not `hmac.digest`, which lets go of the GIL for each die.
        return hmac.new(self.seed, f"dicecup:1:{self.nonce}:{subject}".encode(), "sha256").digest()
