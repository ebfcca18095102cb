"""The one timer loop: deadlines, computers, daily results and boards that are behind."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.engine.errors import Refusal
from bot.i18n import words_in
from bot.services.hub import Services
from bot.store import games
from bot.store.database import Unavailable
from bot.store.days import Day
from bot.store.shards import Shards
from bot.ui.backoff import Backoff
from bot.ui.courier import Courier
from bot.ui.leaderboard import daily_results_page
from bot.ui.publisher import Publisher
from bot.ui.reply import DISCORD_ERRORS
from bot.ui.tasks import Tasks

log = logging.getLogger(__name__)

TICK_SECONDS = 1
# Each job is up to three requests, so one process's backlog stays near Discord's 50 a second.
GAMES_PER_TICK, BOARDS_PER_TICK, DAYS_PER_TICK = 15, 10, 5
SWEEP_SECONDS = 10
_MOST_JOBS = 200
# A tick this late means that the machine was suspended, and nobody could move.
_FROZEN_SECONDS = 10


class Upkeep:
    """Looks after the games of this process's connected shards, and no others."""

    def __init__(
        self,
        client: discord.Client,
        services: Services,
        publisher: Publisher,
        courier: Courier,
        tasks: Tasks,
        command: str,
    ) -> None:
        self._client = client
        self._services = services
        self._publisher = publisher
        self._courier = courier
        self._tasks = tasks
        self._command = command
        self._running: set[str] = set()
        self._failing = Backoff(services.clock)
        self._next_sweep = 0.0

    async def run(self) -> None:
        """Tick until cancelled."""
        while True:
            if await self._services.clock.sleep(TICK_SECONDS) > _FROZEN_SECONDS:
                self._services.uptime.interrupted()
            try:
                await self._tasks.start(self._tick())
            except Unavailable as error:
                log.error("The database is unavailable: %s", error)
            except Exception:
                log.exception("The upkeep failed")

    async def _tick(self) -> None:
        services = self._services
        shards, now = services.uptime.shards, services.clock.now()
        await services.uptime.beat()
        await services.tables.save_boards()
        self._courier.forget_expired()
        skip = self._running | self._failing.waiting()
        for game_id in await self._due(shards, now, skip):
            self._start(game_id, partial(self._run_deadline, game_id))
        if shards.ids and now >= self._next_sweep:
            self._next_sweep = now + SWEEP_SECONDS
            self._start("sweep", partial(self._sweep, shards))
        else:
            self._redraw_pending()
        days = await services.daily.closed_days(shards, DAYS_PER_TICK + len(skip))
        for day in [day for day in days if _key(day) not in skip][:DAYS_PER_TICK]:
            self._start(_key(day), partial(self._post_results, day))

    async def _due(self, shards: Shards, now: float, skip: set[str]) -> list[str]:
        """Mostly the newest, so that a backlog delays no live play; but none waits for ever."""
        db, limit = self._services.db, GAMES_PER_TICK + len(skip)
        due = await games.due(db, shards, now, limit)
        if len(due) == limit:
            oldest = await games.due(db, shards, now, limit, oldest_first=True)
            due = [each for each in oldest if each not in skip][: GAMES_PER_TICK // 3] + due
        return [each for each in dict.fromkeys(due) if each not in skip][:GAMES_PER_TICK]

    async def _sweep(self, shards: Shards) -> None:
        """Find what a crash, a commit whose answer was lost, or another process left undrawn."""
        for game_id in await games.unshown(self._services.db, shards):
            self._publisher.pending.add(game_id)
        self._redraw_pending()

    def _redraw_pending(self) -> None:
        skip = self._running | self._failing.waiting()
        behind = self._publisher.pending.ready(BOARDS_PER_TICK + len(skip))
        for game_id in [game_id for game_id in behind if game_id not in skip][:BOARDS_PER_TICK]:
            self._start(game_id, partial(self._redraw, game_id))

    def _start(self, key: str, job: Callable[[], Awaitable[object]]) -> None:
        async def run() -> None:
            try:
                await job()
            except Refusal:
                self._publisher.pending.discard(key)
                self._failing.failed(key)
            except (*DISCORD_ERRORS, Unavailable) as error:
                log.warning("The upkeep of %s has to wait: %s", key, error)
                self._failing.failed(key)
            except Exception:
                log.exception("The upkeep of %s failed", key)
                self._failing.failed(key)
            else:
                self._failing.discard(key)
            finally:
                self._running.discard(key)

        if key not in self._running and len(self._running) < _MOST_JOBS:
            self._running.add(key)
            self._tasks.start(run())

    async def _run_deadline(self, game_id: str) -> None:
        await self._services.deadlines.run(game_id, partial(self._publisher.draw, force=True))
        await self._publisher.catch_up(game_id)

    async def _redraw(self, game_id: str) -> None:
        table = await self._services.tables.reload(game_id)
        if self._services.uptime.shards.owns(table.guild_id):
            await self._publisher.draw(game_id)
        else:
            self._publisher.pending.discard(game_id)

    async def _post_results(self, day: Day) -> None:
        daily = self._services.daily
        channel_id = (await self._services.guilds.settings(day.guild_id)).daily_channel
        if channel_id:
            ranking, perfect = await daily.results(day)
            page = daily_results_page(day, ranking, perfect, words_in(day.language, self._command))
            channel = self._client.get_partial_messageable(channel_id)
            try:
                if ranking.entries:
                    await channel.send(**page.to_send(), nonce=day.seed[:25])
            except (discord.Forbidden, discord.NotFound) as error:
                log.warning("Server %s's daily results were not posted: %s", day.guild_id, error)
        await daily.close(day)


def _key(day: Day) -> str:
    return f"{day.guild_id} {day.day}"
