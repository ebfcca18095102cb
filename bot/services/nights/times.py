"""Times as people type them, and the moments that they stand for."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.engine.errors import Refusal
from bot.services.nights._time_words import FRACTIONS, PERIODS, ZONES, vocabularies
from bot.services.zones import zone_for

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

_LONGEST, _LONGEST_WORD = 100, 30
_DAYS_AHEAD = {"today": 0, "tonight": 0, "tomorrow": 1}
_CLOCK = re.compile(
    r"(?<!\d)(?P<hour>\d\d?)"
    r"(?:(?P<between>[:.,]| ?(?:h|hr?s|uhr|heures?|horas?|ora)? ?(?:[ye] )?)(?P<minute>\d\d)"
    r"(?:(?<=:\d\d):00| ?(?:m|mn|min|minut[eo]s|perc(?:kor)?)\b)?)?(?!\d)"
)
_TIMESTAMP = re.compile(r"<t:(-?\d{1,13})(?::[a-zA-Z])?>(?:[ (,]*<t:\1(?::[a-zA-Z])?>\)?)*")
# A zone begins with a letter, so that `8 -10` is not taken for an offset.
_BEFORE_ZONE = re.compile(r"(?<=[\s\d(])(?=[^\W\d])")


class When(NamedTuple):
    """A night's time on its server's clock."""

    at: time
    weekday: int | None
    evening: str | None = None
    """What to type instead, if a bare hour was read as morning."""
    converted: bool = False
    """It was given on another clock."""
    weekly: bool = False
    """Its words say that it repeats."""
    after: float = 0
    """The moment that it comes after, if that is later than now, as for "next Friday"."""


class _Reading(NamedTuple):
    hour: int
    """From 24 on, it is in the night that follows the day."""
    minute: int
    weekdays: set[int]
    days_ahead: set[int]
    evening: str | None
    meanings: set[str]


def when_from(
    typed: str, weekday: int | None, zone: str, languages: Sequence[str], now: float
) -> When:
    """What a `time` and a `day` option mean in a server's zone. Blocks to load names of zones."""
    if stamp := _TIMESTAMP.fullmatch(typed.strip()):
        when = _on_the_clock(int(stamp[1]) // 60 * 60, zone, now)
        if weekday not in (None, when.weekday):
            raise Refusal("night-time-days")
        return when
    reading, own_zone = _with_zone(typed, languages, now)
    today = datetime.fromtimestamp(now, ZoneInfo(own_zone or zone)).date()
    dates = [today + timedelta(days) for days in reading.days_ahead]
    weekdays = {*reading.weekdays, *(each.weekday() for each in dates), weekday} - {None}
    if len(weekdays) > 1:
        raise Refusal("night-time-days")
    at, late = time(reading.hour % 24, reading.minute), reading.hour // 24
    weekday = next(((each + late) % 7 for each in weekdays if each is not None), None)
    if weekday is None and reading.meanings & {"weekly", "next", "next_week"}:
        raise Refusal("night-time-weekday")  # "Every evening" is not every week.
    when, after, clock = When(at, weekday), 0.0, own_zone or zone
    if skipped := _days_skipped(reading.meanings, today):
        after = moment(today + timedelta(skipped + late), time(), clock) - 1
    if dates or own_zone:
        day = dates[0] + timedelta(late) if dates else next_date(weekday, at, clock, after or now)
        when = _on_the_clock(moment(day, at, clock), zone, after or now)
    weekly = any(each.startswith(("weekly", "every")) for each in reading.meanings)
    return When(when.at, when.weekday, reading.evening, when.at != at, weekly, after)


def _days_skipped(meanings: set[str], today: date) -> int:
    """How many days, from today on, a word such as "next" rules out."""
    if "next_week" in meanings:
        return 7 - today.weekday()
    return 1 if "next" in meanings else 0


def moment(day: date, at: time, zone: str) -> float:
    """The moment of a local date and time.

    A time that the clocks skip comes an hour later, and one that they repeat is the first.
    """
    return datetime.combine(day, at, ZoneInfo(zone)).timestamp()


def next_date(weekday: int | None, at: time, zone: str, after: float) -> date:
    """The first date, on that weekday if one is given, whose `at` comes after a moment."""
    day = datetime.fromtimestamp(after, ZoneInfo(zone)).date()
    while weekday not in (None, day.weekday()) or moment(day, at, zone) <= after:
        day += timedelta(days=1)
    return day


def _on_the_clock(start: float, zone: str, now: float) -> When:
    """A moment as a weekday and a time, provided that those lead back to it."""
    if now < start < now + timedelta(days=8).total_seconds():
        local = datetime.fromtimestamp(start, ZoneInfo(zone))
        if local.fold:
            raise Refusal("night-time-twice")
        if next_date(local.weekday(), local.time(), zone, now) == local.date():
            return When(local.time(), local.weekday())
    key = "night-time-past" if start <= now else "night-time-far"
    raise Refusal(key)


def _with_zone(typed: str, languages: Sequence[str], now: float) -> tuple[_Reading, str | None]:
    """A time, and the zone that follows it, if one does."""
    try:
        return _read(typed), None
    except Refusal:
        text = unicodedata.normalize("NFKC", typed) if len(typed) <= _LONGEST else ""
        for cut in _BEFORE_ZONE.finditer(text):
            name = text[cut.start() :].strip(" ).")
            for each in dict.fromkeys((name, re.sub(r"(?i) time$", "", name))):
                try:
                    return _read(text[: cut.start()]), zone_for(_called(each), languages, now)
                except Refusal as refusal:
                    if refusal.code == "which-zone":
                        raise
        raise


def _called(name: str) -> str:
    """The zone that people call so after an hour, or else the name as it is."""
    return next((zone for zone, forms in ZONES.items() if re.fullmatch(forms, _plain(name))), name)


def _read(typed: str) -> _Reading:
    if len(typed) > _LONGEST or "#" in typed or "<t:" in typed:
        raise Refusal("night-time")
    text = _plain(typed)
    clock = _CLOCK.search(text)
    meanings = _meanings(_CLOCK.sub(" # ", text, count=1), typed)
    weekdays = {int(each[-1]) for each in meanings if each[-1].isdigit()}
    ahead = {_DAYS_AHEAD[each] for each in meanings & _DAYS_AHEAD.keys()}
    periods = meanings & PERIODS.keys()
    # In `friday 13 20h` the first number is a date.
    if clock and not (weekdays and clock["between"] == " "):
        digits, minute = clock["hour"], int(clock["minute"] or 0)
    elif not clock and periods & {"noon", "midday", "midnight"}:
        digits, minute = "12", 0
    else:
        raise Refusal("night-time")
    in_doubt = not periods and digits[0] != "0" and int(digits) < 12
    evening = f"{int(digits) + 12}:{minute:02}" if in_doubt else None
    return _Reading(_hour(int(digits), minute, periods), minute, weekdays, ahead, evening, meanings)


def _hour(hour: int, minute: int, periods: set[str]) -> int:
    """The first hour with this number that is in all of these parts of the day."""
    on_a_dial = 1 <= hour <= 12
    hours = range(hour % 12, 36, 12) if periods and on_a_dial else (hour, 24 if hour == 0 else hour)
    fitting = [each for each in hours if all(each in PERIODS[period] for period in periods)]
    # "12 in the morning" is midnight in English, and noon in Spanish.
    unclear = (hour == 12 and "morning" in periods) or (periods & {"am", "pm"} and not on_a_dial)
    if minute > 59 or (hour, minute) > (24, 0):
        raise Refusal("night-time-range")
    if unclear or not fitting:
        raise Refusal("night-time-period")
    return fitting[0]


def _meanings(text: str, typed: str) -> set[str]:
    """What the words around the hour, which is `#`, mean in the first language that has all."""
    text = " ".join(re.sub(r"[.,'’`()!]|(?<=[a-z ])-(?=[a-z])", " ", text).split())
    unknown = {words: words.sub("", text).replace("#", "").split() for words in vocabularies()}
    best = min(unknown, key=lambda words: len(unknown[words]))
    if not unknown[best]:
        return {found.lastgroup or "" for found in best.finditer(text)}
    if FRACTIONS.search(" ".join(unknown[best])):
        # "Half eight" is an hour later than "halb acht", and "viertel acht" goes by the region.
        raise Refusal("night-time-fraction")
    for word in re.findall(r"[^\W\d_]+", typed):
        if _plain(word) in unknown[best]:
            raise Refusal("night-time-word", word=word[:_LONGEST_WORD])
    raise Refusal("night-time")


def _plain(typed: str) -> str:
    """In lower case, without accents, and with ordinary digits and single spaces."""
    text = unicodedata.normalize("NFKD", typed.replace("´", "'")).casefold().replace("ł", "l")
    kept = (each for each in text if unicodedata.category(each) not in ("Mn", "Cf"))
    return " ".join("".join(str(unicodedata.decimal(each, each)) for each in kept).split())
