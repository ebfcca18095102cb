"""A ghost game: one person plays the dice that a seat of a finished game had.

It differs from a game in turns in these ways.

- Its cup is the original's, dealt from that seat. `Table.ghost` says what there is to beat.
- It is played on a private board, with no lobby, clock or hints. Left alone, it lapses.
- Its dice can be known, so it has no review and counts for nothing but the original's `tries`.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from bot.services.game.modes.base import Mode

if TYPE_CHECKING:
    from bot.services.game.table import Table


class GhostGame(Mode):
    """`services/ghosts.py` begins one, and says who may."""

    has_lobby = False
    has_rematch = False
    takes_channel = False
    has_nudges = False
    ending_when_late = "ghost-lapsed"
    standings = "ghost"
    has_results = False
    has_review = False
    no_review = "ghost-no-review"
    has_ghosts = False
    board = "ghost"
    private_boards = True

    def unname(self, table: Table, user_id: int) -> Table:
        ghost = table.ghost
        if ghost is None or ghost.owner.user_id != user_id:
            return table
        nobody = replace(ghost.owner, user_id=None, name="")
        return replace(table, ghost=replace(ghost, owner=nobody))

    def next_turn(self, table: Table) -> None:
        return None

    def step(self, table: Table) -> None:
        """The clock never starts again."""

    def final_at(self, table: Table) -> None:
        return None
