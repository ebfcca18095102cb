"""Checks of the Discord application for `run` and `doctor`, and `dicecup clear-commands`.

All of it uses the REST API, so it spends no gateway login.
"""

import math
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress

import discord

from bot.commands import leftover_warning
from bot.config import Settings
from bot.errors import Outage, UserError
from bot.hosting.login import GATEWAY_REFUSALS, explaining_discord, required_token
from bot.ui.transport.internals import gateway_limits, replace_commands, server_commands

CODE_GRANT = (
    "No invite link can add this bot: turn off Requires OAuth2 Code Grant on the Bot page of the "
    "Developer Portal."
)
_SERVERS_ON_A_SHARD = 2500
_SHARDING_REQUIRED = 4011
# How many servers to search for leftover commands. Each takes a request.
_SERVERS_SEARCHED = 100


@asynccontextmanager
async def signed_in(settings: Settings) -> AsyncIterator[discord.Client]:
    """A bare client that never opens the gateway, so it is safe beside a running bot."""
    token = required_token(settings)
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        with explaining_discord(token):
            await client.login(token)
            yield client


async def check_can_play(client: discord.Client, settings: Settings) -> None:
    """Raise if the bot would not get online, or would hear nothing there."""
    assert client.application is not None
    if client.application.interactions_endpoint_url:
        raise UserError(
            "Discord sends this bot's commands elsewhere: clear the Interactions Endpoint URL "
            "in the Developer Portal."
        )
    advised, logins = await gateway_limits(client)
    count = settings.shard_count or advised
    servers = client.application.approximate_guild_count
    if settings.shard_count and servers > _SERVERS_ON_A_SHARD * count:
        raise UserError(GATEWAY_REFUSALS[_SHARDING_REQUIRED])
    if logins["remaining"] < len(settings.shard_ids or range(count)):
        minutes = math.ceil(logins["reset_after"] / 60_000)
        raise Outage(
            "This bot has used up its logins for the day, and more would reset its token: "
            f"start it again in {minutes} minutes."
        )


def install_warnings(application: discord.AppInfo) -> Iterator[str]:
    """Warn if Discord's own Add App button would leave the bot out."""
    in_servers = application.guild_integration_config
    install = (in_servers and in_servers.oauth2_install_params) or application.install_params
    if install and "bot" not in install.scopes and not application.custom_install_url:
        yield (
            "The Add App button installs the commands without the bot: on the Installation page "
            "of the Developer Portal, add the bot scope and the invite link's permissions to "
            "Guild Install, or use only the invite link."
        )


def user_installs(application: discord.AppInfo) -> str:
    """A line for `doctor`: whether user installs are on, with the link or how to turn them on."""
    if application.user_integration_config is None:
        return (
            "User installs: off. For games in group DMs, tick User Install on the Installation "
            "page of the Developer Portal, and restart the bot."
        )
    link = discord.utils.oauth_url(application.id, scopes=["applications.commands"])
    return f"User installs: on. For games in group DMs, one player opens {link}&integration_type=1"


async def leftover_commands(client: discord.Client) -> AsyncIterator[str]:
    """Warn of commands that some other program has registered in single servers."""
    # The bot runs whether or not Discord will say.
    with suppress(discord.HTTPException):
        async for guild in client.fetch_guilds(limit=_SERVERS_SEARCHED):
            with suppress(discord.Forbidden):
                if names := await server_commands(client, guild.id):
                    yield leftover_warning(guild.id, names)


async def clear_commands(settings: Settings, guild_id: int) -> None:
    """`dicecup clear-commands`: remove one server's own commands, and leave the global ones."""
    async with signed_in(settings) as client:
        try:
            found = await server_commands(client, guild_id)
        except (discord.Forbidden, discord.NotFound):
            raise UserError(f"The bot is not in server {guild_id}: check that id.") from None
        await replace_commands(client, [], guild_id)
    names = ", ".join(f"/{name}" for name in found)
    print(f"Removed {names or 'nothing'} from server {guild_id}. Dicecup's own commands stay.")
