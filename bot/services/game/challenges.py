"""A challenge: a lobby with one more seat, which begins when that is taken.

The seat is reserved for one person, or in an open challenge for nobody.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine.errors import Outdated, Refusal
from bot.services.game import exits, seating
from bot.services.game.table import Player, Table


def accept(table: Table, player: Player, nonce: str, now: float, before: Sequence[Player]) -> Table:
    """Seat a person who may accept, and begin as `seating.begin` does."""
    if not table.awaits_anyone:
        _require_challenged(table, player.user_id)
    seated = seating.join(replace(table, reserved=None, by_challenge=False), player)
    begun = seating.begin(seated, seated.host_id, nonce, now, before)
    return replace(begun, by_challenge=True)


def decline(table: Table, user_id: int) -> Table:
    """Close a challenge on the word of the person who was challenged."""
    _require_challenged(table, user_id)
    return exits.abandon(table, "declined")


def rival_in(table: Table, user_id: int) -> Player | None:
    """Whom a person played in a game in turns between just the two of them, unless erased since."""
    if len(table.players) != 2 or not table.mode.rated or table.seat_of(user_id) is None:
        return None
    return next((p for p in table.players if p.user_id not in (user_id, None)), None)


def _require_challenged(table: Table, user_id: int | None) -> None:
    if table.game:
        raise Outdated("already-begun")
    if not table.is_open:
        raise Outdated("challenge-over")
    if table.reserved is None or table.reserved.user_id != user_id:
        raise Refusal("challenge-not-yours")
