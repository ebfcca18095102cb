"""House rules as people type them: by key or by name, in any language and any order."""

import re
from functools import cache
from typing import NamedTuple

from bot.engine.house import HOUSE_RULES
from bot.engine.rulesets import RULE_SETS
from bot.i18n.typed_names import folded, names_for

NONE = "none"

_JOINING = {"and", "with", "plus", "i", "z", "oraz", "es", "meg", "und", "mit", "et", "avec"}
_JOINING |= {"y", "con", "e", "com", "och", "med"}
_MOST_WORDS = 6


class Reading(NamedTuple):
    """The rule set and the house rules that were found in typed text."""

    base: str | None
    house: list[str]
    unread: str
    """The first words that name nothing or contradict the rest; empty if all were understood."""


def read_house(text: str, base: str | None = None) -> Reading:
    """Find the house rules, and any rule set, that some text names.

    If `base` is given, the name of a different rule set counts as unread.
    """
    phrases = _phrases(text)
    house = [key for key in dict.fromkeys(key for key, _ in phrases) if key in HOUSE_RULES]
    base = base or next((key for key, _ in phrases if key in RULE_SETS), None)
    understood = {base, *(house or [NONE])}
    # Beside house rules, "none" only clears the default. But "no joker" must not give a joker.
    apart = {NONE, *map(folded, re.split("[,+]", text))}
    others = (each for each in phrases if each[0] != NONE or folded(each[1]) not in apart)
    unread = (words for key, words in others if key not in understood)
    return Reading(base, house, next(unread, "" if phrases else text.strip()))


def begins_like(typed: str, key: str) -> bool:
    """Whether unfinished text is the start of a house rule's name, or of a word in it."""
    names, begun = (key, *names_for(f"house-{key}")), folded(typed)
    parts = (part for name in names for part in (name, *re.split(r"[\s_]", name)))
    return any(folded(part).startswith(begun) for part in parts)


def _phrases(text: str) -> list[tuple[str, str]]:
    """Split text into pairs of a key and the words that named it; the key is "" if unknown.

    A name may have several words, so the longest match wins.
    """
    words, names = re.findall(r"[^\W_]+", text), _keys_by_name()
    plain, start = [folded(word) for word in words], 0
    phrases: list[tuple[str, list[str]]] = []
    while start < len(words):
        ahead = plain[start : start + _MOST_WORDS]
        length = next((n for n in range(len(ahead), 1, -1) if "".join(ahead[:n]) in names), 1)
        # Half of "yacht dice" is not `yacht` and the start of a house rule.
        is_rest = start + len(ahead) == len(words)
        if is_rest and any(folded(key).startswith("".join(ahead)) for key in RULE_SETS):
            length = len(ahead)
        name, run = "".join(ahead[:length]), words[start : start + length]
        start += length
        if name in _JOINING:
            continue
        if name not in names and phrases and not phrases[-1][0]:
            phrases[-1][1].extend(run)
        else:
            phrases.append((names.get(name, ""), run))
    return [(key, " ".join(run)) for key, run in phrases]


@cache
def _keys_by_name() -> dict[str, str]:
    families = {"rules": RULE_SETS, "house": (*HOUSE_RULES, NONE)}
    return {
        folded(name): key
        for family, keys in families.items()
        for key in keys
        for name in (key, *names_for(f"{family}-{key}"))
    }
