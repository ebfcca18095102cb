"""Turns are still called when the bot's own 50 requests a second are used up."""

import asyncio

import pytest

from bot.ui.transport.internals import LONGEST_WAIT_SECONDS, NEAR_THE_LIMIT, WARY_SECONDS
from tests.wire.watching import requests, ticks

THROUGH_THE_TAP = ["callback", "callback", "followup", "delete_reply"]
FROM_THE_BOT = ["callback", "callback", "create_message", "delete_reply"]


async def use_up_the_second(rig, count=NEAR_THE_LIMIT):
    for _ in range(count):
        await rig.bot.fetch_channel(rig.channel.id)


async def pair(rig):
    players = await rig.begin(rig.ann, rig.bob)
    await rig.wait(2)
    requests(rig)
    return players


@pytest.mark.parametrize(
    ("used", "expected"), [(NEAR_THE_LIMIT - 1, FROM_THE_BOT), (NEAR_THE_LIMIT, THROUGH_THE_TAP)]
)
async def test_the_bot_counts_its_requests_and_spares_the_last_of_a_second(rig, used, expected):
    first, second = await pair(rig)
    await use_up_the_second(rig, used)
    await rig.turn(first)
    assert (requests(rig), [each.pinged for each in rig.boards()]) == (expected, [[second]])
    await rig.wait(1)
    await rig.turn(second)
    assert (requests(rig), [each.pinged for each in rig.boards()]) == (FROM_THE_BOT, [[first]])


async def test_a_post_that_meets_a_global_429_goes_through_the_tap_without_waiting(rig):
    first, second = await pair(rig)
    rig.discord.faults.rate_limit("create_message", retry_after=3600, is_global=True)
    await rig.turn(first)
    assert [each.pinged for each in rig.boards()] == [[second]]
    requests(rig)
    await rig.wait(WARY_SECONDS - 1)
    await rig.turn(second)
    assert requests(rig) == THROUGH_THE_TAP
    await rig.wait(2)
    await rig.turn(first)
    assert requests(rig) == FROM_THE_BOT


async def test_a_turn_is_called_while_another_request_sleeps_out_a_global_429(rig):
    first, second = await pair(rig)
    refusing = rig.discord.faults.rate_limit(retry_after=LONGEST_WAIT_SECONDS, is_global=True)
    sleeper = asyncio.create_task(rig.bot.fetch_channel(rig.channel.id))
    await rig.discord.until(lambda: refusing.hits)
    await rig.tap(first, ":roll")
    await rig.wait(WARY_SECONDS + 1)
    await rig.turn(first)
    assert ([each.pinged for each in rig.boards()], sleeper.done()) == ([[second]], False)
    sleeper.cancel()


async def test_a_channels_own_429_is_waited_out(rig):
    first, _ = await pair(rig)
    rig.discord.faults.rate_limit("create_message")
    await rig.turn(first)
    assert requests(rig).count("create_message") == 2


@pytest.mark.parametrize("applied", [True, False], ids=["lost reply", "lost request"])
@pytest.mark.parametrize("restart", [False, True], ids=["running", "restarted"])
async def test_a_lost_post_through_a_tap_pings_once(rig, applied, restart):
    first, second = await pair(rig)
    await use_up_the_second(rig)
    lost = rig.discord.faults.drop("followup", applied=applied)
    await rig.turn(first)
    if restart:
        await rig.restart(down_for=1)
    await ticks(rig, 3, 5)
    assert (len(lost.hits), [each.pinged for each in rig.boards()]) == (1, [[second]])
    assert requests(rig).count("create_message") == (not applied)


async def test_a_post_of_the_bots_whose_reply_was_lost_is_not_repeated_through_a_tap(rig):
    first, second = await pair(rig)
    old = rig.board()
    rig.discord.faults.drop("create_message", applied=True)
    await rig.turn(first)
    lost = rig.board()
    await use_up_the_second(rig)
    await rig.tap(second, ":roll", old)
    assert (rig.boards(), lost.pinged) == ([lost], [second])


async def test_a_computers_turn_and_the_call_after_it_use_the_last_tap(rig):
    await rig.command(rig.ann, "start")
    await rig.tap(rig.bob, ":join")
    await rig.choose_option(rig.ann, ":computers", "easy")
    await rig.tap(rig.ann, ":begin")
    await ticks(rig, 6, 2)
    rig.discord.faults.rate_limit("create_message", retry_after=3600, is_global=True).always()
    for _ in range(4):
        [called] = rig.board().pinged
        await rig.turn(called)
        await ticks(rig, 6, 2)
        assert [each.pinged for each in rig.boards()] == [
            [rig.bob if called is rig.ann else rig.ann]
        ]


async def test_a_whole_game_ends_with_its_result_under_a_global_429(rig):
    await pair(rig)
    rig.discord.faults.rate_limit("create_message", retry_after=3600, is_global=True).always()
    await rig.play()
    assert [each.has(":rematch") for each in rig.channel.history.values()] == [True]


async def test_a_token_s_post_that_arrived_with_a_500_is_not_sent_again(rig):
    first, second = await pair(rig)
    await use_up_the_second(rig)
    rig.discord.faults.fail("followup", applied=True)
    await rig.turn(first)
    await ticks(rig, 3, 5)
    assert [each.pinged for each in rig.boards()] == [[second]]


async def test_a_warning_that_meets_a_global_429_does_not_hold_up_the_next_ping(rig):
    first, second = await rig.begin(rig.ann, rig.bob, pace="blitz")
    await rig.tap(first, ":roll")
    fault = rig.discord.faults.rate_limit("edit_message", retry_after=3600, is_global=True)
    await rig.wait(15.5)
    await rig.choose(first, ":score", "chance")
    assert (len(fault.hits), [each.pinged for each in rig.boards()]) == (1, [[second]])


async def test_a_kept_token_that_discord_has_dropped_leaves_no_board_behind(rig):
    await rig.begin(rig.ann)
    await use_up_the_second(rig)
    await rig.tap(rig.ann, ":roll")
    await rig.wait(120)
    rig.discord.forget(older_than=120)
    answer = await rig.command(rig.ann, "board")
    assert rig.boards() == [answer.message]
