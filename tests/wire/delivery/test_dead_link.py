"""The gateway's link dies without closing, and discord.py has not noticed yet."""

import pytest

from bot.demo.gateway import HEARTBEAT
from bot.ui.transport import internals
from tests.wire.watching import deadline_on, moves, ticks


@pytest.fixture
def pulse(rig):
    """discord.py's record of the link, which goes by real time and not by the rig's clock."""
    return rig.bot.get_shard(0)._parent.ws._keep_alive


@pytest.fixture
def link(rig, monkeypatch):
    """Kills or revives the link. No real time is spent waiting on a dead one."""
    usual = internals.HEARTBEAT_SECONDS

    def switch(*, dead):
        rig.discord.gateway.dead = dead
        monkeypatch.setattr(internals, "HEARTBEAT_SECONDS", 0.01 if dead else usual)

    return switch


@pytest.fixture
def heartbeats(rig, monkeypatch):
    """The heartbeats that reach Discord from now on."""
    gateway, seen = rig.discord.gateway, []
    receive = gateway._receive

    def counting(frame, outbox):
        if frame["op"] == HEARTBEAT:
            seen.append(frame)
        receive(frame, outbox)

    monkeypatch.setattr(gateway, "_receive", counting)
    return seen


async def test_a_live_link_gets_an_extra_heartbeat_only_before_a_timeout(rig, pulse, heartbeats):
    await rig.begin(rig.ann, rig.bob)
    pulse._last_recv -= 20
    await ticks(rig, 6, 5)
    assert heartbeats == []
    pulse._last_recv -= 10
    await rig.wait(deadline_on(rig.board()) - rig.clock.now() + 1)
    assert any(timeout for _, _, timeout in await moves(rig))
    assert len(heartbeats) == 1


async def test_a_link_that_dies_just_before_a_deadline_times_nobody_out(rig, link, pulse):
    await rig.begin(rig.ann, rig.bob)
    await rig.wait(deadline_on(rig.board()) - rig.clock.now() - 3)
    link(dead=True)
    pulse._last_recv -= 4
    await rig.wait(4)
    assert await moves(rig) == []
    link(dead=False)
    await ticks(rig, 9, 5)
    assert any(timeout for _, _, timeout in await moves(rig))


async def test_uptime_ends_at_the_last_answer_and_begins_again_with_the_next(rig, link, pulse):
    began_at = rig.clock.now()
    await ticks(rig, 2, 5)
    link(dead=True)
    pulse.tick()
    for _ in range(10):
        pulse._last_recv -= 5
        await rig.wait(5)
    # The real time that this test takes counts as silence too.
    served = await rig.bot.services.uptime.served(rig.guild.id, began_at)
    assert 5 < served <= 10
    link(dead=False)
    await ticks(rig, 3, 5)
    await rig.restart()
    assert await rig.bot.services.uptime.served(rig.guild.id, began_at) == pytest.approx(
        served + 10
    )


@pytest.mark.parametrize("closed", [False, True], ids=["killed", "closed"])
async def test_uptime_ends_at_the_last_answer_though_the_silence_is_never_noticed(
    rig, pulse, closed
):
    began_at = rig.clock.now()
    await ticks(rig, 2, 5)
    pulse.tick()
    for _ in range(7):
        pulse._last_recv -= 5
        await rig.wait(5)
    if closed:
        # As discord.py leaves a link that it is closing.
        socket = rig.bot.get_shard(0)._parent.ws
        socket._keep_alive = None
        await rig.wait(5)
        socket._keep_alive = pulse
    await rig.restart()
    assert 5 < await rig.bot.services.uptime.served(rig.guild.id, began_at) <= 10
