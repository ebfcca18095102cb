"""The controls and forms of a game with real dice."""

from functools import partial

from bot.cog import Cog, handles
from bot.engine.dice import ROLLS
from bot.engine.entries import read_entry, read_faces
from bot.services.game import real
from bot.services.game.table import Table
from bot.steps.typed_moves import make_typed_move
from bot.ui.boards import scene_of
from bot.ui.real import forms
from bot.ui.transport import actions
from bot.ui.transport.actions import Moment
from bot.ui.transport.form import filled_in
from bot.ui.transport.reply import Reply


class Real(Cog):
    """Entering dice or points. Boxes are filled as in any game."""

    @handles(actions.ENTER)
    async def _ask_for_dice(self, reply: Reply, moment: Moment) -> None:
        table = await self.tables.get(moment.game_id)
        real.require_turn(table, self.tap_of(reply, moment))
        await reply.form(forms.dice_form(scene_of(table, reply.words)))

    @handles(actions.ENTERED)
    async def _enter(self, reply: Reply, moment: Moment) -> None:
        tap, fields = self.tap_of(reply, moment), filled_in(reply.interaction.data)

        def enter(table: Table) -> Table:
            entry = read_entry(fields["dice"], table.rules.dice)
            locked = read_faces(fields.get("locked", ""))
            left = forms.read_rolls_left(fields.get("left", "0"), table.rules)
            return real.enter(table, tap, entry, int(fields.get("roll", ROLLS)), locked, left)

        table = await make_typed_move(self.services, reply, moment.game_id, enter)
        await self.show_board(reply, table)

    @handles(actions.CROSS_OUT)
    async def _cross_out(self, reply: Reply, moment: Moment) -> None:
        cross_out = partial(real.enter, tap=self.tap_of(reply, moment), entry=0)
        table = await make_typed_move(self.services, reply, moment.game_id, cross_out)
        await self.show_board(reply, table)
