"""Seasons: each calendar month's points, and its champions. Every server has them."""

from dataclasses import dataclass
from datetime import date, timedelta

from bot.clock import Clock
from bot.services.daily import Daily
from bot.services.guilds import Guilds
from bot.services.locks import Locks
from bot.services.posts import Post
from bot.store.drivers.database import Database, Statement
from bot.store.queries import posts, season_setups as setups, seasons, standings
from bot.store.queries.results import Result
from bot.store.queries.season_setups import Holder as Holder, Setup as Setup
from bot.store.queries.seasons import Month as Month, Title as Title
from bot.store.queries.standings import Ranking
from bot.store.shards import Shards

_PLACES = 10


@dataclass(frozen=True)
class Season:
    """One month's table."""

    month: str
    ends_at: float
    ranking: Ranking
    titles: list[Title]
    """Of this month and of the year before it, the latest first."""

    @property
    def champions(self) -> list[Title]:
        """This month's, once it is decided."""
        return [title for title in self.titles if title.month == self.month]


def on_result(result: Result, struck: bool) -> list[Statement]:
    """What a game changes in its season, given one of its results.

    It is `struck` when an admin voids it or counts it again, either of which may change a title.
    """
    guild_id, day = result.guild_id, result.day
    if result.kind == "daily":
        statements = [*seasons.count_day(guild_id, day), posts.wake(guild_id, posts.DAILY)]
    elif result.for_wins and guild_id:
        statements = seasons.count_game(guild_id, day, result.game_id)
    else:
        return []
    if struck:
        statements.append(seasons.set_due(guild_id, day[:7], 0))
    if struck or result.for_wins:
        statements.append(posts.wake(guild_id, posts.SEASON))
    return statements


def on_settings(guild_id: int) -> list[Statement]:
    """What to write when settings change: a zone moves the month's end, and posts are redrawn."""
    return [seasons.reschedule(guild_id), posts.wake_all(guild_id)]


