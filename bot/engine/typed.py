"""Real dice: the moves of a game whose dice are typed in, instead of coming from its cup."""

from collections import Counter
from dataclasses import replace

from bot.engine.card import Card
from bot.engine.dice import ROLLS, Dice, Entry
from bot.engine.errors import IllegalMove, OutdatedMove
from bot.engine.game import Game
from bot.engine.moves import Move
from bot.engine.rules import RuleSet
from bot.engine.turn import Turn


def typed_turn(rules: RuleSet, dice: Dice, roll: int, locked: Dice) -> Turn:
    """A turn that shows these dice after so many rolls. `locked` are faces among them."""
    if len(dice) != rules.dice:
        raise IllegalMove("dice-count", count=len(dice), dice=rules.dice)
    if locked and (roll == 1 or not rules.locked_holds):
        raise IllegalMove("locked-too-soon")
    if not Counter(locked) <= Counter(dice) or len(locked) == len(dice):
        raise IllegalMove("locked-not-among")
    free = (Counter(dice) - Counter(locked)).elements()
    held = tuple(range(len(locked)))
    return Turn((*locked, *free) if locked else dice, held, held, keeps=((),) * roll)


def enter(game: Game, seat: int, entry: Entry, roll: int = ROLLS, locked: Dice = ()) -> Game:
    """Put dice or points before the mover, in place of any that are there. Only scoring is logged.

    Points end the rolling, whatever `roll` and `locked` say.
    """
    game = put(game, seat, entry, roll, locked)
    if isinstance(entry, int) and not game.options(seat):
        raise _why_no_box(game.rules, game.seats[seat].card, entry)
    return game


def put(game: Game, seat: int, entry: Entry, roll: int = ROLLS, locked: Dice = ()) -> Game:
    """As `enter`, where the box is known already: scoring there will say what is wrong."""
    if seat not in game.movers:
        raise IllegalMove("not-your-turn")
    if isinstance(entry, int):
        return game.with_seat(seat, turn=Turn(keeps=((),) * ROLLS, points=entry))
    return game.with_seat(seat, turn=typed_turn(game.rules, entry, roll, locked))


def _why_no_box(rules: RuleSet, card: Card, points: int) -> IllegalMove:
    open_boxes, extra = rules.open_boxes(card), rules.extra(card, rules.fives[0])
    with_extra = {
        extra + paid for hand in rules.fives for paid in rules.options(card, hand).values()
    }
    able = [box for box in rules.boxes if rules.pays(box, points)]
    if any(box in open_boxes for box in able) or (extra and points in {extra, *with_extra}):
        return IllegalMove("points-need-dice")
    if not able:
        return IllegalMove("points-impossible", points=points)
    if rules.in_order or len(open_boxes) == 1:
        return IllegalMove("points-not-in-box", points=points, box=open_boxes[0].key)
    likeliest = max(able, key=lambda box: box.fixed == points)
    return IllegalMove("points-box-filled", points=points, box=likeliest.key)


def play_last(game: Game, seat: int) -> Game:
    """Send a seat to the end of the order of play. Whoever has had this round's turn has had it."""
    order = (*(other for other in game.lineup if other != seat), seat)
    # An undo would give dice back to someone whose turn it may no longer be.
    moved = replace(game, order=order, last_scorer=None)
    return moved.with_seat(seat, Move("last", seat, game.round), turn=Turn())


def turns_of(game: Game, seat: int) -> list[tuple[Entry, str]]:
    """The dice, or else the points, and the box of each turn that a seat has had."""
    own = game.seats[seat]
    filled = zip(own.entered, own.card.boxes.items(), strict=True)
    return [(dice or points, box) for dice, (box, points) in filled]


def correct(game: Game, seat: int, round_: int, entry: Entry, box: str, swap: bool = False) -> Game:
    """Change one earlier turn, and score that seat's card again from its first box.

    If a later turn would break a rule, the error's code begins with `later-` and it has that turn's
    `round` and `box`. With `swap`, another turn that has the box gets this turn's old one.
    """
    turns = turns_of(game, seat)
    if not 1 <= round_ <= len(turns):
        raise OutdatedMove("no-such-turn")
    old = turns[round_ - 1][1]
    turns = [(hand, old if swap and key == box else key) for hand, key in turns]
    turns[round_ - 1] = entry, box
    alone = replace(Game.begin(game.rules, game.cup, 1), typed=True)
    for number, (hand, key) in enumerate(turns, 1):
        try:
            alone = put(alone, 0, hand).score(0, key)
        except IllegalMove as error:
            if number == round_:
                raise
            if error.code == "box-filled":
                raise IllegalMove("later-box-filled", round=number, box=key) from None
            if error.code.startswith("points-"):
                raise IllegalMove(f"later-{error.code}", round=number, box=key) from None
            raise IllegalMove("later-joker-forbids", round=number, box=key) from None
    [scored] = alone.seats
    dice, points = scored.entered[round_ - 1], scored.card.boxes[box]
    move = Move("correct", seat, round_, dice, box=box, points=points)
    game = game.with_seat(seat, move, card=scored.card, last=scored.last, entered=scored.entered)
    # Points that were waiting may have lost their only box.
    return game if game.options(seat) else game.with_seat(seat, turn=Turn())
