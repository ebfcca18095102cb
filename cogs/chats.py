"""The controls that only a chat without the bot has."""

from bot.client import Dicecup
from bot.cog import Cog
from bot.engine.errors import Outdated, Refusal
from bot.services.game import chats
from bot.services.game.table import Options, Player
from bot.ui.boards import scene_of
from bot.ui.game.chat_pages import listed, me_button, nudge_page
from bot.ui.transport.ids import unpacked
from bot.ui.transport.obstacles import require_public
from bot.ui.transport.page import Page
from bot.ui.transport.reply import Reply


class Chats(Cog):
    """The board's menu, going on without someone, and a solo game in private."""

    async def cog_load(self) -> None:
        """Add the controls."""
        self.bot.router.actions.update(menu=self.menu, nudge=self.nudge, solo=self.solo)
        self.bot.router.actions["go-on"] = self.go_on

    async def menu(self, reply: Reply, game_id: str) -> None:
        """Show a player in private what they can do besides moving."""
        page = await self._menu(reply, game_id)
        await (reply.update(page) if reply.tapped_private else reply.private(page))

    async def nudge(self, reply: Reply, game_id: str) -> None:
        """Ping those whom the game is waiting for. Their notice begins once the ping is sent."""
        table, now = await self.tables.get(game_id), self.services.clock.now()
        try:
            chats.nudge(table, reply.user_id, now)
        except Outdated:
            await reply.update(await self._menu(reply, game_id))
            raise
        require_public(reply)
        self.ration(reply, f"nudge {game_id}")
        awaited = table.user_ids(table.mode.awaited(table))
        pings = await self.services.privacy.wanting_pings(awaited)
        scene = scene_of(table, self.bot.words(table.options.language))
        await reply.acknowledge()
        await reply.public(
            nudge_page(scene, table.active_seat(reply.user_id), pings), or_private=False
        )
        await self.tables.change(
            game_id, lambda t: chats.nudge(t, reply.user_id, now) if t.timer == table.timer else t
        )
        await self.publisher.draw(game_id, reply, repost=True)
        await reply.update(await self._menu(reply, game_id))

    async def go_on(self, reply: Reply, game_id: str, turn: str, terms: str) -> None:
        """Go on without those who did not answer a nudge."""
        before = await self.tables.get(game_id)
        try:
            if before.mode.turn_number(before) != int(turn):
                raise Outdated("stale")
            table = await self.services.chats.go_on(before, reply.user_id, terms)
        except Refusal:
            await reply.update(await self._menu(reply, game_id))
            raise
        gone = [seat for seat in before.people if table.players[seat].exit]
        scene = scene_of(table, self.bot.words(table.options.language))
        name = scene.name(before.active_seat(reply.user_id))
        try:
            await reply.update(Page(reply.words("done")))
            await reply.public(
                Page(scene.words("chat-went-on", name=name, names=listed(scene, gone)))
            )
        finally:
            await self.publisher.draw(game_id, reply)

    async def solo(self, reply: Reply, rules: str, hints: str, level: str) -> None:
        """Begin a game that only its player sees."""
        options = Options(unpacked(rules), reply.words.language, hints=hints == "1")
        players = [reply.player, *([Player(None, level=level)] if level else [])]
        table = await self.services.chats.begin_in_private(
            reply.guild_id, reply.channel_id, options, players, str(reply.interaction.id)
        )
        await self.bot.private_boards.show(reply, table.id)

    async def _menu(self, reply: Reply, game_id: str) -> Page:
        table = await self.tables.get(game_id)
        if not table.is_open or not table.has_member(reply.user_id):
            why = reply.words("error-not-playing" if table.is_open else "error-game-over")
            return Page(why, rows=[[me_button(reply.words)]])
        wait = await self.services.chats.wait(table, reply.user_id)
        return scene_of(table, reply.words).menu(wait, self.services.clock.now())


async def setup(bot: Dicecup) -> None:
    """Load the cog."""
    await bot.add_cog(Chats(bot))
