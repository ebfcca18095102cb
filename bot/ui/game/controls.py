"""The controls of a turn: holds, shortcuts, Roll and the menu of boxes."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from discord import ButtonStyle, SelectOption

from bot.engine import shortcuts
from bot.engine.boxes import CHANCE
from bot.engine.card import Card
from bot.engine.dice import POSITIONS, Dice
from bot.engine.rules import RuleSet
from bot.engine.turn import Turn
from bot.i18n import Words
from bot.ui.game.dice import DIE_LABELS, run_together, state_of
from bot.ui.game.rows import rows_of, squeeze
from bot.ui.game.scene import Scene
from bot.ui.text import phone
from bot.ui.text.boxes import box_name, how_it_scores
from bot.ui.transport import actions
from bot.ui.transport.actions import Moment
from bot.ui.transport.ids import Action
from bot.ui.transport.page import Button, Control, Menu

_MOST_KEEPS, MOST_TAKES = 5, 4
# A box that pays this much before the last roll comes ahead of any keep, unless it is Chance.
_HANDSOME = 20
# A screen reader skips brackets.
_HEARD_LABELS = DIE_LABELS | {"held": "{}✓"}
_BRIGHT, _DULL = ButtonStyle.primary, ButtonStyle.secondary


class Shortcut(NamedTuple):
    """A button that keeps some dice and rolls, or that fills a box."""

    label: str
    action: Action[Moment, str]
    argument: str


def turn_controls(
    scene: Scene, seat: int, extras: Sequence[Button], *, advising: bool = True
) -> list[Sequence[Control]]:
    """A turn's rows: shortcuts, holds, Roll with `extras`, and the menu.

    The shortcuts come and go above the rest, so no other row moves in a chat, which grows upward.
    The first of them is bright if `advising`, until the player holds dice by hand.
    """
    table, words, game = scene.table, scene.words, scene.game
    card, turn = game.seats[seat].card, game.seats[seat].turn
    moment = Moment(table.id, len(card.boxes) + 1, seat, turn.rolls)
    offers = _shortcuts(game.rules, card, turn.dice, turn.locked, turn.keeps, words)
    can_roll = bool(turn.rolls_left) and len(turn.held) < len(POSITIONS)
    by_hand = bool(turn.dice) and turn.keeps[-1] != tuple(sorted(turn.dice[at] for at in turn.held))
    rolling = can_roll and (by_hand or not offers)
    label = words("button-finish" if len(card.boxes) == game.rules.rounds else "button-roll")
    style = _BRIGHT if rolling else _DULL
    roll = Button(label, actions.ROLL.id(moment), style, disabled=not can_roll)
    hinting = table.options.hints and turn.dice
    hint = [Button(words("button-hint"), actions.HINT.id(moment))] if hinting else []
    return [
        shortcut_row(offers, moment, bright=advising and not rolling),
        [_hold(turn, at, moment, words) for at in POSITIONS if turn.dice or not words.plain],
        *roll_rows([roll, *extras, *hint], scene),
        [box_menu(scene, seat, moment, "menu-roll-first")],
    ]


def shortcut_row(offers: Sequence[Shortcut], moment: Moment, *, bright: bool) -> list[Button]:
    """The shortcuts' buttons, of which the first may be `bright`."""
    first = _BRIGHT if bright else _DULL
    return [
        Button(label, action.id(moment, argument), _DULL if n else first)
        for n, (label, action, argument) in enumerate(offers)
    ]


def fitting(wanted: list[Shortcut]) -> list[Shortcut]:
    """Those of these shortcuts that a phone's row has room for."""
    row: list[Shortcut] = []
    for shortcut in wanted:
        if phone.room_beside([each.label for each in (*row, shortcut)]) >= 0:
            row.append(shortcut)
    return row


def roll_rows(buttons: list[Button], scene: Scene) -> list[list[Button]]:
    """Roll and the buttons beside it: one row, or as many as they need if they keep their words.

    Pass the buttons that come and go last, so that the others keep their places.
    """
    if scene.worded:
        return rows_of(buttons)
    squeeze(buttons)
    return [buttons]


