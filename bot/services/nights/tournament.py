"""The rules of a tournament, which players call a cup. Nothing here has I/O.

It is scheduled and signed up for like a night. Unlike a night:
- It is held once. If its sign-up could not be posted it is put off by a day, up to seven times.
  Once posted, it begins however late.
- It needs 3 to 64 entrants, whom it seeds by rating. Top seeds get byes, and nobody joins later.
- Pairs play in threads of their own, as soon as both are known. The better seed starts, and a tie
  is played again the other way round.
- Whoever leaves, times out or is removed is out, and their opponent goes through. If neither
  ever chooses a box, both are out.
- The winner gets a crown, whose post is tried for a week. A void changes neither the bracket nor
  the crown, but an admin may take a crown back.
- Whoever is still in cannot use their office on it, by cancelling, ending, kicking or banning.

A match is a rated game in turns, and counts as one. Unlike one:
- It has no lobby, latecomers or rematch, and moves to a new thread if its own is gone.
- Whoever outlasts the other goes through, even if they have yet to choose a box.

`tournaments.py` carries these out, and `game/modes/match.py` has the match's hooks.
"""

from collections.abc import Mapping, Set
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, Self

from bot.engine.errors import Refusal
from bot.services.game.table import Table
from bot.services.game.timing import DAY, HOUR
from bot.services.nights.bracket import NOBODY, PENDING, Bracket, Exit
from bot.services.nights.event import CHECK_SECONDS, POST_AGAIN, THREAD_AGAIN, Event
from bot.services.nights.times import next_date

_FEWEST_ENTRANTS = 3
_MOST_POSTPONEMENTS = 7
_TRIES_FOR_A_CROWN = 7 * DAY // POST_AGAIN
_NAMES_AWAITED = 365 * DAY


@dataclass(frozen=True)
class Match:
    """Where and in which game a match of the bracket is played."""

    number: int
    thread_id: int | None = None
    game_id: str | None = None
    """The last of its `games`: a tie, or a game that is ended, is played again."""
    games: int = 0
    live: bool = False
    """That game is on."""
    news: Literal["begun", "over"] | None = None
    """What has happened and is not posted in its thread yet."""


class Field(NamedTuple):
    """Who is there, for a tournament's step."""

    signed_up: int
    present: Set[int]
    """The seeds who have not withdrawn."""
    removed: Set[int]
    """The seeds who were kicked or banned."""
    games: Mapping[int, Table]
    """By match, each live game that can be read."""


