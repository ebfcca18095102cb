"""Settings, from the environment and from `.env` in the working folder."""

import os
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from bot.env_file import UNFILLED, read_pairs, unquoted, without_comment
from bot.errors import UserError

LOG_LEVELS = ("debug", "info", "warning", "error", "critical")
OFF = "off"
_LONGEST_VALUE = 4096
_LEVEL_SPELLINGS = {"warn": "warning", "fatal": "critical"}
# The settings in which a # is a comment and a $ is a mistake. A path or password may hold both.
_PLAIN = (
    *("DISCORD_TOKEN", "COMMAND_NAME", "SHARD_COUNT", "SHARD_IDS"),
    *("METRICS_PORT", "METRICS_HOST", "LOG_LEVEL"),
)
# Thai and Devanagari vowel signs and tone marks, which are not letters to `\w`.
_MARKS = "\u0e31-\u0e3a\u0e47-\u0e4e\u0900-\u0903\u093a-\u094f\u0955-\u0957\u0962\u0963"


@dataclass(frozen=True)
class Settings:
    """What a host can choose; `.env.example` explains each."""

    token: str | None = field(default=None, repr=False)
    database_url: str = field(default="data/dicecup.db", repr=False)
    command_name: str = "yahtzee"
    shard_count: int | None = None
    shard_ids: tuple[int, ...] | None = None
    metrics_port: int | None = None
    metrics_host: str = "127.0.0.1"
    log_level: str = "info"
    backup_dir: str | None = None
    """A folder, `OFF`, or `None` for `backups` beside the database."""


def read_variables(env_file: Path = Path(".env")) -> dict[str, str]:
    """Gather the variables that are not blank; the environment wins over the file."""
    pairs = [*read_pairs(env_file), *os.environ.items()]
    return {name: text for name, value in pairs if (text := unquoted(value))}


def parse_settings(variables: Mapping[str, str]) -> Settings:
    """Build `Settings` from the variables, or raise `UserError`.

    No error quotes a value, which could be a misplaced secret.
    """
    for name in (*_PLAIN, "DATABASE_URL", "BACKUP_DIR"):
        if len(variables.get(name, "")) > _LONGEST_VALUE:
            raise UserError(f"{name} is over {_LONGEST_VALUE:,} characters long: check its value.")
    plain = _plain_values(variables)
    shard_count = _number(plain, "SHARD_COUNT", highest=100_000, unset="auto")
    return Settings(
        token=_token(plain.get("DISCORD_TOKEN")),
        database_url=variables.get("DATABASE_URL", Settings.database_url),
        command_name=_command_name(plain.get("COMMAND_NAME", Settings.command_name)),
        shard_count=shard_count,
        shard_ids=_shard_ids(plain.get("SHARD_IDS"), shard_count),
        metrics_port=_number(plain, "METRICS_PORT", highest=65_535, unset="off"),
        metrics_host=plain.get("METRICS_HOST", Settings.metrics_host),
        log_level=_log_level(plain.get("LOG_LEVEL", Settings.log_level)),
        backup_dir=_backup_dir(variables.get("BACKUP_DIR")),
    )


def _plain_values(variables: Mapping[str, str]) -> dict[str, str]:
    plain = {name: without_comment(variables[name]) for name in _PLAIN if name in variables}
    for name, text in plain.items():
        in_use = name != "METRICS_HOST" or "METRICS_PORT" in plain
        if in_use and UNFILLED.search(text):
            raise UserError(f"{name} has a variable that nothing filled in: write out its value.")
    return plain


def _token(text: str | None) -> str | None:
    if text is None:
        return None
    token = re.sub(r"(?i)^(DISCORD_TOKEN\s*=\s*)?(bot\s+)?", "", text)
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise UserError(
            "DISCORD_TOKEN has characters that no token has: copy it again from the Bot page "
            "of the Developer Portal."
        )
    return token


def _command_name(text: str) -> str:
    # Python lowers İ to an i and a loose dot, which Discord refuses.
    name = unicodedata.normalize("NFC", text).removeprefix("/").replace("İ", "i").lower()
    # Discord allows 32 characters, and the admin command adds "-admin".
    if not re.fullmatch(rf"[\w{_MARKS}-]{{1,26}}", name):
        raise UserError("COMMAND_NAME is not a command's name: use 1 to 26 letters, digits or -.")
    return name


def _backup_dir(text: str | None) -> str | None:
    folder = without_comment(text or "")
    if folder.lower() in (OFF, "no", "none", "false", "0"):
        return OFF
    if folder.lower() in ("", "on", "yes", "true", "1"):
        return None
    if UNFILLED.search(folder):
        raise UserError("BACKUP_DIR has a variable that nothing filled in: write out its value.")
    if re.search(r"://|[\x00-\x1f]", folder):
        raise UserError("BACKUP_DIR must be a folder on this machine, or off.")
    return os.path.expanduser(folder)  # noqa: PTH111 (pathlib's can raise)


def _number(variables: Mapping[str, str], name: str, *, highest: int, unset: str) -> int | None:
    text = variables.get(name)
    if text is None or text.lower() == unset:
        return None
    if not re.fullmatch(r"\d{1,9}", text) or not 1 <= int(text) <= highest:
        raise UserError(f"{name} must be a whole number from 1 to {highest}, or left out.")
    return int(text)


def _shard_ids(text: str | None, shard_count: int | None) -> tuple[int, ...] | None:
    if text is None:
        return None
    if shard_count is None:
        raise UserError("SHARD_IDS needs SHARD_COUNT: set it to the number of shards in all.")
    unclear = UserError(
        f"SHARD_IDS must be numbers from 0 to {shard_count - 1}, separated by commas, "
        "or ranges such as 0-3."
    )
    ids: set[int] = set()
    for word in re.findall(r"[^\s,;\[\]]+", re.sub(r"\s*[-–]\s*", "-", text)):
        span = re.fullmatch(r"(\d{1,9})(?:-(\d{1,9}))?", word)
        if not span or not int(span[1]) <= (last := int(span[2] or span[1])) < shard_count:
            raise unclear
        ids.update(range(int(span[1]), last + 1))
    if not ids:
        raise unclear
    return tuple(sorted(ids))


def _log_level(text: str) -> str:
    level = _LEVEL_SPELLINGS.get(text.lower(), text.lower())
    if level not in LOG_LEVELS:
        raise UserError(f"LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}.")
    return level
