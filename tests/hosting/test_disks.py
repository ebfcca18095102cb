"""A disk that is tight or full, and what is left on it after a deletion."""

import random
import resource
import shutil
import sqlite3
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest

from bot.errors import UserError
from bot.hosting.metrics import serve_metrics
from bot.store.drivers import snapshot
from bot.store.drivers.connect import locate
from tests.hosting.test_backups import DAY, contents, fill_the_disk, names, rows, write_release
from tests.rig import ManualClock


@pytest.fixture
async def file(sqlite_url):
    """A database with games, whose backups are dated by `file.clock`."""
    write_release(sqlite_url)
    await (await locate(sqlite_url, "off").open()).close()
    file = locate(sqlite_url, None, clock := ManualClock())
    file.clock = clock
    return file


@pytest.fixture
def disk_of(file, tmp_path, monkeypatch):
    """Makes the disk so many times the size of the database."""

    def disk_of(times):
        def usage(_):
            used = sum(path.stat().st_size for path in tmp_path.rglob("*.db"))
            return SimpleNamespace(free=times * file.path.stat().st_size - used)

        monkeypatch.setattr(snapshot, "_SPARE_BYTES", 0)
        monkeypatch.setattr(shutil, "disk_usage", usage)

    return disk_of


async def back_up(file, days=1):
    for _ in range(days):
        file.clock.advance(DAY)
        await file.backups.make("daily")


def ages(file):
    return [(file.clock.now() - each.made_at) / DAY for each in file.backups.found()]


@pytest.mark.parametrize(("times", "kept"), [(8.6, 7), (5.5, 4), (3.5, 2)])
async def test_on_a_tight_disk_old_backups_make_room(file, disk_of, times, kept):
    disk_of(times)
    await back_up(file, days=12)
    assert ages(file) == list(range(kept))


@pytest.mark.parametrize("newest_is_torn", [False, True])
async def test_with_no_room_at_all_the_last_good_backup_stays_and_the_others_expire(
    file, disk_of, newest_is_torn
):
    await back_up(file, days=3)
    newest, second, _ = (each.path for each in file.backups.found())
    if newest_is_torn:
        newest.write_bytes(newest.read_bytes()[:-4096] + b"\xff" * 4096)
    disk_of(2.5)
    for left in (3, 3, 3, 3, 3, 2, 2 if newest_is_torn else 1, 1, 1):
        with pytest.raises(UserError, match="too full"):
            await back_up(file)
        assert len(ages(file)) == left
    assert names(file.backups.folder) == [(second if newest_is_torn else newest).name]


async def test_what_a_restore_left_goes_like_a_backup(file, tmp_path):
    replaced = shutil.copy(file.path, tmp_path / "dicecup-before-restore-20260311T120001Z-1.db")
    (log := tmp_path / f"{replaced.name}-wal").touch()
    (draft := tmp_path / ".dicecup.db.k1lled").mkdir()
    (draft / "unfinished").touch()
    await back_up(file, days=7)
    assert (replaced.exists(), log.exists(), draft.exists()) == (True, True, False)
    await back_up(file)
    assert not list(tmp_path.glob("*before-restore*"))


async def test_what_an_earlier_release_set_aside_is_the_hosts_own(file, tmp_path):
    theirs = shutil.copy(file.path, tmp_path / "dicecup-replaced-20260311T120001Z-1.db")
    await back_up(file, days=9)
    assert theirs.exists()


async def test_a_replaced_database_stays_if_it_alone_has_the_games(file, tmp_path, caplog):
    replaced = file.path.rename(tmp_path / "dicecup-before-restore-20260311T120001Z-1.db")
    await (await file.open()).close()
    await back_up(file, days=9)
    assert replaced.exists() and f"lacks games that are in {replaced}" in caplog.text


@contextmanager
def no_file_may_grow():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


async def test_health_names_a_disk_that_takes_no_writes(
    rig, get, unused_tcp_port, monkeypatch, caplog
):
    rig.expect_errors = True
    health = f"http://127.0.0.1:{unused_tcp_port}/health"
    await rig.wait(1)
    async with serve_metrics("127.0.0.1", unused_tcp_port, rig.bot):
        with no_file_may_grow():
            await rig.wait(5)
        assert await get(health) == (503, "the database takes no writes: disk I/O error\n")
        await rig.wait(1)
        assert await get(health) == (200, "ok\n")
        fill_the_disk(monkeypatch)
        assert await get(health) == (503, "the database takes no writes: the disk is full\n")


def holding(folder, text):
    return [path.name for path, held in contents(folder).items() if text.encode() in held]


async def test_a_day_after_a_deletion_the_name_is_only_in_backups(rig, tmp_path):
    zed = rig.discord.add_person("Zedekiah")
    await rig.begin(zed, rig.bob)
    await rig.play()
    await rig.wait(1)
    await rig.bot.services.privacy.erase(zed.id)
    await rig.wait(DAY)
    assert holding(tmp_path, "Zedekiah") == ["dicecup-daily-20260311T120001Z.db"]


@pytest.mark.parametrize("cleared_by", ["midnight", "a start"])
async def test_copies_that_sqlite_left_between_rows_are_cleared(
    rig, tmp_path, monkeypatch, caplog, cleared_by
):
    if cleared_by == "a start":
        monkeypatch.setattr("bot.services.safekeeping.SCRUBBED_IN_PLAY_BYTES", 0)
    await rig.restart(backup_dir="off")
    await rig.wait(1)
    chance, growing = random.Random(1), []
    for row in range(600):  # As games' states grow, and so move between pages.
        growing.append(("INSERT INTO states VALUES (?, ?)", (row, "Zedekiah" + "a" * 300)))
        growing += [
            ("UPDATE states SET state = state || ? WHERE id = ?", ("b" * more, row - more % 20))
            for more in chance.sample(range(200), 5)
        ]
    await rig.bot.services.db.write(
        ("CREATE TABLE states (id INTEGER PRIMARY KEY, state TEXT)", ()),
        *growing,
        ("UPDATE states SET state = replace(state, 'Zedekiah', '')", ()),
    )
    await rig.bot.services.privacy.erase(rig.ann.id)
    await rig.wait(20)
    assert holding(tmp_path, "Zedekiah") == ["dicecup.db"]
    await rig.wait(DAY)
    if cleared_by == "a start":
        assert "until the bot is restarted" in caplog.text
        await rig.restart(backup_dir="off")
    assert holding(tmp_path, "Zedekiah") == []


async def test_the_checkpoint_is_the_writers_and_waits_for_no_reader(rig, sqlite_url, monkeypatch):
    statements, connect = [], sqlite3.connect

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(lambda sql: statements.append((id(connection), sql)))
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", traced)
        await rig.restart()
    await rig.wait(1)
    with closing(sqlite3.connect(sqlite_url)) as slow:
        slow.execute("BEGIN")
        slow.execute("SELECT * FROM games")
        await rig.begin(rig.ann)
        statements.clear()
        await rig.wait(20)
        [writer] = {who for who, sql in statements if sql == "BEGIN IMMEDIATE"}
        assert [each for each in statements if "PRAGMA" in each[1]] == [
            (writer, "PRAGMA busy_timeout = 0"),
            (writer, "PRAGMA wal_checkpoint(TRUNCATE)"),
            (writer, "PRAGMA busy_timeout = 2000"),
        ]
    await rig.wait(1)
    assert rows(shutil.copy(sqlite_url, f"{sqlite_url}.copy"), "SELECT 1 FROM games")
