"""A table: a game together with its people, its settings and its clock.

These fields are also the stored format, so none may be renamed. A new one needs a default, and a
migration, even an empty one, so that older releases refuse the database instead of its games.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from bot.engine.dice import Dice
from bot.engine.errors import Outdated, Refusal
from bot.engine.game import Game
from bot.engine.rules import RuleSet
from bot.engine.rulesets import rules_for
from bot.services.game.modes import Mode, mode_named
from bot.services.game.venues import CHAT, Venue, venue_of
from bot.solver.reasons import Advice

Phase = Literal["lobby", "playing", "finished", "abandoned"]
Exit = Literal["excused", "forfeit", "retired"]
"""How a player went early: with no result, in last place, or with the game already won."""

STRIKES_TO_GO = 2
SLOW_PACES = ("slow", "relaxed")


@dataclass(frozen=True)
class Options:
    """What was chosen at the start."""

    rules: str
    language: str
    pace: str = "live"
    mode: str = "turns"
    hints: bool = False
    shelved: str = ""
    """House rules, parted by spaces, that the host picked and the present rule set cannot take."""


@dataclass(frozen=True)
class Outcome:
    """A player's place, record, rating and review, as the final board shows them."""

    place: int
    record: Literal["personal", "server"] | None = None
    rating: int | None = None
    rating_change: int = 0
    provisional: bool = False
    luck: float | None = None
    given_away: float | None = None
    milestones: tuple[str, ...] = ()
    """The keys of those that this game was the first to reach."""
    head_to_head: tuple[int, ...] = ()
    """Between two people, as of this game: wins, losses, ties, and wins in a row."""


@dataclass(frozen=True)
class Lesson:
    """What the coach last said to a player, and of which round and roll."""

    round: int
    roll: int
    advice: Advice
    dice: Dice = ()
    """The dice on which a costly move was made."""


@dataclass(frozen=True)
class Gift:
    """More time for a player's turn in one round, and the seat that gave it."""

    round: int
    until: float
    giver: int


@dataclass(frozen=True)
class Player:
    """A person, a guest, a computer (it has a `level`), or someone who has deleted their data."""

    user_id: int | None
    name: str = ""
    level: str | None = None
    arrival: int = 0
    strikes: int = 0
    """Timeouts in a row."""
    exit: Exit | None = None
    may_win: bool = True
    end_vote: int | None = None
    """The round in which they asked to end the game."""
    outcome: Outcome | None = None
    novice: bool = False
    """They had never finished a game when they sat down."""
    chose: bool = False
    """They have chosen a box, even if they took it back."""
    language: str | None = None
    """What their turns are drawn in, if not the table's language."""
    lesson: Lesson | None = None
    timeouts: int = 0
    """The boxes that the clock filled for them."""
    guest_of: int | None = None
    """For a guest, who has a name and no id: the member who entered them."""
    gift: Gift | None = None

    @property
    def id(self) -> int:
        """The `user_id` of someone who is known to be a member."""
        assert self.user_id is not None
        return self.user_id

    @property
    def owner(self) -> int | None:
        """The member whose data this seat is."""
        return self.user_id or self.guest_of

    @property
    def timed_out(self) -> bool:
        """Whether the clock put them out."""
        return bool(self.exit) and self.strikes >= STRIKES_TO_GO


@dataclass(frozen=True)
class GhostTurn:
    """What a ghost scored in one round, and its total by then with any bonuses."""

    box: str
    points: int
    total: int


@dataclass(frozen=True)
class Ghost:
    """What a ghost game is played against: one seat of a finished game, the original."""

    game_id: str
    owner: Player
    turns: tuple[GhostTurn, ...]

    @property
    def total(self) -> int:
        """The score to beat."""
        return self.turns[-1].total


@dataclass(frozen=True)
class Tries:
    """The ghost games that were finished against a result."""

    count: int = 0
    best: Player | None = None
    best_total: int = 0
    beaten: bool = False
    """It has been beaten, even if that try no longer counts."""


@dataclass(frozen=True)
class Timer:
    """The wait for the next step. Without a deadline, it may take any time."""

    started_at: float
    deadline: float | None = None
    version: int = 0
    """The version of the table that first had this timer."""
    paused: bool = False
    warned: bool = False
    """Whether the board says that this time is nearly up."""

    def is_late(self, now: float) -> bool:
        """Whether the deadline has passed."""
        return self.deadline is not None and self.deadline <= now