@dataclass(frozen=True)
class Tournament(Event):
    """A knockout, from its sign-up to its crown."""

    kind = "cup"
    seats = 64

    postponements: int = 0
    """How many days it has been put off, as its sign-up could not be posted in time."""
    bracket: Bracket | None = None
    matches: tuple[Match, ...] = ()
    refused_thread: bool = False
    """Discord refused the last thread for a match."""
    refused_endings: int = 0
    """How often Discord has refused the post of its ending."""
    hidden_seeds: tuple[int, ...] = ()
    """A finished one is kept while its bracket hides these banned entrants, to name them again."""

    @property
    def has_begun(self) -> bool:
        """Whether its entrants have been seeded."""
        return self.bracket is not None

    @property
    def is_held_up(self) -> bool:
        """Whether Discord has refused it a post or a thread."""
        return self.barred or self.refused_thread

    @property
    def unopened(self) -> list[int]:
        """The matches that are ready, and lack a game or a thread to play it in."""
        ready = self.bracket.ready if self.bracket and self.is_on else ()
        return [m.number for m in map(self.match, ready) if not (m.live and m.thread_id)]

    @property
    def crowning_game(self) -> str:
        """The last game that its champion won, or its own id if they had to play none."""
        bracket = self.begun()
        won = (self.match(n) for n, seed in enumerate(bracket.winners) if seed == bracket.champion)
        return next((match.game_id for match in won if match.game_id), self.id)

    def openable(self, now: float) -> list[int]:
        """Those `unopened` matches that need not wait for Discord's ration of threads."""
        rationed = now < (self.threads_at or 0)
        return [each for each in self.unopened if self.match(each).thread_id or not rationed]

    def begun(self) -> Bracket:
        """The bracket of one that has begun."""
        assert self.bracket
        return self.bracket

    def match(self, number: int) -> Match:
        """A match, whether or not it has been opened."""
        return next((each for each in self.matches if each.number == number), Match(number))

    def games_before(self, number: int) -> list[str]:
        """The last game of each earlier match that a match's players were in."""
        sides = self.begun().sides
        earlier = (
            m for m in self.matches if m.number != number and {*sides(m.number)} & {*sides(number)}
        )
        return [match.game_id for match in earlier if match.game_id]

    def clash(self) -> Refusal | None:
        """One that has begun may run for weeks, but its hour is past."""
        return None if self.bracket else Refusal("cup-exists")

    def due_at(self, now: float) -> float | None:
        """At once for its matches too. What Discord has refused waits for `next_at`."""
        if self.hidden_seeds or self.refused_endings:
            return self.next_at
        if any(m.news for m in self.matches) or (self.openable(now) and not self.refused_thread):
            return now
        due_at = super().due_at(now)
        if due_at and self.threads_at and self.unopened:
            return min(due_at, self.threads_at)
        return due_at

    def step(self, field: Field, zone: str, now: float) -> Self:
        """The next state, with its own news and its matches', from its hour on."""
        if self.bracket:
            return self._played_on(field, now)
        if self.stage == "planned" or not (field.signed_up or self.post_id):
            return self._postponed(zone, now)
        if field.signed_up < _FEWEST_ENTRANTS:
            return self.ended("too-few")
        seeded = replace(self, bracket=Bracket.of(min(field.signed_up, self.seats)), barred=False)
        return replace(seeded, stage="playing", news=None, next_at=now + CHECK_SECONDS)

    def with_match(self, number: int, **changes: Any) -> Self:
        """The tournament with one match changed."""
        others = (each for each in self.matches if each.number != number)
        return replace(self, matches=(*others, replace(self.match(number), **changes)))

    def denied_thread(self, refusal: Refusal, now: float) -> Self:
        """It cannot go on without threads, so it asks again whatever the reason was."""
        if (after := super().denied_thread(refusal, now)).threads_at:
            return after
        return replace(after, refused_thread=True, next_at=now + THREAD_AGAIN)

    def kept(self, hidden_seeds: tuple[int, ...], now: float) -> Self | None:
        """What is left to do once its ending has been tried, or None if it can be forgotten."""
        unposted = self.has_begun and self.barred and not self.hidden_seeds
        if unposted and self.refused_endings < _TRIES_FOR_A_CROWN:
            return replace(self, refused_endings=self.refused_endings + 1, next_at=now + POST_AGAIN)
        if hidden_seeds and now < self.starts_at + _NAMES_AWAITED:
            return replace(self, hidden_seeds=hidden_seeds, next_at=now + DAY)
        return None

    def _postponed(self, zone: str, now: float) -> Self:
        """Put off to the same hour of the next day that leaves time to sign up."""
        if self.postponements >= _MOST_POSTPONEMENTS:
            return self.ended("missed")
        day = next_date(None, self.plan.at, zone, now + HOUR)
        later = self.planned(self.id, self.plan, day, zone)
        later = replace(later, postponements=self.postponements + 1, barred=self.barred)
        return later.led_up(now, anyone=False)

    def _played_on(self, field: Field, now: float) -> Self:
        """Move winners on, and take out whoever has gone."""
        after = self
        live = [match.number for match in self.matches if match.live]
        for number in live:
            after = after._judged(number, field.games.get(number), now)
        bracket = after.begun().without({*range(1, self.begun().entrants + 1)} - field.present)
        exits: dict[int, Exit] = dict.fromkeys(bracket.gone, "left")
        for number, game in field.games.items():
            exits |= _exits(self.begun().seats(number), game)
        for seed in field.removed & exits.keys():
            exits[seed] = "removed"
        after = replace(after, bracket=bracket.noting(exits), next_at=now + CHECK_SECONDS)
        for number in live:
            if number not in bracket.ready:
                after = after.with_match(number, live=False, news="over")
        if bracket.champion == PENDING:
            return replace(after, refused_thread=False)
        return after.ended("crowned" if bracket.champion in field.present else "stopped")

    def _judged(self, number: int, game: Table | None, now: float) -> Self:
        """The tournament with what a match's game has decided, if anything."""
        if game is None:
            return self.with_match(number, live=False)
        bracket = self.begun()
        seeds = bracket.seats(number)
        left = [s for s, p in zip(seeds, game.players, strict=True) if p.exit in (None, "retired")]
        if len(left) < len(seeds):
            return replace(self, bracket=bracket.decided(number, left[0] if left else NOBODY))
        if game.is_open:
            # Its board cannot be shown, as in a locked or deleted thread.
            stuck = game.timer.paused and now >= game.timer.started_at + CHECK_SECONDS
            return self.with_match(number, thread_id=None if stuck else game.channel_id)
        if game.phase == "abandoned":
            thread_id = None if game.ending == "unreachable" else self.match(number).thread_id
            return self.with_match(number, live=False, thread_id=thread_id)
        first, second = map(game.begun().total, range(len(seeds)))
        if first == second:
            return replace(self, bracket=bracket.tied(number)).with_match(number, live=False)
        return replace(self, bracket=bracket.decided(number, seeds[second > first]))


def _exits(seeds: tuple[int, int], game: Table) -> dict[int, Exit]:
    """How those went who did not see their match through."""
    exits: dict[int, Exit] = {}
    for seat, (seed, player) in enumerate(zip(seeds, game.players, strict=True)):
        if player.exit in ("excused", "forfeit"):
            # A full card is forfeited if the clock filled most of it.
            by_clock = player.timed_out or game.has_full_card(seat)
            exits[seed] = "timed-out" if by_clock else "left"
    return exits
