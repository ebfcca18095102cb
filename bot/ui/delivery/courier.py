"""What carries boards to a channel. Servers and chats each have their own kind."""

import math
from abc import ABC, abstractmethod

import discord
from cachetools import TTLCache

from bot.clock import Clock
from bot.services.game.table import Table
from bot.services.game.tables import Board
from bot.ui.transport.errors import MESSAGE_GONE, TRY_AGAIN, OutOfReach, means
from bot.ui.transport.page import Page
from bot.ui.transport.reply import Reply

TOKEN_SECONDS = 14 * 60


class Courier(ABC):
    """Makes the requests that draw a board, with a reply's token or one kept for the table."""

    CANNOT_POST: tuple[type[Exception], ...]
    """The failures of a post after which the old board is edited instead."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._kept = TTLCache[str, list[Reply]](math.inf, TOKEN_SECONDS, clock.now)

    @abstractmethod
    def lend(self, table: Table, board: Board, reply: Reply) -> None:
        """Keep this token, if a later draw of the table's board may need it."""

    @abstractmethod
    def can_edit(self, table: Table, board: Board) -> bool:
        """Whether there is a way to edit a board."""

    async def edit(self, table: Table, message_id: int, page: Page, reply: Reply | None) -> None:
        """Replace a board's content."""
        if not (through := self._reaching(table, message_id, reply)):
            raise OutOfReach
        await through.update(page, message_id)
        self._used(table, through)

    @abstractmethod
    async def post(
        self, table: Table, old: Board, page: Page, reply: Reply | None, as_answer: bool
    ) -> int:
        """Post a board to follow the old one, perhaps as the answer to `reply`, and give its id."""

    async def retire(self, table: Table, message_id: int, reply: Reply | None) -> bool:
        """Put a replaced board away if that is allowed; false if it was gone already."""
        try:
            await self._put_away(table, message_id, reply)
        except discord.HTTPException as error:
            if means(error, *TRY_AGAIN):
                raise
            return not means(error, MESSAGE_GONE)
        return True

    async def undone(self, table: Table, call: int) -> None:  # noqa: B027
        """Take back whatever old boards say of the move that an undo has cancelled."""

    @abstractmethod
    async def _put_away(self, table: Table, message_id: int, reply: Reply | None) -> None: ...

    def _live(self, table: Table) -> list[Reply]:
        """The kept replies whose tokens still work, the last used first."""
        since, kept = self._clock.now() - TOKEN_SECONDS, self._kept.get(table.id, ())
        return [each for each in kept if each.interaction.created_at.timestamp() > since]

    def _used(self, table: Table, reply: Reply) -> None:
        """Keep a token that has just drawn a board."""
        self._kept[table.id] = [reply, *(each for each in self._live(table) if each is not reply)]

    def _reaching(self, table: Table, message_id: int | None, reply: Reply | None) -> Reply | None:
        """The given reply, or else a kept one, whose token can edit this message."""
        if reply and reply.reaches(message_id):
            return reply
        return next((each for each in self._live(table) if each.reaches(message_id)), None)
