"""The people on the stand-in, and everything that they can do."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from discord import Permissions

from bot.demo.commands import Command, runnable, user_commands
from bot.demo.forms import Answer, Form
from bot.demo.interactions import AUTOCOMPLETE, COMMAND, COMPONENT, SUBMIT, Interaction
from bot.demo.limits import BUTTON, CHANNEL_SELECT, ROLE_SELECT, SELECT
from bot.demo.messages import Message
from bot.demo.places import DM, Channel, Guild
from bot.demo.roles import Role, permissions_of, roles_of
from bot.demo.wire import Json, iso_time

if TYPE_CHECKING:
    from bot.demo.world import World


@dataclass(eq=False, repr=False)
class Person:
    """A user. Each action is sent at once; await what it returns for the acknowledgement."""

    discord: World
    id: int
    name: str
    locale: str
    permissions: Permissions
    # They have added the application to their own account.
    has_app: bool = False
    # The first contents of each form by its id, which a phone shows in place of later ones.
    forms_seen: dict[str, Json] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"@{self.name}"

    @property
    def mention(self) -> str:
        return f"<@{self.id}>"

    @cached_property
    def dm(self) -> Channel:
        """Their private channel with the bot."""
        return Channel(self.discord, self.name, DM, recipient=self, id=self.id + 1)

    def sees(self, channel: Channel) -> list[Message]:
        """The public messages and their own private ones, oldest first."""
        return [message for message in channel.history.values() if message.visible_to(self)]

    def say(self, channel: Channel, text: str) -> Message:
        """Write a line of chat."""
        return channel.post(self, {"content": text}, {})

    def leave(self, guild: Guild) -> None:
        """Leave a server. A bot without the members intent is not told."""
        guild.departed.add(self)
        for role in guild.roles.values():
            role.take(self)

    def come_back(self, guild: Guild) -> None:
        """Join a server again, with no roles. The bot is not told of that either."""
        guild.departed.discard(self)
        guild.rejoined_at[self] = self.discord.now()

    def command(self, channel: Channel, name: str, /, **options: Any) -> Interaction:
        """Run a slash command, whatever its default permissions, which admins can override."""
        return Interaction(self, channel, COMMAND, self._call(channel, name, options))

    def use_app(self, channel: Channel, name: str, target: Person) -> Interaction:
        """Pick a user command, by its untranslated name, from the Apps menu of `target`."""
        data = self._offered(channel, name, user_commands).call({})
        data |= {"target_id": str(target.id), "resolved": self.resolved(channel, [target])}
        return Interaction(self, channel, COMMAND, data)

    def autocomplete(self, channel: Channel, name: str, /, **options: Any) -> Interaction:
        """Ask for suggestions for the last option given; they arrive in `choices`."""
        data = self._call(channel, name, options, focused=list(options)[-1])
        return Interaction(self, channel, AUTOCOMPLETE, data)

    def tap(self, message: Message, suffix: str) -> Interaction:
        """Press the button whose id ends in `suffix`."""
        data = self._use(message, suffix, BUTTON)
        return Interaction(self, message.channel, COMPONENT, data, message)

    def choose(self, message: Message, suffix: str, *values: str) -> Interaction:
        """Pick from the select whose id ends in `suffix`. Repeating a shown pick sends nothing."""
        data = self._use(message, suffix, SELECT) | {"values": list(values)}
        select = message.control(suffix)
        offered = [option["value"] for option in select["options"]]
        if not set(values) <= set(offered):
            raise ValueError(f"{values} is not among {offered}")
        if not select.get("min_values", 1) <= len(values) <= select.get("max_values", 1):
            raise ValueError(f"{suffix} does not take {len(values)} values")
        is_new = message.picks.get((self.id, select["custom_id"])) != list(values)
        return Interaction(self, message.channel, COMPONENT, data, message, sent=is_new)

    def pick(self, message: Message, suffix: str, *picked: Channel | Role) -> Interaction:
        """Pick from a select of channels or roles. Repeating what it shows sends nothing."""
        select, guild = message.control(suffix), message.channel.guild
        kind = CHANNEL_SELECT if select["type"] == CHANNEL_SELECT else ROLE_SELECT
        data = self._use(message, suffix, kind)
        if not guild or not set(picked) <= set(_offered_by(select, guild)):
            raise ValueError(f"{suffix} does not offer {picked}")
        if not select.get("min_values", 1) <= len(picked) <= select.get("max_values", 1):
            raise ValueError(f"{suffix} does not take {len(picked)} values")
        values = [str(each.id) for each in picked]
        defaults = [str(each["id"]) for each in select.get("default_values") or ()]
        is_new = message.picks.get((self.id, select["custom_id"]), defaults) != values
        data |= {"values": values, "resolved": self.resolved(message.channel, picked)}
        return Interaction(self, message.channel, COMPONENT, data, message, sent=is_new)

    def submit(self, form: Form | None, /, **answers: Answer) -> Interaction:
        """Send a form. A field that is not given keeps what the bot put in it.

        If the message that opened it has been deleted, the submit comes with none.
        """
        if form is None or form.person is not self:
            raise ValueError(f"{self.name} has no such form open")
        data, channel = form.filled(answers), form.channel
        message = form.message and channel.history.get(form.message.id)
        return Interaction(self, channel, SUBMIT, data, message, submits=form)

    def is_offered(self, command: Command, channel: Channel) -> bool:
        """Whether an install brings a command here, whatever its default permissions."""
        if not channel.has_app:
            return self.has_app and command.works_by_user_install(channel.context)
        return bool(channel.guild) or command.works_in_dms

    def _use(self, message: Message, suffix: str, kind: int) -> Json:
        control = message.control(suffix)
        if not message.visible_to(self):
            raise ValueError(f"{self.name} cannot see that message")
        if control["type"] != kind:
            raise ValueError(f"{suffix} is another kind of control")
        if control.get("disabled"):
            raise ValueError(f"{suffix} is disabled")
        return {"custom_id": control["custom_id"], "component_type": kind}

    def _call(self, channel: Channel, name: str, values: Json, focused: str | None = None) -> Json:
        data = self._offered(channel, name, runnable).call(values, focused)
        resolved = self.resolved(channel, values.values())
        return data | {"resolved": resolved} if resolved else data

    def _offered(
        self, channel: Channel, name: str, among: Callable[[list[Json]], Iterable[Command]]
    ) -> Command:
        local = channel.guild.commands if channel.guild else []
        commands = {each.name: each for each in among([*local, *self.discord.commands])}
        if name not in commands:
            raise LookupError(f"/{name} is not among the synced commands {list(commands)}")
        if not self.is_offered(commands[name], channel):
            raise ValueError(f"/{name} is not offered {'here' if channel.guild else 'in DMs'}")
        return commands[name]

    def resolved(self, channel: Channel, values: Iterable[object]) -> Json:
        """What Discord sends along about the people, roles and channels that they have named."""
        resolved: Json = {}
        for value in values:
            if isinstance(value, Person):
                resolved.setdefault("users", {})[str(value.id)] = value.payload()
                if channel.guild and channel.admits(value):
                    member = value.member_payload(channel.guild)
                    resolved.setdefault("members", {})[str(value.id)] = member
            elif isinstance(value, Role):
                resolved.setdefault("roles", {})[str(value.id)] = value.payload()
            elif isinstance(value, Channel):
                mine = {"permissions": str(self.permissions.value)}
                resolved.setdefault("channels", {})[str(value.id)] = value.payload() | mine
        return resolved

    def payload(self) -> Json:
        """The user as Discord sends it."""
        is_bot = self is self.discord.bot
        return {
            "id": str(self.id),
            "username": self.name if is_bot else f"user{self.id >> 22 & 0xFFFFF}",
            "global_name": None if is_bot else self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": is_bot,
        }

    def member_payload(self, guild: Guild) -> Json:
        """The user as a member of a server."""
        permissions = Permissions.all() if self.permissions.administrator else self.permissions
        roles = roles_of(self, guild)
        if roles or self is guild.owner:
            permissions = Permissions(permissions.value | permissions_of(self, guild).value)
        rejoined_at = guild.rejoined_at.get(self)
        return {
            "user": self.payload(),
            "roles": [str(role.id) for role in roles],
            "joined_at": iso_time(rejoined_at) if rejoined_at else "2024-01-01T00:00:00+00:00",
            "flags": 0,
            "permissions": str(permissions.value),
        }


def _offered_by(picker: Json, guild: Guild) -> Iterable[Channel | Role]:
    if picker["type"] == ROLE_SELECT:
        return guild.roles.values()
    types = picker.get("channel_types")
    return (each for each in guild.channels.values() if not types or each.type in types)
