"""Knows which boards the bot's own answers have pushed up someone's screen."""

from collections.abc import Iterable

from cachetools import LRUCache

from bot.services.game.table import Table
from bot.ui.transport.reply import Reply

_SCREENS_KEPT = 20_000
_EVERYONE = 0


class Covering:
    """Remembers the lowest answer on each person's screen in each channel.

    Ids grow with time, so comparing them tells what is below what. Nothing is stored: a board from
    before a restart counts as covered, which costs one new board.
    """

    def __init__(self) -> None:
        self._first_id = 0
        self._lowest = LRUCache[tuple[int, int], int](_SCREENS_KEPT)

    def watch(self, reply: Reply) -> None:
        """Take note of every message that this reply goes on to send."""
        channel_id, user_id = reply.channel_id, reply.user_id
        reply.on_sent = lambda sent, private: self.note(
            channel_id, sent, user_id if private else _EVERYONE
        )

    def note(self, channel_id: int, message_id: int, seen_by: int = _EVERYONE) -> None:
        """Take note of a new message."""
        screen = channel_id, seen_by
        self._lowest[screen] = max(message_id, self._lowest.get(screen, 0))
        self._first_id = self._first_id or message_id

    def hides_tapped(self, table: Table, reply: Reply, user_ids: Iterable[int]) -> bool:
        """Whether the tapped board has to come down again, for any of these people to see it."""
        if not (table.mode.keeps_board_in_view and table.movers and reply.tapped_id):
            return False
        below = (self._lowest.get((reply.channel_id, who), 0) for who in (_EVERYONE, *user_ids))
        return not self._first_id or max(self._first_id, *below) > reply.tapped_id
