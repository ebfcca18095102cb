"""Today's bot, started on what each release left behind."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import asyncpg
import pytest

from tests.released.restoring import add_roles, restore
from tests.rig import running_rig
from tests.wire.staging import EN

RELEASES = ("0.1.0", "0.2.0", "0.3.0")
UPGRADE_SECONDS = 600


class Upgraded:
    """The release's games and messages, by the names that `server.Recording` gave them."""

    def __init__(self, rig, kept):
        self.rig = rig
        self.games = kept["games"]
        self.forms = kept.get("forms", {})
        self.prize = add_roles(rig, kept)
        # Screens keep showing the release's controls, whatever the bot has drawn since.
        self.posted = {name: message.snapshot() for name, message in restore(rig, kept).items()}

    async def table(self, name):
        return await self.rig.bot.services.tables.reload(self.games[name])

    async def seat(self, name, person):
        table = await self.table(name)
        return table.game.seats[table.seat_of(person.id)]

    async def mover(self, name):
        """A person whom the game is waiting for, if there is one."""
        table = await self.table(name)
        waiting = (table.players[seat].user_id for seat in table.movers)
        return self.rig.discord.people.get(next(filter(None, waiting), None))

    def id_parts(self, name, action):
        """The id of a message's first control that has this in it, split at its colons."""
        ids = (each.get("custom_id", "") for each in self.posted[name].controls)
        return next(each for each in ids if action in each).split(":")

    async def use(self, person, name, suffix, value=None):
        """Tap or pick from an old control, which the bot must still know."""
        rig, message = self.rig, self.posted[name]
        if value is None:
            call = await rig.tap(person, suffix, message)
        else:
            call = await rig.choose(person, suffix, value, message)
        assert EN("error-unknown") not in [each.text for each in call.messages], call
        return call


@pytest.fixture(params=RELEASES)
def release(request):
    return Path(__file__).parents[1] / "golden" / f"release-{request.param}"


@pytest.fixture
def dump(release):
    return (release / "database.sql").read_text(encoding="utf-8")


@pytest.fixture
async def old_database(database_url, dump):
    if database_url.startswith("postgres"):
        connection = await asyncpg.connect(database_url)
        try:
            await connection.execute(dump)
        finally:
            await connection.close()
    else:
        with closing(sqlite3.connect(database_url)) as connection:
            connection.executescript(dump)
    return database_url


@pytest.fixture
async def old(release, old_database, caplog):
    upgraded = None

    # The old channels must be there before the bot sees their games, or it would close them.
    def prepare(rig):
        nonlocal upgraded
        upgraded = Upgraded(rig, json.loads((release / "discord.json").read_bytes()))
        rig.clock.advance(UPGRADE_SECONDS)

    async with running_rig(old_database, caplog, prepare=prepare):
        yield upgraded
