"""Puts what a release left in Discord back into a fresh stand-in."""

from types import SimpleNamespace
from unittest.mock import patch

from bot.demo.places import DM, PUBLIC_THREAD, Channel
from tests.released import contests, features
from tests.released.server import BANNED, CROWD


def add_roles(rig, kept):
    """The champion's role with its holders, and the roles that let it be given."""
    prize = features.add_roles(rig)
    for user_id in kept.get("champions", ()):
        prize.give(rig.discord.people[user_id])
    return prize


def restore(rig, kept):
    """Put the people, channels and messages back under their ids; gives the messages by name."""
    discord, messages = rig.discord, {}
    rig.clock.advance(kept["now"] - rig.clock.now())
    for name in (*CROWD, *contests.CAST, *BANNED):
        discord.add_person(name)
    for name, channel_id in kept["channels"].items():
        rig.guild.add_channel(name, id=channel_id)
    for thread in kept.get("threads", ()):
        parent = discord.channels[thread["parent"]]
        Channel(discord, thread["name"], PUBLIC_THREAD, rig.guild, parent=parent, id=thread["id"])
    for name, channel_id in kept.get("chats", {}).items():
        features.add_chat(rig, name, channel_id)
    rig.bob.dm = Channel(discord, rig.bob.name, DM, recipient=rig.bob, id=kept["direct"])
    with patch.object(discord, "new_id") as new_id:
        for name, message in sorted(kept["messages"].items(), key=lambda pair: pair[1]["id"]):
            new_id.return_value, channel = message["id"], discord.channels[message["channel"]]
            # All of the bot's messages in a chat are answers, through Ann's install.
            installer = rig.ann if channel.members else None
            person = discord.people.get(message["only_for"], installer)
            cause = person and SimpleNamespace(
                id=message["id"] - 1, type=2, person=person, installer=installer
            )
            body = {"content": name, "flags": message["flags"], "components": message["components"]}
            messages[name] = channel.post(discord.bot, body, {}, cause)
    return messages
