"""`dicecup advise`: ranks every option in a position, for people with real dice."""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile
from typing import TYPE_CHECKING

from bot.engine.card import Card
from bot.engine.dice import ROLLS, Dice
from bot.engine.entries import read_faces
from bot.engine.errors import IllegalMove
from bot.engine.house import HOUSE_RULES
from bot.engine.rules import RuleSet
from bot.engine.rulesets import CLASSIC, RULE_SETS, rules_for, unsuited, with_house
from bot.engine.turn import Turn
from bot.engine.typed import typed_turn
from bot.errors import UserError
from bot.i18n import words_in
from bot.i18n.typed_house import read_house
from bot.i18n.typed_names import key_of

if TYPE_CHECKING:
    from bot.solver.solver import Option, Solver

# Several times what a full card takes, with its boxes named in any language.
MAX_CHARACTERS = 2000

_EXTRA = "extra"
_RULES = f"one of {', '.join(RULE_SETS)}, with any of +{', +'.join(HOUSE_RULES)}"
# A box that was crossed out holds 0.
_ENTRY = re.compile(r"([^=:]+?)(?:\s*[=:]\s*|\s+)(?:([0-9]{1,9})|[-–xX])")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the subcommand's arguments."""
    add = parser.add_argument
    add("dice", nargs="+", metavar="DICE", help="11666, 1,1,6,6,6, 1-1-6-6-6 or 1 1 6 6 6")
    add("--rules", default=CLASSIC.key, metavar="KEY", help=_RULES)
    add(
        "--rolls-left",
        type=int,
        metavar="N",
        help="with any saved rolls; 2 if not given, or 1 with --locked",
    )
    add(
        "--card",
        action="append",
        default=[],
        metavar="BOXES",
        help=f"the filled boxes, as in ones=3,five_of_a_kind=50; {_EXTRA}=100 for a +100 earned",
    )
    add("--locked", default="", metavar="DICE", help="the dice that locked holds keep in place")
    add("--need", metavar="N", help="rank by the chance of a final total of N or more")
    add("--json", action="store_true", help="print JSON in place of a table")


def run(arguments: argparse.Namespace) -> None:
    """Print the options, best first."""
    from bot.solver.cache import load_solver  # Late, so that other commands never load NumPy.
    from bot.solver.target import rank_for_total

    typed = (
        arguments.rules,
        arguments.locked,
        arguments.need or "",
        *arguments.dice,
        *arguments.card,
    )
    if sum(map(len, typed)) > MAX_CHARACTERS:
        raise UserError(
            f"The arguments are over {MAX_CHARACTERS:,} characters in all: give one position."
        )
    rules = _rules(arguments.rules)
    dice, locked = _faces(" ".join(arguments.dice)), _faces(arguments.locked)
    turn = _turn(rules, dice, locked, arguments.rolls_left)
    card = _card(rules, ",".join(arguments.card))
    need = None if arguments.need is None else _need(rules, card, arguments.need)
    solver = load_solver(rules)
    if need is None:
        options = solver.rank(card, turn)
        listed = [_as_json(option) for option in options]
        table = _points_table(rules, options) + _why(solver, card, turn)
    else:
        chances = rank_for_total(solver, card, turn, need)
        listed = [{**_as_json(option), "chance": chance} for option, chance in chances]
        table = _chances_table(rules, need, chances)
    heading = _heading(rules, card, turn)
    print(json.dumps({"options": listed}) if arguments.json else f"{heading}\n\n{table}")


def _rules(text: str) -> RuleSet:
    base, house, unread = read_house(text)
    if not (base or house):
        return rules_for(key_of(text, RULE_SETS, "rules", "rule set"))
    if unread:
        raise UserError(f"Unknown house rule {unread!r}: use {_RULES}.")
    if key := unsuited(house, base := base or CLASSIC.key):
        if RULE_SETS[base].dice != CLASSIC.dice:
            raise UserError(f"{key} is for five dice, and {base} has {_count(RULE_SETS[base])}.")
        raise UserError(f"{key} needs the card of thirteen boxes, which {base} does not have.")
    return with_house(base, house)


def _faces(text: str) -> Dice:
    try:
        return read_faces(text)
    except IllegalMove as error:
        raise UserError(f"A die shows 1 to 6, not {error.data['face']!r}.") from None


def _turn(rules: RuleSet, dice: Dice, locked: Dice, rolls_left: int | None) -> Turn:
    if len(dice) != rules.dice:
        raise UserError(f"Give {_count(rules)} dice, not {len(dice)}.")
    if rolls_left is None:
        rolls_left = 1 if locked else 2
    most = rules.most_rolls_left
    if not 0 <= rolls_left <= most:
        raise UserError(f"--rolls-left is 0 to {most} under {rules.key} rules, not {rolls_left}.")
    if locked and not rules.locked_holds:
        raise UserError(f"No dice are locked under {rules.key} rules: leave out --locked.")
    if locked and rolls_left == ROLLS - 1:
        raise UserError("No dice are locked before the second roll: check --rolls-left.")
    if not Counter(locked) <= Counter(dice):
        raise UserError(f"The locked dice {_spaced(locked)} are not among {_spaced(dice)}.")
    if len(locked) == len(dice):
        raise UserError("All five dice cannot be locked: a roll throws at least one.")
    saved = max(0, rolls_left - (ROLLS - 1))
    return replace(typed_turn(rules, dice, ROLLS + saved - rolls_left, locked), saved=saved)


