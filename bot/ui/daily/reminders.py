"""A reminder of the daily game: how it looks, and where it can go."""

from collections.abc import Container

import discord

from bot.i18n import Words
from bot.services.guilds import GuildSettings
from bot.services.reminders import Batch, Evening
from bot.ui.daily.pages import play_button
from bot.ui.game.rows import rows_of
from bot.ui.transport import actions
from bot.ui.transport.page import Button, Page, hour_ahead, mentions_of


def reminder_page(evening: Evening, batch: Batch, words: Words) -> Page:
    """One message. It has no embed, so it is plain text too. Its Play button's id is its own."""
    lines = [words("reminder", time=hour_ahead(evening.closes_at))]
    if usual := [each.user_id for each in batch.people if not each.is_last]:
        lines.append(mentions_of(usual))
    if last := [each.user_id for each in batch.people if each.is_last]:
        lines.append(words("reminder-last", names=mentions_of(last)))
    stop = Button(words("button-remind-off"), actions.STOP_REMINDING.id())
    rows = rows_of([play_button(words, batch.id), stop])
    return Page("\n".join(lines), rows=rows, pings=[*usual, *last])


def place_for(
    member: discord.Member,
    settings: GuildSettings,
    asked_in: int,
    parent_id: int | None,
    closed: Container[int] = (),
) -> int | None:
    """Where they asked, or else the daily channel, or else the channel of the thread they asked in.

    It must be open to the bot, to the member and to the daily game.
    """
    guild = member.guild
    for channel_id in filter(None, (asked_in, settings.daily_channel, parent_id)):
        channel = guild.get_channel_or_thread(channel_id)
        if channel is None or channel_id in closed:
            continue
        parent = getattr(channel, "parent_id", None)
        allowed = channel_id == settings.daily_channel or settings.allows(channel_id, parent)
        if allowed and _reaches(channel, member):
            return channel_id
    return None


def _reaches(channel: discord.abc.GuildChannel | discord.Thread, member: discord.Member) -> bool:
    if isinstance(channel, discord.Thread):
        # In a private one, a mention would bring back someone who has left or was put out.
        if channel.archived or channel.locked or channel.is_private() or channel.parent is None:
            return False
        may_send = channel.permissions_for(member.guild.me).send_messages_in_threads
    else:
        ours = channel.permissions_for(member.guild.me)
        may_send = ours.send_messages and isinstance(channel, discord.abc.Messageable)
    return may_send and channel.permissions_for(member).view_channel
