"""`doctor` passes only what `run` can run, and both name what is nearly right."""

import os
import signal
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from bot.config import Settings, parse_settings
from bot.demo.loopback import TOKEN
from bot.errors import UserError
from bot.hosting import doctor, wiping
from bot.hosting.login import required_token
from bot.hosting.near_misses import misspelt_settings
from bot.hosting.run import run
from bot.store.drivers.connect import locate
from tests.hosting.conftest import CHECKOUT
from tests.hosting.test_cli import assert_one_line
from tests.rig import ManualClock

SHAPED = f"{'s3cret' * 4}.abcdef.{'s3cret' * 6}"


@pytest.fixture(autouse=True)
def host(standin, folder, monkeypatch):
    """In this process, which is quicker than starting one. The stand-in has discord.py's ear."""
    monkeypatch.chdir(folder)
    for module in ("doctor", "run"):
        monkeypatch.setattr(f"bot.hosting.{module}.start_logging", lambda _: None)
    for name in ("DISCORD_TOKEN", "DISCORD_BOT_TOKEN", "BOT_TOKEN", "TOKEN", "DATABASE_URL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def examine(capsys):
    async def examine(**variables):
        """Give the lines that are not `ok`."""
        try:
            await doctor.examine({"DISCORD_TOKEN": TOKEN} | variables)
            passed = True
        except UserError:
            passed = False
        printed = capsys.readouterr().out
        assert passed == ("FAULT" not in printed)
        assert "s3cret" not in printed
        return [line for line in printed.splitlines() if not line.startswith("ok")]

    return examine


@pytest.fixture
def well_set_up(standin):
    standin.set_install_scopes("bot", "applications.commands")


@pytest.mark.parametrize(
    ("application", "logins", "variables", "cause"),
    [
        ({"interactions_endpoint_url": "https://bot.invalid"}, 0, {}, "Interactions Endpoint"),
        ({"approximate_guild_count": 5001}, 0, {"SHARD_COUNT": "2"}, "raise SHARD_COUNT"),
        ({}, 999, {"SHARD_COUNT": "2"}, "used up its logins"),
        ({}, 0, {"DATABASE_URL": "${PG}"}, "variable"),
        ({}, 0, {"DISCORD_TOKEN": "1" * 19}, "Application ID"),
        ({}, 0, {"DISCORD_TOKEN": "ab" * 32}, "Public Key"),
        ({}, 0, {"DISCORD_TOKEN": "s3cret_x" * 4}, "Client Secret"),
    ],
)
async def test_what_stops_run_fails_doctor_in_the_same_words(
    standin, well_set_up, examine, folder, application, logins, variables, cause
):
    standin.application |= application
    standin.gateway.identifies = logins
    with pytest.raises(UserError, match=cause) as caught:
        await run(parse_settings({"DISCORD_TOKEN": TOKEN} | variables))
    assert await examine(**variables) == [f"FAULT  {caught.value}"]
    assert {request.method for request in standin.requests} == {"GET"}
    assert (standin.gateway.identifies, list(folder.iterdir())) == (logins, [])


async def test_install_settings_are_named(standin, examine):
    [line] = await examine()
    assert line.startswith("note") and "without the bot" in line
    standin.set_install_scopes("bot", "applications.commands")
    assert await examine() == []
    standin.application |= {"install_params": None, "integration_types_config": {"0": {}}}
    assert await examine() == []
    standin.application["bot_require_code_grant"] = True
    [line] = await examine()
    assert line.startswith("FAULT") and "Code Grant" in line


async def test_user_installs_are_named_with_their_link_or_their_switch(standin, capsys):
    await doctor.examine({"DISCORD_TOKEN": TOKEN})
    link = f"client_id={standin.bot.id}&scope=applications.commands&integration_type=1"
    assert link in capsys.readouterr().out
    del standin.application["integration_types_config"]["1"]
    await doctor.examine({"DISCORD_TOKEN": TOKEN})
    assert "ok     User installs: off. For games in group DMs, tick" in capsys.readouterr().out


async def test_an_old_server_level_command_is_named_with_a_cure_that_works(
    standin, well_set_up, examine, dicecup
):
    standin.add_guild()
    guild = standin.add_guild()
    launch = standin.add_activity()
    standin.add_guild_command(guild, "yahtzee")
    [line] = await examine()
    assert line.startswith(f"note   Server {guild.id} also has an old /yahtzee")
    cure = line.partition("run dicecup ")[2].split()
    ending = await (await dicecup(*cure, DISCORD_TOKEN=TOKEN)).ending()
    assert (ending.code, ending.err) == (0, "")
    assert (await examine(), standin.commands) == ([], [launch])
    elsewhere = await dicecup("clear-commands", "1", DISCORD_TOKEN=TOKEN)
    assert_one_line(await elsewhere.ending(), "not in server 1")


async def test_a_metrics_port_must_be_free_or_a_running_bots(
    standin, well_set_up, examine, dicecup, unused_tcp_port, get
):
    [line] = await examine(METRICS_PORT=str(urlsplit(standin.url).port))
    assert "Cannot serve metrics" in line
    port = str(unused_tcp_port)
    assert await examine(METRICS_PORT=port) == []

    standin.faults.fail("sync_commands", status=403).always()
    bot = await dicecup("run", DISCORD_TOKEN=TOKEN, METRICS_PORT=port)
    await standin.until(lambda: standin.gateway.shards)
    assert await examine(METRICS_PORT=port) == []
    health = await get(f"http://127.0.0.1:{port}/health")
    assert health == (503, "the slash commands are not registered\n")
    assert (await bot.ending(signal.SIGTERM)).code == 0


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *((name, "DISCORD_TOKEN=s3cret") for name in (".env.txt", ".env.example", "env", ".env ")),
        ("bot.env", "token: 'Bot s3cret'"),
        (".env.rtf", rf"{{\rtf1 {SHAPED}}}"),
        ("token.txt", SHAPED),
    ],
)
async def test_a_token_in_a_nearly_right_file_is_named(folder, examine, name, text):
    (folder / name).write_text(text, "utf-16")
    (folder / ".env").write_text("DISCORD_TOKEN=\nLOG_LEVEL=info")
    with pytest.raises(UserError, match=f"'{name}' has a token") as caught:
        required_token(Settings())
    assert "Reset" not in str(caught.value)
    [line] = await examine(DISCORD_TOKEN="outdated")
    assert f"'{name}' has a token" in line


