"""Real dice: people in one room type in what they rolled, for themselves and for their guests.

Unlike a game in turns:
- It has guests and members who only keep score, and no computers. Seats are not drawn.
- Any member may change the order of play, at any time, and a rematch keeps it. Seats keep their
  numbers. Guests come with their member, or by themselves during the first round.
- Any member moves for anyone, so it has no clock, pings or nudges, and is nobody's move.
- Whoever goes early has no result and no loss. The host may kick or end without a vote.
- After an idle hour a new game may take its channel, and it goes on in private.
- No seed proves its dice. With hints, the form asks which roll it is, and the board advises.
- Its members can correct any turn, and for a week after the end also strike the result: a void
  that they may take back. Nothing falls due at the end of that week.
- Its results have standings of their own. It has no chances, review, rating, milestones or season
  points, so a void only marks its results. A guest's are kept by name, under their member.

The hooks below decide these. Its own moves are in `game/real.py`, `game/seats.py` and
`game/corrections.py`, and `standings/scorekeeper.py` writes its results.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from bot.engine.dice import Cup
from bot.engine.errors import Refusal
from bot.engine.game import Game
from bot.services.game import exits
from bot.services.game.modes.base import Mode

if TYPE_CHECKING:
    from bot.services.game.play import Tap
    from bot.services.game.table import Player, Table

_ABOVE_ANY_DICE = 100_000


class RealDice(Mode):
    """A score sheet that everyone at the table may write on."""

    has_solo_offer = False
    has_nudges = False
    fixed_pace = "live"
    parks_after = 3600
    standings = "real"
    has_review = False
    has_ghosts = False
    board = "real"
    keeps_board_in_view = True

    def check_players(self, players: Sequence[Player]) -> None:
        if any(player.level for player in players):
            raise Refusal("real-no-computer")
        if len(players) > self.seats:
            raise Refusal("too-many-guests", seats=self.seats)

    def kept_seats(self, earlier: Table) -> Sequence[Player]:
        """All but the guests who stopped early."""
        order = earlier.game.lineup if earlier.game else range(len(earlier.players))
        players = (earlier.players[seat] for seat in order)
        return [player for player in players if player.user_id or not player.exit]

    def headcount(self, table: Table) -> int:
        return len(table.members)

    def deal(self, table: Table, nonce: str, before: Sequence[Player]) -> Table:
        """They play in the lobby's order."""
        if not table.players:
            raise Refusal("nobody-seated")
        game = Game.begin(table.rules, Cup(table.seed, nonce), len(table.players))
        return replace(table, game=replace(game, typed=True))

    def acting_seat(self, table: Table, tap: Tap) -> int:
        table.require_member(tap.user_id)
        return tap.seat

    def roll_mark(self, table: Table, seat: int) -> int:
        """The faces or the points, since the same roll can be typed again."""
        turn = table.begun().seats[seat].turn
        if turn.points is not None:
            return _ABOVE_ANY_DICE + turn.points
        return int("".join(map(str, turn.dice)) or 0)

    def remove(self, table: Table, user_id: int) -> Table:
        """Once it has begun, their guests play on."""
        return _without_member(table, user_id, guests_too=not table.game)

    def forget(self, table: Table, user_id: int) -> Table:
        if not table.guild_id and table.has_seen(user_id):  # A DM's channel names its person.
            table = replace(table, channel_id=0)
        return self.expel(table, user_id)

    def expel(self, table: Table, user_id: int) -> Table:
        return _without_member(table, user_id, guests_too=True)

    def kick(self, table: Table, by_id: int, target_id: int, moderator: bool) -> Table:
        """The host may, whatever the scores."""
        if not moderator and by_id != table.host_id:
            raise Refusal("kick-not-allowed")
        if not (table.has_member(target_id) if table.game else table.has_seen(target_id)):
            raise Refusal("target-not-playing")
        return self.remove(replace(table, barred=(*table.barred, target_id)), target_id)

    def end(self, table: Table, user_id: int, moderator: bool) -> Table:
        """The host may, without a vote."""
        if not moderator and user_id != table.host_id:
            raise Refusal("end-not-allowed")
        return exits.close(table, "ended")

    def awaited(self, table: Table) -> list[int]:
        return []

    def next_turn(self, table: Table) -> None:
        return None

    def final_at(self, table: Table) -> None:
        """There is no review to wait for."""

    def has_chances(self, table: Table) -> bool:
        return False

    def kind(self, table: Table) -> str:
        return self.key

    def readers(self, table: Table) -> list[int]:
        return table.member_ids


def without(table: Table, seats: Sequence[int]) -> Table:
    """The table without these seats, which get no result. It closes if it cannot go on."""
    table = exits.take_out(table, dict.fromkeys(seats, "excused"))
    goes_on = table.members and (table.people or not table.game)
    return table if goes_on else exits.abandon(table, "empty")


def _without_member(table: Table, user_id: int, *, guests_too: bool) -> Table:
    theirs = [seat for seat in table.people if table.players[seat].owner == user_id]
    seats = [seat for seat in theirs if guests_too or table.players[seat].user_id]
    scribes = tuple(each for each in table.scribes if each.user_id != user_id)
    if not seats and scribes == table.scribes:
        return table
    return without(replace(table, scribes=scribes), seats)
