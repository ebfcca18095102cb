"""Who is at a table with real dice: members, their guests, and those who only keep score."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine.errors import Outdated, Refusal
from bot.services.game.modes.real_dice import without
from bot.services.game.table import Player, Table


def guests_of(table: Table, user_id: int) -> list[str]:
    """The names of a member's guests."""
    return [player.name for player in table.players if player.guest_of == user_id]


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


def sit_out(table: Table, user_id: int, seat: int | None = None) -> Table:
    """Take a seat out of the game, by default the member's own. A member goes on keeping score."""
    table.require_member(user_id)
    if seat is None:
        if table.game:
            raise Outdated("already-begun")
        seat = table.seat_of(user_id)
    if seat is None or seat not in table.people:
        raise Outdated("stale")
    if table.has_full_card(seat):
        raise Refusal("kick-card-full")
    if (player := table.players[seat]).user_id:
        table = replace(table, scribes=(*table.scribes, player))
    return without(table, [seat])
