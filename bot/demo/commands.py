"""Slash and user commands: Discord's rules for defining them, and for calling them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

from discord import Locale
from discord.abc import Snowflake

from bot.demo.wire import Json, require, require_list, require_text

SUBCOMMAND, GROUP, STRING, INTEGER, BOOLEAN, USER, CHANNEL, ROLE = range(1, 9)
SLASH, USER_COMMAND, ENTRY_POINT = 1, 2, 4
SERVER, BOT_DM, PRIVATE_CHANNEL = range(3)
GUILD_INSTALL, USER_INSTALL = range(2)

# Discord also allows the marks of Devanagari and Thai.
_NAME = re.compile(r"[-\w'\u0900-\u097f\u0e00-\u0e7f]{1,32}")
_LOCALES = frozenset(locale.value for locale in Locale)


def check_commands(commands: list[Json]) -> None:
    """Refuse a set of commands that Discord would refuse."""
    require(len(user_commands(commands)) <= 15, "commands", "At most 15 user commands.")
    for path, command in _named_once(require_list(commands, "commands", 100), identity):
        if command.get("type") == ENTRY_POINT:
            require_text(command["name"], f"{path}.name", 32, required=True)
            require(command.get("handler") in (1, 2), f"{path}.handler", "This field is required")
        elif command.get("type") == USER_COMMAND:
            _longest(command, "name", path, 32)
            for key in ("description", "description_localizations", "options"):
                require(not command.get(key), f"{path}.{key}", "Not for context menu commands.")
        else:
            size = _check_node(command, path)
            require(size <= 8000, path, "Command exceeds maximum size (8000)")


def identity(command: Json) -> tuple[int, str]:
    """What tells commands apart: two of different types may share a name."""
    return command.get("type") or SLASH, command["name"]


def check_installs(commands: list[Json], application: Json) -> None:
    """Refuse a kind of install that the application lacks, and a context that none reaches."""
    supported = set(map(int, application.get("integration_types_config") or [GUILD_INSTALL]))
    for path, command in require_list(commands, "commands", 100):
        installs = set(command.get("integration_types") or supported)
        require(installs <= supported, f"{path}.integration_types", "Not supported by this app.")
        reached = USER_INSTALL in installs or PRIVATE_CHANNEL not in (command.get("contexts") or ())
        require(reached, f"{path}.contexts", "This context needs a user install.")


def check_choices(choices: list[Json] | None, path: str) -> int:
    """Check an option's choices; return how much they count toward the command's size."""
    return sum(
        _longest(choice, "name", where, 100)
        + require_text(str(choice["value"]), f"{where}.value", 100)
        for where, choice in require_list(choices, path, 25)
    )


def _check_node(node: Json, path: str) -> int:
    size = _longest(node, "name", path, 32) + _longest(node, "description", path, 100)
    for name in (node["name"], *(node.get("name_localizations") or {}).values()):
        require(_NAME.fullmatch(name) and name == name.lower(), f"{path}.name", "Invalid name")
    both = node.get("choices") and node.get("autocomplete")
    require(not both, path, "Choices and autocomplete are exclusive.")
    options = _named_once(require_list(node.get("options"), f"{path}.options", 25))
    required = [bool(option.get("required")) for _, option in options]
    require(required == sorted(required, reverse=True), path, "Required options must come first.")
    size += check_choices(node.get("choices"), f"{path}.choices")
    return size + sum(_check_node(option, where) for where, option in options)


def _named_once(
    items: list[tuple[str, Json]], name: Callable[[Json], object] = itemgetter("name")
) -> list[tuple[str, Json]]:
    names = [name(item) for _, item in items]
    for path, item in items:
        require(names.count(name(item)) == 1, f"{path}.name", "Names must be unique.")
    return items


def _longest(node: Json, key: str, path: str, most: int) -> int:
    """Check a text in every language; only the longest counts toward the size."""
    translations = node.get(f"{key}_localizations") or {}
    require(translations.keys() <= _LOCALES, f"{path}.{key}_localizations", "Unknown locale.")
    texts = (node.get(key), *translations.values())
    return max(require_text(text, f"{path}.{key}", most, required=True) for text in texts)


@dataclass(frozen=True)
class Command:
    """Something a person can run: a command, followed by its group and subcommand if any."""

    path: tuple[Json, ...]

    @property
    def name(self) -> str:
        return " ".join(node["name"] for node in self.path)

    @property
    def options(self) -> dict[str, Json]:
        return {option["name"]: option for option in self.path[-1].get("options", ())}

    @property
    def works_in_dms(self) -> bool:
        """Only `contexts` decides, since `dm_permission` is deprecated."""
        return BOT_DM in (self.path[0].get("contexts") or [BOT_DM])

    def works_by_user_install(self, context: int) -> bool:
        """Whether a person's own install brings it to this kind of place."""
        root = self.path[0]
        installs, contexts = root.get("integration_types") or (), root.get("contexts") or ()
        return USER_INSTALL in installs and context in contexts

    def call(self, values: Json, focused: str | None = None) -> Json:
        """The interaction data for these option values, which Discord's client would check."""
        options = self.options
        if unknown := values.keys() - options.keys():
            raise ValueError(f"/{self.name} has no option {min(unknown)}")
        if focused and not options[focused].get("autocomplete"):
            raise ValueError(f"{focused} has no autocomplete")
        for name, option in options.items():
            if option.get("required") and name not in values and not focused:
                raise ValueError(f"/{self.name} needs {name}")
        given = [_given(options[name], value, name == focused) for name, value in values.items()]
        root, *branches = self.path
        for node in reversed(branches):
            given = [{"name": node["name"], "type": node["type"], "options": given}]
        data = {"id": root["id"], "name": root["name"], "type": root["type"]}
        data |= {"options": given} if root["type"] == SLASH else {}
        return data | {"guild_id": root["guild_id"]} if "guild_id" in root else data


def runnable(nodes: list[Json], above: tuple[Json, ...] = ()) -> Iterator[Command]:
    """Every slash command and subcommand that can be run."""
    for node in nodes:
        below = [option for option in node.get("options", ()) if option["type"] <= GROUP]
        if below:
            yield from runnable(below, (*above, node))
        elif above or node.get("type", SLASH) == SLASH:
            yield Command((*above, node))


def user_commands(commands: list[Json]) -> list[Command]:
    """The commands of a person's Apps menu."""
    return [Command((each,)) for each in commands if each.get("type") == USER_COMMAND]


def _given(option: Json, value: Any, focused: bool) -> Json:
    """An option's value as it is sent. Only one that is still being typed goes unchecked."""
    named = {"name": option["name"], "type": option["type"]}
    if focused:
        return named | {"value": str(value), "focused": True}
    kinds = {STRING: str, INTEGER: int, BOOLEAN: bool}
    fits = isinstance(value, kinds.get(option["type"], Snowflake))
    if fits and "choices" in option:
        fits = any(choice["value"] == value for choice in option["choices"])
    elif fits and option["type"] == STRING:
        fits = option.get("min_length", 1) <= len(value) <= option.get("max_length", 6000)
    elif fits and option["type"] == INTEGER:
        fits = option.get("min_value", -(2**53)) <= value <= option.get("max_value", 2**53)
    elif fits and "channel_types" in option:
        fits = value.type in option["channel_types"]
    if not fits:
        raise ValueError(f"{value!r} is not a valid {option['name']}")
    return named | {"value": value if option["type"] in kinds else str(value.id)}
