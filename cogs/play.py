"""The controls on a board."""

from collections.abc import Callable
from functools import partial

import discord

from bot.cog import Cog, handles
from bot.engine.errors import Outdated, Refusal
from bot.services.coaching import practice
from bot.services.game import more_time, play, seating, timing
from bot.services.game.play import Tap
from bot.services.game.table import Table
from bot.services.game.tables import Change
from bot.steps.inbox import Inbox
from bot.ui.boards import scene_of
from bot.ui.delivery.threads import thread_for
from bot.ui.game.chat_pages import leaving_question
from bot.ui.game.details import cards_page, fair_page, page_with
from bot.ui.game.options import options_page
from bot.ui.game.scene import Scene
from bot.ui.transport import actions
from bot.ui.transport.actions import Moment
from bot.ui.transport.page import Page
from bot.ui.transport.reply import Reply

_Move = Callable[[Table, Tap], Table]
_CHANCES_SECONDS = 1


class Play(Cog):
    """Lobby buttons and moves."""

    async def cog_load(self) -> None:
        """Take up the steps that this shares."""
        self._inbox = Inbox(self.bot)

    @handles(actions.OPTIONS)
    async def options(self, reply: Reply, game_id: str) -> None:
        """Show a lobby's options in private."""
        scene = await self._scene(reply, game_id)
        if scene.table.phase != "lobby":
            raise Outdated("already-begun" if scene.table.is_open else "game-over")
        await reply.private(options_page(scene, reply.user_id))

    @handles(actions.LEAVE)
    async def leave(self, reply: Reply, game_id: str) -> None:
        """Give up a seat in the lobby. A tap that comes late must not forfeit a game."""

        def leave_lobby(table: Table) -> Table:
            if table.game:
                raise Outdated("already-begun")
            return seating.leave(table, reply.user_id)

        await self._change_lobby(reply, game_id, leave_lobby)

    @handles(actions.ADD_COMPUTER)
    async def _add_computer(self, reply: Reply, game_id: str) -> None:
        await self._host(seating.add_computer, reply, game_id, level="normal")

    @handles(actions.COMPUTERS)
    async def computers(self, reply: Reply, game_id: str) -> None:
        """Add or remove a computer, or turn hints on or off."""
        if reply.choice.startswith("hints-"):
            await self._host(seating.choose, reply, game_id, hints=reply.choice == "hints-on")
        elif reply.choice.isdigit():
            await self._host(seating.remove_computer, reply, game_id, arrival=int(reply.choice))
        else:
            await self._host(seating.add_computer, reply, game_id, level=reply.choice)

    @handles(actions.SET_RULES)
    async def _set_rules(self, reply: Reply, game_id: str) -> None:
        await self._host(seating.choose_rules, reply, game_id, base=reply.choice)

    @handles(actions.SET_HOUSE)
    async def _set_house(self, reply: Reply, game_id: str) -> None:
        await self._host(seating.choose_rules, reply, game_id, house=reply.choices)

    @handles(actions.SET_PACE)
    async def _set_pace(self, reply: Reply, game_id: str) -> None:
        await self._host(seating.choose, reply, game_id, pace=reply.choice)

    @handles(actions.BEGIN)
    async def begin(self, reply: Reply, game_id: str) -> None:
        """Start the game. One that may take months moves to a thread, and frees its channel."""
        nonce = str(reply.interaction.id)
        async with reply.waiting_for(self.publisher.held_back(game_id)):
            thread = await self._thread_to_move_to(reply, await self.tables.get(game_id))
            channel_id = thread.id if thread else None
            await self.services.lobbies.begin(game_id, reply.user_id, nonce, channel_id)
        await self.publisher.draw(game_id, reply)

    async def _thread_to_move_to(self, reply: Reply, lobby: Table) -> discord.Thread | None:
        channel, words = reply.interaction.channel, self.bot.words(lobby.options.language)
        names = [member.name for member in lobby.members]
        if lobby.options.pace != "relaxed" or len(names) < 2 or isinstance(channel, discord.Thread):
            return None
        # No thread for a tap that will be refused.
        seating.begin(lobby, reply.user_id, "", self.services.clock.now(), ())
        try:
            return await thread_for(channel, reply.interaction.permissions, names, words)
        except Refusal:
            return None  # The game can be played where it is.

    @handles(actions.HOLD)
    async def hold(self, reply: Reply, moment: Moment, position: int) -> None:
        """Hold or release a die."""
        table = await self.tables.get(moment.game_id)
        await self._move(reply, table, moment, partial(play.hold, position=position))

    @handles(actions.ROLL)
    async def roll(self, reply: Reply, moment: Moment) -> None:
        """Throw the free dice, after the turns of any computers that are still to move."""
        table = await self.tables.get(moment.game_id)
        move: _Move = play.roll
        if timing.waiting_computers(table):
            move = partial(play.roll_on, solver=await self.services.coach.solver_at(table))
        await self._watched_move(reply, table, moment, move)

    @handles(actions.KEEP)
    async def keep(self, reply: Reply, moment: Moment, digits: str) -> None:
        """Hold some dice and throw the others."""
        table, positions = await self.tables.get(moment.game_id), list(map(int, digits))
        await self._watched_move(reply, table, moment, partial(play.keep, positions=positions))

    @handles(actions.TAKE)
    async def take(self, reply: Reply, moment: Moment, box: str) -> None:
        """Fill the box on the button."""
        table = await self.tables.get(moment.game_id)
        await self._watched_move(reply, table, moment, partial(play.score, box=box))
        await self._inbox.lead_on(reply, table)

    @handles(actions.SCORE)
    async def score(self, reply: Reply, moment: Moment) -> None:
        """Fill the box that was picked."""
        await self.take(reply, moment, reply.choice)

    @handles(actions.UNDO)
    async def undo(self, reply: Reply, moment: Moment) -> None:
        """Take the last box back."""
        await self._move(reply, await self.tables.get(moment.game_id), moment, play.undo)

    @handles(actions.MORE_TIME)
    async def give_more_time(self, reply: Reply, game_id: str, shown: int) -> None:
        """Give the other player a week more for their turn."""
        now = self.services.clock.now()
        give = partial(more_time.give, user_id=reply.user_id, shown=shown, now=now)
        async with self._inbox.kept_current(reply):
            await self._change(reply, game_id, give)

    @handles(actions.WAITING)
    async def _waiting(self, reply: Reply, moment: Moment) -> None:
        raise Refusal("unknown")  # The menu is disabled.

    @handles(actions.HINT)
    async def hint(self, reply: Reply, moment: Moment) -> None:
        """Put the best move for these dice on the board."""
        table = await self.tables.get(moment.game_id)
        if not table.options.hints:
            raise Refusal("unknown")
        solver = await self.services.coach.solver_at(table)
        await self._move(reply, table, moment, partial(practice.hint, solver=solver))

    @handles(actions.QUIT)
    async def quit(self, reply: Reply, game_id: str) -> None:
        """Ask before leaving a parked game, which has no channel in which to use the command."""
        scene = await self._scene(reply, game_id)
        scene.table.require_member(reply.user_id)
        await reply.update(leaving_question(scene, actions.CONFIRM_QUIT, actions.OPEN))

    @handles(actions.CONFIRM_QUIT)
    async def _give_up(self, reply: Reply, game_id: str) -> None:
        await self._change(reply, game_id, lambda t: seating.leave(t, reply.user_id))

    @handles(actions.OPEN)
    @handles(actions.REFRESH)
    async def open(self, reply: Reply, game_id: str) -> None:
        """Bring up a private board."""
        await self._require_unbanned(reply, await self.tables.get(game_id))
        self.publisher.heard_from(game_id, reply.user_id)
        await self.bot.private_boards.show(reply, game_id)

    @handles(actions.CARDS)
    async def cards(self, reply: Reply, game_id: str) -> None:
        """Show everyone's cards in private."""
        # A waiting board's other buttons redraw it anyway.
        await self.bot.private_boards.end_if_waiting(reply, game_id)
        scene = await self._scene(reply, game_id)
        page, chances = page_with(scene, reply.user_id), await self._chances(scene.table)
        await reply.private(cards_page(scene, page, chances))

    @handles(actions.CARDS_PAGE)
    async def _turn_cards(self, reply: Reply, game_id: str, page: int) -> None:
        scene = await self._scene(reply, game_id)
        await reply.update(cards_page(scene, page, await self._chances(scene.table)))

    async def _chances(self, table: Table) -> dict[int, float]:
        """Each seat's chance, if that comes soon. The work goes on, for the next to ask."""
        work = self.bot.tasks.start(self.services.coach.chances(table))
        return await self.services.clock.within(_CHANCES_SECONDS, work) or {}

    @handles(actions.FAIR)
    async def fair(self, reply: Reply, game_id: str) -> None:
        """Show in private the game's id and what proves its dice."""
        await reply.private(fair_page(await self._scene(reply, game_id)))

    async def _scene(self, reply: Reply, game_id: str) -> Scene:
        table = await self.tables.get(game_id)
        return scene_of(
            table, reply.words, revealed=table.mode.is_revealed(table, self.services.clock.now())
        )

    async def _host(
        self, change: Callable[..., Table], reply: Reply, game_id: str, **chosen: object
    ) -> None:
        """Make one of the changes that a lobby's host may."""
        await self._change_lobby(reply, game_id, lambda t: change(t, reply.user_id, **chosen))

    async def _change_lobby(self, reply: Reply, game_id: str, change: Change) -> None:
        """Change a lobby and redraw it, and also the Options page if the tap came from there."""
        table = await self.tables.change(game_id, change)
        try:
            if reply.tapped_private and table.is_open and table.has_member(reply.user_id):
                await reply.update(options_page(scene_of(table, reply.words), reply.user_id))
            elif reply.tapped_private:
                await reply.update(Page(reply.words("lobby-left")))
        finally:
            await self.publisher.draw(game_id, reply)

    async def _move(self, reply: Reply, table: Table, moment: Moment, move: _Move) -> None:
        tap = self.tap_of(reply, moment)
        await self._require_unbanned(reply, table)
        await self.show_board(reply, await self.tables.change(table.id, lambda t: move(t, tap)))

    async def _watched_move(self, reply: Reply, table: Table, moment: Moment, move: _Move) -> None:
        """Make a move. In a game with hints the coach judges it, unless it is a first roll."""
        if moment.roll and table.options.hints and table.mode.has_review:
            move = partial(practice.watch, move, await self.services.coach.solver_at(table))
        await self._move(reply, table, moment, move)

    async def _require_unbanned(self, reply: Reply, table: Table) -> None:
        """Only a game that a ban does not take its member out of has to ask."""
        if table.mode.keeps_banned:
            await self.services.bans.require_none(table.guild_id, reply.player)

    async def _change(self, reply: Reply, game_id: str, change: Change) -> None:
        await self.show_board(reply, await self.tables.change(game_id, change))
