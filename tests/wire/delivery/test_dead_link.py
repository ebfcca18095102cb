"""The gateway's link dies without closing, and discord.py has not noticed yet."""

import pytest

from bot.ui.transport import internals
from tests.wire.watching import deadline_on, moves, ticks


@pytest.fixture
def link(rig, monkeypatch):
    """Kills or revives the link. No real time is spent waiting on a dead one."""
    usual = internals.HEARTBEAT_SECONDS

    def switch(*, dead):
        rig.discord.gateway.dead = dead
        monkeypatch.setattr(internals, "HEARTBEAT_SECONDS", 0.01 if dead else usual)

    return switch


async def test_a_link_that_dies_just_before_a_deadline_times_nobody_out(rig, link):
    await rig.begin(rig.ann, rig.bob)
    await rig.wait(deadline_on(rig.board()) - rig.clock.now() - 3)
    link(dead=True)
    await rig.wait(4)
    assert await moves(rig) == []
    link(dead=False)
    await ticks(rig, 9, 5)
    assert any(timeout for _, _, timeout in await moves(rig))


async def test_uptime_ends_at_the_last_answer_and_begins_again_with_the_next(rig, link):
    began_at = rig.clock.now()
    await ticks(rig, 2, 5)
    link(dead=True)
    await ticks(rig, 12, 5)
    assert await rig.bot.services.uptime.served(rig.guild.id, began_at) == 10
    link(dead=False)
    await ticks(rig, 3, 5)
    await rig.restart()
    assert await rig.bot.services.uptime.served(rig.guild.id, began_at) == 20
