"""The shared slash command groups, their translations, and syncing them to Discord."""

import hashlib
import inspect
import json
import logging
from collections.abc import Awaitable, Callable, Container, Iterable, Mapping
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, locale_str

from bot.i18n import Words, language_of, words_in
from bot.store.drivers.database import Database, Unavailable
from bot.store.queries import synced_commands
from bot.ui.delivery.router import Handler, Router, unknown
from bot.ui.transport.errors import BAD_REQUEST, DISCORD_ERRORS, means
from bot.ui.transport.form import LONGEST_TEXT, require_short
from bot.ui.transport.internals import registered_commands, replace_commands
from bot.ui.transport.obstacles import require_admin
from bot.ui.transport.reply import Reply

log = logging.getLogger(__name__)

Suggester = Callable[[discord.Interaction, Words, str], Awaitable[list[Choice[str]]]]

_SLASH, _ENTRY_POINT = 1, 4
# Installed to a server or a user; in servers, DMs with the bot, and DMs among people.
_ANYWHERE = {"integration_types": [0, 1], "contexts": [0, 1, 2]}
_AMONG_PEOPLE = _ANYWHERE | {"contexts": [0, 2]}
_SHORT_TEXT: Any = app_commands.Range[str, None, LONGEST_TEXT]
_SET_BY_DISCORD = ("application_id", "version", "name_localized", "description_localized")


def leftover_warning(guild_id: int, names: Iterable[str]) -> str:
    """Words for the host about commands that are registered in one server only."""
    return (
        f"Server {guild_id} also has an old {', '.join(f'/{name}' for name in names)} of its own, "
        f"which Dicecup did not register: run dicecup clear-commands {guild_id}"
    )


class _Translator(app_commands.Translator):
    def __init__(self, command: str) -> None:
        self._command = command

    async def translate(
        self, string: locale_str, locale: discord.Locale, context: object
    ) -> str | None:
        """All is translated but the names that people type, which stay as they learnt them."""
        if "key" in string.extras and (language := language_of(locale)) != "en":
            return words_in(language, self._command)(string.extras["key"])
        return None


