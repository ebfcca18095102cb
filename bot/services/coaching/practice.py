"""What the coach says during a game with hints. It is stored, so that any redraw shows it."""

from collections.abc import Callable

from bot.engine.errors import Refusal
from bot.services.game.placing import field_at
from bot.services.game.play import Tap, current_game
from bot.services.game.table import Lesson, Table
from bot.solver.reasons import Advice, advise
from bot.solver.review import action_in
from bot.solver.solver import Action, Solver
from bot.solver.winning import for_the_win

_COSTLY = 2.0


def hint(table: Table, tap: Tap, solver: Solver) -> Table:
    """Give the mover the best move for these dice."""
    seat = current_game(table, tap).seats[tap.seat]
    if not seat.turn.dice:
        raise Refusal("roll-first")
    lesson = Lesson(tap.round, tap.roll, _advise(solver, table, tap.seat))
    if lesson == table.players[tap.seat].lesson:
        return table
    return table.with_player(tap.seat, lesson=lesson)


def watch(move: Callable[[Table, Tap], Table], solver: Solver, table: Table, tap: Tap) -> Table:
    """Keep or score, and point it out if that was costly."""
    after = move(table, tap)
    seat, action = table.begun().seats[tap.seat], action_in(after.begun().log[-1])
    advice = _advise(solver, table, tap.seat, action)
    costly = advice.cost >= _COSTLY and not after.begun().over
    lesson = Lesson(tap.round, tap.roll, advice, seat.turn.dice)
    return after.with_player(tap.seat, lesson=lesson if costly else None)


def _advise(solver: Solver, table: Table, seat: int, action: Action | None = None) -> Advice:
    own, win = table.begun().seats[seat], for_the_win(solver, field_at(table), seat)
    return advise(solver, own.card, own.turn, action, win.values(own.turn) if win else None)


def advice_for(table: Table, seat: int) -> Advice | None:
    """A hint for a seat's dice, or the fault in the move that it has just made."""
    lesson, own = table.players[seat].lesson, table.begun().seats[seat]
    if lesson is None or (own.last and own.last.timeout and not own.turn.dice):
        return None
    moment = lesson.round, lesson.roll
    if chosen := lesson.advice.chosen:
        moment = (lesson.round + 1, 0) if chosen.box else (lesson.round, lesson.roll + 1)
    return lesson.advice if (len(own.card.boxes) + 1, own.turn.rolls) == moment else None
