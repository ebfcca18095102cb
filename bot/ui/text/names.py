"""People's names as plain text, whatever is in them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from bot.i18n import Words
from bot.i18n.guest_names import guest_key
from bot.services.game.table import Player, Table
from bot.ui.text import phone

COMPUTER_MARK = "🤖 "

LONGEST = 20
_NARROW = 80
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#:/-]")
_MARKED = re.compile(r"\\(.)|\*\*|^-# |\u200b")
# A name with another in brackets, of which a narrow line keeps the initial.
_WHOSE = re.compile(r"(.+) \((\D).*\)")
_JOINER = "\u200d"
# A joiner that binds no emoji, and the blank letters that people use for invisible names.
_UNSEEN = re.compile(r"(?<!\u200d)\u200d+(?=[\w\s]|$)|[\u115f\u1160\u2800\u3164\uffa0]")
# Latin, Greek and Cyrillic letters are the ones that fill exactly one cell in Discord's code font.
_FIRST_UNEVEN_LETTER = "\u0530"


@lru_cache(maxsize=4096)
def tidy(name: str) -> str:
    """A `visible` name that is cut to one short line, and is never empty."""
    return cut(visible(name) or "?", LONGEST)


def cut(text: str, longest: int) -> str:
    """Text of at most so many characters, with an ellipsis if it had more."""
    return text if len(text) <= longest else text[: longest - 1] + "…"


def visible(name: str) -> str:
    """A name on one line, without characters that are blank or could turn the text around it."""
    kept = (c for c in name if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf"))
    return " ".join(_UNSEEN.sub("", "".join(kept)).split())


@lru_cache(maxsize=4096)
def bold(name: str) -> str:
    """A tidy name for a message, in bold."""
    return f"**{escaped(name)}**"


@lru_cache(maxsize=4096)
def escaped(name: str) -> str:
    """A tidy name for a message, where it can be neither markup, a link nor a mention."""
    text = _MARKUP.sub(r"\\\g<0>", name).replace("@", "@\u200b")
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        text = f"\u2068{text}\u2069"
    return text


def unmarked(text: str) -> str:
    """A line of a message without its escapes, bold and small type, for where there is none."""
    return _MARKED.sub(r"\1", text)


def first_few(names: Sequence[str], most: int, separator: str = ", ") -> str:
    """The first names of a list, and a count of any others."""
    more = f" +{len(names) - most}" if len(names) > most else ""
    return separator.join(names[:most]) + more


def told_apart(names: Sequence[str]) -> list[str]:
    """Names with a number added to each repeat."""
    distinct: list[str] = []
    for name in names:
        candidate, number = name, 1
        while candidate in distinct or (number > 1 and candidate in names):
            number += 1
            candidate = f"{name} ({number})"
        distinct.append(candidate)
    return distinct


def names_of(table: Table, words: Words) -> list[str]:
    """Each player's tidy name. A guest who shares theirs has their member's added.

    Other repeats are numbered by arrival, so Begin renames nobody.
    """
    players, words = table.players, words.under(table.options.rules)
    # A guest who was taken out may be back, and then it is their old seat that gets the number.
    rank = [(bool(player.guest_of and player.exit), player.arrival) for player in players]
    arrived = sorted(range(len(players)), key=rank.__getitem__)
    names = told_apart([_name(players[seat], table, words) for seat in arrived])
    return [name for _, name in sorted(zip(arrived, names, strict=True))]


@lru_cache(maxsize=4096)
def narrowed(names: tuple[str, ...]) -> list[str]:
    """Distinct names so narrow that two of them, with their totals, share a phone's line."""
    return told_apart([_narrowed(name) for name in names])


@lru_cache(maxsize=4096)
def tags(names: tuple[str, ...], width: int) -> tuple[str, ...]:
    """Distinct column heads of at most `width` cells; the seat number tells look-alikes apart."""
    short = [_even_letters(name)[:width].strip() for name in names]
    repeats = Counter(short)
    found = tuple(
        tag if tag and repeats[tag] == 1 else f"{(tag or '#')[: width - len(str(seat))]}{seat}"
        for seat, tag in enumerate(short, 1)
    )
    if len(set(found)) < len(found):
        return tuple(f"#{seat}" for seat in range(1, len(names) + 1))
    return found


def _name(player: Player, table: Table, words: Words) -> str:
    if player.level:
        return COMPUTER_MARK + words(f"level-{player.level}")
    if player.guest_of:
        others = (each.name for each in table.players if each.owner != player.guest_of)
        if guest_key(player.name) in map(guest_key, others):
            for member in (*table.players, *table.scribes):
                if member.user_id == player.guest_of:
                    return f"{tidy(player.name)} ({tidy(member.name)})"
    return tidy(player.name) if player.owner else words("deleted-player")


def _even_letters(name: str) -> str:
    letters = unicodedata.normalize("NFKC", name)
    even = (c for c in letters if (c.isalnum() and c < _FIRST_UNEVEN_LETTER) or c in " ().-_")
    head = " ".join("".join(even).split())
    return head if any(map(str.isalpha, head)) or head.isdigit() else ""


def _narrowed(name: str) -> str:
    if phone.width(name) > _NARROW:
        name = name.removeprefix(COMPUTER_MARK)
    whose = ""
    if phone.width(name) > _NARROW and (guest := _WHOSE.fullmatch(name)):
        name, whose = guest[1], f" ({guest[2]})"
    while name != "…" and phone.width(name + whose) > _NARROW:
        name = name.removesuffix("…")[:-1].rstrip() + "…"
    return name + whose
