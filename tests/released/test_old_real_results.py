"""Results with real dice, which a release closed after ten minutes, get their week."""

import pytest

from tests.released.conftest import RELEASES
from tests.released.test_old_contests import cast

pytestmark = pytest.mark.parametrize("release", RELEASES[2:], indirect=True)


@pytest.fixture
def dump(dump):
    """As if the upgrade had come while the ten minutes' timers ran."""
    real = "SELECT game_id FROM real_results"
    return f"{dump}\nUPDATE games SET due_at = 1 WHERE id IN ({real});"


async def test_no_old_timer_stays_due_for_ever(old):
    assert not await old.rig.rows("SELECT id FROM games WHERE due_at = 1")


async def test_a_result_can_be_struck_and_an_old_void_stays_the_admin_s(old):
    rig, [ida] = old.rig, cast(old, "Ida")
    await rig.restart(down_for=3600)
    assert not (await old.use(ida, "real, void", ":correct")).message.has(":unstrike")
    page = (await old.use(ida, "real, finished", ":correct")).message
    await rig.tap(ida, ":strike", page)
    await rig.tap(ida, ":confirm", page)
    assert (await old.table("real, finished")).struck
    assert not await rig.rows("SELECT 1 FROM real_results")
