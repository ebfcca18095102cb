"""Decides what a table's public board needs next. It makes no request."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from bot.services.game import timing
from bot.services.game.table import Table
from bot.services.game.tables import Board
from bot.ui.game.pings import called_people


class Plan(NamedTuple):
    """One draw of a board. To "wait" is to leave it behind until a tap brings a token for it."""

    action: Literal["skip", "wait", "edit", "post"]
    board: Board
    """The board to draw on, with the last call that needs no new message."""
    call: int = 0
    pings: Sequence[int] = ()
    only_to_ping: bool = False
    """It posts a party's new round, which pushes everyone's private boards up the screen."""

    def pinging(self, absent: Sequence[int]) -> "Plan":
        """The plan once it is known which of its `pings` are not watching."""
        if self.only_to_ping and not absent:
            return Plan("edit", self.board._replace(called=self.call), self.call)
        return self._replace(pings=absent)


def plan_draw(table: Table, board: Board, *, can_edit: bool, force: bool, repost: bool) -> Plan:
    """What brings a board up to date. An edit notifies nobody, so a new call takes a post."""
    if board.shown >= table.revision and not (force or repost):
        return Plan("skip", board)
    call = timing.call(table)
    if not table.is_open and board.shown >= table.timer.version:
        call = 0  # The result is up already, if only as an edit.
    if table.is_open and 0 < call < board.called:
        # An undo has gone back to an earlier turn, so the next is to be called again.
        board = board._replace(called=call)
    if not (can_edit or repost or _is_worth_a_new_board(table, board, call)):
        return Plan("wait", board)
    must_post = repost or not can_edit or board.message_id is None
    if call <= board.called:
        return Plan("post" if must_post else "edit", board, call)
    later_round = bool(table.is_private and table.movers and board.called)
    return Plan("post", board, call, called_people(table), later_round and not must_post)


def _is_worth_a_new_board(table: Table, board: Board, call: int) -> bool:
    """Whether to send a new board to a chat whose old one no token can edit.

    The old one cannot be shrunk either, so small changes wait for a token that can edit it.
    """
    if table.parked or board.shown >= table.revision:
        return False
    # All that can have changed is who has scored in a party's round, or a result's review.
    small = table.is_private if table.is_open else table.phase == "finished"
    return call > board.called or not small
