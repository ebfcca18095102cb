"""The controls of a turn: holds, Roll and the menu of boxes."""

from functools import cache, lru_cache

from discord import ButtonStyle, PartialEmoji, SelectOption
from discord.ui import Button, Select

from bot.engine.card import Card
from bot.engine.dice import POSITIONS, Dice
from bot.engine.rules import BONUS_THRESHOLD, RuleSet
from bot.engine.turn import Turn
from bot.i18n import Words
from bot.ui.cards import box_name
from bot.ui.dice import state_of
from bot.ui.ids import move_prefix
from bot.ui.page import Control, button
from bot.ui.scene import Scene

_MARKS = {"held": PartialEmoji(name="📌"), "locked": PartialEmoji(name="🔒")}


def turn_controls(scene: Scene, seat: int, extras: list[Control]) -> list[list[Control]]:
    """Three rows that keep their places all game, so that a thumb can stay where it is."""
    table, words, game = scene.table, scene.words, scene.table.begun()
    turn, is_person = game.seats[seat].turn, not table.players[seat].level
    prefix = move_prefix(table, game.round, seat, turn.rolls)
    flying = len(POSITIONS) - len(turn.held)
    label = words("button-roll", dice=flying) if turn.rolls_left else words("button-no-rolls")
    can_roll = is_person and turn.rolls_left and flying
    actions: list[Control] = [
        button(label, prefix + "roll", ButtonStyle.primary, disabled=not can_roll)
    ]
    if table.options.hints:
        actions.append(button(words("button-hint"), prefix + "hint", disabled=not turn.dice))
    holds = [_hold(turn, at, prefix) for at in POSITIONS]
    return [holds, actions + extras, [_boxes(scene, seat, prefix)]]


def undo_button(scene: Scene, seat: int | None) -> list[Control]:
    """Undo, while this seat's person may take their box back."""
    table, game = scene.table, scene.table.begun()
    if seat is None or table.players[seat].level or not game.can_undo(seat):
        return []
    prefix = move_prefix(table, len(game.seats[seat].card.boxes), seat, 0)
    return [button(scene.words("button-undo"), prefix + "undo")]


def _hold(turn: Turn, position: int, prefix: str) -> Control:
    state = state_of(turn, position)
    return Button(
        style=ButtonStyle.secondary if state == "free" else ButtonStyle.success,
        label=str(turn.dice[position]) if turn.dice else "–",
        emoji=_MARKS.get(state),
        custom_id=f"{prefix}hold:{position}",
        disabled=not turn.dice or not turn.rolls_left or state == "locked",
    )


def _boxes(scene: Scene, seat: int, prefix: str) -> Control:
    words, game = scene.words, scene.table.begun()
    card, dice = game.seats[seat].card, game.seats[seat].turn.dice
    placeholder = words("menu-score" if dice else "menu-roll-first")
    # A menu needs an option even while it is disabled.
    options = _options(game.rules, card, dice, words) if dice else [_option(placeholder, "none")]
    return Select(
        custom_id=prefix + "score", placeholder=placeholder, options=options, disabled=not dice
    )


@lru_cache(maxsize=1024)
def _options(rules: RuleSet, card: Card, dice: Dice, words: Words) -> list[SelectOption]:
    """The legal boxes, best paying first. Every hold draws the same ones again."""
    extra = rules.extra(card, dice)
    short_of_bonus = BONUS_THRESHOLD - card.upper if rules.upper_bonus else 0
    options = []
    for box, points in sorted(rules.options(card, dice).items(), key=lambda option: -option[1]):
        notes = [words("menu-extra", points=extra)] if extra else []
        if 0 < short_of_bonus <= points and rules.bonus(card.fill(box, points)):
            notes.append(words("menu-bonus", points=rules.upper_bonus))
        options.append(_option(f"{box_name(box, words)}: {points}", box, " · ".join(notes)))
    return options


@cache
def _option(label: str, value: str, description: str = "") -> SelectOption:
    return SelectOption(label=label, value=value, description=description or None)
