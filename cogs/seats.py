"""Who sits where in a game with real dice."""

from bot.cog import Cog, handles
from bot.engine.errors import Refusal
from bot.services.game import real, seats
from bot.ui.boards import scene_of
from bot.ui.real.guests import read_seats
from bot.ui.real.seats import guests_form, latecomers_form, order_page
from bot.ui.text.names import bold
from bot.ui.transport import actions
from bot.ui.transport.form import filled_in
from bot.ui.transport.reply import Reply


class Seats(Cog):
    """Guests, members who only keep score, and the order of play."""

    @handles(actions.GUESTS)
    async def _ask_for_guests(self, reply: Reply, game_id: str) -> None:
        table = await self.tables.get(game_id)
        seats.require_early(table, reply.user_id)
        scene = scene_of(table, reply.words)
        if table.game:
            await reply.form(latecomers_form(scene))
            return
        usual, _ = await self.services.lobbies.known_guests(reply.user_id)
        await reply.form(guests_form(scene, reply.player, usual))

    @handles(actions.SET_GUESTS)
    async def _set_guests(self, reply: Reply, game_id: str) -> None:
        party = await self._typed(reply)
        table = await self.services.lobbies.set_guests(game_id, reply.user_id, party)
        await self.show_board(reply, table)

    @handles(actions.ADD_GUESTS)
    async def _add_guests(self, reply: Reply, game_id: str) -> None:
        party = await self._typed(reply)
        try:
            table = await self.services.lobbies.add_guests(game_id, reply.user_id, party)
        except Refusal as refusal:
            if "name" in refusal.data:
                refusal.data["name"] = bold(str(refusal.data["name"]))
            raise
        await self.show_board(reply, table)

    @handles(actions.STAND_DOWN)
    async def _stand_down(self, reply: Reply, game_id: str) -> None:
        table = await self.tables.change(game_id, lambda t: real.sit_out(t, reply.user_id))
        await self.show_board(reply, table)

    @handles(actions.ORDER)
    async def _show_order(self, reply: Reply, game_id: str) -> None:
        table = await self.tables.get(game_id)
        table.require_member(reply.user_id)
        await reply.turn_to(order_page(scene_of(table, reply.words)))

    @handles(actions.PLACE)
    async def _place(self, reply: Reply, game_id: str, place: int) -> None:
        arrival = int(reply.choice)
        table = await self.tables.change(
            game_id, lambda t: seats.move_to(t, reply.user_id, arrival, place)
        )
        try:
            await reply.update(order_page(scene_of(table, reply.words), place + 1))
        finally:
            await self.publisher.draw(game_id, reply)

    async def _typed(self, reply: Reply) -> seats.Party:
        _, known = await self.services.lobbies.known_guests(reply.user_id)
        text = filled_in(reply.interaction.data)["guests"]
        return read_seats(text, reply.user_id, reply.player.name, known)