@pytest.mark.parametrize("line", ["#DISCORD_TOKEN=s3cret", "BOT_TOKEN=s3cret", f"KEY={SHAPED}"])
def test_a_token_on_a_nearly_right_line_is_named(folder, line):
    (folder / ".env").write_text(line)
    with pytest.raises(UserError, match="must begin with DISCORD_TOKEN="):
        required_token(Settings())


async def test_a_token_in_the_environment_is_named(folder, examine, monkeypatch):
    monkeypatch.setenv("BOT_TOKEN", "s3cret")
    with pytest.raises(UserError, match="has BOT_TOKEN"):
        required_token(Settings())
    monkeypatch.setenv("DISCORD_TOKEN", "outdated")
    (folder / ".env").write_text("DISCORD_TOKEN=s3cret")
    [line] = await examine(DISCORD_TOKEN="outdated")
    assert "the environment's wins" in line


def test_with_no_token_anywhere_the_folder_is_named(folder):
    (folder / ".env.example").write_text("DISCORD_TOKEN=\n\nLOG_LEVEL=info")
    (folder / "env").mkdir()
    with pytest.raises(UserError, match=f"Reset Token.*{folder}"):
        required_token(Settings())


def test_misspelt_settings_are_named(folder):
    names = ("DB_URL", "SHARD_ID", "LOGLEVEL", "COMMAND_NAME", "POSTGRES_PASSWORD", "TZ")
    (folder / ".env").write_text("".join(f"{name}=1\n" for name in names))
    assert [(each.split()[0], each.split()[-1]) for each in misspelt_settings()] == [
        ("DB_URL", "DATABASE_URL?"),
        ("SHARD_ID", "SHARD_IDS?"),
        ("LOGLEVEL", "LOG_LEVEL?"),
    ]


@pytest.mark.parametrize(
    ("text", "encoding", "doubted"),
    [
        ("COMMAND_NAME=kości", "cp1250", True),
        ("# kości\nCOMMAND_NAME=dice", "cp1250", False),
        ("COMMAND_NAME=kości", "utf-16", False),
        ("COMMAND_NAME=kości", "utf-8", False),
    ],
)
async def test_a_guessed_code_page_is_named(folder, well_set_up, examine, text, encoding, doubted):
    (folder / ".env").write_text(text, encoding)
    note = "note   The accents in COMMAND_NAME may be misread: save .env as UTF-8."
    assert await examine() == [note] * doubted


async def test_a_default_database_that_the_next_deploy_would_wipe_is_refused(
    standin, dicecup, folder, well_set_up, examine, monkeypatch
):
    (folder / ".env").write_text((CHECKOUT / ".env.example").read_text())
    loss = f"Heroku wipes {folder}/data/dicecup.db"
    bot = await dicecup(DISCORD_TOKEN=TOKEN, DYNO="worker.1")
    ending = await bot.ending()
    assert (ending.code, ending.err.count("\n"), standin.gateway.identifies) == (2, 1, 0)
    assert ending.err.startswith(loss) and "set DATABASE_URL" in ending.err
    assert not (folder / "data").exists()
    monkeypatch.setenv("DYNO", "worker.1")
    assert await examine() == [f"FAULT  {ending.err.strip()}"]

    chosen = {"DATABASE_URL": "data/dicecup.db"}
    assert await examine(**chosen) == [f"note   {ending.err.strip()}"]
    bot = await dicecup("run", DISCORD_TOKEN=TOKEN, DYNO="worker.1", **chosen)
    await standin.until(lambda: standin.gateway.shards)
    assert loss in (await bot.ending(signal.SIGTERM)).err


