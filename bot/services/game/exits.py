"""Going early, in a way that hands nobody a win and spares nobody a loss."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from bot.engine.errors import Refusal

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


def kick(table: Table, by_id: int, target_id: int, moderator: bool) -> Table:
    """Remove someone else, in a way that cannot hand the kicker a win or spare them a loss."""
    kicker, target = table.seat_of(by_id), table.seat_of(target_id)
    if target is None or table.players[target].exit:
        raise Refusal("target-not-playing")
    if not moderator and (kicker is None or kicker != table.host):
        raise Refusal("kick-not-allowed")
    if table.game is None:
        return depart(replace(table, barred=(*table.barred, target_id)), [target])
    if table.has_full_card(target):
        raise Refusal("kick-card-full")
    if kicker is None or kicker not in table.people:
        after = depart(table, [target], excused=True)
        if kicker is not None and _has_lost(table, kicker) and not _has_lost(after, kicker):
            raise Refusal("end-after-forfeit")
        return after
    if not is_ahead(table, kicker, target):
        raise Refusal("kick-not-ahead")
    if table.players[target].strikes:
        return depart(table, [target])
    if not moderator:
        raise Refusal("kick-needs-timeout")
    return depart(table.with_player(kicker, may_win=False), [target], excused=True)


def expel(table: Table, user_id: int) -> Table:
    """Take a banned member out with no result, full card or not, so that a ban makes no win."""
    seat = table.seat_of(user_id)
    return depart(take_out(table, {seat: "excused"}), []) if seat in table.people else table


def vote_to_end(table: Table, user_id: int, moderator: bool) -> Table:
    """End the game on a moderator's word, or count a player's vote to."""
    seat = table.seat_of(user_id)
    if moderator and (seat is None or not _has_a_stake(table, seat)):
        return close(table, "ended")
    if moderator and seat not in table.people:
        raise Refusal("end-after-forfeit")
    table = table.with_player(table.active_seat(user_id), end_vote=table.round)
    return close(table, "ended") if table.end_voters == table.people else table


def close(table: Table, why: str) -> Table:
    """Stop the game with no result, unless it is already won."""
    table.require_open()
    return depart(table, table.people) if table.decided else abandon(table, why)


def abandon(table: Table, why: str) -> Table:
    """Stop the game with no result."""
    return replace(table, phase="abandoned", ending=why)


def is_ahead(table: Table, seat: int, rival: int) -> bool:
    """Whether a seat has more points than a rival, after as many turns."""
    return table.mode.lead(table.begun(), seat, rival) > 0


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


def _has_lost(table: Table, seat: int) -> bool:
    """Whether a seat has forfeited, and there is a person for that to be a loss to."""
    people = (n for n, p in enumerate(table.players) if not p.level and p.exit != "excused")
    rivals = [other for other in people if other != seat and table.has_played(other)]
    return table.players[seat].exit == "forfeit" and bool(rivals) and table.phase != "abandoned"


def _has_a_stake(table: Table, seat: int) -> bool:
    """Whether a seat would gain from a game with no result: it is behind, or a card is full."""
    game, exit_ = table.game, table.players[seat].exit
    if game is None or table.is_early or exit_:
        return exit_ == "forfeit"
    return any(
        table.mode.lead(game, seat, each) < 0 or table.has_full_card(each) for each in table.people
    )
