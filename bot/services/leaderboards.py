"""Choosing and reading a leaderboard."""

from dataclasses import dataclass
from datetime import date

from bot.clock import Clock
from bot.engine.rulesets import RULE_SETS
from bot.services import ratings
from bot.services.coach import Coach
from bot.services.daily import Daily
from bot.services.guilds import Guilds
from bot.services.periods import periods_of
from bot.store import standings
from bot.store.database import Database
from bot.store.standings import Entry, Ranking

PAGE_SIZE = 10


@dataclass(frozen=True)
class Leaderboard:
    """One page, with values as players see them."""

    by: str
    period: str
    rules: str
    page: int
    ranking: Ranking

    @property
    def pages(self) -> int:
        """How many pages there are; an empty board has one."""
        return max(1, -(-self.ranking.players // PAGE_SIZE))


class Leaderboards:
    """Fills in what the caller left out so that the board has something on it."""

    def __init__(
        self, db: Database, clock: Clock, guilds: Guilds, daily: Daily, coach: Coach
    ) -> None:
        self._db = db
        self._clock = clock
        self._guilds = guilds
        self._daily = daily
        self._coach = coach

    async def read(
        self,
        guild_id: int,
        user_id: int,
        language: str,
        by: str | None,
        period: str | None,
        rules: str | None,
        page: int = 0,
    ) -> Leaderboard:
        """A page of the first board that fits the request and is not empty."""
        settings = await self._guilds.settings(guild_id)
        today, usual = settings.date_at(self._clock.now()), settings.default_rules(language)
        if by == "daily" and (day := await self._daily.open_day(guild_id)):
            today, usual = date.fromisoformat(day.day), day.rules
        if by and not standings.has_periods(by):
            period = "all"
        period = period or ("today" if by == "daily" else "all")
        key = periods_of(today)[period].key
        by, rules = await self._first_listed(
            guild_id,
            key,
            [by] if by else ["wins", "best", "daily"],
            [rules] if rules else list(dict.fromkeys([usual, *RULE_SETS])),
        )
        positions = range(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)
        ranking = await standings.ranking(self._db, by, guild_id, rules, key, user_id, positions)
        if page and not ranking.entries:
            return await self.read(guild_id, user_id, language, by, period, rules)
        mean = (await self._coach.solver(RULE_SETS[rules])).mean if by == "skill" else 0.0

        def shown(entry: Entry) -> Entry:
            value = ratings.points(entry.value) if by == "rating" else mean + entry.value
            return entry._replace(value=value)

        entries, own = list(map(shown, ranking.entries)), ranking.own and shown(ranking.own)
        return Leaderboard(by, period, rules, page, Ranking(entries, own, ranking.players))

    async def _first_listed(
        self, guild_id: int, period: str, measures: list[str], rule_sets: list[str]
    ) -> tuple[str, str]:
        for by in measures:
            for rules in rule_sets:
                if await standings.is_listed(self._db, by, guild_id, rules, period):
                    return by, rules
        return measures[0], rule_sets[0]
