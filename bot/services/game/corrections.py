"""Mending a game with real dice, while it runs and for a week after."""

from contextlib import suppress
from dataclasses import replace

from bot.engine import typed
from bot.engine.dice import Entry
from bot.engine.entries import written
from bot.engine.errors import IllegalMove, Outdated, Refusal
from bot.services.game.play import Tap
from bot.services.game.table import Table

WEEK = 7 * 24 * 3600
_PLAIN_HAND = (1, 2, 2, 4, 6, 6)


def closes_at(table: Table) -> float:
    """When a finished game becomes final. Nothing that is done to it meanwhile moves that."""
    return table.touched_at + WEEK


def may_mend_result(table: Table, user_id: int, now: float) -> bool:
    """Whether this is a finished game that the person kept, and that is not final yet."""
    is_result = table.phase == "finished" and table.begun().typed
    return is_result and table.has_member(user_id) and now <= closes_at(table)


def require_correctable(table: Table, user_id: int, now: float) -> None:
    """Refuse anyone who is not at the table, and everyone once the result is final."""
    if table.phase != "finished":
        table.require_member(user_id)
        table.begun()
    elif not may_mend_result(table, user_id, now):
        raise Refusal("result-final" if table.has_member(user_id) else "not-playing")


def strike(table: Table, user_id: int, now: float, off: bool) -> Table:
    """Make a result void for those who kept it, or with `off` take that back."""
    require_correctable(table, user_id, now)
    if table.phase != "finished":
        raise Outdated("stale")
    if table.void and not table.struck:
        raise Refusal("void-by-admin")
    return replace(table, void=not off, struck=not off) if table.void == off else table


def boxes_for(table: Table, seat: int, round_: int) -> list[str]:
    """The boxes that a turn could be corrected to: as it was typed, or with dice that fit any."""
    game, swap = table.begun(), table.has_full_card(seat)
    as_typed, _ = typed.turns_of(game, seat)[round_ - 1]

    def can_have(box: str) -> bool:
        for entry in as_typed, _PLAIN_HAND[: game.rules.dice]:
            with suppress(IllegalMove):
                typed.correct(game, seat, round_, entry, box, swap)
                return True
        return False

    return [box.key for box in table.rules.boxes if can_have(box.key)]


def turn_mark(table: Table, seat: int, round_: int) -> int:
    """What a correction's id says of the turn that it saw: entry, box, and if the card is full."""
    turns = typed.turns_of(table.begun(), seat)
    if round_ > len(turns):
        raise Outdated("no-such-turn")
    entry, box = turns[round_ - 1]
    number = [each.key for each in table.rules.boxes].index(box)
    return int(f"{written(entry)}{number:02}{table.has_full_card(seat):d}")


def correct(table: Table, tap: Tap, entry: Entry, box: str) -> Table:
    """Change the dice or points and the box of the turn that the tap names.

    A full card has no box to spare, so there two turns swap theirs.
    """
    require_correctable(table, tap.user_id, tap.now)
    if tap.roll != turn_mark(table, tap.seat, tap.round):
        raise Outdated("corrected-meanwhile")
    swap = table.has_full_card(tap.seat)
    game = typed.correct(table.begun(), tap.seat, tap.round, entry, box, swap)
    if typed.turns_of(game, tap.seat) == typed.turns_of(table.begun(), tap.seat):
        return table
    turn = tap.seat, tap.round
    return replace(table, game=game, mended=(*(t for t in table.mended if t != turn), turn))
