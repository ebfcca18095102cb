"""A message, ready to be sent or to replace another."""

import io
import math
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, TypeVar

import discord

from bot.i18n import Words
from bot.ui.transport.errors import NO_PERMISSION, TOO_LARGE, UPLOADS_LIMITED, means
from bot.ui.transport.ids import Action, Arguments
from bot.ui.transport.internals import Rows, components

MOST_OPTIONS, LONGEST_LABEL = 25, 100
"""What Discord lets a menu or a list of suggestions hold, and the characters in each entry."""

T = TypeVar("T")

GREEN, GOLD, BLUE, GREY = 0x2E9E6B, 0xF0B232, 0x5865F2, 0x80848E
_BUTTON, _MENU = discord.ComponentType.button.value, discord.ComponentType.select.value
_PICKERS: dict[str, dict[str, Any]] = {
    "role": {"type": discord.ComponentType.role_select.value},
    "channel": {
        "type": discord.ComponentType.channel_select.value,
        "channel_types": [discord.ChannelType.text.value, discord.ChannelType.news.value],
    },
}


@dataclass(slots=True)
class Button:
    """A button for the router, or with a `url` a link.

    discord.py's own buttons and menus are made to be dispatched, and are slow to build.
    """

    label: str
    custom_id: str | None = None
    style: discord.ButtonStyle = discord.ButtonStyle.secondary
    disabled: bool = False
    url: str | None = None

    def to_component_dict(self) -> dict[str, Any]:
        """Discord's JSON for it."""
        shown = {"type": _BUTTON, "label": self.label, "disabled": self.disabled}
        if self.url:
            return shown | {"style": discord.ButtonStyle.link.value, "url": self.url}
        return shown | {"style": self.style.value, "custom_id": self.custom_id}


@dataclass(slots=True)
class Menu:
    """A menu for the router."""

    custom_id: str
    options: Sequence[discord.SelectOption]
    placeholder: str | None = None
    disabled: bool = False
    min_values: int = 1
    max_values: int = 1

    def to_component_dict(self) -> dict[str, Any]:
        """Discord's JSON for it."""
        return {
            "type": _MENU,
            "custom_id": self.custom_id,
            "options": [option.to_dict() for option in self.options],
            "disabled": self.disabled,
            "min_values": self.min_values,
            "max_values": self.max_values,
            "required": True,
        } | ({"placeholder": self.placeholder} if self.placeholder else {})


@dataclass(slots=True)
class Picker:
    """Discord's own menu of a server's text channels, or of its roles."""

    custom_id: str
    of: Literal["channel", "role"]
    placeholder: str
    chosen: int | None = None

    def to_component_dict(self) -> dict[str, Any]:
        """Discord's JSON for it."""
        return _PICKERS[self.of] | {
            "custom_id": self.custom_id,
            "placeholder": self.placeholder,
            "default_values": [{"id": str(self.chosen), "type": self.of}] if self.chosen else [],
        }


Control = Button | Menu | Picker


class Upload(NamedTuple):
    """A file and its alt text."""

    filename: str
    data: bytes
    description: str | None = None


