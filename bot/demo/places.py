"""Servers, and the channels, threads and DMs where messages live."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from discord import Permissions

from bot.demo.commands import BOT_DM, PRIVATE_CHANNEL, SERVER
from bot.demo.messages import EPHEMERAL, LOADING, SILENT, Files, Message
from bot.demo.roles import Role, overwrites
from bot.demo.wire import Json, Problem, iso_time, refusal

if TYPE_CHECKING:
    from bot.demo.interactions import Interaction
    from bot.demo.people import Person
    from bot.demo.world import World

_LONG_AGO = 1_704_067_200
TEXT, DM, VOICE, GROUP_DM, PUBLIC_THREAD, PRIVATE_THREAD = 0, 1, 2, 3, 11, 12
ANNOUNCEMENTS, ANNOUNCEMENT_THREAD = 5, 10
THREADS_IN = {TEXT: (PUBLIC_THREAD, PRIVATE_THREAD), ANNOUNCEMENTS: (ANNOUNCEMENT_THREAD,)}
_OBFUSCATED = 1 << 17


def everyday_permissions() -> Permissions:
    """What an ordinary member may do."""
    return Permissions(
        view_channel=True,
        send_messages=True,
        send_messages_in_threads=True,
        create_public_threads=True,
        embed_links=True,
        attach_files=True,
        read_message_history=True,
        use_application_commands=True,
        use_external_apps=True,
        connect=True,
    )


@dataclass(eq=False)
class Guild:
    """A server. Every person is a member until they leave."""

    discord: World = field(repr=False)
    id: int
    name: str
    preferred_locale: str
    community: bool
    has_bot: bool = True
    available: bool = True
    channels: dict[int, Channel] = field(default_factory=dict, repr=False)
    departed: set[Person] = field(default_factory=set, repr=False)
    commands: list[Json] = field(default_factory=list, repr=False)
    # Installed by the default Add App button: commands arrive, though the bot is no member.
    commands_only: bool = False
    roles: dict[int, Role] = field(default_factory=dict, repr=False)
    owner: Person | None = field(default=None, repr=False)
    system_channel: Channel | None = field(default=None, repr=False)
    joined_at: float = _LONG_AGO
    rejoined_at: dict[Person, float] = field(default_factory=dict, repr=False)
    blocked_words: list[str] = field(default_factory=list, repr=False)
    """What AutoMod keeps out of the answers that come through a person's own install."""
    uploads_limited: bool = False
    requires_two_factor: bool = False
    """Whether moderation needs 2FA, which the bot's owner does not have."""

    def __post_init__(self) -> None:
        self.everyone = Role(self, self.id, "@everyone", 0, everyday_permissions())

    @property
    def has_app(self) -> bool:
        """Whether the application is installed, with its bot or without."""
        return self.has_bot or self.commands_only

    @property
    def locale(self) -> str:
        """The language that Discord reports, which only a Community server can choose."""
        return self.preferred_locale if self.community else "en-US"

    def add_channel(self, name: str = "general", *, id: int = 0, type: int = TEXT) -> Channel:
        """A new text, announcement or voice channel."""
        channel = Channel(self.discord, name, type, self, id=id)
        self.announce("CHANNEL_CREATE", channel.payload())
        return channel

    def add_role(
        self, name: str, *members: Person, mentionable: bool = False, **permissions: bool
    ) -> Role:
        """A new role above all others. One that is made for the bot is managed, as its own is."""
        position = 1 + max((role.position for role in self.roles.values()), default=0)
        id, managed = self.id + 1000 + position, self.discord.bot in members
        id = self.discord.new_id() if id in self.roles else id
        role = Role(self, id, name, position, Permissions(**permissions), managed, mentionable)
        self.roles[id] = role
        role.announce("GUILD_ROLE_CREATE")
        for person in members:
            role.give(person)
        return role

    def remove_bot(self) -> None:
        """Kick the bot."""
        self.announce("GUILD_DELETE", {"id": str(self.id)})
        self.has_bot = self.commands_only = False

    def add_bot(self) -> None:
        """Invite the bot."""
        self.has_bot, self.joined_at = True, self.discord.now()
        self.announce("GUILD_CREATE", self.payload())

    def begin_outage(self) -> None:
        """Make the server unavailable, which is not a removal."""
        self.available = False
        self.announce("GUILD_DELETE", {"id": str(self.id), "unavailable": True})

    def end_outage(self) -> None:
        """Bring the server back."""
        self.available = True
        self.announce("GUILD_CREATE", self.payload() | {"unavailable": False})

    def announce(self, event: str, data: Json) -> None:
        """Tell the bot, if it is here."""
        if self.has_bot or (self.commands_only and event == "INTERACTION_CREATE"):
            self.discord.gateway.dispatch(self.id, event, data)
        self.discord.changed()

    def payload(self) -> Json:
        """The server as GUILD_CREATE gives it."""
        channels = [each for each in self.channels.values() if not each.hidden]
        joined = {"joined_at": iso_time(self.joined_at)}
        return {
            "id": str(self.id),
            "name": self.name,
            "preferred_locale": self.locale,
            "features": ["COMMUNITY"] if self.community else [],
            "member_count": len(self.discord.people) - len(self.departed) + 1,
            "members": [self.discord.bot.member_payload(self) | joined],
            "roles": [role.payload() for role in (self.everyone, *self.roles.values())],
            "owner_id": str(self.owner.id if self.owner else 1),
            "system_channel_id": self.system_channel and str(self.system_channel.id),
            "channels": [each.gateway_payload() for each in channels if not each.parent],
            "threads": [each.payload() for each in channels if each.parent and not each.archived],
        }