class Seasons:
    """Decides months, and keeps what an admin has set up."""

    def __init__(
        self, db: Database, clock: Clock, guilds: Guilds, daily: Daily, results_lock: Locks
    ) -> None:
        self._db = db
        self._clock = clock
        self._guilds = guilds
        self._daily = daily
        self._results_lock = results_lock

    async def season(self, guild_id: int, month: str | None = None, user_id: int = 0) -> Season:
        """A month's table, or the running one's, with one person's own line."""
        month = month or await self._month_now(guild_id)
        ranking = await standings.ranking(
            self._db, "season", guild_id, "", month, user_id, range(_PLACES)
        )
        titles = await seasons.titles(self._db, guild_id, _shifted(month, -12), month)
        return Season(month, await self._end_of(guild_id, month), ranking, titles)

    async def due(self, shards: Shards, limit: int) -> list[int]:
        """The servers that have a month to decide."""
        return await seasons.due(self._db, shards, self._clock.now(), limit)

    async def decide(self, guild_id: int) -> None:
        """Name the champions of a server's months that have ended, or that have been reopened."""
        async with self._results_lock(guild_id):
            now = self._clock.now()
            # A month's last daily game counts for it.
            await self._daily.close_all(guild_id, now)
            for month in await seasons.due_in(self._db, guild_id, now):
                if not month.verdict and now < (end := await self._end_of(guild_id, month.month)):
                    await self._db.write(seasons.set_due(guild_id, month.month, end))
                else:
                    await self._crown(month)

    async def setup(self, guild_id: int) -> Setup | None:
        """Where the season is shown, if it is."""
        return await setups.load(self._db, guild_id)

    async def set_up(
        self, guild_id: int, channel_id: int, role: tuple[int, int] | None, language: str
    ) -> None:
        """Show the season in a channel. `role` is its id and its admin's; none keeps the last."""
        old, month = await self.setup(guild_id), await self._month_now(guild_id)
        # A champion who could not be announced in the old channel still is, if they reign.
        since = max(old.since, _shifted(month, -1)) if old else month
        role_id, admin_id = role or (old[3:] if old else (None, None))
        await self.save(Setup(guild_id, channel_id, since, role_id, admin_id), language)

    async def save(self, setup: Setup, language: str) -> None:
        """Store a set-up, and have its post drawn."""
        guild_id, now = setup.guild_id, self._clock.now()
        await self._db.write(
            setups.save(setup),
            *posts.begin(guild_id, posts.SEASON, language, now),
            posts.add(guild_id, posts.CHAMPION, language, now, due=False),
        )

    async def turn_off(self, guild_id: int) -> None:
        """Stop showing the season. Its points and titles go on."""
        await self._db.write(setups.delete(guild_id), posts.wake(guild_id, posts.SEASON))

    async def unannounced(self, setup: Setup) -> list[Month]:
        """The months whose champions are still to be told, oldest first."""
        return await seasons.unannounced(self._db, setup.guild_id, setup.since)

    async def announced(self, month: Month, post: Post) -> None:
        """Store that a month's champions have been told."""
        await self._db.write(seasons.set_announced(month), posts.set_message(post))

    async def reigning(self, guild_id: int) -> str:
        """The month whose champions reign: the last one."""
        return _shifted(await self._month_now(guild_id), -1)

    async def role_changes(
        self, guild_id: int, *, withheld: bool = False
    ) -> tuple[list[Holder], list[Holder]]:
        """Who is to give a role up, and who is to get one. Nobody may have one that is withheld."""
        held = await setups.holders(self._db, guild_id)
        owed = [] if withheld else await self._owed(guild_id)
        return [h for h in held if h not in owed], [h for h in owed if not held.get(h)]

    async def withhold(self, guild_id: int) -> None:
        """Store that the server is to be told why its champions lose the role, if any has it."""
        given = await setups.given_at(self._db, guild_id)
        if times := [given[holder] for holder in await self._owed(guild_id) if holder in given]:
            await self._db.write(posts.set_subject(guild_id, posts.ROLE, str(max(times))))

    async def came_back(self, guild_id: int, user_id: int, joined_at: float) -> bool:
        """Whether a member has joined since they were given a role, which is then owed again."""
        given = await setups.given_at(self._db, guild_id)
        lost = [h for h, at in given.items() if h.user_id == user_id and at < joined_at]
        for holder in lost:
            await self.hold(holder, given=False)
        return bool(lost)

    async def look_again(self, guild_id: int) -> None:
        """Have the role and the posts checked within a minute."""
        await self._db.write(posts.wake(guild_id, posts.SEASON))

    async def hold(self, holder: Holder, *, given: bool) -> None:
        """Store that a role is about to be given, or has been."""
        await self._db.write(setups.hold(holder, given, self._clock.now()))

    async def release(self, holder: Holder) -> None:
        """Store that a role has been taken back."""
        await self._db.write(setups.release(holder))

    async def forget_holders(self, guild_id: int) -> None:
        """Give up on the roles of those who have deleted their data, and on all if it is off."""
        forget = setups.forget_erased if await self.setup(guild_id) else setups.forget_holders
        await self._db.write(forget(guild_id))

    async def _owed(self, guild_id: int) -> list[Holder]:
        setup = await self.setup(guild_id)
        if not (setup and setup.role_id):
            return []
        last = await self.reigning(guild_id)
        reigning = await seasons.titles(self._db, guild_id, last, last)
        return [Holder(guild_id, setup.role_id, t.user_id) for t in reigning if t.user_id]

    async def _crown(self, month: Month) -> None:
        key = month.guild_id, month.month
        contested = await seasons.is_contested(self._db, *key)
        champions = await seasons.leaders(self._db, *key) if contested else set()
        changed = not month.verdict or champions != await seasons.holders(self._db, *key)
        wake = posts.wake(month.guild_id, posts.SEASON)
        await self._db.write(*seasons.crown(month, contested=contested, changed=changed), wake)

    async def _month_now(self, guild_id: int) -> str:
        settings = await self._guilds.settings(guild_id)
        month = f"{settings.date_at(self._clock.now()):%Y-%m}"
        # Moving the time zone west must not bring back a month that has been decided.
        ended = month <= settings.ended_month
        return _shifted(month, ended or await seasons.is_decided(self._db, guild_id, month))

    async def _end_of(self, guild_id: int, month: str) -> float:
        last_day = date.fromisoformat(f"{_shifted(month, 1)}-01") - timedelta(days=1)
        settings = await self._guilds.settings(guild_id)
        end = settings.end_of(last_day)
        if month <= settings.ended_month:
            end = min(end, self._clock.now())
        # A day keeps its closing time when the time zone moves.
        day = await self._daily.open_day(guild_id)
        return max(end, day.closes_at) if day and day.day.startswith(month) else end


def _shifted(month: str, by: int) -> str:
    year, index = divmod(12 * int(month[:4]) + int(month[5:]) - 1 + by, 12)
    return f"{year}-{index + 1:02}"
