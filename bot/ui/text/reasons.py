"""Options, and the reasons for them, in words."""

from bot.engine.rules import RuleSet
from bot.i18n import Words
from bot.solver import chances
from bot.solver.reasons import Advice, Aim, Trade, Win
from bot.solver.solver import Option
from bot.ui.text.boxes import box_name


def option_name(option: Option, words: Words) -> str:
    """A keep or a box, for the middle of a sentence."""
    if option.box:
        return words("option-score", box=box_name(option.box, words), points=option.points)
    dice = " ".join(map(str, option.keep or ()))
    return words("option-keep", dice=f"`{dice}`") if dice else words("option-reroll")


def estimate_note(rules: RuleSet, words: Words) -> str | None:
    """A small line for a page of the solver's figures, if they are estimates."""
    return f"-# {words('estimates')}" if rules.is_estimated else None


def chance_to_win(chance: float, words: Words) -> str:
    """A seat's chance in whole percent."""
    return words("why-percent", number=chances.percent(chance))


def reason(advice: Advice, words: Words, *, short: bool = False) -> str | None:
    """Why the best option is best, as a small line. A `short` one gives only the main aim."""
    if advice.win:
        return f"-# {_win(advice.win, words, short)}"
    if advice.trade:
        return f"-# {_trade(advice.trade, words, short)}"
    if not advice.aims:
        return None
    first, *others = advice.aims
    aim, chance = _aim(first, words, short), _percent(first.chance, words)
    if first.rival is not None:
        line = words("why-odds-against", aim=aim, chance=chance, rival=_percent(first.rival, words))
    else:
        line = words("why-odds", aim=aim, chance=chance)
    if advice.otherwise and not short:
        line = words("why-otherwise", odds=line, box=box_name(advice.otherwise, words))
    elif others and not short:
        chance = _percent(others[0].chance, words)
        line = words("why-also", odds=line, aim=_aim(others[0], words, short), chance=chance)
    return f"-# {line}"


def _aim(aim: Aim, words: Words, short: bool) -> str:
    if aim.extra or aim.joker:
        return words("why-extra", points=aim.extra) if aim.extra else words("why-joker")
    box = box_name(aim.box, words, short=short)
    return words("why-at-least", box=box, points=aim.least) if aim.least else box


def _percent(chance: float, words: Words) -> str:
    """A chance as a percentage. Near 0% and 100% it gets decimals, so as not to look certain."""
    percent = 100 * chance
    rounded = round(percent, 6)
    digits = 2 if 0 < rounded < 1 or 99 < rounded < 100 else 0
    return words("why-percent", number=words.decimal(percent, digits))


def _win(win: Win, words: Words, short: bool) -> str:
    chance, rival = (
        _percent(_unless_certain(each), words) for each in (win.chance, win.for_points)
    )
    if short or chance == rival:
        return words("why-win", chance=chance)
    return words("why-win-against", chance=chance, rival=rival)


def _unless_certain(chance: float) -> float:
    """The chance, kept from being shown as 0.00% or 100.00% unless it is that."""
    return chance if round(chance, 12) in (0, 1) else min(max(chance, 0.0001), 0.9999)


def _trade(trade: Trade, words: Words, short: bool) -> str:
    if trade.cause == "rolls":
        return words("why-rolls", rolls=trade.rolls, points=words.decimal(trade.rolls_worth))
    box = box_name(trade.rival, words, short=short) if trade.rival else ""
    lead = words(f"why-box-{trade.cause or ('against' if box else 'stop')}", box=box)
    # Two boxes differ by whole points. A 1 gets a decimal all the same, to go with a plural.
    now = _gain(trade.now, 0 if box and abs(trade.now) != 1 else 1, words)
    later = _gain(trade.later, 1, words)
    return words("why-trade", lead=lead, now=now, later=later)


def _gain(points: float, digits: int, words: Words) -> str:
    return words.decimal(points, digits, signed=True) if round(points, digits) else "0"
