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
from bot.ui.game.dice import DiceFaces
from bot.ui.transport.errors import DISCORD_ERRORS
from bot.ui.transport.page import Page
from bot.ui.transport.reply import Reply

_TOKENS_KEPT = 10_000
# The public board waits for these edits, and a ping will do in their place.
_EDIT_SECONDS = 2


class PrivateBoards:
    """Draws private boards. Edits of one message take turns, so the last shows the newest state."""

    def __init__(self, services: Services, faces: DiceFaces) -> None:
        self._services = services
        self._faces = faces
        self._locks = Locks()
        # For each person in a party, their last tap, and the round that its board offers to play.
        self._shown = TTLCache[tuple[str, int], tuple[Reply, int]](
            _TOKENS_KEPT, TOKEN_SECONDS, services.clock.now
        )

    async def show(self, reply: Reply, game_id: str) -> None:
        """Redraw the private message that was tapped, or else send a new one."""
        if not reply.tapped_private:
            # The earlier board is now out of sight, so moving it on would tell them nothing.
            self._shown.pop((game_id, reply.user_id), None)
            await reply.private(await self._page(reply, await self._services.tables.get(game_id)))
            return
        async with reply.waiting_for(self._locks(reply.tapped_id)):
            table = await self._services.tables.get(game_id)
            await reply.update(await self._page(reply, table))
            if table.mode.simultaneous:
                self._shown[game_id, reply.user_id] = reply, _round_for(table, reply.user_id)

    async def move_on(self, table: Table, user_id: int) -> bool:
        """Bring a person's own board to a party's open round, and say whether it is there."""
        reply, shown = self._shown.get((table.id, user_id), (None, 0))
        if reply and shown != table.round:
            with suppress(Refusal, *DISCORD_ERRORS):
                async with asyncio.timeout(_EDIT_SECONDS), self._locks(reply.tapped_id):
                    newest = await self._services.tables.get(table.id)
                    await reply.update(await self._page(reply, newest))
                    return True
        return shown == table.round

    async def _page(self, reply: Reply, table: Table) -> Page:
        scene = scene_of(table, reply.words)
        if table.is_open:
            return scene.own_board(self._faces, reply.user_id)
        return await scene.own_result(self._services)


def _round_for(table: Table, user_id: int) -> int:
    return table.round if table.seat_of(user_id) in table.movers else 0
