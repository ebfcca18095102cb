"""Finds a host's likely slips, such as a token in the wrong file or a misspelt setting.

The warnings say where a value is. They never show it, and the bot never uses it.
"""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from bot import env_file
from bot.errors import UserError

_ENV = Path(".env")
_NEARLY_ENV = re.compile(r"(?i)(.*[._ -])?env([._ -].*)?|\.?token(\.txt)?")
_LARGEST_BYTES = 65_536
_TOKEN_NAME = r"(?:DISCORD_?)?(?:BOT_?)?TOKEN"
_TOKEN = re.compile(
    rf"(?i:\b{_TOKEN_NAME}[ \t]*[=:][ \t\"'“]*(?:bot )?)([\w.-]+)"
    r"|(?<![\w-])([\w-]{20,}\.[\w-]{6}\.[\w-]{20,})"
)
_SETTINGS = (
    *("DATABASE_URL", "COMMAND_NAME", "SHARD_COUNT", "SHARD_IDS"),
    *("METRICS_PORT", "METRICS_HOST", "LOG_LEVEL", "BACKUP_DIR"),
)
_OTHER_PROGRAMS = re.compile(r"(DB|DATABASE|POSTGRES(QL)?|SQLITE)(_(UR[LI]|PATH|FILE|DSN))?")
# The Developer Portal's other long strings.
_NOT_TOKENS = {
    r"\d{17,20}": "the Application ID",
    r"[0-9a-f]{64}": "the Public Key",
    r"[\w-]{32}": "the Client Secret",
}


def token_elsewhere(rejected: str | None = None) -> str | None:
    """Say where a token is that the bot does not read, and how to move it."""
    if _holds_token(_ENV, rejected):
        if rejected and rejected in os.environ.get("DISCORD_TOKEN", ""):
            return "the environment's wins over a different one in .env, so unset it."
        if not rejected:
            return ".env has a token, but its line must begin with DISCORD_TOKEN= and no #."
    with suppress(OSError):
        for path in sorted(Path().iterdir()):
            if path != _ENV and _NEARLY_ENV.fullmatch(path.name) and _holds_token(path, rejected):
                return (
                    f"'{path}' has a token, but only a file named exactly .env is read, "
                    "so move it there as DISCORD_TOKEN=the-token."
                )
    for name, value in os.environ.items():
        if value and re.fullmatch(_TOKEN_NAME, name, re.IGNORECASE) and not rejected:
            return f"the environment has {name}, so rename that to DISCORD_TOKEN."
    return None


def mistaken_for_token(text: str) -> str | None:
    """Say what was copied instead of the token."""
    for shape, thing in _NOT_TOKENS.items():
        if re.fullmatch(shape, text):
            return f"it looks like {thing}, while the token comes from Reset Token on the Bot page."
    return None


def doubts() -> Iterator[str]:
    """Warn of settings with which the bot runs, but probably not as the host meant."""
    yield from misspelt_settings()
    if env_file.code_page_is_guessed(_ENV):
        for name, value in env_file.read_pairs(_ENV):
            if name in _SETTINGS and not value.isascii():
                yield f"The accents in {name} may be misread: save .env as UTF-8."


def misspelt_settings() -> Iterator[str]:
    """Warn of each name in `.env` that was probably meant for a setting which is not there."""
    names = dict(env_file.read_pairs(_ENV))
    for name in names:
        meant = "DATABASE_URL" if _OTHER_PROGRAMS.fullmatch(name) else name
        for setting in get_close_matches(meant, _SETTINGS, n=1, cutoff=0.8):
            if setting not in names and setting not in os.environ:
                yield f"{name} in .env is no setting, and is ignored: did you mean {setting}?"


def _holds_token(path: Path, rejected: str | None) -> bool:
    with suppress(OSError, UserError):
        if path.is_file() and path.stat().st_size <= _LARGEST_BYTES:
            found = _TOKEN.findall(env_file.read_text(path))
            return any((named or bare) != rejected for named, bare in found)
    return False
