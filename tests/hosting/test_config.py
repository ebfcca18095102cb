"""Settings as people write and save them."""

import os
import re
from pathlib import Path

import pytest
from discord import app_commands

from bot.config import Settings, parse_settings, read_variables
from bot.env_file import read_pairs
from bot.errors import UserError

PLAIN = "DISCORD_TOKEN=abc.d-e_f\nDATABASE_URL=kości.db\nSHARD_COUNT=4\nSHARD_IDS=0,1\n"
MEANT = Settings(token="abc.d-e_f", database_url="kości.db", shard_count=4, shard_ids=(0, 1))


@pytest.fixture
def load(tmp_path, monkeypatch):
    for name in os.environ:
        if name.startswith(("DISCORD_", "DATABASE_", "COMMAND_", "SHARD_", "METRICS_", "LOG_")):
            monkeypatch.delenv(name)

    def load(text, encoding="utf-8"):
        (tmp_path / ".env").write_bytes(text.encode(encoding))
        return parse_settings(read_variables(tmp_path / ".env"))

    return load


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_any_encoding_and_line_ending(load, encoding, mark, newline):
    assert load(mark + PLAIN.replace("\n", newline), encoding) == MEANT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_accents_in_a_file_of_a_few_lines(load, encoding):
    settings = load("DATABASE_URL=données.db\nCOMMAND_NAME=würfel\n", encoding)
    assert (settings.database_url, settings.command_name) == ("données.db", "würfel")


@pytest.mark.parametrize("newline", ["", "\r\n"])
@pytest.mark.parametrize("encoding", ["gbk", "utf-16-le", "utf-16-be"])
def test_a_short_file_is_not_taken_for_another_encoding(load, encoding, newline):
    text = f"# 骰子\nDISCORD_TOKEN=abc.d-e_f\nNOTE=快艇{newline}"
    assert load(text, encoding).token == "abc.d-e_f"


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be"])
def test_a_utf_16_file_that_was_cut_short_is_read(tmp_path, encoding):
    (tmp_path / ".env").write_bytes("DISCORD_TOKEN=abc\n# end".encode(encoding)[:-1])
    assert read_pairs(tmp_path / ".env") == [("DISCORD_TOKEN", "abc")]


@pytest.mark.parametrize(("comment", "encoding"), [("Źródło", "cp1250"), ("設定です", "shift_jis")])
def test_a_comment_in_any_code_page_does_no_harm(load, comment, encoding):
    assert load(f"# {comment}\nDISCORD_TOKEN=abc.d-e_f\n", encoding).token == "abc.d-e_f"


@pytest.mark.parametrize(
    "line",
    [
        'DISCORD_TOKEN="abc.d-e_f"',
        "DISCORD_TOKEN=' abc.d-e_f '",
        "DISCORD_TOKEN=“abc.d-e_f”",
        "  DISCORD_TOKEN = abc.d-e_f \u00a0",
        "export DISCORD_TOKEN=abc.d-e_f # mine",
        "DISCORD_TOKEN=Bot abc.d-e_f",
        "DISCORD_TOKEN=DISCORD_TOKEN=abc.d-e_f",
        'discord_token="bot  abc.d-e_f"',
        "DISCORD_TOKEN=abc.d-e_f\nDISCORD_TOKEN=",
    ],
)
def test_any_way_of_writing_a_line(load, line):
    assert load(line).token == "abc.d-e_f"


@pytest.mark.parametrize("ids", ["0-2,5", "[0, 1, 2, 5]", "0 – 2; 5", "5 2 1 0 0"])
def test_any_way_of_listing_shards(load, ids):
    assert load(f"SHARD_COUNT=6\nSHARD_IDS={ids}").shard_ids == (0, 1, 2, 5)


def test_other_programs_words(load):
    assert load("SHARD_COUNT=Auto\nMETRICS_PORT=off\nLOG_LEVEL=WARN") == Settings(
        log_level="warning"
    )


def test_a_dollar_in_a_password_is_kept(load):
    assert load("DATABASE_URL=postgresql://me:${x}@/db").database_url == "postgresql://me:${x}@/db"


def test_the_environment_wins_unless_it_is_blank(load, monkeypatch):
    monkeypatch.setenv("SHARD_IDS", '"3, 2"')
    monkeypatch.setenv("DISCORD_TOKEN", "")
    settings = load(PLAIN)
    assert (settings.shard_ids, settings.token) == ((2, 3), MEANT.token)


