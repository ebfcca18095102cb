"""The coach's lines on the board of a game with hints."""

from bot.services.coaching.practice import advice_for
from bot.ui.game.dice import spelled
from bot.ui.game.scene import Scene
from bot.ui.text.reasons import option_name, reason


def lesson_lines(scene: Scene, seat: int, *, short: bool = False, bare: bool = False) -> str:
    """For the board that shows this seat: a hint, a costly move with its reason, or nothing.

    A `short` lesson has a shorter reason, and a `bare` one has none.
    """
    table, words, game = scene.table, scene.words, scene.game
    if not table.options.hints:
        return ""
    if not game.seats[seat].turn.dice:
        # The next player's card is up already, while Undo is still there for the last.
        seat = next(iter(scene.scorers(seat)), seat)
    if (advice := advice_for(table, seat)) is None:
        return ""
    best = option_name(advice.best, words)
    if advice.chosen and (lesson := table.players[seat].lesson):
        name, cost = scene.short_name(seat), words.decimal(advice.cost)
        # The dice on the board are by now another roll, or another player's.
        move = option_name(advice.chosen, words)
        lines = [
            words("costly", name=name, cost=cost),
            f"{spelled(tuple(sorted(lesson.dice)))} → {move}" if lesson.dice else move,
            words("better-was", best=best),
        ]
    else:
        lines = [words("hint-best", best=best)]
    return "\n".join(filter(None, [*lines, None if bare else reason(advice, words, short=short)]))
