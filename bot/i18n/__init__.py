"""Every word that a player reads, from the Fluent files in `locales/`."""

import logging
import re
from functools import cache, lru_cache
from importlib.resources import files

from bot.engine.rulesets import RULE_SETS, rules_for
from bot.i18n.messages import Messages

log = logging.getLogger(__name__)

# Each is one of Discord's locales, and a folder in `locales/`.
LANGUAGES = ("en", "pl", "hu", "de", "fr", "es-ES", "pt-BR", "sv-SE")
# Not what editors and file managers leave about, such as `._game.ftl` or `game (1).ftl`.
_OUR_FILE = re.compile(r"[\w-]+\.ftl")


@cache
def language_of(locale: object) -> str:
    """The language for one of Discord's locales, whatever its region."""
    spoken = str(locale).partition("-")[0]
    return next((each for each in LANGUAGES if each.partition("-")[0] == spoken), "en")


@cache
def _messages(language: str) -> Messages:
    folder, texts = files("bot") / "locales" / language, []
    for file in sorted(folder.iterdir() if folder.is_dir() else (), key=str):
        if _OUR_FILE.fullmatch(file.name):
            try:
                texts.append(file.read_text(encoding="utf-8-sig"))
            except (OSError, UnicodeError) as error:
                log.error("%s cannot be read as UTF-8, and is left out: %s", file, error)
    return Messages(language, texts)


class Words:
    """The messages of one language. Call it with a message id and its values to get the text.

    Every message may use `$command`, the name of the slash command. With `plain`, a page that is
    built from these words uses sentences in place of grids and pictures.
    """

    def __init__(
        self, language: str, command: str, plain: bool = False, wordings: tuple[str, ...] = ()
    ) -> None:
        self.language = language
        self.plain = plain
        self._command = command
        self._messages = _messages(language)
        self._wordings = wordings

    @lru_cache(maxsize=1024)  # noqa: B019 (instances live as long as the process)
    def under(self, rules: str) -> "Words":
        """These words for a rule set, a mix or `cup`: a message `ID--RULES` replaces `ID`.

        So does `ID--estimated`, under rules for which the solver has only estimates.
        """
        base = rules.partition("+")[0]
        is_estimated = base in RULE_SETS and rules_for(rules).is_estimated
        wanted = ("estimated", base) if is_estimated else (base,)
        own = tuple(each for each in wanted if each in self._messages.wordings)
        if own == self._wordings:
            return self
        return words_in(self.language, self._command, self.plain, own)

    def has(self, key: str) -> bool:
        """Whether there is such a message."""
        return self._messages.has(key) or _messages("en").has(key)

    @lru_cache(maxsize=4096)  # noqa: B019 (instances live as long as the process)
    def __call__(self, key: str, **values: str | int) -> str:
        """Format a message, falling back to English if it is missing or faulty.

        The result is cached, because formatting is slow and boards repeat their lines.
        """
        for messages in (self._messages, _messages("en")):
            own = filter(messages.has, (f"{key}--{each}" for each in self._wordings))
            text, errors = messages.format(next(own, key), {"command": self._command, **values})
            if errors:
                log.error("Message %s in %s is faulty: %s", key, messages.language, errors)
            if text is not None and (not errors or messages.language == "en"):
                return text
        raise KeyError(key)

    def decimal(self, number: float, digits: int = 1, *, signed: bool = False) -> str:
        """A number with the language's decimal mark."""
        text = f"{number:{'+' if signed else ''}z.{digits}f}"
        return text.replace(".", self("decimal-mark")).replace("-", "−")


@cache
def words_in(
    language: str, command: str, plain: bool = False, wordings: tuple[str, ...] = ()
) -> Words:
    """The words of one language, for a bot whose slash command has this name."""
    return Words(language, command, plain, wordings)
