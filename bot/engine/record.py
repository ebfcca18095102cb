"""A game written down with everything that is needed to check it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.engine.dice import Cup, commitment
from bot.engine.game import Game
from bot.engine.moves import Move
from bot.engine.rules import RuleSet

FORMAT = "dicecup-record"
VERSION = 1
TYPED_VERSION = 2
"""That of a game with real dice, which has no seed. Older releases ask for an upgrade."""
POINTS_VERSION = 3
"""That of a game with real dice in which a turn was typed as points, or the order changed."""
GHOST_VERSION = 4
"""That of a ghost game whose dice are not those of the original's first seat."""
MAXI_VERSION = 5
"""That of a game with six dice."""

MOVE_DETAILS = {
    "join": (),
    "roll": ("held", "dice"),
    "score": ("dice", "box", "points"),
    "undo": ("box",),
    "leave": (),
    "last": (),
    "correct": ("dice", "box", "points"),
}
"""What each kind of move states besides its action, seat and round."""


class BadRecord(Exception):
    """A record is unreadable or fails its replay. The message is one line that says why."""


class Result(NamedTuple):
    """Who sat in a seat, and their points at the end."""

    name: str
    total: int


@dataclass(frozen=True)
class Record:
    """A game as its record file states it. `replay` checks whether that is true."""

    game_id: str
    rules: RuleSet
    cup: Cup
    seed_hash: str
    simultaneous: bool
    over: bool
    """False if the game was abandoned with turns left to play."""
    players: tuple[Result, ...]
    moves: tuple[Move, ...]
    typed: bool = False
    """The dice were typed in, so only the sums can be checked."""

    @classmethod
    def of(cls, game_id: str, game: Game, names: list[str], moves: Sequence[Move]) -> "Record":
        """The record of a game as it ended; `names` has one entry for each seat."""
        players = tuple(Result(names[seat], game.total(seat)) for seat in range(len(game.seats)))
        return cls(
            game_id=game_id,
            rules=game.rules,
            cup=game.cup,
            seed_hash=commitment(game.cup.seed),
            simultaneous=game.simultaneous,
            over=game.over,
            players=players,
            moves=tuple(moves),
            typed=game.typed,
        )

    @property
    def _version(self) -> int:
        """The oldest that can hold this game, so that as many releases as possible can check it."""
        if self.rules.dice > 5:
            return MAXI_VERSION
        if not self.typed:
            return GHOST_VERSION if self.cup.first_seat else VERSION
        for move in self.moves:
            if move.action == "last" or ("dice" in MOVE_DETAILS[move.action] and not move.dice):
                return POINTS_VERSION
        return TYPED_VERSION

    def to_json(self) -> str:
        """The file's text, with a line for each player and each move."""
        cup = {
            "seed": self.cup.seed.hex(),
            "seed_sha256": self.seed_hash,
            "nonce": self.cup.nonce,
            "shared": self.cup.shared,
            **({"first_seat": self.cup.first_seat} if self.cup.first_seat else {}),
        }
        fields = {
            "format": FORMAT,
            "version": self._version,
            "game": self.game_id,
            "rules": self.rules.key,
            **({"typed": True} if self.typed else cup),
            "simultaneous": self.simultaneous,
            "over": self.over,
            "players": [
                {"seat": seat, **player._asdict()} for seat, player in enumerate(self.players)
            ],
            "moves": [move_fields(move) for move in self.moves],
        }
        lines = ",\n".join(f'  "{key}": {_dump(value)}' for key, value in fields.items())
        return f"{{\n{lines}\n}}\n"


def move_fields(move: Move) -> dict[str, object]:
    """What a record says of one move."""
    keys = ("round", "seat", "action", *MOVE_DETAILS[move.action])
    fields = {key: getattr(move, key) for key in keys if key != "dice" or move.dice}
    return {**fields, "timeout": True} if move.timeout else fields


def _dump(value: object) -> str:
    if isinstance(value, list) and value:
        rows = ",\n".join(f"    {_dump(row)}" for row in value)
        return f"[\n{rows}\n  ]"
    return json.dumps(value, ensure_ascii=False)
