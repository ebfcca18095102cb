"""A day that the bot's downtime cut short breaks no streak."""

import re

import pytest

from tests.wire.loaded import daily, said

MINUTE, HOUR, DAY = 60, 3600, 86400


async def streak_of(rig, person):
    return int(re.search(r"Streak: (\d+)", (await daily(rig, person, 62)).text)[1])


async def outage(rig, *, after, lasting):
    await rig.wait(after)
    await rig.restart(down_for=lasting)


@pytest.mark.parametrize("opened", [True, False])
@pytest.mark.parametrize(
    ("down_at", "lasting", "streak"),
    [
        (23 * HOUR, 2 * HOUR, 2),
        (DAY - MINUTE, 2 * MINUTE, 2),
        (HOUR, 20 * HOUR, 2),
        (12 * HOUR, 2 * HOUR, 1),
        (-HOUR, 2 * HOUR, 1),
    ],
    ids=["over midnight", "briefly", "most of the day", "at noon", "as the day began"],
)
async def test_a_missed_day_is_excused_only_by_an_outage(rig, opened, down_at, lasting, streak):
    """Ann plays at noon, misses the next day, and plays on the day after."""
    await daily(rig, rig.ann, 62)
    begins = rig.clock.now() + 12 * HOUR
    steps = {down_at: lambda: rig.restart(down_for=lasting)}
    if opened:
        steps[22 * HOUR] = lambda: rig.command(rig.bob, "daily")
    for at in sorted(steps):
        await rig.wait(begins + at - rig.clock.now())
        await steps[at]()
    await rig.wait(begins + DAY + 12 * HOUR - rig.clock.now())
    assert await streak_of(rig, rig.ann) == streak


async def test_days_of_downtime_keep_every_streak_and_its_milestone(rig_on_each_database):
    rig = rig_on_each_database
    await rig.command(rig.mod, "settings", daily_channel=rig.channel)
    for _ in range(6):
        await daily(rig, rig.ann, 62)
        await rig.wait(DAY)
    await outage(rig, after=HOUR, lasting=4 * DAY - 2 * HOUR)
    await rig.wait(1)
    assert "Server streak: 6 days" in rig.channel.messages[-1].text
    assert "Daily streak: **6**" in await said(rig, rig.ann, "stats")
    assert await streak_of(rig, rig.ann) == 7
    assert ("streak-7",) in await rig.rows("SELECT feat FROM feats")


async def test_stats_keep_the_streak_before_anyone_has_opened_a_day(rig):
    await daily(rig, rig.ann, 62)
    await outage(rig, after=DAY, lasting=DAY - 2 * HOUR)
    await rig.wait(1)
    assert "Daily streak: **1**" in await said(rig, rig.ann, "stats")
    await rig.wait(DAY)
    assert "Daily streak: **0**" in await said(rig, rig.ann, "stats")
    assert await rig.rows("SELECT * FROM day_checks") == []


async def test_an_outage_does_not_mend_a_streak_that_was_broken_before(rig):
    await daily(rig, rig.ann, 62)
    await outage(rig, after=2 * DAY, lasting=DAY)
    assert await streak_of(rig, rig.ann) == 1
