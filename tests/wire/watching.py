"""What the tests of faults look at."""

import re


def moment_on(board):
    """The round, seat and roll that a board's controls are for."""
    return tuple(map(int, board.control(":roll")["custom_id"].split(":")[2:5]))


def deadline_on(board):
    return int(re.search(r"<t:(\d+):R>", board.text)[1])


def notes(call):
    """What an interaction's person was told in private."""
    return [message.content for message in call.messages if message.ephemeral]


def requests(rig):
    """The names of the requests about play since this was last called."""
    names = [each.name for each in rig.discord.requests if "/applications" not in each.route]
    rig.discord.requests.clear()
    return [name for name in names if name.endswith(("message", "reply", "callback", "followup"))]


async def moves(rig):
    return await rig.rows("SELECT action, seat, timeout FROM moves ORDER BY game_id, number")


async def ticks(rig, count, seconds=1):
    for _ in range(count):
        await rig.wait(seconds)