@pytest.mark.parametrize(
    ("variable", "mount", "source", "kept"),
    [
        ("FLY_APP_NAME", "data", "/", True),
        ("FLY_APP_NAME", ".", "/", True),
        ("FLY_APP_NAME", "other", "/", False),
        ("DYNO", ".", "/", False),
        ("DYNO", "data", "/var/lib/dokku/data/storage/dicecup", True),
        ("RENDER_SERVICE_ID", "data", "/var/lib/docker/volumes/games/_data", True),
        ("RENDER_SERVICE_ID", "data", f"/var/lib/docker/volumes/{'5e' * 32}/_data", False),
        ("RENDER_SERVICE_ID", "data", f"/cri/containers/{'0' * 64}/volumes/{'5e' * 32}", False),
    ],
)
async def test_a_volume_counts_unless_the_host_or_the_image_made_it(
    well_set_up, examine, folder, monkeypatch, variable, mount, source, kept
):
    monkeypatch.setenv(variable, "1")
    monkeypatch.setattr(os.path, "ismount", lambda path: path in (Path("/"), folder / mount))
    (folder / "mounts").write_text(f"36 35 98:0 {source} {folder / mount} rw - ext4 /dev/sdb rw")
    monkeypatch.setattr(wiping, "_MOUNTS", folder / "mounts")
    assert [line[:5] for line in await examine()] == ([] if kept else ["FAULT"])
    for url in ("postgresql://db/x", "${PG}"):
        assert wiping.wiped_database(url) is None


@pytest.mark.parametrize("name", ["x.db", "x.db-wal", "x.db-shm", "x.db.lock"])
async def test_each_file_that_a_run_as_root_leaves_must_be_writable(
    well_set_up, examine, folder, monkeypatch, name
):
    (folder / name).touch()
    # Root, who may be running this test, can write to anything.
    monkeypatch.setattr(os, "access", lambda path, _: path != folder / name)
    [line] = await examine(DATABASE_URL="x.db")
    assert line.startswith(f"FAULT  Cannot write to {folder / name}:")


async def test_the_longest_command_name_registers(standin, dicecup):
    bot = await dicecup("run", DISCORD_TOKEN=TOKEN, COMMAND_NAME="ż" * 26)
    await standin.until(lambda: standin.gateway.shards)
    assert [each["name"] for each in standin.commands[:2]] == ["ż" * 26, "ż" * 26 + "-admin"]
    assert (await bot.ending(signal.SIGTERM)).code == 0


async def test_output_survives_an_encoding_that_lacks_a_letter(standin, dicecup):
    standin.bot.name = "Kości 🎲"
    settings = {"DISCORD_TOKEN": TOKEN, "DATABASE_URL": "kości.db", "PYTHONIOENCODING": "cp1252"}
    ending = await (await dicecup("doctor", **settings)).ending()
    assert (ending.code, ending.err) == (0, "")
    assert r"accepted for Ko\u015bci \U0001f3b2" in ending.out


@pytest.mark.parametrize(
    ("variable", "host"),
    [
        ("REPLIT_DEPLOYMENT", "Replit"),
        ("KOYEB_APP_NAME", "Koyeb"),
        ("K_SERVICE", "Cloud Run"),
        ("CLOUD_RUN_WORKER_POOL", "Cloud Run"),
        ("SPACE_ID", "Hugging Face Spaces"),
    ],
)
async def test_other_hosts_that_wipe_the_disk_are_named(monkeypatch, variable, host):
    monkeypatch.setattr(os.path, "ismount", lambda path: False)
    monkeypatch.setenv(variable, "1")
    assert wiping.wiped_database("data/x.db").startswith(f"{host} wipes")


async def test_doctor_gives_the_age_of_the_last_backup(well_set_up, folder, capsys):
    async def printed(**variables):
        await doctor.examine({"DISCORD_TOKEN": TOKEN, "DATABASE_URL": "x.db"} | variables)
        return capsys.readouterr().out

    assert "Backups: none yet" in await printed()
    assert "Backups: off" in await printed(BACKUP_DIR="OFF")
    await (await locate("x.db").open()).close()
    assert "note   No backup can be written" in await printed(BACKUP_DIR="x.db/inside")
    for hours, age in ((120, "5 days"), (3, "3 hours")):
        await locate("x.db", None, ManualClock(time.time() - hours * 3600)).backups.make("daily")
        lines = await printed()
        assert f"Backups: the last is {age} old" in lines
        assert ("note " in lines) == (hours > 48)


async def test_the_last_backup_is_named_when_the_database_is_damaged(well_set_up, folder, capsys):
    file = locate("x.db", None, ManualClock(time.time() - 3 * 3600))
    await (await file.open()).close()
    await file.backups.make("daily")
    (folder / "x.db").write_text("Dear diary")
    with pytest.raises(UserError, match="1 of 7"):
        await doctor.examine({"DISCORD_TOKEN": TOKEN, "DATABASE_URL": "x.db"})
    [backup] = (folder / "backups").iterdir()
    assert f"Backups: the last is 3 hours old, {backup}" in capsys.readouterr().out
