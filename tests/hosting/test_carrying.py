"""What `dicecup restore` carries over from the database that it replaces."""

import gzip
import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from bot.errors import UserError
from bot.hosting.backup import back_up, restore
from bot.services.game.table import Player
from bot.services.hub import Services
from tests.hosting.test_backups import DAY, rows, write_release
from tests.hosting.test_copies import running
from tests.released.conftest import RELEASES
from tests.rig import ManualClock
from tests.services.club import refused
from tests.wire.cups.knockouts import begin_cup, crowns, win
from tests.wire.nights.evenings import MINUTE, begin_night, play_out, points_on
from tests.wire.staging import EN, finish, note

VERSION = "SELECT MAX(version) FROM dicecup_migrations"


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "backup.db"


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return "\n".join(connection.iterdump())


def spoil(path):
    Path(path).write_text("Dear diary" * 100)


async def restored(rig, backup, harm=None):
    await rig.stop_bot()
    if harm:
        harm(rig.database_url)
    await restore(rig.database_url, backup)
    stored = dump(rig.database_url)
    await rig.start_bot()
    await rig.wait(1)
    return stored


async def test_deletions_bans_and_lifted_bans_are_carried_over(rig, backup, capsys):
    rig.ann.name = "Annabelle"
    await rig.begin(rig.ann, rig.bob)
    await finish(rig, 200, 100)
    await rig.begin(rig.ann, rig.bob, rig.mod)
    await rig.command(rig.mod, "ban", player=rig.cyd)
    await back_up(rig.database_url, backup)
    await rig.bot.services.privacy.erase(rig.ann.id)
    await rig.bot.services.bans.ban(rig.guild.id, rig.bob.id)
    await rig.command(rig.mod, "ban", player=rig.cyd, off=True)
    for _ in range(2):
        stored = await restored(rig, backup)
        assert "Annabelle" not in stored
        assert str(rig.ann.id) not in stored
        assert await rig.rows("SELECT user_id FROM bans") == [(rig.bob.id,)]
        assert [member.name for member in (await rig.table()).members] == ["Mod"]
        assert capsys.readouterr().out.count("carried over: 1.") == 2


async def test_a_deletion_that_was_only_begun_is_carried_without_any_result(rig, backup):
    await rig.command(rig.bob, "start", opponent=rig.ann)
    await rig.bot.services.privacy.set_pings(rig.cyd.id, False)
    await back_up(rig.database_url, backup)
    for person in (rig.ann, rig.cyd):
        await rig.bot.services.erasure.begin(person.id, 0)
    stored = await restored(rig, backup)
    assert str(rig.ann.id) not in stored
    assert str(rig.cyd.id) not in stored


async def test_someone_who_came_back_before_the_backup_keeps_their_new_games(rig, backup):
    await rig.begin(rig.ann)
    await finish(rig, 100)
    await back_up(rig.database_url, older := backup.with_name("older.db"))
    await rig.bot.services.privacy.erase(rig.ann.id)
    await rig.begin(rig.ann)
    await finish(rig, 200)
    await back_up(rig.database_url, backup)
    for file, scores in ((backup, [(200,)]), (older, []), (backup, [(200,)])):
        await restored(rig, file)
        assert await rig.rows("SELECT score FROM results WHERE user_id IS NOT NULL") == scores


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("noted", [True, False], ids=["now", "by an older release"])
async def test_a_deletion_is_carried_into_a_backup_from_a_release(
    sqlite_url, backup, release, noted
):
    write_release(backup, release)
    shutil.copy(backup, sqlite_url)
    [(user_id,)] = rows(backup, "SELECT MAX(user_id) FROM results")
    async with running(sqlite_url) as database:
        await Services(database, ManualClock()).privacy.erase(user_id)
        if not noted:
            await database.write(("DELETE FROM erased", ()))
    await restore(sqlite_url, backup)
    left = {line.split()[2] for line in dump(sqlite_url).splitlines() if str(user_id) in line}
    assert left <= {'"role_holders"', '"bans"'}
    assert rows(sqlite_url, "SELECT 1 FROM results WHERE user_id IS NULL")


