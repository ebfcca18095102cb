"""Carries boards where the bot is a member: in a server, or a DM with the bot."""

import math
from dataclasses import replace
from functools import partial

import discord
from cachetools import TTLCache

from bot.clock import Clock
from bot.i18n import words_in
from bot.services.game.table import Table
from bot.services.game.tables import Board
from bot.ui.delivery.courier import Courier
from bot.ui.delivery.once import message_at, send_once
from bot.ui.transport import errors
from bot.ui.transport.errors import DISCORD_ERRORS, OutOfReach, Withheld, means
from bot.ui.transport.ids import control_ids
from bot.ui.transport.internals import GlobalLimit, one_try
from bot.ui.transport.obstacles import is_shut_out
from bot.ui.transport.page import Page, or_without_picture
from bot.ui.transport.reply import Reply

_DOUBT_SECONDS = 24 * 60 * 60


class ServerCourier(Courier):
    """Edits and deletes with an interaction's token where it can, and else with the bot's own.

    Such a token needs no permission and spares the bot's 50 requests a second, though it has limits
    of its own. It is kept where the bot is shut out, so that the game goes on while it lasts.

    New boards come from the bot itself, since Discord shows a token's message as a reply to the
    tapped one, which is then deleted. Near the 50, a tap's token posts them all the same.
    """

    CANNOT_POST = (discord.Forbidden,)

    def __init__(self, client: discord.Client, clock: Clock) -> None:
        super().__init__(clock)
        self._client = client
        self._started_at = clock.now()
        self._limit = GlobalLimit(client, clock.now)
        self._in_doubt = TTLCache[str, float | None](math.inf, _DOUBT_SECONDS, clock.now)
        """Posts that may have arrived unseen, with their time if no nonce would find them."""

    def lend(self, table: Table, board: Board, reply: Reply) -> None:
        if self._limit.is_near and _is_spare(reply, table):
            self._keep(table, reply)

    def can_edit(self, table: Table, board: Board) -> bool:
        return True

    async def edit(self, table: Table, message_id: int, page: Page, reply: Reply | None) -> None:
        try:
            await super().edit(table, message_id, page, reply)
        except (*DISCORD_ERRORS, OutOfReach) as error:
            if means(error, errors.MESSAGE_GONE):
                raise
            message = message_at(self._client, table.channel_id, message_id)
            # Waiting would hold the board's lock against a tap whose token could draw it.
            with self._limit.no_waiting():
                edited = await or_without_picture(
                    lambda shown: message.edit(**shown.to_edit()), page
                )
            await _require_embed(edited, table, page)

    async def post(
        self, table: Table, old: Board, page: Page, reply: Reply | None, as_answer: bool
    ) -> int:
        through = reply or next(iter(self._live(table)), None)
        if through and (as_answer or (through.usable and is_shut_out(through.interaction))):
            message_id = await through.public(page, or_private=False)
            self._used(table, through)
            return message_id
        key = f"{table.id} {old.message_id}"
        usable = through if through and through.usable else None
        message_id = await self._post_once(table, page, key, old.message_id, usable)
        self._in_doubt.pop(key, None)
        return message_id

    async def _post_once(
        self, table: Table, page: Page, key: str, after: int | None, through: Reply | None
    ) -> int:
        """Post as the bot, or `through` a token if the bot is near its limit or lacks access."""
        # If the timer started before this process did, the previous process may have sent this
        # board already.
        tried_at = began_at if (began_at := table.timer.started_at) < self._started_at else None
        # A token's message has no nonce, so only a first try can be sure not to make a second.
        is_first = tried_at is None and key not in self._in_doubt
        tried_at = self._in_doubt[key] = self._in_doubt.get(key) or tried_at
        send = partial(send_once, self._client, table.channel_id, page, key, tried_at, after)
        try:
            if through and is_first and _is_spare(through, table):
                message = await self._limit.if_there_is_room(send)
                if not message:
                    self._in_doubt[key] = self._clock.now()
                    with one_try(through.interaction):
                        return await self._post_through(table, page, through)
            else:
                message = await send()
        except discord.Forbidden as error:
            # The bot can lack access for a reason that `is_shut_out` cannot see.
            if not through or not means(error, errors.NO_ACCESS):
                raise
            return await self._post_through(table, page, through)
        if not _shows(message, page):
            await self.edit(table, message.id, page, None)
        return message.id

    async def _post_through(self, table: Table, page: Page, reply: Reply) -> int:
        self._keep(table, reply)
        return await reply.public(page)

    async def _put_away(self, table: Table, message_id: int, reply: Reply | None) -> None:
        if through := self._reaching(table, message_id, reply):
            try:
                await through.delete(message_id)
                return
            except discord.HTTPException as error:
                if not means(error, *errors.TOKEN_DEAD):
                    raise
        with self._limit.no_waiting():
            await message_at(self._client, table.channel_id, message_id).delete()

    def _used(self, table: Table, reply: Reply) -> None:
        if is_shut_out(reply.interaction):
            self._keep(table, reply)

    def _keep(self, table: Table, reply: Reply) -> None:
        super()._used(table, reply)
        # The one before it may be the only way to delete the replaced board.
        del self._kept[table.id][2:]


def _is_spare(reply: Reply, table: Table) -> bool:
    """Whether a token can stand in for the bot's own. A command's is left for its own answer."""
    return bool(reply.tapped_id) and reply.can_post and reply.channel_id == table.channel_id


async def _require_embed(board: discord.Message, table: Table, page: Page) -> None:
    """If Discord dropped the embed, say so on the board and raise `Withheld`.

    Without Embed Links, Discord silently drops the embed of a message that also has content.
    """
    if page.embed and not board.embeds:
        words = words_in(table.options.language, "")
        why = words("board-bare")
        content = "\n".join(filter(None, [page.content, why]))
        bare = replace(page, content=content, embed=None, keeps_picture=True)
        await board.edit(**bare.to_edit())
        raise Withheld("Discord dropped its embed: the bot lacks Embed Links", board.id)


def _shows(message: discord.Message, page: Page) -> bool:
    """Whether a message has this page's text and controls. An earlier try's may be out of date."""

    def text(content: str | None, embed: discord.Embed | None) -> list[str]:
        inside = "" if embed is None else f"{embed.title} {embed.description}"
        return f"{content or ''} {inside}".split()

    shown = text(message.content, next(iter(message.embeds), None)), control_ids(message)
    wanted = text(page.content, page.embed), [each.custom_id for row in page.rows for each in row]
    return shown == wanted
