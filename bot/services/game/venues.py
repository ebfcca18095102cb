"""The kinds of channel that a game can be in. Code asks a `Venue` what is possible there."""

import math
from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Venue:
    """What the bot and the players can do in one kind of channel."""

    has_bot: bool = True
    """The bot is a member, and can post, edit and open threads unasked. Else it can only answer."""
    has_clock: bool = True
    """Steps have deadlines, and computers move on a timer. Else players nudge each other."""
    has_commands: bool = True
    """Every player has the slash commands. Else the board needs a menu in their place."""
    follow_ups: float = math.inf
    """How many further messages Discord allows after an interaction's first answer."""


SERVER = Venue()
"""A server's channel, or a DM with the bot."""
CHAT = Venue(has_bot=False, has_clock=False, has_commands=False, follow_ups=5)
"""Where only one person's own install brings the bot's commands."""


def venue_of(guild_id: int) -> Venue:
    """The venue of the games that are stored under this key, as `Table.guild_id` describes it."""
    return CHAT if guild_id < 0 else SERVER
