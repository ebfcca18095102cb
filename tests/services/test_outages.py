"""A link that is dead and not yet noticed is an outage too."""

import pytest

from tests.services.club import ANN, SERVER


@pytest.mark.parametrize(("alive", "excused"), [(True, ()), (False, ("2026-03-11",))])
async def test_a_day_that_ends_on_a_silent_link_is_excused(club, services, alive, excused):
    async def quiet_on(_shard_id, _in_doubt):
        return 0 if alive else None

    await club.daily(ANN)
    club.go_to("2026-03-11 23:59")
    await services.uptime.beat()
    services.uptime.quiet_on = quiet_on
    club.go_to("2026-03-12")
    assert await services.daily.outages.due(club.shards, 10) == [SERVER]
    await services.daily.outages.excuse(SERVER)
    assert (await services.guilds.settings(SERVER)).short_days == excused
    assert await services.daily.outages.due(club.shards, 10) == []
