"""No two processes on one PostgreSQL database serve the same Discord server."""

import asyncio
from contextlib import suppress
from itertools import product
from urllib.parse import urlsplit

import pytest

from bot.errors import Outage
from bot.store.drivers import claims, postgres_server
from bot.store.drivers.connect import locate
from bot.store.drivers.database import Unavailable
from bot.store.shards import Shards
from tests.databases import administer
from tests.rig import running_rig
from tests.store.drivers.test_postgres import Cable


@pytest.fixture
async def claim(postgres_url, monkeypatch):
    monkeypatch.setattr(claims, "LOCK_WAIT_SECONDS", 0.5)
    opened = []

    async def claim(count, *ids, url=postgres_url):
        shards = Shards(count, frozenset(ids))
        opened.append(await locate(url).open(claims.Claim(shards, claim.lost.append)))
        return opened[-1]

    claim.lost = []
    yield claim
    for database in opened:
        await database.close()


async def hang_up_on_everyone(url):
    name = urlsplit(url).path[1:]
    await administer(
        f"SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = '{name}'"
    )


def test_shards_overlap_exactly_when_some_server_is_on_both():
    every = [Shards(count, frozenset([id])) for count in range(1, 7) for id in range(count)]
    for one, other in product(every, repeat=2):
        shared = any(one.owns(n << 22) and other.owns(n << 22) for n in range(30))
        assert one.overlaps(other) == shared


async def test_a_shard_is_refused_under_any_count_until_its_process_ends(claim):
    first = await claim(4, 0, 1)
    await claim(4, 2)
    for count, *ids in ((4, 1, 3), (2, 1), (1, 0)):
        with pytest.raises(Outage, match=r"Another Dicecup is running shard \d of 4"):
            await claim(count, *ids)
    await first.close()
    await claim(2, 1)


async def test_of_processes_that_start_together_exactly_one_wins(claim):
    outcomes = await asyncio.gather(*(claim(2, 0) for _ in range(3)), return_exceptions=True)
    assert sorted(isinstance(each, Outage) for each in outcomes) == [False, True, True]


async def test_a_claim_is_made_again_after_an_outage(claim, postgres_url):
    first = await claim(1, 0)
    await hang_up_on_everyone(postgres_url)
    await first.write()
    with pytest.raises(Outage, match="every shard"):
        await claim(2, 1)


async def test_the_shards_of_a_process_that_falls_silent_are_freed(claim, monkeypatch):
    with monkeypatch.context() as hurried:
        hurried.setitem(postgres_server._CLAIM_SETTINGS, "idle_session_timeout", "300ms")
        silent = await claim(1, 0)
    await claim(1, 0)
    with pytest.raises(Unavailable, match="another process"):
        await silent.write()
    assert len(claim.lost) == 1


async def test_a_process_is_not_kept_out_by_its_own_broken_connection(claim, postgres_url):
    class HalfCut(Cable):
        async def _relay(self, source, sink):
            while chunk := await source.read(65536):
                sink.write(chunk)

    async with HalfCut(postgres_url) as cable:
        database = await claim(1, 0, url=cable.url)
        for to_bot in cable._ends[::2]:
            to_bot.close()
        with suppress(Unavailable):
            await database.write()
        await database.write()
        assert claim.lost == []


async def test_a_bot_whose_shard_was_taken_during_an_outage_leaves(claim, postgres_url, caplog):
    with pytest.raises(Outage, match="Another Dicecup"):
        async with running_rig(postgres_url, caplog) as rig:
            await hang_up_on_everyone(postgres_url)
            await claim(1, 0)
            await rig.wait(5)
            await rig.discord.until(lambda: not rig.discord.gateway.shards)
