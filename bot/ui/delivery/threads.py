"""Opening a thread for a table, or saying why Discord will not have one."""

from collections.abc import Sequence
from typing import Final, TypeGuard

import discord

from bot.engine.errors import Refusal
from bot.i18n import Words
from bot.ui.text.names import tidy
from bot.ui.transport import errors
from bot.ui.transport.obstacles import NotPermitted, lacks_bot
from bot.ui.transport.reply import Reply

# Without these a thread would open, and stay empty.
_FOR_ITS_BOARD = ("view_channel", "send_messages_in_threads", "embed_links")
_LONGEST_NAME = 100
# The longest that Discord shows a quiet thread. Its default of a day would hide a slow game.
_SHOWN_MINUTES: Final = 10_080


def require_thread_permissions(reply: Reply) -> None:
    """Refuse a thread that the bot could not open, or could not show a board in."""
    granted = reply.interaction.app_permissions
    if lacks_bot(reply.interaction) or not granted.create_public_threads:
        raise NotPermitted("no-thread")
    if missing := [name for name in _FOR_ITS_BOARD if not getattr(granted, name)]:
        names = ", ".join(reply.words(f"permission-{name}") for name in missing)
        raise Refusal("thread-permissions", permissions=names)


def has_threads(channel: object) -> TypeGuard[discord.TextChannel]:
    """Whether the bot can open a thread in a channel, and show a board in it."""
    if not (isinstance(channel, discord.TextChannel) and channel.guild.get_channel(channel.id)):
        return False
    granted = channel.permissions_for(channel.guild.me)
    return all(getattr(granted, name) for name in ("create_public_threads", *_FOR_ITS_BOARD))


async def thread_for(
    channel: object, may: discord.Permissions, names: Sequence[str], words: Words
) -> discord.Thread | None:
    """A new thread in a channel or beside a public thread, named for these players, or None.

    The bot opens none for a member who `may` not open one themselves. Discord's refusal is raised,
    as by `open_thread`.
    """
    if isinstance(channel, discord.Thread) and not channel.is_private():
        channel = channel.parent
    if has_threads(channel) and may.create_public_threads:
        first, *others = map(tidy, names)
        name = words("thread-for", first=first, others=", ".join(others))
        return await open_thread(channel, name[:_LONGEST_NAME])
    return None


async def open_thread(channel: discord.TextChannel, name: str) -> discord.Thread:
    """Open a public thread, or raise Discord's reason as a refusal."""
    kinds = discord.ChannelType
    kind = kinds.news_thread if channel.is_news() else kinds.public_thread
    try:
        return await channel.create_thread(
            name=name, type=kind, auto_archive_duration=_SHOWN_MINUTES
        )
    except discord.DiscordServerError:
        raise
    except discord.HTTPException as error:
        raise _refusal_for(error) from None


def _refusal_for(error: discord.HTTPException) -> Refusal:
    refusals = {
        errors.TOO_FAST: Refusal("threads-too-fast"),
        errors.NO_ACCESS: Refusal("thread-no-access"),
        errors.NO_PERMISSION: NotPermitted("no-thread"),
        errors.THREADS_FULL: Refusal("threads-full"),
        **dict.fromkeys(errors.WORDS_FILTERED, Refusal("thread-name")),
    }
    for meaning, refusal in refusals.items():
        if errors.means(error, meaning):
            return refusal
    return Refusal("thread-refused", reason=discord.utils.escape_markdown(error.text[:200]))
