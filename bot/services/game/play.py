"""Moves at a table: by a person's tap, by a computer, and by a timeout."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.engine.errors import Outdated, Refusal
from bot.engine.game import Game
from bot.services.game import exits, timing
from bot.services.game.placing import field_at
from bot.services.game.table import STRIKES_TO_GO, Table
from bot.solver.computer import play_turn
from bot.solver.solver import Solver


class Tap(NamedTuple):
    """Who tapped and when, and the moment of the game that their board showed."""

    user_id: int
    now: float
    round: int
    seat: int
    roll: int


def current_game(table: Table, tap: Tap, *, after_roll: str = "stale") -> Game:
    """The game, provided that the tap is its player's and is meant for this very roll."""
    seat, game = table.mode.acting_seat(table, tap), table.begun()
    if tap.round != game.round or tap.seat not in game.movers:
        raise Outdated("stale")
    if tap.seat != seat:
        raise Refusal("not-your-turn")
    if tap.roll != table.mode.roll_mark(table, seat):
        raise Outdated(after_roll)
    return game


def hold(table: Table, tap: Tap, position: int) -> Table:
    """Hold or release a die."""
    game = current_game(table, tap, after_roll="hold-too-late")
    return replace(table, game=game.toggle(tap.seat, position))


def roll(table: Table, tap: Tap) -> Table:
    """Throw the free dice."""
    return replace(table, game=current_game(table, tap).roll(tap.seat))


def keep(table: Table, tap: Tap, positions: Sequence[int]) -> Table:
    """Hold exactly these dice and throw the others."""
    return replace(table, game=current_game(table, tap).hold(tap.seat, positions).roll(tap.seat))


def roll_on(table: Table, tap: Tap, solver: Solver) -> Table:
    """Roll without waiting for the computers: they move first, and may end the game."""
    table.active_seat(tap.user_id)
    table = move_computers(table, solver)
    finishing = table.begun().over and tap.round > table.rules.rounds
    return table if finishing else roll(table, tap)


def score(table: Table, tap: Tap, box: str) -> Table:
    """Fill a box."""
    game = current_game(table, tap).score(tap.seat, box)
    table = replace(table, game=game, undo_timer=table.timer, undo_closed=False)
    return table.with_player(tap.seat, strikes=0, chose=True)


def undo(table: Table, tap: Tap) -> Table:
    """Take a box back, with the deadline that the turn had."""
    seat, game = table.mode.acting_seat(table, tap), table.begun()
    if seat != tap.seat:
        raise Refusal("undo-not-yours")
    if tap.round != len(game.seats[seat].card.boxes):
        raise Outdated("cannot-undo")
    table = replace(table, game=game.undo(seat), seats_fixed=not table.is_early)
    table = table.with_player(seat, chose=True)
    table = replace(table, mended=tuple(t for t in table.mended if t != (seat, tap.round)))
    if table.mode.private_boards or table.is_solo:
        return table
    if table.undo_timer is None or table.undo_timer.deadline is None:
        return table
    table = replace(table, timer=table.undo_timer)
    if table.timer.is_late(tap.now):
        raise Refusal("undo-too-late")
    return table


def time_out(table: Table) -> Table:
    """Score for everyone who is late; no-shows, and those who were late last time too, are out."""
    game, late, absent = table.begun(), table.mode.awaited(table), table.mode.no_shows(table)
    for seat in late:
        player = table.players[seat]
        table = table.with_player(seat, strikes=player.strikes + 1, timeouts=player.timeouts + 1)
        game = game.time_out(seat)
    table = replace(table, game=game)
    out = [seat for seat in late if seat in absent or table.players[seat].strikes >= STRIKES_TO_GO]
    return exits.depart(table, out) if out else table


def move_computers(table: Table, solver: Solver) -> Table:
    """Play computers' turns until only people are left to move."""
    while seats := timing.waiting_computers(table):
        level = table.players[seats[0]].level or ""
        game = play_turn(table.begun(), seats[0], solver, level, random.Random(), field_at(table))
        table = replace(table, game=game)
    return table
