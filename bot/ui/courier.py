"""Gets a board to its channel by whichever way is open: an interaction's token, or the bot's."""

import discord

from bot.clock import Clock
from bot.services.table import Table
from bot.ui.page import Page
from bot.ui.permissions import missing_permissions
from bot.ui.reply import DISCORD_ERRORS, Reply

CHANNEL_GONE, MESSAGE_GONE = 10003, 10008

_TOKEN_SECONDS = 14 * 60


class Courier:
    """Tokens come first for edits and deletions: they need no permission and are not rationed."""

    def __init__(self, client: discord.Client, clock: Clock) -> None:
        self._client = client
        self._clock = clock
        self._lifelines: dict[str, tuple[Reply, float]] = {}

    async def edit(self, table: Table, message_id: int, page: Page, reply: Reply | None) -> None:
        """Replace a board's content."""
        if through := self._reaching(table, message_id, reply):
            try:
                await through.update(page, message_id)
            except DISCORD_ERRORS as error:
                if getattr(error, "code", 0) == MESSAGE_GONE:
                    raise
            else:
                self._keep_if_needed(table, through)
                return
        await self._channel(table).get_partial_message(message_id).edit(**page.to_edit())

    async def post(self, table: Table, page: Page, after: int | None, reply: Reply | None) -> int:
        """Post a board to follow the message `after`, and give its id."""
        through = reply or self._lifeline(table)
        if through and through.usable and missing_permissions(through.interaction):
            return await self.answer_with(table, page, through)
        # With the same nonce, a retry gets the first try's message back, as it was then.
        nonce = f"{table.id}{after or 0}"[:25]
        message = await self._channel(table).send(**page.to_send(), nonce=nonce)
        if not _shows(message, page):
            await self.edit(table, message.id, page, None)
        return message.id

    async def answer_with(self, table: Table, page: Page, reply: Reply) -> int:
        """Post a board as the answer to an interaction, and give its id."""
        message_id = await reply.public(page)
        self._keep_if_needed(table, reply)
        return message_id

    async def delete(self, table: Table, message_id: int, reply: Reply | None) -> bool:
        """Delete a board if that is allowed; false if it was gone already."""
        try:
            if through := self._reaching(table, message_id, reply):
                await through.delete(message_id)
            else:
                await self._channel(table).get_partial_message(message_id).delete()
        except discord.HTTPException as error:
            if error.status >= 500 or error.status == 429:
                raise
            return error.code != MESSAGE_GONE
        return True

    def forget_expired(self) -> None:
        """Let go of tokens that no longer work."""
        now = self._clock.now()
        self._lifelines = {key: kept for key, kept in self._lifelines.items() if kept[1] > now}

    def _channel(self, table: Table) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(table.channel_id)

    def _keep_if_needed(self, table: Table, reply: Reply) -> None:
        """Where the bot lacks permissions, the last token keeps the game going while it lasts."""
        if missing_permissions(reply.interaction):
            expiry = reply.interaction.created_at.timestamp() + _TOKEN_SECONDS
            self._lifelines[table.id] = reply, expiry

    def _lifeline(self, table: Table) -> Reply | None:
        reply, expiry = self._lifelines.get(table.id, (None, 0.0))
        return reply if self._clock.now() < expiry else None

    def _reaching(self, table: Table, message_id: int, reply: Reply | None) -> Reply | None:
        ways = (reply, self._lifeline(table))
        return next((way for way in ways if way and way.reaches(message_id)), None)


def _shows(message: discord.Message, page: Page) -> bool:
    def text(content: str | None, embed: discord.Embed | None) -> list[str]:
        return f"{content or ''} {embed and embed.title} {embed and embed.description}".split()

    return text(message.content, next(iter(message.embeds), None)) == text(page.content, page.embed)
