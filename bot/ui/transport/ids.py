"""Control ids: a format version, what the handler needs, and the action, parted by colons."""

from bot.engine.house import HOUSE_RULES
from bot.services.game.table import Table

_VERSION = "1"
_HOUSE_LETTERS = 3


def control_id(action: str, *arguments: object) -> str:
    """The id of a control whose handler gets these arguments as text."""
    return ":".join((_VERSION, *map(str, arguments), action))


def move_prefix(table: Table, round_: int, seat: int, roll: int) -> str:
    """The start of the id of a control that is meant for one roll of one turn.

    It leaves out the holds and the table's version, so quick taps do not outdate each other.
    """
    return control_id("", table.id, round_, seat, roll)


def packed(rules: str) -> str:
    """The key of some rules for an id, which has no room for five house rules in full."""
    base, *house = rules.split("+")
    return "+".join([base, *(key[:_HOUSE_LETTERS] for key in house)])


def unpacked(rules: str) -> str:
    """The key that `packed` was given."""
    base, *house = packed(rules).split("+")
    return "+".join([base, *(key for key in HOUSE_RULES if key[:_HOUSE_LETTERS] in house)])


def parse(custom_id: str) -> tuple[str, list[str]]:
    """The action and the arguments; the die of `hold:N` becomes the last argument.

    What follows a `#` only tells one form's contents from another's.
    """
    version, *parts = custom_id.partition("#")[0].split(":")
    if version != _VERSION or not parts:
        return "", []
    if parts[-1].isdigit() and len(parts) > 1:
        return parts[-2], [*parts[:-2], parts[-1]]
    return parts[-1], parts[:-1]
