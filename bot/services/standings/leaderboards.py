"""Choosing and reading a leaderboard."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import product

from bot.clock import Clock
from bot.engine.errors import Refusal
from bot.engine.rulesets import RULE_SETS, rules_for
from bot.services.coaching.coach import Coach
from bot.services.daily import Daily
from bot.services.guilds import Guilds
from bot.services.standings import ratings
from bot.services.standings.periods import SEASON_PERIODS, period_at
from bot.store.drivers.database import Database, Unavailable
from bot.store.queries import people, results, standings
from bot.store.queries.standings import (
    MEASURES as MEASURES,
    REAL_MEASURES as REAL_MEASURES,
    Entry as Entry,
    Ranking as Ranking,
    has_periods as has_periods,
)

PAGE_SIZE = 10
REAL_PAGE_SIZE = 5
"""A guest's line has two names, so on a phone it often wraps."""
LEAST_GAMES = {
    "average": standings.GAMES_FOR_AVERAGE,
    "rating": standings.GAMES_FOR_RATING,
    "skill": standings.GAMES_FOR_SKILL,
}
"""With fewer games, an average is not listed, and a rating or a skill is provisional."""


@dataclass(frozen=True)
class Leaderboard:
    """One page, with values as players see them."""

    by: str
    period: str
    rules: str
    page: int
    ranking: Ranking
    mixes: tuple[str, ...] = ()
    """The rules with house rules that have been played in the server."""
    real: bool = False
    """Whether it is of games with real dice."""

    @property
    def pages(self) -> int:
        """How many pages there are; an empty board has one."""
        return max(1, -(-self.ranking.players // (REAL_PAGE_SIZE if self.real else PAGE_SIZE)))


class Leaderboards:
    """Reads leaderboards. An option that is left out is chosen so that the page is not empty."""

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
        real: bool = False,
    ) -> Leaderboard:
        """A page of the first board that fits and is not empty, from the rules last played on.

        In a DM with the bot, a board of real dice has that person and their guests.
        """
        if real and by and by not in REAL_MEASURES:
            raise Refusal("not-for-real-dice")
        settings = await self._guilds.settings(guild_id)
        today, usual = settings.date_at(self._clock.now()), settings.default_rules(language)
        period, played = _period_for(by, period), await self.played(guild_id, user_id, real)
        mixes = house_mixes(played)
        scope: str | standings.RealScope
        if real:
            scope = standings.RealScope(user_id, *period_at(period, today)[1:])
            keys = [rules] if rules else played or [usual]
            measures = [by] if by else ["wins", "best"]
            boards = [(measure, key) for key in keys for measure in measures]
            by, rules = await self._first_listed(guild_id, scope, boards) or boards[0]
        else:
            first = rules
            if by == "daily" and (day := await self._daily.open_day(guild_id)):
                today, first = date.fromisoformat(day.day), rules or day.rules
            first = first or await results.last_rules(self._db, user_id, guild_id)
            others = [] if rules else [usual, *RULE_SETS, *mixes]
            scope = period_at(period, today).key
            by, rules = await self._choose(guild_id, scope, by, first, others)
        size = REAL_PAGE_SIZE if real else PAGE_SIZE
        positions = range(page * size, (page + 1) * size)
        ranking = await standings.ranking(self._db, by, guild_id, rules, scope, user_id, positions)
        if page and not ranking.entries:
            return await self.read(guild_id, user_id, language, by, period, rules, real=real)
        ranking = await self._as_shown(ranking, by, rules, user_id)
        return Leaderboard(by, period, rules, page, ranking, mixes, real)

    async def only_real(self, guild_id: int, user_id: int) -> bool:
        """Whether real dice alone have leaderboards in a place."""
        has_others = guild_id and await self.played(guild_id, user_id, real=False)
        return not has_others and bool(await self.played(guild_id, user_id, real=True))

    async def played(self, guild_id: int, user_id: int, real: bool) -> list[str]:
        """The rules that have leaderboards: the simplest first, or with real dice one's latest."""
        if real:
            return await standings.real_rules_played(self._db, guild_id, user_id)
        played = await standings.rules_played(self._db, guild_id)
        return sorted(played, key=lambda key: (key.count("+"), key))

    async def note_name(self, guild_id: int, user_id: int, name: str) -> None:
        """Keep a listed person's name up to date, since Discord tells of no change."""
        # The next command brings the name again, so this one need not fail over it.
        with suppress(Unavailable):
            if await people.name_of(self._db, user_id, guild_id) not in (None, name):
                await self._db.write(people.rename(user_id, guild_id, name))

    async def _as_shown(self, ranking: Ranking, by: str, rules: str, user_id: int) -> Ranking:
        mean = (await self._coach.solver(rules_for(rules), user_id)).mean if by == "skill" else 0.0

        def shown(entry: Entry) -> Entry:
            value = ratings.points(entry.value) if by == "rating" else mean + entry.value
            return entry._replace(value=value)

        own = ranking.own and shown(ranking.own)
        return Ranking(list(map(shown, ranking.entries)), own, ranking.players)

    async def _choose(
        self, guild_id: int, period: str, by: str | None, first: str | None, others: list[str]
    ) -> tuple[str, str]:
        """A measure and rules: the `first` if they have a board, or else the last rated others."""
        measures = [by] if by else ["wins", "best", "daily"]
        boards = [(measure, first) for measure in measures if first]
        if listed := await self._first_listed(guild_id, period, boards):
            return listed
        last = {key: await results.last_rated_at(self._db, guild_id, key) for key in others}
        rest = list(product(measures, sorted(last, key=lambda key: -last[key])))
        return await self._first_listed(guild_id, period, rest) or (boards or rest)[0]

    async def _first_listed(
        self, guild_id: int, period: str | standings.RealScope, boards: list[tuple[str, str]]
    ) -> tuple[str, str] | None:
        for by, rules in boards:
            if await standings.is_listed(self._db, by, guild_id, rules, period):
                return by, rules
        return None


def house_mixes(keys: list[str]) -> tuple[str, ...]:
    """Those of these rules that have house rules."""
    return tuple(key for key in keys if key not in RULE_SETS)


def _period_for(by: str | None, asked: str | None) -> str:
    """The period that was asked for, if the measure has it, or else the measure's usual one."""
    if by and not has_periods(by):
        return "all"
    if by == "season" and asked not in SEASON_PERIODS:
        return "month"
    return asked or ("today" if by == "daily" else "all")
