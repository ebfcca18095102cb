"""Answering drills as a player who knows the best move, or the worst."""

from bot.services.coaching.drills import _drill
from bot.store.queries import drills
from tests.solver.support import solver_for


async def drill_on(rig, person, board):
    """The drill that a board shows, as the store has it."""
    drill_id = board.control(":score")["custom_id"].split(":")[2]
    return _drill(await drills.load(rig.bot.services.db, person.id, drill_id))


async def answer(rig, person, board, *, right=True):
    """Make the best or the worst move through the holds and the menu, and give the drill."""
    drill = await drill_on(rig, person, board)
    seat = drill.game.seats[0]
    option = solver_for(drill.game.rules).rank(seat.card, seat.turn)[0 if right else -1]
    if option.box:
        await rig.choose(person, ":score", option.box, board)
        return drill
    for position in set(seat.turn.positions_of(option.keep)) ^ set(seat.turn.held):
        await rig.tap(person, f":hold:{position}", board)
    await rig.tap(person, ":roll", board)
    return drill


async def run(rig, person, board, count, *, right=True):
    """Answer so many drills, and give them."""
    given = []
    for _ in range(count):
        given.append(await answer(rig, person, board, right=right))
        await rig.tap(person, ":next", board)
    return given
