"""Whatever wants a thread is answered when Discord's ration of them is used up."""

import pytest

from tests.wire.rivals.test_challenges import challenge
from tests.wire.staging import note, refused


@pytest.fixture(autouse=True)
async def ration_used_up(rig):
    rig.discord.rate_limits.threads = 1
    await challenge(rig, rig.cyd, rig.mod, pace="slow", channel=rig.guild.add_channel("other"))


async def test_a_slow_challenge_takes_the_channel(rig):
    await challenge(rig, pace="relaxed")
    assert (rig.board().pinged, rig.channel.threads) == ([rig.bob], [])


@pytest.mark.parametrize("pace", ["live", "relaxed"])
async def test_a_challenge_in_a_busy_channel_gets_the_cause_and_later_its_thread(rig, pace):
    await rig.begin(rig.cyd, rig.mod, pace="slow")
    assert refused(await challenge(rig, pace=pace), "threads-too-fast")
    await rig.wait(301)
    await challenge(rig, pace=pace)
    assert [each.name for each in rig.channel.threads] == ["Ann vs Bob"]


async def test_a_relaxed_game_begins_in_the_channel(rig):
    first, _ = await rig.begin(rig.ann, rig.bob, pace="relaxed")
    assert (rig.board().pinged, rig.channel.threads) == ([first], [])


async def test_the_offer_of_a_thread_gets_the_cause_and_works_later(rig):
    await rig.begin(rig.cyd, rig.mod, pace="slow")
    offer = note(await rig.command(rig.ann, "start"))
    assert refused(await rig.tap(rig.ann, ":thread", offer), "threads-too-fast")
    await rig.wait(301)
    await rig.tap(rig.ann, ":thread", offer)
    assert rig.board(*rig.channel.threads).has(":begin")
