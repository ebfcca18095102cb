"""House rules in words: naming a mix, reading one that was typed, and suggesting them."""

from collections.abc import Iterable
from functools import lru_cache

from discord.app_commands import Choice

from bot.engine.errors import Refusal
from bot.engine.house import HOUSE_RULES
from bot.engine.rules import RuleSet, in_effect
from bot.engine.rulesets import house_rules_for, rules_for, unsuited, with_house
from bot.i18n import Words
from bot.i18n.typed_house import NONE, Reading, begins_like, read_house
from bot.ui.text import phone
from bot.ui.text.names import escaped, tidy

_SIGNS = {"extra": "💯", "free_joker": "🃏", "full_five": "🏠", "in_order": "⬇️", "locked": "🔒"}
_MOST_CHOICES, _LONGEST_CHOICE = 25, 100


@lru_cache(maxsize=1024)
def rules_name(key: str, words: Words) -> str:
    """A rule set and its house rules, such as "Classic + In order"."""
    base, *house = key.split("+")
    # Even a cancelled one is named, or two leaderboards would have one name.
    return " + ".join([words(f"rules-{base}"), *(words(f"house-{key}") for key in house)])


def short_rules_name(key: str, words: Words) -> str:
    """A rule set with a sign for each house rule, for where there is no room for their names."""
    base, *house = key.split("+")
    return f"{rules_name(base, words)} {signs(house)}".rstrip()


def rules_label(key: str, words: Words) -> str:
    """The name for an option of a menu."""
    name = rules_name(key, words)
    return name if len(name) <= _LONGEST_CHOICE else short_rules_name(key, words)


def signs(house: Iterable[str]) -> str:
    """The signs of some house rules."""
    return "".join(_SIGNS[key] for key in house)


@lru_cache(maxsize=1024)
def house_line(rules: RuleSet, words: Words) -> str | None:
    """Any house rules by sign and name, in small lines that a phone does not break."""
    lines: list[str] = []
    for key in rules.house:
        named = f"{_SIGNS[key]} {house_names([key], words)}"
        if lines and phone.lines_for(f"{lines[-1]} {named}") == 1:
            lines[-1] += f" {named}"
        else:
            lines.append(f"-# {named}")
    return "\n".join(lines) or None


def house_names(house: Iterable[str], words: Words) -> str:
    """Those of some house rules that are in effect, or that there are none."""
    return " + ".join(words(f"house-{key}") for key in in_effect(house)) or words("house-none")


def typed_house(text: str, base: str | None, words: Words) -> Reading:
    """What a `house` option names, beside a `rules` option if there is one."""
    reading = read_house(text, base)
    if reading.unread:
        base = reading.base
        suited = [key for key in HOUSE_RULES if not (base and unsuited([key], base))]
        names = " · ".join(words(f"house-{key}") for key in (*suited, NONE))
        raise Refusal("unknown-house", typed=escaped(tidy(reading.unread)), names=names)
    reading = reading._replace(house=list(in_effect(reading.house)))
    if reading.base and (refusal := why_unsuited(reading.house, reading.base, words)):
        raise refusal
    return reading


def why_unsuited(house: Iterable[str], base: str, words: Words) -> Refusal | None:
    """Why a rule set cannot take these house rules, if it cannot."""
    if key := unsuited(house, base):
        code = "house-unsuited" if rules_for(base).dice == 5 else "house-five-dice"
        return Refusal(code, rule=words(f"house-{key}"), rules=rules_name(base, words))
    return None


def typed_rules(text: str, base: str | None, usual: str, words: Words) -> RuleSet:
    """The mix that a `house` option asks for, on the `usual` rule set if no other is named."""
    base = base or read_house(text).base or usual
    return with_house(base, typed_house(text, base, words).house)


def played_mix(text: str, base: str | None, usual: str, played: Iterable[str]) -> str | None:
    """The key among those `played` that a `house` option asks for, if there is one.

    The closest to what was typed comes first, and then the one on the `usual` rule set.
    """
    base, house, unread = read_house(text, base)
    found = [
        rules
        for rules in map(rules_for, () if unread else played)
        if base in (None, rules.base) and not unsuited(in_effect(house), rules.base)
        if with_house(rules.base, house).house == rules.house
    ]
    found.sort(key=lambda rules: (len({*rules.key.split("+")} ^ {*house}), rules.base != usual))
    return found[0].key if found else None


def house_choices(typed: str, base: str | None, words: Words) -> list[Choice[str]]:
    """What has been typed so far, and then that with each rule that could come next."""
    reading = read_house(typed, base)
    chosen = in_effect(reading.house)
    suited = house_rules_for(reading.base) if reading.base else HOUSE_RULES
    offered = (key for key in suited if key not in chosen and key in in_effect([*chosen, key]))
    mixes = [chosen] if chosen and not reading.unread else []
    mixes += (in_effect([*chosen, key]) for key in offered if begins_like(reading.unread, key))
    if not chosen and begins_like(reading.unread, NONE):
        mixes.append(())
    named = [reading.base] if reading.base and not base else []
    return [
        Choice(
            name=house_names(house, words)[:_LONGEST_CHOICE],
            value="+".join([*named, *(house or [NONE])]),
        )
        for house in mixes
    ]


def played_choices(
    typed: str, base: str | None, played: Iterable[str], words: Words
) -> list[Choice[str]]:
    """The mixes among those `played` that have all that was typed in them."""
    reading, found = read_house(typed, base), []
    for key in played:
        own, *house = key.split("+")
        has_all = reading.base in (None, own) and set(reading.house) <= set(house)
        if has_all and any(begins_like(reading.unread, each) for each in house):
            found.append(Choice(name=rules_label(key, words), value=key))
    return found[:_MOST_CHOICES]