@pytest.mark.parametrize("release", RELEASES)
async def test_closing_games_leaves_a_backup_fit_for_its_own_release(sqlite_url, backup, release):
    write_release(backup, release)
    spoil(sqlite_url)
    await restore(sqlite_url, backup)
    assert rows(sqlite_url, VERSION) == rows(backup, VERSION)
    before = dict(rows(backup, "SELECT id, state FROM games WHERE is_open = 1"))
    after = dict(rows(sqlite_url, "SELECT id, state FROM games"))
    for game_id, state in before.items():
        old, new = json.loads(state), json.loads(after[game_id])
        assert list(old) == list(new)
        assert new["ending"] == (None if old["options"]["mode"] == "real" else "ended")
    assert before


async def test_a_game_or_lobby_that_has_ended_since_is_closed_and_no_other(rig, backup):
    lobby, other = rig.guild.add_channel("lobby"), rig.guild.add_channel("other")
    await rig.begin(rig.ann, rig.bob)
    await rig.command(rig.ann, "start", channel=lobby)
    await rig.begin(rig.cyd, channel=other)
    await rig.wait(1)
    await back_up(rig.database_url, backup)
    await finish(rig, 200, 100)
    await rig.tap(rig.ann, ":begin", rig.board(lobby))
    await rig.command(rig.ann, "end", channel=lobby)
    await restored(rig, backup)
    assert await rig.rows("SELECT live_channel_id FROM games WHERE is_open = 1") == [(other.id,)]
    assert not await rig.rows("SELECT 1 FROM results")
    assert (await rig.table()).ending == "restored"
    assert EN("ending-restored") in rig.board(lobby).text
    await rig.begin(rig.ann, rig.bob)
    assert (await rig.table()).phase == "playing"


async def test_a_cup_deals_a_closed_match_again_with_new_dice(rig, backup):
    await begin_cup(rig)
    await back_up(rig.database_url, backup)
    [(first,)] = await rig.rows("SELECT id FROM games")
    await win(rig, rig.cyd, rig.bob)
    await restored(rig, backup)
    for _ in range(3):
        await rig.wait(1)
    [(again,)] = await rig.rows("SELECT id FROM games WHERE is_open = 1")
    closed, dealt = await rig.bot.services.tables.readable([first, again])
    assert (closed.ending, dealt.cup_id) == ("restored", closed.cup_id)
    assert dealt.seed != closed.seed
    await win(rig, rig.bob, rig.cyd)
    await win(rig, rig.bob, rig.ann)
    assert "**Bob** wins the cup" in crowns(rig)[0].content


@pytest.mark.parametrize("ended_since", [True, False])
async def test_a_night_goes_on_or_ends_on_its_earlier_games(rig, backup, ended_since):
    await begin_night(rig, rig.ann, rig.bob, games=2)
    await play_out(rig, {rig.ann: 116, rig.bob: 62})
    await rig.wait(3 * MINUTE)
    await rig.wait(1)
    await back_up(rig.database_url, backup)
    if ended_since:
        await play_out(rig, {rig.ann: 18, rig.bob: 110})
    await restored(rig, backup)
    if not ended_since:
        await play_out(rig, {rig.ann: 18, rig.bob: 110})
    await rig.wait(1)
    sums = [("Ann", 116), ("Bob", 62)] if ended_since else [("Bob", 172), ("Ann", 134)]
    assert points_on(rig.channel.messages[-1]) == sums
    assert not await rig.rows("SELECT id FROM games WHERE is_open = 1")
    assert not await rig.rows("SELECT 1 FROM nights")


async def test_nobody_plays_a_days_dice_again_or_once_its_seed_is_shown(rig, backup):
    await rig.command(rig.ann, "daily")
    await back_up(rig.database_url, backup)
    await rig.command(rig.bob, "daily")
    await restored(rig, backup)
    assert note(await rig.command(rig.bob, "daily")).text == EN("error-daily-used")
    [(seed,)] = await rig.rows("SELECT seed FROM days")
    await rig.wait(DAY)
    await restored(rig, backup)
    await rig.command(rig.ann, "daily")
    [(state,)] = await rig.rows("SELECT state FROM games WHERE is_open = 1")
    assert seed not in state


