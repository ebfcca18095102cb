"""Who is at a table with real dice: members, their guests, and those who only keep score."""

from bot.services.game.table import Table


def guests_of(table: Table, user_id: int) -> list[str]:
    """The names of a member's guests."""
    return [player.name for player in table.players if player.guest_of == user_id]
