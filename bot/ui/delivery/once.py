"""Sends a message only once, even if Discord's reply is lost or the process is killed."""

import hashlib
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime

import discord

from bot.ui.transport.errors import MESSAGE_GONE, means
from bot.ui.transport.ids import control_ids
from bot.ui.transport.page import Page, or_without_picture

# Our clock may be ahead of Discord's.
CLOCK_SLACK = 30
_SPARE_NONCES = 3
_DATE = re.compile(r"\d{4}-\d\d(-\d\d)?")


async def send_once(
    client: discord.Client,
    channel_id: int,
    page: Page,
    key: str,
    tried_at: float | None = None,
    follows: int | None = None,
    retrying: Callable[[], Awaitable[object]] | None = None,
    *,
    any_date: bool = False,
) -> discord.Message:
    """Send a page, or give the message of an earlier try with the same `key`, as it was then.

    For a few minutes, Discord itself knows a repeat by the nonce that is made from the key. If an
    earlier try may be older than that, pass its time as `tried_at`, and the channel is searched
    first, for a message newer than the one that this one `follows`. If none is found,
    `retrying` is awaited before the new try, so that the caller can store its time.
    """
    if tried_at is not None:
        message = await earlier_try(client, channel_id, page, tried_at, follows, any_date=any_date)
        if message:
            return message
        if retrying:
            await retrying()
    for _ in range(_SPARE_NONCES):
        try:
            return await _send(client, channel_id, page, key)
        except discord.NotFound as error:
            if not means(error, MESSAGE_GONE):
                raise
        # An earlier try arrived and was deleted, which spoils its nonce. Retries agree on the next.
        key += "+"
    return await _send(client, channel_id, page, key)


async def _send(client: discord.Client, channel_id: int, page: Page, key: str) -> discord.Message:
    nonce = hashlib.sha256(f"{channel_id} {key}".encode()).hexdigest()[:25]
    channel = client.get_partial_messageable(channel_id)
    return await or_without_picture(
        lambda shown: channel.send(**shown.to_send(), nonce=nonce), page
    )


async def earlier_try(
    client: discord.Client,
    channel_id: int,
    page: Page,
    tried_at: float,
    other_than: int | None,
    *,
    any_date: bool,
) -> discord.Message | None:
    """The bot's message for a page, among the next 100 since it was tried.

    A page is known by its first control's id, or by its first line if it has no such id. The
    message `other_than`, and any before it, are passed over. With `any_date`, the id may name
    another day or month.
    """

    def known(control_id: str) -> str:
        return _DATE.sub("", control_id) if any_date else control_id

    since = datetime.fromtimestamp(tried_at - CLOCK_SLACK, UTC)
    mark, first_line = page.first_control, (page.content or "").partition("\n")[0]
    with suppress(discord.Forbidden):
        async for message in client.get_partial_messageable(channel_id).history(after=since):
            ids = map(known, filter(None, control_ids(message)))
            same = known(mark) in ids if mark else message.content.partition("\n")[0] == first_line
            if same and message.author == client.user and message.id > (other_than or 0):
                return message
    return None


def message_at(client: discord.Client, channel_id: int, message_id: int) -> discord.PartialMessage:
    """A message to edit, pin or delete, without fetching it."""
    return client.get_partial_messageable(channel_id).get_partial_message(message_id)
