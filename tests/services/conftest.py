import pytest

from bot.services.game import lobbies
from bot.services.hub import Services
from bot.store.drivers.connect import locate
from tests.rig import ManualClock
from tests.services.club import Club


@pytest.fixture
async def services(sqlite_url, seeded_games, monkeypatch):
    """The services over an empty database, at noon UTC on Wednesday 11 March 2026."""
    # A night's id decides its seats and dice, so it comes from the seeded source too.
    monkeypatch.setattr("bot.services.nights.format.secrets", lobbies.secrets)
    database = await locate(sqlite_url).open()
    yield Services(database, ManualClock())
    await database.close()


@pytest.fixture
def club(services):
    return Club(services)
