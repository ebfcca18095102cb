"""No rate limit holds the bot for long, and no cancelled request holds it for good."""

import asyncio

import discord
import pytest

from bot.engine.errors import Refusal
from bot.ui.delivery.threads import open_thread
from bot.ui.transport import internals
from bot.ui.transport.errors import EDITS_RATIONED, TOO_FAST, means
from tests.wire.cups.knockouts import schedule
from tests.wire.nights.evenings import TONIGHT, until
from tests.wire.watching import ticks


async def promptly(rig, work):
    async with asyncio.timeout(rig.discord.patience):
        return await work


async def open_one(rig):
    await rig.discord.until(lambda: rig.bot.get_channel(rig.channel.id))
    return await promptly(rig, open_thread(rig.bot.get_channel(rig.channel.id), "A game"))


async def test_a_request_that_is_cancelled_in_a_global_429_lets_later_ones_through(rig, caplog):
    rig.discord.faults.rate_limit("get_channel", retry_after=0.3, is_global=True)
    sleeper = asyncio.create_task(rig.bot.fetch_channel(rig.channel.id))
    await rig.discord.until(lambda: "Global rate limit has been hit" in caplog.text)
    assert sleeper.cancel()
    assert (await promptly(rig, rig.bot.fetch_channel(rig.channel.id))).id == rig.channel.id


async def test_a_long_global_429_fails_requests_at_once_and_sends_no_more(rig):
    rig.discord.faults.rate_limit("get_channel", retry_after=3600, is_global=True)
    for _ in range(3):
        with pytest.raises(discord.HTTPException) as caught:
            await promptly(rig, rig.bot.fetch_channel(rig.channel.id))
        assert means(caught.value, TOO_FAST)
    assert sum(each.name == "get_channel" for each in rig.discord.requests) == 1


async def test_the_whole_ration_of_threads_is_used_and_the_next_is_refused_at_once(rig):
    rig.discord.rate_limits.threads = 3
    await asyncio.gather(*(open_one(rig) for _ in range(3)))
    with pytest.raises(Refusal, match="threads-too-fast"):
        await open_one(rig)
    await rig.wait(301)
    await open_one(rig)
    assert [thread.archive_minutes for thread in rig.channel.threads] == [10_080] * 4
    assert [notice.content for notice in rig.channel.timeline] == ["A game"] * 4


@pytest.mark.parametrize("route", ["create_message", "delete_reply"])
async def test_a_board_catches_up_after_a_long_429(rig, route):
    first, second = await rig.begin(rig.ann, rig.bob)
    refusing = rig.discord.faults.rate_limit(route, retry_after=280)
    await promptly(rig, rig.turn(first))
    await rig.wait(10)
    assert (len(refusing.hits), [each.pinged for each in rig.boards()]) == (1, [[second]])


async def test_a_long_429_keeps_its_code(rig):
    await rig.begin(rig.ann)
    refusing = rig.discord.faults.fail("edit_message", code=EDITS_RATIONED)
    error = refusing.effect()
    error.body["retry_after"] = 280
    refusing.effect = lambda: error
    message = rig.bot.get_partial_messageable(rig.channel.id).get_partial_message(rig.board().id)
    with pytest.raises(discord.HTTPException) as caught:
        await promptly(rig, message.edit(content="Later"))
    assert means(caught.value, EDITS_RATIONED)


async def test_the_upload_of_the_dice_holds_no_lock_and_so_waits_out_any_ration(rig):
    await rig.stop_bot()
    rig.discord.emoji.clear()
    refusing = rig.discord.faults.rate_limit("create_emoji", retry_after=0.02)
    # Any wait at all is now too long for other requests.
    usual = internals._longest_wait.set(0)
    await rig.start_bot()
    internals._longest_wait.reset(usual)
    assert refusing.hits and rig.discord.emoji


async def test_a_cup_of_sixty_four_opens_its_matches_as_the_ration_allows(rig):
    rig.discord.rate_limits.threads = 20
    people = [rig.discord.add_person(f"P{number}") for number in range(64)]
    await schedule(rig, *people)
    await until(rig, TONIGHT)
    await ticks(rig, 12)
    assert len(rig.channel.threads) == 20
    await ticks(rig, 5, 60)
    await ticks(rig, 6)
    assert len(rig.channel.threads) == 32
    assert all(rig.boards(thread) for thread in rig.channel.threads)
