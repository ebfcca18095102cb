"""`dicecup doctor`."""

from collections.abc import Awaitable, Callable, Mapping

import discord

from bot.config import Settings, parse_settings
from bot.errors import UserError
from bot.hosting.login import explaining_discord, required_token
from bot.hosting.logs import start_logging
from bot.metrics import require_prometheus
from bot.store.connect import locate


async def examine(variables: Mapping[str, str]) -> None:
    """Print a line for each check, changing nothing; one fault does not hide the next."""
    start_logging(Settings(log_level="error"))
    checks: dict[tuple[str, ...], Callable[[Settings], Awaitable[str]]] = {
        ("DISCORD_TOKEN",): _token,
        ("DATABASE_URL",): _database,
        ("COMMAND_NAME",): _command,
        ("SHARD_COUNT", "SHARD_IDS"): _shards,
        ("METRICS_PORT", "METRICS_HOST"): _metrics,
        ("LOG_LEVEL",): _log,
    }
    faults = 0
    for names, check in checks.items():
        try:
            settings = parse_settings(
                {name: variables[name] for name in names if name in variables}
            )
            print(f"ok     {await check(settings)}", flush=True)
        except UserError as error:
            print(f"FAULT  {error}", flush=True)
            faults += 1
    if faults:
        raise UserError(f"{faults} of {len(checks)} checks failed: mend each FAULT and try again.")


async def _token(settings: Settings) -> str:
    token = required_token(settings)
    # A bare client that never opens the gateway, so it is safe beside a running bot.
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        with explaining_discord():
            await client.login(token)
        if client.application and client.application.interactions_endpoint_url:
            raise UserError(
                "Discord sends this bot's commands elsewhere: clear the Interactions Endpoint URL "
                "in the Developer Portal."
            )
        return f"Token: accepted for {client.user}"


async def _database(settings: Settings) -> str:
    location = locate(settings.database_url)
    await location.check(thorough=True)
    return f"Database: {location}"


async def _command(settings: Settings) -> str:
    return f"Command: /{settings.command_name}"


async def _shards(settings: Settings) -> str:
    ours = ", ".join(map(str, settings.shard_ids or ["all"]))
    return f"Shards: {ours} of {settings.shard_count or 'as many as Discord advises'}"


async def _metrics(settings: Settings) -> str:
    if settings.metrics_port is None:
        return "Metrics: off"
    require_prometheus()
    return f"Metrics: {settings.metrics_host}, port {settings.metrics_port}"


async def _log(settings: Settings) -> str:
    return f"Log level: {settings.log_level}"
