"""Mending a game with real dice, while it runs and for a while after."""

from dataclasses import replace

from bot.engine import typed
from bot.engine.dice import Dice
from bot.engine.errors import Outdated, Refusal
from bot.services.game.modes.real_dice import CORRECTION_MINUTES
from bot.services.game.play import Tap
from bot.services.game.table import Table


def require_correctable(table: Table, user_id: int, now: float) -> None:
    """Refuse anyone who is not at the table, and everyone once the result is final."""
    if table.phase != "finished":
        table.require_member(user_id)
        table.begun()
    elif table.reviewed or now > table.touched_at + 60 * CORRECTION_MINUTES:
        raise Refusal("too-late-to-correct", minutes=CORRECTION_MINUTES)
    elif not table.has_member(user_id):
        raise Refusal("not-playing")


def turn_mark(table: Table, seat: int, round_: int) -> int:
    """What a correction's id says of the turn that it saw: dice, box, and if the card is full."""
    turns = typed.turns_of(table.begun(), seat)
    if round_ > len(turns):
        raise Outdated("no-such-turn")
    dice, box = turns[round_ - 1]
    number = [each.key for each in table.rules.boxes].index(box)
    return int(f"{''.join(map(str, dice))}{number:02}{table.has_full_card(seat):d}")


def correct(table: Table, tap: Tap, dice: Dice, box: str) -> Table:
    """Change the dice and the box of the turn that the tap names.

    A full card has no box to spare, so there two turns swap theirs.
    """
    require_correctable(table, tap.user_id, tap.now)
    if tap.roll != turn_mark(table, tap.seat, tap.round):
        raise Outdated("corrected-meanwhile")
    swap = table.has_full_card(tap.seat)
    game = typed.correct(table.begun(), tap.seat, tap.round, dice, box, swap)
    if typed.turns_of(game, tap.seat) == typed.turns_of(table.begun(), tap.seat):
        return table
    turn = tap.seat, tap.round
    return replace(table, game=game, mended=(*(t for t in table.mended if t != turn), turn))
