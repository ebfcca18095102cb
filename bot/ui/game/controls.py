"""The controls of a turn: holds, shortcuts, Roll and the menu of boxes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any, NamedTuple

from discord import ButtonStyle, Emoji, SelectOption

from bot.engine import shortcuts
from bot.engine.card import Card
from bot.engine.dice import Dice
from bot.engine.game import Game
from bot.engine.rules import RuleSet
from bot.engine.turn import Turn
from bot.i18n import Words
from bot.services.coaching.practice import advice_for
from bot.solver.solver import Option
from bot.ui.game.dice import DIE_LABELS, DiceFaces, state_of
from bot.ui.game.rows import squeeze
from bot.ui.game.scene import Scene
from bot.ui.text import phone
from bot.ui.text.boxes import box_name, how_it_scores
from bot.ui.transport import actions
from bot.ui.transport.actions import Moment
from bot.ui.transport.ids import Action
from bot.ui.transport.page import Button, Control, Menu

# Each has a row to itself, since a phone has no room for two that say what they do.
SHORTCUTS = 2
_BUTTONS_IN_A_ROW = 5
# A screen reader skips brackets.
_HEARD_LABELS = DIE_LABELS | {"held": "{}✓"}
_BRIGHT, _DULL = ButtonStyle.primary, ButtonStyle.secondary


class Shortcut(NamedTuple):
    """A button that keeps some dice and rolls, or that fills a box."""

    label: str
    action: Action[Moment, str]
    argument: str


@dataclass(slots=True)
class _Die(Button):
    """A hold button, which shows its die's emoji if there is one, and else its label."""

    emoji: Emoji | None = None

    def to_component_dict(self) -> dict[str, Any]:
        shown = Button.to_component_dict(self)
        if self.emoji:
            del shown["label"]
            shown["emoji"] = {"id": str(self.emoji.id), "name": self.emoji.name}
        return shown


def turn_controls(
    scene: Scene, faces: DiceFaces, seat: int, extras: Sequence[Button], undo: Sequence[Button] = ()
) -> list[Sequence[Control]]:
    """A turn's rows: the dice, two shortcuts, Roll with `extras`, and the menu.

    All five are there from before the first roll, so that nothing slides under a thumb. Until then
    `undo` has the place of the last shortcut. Six dice take a second row from the shortcuts.
    """
    table, words, game = scene.table, scene.words, scene.game
    card, turn = game.seats[seat].card, game.seats[seat].turn
    moment = Moment(table.id, len(card.boxes) + 1, seat, turn.rolls)
    advice = advice_for(table, seat) if turn.dice else None
    hint = advice.best if advice and not advice.chosen else None
    offers = _shortcuts(game.rules, card, replace(turn, held=turn.locked), words)
    advised = _advised(hint, turn, words) if hint else None
    if advised:
        offers = [advised, *(each for each in offers if each != advised)][:SHORTCUTS]
    can_roll = bool(turn.rolls_left) and len(turn.held) < game.rules.dice
    rolling = can_roll and _roll_is_next(turn, hint)
    label = words("button-finish" if len(card.boxes) == game.rules.rounds else "button-roll")
    style = _BRIGHT if rolling else _DULL
    beside = [Button(label, actions.ROLL.id(moment), style, disabled=not can_roll), *extras]
    if table.options.hints:
        beside.append(Button(words("button-hint"), actions.HINT.id(moment), disabled=not turn.dice))
    if not words.plain:
        squeeze(beside)
    buttons = shortcut_buttons(offers, moment, bright=bool(advised) and not rolling)
    first, second = _both_places(buttons, moment, words)
    dice = [_hold(turn, at, moment, words, faces) for at in range(game.rules.dice)]
    below: list[Sequence[Control]] = [beside, [box_menu(scene, seat, moment, "menu-roll-first")]]
    if len(dice) <= _BUTTONS_IN_A_ROW:
        return [dice, [first], undo or [second], *below]
    half = len(dice) // 2
    return [dice[:half], dice[half:], undo or [first], *below]


def shortcut_buttons(offers: Sequence[Shortcut], moment: Moment, *, bright: bool) -> list[Button]:
    """The shortcuts' buttons. The first is `bright` if it is the coach's move."""
    first = _BRIGHT if bright else _DULL
    return [
        Button(label, action.id(moment, argument), _DULL if n else first)
        for n, (label, action, argument) in enumerate(offers)
    ]


def box_menu(scene: Scene, seat: int, moment: Moment, no_dice: str) -> Menu:
    """The menu of boxes. Until there are dice it is closed, and shows the message `no_dice`."""
    words, own = scene.words, scene.game.seats[seat]
    if not own.turn.dice:
        return closed_menu(actions.SCORE.id(moment), words(no_dice))
    novice = scene.table.players[seat].novice
    options = _options(scene.game.rules, own.card, own.turn.dice, words, novice)
    prompt = words("menu-score")
    if own.turn.rolls_left and can_save(scene.game, seat):
        prompt = words("menu-score-and-save", rolls=own.turn.rolls_left)
    return Menu(actions.SCORE.id(moment), options, prompt)


