"""Private boards: for parties, daily games, and solo games that gave up their channel.

Only its owner sees one, and only the token of one of their taps can edit it.
"""

import asyncio
from contextlib import suppress

from cachetools import TTLCache

from bot.engine.errors import Refusal
from bot.services.game.table import Table
from bot.services.hub import Services
from bot.services.locks import Locks
from bot.ui.boards import scene_of
from bot.ui.delivery.courier import TOKEN_SECONDS
from bot.ui.delivery.covering import Covering
from bot.ui.game.dice import DiceFaces
from bot.ui.transport import actions
from bot.ui.transport.errors import DISCORD_ERRORS
from bot.ui.transport.page import Page
from bot.ui.transport.reply import Reply

_TOKENS_KEPT = 10_000
# The public board waits for these edits, and a ping will do in their place.
_EDIT_SECONDS = 2
_WAITING, _ENDED = 0, -1


class PrivateBoards:
    """Draws private boards. One person's edits take turns, so the last shows the newest state."""

    def __init__(self, services: Services, faces: DiceFaces, covering: Covering) -> None:
        self._covering = covering
        self._services = services
        self._faces = faces
        self._locks = Locks()
        # For each person in a party, the reply that drew their board, and the stage that it shows.
        self._shown = TTLCache[tuple[str, int], tuple[Reply, int]](
            _TOKENS_KEPT, TOKEN_SECONDS, services.clock.now
        )

    async def show(self, reply: Reply, game_id: str) -> None:
        """Redraw the private message that was tapped, or else send a new one."""
        key = game_id, reply.user_id
        async with reply.waiting_for(self._locks(key)):
            table = await self._services.tables.get(game_id)
            page = await self._page(reply, table)
            if reply.tapped_private and self._covering.hides_tapped(table, reply, [reply.user_id]):
                await reply.update(Page(f"-# {reply.words('board-below')}"))
                await reply.private(page)
            else:
                await reply.turn_to(page)
            if table.mode.simultaneous:
                self._shown[key] = reply, _stage_for(table, reply.user_id)

    async def move_on(self, table: Table, user_id: int) -> bool:
        """Bring a person's own board to a party's open round or its end; true if it is there."""
        key, stage = (table.id, user_id), table.round if table.is_open else _ENDED
        with suppress(Refusal, *DISCORD_ERRORS):
            async with asyncio.timeout(_EDIT_SECONDS), self._locks(key):
                reply, shown = self._shown.get(key, (None, _WAITING))
                if reply and shown != stage:
                    newest = await self._services.tables.get(table.id)
                    edit = reply.update if reply.tapped_private else reply.revise
                    await edit(await self._page(reply, newest))
                    if not newest.is_open:
                        self._shown.pop(key, None)
                return bool(reply)
        return False

    async def end(self, table: Table) -> None:
        """Show a party's end on each board that a token still reaches."""
        people = (player.user_id for player in table.players if player.user_id)
        await asyncio.gather(*(self.move_on(table, user_id) for user_id in people))

    async def end_if_waiting(self, reply: Reply, game_id: str) -> None:
        """Show the end on a tapped board that still waits, since no token could reach it."""
        waits = reply.tapped_private and actions.WAITING.on(reply.interaction.message)
        if waits and not (await self._services.tables.get(game_id)).is_open:
            await self.show(reply, game_id)

    async def _page(self, reply: Reply, table: Table) -> Page:
        scene = scene_of(table, reply.words)
        if table.is_open:
            return scene.own_board(self._faces, reply.user_id)
        return await scene.own_result(self._services)


def _stage_for(table: Table, user_id: int) -> int:
    """The round that a person's board offers to play, if it neither waits nor shows the end."""
    if not table.is_open:
        return _ENDED
    return table.round if table.seat_of(user_id) in table.movers else _WAITING
