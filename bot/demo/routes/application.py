"""Routes about the bot itself: who it is, its commands and its emoji."""

from __future__ import annotations

import base64
import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from bot.demo.commands import check_commands
from bot.demo.loopback import gateway_url
from bot.demo.wire import Json, Problem, Request, refusal, require

if TYPE_CHECKING:
    from bot.demo.standin import Discord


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


def get_user(discord: Discord, request: Request) -> Json:
    return discord.bot.payload()


def get_gateway(discord: Discord, request: Request) -> Json:
    remaining = 1000 - discord.gateway.identifies
    logins = {"total": 1000, "remaining": remaining, "reset_after": 0, "max_concurrency": 1}
    return {
        "url": str(gateway_url(discord.url)),
        "shards": discord.gateway.recommended_shards,
        "session_start_limit": logins,
    }


def get_application(discord: Discord, request: Request) -> Json:
    return {
        "id": str(discord.bot.id),
        "name": discord.bot.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": {"id": "1", "username": "owner", "discriminator": "0", "avatar": None},
        "verify_key": "",
        "flags": 0,
    }


def get_commands(discord: Discord, request: Request) -> Any:
    """Like Discord, leaves the translations out unless they are asked for."""
    if request.params.get("with_localizations", "").lower() in ("1", "true"):
        return discord.commands
    return _trimmed(discord.commands, ("name_localizations", "description_localizations"))


def sync_commands(discord: Discord, request: Request) -> list[Json]:
    check_commands(request.body)
    ids = {command["name"]: command["id"] for command in discord.commands}
    discord.commands = [_trimmed(command) for command in request.body]
    for command in discord.commands:
        permissions = command.get("default_member_permissions")
        command["default_member_permissions"] = None if permissions is None else str(permissions)
        command["id"] = ids.get(command["name"]) or str(discord.new_id())
        command["application_id"] = str(discord.bot.id)
        command["version"] = str(discord.new_id())
    return discord.commands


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


def list_emoji(discord: Discord, request: Request) -> Json:
    return {"items": [emoji.payload() for emoji in discord.emoji.values()]}


def create_emoji(discord: Discord, request: Request) -> Json:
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
