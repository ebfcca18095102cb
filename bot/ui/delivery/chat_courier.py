"""Carries boards in a chat, where the bot has nothing but interactions' tokens."""

import math
from contextlib import suppress
from typing import NamedTuple

import discord
from cachetools import LRUCache, TTLCache

from bot.i18n import words_in
from bot.services.game.table import Table
from bot.services.game.tables import Board
from bot.services.hub import Services
from bot.ui.boards import scene_of
from bot.ui.delivery.courier import TOKEN_SECONDS, Courier
from bot.ui.game.board import TurnScene
from bot.ui.game.plain import as_text
from bot.ui.game.status_line import last_moves, news
from bot.ui.transport.errors import DISCORD_ERRORS, OutOfReach, Withheld
from bot.ui.transport.page import Page
from bot.ui.transport.reply import Reply

_LINES_KEPT = 10_000


class _Move(NamedTuple):
    """The move that ended a board, and the tap that can still edit that board."""

    message_id: int
    turn: int
    reply: Reply | None


class ChatCourier(Courier):
    """Keeps each table's recent tokens to draw with, and shrinks an old board to its move's line.

    Discord shows a message that was made through a tap's token as a reply to the tapped one. So
    deleting would hang every board under "Original message was deleted".
    """

    CANNOT_POST = (discord.Forbidden, OutOfReach, Withheld)

    def __init__(self, services: Services, command: str) -> None:
        super().__init__(services.clock)
        self._privacy = services.privacy
        self._command = command
        self._moves = TTLCache[str, _Move](math.inf, TOKEN_SECONDS, services.clock.now)
        self._lines = LRUCache[int, str | None](_LINES_KEPT)
        """What each old board says, since a tap from a stale screen retires it again."""

    def lend(self, table: Table, board: Board, reply: Reply) -> None:
        """Of the tokens so far, keep the latest that can post, and that can edit each message."""
        shown = board.message_id, board.old_message_id
        editing = (self._reaching(table, message_id, None) for message_id in shown)
        useful = filter(None, (reply, self._posting(table), *editing))
        self._kept[table.id] = list(dict.fromkeys(useful))

    def can_edit(self, table: Table, board: Board) -> bool:
        return self._reaching(table, board.message_id, None) is not None

    async def post(
        self, table: Table, old: Board, page: Page, reply: Reply | None, as_answer: bool
    ) -> int:
        if not (through := reply if as_answer else self._posting(table)):
            raise OutOfReach
        message_id = await through.public(page, or_private=False)
        self._used(table, through)
        self._note_move(table, old, reply)
        return message_id

    async def undone(self, table: Table, call: int) -> None:
        move = self._moves.get(table.id)
        if move and move.turn == call // 2:
            scene = self._scene(table)
            name = scene.name(move.turn % 100)
            self._lines[move.message_id] = f"-# {scene.words('last-undone', name=name)}"
            del self._moves[table.id]
            with suppress(*DISCORD_ERRORS):
                await self._put_away(table, move.message_id, move.reply)

    async def _put_away(self, table: Table, message_id: int, reply: Reply | None) -> None:
        words = self._scene(table).words
        page = Page(self._lines.get(message_id) or f"-# {words('board-below')}")
        with suppress(OutOfReach):  # Its next tap brings a token.
            await self.edit(table, message_id, as_text(page) if words.plain else page, reply)

    def _posting(self, table: Table) -> Reply | None:
        return next((each for each in self._live(table) if each.can_post), None)

    def _note_move(self, table: Table, old: Board, reply: Reply | None) -> None:
        """Note the move that was made on a board, if any, now that a new board is up."""
        scene = self._scene(table)
        if old.message_id and (scorers := scene.parting_scorers()):
            # Turns and calls are numbered as in `timing`.
            turn = 100 * len(scene.game.seats[scorers[0]].card.boxes) + scorers[0]
            if turn >= old.called // 2:
                sentences = "\n".join(last_moves(scene)) if scene.words.plain else None
                self._lines[old.message_id] = sentences or news(scene, scorers[0], len(scorers))
                self._moves[table.id] = _Move(old.message_id, turn, reply)

    def _scene(self, table: Table) -> TurnScene:
        """The table as all its players read it, since the line stays."""
        plain = not self._privacy.plain.isdisjoint(each.user_id for each in table.players)
        return scene_of(table, words_in(table.options.language, self._command, plain))
