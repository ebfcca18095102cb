"""Going early, in a way that hands nobody a win and spares nobody a loss."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.services.game.table import Exit, Table


def depart(table: Table, seats: Sequence[int], *, excused: bool = False) -> Table:
    """Take these seats out together, and end the game if no person is left.

    A seat with a full card stays for the result.
    """
    if table.game is None:
        table = take_out(table, dict.fromkeys(seats, "excused"))
        return _count_votes(table) if table.people else abandon(table, "empty")
    going = [seat for seat in seats if table.decided or not table.has_full_card(seat)]
    table = take_out(table, {seat: _cost_of_going(table, seat, excused) for seat in going})
    if not table.is_early and not any(map(table.has_played, table.mode.contestants(table))):
        table = take_out(table, dict.fromkeys(table.people, "excused"))
    return _count_votes(table) if table.people else _end_deserted(table)


def finish(table: Table) -> Table:
    """End a game with no box left to fill. Whoever chose less than half a card counts as gone."""
    short = [seat for seat in table.people if table.short_of_half(seat)]
    table = take_out(table, {seat: _cost_of_going(table, seat, False) for seat in short})
    return replace(table, phase="finished") if table.people else _end_deserted(table)


def close(table: Table, why: str) -> Table:
    """Stop the game with no result, unless it is already won."""
    table.require_open()
    return depart(table, table.people) if table.decided else abandon(table, why)


def abandon(table: Table, why: str) -> Table:
    """Stop the game with no result."""
    return replace(table, phase="abandoned", ending=why)


def take_out(table: Table, exits: Mapping[int, Exit]) -> Table:
    """The table with these seats gone, each in its way. A lobby keeps no trace of them."""
    if table.game is None:
        stay = (player for seat, player in enumerate(table.players) if seat not in exits)
        return replace(table, players=tuple(stay))
    for seat, exit_ in exits.items():
        game = table.begun()
        table = replace(table, game=game if game.over else game.leave(seat))
        table = table.with_player(seat, exit=exit_)
    return table


def _end_deserted(table: Table) -> Table:
    """End a game that has no person left in it."""
    placed = [player for player in table.players if player.exit != "excused"]
    if len(placed) <= 1 or all(player.level for player in placed):
        return abandon(table, "empty")
    return replace(table, phase="finished") if _is_earned(table) else abandon(table, "unearned")


def _is_earned(table: Table) -> bool:
    """Whether a game that everyone has left was played far enough to count.

    Between people, its winner must have half a card, or with no winner anyone.
    """
    exits = [(seat, player.exit) for seat, player in enumerate(table.players)]
    winners = [seat for seat, exit_ in exits if exit_ == "retired"]
    seats = winners or [seat for seat, exit_ in exits if exit_ == "forfeit"]
    alone = not winners and len(seats) == 1
    return alone or any(not table.short_of_half(seat) for seat in seats)


def _count_votes(table: Table) -> Table:
    """End the game if all who are left have voted to. A lone voter's wish was about the others."""
    if table.end_voters != table.people:
        return table
    if len(table.people) > 1:
        return abandon(table, "ended")
    return table.with_player(table.people[0], end_vote=None)


def _cost_of_going(table: Table, seat: int, excused: bool) -> Exit:
    if not table.has_played(seat):
        return "excused"
    if table.decided:
        return "retired"
    return "excused" if excused or table.is_early else "forfeit"
