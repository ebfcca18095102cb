"""Time zones, from what people type: a city, a country, an abbreviation or an offset."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from functools import cache, lru_cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale, UnknownLocaleError
from babel.core import get_global

from bot.engine.errors import Refusal

_LISTED = 8
_WEEK = 7 * 86400
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d\d?)(?:[:.]?(\d\d))?", re.ASCII)
_BETWEEN_PARTS = re.compile(r"[,/(]")

# Where usage differs from the databases. People write EST all the year round and mean New York,
# not the fixed offset of that name; and many large cities have no zone named after them.
_USAGE = {
    "UTC": "utc, gmt",
    "America/New_York": "est, edt, et, eastern, eastern time, washington dc, boston, miami, nyc",
    "America/Chicago": "cdt, ct, central time, dallas, houston",
    "America/Denver": "mdt, mountain, mountain time",
    "America/Los_Angeles": "pst, pdt, pt, pacific time, san francisco, seattle, las vegas",
    "America/Phoenix": "arizona",
    "America/Sao_Paulo": "brt, rio de janeiro, brasilia",
    "America/Toronto": "montreal, ottawa",
    "Asia/Kolkata": "delhi, new delhi, mumbai, bangalore, bengaluru, chennai, calcutta",
    "Asia/Shanghai": "beijing, pekin, peking",
    "Asia/Tokyo": "osaka",
    "Australia/Sydney": "canberra",
    "Europe/Athens": "eet, eest",
    "Europe/Berlin": "cet, cest, met, mez, mesz, munich, munchen, hamburg, frankfurt",
    "Europe/Budapest": "debrecen, szeged",
    "Europe/Istanbul": "ankara",
    "Europe/Kyiv": "kiev",
    "Europe/Lisbon": "wet",
    "Europe/London": "uk, england, scotland, wales",
    "Europe/Madrid": "barcelona",
    "Europe/Rome": "milan",
    "Europe/Warsaw": "krakow, lodz, wroclaw, poznan, gdansk, katowice",
}
_OTHER_COUNTRY_NAMES = {"US": ("US", "USA"), "CZ": ("Czech Republic",), "TR": ("Turkey",)}


def zone_for(typed: str, languages: Sequence[str], now: float) -> str:
    """The IANA name of the one zone that was meant. Blocks while it loads the names."""
    zones = _one_of_each_clock(_named(typed, languages, now), now)
    if not zones:
        raise Refusal("no-such-zone")
    if len(zones) > 1:
        listed = ", ".join(f"`{zone}`" for zone in zones[:_LISTED])
        raise Refusal("which-zone", zones=listed + ("…" if zones[_LISTED:] else ""))
    return zones[0]


def zones_like(typed: str, languages: Sequence[str], now: float) -> list[str]:
    """The zones that text still being typed may mean, likeliest first. Blocks likewise."""
    key, found = _key(typed), _named(typed, languages, now)
    if (offset := _offset(typed)) is not None:
        found += _now_at(offset, now)
    elif key:
        names = [pair for language in languages for pair in _places(language).items()]
        found += (zone for name, zones in names if name.startswith(key) for zone in zones)
        found += (zone for name, zone in _usage().items() if name.startswith(key))
        found += (zone for zone in _countries() if key in _key(zone))
    elif not typed.strip():
        found += _USAGE
    return list(dict.fromkeys(found))


def common_zones(now: float) -> list[str]:
    """The best-known zones, from west to east."""
    return sorted(_USAGE, key=lambda zone: _time_in(zone, now).replace(tzinfo=None))


def _named(typed: str, languages: Sequence[str], now: float) -> list[str]:
    """The zones that have this name, or else that fit each part of one such as Warsaw, Poland."""
    # A suggestion that is edited or pasted arrives as its label, with the time after the name.
    name = typed.partition("·")[0]
    pieces = _BETWEEN_PARTS.split(name, maxsplit=2)
    if (found := _exactly(name, languages, now)) or len(pieces) == 1:
        return found
    parts = [_exactly(part, languages, now) or _in_area(part) for part in pieces]
    return [zone for zone in parts[0] if all(zone in part for part in parts)]


def _in_area(name: str) -> list[str]:
    area = _key(name).replace("europa", "europe")
    return [zone for zone in _countries() if _key(zone.partition("/")[0]) == area]


def _exactly(typed: str, languages: Sequence[str], now: float) -> list[str]:
    """From the first source that knows the name."""
    if (offset := _offset(typed)) is not None:
        hours, rest = divmod(offset, timedelta(hours=1))
        if rest:
            return _now_at(offset, now)
        # These names have the sign reversed, after POSIX.
        fixed = _iana().get(f"etc/gmt{-hours:+}") if hours else "UTC"
        return [fixed] if fixed else []
    key, iana = _key(typed), _iana().get("_".join(typed.casefold().split()))
    if "/" in typed:
        return [iana] if iana else []
    if key in _usage():
        return [_usage()[key]]
    places = [zone for language in languages for zone in _places(language).get(key, ())]
    return places or _abbreviated(typed.strip().upper(), now) or ([iana] if iana else [])


def _offset(typed: str) -> timedelta | None:
    text = re.sub("[−–—]", "-", "".join(typed.casefold().split()))
    found = _OFFSET.fullmatch(re.sub(r"[.,]5$", ":30", text))
    if not found or int(found[3] or 0) > 59:
        return None
    size = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
    return -size if found[1] == "-" else size


def _now_at(offset: timedelta, now: float) -> list[str]:
    return [zone for zone in _countries() if _time_in(zone, now).utcoffset() == offset]


def _abbreviated(letters: str, now: float) -> list[str]:
    return [
        zone
        for zone in (_countries() if letters.isalpha() else ())
        if letters in (_time_in(zone, now + weeks * _WEEK).tzname() for weeks in (0, 13, 26, 39))
    ]


def _one_of_each_clock(zones: Iterable[str], now: float) -> list[str]:
    """Among zones that agree for the year to come, there is nothing to choose."""
    by_clock: dict[object, str] = {}
    for zone in zones:
        clock = tuple(_time_in(zone, now + week * _WEEK).utcoffset() for week in range(53))
        by_clock.setdefault(clock, zone)
    return list(by_clock.values())


def _time_in(zone: str, moment: float) -> datetime:
    return datetime.fromtimestamp(moment, _zone(zone))


# ZoneInfo itself keeps only the last few, and would read hundreds of files at each keystroke.
_zone = cache(ZoneInfo)


def _key(name: str) -> str:
    """Without case, accents, spaces or punctuation. Hindi and Thai write vowels as marks."""
    plain = unicodedata.normalize("NFKD", name.casefold()).replace("ł", "l")
    return re.sub(r"[^\w\u0900-\u0e7f]|_", "", plain)


@cache
def _usage() -> dict[str, str]:
    return {_key(name): zone for zone, names in _USAGE.items() for name in names.split(",")}


@cache
def _iana() -> dict[str, str]:
    return {zone.casefold(): zone for zone in available_timezones() - {"localtime", "Factory"}}


@cache
def _countries() -> dict[str, str]:
    """Each inhabited zone's country code, with the best-known zones first."""
    lines = (files("tzdata") / "zoneinfo" / "zone.tab").read_text(encoding="utf-8").splitlines()
    rows = [line.split("\t") for line in lines if not line.startswith("#")]
    aliases = get_global("zone_aliases")
    principal = {aliases.get(zone, zone) for zone in get_global("windows_zone_mapping").values()}
    rows.sort(key=lambda row: (row[2] not in _USAGE, row[2] not in principal))
    return {zone: country for country, _, zone, *_ in rows}


@lru_cache(maxsize=64)
def _places(language: str) -> dict[str, list[str]]:
    """The zones of each city, country and time such as Japan Standard Time, in a language."""
    try:
        locale = Locale.parse(language, sep="-")
    except (UnknownLocaleError, ValueError):
        return {}
    places: dict[str, list[str]] = defaultdict(list)
    meta_zones = get_global("meta_zones")
    for zone, country in _countries().items():
        names = [zone.rpartition("/")[2], locale.time_zones.get(zone, {}).get("city", "")]
        cities = set(map(_key, names))
        names += locale.territories.get(country, ""), *_OTHER_COUNTRY_NAMES.get(country, ())
        names += locale.meta_zones.get(meta_zones.get(zone), {}).get("long", {}).values()
        for key in set(map(_key, names)) - {""}:
            # Some languages call a time by its city alone, and then the city comes first.
            places[key].insert(0 if key in cities else len(places[key]), zone)
    return dict(places)
