"""One player's numbers, and two players' against each other."""

from collections import Counter
from dataclasses import dataclass

from bot.clock import Clock
from bot.engine.dice import FACES
from bot.engine.rules import RuleSet
from bot.engine.rulesets import RULE_SETS
from bot.services import ratings
from bot.services.coach import Coach
from bot.services.daily import streaks
from bot.services.guilds import Guilds
from bot.store import results, standings
from bot.store.database import Database


@dataclass(frozen=True)
class Stats:
    """A player under one rule set in one server, over every kind of game."""

    rules: RuleSet
    other_rules: dict[str, int]
    games: Counter[str]
    wins: Counter[str]
    scores: list[int]
    """Full cards, oldest first."""
    bonuses: int
    fives: int
    win_streaks: tuple[int, int]
    daily_streaks: tuple[int, int]
    rating: tuple[int, int] | None
    """The rating and the games that it rests on."""
    skill: tuple[float, int] | None
    luck: list[float]
    boxes: dict[str, float]
    faces: list[int]


@dataclass(frozen=True)
class HeadToHead:
    """Counted games that two people played together, from the first one's side."""

    results: list[int]
    """1 for finishing ahead, 0 for level and -1 for behind, oldest first."""
    own_points: int
    rival_points: int


class PlayerStats:
    """Reads stats."""

    def __init__(self, db: Database, clock: Clock, guilds: Guilds, coach: Coach) -> None:
        self._db = db
        self._clock = clock
        self._guilds = guilds
        self._coach = coach

    async def of(self, guild_id: int, user_id: int, rules: str | None) -> Stats | None:
        """Stats under the given rules or else the most played ones; `None` with no games."""
        played = await results.games_by_rules(self._db, user_id, guild_id)
        rules = rules or next(iter(played), "")
        if not played.pop(rules, 0):
            return None
        history = await results.history(self._db, user_id, guild_id, rules)
        sums = await results.tallies(self._db, user_id, guild_id, rules)
        rating = await standings.rating(self._db, guild_id, rules, user_id)
        skill = await standings.skill(self._db, guild_id, rules, user_id)
        if skill:
            skill = (await self._coach.solver(RULE_SETS[rules])).mean - skill[0], skill[1]
        today = (await self._guilds.settings(guild_id)).date_at(self._clock.now())
        run = longest = 0
        for won in (game.won for game in history if game.for_wins):
            run = run + 1 if won else 0
            longest = max(longest, run)
        totals = Counter({subject: total for subject, (total, _) in sums.items()})
        return Stats(
            rules=RULE_SETS[rules],
            other_rules=played,
            games=Counter(game.kind for game in history),
            wins=Counter(game.kind for game in history if game.won),
            scores=[game.score for game in history if game.complete],
            bonuses=totals["bonus"],
            fives=totals["fives"],
            win_streaks=(run, longest),
            daily_streaks=streaks(await results.daily_days(self._db, user_id, guild_id), today),
            rating=(ratings.points(rating[0]), rating[2]) if rating else None,
            skill=skill,
            luck=[game.luck for game in history if game.luck is not None],
            boxes={
                subject.removeprefix("box:"): total / times
                for subject, (total, times) in sums.items()
                if subject.startswith("box:")
            },
            faces=[totals[f"face:{face}"] for face in FACES],
        )

    async def versus(
        self, guild_id: int, user_id: int, rival_id: int, rules: str | None
    ) -> HeadToHead:
        """The head-to-head under one rule set, or under all."""
        rows = await results.meetings(self._db, user_id, rival_id, guild_id, rules)
        return HeadToHead(
            [(own < rival) - (own > rival) for own, rival, _, _ in rows],
            sum(row[2] for row in rows),
            sum(row[3] for row in rows),
        )
