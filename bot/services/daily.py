"""The daily game: one attempt each, on the same dice for a whole server."""

import secrets
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta

from bot.clock import Clock
from bot.engine.dice import Cup
from bot.engine.errors import Refusal
from bot.engine.game import Game
from bot.engine.rulesets import rules_for
from bot.services.coaching.coach import Coach
from bot.services.game.lobbies import new_table, require_unbanned, welcome
from bot.services.game.modes import DAILY
from bot.services.game.table import Options, Player, Table, Timer
from bot.services.game.tables import Tables
from bot.services.game.uptime import Uptime
from bot.services.guilds import Guilds, GuildSettings
from bot.services.outages import Outages
from bot.store.drivers.database import Conflict, Database, Statement
from bot.store.queries import days, posts, results, seasons, standings
from bot.store.queries.days import Day as Day
from bot.store.queries.privacy import hashes
from bot.store.queries.standings import Ranking
from bot.store.shards import Shards

POSTED_PLACES = 10
_QUIET_DAYS = 7
_ONE_DAY = timedelta(days=1)


@dataclass(frozen=True)
class DailySummary:
    """How a finished daily game compares."""

    rank: int | None
    players: int
    streak: int
    perfect: int
    costs: tuple[float, ...] = ()
    """The points given away in each round."""
    for_season: bool = True
    """It earns season points when its day closes."""


@dataclass(frozen=True)
class Invitation:
    """What a server's post says of today's game, and of the last one that was played."""

    day: str
    closes_at: float
    rules: str | None
    today: Ranking
    streak: int
    last: Day | None
    winners: Ranking
    winning_game: str | None = None
    """The id of the best game of that last day."""

    @property
    def last_was_yesterday(self) -> bool:
        """Whether no day has gone unplayed since `last`."""
        return bool(self.last and _after(self.last) == date.fromisoformat(self.day))


def streaks(played: Sequence[str], today: date, excused: Collection[str] = ()) -> tuple[int, int]:
    """The current and the longest run of days; today's game may still be to come."""

    def unbroken(last: date, day: date) -> bool:
        return all(str(last + timedelta(n)) in excused for n in range(1, (day - last).days))

    run = longest = 0
    last = date.min
    for day in map(date.fromisoformat, played):
        run = run + 1 if unbroken(last, day) else 1
        longest, last = max(longest, run), day
    return (run if unbroken(last, today) else 0), longest


def streak_at(day: str, played: Sequence[str], excused: Collection[str]) -> int:
    """The run of days as it stood on one of them."""
    return streaks([d for d in played if d <= day], date.fromisoformat(day), excused)[0]


def _next_rules(settings: GuildSettings, last: Day | None) -> str | None:
    """The rules of the next day: the admin's choice, else the last day's, else `None`."""
    if settings.rules or settings.language:
        return settings.default_rules(settings.language or "")
    return settings.with_house(rules_for(last.rules).base) if last else None


def _after(day: Day) -> date:
    return date.fromisoformat(day.day) + _ONE_DAY


def _next_date(settings: GuildSettings, last: Day | None, now: float) -> date:
    """The date of the next day to open, which is after the last even if the zone moved west."""
    return max(settings.date_at(now), _after(last) if last else date.min)


def _hashed(day: Day, user_id: int) -> str:
    return hashes.of(day.seed, "attempt", user_id)


def _present(settings: GuildSettings, last: Day | None, now: float) -> tuple[date, float]:
    """The date of the day that is open, or that would open now, and when it closes."""
    if last and now < last.closes_at:
        return date.fromisoformat(last.day), last.closes_at
    today = _next_date(settings, last, now)
    return today, settings.end_of(today)


def _game(day: Day) -> Game:
    cup = Cup(bytes.fromhex(day.seed), f"{day.guild_id}:{day.day}", shared=True)
    return Game.begin(rules_for(day.rules), cup, 1)


