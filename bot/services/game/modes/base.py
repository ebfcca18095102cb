"""A game in turns, and the hooks by which another mode differs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar

from bot.engine.dice import ROLLS, Cup
from bot.engine.errors import Refusal
from bot.engine.game import Game
from bot.services.game import exits

if TYPE_CHECKING:
    from bot.services.game.play import Tap
    from bot.services.game.table import Player, Table

# Later rolls of a turn share one allowance, so that saved rolls cannot stall a game.
_TIMED_ROLLS = 2 * ROLLS


@dataclass(frozen=True)
class Mode:
    """A way to play, whose defaults are those of an unrated game in turns in a channel."""

    key: str
    """Stored with its games and results."""
    seats: int
    simultaneous: bool = False
    """It is played as a `Party`."""
    shared_dice: bool = False
    """Everyone gets the same rolls, so a score counts for no best or skill."""
    pace_factor: int = 1
    """How many times the pace's seconds one step may take."""
    all_day: bool = False
    """It is played as the `DailyGame`."""
    rated: bool = False
    """A game between people counts for averages and ratings, as well as for wins."""
    booked: bool = False
    """Seats are taken ahead, as for a `Match` or a `NightParty`."""
    counts_as: str | None = None
    """The key of another mode, under which its results are kept."""
    real_dice: bool = False
    """It is played as `RealDice`."""

    # Seating

    has_lobby = True
    has_rematch = True
    has_solo_offer = True  # Where its lobby cannot be shown, a private game is offered.
    takes_channel = True
    keeps_banned = False  # A ban only stops its player's moves, until it is lifted.
    has_nudges = True  # In a chat, they take the place of the clock and of kicks.

    def for_guests(self) -> str:
        """The key of the mode that is played if this one is asked for with guests."""
        return "real"

    def check_players(self, players: Sequence[Player]) -> None:
        """Raise a refusal if a lobby cannot hold these."""

    def kept_seats(self, earlier: Table) -> Sequence[Player]:
        """The players whose order a rematch's lobby keeps, as each member comes to it."""
        return ()

    def headcount(self, table: Table) -> int:
        """How many people would be put out if the table gave up its channel."""
        return len(table.people)

    def deal(self, table: Table, nonce: str, before: Sequence[Player]) -> Table:
        """The table with its game, and its seats drawn, or moved on by one from `before`."""
        cup = Cup(table.seed, nonce, shared=self.shared_dice)
        drawn = [replace(table.players[i], end_vote=None) for i in cup.order(len(table.players))]
        players = []
        for old in (*before[1:], *before[:1]):
            same = [p for p in drawn if (p.user_id, p.level) == (old.user_id, old.level)]
            if same:
                players.append(same[0])
                drawn.remove(same[0])
        game = Game.begin(table.rules, cup, len(table.players), simultaneous=self.simultaneous)
        return replace(table, game=game, players=(*players, *drawn))

    def acting_seat(self, table: Table, tap: Tap) -> int:
        """The seat that a tap moves for; raises a refusal if there is none."""
        return table.active_seat(tap.user_id)

    def roll_mark(self, table: Table, seat: int) -> int:
        """What a control's id says of the dice that it is for."""
        return table.begun().seats[seat].turn.rolls

    def remove(self, table: Table, user_id: int) -> Table:
        """The table without a person who chose to go."""
        seat = table.seat_of(user_id)
        return exits.depart(table, [seat]) if seat in table.people else table

    def forget(self, table: Table, user_id: int) -> Table:
        """The table without a person who is deleting their data."""
        return self.remove(table, user_id)

    def unname(self, table: Table, user_id: int) -> Table:
        """The table, open or not, without a deleted person's name where it is not on a seat."""
        if table.tries.best and table.tries.best.user_id == user_id:
            return replace(table, tries=replace(table.tries, best=None, best_total=0))
        return table

    def expel(self, table: Table, user_id: int) -> Table:
        """Take a banned member out with no result, full card or not, so that a ban makes no win."""
        seat = table.seat_of(user_id)
        return (
            exits.depart(exits.take_out(table, {seat: "excused"}), [])
            if seat in table.people
            else table
        )

    def kick(self, table: Table, by_id: int, target_id: int, moderator: bool) -> Table:
        """Remove someone else, in a way that cannot hand the kicker a win or spare them a loss."""
        kicker, target = table.seat_of(by_id), table.seat_of(target_id)
        if target is None or table.players[target].exit:
            raise Refusal("target-not-playing")
        if not moderator and (kicker is None or kicker != table.host):
            raise Refusal("kick-not-allowed")
        if table.game is None:
            return exits.depart(replace(table, barred=(*table.barred, target_id)), [target])
        if table.has_full_card(target):
            raise Refusal("kick-card-full")
        if kicker is None or kicker not in table.people:
            after = exits.depart(table, [target], excused=True)
            if kicker is not None and _has_lost(table, kicker) and not _has_lost(after, kicker):
                raise Refusal("end-after-forfeit")
            return after
        if self.lead(table.game, kicker, target) <= 0:
            raise Refusal("kick-not-ahead")
        if table.players[target].strikes:
            return exits.depart(table, [target])
        if not moderator:
            raise Refusal("kick-needs-timeout")
        return exits.depart(table.with_player(kicker, may_win=False), [target], excused=True)

    def end(self, table: Table, user_id: int, moderator: bool) -> Table:
        """End the game on a moderator's word, or count a player's vote to."""
        seat = table.seat_of(user_id)
        if moderator and (seat is None or not _has_a_stake(table, seat)):
            return exits.close(table, "ended")
        if moderator and seat not in table.people:
            raise Refusal("end-after-forfeit")
        table = table.with_player(table.active_seat(user_id), end_vote=table.round)
        return exits.close(table, "ended") if table.end_voters == table.people else table

    def contestants(self, table: Table) -> Iterable[int]:
        """The seats of which one must have played, for a game to go on after someone has left."""
        return table.people

    def lead(self, game: Game, seat: int, rival: int) -> int:
        """How far a seat is ahead, leaving out a box that it has only for moving earlier."""
        card, last = game.seats[seat].card, game.seats[seat].last
        if last and len(card.boxes) > len(game.seats[rival].card.boxes):
            card = card.erase(last.box, last.extra)
        return game.rules.total(card) - game.total(rival)

    # The clock

    fixed_pace: ClassVar[str | None] = None
    parks_after: ClassVar[int | None] = None  # Idle seconds, however many are at the table.
    ending_when_late: ClassVar[str | None] = None  # With one, its deadline is a closing time.

    def awaited(self, table: Table) -> list[int]:
        """The seats of the people who have to move."""
        return [seat for seat in table.movers if not table.players[seat].level]

    def is_timed(self, table: Table) -> bool:
        """Whether the present step gets a deadline, given that there is company."""
        return bool(self.awaited(table))

    def hurry(self, table: Table) -> int | None:
        """The seconds to which the present step is cut short, if it is."""
        return None

    def no_shows(self, table: Table) -> list[int]:
        """The seats that a first timeout puts out."""
        return []

    def next_turn(self, table: Table) -> tuple[int, int] | None:
        """The round and seat of the one person whose turn the public board shows."""
        return table.up_next

    def called_seats(self, table: Table) -> list[int]:
        """The people who may move now. Nobody waits for the computers before them."""
        return [turn[1]] if (turn := self.next_turn(table)) else []

    def turn_number(self, table: Table) -> int:
        """A number that grows with every turn. It is stored."""
        return table.round * 100 + table.movers[0] if table.movers else 0

    def step(self, table: Table) -> object:
        """A value that changes whenever the clock has to start again."""
        if not table.movers:
            return table.phase, len(table.players), table.options
        rolls = table.begun().seats[table.movers[0]].turn.rolls
        if table.venue.has_clock:  # Without one, every roll must answer a nudge.
            rolls = min(rolls, _TIMED_ROLLS)
        return self.turn_number(table), rolls, table.is_solo

    def final_at(self, table: Table) -> float | None:
        """When a finished game is reviewed, and can no longer change."""
        return table.touched_at

    # Counting

    standings = "server"
    has_results = True  # Else there is nothing to count, or to void.
    has_review = True
    no_review = "real-no-review"  # The refusal, if it has none.
    has_ghosts = True  # Others may play the dice of its winner.
    unrevealed = "still-running"  # The refusal for a look into a game whose seed is secret.
    passed_over = "passed-over-running"  # The note that an earlier game is shown in its place.

    @property
    def sets_bests(self) -> bool:
        """Whether a score counts for bests and skill."""
        return not self.shared_dice

    def has_chances(self, table: Table) -> bool:
        """Whether a table's seats have chances to win: rivals take turns with dice of their own.

        They are not worked out for rules that save rolls.
        """
        has_rivals = table.game is not None and len(table.players) > 1
        return has_rivals and not (self.shared_dice or table.rules.saves_rolls)

    def kind(self, table: Table) -> str:
        """The kind of game under which a table's results are kept."""
        placed = [player for player in table.players if player.exit != "excused"]
        if table.options.hints:
            return "practice"
        if self.shared_dice or sum(not player.level for player in placed) > 1:
            return self.counts_as or self.key
        return "computer" if len(placed) > 1 else "solo"

    def is_revealed(self, table: Table, now: float) -> bool:
        """Whether the seed may be known."""
        return not table.is_open

    # The board

    board = "turns"  # Which pages draw it.
    private_boards = False  # Each player moves on a board that only they can see.
    keeps_board_in_view = False  # No call brings its board down, so a move does if need be.

    def readers(self, table: Table) -> list[int]:
        """Whose wish for plain text counts: the next mover's on a turn's board, else anyone's."""
        if not table.is_private and (turn := self.next_turn(table)):
            return table.user_ids([turn[1]])
        players = (*table.players, *filter(None, [table.reserved]))
        return [p.user_id for p in players if p.user_id and not (p.exit and table.is_open)]


def _has_lost(table: Table, seat: int) -> bool:
    """Whether a seat has forfeited, and there is a person for that to be a loss to."""
    people = (n for n, p in enumerate(table.players) if not p.level and p.exit != "excused")
    rivals = [other for other in people if other != seat and table.has_played(other)]
    return table.players[seat].exit == "forfeit" and bool(rivals) and table.phase != "abandoned"


def _has_a_stake(table: Table, seat: int) -> bool:
    """Whether a seat would gain from a game with no result: it is behind, or a card is full."""
    game, exit_ = table.game, table.players[seat].exit
    if game is None or table.is_early or exit_:
        return exit_ == "forfeit"
    behind = any(table.mode.lead(game, seat, rival) < 0 for rival in table.people)
    return behind or any(map(table.has_full_card, table.people))
