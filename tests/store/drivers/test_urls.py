"""`DATABASE_URL` as people and platforms write it."""

from pathlib import Path

import pytest

from bot.errors import Outage, UserError
from bot.store.drivers.connect import locate
from bot.store.drivers.postgres_url import read_url

ODD_PATHS = {
    "${{Postgres.DATABASE_URL}}": "variable",
    "${PG}": "variable",
    "$HOME/x.db": "variable",
    "%APPDATA%/x.db": "variable",
    "%PG%": "variable",
    "{{ database }}": "variable",
    "<your database>": "variable",
    "data/x.db # note": "comment",
    'data/x.db" # note': "comment",
    "127.0.0.1:5432/dicecup": "server",
    "me.ref:s3cret@db.invalid/dicecup": "server",
    "me.ref:s3cret@localhost": "server",
    "localhost": "server",
    "127.0.0.1/dicecup": "server",
    "games.c9.eu-west-1.rds.example.com": "server",
    "postgres.example.internal/dicecup": "server",
    "Host=db;Password=s3cret": "server",
    "postgresql//db/dicecup": "server",
    "DATABASE_URL=data/x.db": "plain path",
    "sqlite:///x.db?mode=rwc": "plain path",
    "data\new.db": "plain path",
    "null": "plain path",
    "data/": "folder",
    "C:\\dicecup\\x.db": "Windows",
}


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(("url", "cause"), ODD_PATHS.items())
def test_an_odd_path_is_refused_unless_a_database_is_there(url, cause):
    with pytest.raises(UserError, match=cause) as caught:
        locate(url)
    assert "s3cret" not in str(caught.value)

    path = Path(url.removeprefix("sqlite:///"))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    assert locate(url).path == path.absolute()


@pytest.mark.parametrize(
    "path", ["my games/kości#1.db", "ann@home/x.db", "x", "bot.example.com/x.db", "localhost.db"]
)
@pytest.mark.parametrize("start", ["", "sqlite:///", "sqlite+aiosqlite:///"])
def test_a_plain_path_is_taken(start, path):
    assert locate(start + path).path == Path(path).absolute()


@pytest.mark.parametrize(
    "url",
    [
        "postgres://me:p%40ss+$@db/x?sslmode=require",
        "POSTGRESQL://me:p%40ss+$@db/x?sslmode=REQUIRED",
        "postgresql+asyncpg://me:p%40ss+$@db/x?ssl=require",
        "jdbc:postgresql://me:p%40ss+$@db/x?ssl=true",
        "psql 'postgresql://me:p%40ss+$@db/x?sslmode=require&channel_binding=prefer'",
        "postgresql://me:p%40ss+$@db/x?sslmode=require&keepalives_idle=5&supa=base # mine",
    ],
)
def test_spellings_of_one_server(url):
    assert str(locate(url)) == "PostgreSQL at db/x"
    assert read_url(url).dsn == "postgresql://me:p%40ss+$@db/x?sslmode=require"


@pytest.mark.parametrize(
    ("url", "cause"),
    [("postgresql://me@${PGHOST}/x", "variable"), ("postgresql://db/x?sslmode=maybe", "sslmode")],
)
def test_a_mistake_in_a_servers_url_is_named(url, cause):
    with pytest.raises(UserError, match=cause):
        locate(url)


@pytest.mark.parametrize(
    "rest",
    [
        "/x&password=s3cret",
        "/x Password = s3cret",
        "/x;uid=me;pwd=s3cret",
        "/x?user=me;password=s3cret",
        "/x?user=me?password=s3cret",
    ],
)
def test_a_password_that_would_be_shown_as_part_of_a_name_is_refused(rest):
    with pytest.raises(UserError, match="malformed") as caught:
        locate(f"postgresql://db{rest}")
    assert "s3cret" not in str(caught.value)


def test_a_password_may_be_an_option_and_hold_anything():
    url = "postgresql://db/x?user=me&password=pwd%3Ds3cret"
    assert (str(locate(url)), read_url(url).dsn) == ("PostgreSQL at db/x", url)


async def test_the_server_gets_its_own_options_and_an_unknown_one_is_named(postgres_url):
    database = await locate(f"{postgres_url}?options=-c%20work_mem%3D7MB").open()
    assert await database.read("SHOW work_mem") == [("7MB",)]
    await database.close()
    with pytest.raises(UserError, match=r"colour.*take that out") as caught:
        await locate(f"{postgres_url}?colour=blue").check()
    assert not isinstance(caught.value, Outage)
