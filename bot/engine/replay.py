"""Checks a record by playing its moves again from its seed."""

from dataclasses import replace

from bot.engine.dice import commitment
from bot.engine.errors import IllegalMove
from bot.engine.game import Game
from bot.engine.moves import Move
from bot.engine.record import BadRecord, Record
from bot.engine.turn import Turn
from bot.engine.typed import correct, play_last, put

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_BROKEN_RULES = {
    "not-your-turn": "it is not this seat's turn",
    "roll-first": "the dice have not been rolled",
    "no-rolls-left": "there are no rolls left",
    "all-held": "all the dice are held",
    "no-such-die": "these rules have no sixth die",
    "die-locked": "a locked die is thrown again",
    "no-such-box": "these rules have no such box",
    "box-filled": "that box is already filled",
    "joker-forbids": "the joker must go in another box",
    "out-of-order": "the boxes must be filled from the top down",
    "cannot-undo": "there is nothing that may be undone",
    "too-late-to-join": "nobody may join after the first round",
    "not-playing": "this seat has already left",
    "typed-dice": "typed dice are not rolled",
    "no-such-turn": "this seat has not played that round",
    "later-joker-forbids": "a later turn would break the joker rule",
    "points-not-in-box": "no dice pay these points in that box",
    "points-need-dice": "only a further five of a kind pays these points, and that needs its dice",
    "later-points-not-in-box": "another turn's points would be in a box that cannot pay them",
    "later-points-need-dice": "another turn would be a further five of a kind, and has no dice",
}


class _Flaw(Exception):
    """What is wrong with one move."""


def replay(record: Record) -> Game:
    """Replay a record and return the final game. Raises `BadRecord` at the first mismatch."""
    if (actual := commitment(record.cup.seed)) != record.seed_hash:
        raise BadRecord(f"The seed does not match its stated hash: its SHA-256 is {actual}.")
    starters = len(record.players) - sum(move.action == "join" for move in record.moves)
    if starters < 1:
        raise BadRecord("More players join the game than the record has seats for.")
    game = Game.begin(record.rules, record.cup, starters, simultaneous=record.simultaneous)
    game = replace(game, typed=record.typed)
    for number, move in enumerate(record.moves, 1):
        try:
            _check_possible(game, move)
            game = _play(replace(game, log=()), move)
            _compare(move, game.log[-1])
        except (IllegalMove, _Flaw) as error:
            where = f"Move {number} (round {move.round}, seat {move.seat}, {move.action})"
            why = _BROKEN_RULES.get(str(error), error)
            raise BadRecord(f"{where} does not hold: {why}.") from None
    _check_ending(record, game)
    return game


def _check_possible(game: Game, move: Move) -> None:
    if move.action == "correct" and not game.typed:
        raise _Flaw("only typed dice can be corrected")
    if move.action == "last" and not game.typed:
        raise _Flaw("only a game with typed dice can change its order")
    if game.over and move.action != "correct":
        raise _Flaw("the game is already over")
    if move.seat >= len(game.seats) and move.action != "join":
        raise _Flaw("this seat has not joined yet")


def _play(game: Game, move: Move) -> Game:
    if move.action == "join":
        return game.join()
    rolled = bool(game.seats[move.seat].turn.dice)
    entry = move.dice or move.points
    match move.action:
        case "leave":
            return game.leave(move.seat)
        case "last":
            return play_last(game, move.seat)
        case "undo" if game.typed:
            # What is typed is not logged, so what comes back may not be what stayed on the board.
            return game.undo(move.seat).with_seat(move.seat, turn=Turn())
        case "undo":
            return game.undo(move.seat)
        case "roll":
            held = game.hold(move.seat, move.held) if rolled or move.held else game
            return held.roll(move.seat, timeout=move.timeout and not rolled)
        case "score" if move.timeout and rolled and not game.typed:
            return game.time_out(move.seat)
        case "score":
            entered = put(game, move.seat, entry) if game.typed else game
            return entered.score(move.seat, move.box or "")
        case "correct":
            return correct(game, move.seat, move.round, entry, move.box or "", swap=True)


def _compare(claimed: Move, actual: Move) -> None:
    if claimed.seat != actual.seat:
        raise _Flaw(f"the next free seat is {actual.seat}")
    if claimed.round != actual.round:
        raise _Flaw(f"the moves before it lead to round {actual.round}")
    for position, (stated, face) in enumerate(zip(claimed.dice, actual.dice, strict=True)):
        if stated != face:
            thrown = actual.action == "roll" and position not in actual.held
            source = "the seed gives" if thrown else "the roll before left"
            raise _Flaw(f"the {_ORDINALS[position]} die is {stated}, but {source} {face}")
    if claimed.timeout != actual.timeout:
        raise _Flaw("a timeout never makes this move")
    if claimed.box != actual.box:
        cause = "a timeout fills" if actual.timeout else "the last score was in"
        raise _Flaw(f"the box is {claimed.box}, but {cause} {actual.box}")
    if claimed.points != actual.points:
        raise _Flaw(f"these dice pay {actual.points} in {actual.box}, not {claimed.points}")


def _check_ending(record: Record, game: Game) -> None:
    if record.over and not game.over:
        raise BadRecord(
            "Moves are missing: the record says that the game is over,"
            f" but seat {game.movers[0]} has yet to finish round {game.round}."
        )
    if game.over and not record.over:
        raise BadRecord("The record says that the game is not over, but no turn is left to play.")
    for seat, player in enumerate(record.players):
        if player.total != game.total(seat):
            raise BadRecord(
                f"The total of seat {seat} does not hold:"
                f" its moves add up to {game.total(seat)}, not {player.total}."
            )
