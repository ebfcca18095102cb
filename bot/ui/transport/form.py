"""A form, which Discord calls a modal, as its JSON. The router takes its submit as a tap."""

import json
import zlib
from collections.abc import Iterable, Mapping
from typing import Any

from discord import ComponentType, TextStyle

from bot.engine.errors import Refusal

Json = dict[str, Any]

LONGEST_TEXT = 400
"""The most characters in a form's field or a command's option: twice a full table of guests."""
_LONGEST_TITLE, _LONGEST_HINT = 45, 100


def form(custom_id: str, title: str, *fields: Json) -> Json:
    """A form whose submit has this id, followed by a mark of its contents.

    A phone that has seen an id shows that form's first contents again, whatever it is sent.
    """
    contents = {"title": title[:_LONGEST_TITLE], "components": fields}
    mark = zlib.crc32(json.dumps(contents).encode())
    return {"custom_id": f"{custom_id}#{mark:x}", **contents}


def text_field(name: str, label: str, hint: str, value: str = "", *, required: bool = True) -> Json:
    """A line to type in."""
    field = {"type": ComponentType.text_input.value, "style": TextStyle.short.value}
    field |= {"required": required, "max_length": LONGEST_TEXT}
    return _labelled(name, label, hint, {**field, "value": value} if value else field)


def menu_field(
    name: str, label: str, options: Mapping[str, str], chosen: str, *, if_empty: str = ""
) -> Json:
    """A menu of these values with their labels, of which one is picked already.

    It may be left empty if `if_empty` says what that means.
    """
    listed = [{"value": k, "label": text, "default": k == chosen} for k, text in options.items()]
    menu = {"type": ComponentType.select.value, "options": listed, "required": not if_empty}
    return _labelled(name, label, if_empty, menu)


def filled_in(data: Any) -> dict[str, str]:
    """What was typed or picked in each field of a submitted form."""
    fields = (each["component"] for each in data["components"])
    filled = {f["custom_id"]: f.get("value") or "".join(f.get("values", ())) for f in fields}
    require_short(filled.values())
    return filled


def require_short(values: Iterable[object]) -> None:
    """Refuse any text among these that is over the limit, in case Discord let it through."""
    if any(isinstance(value, str) and len(value) > LONGEST_TEXT for value in values):
        raise Refusal("too-long", longest=LONGEST_TEXT)


def _labelled(name: str, label: str, hint: str, field: Json) -> Json:
    return {
        "type": ComponentType.label.value,
        "label": label[:_LONGEST_TITLE],
        **({"description": hint[:_LONGEST_HINT]} if hint else {}),
        "component": {"custom_id": name, **field},
    }
