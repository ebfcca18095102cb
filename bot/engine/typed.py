"""Real dice: the moves of a game whose dice are typed in, instead of coming from its cup."""

import re
from collections import Counter
from dataclasses import replace

from bot.engine.dice import FACES, POSITIONS, ROLLS, Dice
from bot.engine.errors import IllegalMove, OutdatedMove
from bot.engine.game import Game
from bot.engine.moves import Move
from bot.engine.rules import RuleSet
from bot.engine.turn import Turn

_PIPS = str.maketrans("⚀⚁⚂⚃⚄⚅", "123456")
# The last three turn a digit or a die into an emoji.
_BETWEEN_DICE = re.compile(r"[\s,;./|+–()\[\]\ufe0e\ufe0f\u20e3-]")


def read_faces(text: str) -> Dice:
    """Any number of dice as people write them, such as `11666`, `1, 1, 6` or `⚀⚅`."""
    digits = _BETWEEN_DICE.sub("", text).translate(_PIPS)
    for digit in digits:
        if digit not in map(str, FACES):
            raise IllegalMove("dice-face", face=digit)
    return tuple(map(int, digits))


def typed_turn(rules: RuleSet, dice: Dice, roll: int, locked: Dice) -> Turn:
    """A turn that shows these dice after so many rolls. `locked` are faces among them."""
    if len(dice) != len(POSITIONS):
        raise IllegalMove("dice-count", count=len(dice))
    if locked and (roll == 1 or not rules.locked_holds):
        raise IllegalMove("locked-too-soon")
    if not Counter(locked) <= Counter(dice) or len(locked) == len(dice):
        raise IllegalMove("locked-not-among")
    free = (Counter(dice) - Counter(locked)).elements()
    held = tuple(range(len(locked)))
    return Turn((*locked, *free) if locked else dice, held, held, keeps=((),) * roll)


def enter(game: Game, seat: int, dice: Dice, roll: int = ROLLS, locked: Dice = ()) -> Game:
    """Put these dice before the mover, in place of any that are there. Only scoring is logged."""
    if seat not in game.movers:
        raise IllegalMove("not-your-turn")
    return game.with_seat(seat, turn=typed_turn(game.rules, dice, roll, locked))


def turns_of(game: Game, seat: int) -> list[tuple[Dice, str]]:
    """The dice and the box of each turn that a seat has had."""
    return list(zip(game.seats[seat].entered, game.seats[seat].card.boxes, strict=True))


def correct(game: Game, seat: int, round_: int, dice: Dice, box: str, swap: bool = False) -> Game:
    """Change one earlier turn, and score that seat's card again from its first box.

    If a later turn would break a rule, the error's code begins with `later-` and it has that turn's
    `round` and `box`. With `swap`, another turn that has the box gets this turn's old one.
    """
    turns = turns_of(game, seat)
    if not 1 <= round_ <= len(turns):
        raise OutdatedMove("no-such-turn")
    old = turns[round_ - 1][1]
    turns = [(hand, old if swap and key == box else key) for hand, key in turns]
    turns[round_ - 1] = dice, box
    alone = replace(Game.begin(game.rules, game.cup, 1), typed=True)
    for number, (hand, key) in enumerate(turns, 1):
        try:
            alone = enter(alone, 0, hand).score(0, key)
        except IllegalMove as error:
            if number == round_:
                raise
            if error.code == "box-filled":
                raise IllegalMove("later-box-filled", round=number, box=key) from None
            raise IllegalMove("later-joker-forbids", round=number, box=key) from None
    [scored] = alone.seats
    move = Move("correct", seat, round_, dice, box=box, points=scored.card.boxes[box])
    return game.with_seat(seat, move, card=scored.card, last=scored.last, entered=scored.entered)
