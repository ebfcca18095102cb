"""`dicecup restore`."""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.demo.standin import Discord
from bot.errors import UserError
from bot.hosting.backup import back_up, restore
from tests.hosting.conftest import CHECKOUT
from tests.hosting.test_backups import DAY, contents, fill_the_disk, rows, write_release
from tests.hosting.test_cli import assert_one_line
from tests.hosting.test_copies import quiet, running
from tests.released.conftest import RELEASES, Upgraded
from tests.rig import TAP_GAP, ManualClock, game_id_on, running_rig
from tests.simulation.process import BotProcess
from tests.wire.staging import EN


async def test_a_killed_bot_plays_on_from_a_day_old_backup(dicecup, sqlite_url, tmp_path):
    clock = ManualClock()
    async with Discord(clock.now) as discord:
        discord.tap_gap, discord.patience = TAP_GAP, 60
        channel, ann = discord.add_guild().add_channel(), discord.add_person("Ann")
        bot = BotProcess(discord, database_url=sqlite_url)

        def board():
            return [message for message in channel.messages if game_id_on(message)][-1]

        async def wait(seconds):
            clock.advance(seconds)
            await bot.settle()

        async def play(turns):
            for _ in range(turns):
                await ann.tap(board(), ":roll")
                await bot.settle()
                await ann.choose(
                    board(), ":score", board().control(":score")["options"][0]["value"]
                )
                await bot.settle()

        try:
            await bot.start()
            await ann.command(channel, "yahtzee start")
            await bot.settle()
            await ann.tap(board(), ":begin")
            await bot.settle()
            await play(3)
            await wait(1)
            [backup] = (tmp_path / "backups").iterdir()
            yesterday = board().control(":roll")["custom_id"]
            await wait(DAY)
            await play(4)

            refused = await dicecup("restore", str(backup), DATABASE_URL=sqlite_url)
            assert_one_line(await refused.ending(), "Another Dicecup")
            await bot.kill()
            assert (tmp_path / "dicecup.db-wal").stat().st_size
            ending = await (await dicecup("restore", str(backup), DATABASE_URL=sqlite_url)).ending()
            assert (ending.code, ending.err) == (0, "")
            [aside] = tmp_path.glob("dicecup-before-restore-*.db")
            assert str(aside) in ending.out
            assert {path.suffix for path in tmp_path.glob(f"{aside.name}-*")} == {
                ".db-wal",
                ".db-shm",
            }
            assert rows(aside, "SELECT COUNT(*) FROM moves WHERE action = 'score'") == [(7,)]

            await bot.start()
            await wait(1)
            assert board().control(":roll")["custom_id"] == yesterday
            await play(10)
        finally:
            await bot.close()
        assert (bot.errors, discord.bad_requests) == ([], [])
    assert rows(sqlite_url, "SELECT complete FROM results") == [(1,)]
    assert len(list((tmp_path / "backups").iterdir())) == 2


async def test_boards_that_are_ahead_give_way_and_the_mover_is_called(rig, sqlite_url, tmp_path):
    first, second = await rig.begin(rig.ann, rig.bob, pace="slow")
    await rig.wait(1)
    [backup] = (tmp_path / "backups").iterdir()
    await rig.turn(first)
    ahead, elsewhere = rig.board(), rig.guild.add_channel("later")
    await rig.begin(rig.cyd, channel=elsewhere)
    await rig.stop_bot()
    await restore(sqlite_url, backup)
    rig.clock.advance(3 * DAY)
    await rig.start_bot()
    await rig.wait(1)

    assert rig.board().id > ahead.id
    assert f"<@{first.id}>" in rig.board().content
    await rig.tap(second, ":roll", ahead)
    assert len(rig.boards()) == 1
    assert not await rig.rows("SELECT * FROM moves")
    lost = await rig.tap(rig.cyd, ":roll", rig.board(elsewhere))
    assert lost.message.text == EN("error-no-such-game")
    assert (await rig.play()).phase == "finished"


@pytest.mark.parametrize("release", RELEASES)
async def test_a_backup_from_a_release_restores_and_plays(release, sqlite_url, tmp_path, caplog):
    write_release(backup := tmp_path / "old.db", release)
    before = backup.read_bytes()
    await restore(sqlite_url, backup)
    kept = json.loads((CHECKOUT / f"tests/golden/release-{release}/discord.json").read_bytes())
    made = []
    async with running_rig(
        sqlite_url, caplog, prepare=lambda rig: made.append(Upgraded(rig, kept))
    ) as rig:
        await rig.wait(1)
        channel = rig.discord.channels[(await made[0].table("slow")).channel_id]
        mover, moves = await made[0].mover("slow"), (await made[0].table("slow")).moves
        await rig.tap(mover, ":roll", rig.board(channel))
        assert (await made[0].table("slow")).moves > moves
    assert backup.read_bytes() == before


