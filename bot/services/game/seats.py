"""Who sits where with real dice: guests, and the order of play."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine.errors import Outdated
from bot.services.game.table import Player, Table


def set_guests(table: Table, user_id: int, names: Sequence[str]) -> Table:
    """Replace a member's guests in the lobby. They sit next after that member."""
    table.require_member(user_id)
    if table.game:
        raise Outdated("already-begun")
    others = [player for player in table.players if player.guest_of != user_id]
    first = table.next_arrival
    new = [Player(None, name, arrival=first + n, guest_of=user_id) for n, name in enumerate(names)]
    table.mode.check_players([*others, *new])
    return table.mode.arranged(replace(table, players=(*others, *new)))
