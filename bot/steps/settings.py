"""Changing and showing a server's settings, for the typed options and the panel alike."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import discord

from bot.cog import Steps
from bot.engine.errors import Refusal
from bot.i18n import LANGUAGES
from bot.services.guilds import GuildSettings
from bot.services.posts import DAILY
from bot.services.zones import zone_for
from bot.ui.settings import Overview, home_page
from bot.ui.text.house import typed_house
from bot.ui.transport.obstacles import NotPermitted
from bot.ui.transport.page import BLUE
from bot.ui.transport.reply import Reply

MOST_CHANNELS = 40
# The fields that each choice of the `reset` option clears.
RESETS: dict[str, dict[str, Any]] = {
    "channels": {"channels": (), "barred_channels": ()},
    "daily_channel": {"daily_channel": None},
    "house": {"house": ()},
}


class SettingsSteps(Steps):
    """The one way in which an admin's wish becomes a setting."""

    async def change(
        self,
        reply: Reply,
        *,
        language: str | None = None,
        rules: str | None = None,
        house: str | None = None,
        pace: str | None = None,
        time_zone: str | None = None,
        allow_channel: int | None = None,
        disallow_channel: int | None = None,
        daily_channel: discord.TextChannel | None = None,
        reset: str | None = None,
    ) -> GuildSettings:
        """Change all that is given, or refuse and change nothing."""
        guilds, guild_id, now = self.services.guilds, reply.guild_id, self.services.clock.now()
        languages = zone_languages(reply.interaction)
        zone = time_zone and await asyncio.to_thread(zone_for, time_zone, languages, now)
        base = None if rules == "auto" else rules
        named = typed_house(house, base, reply.words) if house else None
        rules = rules or (named.base if named else None)

        def change(old: GuildSettings) -> GuildSettings:
            old = replace(old, **RESETS[reset]) if reset else old
            return replace(
                _with_channels(old, allow_channel, disallow_channel),
                language=None if language == "auto" else language or old.language,
                rules=None if rules == "auto" else rules or old.rules,
                house=tuple(sorted(named.house)) if named else old.house,
                pace=pace or old.pace,
                time_zone=zone or old.time_zone,
                daily_channel=daily_channel.id if daily_channel else old.daily_channel,
            )

        if daily_channel:
            require_posting(daily_channel)
        async with guilds.editing(guild_id):
            before = await guilds.settings(guild_id)
            settings = await guilds.change(guild_id, change, now)
            if daily_channel and not await self._announce_results(reply, daily_channel):
                await guilds.change(guild_id, lambda _: before)
                raise NotPermitted("cannot-post", channel=daily_channel.mention)
        return settings

    async def overview(self, reply: Reply) -> Overview:
        """How this server is set up now."""
        services, guild_id = self.services, reply.guild_id
        season = await services.seasons.setup(guild_id)
        return Overview(
            await services.guilds.settings(guild_id),
            await services.daily.open_day(guild_id),
            await services.daily.next_rules(guild_id),
            season.channel_id if season else None,
            services.clock.now(),
        )

    async def show_home(self, reply: Reply, notes: Sequence[str] = ()) -> None:
        """Show the panel's first page."""
        can_hold_posts = isinstance(reply.interaction.channel, discord.TextChannel)
        here = reply.channel_id if can_hold_posts else None
        await reply.turn_to(home_page(await self.overview(reply), here, notes, reply.words))

    async def _announce_results(self, reply: Reply, channel: discord.TextChannel) -> bool:
        """Post there now, so that a missing permission shows while an admin is looking."""
        words = self.bot.words((await self.place(reply))[1])
        try:
            await channel.send(embed=discord.Embed(description=words("daily-here"), colour=BLUE))
        except discord.Forbidden:
            return False
        await self.services.posts.begin(reply.guild_id, DAILY, words.language)
        return True


def text_channel(reply: Reply, channel_id: int) -> discord.TextChannel:
    """One of this server's text channels, for a post."""
    guild = reply.interaction.guild
    channel = guild.get_channel(channel_id) if guild else None
    if not isinstance(channel, discord.TextChannel):
        raise NotPermitted("cannot-post", channel=f"<#{channel_id}>")
    return channel


def may_post(channel: discord.abc.GuildChannel) -> bool:
    """Whether the bot may post here. Without Embed Links an announcement would go out empty."""
    may = channel.permissions_for(channel.guild.me)
    return may.send_messages and may.embed_links


def require_posting(channel: discord.TextChannel) -> None:
    """Refuse a channel where the bot may not post."""
    if not may_post(channel):
        raise NotPermitted("cannot-post", channel=channel.mention)


def zone_languages(interaction: discord.Interaction) -> tuple[str, ...]:
    """The languages in which this person may name a place, their own first."""
    return (str(interaction.locale), *LANGUAGES)


def _with_channels(old: GuildSettings, allow: int | None, disallow: int | None) -> GuildSettings:
    """The settings with one channel allowed, one disallowed, or both.

    Disallowing one channel never opens another, and allowing a barred one only lifts its bar.
    """
    listed, barred = list(old.channels), list(old.barred_channels)
    if allow and allow == disallow:
        raise Refusal("allow-and-disallow")
    if disallow and listed and disallow not in listed:
        raise Refusal("channel-not-listed")
    if allow in barred:
        barred.remove(allow)
    elif allow and allow not in listed:
        listed.append(allow)
    if disallow and disallow not in barred:
        barred.append(disallow)
    # An empty list would allow every channel, so the last one stays on it, barred.
    if allowed := [channel for channel in listed if channel not in barred]:
        listed, barred = allowed, []
    if max(len(listed), len(barred)) > MOST_CHANNELS:
        raise Refusal("too-many-channels", limit=MOST_CHANNELS)
    return replace(old, channels=tuple(listed), barred_channels=tuple(barred))
