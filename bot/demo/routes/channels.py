"""Routes that go by channel id, and so need the bot's permissions there."""

from bot.demo.messages import THREAD_NOTICE, Message, without_embeds
from bot.demo.places import PRIVATE_THREAD, THREADS_IN, Channel
from bot.demo.wire import Json, Problem, Request, iso_time, refusal, require, require_text
from bot.demo.world import World

# Discord promises only "the past few minutes".
_NONCE_SECONDS = 120
MOST_PINS = 250
# Discord does not publish its ration of edits to messages over an hour old.
_OLD_EDITS_A_MINUTE = 5


def get_channel(discord: World, request: Request) -> Json:
    return _channel(discord, request).payload()


def create_thread(discord: World, request: Request) -> Json:
    channel = _channel(discord, request)
    kind, may = request.body.get("type") or PRIVATE_THREAD, channel.permissions
    if kind not in THREADS_IN.get(channel.type, ()):
        raise refusal(Problem.WRONG_CHANNEL_TYPE)
    if not (may.create_private_threads if kind == PRIVATE_THREAD else may.create_public_threads):
        raise refusal(Problem.NO_PERMISSION)
    require_text(request.body.get("name"), "name", 100, required=True)
    minutes = request.body.get("auto_archive_duration") or 1440
    require(minutes in (60, 1440, 4320, 10080), "auto_archive_duration", "Not a valid duration.")
    thread = channel.add_thread(request.body["name"], kind, minutes)
    thread.add_bot()
    if kind != PRIVATE_THREAD:
        notice = Message(thread.id, channel, discord.bot, discord.now(), type=THREAD_NOTICE)
        notice.content, channel.last_message_id = thread.name, notice.id
        channel.notices.append(notice)
    return thread.payload()


def get_thread_member(discord: World, request: Request) -> Json:
    thread, person = _channel(discord, request), discord.people.get(int(request.params["user_id"]))
    if person is None or person in thread.left:
        raise refusal(Problem.UNKNOWN_MEMBER)
    joined = iso_time(thread.active_at)
    return {"id": str(thread.id), "user_id": str(person.id), "join_timestamp": joined, "flags": 0}


def create_message(discord: World, request: Request) -> Json:
    channel, body = _channel(discord, request), request.body
    may = channel.permissions
    may_send = may.send_messages_in_threads if channel.parent else may.send_messages
    if not may_send or (request.files and not may.attach_files):
        raise refusal(Problem.NO_PERMISSION)
    body = body if may.embed_links else without_embeds(body)
    nonce = None if body.get("nonce") is None else str(body["nonce"])
    message = _sent_lately(channel, nonce) if nonce and body.get("enforce_nonce") else None
    if message is None:
        message = channel.post(discord.bot, body, request.files)
        message.nonce = nonce
        if nonce:
            channel.nonces.append(message)
    elif message.deleted:
        raise refusal(Problem.UNKNOWN_MESSAGE)
    return message.payload() | ({"nonce": nonce} if nonce else {})


def get_message(discord: World, request: Request) -> Json:
    if not _channel(discord, request).permissions.read_message_history:
        raise refusal(Problem.NO_ACCESS)
    return _message(discord, request).payload()


def list_messages(discord: World, request: Request) -> list[Json]:
    channel, limit = _channel(discord, request), int(request.params.get("limit", 50))
    require(1 <= limit <= 100, "limit", "Must be between 1 and 100.")
    found = channel.timeline if channel.permissions.read_message_history else []
    if "after" in request.params:
        found = [each for each in found if each.id > int(request.params["after"])][:limit]
    return [message.payload() for message in reversed(found[-limit:])]


def pin_message(discord: World, request: Request) -> None:
    message = _message(discord, request)
    if not message.channel.permissions.pin_messages:
        raise refusal(Problem.NO_PERMISSION)
    if not message.pinned and sum(each.pinned for each in message.channel.messages) >= MOST_PINS:
        raise refusal(Problem.TOO_MANY_PINS)
    message.require_awake()
    message.pinned = True


def edit_message(discord: World, request: Request) -> Json:
    message = _message(discord, request)
    if message.author is not discord.bot:
        raise refusal(Problem.NOT_AUTHOR)
    if discord.now() - message.created_at > 3600 and not _within_ration(message.channel):
        # It comes as a 429, which discord.py tries five times; Discord asks for a longer wait.
        raise refusal(Problem.OLD_EDIT, retry_after=0.001)
    may = message.channel.permissions
    if request.files and not may.attach_files:
        raise refusal(Problem.NO_PERMISSION)
    message.edit(request.body if may.embed_links else without_embeds(request.body), request.files)
    return message.payload()


def delete_message(discord: World, request: Request) -> None:
    message = _message(discord, request)
    if message.author is not discord.bot and not message.channel.permissions.manage_messages:
        raise refusal(Problem.NO_PERMISSION)
    message.require_awake()
    message.delete()


def _channel(discord: World, request: Request) -> Channel:
    channel = discord.channels.get(int(request.params["channel_id"]))
    if channel is None:
        raise refusal(Problem.UNKNOWN_CHANNEL)
    if not channel.open_to_bot:
        raise refusal(Problem.NO_ACCESS)
    return channel


def _message(discord: World, request: Request) -> Message:
    message = _channel(discord, request).history.get(int(request.params["message_id"]))
    if message is None or message.ephemeral:
        raise refusal(Problem.UNKNOWN_MESSAGE)
    return message


def _within_ration(channel: Channel) -> bool:
    now = channel.discord.now()
    channel.old_edits = [at for at in channel.old_edits if at > now - 60]
    if channel.discord.refuse_old_edits or len(channel.old_edits) >= _OLD_EDITS_A_MINUTE:
        return False
    channel.old_edits.append(now)
    return True


def _sent_lately(channel: Channel, nonce: str) -> Message | None:
    since = channel.discord.now() - _NONCE_SECONDS
    channel.nonces = [message for message in channel.nonces if message.created_at >= since]
    # After a restart of the demo, only the history has them.
    known = (*channel.nonces, *channel.history.values())
    recent = (message for message in known if message.created_at >= since)
    return next((message for message in recent if message.nonce == nonce), None)
