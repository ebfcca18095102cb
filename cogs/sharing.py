"""The Share button, on the result of a daily game or of a game alone."""

from dataclasses import replace

from bot.cog import Cog, handles, require_allowed_channel, require_daily_place
from bot.engine.errors import Refusal
from bot.services.game.table import Table
from bot.ui.boards import scene_of
from bot.ui.daily.pages import share_page
from bot.ui.delivery.pictures import picture_of
from bot.ui.game.final import beat_this, headline
from bot.ui.game.rows import rows_of
from bot.ui.game.scene import Scene
from bot.ui.transport import actions
from bot.ui.transport.obstacles import require_public
from bot.ui.transport.page import Page
from bot.ui.transport.reply import Reply


class Sharing(Cog):
    """A player shows the channel a result, once."""

    @handles(actions.SHARE)
    async def _share(self, reply: Reply, game_id: str) -> None:
        table = await self.tables.get(game_id)
        await (self._share_day if table.day else self._share_picture)(reply, table)

    async def _share_day(self, reply: Reply, table: Table) -> None:
        """The picture has the card, so it comes only once the day has closed."""
        require_public(reply)
        settings, language = await self.place(reply)
        require_daily_place(reply, settings)
        if table.seat_of(reply.user_id) is None:  # They have deleted their data since.
            raise Refusal("not-playing")
        async with self.services.archive.sharing(table, reply.player):
            summary = await self.services.daily.summary(table)
            summary = replace(summary, costs=await self.services.daily.costs(table))
            scene = scene_of(table, self.bot.words(language))
            page = share_page(scene, summary)
            if table.mode.is_revealed(table, self.services.clock.now()) and not table.void:
                page.upload = await picture_of(scene, self.services.coach)
            await reply.public(self.tappable(page))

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
        if not may_post:
            await reply.private(await self._picture_page(scene_of(table, reply.words)))
            return
        async with self.services.archive.sharing(table, reply.player):
            await reply.public(await self._picture_page(scene_of(table, self.bot.words(language))))

    async def _picture_page(self, scene: Scene) -> Page:
        if not (upload := await picture_of(scene, self.services.coach)):
            raise Refusal("no-picture")
        return Page(
            f"{headline(scene)[0]}\n-# {scene.kind}", rows=rows_of(beat_this(scene)), upload=upload
        )
