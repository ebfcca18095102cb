"""Draws posts: the messages that the bot sends unasked."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.engine.errors import Refusal
from bot.services.hub import Services
from bot.services.jobs import JobKind
from bot.services.posts import Post
from bot.ui.delivery.once import CLOCK_SLACK, earlier_try, message_at, send_once
from bot.ui.transport import errors
from bot.ui.transport.errors import SHUT_OUT, means
from bot.ui.transport.ids import control_ids
from bot.ui.transport.page import Page, or_without_picture

UNKNOWN = 0
"""The id of a message that may or may not be there: the reply to it was lost, and the bot may not
read its channel. It is not sent again, and nothing may say that it is there."""

_OUTAGE_SECONDS = 10
# Discord remembers a nonce for "a few minutes".
_NONCE_SECONDS = 60


class Poster:
    """Sends, edits, pins and deletes posts. Each is sent once, even after a kill or a lost reply.

    A retry finds the earlier message by the id of the page's first control, or by its first line if
    it has none. So that must differ from the channel's other messages.
    """

    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client = client
        self._posts = services.posts
        self._clock = services.clock

    def job(
        self, kind: str, draw: Callable[[Post, discord.Guild], Awaitable[None]], per_tick: int
    ) -> JobKind[int]:
        """The job that has each server's post of one kind drawn when it is due."""

        async def run(guild_id: int) -> None:
            post = await self._posts.get(guild_id, kind)
            if post and (guild := await self.server(post)):
                await draw(post, guild)

        return JobKind(partial(self._posts.due, kind), run, f"{kind} {{}}".format, per_tick)

    async def server(self, post: Post) -> discord.Guild | None:
        """A post's server, or None if the bot cannot reach it.

        The post is then put off: briefly during an outage, and else until the bot is invited back.
        """
        guild = self._client.get_guild(post.guild_id)
        if guild and not guild.unavailable:
            return guild
        await self._posts.drawn(post, self._clock.now() + _OUTAGE_SECONDS if guild else None)
        return None

    async def send(self, post: Post, channel_id: int, page: Page) -> Post:
        """Send a page, unless an earlier try arrived. The caller stores what this gives.

        If there is no telling whether it did, nothing is sent, and the message id is `UNKNOWN`.
        """
        if await self._cannot_be_traced(post, channel_id):
            return post._replace(channel_id=channel_id, message_id=UNKNOWN, pinned=0, nonce=None)
        return await self._send(post, channel_id, page, page.first_control or "")

    async def announce(
        self, guild_id: int, kind: str, subject: str, channel_id: int, page: Page
    ) -> int:
        """Send the one message about a subject, and give its id, or `UNKNOWN`."""
        post = await self._posts.about(guild_id, kind, subject)
        if post.channel_id is None:
            post = await self.send(post, channel_id, page)
            await self._posts.sent(post)
        return post.message_id or UNKNOWN

    async def keep(
        self, post: Post, channel_id: int, page: Page, subject: str = "", *, anew: bool = False
    ) -> Post:
        """Edit a standing post, or send it anew if it cannot be edited or has changed channel.

        A later `subject`, such as the next day, gets a new message and leaves the old one in place.
        `anew` brings it to the bottom of its channel. A standing post has to be there, so it is
        sent even after a try that cannot be traced, but then it notifies nobody.
        """
        same = subject <= post.subject
        in_place = same and post.channel_id == channel_id and not (post.nonce or anew)
        if in_place and await self.edit(channel_id, post.message_id, page):
            return post
        if page.pings and await self._cannot_be_traced(post, channel_id):
            page = replace(page, pings=(), mentions=page.pings)
        if post.nonce and not same:
            await self._delete_if_replaced(post, channel_id, page)
        # Within a subject, an earlier try will do whatever it showed, such as last month's table.
        sent = await self._send(post, channel_id, page, subject, any_date=same)
        sent = sent._replace(subject=max(subject, post.subject))
        if post.nonce:  # It may be an earlier try's message, as it was then.
            await self.edit(channel_id, sent.message_id, page)
        if same:
            await self.delete(post)
        await self._posts.sent(sent)
        return sent

    async def pin(self, post: Post, guild: discord.Guild) -> str | None:
        """Pin a post, or return what is in the way: "permission" or "full".

        A message is pinned only once, so that a moderator who unpins it has the last word.
        """
        if post.pinned:
            return None
        channel = guild.get_channel(post.channel_id or 0)
        if channel is None or not channel.permissions_for(guild.me).pin_messages:
            return "permission"
        try:
            await self._message(post.channel_id, post.message_id).pin()
        except discord.HTTPException as error:
            if means(error, *errors.TRY_AGAIN):
                raise
            return "full" if means(error, errors.PINS_FULL) else "permission"
        await self._posts.sent(post._replace(pinned=1))
        return None

    async def delete(self, post: Post) -> None:
        """Delete a post's message, where that can be done."""
        if post.message_id:
            with suppress(*SHUT_OUT):
                await self._message(post.channel_id, post.message_id).delete()

    async def edit(
        self, channel_id: int, message_id: int | None, page: Page, *, may_lag: bool = False
    ) -> bool:
        """Edit a post's message; false if it is gone or too old, so that it takes a new one.

        One that `may_lag` is never too old.
        """
        message = self._message(channel_id, message_id)
        try:
            await or_without_picture(lambda shown: message.edit(**shown.to_edit()), page)
        except discord.HTTPException as error:
            if not means(error, errors.MESSAGE_GONE, errors.EDITS_RATIONED):
                raise
            return may_lag and means(error, errors.EDITS_RATIONED)
        return True

    async def _delete_if_replaced(self, post: Post, channel_id: int, page: Page) -> None:
        """Delete a post's message if a try that was cut short has posted its day again."""
        found = await earlier_try(
            self._client, channel_id, page, post.tried_at, post.message_id, any_date=True
        )
        if found and post.subject in (control_ids(found)[0] or ""):
            await self.delete(post)

    async def _send(
        self, post: Post, channel_id: int, page: Page, about: str, *, any_date: bool = False
    ) -> Post:
        # A try that was cut short may have been `about` something else.
        key = (post.nonce or await self._posts.trying(post)) + about
        tried_at = post.tried_at if post.nonce else None
        # While the nonce holds, any of the tries may be the one that arrived, so the first counts.
        again = partial(self._posts.trying, post) if self._has_outlived_nonce(post) else None
        send = partial(send_once, self._client, channel_id, page, key)
        try:
            message = await send(tried_at, post.message_id, again, any_date=any_date)
        except discord.HTTPException as error:
            # If Discord refused the only try, the next need not look for one.
            if not post.nonce and not means(error, errors.OUTAGE):
                await self._posts.sent(post)
            raise
        return post._replace(channel_id=channel_id, message_id=message.id, pinned=0, nonce=None)

    def _has_outlived_nonce(self, post: Post) -> bool:
        return bool(post.nonce) and post.tried_at < self._clock.now() - _NONCE_SECONDS

    async def _cannot_be_traced(self, post: Post, channel_id: int) -> bool:
        """Whether an earlier try may have arrived, and neither its nonce nor the history tells."""
        guild = self._client.get_guild(post.guild_id)
        if not (guild and self._has_outlived_nonce(post)):
            return False
        if guild.unavailable:
            # Just after a start, Discord has not sent the server yet. The job comes back.
            raise Refusal("discord")
        # The cache has no archived thread, and hears of no new message.
        channel = await guild.fetch_channel(channel_id)
        if channel.permissions_for(guild.me).read_message_history:
            return False
        newest = discord.utils.snowflake_time(getattr(channel, "last_message_id", None) or 0)
        return newest.timestamp() > post.tried_at - CLOCK_SLACK

    def _message(self, channel_id: int | None, message_id: int | None) -> discord.PartialMessage:
        return message_at(self._client, channel_id or 0, message_id or 0)
