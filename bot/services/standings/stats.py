"""One player's numbers, and two players' against each other."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import accumulate

from bot.clock import Clock
from bot.engine.dice import FACES
from bot.engine.rules import RuleSet
from bot.engine.rulesets import rules_for
from bot.services.coaching.coach import Coach
from bot.services.daily import Daily, streaks
from bot.services.guilds import Guilds
from bot.services.standings import counting, milestones, ratings
from bot.store.drivers.database import Database
from bot.store.queries import moves, people, results, seasons, standings
from bot.store.queries.milestones import feats
from bot.store.queries.standings import RealLine as RealLine


@dataclass(frozen=True)
class Tallies:
    """What a player's cards and dice add up to."""

    boxes: dict[str, float]
    bonus_rate: float | None
    fives: int
    faces: list[int]
    withheld: bool
    """Whether the card and dice of a daily game are left out, as others have yet to play it."""


@dataclass(frozen=True)
class Stats:
    """A player under one rule set in one server, over every kind of game."""

    rules: RuleSet
    other_rules: dict[str, int]
    games: Counter[str]
    wins: Counter[str]
    wins_against_people: int
    scores: list[int]
    """Full cards played without hints, oldest first."""
    tallies: Tallies
    win_streaks: tuple[int, int]
    daily_streaks: tuple[int, int]
    rating: tuple[int, int] | None
    """The rating and the games that it rests on."""
    skill: tuple[float, int] | None
    luck: list[float]
    titles: tuple[str, ...] = ()
    """The months whose seasons they won, under whatever rules, the latest first."""
    played_like: Sequence[float] = ()
    """Those of `scores` whose review is open, each without its luck."""
    perfect: float = 0
    """The optimal mean."""
    computers: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """Wins, losses and ties against each level that they have played, under whatever rules."""
    cups: int = 0
    games_against_people: int = 0


@dataclass(frozen=True)
class Milestones:
    """Those that a person has reached, and how near they are to the others."""

    reached: tuple[str, ...]
    progress: dict[str, milestones.Progress]
    withheld: bool
    """Whether today's daily game is left out, as only its player may see what it has added."""
    six_dice: bool = False
    """Whether they have filled a card under rules that cannot earn them all."""


@dataclass(frozen=True)
class RealStats:
    """A member and their guests under one rule set in one server, with real dice."""

    rules: str
    other_rules: dict[str, int]
    own: RealLine | None
    """`None` if they have only kept score."""
    guests: list[RealLine]


@dataclass(frozen=True)
class HeadToHead:
    """Counted games that two people played together, from the first one's side."""

    results: list[int]
    """1 for finishing ahead, 0 for a tie and -1 for behind, oldest first."""
    own_points: int
    rival_points: int


