"""A game as an immutable value: each move gives a new game or raises `IllegalMove`."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any

from bot.engine.card import Card
from bot.engine.dice import Cup, Dice
from bot.engine.errors import IllegalMove, OutdatedMove
from bot.engine.moves import Move
from bot.engine.rules import RuleSet
from bot.engine.turn import Turn


@dataclass(frozen=True)
class Scoring:
    """The score that ended a turn, with enough to describe it and to undo it."""

    turn: Turn
    box: str
    points: int
    extra: int
    timeout: bool


@dataclass(frozen=True)
class Seat:
    """One player's card and dice."""

    card: Card = field(default_factory=Card)
    turn: Turn = field(default_factory=Turn)
    last: Scoring | None = None
    playing: bool = True
    entered: tuple[Dice, ...] = ()
    """In a game of `typed` dice, those of each filled box, in the order of the card's filling.

    A turn that was typed as points has none.
    """


@dataclass(frozen=True)
class Game:
    """One game's whole state: its rules, its cup, and each seat's card and dice.

    The round and whose turn it is follow from the cards, so neither is stored.
    """

    rules: RuleSet
    cup: Cup
    seats: tuple[Seat, ...]
    simultaneous: bool = False
    """Everyone plays each round at once."""
    last_scorer: int | None = None
    log: tuple[Move, ...] = ()
    """The moves made so far. A caller may empty it, for example after saving them."""
    typed: bool = False
    """The dice are real ones, which are typed in as `bot.engine.typed` does. The cup is unused."""
    order: tuple[int, ...] = ()
    """The seats in the order of play, once that has been changed. Later seats follow these."""

    @classmethod
    def begin(cls, rules: RuleSet, cup: Cup, players: int, *, simultaneous: bool = False) -> "Game":
        """A game with empty cards."""
        return cls(rules, cup, (Seat(),) * players, simultaneous)

    @cached_property
    def round(self) -> int:
        """The round in play, counted from 1; one past the last when the game is over."""
        filled = (len(seat.card.boxes) for seat in self.seats if seat.playing)
        return min(filled, default=self.rules.rounds) + 1

    @property
    def over(self) -> bool:
        """Whether nobody has a turn left."""
        return self.round > self.rules.rounds

    @property
    def lineup(self) -> tuple[int, ...]:
        """Every seat, in the order of play."""
        return (*self.order, *range(len(self.order), len(self.seats)))

    @cached_property
    def movers(self) -> tuple[int, ...]:
        """The seats that may move now."""
        seats = ((number, self.seats[number]) for number in self.lineup)
        waiting = tuple(
            number
            for number, seat in seats
            if seat.playing and len(seat.card.boxes) < self.round and not self.over
        )
        return waiting if self.simultaneous else waiting[:1]

    def total(self, seat: int) -> int:
        """A seat's points so far."""
        return self.rules.total(self.seats[seat].card)

    def revealed_card(self, seat: int) -> Card:
        """A seat's card as others may see it: a simultaneous round is secret until it closes."""
        card, last = self.seats[seat].card, self.seats[seat].last
        if self.simultaneous and last and len(card.boxes) == self.round:
            return card.erase(last.box, last.extra)
        return card

    def revealed_total(self, seat: int) -> int:
        """A seat's points as others may see them."""
        return self.rules.total(self.revealed_card(seat))

    def options(self, seat: int) -> dict[str, int]:
        """The boxes that may take a seat's dice or typed points, with their points."""
        card, turn = self.seats[seat].card, self.seats[seat].turn
        if turn.points is not None:
            return self.rules.options_for_points(card, turn.points)
        return self.rules.options(card, turn.dice) if turn.dice else {}

    def toggle(self, seat: int, position: int) -> "Game":
        """Hold or release one die."""
        return self.with_seat(seat, turn=self._turn(seat).toggle(position))

    def hold(self, seat: int, positions: Sequence[int]) -> "Game":
        """Hold exactly these dice."""
        return self.with_seat(seat, turn=self._turn(seat).hold(set(positions)))

    def roll(self, seat: int, *, timeout: bool = False) -> "Game":
        """Throw the dice that are not held."""
        if self.typed:
            raise IllegalMove("typed-dice")
        before = self._turn(seat)
        throw = partial(self.cup.face, seat, self.round, before.rolls + 1)
        turn = before.roll(throw, lock=self.rules.locked_holds, count=self.rules.dice)
        move = Move("roll", seat, self.round, turn.dice, turn.held, timeout=timeout)
        return self.with_seat(seat, move, turn=turn)

    def score(self, seat: int, box: str, *, timeout: bool = False) -> "Game":
        """Fill a box, which ends the turn."""
        turn, card, options = self._turn(seat), self.seats[seat].card, self.options(seat)
        if turn.entry is None:
            raise IllegalMove("roll-first")
        if box not in options:
            raise self._why_not(card, turn, box)
        last = Scoring(turn, box, options[box], self.rules.extra(card, turn.dice), timeout)
        move = Move("score", seat, self.round, turn.dice, (), box, last.points, timeout)
        filled = card.fill(box, last.points, last.extra)
        entered = (*self.seats[seat].entered, turn.dice) if self.typed else ()
        # Nobody counts the rolls of real dice.
        following = Turn(saved=turn.rolls_left if self.rules.saves_rolls and not self.typed else 0)
        game = self.with_seat(seat, move, card=filled, turn=following, last=last, entered=entered)
        return replace(game, last_scorer=seat)

    def _why_not(self, card: Card, turn: Turn, key: str) -> IllegalMove:
        box = next((box for box in self.rules.boxes if box.key == key), None)
        if box is None:
            return IllegalMove("no-such-box")
        if key in card.boxes:
            return IllegalMove("box-filled")
        if box not in self.rules.open_boxes(card):
            return IllegalMove("out-of-order")
        if turn.points is None:
            return IllegalMove("joker-forbids")
        if self.rules.pays(box, turn.points):
            return IllegalMove("points-need-dice")
        return IllegalMove("points-not-in-box", points=turn.points, box=key)

    def time_out(self, seat: int) -> "Game":
        """Put the dice, rolled once if need be, in the box that pays most."""
        game = self if self._turn(seat).dice else self.roll(seat, timeout=True)
        options = game.options(seat)
        return game.score(seat, max(options, key=options.__getitem__), timeout=True)

    def can_undo(self, seat: int) -> bool:
        """Whether a seat may take back its last score.

        It may once a turn, until the next roll or the close of a simultaneous round. A timeout's
        score cannot be undone, and nothing can once the game is over.
        """
        own = self.seats[seat]
        if not own.last or own.last.timeout or own.last.turn.undone:
            return False
        if self.over or not own.playing:
            return False
        if self.simultaneous:
            return len(own.card.boxes) == self.round
        return seat == self.last_scorer and all(other.turn.entry is None for other in self.seats)

    def undo(self, seat: int) -> "Game":
        """Empty the box just filled and put the dice back."""
        card, last = self.seats[seat].card, self.seats[seat].last
        if last is None or not self.can_undo(seat):
            raise OutdatedMove("cannot-undo")
        move = Move("undo", seat, len(card.boxes), box=last.box)
        turn = replace(last.turn, undone=True)
        card, entered = card.erase(last.box, last.extra), self.seats[seat].entered[:-1]
        return self.with_seat(seat, move, card=card, turn=turn, last=None, entered=entered)

    def join(self) -> "Game":
        """Add a last seat, during the first round."""
        if self.round > 1:
            raise OutdatedMove("too-late-to-join")
        move = Move("join", len(self.seats), self.round)
        return replace(self, seats=(*self.seats, Seat()), log=(*self.log, move))

    def leave(self, seat: int) -> "Game":
        """Take a seat out of play; its card stays as it is."""
        if self.over or not self.seats[seat].playing:
            raise IllegalMove("not-playing")
        # Wiping dice that were seen must not reopen the previous player's undo.
        seen = self.seats[seat].turn.entry is not None
        game = replace(self, last_scorer=None) if seen else self
        return game.with_seat(seat, Move("leave", seat, self.round), turn=Turn(), playing=False)

    def _turn(self, seat: int) -> Turn:
        if seat not in self.movers:
            raise IllegalMove("not-your-turn")
        return self.seats[seat].turn

    def with_seat(self, seat: int, move: Move | None = None, **changes: Any) -> "Game":
        """This game with a seat changed and a move logged. No rule is checked."""
        seats = (*self.seats[:seat], replace(self.seats[seat], **changes), *self.seats[seat + 1 :])
        return replace(self, seats=seats, log=(*self.log, move) if move else self.log)


def places(totals: Sequence[float]) -> list[int]:
    """The place of each total; equal totals share one, and the next is skipped."""
    return [1 + sum(other > total for other in totals) for total in totals]
