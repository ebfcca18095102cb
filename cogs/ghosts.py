"""Beat this, and the one ping for whoever is beaten."""

from contextlib import suppress

import discord

from bot.cog import Cog, handles, require_daily_place
from bot.engine.errors import Refusal
from bot.services.game.table import Table
from bot.services.jobs import JobKind
from bot.ui.game.ghost import GhostScene
from bot.ui.games import link_to
from bot.ui.transport import actions
from bot.ui.transport.errors import SHUT_OUT
from bot.ui.transport.reply import Reply

_PINGS_PER_TICK = 3
# A game with a move this recent has people looking at its board.
_IN_PLAY_SECONDS = 300


class Ghosts(Cog):
    """Ghost games."""

    async def cog_load(self) -> None:
        """Add the jobs."""
        self.services.jobs.add(self.services.ghosts.job._replace(run=self._recount))
        owing = self.services.ghosts.owing_pings
        self.services.jobs.add(JobKind(owing, self._tell, "beaten {}".format, _PINGS_PER_TICK))

    @handles(actions.GHOST)
    async def _try(self, reply: Reply, game_id: str) -> None:
        settings, language = await self.place(reply)
        require_daily_place(reply, settings)
        table = await self.services.ghosts.attempt(
            game_id, reply.guild_id, reply.channel_id, reply.player, language
        )
        await self.bot.private_boards.show(reply, table.id)
        # In a chat, only this tap's token can put the count of tries on the result.
        await self.publisher.catch_up(game_id, reply)

    async def _recount(self, original_id: str) -> None:
        await self.services.ghosts.recount(original_id)
        await self.publisher.catch_up(original_id)  # No sweep looks for a chat's boards.

    async def _tell(self, game_id: str) -> None:
        """Each try has a post of its own, whose row lasts until the ping is stored as sent."""
        posts, kind = self.services.posts, f"beaten {game_id}"
        tables = await self.tables.readable([game_id])
        for table in tables:
            with suppress(*SHUT_OUT):
                await self._ping(table, kind)
        await self.services.ghosts.pinged(game_id)
        if tables and (post := await posts.get(tables[0].guild_id, kind)):
            await posts.end(post)

    async def _ping(self, table: Table, kind: str) -> None:
        scene = GhostScene(table, self.bot.words(table.options.language))
        if not (owner_id := await self._to_be_told(scene)):
            return
        await self._wait_for_a_lull(table)
        await self._require_still_in(table.channel_id, owner_id)
        counted_already = await self.services.posts.get(table.guild_id, kind)
        if counted_already or await self._is_within_limit(table.players[0].id, owner_id):
            original, board = await self.tables.with_board(scene.ghost.game_id)
            result = link_to(original, board) if board.message_id else None
            page = self.tappable(scene.beaten_page(owner_id, result))
            await self.bot.poster.announce(table.guild_id, kind, table.id, table.channel_id, page)

    async def _to_be_told(self, scene: GhostScene) -> int | None:
        """The owner, if they want pings, the bot can post there, and both games still count."""
        table, owner_id = scene.table, scene.ghost.owner.user_id
        if not (owner_id and table.players[0].user_id and table.venue.has_bot) or table.void:
            return None
        both = await self.services.pings.invitable(table.guild_id, [owner_id, table.players[0].id])
        for original in await self.tables.readable([scene.ghost.game_id]):
            if len(both) > 1 and await self.services.ghosts.is_on_offer(original):
                return next(iter(await self.services.privacy.wanting_pings([owner_id])), None)
        return None

    async def _wait_for_a_lull(self, table: Table) -> None:
        """Put the job off while its post would push a game's board up."""
        live = await self.tables.in_channel(table.channel_id)
        if live and live.game and self.services.clock.now() - live.touched_at < _IN_PLAY_SECONDS:
            raise Refusal("channel-busy", game=live.id)

    async def _require_still_in(self, channel_id: int, user_id: int) -> None:
        """Raise `NotFound` if they have left a private thread: a mention would bring them back."""
        channel = await self.bot.fetch_channel(channel_id)
        if isinstance(channel, discord.Thread) and channel.is_private():
            await channel.fetch_member(user_id)

    async def _is_within_limit(self, sender: int, target: int) -> bool:
        async with self.services.pings.sending(sender, [target]) as allowed:
            return bool(allowed)
