"""The base class of the cogs, and the checks and options that they share."""

import inspect
import math
import re
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, TypeVar

from discord import AppCommandOptionType, ChannelType, Interaction
from discord.app_commands import AppCommandChannel, Choice, Transformer
from discord.ext import commands

from bot.client import Dicecup
from bot.engine.errors import Refusal
from bot.engine.rulesets import RULE_SETS
from bot.i18n import Words, language_of
from bot.services.game.play import Tap
from bot.services.game.table import Player, Table
from bot.services.guilds import GuildSettings
from bot.services.hub import Unavailable
from bot.ui.boards import scene_of
from bot.ui.game.chat_pages import me_button
from bot.ui.game.past_games import game_label
from bot.ui.settings import channel_list
from bot.ui.text.house import house_choices, played_mix, typed_rules
from bot.ui.transport.access import place_id
from bot.ui.transport.actions import Moment
from bot.ui.transport.ids import Action, Arguments
from bot.ui.transport.page import Page
from bot.ui.transport.reply import Reply

_RATION, _RATION_MINUTES = 5, 10
_Cog = TypeVar("_Cog", bound="Cog")
_Method = Callable[[_Cog, Reply, *Arguments], Awaitable[None]]


def handles(
    action: Action[*Arguments],
) -> Callable[[_Method[_Cog, *Arguments]], _Method[_Cog, *Arguments]]:
    """Mark a cog's method as the action's handler, which gets a `Reply` and then its arguments."""

    def mark(method: _Method[_Cog, *Arguments]) -> _Method[_Cog, *Arguments]:
        vars(method).setdefault("actions", []).append(action)
        return method

    return mark


class Steps:
    """The bot's services, and the steps that many handlers take."""

    def __init__(self, bot: Dicecup) -> None:
        self.bot = bot
        self.services = bot.services
        self.tables = bot.services.tables
        self.publisher = bot.publisher
        self._rations = commands.DynamicCooldownMapping[tuple[int, str, int]](
            lambda key: commands.Cooldown(key[2], _RATION_MINUTES * 60), lambda key: key
        )

    def ration(self, reply: Reply, action: str, times: int = _RATION) -> None:
        """Count one of a person's uses of something noisy or costly, and refuse one too many."""
        key, now = (reply.user_id, action, times), self.services.clock.now()
        if (wait := self._rations.update_rate_limit(key, now)) is not None:
            minutes = max(1, math.ceil(wait / 60))
            raise Refusal("too-often", times=times, minutes=_RATION_MINUTES, wait=minutes)

    async def place(self, reply: Reply) -> tuple[GuildSettings, str]:
        """The server's settings, and the language of whatever is now started there in public."""
        settings = await self.services.guilds.settings(reply.guild_id)
        return settings, language_of(table_locale(reply, settings))

    async def asked_rules(
        self, reply: Reply, rules: str | None, house: str | None, played: Iterable[str] = ()
    ) -> str:
        """The key for a `rules` and a `house` option. The server's default fills in for either.

        A mix among those `played` that has just these house rules comes before that default.
        """
        settings = await self.services.guilds.settings(reply.guild_id)
        usual = settings.default_base(table_locale(reply, settings))
        if house is None:
            return settings.with_house(rules or usual)
        found = played_mix(house, rules, usual, played)
        return found or typed_rules(house, rules, usual, reply.words).key

    async def newcomer(self, reply: Reply, guild_id: int | None = None) -> Player:
        """The person as they sit down, by default here: in their own language, or the admin's."""
        fixed = (await self.services.guilds.settings(guild_id or reply.guild_id)).language
        return replace(reply.player, language=None if fixed else reply.words.language)

    async def channel_game(self, reply: Reply) -> Table:
        """The game in the channel that a command came from."""
        if table := await self.tables.in_channel(reply.channel_id):
            return table
        raise Refusal("no-game-here")

    def tap_of(self, reply: Reply, moment: Moment) -> Tap:
        """A tap on a control that is meant for this moment."""
        return Tap(reply.user_id, self.services.clock.now(), moment.round, moment.seat, moment.roll)

    async def show_board(self, reply: Reply, table: Table) -> None:
        """Answer a tap that changed a table with its board, be that public or private."""
        if not table.is_private:
            await self.publisher.draw(table.id, reply)
            return
        self.publisher.heard_from(table.id, reply.user_id)
        try:
            await self.services.chats.move_computers(table)
            await self.bot.private_boards.show(reply, table.id)
        finally:
            await self.publisher.catch_up(table.id, reply)

    async def answer_with_lobby(self, reply: Reply, table: Table) -> bool:
        """Show a new lobby as the answer. If that turns out to be private, close it again."""
        await self.publisher.draw(table.id, reply, repost=True)
        if reply.forced_private:  # A lobby that nobody sees must not hold the chat.
            await self.services.lobbies.close(table.id)
            await self.publisher.give_up(table.id)
        return not reply.forced_private

    async def show_parked(self, reply: Reply, parked: Table | None) -> None:
        """Have the board redrawn of a table that made way for a new lobby, if one did."""
        if parked:
            self.publisher.pending.add(parked.id)
            if parked.phase == "finished" and not parked.venue.has_bot:
                # That ended a decided game, and no other token may be left to draw its result.
                await self.publisher.catch_up(parked.id, reply)

    async def show_chat_menu(self, reply: Reply, game_id: str) -> None:
        """Show a player in private what they can do besides moving."""
        table = await self.tables.get(game_id)
        if table.is_open and table.has_member(reply.user_id):
            wait = await self.services.chats.wait(table, reply.user_id)
            page = scene_of(table, reply.words).menu(wait, self.services.clock.now())
        else:
            why = reply.words("error-not-playing" if table.is_open else "error-game-over")
            page = Page(why, rows=[[me_button(reply.words)]])
        await reply.turn_to(page)

    def tappable(self, page: Page) -> Page:
        """The page, with each command that it names in code, and without options, made tappable."""
        command = re.compile(rf"`/{re.escape(self.bot.settings.command_name)} (\w+)`")

        def linked(text: str | None) -> str | None:
            return text and command.sub(lambda found: self.bot.slash.mention(found[1]), text)

        page.content = linked(page.content)
        if page.embed:
            page.embed.description = linked(page.embed.description)
        return page

    async def suggest_games(
        self, interaction: Interaction, words: Words, typed: str, *, or_real: bool = True
    ) -> list[Choice[str]]:
        """Recent games, for a `game` option."""
        guild_id = place_id(interaction)
        settings = await self.services.guilds.settings(guild_id)
        return [
            Choice(name=game_label(table, settings.time_zone, words), value=table.id)
            for table in await self.services.archive.suggest(guild_id, interaction.user.id, typed)
            if or_real or table.mode.has_review
        ]