@pytest.mark.parametrize("shape", ["{} # mine", '"{}"  # mine', "'{}'\t#mine"])
def test_lines_as_dockers_env_file_passes_them_on(load, monkeypatch, shape):
    values = {
        "DISCORD_TOKEN": "abc",
        "COMMAND_NAME": "dice",
        "SHARD_COUNT": "4",
        "SHARD_IDS": "0,1",
    }
    values |= {"METRICS_PORT": "80", "METRICS_HOST": "::", "LOG_LEVEL": "debug"}
    for name, value in values.items():
        monkeypatch.setenv(name, shape.format(value))
    assert load("") == Settings("abc", "data/dicecup.db", "dice", 4, (0, 1), 80, "::", "debug")


@pytest.mark.parametrize("value", ["$s3cret", "${{shared.s3cret}}", "%SECRET%", "<s3cret>"])
@pytest.mark.parametrize("name", ["DISCORD_TOKEN", "SHARD_IDS", "METRICS_PORT", "METRICS_HOST"])
def test_a_variable_that_nothing_filled_in_is_named(load, name, value):
    with pytest.raises(UserError, match=f"{name} has a variable") as caught:
        load(f"METRICS_PORT=80\n{name}={value}")
    assert value not in str(caught.value)


def test_the_metrics_host_is_not_judged_while_metrics_are_off(load):
    assert load("METRICS_HOST=$HOST").metrics_port is None


def test_the_example_gives_the_defaults_and_each_of_its_lines_is_valid(load):
    example = (Path(__file__).parents[2] / ".env.example").read_text()
    assert load(example) == Settings()
    uncommented = load(re.sub(r"(?m)^#(?=[A-Z])", "", example))
    assert uncommented == Settings(shard_count=4, shard_ids=(0, 1), metrics_port=9464)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("DISCORD_TOKEN=s3cret here", "DISCORD_TOKEN has characters"),
        ("LOG_LEVEL=info\nDISCORD_TOKEN: s3cret", "Line 2"),
        ('DISCORD_TOKEN="s3cret', "Line 1"),
        ("s3cret", "Line 1"),
        ("# Mine\n\n\ns3cret", "Line 4"),
        ("SHARD_COUNT=4\nSHARD_IDS=2-1", "0 to 3"),
        ("SHARD_COUNT=4\nSHARD_IDS=0-4", "0 to 3"),
        ("SHARD_COUNT=4\nSHARD_IDS=-1", "0 to 3"),
        ("BACKUP_DIR=s3://s3cret", "BACKUP_DIR"),
        ("BACKUP_DIR=${s3cret}", "BACKUP_DIR"),
        ("COMMAND_NAME=s3cret dice", "COMMAND_NAME"),
        ("COMMAND_NAME=" + "a" * 27, "COMMAND_NAME"),
        ("SHARD_COUNT=0", "SHARD_COUNT"),
        ("SHARD_IDS=0", "needs SHARD_COUNT"),
        ("SHARD_COUNT=2\nSHARD_IDS=1,2", "0 to 1"),
        ("SHARD_COUNT=2\nSHARD_IDS=,", "0 to 1"),
        ("METRICS_PORT=65536", "METRICS_PORT"),
        ("METRICS_PORT=s3cret", "METRICS_PORT"),
        ("LOG_LEVEL=s3cret", "LOG_LEVEL"),
    ],
)
def test_a_mistake_is_named_but_not_quoted(load, text, cause):
    with pytest.raises(UserError, match=cause) as caught:
        load(text)
    assert "s3cret" not in str(caught.value)


def test_printed_settings_hold_no_secret():
    assert "s3cret" not in repr(Settings(token="s3cret", database_url="postgresql://a:s3cret@/b"))


@pytest.mark.parametrize(
    ("typed", "name"), [("पासा", "पासा"), ("ลูกเต๋า", "ลูกเต๋า"), ("İKİZAR", "ikizar")]
)
def test_a_command_name_may_be_in_any_script(load, typed, name):
    assert load(f"COMMAND_NAME={typed}").command_name == name
    assert app_commands.Group(name=f"{name}-admin", description="Dice").name == f"{name}-admin"


@pytest.mark.parametrize(
    ("typed", "meant"), [("", None), ("Off", "off"), ("false", "off"), ("/b # far", "/b")]
)
def test_backups_go_to_a_folder_or_are_off(load, typed, meant):
    assert load(f"BACKUP_DIR={typed}").backup_dir == meant
