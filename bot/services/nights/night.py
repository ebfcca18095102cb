"""A night as an immutable value, and its running table. A cup is a night with a bracket.

The fields are also the stored format, so none may be renamed. A new one needs a default and a
migration.
"""

import json
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date, time
from typing import Any, Literal, NamedTuple

from bot.engine.game import places
from bot.services.game.modes import NIGHT
from bot.services.game.table import Player, Table
from bot.services.game.timing import DAY, MINUTE
from bot.services.guilds import GuildSettings
from bot.services.nights.bracket import MOST_ENTRANTS, Bracket
from bot.services.nights.times import moment, next_date
from bot.services.standings import counting

SIGN_UP_LEAD = DAY
REMINDER_LEAD = 10 * MINUTE
MISSES_TO_PAUSE = 3
CHECK_SECONDS = 10 * MINUTE
"""How often its sign-up is looked at, since nothing tells the bot of a deleted message."""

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
    """The pace of its matches, if it is a cup."""

    @property
    def is_cup(self) -> bool:
        """Whether it is a knockout, and not a row of party games."""
        return self.cup_pace is not None

    @property
    def seats(self) -> int:
        """How many may sign up."""
        return MOST_ENTRANTS if self.is_cup else NIGHT.seats

    def language_in(self, settings: GuildSettings) -> str:
        """The language of its posts and games."""
        return settings.language or self.language

    def rules_in(self, settings: GuildSettings) -> str:
        """The rules of its games."""
        return settings.default_rules(settings.language or self.locale or self.language)


@dataclass(frozen=True)
class Match:
    """Where and in which game a match of a cup's bracket is played."""

    number: int
    thread_id: int | None = None
    game_id: str | None = None
    """The last of its `games`: a tie, or a game that is ended, is played again."""
    games: int = 0
    live: bool = False
    """That game is on."""
    news: Literal["begun", "over"] | None = None
    """What has happened and is not posted in its thread yet."""


@dataclass(frozen=True)
class Night:
    """The next or the running night of a plan. A weekly one keeps its id."""

    id: str
    plan: Plan
    day: date
    starts_at: float
    next_at: float
    """When it next has something to do by the clock."""
    misses: int = 0
    """How many nights in a row were called off, or how often a cup's ending was refused."""
    barred: bool = False
    """Discord refused its last post, or a cup's last thread."""
    stage: Stage = "planned"
    news: News | None = None
    """What has happened and is not posted yet."""
    post_id: int | None = None
    """The sign-up."""
    thread_id: int | None = None
    game_ids: tuple[str, ...] = ()
    bracket: Bracket | None = None
    matches: tuple[Match, ...] = ()
    threads_at: float | None = None
    """When to ask for a thread again, while Discord is rationing them."""
    postponements: int = 0
    """How many days a cup has been put off, as its sign-up could not be posted in time."""
    hidden_seeds: tuple[int, ...] = ()
    """A finished cup is kept while its bracket hides these banned entrants, to name them again."""

    @classmethod
    def planned(cls, night_id: str, plan: Plan, day: date, zone: str) -> "Night":
        """A night whose sign-up is still to come."""
        starts_at = moment(day, plan.at, zone)
        return cls(night_id, plan, day, starts_at, starts_at - SIGN_UP_LEAD)

    @property
    def place_id(self) -> int:
        """Where its games are played."""
        return self.thread_id or self.plan.channel_id

    @property
    def is_on(self) -> bool:
        """Whether its sign-up is up, and it has not ended."""
        return self.stage not in ("planned", "over", "paused")

    @property
    def reposts(self) -> bool:
        """Whether its news is a sign-up in place of one that was deleted."""
        return self.news == "sign-up" and self.post_id is not None

    @property
    def has_more_games(self) -> bool:
        """Whether a game is still to begin."""
        return len(self.game_ids) < self.plan.games

    @property
    def pauses(self) -> bool:
        """Whether it has been called off so often that it does not come back by itself."""
        return self.plan.weekly and self.misses >= MISSES_TO_PAUSE

    @property
    def unopened(self) -> list[int]:
        """A cup's matches that are ready, and lack a game or a thread to play it in."""
        ready = self.bracket.ready if self.bracket and self.is_on else ()
        return [m.number for m in map(self.match, ready) if not (m.live and m.thread_id)]

    def openable(self, now: float) -> list[int]:
        """Those `unopened` matches that need not wait for Discord's ration of threads."""
        rationed = now < (self.threads_at or 0)
        return [each for each in self.unopened if self.match(each).thread_id or not rationed]

    def begun(self) -> Bracket:
        """The bracket of a cup that has begun."""
        assert self.bracket
        return self.bracket

    def match(self, number: int) -> Match:
        """A cup's match, whether or not it has been opened."""
        return next((each for each in self.matches if each.number == number), Match(number))

    def games_before(self, number: int) -> list[str]:
        """The last game of each earlier match that a match's players were in."""
        sides = self.begun().sides
        earlier = (
            m for m in self.matches if m.number != number and {*sides(m.number)} & {*sides(number)}
        )
        return [match.game_id for match in earlier if match.game_id]

    def with_match(self, number: int, **changes: Any) -> "Night":
        """This cup with one match changed."""
        others = (each for each in self.matches if each.number != number)
        return replace(self, matches=(*others, replace(self.match(number), **changes)))

    def in_zone(self, zone: str) -> "Night":
        """The night with its start worked out in this zone, unless its sign-up is up already."""
        if self.stage != "planned":
            return self
        return replace(self, starts_at=moment(self.day, self.plan.at, zone))

    def ended(self, ending: Ending) -> "Night":
        """The night as over, with its ending still to be posted."""
        misses = 0 if ending == "crowned" else self.misses + (ending == "too-few")
        return replace(self, stage="over", news=ending, misses=misses)

    def following(self, zone: str, now: float) -> "Night":
        """The night on the next of its weekdays that is still to come."""
        after = max(now, moment(self.day, self.plan.at, zone)) if self.stage == "over" else now
        day = next_date(self.day.weekday(), self.plan.at, zone, after)
        night = Night.planned(self.id, self.plan, day, zone)
        return replace(night, misses=self.misses, barred=self.barred)

    def encode(self) -> str:
        """The fields by name, as JSON."""
        return json.dumps(asdict(self), default=str)

    @classmethod
    def decode(cls, state: str) -> "Night":
        """The inverse of `encode`."""
        data = json.loads(state)
        data["plan"] = Plan(**data["plan"] | {"at": time.fromisoformat(data["plan"]["at"])})
        data.update(day=date.fromisoformat(data["day"]), game_ids=tuple(data["game_ids"]))
        data["matches"] = tuple(Match(**match) for match in data.get("matches", ()))
        data["hidden_seeds"] = tuple(data.get("hidden_seeds", ()))
        if bracket := data.get("bracket"):
            lists = {name: tuple(bracket[name]) for name in ("winners", "gone", "ties")}
            lists["exits"] = tuple(map(tuple, bracket.get("exits", ())))
            data["bracket"] = Bracket(**bracket | lists)
        return cls(**data)


