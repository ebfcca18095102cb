"""The house rules. Each says only what it changes in a rule set."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace

from bot.engine.boxes import Box, or_five
from bot.engine.dice import FACES
from bot.engine.rules import RuleSet


@dataclass(frozen=True)
class HouseRule:
    """An optional change to a rule set: `apply` makes it, and `suits` says where it is allowed."""

    apply: Callable[[RuleSet], RuleSet]
    suits: Callable[[RuleSet], bool] = lambda rules: rules.dice == 5

    def changes(self, rules: RuleSet) -> bool:
        """Whether it can be added to these rules, and is not in them already."""
        changed, names = self.apply(rules), [field.name for field in fields(rules)]
        return self.suits(rules) and any(getattr(changed, n) != getattr(rules, n) for n in names)


def _or_five_of_a_kind(box: Box) -> Box:
    if box.key != "full_house" or box.takes_five:
        return box
    return replace(box, pattern=or_five(box.pattern))


HOUSE_RULES = {
    "extra": HouseRule(lambda rules: replace(rules, extra_bonus=100)),
    "free_joker": HouseRule(
        lambda rules: replace(rules, forced_joker=False, free_joker=True),
        suits=lambda rules: rules.rounds == 13,
    ),
    "full_five": HouseRule(
        lambda rules: replace(rules, boxes=tuple(map(_or_five_of_a_kind, rules.boxes)))
    ),
    "in_order": HouseRule(
        lambda rules: replace(
            rules,
            in_order=True,
            forced_joker=False,
            free_joker=False,
            bonus_threshold=(rules.dice - 3) * sum(FACES),
        ),
        suits=lambda _: True,
    ),
    "locked": HouseRule(lambda rules: replace(rules, locked_holds=True)),
}
"""The house rules by key. Keep them alphabetical: they are applied and named in this order."""
