"""Routes about the bot itself: who it is, its commands and its emoji."""

import base64
import re
from typing import Any

from bot.demo.commands import ENTRY_POINT, SLASH, check_commands, check_installs, identity
from bot.demo.loopback import gateway_url
from bot.demo.places import Guild
from bot.demo.wire import Json, Problem, Request, refusal, require
from bot.demo.world import Emoji, World


def get_user(discord: World, request: Request) -> Json:
    return discord.bot.payload()


def list_guilds(discord: World, request: Request) -> list[Json]:
    after, limit = int(request.params.get("after", 0)), int(request.params.get("limit", 200))
    require(1 <= limit <= 200, "limit", "Must be between 1 and 200.")
    guilds = [each for each in discord.guilds if each.has_bot and each.id > after]
    return [{"id": str(each.id), "name": each.name, "features": []} for each in guilds[:limit]]


def get_gateway(discord: World, request: Request) -> Json:
    remaining = 1000 - discord.gateway.identifies
    logins = {"total": 1000, "remaining": remaining, "reset_after": 0, "max_concurrency": 1}
    return {
        "url": str(gateway_url(discord.url)),
        "shards": discord.gateway.recommended_shards,
        "session_start_limit": logins,
    }


def get_application(discord: World, request: Request) -> Json:
    return {
        "id": str(discord.bot.id),
        "name": discord.bot.name,
        "description": "",
        "icon": None,
        "owner": {"id": "1", "username": "owner", "discriminator": "0", "avatar": None},
        "verify_key": "",
        "flags": 0,
    } | discord.application


def get_commands(discord: World, request: Request) -> Any:
    """List the commands. Like Discord, it leaves translations out unless they are asked for."""
    commands = _owner(discord, request).commands
    if request.params.get("with_localizations", "").lower() in ("1", "true"):
        return commands
    return _trimmed(commands, ("name_localizations", "description_localizations"))


def sync_commands(discord: World, request: Request) -> list[Json]:
    owner = _owner(discord, request)
    check_commands(request.body)
    check_installs(request.body, discord.application)
    if _has_entry_point(owner.commands) and not _has_entry_point(request.body):
        raise refusal(Problem.ENTRY_POINT_DROPPED)
    owner.commands = [_registered(discord, request, each) for each in request.body]
    return owner.commands


def create_command(discord: World, request: Request) -> Json:
    """Adds one command, or replaces the one of its name, and leaves the others alone."""
    owner = _owner(discord, request)
    others = [each for each in owner.commands if identity(each) != identity(request.body)]
    check_commands([request.body, *others])
    check_installs([request.body], discord.application)
    owner.commands = [*others, _registered(discord, request, request.body)]
    return owner.commands[-1]


def delete_command(discord: World, request: Request) -> None:
    owner = _owner(discord, request)
    others = [each for each in owner.commands if each["id"] != request.params["command_id"]]
    if len(others) == len(owner.commands):
        raise refusal(Problem.UNKNOWN_COMMAND)
    owner.commands = others


def _owner(discord: World, request: Request) -> World | Guild:
    """Whose commands the request means: the application's own, or one server's."""
    if "guild_id" not in request.params:
        return discord
    for guild in discord.guilds:
        if str(guild.id) == request.params["guild_id"] and guild.has_app:
            return guild
    raise refusal(Problem.NO_ACCESS)


def _has_entry_point(commands: list[Json]) -> bool:
    return any(command.get("type") == ENTRY_POINT for command in commands)


def _registered(discord: World, request: Request, sent: Json) -> Json:
    ids = {identity(each): each["id"] for each in _owner(discord, request).commands}
    command: Json = {"type": SLASH, "description": ""} | _trimmed(sent)
    permissions = command.get("default_member_permissions")
    command["default_member_permissions"] = None if permissions is None else str(permissions)
    command["id"] = ids.get(identity(command)) or str(discord.new_id())
    command["application_id"] = str(discord.bot.id)
    command["version"] = str(discord.new_id())
    if "guild_id" in request.params:
        command["guild_id"] = request.params["guild_id"]
    return command


def _trimmed(node: Any, unwanted: tuple[str, ...] = ()) -> Any:
    """A copy without empty lists, `required: false` or unwanted keys, as Discord keeps it."""
    if isinstance(node, list):
        return [_trimmed(item, unwanted) for item in node]
    if not isinstance(node, dict):
        return node
    return {
        key: _trimmed(value, unwanted)
        for key, value in node.items()
        if key not in unwanted and value != [] and (key, value) != ("required", False)
    }


def list_emoji(discord: World, request: Request) -> Json:
    return {"items": [emoji.payload() for emoji in discord.emoji.values()]}


def create_emoji(discord: World, request: Request) -> Json:
    name = request.body["name"]
    require(re.fullmatch(r"\w{2,32}", name, re.ASCII), "name", "Not a valid emoji name.")
    is_free = all(emoji.name != name for emoji in discord.emoji.values())
    require(is_free, "name", "This name is taken.", "APPLICATION_EMOJI_NAME_ALREADY_TAKEN")
    content_type, _, encoded = request.body["image"].removeprefix("data:").partition(";base64,")
    image = base64.b64decode(encoded)
    is_image = image and re.fullmatch("image/(png|jpeg|gif|webp)", content_type)
    require(is_image, "image", "Invalid image data")
    require(len(image) <= 256 * 1024, "image", "File cannot be larger than 256.0 kb.")
    if len(discord.emoji) >= 2000:
        raise refusal(Problem.TOO_MANY_EMOJI)
    emoji = Emoji(discord.new_id(), name, content_type, image)
    discord.emoji[emoji.id] = emoji
    return emoji.payload()
