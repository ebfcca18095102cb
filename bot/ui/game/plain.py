"""Plain text, for screen readers and for people who hide embeds."""

import re
from dataclasses import replace

from bot.engine.turn import Turn
from bot.i18n import Words
from bot.ui.text.names import escaped
from bot.ui.transport.page import Page

_LONGEST = 2000
_HEADING = re.compile(r"^(#+|-#) ", re.MULTILINE)
_DIGITS_IN_CODE = re.compile(r"(?<!\\)`([1-6 ]+|\d+\.)`")


def as_text(page: Page) -> Page:
    """A page with its embed, and what its chart shows, as the message's own text."""
    lines = [page.content]
    if embed := page.embed:
        fields = (f"{field.name}\n{field.value}" for field in embed.fields)
        lines += embed.title, embed.description, *fields, embed.footer.text
    if page.upload and page.upload.description:
        lines.append(escaped(page.upload.description))
    text = heard("\n".join(filter(None, lines)))
    if len(text) > _LONGEST:
        text = text[: _LONGEST - 1].rpartition("\n")[0] + "\n…"
    return replace(page, content=text, embed=None)


def heard(text: str) -> str:
    """Markdown without what is only for the eye."""
    text = _HEADING.sub("", text).replace("\u200b\n", "")
    return _DIGITS_IN_CODE.sub(_spelled_out, text).replace(" · ", ", ")


def dice_in_words(turn: Turn, words: Words) -> str:
    """The dice and which of them are held, or nothing before the first roll."""
    if not turn.dice:
        return ""
    said = words("plain-dice", dice=", ".join(map(str, turn.dice)))
    if turn.held and turn.rolls_left:
        said += " " + words("plain-held", dice=", ".join(str(turn.dice[at]) for at in turn.held))
    return said


def _spelled_out(code: re.Match[str]) -> str:
    """Dice one by one, so that 66 is not read as sixty-six; or a place, which is no list item."""
    text = code[1]
    return text.replace(".", "\\.") if "." in text else " ".join(text.replace(" ", ""))
