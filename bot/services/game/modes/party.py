"""The party: everyone plays each round at once, and it stays secret until it closes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bot.engine.errors import Refusal
from bot.engine.game import Game, Seat
from bot.services.game.modes.base import Mode

if TYPE_CHECKING:
    from bot.services.game.play import Tap
    from bot.services.game.table import Table

_STRAGGLERS_SECONDS = 45


class Party(Mode):
    """The clock and the pings go by rounds, and the last few to score are hurried."""

    board = "party"
    private_boards = True

    def for_guests(self) -> str:
        raise Refusal("guests-need-real")

    def acting_seat(self, table: Table, tap: Tap) -> int:
        seat = super().acting_seat(table, tap)
        if tap.round > table.begun().round:
            raise Refusal("round-still-open")
        return seat

    def lead(self, game: Game, seat: int, rival: int) -> int:
        return game.revealed_total(seat) - game.revealed_total(rival)

    def is_timed(self, table: Table) -> bool:
        return bool(table.movers)

    def hurry(self, table: Table) -> int | None:
        hurried = table.movers and not table.is_slow and self.only_stragglers_left(table)
        return _STRAGGLERS_SECONDS if hurried else None

    def only_stragglers_left(self, table: Table) -> bool:
        """Whether three quarters of the people, and at least two, have scored."""
        scored = len(table.people) - len(self.awaited(table))
        return scored >= 2 and 4 * scored >= 3 * len(table.people)

    def next_turn(self, table: Table) -> None:
        return None

    def called_seats(self, table: Table) -> list[int]:
        return self.awaited(table)

    def turn_number(self, table: Table) -> int:
        return table.round * 100 if table.movers else 0

    def step(self, table: Table) -> object:
        return (table.round, table.is_solo) if table.movers else super().step(table)

    def has_chances(self, table: Table) -> bool:
        return False


class NightParty(Party):
    """A game night's party. Seats are taken ahead, so some of its people may never come."""

    has_lobby = False
    has_rematch = False

    def no_shows(self, table: Table) -> list[int]:
        return [seat for seat in self.awaited(table) if table.begun().seats[seat] == Seat()]

    def only_stragglers_left(self, table: Table) -> bool:
        """It is also enough that all who came have scored."""
        awaited = self.awaited(table)
        all_who_came = len(awaited) < len(table.people) and awaited == self.no_shows(table)
        return all_who_came or super().only_stragglers_left(table)
