"""All that is on the stand-in: its servers, people and commands, and its clock and ids."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import TypeVar

from bot.demo.commands import ENTRY_POINT, SLASH
from bot.demo.gateway import Gateway
from bot.demo.interactions import TOKEN_SECONDS, Interaction
from bot.demo.people import Person
from bot.demo.places import DM, GROUP_DM, Channel, Guild, everyday_permissions
from bot.demo.wire import Json, Request

T = TypeVar("T")

_DISCORD_EPOCH_MS = 1_420_070_400_000
# Servers and people are numbered from here, so their ids are the same in every run. Every shard
# count up to 16 divides the first, which puts the nth server on shard n % count.
_FIRST_GUILD_MS = 720_720 * 200_000
_FIRST_PERSON_MS = 150_000 << 20


@dataclass(frozen=True)
class Emoji:
    """An application emoji."""

    id: int
    name: str
    content_type: str
    image: bytes = field(repr=False)

    def payload(self) -> Json:
        """The emoji as Discord sends it."""
        return {"id": str(self.id), "name": self.name, "require_colons": True, "animated": False}


class World:
    """What the routes and the page act on."""

    def __init__(self, now: Callable[[], float], bot_name: str) -> None:
        self.now = now
        self.url = ""
        self.on_change: list[Callable[[], None]] = []
        # Real seconds that a wait may take before it raises TimeoutError.
        self.patience = 10.0
        self.refuse_old_edits = False
        # The least seconds between the ids of one person's taps, for players who never pause.
        self.tap_gap = 0.0
        self.bot = Person(self, _FIRST_PERSON_MS << 22, bot_name, "en-US", everyday_permissions())
        self.guilds: list[Guild] = []
        self.channels: dict[int, Channel] = {}
        self.active_threads: dict[Channel, None] = {}
        # Discord's apps wake an archived thread before they send a tap or a command. Not all do.
        self.apps_wake_threads = True
        self.people: dict[int, Person] = {}
        # The Developer Portal's settings, as a new application has them.
        alone = {"scopes": ["applications.commands"], "permissions": "0"}
        self.application: Json = {
            "bot_public": True,
            "bot_require_code_grant": False,
            "install_params": alone,
            "integration_types_config": {kind: {"oauth2_install_params": alone} for kind in "01"},
        }
        self.commands: list[Json] = []
        self.emoji: dict[int, Emoji] = {}
        self.interactions: dict[str, Interaction] = {}
        self.requests: list[Request] = []
        self.gateway = Gateway(self)
        self._last_id = 0
        self._last_tap_ms: dict[Person, int] = {}
        self._pushed_taps = 0

    @property
    def users(self) -> dict[int, Person]:
        """The people and the bot, by id."""
        return self.people | {self.bot.id: self.bot}

    def archive_idle_threads(self) -> None:
        """Tell the bot of threads whose time has run out: at each request, and each real second."""
        for thread in [each for each in self.active_threads if each.idle]:
            thread.archive()

    def add_guild(
        self,
        name: str = "Server",
        *,
        locale: str = "en-US",
        community: bool = False,
        with_bot: bool = True,
    ) -> Guild:
        """A new server that has installed the application. Only Community reports its locale."""
        guild = Guild(self, (_FIRST_GUILD_MS + len(self.guilds)) << 22, name, locale, community)
        self.guilds.append(guild)
        if with_bot:
            guild.end_outage()  # The bot has long been a member: `add_bot` is a new arrival.
        else:
            guild.has_bot, guild.commands_only = False, True
        return guild

    def add_person(self, name: str, *, locale: str = "en-US", **permissions: bool) -> Person:
        """A member of every server, with permissions such as `manage_guild=True`."""
        id = (_FIRST_PERSON_MS + len(self.people) + 1) << 22
        person = self.people[id] = Person(self, id, name, locale, everyday_permissions())
        person.permissions.update(**permissions)
        return person

    def add_chat(self, *members: Person, name: str = "", id: int = 0) -> Channel:
        """A DM between people, or with a name a group DM. The bot is in neither."""
        return Channel(self, name, GROUP_DM if name else DM, id=id, members=list(members))

    def set_install_scopes(self, *scopes: str, permissions: int = 0) -> None:
        """Choose what the Add App button installs in a server, as in the Developer Portal."""
        params = {"scopes": list(scopes), "permissions": str(permissions)}
        self.application["install_params"] = params
        self.application["integration_types_config"]["0"] = {"oauth2_install_params": params}

    def add_activity(self) -> Json:
        """Turn Activities on, which makes an Entry Point command that no bulk sync may drop."""
        launch = {"type": ENTRY_POINT, "handler": 2, "description": "Launch an activity"}
        self.commands.append(self._command("launch") | launch)
        return self.commands[-1]

    def add_guild_command(self, guild: Guild, name: str) -> Json:
        """A command in one server only, such as an earlier program with this token left behind."""
        guild.commands.append(self._command(name) | {"guild_id": str(guild.id)})
        return guild.commands[-1]

    def _command(self, name: str) -> Json:
        return {
            "id": str(self.new_id()),
            "application_id": str(self.bot.id),
            "version": str(self.new_id()),
            "type": SLASH,
            "name": name,
            "description": name,
            "default_member_permissions": None,
        }

    def new_id(self, *, above: int = 0) -> int:
        """A snowflake for this moment, greater than all before it."""
        stamp = (int(self.now() * 1000) - _DISCORD_EPOCH_MS) << 22
        self._last_id = max(self._last_id + 1, above + 1, stamp)
        return self._last_id

    def new_tap_id(self, person: Person) -> int:
        """A snowflake for a tap, at least `tap_gap` later than this person's last.

        Only this id runs ahead of the clock. Its token's age and all other ids do not.
        """
        id = self.new_id()
        earliest = self._last_tap_ms.get(person, 0) + round(self.tap_gap * 1000)
        if id >> 22 < earliest:
            self._pushed_taps += 1
            # `new_id` counts up from 0 within a millisecond, so counting down never meets it.
            id = ((earliest + 1) << 22) - 1 - self._pushed_taps % 2**21
        self._last_tap_ms[person] = id >> 22
        return id

    def forget(self, older_than: float = TOKEN_SECONDS) -> None:
        """Free the request log, and interactions of this age with their private notes."""
        self.requests.clear()
        for call in [each for each in self.interactions.values() if each.age >= older_than]:
            del self.interactions[call.token]
            # Otherwise a live message would keep alive every one that led to it.
            call.original = None
            for message in call.messages:
                if message.ephemeral and not message.components:
                    message.delete()

    async def until(self, condition: Callable[[], T | None], seconds: float | None = None) -> T:
        """Wait until `condition` gives something true, and return that."""
        with self.watch() as change:
            async with asyncio.timeout(self.patience if seconds is None else seconds):
                while not (result := condition()):
                    change.clear()
                    # The condition may be about the bot, whose changes we do not hear of.
                    with suppress(TimeoutError):
                        async with asyncio.timeout(0.02):
                            await change.wait()
        return result

    @contextmanager
    def watch(self) -> Iterator[asyncio.Event]:
        """An event that is set whenever anything here changes."""
        change = asyncio.Event()
        self.on_change.append(change.set)
        try:
            yield change
        finally:
            self.on_change.remove(change.set)

    def changed(self) -> None:
        """Wake whoever is watching."""
        for listener in self.on_change:
            listener()