async def test_an_unreadable_database_closes_every_game_and_is_told_of(rig, backup, capsys):
    await rig.begin(rig.ann, rig.bob)
    await rig.command(rig.mod, "ban", player=rig.cyd)
    await back_up(rig.database_url, backup)
    await restored(rig, backup, spoil)
    assert "not carried over: deletions; bans; which games" in capsys.readouterr().out
    assert (await rig.table()).ending == "restored"
    assert await rig.rows("SELECT user_id FROM bans") == [(rig.cyd.id,)]


async def test_a_database_that_was_begun_afresh_lifts_no_ban(rig, backup, capsys):
    await rig.begin(rig.ann, rig.bob)
    await rig.command(rig.mod, "ban", player=rig.cyd)
    await back_up(rig.database_url, backup)
    await rig.bot.services.db.write(("DELETE FROM games", ()), ("DELETE FROM bans", ()))
    await restored(rig, backup)
    assert "were not carried over" in capsys.readouterr().out
    assert (await rig.table()).is_open
    assert await rig.rows("SELECT user_id FROM bans") == [(rig.cyd.id,)]


async def test_a_newer_backup_over_an_older_one_keeps_its_bans(rig, backup):
    await rig.begin(rig.ann)
    await finish(rig, 100)
    await back_up(rig.database_url, older := backup.with_name("older.db"))
    await rig.wait(1)
    await rig.begin(rig.ann)
    await rig.command(rig.mod, "ban", player=rig.cyd)
    await back_up(rig.database_url, backup)
    await restored(rig, older, spoil)
    await restored(rig, backup)
    assert await rig.rows("SELECT user_id FROM bans") == [(rig.cyd.id,)]


async def test_a_restore_that_was_cut_short_still_carries_a_deletion(rig, backup):
    def cut_short(path):
        Path(f"{path}.restoring").touch()
        Path(path).rename(backup.with_name("dicecup-before-restore-20260311T120000Z-1.db"))

    await rig.begin(rig.ann)
    await back_up(rig.database_url, backup)
    await rig.bot.services.privacy.erase(rig.ann.id)
    assert str(rig.ann.id) not in await restored(rig, backup, cut_short)


async def test_other_kinds_of_file_are_told_what_restore_takes(sqlite_url, backup, tmp_path):
    write_release(backup)
    (folder := tmp_path / "elsewhere").mkdir()
    newest = shutil.copy(backup, folder / "dicecup-daily-20260311T120000Z.db")
    (tmp_path / "a.gz").write_bytes(gzip.compress(backup.read_bytes()))
    (tmp_path / "a.sql").write_text(dump(backup), encoding="utf-8")
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.write(backup)
    kinds = {"a.gz": "compressed", "a.zip": "archive", "a.sql": "dump", "elsewhere": "folder"}
    for name, kind in kinds.items():
        with pytest.raises(UserError, match=rf"{kind}.* takes a plain \.db file") as refused:
            await restore(sqlite_url, tmp_path / name, str(folder))
        assert str(newest) in str(refused.value)


async def test_a_restore_gives_no_second_try_at_a_ghost_game(rig, backup):
    await rig.begin(rig.ann)
    await finish(rig, 100)
    [(original_id,)] = await rig.rows("SELECT id FROM games")
    tapped = original_id, rig.guild.id, rig.channel.id, Player(rig.bob.id, "Bob"), "en"
    await back_up(rig.database_url, backup)
    await rig.bot.services.ghosts.attempt(*tapped)
    await restored(rig, backup)
    with refused("ghost-used"):
        await rig.bot.services.ghosts.attempt(*tapped)
    await rig.bot.services.privacy.erase(rig.ann.id)
    assert not await rig.rows("SELECT 1 FROM erasures")