@dataclass
class Page:
    """Any message's content, ready to send. Nobody is pinged unless they are in `pings`."""

    content: str | None = None
    embed: discord.Embed | None = None
    rows: Sequence[Sequence[Control]] = ()
    upload: Upload | None = None
    pings: Sequence[int] = ()
    mentions: Sequence[int] = ()
    """Who has been pinged already, and keeps the highlight with no new notification."""
    caption: str = ""
    """The end of `content` that means nothing without the picture."""
    keeps_picture: bool = False
    """As an edit, it leaves the message's attachment as it is."""

    @property
    def first_control(self) -> str | None:
        """The id of the first control, by which a message is known again. A link has none."""
        return next((each.custom_id for row in self.rows for each in row), None)

    def to_send(self) -> dict[str, Any]:
        """The arguments of a new message."""
        arguments = self._common()
        if self.mentions and not self.pings:
            arguments["silent"] = True
        if self.upload:
            arguments["files"] = self._files()
        return arguments

    def to_edit(self) -> dict[str, Any]:
        """The arguments of an edit that replaces the whole message."""
        if self.keeps_picture:
            return self._common()
        return {**self._common(), "attachments": self._files()}

    def to_json(self) -> dict[str, Any]:
        """The same edit as Discord's own JSON, which is quicker to build. It has no upload."""
        user_ids = self.pings or self.mentions
        return {
            "content": self.content,
            "embeds": [] if self.embed is None else [self.embed.to_dict()],
            "components": components(self.rows),
            "allowed_mentions": {"parse": [], "users": user_ids} if user_ids else {"parse": []},
        } | ({} if self.keeps_picture else {"attachments": []})

    def _common(self) -> dict[str, Any]:
        view = Rows(self.rows)
        embeds = [] if self.embed is None else [self.embed]
        arguments: dict[str, Any] = {"content": self.content, "embeds": embeds, "view": view}
        # An edit notifies nobody, but it wipes the mentions that it does not allow again.
        if user_ids := self.pings or self.mentions:
            users = [discord.Object(user_id) for user_id in user_ids]
            arguments["allowed_mentions"] = discord.AllowedMentions(users=users)
        return arguments

    def _files(self) -> list[discord.File]:
        if self.upload is None:
            return []
        filename, data, description = self.upload
        return [discord.File(io.BytesIO(data), filename, description=description)]


async def or_without_picture(show: Callable[[Page], Awaitable[T]], page: Page) -> T:
    """Send or edit a page, and again without its picture if Discord will not take that.

    Any other file is the point of its message, so then the error stands.
    """
    try:
        return await show(page)
    except discord.HTTPException as error:
        is_picture = page.upload and page.upload.filename.endswith(".png")
        if not (is_picture and means(error, UPLOADS_LIMITED, NO_PERMISSION, TOO_LARGE)):
            raise
    embed = None if page.embed is None else page.embed.copy().set_image(url=None)
    content = (page.content or "").removesuffix(page.caption).strip() or None
    return await show(replace(page, content=content, embed=embed, upload=None))


def embed_of(
    lines: Iterable[str | None], colour: int, title: str | None = None, footer: str | None = None
) -> discord.Embed:
    """An embed whose text is these lines. None is left out, and "" is a blank line."""
    text = "\n".join(line for line in lines if line is not None)
    embed = discord.Embed(title=title, description=text, colour=colour)
    return embed.set_footer(text=footer) if footer else embed


def question(text: str, yes: str, yes_id: str, no: Control) -> Page:
    """Asks before something that cannot be undone.

    No has the last row, where the button that led here usually was.
    """
    return Page(text, rows=[[Button(yes, yes_id, discord.ButtonStyle.danger)], [no]])


def paged(seats: Sequence[int], page: int, size: int) -> tuple[Sequence[int], int]:
    """The seats on one page, and how many pages there are."""
    return seats[page * size : (page + 1) * size], math.ceil(len(seats) / size)


def pager(
    words: Words, page: int, pages: int, action: Action[*Arguments, int], *arguments: *Arguments
) -> list[Control]:
    """Previous and Next, where there is more than one page. The page is the last argument."""
    if pages < 2:
        return []
    return [
        Button(words(label), action.id(*arguments, to), disabled=not 0 <= to < pages)
        for label, to in (("button-previous", page - 1), ("button-next", page + 1))
    ]


def mentions_of(user_ids: Iterable[int | None]) -> str:
    """A mention of each of these people. Only those in a page's `pings` are notified."""
    return " ".join(f"<@{user_id}>" for user_id in user_ids)


def hour_ahead(moment: float) -> str:
    """A time of day, with how far off it is, since it may be tomorrow's."""
    return f"<t:{moment:.0f}:t> ({relative_time(moment)})"


def relative_time(moment: float) -> str:
    """A time that each reader's app counts down by itself."""
    return f"<t:{moment:.0f}:R>"
