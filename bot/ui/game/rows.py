"""Rows of buttons that do not wrap on a phone."""

from collections.abc import Sequence

from bot.ui.text import phone
from bot.ui.transport.page import Button

# What stands for a button's words when its row has no room for them, in the order of giving way.
_PICTURES = {
    "fair": "⚖️",
    "leave": "🚪",
    "quit": "🏳️",
    "hint": "💡",
    "undo": "↩️",
    "cards": "📋",
    "more-time": "⏳",
    "join": "➕",
    "correct": "✏️",
}


def rows_of(buttons: Sequence[Button]) -> list[list[Button]]:
    """The buttons in order, in as many rows as they need."""
    rows: list[list[Button]] = []
    for each in buttons:
        if rows and _fits([*rows[-1], each]):
            rows[-1].append(each)
        else:
            rows.append([each])
    return rows


def squeeze(row: Sequence[Button]) -> list[str]:
    """Give buttons pictures for labels until they fit one row, and return a key to those."""
    if _fits(row):
        return []
    by_action, key = {str(each.custom_id).rpartition(":")[2]: each for each in row}, []
    for action, picture in _PICTURES.items():
        if action in by_action and not _fits(row):
            key.append(f"{picture}\N{NO-BREAK SPACE}{by_action[action].label}")
            by_action[action].label = picture
    return key


def _fits(row: Sequence[Button]) -> bool:
    return phone.room_beside([each.label for each in row]) >= 0
