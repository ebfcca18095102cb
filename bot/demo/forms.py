"""A form, which Discord calls a modal, as it stands open on one person's screen."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from bot.demo.limits import INPUT_LENGTH, LABEL, SELECT
from bot.demo.messages import Message
from bot.demo.places import Channel
from bot.demo.wire import Json

if TYPE_CHECKING:
    from bot.demo.people import Person

Answer = str | list[str]


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Form:
    """An open form. It needs neither the token that opened it nor the bot's process."""

    person: Person
    channel: Channel
    data: Json
    message: Message | None
    """The message whose control opened it, unless a command did."""
    installer: Person | None

    def __repr__(self) -> str:
        return f"<Form {self.text!r}>"

    @property
    def custom_id(self) -> str:
        return str(self.data["custom_id"])

    @property
    def title(self) -> str:
        return str(self.data["title"])

    @property
    def fields(self) -> dict[str, Json]:
        """The text inputs and selects, by custom id."""
        inner = (label["component"] for label in self.data["components"])
        return {field["custom_id"]: field for field in inner}

    @property
    def text(self) -> str:
        """Everything written in it, the options of its selects included."""
        parts = [self.data]
        for label in self.data["components"]:
            parts += label, label["component"], *label["component"].get("options", ())
        words = ("title", "label", "description", "placeholder")
        lines: list[str | None] = []
        for each in parts:
            lines += map(each.get, (*words, "value") if "type" in each else words)
        return "\n".join(filter(None, lines))

    def filled(self, answers: dict[str, Answer]) -> Json:
        """The data of a submit. Raises ValueError where Discord's app would not send it."""
        if unknown := answers.keys() - self.fields.keys():
            raise ValueError(f"{sorted(unknown)} is not among {list(self.fields)}")
        labels = []
        for index, (key, field) in enumerate(self.fields.items()):
            fill = _picked if field["type"] == SELECT else _typed
            inner = {"type": field["type"], "id": 2 * index + 2, "custom_id": key}
            inner |= fill(field, answers.get(key))
            labels.append({"type": LABEL, "id": 2 * index + 1, "component": inner})
        return {"custom_id": self.custom_id, "components": labels}


def _typed(field: Json, answer: Answer | None) -> Json:
    text = field.get("value") or "" if answer is None else answer
    if not isinstance(text, str) or (field["style"] == 1 and "\n" in text):
        raise ValueError(f"{text!r} cannot be typed into {field['custom_id']}")
    _check_size(field, len(text), field.get("min_length"), field.get("max_length") or INPUT_LENGTH)
    return {"value": text}


def _picked(field: Json, answer: Answer | None) -> Json:
    if answer is None:
        answer = [option["value"] for option in field["options"] if option.get("default")]
    values = [answer] if isinstance(answer, str) else answer
    offered = [option["value"] for option in field["options"]]
    if len(set(values) & set(offered)) < len(values):
        raise ValueError(f"{values} is not among {offered}")
    _check_size(field, len(values), field.get("min_values"), field.get("max_values") or 1)
    return {"values": values}


def _check_size(field: Json, size: int, least: int | None, most: int) -> None:
    if not size and field.get("required") is not False:
        raise ValueError(f"{field['custom_id']} is required")
    if size and not (least or 0) <= size <= most:
        raise ValueError(f"{field['custom_id']} takes a length of {least or 0} to {most}")
