"""What keeps the bot out of a place where its commands work, and what cures it."""

from collections.abc import Iterable

import discord

from bot.engine.errors import Refusal
from bot.i18n import Words
from bot.ui.transport.access import invite_link, is_chat
from bot.ui.transport.permissions import missing_permissions
from bot.ui.transport.reply import Reply


class NotPermitted(Refusal):
    """A refusal for a missing permission.

    Where the bot is not a member no permission would help, so the router shows the invite link
    instead.
    """


def is_shut_out(interaction: discord.Interaction) -> bool:
    """Whether the bot cannot draw here by itself, so that only an interaction's token can."""
    return bool(
        lacks_bot(interaction) or _in_closed_thread(interaction) or missing_permissions(interaction)
    )


def lacks_bot(interaction: discord.Interaction) -> bool:
    """Whether this is a chat, or a server that added the commands alone, as Add App may."""
    if interaction.guild_id is None:
        return is_chat(interaction)
    return interaction.client.get_guild(interaction.guild_id) is None


def require_public(reply: Reply) -> None:
    """Refuse if Discord would keep the answer private. For actions that the whole chat must see."""
    if reply.forced_private:
        raise Refusal("forced-private", link=invite_link(reply.interaction))


def cure(interaction: discord.Interaction, words: Words) -> str:
    """What to tell someone where the bot `is_shut_out`."""
    if lacks_bot(interaction):
        key = "error-needs-server" if is_chat(interaction) else "missing-bot"
        return words(key, link=invite_link(interaction))
    if missing := missing_permissions(interaction):
        names = ", ".join(words(f"permission-{name}") for name in missing)
        return words("missing-permissions", permissions=names)
    assert interaction.client.user
    return words("missing-from-thread", bot=interaction.client.user.mention)


def unreadable(guild: discord.Guild, channel_ids: Iterable[int]) -> list[str]:
    """A mention of each of these channels where the bot may post, but cannot look for a post."""
    found = []
    for channel in filter(None, map(guild.get_channel, sorted(set(channel_ids)))):
        may = channel.permissions_for(guild.me)
        if may.send_messages and not may.read_message_history:
            found.append(channel.mention)
    return found


def _in_closed_thread(interaction: discord.Interaction) -> bool:
    """Whether this is a private thread that the bot has not been added to.

    Its permissions look full there, but Discord lists only the threads that the bot is in.
    """
    thread, guild = interaction.channel, interaction.guild
    if not (type(thread) is discord.Thread and thread.is_private() and guild):
        return False
    # Nor does it list those that are archived, or any while the server is unavailable.
    return not (guild.get_thread(thread.id) or thread.archived or guild.unavailable)


def require_company(reply: Reply) -> None:
    """Refuse in a direct message with the bot. A chat will do as well as a server."""
    if not reply.guild_id:
        raise Refusal("server-only")


def require_admin(reply: Reply) -> None:
    """Refuse anyone without Manage Server: admins can hand their commands to anyone."""
    require_company(reply)
    if not reply.venue.has_bot:
        raise Refusal("needs-server", link=invite_link(reply.interaction))
    if not reply.interaction.permissions.manage_guild:
        raise Refusal("admin-only")
