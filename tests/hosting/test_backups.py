"""What keeps a SQLite file safe with nobody asking: backups, and the checkpoint."""

import asyncio
import shutil
import sqlite3
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from bot.errors import UserError
from bot.i18n import words_in
from bot.store.drivers import snapshot
from bot.store.drivers.backups import DAILY_KEPT, UPGRADES_KEPT
from bot.store.drivers.connect import locate
from bot.store.drivers.migrate import MIGRATIONS
from bot.store.drivers.sqlite import Damaged
from tests.hosting.conftest import CHECKOUT
from tests.hosting.test_copies import dump
from tests.rig import ManualClock

HOUR, DAY = 3600, 86_400


def rows(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def write_release(path, release="0.1.0"):
    script = CHECKOUT / "tests" / "golden" / f"release-{release}" / "database.sql"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script.read_text(encoding="utf-8"))


def fill_the_disk(monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=4096))


@pytest.fixture
def backups(tmp_path):
    return tmp_path / "backups"


async def test_there_is_one_a_day_through_restarts_and_seven_are_kept(rig, backups):
    assert not backups.exists()
    await rig.wait(1)
    await rig.restart(down_for=HOUR)
    await rig.wait(HOUR)
    assert names(backups) == ["dicecup-daily-20260311T120001Z.db"]
    own = {"monday.db", "dicecup-daily-20200101T000000Z.db.keep", "other-daily-20200101T000000Z.db"}
    for name in own:
        (backups / name).write_text("mine")
    for _ in range(9):
        await rig.wait(DAY)
    made = sorted({*names(backups)} - own)
    assert [name[20:22] for name in made] == [str(day) for day in range(14, 21)]
    assert own < {*names(backups)}
    assert (backups / made[0]).stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(("down_for", "days_left"), [(0, 7), (5, 2), (30, 0)])
async def test_erased_data_leaves_within_eight_days_or_at_the_next_start(
    rig, sqlite_url, backups, down_for, days_left
):
    def kept():
        return any(str(rig.ann.id) in "".join(dump(path)) for path in backups.iterdir())

    await rig.begin(rig.ann)
    await locate(sqlite_url, None, rig.clock).backups.make("upgrade")
    await rig.wait(1)
    await rig.bot.services.privacy.erase(rig.ann.id)
    await rig.restart(down_for=down_for * DAY + 1)
    await rig.wait(1)
    for _ in range(days_left):
        assert kept()
        await rig.wait(DAY)
    assert not kept()


@pytest.mark.parametrize("language", sorted(names(CHECKOUT / "bot" / "locales")))
def test_players_are_told_how_long_backups_last(language):
    for key in ("me-data", "me-erased"):
        assert f" {DAILY_KEPT + 1} " in words_in(language, "yahtzee")(key)


@pytest.mark.parametrize("fault", ["full beforehand", "full midway", "bad copy"])
async def test_a_failure_costs_a_warning_and_no_older_backup(
    rig, backups, monkeypatch, caplog, fault
):
    def fail(*_):
        raise Damaged("torn") if fault == "bad copy" else OSError(28, "No space left on device")

    for _ in range(DAILY_KEPT):
        await rig.wait(DAY)
    before = contents(backups)
    with monkeypatch.context() as patch:
        if fault == "full beforehand":
            fill_the_disk(patch)
        else:
            patch.setattr(snapshot, "check_integrity" if fault == "bad copy" else "_flush", fail)
        for seconds in (DAY, 60, 60):
            await rig.wait(seconds)
    assert caplog.text.count("The daily backup failed") == 1
    assert (contents(backups), len(names(backups))) == (before, DAILY_KEPT)
    await rig.wait(HOUR)
    assert len(contents(backups).keys() - before.keys()) == 1


async def test_a_slow_backup_holds_up_no_tap_and_shows_no_file_until_it_is_whole(
    rig, backups, monkeypatch
):
    await rig.begin(rig.ann)
    loop, reached, go_on = asyncio.get_running_loop(), asyncio.Event(), threading.Event()

    def flush(*_):
        loop.call_soon_threadsafe(reached.set)
        go_on.wait(60)

    monkeypatch.setattr(snapshot, "_flush", flush)
    rig.clock.advance(1)
    await reached.wait()
    try:
        await rig.ann.tap(rig.board(), ":roll")
        assert await rig.rows("SELECT action FROM moves") == [("roll",)]
        assert not list(backups.rglob("*.db"))
        [unfinished] = backups.iterdir()
    finally:
        go_on.set()
    await rig.settle()

    unfinished.mkdir()  # As a kill would have left it.
    (unfinished / "unfinished").write_text("half")
    await rig.wait(DAY)
    assert [path.suffix for path in backups.iterdir()] == [".db", ".db"]


