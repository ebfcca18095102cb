"""The controls that mend a game with real dice."""

from functools import partial

from bot.cog import Cog, handles
from bot.engine.entries import read_entry
from bot.engine.errors import Outdated
from bot.services.game import corrections, real
from bot.services.game.table import Table
from bot.steps.typed_moves import make_typed_move
from bot.ui.boards import scene_of
from bot.ui.game.scene import Scene
from bot.ui.real.corrections import (
    corrected_page,
    correction_form,
    corrections_page,
    sitting_out_question,
    strike_question,
    struck_page,
)
from bot.ui.transport import actions
from bot.ui.transport.actions import Moment
from bot.ui.transport.form import filled_in
from bot.ui.transport.page import Page
from bot.ui.transport.reply import Reply


class Corrections(Cog):
    """Correcting turns, taking players out, and striking results."""

    @handles(actions.CORRECT)
    async def _correct(self, reply: Reply, game_id: str) -> None:
        await reply.turn_to(corrections_page(await self._scene(reply, game_id)))

    @handles(actions.CORRECTIONS)
    async def _back_to_turns(self, reply: Reply, game_id: str) -> None:
        await self._show_turns(reply, game_id, None)

    async def _show_turns(
        self, reply: Reply, game_id: str, seat: int | None, round_: int | None = None
    ) -> None:
        await reply.update(corrections_page(await self._scene(reply, game_id), seat, round_))

    @handles(actions.WHOSE)
    async def _pick_player(self, reply: Reply, game_id: str) -> None:
        await self._show_turns(reply, game_id, int(reply.choice))

    @handles(actions.WHICH)
    async def _pick_turn(self, reply: Reply, game_id: str, seat: int) -> None:
        await self._show_turns(reply, game_id, seat, int(reply.choice))

    @handles(actions.MEND)
    async def _ask_for_correction(self, reply: Reply, moment: Moment) -> None:
        scene, tap = await self._scene(reply, moment.game_id), self.tap_of(reply, moment)
        if tap.round > len(scene.game.seats[tap.seat].entered):
            await self._show_turns(reply, moment.game_id, tap.seat)
            raise Outdated("no-such-turn")
        await reply.form(correction_form(scene, tap.seat, tap.round))

    @handles(actions.CORRECTED)
    async def _mend(self, reply: Reply, moment: Moment) -> None:
        tap, fields = self.tap_of(reply, moment), filled_in(reply.interaction.data)
        await self._scene(reply, moment.game_id)

        def correct(table: Table) -> Table:
            entry = read_entry(fields["dice"], table.rules.dice)
            return corrections.correct(table, tap, entry, fields["box"])

        table = await make_typed_move(self.services, reply, moment.game_id, correct)
        page = corrected_page(scene_of(table, reply.words), tap.seat, tap.round)
        await self._done(reply, table, page)

    @handles(actions.SIT_OUT)
    async def _ask_to_sit_out(self, reply: Reply, game_id: str, seat: int) -> None:
        await reply.update(sitting_out_question(await self._scene(reply, game_id), seat))

    @handles(actions.CONFIRM_SIT_OUT)
    async def _sit_out(self, reply: Reply, game_id: str, seat: int) -> None:
        change = partial(real.sit_out, user_id=reply.user_id, seat=seat)
        table = await self.tables.change(game_id, change)
        await self._done(reply, table, Page(reply.words("done")))

    @handles(actions.STRIKE)
    async def _ask_to_strike(self, reply: Reply, game_id: str) -> None:
        await reply.update(strike_question(await self._scene(reply, game_id)))

    @handles(actions.CONFIRM_STRIKE)
    async def _strike(self, reply: Reply, game_id: str) -> None:
        await self._set_struck(reply, game_id, off=False)

    @handles(actions.UNSTRIKE)
    async def _count_again(self, reply: Reply, game_id: str) -> None:
        await self._set_struck(reply, game_id, off=True)

    async def _set_struck(self, reply: Reply, game_id: str, *, off: bool) -> None:
        await self._scene(reply, game_id)
        table = await self.services.archive.strike(game_id, reply.user_id, off)
        await self._done(reply, table, struck_page(scene_of(table, reply.words)))

    async def _done(self, reply: Reply, table: Table, page: Page) -> None:
        """Close the private page, and show the change on the board."""
        if not table.is_open:
            # A result stays where it is, as other games may have come since.
            await reply.update(page)
            await self.publisher.catch_up(table.id, reply)
            return
        if table.parked:
            await self.show_board(reply, table)
            return
        await reply.update(page)
        # A new board comes below this page. One from this token would be a reply to a hidden one.
        if not (table.venue.has_bot and await self.publisher.draw(table.id, repost=True)):
            await self.publisher.draw(table.id, reply)

    async def _scene(self, reply: Reply, game_id: str) -> Scene:
        table = await self.tables.get(game_id)
        corrections.require_correctable(table, reply.user_id, self.services.clock.now())
        # A ban takes nobody out of a finished game.
        await self.services.bans.require_none(table.guild_id, reply.player)
        return scene_of(table, reply.words)
