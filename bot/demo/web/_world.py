"""The demo's chat as plain records, and back again. Servers, people and their ids never vary."""

from base64 import b64decode
from collections.abc import Iterator

from bot.demo.interactions import Interaction
from bot.demo.messages import Attachment, Message
from bot.demo.places import Channel
from bot.demo.standin import Discord
from bot.demo.wire import Json
from bot.demo.world import Emoji

# A kind of record and an id. Sorted, they put whatever a record refers to before it.
Key = tuple[int, int]
PORT, COMMANDS, PERSON, EMOJI, THREAD, MESSAGE = range(6)

# Several times what the page scrolls back to. To the bot, an older message has been deleted.
_MESSAGES_KEPT = 500
_TIMER = ("archive_minutes", "active_at")
_PLAIN = ("created_at", "flags", "content", "embeds", "components", "nonce", "edited_at", "edits")


def records(discord: Discord) -> Iterator[tuple[Key, Json]]:
    """All that people and the bot have changed. Bytes must come back as base64."""
    yield (PORT, 0), {"port": discord.last_port}
    yield (COMMANDS, 0), {"commands": list(discord.commands)}
    for person in discord.people.values():
        yield (PERSON, person.id), {"locale": person.locale}
    for emoji in discord.emoji.values():
        picture = {"name": emoji.name, "type": emoji.content_type, "image": emoji.image}
        yield (EMOJI, emoji.id), picture
    for channel in discord.channels.values():
        if channel.parent:
            thread = {"name": channel.name, "type": channel.type, "parent": channel.parent.id}
            yield (THREAD, channel.id), thread | {key: getattr(channel, key) for key in _TIMER}
        for message in list(channel.history.values())[-_MESSAGES_KEPT:]:
            # After a restart nobody would finish the thought.
            if not message.thinking:
                yield (MESSAGE, message.id), _message_record(message)


def restore(discord: Discord, key: Key, record: Json) -> None:
    """Put one record back, before any bot has connected."""
    kind, id = key
    if kind == PORT:
        discord.last_port = record["port"]
    elif kind == COMMANDS:
        discord.commands = record["commands"]
    elif kind == PERSON:
        discord.people[id].locale = record["locale"]
    elif kind == EMOJI:
        discord.emoji[id] = Emoji(id, record["name"], record["type"], b64decode(record["image"]))
    elif kind == THREAD:
        parent, name = discord.channels[record["parent"]], record["name"]
        thread = Channel(discord, name, record["type"], parent.guild, parent=parent, id=id)
        # In the demo, only the bot makes threads, and only time archives them.
        thread.joined = True
        vars(thread).update({key: record[key] for key in _TIMER if key in record})
    elif kind == MESSAGE:
        message = _message(discord, id, record)
        message.channel.history[id] = message
        # The bot tells the newer of two boards by its id, even if the clock has been put back.
        discord.new_id(above=id)


def _message_record(message: Message) -> Json:
    call = message.interaction
    return {name: getattr(message, name) for name in _PLAIN} | {
        "channel": message.channel.id,
        "author": message.author.id,
        "replies_to": message.replies_to,
        "mentioned": [person.id for person in message.mentioned],
        "files": [(f.id, f.filename, f.description, f.data) for f in message.attachments],
        "call": call and (call.id, call.person.id, call.type, call.data),
    }


def _message(discord: Discord, id: int, record: Json) -> Message:
    people, channel = discord.users, discord.channels[record["channel"]]
    plain = {name: record[name] for name in _PLAIN}
    message = Message(id, channel, people[record["author"]], **plain)
    message.replies_to = record.get("replies_to")
    message.mentioned = [people[person] for person in record["mentioned"]]
    message.attachments = [
        Attachment(file_id, name, description, b64decode(data))
        for file_id, name, description, data in record["files"]
    ]
    if record["call"]:
        call_id, person, kind, data = record["call"]
        # Only its caption and its owner matter now: the process that held its token is gone.
        message.interaction = Interaction(people[person], channel, kind, data, sent=False)
        message.interaction.id = call_id
        message.interaction.installer = next((p for p in channel.members if p.has_app), None)
    return message
