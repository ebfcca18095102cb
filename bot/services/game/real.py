"""The moves that only real dice have: sitting out, and typing dice in."""

from dataclasses import replace

from bot.engine import typed
from bot.engine.dice import ROLLS, Dice, Entry
from bot.engine.errors import Outdated, Refusal
from bot.services.game.modes.real_dice import without
from bot.services.game.play import Tap
from bot.services.game.table import Lesson, Table
from bot.solver.reasons import advise
from bot.solver.solver import Solver


def sit_out(table: Table, user_id: int, seat: int | None = None) -> Table:
    """Take a seat out of the game, by default the member's own. A member goes on keeping score."""
    table.require_member(user_id)
    if seat is None:
        if table.game:
            raise Outdated("already-begun")
        seat = table.seat_of(user_id)
    if seat is None or seat not in table.people:
        raise Outdated("stale")
    if table.has_full_card(seat):
        raise Refusal("kick-card-full")
    if (player := table.players[seat]).user_id:
        table = replace(table, scribes=(*table.scribes, player))
    return without(table, [seat])


def require_turn(table: Table, tap: Tap) -> None:
    """Refuse a tap or a form unless it is a member's, and for the turn that is in play."""
    table.require_member(tap.user_id)
    if (tap.round, (tap.seat,)) != (table.round, table.movers):
        raise Outdated("turn-moved-on")


def enter(
    table: Table, tap: Tap, entry: Entry, roll: int = ROLLS, locked: Dice = (), left: int = 0
) -> Table:
    """Put dice or points on the board, unless someone has typed others since the form opened.

    Where rolls are saved, the coach is told how many are `left`, in place of which `roll` it is.
    """
    require_turn(table, tap)
    game = typed.enter(table.begun(), tap.seat, entry, roll, locked)
    shown, new = (each.seats[tap.seat].turn for each in (table.begun(), game))
    if tap.roll != table.mode.roll_mark(table, tap.seat):
        if (sorted(shown.dice), shown.points) == (sorted(new.dice), new.points):
            return table
        raise Outdated("entered-meanwhile")
    if left and new.dice:
        game = game.with_seat(tap.seat, turn=replace(new, saved=left))
    # Any advice was for the dice that these replace.
    return replace(table, game=game).with_player(tap.seat, lesson=None)


def advised(table: Table, solver: Solver) -> Table:
    """The table with the coach's advice for the dice that are on it, if there are any."""
    for seat in table.movers:
        own = table.begun().seats[seat]
        if own.turn.dice:
            lesson = Lesson(table.round, own.turn.rolls, advise(solver, own.card, own.turn))
            if lesson != table.players[seat].lesson:
                return table.with_player(seat, lesson=lesson)
    return table
