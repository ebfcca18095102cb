"""A release's database opens whole, and its games go on."""

import json
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import asdict

import pytest

from bot.engine.record_reader import read_record
from bot.engine.replay import replay
from bot.services.game import codec
from bot.store.drivers.connect import locate
from bot.store.drivers.migrate import MIGRATIONS

OPEN_GAMES = ("lobby", "locked", "slow", "party", "daily", "parked", "computer", "direct")
LATER_OPEN_GAMES = (
    *("night", "chat", "house", "house lobby", "last round"),
    *("match", "challenge", "duel", "real", "real lobby", "alone"),
)
COMPUTER_SECONDS = 7
# It held only aliases of people who had deleted their data.
DROPPED = {"former_rivals"}
# Where the rows of two former tables are now.
MOVED = {
    "void_results": "all_results WHERE void = 1 AND kind <> 'real'",
    "real_results": "all_results WHERE kind = 'real'",
}


@pytest.fixture
def as_released(dump):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(dump)
        yield connection


def within(old, new):
    """Whether JSON still has all that it had; objects may have gained keys."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(
            key in new and within(old[key], new[key]) for key in old
        )
    if isinstance(old, list):
        return isinstance(new, list) and len(old) == len(new) and all(map(within, old, new))
    return old == new


def renamed(value):
    """A stored value, with today's names for two fields of a tournament that is being played."""
    if isinstance(value, str) and '"bracket": {' in value and '"stage": "playing"' in value:
        names = {"misses": "refused_endings", "barred": "refused_thread"}
        return json.dumps({names.get(key, key): each for key, each in json.loads(value).items()})
    return value


async def lost_rows(as_released, database, table):
    old = as_released.execute(f"SELECT * FROM {table}")
    columns = ", ".join(column for column, *_ in old.description)
    new = await database.read(f"SELECT {columns} FROM {MOVED.get(table, table)}")
    return Counter(tuple(map(renamed, row)) for row in old) - Counter(map(tuple, new))


async def test_every_migration_applies_and_every_row_stays(old_database, as_released):
    tables = as_released.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    database = await locate(old_database).open()
    try:
        applied = await database.read("SELECT version FROM dicecup_migrations")
        assert len(applied) == len(list(MIGRATIONS.glob("*.sql")))
        for table in {table for (table,) in tables} - DROPPED:
            assert not await lost_rows(as_released, database, table), table
    finally:
        await database.close()


def test_every_game_is_read_and_written_again_whole(as_released):
    states = [state for (state,) in as_released.execute("SELECT state FROM games")]
    assert len(states) > len(OPEN_GAMES)
    for state in states:
        assert within(json.loads(state), json.loads(codec.encode(codec.decode(state))))


async def test_the_upgrade_keeps_results_settings_erasures_and_open_games(old, as_released):
    rig, services = old.rig, old.rig.bot.services
    for _ in range(3):
        await rig.wait(COMPUTER_SECONDS)
    for table in ("results", "standings", "ratings", "skills", "tallies", "quiet_users", "moves"):
        assert not await lost_rows(as_released, services.db, table), table
    [(settings,)] = as_released.execute("SELECT settings FROM guilds")
    in_force = json.dumps(asdict(await services.guilds.settings(rig.guild.id)))
    assert within(json.loads(settings), json.loads(in_force))
    assert (await old.table("void")).void
    assert "Cyd" not in codec.encode(await old.table("erased"))
    for name in old.games:
        table = await old.table(name)
        assert table.is_open == (name in OPEN_GAMES + LATER_OPEN_GAMES), name
        assert not any(player.strikes for player in table.players), name


async def test_the_old_clocks_run_out_and_only_the_open_day_is_posted(old):
    rig = old.rig
    settings = await rig.bot.services.guilds.settings(rig.guild.id)
    for _ in range(13):
        await rig.wait(3600)
    assert (await old.table("lobby")).ending == "expired"
    assert (await old.table("daily")).ending == "day-closed"
    assert (old.games["locked"],) in await rig.rows("SELECT game_id FROM moves WHERE timeout = 1")
    released = {message.id for message in old.posted.values()}
    messages = rig.discord.channels[settings.daily_channel].messages
    [post] = (message for message in messages if message.id not in released)
    assert str((await old.table("finished daily")).game.total(0)) in post.text


async def test_the_old_results_count_for_their_season(old, as_released):
    rig = old.rig
    finishers = as_released.execute(
        "SELECT DISTINCT user_id FROM results WHERE for_wins AND complete AND user_id"
    )
    scorers = set(await rig.rows("SELECT user_id FROM season_totals WHERE points > 0"))
    assert scorers >= set(finishers) != set()


@pytest.mark.parametrize("name", OPEN_GAMES)
async def test_an_open_game_can_be_finished_and_its_record_holds(old, name):
    rig, channel = old.rig, old.posted[name].channel
    if name == "lobby":
        await old.use(rig.ann, name, ":begin")
    elif not (await old.table(name)).is_private:
        await rig.command(rig.bob, "board", channel=channel)
    for _ in range(100):
        if not (table := await old.table(name)).is_open:
            break
        if (person := await old.mover(name)) is None:
            await rig.wait(COMPUTER_SECONDS)
        elif table.is_private:
            games = (await rig.command(person, "games", channel=channel)).message
            await rig.turn(person, (await rig.tap(person, f"{table.id}:open", games)).message)
        else:
            await rig.turn(person, rig.board(channel))
    assert table.phase == "finished"
    assert all(len(seat.card.boxes) == table.rules.rounds for seat in table.game.seats)
    totals = {table.players[seat].user_id: table.game.total(seat) for seat in table.people}
    stored = await rig.rows("SELECT user_id, score FROM results WHERE game_id = ?", table.id)
    assert dict(stored) == totals
    record = await rig.bot.services.archive.record(table, ["Someone"] * len(table.players))
    replayed = replay(read_record(record.to_json().encode()))
    assert [seat.card for seat in replayed.seats] == [seat.card for seat in table.game.seats]