def _card(rules: RuleSet, text: str) -> Card:
    from bot.solver.entries import entries

    keys = [box.key for box in rules.boxes]
    written: dict[str, int] = {}
    for item in filter(str.strip, re.split("[,;]", text)):
        parts = _ENTRY.fullmatch(" ".join(item.split()))
        if not parts:
            raise UserError(f"Write each box of --card as in ones=3, not {item.strip()!r}.")
        key = key_of(parts[1], [*keys, _EXTRA], "box", f"{rules.key} box")
        if key in written:
            raise UserError(f"--card gives {key} twice.")
        written[key] = int(parts[2] or 0)
    extra = written.pop(_EXTRA, 0)
    possible = entries(rules)
    for key, points in written.items():
        if (key, points) not in possible:
            scores = ", ".join(str(score) for box, score in possible if box == key)
            raise UserError(f"{key} cannot hold {points} under {rules.key} rules, only {scores}.")
    if len(written) == rules.rounds:
        raise UserError("The card is full, so there is no move to make.")
    if rules.in_order and (gaps := [key for key in keys[: len(written)] if key not in written]):
        raise UserError(f"Boxes are filled in order under {rules.key} rules: give {gaps[0]} too.")
    earnable = _earnable_extras(rules, Card(written))
    if extra not in earnable:
        raise UserError(
            f"Further fives of a kind cannot have earned {_EXTRA}={extra} on this {rules.key} card,"
            f" only {', '.join(map(str, earnable))}."
        )
    return Card(written, extra)


def _need(rules: RuleSet, card: Card, text: str) -> int:
    from bot.solver.target import MAX_OPEN_BOXES

    if rules.saves_rolls:
        raise UserError(f"--need cannot count on saved rolls, so it does not take {rules.key}.")
    if not text.strip().isdecimal():
        raise UserError(f"--need takes a final total, as in --need 250, not {text!r}.")
    if (empty := rules.rounds - len(card.boxes)) > MAX_OPEN_BOXES:
        raise UserError(
            f"--need takes up to {MAX_OPEN_BOXES} open boxes, and this card has {empty}:"
            " give the filled ones with --card."
        )
    return int(text)


def _earnable_extras(rules: RuleSet, card: Card) -> list[int]:
    """Every total of extra bonuses that this card could have earned.

    Each box that a further five of a kind could have filled allows one more bonus.
    """
    sums = [0]
    for key, points in card.boxes.items():
        before = card.erase(key, 0)
        if rules.in_order:
            earlier = takewhile(key.__ne__, (box.key for box in rules.boxes))
            before = Card({each: card.boxes[each] for each in earlier})
        fitting = (dice for dice in rules.fives if rules.options(before, dice).get(key) == points)
        if paid := max((rules.extra(before, dice) for dice in fitting), default=0):
            sums.append(sums[-1] + paid)
    return sums


def _as_json(option: "Option") -> dict[str, object]:
    move = {"box": option.box, "points": option.points} if option.box else {"keep": option.keep}
    return {**move, "expected": round(option.expected, 4)}


def _heading(rules: RuleSet, card: Card, turn: Turn) -> str:
    rolls = f"{turn.rolls_left} roll{'' if turn.rolls_left == 1 else 's'} left"
    dice = _spaced(sorted(turn.dice))
    lines = [f"Dice {dice}, {rolls}, {rules.key} rules, {rules.total(card)} points so far"]
    if rules.free_joker and rules.is_joker(card, turn.dice):
        lines.append("These dice are a free joker, which any empty box may take.")
    elif rules.is_joker(card, turn.dice):
        lines.append("The forced joker decides which boxes may take these dice.")
    if rules.is_estimated:
        lines.append("These figures are estimates.")
    if extra := rules.extra(card, turn.dice):
        lines.append(f"Scoring these dice earns {extra} more.")
    return "\n".join(lines)


def _chances_table(rules: RuleSet, need: int, chances: list[tuple["Option", float]]) -> str:
    lines = [f"{'Option':<30}{f'{need} or more':>12}{'Expected':>10}"]
    for option, chance in chances:
        lines.append(
            f"{_describe(option, rules):<30}{_percent(chance):>12}{option.expected:>10.3f}"
        )
    if not any(chance for _, chance in chances):
        lines += ["", f"No play reaches {need}, so the options are ranked by points."]
    return "\n".join(lines)


def _percent(chance: float) -> str:
    if chance in (0, 1):
        return f"{chance:.0%}"
    shown = f"{chance:.4%}"
    return {"0.0000%": "<0.0001%", "100.0000%": ">99.9999%"}.get(shown, shown)


def _points_table(rules: RuleSet, options: list["Option"]) -> str:
    lines = [f"{'Option':<30}{'Expected':>9}{'Cost':>9}"]
    for option in options:
        cost = options[0].expected - option.expected
        lines.append(f"{_describe(option, rules):<30}{option.expected:>9.3f}{cost:>9.3f}")
    return "\n".join(lines)


def _why(solver: "Solver", card: Card, turn: Turn) -> str:
    from bot.solver.reasons import advise
    from bot.ui.text.reasons import reason

    advice = advise(solver, card, turn)
    line = reason(advice, words_in("en", "").under(solver.rules.key)) or ""
    return line and f"\n\nWhy {_describe(advice.best, solver.rules)}? {line.removeprefix('-# ')}."


def _describe(option: "Option", rules: RuleSet) -> str:
    if option.box:
        name = words_in("en", "").under(rules.key)(f"box-{option.box}")
        return f"score {option.points} in {name.lower()}"
    return f"keep {_spaced(option.keep)}" if option.keep else f"roll all {_count(rules)}"


def _count(rules: RuleSet) -> str:
    return {5: "five", 6: "six"}[rules.dice]


def _spaced(dice: Iterable[int]) -> str:
    return " ".join(map(str, dice))
