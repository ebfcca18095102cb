"""The one greeting in a server that the bot has joined."""

from contextlib import suppress

import discord

from bot.cog import Cog
from bot.i18n import Words, language_of
from bot.services.posts import HELLO, Post
from bot.ui.game.rows import rows_of
from bot.ui.transport import actions
from bot.ui.transport.errors import SHUT_OUT
from bot.ui.transport.page import Button, Page

_NEW_SECONDS = 86400
_PER_TICK = 2


class Hello(Cog):
    """Greets a new server with a post that says what to do first."""

    async def cog_load(self) -> None:
        """Add the job."""
        self._posts = self.services.posts
        self.services.jobs.add(self.bot.poster.job(HELLO, self._greet, _PER_TICK))

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """Store that a greeting is owed."""
        with self.listening():
            await self._posts.arrive(guild.id, language_of(guild.preferred_locale))

    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Greet a server that was joined lately, perhaps while the bot was not running."""
        joined = guild.me and guild.me.joined_at
        if joined and self.services.clock.now() - joined.timestamp() < _NEW_SECONDS:
            await self.on_guild_join(guild)

    async def _greet(self, post: Post, guild: discord.Guild) -> None:
        if channel := _doorstep(guild):
            settings = await self.services.guilds.settings(guild.id)
            page = _hello_page(self.bot.words(settings.language or post.language))
            with suppress(*SHUT_OUT):
                await self.bot.poster.send(post, channel.id, self.tappable(page))
        await self._posts.drawn(post, None)


def _doorstep(guild: discord.Guild) -> discord.TextChannel | None:
    """The system channel, or else the first one, in which both the bot and everyone may write."""
    for channel in filter(None, (guild.system_channel, *guild.text_channels)):
        ours = channel.permissions_for(guild.me)
        theirs = channel.permissions_for(guild.default_role)
        if ours.send_messages and (theirs.send_messages or channel is guild.system_channel):
            return channel
    return None


def _hello_page(words: Words) -> Page:
    buttons = [
        Button(words("button-play"), actions.PLAY.id(), discord.ButtonStyle.primary),
        Button(words("daily"), actions.DAILY.id("")),
        Button(words("button-setup"), actions.SETUP.id()),
    ]
    return Page(words("hello"), rows=rows_of(buttons))
