"""Turning the daily game's reminder on or off, which a result and `me` both offer."""

import discord

from bot.cog import Steps
from bot.engine.errors import Refusal
from bot.ui.daily.reminders import place_for
from bot.ui.transport.access import invite_link
from bot.ui.transport.obstacles import lacks_bot
from bot.ui.transport.reply import Reply


async def switch_reminder(steps: Steps, reply: Reply, wanted: bool) -> None:
    """Store the wish. A reminder that could be posted nowhere is refused, and not promised."""
    services, member = steps.services, reply.interaction.user
    if not wanted:
        await services.reminders.stop(reply.guild_id, reply.user_id)
        return
    if lacks_bot(reply.interaction) or not isinstance(member, discord.Member):
        raise Refusal("needs-server", link=invite_link(reply.interaction))
    await services.bans.require_none(reply.guild_id, reply.player)
    settings, language = await steps.place(reply)
    here = reply.channel_id, getattr(reply.interaction.channel, "parent_id", None)
    if place_for(member, settings, *here) is None:
        raise Refusal("no-place-to-remind")
    await services.reminders.ask(reply.guild_id, reply.user_id, *here, language)
