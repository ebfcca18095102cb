"""A ghost's owner is told once that they were beaten, whatever is restored."""

import pytest

from bot.hosting.backup import back_up
from tests.hosting.test_carrying import restored
from tests.wire.loaded import fill_cards
from tests.wire.rivals.test_ghost_pages import attempt, begin, news, result_of

LULL = 600


@pytest.mark.parametrize("sent_since", [True, False])
async def test_a_ping_that_the_backup_owes_comes_once(rig, tmp_path, sent_since):
    board = await begin(rig, rig.bob, await result_of(rig, {rig.ann: 62}))
    await rig.begin(rig.cyd)  # The ping waits for a lull in this game.
    await fill_cards(rig, {rig.bob: 110}, board)
    await rig.wait(10)
    await back_up(rig.database_url, backup := tmp_path / "backup.db")
    if sent_since:
        await rig.wait(LULL)
    assert len(news(rig.channel)) == sent_since
    await restored(rig, backup)
    await rig.wait(LULL)
    assert len(news(rig.channel)) == 1


async def test_a_ping_whose_reply_was_lost_counts_as_sent(rig, tmp_path):
    post = await result_of(rig, {rig.ann: 62})
    await back_up(rig.database_url, backup := tmp_path / "backup.db")
    rig.discord.faults.fail("create_message", status=503, applied=True).always()
    await fill_cards(rig, {rig.bob: 110}, await begin(rig, rig.bob, post))
    await rig.wait(1)
    assert await rig.rows("SELECT ping FROM ghost_tries") == [(1,)]
    rig.discord.faults.clear()
    await restored(rig, backup)
    await attempt(rig, rig.cyd, 116, post)
    assert len(news(rig.channel)) == 1


async def test_whoever_beats_a_ghost_next_brings_no_second_ping(rig, tmp_path):
    post = await result_of(rig, {rig.ann: 62})
    await back_up(rig.database_url, backup := tmp_path / "backup.db")
    await attempt(rig, rig.bob, 110, post)
    for _ in range(2):
        await restored(rig, backup)
    await attempt(rig, rig.cyd, 116, post)
    assert "1 tried · best: **Cyd** 116" in post.text
    assert len(news(rig.channel)) == 1
