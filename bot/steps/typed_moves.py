"""Moves that come from a form, in a game with real dice."""

from collections.abc import Callable

from bot.engine.errors import IllegalMove
from bot.services.game import real
from bot.services.game.table import Table
from bot.services.hub import Services
from bot.ui.boards import scene_of
from bot.ui.text.boxes import box_name
from bot.ui.text.names import escaped, visible
from bot.ui.transport.reply import Reply


async def make_typed_move(
    services: Services, reply: Reply, game_id: str, move: Callable[[Table], Table]
) -> Table:
    """Make a move and bring the coach's advice up to date. A refusal's data is put in words."""
    table = await services.tables.get(game_id)
    solver = await services.coach.solver_at(table) if table.options.hints else None
    try:
        return await services.tables.change(
            game_id, lambda t: real.advised(move(t), solver) if solver else move(t)
        )
    except IllegalMove as error:
        if "box" in error.data:
            error.data["box"] = box_name(str(error.data["box"]), scene_of(table, reply.words).words)
        if "face" in error.data:
            face = str(error.data["face"])
            error.data["face"] = escaped(visible(face) or f"U+{ord(face):04X}")
        raise
