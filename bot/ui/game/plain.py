"""Plain text, for screen readers and for people who hide embeds."""

import re
from dataclasses import replace

from bot.engine.card import Card
from bot.engine.rules import RuleSet
from bot.engine.turn import Turn
from bot.i18n import Words
from bot.ui.text.boxes import box_name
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


def card_in_words(rules: RuleSet, card: Card, words: Words, *, filled: bool = True) -> str:
    """A card's open boxes and its way to the bonus, and with `filled` also its points."""
    names = {box.key: box_name(box.key, words) for box in rules.boxes}
    scored = [f"{names[key]} {card.boxes[key]}" for key in names if key in card.boxes]
    empty = [names[key] for key in names if key not in card.boxes]
    lines = [words("plain-filled", boxes=", ".join(scored))] if scored and filled else []
    if empty:
        lines.append(words("plain-open", boxes=", ".join(empty)))
    if earned := rules.bonus(card):
        lines.append(words("plain-bonus", points=earned))
    elif rules.upper_bonus:
        lines.append(words("plain-upper", points=card.upper, threshold=rules.bonus_threshold))
    if card.extra:
        lines.append(words("plain-extra", points=card.extra))
    return "\n".join(lines)


def _spelled_out(code: re.Match[str]) -> str:
    """Dice one by one, so that 66 is not read as sixty-six; or a place, which is no list item."""
    text = code[1]
    return text.replace(".", "\\.") if "." in text else " ".join(text.replace(" ", ""))
