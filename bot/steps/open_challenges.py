"""Challenges that name nobody: who is offered one, making one, and taking one up."""

from contextlib import suppress
from functools import partial

import discord

from bot.client import Dicecup
from bot.cog import Steps, require_allowed_channel
from bot.engine.errors import Outdated, Refusal
from bot.services.game import exits
from bot.services.game.seating import ChannelBusy
from bot.services.game.table import Options, Table
from bot.services.locks import Locks
from bot.steps.challenges import Challenges, Place, here, may_play
from bot.ui.games import link_page, withdraw_button
from bot.ui.transport.errors import DISCORD_ERRORS, MEMBER_GONE, SHUT_OUT, means
from bot.ui.transport.page import Page
from bot.ui.transport.reply import Reply

USUAL_PACE = "relaxed"


class Offers(Steps):
    """Which open challenges a person may see and accept."""

    async def to(self, reply: Reply) -> list[Table]:
        """Other people's in this server that the person could accept, the oldest first."""
        pings, found = self.services.pings, []
        if reply.guild_id <= 0 or not await pings.invitable(reply.guild_id, [reply.user_id]):
            return []
        for table in await self.services.lobbies.open_challenges(reply.guild_id):
            with suppress(Refusal):
                await self.place_of(reply, table)
                if not await pings.has_declined(table.host_id, reply.user_id):
                    found.append(table)
        return found

    async def place_of(self, reply: Reply, table: Table) -> Place:
        """Where a challenge waits; raises a refusal unless the person may accept it there."""
        if table.has_member(reply.user_id):
            raise Refusal("anyone-own")
        is_here = table.channel_id == reply.channel_id
        place = here(reply) if is_here else await self._elsewhere(reply, table)
        if not place or await self.services.pings.has_declined(reply.user_id, table.host_id):
            raise Refusal("anyone-not-now")
        settings = await self.services.guilds.settings(table.guild_id)
        require_allowed_channel(reply, settings, channel=place.channel)
        return place

    async def _elsewhere(self, reply: Reply, table: Table) -> Place | None:
        guild, member = self.bot.get_guild(table.guild_id), reply.interaction.user
        if not (guild and isinstance(member, discord.Member)):
            return None
        with suppress(*SHUT_OUT, discord.ClientException):
            # Discord does not list archived threads.
            listed = guild.get_channel_or_thread(table.channel_id)
            channel = listed or await guild.fetch_channel(table.channel_id)
            may = channel.permissions_for(member)
            # Permissions do not say who is in a private thread.
            private = isinstance(channel, discord.Thread) and channel.is_private()
            if may_play(channel, may) and not private:
                return Place(guild.id, channel, may)
        return None


class OpenChallenges(Challenges):
    """Challenges that the first to come may accept."""

    def __init__(self, bot: Dicecup) -> None:
        super().__init__(bot)
        self._offers = Offers(bot)
        # Within a server they are made and taken one by one, so that two at once find each other.
        self._servers = Locks()

    async def ask_anyone(self, reply: Reply, options: Options) -> None:
        """Begin with whoever has waited longest on these rules and pace, or else post one."""
        if reply.guild_id <= 0:
            raise Refusal("anyone-in-chat" if reply.guild_id else "anyone-in-dm")
        lobbies = self.services.lobbies
        require_allowed_channel(reply, (await self.place(reply))[0])
        async with reply.waiting_for(self._servers(reply.guild_id)):
            for table in await lobbies.open_challenges(reply.guild_id):
                if table.has_member(reply.user_id):
                    await self._point_to_own(reply, table.id)
                    return
            await lobbies.require_room(reply.guild_id, reply.player)
            if not (paired := await self._pair(reply, options)):
                self.ration(reply, "open challenge")
                where, players = (reply.guild_id, reply.channel_id), [await self.newcomer(reply)]
                table, _ = await lobbies.open(*where, options, players, by_challenge=True)
                await self.answer_with_lobby(reply, table)
                return
        await self._point_to_begun(reply, paired.id, paired=True)

    async def take_up(self, reply: Reply, game_id: str) -> None:
        """Accept one that was waiting when the person tapped."""
        async with reply.waiting_for(self._servers(reply.guild_id)):
            table = await self.tables.get(game_id)
            if not table.is_open:
                raise Outdated("challenge-over")
            if table.game:
                raise Outdated(
                    "already-begun" if table.has_member(reply.user_id) else "anyone-taken"
                )
            await self.services.lobbies.require_room(table.guild_id, reply.player)
            try:
                begun = await self._begin(reply, table)
            except ChannelBusy as busy:
                await self._show_busy(reply, busy)
                return
        if reply.tapped_private or begun.channel_id != reply.channel_id:
            await self._point_to_begun(reply, game_id)
        else:
            await self.publisher.draw(game_id, reply)

    async def _pair(self, reply: Reply, options: Options) -> Table | None:
        for table in await self._offers.to(reply):
            if (table.options.rules, table.options.pace) == (options.rules, options.pace):
                with suppress(Outdated, ChannelBusy):  # It is off by now, or has nowhere to begin.
                    return await self._begin(reply, table)
        return None

    async def _begin(self, reply: Reply, lobby: Table) -> Table:
        """Begin the game. If that is in a thread, its post becomes a link to there."""
        place, player = await self._offers.place_of(reply, lobby), await self.newcomer(reply)
        if await self._has_gone(lobby, place):
            await self.tables.change(lobby.id, lambda t: exits.close(t, "withdrawn"))
            self.publisher.pending.add(lobby.id)
            raise Outdated("challenge-over")
        begin_in = partial(
            self.services.lobbies.take_up, lobby.id, player, str(reply.interaction.id)
        )
        async with self.publisher.held_back(lobby.id):
            _, board = await self.tables.with_board(lobby.id)
            pair = [*lobby.players, player]
            table = await self._find_room(reply, place, lobby.options, pair, begin_in)
        if table.channel_id != lobby.channel_id and board.message_id:
            words = self.bot.words(table.options.language)
            link = Page(words("moved-to-thread", thread=f"<#{table.channel_id}>"))
            with suppress(*DISCORD_ERRORS):  # The next tap on it does the same.
                await self.bot.poster.edit(lobby.channel_id, board.message_id, link)
        return table

    async def _has_gone(self, lobby: Table, place: Place) -> bool:
        """Whether the challenger has left the server since, or can no longer see the channel."""
        try:
            member = await place.channel.guild.fetch_member(lobby.host_id)
            return not place.channel.permissions_for(member).view_channel
        except (*DISCORD_ERRORS, discord.ClientException) as error:
            return means(error, MEMBER_GONE)

    async def _point_to_own(self, reply: Reply, game_id: str) -> None:
        await self.publisher.catch_up(game_id)
        table, board = await self.tables.with_board(game_id)
        page = link_page(reply.words("anyone-twice"), table, board, reply.words)
        page.rows = [*page.rows, [withdraw_button(table, reply.words)]]
        await reply.private(page)
