"""`/yahtzee-admin ban`."""

import discord

from bot.cog import Cog, handles
from bot.engine.errors import Refusal
from bot.ui.transport import actions
from bot.ui.transport.page import Button, Page, mentions_of, paged, pager
from bot.ui.transport.reply import Reply

_ON_A_PAGE = 8


class Bans(Cog):
    """The `ban` command. A ban is stored as an id, so the answers name people by mention."""

    async def cog_load(self) -> None:
        """Add the command."""
        self.bot.slash.add(self.ban, admin=True)

    async def ban(
        self, reply: Reply, player: discord.User | None = None, off: bool = False
    ) -> None:
        """Ban a member or lift their ban; with no member, list the bans."""
        if player is None:
            await reply.private(await self._list(reply, 0))
        elif off:
            await reply.private(await self._lift(reply, player.id))
        elif player.bot:
            raise Refusal("ban-bot")
        else:
            words, tournaments = reply.words, self.services.nights.tournaments
            await tournaments.require_impartial(reply.guild_id, reply.user_id, person_id=player.id)
            left = await self.services.bans.ban(reply.guild_id, player.id)
            await tournaments.expel(reply.guild_id, player.id)
            for game_id in left:
                self.publisher.pending.add(game_id)
            lines = [words("ban-done", mention=player.mention)]
            if left:
                lines.append(words("ban-left", count=len(left)))
            undo = Button(words("button-unban"), actions.UNBAN.id(player.id))
            await reply.private(Page("\n".join(lines), rows=[[undo]]))

    @handles(actions.UNBAN)
    async def _undo(self, reply: Reply, user_id: int) -> None:
        await reply.update(await self._lift(reply, user_id))

    @handles(actions.BANS)
    async def _turn_page(self, reply: Reply, page: int) -> None:
        await reply.update(await self._list(reply, page))

    async def _lift(self, reply: Reply, user_id: int) -> Page:
        await self.services.bans.lift(reply.guild_id, user_id)
        return Page(reply.words("ban-lifted", mention=mentions_of([user_id])))

    async def _list(self, reply: Reply, page: int) -> Page:
        words, banned = reply.words, await self.services.bans.of_server(reply.guild_id)
        if not banned:
            return Page(words("bans-none"))
        page = min(page, (len(banned) - 1) // _ON_A_PAGE)
        shown, pages = paged(banned, page, _ON_A_PAGE)
        # Discord shows no name for someone who has left, and the option takes an id.
        lines = [f"{mentions_of([user_id])} `{user_id}`" for user_id in shown]
        text = "\n".join([words("bans-list", count=len(banned)), *lines, words("bans-lift-how")])
        return Page(text, rows=[pager(words, page, pages, actions.BANS)])
