"""The forms for dice and for a correction."""

from bot.engine import typed
from bot.engine.dice import ROLLS, Dice
from bot.services.game.real import turn_mark
from bot.ui.game.scene import Scene
from bot.ui.text.boxes import box_name
from bot.ui.transport import actions
from bot.ui.transport.actions import Moment
from bot.ui.transport.form import Json, form, menu_field, text_field


def dice_form(scene: Scene) -> Json:
    """Asks for the mover's dice and, for the coach, how far the turn is."""
    table, words = scene.table, scene.words
    [seat] = table.movers
    turn = scene.game.seats[seat].turn
    fields = [_dice_field(scene, turn.dice)]
    if table.options.hints:
        rolls = {str(roll): words(f"form-roll-{roll}") for roll in range(1, ROLLS + 1)}
        following = str(min(turn.rolls + 1, ROLLS))
        fields.append(menu_field("roll", words("form-which-roll"), rolls, following))
    if table.options.hints and table.rules.locked_holds:
        label, hint = words("form-locked"), words("form-locked-hint")
        fields.append(text_field("locked", label, hint, required=False))
    moment = Moment(table.id, table.round, seat, table.mode.roll_mark(table, seat))
    return form(actions.ENTERED.id(moment), turn_name(scene, seat, table.round), *fields)


def correction_form(scene: Scene, seat: int, round_: int) -> Json:
    """Asks for an earlier turn's dice and box, which are filled in as they stand."""
    table, words = scene.table, scene.words
    turns = typed.turns_of(scene.game, seat)
    dice, chosen = turns[round_ - 1]
    rounds = {box: number for number, (_, box) in enumerate(turns, 1) if number != round_}
    boxes = {box.key: box_name(box.key, words) for box in table.rules.boxes}
    if table.has_full_card(seat):
        boxes |= {key: words("form-swap", box=boxes[key], round=n) for key, n in rounds.items()}
    else:
        boxes = {key: name for key, name in boxes.items() if rounds.get(key, round_) >= round_}
    return form(
        actions.CORRECTED.id(Moment(table.id, round_, seat, turn_mark(table, seat, round_))),
        turn_name(scene, seat, round_),
        _dice_field(scene, dice),
        menu_field("box", words("form-box"), boxes, chosen),
    )


def turn_name(scene: Scene, seat: int, round_: int) -> str:
    """Whose turn in which round, for where there is no markup."""
    return scene.words("form-title", name=scene.names[seat], round=round_)


def _dice_field(scene: Scene, dice: Dice) -> Json:
    words = scene.words
    return text_field("dice", words("form-dice"), words("form-dice-hint"), "".join(map(str, dice)))
