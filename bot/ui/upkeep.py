"""The one timer loop: deadlines, computers, daily results and boards that are behind."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from bot.engine.errors import Refusal
from bot.i18n import words_in
from bot.services.hub import Services
from bot.store import games
from bot.store.database import Unavailable
from bot.store.days import Day
from bot.ui.backoff import Backoff
from bot.ui.courier import Courier
from bot.ui.leaderboard import daily_results_page
from bot.ui.publisher import Publisher
from bot.ui.reply import DISCORD_ERRORS
from bot.ui.tasks import Tasks

log = logging.getLogger(__name__)

TICK_SECONDS = 1
# Each job is a request or a few, so a backlog stays under Discord's 50 a second.
GAMES_PER_TICK, BOARDS_PER_TICK, DAYS_PER_TICK = 15, 10, 5
SWEEP_SECONDS = 10
_MOST_JOBS = 200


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
            await self._services.clock.sleep(TICK_SECONDS)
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
        if shards.ids and now >= self._next_sweep:
            # Finds what a crash, a commit whose answer was lost, or another process left undrawn.
            for game_id in await games.unshown(services.db, shards):
                self._publisher.pending.add(game_id)
            self._next_sweep = now + SWEEP_SECONDS
        skip = self._running | self._failing.waiting()
        due = await games.due(services.db, shards, now, GAMES_PER_TICK + len(skip))
        for game_id in [game_id for game_id in due if game_id not in skip][:GAMES_PER_TICK]:
            self._start(game_id, partial(self._run_deadline, game_id))
        skip |= self._running
        behind = self._publisher.pending.ready(BOARDS_PER_TICK + len(skip))
        for game_id in [game_id for game_id in behind if game_id not in skip][:BOARDS_PER_TICK]:
            self._start(game_id, partial(self._redraw, game_id))
        days = await services.daily.closed_days(shards, DAYS_PER_TICK + len(skip))
        for day in [day for day in days if _key(day) not in skip][:DAYS_PER_TICK]:
            self._start(_key(day), partial(self._post_results, day))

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

        if len(self._running) < _MOST_JOBS:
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
            with suppress(discord.Forbidden, discord.NotFound):
                if ranking.entries:
                    await channel.send(**page.to_send(), nonce=day.seed[:25])
        await daily.close(day)


def _key(day: Day) -> str:
    return f"{day.guild_id} {day.day}"