def can_save(game: Game, seat: int) -> bool:
    """Whether a later turn would get the rolls that a seat leaves unused now."""
    has_later_turn = len(game.seats[seat].card.boxes) + 1 < game.rules.rounds
    return game.rules.saves_rolls and not game.typed and has_later_turn


def closed_menu(custom_id: str, text: str) -> Menu:
    """A disabled menu, which keeps the place of the menu of boxes."""
    # A menu needs an option even while it is disabled.
    return Menu(custom_id, [_option(text, "none")], text, disabled=True)


def undo_button(
    scene: Scene, seat: int | None, words: Words | None = None, *, named: bool = False
) -> list[Button]:
    """Undo, while this seat's person may take their box back. Give their `words` if they differ.

    It is `named` on a board that shows somebody else's card.
    """
    table, words = scene.table, words or scene.words
    if seat is None or table.players[seat].level or not scene.game.can_undo(seat):
        return []
    moment = Moment(table.id, len(scene.game.seats[seat].card.boxes), seat, 0)
    label = _whose_undo(scene.names[seat], words) if named else words("button-undo")
    return [] if table.undo_closed else [Button(label, actions.UNDO.id(moment))]


@lru_cache(maxsize=1024)
def _whose_undo(name: str, words: Words) -> str:
    """Undo's label, with as much of the name as a row has room for."""
    cuts = [name, *(f"{name[:end]}…" for end in range(len(name) - 1, 0, -1))]
    labels = (words("button-undo-named", name=cut) for cut in cuts)
    return next(label for label in labels if phone.room_beside([label]) >= 0)


def _roll_is_next(turn: Turn, hint: Option | None) -> bool:
    """Whether it is the first roll, or the dice are held as the coach says, or else by hand."""
    held = tuple(sorted(turn.dice[at] for at in turn.held))
    if hint:
        return not hint.box and held == (hint.keep or ())
    return not turn.dice or held not in ((), turn.keeps[-1])


def _both_places(buttons: list[Button], moment: Moment, words: Words) -> list[Button]:
    """The shortcuts, and in each empty place a disabled button that says what may come there."""
    labels = words("button-no-keep"), words("button-no-take")
    return buttons + [
        # Ids must differ within a message.
        Button(label, actions.WAITING.id(moment._replace(roll=place)), disabled=True)
        for place, label in enumerate(labels)
        if place >= len(buttons)
    ]


@lru_cache(maxsize=1024)
def _shortcuts(rules: RuleSet, card: Card, turn: Turn, words: Words) -> list[Shortcut]:
    """A made box, then keeps, then other boxes. Holds do not change them."""
    keeps = [_keep(turn, kept, words) for kept in shortcuts.keeps(rules, card, turn)[:SHORTCUTS]]
    made = [take(*box, words) for box in shortcuts.made(rules, card, turn) if keeps]
    takes = [take(*box, words) for box in shortcuts.takes(rules, card, turn)[:SHORTCUTS]]
    return [*made, *keeps, *(each for each in takes if each not in made)][:SHORTCUTS]


def _advised(hint: Option, turn: Turn, words: Words) -> Shortcut | None:
    """The coach's move as a shortcut. To keep nothing is a plain Roll."""
    if hint.box:
        return take(hint.box, hint.points, words)
    return _keep(turn, sorted(turn.positions_of(hint.keep)), words) if hint.keep else None


def _keep(turn: Turn, positions: Sequence[int], words: Words) -> Shortcut:
    faces = ", ".join(map(str, sorted(turn.dice[at] for at in positions)))
    label = words("button-keep-dice", dice=faces)
    return Shortcut(label, actions.KEEP, "".join(map(str, positions)))


def take(box: str, points: int, words: Words) -> Shortcut:
    """The shortcut that fills a box."""
    label = words("button-take", box=box_name(box, words), points=points)
    return Shortcut(label, actions.TAKE, box)


def _hold(turn: Turn, position: int, moment: Moment, words: Words, faces: DiceFaces) -> Control:
    state, face = state_of(turn, position), turn.dice[position] if turn.dice else 0
    if words.plain:
        label = _HEARD_LABELS[state].format(face) if face else words("button-no-die")
    else:
        label = DIE_LABELS[state].format(face or "–")
    return _Die(
        label,
        actions.HOLD.id(moment, position),
        ButtonStyle.success if state == "held" else _DULL,
        disabled=not face or not turn.rolls_left or state == "locked",
        emoji=None if words.plain else faces.emoji(face, state),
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
