"""A cup's match: a rated game in turns, for two whom the bracket seats.

All that a cup does differently is listed at the top of `nights/tournament.py`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from bot.services.game.modes.base import Mode

if TYPE_CHECKING:
    from bot.services.game.table import Table


class Match(Mode):
    """The bracket opens it, and says who plays next."""

    has_lobby = False
    has_rematch = False

    def contestants(self, table: Table) -> range:
        """Whoever outlasts a player goes through, even if they have yet to choose a box."""
        return range(len(table.players))