async def test_a_bad_file_gets_one_line_and_changes_nothing(sqlite_url, tmp_path, monkeypatch):
    write_release(sqlite_url)
    whole = Path(shutil.copy(sqlite_url, tmp_path / "good")).read_bytes()  # noqa: ASYNC240
    (tmp_path / "text").write_text("Dear diary" * 100)
    (tmp_path / "empty").touch()
    (tmp_path / "cut").write_bytes(whole[: len(whole) // 2])
    (tmp_path / "holed").write_bytes(whole[:-8192] + b"\xff" * 8192)
    rows(tmp_path / "foreign", "CREATE TABLE games (id)")
    write_release(tmp_path / "newer")
    async with running(sqlite_url):
        pass
    rows(tmp_path / "newer", "ALTER TABLE dicecup_migrations RENAME TO was")
    rows(tmp_path / "newer", "CREATE TABLE dicecup_migrations AS SELECT 999 AS version")
    before = contents(tmp_path)
    fill_the_disk(monkeypatch)
    for name, cause in {
        **dict.fromkeys(("text", "cut", "holed"), "damaged"),
        **dict.fromkeys(("empty", "foreign"), "not a Dicecup database"),
        "absent": "no file",
        "backups": "a folder",
        "newer": "newer release",
        "dicecup.db": "the database itself",
        "good": "too full",
    }.items():
        with pytest.raises(UserError, match=cause):
            await restore(sqlite_url, tmp_path / name)
    with pytest.raises(UserError, match="pg_restore"):
        await restore("postgresql://127.0.0.1/dicecup", tmp_path / "good")
    assert contents(tmp_path) == before


async def test_a_damaged_database_names_restore_which_mends_it(sqlite_url, tmp_path):
    write_release(tmp_path / "good.db")
    (tmp_path / "dicecup.db").write_text("Dear diary")
    with pytest.raises(UserError, match="dicecup restore FILE"):
        await back_up(sqlite_url, tmp_path / "copy.db")
    for _ in range(2):
        await restore(sqlite_url, tmp_path / "good.db")
    first, _ = sorted(tmp_path.glob("*-before-restore-*"))
    assert first.read_text() == "Dear diary"
    async with running(sqlite_url) as database:
        assert await database.read("SELECT 1 FROM results")


async def test_a_file_is_restored_with_its_own_log(sqlite_url, tmp_path):
    async with running(sqlite_url) as database:
        await database.write(quiet(5))
        for suffix in ("", "-wal"):
            shutil.copy(sqlite_url + suffix, tmp_path / f"aside.db{suffix}")
    await restore(str(tmp_path / "new" / "games.db"), tmp_path / "aside.db")
    assert rows(tmp_path / "new" / "games.db", "SELECT * FROM quiet_users") == [(5,)]


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root can give files away")
async def test_under_sudo_the_files_go_to_the_folders_owner(tmp_path):
    write_release(tmp_path / "good.db")
    (data := tmp_path / "data").mkdir()
    os.chown(data, 1234, 5678)
    await restore(str(data / "dicecup.db"), tmp_path / "good.db")
    assert {(path.stat().st_uid, path.stat().st_gid) for path in data.iterdir()} == {(1234, 5678)}


async def test_a_restore_that_is_cut_short_is_not_taken_for_a_first_start(
    sqlite_url, tmp_path, monkeypatch
):
    def die(*_):
        raise RuntimeError

    write_release(sqlite_url)
    write_release(tmp_path / "good.db")
    with monkeypatch.context() as patch, pytest.raises(RuntimeError):
        patch.setattr("bot.store.drivers.snapshot._publish", die)
        await restore(sqlite_url, tmp_path / "good.db")
    with pytest.raises(UserError, match="did not finish"):
        async with running(sqlite_url):
            pass
    assert not (tmp_path / "dicecup.db").exists()
    await restore(sqlite_url, tmp_path / "good.db")
    async with running(sqlite_url) as database:
        assert await database.read("SELECT 1 FROM results")


@pytest.mark.parametrize(
    "harm",
    [
        "DROP TABLE all_results",
        "DELETE FROM dicecup_migrations",
        "DELETE FROM dicecup_migrations WHERE version > 1",
        "DROP TABLE games; CREATE TABLE games (id)",
        "DROP TABLE dicecup_migrations; CREATE TABLE dicecup_migrations AS SELECT 'x' AS version",
    ],
)
async def test_a_file_without_the_schema_of_its_version_is_refused(sqlite_url, tmp_path, harm):
    async with running(sqlite_url):
        pass
    await back_up(sqlite_url, backup := tmp_path / "harmed.db")
    with closing(sqlite3.connect(backup)) as connection:
        connection.executescript(harm)
    before = contents(tmp_path)
    with pytest.raises(UserError, match="not a whole one"):
        await restore(sqlite_url, backup)
    assert contents(tmp_path) == before
