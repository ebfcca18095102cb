"""Settings, from the environment and from `.env` in the working folder."""

import codecs
import io
import os
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dotenv.parser import parse_stream

from bot.errors import UserError

LOG_LEVELS = ("debug", "info", "warning", "error", "critical")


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


def read_variables(env_file: Path = Path(".env")) -> dict[str, str]:
    """Gather the variables that are not blank; the environment wins over the file."""
    pairs = [*_read_env_file(env_file), *os.environ.items()]
    return {name: text for name, value in pairs if (text := _unquoted(value))}


def parse_settings(variables: Mapping[str, str]) -> Settings:
    """Check the variables. No error quotes a value, which could be a misplaced secret."""
    shard_count = _number(variables, "SHARD_COUNT", highest=100_000)
    return Settings(
        token=_token(variables.get("DISCORD_TOKEN")),
        database_url=variables.get("DATABASE_URL", Settings.database_url),
        command_name=_command_name(variables.get("COMMAND_NAME", Settings.command_name)),
        shard_count=shard_count,
        shard_ids=_shard_ids(variables.get("SHARD_IDS"), shard_count),
        metrics_port=_number(variables, "METRICS_PORT", highest=65_535),
        metrics_host=variables.get("METRICS_HOST", Settings.metrics_host),
        log_level=_log_level(variables.get("LOG_LEVEL", Settings.log_level)),
    )


def _read_env_file(path: Path) -> list[tuple[str, str]]:
    try:
        text = _decoded(path.read_bytes())
    except (FileNotFoundError, IsADirectoryError):  # Some people call their virtualenv `.env`.
        return []
    except OSError as error:
        raise UserError(f"Cannot read {path} ({error.strerror}): check its permissions.") from None
    pairs = []
    # The parser, because `dotenv_values` only logs a bad line and carries on without it.
    for line in parse_stream(io.StringIO(text, newline=None)):
        if line.error or (line.key and line.value is None):
            raise UserError(f"Line {line.original.line} of {path} is unclear: write NAME=value.")
        if line.key and line.value:
            pairs.append((line.key.upper(), line.value))
    return pairs


def _decoded(content: bytes) -> str:
    """Read text as Notepad, PowerShell or a word processor may have saved it."""
    if content.startswith(codecs.BOM_UTF16_BE) or content[:1] == b"\0":
        text = content.decode("utf-16-be", "replace")
    elif content.startswith(codecs.BOM_UTF16_LE) or content[1:2] == b"\0":
        text = content.decode("utf-16-le", "replace")
    else:
        try:
            text = content.decode()
        except UnicodeDecodeError:
            text = content.decode("cp1252", "replace")
    return re.sub("[\ufeff\u200b\0\x1a]", "", text)


def _unquoted(value: str) -> str:
    # Docker's --env-file passes quotes on, and dotenv does not know curly ones.
    return value.strip().strip("\"'“”„‘’").strip()


def _token(text: str | None) -> str | None:
    if text is None:
        return None
    token = re.sub(r"(?i)^bot\s+", "", text)
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise UserError(
            "DISCORD_TOKEN has characters that no token has: copy it again from the Bot page "
            "of the Developer Portal."
        )
    return token


def _command_name(text: str) -> str:
    name = unicodedata.normalize("NFC", text).removeprefix("/").lower()
    # Discord allows 32 characters, and the admin command adds "-admin".
    if not re.fullmatch(r"[\w-]{1,26}", name):
        raise UserError("COMMAND_NAME is not a command's name: use 1 to 26 letters, digits or -.")
    return name


def _number(variables: Mapping[str, str], name: str, *, highest: int) -> int | None:
    text = variables.get(name)
    if text is None:
        return None
    if not re.fullmatch(r"\d{1,9}", text) or not 1 <= int(text) <= highest:
        raise UserError(f"{name} must be a whole number from 1 to {highest}, or left out.")
    return int(text)


def _shard_ids(text: str | None, shard_count: int | None) -> tuple[int, ...] | None:
    if text is None:
        return None
    if shard_count is None:
        raise UserError("SHARD_IDS needs SHARD_COUNT: set it to the number of shards in all.")
    words = text.replace(",", " ").split()
    if not words or not all(re.fullmatch(r"\d{1,9}", w) and int(w) < shard_count for w in words):
        raise UserError(
            f"SHARD_IDS must be numbers from 0 to {shard_count - 1}, separated by commas."
        )
    return tuple(sorted({int(word) for word in words}))


def _log_level(text: str) -> str:
    if text.lower() not in LOG_LEVELS:
        raise UserError(f"LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}.")
    return text.lower()