@dataclass(frozen=True)
class Table:
    """`players` are in seat order once the game has begun."""

    id: str
    guild_id: int
    """A server, 0 for direct messages with the bot, or minus the channel's id for a chat."""
    channel_id: int
    options: Options
    seed: bytes
    players: tuple[Player, ...]
    created_at: float
    touched_at: float
    """When the game last got any further, or else ended."""
    timer: Timer
    phase: Phase = "lobby"
    game: Game | None = None
    version: int = 0
    revision: int = 0
    """The last version that changed the public board."""
    moves: int = 0
    undo_timer: Timer | None = None
    reminded_turn: int = 0
    parked: bool = False
    """A solo game that has given up its channel."""
    barred: tuple[int, ...] = ()
    """People who may not take a seat, by id; or by a hash of it, if they deleted their data."""
    rematch_of: str | None = None
    day: str | None = None
    ending: str | None = None
    """Why it was abandoned."""
    reviewed: bool = False
    void: bool = False
    struck: bool = False
    """It is void by the wish of those who kept it, who may take that back."""
    invited: tuple[int, ...] = ()
    """People whom the lobby calls."""
    rematched: bool = False
    """Whether its players have been called to a rematch."""
    seats_fixed: bool = False
    """The first round has been over, even if an undo has gone back to it."""
    undo_closed: bool = False
    """The last box cannot be taken back any more, since its turn's deadline has passed."""
    scribes: tuple[Player, ...] = ()
    """Members who keep score for real dice, and do not play."""
    mended: tuple[tuple[int, int], ...] = ()
    """The seat and round of each turn that was corrected, the latest last."""
    reserved: Player | None = None
    """In a challenge's lobby, the one person who may take the other seat."""
    by_challenge: bool = False
    """It is for two, and its rematch is a challenge as well."""
    cup_id: str | None = None
    """The knockout cup in which it is a match."""
    chat_server_id: int | None = None
    """The server that its chat is a channel of, if any. A link to its board has to name that."""
    ghost: Ghost | None = None
    tries: Tries = Tries()

    @cached_property
    def mode(self) -> Mode:
        """The way that it is played."""
        return mode_named(self.options.mode)

    @cached_property
    def rules(self) -> RuleSet:
        """The rule set in use."""
        return rules_for(self.options.rules)

    @property
    def venue(self) -> Venue:
        """What is possible in its channel."""
        return venue_of(self.guild_id)

    @property
    def in_chat(self) -> bool:
        """Whether it is in a chat. To learn what is possible there, ask `venue`."""
        return self.venue is CHAT

    @property
    def is_open(self) -> bool:
        """Whether it is in its lobby or being played."""
        return self.phase in ("lobby", "playing")

    @property
    def holds_channel(self) -> bool:
        """Whether it occupies its channel, so that no other game can start there."""
        return self.is_open and self.mode.takes_channel and not (self.parked or self.awaits_anyone)

    @property
    def is_challenge(self) -> bool:
        """Whether it is a challenge that has not been accepted."""
        return self.by_challenge and self.game is None

    @property
    def awaits_anyone(self) -> bool:
        """Whether it is an open challenge: one that waits, with its seat reserved for nobody."""
        return self.is_challenge and self.is_open and self.reserved is None

    @property
    def is_private(self) -> bool:
        """Whether it is played on private boards."""
        return self.game is not None and (self.parked or self.mode.private_boards)

    @property
    def is_for_two(self) -> bool:
        """Whether it is a challenge or a cup's match, which nobody else may join."""
        return self.by_challenge or bool(self.cup_id)

    @property
    def is_slow(self) -> bool:
        """Whether it is played over days, so that its players are mostly away."""
        return self.options.pace in SLOW_PACES

    @property
    def round(self) -> int:
        """The round in play, or 0 in the lobby."""
        return self.game.round if self.game else 0

    @property
    def is_early(self) -> bool:
        """Whether people may still join, and leave at no cost."""
        return self.round <= 1 and not self.seats_fixed

    @cached_property
    def people(self) -> list[int]:
        """The seats of the people who are still in."""
        return [seat for seat, p in enumerate(self.players) if not p.level and not p.exit]

    @property
    def host(self) -> int | None:
        """The seat of whoever has been here longest, so the role passes on by itself."""
        return min(self.people, key=lambda seat: self.players[seat].arrival, default=None)

    @property
    def members(self) -> list[Player]:
        """Who may act here, the host first: people who are still in, guests aside, and scribes."""
        playing = (player for player in self.players if player.user_id and not player.exit)
        return sorted((*playing, *self.scribes), key=lambda player: player.arrival)

    @property
    def member_ids(self) -> list[int]:
        """The ids of the `members`."""
        return [member.id for member in self.members]

    @property
    def host_id(self) -> int:
        """The id of the member who has been here longest."""
        return self.members[0].id

    @property
    def next_arrival(self) -> int:
        """The number of whoever comes next."""
        return 1 + max(player.arrival for player in (*self.players, *self.scribes))

    @property
    def decided(self) -> bool:
        """Whether one person has outlasted all the others. With half a card, they have won."""
        return len(self.people) == 1 and any(p.exit == "forfeit" for p in self.players)

    @property
    def is_solo(self) -> bool:
        """Whether one person is playing alone or against computers, so that no clock is needed."""
        return len(self.people) == 1 and not self.decided

    @cached_property
    def movers(self) -> tuple[int, ...]:
        """The seats that the game is waiting for."""
        return self.game.movers if self.game and self.phase == "playing" else ()

    @cached_property
    def up_next(self) -> tuple[int, int] | None:
        """The round and seat of the first person to move, once any computers before them have."""
        if not self.movers:
            return None
        game = self.begun()
        people = (seat for seat in game.lineup if seat in self.people)
        turns = ((len(game.seats[seat].card.boxes) + 1, seat) for seat in people)
        to_come = (turn for turn in turns if turn[0] <= self.rules.rounds)
        return min(to_come, key=lambda turn: turn[0], default=None)

    @property
    def gift(self) -> Gift | None:
        """The time that was given for the turn in play, if any."""
        gift = self.players[self.movers[0]].gift if self.movers else None
        return gift if gift and gift.round == self.round else None

    @property
    def end_voters(self) -> list[int]:
        """The people who have asked to end the game in this round or the one before."""
        votes = ((seat, self.players[seat].end_vote) for seat in self.people)
        return [seat for seat, vote in votes if vote is not None and vote >= self.round - 1]

    def has_played(self, seat: int) -> bool:
        """Whether a seat has ever chosen a box. Games stored without `chose` go by the card."""
        player = self.players[seat]
        return player.chose or len(self.begun().seats[seat].card.boxes) > player.strikes

    def has_full_card(self, seat: int) -> bool:
        """Whether a seat has filled every box."""
        return bool(self.game and len(self.game.seats[seat].card.boxes) == self.rules.rounds)

    def short_of_half(self, seat: int) -> int:
        """How many more boxes a seat has to choose to have half a card. Timeouts do not count."""
        player, filled = self.players[seat], len(self.begun().seats[seat].card.boxes)
        chosen = filled - max(player.timeouts, player.strikes)
        return max(0, (self.rules.rounds + 1) // 2 - chosen)

    def user_ids(self, seats: Iterable[int]) -> list[int]:
        """The ids of the members in these seats."""
        return [user_id for seat in seats if (user_id := self.players[seat].user_id)]

    def seat_of(self, user_id: int) -> int | None:
        """A person's seat, also after they have left the game."""
        return next((seat for seat, p in enumerate(self.players) if p.user_id == user_id), None)

    def active_seat(self, user_id: int) -> int:
        """The seat of a person who is still playing; raises a refusal for anyone else."""
        self.require_open()
        seat = self.seat_of(user_id)
        if seat is not None and self.players[seat].timed_out:
            raise Refusal("timed-out")
        if seat is None or self.players[seat].exit:
            raise Refusal("not-playing")
        return seat

    def has_member(self, user_id: int) -> bool:
        """Whether a person is among the `members`."""
        return user_id in self.member_ids

    def guests_of(self, user_id: int) -> list[str]:
        """The names of a member's guests."""
        return [player.name for player in self.players if player.guest_of == user_id]

    def has_seen(self, user_id: int) -> bool:
        """Whether a person has been at this table, or has guests at it."""
        return any(player.owner == user_id for player in (*self.players, *self.scribes))

    def require_member(self, user_id: int) -> None:
        """Raise a refusal unless a person may act here."""
        self.require_open()
        if not self.has_member(user_id):
            self.active_seat(user_id)

    def require_open(self) -> None:
        """Raise a refusal if the game is over."""
        if not self.is_open:
            raise Outdated("game-over")

    def begun(self) -> Game:
        """The game; raises a refusal in a lobby, which has none yet."""
        if self.game is None:
            raise Refusal("not-begun")
        return self.game

    def with_player(self, seat: int, **changes: Any) -> "Table":
        """This table with one player changed."""
        changed = replace(self.players[seat], **changes)
        return replace(self, players=(*self.players[:seat], changed, *self.players[seat + 1 :]))
