"""What a host gives the command line has a limit, and past it gets one line."""

import argparse
import tracemalloc

import pytest

from bot import env_file
from bot.config import parse_settings
from bot.errors import UserError
from bot.hosting import advise


@pytest.fixture
def unparsed(monkeypatch):
    monkeypatch.setattr(env_file, "parse_stream", lambda _: pytest.fail("It reached the parser"))


@pytest.mark.parametrize("read", [env_file.read_pairs, env_file.code_page_is_guessed])
def test_a_huge_env_file_is_refused_unread(tmp_path, unparsed, read):
    with (tmp_path / ".env").open("wb") as file:
        file.truncate(2**26)
    tracemalloc.start()
    try:
        with pytest.raises(UserError, match=r"\.env is over 256 KB"):
            read(tmp_path / ".env")
        assert tracemalloc.get_traced_memory()[1] < 2**20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("space", [" ", "\t", "\xa0"])
def test_a_value_of_spaces_is_refused_unparsed(tmp_path, unparsed, space):
    text = f"A=1\r\n\r\nDISCORD_TOKEN=a{space * 100_000}b\r\n"
    (tmp_path / ".env").write_bytes(text.encode())
    with pytest.raises(UserError, match=r"Line 3 of .* has over 500 spaces in a row"):
        env_file.read_pairs(tmp_path / ".env")


def test_an_env_file_may_hold_other_programs_long_values(tmp_path):
    key, blanks = "k" * 200_000, "\n" * 1000
    (tmp_path / ".env").write_text(f"KEY={key}{blanks}LOG_LEVEL=debug{' ' * 500}# Why\n")
    assert env_file.read_pairs(tmp_path / ".env") == [("KEY", key), ("LOG_LEVEL", "debug")]


@pytest.mark.parametrize("flag", [[], ["--rules"], ["--card"], ["--locked"]], ids=str)
def test_advise_refuses_a_long_argument(flag):
    parser = argparse.ArgumentParser()
    advise.add_arguments(parser)
    with pytest.raises(UserError, match="over 2,000 characters"):
        advise.run(parser.parse_args(["11666", *flag, "é " * 3000]))


@pytest.mark.parametrize("name", ["SHARD_IDS", "DISCORD_TOKEN", "DATABASE_URL", "BACKUP_DIR"])
def test_a_long_setting_is_refused(name):
    with pytest.raises(UserError, match=f"{name} is over 4,096 characters"):
        parse_settings({"SHARD_COUNT": "2", name: f"0{' ' * 100_000}1"})
