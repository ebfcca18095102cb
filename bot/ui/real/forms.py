"""The form for a turn's dice or points."""

from bot.engine.dice import ROLLS, Entry
from bot.engine.entries import written
from bot.engine.errors import Refusal
from bot.engine.rules import RuleSet
from bot.ui.game.scene import Scene
from bot.ui.transport import actions
from bot.ui.transport.actions import Moment
from bot.ui.transport.form import Json, form, menu_field, text_field


def dice_form(scene: Scene) -> Json:
    """Asks for the mover's dice or points and, for the coach, how far the turn is."""
    table, words = scene.table, scene.words
    [seat] = table.movers
    turn = scene.game.seats[seat].turn
    fields = [dice_field(scene, turn.entry)]
    if table.options.hints and table.rules.saves_rolls:
        fields.append(_rolls_left_field(scene, seat))
    elif table.options.hints:
        rolls = {str(roll): words(f"form-roll-{roll}") for roll in range(1, ROLLS + 1)}
        following = str(min(turn.rolls + 1, ROLLS))
        fields.append(menu_field("roll", words("form-which-roll"), rolls, following))
    if table.options.hints and table.rules.locked_holds:
        label, hint = words("form-locked"), words("form-locked-hint")
        fields.append(text_field("locked", label, hint, required=False))
    moment = Moment(table.id, table.round, seat, table.mode.roll_mark(table, seat))
    return form(actions.ENTERED.id(moment), turn_name(scene, seat, table.round), *fields)


def _rolls_left_field(scene: Scene, seat: int) -> Json:
    """It expects one roll since the last entry, and that the seat saved what it last had left."""
    own = scene.game.seats[seat]
    saved = own.last.turn.rolls_left if own.last else 0
    had = own.turn.rolls_left if own.turn.dice else ROLLS + saved
    expected = min(max(had - 1, 0), scene.game.rules.most_rolls_left)
    return text_field("left", scene.words("form-rolls-left"), "", str(expected))


def read_rolls_left(text: str, rules: RuleSet) -> int:
    """The rolls left, which are typed, as there can be more than a menu holds."""
    if not (text := text.strip()).isdecimal() or int(text) > rules.most_rolls_left:
        raise Refusal("rolls-left", most=rules.most_rolls_left)
    return int(text)


def turn_name(scene: Scene, seat: int, round_: int) -> str:
    """Whose turn in which round, for where there is no markup."""
    return scene.words("form-title", name=scene.names[seat], round=round_)


def dice_field(scene: Scene, entry: Entry | None) -> Json:
    """Where a turn is typed, with these dice or points filled in."""
    words = scene.words
    return text_field("dice", words("form-dice"), words("form-dice-hint"), written(entry))
