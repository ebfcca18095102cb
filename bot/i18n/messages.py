"""One language's Fluent files, parsed a message at a time as they are asked for.

Discord needs the commands in every language at each start, and parsing all the files for that
would double the time until the first tap is answered.
"""

import re
import threading
from functools import cached_property

from fluent.runtime import FluentBundle, FluentResource

_ENTRY_START = re.compile(r"^(?=[\w-]+ *=)", re.MULTILINE)
# One line with nothing to fill in, and then only blank lines and comments.
_PLAIN = re.compile(r"[\w-]+ *= *([^{}\n]*[^{}\s]) *(?:\n(?:#.*)?)*")
_QUOTED = re.compile(r"\{\s*([\w-]+)")


class Messages:
    """One language's Fluent messages by id. If an id is defined twice, the first one is used."""

    def __init__(self, language: str, files: list[str]) -> None:
        self.language = language
        entries = [entry for text in files for entry in _ENTRY_START.split(text)[1:]]
        self._entries = {entry.partition("=")[0].rstrip(): entry for entry in reversed(entries)}
        self.wordings = {key.partition("--")[2] for key in self._entries if "--" in key}
        """Each NAME for which there is a message `ID--NAME`."""
        self._parsed: set[str] = set()
        self._parsing = threading.RLock()

    def has(self, key: str) -> bool:
        """Whether there is such a message, and Fluent can read it."""
        if key not in self._entries:
            return False
        self._parse(key)
        return self._bundle.has_message(key)

    def format(self, key: str, values: dict[str, object]) -> tuple[str | None, list[Exception]]:
        """The message if there is one, and what went wrong in filling it in."""
        if plain := _PLAIN.fullmatch(self._entries.get(key, "")):
            return plain[1], []
        if self.has(key) and (pattern := self._bundle.get_message(key).value):
            text, errors = self._bundle.format_pattern(pattern, values)
            return str(text), errors
        return None, []

    @cached_property
    def _bundle(self) -> FluentBundle:
        return FluentBundle([self.language], use_isolating=False)

    def _parse(self, key: str) -> None:
        with self._parsing:
            if key in self._entries and key not in self._parsed:
                self._parsed.add(key)
                self._bundle.add_resource(FluentResource(self._entries[key]))
                for quoted in _QUOTED.findall(self._entries[key]):
                    self._parse(quoted)
