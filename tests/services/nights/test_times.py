import re
from datetime import UTC, date, datetime, time

import pytest
from babel import Locale

from bot.engine.errors import Refusal
from bot.i18n import LANGUAGES, words_in
from bot.services.nights.times import moment, next_date, when_from
from tests.i18n.messages import messages


def read(typed):
    return when_from(typed, None, "UTC", ("en",), 0)


def utc(*parts):
    return datetime(*parts, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("meant", "typed"),
    [
        (time(20), ["20:00", "20.00", "20", "8pm", " 8 PM ", "8 p.m.", "20h", "2000", "20 Uhr"]),
        (time(20, 30), ["20:30", "20,30", "8:30pm", "8.30 pm", "20h30", "20 30", "830pm"]),
        (time(8), ["8", "08", "8am", "8:00", "800"]),
        (time(0), ["0", "00:00", "12am"]),
        (time(12), ["12", "12pm"]),
    ],
)
def test_times_are_read_as_people_write_them(meant, typed):
    assert {read(each).at for each in typed} == {meant}


@pytest.mark.parametrize("typed", ["", "25", "20:60", "20:5", "20.5", "13pm", "0am", "-8", "soon"])
def test_anything_else_is_refused(typed):
    with pytest.raises(Refusal, match="night-time"):
        read(typed)


def test_a_day_or_a_zone_is_never_passed_over():
    assert (read("fri 20").weekday, read("20:00 CET").at) == (4, time(19))


def test_only_a_bare_morning_hour_is_in_doubt():
    typed = ["8", "8:30", "11", "08:00", "8am", "8pm", "12", "20", "0:30"]
    assert [each for each in typed if read(each).evening] == ["8", "8:30", "11"]


def test_the_next_date_is_today_only_while_the_hour_is_to_come():
    wednesday, zone = utc(2026, 3, 11, 12), "Europe/Warsaw"
    assert next_date(2, time(13, 1), zone, wednesday) == date(2026, 3, 11)
    assert next_date(2, time(13), zone, wednesday) == date(2026, 3, 18)
    assert next_date(None, time(13), zone, wednesday) == date(2026, 3, 12)
    assert next_date(3, time(2), "Pacific/Auckland", wednesday) == date(2026, 3, 12)


def test_a_skipped_time_comes_an_hour_later_and_a_repeated_one_first():
    assert moment(date(2026, 3, 29), time(2, 30), "Europe/Warsaw") == utc(2026, 3, 29, 1, 30)
    assert moment(date(2026, 10, 25), time(2, 30), "Europe/Warsaw") == utc(2026, 10, 25, 0, 30)


FRIDAY = 4


def start(typed, day=None, zone="Europe/Warsaw", now=(2026, 3, 11, 12)):
    """When a night would begin, on the server's clock. It is Wednesday the 11th, 13:00 there."""
    when = when_from(typed, day, zone, ("en", "fr", "pt-BR"), utc(*now))
    first = next_date(when.weekday, when.at, zone, max(when.after, utc(*now)))
    return f"{first:%d} {when.at:%H:%M}{' weekly' if when.weekly else ''}"


def cause(typed, **more):
    try:
        return start(typed, **more)
    except Refusal as refusal:
        return refusal.code.removeprefix("night-")