class Cog(Steps, commands.Cog):
    """A group of handlers. A subclass adds its commands and jobs in `cog_load`."""

    def __init__(self, bot: Dicecup) -> None:
        super().__init__(bot)
        for _, method in inspect.getmembers(self, inspect.ismethod):
            for action in getattr(method, "actions", ()):
                bot.router.bind(action, method)

    @contextmanager
    def listening(self) -> Iterator[None]:
        """A listener's work. A stop waits for it, and it is dropped if the database is down."""
        self.bot.tasks.count_this()
        with suppress(Unavailable):
            yield


class ChannelOption(Transformer[Dicecup]):
    """An option for a channel that can hold a game, given with the caller's permissions there."""

    type = AppCommandOptionType.channel

    def __init__(self, *other_types: ChannelType) -> None:
        self._types = [ChannelType.text, ChannelType.news, ChannelType.voice, *other_types]

    @property
    def channel_types(self) -> list[ChannelType]:
        return self._types

    async def transform(self, _: Interaction, value: AppCommandChannel, /) -> Any:
        return value


async def suggest_house(interaction: Interaction, words: Words, typed: str) -> list[Choice[str]]:
    """Mixes for a `house` option, which suit the `rules` option beside it."""
    return house_choices(typed, rules_beside(interaction), words)


def rules_beside(interaction: Interaction) -> str | None:
    """The rule set that has been picked in a command that is still being typed."""
    picked = interaction.namespace.rules
    return picked if picked in RULE_SETS else None


def require_allowed_channel(
    reply: Reply, settings: GuildSettings, channel_id: int | None = None, channel: Any = None
) -> None:
    """Refuse here, or in another channel, unless the admins allow it. A thread goes by its own."""
    parent_id = getattr(channel or reply.interaction.channel, "parent_id", None)
    here = (channel_id,) if channel_id else (channel.id if channel else reply.channel_id, parent_id)
    if settings.allows(*here):
        return
    allowed = settings.allowed_channels
    if allowed and not any(each in allowed for each in here):
        raise Refusal("channel-not-allowed", channels=channel_list(allowed))
    raise Refusal("channel-barred")


def require_daily_place(reply: Reply, settings: GuildSettings) -> None:
    """Refuse where games may not start, unless this is the daily channel."""
    if reply.channel_id != settings.daily_channel:
        require_allowed_channel(reply, settings)


def table_locale(reply: Reply, settings: GuildSettings) -> str:
    """The locale that decides a table's language and default rules.

    It need not be one that the bot has a translation for.
    """
    interaction = reply.interaction
    # A server without Community reports American English whatever its members speak.
    chosen = interaction.guild and "COMMUNITY" in interaction.guild.features
    return settings.language or str(interaction.guild_locale if chosen else interaction.locale)
