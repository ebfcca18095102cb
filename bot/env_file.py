"""Reads a `.env` file, however it was typed and saved."""

import io
import json
import re
from pathlib import Path

from dotenv.parser import parse_stream

from bot.errors import UserError

# A variable or a blank that a shell, a template or a person should have filled in.
UNFILLED = re.compile(r"\$[{(A-Za-z_]|\{\{|%[A-Z_]{3,}%|<[^<>]+>|\[YOUR")

# Room for other programs' keys and certificates, in a file that is shared with them.
MAX_KILOBYTES = 256
# The parser's time grows with the square of a run of spaces.
MAX_SPACES = 500
_TOO_MANY_SPACES = re.compile(rf"(?<![^\S\n])[^\S\n]{{{MAX_SPACES + 1}}}")


def read_pairs(path: Path) -> list[tuple[str, str]]:
    """The names, in upper case, and the values that are not blank."""
    pairs, text = [], io.StringIO(read_text(path), newline=None).read()
    if spaces := _TOO_MANY_SPACES.search(text):
        number = text.count("\n", 0, spaces.start()) + 1
        raise UserError(
            f"Line {number} of {path} has over {MAX_SPACES} spaces in a row: remove them."
        )
    # The parser, because `dotenv_values` only logs a bad line and carries on without it.
    for line in parse_stream(io.StringIO(text)):
        if line.error or (line.key and line.value is None):
            # The parser counts from the blank lines before it.
            raw = line.original.string
            number = line.original.line + raw[: len(raw) - len(raw.lstrip())].count("\n")
            raise UserError(f"Line {number} of {path} is unclear: write NAME=value.")
        if line.key and (value := unquoted(line.value or "")):
            pairs.append((line.key.upper(), value))
    return pairs


def read_text(path: Path) -> str:
    """The text of a file, or "" if there is no such file."""
    try:
        content = _content(path)
    except OSError as error:
        # Some people call their virtualenv `.env`.
        if isinstance(error, FileNotFoundError) or path.is_dir():
            return ""
        raise UserError(f"Cannot read {path} ({error.strerror}): check its permissions.") from None
    return re.sub("[\ufeff\u200b\0\x1a]", "", content.decode(_encoding(content), "replace"))


def unquoted(value: str) -> str:
    """A value without the spaces and quotes around it.

    Docker's --env-file passes quotes on, and dotenv does not know curly ones.
    """
    return value.strip().strip("\"'“”„‘’").strip()


def without_comment(value: str) -> str:
    """A value without a trailing comment or the quote before it, as Docker's --env-file leaves."""
    return re.sub(r"['\"]?(?<!\s)\s+#.*", "", value)


def code_page_is_guessed(path: Path) -> bool:
    """Whether the file is neither UTF-8 nor UTF-16, so that its encoding has to be guessed."""
    try:
        return _encoding(_content(path)) == "cp1252"
    except OSError:
        return False


def _content(path: Path) -> bytes:
    with path.open("rb") as file:
        content = file.read(MAX_KILOBYTES * 1024 + 1)
    if len(content) > MAX_KILOBYTES * 1024:
        raise UserError(f"{path} is over {MAX_KILOBYTES} KB: keep only NAME=value lines in it.")
    return content


def _encoding(content: bytes) -> str:
    """The kind of Unicode that the first bytes show, or else Windows' usual code page."""
    # Not a guess from letter statistics, which takes some short files for UTF-16.
    encoding = json.detect_encoding(content)
    try:
        content.decode(encoding)
    except UnicodeDecodeError:
        return "cp1252" if encoding == "utf-8" else encoding
    return encoding