class Commands:
    """The two slash command groups, for players and for admins, to which cogs add subcommands.

    The message `cmd-NAME` describes a subcommand, and `cmd-NAME-OPTION` one of its options.
    """

    def __init__(self, tree: app_commands.CommandTree[Any], router: Router, name: str) -> None:
        self._tree = tree
        self._router = router
        self._name = name
        self._ids: dict[str, int] = {}
        self._warned_of: set[str] = set()
        self.failing = False
        # `sync` opens the players' commands to user installs, if the application has those.
        in_servers = app_commands.AppInstallationType(guild=True, user=False)
        self._players = app_commands.Group(
            name=name,
            description=self._text("cmd"),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=in_servers,
        )
        self._admins = app_commands.Group(
            name=f"{name}-admin",
            description=self._text("cmd-admin"),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=in_servers,
            default_permissions=discord.Permissions(manage_guild=True),
        )
        tree.add_command(self._players)
        tree.add_command(self._admins)
        tree.error(self._on_error)

    def add(
        self,
        handler: Handler,
        *,
        admin: bool = False,
        choices: Mapping[str, Iterable[str]] | None = None,
        suggest: Mapping[str, Suggester] | None = None,
    ) -> None:
        """Add a subcommand with the handler's name and options. `OPTION-VALUE` names a choice.

        Neither the handler nor a suggester is ever given a text of over `LONGEST_TEXT` characters.
        """

        async def checked(reply: Reply, **options: Any) -> None:
            require_short(options.values())
            if admin:
                require_admin(reply)
            await handler(reply, **options)

        async def callback(interaction: discord.Interaction, **options: Any) -> None:
            self._note_id(interaction.data)
            await self._router.command(interaction, partial(checked, **options), for_admins=admin)

        callback.__signature__ = _with_limits(handler, choices or ())  # type: ignore[attr-defined]
        key = f"cmd-{handler.__name__}"
        command: app_commands.Command[Any, ..., None] = app_commands.Command(
            name=handler.__name__, description=self._text(key), callback=callback
        )
        texts = {option.name: self._text(f"{key}-{option.name}") for option in command.parameters}
        app_commands.describe(**texts)(command)
        for option, values in (choices or {}).items():
            prefix = "level" if option == "computer" else option
            named = [Choice(name=self._text(f"{prefix}-{value}"), value=value) for value in values]
            app_commands.choices(**{option: named})(command)
        for option, suggester in (suggest or {}).items():
            command.autocomplete(option)(self._suggesting(suggester))
        (self._admins if admin else self._players).add_command(command)

    def add_for_member(self, handler: Handler, key: str) -> None:
        """Add the message `key` to each member's Apps menu. The handler gets them as `player`."""

        async def callback(interaction: discord.Interaction, player: discord.User) -> None:
            await self._router.command(interaction, partial(handler, player=player))

        command = app_commands.ContextMenu(
            name=self._text(key),
            callback=callback,
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=self._players.allowed_installs,
        )
        self._tree.add_command(command)

    def mention(self, subcommand: str) -> str:
        """A subcommand for a message: tappable once its id is known, and plain code until then."""
        group = self._admins if self._admins.get_command(subcommand) else self._players
        name, command_id = f"{group.name} {subcommand}", self._ids.get(group.name)
        return f"</{name}:{command_id}>" if command_id else f"`/{name}`"

    async def sync(self, db: Database, application_id: int) -> None:
        """Send the commands to Discord, unless it has these very ones. Sets `failing`."""
        translator = _Translator(self._name)
        await self._tree.set_translator(translator)
        commands = self._tree.get_commands()
        wanted = [await each.get_translated_payload(self._tree, translator) for each in commands]
        for command in wanted:
            # discord.py still sends this deprecated field, which may contradict `contexts`.
            del command["dm_permission"]

        try:
            if not await self._send_for_user_installs(db, application_id, wanted):
                await self._send(db, application_id, wanted)
        except (*DISCORD_ERRORS, Unavailable) as error:
            log.error("The slash commands could not be synced, and will be tried again: %s", error)
            self.failing = True
        else:
            self.failing = False

    async def _send_for_user_installs(
        self, db: Database, application_id: int, wanted: list[Any]
    ) -> bool:
        """Sync the commands with the players' group and the Apps menu open to user installs.

        Returns false if the application has no user installs, or Discord refuses the commands that
        way.
        """
        application = self._tree.client.application
        if application is None or application.user_integration_config is None:
            return False
        players, admins, *for_members = wanted
        opened = [players | _ANYWHERE, admins, *(each | _AMONG_PEOPLE for each in for_members)]
        try:
            await self._send(db, application_id, opened)
        except discord.HTTPException as error:
            if not means(error, BAD_REQUEST):
                raise
            log.warning(
                "Discord refused the commands for user installs, so they are off: %s", error
            )
            return False
        return True

    async def _send(self, db: Database, application_id: int, wanted: list[Any]) -> None:
        def digest(present: list[Any]) -> str:
            versions = sorted((each["id"], each.get("version")) for each in present)
            text = json.dumps([wanted, versions], sort_keys=True)
            return hashlib.sha256(text.encode()).hexdigest()

        # discord.py's own sync would drop an Activity's Entry Point, and be refused for it.
        client = self._tree.client
        last = await synced_commands.load(db, application_id)
        present = await registered_commands(client)
        if last != digest(self._keep_ids(present)):
            payload = [*wanted, *_entry_points(present)]
            synced = await replace_commands(client, payload, guild_id=None)
            await db.write(synced_commands.save(application_id, digest(self._keep_ids(synced))))
            log.info("Synced the slash commands")

    def _keep_ids(self, present: list[Any]) -> list[Any]:
        slash = (each for each in present if each.get("type", _SLASH) == _SLASH)
        self._ids = {command["name"]: int(command["id"]) for command in slash}
        return present

    def _note_id(self, used: Any) -> None:
        """Learn a group's id from a command that was used, for a process that does not sync.

        A command that is registered in one server only is not ours, and gets one warning.
        """
        if used.get("type", _SLASH) != _SLASH:
            return
        if "guild_id" not in used:
            self._ids[used["name"]] = int(used["id"])
        elif used["id"] not in self._warned_of:
            self._warned_of.add(used["id"])
            log.warning(leftover_warning(used["guild_id"], [used["name"]]))

    def _text(self, key: str) -> locale_str:
        return locale_str(words_in("en", self._name)(key), key=key)

    def _suggesting(self, suggester: Suggester) -> Any:
        async def suggest(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
            words = words_in(language_of(interaction.locale), self._name)
            if len(typed) > LONGEST_TEXT:
                return []
            try:
                return await suggester(interaction, words, typed)
            except Unavailable:
                return []

        return suggest

    async def _on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        self._note_id(interaction.data)
        log.warning("A command did not reach its handler: %s", error)
        if interaction.type is discord.InteractionType.application_command:
            await self._router.command(interaction, unknown)


def _with_limits(handler: Handler, with_choices: Container[str]) -> inspect.Signature:
    """A handler's signature, from which discord.py gives each typed text a `max_length`."""
    options = []
    for option in inspect.signature(handler).parameters.values():
        is_typed = option.annotation in (str, str | None) and option.name not in with_choices
        options.append(option.replace(annotation=_SHORT_TEXT) if is_typed else option)
    return inspect.Signature(options)


def _entry_points(present: list[Any]) -> list[dict[str, Any]]:
    return [
        {key: value for key, value in command.items() if key not in _SET_BY_DISCORD}
        for command in present
        if command.get("type") == _ENTRY_POINT
    ]