WRITTEN = {
    "11 20:00": "at 8pm|20:00:00|20hs|kl. 20.00|20 óra|godz. 20|２０：００|٢٠:٠٠|8 in the evening"
    "|8 o’clock at night|8 o'clock pm|tonight at 8|2000 hrs|@ 8pm|um 20 Uhr|8 Uhr abends"
    "|um 8 am Abend|heute Abend um 8|o 20|o 20-tej|o godzinie 20:00|o 8 wieczorem|este 8-kor"
    "|20 órakor|ma este 8|à 20h|8 heures du soir|ce soir à 8h|a las 8 de la tarde|às 20h"
    "|8 da noite|8h à noite|klockan 20|kl 8 på kvällen|i kväll kl 8|8 em|\u200e20:00\xa0",
    "11 20:30": "8:30p|20 h 30|20h30min|à 20h30|20 Uhr 30|20:30 Uhr|20 óra 30 perckor|20:30-kor"
    "|20 heures 30|a las 8 y 30 de la noche|20 horas e 30 minutos|8:30 p. m.|20:30h",
    "11 21:00": "21 horas|a las 9 de la noche",
    "11 17:00": "tonight at 5|ce soir à 5h|du. 5|délután 5-kor"
    "|5 po południu|5h de l’après-midi|5 da tarde|5 nachmittags",
    "12 12:00": "noon|12 noon|at midday|w południe|délben|mittags|à midi|al mediodía|ao meio-dia"
    "|mitt på dagen|12 in the afternoon",
    "12 00:00": "midnight|24:00|24h|12 midnight|o północy|éjfélkor|um Mitternacht|à minuit"
    "|a medianoche|12 de la noche|à meia-noite|vid midnatt|0 Uhr nachts",
    "12 02:00": "2 at night|o 2 w nocy|hajnali 2|2 Uhr nachts|2h du matin|2 de la madrugada",
    "12 08:00": "8a|8 a.m.|8 rano|de. 8|8 Uhr morgens|8 am Morgen|8 de la mañana|8 da manhã|8 fm",
    "12 20:00": "tomorrow 8pm|jutro o 20|holnap este 8|morgen 20 Uhr|demain à 20h|amanhã às 20h"
    "|mañana a las 8 de la noche|i morgon kl 20",
    "13 20:00": "friday 8pm|8pm on Fri.|Friday night at 8|w piątek o 20|piątek 8pm"
    "|pénteken 20-kor|am Freitag um 20 Uhr|Fr. 20 Uhr|vendredi, 20h|el viernes a las 20"
    "|sexta-feira às 20h|på fredag kl. 20",
    "13 12:00": "12 Uhr am Freitag|friday noon",
    "13 09:00": "este viernes a las 9|9 am friday",
    "13 00:00": "friday 12am|friday 0:00|12 am friday",
    "14 00:00": "friday midnight|friday 24:00|friday 12 at night",
    "14 01:00": "friday night 1am|friday 8pm EST",
    "12 01:00": "8pm EST|8pm (ET)|8 pm New York time|20:00 America/New_York|20:00 UTC-4",
    "11 22:00": "21:00UTC|22h heure de Paris|18h horário de Brasília",
    "13 21:00": "next friday 9pm|this coming friday at 9pm|w następny piątek o 21"
    "|következő pénteken 21-kor|nächsten Freitag um 21 Uhr|vendredi prochain à 21h"
    "|el próximo viernes a las 21|el viernes que viene a las 21|na próxima sexta às 21h"
    "|kommande fredag kl 21",
    "18 20:00": "next wednesday 8pm|mercredi prochain 20h|next wednesday 19:00 UTC",
    "19 00:00": "next wednesday midnight",
    "20 20:00": "friday next week 8pm|w przyszły piątek o 20|jövő pénteken este 8"
    "|nächste Woche Freitag 20 Uhr|vendredi de la semaine prochaine à 20h|nästa fredag kl 20"
    "|el viernes de la próxima semana a las 20|sexta da semana que vem às 20h"
    "|next week friday 19:00 UTC",
    "13 20:00 weekly": "fridays 8pm|every friday at 8pm|friday 8pm every week|w piątki o 20"
    "|co piątek o 20|péntekenként este 8|minden pénteken 20-kor|freitags 20 Uhr"
    "|jeden Freitag um 20 Uhr|tous les vendredis à 20h|chaque vendredi 20h|los viernes a las 20"
    "|todos los viernes a las 20|cada viernes a las 20|toda sexta às 20h|às sextas-feiras às 20h"
    "|fredagar kl 20|varje fredag kl 20|på fredagarna kl 20",
    "14 04:00 weekly": "fridays 8pm pacific",
    "12 04:00": "8pm pacific|8pm Pacific Time|20h heure du Pacifique|20h hora del Pacífico"
    "|20h horário do Pacífico|20:00 czasu pacyficznego|20 Uhr Pazifikzeit|kl 20 stillahavstid"
    "|20:00 csendes-óceáni idő szerint|10pm central",
    "11 19:00": "o 19 czasu polskiego|19 Uhr deutscher Zeit|19:00 magyar idő szerint"
    "|19h heure française|a las 19 hora española|kl 19 svensk tid",
    "time-weekday": "every evening at 8|next 8pm|8pm next week|toda noite às 20h",
    "time": "|at|friday|evening|8-10|8 -10|20:00 +2|20:5|20:00:30|13/03 20:00|friday 13 20h"
    "|friday 13 20:00|de 8 a 10|7½|#|<t:soon>|" + "at " * 40 + "8",
    "time-word": "in 2 hours|in 2h|za 2 godziny|2 óra múlva|dans 2 heures|en 2 horas|em 2 horas"
    "|om 2 timmar|10 to 8|10 vor 8|8 menos 10|eight pm"
    "|every other friday 8pm|20 mar|8pm Narnia|20 min",
    "time-fraction": "half eight|half past 8|halb acht|halb 8|viertel 8|fél nyolc|fél 8|halv 8"
    "|wpół do 8|8 y media|8h et demie|midi et quart|8 e meia|meia-noite e meia",
    "time-range": "25|24:30|20:60|midi 30",
    "time-period": "5 at night|13pm|20 in the morning|12 in the morning"
    "|12 de la mañana|8am in the evening",
    "time-days": "friday saturday 8pm|tomorrow friday 8pm",
    "time-past": "today 9am|<t:0>|<t:-9999999999999:R>",
    "time-far": "<t:9999999999999>",
    "which-zone": "8pm CST",
}