async def test_a_clock_that_was_wrong_neither_stops_backups_nor_keeps_them(
    rig, sqlite_url, backups
):
    for day in range(DAILY_KEPT):
        future = ManualClock(rig.clock.now() + (1000 + day) * DAY)
        await locate(sqlite_url, None, future).backups.make("daily")
    for _ in range(DAILY_KEPT):
        await rig.wait(DAY)
    assert [name[14:18] for name in names(backups)] == ["2026"] * DAILY_KEPT


async def test_the_setting_moves_them_or_turns_them_off(rig, tmp_path, backups):
    await rig.restart(backup_dir="off")
    await rig.wait(DAY)
    assert not list(tmp_path.rglob("*daily*"))
    await rig.restart(backup_dir=str(tmp_path / "far" / "away"))
    await rig.wait(1)
    assert len(names(tmp_path / "far" / "away")) == 1
    assert not backups.exists()


async def test_the_file_alone_is_whole_within_a_minute(rig, sqlite_url, tmp_path):
    await rig.wait(1)
    await rig.begin(rig.ann)
    await rig.play()
    await rig.wait(59)
    copy = shutil.copy(sqlite_url, tmp_path / "download.db")
    assert rows(copy, "SELECT COUNT(*) FROM results") == [(1,)]
    assert rows(copy, "PRAGMA integrity_check") == [("ok",)]


async def test_an_upgrade_is_backed_up_first_and_only_a_few_are_kept(sqlite_url, tmp_path, backups):
    clock = ManualClock()
    for _ in range(UPGRADES_KEPT + 1):
        (tmp_path / "dicecup.db").unlink(missing_ok=True)
        write_release(sqlite_url)
        released = dump(sqlite_url)
        for _ in range(2):  # The second start has nothing to upgrade.
            clock.advance(1)
            await (await locate(sqlite_url, None, clock).open()).close()
    assert names(backups) == [f"dicecup-upgrade-20260311T12000{n}Z.db" for n in (3, 5, 7)]
    assert dump(max(backups.iterdir())) == released != dump(sqlite_url)


async def test_with_no_room_for_a_backup_there_is_no_upgrade_unless_they_are_off(
    sqlite_url, monkeypatch, backups
):
    write_release(sqlite_url)
    released = dump(sqlite_url)
    fill_the_disk(monkeypatch)
    with pytest.raises(UserError, match=r"not upgraded without a backup.*too full"):
        await locate(sqlite_url).open()
    assert (dump(sqlite_url), names(backups)) == (released, [])
    await (await locate(sqlite_url, "off").open()).close()
    assert len(rows(sqlite_url, "SELECT * FROM dicecup_migrations")) == len(names(MIGRATIONS))


async def test_an_empty_database_does_not_push_out_the_last_backup_with_games(
    sqlite_url, tmp_path, backups, caplog
):
    file = locate(sqlite_url, None, clock := ManualClock())

    async def run(days):
        await (await file.open()).close()
        for _ in range(days):
            clock.advance(DAY)
            await file.backups.make("daily")

    write_release(sqlite_url)
    await run(2)
    good = file.backups.found()[0].path
    assert "lacks games" not in caplog.text
    (tmp_path / "dicecup.db").unlink()
    await run(DAILY_KEPT + 1)
    assert [each.path for each in file.backups.found()[DAILY_KEPT:]] == [good]
    assert f"lacks games that are in {good}" in caplog.text
    write_release(later := tmp_path / "later.db")
    with closing(sqlite3.connect(later)) as connection, connection:
        connection.execute("UPDATE games SET created_at = ?", (clock.now(),))
    later.replace(sqlite_url)
    await run(DAILY_KEPT + 1)
    assert good.exists(), "new games do not make up for the lost ones"
    shutil.copy(good, sqlite_url)
    await run(1)
    assert len(names(backups)) == DAILY_KEPT
