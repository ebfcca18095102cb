"""The Share button, on the result of a daily game or of a game alone."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord

from bot.cog import Cog, handles, require_allowed_channel, require_daily_place
from bot.engine.errors import Refusal
from bot.services.game.table import Table
from bot.services.ghosts import SharedPost
from bot.services.jobs import JobKind
from bot.ui.boards import scene_of
from bot.ui.daily.pages import share_page
from bot.ui.delivery.once import message_at
from bot.ui.delivery.pictures import picture_of
from bot.ui.game.final import beat_this, headline, tries_line
from bot.ui.game.rows import rows_of
from bot.ui.game.scene import Scene
from bot.ui.transport import actions
from bot.ui.transport.errors import TRY_AGAIN, means
from bot.ui.transport.obstacles import require_public
from bot.ui.transport.page import Page
from bot.ui.transport.reply import Reply

_EDITS_PER_TICK = 3


class Sharing(Cog):
    """A player shows the channel a result, once."""

    async def cog_load(self) -> None:
        """Add the job."""
        behind, key = self.services.ghosts.shares_behind, "shared {0.game_id}".format
        self.services.jobs.add(JobKind(behind, self._redraw, key, _EDITS_PER_TICK))

    @handles(actions.SHARE)
    async def _share(self, reply: Reply, game_id: str) -> None:
        table = await self.tables.get(game_id)
        await (self._share_day if table.day else self._share_picture)(reply, table)

    async def _share_day(self, reply: Reply, table: Table) -> None:
        require_public(reply)
        settings, language = await self.place(reply)
        require_daily_place(reply, settings)
        if table.seat_of(reply.user_id) is None:  # They have deleted their data since.
            raise Refusal("not-playing")
        await self._post(reply, table, language, self._day_page)

    async def _share_picture(self, reply: Reply, table: Table) -> None:
        """An onlooker gets it in private, as does a player who cannot post here."""
        if table.void:
            await reply.note("struck" if table.struck else "voided")
            return
        self.ration(reply, "share")
        settings, language = await self.place(reply)
        try:
            require_public(reply)
            require_allowed_channel(reply, settings)
            may_post = table.seat_of(reply.user_id) is not None
        except Refusal:
            may_post = False
        if may_post:
            await self._post(reply, table, language, self._picture_page)
        else:
            await reply.private(await self._picture_page(scene_of(table, reply.words)))

    async def _post(
        self, reply: Reply, table: Table, language: str, page_of: Callable[[Scene], Awaitable[Page]]
    ) -> None:
        async with self.services.archive.sharing(table, reply.player):
            page = await page_of(scene_of(table, self.bot.words(language)))
            message_id = await reply.public(page)
        # Only where the bot is a member can it edit the message later.
        if reply.guild_id and reply.venue.has_bot:
            post = SharedPost(table.id, reply.guild_id, reply.channel_id, message_id, language)
            await self.services.ghosts.note_share(post)

    async def _day_page(self, scene: Scene) -> Page:
        """The picture has the card, so it comes only once the day has closed."""
        table, page = scene.table, await self._text_page(scene)
        if table.mode.is_revealed(table, self.services.clock.now()) and not table.void:
            page.upload = await picture_of(scene, self.services)
        return page

    async def _picture_page(self, scene: Scene) -> Page:
        if not (upload := await picture_of(scene, self.services)):
            raise Refusal("no-picture")
        return replace(await self._text_page(scene), upload=upload)

    async def _text_page(self, scene: Scene) -> Page:
        """A shared result without its picture."""
        table, daily = scene.table, self.services.daily
        offer = beat_this(scene) if await self.services.ghosts.is_on_offer(table) else []
        if table.day:
            summary = replace(await daily.summary(table), costs=await daily.costs(table))
            return self.tappable(share_page(scene, summary, offer))
        lines = headline(scene)[0], f"-# {scene.kind}", tries_line(scene)
        return Page("\n".join(filter(None, lines)), rows=rows_of(offer))

    async def _redraw(self, post: SharedPost) -> None:
        """Edit a shared result. If Discord rations the edit, the job comes back later."""
        for table in await self.tables.readable([post.game_id]):
            page = await self._text_page(scene_of(table, self.bot.words(post.language)))
            page.keeps_picture = True
            try:
                await message_at(self.bot, post.channel_id, post.message_id).edit(**page.to_edit())
            except discord.HTTPException as error:
                if means(error, *TRY_AGAIN):
                    raise
        await self.services.ghosts.share_drawn(post)
