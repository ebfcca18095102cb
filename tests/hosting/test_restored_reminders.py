"""A restore brings back no reminder that was stopped or sent."""

from bot.hosting.backup import back_up
from tests.hosting.test_carrying import restored
from tests.wire.standings.test_reminders import pinged, switch, until


async def test_a_stop_stands_and_a_sent_reminder_is_not_repeated(rig, tmp_path):
    await switch(rig, rig.ann)
    await switch(rig, rig.bob)
    await back_up(rig.database_url, backup := tmp_path / "backup.db")
    await switch(rig, rig.bob)
    await until(rig, "11T21:00:00")
    await restored(rig, backup)
    assert pinged(rig.channel) == [[rig.ann]]
    await until(rig, "12T21:00:00")
    assert pinged(rig.channel) == [[rig.ann], [rig.ann]]
