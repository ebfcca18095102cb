"""A server's results as a CSV file that Excel opens as it is meant."""

import asyncio
import csv
import io
import re
import unicodedata
import zipfile
from collections.abc import AsyncIterable, Callable
from functools import cache, partial

from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol

from bot.engine.errors import Refusal
from bot.i18n import Words, words_in
from bot.services.standings.export import Listed
from bot.ui.text.house import rules_name
from bot.ui.transport.page import Page, Upload

_COLUMNS = ("date", "game", "player", "rules", "kind", "place", "score", "void")
_FORMULA = re.compile(r"""[\t\r\n]|[\s"]*[=+\-@#']""")
# An Excel that expects the other separator begins a cell here, in spite of any quotes.
_INNER_FORMULA = re.compile(r"""(?<=[,;\t\r\n])(?=[\s"]*[=+\-@])""")
_LETTERS = re.compile(r"[^\W\d]+")
# In all our languages, as Excel reads them.
_TRUTHS = re.compile(
    "true|false|prawda|fałsz|igaz|hamis|wahr|falsch|vrai|faux|verdade(ro|iro)|falso|sant|falskt"
)


async def export_page(
    pages: AsyncIterable[list[Listed]], name: str, most_bytes: int, words: Words, locale: str = "en"
) -> Page:
    """The file, which is zipped if it must be. A thread does the work, a page at a time."""
    data, count = io.BytesIO(), 0
    text = io.TextIOWrapper(data, "utf-8-sig", newline="", write_through=True)
    writer = csv.writer(text, delimiter=await asyncio.to_thread(_separator, locale))
    writer.writerow(words(f"export-column-{column}") for column in _COLUMNS)
    cells = _cells(words)
    async for page in pages:
        await asyncio.to_thread(writer.writerows, map(cells, page))
        count += len(page)
    upload = Upload(f"{name}.csv", data.getvalue())
    if len(upload.data) > most_bytes:
        upload = Upload(f"{name}.zip", await asyncio.to_thread(_zipped, upload))
    if len(upload.data) > most_bytes:
        raise Refusal("export-too-big")
    return Page(words("export-done", results=count), upload=upload)


def as_text(cell: str, language: str) -> str:
    """A cell, with an apostrophe first if Excel would take it for a formula, number or date."""
    read = unicodedata.normalize("NFKC", cell).lower()
    is_value = any(map(str.isdigit, read)) and _in_values(language) >= {*_LETTERS.findall(read)}
    misread = is_value or _FORMULA.match(read) or _TRUTHS.fullmatch(read.strip())
    return ("'" if misread else "") + _INNER_FORMULA.sub("'", cell)


def _separator(locale: str) -> str:
    """Where decimals have a comma, Excel parts columns by semicolons. Blocks to load the locale."""
    try:
        return ";" if get_decimal_symbol(Locale.parse(locale, sep="-")) == "," else ","
    except (UnknownLocaleError, ValueError):
        return ","


@cache
def _in_values(language: str) -> set[str]:
    """The words that a number, a time or a date may have in it."""
    months = (words_in(each, "")(f"month-{n}") for each in ("en", language) for n in range(1, 13))
    short = {month.lower()[:end] for month in months for end in range(3, len(month) + 1)}
    return short | {"e", "am", "pm"}


def _cells(words: Words) -> Callable[[Listed], tuple[str | int, ...]]:
    text = partial(as_text, language=words.language)
    name, rules = cache(text), cache(partial(rules_name, words=words))
    void = words("export-no"), words("export-yes")
    return lambda row: (
        *(row.day, text(row.game_id), name(row.name), rules(row.rules)),
        *(words(f"kind-{row.kind}"), row.place, row.score, void[row.void]),
    )


def _zipped(upload: Upload) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(upload.filename, upload.data)
    return data.getvalue()
