"""Games with real dice in `games`."""

from tests.wire.real.kitchen import finish, sit_down


async def test_a_finished_game_with_guests_is_listed_once(rig_on_each_database):
    rig = rig_on_each_database
    await sit_down(rig)
    await finish(rig)
    game_id = (await rig.table()).id
    inbox = (await rig.command(rig.ann, "games")).message
    rematches = [each for each in inbox.controls if each.get("custom_id", "").endswith(":rematch")]
    assert [each["custom_id"] for each in rematches] == [f"1:{game_id}:rematch"]
