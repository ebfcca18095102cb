"""What a night and a tournament share: a place in the schedule, and a sign-up.

The fields are also the stored format. A new one needs a default and a migration.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from datetime import date, time
from typing import ClassVar, Literal, Self

from bot.engine.errors import Refusal
from bot.services.game.timing import DAY, MINUTE
from bot.services.guilds import GuildSettings
from bot.services.nights.times import moment

SIGN_UP_LEAD = DAY
REMINDER_LEAD = POST_AGAIN = 10 * MINUTE
CHECK_SECONDS = 10 * MINUTE
"""How often its sign-up is looked at, since nothing tells the bot of a deleted message."""
THREAD_AGAIN = MINUTE

Stage = Literal["planned", "open", "waiting", "playing", "break", "over", "paused"]
Ending = Literal["crowned", "too-few", "stopped", "missed", "no-room", "cancelled"]
News = Literal["sign-up", "reminder", "waiting", "begun", "table", Ending]


@dataclass(frozen=True)
class Plan:
    """What the admin asked for."""

    guild_id: int
    channel_id: int
    language: str
    at: time
    games: int
    weekly: bool
    role_id: int | None = None
    locale: str = ""
    """The admin's, which decides the default rules. We need not have its language."""
    pings_any_role: bool = False
    """The admin could mention the role even if it were not open to everyone's mentions."""
    cup_pace: str | None = None
    """The pace of its matches, if it is a tournament."""

    def language_in(self, settings: GuildSettings) -> str:
        """The language of its posts and games."""
        return settings.language or self.language

    def rules_in(self, settings: GuildSettings) -> str:
        """The rules of its games."""
        return settings.default_rules(settings.language or self.locale or self.language)


@dataclass(frozen=True)
class Event(ABC):
    """The next or the running occasion of a plan, as an immutable value."""

    kind: ClassVar[str]
    """What players call it. A message `ID--KIND` takes the place of `ID`."""
    seats: ClassVar[int]

    id: str
    plan: Plan
    day: date
    starts_at: float
    next_at: float
    """When it next has something to do by the clock."""
    barred: bool = False
    """Discord refused its last post."""
    stage: Stage = "planned"
    news: News | None = None
    """What has happened and is not posted yet."""
    post_id: int | None = None
    """The sign-up."""
    threads_at: float | None = None
    """When to ask for a thread again, while Discord is rationing them."""

    @classmethod
    def planned(cls, event_id: str, plan: Plan, day: date, zone: str) -> Self:
        """An event whose sign-up is still to come."""
        starts_at = moment(day, plan.at, zone)
        return cls(event_id, plan, day, starts_at, starts_at - SIGN_UP_LEAD)

    @property
    @abstractmethod
    def has_begun(self) -> bool:
        """Whether it has got as far as play."""

    @abstractmethod
    def clash(self) -> Refusal | None:
        """The refusal for another event in its channel at its hour, unless that hour is free."""

    @property
    def is_on(self) -> bool:
        """Whether its sign-up is up, and it has not ended."""
        return self.stage not in ("planned", "over", "paused")

    @property
    def is_held_up(self) -> bool:
        """Whether Discord has refused something that it needs."""
        return self.barred

    @property
    def reposts(self) -> bool:
        """Whether its news is a sign-up in place of one that was deleted."""
        return self.news == "sign-up" and self.post_id is not None

    @property
    def awaited_game(self) -> str | None:
        """The game whose end makes it due at once."""
        return None

    def due_at(self, now: float) -> float | None:
        """When it has a step to take or news to post."""
        if self.news:
            return now
        if self.stage == "paused":
            return None
        return min(self.next_at, now + CHECK_SECONDS) if self.is_on else self.next_at

    def in_zone(self, zone: str) -> Self:
        """The event with its start worked out in this zone, unless its sign-up is up already."""
        if self.stage != "planned":
            return self
        return replace(self, starts_at=moment(self.day, self.plan.at, zone))

    def led_up(self, now: float, *, anyone: bool) -> Self:
        """The next state before its hour: the sign-up, then a reminder if `anyone` is coming."""
        opens_at, reminds_at = self.starts_at - SIGN_UP_LEAD, self.starts_at - REMINDER_LEAD
        if now < opens_at:
            return replace(self, next_at=opens_at)
        next_at = reminds_at if now < reminds_at else self.starts_at
        if self.stage == "planned" or (self.news == "sign-up" and not self.reposts):
            return replace(self, stage="open", news="sign-up", next_at=next_at)
        return replace(self, news="reminder" if anyone else None, next_at=next_at)

    def posted(self, message_id: int | None, now: float) -> Self:
        """The next state once its news is posted, or with no message once Discord refused it."""
        after = replace(self, news=None, barred=message_id is None)
        if self.news == "sign-up" and message_id is not None:
            return replace(after, post_id=message_id)
        if self.news == "sign-up" and not self.reposts:
            return replace(after, stage="planned", next_at=min(now + POST_AGAIN, self.starts_at))
        return after

    def denied_thread(self, refusal: Refusal, now: float) -> Self:
        """The next state once it has got no thread. Only a ration is worth waiting out."""
        rationed = refusal.code == "threads-too-fast"
        return replace(self, threads_at=now + THREAD_AGAIN if rationed else None)

    def ended(self, ending: Ending) -> Self:
        """The event as over, with its ending still to be posted."""
        return replace(self, stage="over", news=ending)
