"""Commands about the game in this channel, and the list of one's own games."""

import discord

from bot.cog import Cog, handles
from bot.services.game import seating
from bot.services.game.table import Table
from bot.services.nights.tournament import Tournament
from bot.steps.inbox import Inbox
from bot.ui.boards import scene_of
from bot.ui.game.chat_pages import leaving_question
from bot.ui.nights.tournament_posts import dropping_out_question
from bot.ui.text.names import bold, tidy
from bot.ui.transport import actions
from bot.ui.transport.obstacles import require_public
from bot.ui.transport.page import Page
from bot.ui.transport.reply import Reply


class Games(Cog):
    """`board`, `leave`, `kick`, `end` and `games`. In a chat, buttons stand in for two of them."""

    async def cog_load(self) -> None:
        """Add the commands."""
        self._inbox = Inbox(self.bot)
        self._tournaments = self.services.nights.tournaments
        for command in (self.board, self.leave, self.kick, self.end, self.games):
            self.bot.slash.add(command)

    async def board(self, reply: Reply) -> None:
        """Bring the board to the bottom of the channel."""
        require_public(reply)
        table = await self.channel_game(reply)
        if not table.has_member(reply.user_id):
            self.ration(reply, f"board {table.id}")
        await self.publisher.draw(table.id, reply, repost=True)

    async def leave(self, reply: Reply) -> None:
        """Leave the game, or else the channel's cup."""
        if (tournament := await self._tournament_of(reply, reply.user_id)) is None:
            await self._leave(reply, (await self.channel_game(reply)).id)
        elif reply.channel_id != tournament.plan.channel_id:
            # In a thread, they may only mean to leave a match that is over.
            await self._tournaments.require_waiting(tournament, reply.user_id)
            await reply.private(dropping_out_question(tournament, reply.words))
        else:
            await self._tournaments.drop_out(tournament.id, reply.user_id)
            await self._announce_withdrawal(reply, reply.interaction.user)

    async def kick(self, reply: Reply, player: discord.User) -> None:
        """Remove a player."""
        if player.id == reply.user_id:
            await self.leave(reply)
            return
        may = reply.is_moderator or reply.interaction.permissions.manage_guild
        if may and (tournament := await self._tournament_of(reply, player.id)):
            await self._tournaments.drop_out(tournament.id, player.id, kicked_by=reply.user_id)
            await self._announce_withdrawal(reply, player)
            return
        table = await self.channel_game(reply)
        playing = table.game and table.seat_of(reply.user_id) in table.people
        if playing and table.mode.has_nudges and not table.venue.has_clock:
            # A kick needs a timeout, and a chat has no clock. Its menu can go on without them.
            await self.show_chat_menu(reply, table.id)
            return
        moderator = await self._moderates(reply, table)
        table = await self.tables.change(
            table.id,
            lambda t: seating.kick(t, reply.user_id, player.id, moderator=moderator),
            self._tournaments.noting_kick(table, player.id),
        )
        target = bold(tidy(player.display_name))
        await self._announce(reply, table, "announce-kicked", target=target)

    async def end(self, reply: Reply) -> None:
        """End the game, or vote to."""
        await self._end(reply, (await self.channel_game(reply)).id)

    async def games(self, reply: Reply) -> None:
        """List the caller's games, challenges and last results."""
        await self._inbox.show(reply, 0)

    @handles(actions.GAMES)
    async def _turn_page(self, reply: Reply, page: int) -> None:
        await self._inbox.show(reply, page)

    async def _moderates(self, reply: Reply, table: Table) -> bool:
        return reply.is_moderator and await self._tournaments.may_moderate(table, reply.user_id)

    async def _tournament_of(self, reply: Reply, user_id: int) -> Tournament | None:
        """This channel's cup, if a person is in it, and is not in the game here."""
        table = await self.tables.in_channel(reply.channel_id)
        if table and table.has_member(user_id):
            return None
        places = reply.channel_id, getattr(reply.interaction.channel, "parent_id", None)
        return await self._tournaments.entered(reply.guild_id, places, user_id)

    async def _announce_withdrawal(self, reply: Reply, person: discord.abc.User) -> None:
        words = self.bot.words((await self.place(reply))[1])
        await reply.public(Page(words("cup-withdrawn", name=bold(tidy(person.display_name)))))

    @handles(actions.GET_UP)
    async def _ask_to_leave(self, reply: Reply, game_id: str) -> None:
        table = await self.tables.get(game_id)
        table.require_member(reply.user_id)
        if table.game and (not table.decided or table.short_of_half(table.people[0])):
            await reply.update(
                leaving_question(scene_of(table, reply.words), actions.CONFIRM_GET_UP, actions.MENU)
            )
        else:
            await self._leave(reply, game_id)

    @handles(actions.CONFIRM_GET_UP)
    async def _leave(self, reply: Reply, game_id: str) -> None:
        table = await self.tables.change(game_id, lambda t: seating.leave(t, reply.user_id))
        await self._announce(reply, table, "announce-left")

    @handles(actions.END)
    async def _end(self, reply: Reply, game_id: str) -> None:
        self.ration(reply, f"end {game_id}")
        moderator = await self._moderates(reply, await self.tables.get(game_id))
        table = await self.tables.change(
            game_id, lambda table: seating.end(table, reply.user_id, moderator=moderator)
        )
        if not table.is_open:
            await self._announce(reply, table, "announce-ended")
            return
        await self._announce(reply, table, "chat-vote" if table.in_chat else "announce-vote")
        if moderator:
            await reply.note("moderator-behind")

    async def _announce(self, reply: Reply, table: Table, key: str, **values: str) -> None:
        words = self.bot.words(table.options.language)
        try:
            if reply.tapped_private:
                await reply.update(Page(reply.words("done")))
            await reply.public(Page(words(key, name=bold(tidy(reply.player.name)), **values)))
        finally:
            await self._show_under(reply, table)

    async def _show_under(self, reply: Reply, table: Table) -> None:
        """Draw the board, and send a turn's board again if it is now above an announcement.

        On a phone, even one line under it pushes its top off the screen.
        """
        _, before = await self.tables.with_board(table.id)
        drawn = await self.publisher.draw(table.id, reply)
        table, board = await self.tables.with_board(table.id)
        stayed = drawn and board.message_id == before.message_id
        if stayed and table.movers and not table.is_private and reply.usable:
            await self.publisher.draw(table.id, reply, repost=True)
