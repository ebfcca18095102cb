"""The rules of a night: a few party games in a row, once or every week. Nothing here has I/O."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from bot.engine.errors import Refusal
from bot.services.game.modes import NIGHT
from bot.services.game.table import Table
from bot.services.game.timing import HOUR, MINUTE
from bot.services.nights.event import Ending, Event
from bot.services.nights.times import moment, next_date

USUAL_GAMES, MOST_GAMES = 3, 5
STALLED = 15 * MINUTE
"""A game has no clock while one person is left in it, or its board cannot be shown."""

_FEWEST_PLAYERS = 2
_MISSES_TO_PAUSE = 3
_BREAK = MINUTE
_LATEST = 30 * MINUTE
_LONGEST_WAIT = 3 * HOUR
_LOOK_AGAIN = 10


@dataclass(frozen=True)
class Night(Event):
    """A night of party games. A weekly one keeps its id."""

    kind = "night"
    seats = NIGHT.seats

    misses: int = 0
    """How many nights in a row were called off."""
    thread_id: int | None = None
    game_ids: tuple[str, ...] = ()

    @property
    def has_begun(self) -> bool:
        """Whether its first game has been dealt."""
        return bool(self.game_ids)

    @property
    def awaited_game(self) -> str | None:
        """The game that is on."""
        return self.game_ids[-1] if self.stage == "playing" else None

    @property
    def place_id(self) -> int:
        """Where its games are played."""
        return self.thread_id or self.plan.channel_id

    @property
    def has_more_games(self) -> bool:
        """Whether a game is still to begin."""
        return len(self.game_ids) < self.plan.games

    @property
    def pauses(self) -> bool:
        """Whether it has been called off so often that it does not come back by itself."""
        return self.plan.weekly and self.misses >= _MISSES_TO_PAUSE

    def clash(self) -> Refusal:
        """A night keeps its hour, even while it is paused."""
        return Refusal("night-exists")

    def step(self, signed_up: Collection[int], game: Table | None, idle: float, now: float) -> Self:
        """The next state and its news, from its hour on. A turn to "playing" calls for a game.

        `game` is the one that it awaits, which has had no clock and no move for `idle` seconds.
        """
        if self.stage == "playing":
            if game and game.is_open and idle < STALLED:
                return replace(self, next_at=now + STALLED - idle)
            return self._after(game, signed_up, now)
        if self.stage == "planned":  # No sign-up was posted.
            return self.ended("too-few" if self.barred else "missed")
        if now > (self.starts_at if self.stage == "open" else self.next_at) + _LATEST:
            return self.ended("missed")
        if len(signed_up) < _FEWEST_PLAYERS:
            return self.ended("too-few")
        begun = replace(self, stage="playing", next_at=now + STALLED)
        return replace(begun, news=None if self.stage == "break" else "begun")

    def kept_waiting(self, now: float) -> Self:
        """The next state while several people are playing in its channel."""
        if self.stage != "waiting":
            return replace(self, stage="waiting", news="waiting", next_at=now + _LOOK_AGAIN)
        if now > self.starts_at + _LONGEST_WAIT:
            return self.ended("no-room")
        return replace(self, next_at=now + _LOOK_AGAIN)

    def ended(self, ending: Ending) -> Self:
        """The night as over. Only a lack of players is a miss."""
        misses = 0 if ending == "crowned" else self.misses + (ending == "too-few")
        return replace(super().ended(ending), misses=misses)

    def following(self, zone: str, now: float) -> Self:
        """The night on the next of its weekdays that is still to come."""
        after = max(now, moment(self.day, self.plan.at, zone)) if self.stage == "over" else now
        day = next_date(self.day.weekday(), self.plan.at, zone, after)
        night = self.planned(self.id, self.plan, day, zone)
        return replace(night, misses=self.misses, barred=self.barred)

    def _after(self, game: Table | None, signed_up: Collection[int], now: float) -> Self:
        """A break, if the game was played out and there is another with people for it."""
        if game is None or not (game.phase == "finished" or game.ending == "unearned"):
            nobody_came = game and (game.is_solo or game.ending == "empty")
            return self.ended("too-few" if nobody_came else "stopped")
        coming = {*signed_up, *game.member_ids}
        too_late = now > game.touched_at + _LATEST
        if too_late or not self.has_more_games or len(coming) < _FEWEST_PLAYERS:
            return self.ended("too-few")
        return replace(self, stage="break", news="table", next_at=now + _BREAK)
