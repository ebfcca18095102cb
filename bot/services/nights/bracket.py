"""A knockout's bracket, as an immutable value. Its fields are also the stored format."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

PENDING, NOBODY = -1, 0
"""What stands for a seed where a match is not decided yet; and where nobody came through."""
FINAL = 1

Exit = Literal["left", "removed", "timed-out"]


@dataclass(frozen=True)
class Bracket:
    """Who has come through each match. It knows entrants only by their seeds, from 1.

    Match 1 is the final, and the winners of matches 2n and 2n + 1 meet in match n. A match that
    lacks a player is decided as soon as both its sides are known, so only `ready` ones ever wait.
    """

    entrants: int
    winners: tuple[int, ...]
    """By match. The first is unused."""
    gone: tuple[int, ...] = ()
    """The seeds who left while they were still in."""
    ties: tuple[int, ...] = ()
    """A match for each of its games that was tied."""
    exits: tuple[tuple[int, Exit], ...] = ()
    """How each seed went out who was not beaten on points."""

    @classmethod
    def of(cls, entrants: int) -> "Bracket":
        """A new bracket, filled to a power of two with byes for the top seeds."""
        return cls(entrants, (PENDING,) * (1 << (entrants - 1).bit_length()))._settled()

    @property
    def matches(self) -> list[int]:
        """Every match, round by round and from the top down."""
        return sorted(range(FINAL, len(self.winners)), key=self.round_of)

    @property
    def rounds(self) -> int:
        """How many rounds it has."""
        return len(self.winners).bit_length() - 1

    @property
    def ready(self) -> list[int]:
        """The matches that are to be played now."""
        undecided = (match for match in self.matches if self.winners[match] == PENDING)
        return [match for match in undecided if PENDING not in self.sides(match)]

    @property
    def champion(self) -> int:
        """The winner's seed, or `PENDING` or `NOBODY`."""
        return self.winners[FINAL]

    def round_of(self, match: int) -> int:
        """A match's round, from 1."""
        return self.rounds + 1 - match.bit_length()

    def sides(self, match: int) -> tuple[int, int]:
        """Who meets in a match, as the bracket is drawn: seeds, `PENDING` or `NOBODY`."""
        return self._from(2 * match), self._from(2 * match + 1)

    def seats(self, match: int) -> tuple[int, int]:
        """A ready match's players in the order of play: the top seed first, swapped by each tie."""
        first, second = sorted(self.sides(match))
        return (second, first) if self.ties.count(match) % 2 else (first, second)

    def match_of(self, seed: int) -> int | None:
        """The match that a seed is playing or waiting for; None once they are out, or have won."""
        undecided = (match for match in self.matches if self.winners[match] == PENDING)
        found = (match for match in undecided if seed in self.sides(match))
        return None if seed in self.gone else next(found, None)

    def rivals_of(self, seed: int) -> list[int]:
        """Those who may still be a seed's next opponent."""
        if (match := self.match_of(seed)) is None:
            return []
        found = self._still_in(2 * match) + self._still_in(2 * match + 1)
        return [each for each in found if each != seed]

    def decided(self, match: int, winner: int) -> "Bracket":
        """The bracket after a ready match, which one of its players or `NOBODY` has won."""
        if match not in self.ready or winner not in (*self.sides(match), NOBODY):
            raise ValueError(f"seed {winner} cannot win match {match} now")
        return self._with(match, winner)._settled()

    def tied(self, match: int) -> "Bracket":
        """The bracket after a tie, which is played again."""
        return replace(self, ties=(*self.ties, match))

    def exit_of(self, seed: int) -> Exit | None:
        """How a seed went out, unless they are still in or were beaten on points."""
        return dict(self.exits).get(seed, "left" if seed in self.gone else None)

    def noting(self, exits: Mapping[int, Exit]) -> "Bracket":
        """The bracket with how these seeds went out. What is noted first stays."""
        return replace(self, exits=tuple(sorted({**exits, **dict(self.exits)}.items())))

    def without(self, seeds: Iterable[int]) -> "Bracket":
        """The bracket after these seeds have left together. Their opponents go through."""
        leaving = filter(self.match_of, seeds)
        return replace(self, gone=tuple(sorted({*self.gone, *leaving})))._settled()

    def _from(self, place: int) -> int:
        """Who comes out of a match, or past the last match out of a line of the first round."""
        size = len(self.winners)
        if place < size:
            return self.winners[place]
        seed = _lines(size)[place - size]
        return seed if seed <= self.entrants else NOBODY

    def _still_in(self, place: int) -> list[int]:
        if (seed := self._from(place)) == PENDING:
            return self._still_in(2 * place) + self._still_in(2 * place + 1)
        return [] if seed in (NOBODY, *self.gone) else [seed]

    def _with(self, match: int, winner: int) -> "Bracket":
        return replace(self, winners=(*self.winners[:match], winner, *self.winners[match + 1 :]))

    def _settled(self) -> "Bracket":
        bracket = self
        for match in self.matches:
            sides = bracket.sides(match)
            if bracket.winners[match] == PENDING and PENDING not in sides:
                present = [seed for seed in sides if seed != NOBODY and seed not in self.gone]
                if len(present) < 2:
                    bracket = bracket._with(match, present[0] if present else NOBODY)
        return bracket


@cache
def _lines(size: int) -> tuple[int, ...]:
    """The seeds from the top down, so that in each round the best left meets the worst."""
    if size == 1:
        return (1,)
    return tuple(each for seed in _lines(size // 2) for each in (seed, size + 1 - seed))
