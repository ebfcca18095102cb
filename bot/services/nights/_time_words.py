"""The words that people put around an hour, in each language.

Each entry is a regular expression over lower-case words without accents, dots or hyphens. A word
that can make a number a duration or a minute, such as "in" or "to", is only ever part of a phrase.
`days` and `every` list the weekdays from Monday, the second as in "on Fridays". The word for "next"
is under `next_week` where it means that day of the next week.
"""

import re
from collections.abc import Mapping
from functools import cache

# The hours that each part of the day can have. From 24 on they are in the night that follows it.
PERIODS = {
    "am": (*range(12), *range(24, 36)),
    "pm": range(12, 24),
    "morning": range(12),
    "noon": (12,),
    "midday": range(11, 16),
    "afternoon": range(12, 22),
    "evening": range(16, 25),
    "tonight": range(16, 28),
    "night": range(18, 29),
    "midnight": (24,),
}

FRACTIONS = re.compile(
    r"\b(half|quarter|w?pol|kwadrans|fel|(harom)?negyed|halb|(drei)?viertel|demie?|quart"
    r"|media|cuarto|meia|quarto|halv|kvart)\b"
)

# What people call a zone after an hour, though it is no name of one.
ZONES = {
    "America/Chicago": "central",
    "America/Los_Angeles": "pacific|(du )?pacifique|pacifico|pazifik(zeit)?|czasu pacyficznego"
    "|stillahavstid|csendes.oceani ido( szerint)?",
    "Europe/Berlin": "deutscher? zeit",
    "Europe/Budapest": "(magyar|budapesti) ido( szerint)?",
    "Europe/Madrid": "hora (espanola|peninsular)",
    "Europe/Paris": "heure francaise",
    "Europe/Stockholm": "svensk tid",
    "Europe/Warsaw": "czasu polskiego|polskiego czasu",
}

