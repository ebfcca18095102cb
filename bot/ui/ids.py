"""Control ids: a format version, what the handler needs, and the action, parted by colons."""

from bot.services.table import Table

_VERSION = "1"


def control_id(action: str, *arguments: object) -> str:
    """The id of a control whose handler gets these arguments as text."""
    return ":".join((_VERSION, *map(str, arguments), action))


def move_prefix(table: Table, round_: int, seat: int, roll: int) -> str:
    """The start of the id of a control that is meant for one roll of one turn.

    It leaves out the holds and the table's version, so quick taps do not outdate each other.
    """
    return control_id("", table.id, round_, seat, roll)


def parse(custom_id: str) -> tuple[str, list[str]]:
    """The action and the arguments; the die of `hold:N` becomes the last argument."""
    version, *parts = custom_id.split(":")
    if version != _VERSION or not parts:
        return "", []
    if parts[-1].isdigit() and len(parts) > 1:
        return parts[-2], [*parts[:-2], parts[-1]]
    return parts[-1], parts[:-1]