@pytest.mark.quick
@pytest.mark.parametrize("meant", WRITTEN)
def test_each_language_is_read_rightly_or_refused_with_its_cause(meant):
    found = {typed: cause(typed) for typed in WRITTEN[meant].split("|")}
    assert {typed: got for typed, got in found.items() if got != meant} == {}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("24:00", "14 00:00"),
        ("midnight", "14 00:00"),
        ("0:00", "13 00:00"),
        ("8pm EST", "14 01:00"),
        ("friday 8pm", "13 20:00"),
        ("saturday 8pm", "time-days"),
        ("tonight at 8", "time-days"),
        (f"<t:{utc(2026, 3, 13, 19):.0f}:F>", "13 20:00"),
        (f"<t:{utc(2026, 3, 13, 23):.0f}:F>", "time-days"),
    ],
)
def test_a_time_beside_a_day(typed, meant):
    assert cause(typed, day=FRIDAY) == meant


def test_a_timestamp_is_taken_only_if_the_night_would_be_at_that_moment():
    def stamped(*parts, **more):
        return cause("<t:{0:.0f}:f> (<t:{0:.0f}:R>)".format(utc(*parts)), **more)

    assert stamped(2026, 3, 18, 11, 59, 30) == "18 12:59"
    assert stamped(2026, 3, 18, 12, 1) == "time-far"
    assert stamped(2026, 10, 25, 0, 30, now=(2026, 10, 24)) == "25 02:30"
    assert stamped(2026, 10, 25, 1, 30, now=(2026, 10, 24)) == "time-twice"


def test_little_words_do_not_settle_the_half_of_the_day():
    typed = ["at 8", "a las 8", "à 8h30", "um 8 Uhr", "８", "8 rano", "este 8", "kl. 08", "noon"]
    assert [each for each in typed if read(each).evening] == typed[:5]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_weekday_is_known(language):
    for n, name in Locale.parse(language, sep="-").days["format"]["wide"].items():
        assert when_from(f"{name} 20:00", None, "UTC", (), 0).weekday == n


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_example_can_be_read(language):
    words = words_in(language, "yahtzee")
    example = words("night-time-example")
    typed = re.split("[`“„«”»]", example)[1::2]
    assert [read(each).at for each in typed] == [time(20, 30)] * 2
    for key in messages(language):
        assert not key.startswith("error-night-time") or words(key, word="x").endswith(example)
    for each in re.findall(r"\d[\w:]*", words("error-night-needs-time") + words("cmd-night-time")):
        assert read(each).at.hour == 20


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_forms_examples_mean_what_it_says(language):
    words = words_in(language, "yahtzee")
    hints = words("schedule-when-hint", zone="UTC"), words("schedule-often-hint")
    typed = [re.split("[“„«”»]", hint)[1] for hint in hints]
    assert [start(each) for each in typed] == ["13 20:00", "13 20:00 weekly"]
