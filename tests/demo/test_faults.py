import asyncio
from contextlib import suppress

import aiohttp
import discord
import pytest

from bot.demo.ratelimits import RateLimits
from bot.demo.wire import Refusal, Request


def statuses(standin, name):
    return [request.status for request in standin.requests if request.name == name]


async def test_a_held_reply_is_overtaken(standin, toy, channel, ann):
    board = (await ann.command(channel, "toy count")).message
    held = standin.faults.hold("callback")
    slow = ann.tap(board, ":add")
    await standin.until(lambda: held.hits)
    await ann.choose(board, ":step", "10")
    assert (board.text, slow.response) == ("Counter\nCount: 10", None)
    held.release()
    await slow
    assert board.text == "Counter\nCount: 1"


async def test_failures_are_counted_out(standin, channel, outlet):
    standin.faults.fail("create_message", code=50013).times(2)
    for _ in range(2):
        with pytest.raises(discord.Forbidden, match="Missing Permissions"):
            await outlet.send("No")
    await outlet.send("Yes")
    assert [message.text for message in channel.messages] == ["Yes"]


@pytest.mark.parametrize("applied", [False, True])
async def test_a_dropped_connection(standin, channel, outlet, applied):
    standin.faults.drop("create_message", applied=applied)
    with pytest.raises(aiohttp.ClientConnectionError):
        await outlet.send("Hello")
    assert (len(channel.messages), statuses(standin, "create_message")) == (applied, [0])


async def test_a_500_after_the_answer_comes_back_as_40060(standin, channel, ann, heard):
    seen = await heard(ann.command(channel, "toy manual"))
    standin.faults.fail("callback", applied=True)
    with pytest.raises(discord.HTTPException, match="40060"):
        await seen.response.send_message("Once")
    assert (len(channel.messages), statuses(standin, "callback")) == (1, [500, 400])


async def test_a_429_is_retried(standin, channel, outlet, ann):
    standin.faults.rate_limit("create_message")
    standin.faults.rate_limit(lambda request: request.name == "callback")
    await outlet.send("Hello")
    await ann.command(channel, "toy count")
    assert statuses(standin, "create_message") == statuses(standin, "callback") == [429, 200]


async def test_a_seeded_share_repeats(standin, outlet):
    for _ in range(2):
        fault = standin.faults.fail("create_message", status=503).share(0.5, seed=1)
        for _ in range(20):
            with suppress(discord.DiscordServerError):
                await outlet.send("Maybe")
        fault.release()
    seen = statuses(standin, "create_message")
    assert seen[:20] == seen[20:] and set(seen) == {200, 503}


async def test_a_delay(standin, toy, channel, ann):
    standin.faults.delay("callback", seconds=0.05)
    assert (await ann.command(channel, "toy count")).latency >= 0.05


async def test_a_misspelt_route_is_caught(standin):
    with pytest.raises(LookupError, match="edit_message"):
        standin.faults.hold("edit")


async def test_discord_py_keeps_to_the_channel_limit(standin, channel, outlet):
    standin.rate_limits = RateLimits(enabled=True, channel_seconds=0.2)
    started = asyncio.get_running_loop().time()
    await asyncio.gather(*(outlet.send(str(n)) for n in range(6)))
    assert asyncio.get_running_loop().time() - started >= 0.2
    assert len(channel.messages) == 6


@pytest.mark.parametrize(
    ("name", "allowed", "is_global"), [("edit_message", 5, False), ("get_channel", 50, True)]
)
def test_rate_limits(name, allowed, is_global):
    limits, request = RateLimits(enabled=True), Request(name, "", "", {"channel_id": "1"}, 0)
    for _ in range(allowed):
        limits.admit(request, {}, None)
    with pytest.raises(Refusal) as refused:
        limits.admit(request, {}, None)
    assert (refused.value.status, refused.value.body["global"]) == (429, is_global)
