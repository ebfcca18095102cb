"""Who sits where in a game with real dice."""

from bot.cog import Cog, handles
from bot.services.game import real, seats
from bot.ui.boards import scene_of
from bot.ui.real.guests import read_guests
from bot.ui.real.seats import guests_form
from bot.ui.transport import actions
from bot.ui.transport.form import filled_in
from bot.ui.transport.reply import Reply


class Seats(Cog):
    """Guests, and members who only keep score."""

    @handles(actions.GUESTS)
    async def _ask_for_guests(self, reply: Reply, game_id: str) -> None:
        table = await self.tables.get(game_id)
        seats.set_guests(table, reply.user_id, [])
        usual, _ = await self.services.lobbies.known_guests(reply.user_id)
        await reply.form(guests_form(scene_of(table, reply.words), reply.user_id, usual))

    @handles(actions.SET_GUESTS)
    async def _set_guests(self, reply: Reply, game_id: str) -> None:
        names = read_guests(filled_in(reply.interaction.data)["guests"])
        table = await self.services.lobbies.set_guests(game_id, reply.user_id, names)
        await self.show_board(reply, table)

    @handles(actions.STAND_DOWN)
    async def _stand_down(self, reply: Reply, game_id: str) -> None:
        table = await self.tables.change(game_id, lambda t: real.sit_out(t, reply.user_id))
        await self.show_board(reply, table)
