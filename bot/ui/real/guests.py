"""Guests' names as they are typed, and suggestions for them."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from bot.engine.errors import Refusal
from bot.i18n import LANGUAGES, Words, words_in
from bot.i18n.guest_names import guest_key
from bot.ui.text.names import LONGEST, bold, tidy, visible
from bot.ui.transport.page import LONGEST_LABEL, MOST_OPTIONS

_COMMAS = ",;，、､،؛；﹐﹑՝፣፤၊߸᠂꓾꘍\u037e"
_PARTING = rf"{_COMMAS}/／\\&＆+＋\n"
_DOUBLE_QUOTES = '"“”„＂'
_QUOTES = (_DOUBLE_QUOTES, "«»‹›", "「」『』", "'‘’‚")
_MENTION = re.compile(r"<@[!&]?\d+>")
# The bound keeps reading linear, however many quotes are never closed.
_QUOTED = "|".join(f"[{marks}].{{0,60}}?[{marks}]" for marks in _QUOTES)
_TOKEN = re.compile(
    rf"(?P<mark>[{_PARTING}])|(?P<quoted>{_QUOTED})(?![^ {_PARTING}])"
    rf"|(?:{_MENTION.pattern}|[^ {_PARTING}])+"
)
# As in `guests:"Mum, Dad"`. One name with a comma in it takes another kind of quotes.
_WHOLE_LIST = re.compile(r'["“„]([^"“”„,]*,[^"“”„]*)["“”]')


class _Entry(NamedTuple):
    name: str
    quoted: bool
    start: int


def read_seats(
    text: str, user_id: int = 0, own_name: str = "", known: Collection[str] = ()
) -> list[str | None]:
    """The guests in a member's list, with None where the member has put themself.

    Two spellings of one name are refused, unless both are among the member's `known` guests.
    """
    text = _cleaned(text)
    if whole := _WHOLE_LIST.fullmatch(text):
        text = whole[1]
    *entries, last = _entries(text)
    entries += [last] if last.name else []
    apart = {name.casefold() for name in known}
    seats: list[str | None] = []
    seen: dict[str | None, set[str]] = {}
    for number, (name, quoted, _) in enumerate(entries, 1):
        if not name:
            raise Refusal("guest-empty", number=number)
        mentioned = name in (f"<@{user_id}>", f"<@!{user_id}>")
        own = mentioned or (not quoted and _means_member(name, own_name))
        alike = seen.setdefault(None if own else guest_key(_checked(name)), set())
        if own and alike:
            raise Refusal("member-twice")
        if alike and (name.casefold() in alike or not {*alike, name.casefold()} <= apart):
            raise Refusal("guest-twice", name=bold(name))
        alike.add(name.casefold())
        seats.append(None if own else name)
    return seats


def read_name(text: str) -> str:
    """One guest's name, which is not parted."""
    name = visible(_cleaned(text).replace("\n", " "))
    if (token := _TOKEN.match(name)) and token["quoted"] == name:
        name = name[1:-1].strip()
    if not name:
        raise Refusal("guest-no-name")
    return _checked(name)


def write_seats(seats: Iterable[str | None], own_name: str, words: Words) -> str:
    """The list that `read_seats` reads as these seats."""
    me = words("typed-me").partition(",")[0]
    return ", ".join(me if name is None else _written(name, own_name) for name in seats)


def guest_suggestions(
    typed: str, usual: list[str], known: list[str], own_name: str = ""
) -> list[str]:
    """Lists that go on from what is typed: the `usual` one, and then one `known` guest more."""
    text = _cleaned(typed)
    *done, last = _entries(text)
    before = f"{text[: last.start].rstrip()} ".lstrip()
    taken, begun = {entry.name.casefold() for entry in done}, guest_key(last.name)
    unseated = {guest_key(name) for name in taken - {name.casefold() for name in known}}
    more = [n for n in known if n.casefold() not in taken and guest_key(n) not in unseated]
    found = [before + _written(n, own_name) for n in more if guest_key(n).startswith(begun)]
    as_usual = ", ".join(_written(name, own_name) for name in usual)
    if guest_key(as_usual).startswith(guest_key(text)):
        found.insert(0, as_usual)
    # What was typed comes first, since Enter takes the first suggestion.
    texts = dict.fromkeys([typed.strip(), *found])
    return [text for text in texts if 0 < len(text) <= LONGEST_LABEL][:MOST_OPTIONS]


