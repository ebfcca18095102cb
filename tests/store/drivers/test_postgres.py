"""A PostgreSQL server that goes away, deadlocks or refuses us."""

import asyncio
import sys
import traceback
from contextlib import suppress
from urllib.parse import urlsplit

import asyncpg
import pytest

from bot.errors import Outage, UserError
from bot.store.drivers import postgres
from bot.store.drivers.connect import locate
from bot.store.drivers.database import Unavailable
from tests.databases import administer
from tests.store.drivers.test_drivers import NOTES, ids, insert

BUMP = "UPDATE notes SET version = version + 1 WHERE id = ?"


class Cable:
    """A loopback relay to the test server, which a test can cut or silence."""

    def __init__(self, url):
        self._target = urlsplit(url)
        self._ends = []
        self.unplugged = self.silent = self.cut_after_commit = False

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        login = self._target.netloc.rpartition("@")[0]
        port = self._listener.sockets[0].getsockname()[1]
        self.url = self._target._replace(
            netloc=f"{login}@127.0.0.1:{port}", query="sslmode=disable"
        ).geturl()
        return self

    async def __aexit__(self, *_):
        self._listener.close()
        self.cut()

    def cut(self):
        while self._ends:
            self._ends.pop().close()

    async def _accept(self, from_bot, to_bot):
        if self.unplugged:
            to_bot.close()
            return
        from_server, to_server = await asyncio.open_connection(
            self._target.hostname, self._target.port or 5432
        )
        self._ends += [to_bot, to_server]
        await asyncio.gather(self._relay(from_bot, to_server), self._relay(from_server, to_bot))

    async def _relay(self, source, sink):
        with suppress(ConnectionError):
            while chunk := await source.read(65536):
                if self.cut_after_commit and chunk.startswith(b"C") and b"COMMIT" in chunk:
                    self.cut_after_commit = False
                    self.cut()
                elif not self.silent:
                    sink.write(chunk)
        sink.close()


@pytest.fixture
async def cable(postgres_url):
    async with Cable(postgres_url) as cable:
        yield cable


@pytest.fixture
def database_url(cable):
    return cable.url


@pytest.fixture
async def notes(database):
    await database.write((NOTES, ()))
    await database.write(insert(1), insert(2))
    return database


@pytest.fixture
async def other_process(postgres_url):
    connection = await asyncpg.connect(postgres_url)
    yield connection
    await connection.close()


async def versions(database):
    return [version for (version,) in await database.read("SELECT version FROM notes ORDER BY id")]


async def test_an_outage_costs_refusals_and_then_mends_itself(notes, cable):
    assert await ids(notes) == [1, 2]
    cable.unplugged = True
    cable.cut()
    for _ in range(2):
        with pytest.raises(Unavailable):
            await notes.write(insert(3))
        for query in (notes.read, notes.report):
            with pytest.raises(Unavailable):
                await query("SELECT 1")
    cable.unplugged = False
    await notes.write(insert(4))
    assert await ids(notes) == [1, 2, 4]


async def test_a_commit_whose_reply_is_lost_is_not_applied_again(notes, cable):
    cable.cut_after_commit = True
    with pytest.raises(Unavailable):
        await notes.write((BUMP, [1]))
    await notes.write((BUMP, [2]))
    assert await versions(notes) == [2, 2]


async def test_a_silent_server_is_given_up_on(notes, cable, monkeypatch):
    monkeypatch.setattr(postgres, "QUICK_SECONDS", 1)
    impatient = await locate(cable.url).open()
    await impatient.write(insert(3))
    cable.silent = True
    with pytest.raises(Unavailable, match="no answer"):
        await impatient.write(insert(4))
    await impatient.close()
    cable.silent = False
    assert await ids(notes) == [1, 2, 3]


async def test_a_locked_row_refuses_the_write(notes, other_process):
    async with other_process.transaction():
        await other_process.execute("SELECT * FROM notes FOR UPDATE")
        with pytest.raises(Unavailable, match="lock"):
            await notes.write((BUMP, [1]))
    await notes.write((BUMP, [2]))
    assert await versions(notes) == [1, 2]


async def test_a_deadlock_is_retried(notes, other_process):
    # The server aborts whoever looks for the deadlock first.
    await other_process.execute("SET deadlock_timeout = '1min'")
    async with other_process.transaction(), asyncio.timeout(30):
        await other_process.execute("UPDATE notes SET version = version + 10 WHERE id = 2")
        write = asyncio.create_task(notes.write((BUMP, [1]), (BUMP, [2])))
        blocked = "SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY (pg_blocking_pids(pid))"
        while not await other_process.fetch(blocked):
            pass
        await other_process.execute("UPDATE notes SET version = version + 10 WHERE id = 1")
    await write
    assert await versions(notes) == [12, 12]


async def test_a_read_only_database_is_refused_at_the_start(postgres_url):
    name = urlsplit(postgres_url).path[1:]
    await administer(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
    with pytest.raises(UserError, match="read-only"):
        await locate(postgres_url).open()


async def test_a_server_that_is_down_is_an_outage_and_a_wrong_name_is_not(cable, postgres_url):
    cable.unplugged = True
    with pytest.raises(Outage, match="check that it is running"):
        await locate(cable.url).check()
    with pytest.raises(UserError, match="does not exist") as caught:
        await locate(urlsplit(postgres_url)._replace(path="/dicecup_absent").geturl()).check()
    assert not isinstance(caught.value, Outage)


@pytest.mark.parametrize(
    "pattern",
    [
        "postgresql://nobody:hunter2@{}/db",
        "postgresql://nobody@{}/db?password=hunter2",
        "postgresql://nobody:hunter2/x@{}/db",
        "postgresql://nobody:hunter2#x@{}/db",
        "postgresql://nobody:x@hunter2@{}/db",
        "postgresql://nobody:[hunter2]@{}/db",
        "postgresql://nobody:hunter2@{}x/db",
        "postgresql://nobody:hunter2@{}/db?hunter2",
        "postgresql:/nobody:hunter2@{}/db",
        "mysql://nobody:hunter2@{}/db",
        "host={} password=hunter2",
    ],
)
async def test_no_error_shows_the_password(unused_tcp_port, pattern):
    with pytest.raises(UserError) as caught:
        await locate(pattern.format(f"127.0.0.1:{unused_tcp_port}")).open()
    assert "hunter2" not in "".join(traceback.format_exception(caught.value))


async def test_a_missing_extra_says_how_to_install_it(monkeypatch, unused_tcp_port):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    with pytest.raises(UserError, match=r"pip install .*\[postgres\]"):
        await locate(f"postgresql://127.0.0.1:{unused_tcp_port}/db").check()
