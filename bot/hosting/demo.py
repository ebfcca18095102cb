"""`dicecup demo`: runs the bot against the stand-in, for play in a browser."""

from collections.abc import Mapping
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path

from bot.client import Dicecup
from bot.config import OFF, parse_settings
from bot.demo.web.keeper import discard
from bot.demo.web.page import open_demo
from bot.errors import UserError
from bot.hosting.logs import start_logging
from bot.store.drivers.connect import locate

DATABASE = "data/demo.db"
_CHAT = Path("data/demo-chat.sqlite")
# The token, the database, the shards and the metrics port belong to the real bot.
SHARED_VARIABLES = ("COMMAND_NAME", "LOG_LEVEL")


async def run_demo(variables: Mapping[str, str], port: int) -> None:
    """Run the real bot against the stand-in for Discord until cancelled."""
    shared = {name: variables[name] for name in SHARED_VARIABLES if name in variables}
    settings = replace(
        parse_settings({"LOG_LEVEL": "warning"} | shared), database_url=DATABASE, backup_dir=OFF
    )
    try:
        await locate(DATABASE).check()
    except UserError:
        raise UserError(
            f"The demo cannot use {DATABASE}: delete it, or start in a folder you can write to."
        ) from None
    start_logging(settings)
    if not Path(DATABASE).exists():  # noqa: ASYNC240
        discard(_CHAT)  # Its messages are about games that are gone.
    demo = open_demo(port, bot_name="Dicecup", kept_in=_CHAT)
    async with AsyncExitStack() as stack:
        try:
            standin = await stack.enter_async_context(demo)
        except OSError:
            raise UserError(f"Port {port} is not free: choose another --port.") from None
        bot = await stack.enter_async_context(Dicecup(settings))

        @bot.listen()
        async def on_connect() -> None:
            print(f"Open {standin.url} and type /{settings.command_name} start", flush=True)

        await bot.login(standin.token)
        await bot.connect()