class PlayerStats:
    """Reads stats."""

    def __init__(
        self, db: Database, clock: Clock, guilds: Guilds, daily: Daily, coach: Coach
    ) -> None:
        self._db = db
        self._clock = clock
        self._guilds = guilds
        self._daily = daily
        self._coach = coach

    async def of(self, guild_id: int, user_id: int, rules: str | None) -> Stats | None:
        """Stats under the given rules or else the first of those `played`; `None` with no games."""
        played = await results.games_by_rules(self._db, user_id, guild_id)
        rules = rules or next(iter(played), "")
        if not played.pop(rules, 0):
            return None
        history = await results.history(self._db, user_id, guild_id, rules)
        rating = await standings.rating(self._db, guild_id, rules, user_id)
        skill = await standings.skill(self._db, guild_id, rules, user_id)
        solver = await self._coach.solver(rules_for(rules), user_id)
        cards = [game for game in history if game.complete and game.kind != "practice"]
        contests = [game.won for game in history if game.for_wins]
        counted = await feats.counted(self._db, guild_id, user_id)
        return Stats(
            rules=rules_for(rules),
            other_rules=played,
            games=Counter(game.kind for game in history),
            wins=Counter(game.kind for game in history if game.won),
            wins_against_people=sum(contests),
            scores=[game.score for game in cards],
            tallies=await self._tallies(guild_id, user_id, rules),
            win_streaks=_win_streaks(contests),
            daily_streaks=await self._daily_streaks(guild_id, user_id),
            rating=(ratings.points(rating[0]), rating[2]) if rating else None,
            skill=(solver.mean - skill[0], skill[1]) if skill else None,
            luck=[game.luck for game in history if game.luck is not None],
            titles=await seasons.months_won(self._db, guild_id, user_id),
            played_like=[game.score - game.luck for game in cards if game.luck is not None],
            perfect=solver.mean,
            computers=milestones.computer_records(counted),
            cups=counted["cup"],
            games_against_people=len(contests),
        )

    async def cups(self, guild_id: int, user_id: int) -> int:
        """How many cups a person has won. Byes can bring one with no game played."""
        return (await feats.counted(self._db, guild_id, user_id))["cup"]

    async def milestones(self, guild_id: int, user_id: int, viewer_id: int) -> Milestones:
        """A person's milestones, as the viewer may see them."""
        secret = None if viewer_id == user_id else await self._todays_result(guild_id, user_id)
        without = secret.game_id if secret else ""
        counted = await feats.counted(self._db, guild_id, user_id, without)
        streak, longest = await self._daily_streaks(guild_id, user_id)
        bests, given_away = await results.personal_bests(self._db, user_id, guild_id, without)
        usual = [best for key, best in bests.items() if milestones.has_five_dice(rules_for(key))]
        career = milestones.Career(
            longest_streak=longest,
            seasons=len(await seasons.months_won(self._db, guild_id, user_id)),
            streak=streak,
            best=max(usual, default=0),
            fives=min(counted["five"], 1),
            least_given_away=given_away,
        )
        reached = milestones.reached(counted, career)
        progress = milestones.progress(career)
        return Milestones(reached, progress, bool(secret), six_dice=len(usual) < len(bests))

    async def real(self, guild_id: int, user_id: int, rules: str | None) -> RealStats | None:
        """As `of`, for real dice."""
        played = await results.games_by_rules(self._db, user_id, guild_id, real=True)
        rules = rules or next(iter(played), "")
        if not played.pop(rules, 0):
            return None
        lines = await standings.real_lines(self._db, guild_id, rules, user_id)
        own = next((line for line in lines if not line.guest), None)
        return RealStats(rules, played, own, [line for line in lines if line.guest])

    async def only_real(self, guild_id: int, user_id: int) -> bool:
        """Whether someone has stats in a place with real dice alone."""
        has_real = await self.played(guild_id, user_id, real=True)
        return bool(has_real) and not await self.played(guild_id, user_id)

    async def played(self, guild_id: int, user_id: int, real: bool = False) -> list[str]:
        """The rules that someone has finished a game under, most played without hints first."""
        return list(await results.games_by_rules(self._db, user_id, guild_id, real))

    async def name(self, guild_id: int, user_id: int) -> str | None:
        """The name of someone who has finished a game in this server."""
        return await people.name_of(self._db, user_id, guild_id)

    async def versus(
        self, guild_id: int, user_id: int, rival_id: int, rules: str | None, real: bool = False
    ) -> HeadToHead:
        """The head-to-head under one rule set, or under all."""
        rows = await results.meetings(self._db, user_id, rival_id, guild_id, rules, real)
        return HeadToHead(
            [(own < rival) - (own > rival) for own, rival, _, _ in rows],
            sum(row[2] for row in rows),
            sum(row[3] for row in rows),
        )

    async def _todays_result(self, guild_id: int, user_id: int) -> results.Result | None:
        day = await self._daily.open_day(guild_id)
        return await results.daily(self._db, user_id, guild_id, day.day) if day else None

    async def _daily_streaks(self, guild_id: int, user_id: int) -> tuple[int, int]:
        settings, day = await self._guilds.settings(guild_id), await self._daily.open_day(guild_id)
        today = date.fromisoformat(day.day) if day else settings.date_at(self._clock.now())
        dailies = await results.daily_days(self._db, user_id, guild_id)
        return streaks(dailies, today, settings.short_days)

    async def _tallies(self, guild_id: int, user_id: int, rules: str) -> Tallies:
        """A player's running sums, without a daily game that others have yet to play."""
        sums, withheld = await results.tallies(self._db, user_id, guild_id, rules), {}
        if (today := await self._todays_result(guild_id, user_id)) and today.rules == rules:
            withheld = counting.tallies(await moves.of_game(self._db, today.game_id), today)
        for subject, (total, times) in withheld.items():
            total_so_far, times_so_far = sums.pop(subject, (0, 0))
            if times_so_far > times:
                sums[subject] = total_so_far - total, times_so_far - times
        totals = Counter({subject: total for subject, (total, _) in sums.items()})
        means = {subject: total / times for subject, (total, times) in sums.items()}
        boxes = {key[4:]: mean for key, mean in means.items() if key.startswith("box:")}
        faces = [totals[f"face:{face}"] for face in FACES]
        return Tallies(boxes, means.get("bonus"), totals["fives"], faces, bool(withheld))


def _win_streaks(won: Sequence[int]) -> tuple[int, int]:
    """The present run of wins, and the longest."""
    runs = [*accumulate(won, lambda run, has_won: run + 1 if has_won else 0, initial=0)]
    return runs[-1], max(runs)
