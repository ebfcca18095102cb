"""The controls and forms of a game with real dice."""

from bot.client import Dicecup
from bot.cog import Cog, handles
from bot.engine.dice import ROLLS
from bot.engine.entries import read_entry, read_faces
from bot.services.game import real
from bot.services.game.table import Table
from bot.steps.typed_moves import TypedMoves
from bot.ui.boards import scene_of
from bot.ui.real import forms
from bot.ui.transport import actions
from bot.ui.transport.actions import Moment
from bot.ui.transport.form import filled_in
from bot.ui.transport.reply import Reply


class Real(Cog):
    """Entering dice or points. Boxes are filled as in any game."""

    def __init__(self, bot: Dicecup) -> None:
        super().__init__(bot)
        self._moves = TypedMoves(bot)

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

        await self.show_board(reply, await self._moves.make(reply, moment.game_id, enter))

    @handles(actions.CROSS_OUT)
    async def _cross_out(self, reply: Reply, moment: Moment) -> None:
        tap = self.tap_of(reply, moment)
        table = await self._moves.make(reply, moment.game_id, lambda t: real.enter(t, tap, 0))
        await self.show_board(reply, table)
