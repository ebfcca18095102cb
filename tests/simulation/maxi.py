"""Maxi Yatzy in the simulation: rolls and points, counted again from the move log."""

from collections import Counter

from tests.wire.recount import Tally


def maxi_modes(stored):
    """The modes in which Maxi Yatzy has been played so far."""
    tables = (game.table for game in stored.games("id IN (SELECT game_id FROM moves)"))
    return {table.options.mode for table in tables if table.rules.base == "maxi"}


def check_maxi(world, tables):
    """Nobody rolls more than they have saved, the bot has the same savings, and boxes pay right."""
    for table in tables:
        log = world.stored.log(table.id) if table.rules.base == "maxi" else []
        world.figures[f"Maxi games: {table.options.mode}"] += bool(log)
        rolls, used = Counter(), Counter()
        for move in log:
            if move.dice and len(move.dice) != 6:
                yield "maxi", f"{table.id}: {move} has not six dice"
            elif move.action == "roll":
                rolls[move.seat, move.round] += 1
                used[move.seat] += 1
                world.figures["saved rolls spent"] += rolls[move.seat, move.round] > 3
                if used[move.seat] > 3 * move.round:
                    yield "maxi", f"{table.id}: {move} took a roll that was never saved"
            elif move.action == "score" and move.dice:
                points = Tally("maxi").offers([int(face) for face in move.dice])[move.box]
                if move.points != points:
                    yield "maxi", f"{table.id}: {move} should pay {points}"
        for number in used:
            seat = table.game.seats[number]
            left = 3 * (len(seat.card.boxes) + 1) - used[number]
            if seat.playing and seat.turn.rolls_left != left:
                yield "maxi", f"{table.id}: seat {number} has {seat.turn}, and {left} rolls are due"
