"""One command, tap, submit or request for suggestions, and what the bot made of it."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Generator
from dataclasses import InitVar, dataclass, replace
from typing import TYPE_CHECKING, Any, Self

from discord import InteractionResponseType, Permissions

from bot.demo.forms import Form
from bot.demo.limits import UPLOAD_BYTES
from bot.demo.messages import EPHEMERAL, Files, Message, without_embeds
from bot.demo.places import Channel
from bot.demo.wire import Json

if TYPE_CHECKING:
    from bot.demo.people import Person

COMMAND, COMPONENT, AUTOCOMPLETE, SUBMIT = 2, 3, 4, 5
RESPONSES_TO = {
    COMMAND: (4, 5, 9),
    COMPONENT: (4, 5, 6, 7, 9),
    AUTOCOMPLETE: (8,),
    SUBMIT: (4, 5, 6, 7),
}
ACKNOWLEDGE_SECONDS = 3
TOKEN_SECONDS = 15 * 60

_AS_A_USERS_APP = Permissions(attach_files=True, embed_links=True, mention_everyone=True)


@dataclass(eq=False, repr=False)
class Interaction:
    """One command, tap, submit or request for suggestions, with the bot's answers to it.

    Creating it sends it to the bot, unless `sent` is false. Awaiting it returns it once the bot has
    acknowledged it.
    """

    person: Person
    channel: Channel
    type: int
    data: Json
    tapped: InitVar[Message | None] = None
    sent: InitVar[bool] = True
    submits: InitVar[Form | None] = None

    def __post_init__(self, tapped: Message | None, sent: bool, submits: Form | None) -> None:
        person, channel = self.person, self.channel
        if not channel.admits(person):
            raise ValueError(f"{person.name} is not in {channel}")
        self.discord = discord = person.discord
        is_tap = sent and self.type in (COMPONENT, SUBMIT)
        self.id = discord.new_tap_id(person) if is_tap else discord.new_id()
        self.token = f"token-{self.id}"
        self.created_at = discord.now()
        self.response: InteractionResponseType | None = None
        # Real seconds until the acknowledgement, whatever the stand-in's clock says.
        self.latency: float | None = None
        # What @original means: the tapped message, unless the bot answers with a new one.
        self.original = tapped and channel.history.get(tapped.id, tapped)
        self._tapped_id = tapped.id if tapped else None
        self._menu = self.original if self.data.get("values") else None
        self._edits_before = self._menu and self._menu.edits
        self.messages: list[Message] = []
        self.choices: list[Json] = []
        self.form: Form | None = None
        self.follow_ups = 0
        self.installer: Person | None = submits.installer if submits else self._installer(tapped)
        self.by_user_install = bool(self.installer) and not channel.has_app
        self._acknowledged = asyncio.Event()
        self._sent_at = time.perf_counter()
        if sent:
            self._send(tapped)

    def _installer(self, tapped: Message | None) -> Person | None:
        """Whose install it comes through. Anyone may tap what another's install has posted."""
        if tapped and not self.channel.has_app:
            return tapped.interaction.installer if tapped.interaction else None
        return self.person if self.person.has_app else None

    def _send(self, tapped: Message | None) -> None:
        channel, discord = self.channel, self.discord
        if channel.archived and not channel.locked and discord.apps_wake_threads:
            channel.unarchive()
        discord.interactions[self.token] = self
        if channel.guild and not self.by_user_install:
            channel.guild.announce("INTERACTION_CREATE", self._payload(tapped))
        else:
            guild_id = channel.guild.id if channel.guild else 0
            discord.gateway.dispatch(guild_id, "INTERACTION_CREATE", self._payload(tapped))

    def __repr__(self) -> str:
        what = self.data.get("custom_id") or f"/{self.name}"
        answer = self.response.name if self.response else "unanswered"
        return f"<{self.person} {what}: {answer} {self.form or self.messages}>"

    def __await__(self) -> Generator[Any, None, Self]:
        return self.acknowledged().__await__()

    @property
    def name(self) -> str:
        """The command's full name, or nothing for a tap."""
        names, nodes = [], [self.data]
        while nodes and "name" in nodes[0] and "value" not in nodes[0]:
            names.append(nodes[0]["name"])
            nodes = nodes[0].get("options", [])
        return " ".join(names)

    @property
    def message(self) -> Message:
        """The newest message that the bot answered with, or else the tapped one."""
        message = self.messages[-1] if self.messages else self.original
        if message is None:
            raise LookupError(f"{self} has no message")
        return message

    @property
    def age(self) -> float:
        return self.discord.now() - self.created_at

    async def acknowledged(self, seconds: float | None = None) -> Self:
        """Wait for the acknowledgement, or raise TimeoutError after so many real seconds."""
        try:
            async with asyncio.timeout(self.discord.patience if seconds is None else seconds):
                await self._acknowledged.wait()
        except TimeoutError:
            raise TimeoutError(f"This interaction failed: {self}") from None
        return self

    async def reply(self) -> Message:
        """Wait for a new message in answer, past any deferral."""
        await self.discord.until(lambda: self.messages and not self.messages[-1].thinking)
        return self.message

    def acknowledge(self, response: InteractionResponseType) -> None:
        """Record the bot's first answer."""
        self.response = response
        if self.form:
            first = self.person.forms_seen.setdefault(self.form.custom_id, self.form.data)
            self.form = replace(self.form, data=first)
        if self._menu and self._menu.edits == self._edits_before:
            self._menu.picks[self.person.id, self.data["custom_id"]] = self.data["values"]
        self.latency = time.perf_counter() - self._sent_at
        self._acknowledged.set()

    def post(self, body: Json, files: Files) -> Message:
        """Answer with a new message, which needs no permission in the channel."""
        body = without_embeds(body) if self.channel.strips_answers else body
        if self.by_user_install and self._is_kept_private(body):
            body = body | {"flags": (body.get("flags") or 0) | EPHEMERAL}
        message = self.channel.post(self.discord.bot, body, files, self)
        message.replies_to = self._tapped_id
        self.messages.append(message)
        return message

    def _is_kept_private(self, body: Json) -> bool:
        """Whether a server would stop this person from sending such a message themselves."""
        channel, may = self.channel, self.person.permissions
        if not channel.guild or may.administrator:
            return False
        since = self.discord.now() - channel.slowmode
        too_soon = channel.slowmode and any(
            (each.interaction.person if each.interaction else each.author) is self.person
            for each in channel.messages
            if each.created_at > since
        )
        text = f"{body.get('content')} {body.get('embeds')}".casefold()
        blocked = any(word.casefold() in text for word in channel.guild.blocked_words)
        allowed = may.use_external_apps and may.send_messages and may.embed_links
        return bool(too_soon) or blocked or not allowed

    def _payload(self, tapped: Message | None) -> Json:
        guild, permissions = self.channel.guild, self.channel.permissions
        owners = {"1": str(self.installer.id)} if self.installer else {}
        if self.by_user_install:
            permissions = _AS_A_USERS_APP
        else:
            owners["0"] = str(guild.id if guild else 0)
        payload: Json = {
            "id": str(self.id),
            "application_id": str(self.discord.bot.id),
            "type": self.type,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "locale": self.person.locale,
            "channel_id": str(self.channel.id),
            "channel": self.channel.payload(),
            "app_permissions": str(permissions.value),
            "attachment_size_limit": UPLOAD_BYTES,
            "entitlements": [],
            "authorizing_integration_owners": owners,
            "context": self.channel.context,
        }
        if tapped:
            payload["message"] = tapped.payload()
        if not guild:
            return payload | {"user": self.person.payload()}
        return payload | {
            "guild_id": str(guild.id),
            "guild": {"id": str(guild.id), "locale": guild.locale, "features": []},
            "guild_locale": guild.locale,
            "member": self.person.member_payload(guild),
        }