def box_menu(scene: Scene, seat: int, moment: Moment, no_dice: str) -> Menu:
    """The menu of boxes. Until there are dice it is closed, and shows the message `no_dice`."""
    words, own = scene.words, scene.game.seats[seat]
    if not own.turn.dice:
        return closed_menu(actions.SCORE.id(moment), words(no_dice))
    novice = scene.table.players[seat].novice
    options = _options(scene.game.rules, own.card, own.turn.dice, words, novice)
    return Menu(actions.SCORE.id(moment), options, words("menu-score"))


def closed_menu(custom_id: str, text: str) -> Menu:
    """A disabled menu, which keeps the place of the menu of boxes."""
    # A menu needs an option even while it is disabled.
    return Menu(custom_id, [_option(text, "none")], text, disabled=True)


def undo_button(scene: Scene, seat: int | None) -> list[Button]:
    """Undo, while this seat's person may take their box back."""
    table = scene.table
    if seat is None or table.players[seat].level or not scene.game.can_undo(seat):
        return []
    moment = Moment(table.id, len(scene.game.seats[seat].card.boxes), seat, 0)
    undo = Button(scene.words("button-undo"), actions.UNDO.id(moment))
    return [] if table.undo_closed else [undo]


@lru_cache(maxsize=1024)
def _shortcuts(
    rules: RuleSet, card: Card, dice: Dice, locked: Dice, history: tuple[Dice, ...], words: Words
) -> list[Shortcut]:
    """The shortcuts that fit a phone's row, the soundest first. Holds do not change them."""
    turn = Turn(dice, locked, locked, history)
    kept = shortcuts.keeps(rules, card, turn)[:_MOST_KEEPS]
    keeps = [_keep(turn, positions, words, first=positions is kept[0]) for positions in kept]
    boxes = shortcuts.takes(rules, card, turn)[: 1 if keeps else MOST_TAKES]
    takes = [take(box, points, words) for box, points in boxes]
    extra = rules.extra(card, turn.dice)
    made = any(points + extra >= _HANDSOME and box != CHANCE.key for box, points in boxes)
    return fitting(takes + keeps if made else keeps + takes)


def _keep(turn: Turn, positions: tuple[int, ...], words: Words, *, first: bool) -> Shortcut:
    faces = run_together(sorted(turn.dice[at] for at in positions), words)
    label = words("button-keep-dice" if first or words.plain else "button-keep-other", dice=faces)
    return Shortcut(label, actions.KEEP, "".join(map(str, positions)))


def take(box: str, points: int, words: Words) -> Shortcut:
    """The shortcut that fills a box."""
    return Shortcut(f"{box_name(box, words, short=not words.plain)} +{points}", actions.TAKE, box)


def _hold(turn: Turn, position: int, moment: Moment, words: Words) -> Control:
    state, labels = state_of(turn, position), _HEARD_LABELS if words.plain else DIE_LABELS
    return Button(
        labels[state].format(turn.dice[position]) if turn.dice else "–",
        actions.HOLD.id(moment, position),
        _DULL if state == "free" else ButtonStyle.success,
        disabled=not turn.dice or not turn.rolls_left or state == "locked",
    )


@lru_cache(maxsize=1024)
def _options(
    rules: RuleSet, card: Card, dice: Dice, words: Words, explained: bool
) -> list[SelectOption]:
    """The menu's legal boxes, best paying first. Cached, since every hold shows the same ones."""
    extra = rules.extra(card, dice)
    short_of_bonus = rules.bonus_threshold - card.upper if rules.upper_bonus else 0
    options = []
    for box, points in sorted(rules.options(card, dice).items(), key=lambda option: -option[1]):
        notes = [words("menu-extra", points=extra)] if extra else []
        if 0 < short_of_bonus <= points and rules.bonus(card.fill(box, points)):
            notes.append(words("menu-bonus", points=rules.upper_bonus))
        if explained and not notes:
            notes.append(_how_it_pays(rules, box, words))
        label = f"{box_name(box, words)}{words('colon')} {points}"
        options.append(_option(label, box, " · ".join(notes)))
    return options


@cache
def _how_it_pays(rules: RuleSet, key: str, words: Words) -> str:
    box = next(box for box in rules.boxes if box.key == key)
    if box.face:
        return words("menu-how-upper", face=box.face)
    how = how_it_scores(rules, box, words)
    return words("menu-how-fixed", how=how, points=box.fixed) if box.fixed else how


@cache
def _option(label: str, value: str, description: str = "") -> SelectOption:
    return SelectOption(label=label, value=value, description=description[:100] or None)
