"""`/yahtzee-admin`."""

import asyncio
from dataclasses import replace
from functools import cache
from zoneinfo import available_timezones

import discord
from discord import ChannelType
from discord.app_commands import AppCommandChannel, Choice, Transform, Transformer

from bot.client import Dicecup
from bot.cog import Cog, channel_list, require_server
from bot.engine.errors import Refusal
from bot.engine.rulesets import RULE_SETS
from bot.i18n import LANGUAGES, Words
from bot.services.guilds import GuildSettings
from bot.services.timing import PACES
from bot.ui.page import BLUE, Page
from bot.ui.reply import Reply

MOST_CHANNELS = 40


class _PlaceToPlay(Transformer[Dicecup]):
    """`ForumChannel` would bring in media channels, which Discord's API description lacks."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[ChannelType]:
        return [ChannelType.text, ChannelType.news, ChannelType.voice, ChannelType.forum]

    async def transform(self, _: discord.Interaction, value: AppCommandChannel, /) -> int:
        return value.id


class Admin(Cog):
    """Admins can hand these commands to anyone, so each checks the permission itself."""

    async def cog_load(self) -> None:
        """Add the commands."""
        choices = {
            "language": ("auto", *LANGUAGES),
            "rules": ("auto", *RULE_SETS),
            "pace": PACES,
            "reset": ("channels", "daily_channel"),
        }
        suggest = {"time_zone": _suggest_zones}
        self.bot.slash.add(self.settings, admin=True, choices=choices, suggest=suggest)
        self.bot.slash.add(self.void, admin=True, suggest={"game": self.suggest_games})

    async def settings(
        self,
        reply: Reply,
        language: str | None = None,
        rules: str | None = None,
        pace: str | None = None,
        time_zone: str | None = None,
        allow_channel: Transform[int | None, _PlaceToPlay] = None,
        disallow_channel: Transform[int | None, _PlaceToPlay] = None,
        daily_channel: discord.TextChannel | None = None,
        reset: str | None = None,
    ) -> None:
        """Change what is given, and show all the settings."""
        _require_admin(reply)
        zone = time_zone and (await asyncio.to_thread(_zones)).get(_zone_key(time_zone))
        if time_zone and not zone:
            raise Refusal("no-such-zone")
        if daily_channel:
            await self._announce_results(reply, daily_channel)

        def change(old: GuildSettings) -> GuildSettings:
            if reset:
                old = replace(old, **{reset: getattr(GuildSettings(), reset)})
            return GuildSettings(
                language=None if language == "auto" else language or old.language,
                rules=None if rules == "auto" else rules or old.rules,
                pace=pace or old.pace,
                time_zone=zone or old.time_zone,
                channels=_channels(old.channels, allow_channel, disallow_channel),
                daily_channel=daily_channel.id if daily_channel else old.daily_channel,
            )

        settings = await self.services.guilds.change(reply.guild_id, change)
        await reply.private(_settings_page(settings, reply.words))

    async def void(self, reply: Reply, game: str) -> None:
        """Strike a game from the standings."""
        _require_admin(reply)
        table = await self.services.archive.void(reply.guild_id, game)
        await reply.note("void-done", game=table.id)
        await self.publisher.catch_up(table.id)

    async def _announce_results(self, reply: Reply, channel: discord.TextChannel) -> None:
        """Post there now, so that a missing permission shows while an admin is looking."""
        words = self.bot.words((await self.place(reply))[1])
        try:
            await channel.send(embed=discord.Embed(description=words("daily-here"), colour=BLUE))
        except discord.Forbidden:
            raise Refusal("cannot-post", channel=channel.mention) from None


def _require_admin(reply: Reply) -> None:
    require_server(reply)
    if not reply.interaction.permissions.manage_guild:
        raise Refusal("admin-only")


def _channels(
    channels: tuple[int, ...], allow: int | None, disallow: int | None
) -> tuple[int, ...]:
    if allow and allow not in channels:
        channels = (*channels, allow)
    if disallow and disallow not in channels:
        raise Refusal("channel-not-listed")
    channels = tuple(channel for channel in channels if channel != disallow)
    if len(channels) > MOST_CHANNELS:
        raise Refusal("too-many-channels", limit=MOST_CHANNELS)
    return channels


def _settings_page(settings: GuildSettings, words: Words) -> Page:
    text = words(
        "settings",
        language=words(f"language-{settings.language or 'auto'}"),
        rules=words(f"rules-{settings.rules or 'auto'}"),
        pace=words(f"pace-{settings.pace}"),
        zone=f"`{settings.time_zone}`",
        channels=channel_list(settings.channels) or words("settings-all-channels"),
        daily=f"<#{settings.daily_channel}>"
        if settings.daily_channel
        else words("settings-no-post"),
    )
    return Page(embed=discord.Embed(title=words("title-settings"), description=text, colour=BLUE))


def _zone_key(text: str) -> str:
    return "_".join(text.casefold().split())


@cache
def _zones() -> dict[str, str]:
    return {_zone_key(zone): zone for zone in sorted(available_timezones() - {"localtime"})}


async def _suggest_zones(_: discord.Interaction, __: Words, typed: str) -> list[Choice[str]]:
    zones = await asyncio.to_thread(_zones)
    found = [zone for key, zone in zones.items() if _zone_key(typed) in key]
    return [Choice(name=zone, value=zone) for zone in found[:25]]


async def setup(bot: Dicecup) -> None:
    """Load the cog."""
    await bot.add_cog(Admin(bot))
