"""The one timer loop: it runs the jobs that are due, and redraws boards that are behind."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

from bot.engine.errors import Refusal
from bot.services.hub import Services, Unavailable
from bot.services.jobs import JobKind, Shards
from bot.ui.delivery.backoff import Backoff
from bot.ui.delivery.bursts import Bursts
from bot.ui.delivery.publisher import Publisher
from bot.ui.transport.errors import DISCORD_ERRORS
from bot.ui.transport.tasks import Tasks

log = logging.getLogger(__name__)

TICK_SECONDS = 1
# Each job is up to three requests, so one process's backlog stays near Discord's 50 a second.
GAMES_PER_TICK, BOARDS_PER_TICK = 15, 10
SWEEP_SECONDS = 10
_MOST_JOBS = 200
# A tick this late means that the machine was suspended, and nobody could move.
_FROZEN_SECONDS = 10
_QUIET_SECONDS = 60


class Upkeep:
    """The timer loop, for the tables of this process's connected shards and no others."""

    def __init__(
        self, services: Services, publisher: Publisher, tasks: Tasks, bursts: Bursts
    ) -> None:
        self._services = services
        self._publisher = publisher
        self._tasks = tasks
        self._bursts = bursts
        self._running: set[str] = set()
        self._failing = Backoff(services.clock)
        self._next_sweep = self._quiet_until = 0.0
        # Most deadlines are run newest first, so that a backlog does not delay live play. A third
        # are run oldest first, so that none waits for ever.
        oldest = GAMES_PER_TICK // 3
        for oldest_first, per_tick in ((True, oldest), (False, GAMES_PER_TICK - oldest)):
            find = partial(services.tables.due, oldest_first=oldest_first)
            services.jobs.add(JobKind(find, self._run_deadline, str, per_tick))

    async def run(self) -> None:
        """Tick until cancelled."""
        while True:
            if await self._services.clock.sleep(TICK_SECONDS) > _FROZEN_SECONDS:
                self._services.uptime.interrupted()
            try:
                await self._tasks.start(self._tick())
            except Exception as error:
                self._report(error, logging.ERROR)

    def _report(self, error: Exception, level: int) -> None:
        """Log a fault once a minute. One that lasts is met at every tick, and by every job."""
        if (now := self._services.clock.now()) < self._quiet_until:
            return
        self._quiet_until = now + _QUIET_SECONDS
        if isinstance(error, Unavailable):
            log.log(level, "The database is unavailable: %s", error)
        else:
            log.log(level, "The upkeep failed", exc_info=error)

    async def _tick(self) -> None:
        services = self._services
        shards, now = services.uptime.shards, services.clock.now()
        await services.uptime.beat()
        await services.tables.save_boards()
        for job in await services.jobs.due(shards, self._running | self._failing.waiting()):
            self._start(*job)
        if shards.ids and now >= self._next_sweep:
            self._next_sweep = now + SWEEP_SECONDS
            self._start("sweep", partial(self._sweep, shards))
        else:
            self._redraw_pending()

    async def _sweep(self, shards: Shards) -> None:
        """Find what a crash, a commit whose answer was lost, or another process left undone."""
        for game_id in await self._services.tables.unshown(shards):
            self._publisher.pending.add(game_id)
        self._redraw_pending()
        await self._services.privacy.read_plain()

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
            except Unavailable as error:
                self._report(error, logging.WARNING)
            except DISCORD_ERRORS as error:
                log.warning("The upkeep of %s has to wait: %s", key, error)
            except Exception:
                log.exception("The upkeep of %s failed", key)
            else:
                self._failing.discard(key)
                return
            finally:
                self._running.discard(key)
            self._failing.failed(key)

        if key not in self._running and len(self._running) < _MOST_JOBS:
            self._running.add(key)
            self._tasks.start(run())

    async def _run_deadline(self, game_id: str) -> None:
        # A held tap may be the move that came in time.
        await self._bursts.let_through()
        await self._services.deadlines.run(game_id, partial(self._publisher.draw, force=True))
        await self._publisher.catch_up(game_id)

    async def _redraw(self, game_id: str) -> None:
        table = await self._services.tables.reload(game_id)
        # A chat's tokens are with whichever process heard its taps.
        if not table.venue.has_bot or self._services.uptime.shards.owns(table.guild_id):
            await self._publisher.draw(game_id)
        else:
            self._publisher.pending.discard(game_id)