@dataclass(eq=False, repr=False)
class Channel:
    """A text channel, thread or DM. `permissions` are the bot's; a thread shares its parent's."""

    discord: World
    name: str
    type: int
    guild: Guild | None = None
    parent: Channel | None = None
    recipient: Person | None = None
    id: int = 0
    # The people of a DM or group DM that the bot is not in.
    members: list[Person] = field(default_factory=list)
    # Who has left a thread, or was put out of it.
    left: set[Person] = field(default_factory=set)
    locked: bool = False
    # A thread archives by itself so many minutes after its last message or waking.
    archive_minutes: int = 1440
    # Whether answers to interactions come out private, or without embeds, whatever was asked.
    forces_private: bool = False
    strips_answers: bool = False
    # The seconds that a person must leave between their messages.
    slowmode: int = 0
    history: dict[int, Message] = field(default_factory=dict)
    # Discord's own lines about new threads. They take room, but nobody can tap or edit them.
    notices: list[Message] = field(default_factory=list)
    # It stays when that message is deleted.
    last_message_id: int | None = None
    old_edits: list[float] = field(default_factory=list)
    # The messages that were sent lately with a nonce, deleted ones too.
    nonces: list[Message] = field(default_factory=list)

    def __post_init__(self) -> None:
        discord, parent = self.discord, self.parent
        self.id = self.id or discord.new_id()
        self.permissions: Permissions = parent.permissions if parent else everyday_permissions()
        self.joined = self.type != PRIVATE_THREAD
        self.active_at = discord.now()
        if parent:
            discord.active_threads[self] = None
        discord.channels[self.id] = self
        if self.guild:
            self.guild.channels[self.id] = self

    def __repr__(self) -> str:
        return f"#{self.name}"

    @property
    def messages(self) -> list[Message]:
        """The public messages, oldest first."""
        return [message for message in self.history.values() if not message.ephemeral]

    @property
    def timeline(self) -> list[Message]:
        """The public messages and the notices, oldest first."""
        return sorted([*self.messages, *self.notices], key=lambda message: message.id)

    @property
    def threads(self) -> list[Channel]:
        channels = self.guild.channels.values() if self.guild else ()
        return [channel for channel in channels if channel.parent is self]

    @property
    def archived(self) -> bool:
        return self.parent is not None and (self.idle or self not in self.discord.active_threads)

    @property
    def idle(self) -> bool:
        return self.discord.now() >= self.active_at + 60 * self.archive_minutes

    @property
    def deleted(self) -> bool:
        return self.id not in self.discord.channels

    @property
    def context(self) -> int:
        """The kind of place that this is, as commands and interactions name it."""
        return SERVER if self.guild else PRIVATE_CHANNEL if self.members else BOT_DM

    @property
    def has_app(self) -> bool:
        """Whether commands work here with no person's own install."""
        return self.guild.has_app if self.guild else not self.members

    @property
    def hidden(self) -> bool:
        """Whether it is a private thread that the bot has not been added to."""
        return not (self.joined or self.permissions.manage_threads)

    @property
    def open_to_bot(self) -> bool:
        """Whether channel routes work here. An interaction's `app_permissions` do not tell."""
        may = self.permissions
        outside = self.hidden or self.members or (self.guild is not None and not self.guild.has_bot)
        return may.view_channel and not outside and (self.type != VOICE or may.connect)

    def add_bot(self) -> None:
        """Add the bot to this private thread, as mentioning it does."""
        if not self.joined:
            self.joined = True
            self._announce("THREAD_CREATE", self.payload())

    def allow(self, **permissions: bool) -> None:
        """Change the bot's permissions here, and tell it."""
        self.permissions.update(**permissions)
        self._announce("CHANNEL_UPDATE", self.gateway_payload())

    def admits(self, person: Person) -> bool:
        """Whether this person can be here."""
        if self.guild:
            return person not in self.guild.departed
        return person is self.recipient or person in self.members

    def add_thread(self, name: str, type: int = PUBLIC_THREAD, minutes: int = 1440) -> Channel:
        """A new thread under this channel."""
        type = ANNOUNCEMENT_THREAD if self.type == ANNOUNCEMENTS else type
        thread = Channel(self.discord, name, type, self.guild, parent=self, archive_minutes=minutes)
        thread._announce("THREAD_CREATE", thread.payload() | {"newly_created": True})
        return thread

    def archive(self, *, locked: bool = False) -> None:
        """Put this thread to sleep."""
        self.locked = locked
        self.discord.active_threads.pop(self, None)
        self._announce("THREAD_UPDATE", self.payload())

    def unarchive(self) -> None:
        """Wake and unlock this thread."""
        self.locked, self.active_at = False, self.discord.now()
        self.discord.active_threads[self] = None
        self._announce("THREAD_UPDATE", self.payload())

    def delete(self) -> None:
        """Remove it, with its threads and messages."""
        for channel in (*self.threads, self):
            channel.history.clear()
            self.discord.active_threads.pop(channel, None)
            del self.discord.channels[channel.id]
            if self.guild:
                del self.guild.channels[channel.id]
        self._announce("THREAD_DELETE" if self.parent else "CHANNEL_DELETE", self.gateway_payload())

    def post(
        self, author: Person, body: Json, files: Files, interaction: Interaction | None = None
    ) -> Message:
        """Add a message, or refuse it as Discord would."""
        if self.deleted:
            raise refusal(Problem.UNKNOWN_CHANNEL)
        flags = (body.get("flags") or 0) & (SILENT | (EPHEMERAL | LOADING if interaction else 0))
        flags |= EPHEMERAL if interaction and self.forces_private else 0
        now = self.discord.now()
        message = Message(self.discord.new_id(), self, author, now, interaction, flags)
        if self.locked and not message.ephemeral:
            raise refusal(Problem.LOCKED)
        if not message.thinking:
            message.write(body, files)
            message.ping(body.get("allowed_mentions"))
        if not message.ephemeral:
            if self.archived:
                self.unarchive()
            self.active_at = now
        if author is not self.discord.bot and self.discord.bot.mention in message.content:
            self.add_bot()
        self.history[message.id] = message
        if not message.ephemeral:
            self.last_message_id = message.id
        self.discord.changed()
        return message

    def payload(self) -> Json:
        """The channel as Discord sends it."""
        payload: Json = {"id": str(self.id), "type": self.type}
        if self.recipient:
            return payload | {"recipients": [self.recipient.payload()]}
        if self.members:
            group = {"name": self.name, "icon": None, "owner_id": str(self.members[0].id)}
            people = {"recipients": [member.payload() for member in self.members]}
            return payload | people | (group if self.type == GROUP_DM else {})
        payload |= {"name": self.name, "guild_id": self.guild and str(self.guild.id)}
        payload["last_message_id"] = self.last_message_id and str(self.last_message_id)
        if self.type == VOICE:
            payload |= {"bitrate": 64000, "user_limit": 0}
        if not self.parent:
            changes = overwrites(self, self.guild) if self.guild else []
            return payload | {"position": 0, "permission_overwrites": changes}
        return payload | {
            "parent_id": str(self.parent.id),
            "owner_id": str(self.discord.bot.id),
            "message_count": len(self.history),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": self.archive_minutes,
                "archive_timestamp": iso_time(self.discord.now()),
            },
        }

    def gateway_payload(self) -> Json:
        """The channel as events give it, which is obfuscated if the bot may not view it."""
        if self.parent or not self.guild or self.permissions.view_channel:
            return self.payload()
        deny = str(Permissions(view_channel=True).value)
        return self.payload() | {
            "name": "___hidden___",
            "flags": _OBFUSCATED,
            "permission_overwrites": [
                {"id": str(self.guild.id), "type": 0, "allow": "0", "deny": deny}
            ],
        }

    def _announce(self, event: str, data: Json) -> None:
        if self.guild and not self.hidden:
            self.guild.announce(event, data)
