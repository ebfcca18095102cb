"""`dicecup run`: connects the bot to Discord."""

import gc
import logging
from contextlib import AsyncExitStack

from bot.client import Dicecup
from bot.config import Settings
from bot.hosting import application
from bot.hosting.login import explaining_discord, required_token
from bot.hosting.logs import start_logging
from bot.hosting.metrics import serve_metrics
from bot.hosting.near_misses import doubts
from bot.hosting.wiping import wiped_database
from bot.store.drivers.connect import locate

log = logging.getLogger(__name__)

# Hosting panels wait for these very words, so they never change.
READY = "Dicecup is ready"


async def run(settings: Settings) -> None:
    """Play on Discord until cancelled, finding local faults before spending a login."""
    token = required_token(settings)
    await locate(settings.database_url).check()
    start_logging(settings)
    async with Dicecup(settings) as bot, AsyncExitStack() as extras:
        if settings.metrics_port is not None:
            await extras.enter_async_context(
                serve_metrics(settings.metrics_host, settings.metrics_port, bot)
            )
        await _check_application(settings)

        @bot.listen()
        async def on_ready() -> None:
            bot.remove_listener(on_ready)  # It fires again after each new login.
            print(READY, flush=True)

        with explaining_discord():
            await bot.login(token)
            print(f"Invite the bot to a server: {bot.invite_url}", flush=True)
            _collect_garbage_less_often()
            await bot.connect()


async def _check_application(settings: Settings) -> None:
    async with application.signed_in(settings) as client:
        await application.check_can_play(client, settings)
        assert client.application is not None
        if client.application.bot_require_code_grant:
            log.warning(application.CODE_GRANT)
    for warning in doubts():
        log.warning(warning)
    if loss := wiped_database(settings.database_url):
        log.warning(loss)


def _collect_garbage_less_often() -> None:
    """Make the garbage collector run less often, and skip what is loaded by now.

    By default it walks every tap in flight many times over, and all loaded code too.
    """
    gc.freeze()
    gc.set_threshold(20_000)
