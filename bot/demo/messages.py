"""A message in a channel, as the bot wrote it and as people see it."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from bot.demo.limits import UPLOAD_BYTES, check_message
from bot.demo.roles import Role
from bot.demo.wire import Json, Problem, iso_time, refusal, require

if TYPE_CHECKING:
    from bot.demo.interactions import Interaction
    from bot.demo.people import Person
    from bot.demo.places import Channel

EPHEMERAL, LOADING, SILENT = 1 << 6, 1 << 7, 1 << 12
THREAD_NOTICE, _REPLY = 18, 19
_MENTIONS = {"users": r"<@!?(\d+)>", "roles": r"<@&(\d+)>"}

Files = dict[str, tuple[str, bytes]]


@dataclass(frozen=True, slots=True)
class Attachment:
    """An uploaded file."""

    id: int
    filename: str
    description: str | None
    data: bytes = field(repr=False)


@dataclass(slots=True, eq=False, repr=False)
class Message:
    """A live message: edits show in it. `snapshot` keeps one as it is now."""

    id: int
    channel: Channel
    author: Person
    created_at: float
    interaction: Interaction | None = None
    flags: int = 0
    content: str = ""
    embeds: list[Json] = field(default_factory=list)
    components: list[Json] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    nonce: str | None = None
    pinged: list[Person] = field(default_factory=list)
    pinged_everyone: bool = False
    edited_at: float | None = None
    edits: int = 0
    pinned: bool = False
    mentioned: list[Person] = field(default_factory=list)
    """Who sees it highlighted. Unlike `pinged`, each edit of the content works it out anew."""
    picks: dict[tuple[int, str], list[str]] = field(default_factory=dict)
    """Menu picks that still show as chosen, by person and menu: the bot answered with no edit."""
    pinged_roles: list[Role] = field(default_factory=list)
    replies_to: int | None = None
    """The id of the tapped message, if this one was made through that tap's token."""
    type: int = 0

    def __repr__(self) -> str:
        return f"<{'Ephemeral' if self.ephemeral else 'Message'} {self.text!r}>"

    @property
    def ephemeral(self) -> bool:
        return bool(self.flags & EPHEMERAL)

    @property
    def thinking(self) -> bool:
        return bool(self.flags & LOADING)

    @property
    def deleted(self) -> bool:
        return self.id not in self.channel.history

    @property
    def text(self) -> str:
        """Everything written in the content and the embeds, controls aside."""
        parts: list[str | None] = [self.content]
        for embed in self.embeds:
            parts += embed.get("author", {}).get("name"), embed.get("title")
            parts.append(embed.get("description"))
            for entry in embed.get("fields", ()):
                parts += entry["name"], entry["value"]
            parts.append(embed.get("footer", {}).get("text"))
        return "\n".join(filter(None, parts))

    @property
    def controls(self) -> list[Json]:
        """The buttons and selects, in reading order."""
        return [control for row in self.components for control in row["components"]]

    def has(self, suffix: str) -> bool:
        """Whether a control's id ends in `suffix`."""
        return any(each.get("custom_id", "").endswith(suffix) for each in self.controls)

    def control(self, suffix: str) -> Json:
        """The control with this id, or else the only one whose id ends so."""
        by_id = {each["custom_id"]: each for each in self.controls if "custom_id" in each}
        found = [suffix] if suffix in by_id else [key for key in by_id if key.endswith(suffix)]
        if len(found) != 1:
            raise LookupError(f"{len(found)} controls end in {suffix!r} among {list(by_id)}")
        return by_id[found[0]]

    def visible_to(self, person: Person) -> bool:
        """Whether it is public, or private to this person."""
        return not self.ephemeral or bool(self.interaction and self.interaction.person is person)

    def snapshot(self) -> Message:
        """A copy that later edits leave alone, as on a screen that lags."""
        return replace(self)

    def delete(self) -> None:
        """Remove it, as a moderator would. A bot without the messages intent is not told."""
        self.channel.history.pop(self.id, None)
        self.channel.discord.changed()

    def require_awake(self) -> None:
        """Refuse to change or delete what is in an archived thread."""
        if self.channel.archived and not self.ephemeral:
            raise refusal(Problem.ARCHIVED)

    def write(self, body: Json, files: Files) -> None:
        """Take the parts that `body` gives, all of them or none."""
        check_message(body, self.channel.discord.emoji)
        content = (body.get("content", self.content) or "").strip()
        embeds = body.get("embeds", self.embeds) or []
        components = body.get("components", self.components) or []
        attachments = self._attachments_after(body, files)
        if not (content or embeds or components or attachments):
            raise refusal(Problem.EMPTY_MESSAGE)
        self.content, self.embeds, self.components = content, embeds, components
        self.attachments = attachments
        for emoji in (control.get("emoji") or {} for control in self.controls):
            if emoji.get("id"):  # Discord takes an id as a number too, and gives it back as text.
                emoji["id"] = str(emoji["id"])

    def edit(self, body: Json, files: Files) -> None:
        """Apply an edit, which pings nobody."""
        if self.deleted:
            raise refusal(Problem.UNKNOWN_MESSAGE)
        self.require_awake()
        self.write(body, files)
        self.picks = {}
        if "content" in body:
            self.mentioned = self._allowed_people(body.get("allowed_mentions"))
        if self.thinking:
            self.flags &= ~LOADING
        else:
            self.edits += 1
            self.edited_at = self.channel.discord.now()

    def ping(self, allowed: Json | None) -> None:
        """Work out whom this new message notifies."""
        self.mentioned = self._allowed_people(allowed)
        if self.flags & SILENT:
            return
        self.pinged = list(self.mentioned)
        calls_everyone = "@everyone" in self.content or "@here" in self.content
        self.pinged_everyone = calls_everyone and self._parses("everyone", allowed)
        self.pinged_roles = self._allowed_roles(allowed)

    def _parses(self, kind: str, allowed: Json | None) -> bool:
        """Whether all mentions of a kind count. By default, only users do in an answer."""
        if allowed is None:
            return kind == "users" or not self.interaction
        return kind in (allowed.get("parse") or ())

    def _named(self, kind: str, allowed: Json | None) -> list[int]:
        """The ids of the users or roles whose mention in the content counts."""
        listed = set(map(int, (allowed or {}).get(kind) or ()))
        named = dict.fromkeys(map(int, re.findall(_MENTIONS[kind], self.content)))
        return [id for id in named if id in listed or self._parses(kind, allowed)]

    def _allowed_roles(self, allowed: Json | None) -> list[Role]:
        roles = self.channel.guild.roles.values() if self.channel.guild else ()
        named, may_all = self._named("roles", allowed), self.channel.permissions.mention_everyone
        return [role for role in roles if role.id in named and (role.mentionable or may_all)]

    def _allowed_people(self, allowed: Json | None) -> list[Person]:
        people = map(self.channel.discord.people.get, self._named("users", allowed))
        return [p for p in people if p and self.channel.admits(p) and self.visible_to(p)]

    def _attachments_after(self, body: Json, files: Files) -> list[Attachment]:
        if files and self.channel.guild and self.channel.guild.uploads_limited:
            raise refusal(Problem.UPLOADS_LIMITED)
        listed = {str(entry["id"]): entry for entry in body.get("attachments") or ()}
        kept = [
            old for old in self.attachments if "attachments" not in body or str(old.id) in listed
        ]
        for index, (filename, data) in files.items():
            if len(data) > UPLOAD_BYTES:
                raise refusal(Problem.TOO_LARGE)
            description = listed.get(index, {}).get("description")
            kept.append(Attachment(self.channel.discord.new_id(), filename, description, data))
        require(len(kept) <= 10, "attachments", "Must be 10 or fewer in length.")
        return kept

    def payload(self) -> Json:
        """The message as Discord sends it, with the one that it replies to."""
        payload = self._own_payload()
        if self.replies_to:
            tapped = self.channel.history.get(self.replies_to)
            # Null says that it was deleted. A private one is left out of what others can see.
            if tapped is None or self.ephemeral or not tapped.ephemeral:
                payload["referenced_message"] = tapped and tapped._own_payload()
        return payload

    def _own_payload(self) -> Json:
        files = [self._attachment_payload(attachment) for attachment in self.attachments]
        payload: Json = {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": self.type,
            "author": self.author.payload(),
            "content": self.content,
            "embeds": [_with_urls(embed, files) for embed in self.embeds],
            "components": self.components,
            "attachments": files,
            "flags": self.flags,
            "mentions": [person.payload() for person in self.mentioned],
            "mention_roles": [str(role.id) for role in self.pinged_roles],
            "mention_everyone": self.pinged_everyone,
            "pinned": self.pinned,
            "tts": False,
            "timestamp": iso_time(self.created_at),
            "edited_timestamp": None if self.edited_at is None else iso_time(self.edited_at),
        }
        if self.replies_to:
            tapped = {"message_id": str(self.replies_to), "channel_id": str(self.channel.id)}
            payload |= {"type": _REPLY, "message_reference": tapped}
        if self.interaction:
            payload["webhook_id"] = payload["application_id"] = str(self.author.id)
            payload["interaction_metadata"] = {
                "id": str(self.interaction.id),
                "type": self.interaction.type,
                "user": self.interaction.person.payload(),
            }
        return payload

    def _attachment_payload(self, attachment: Attachment) -> Json:
        url = f"{self.channel.discord.url}/attachments/{self.channel.id}/{self.id}/{attachment.id}"
        return {
            "id": str(attachment.id),
            "filename": attachment.filename,
            "description": attachment.description,
            "size": len(attachment.data),
            "url": url,
            "proxy_url": url,
        }


def without_embeds(body: Json) -> Json:
    """A message body as Discord takes it from a bot that lacks Embed Links.

    The embeds are dropped. A message with embeds and no content is refused.
    """
    if body.get("embeds") and not body.get("content"):
        raise refusal(Problem.NO_PERMISSION)
    return body | {"embeds": []} if body.get("embeds") else body


def _with_urls(embed: Json, files: list[Json]) -> Json:
    """The embed with each attachment:// picture given its real address."""
    for file in files:
        for key in ("image", "thumbnail"):
            if embed.get(key, {}).get("url") == f"attachment://{file['filename']}":
                embed = embed | {key: {"url": file["url"]}}
    return embed
