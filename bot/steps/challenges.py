"""Asking one person for a game, and their answer."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

import discord

from bot.client import Dicecup
from bot.cog import Steps, require_allowed_channel
from bot.engine.errors import Outdated, Refusal
from bot.engine.rulesets import as_played
from bot.services.game import challenges
from bot.services.game.inbox import is_challenged
from bot.services.game.seating import ChannelBusy
from bot.services.game.table import SLOW_PACES, Options, Player, Table
from bot.services.locks import Locks
from bot.services.pings import PINGS_AN_HOUR
from bot.ui.delivery.threads import thread_for
from bot.ui.games import busy_page, link_page
from bot.ui.transport.access import invite_link
from bot.ui.transport.errors import SHUT_OUT
from bot.ui.transport.obstacles import require_public
from bot.ui.transport.page import mentions_of
from bot.ui.transport.reply import Reply

# Enough to get ten games going at one sitting.
_THREADS = 15

_Put = Callable[[int], Awaitable[tuple[Table, Table | None]]]


class Place(NamedTuple):
    """Where a challenge is made, and what the challenger may do there."""

    guild_id: int
    channel: Any
    permissions: discord.Permissions


class Challenges(Steps):
    """Challenges, and rematches between two people."""

    def __init__(self, bot: Dicecup) -> None:
        super().__init__(bot)
        self._pairs = Locks()

    async def ask(
        self, reply: Reply, rival: Player, options: Options, rules: str | None, pace: str | None
    ) -> None:
        """Challenge someone, unless a challenge is open with any `rules` and `pace` named."""
        async with self._one_at_a_time(reply, rival.id):
            if table := await self.services.lobbies.challenge_between(
                reply.guild_id, reply.user_id, rival.id, rules, pace
            ):
                await self._meet(reply, table, "challenge-twice")
                return
            await self._issue(reply, here(reply), options, rival)
        if pace and not reply.venue.has_clock and reply.usable:
            await reply.note("chat-no-pace", link=invite_link(reply.interaction))

    def _one_at_a_time(self, reply: Reply, rival_id: int) -> asyncio.Lock:
        """The lock under which two people's challenges are made, so that each sees the last."""
        return reply.waiting_for(self._pairs(frozenset((reply.user_id, rival_id))))

    async def _meet(self, reply: Reply, table: Table, key: str) -> None:
        """Accept the table that a new challenge would repeat, or else point to it."""
        if is_challenged(table, reply.user_id):
            await self.accept(reply, table.id)
        else:
            await self._point_to(reply, table.id, key)

    async def accept(self, reply: Reply, game_id: str) -> None:
        """Begin the game to which the person is challenged."""
        table = await self.tables.get(game_id)
        in_public = reply.tapped_id and not reply.tapped_private
        if in_public and table.phase == "playing" and table.has_member(reply.user_id):
            # It was accepted from afar, and only a tap lets the bot draw in a chat.
            await self.publisher.draw(game_id, reply, force=True)
            return
        if table.game and not table.has_seen(reply.user_id):
            raise Outdated("anyone-taken")
        player, nonce = await self.newcomer(reply, table.guild_id), str(reply.interaction.id)
        await self.services.lobbies.accept(game_id, player, nonce)
        _, board = await self.tables.with_board(game_id)
        if in_public and reply.tapped_id == board.message_id:
            await self.publisher.draw(game_id, reply)
        else:
            await self._point_to_begun(reply, game_id)

    async def again(self, reply: Reply, game_id: str) -> None:
        """Challenge the other player of an earlier game, or accept if they were quicker."""
        earlier, lobbies = await self.tables.get(game_id), self.services.lobbies
        if (rival := challenges.rival_in(earlier, reply.user_id)) is None:
            raise Refusal("stale")
        rival_id, rules = rival.id, as_played(earlier.options.rules)
        async with self._one_at_a_time(reply, rival_id):
            table = await lobbies.rematch_for(earlier, reply.user_id)
            table = table or await lobbies.challenge_between(
                earlier.guild_id, reply.user_id, rival_id, rules, earlier.options.pace
            )
            if table:
                await self._meet(reply, table, "challenge-open-already")
            elif (lobby := await self.tables.in_channel(earlier.channel_id)) and (
                lobby.rematch_of == game_id and not lobby.game and lobby.has_member(rival_id)
            ):
                await lobbies.join(lobby.id, await self.newcomer(reply, lobby.guild_id))
                await self._point_to(reply, lobby.id, "rematch-joined")
            elif place := await self._home_of(reply, earlier):
                language = (await self.services.guilds.settings(place.guild_id)).language
                options = replace(earlier.options, language=language or earlier.options.language)
                options = replace(options, rules=rules)
                await self._issue(reply, place, options, Player(rival_id, rival.name), game_id)
            else:
                await self._point_to(reply, game_id, "rematch-elsewhere")

    async def _home_of(self, reply: Reply, earlier: Table) -> Place | None:
        """Where an earlier game was, if the person may still write there; or else here."""
        guild = self.bot.get_guild(earlier.guild_id)
        if guild and earlier.channel_id != reply.channel_id:
            with suppress(*SHUT_OUT, discord.ClientException):
                channel = await guild.fetch_channel(earlier.channel_id)
                may = channel.permissions_for(await guild.fetch_member(reply.user_id))
                if may_play(channel, may):
                    return Place(guild.id, channel, may)
        same = earlier.channel_id == reply.channel_id or earlier.guild_id == reply.guild_id
        return here(reply) if same else None

    async def _issue(
        self, reply: Reply, place: Place, options: Options, rival: Player, again: str | None = None
    ) -> None:
        services, rival_id = self.services, rival.id
        settings = await services.guilds.settings(place.guild_id)
        require_allowed_channel(reply, settings, channel=place.channel)
        require_public(reply)
        if not await services.pings.invitable(place.guild_id, [rival_id]):
            raise Refusal("opponent-banned")
        await services.lobbies.require_room(place.guild_id, reply.player)
        players = [await self.newcomer(reply, place.guild_id)]

        async def open_in(channel_id: int) -> tuple[Table, Table | None]:
            async with services.pings.sending(reply.user_id, [rival_id]) as called:
                where = place.guild_id, channel_id
                return await services.lobbies.open(
                    *where,
                    options,
                    players,
                    again,
                    called,
                    reserved=rival,
                    server_id=reply.interaction.guild_id,
                )

        try:
            table = await self._find_room(reply, place, options, [reply.player, rival], open_in)
        except ChannelBusy as busy:
            await self._show_busy(reply, busy)
            return
        if table.channel_id != reply.channel_id:
            await self._point_to(reply, table.id, "challenge-sent")
        elif not await self.answer_with_lobby(reply, table):
            require_public(reply)
        if not table.invited:
            await tell_of_spared(reply, [rival_id])

    async def _find_room(
        self, reply: Reply, place: Place, options: Options, pair: list[Player], put_in: _Put
    ) -> Table:
        """A table in a new thread if it is slow or the channel is busy, or else in the channel."""

        async def thread() -> discord.Thread | None:
            words, names = self.bot.words(options.language), [player.name for player in pair]
            return await thread_for(place.channel, place.permissions, names, words)

        own = None
        if options.pace in SLOW_PACES and not isinstance(place.channel, discord.Thread):
            self.ration(reply, "challenge", _THREADS)
            with suppress(Refusal):  # The channel will do, if it is free.
                own = await thread()
        try:
            table, parked = await put_in((own or place.channel).id)
        except ChannelBusy:
            self.ration(reply, "challenge", _THREADS)
            if not (own := await thread()):
                raise
            table, parked = await put_in(own.id)
        await self.show_parked(reply, parked)
        return table

    async def _show_busy(self, reply: Reply, busy: ChannelBusy) -> None:
        occupant = await self.tables.with_board(str(busy.data["game"]))
        await reply.private(busy_page(*occupant, None, reply.words, reply.interaction.guild_id))

    async def _point_to_begun(self, reply: Reply, game_id: str, *, paired: bool = False) -> None:
        await self._point_to(reply, game_id, "challenge-paired" if paired else "challenge-begun")

    async def _point_to(self, reply: Reply, game_id: str, key: str) -> None:
        """Bring a board that is not the tapped message up to date, and link to it."""
        await self.publisher.catch_up(game_id, reply)
        table, board = await self.tables.with_board(game_id)
        text, server_id = reply.words(key), reply.interaction.guild_id
        unseen = table.is_open and board.shown < table.revision
        if unseen and table.venue.has_bot:
            text += "\n" + reply.words("challenge-unseen")
        elif unseen and key == "challenge-begun":
            label = self.bot.words(table.options.language)("button-accept")
            text = reply.words("challenge-tap", button=label)
        await reply.private(link_page(text, table, board, reply.words, server_id))


async def tell_of_spared(reply: Reply, spared: list[int]) -> None:
    """Name those, if any, who were not called since they have had enough pings."""
    if spared and reply.usable:
        await reply.note("pings-spent", mentions=mentions_of(spared), times=PINGS_AN_HOUR)


def may_play(channel: object, may: discord.Permissions) -> bool:
    """Whether someone with these permissions can see a channel and write in it."""
    in_thread = isinstance(channel, discord.Thread)
    writes = may.send_messages_in_threads if in_thread else may.send_messages
    return may.view_channel and writes and not getattr(channel, "locked", False)


def here(reply: Reply) -> Place:
    """The place that an interaction came from."""
    return Place(reply.guild_id, reply.interaction.channel, reply.interaction.permissions)
