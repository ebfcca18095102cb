"""Guests' names as they are typed, and suggestions for them."""

import re
import unicodedata

from bot.engine.errors import Refusal
from bot.ui.text.names import LONGEST, bold, tidy, visible

_COMMA = re.compile(r"[,;\n，、،]")
_MENTION = re.compile(r"<@[!&]?\d+>")
_LONGEST_CHOICE, _MOST_CHOICES = 100, 25


def read_guests(text: str) -> list[str]:
    """The names in a list that is parted by commas, which may end in one."""
    *names, last = _names(text)
    names += [last] if last else []
    seen = set()
    for number, name in enumerate(names, 1):
        if not name:
            raise Refusal("guest-empty", number=number)
        if _MENTION.search(name):
            raise Refusal("guest-is-member")
        if len(name) > LONGEST:
            raise Refusal("guest-too-long", name=bold(tidy(name)), longest=LONGEST)
        if name.casefold() in seen:
            raise Refusal("guest-twice", name=bold(name))
        seen.add(name.casefold())
    return names


def guest_suggestions(typed: str, usual: list[str], known: list[str]) -> list[str]:
    """Lists that go on from what is typed: the `usual` one, and then one `known` guest more."""
    *done, begun = _names(typed)
    taken = {name.casefold() for name in done}
    more = (n for n in known if n.casefold().startswith(begun.casefold()))
    lists = [usual, *([*done, name] for name in more if name.casefold() not in taken)]
    start = ", ".join([*done, begun]).casefold()
    found = (text for text in map(", ".join, lists) if text.casefold().startswith(start))
    # What was typed comes first, since Enter takes the first suggestion.
    texts = dict.fromkeys([typed.strip(), *found])
    return [text for text in texts if 0 < len(text) <= _LONGEST_CHOICE][:_MOST_CHOICES]


def _names(text: str) -> list[str]:
    text = unicodedata.normalize("NFC", text).strip().strip('"“”„')
    return [visible(name) for name in _COMMA.split(text)]
