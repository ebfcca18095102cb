"""`/yahtzee-admin`."""

import asyncio

import discord
from discord.app_commands import AppCommandChannel, Choice, Transform

from bot.cog import ChannelOption, Cog, handles, suggest_house
from bot.engine.errors import Refusal
from bot.engine.rulesets import RULE_SETS
from bot.i18n import LANGUAGES, Words
from bot.i18n.typed_house import NONE
from bot.services.game.timing import PACES
from bot.services.zones import zones_like
from bot.steps.settings import RESETS, SettingsSteps, text_channel, zone_languages
from bot.ui import settings as panel
from bot.ui.game.past_games import game_label
from bot.ui.settings import zone_clock
from bot.ui.standings.voids import change_page, choices_page
from bot.ui.transport import actions
from bot.ui.transport.form import filled_in
from bot.ui.transport.reply import Reply

_SUGGESTED, _LISTED = 25, 8


class _ChannelId(ChannelOption):
    async def transform(self, _: discord.Interaction, value: AppCommandChannel, /) -> int:
        return value.id


# `ForumChannel` would bring in media channels, which Discord's API description lacks.
_WHERE_TO_PLAY = _ChannelId(discord.ChannelType.forum)


class Admin(Cog):
    """The `settings` command with its panel, and `void`."""

    async def cog_load(self) -> None:
        """Add the commands, and ready the games that earlier releases voided."""
        self._steps = SettingsSteps(self.bot)
        choices = {
            "language": ("auto", *LANGUAGES),
            "rules": ("auto", *RULE_SETS),
            "pace": PACES,
            "reset": RESETS,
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
        """Change what is given, and show the panel."""
        await self._steps.change(
            reply,
            language=language,
            rules=rules,
            house=house,
            pace=pace,
            time_zone=time_zone,
            allow_channel=allow_channel,
            disallow_channel=disallow_channel,
            daily_channel=daily_channel,
            reset=reset,
        )
        await self._steps.show_home(reply)

    @handles(actions.SETUP)
    async def _home(self, reply: Reply) -> None:
        await self._steps.show_home(reply)

    @handles(actions.SET_LANGUAGE)
    async def _set_language(self, reply: Reply) -> None:
        await self.settings(reply, language=reply.choice)

    @handles(actions.RULES_PAGE)
    async def _rules_page(self, reply: Reply) -> None:
        await reply.update(panel.rules_page(await self._steps.overview(reply), reply.words))

    @handles(actions.DEFAULT_RULES)
    async def _set_rules(self, reply: Reply) -> None:
        await self._steps.change(reply, rules=reply.choice)
        await self._rules_page(reply)

    @handles(actions.DEFAULT_HOUSE)
    async def _set_house(self, reply: Reply) -> None:
        await self._steps.change(reply, house="+".join(reply.choices) or NONE)
        await self._rules_page(reply)

    @handles(actions.DEFAULT_PACE)
    async def _set_pace(self, reply: Reply) -> None:
        await self._steps.change(reply, pace=reply.choice)
        await self._rules_page(reply)

    @handles(actions.ZONE_PAGE)
    async def _zone_page(self, reply: Reply) -> None:
        settings = await self.services.guilds.settings(reply.guild_id)
        await reply.update(panel.zone_page(settings, self.services.clock.now(), reply.words))

    @handles(actions.SET_ZONE)
    async def _set_zone(self, reply: Reply) -> None:
        await self._steps.change(reply, time_zone=reply.choice)
        await self._zone_page(reply)

    @handles(actions.TYPE_ZONE)
    async def _ask_for_zone(self, reply: Reply) -> None:
        await reply.form(panel.zone_form(reply.words))

    @handles(actions.TYPED_ZONE)
    async def _set_typed_zone(self, reply: Reply) -> None:
        await self._steps.change(reply, time_zone=filled_in(reply.interaction.data)["zone"])
        await self._zone_page(reply)

    @handles(actions.DAILY_PAGE)
    async def _daily_page(self, reply: Reply) -> None:
        overview, guild = await self._steps.overview(reply), reply.interaction.guild
        await reply.update(panel.daily_page(overview, guild, reply.words))

    @handles(actions.DAILY_CHANNEL)
    async def _set_daily(self, reply: Reply) -> None:
        await self._steps.change(reply, daily_channel=text_channel(reply, int(reply.choice)))
        await self._daily_page(reply)

    @handles(actions.DAILY_OFF)
    async def _stop_daily(self, reply: Reply) -> None:
        await self._steps.change(reply, reset="daily_channel")
        await self._daily_page(reply)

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

    async def _suggest_zones(
        self, interaction: discord.Interaction, words: Words, typed: str
    ) -> list[Choice[str]]:
        now = self.services.clock.now()
        zones = await asyncio.to_thread(zones_like, typed, zone_languages(interaction), now)
        return [Choice(name=f"{z} · {zone_clock(z, now, words)}", value=z) for z in zones[:25]]
