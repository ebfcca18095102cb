"""Prometheus metrics at `/metrics` and a health check at `/health`."""

import errno
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.util import find_spec

from aiohttp import ClientError, ClientSession, ClientTimeout, web
from yarl import URL

from bot.client import Dicecup
from bot.errors import UserError
from bot.store.drivers.database import Unavailable

# Discord gives up on an interaction after 3 seconds.
ANSWER_SECONDS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3)


def require_prometheus() -> None:
    """Say how to install the extra if it is missing."""
    if find_spec("prometheus_client") is None:
        raise UserError(
            "METRICS_PORT needs an extra: in Dicecup's folder, "
            "run .venv/bin/pip install -e '.[metrics]'"
        )


@asynccontextmanager
async def serve_metrics(host: str, port: int, bot: Dicecup) -> AsyncIterator[None]:
    """Measure the bot and serve the figures while the block runs."""
    require_prometheus()
    pages = _Pages(bot)
    application = web.Application()
    application.add_routes([web.get("/metrics", pages.metrics), web.get("/health", pages.health)])
    async with _listening(application, host, port):
        yield


async def check_address(host: str, port: int) -> bool:
    """Check the metrics address: `True` if it is free, `False` if a running Dicecup has it.

    Any other reason why it cannot be used raises `UserError`.
    """
    require_prometheus()
    try:
        async with _listening(web.Application(), host, port):
            return True
    except _PortTaken:
        local = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        with suppress(ClientError, TimeoutError):
            async with ClientSession(timeout=ClientTimeout(10)) as session:
                page = await session.get(
                    URL.build(scheme="http", host=local, port=port) / "metrics"
                )
                if b"dicecup_healthy" in await page.read():
                    return False
        raise


class _PortTaken(UserError):
    """Another program is listening on the metrics port."""


@asynccontextmanager
async def _listening(application: web.Application, host: str, port: int) -> AsyncIterator[None]:
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            taken = getattr(error, "errno", None) == errno.EADDRINUSE
            raise (_PortTaken if taken else UserError)(
                f"Cannot serve metrics ({error}): change METRICS_PORT or METRICS_HOST."
            ) from None
        yield
    finally:
        await runner.cleanup()


class _Pages:
    def __init__(self, bot: Dicecup) -> None:
        from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

        self._bot = bot
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        answers = Histogram(
            "dicecup_answer_seconds",
            "Time until a tap or command was acknowledged",
            ["kind"],
            buckets=ANSWER_SECONDS,
            registry=registry,
        )
        errors = Counter(
            "dicecup_discord_errors", "Failed requests", ["status", "code"], registry=registry
        )
        self._healthy = Gauge("dicecup_healthy", "1 while /health passes", registry=registry)
        self._open_games = Gauge("dicecup_open_games", "Games not yet ended", registry=registry)
        self._overdue = Gauge(
            "dicecup_overdue_deadlines", "Deadlines still to be acted on", registry=registry
        )
        by_kind = {kind: answers.labels(kind) for kind in ("tap", "command")}
        bot.monitor.on_answer = lambda kind, seconds: by_kind[kind].observe(seconds)
        bot.monitor.on_error = lambda status, code: errors.labels(status, code).inc()

    async def metrics(self, _: web.Request) -> web.Response:
        from prometheus_client import generate_latest

        self._healthy.set(await self._examine() is None)
        return web.Response(text=generate_latest(self._registry).decode())

    async def health(self, _: web.Request) -> web.Response:
        fault = await self._examine()
        return web.Response(status=503 if fault else 200, text=f"{fault or 'ok'}\n")

    async def _examine(self) -> str | None:
        """Bring the gauges up to date, and name what is wrong, if anything."""
        try:
            health = await self._bot.health()
        except Unavailable:
            return "the database is unavailable"
        self._open_games.set(health.open_games)
        self._overdue.set(health.overdue)
        if not health.connected:
            return "not connected to Discord"
        if fault := self._bot.services.db.write_fault():
            return f"the database takes no writes: {fault}"
        return "the slash commands are not registered" if self._bot.slash.failing else None
