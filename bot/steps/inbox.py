"""The list of one's own games, and the way from one to the next."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from bot.cog import Steps
from bot.services.game.table import Table
from bot.services.hub import Unavailable
from bot.steps.open_challenges import Offers
from bot.ui.games import games_on, games_page, next_game_page
from bot.ui.transport import actions
from bot.ui.transport.errors import CHANNEL_GONE, DISCORD_ERRORS, means
from bot.ui.transport.reply import Reply


class Inbox(Steps):
    """The page of `games`, and the note after a move in a slow game."""

    async def show(self, reply: Reply, page: int) -> None:
        """Answer with a page of the list."""
        inbox, user_id, words = self.services.inbox, reply.user_id, reply.words
        # A server's channel was a chat until the server added the bot.
        places = (reply.guild_id, -reply.channel_id) if reply.guild_id else ()
        now = self.services.clock.now()
        own = await inbox.open(user_id, places)
        offers = [await self.tables.with_board(t.id) for t in await Offers(self.bot).to(reply)]
        games = [*own, *offers, *await inbox.finished(user_id, places, now)]
        may_ask = reply.guild_id > 0 and not any(table.awaits_anyone for table, _ in own)
        servers = {} if places else {t.id: s for t, _ in games if (s := self._server_of(t))}
        checked: set[str] = set()
        # Closing a lost game brings another onto the page.
        while new := [
            table
            for table in games_on(games, user_id, words, servers, page, now)
            if table.id not in checked
        ]:
            checked.update(table.id for table in new)
            lost = {table.id for table in new if await self._close_if_lost(table)}
            games = [each for each in games if each[0].id not in lost]
        here = reply.interaction.guild_id
        shown = games_page(
            games, user_id, words, servers, page, now, server_id=here, may_ask=may_ask
        )
        await reply.turn_to(shown)

    @asynccontextmanager
    async def kept_current(self, reply: Reply) -> AsyncIterator[None]:
        """If the tap was on the inbox, refresh that page afterwards, even after a refusal."""
        if not (turns := actions.GAMES.on(reply.interaction.message)):
            yield
            return
        (page,) = turns[-1]  # Refresh names the page, and comes after Next.
        # A token that answered with a new message could no longer edit the page.
        await reply.acknowledge()
        try:
            yield
        finally:
            with suppress(Unavailable, *DISCORD_ERRORS):
                await self.show(reply, page)

    async def lead_on(self, reply: Reply, table: Table) -> None:
        """After a box in this game, if it takes days, point to the next that waits for them."""
        if not table.is_slow or table.is_solo or not (table.mode.awaited(table) and reply.usable):
            return
        # The move is made and shown, so a failure here is not worth a word.
        with suppress(Unavailable, *DISCORD_ERRORS):
            if found := await self.services.inbox.next_after(table.id, reply.user_id):
                server = self._server_of(found[0])
                server_id = server.id if server else None
                await reply.private(next_game_page(*found, reply.user_id, reply.words, server_id))

    def _server_of(self, table: Table) -> discord.Guild | None:
        """A game's server, if this process knows it. A chat's may have added the bot since."""
        if table.in_chat:
            return getattr(self.bot.get_channel(table.channel_id), "guild", None)
        return self.bot.get_guild(table.guild_id)

    async def _close_if_lost(self, table: Table) -> bool:
        """Close a game without a deadline if its channel is gone, and say whether it was.

        A game with a deadline finds that out when the deadline comes; the others only here.
        """
        guild = self.bot.get_guild(table.guild_id)
        if not guild or not table.holds_channel or table.timer.deadline:
            return False
        try:
            # Discord does not list archived threads, so ask.
            if not guild.get_channel_or_thread(table.channel_id):
                await self.bot.fetch_channel(table.channel_id)
        except DISCORD_ERRORS as error:
            if means(error, CHANNEL_GONE):
                await self.services.lobbies.close(table.id)
                await self.publisher.give_up(table.id)
                return True
        return False