class Standing(NamedTuple):
    """A line of the running table."""

    place: int
    player: Player
    points: int


def standings(
    games: Sequence[Table], banned: Collection[int] = (), *, final: bool = False
) -> list[Standing]:
    """Each person's sum of scores, the highest first. It is never stored, so erasure reaches it.

    A forfeit adds nothing. In the `final` table, whoever was left when the others quit the last
    game is placed above them.
    """
    sums: Counter[int] = Counter()
    players: dict[int, Player] = {}
    survivor, quitters = None, list[int | None]()
    for table in filter(_counts, games):
        seats = counting.placed_seats(table)
        stayed = [seat for seat in seats if table.players[seat].exit != "forfeit"]
        survivor = table.players[stayed[0]].user_id if len(seats) > len(stayed) == 1 else None
        quitters = [table.players[seat].user_id for seat in seats if seat not in stayed]
        for seat in seats:
            if (user_id := (player := table.players[seat]).user_id) and user_id not in banned:
                sums[user_id] += table.begun().total(seat) if seat in stayed else 0
                players[user_id] = player
    beaten = max((sums[each or 0] for each in quitters), default=0) + 0.5
    merits = [max(sums[each], beaten if final and each == survivor else 0) for each in sums]
    ranked = zip(places(merits), players.values(), sums.values(), strict=True)
    return sorted(map(Standing._make, ranked), key=lambda line: line.place)


def winners(lines: Sequence[Standing]) -> list[Standing]:
    """Those in first place, unless forfeits are all that they have."""
    return [
        each for each in lines if each.place == 1 and (each.points or each.player.exit != "forfeit")
    ]


def crowning(games: Sequence[Table], banned: Collection[int] = ()) -> dict[int, str]:
    """The id of each winner of a night that is over, with the last game that counted for them."""
    won = winners(standings(games, banned, final=True)) if was_contested(games) else []
    last = {
        table.players[seat].user_id: table.id
        for table in filter(_counts, games)
        for seat in counting.placed_seats(table)
    }
    return {user_id: last[user_id] for line in won if (user_id := line.player.user_id)}


def was_contested(games: Sequence[Table]) -> bool:
    """Whether two people have played, even if one has since been banned or erased."""
    met = any(len(counting.placed_seats(table)) > 1 for table in filter(_counts, games))
    return met or len(standings(games)) > 1


def _counts(table: Table) -> bool:
    """Whether a game counts for its night. One that was won too early for a result does."""
    return not table.void and (table.phase == "finished" or table.ending == "unearned")
