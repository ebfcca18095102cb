"""The controls that only a chat without the bot has."""

from bot.cog import Cog, handles
from bot.engine.errors import Outdated, Refusal
from bot.services.game import chats
from bot.services.game.table import Options, Player
from bot.ui.boards import scene_of
from bot.ui.game.chat_pages import listed, nudge_page
from bot.ui.transport import actions
from bot.ui.transport.ids import unpacked
from bot.ui.transport.obstacles import require_public
from bot.ui.transport.page import Page
from bot.ui.transport.reply import Reply


class Chats(Cog):
    """The board's menu, going on without someone, and a solo game in private."""

    @handles(actions.MENU)
    async def menu(self, reply: Reply, game_id: str) -> None:
        """Open the menu."""
        await self.show_chat_menu(reply, game_id)

    @handles(actions.NUDGE)
    async def nudge(self, reply: Reply, game_id: str) -> None:
        """Ping those whom the game is waiting for. Their notice begins once the ping is sent."""
        table, now = await self.tables.get(game_id), self.services.clock.now()
        try:
            chats.nudge(table, reply.user_id, now)
        except Outdated:
            await self.show_chat_menu(reply, game_id)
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
        await self.show_chat_menu(reply, game_id)

    @handles(actions.GO_ON)
    async def go_on(self, reply: Reply, game_id: str, turn: int, terms: str) -> None:
        """Go on without those who did not answer a nudge."""
        before = await self.tables.get(game_id)
        try:
            if before.mode.turn_number(before) != turn:
                raise Outdated("stale")
            table = await self.services.chats.go_on(before, reply.user_id, terms)
        except Refusal:
            await self.show_chat_menu(reply, game_id)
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

    @handles(actions.SOLO)
    async def solo(self, reply: Reply, rules: str, hints: bool, level: str) -> None:
        """Begin a game that only its player sees."""
        options = Options(unpacked(rules), reply.words.language, hints=hints)
        players = [reply.player, *([Player(None, level=level)] if level else [])]
        table = await self.services.chats.begin_in_private(
            reply.guild_id, reply.channel_id, options, players, str(reply.interaction.id)
        )
        await self.bot.private_boards.show(reply, table.id)
