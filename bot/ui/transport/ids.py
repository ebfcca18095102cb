"""Control ids: a format version, what the handler needs, and the action, parted by colons."""

from dataclasses import KW_ONLY, dataclass
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any, Generic, TypeVarTuple, get_args

import discord
import msgspec

from bot.engine.house import HOUSE_RULES

Arguments = TypeVarTuple("Arguments")

_VERSION = "1"
_HOUSE_LETTERS = 3


@dataclass(eq=False)
class Action(Generic[*Arguments]):
    """What a control does. Its id carries `Arguments` from the page to the handler.

    An argument that is a named tuple takes one part of the id for each of its fields.
    """

    name: str
    _: KW_ONLY
    under: str | None = None
    """A word before the arguments, which tells it from another action of this name."""
    ends_in_dice: bool = False
    """The last argument is digits, and comes after the name."""
    redraws: bool = False
    """Its id starts with a game's, whose board is redrawn if the tap was `Outdated`."""
    only_shows: bool = False
    """It changes nothing, unless it replaces the tapped message."""
    opens_form: bool = False
    """It only shows a form, which a burst's acknowledgement would rule out."""
    toggles: bool = False
    """It holds or releases a die, so another hold or Roll may follow at once."""
    turns_page: bool = False
    """It only goes to another page or topic, so it may follow any tap at once."""
    for_admins: bool = False
    places_post: bool = False
    """It chooses a channel for posts, so the admin is told if one could go missing there."""

    def id(self, *arguments: *Arguments) -> str:
        """The id of a control whose handler gets these arguments."""
        if self.ends_in_dice:
            start, _, dice = written(*arguments).rpartition(":")
            return written(_VERSION, self.under, start, self.name, dice)
        return written(_VERSION, self.under, *arguments, self.name)

    def read(self, parts: list[str]) -> tuple[*Arguments] | None:
        """The arguments in these parts of an id, or None if they are not this action's."""
        rest = iter(parts)
        if self.under and next(rest, None) != self.under:
            return None
        grouped = [
            list(islice(rest, len(kind._fields))) if issubclass(kind, tuple) else next(rest, None)
            for kind in get_args(self._types)
        ]
        try:
            arguments: tuple[*Arguments] = msgspec.convert(
                [*grouped, *rest], self._types, strict=False
            )
        except msgspec.ValidationError:
            return None
        return arguments

    def on(self, message: discord.Message | None) -> list[tuple[*Arguments]]:
        """The arguments of each control that a message has for this action."""
        controls = map(parse, filter(None, control_ids(message))) if message else ()
        found = (self.read(parts) for name, parts in controls if name == self.name)
        return [arguments for arguments in found if arguments is not None]

    @cached_property
    def _types(self) -> Any:
        return tuple[get_args(self.__orig_class__)]  # type: ignore[attr-defined,misc]


AnyAction = Action[*tuple[Any, ...]]


@lru_cache(maxsize=4096)
def written(*arguments: object) -> str:
    """Arguments as parts of an id, leaving out None. Cached, since every hold has the same ones."""
    parts = []
    for each in arguments:
        if isinstance(each, tuple):
            parts.append(written(*each))
        elif each is not None:
            parts.append(str(int(each) if isinstance(each, bool) else each))
    return ":".join(parts)


def packed(rules: str) -> str:
    """The key of some rules for an id, which has no room for five house rules in full."""
    base, *house = rules.split("+")
    return "+".join([base, *(key[:_HOUSE_LETTERS] for key in house)])


def unpacked(rules: str) -> str:
    """The key that `packed` was given."""
    base, *house = packed(rules).split("+")
    return "+".join([base, *(key for key in HOUSE_RULES if key[:_HOUSE_LETTERS] in house)])


def parse(custom_id: str) -> tuple[str, list[str]]:
    """The action and the arguments; the die of `hold:N` becomes the last argument.

    What follows a `#` only tells one form's contents from another's.
    """
    version, *parts = custom_id.partition("#")[0].split(":")
    if version != _VERSION or not parts:
        return "", []
    if parts[-1].isdigit() and len(parts) > 1:
        return parts[-2], [*parts[:-2], parts[-1]]
    return parts[-1], parts[:-1]


def control_ids(message: discord.Message) -> list[str | None]:
    """The id of each of a message's controls, in order. A link has none."""
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return [each.custom_id for row in rows for each in row.children]
