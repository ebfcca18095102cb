"""The controls of a turn with real dice."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle, SelectOption

from bot.engine import shortcuts
from bot.engine.boxes import CHANCE
from bot.engine.dice import ROLLS
from bot.services.coaching.practice import advice_for
from bot.ui.game import controls
from bot.ui.game.rows import rows_of, squeeze
from bot.ui.game.scene import Scene
from bot.ui.text.boxes import box_name
from bot.ui.transport import actions
from bot.ui.transport.actions import Moment
from bot.ui.transport.page import Button, Control, Menu

_MOST_ROWS = 5


def turn_rows(
    scene: Scene, seat: int, extras: list[Button], late: list[Button]
) -> list[Sequence[Control]]:
    """Two rows of boxes, Enter with the buttons for `late` comers, Correct with `extras`, the menu.

    All are there from the start, so that nothing slides under a thumb. Until something is entered,
    Cross out and Undo have the places of the boxes.
    """
    table, words, turn = scene.table, scene.words, scene.game.seats[seat].turn
    moment = Moment(table.id, table.round, seat, table.mode.roll_mark(table, seat))
    best = advice.best if turn.dice and (advice := advice_for(table, seat)) else None
    rolling = turn.entry is None or (best and not best.box)
    label = words("button-enter" if turn.entry is None else "button-enter-again")
    style = ButtonStyle.primary if rolling else ButtonStyle.secondary
    others = [scene.button(actions.CORRECT), scene.button(actions.CARDS), *extras]
    if not words.plain:
        squeeze(others)
    rows: list[Sequence[Control]] = [
        [Button(label, actions.ENTER.id(moment), style), *late],
        *(rows_of(others) if words.plain else [others]),
        [_menu(scene, seat, moment)],
    ]
    places = min(controls.SHORTCUTS, _MOST_ROWS - len(rows))
    if turn.entry is None:
        return [*_before_entry(scene, seat, moment)[-places:], *rows]
    if turn.dice:
        boxes = _for_dice(scene, seat, moment, {best.box: best.points} if best and best.box else {})
    else:
        boxes = _for_points(scene, seat, moment)
    return [*[*boxes, [_waiting(words("button-no-take"), moment)]][:places], *rows]


def _before_entry(scene: Scene, seat: int, moment: Moment) -> list[list[Button]]:
    words, game = scene.words, scene.game
    can_cross = game.rules.options_for_points(game.seats[seat].card, 0)
    cross = Button(words("button-cross-out"), actions.CROSS_OUT.id(moment), disabled=not can_cross)
    undo = controls.undo_button(scene, game.last_scorer, named=game.last_scorer != seat)
    return [[cross], undo or [_waiting(words("button-undo"), moment)]]


def _waiting(label: str, moment: Moment) -> Button:
    return Button(label, actions.WAITING.id(moment), disabled=True)


def _for_dice(
    scene: Scene, seat: int, moment: Moment, advised: dict[str, int]
) -> list[list[Button]]:
    """The coach's box if it names one, and then the likeliest."""
    own = scene.game.seats[seat]
    last_roll = replace(own.turn, keeps=((),) * ROLLS, saved=0)
    boxes = dict(shortcuts.takes(scene.game.rules, own.card, last_roll))
    # Chance takes anything, and would crowd out what was rolled.
    if list(boxes)[:1] != [CHANCE.key]:
        boxes.pop(CHANCE.key, None)
    takes = [controls.take(*each, scene.words) for each in (advised | boxes).items()]
    return [[each] for each in controls.shortcut_buttons(takes, moment, bright=bool(advised))]


def _for_points(scene: Scene, seat: int, moment: Moment) -> list[list[Button]]:
    """The boxes that can hold the points. Many go by their names alone, so that more of them fit.

    Those with a fixed price come first: they are the likeliest to be meant, or to be crossed out.
    """
    words, options = scene.words, scene.game.options(seat)
    prices = {box.key: box.fixed or 0 for box in scene.game.rules.boxes}
    keys = sorted(options, key=lambda key: (-prices[key], key == CHANCE.key))
    takes = [controls.take(key, options[key], words) for key in keys]
    crossing = not any(options.values())
    if crossing or len(keys) > controls.SHORTCUTS:
        names = (box_name(key, words, short=not words.plain) for key in keys)
        labels = [f"✕ {name}" if crossing and not words.plain else name for name in names]
        takes = [take._replace(label=label) for take, label in zip(takes, labels, strict=True)]
    return rows_of(controls.shortcut_buttons(takes, moment, bright=len(keys) == 1))


def _menu(scene: Scene, seat: int, moment: Moment) -> Control:
    words, points = scene.words, scene.game.seats[seat].turn.points
    if points is None:
        return controls.box_menu(scene, seat, moment, "menu-enter-first")
    options = []
    for key in scene.game.options(seat):
        name = box_name(key, words)
        label = f"{name}{words('colon')} {points}" if points else words("menu-cross", box=name)
        options.append(SelectOption(label=label, value=key))
    return Menu(
        actions.SCORE.id(moment), options, words("menu-score" if points else "menu-cross-any")
    )
