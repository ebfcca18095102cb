"""The rule sets. A new one takes a definition here and its words in the translation files."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from bot.engine.boxes import (
    CHANCE,
    FIVE_OF_A_KIND,
    SIX_OF_A_KIND,
    UPPER,
    Box,
    all_dice_if,
    groups,
    or_five,
    run,
)
from bot.engine.house import HOUSE_RULES
from bot.engine.rules import RuleSet, in_effect

_THIRTEEN = (
    *UPPER,
    Box("three_of_a_kind", all_dice_if(groups(3))),
    Box("four_of_a_kind", all_dice_if(groups(4))),
    Box("full_house", groups(3, 2), fixed=25),
    Box("small_straight", run(4), fixed=30),
    Box("large_straight", run(5), fixed=40),
    FIVE_OF_A_KIND,
    CHANCE,
)
_ONE_TO_FIVE = run(5, starts=range(1, 2))
_TWO_TO_SIX = run(5, starts=range(2, 3))

CLASSIC = RuleSet("classic", _THIRTEEN, upper_bonus=35, extra_bonus=100, forced_joker=True)
POLISH = RuleSet("polish", _THIRTEEN, upper_bonus=35, extra_bonus=100)
HUNGARIAN = RuleSet("hungarian", _THIRTEEN, upper_bonus=35, locked_holds=True)
GERMAN = RuleSet("german", _THIRTEEN, upper_bonus=35)
YATZY = RuleSet(
    "yatzy",
    (
        *UPPER,
        Box("one_pair", groups(2)),
        Box("two_pairs", groups(2, 2)),
        Box("three_of_a_kind", groups(3)),
        Box("four_of_a_kind", groups(4)),
        Box("small_straight", _ONE_TO_FIVE, fixed=15),
        Box("large_straight", _TWO_TO_SIX, fixed=20),
        Box("full_house", groups(3, 2)),
        CHANCE,
        FIVE_OF_A_KIND,
    ),
    upper_bonus=50,
)
YACHT = RuleSet(
    "yacht",
    (
        *UPPER,
        Box("full_house", groups(3, 2)),
        Box("four_of_a_kind", groups(4)),
        Box("small_straight", _ONE_TO_FIVE, fixed=30),
        Box("large_straight", _TWO_TO_SIX, fixed=30),
        CHANCE,
        FIVE_OF_A_KIND,
    ),
)
YACHT_DICE = RuleSet(
    "yacht_dice",
    (
        *UPPER,
        CHANCE,
        Box("four_of_a_kind", all_dice_if(groups(4))),
        Box("full_house", or_five(groups(3, 2))),
        Box("small_straight", run(4), fixed=15),
        Box("large_straight", run(5), fixed=30),
        FIVE_OF_A_KIND,
    ),
    upper_bonus=35,
)
MAXI = RuleSet(
    "maxi",
    (
        *UPPER,
        Box("one_pair", groups(2)),
        Box("two_pairs", groups(2, 2)),
        Box("three_pairs", groups(2, 2, 2)),
        Box("three_of_a_kind", groups(3)),
        Box("four_of_a_kind", groups(4)),
        Box("five_of_a_kind", groups(5)),
        Box("small_straight", _ONE_TO_FIVE, fixed=15),
        Box("large_straight", _TWO_TO_SIX, fixed=20),
        Box("full_straight", run(6), fixed=21),
        Box("full_house", groups(3, 2)),
        Box("castle", groups(3, 3)),
        Box("tower", groups(4, 2)),
        CHANCE,
        SIX_OF_A_KIND,
    ),
    upper_bonus=100,
    bonus_threshold=84,
    dice=6,
    saves_rolls=True,
)

RULE_SETS = {
    rules.key: rules
    for rules in (CLASSIC, POLISH, HUNGARIAN, GERMAN, YATZY, YACHT, YACHT_DICE, MAXI)
}


def rules_for(key: str) -> RuleSet:
    """The rules that a key names, such as `polish+locked+full_five`; `KeyError` if there are none.

    House rules may come in any order, and give the same `RuleSet`. Store its `key`, which is the
    standard spelling. It keeps a house rule that another cancels, as games are stored under such
    keys; set up a new game with `with_house`.
    """
    if key in RULE_SETS:
        return RULE_SETS[key]
    base, *house = key.split("+")
    if unsuited(house, base):
        raise KeyError(key)
    return _with_all(base, house)


def with_house(base: str, house: Iterable[str]) -> RuleSet:
    """The rule set `base` with these house rules added, skipping any that would not change it."""
    return _with_all(base, in_effect(house))


def as_played(key: str) -> str:
    """The key for a new game like one that was stored under this key."""
    rules = rules_for(key)
    return with_house(rules.base, rules.house).key


def house_rules_for(base: str) -> tuple[str, ...]:
    """The keys of the house rules that would change a plain rule set."""
    return _addable(RULE_SETS[base])


def unsuited(house: Iterable[str], base: str) -> str | None:
    """The first of these house rules that a plain rule set cannot take."""
    return next((key for key in house if not HOUSE_RULES[key].suits(RULE_SETS[base])), None)


def _with_all(base: str, house: Iterable[str]) -> RuleSet:
    wanted = set(house)
    return _mixed(RULE_SETS[base], tuple(key for key in house_rules_for(base) if key in wanted))


@cache
def _addable(rules: RuleSet) -> tuple[str, ...]:
    return tuple(key for key, rule in HOUSE_RULES.items() if rule.changes(rules))


@cache
def _mixed(rules: RuleSet, house: tuple[str, ...]) -> RuleSet:
    for key in house:
        rules = replace(HOUSE_RULES[key].apply(rules), key=f"{rules.key}+{key}")
    return rules
