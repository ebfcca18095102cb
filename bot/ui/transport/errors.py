"""What Discord's errors mean, so that no other module needs to know their numbers."""

import aiohttp
import discord

CONNECTION_ERRORS = (aiohttp.ClientError, OSError)
DISCORD_ERRORS = (discord.HTTPException, *CONNECTION_ERRORS)
SHUT_OUT = (discord.Forbidden, discord.NotFound)

# A meaning is an HTTP status or one of Discord's own codes. The two never overlap.
CHANNEL_GONE, MEMBER_GONE, MESSAGE_GONE, INTERACTION_EXPIRED = 10003, 10007, 10008, 10062
FORBIDDEN, NO_ACCESS, NO_PERMISSION, THREAD_ARCHIVED = 403, 50001, 50013, 50083
TOO_FAST, EDITS_RATIONED, PINS_FULL, THREADS_FULL = 429, 30046, 30003, 160006
BAD_REQUEST, ALREADY_ACKNOWLEDGED, OUTAGE = 400, 40060, 500
TWO_FACTOR, UPLOADS_LIMITED, TOO_LARGE = 60003, 400001, 413
TRY_AGAIN = (OUTAGE, TOO_FAST)
TOKEN_DEAD = (10015, 50027)
WORDS_FILTERED = (20031, 200000, 200001)


def means(error: Exception, *meanings: int) -> bool:
    """Whether an error has one of these meanings. Any 5xx, or no reply at all, is an `OUTAGE`."""
    if not isinstance(error, discord.HTTPException):
        return OUTAGE in meanings
    return min(error.status, OUTAGE) in meanings or error.code in meanings


class Withheld(discord.HTTPException):
    """Discord took a message, but made it private or dropped its embed. It counts as forbidden."""

    def __init__(self, text: str, bare_id: int | None = None) -> None:
        Exception.__init__(self, text)
        self.status, self.code, self.text = FORBIDDEN, NO_PERMISSION, text
        self.bare_id = bare_id
        """The message's id, if it is still in the channel without its embed."""


class LimitReached(discord.HTTPException):
    """Discord's global limit refused a request that would not wait. It counts as `TOO_FAST`."""

    def __init__(self) -> None:
        self.status, self.code, self.text = TOO_FAST, 0, "The global rate limit was reached"
        Exception.__init__(self, self.text)


class OutOfReach(Exception):
    """No kept token can draw a chat's board, so the board waits for the next tap."""
