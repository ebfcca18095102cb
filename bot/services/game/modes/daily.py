"""The daily game: one person on a private board, with no lobby or turn clock."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bot.engine.errors import Outdated
from bot.services.game.modes.base import Mode

if TYPE_CHECKING:
    from bot.services.game.play import Tap
    from bot.services.game.table import Table


class DailyGame(Mode):
    """Its one deadline is the end of the day, until which its dice stay secret."""

    has_lobby = False
    has_rematch = False
    takes_channel = False
    keeps_banned = True  # It holds nobody up, and is their only attempt.
    ending_when_late = "day-closed"
    unrevealed = "day-still-open"
    passed_over = "passed-over-daily"
    board = "daily"
    private_boards = True

    def acting_seat(self, table: Table, tap: Tap) -> int:
        seat = super().acting_seat(table, tap)
        if table.timer.is_late(tap.now):
            raise Outdated("day-closed")
        return seat

    def next_turn(self, table: Table) -> None:
        return None

    def step(self, table: Table) -> None:
        """The clock never starts again."""

    def final_at(self, table: Table) -> float | None:
        """An earlier review would give away how good the day's dice are."""
        return table.timer.deadline

    def is_revealed(self, table: Table, now: float) -> bool:
        return not table.is_open and table.timer.is_late(now)
