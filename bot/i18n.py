"""Every word that a player reads, from the Fluent files in `locales/`."""

import logging
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

log = logging.getLogger(__name__)

LANGUAGES = ("en", "pl", "hu")


def language_of(locale: object) -> str:
    """The language for one of Discord's locales."""
    return str(locale) if str(locale) in LANGUAGES else "en"


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for file in (files("bot") / "locales" / language).iterdir():
        bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle


class Words:
    """Call it with a message id and its values. Every message may use `$command`."""

    def __init__(self, language: str, command: str) -> None:
        self.language = language
        self._command = command
        self._bundle = _bundle(language)

    def has(self, key: str) -> bool:
        """Whether there is such a message."""
        return self._bundle.has_message(key)

    @lru_cache(maxsize=4096)  # noqa: B019 (instances live as long as the process)
    def __call__(self, key: str, **values: str | int) -> str:
        """The message, filled in. Formatting is slow, and boards repeat themselves."""
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, {"command": self._command, **values})
        if errors:
            log.error("Message %s in %s is faulty: %s", key, self.language, errors)
        return str(text)

    def decimal(self, number: float, digits: int = 1, *, signed: bool = False) -> str:
        """A number with the language's decimal mark."""
        text = f"{number:{'+' if signed else ''}z.{digits}f}"
        return text.replace(".", self("decimal-mark")).replace("-", "−")


@cache
def words_in(language: str, command: str) -> Words:
    """The words of one language, for a bot whose slash command has this name."""
    return Words(language, command)