_EVERYWHERE = {"am": "a ?m|(?<=# )a$", "pm": "p ?m|(?<=# )p", "little": "h|@"}
_LANGUAGES = (
    {
        "days": "mon(day)? tue(s|sday)? wed(nesday)? thu(rs?|rsday)? fri(day)? sat(urday)?"
        " sun(day)?",
        "tonight": "tonight|this evening",
        "every": "mondays tuesdays wednesdays thursdays fridays saturdays sundays",
        "weekly": "weekly|(every|each)( week)?",
        "next_week": "next week",
        "next": "next|coming",
        "today": "today",
        "tomorrow": "tomorrow",
        "morning": "(in the )?morning",
        "noon": "noon|mid ?day",
        "afternoon": "(in the )?afternoon",
        "evening": "(in the )?evening",
        "midnight": "midnight",
        "night": "(in the )?night",
        "little": "at|on|this|o ?clock|hrs?|hours|sharp",
    },
    {
        "days": "pon(iedzialek)? wt(orek)? sr(od[ae])? czw(artek)? piatek sob(ot[ae])?"
        " niedz(iel[ae])?",
        "every": "poniedzialki wtorki srody czwartki piatki soboty",
        "weekly": "co( tydzien)?|kazd[ya]",
        "next_week": "przyszl[ya]|przyszlym tygodniu",
        "next": "nastepn[ya]",
        "today": "dzis(iaj)?",
        "tomorrow": "jutro",
        "morning": "(z )?ran[oa]|nad ranem|przed poludniem",
        "afternoon": "po ?poludniu",
        "noon": "poludnie",
        "evening": "wiecz(or|orem)",
        "midnight": "polnocy?",
        "night": "noc[ya]?",
        "little": "najblizsz[ya]|o|we?|na|g|godz|godzin(a|ie|e)|(?<=# )t?ej",
    },
    {
        "days": "hetfon? kedd(en)? szerdan? csutortok(on)? pentek(en)? szombat(on)? vasarnap",
        "every": "hetfonkent keddenkent szerdankent csutortokonkent pentekenkent szombatonkent"
        " vasarnaponkent",
        "weekly": "minden( heten)?|hetente",
        "next_week": "jovo( het(en)?)?",
        "next": "kovetkezo",
        "today": "ma",
        "tomorrow": "holnap",
        "morning": "reggel|delelott|de|hajnal(ban|i)?",
        "noon": "del(ben|i)?",
        "afternoon": "delutan|du",
        "evening": "est[ei]",
        "midnight": "ejfel(kor)?",
        "night": "ejjel|ejszaka",
        "little": "ora(kor|tol)?|kor|tol",
    },
    {
        "days": "mo(ntag)? di(enstag)? mi(ttwoch)? do(nnerstag)? fr(eitag)? sa(mstag)?|sonnabend"
        " so(nntag)?",
        "every": "montags dienstags mittwochs donnerstags freitags samstags|sonnabends sonntags",
        "weekly": "jede woche|jeden|immer|wochentlich",
        "next_week": "(nachste|kommende) woche",
        "next": "(nachste|kommende)[nr]",
        "today": "heute",
        "morning": "morgens|(?<=am )morgen|(?<=heute )morgen|vormittags?|(in der )?fruhe?",
        "tomorrow": "morgen",
        "midday": "mittags?",
        "afternoon": "nachmittags?",
        "evening": "abends?",
        "midnight": "mitternacht",
        "night": "(in der )?nachts?",
        "little": "um|ab|uhr|punkt|am(?= [a-z])",
    },
    {
        "days": "lun(di)? mardi mer(credi)? jeu(di)? ven(dredi)? sam(edi)? dim(anche)?",
        "every": "lundis mardis mercredis jeudis vendredis samedis dimanches",
        "weekly": "chaque( semaine)?|toutes les semaines|(tous )?les",
        "next_week": "semaine prochaine",
        "next": "prochain",
        "today": "aujourd ?hui",
        "tonight": "ce soir",
        "tomorrow": "demain",
        "morning": "(du )?matin",
        "afternoon": "apres midi",
        "noon": "midi",
        "evening": "(du )?soir",
        "midnight": "minuit",
        "night": "nuit",
        "little": "a|ce|de|l[ae]?|heures?|pile",
    },
    {
        "days": "lun(es)? martes mie(rcoles)? jue(ves)? vie(rnes)? sab(ado)? dom(ingo)?",
        "every": "los.lunes los.martes los.miercoles los.jueves los.viernes sabados domingos",
        "weekly": "cada( semana)?|todas las semanas|(todos )?los",
        "next_week": "proxima semana|semana que viene",
        "next": "proximo|que viene",
        "today": "hoy",
        "tonight": "esta noche",
        "morning": "(de|por|en|a) la (manana|madrugada)",
        "tomorrow": "manana",
        "midday": "medio ?dia",
        "afternoon": "(en la )?tarde",
        "midnight": "media ?noche",
        "night": "(en la )?noche",
        "little": "al?|las?|el|del?|por|este|horas?|hr?s|en punto",
    },
    {
        "days": "seg(unda)? ter(ca)? qua(rta)? qui(nta)? sex(ta)? sab(ado)? dom(ingo)?",
        "every": "segundas tercas quartas quintas sextas sabados domingos",
        "weekly": "toda semana|tod[ao]s?",
        "next_week": "proxima semana|semana que vem",
        "next": "proxim[ao]|que vem",
        "today": "hoje",
        "tonight": "esta noite",
        "tomorrow": "amanha",
        "morning": "manha|madrugada",
        "noon": "meio dia",
        "afternoon": "tarde",
        "midnight": "meia noite",
        "night": "noite",
        "little": "a[so]?|a?os|d[aeo]|n[ao]s?|n?est[ae]|pela|feiras?|horas?|horario|hr?s|em ponto",
    },
    {
        "days": "man(dag)? tis(dag)? ons(dag)? tors?(dag)? fre(dag)? lor(dag)? son(dag)?",
        "every": "mandagar(na)? tisdagar(na)? onsdagar(na)? torsdagar(na)? fredagar(na)?"
        " lordagar(na)? sondagar(na)?",
        "weekly": "varje( vecka)?",
        "next_week": "nasta( vecka)?",
        "next": "kommande",
        "today": "i ?dag",
        "tonight": "i ?kvall",
        "tomorrow": "i ?morgon",
        "morning": "morgon(en)?|formiddag(en)?|(?<=# )f ?m",
        "afternoon": "eftermiddag(en)?",
        "pm": "(?<=# )e ?m",
        "midday": "mitt pa dagen",
        "evening": "kvall(en)?",
        "midnight": "midnatt",
        "night": "natt(en)?",
        "little": "kl|klockan|pa|vid",
    },
)


@cache
def vocabularies() -> list[re.Pattern[str]]:
    """A pattern for each language, whose group names say what a match means.

    Languages are kept apart, since `este` is "evening" in one and "this" in another.
    """
    return [_pattern(language) for language in _LANGUAGES]


def _pattern(language: Mapping[str, str]) -> re.Pattern[str]:
    lists = ("days", "every")
    words = {f"{key}{n}": day for key in lists for n, day in enumerate(language[key].split())}
    words |= {meaning: forms for meaning, forms in language.items() if meaning not in lists}
    for meaning, anywhere in _EVERYWHERE.items():
        words[meaning] = "|".join(filter(None, (words.get(meaning), anywhere)))
    groups = "|".join(f"(?P<{meaning}>{forms})" for meaning, forms in words.items())
    return re.compile(rf"(?<!\S)(?:{groups})(?!\S)")
