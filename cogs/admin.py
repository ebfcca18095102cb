"""`/yahtzee-admin`."""

import asyncio
from dataclasses import replace
from typing import Any

import discord
from discord.app_commands import AppCommandChannel, Choice, Transform

from bot.cog import ChannelOption, Cog, suggest_house
from bot.engine.errors import Refusal
from bot.engine.rulesets import RULE_SETS
from bot.i18n import LANGUAGES, Words
from bot.services.game.timing import PACES
from bot.services.guilds import GuildSettings
from bot.services.locks import Locks
from bot.services.posts import DAILY
from bot.services.zones import zone_for, zones_like
from bot.ui.game.past_games import game_label
from bot.ui.settings import settings_page, zone_clock
from bot.ui.standings.voids import change_page, choices_page
from bot.ui.text.house import typed_house
from bot.ui.transport.obstacles import NotPermitted
from bot.ui.transport.page import BLUE
from bot.ui.transport.reply import Reply

MOST_CHANNELS = 40
_SUGGESTED, _LISTED = 25, 8
# The fields that each choice of the `reset` option clears.
_RESETS: dict[str, dict[str, Any]] = {
    "channels": {"channels": (), "barred_channels": ()},
    "daily_channel": {"daily_channel": None},
    "house": {"house": ()},
}


class _ChannelId(ChannelOption):
    async def transform(self, _: discord.Interaction, value: AppCommandChannel, /) -> int:
        return value.id


# `ForumChannel` would bring in media channels, which Discord's API description lacks.
_WHERE_TO_PLAY = _ChannelId(discord.ChannelType.forum)


class Admin(Cog):
    """The `settings` and `void` commands."""

    async def cog_load(self) -> None:
        """Add the commands, and ready the games that earlier releases voided."""
        self._changing = Locks()
        choices = {
            "language": ("auto", *LANGUAGES),
            "rules": ("auto", *RULE_SETS),
            "pace": PACES,
            "reset": _RESETS,
        }
        suggest = {"time_zone": self._suggest_zones, "house": suggest_house}
        self.bot.slash.add(self.settings, admin=True, choices=choices, suggest=suggest)
        self.bot.slash.add(self.void, admin=True, suggest={"game": self._suggest_voidable})
        await self.services.voids.recover()

    async def settings(
        self,
        reply: Reply,
        language: str | None = None,
        rules: str | None = None,
        pace: str | None = None,
        time_zone: str | None = None,
        allow_channel: Transform[int | None, _WHERE_TO_PLAY] = None,
        disallow_channel: Transform[int | None, _WHERE_TO_PLAY] = None,
        daily_channel: discord.TextChannel | None = None,
        reset: str | None = None,
        house: str | None = None,
    ) -> None:
        """Change what is given, and show all the settings."""
        guilds, guild_id, now = self.services.guilds, reply.guild_id, self.services.clock.now()
        languages = _languages(reply.interaction)
        zone = time_zone and await asyncio.to_thread(zone_for, time_zone, languages, now)
        base = None if rules == "auto" else rules
        named = typed_house(house, base, reply.words) if house else None
        rules = rules or (named.base if named else None)

        def change(old: GuildSettings) -> GuildSettings:
            old = replace(old, **_RESETS[reset]) if reset else old
            return replace(
                _with_channels(old, allow_channel, disallow_channel),
                language=None if language == "auto" else language or old.language,
                rules=None if rules == "auto" else rules or old.rules,
                house=tuple(sorted(named.house)) if named else old.house,
                pace=pace or old.pace,
                time_zone=zone or old.time_zone,
                daily_channel=daily_channel.id if daily_channel else old.daily_channel,
            )

        # One admin's change may be taken back below, which must not take another's with it.
        async with self._changing(guild_id):
            before = await guilds.settings(guild_id)
            settings = await guilds.change(guild_id, change, now)
            if daily_channel and not await self._announce_results(reply, daily_channel):
                await guilds.change(guild_id, lambda _: before)
                raise NotPermitted("cannot-post", channel=daily_channel.mention)
        daily = self.services.daily
        today, next_rules = await daily.open_day(guild_id), await daily.next_rules(guild_id)
        await reply.private(settings_page(settings, today, next_rules, now, reply.words))

    async def void(self, reply: Reply, game: str, off: bool = False) -> None:
        """Strike a game from the standings, or count it again."""
        voids, guild_id = self.services.voids, reply.guild_id
        try:
            async with self.services.nights.awarding(guild_id):
                change = await voids.change(guild_id, game, off=off)
        except Refusal as refusal:
            unknown = refusal.code == "no-such-game"
            if not (
                unknown and (found := await voids.find(guild_id, game, void=off, limit=_LISTED))
            ):
                raise
            zone = (await self.services.guilds.settings(guild_id)).time_zone
            await reply.private(choices_page(found, zone, reply.words))
        else:
            await reply.private(change_page(change, reply.words))
            await self.publisher.catch_up(change.table.id)

    async def _suggest_voidable(
        self, interaction: discord.Interaction, words: Words, typed: str
    ) -> list[Choice[str]]:
        if not (interaction.guild_id and interaction.permissions.manage_guild):
            return []
        guild_id, off = interaction.guild_id, bool(interaction.namespace.off)
        zone = (await self.services.guilds.settings(guild_id)).time_zone
        found = await self.services.voids.find(guild_id, typed, void=off, limit=_SUGGESTED)
        return [Choice(name=game_label(table, zone, words), value=table.id) for table in found]

    async def _announce_results(self, reply: Reply, channel: discord.TextChannel) -> bool:
        """Post there now, so that a missing permission shows while an admin is looking."""
        words = self.bot.words((await self.place(reply))[1])
        try:
            await channel.send(embed=discord.Embed(description=words("daily-here"), colour=BLUE))
        except discord.Forbidden:
            return False
        await self.services.posts.begin(reply.guild_id, DAILY, words.language)
        return True

    async def _suggest_zones(
        self, interaction: discord.Interaction, words: Words, typed: str
    ) -> list[Choice[str]]:
        now = self.services.clock.now()
        zones = await asyncio.to_thread(zones_like, typed, _languages(interaction), now)
        return [Choice(name=f"{z} · {zone_clock(z, now, words)}", value=z) for z in zones[:25]]


def _languages(interaction: discord.Interaction) -> tuple[str, ...]:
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