def _checked(name: str) -> str:
    if _MENTION.search(name):
        raise Refusal("guest-is-member")
    if len(name) > LONGEST:
        raise Refusal("guest-too-long", name=bold(tidy(name)), longest=LONGEST)
    return name


def _means_member(name: str, own_name: str) -> bool:
    own = {guest_key(form(own_name)) for form in (visible, tidy) if own_name}
    return guest_key(name.removeprefix("@")) in own or guest_key(name) in _in_any_language(
        "typed-me"
    )


def _written(name: str, own_name: str) -> str:
    """A name as it is, or in the first kind of quotes that lets it be read back from a list."""
    forms = [name, f"«{name}»" if "," in name else f'"{name}"', f"«{name}»", f"「{name}」"]
    for form in forms[1:] if _means_member(name, own_name) else forms:
        # Twice, as a quote that one leaves open could be closed by the next.
        read = [entry.name for entry in _entries(f"{form}, {form}")]
        if read == [name, name] and (form != name or name[0] not in "".join(_QUOTES)):
            return form
    return forms[1]


def _cleaned(text: str) -> str:
    return "\n".join(map(visible, unicodedata.normalize("NFC", text).splitlines()))


def _entries(text: str) -> list[_Entry]:
    """A list's names. One is empty between two commas, and the last if the list ends open."""
    entries: list[_Entry] = []
    words: list[re.Match[str]] = []
    after_comma = True
    for token in _TOKEN.finditer(text):
        if not token["mark"]:
            words.append(token)
            continue
        comma = token["mark"] in _COMMAS
        if words or (comma and after_comma):
            names = list(_parted_by_and(words, bool(entries), token.start()))
            entries += [each for each in names if each.name] or names[:1]
        words, after_comma = [], comma
    return [*entries, *_parted_by_and(words, bool(entries), len(text))]


def _parted_by_and(words: list[re.Match[str]], goes_on: bool, end: int) -> Iterator[_Entry]:
    """The names between two marks. If the list `goes_on` here, they may begin with "and"."""
    name: list[re.Match[str]] = []
    for at, word in enumerate(words):
        following = words[at + 1][0] if at + 1 < len(words) else ""
        joins = _is_and(word[0], following)
        if joins and name:
            yield _entry(name, end)
            name = []
        elif not (joins and goes_on and at == 0):
            name.append(word)
    yield _entry(name, end)


def _is_and(word: str, following: str) -> bool:
    if word.endswith(".") or guest_key(word) not in _in_any_language("typed-and"):
        return False
    if len(word) > 1:
        return True
    # A lone capital is an initial, unless all is in capitals, or a keyboard has made "I" of "i".
    is_initial = word.isupper() and word != "I" and not (len(following) > 1 and following.isupper())
    return bool(following) and not _is_and(following, "") and not is_initial


def _entry(words: list[re.Match[str]], end: int) -> _Entry:
    name, start = " ".join(word[0] for word in words), words[0].start() if words else end
    if len(words) == 1 and words[0]["quoted"]:
        return _Entry(name[1:-1].strip(), True, start)
    if sum(map(name.count, _DOUBLE_QUOTES)) == 1:
        name = name.strip(_DOUBLE_QUOTES + " ")
    return _Entry(name, False, start)


@cache
def _in_any_language(key: str) -> set[str]:
    spoken = (words_in(language, "") for language in LANGUAGES)
    return {guest_key(word) for words in spoken for word in words(key).split(", ")}