class Daily:
    """Opens and closes each server's days, and begins each player's one attempt."""

    def __init__(
        self,
        db: Database,
        clock: Clock,
        tables: Tables,
        guilds: Guilds,
        coach: Coach,
        uptime: Uptime,
    ) -> None:
        self._db = db
        self._clock = clock
        self._tables = tables
        self._guilds = guilds
        self._coach = coach
        self.outages = Outages(db, clock, guilds, uptime)

    async def open_day(self, guild_id: int) -> Day | None:
        """The day that is running, if anyone has opened it."""
        day = await days.latest(self._db, guild_id)
        return day if day and self._clock.now() < day.closes_at else None

    async def present_day(self, guild_id: int) -> tuple[str, float]:
        """Today's date and when it closes, whether or not anyone has opened it."""
        settings = await self._guilds.settings(guild_id)
        last = await days.latest(self._db, guild_id)
        today, closes_at = _present(settings, last, self._clock.now())
        return str(today), closes_at

    async def done_among(self, guild_id: int, user_ids: Sequence[int]) -> set[int]:
        """Those of these people who have nothing left to play today."""
        if (day := await self.open_day(guild_id)) is None:
            return set()
        spent = await days.spent_attempts(self._db, day)
        return {each for each in user_ids if _hashed(day, each) in spent}

    async def next_rules(self, guild_id: int) -> str | None:
        """The rules of the next day to open; `None` if its first player's language will decide."""
        settings = await self._guilds.settings(guild_id)
        return _next_rules(settings, await days.latest(self._db, guild_id))

    async def attempt(
        self, guild_id: int, channel_id: int, player: Player, language: str, locale: str = ""
    ) -> Table:
        """The player's game for today, begun now if this is their first look."""
        await require_unbanned(self._db, guild_id, player)
        day = await self._today(guild_id, language, locale or language)
        seed, player_hash = bytes.fromhex(day.seed), _hashed(day, player.id)
        while (game_id := await days.attempt(self._db, day, player_hash)) is None:
            now, options = self._clock.now(), Options(day.rules, day.language, mode=DAILY.key)
            table = new_table(guild_id, channel_id, options, [await welcome(self._db, player)], now)
            game, timer = _game(day), Timer(now, day.closes_at)
            table = replace(
                table, phase="playing", seed=seed, game=game, day=day.day, timer=timer, revision=0
            )
            with suppress(Conflict):
                await self._tables.create(table, days.add_attempt(day, player_hash, table.id))
        # A restore keeps today's attempts, but perhaps not their games.
        for table in await self._tables.readable([game_id]):
            if table.players[0].user_id == player.user_id:
                return table
        raise Refusal("daily-used")

    async def summary(self, table: Table) -> DailySummary:
        """The rank, streak and perfect score that go with a finished daily game."""
        user_id, day = table.players[0].user_id, table.day or ""
        perfect = await self._coach.perfect_score(table.begun())
        if user_id is None:  # They have deleted their data since.
            others = await self._top(await days.on(self._db, table.guild_id, day))
            return DailySummary(None, others.players, 0, perfect, for_season=False)
        ranking = await standings.ranking(
            self._db, "daily", table.guild_id, table.options.rules, day, user_id, range(0)
        )
        played = await results.daily_days(self._db, user_id, table.guild_id)
        excused = (await self._guilds.settings(table.guild_id)).short_days
        streak = streak_at(day, played, excused)
        result = await results.daily(self._db, user_id, table.guild_id, day)
        rank, for_season = ranking.own and ranking.own.rank, bool(result and result.for_season)
        return DailySummary(rank, ranking.players, streak, perfect, for_season=for_season)

    async def costs(self, table: Table) -> tuple[float, ...]:
        """The points that a finished daily game gave away in each round."""
        choices = (await self._coach.reviews(table, [0]))[0].choices
        rounds = range(1, table.rules.rounds + 1)
        return tuple(sum(each.cost for each in choices if each.round == n) for n in rounds)

    async def invitation(self, post: posts.Post) -> Invitation | None:
        """Today's post, or nothing once it has had no player for a week."""
        guild_id, now = post.guild_id, self._clock.now()
        await self.outages.excuse(guild_id)
        settings = await self._guilds.settings(guild_id)
        last = await days.latest(self._db, guild_id)
        today, closes_at = _present(settings, last, now)
        rules = last.rules if last and now < last.closes_at else _next_rules(settings, last)
        quiet_since = max(settings.date_at(post.began_at), _after(last) if last else date.min)
        # However long the bot was down, the last day's winners are told.
        told = last is None or post.subject > last.day
        if told and (today - quiet_since).days >= _QUIET_DAYS:
            return None
        played = await days.played(self._db, guild_id)
        earlier = max((day for day in played if day < str(today)), default="")
        before = await days.on(self._db, guild_id, earlier)
        so_far = await self._top(await days.on(self._db, guild_id, str(today)))
        streak, _ = streaks(played, today, settings.short_days)
        winners = await self._top(before)
        best = None
        if winners.entries:
            best = await results.daily(self._db, winners.entries[0].user_id, guild_id, earlier)
        game_id = best.game_id if best else None
        return Invitation(str(today), closes_at, rules, so_far, streak, before, winners, game_id)

    async def past_day(self, guild_id: int, day: str, user_id: int) -> tuple[Day, str | None]:
        """A day that is over, and the id of the game that a person finished on it."""
        found = await days.on(self._db, guild_id, day)
        if found is None or self._clock.now() < found.closes_at:
            raise Refusal("day-still-open")
        own = await results.daily(self._db, user_id, guild_id, day)
        return found, own.game_id if own else None

    async def closed_days(self, shards: Shards, limit: int) -> list[Day]:
        """Days that are over and waiting for `close`."""
        return await days.due(self._db, shards, self._clock.now(), limit)

    async def results(self, day: Day) -> tuple[Ranking, int]:
        """A day's best players, and the perfect player's score."""
        return await self._top(day), await self._coach.perfect_score(_game(day))

    async def close(self, day: Day) -> None:
        """Close a day that is over, and award its season points."""
        points = seasons.count_day(day.guild_id, day.day)
        table = posts.wake(day.guild_id, posts.SEASON)
        await self._db.write(*days.close(day), *points, table, *await self._post_for(day))

    async def close_all(self, guild_id: int, now: float) -> None:
        """Close a server's days that are over."""
        for day in await days.due_in(self._db, guild_id, now):
            await self.close(day)

    async def _top(self, day: Day | None) -> Ranking:
        if day is None:
            return Ranking([], None, 0)
        return await standings.ranking(
            self._db, "daily", day.guild_id, day.rules, day.day, 0, range(POSTED_PLACES)
        )

    async def _post_for(self, day: Day) -> list[Statement]:
        """Add the daily post of a server that has a daily channel, if it has none yet."""
        if (await self._guilds.settings(day.guild_id)).daily_channel is None:
            return []
        return [posts.add(day.guild_id, posts.DAILY, day.language, self._clock.now())]

    async def _today(self, guild_id: int, language: str, locale: str) -> Day:
        while True:
            last, now = await days.latest(self._db, guild_id), self._clock.now()
            if last and now < last.closes_at:
                return last
            await self.outages.excuse(guild_id)
            settings = await self._guilds.settings(guild_id)
            today = _next_date(settings, last, now)
            rules = _next_rules(settings, last) or settings.default_rules(locale)
            seed = secrets.token_hex(32)
            day = Day(guild_id, str(today), rules, language, seed, settings.end_of(today))
            wake = posts.wake(guild_id, posts.DAILY)
            opening = days.insert(day), days.begin_checks(day)
            await self._db.write(*opening, *await self._post_for(day), wake)
