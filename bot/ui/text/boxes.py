"""A scorecard's boxes in words."""

from functools import cache

from bot.engine.boxes import Box
from bot.engine.rules import RuleSet
from bot.i18n import Words


@cache
def box_name(key: str, words: Words, *, short: bool = False) -> str:
    """What a box is called; `short` is for where room is tight."""
    return words(f"short-{key}" if short and words.has(f"short-{key}") else f"box-{key}")


def how_it_scores(rules: RuleSet, box: Box, words: Words) -> str:
    """What a lower box takes, and what it pays unless that is fixed."""
    own = f"how-{rules.base}-{box.key}"
    how = words(own if words.has(own) else f"how-{box.key}")
    or_five = box.key == "full_house" and box.takes_five
    return words("how-or-five", how=how) if or_five else how
