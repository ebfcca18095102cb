"""The REST routes that are served. Each goes by its function's name in logs and faults."""

from collections.abc import Callable

from bot.demo.routes import application, channels, members, webhooks
from bot.demo.wire import Request
from bot.demo.world import World

Route = Callable[[World, Request], object]

_APPLICATION = "/applications/{application_id}"
_IN_GUILD = _APPLICATION + "/guilds/{guild_id}"
_CHANNEL = "/channels/{channel_id}"
_MEMBER = "/guilds/{guild_id}/members/{user_id}"
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"

# The templates are spelled as in Discord's OpenAPI description.
ROUTES: tuple[tuple[str, str, Route], ...] = (
    ("POST", "/interactions/{interaction_id}/{interaction_token}/callback", webhooks.callback),
    ("POST", _WEBHOOK, webhooks.followup),
    ("GET", _WEBHOOK + "/messages/@original", webhooks.get_reply),
    ("PATCH", _WEBHOOK + "/messages/@original", webhooks.edit_reply),
    ("DELETE", _WEBHOOK + "/messages/@original", webhooks.delete_reply),
    ("GET", _WEBHOOK + "/messages/{message_id}", webhooks.get_reply),
    ("PATCH", _WEBHOOK + "/messages/{message_id}", webhooks.edit_reply),
    ("DELETE", _WEBHOOK + "/messages/{message_id}", webhooks.delete_reply),
    ("GET", _CHANNEL, channels.get_channel),
    ("POST", _CHANNEL + "/threads", channels.create_thread),
    ("GET", _CHANNEL + "/thread-members/{user_id}", channels.get_thread_member),
    ("POST", _CHANNEL + "/messages", channels.create_message),
    ("GET", _CHANNEL + "/messages/{message_id}", channels.get_message),
    ("PATCH", _CHANNEL + "/messages/{message_id}", channels.edit_message),
    ("DELETE", _CHANNEL + "/messages/{message_id}", channels.delete_message),
    ("GET", _CHANNEL + "/messages", channels.list_messages),
    ("PUT", _CHANNEL + "/messages/pins/{message_id}", channels.pin_message),
    ("GET", _MEMBER, members.get_member),
    ("PUT", _MEMBER + "/roles/{role_id}", members.add_role),
    ("DELETE", _MEMBER + "/roles/{role_id}", members.remove_role),
    ("GET", "/users/@me", application.get_user),
    ("GET", "/users/@me/guilds", application.list_guilds),
    ("GET", "/gateway/bot", application.get_gateway),
    ("GET", "/oauth2/applications/@me", application.get_application),
    ("GET", "/applications/@me", application.get_application),
    ("GET", _APPLICATION + "/commands", application.get_commands),
    ("PUT", _APPLICATION + "/commands", application.sync_commands),
    ("POST", _APPLICATION + "/commands", application.create_command),
    ("DELETE", _APPLICATION + "/commands/{command_id}", application.delete_command),
    ("GET", _IN_GUILD + "/commands", application.get_commands),
    ("PUT", _IN_GUILD + "/commands", application.sync_commands),
    ("POST", _IN_GUILD + "/commands", application.create_command),
    ("DELETE", _IN_GUILD + "/commands/{command_id}", application.delete_command),
    ("GET", _APPLICATION + "/emojis", application.list_emoji),
    ("POST", _APPLICATION + "/emojis", application.create_emoji),
)
