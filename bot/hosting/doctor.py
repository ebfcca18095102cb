"""`dicecup doctor`: checks the settings, the token and the database."""

import os
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial

from babel.dates import format_timedelta

from bot import __version__
from bot.config import Settings, parse_settings
from bot.errors import UserError
from bot.hosting import application
from bot.hosting.logs import start_logging
from bot.hosting.metrics import check_address
from bot.hosting.near_misses import doubts
from bot.hosting.wiping import refuse_wiped_default, wiped_database
from bot.store.drivers.connect import Location, locate
from bot.store.drivers.sqlite_file import SqliteFile

_SHARDS = ("SHARD_COUNT", "SHARD_IDS")
_STALE_BACKUP_SECONDS = 2 * 86_400


async def examine(variables: Mapping[str, str]) -> None:
    """Print a line for each check, changing nothing; one fault does not hide the next."""
    start_logging(Settings(log_level="error"))
    warnings = list(doubts())
    checks: dict[tuple[str, ...], Callable[[Settings], Awaitable[str]]] = {
        ("DISCORD_TOKEN",): partial(_token, variables, warnings),
        ("DATABASE_URL",): partial(_database, variables, warnings),
        ("BACKUP_DIR",): partial(_backups, variables, warnings),
        ("COMMAND_NAME",): _command,
        _SHARDS: _shards,
        ("METRICS_PORT", "METRICS_HOST"): _metrics,
        ("LOG_LEVEL",): _log,
    }
    faults = 0
    print(f"ok     Version: {__version__}", flush=True)
    for names, check in checks.items():
        try:
            print(f"ok     {await check(_only(names, variables))}", flush=True)
        except UserError as error:
            print(f"FAULT  {error}", flush=True)
            faults += 1
    for warning in warnings:
        print(f"note   {warning}", flush=True)
    if faults:
        raise UserError(f"{faults} of {len(checks)} checks failed: mend each FAULT and try again.")


def _only(names: tuple[str, ...], variables: Mapping[str, str]) -> Settings:
    return parse_settings({name: variables[name] for name in names if name in variables})


async def _token(variables: Mapping[str, str], warnings: list[str], settings: Settings) -> str:
    with suppress(UserError):  # The shards have a line of their own.
        settings = replace(_only(_SHARDS, variables), token=settings.token)
    async with application.signed_in(settings) as client:
        assert client.application is not None
        warnings += application.install_warnings(client.application)
        warnings += [each async for each in application.leftover_commands(client)]
        await application.check_can_play(client, settings)
        if client.application.bot_require_code_grant:
            raise UserError(application.CODE_GRANT)
        installs = application.user_installs(client.application)
        return f"Token: accepted for {client.user}\nok     {installs}"


async def _database(variables: Mapping[str, str], warnings: list[str], settings: Settings) -> str:
    refuse_wiped_default(variables)
    if loss := wiped_database(settings.database_url):
        warnings.append(loss)
    location = locate(settings.database_url)
    await location.check(thorough=True)
    return f"Database: {location}"


async def _backups(variables: Mapping[str, str], warnings: list[str], settings: Settings) -> str:
    try:
        location = locate(_only(("DATABASE_URL",), variables).database_url, settings.backup_dir)
    except UserError:  # The database has a line of its own.
        return "Backups: not looked for until DATABASE_URL is mended"
    return f"Backups: {_last_backup(location, warnings)}"


def _last_backup(location: Location, warnings: list[str]) -> str:
    if not isinstance(location, SqliteFile):
        return "none are made of PostgreSQL, so use pg_dump"
    if location.backups is None:
        return "off"
    folder = location.backups.folder
    nearest = next(filter(os.path.exists, (folder, *folder.parents)))
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        warnings.append(f"No backup can be written in {nearest}: mend that, or change BACKUP_DIR.")
    if not (found := location.backups.found()):
        return f"none yet in {folder}"
    seconds = max(0, int(time.time() - found[0].made_at))
    age = format_timedelta(seconds, threshold=2, locale="en")
    if seconds > _STALE_BACKUP_SECONDS:
        warnings.append(f"The last backup is {age} old: if the bot has run since, see its log.")
    return f"the last is {age} old, {found[0].path}"


async def _command(settings: Settings) -> str:
    return f"Command: /{settings.command_name}"


async def _shards(settings: Settings) -> str:
    ours = ", ".join(map(str, settings.shard_ids or ["all"]))
    return f"Shards: {ours} of {settings.shard_count or 'as many as Discord advises'}"


async def _metrics(settings: Settings) -> str:
    if settings.metrics_port is None:
        return "Metrics: off"
    free = await check_address(settings.metrics_host, settings.metrics_port)
    held = "" if free else ", which a running Dicecup is serving"
    return f"Metrics: {settings.metrics_host}, port {settings.metrics_port}{held}"


async def _log(settings: Settings) -> str:
    return f"Log level: {settings.log_level}"
