"""PostgreSQL as hosts have it: behind PgBouncer, over TLS, and restarted under a game."""

import signal
from contextlib import AsyncExitStack
from dataclasses import replace
from urllib.parse import urlsplit

import asyncpg
import pytest

from bot.demo.loopback import TOKEN
from bot.errors import Outage, UserError
from bot.i18n import words_in
from bot.store.drivers import postgres_server
from bot.store.drivers.connect import locate
from bot.store.drivers.migrate import VERSION_TABLE
from tests.hosting.servers import pgbouncer, private_postgres
from tests.rig import running_rig

ENCRYPTED = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


async def read(url, sql):
    await locate(url).check()
    database = await locate(url).open()
    try:
        return (await database.read(sql))[0][0]
    finally:
        await database.close()


async def assert_mistake(url, cause):
    with pytest.raises(UserError, match=cause) as caught:
        await locate(url).check()
    assert not isinstance(caught.value, Outage)


async def test_a_game_is_played_through_pgbouncer_and_outlives_a_restart(postgres_url, caplog):
    async with pgbouncer(postgres_url) as url, running_rig(url, caplog) as rig:
        await rig.begin(rig.ann, rig.bob)
        await rig.play(until_round=2)
        await rig.restart()
        await rig.play()
        assert await rig.rows("SELECT COUNT(*) FROM results") == [(2,)]
        assert await rig.rows("SHOW lock_timeout") == [("2s",)]


async def test_doctor_and_run_agree_behind_pgbouncer(postgres_url, dicecup, standin):
    async with pgbouncer(postgres_url) as url:
        settings = {"DISCORD_TOKEN": TOKEN, "DATABASE_URL": url}
        assert (await (await dicecup("doctor", **settings)).ending()).code == 0
        bot = await dicecup("run", **settings)
        await standin.until(lambda: standin.gateway.shards and standin.commands)
        second = await (await dicecup("run", **settings)).ending()
        assert (second.code, len(second.err.splitlines())) == (1, 1)
        assert "Another Dicecup is running every shard" in second.err
        assert standin.gateway.identifies == 1
        assert (await bot.ending(signal.SIGTERM)).code == 0


@pytest.mark.parametrize("round_robin", [0, 1])
@pytest.mark.parametrize("mode", ["transaction", "statement"])
async def test_a_pooler_that_shares_sessions_is_named(postgres_url, mode, round_robin):
    async with pgbouncer(postgres_url, pool_mode=mode, server_round_robin=round_robin) as url:
        for _ in range(2):
            await assert_mistake(url, "use session mode")


@pytest.mark.parametrize("size", [2, 3, 4])
async def test_a_pooler_that_takes_its_sessions_in_turn_is_named(postgres_url, size):
    settings = {"pool_mode": "transaction", "server_round_robin": 1, "default_pool_size": size}
    async with pgbouncer(postgres_url, **settings) as url, AsyncExitStack() as stack:
        for _ in range(size):
            other = await asyncpg.connect(url)
            stack.push_async_callback(other.close)
            await stack.enter_async_context(other.transaction())
        await stack.aclose()
        await assert_mistake(url, "use session mode")


async def test_a_pool_too_small_for_the_bot_is_named(postgres_url, monkeypatch):
    monkeypatch.setattr(postgres_server, "QUICK_SECONDS", 1)
    async with pgbouncer(postgres_url, default_pool_size=2) as url:
        with pytest.raises(Outage, match="4 connections"):
            await locate(url).check()


async def test_pgbouncers_refusals_are_not_taken_for_outages(postgres_url):
    async with pgbouncer(postgres_url) as url:
        await assert_mistake(url.replace("@", "x@"), "check the user, password")
        await assert_mistake(f"{url}_absent", "check the user, password")
        await assert_mistake(f"{url}?work_mem=8MB", "work_mem, so take that out")


async def test_tls_as_hosted_databases_ask_for_it(monkeypatch):
    with private_postgres() as server:
        for query in ("sslmode=require", "channel_binding=require", "ssl=true"):
            await assert_mistake(f"{server.url}?{query}", "asks for TLS")
        certificate = await server.turn_on_tls()
        for query in (
            f"sslmode=require&channel_binding=require&sslrootcert={certificate}",
            "sslmode=no-verify&connect_timeout=10&schema=public&pgbouncer=true",
            f"sslmode=verify-full&sslrootcert={certificate}&channel_binding=require",
        ):
            assert await read(f"{server.url}?{query}", ENCRYPTED) is True
        assert await read(f"{server.url}?ssl=false", ENCRYPTED) is False

        await assert_mistake(f"{server.url}?sslmode=verify-full", "sslrootcert=system")
        await assert_mistake(f"{server.url}?sslrootcert=system", "not trusted")
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert await read(f"{server.url}?sslmode=verify-full&sslrootcert=system", ENCRYPTED)


async def test_channel_binding_checks_the_certificate_and_its_name(monkeypatch):
    with private_postgres() as server:
        certificate = await server.turn_on_tls()
        misnamed = server.url.replace("127.0.0.1", "127.1")
        for mode in ("", "sslmode=require&", "sslmode=disable&"):
            await assert_mistake(f"{server.url}?{mode}channel_binding=require", "sslrootcert=")
        for mode in ("require", "verify-ca"):
            query = f"sslmode={mode}&channel_binding=require&sslrootcert={certificate}"
            await assert_mistake(f"{misnamed}?{query}", "mismatch")
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert await read(f"{server.url}?sslmode=require&channel_binding=require", ENCRYPTED)
        await assert_mistake(f"{misnamed}?channel_binding=require", "mismatch")


async def test_a_game_goes_on_when_postgresql_is_restarted_or_crashes(caplog):
    with private_postgres() as server:
        async with running_rig(server.url, caplog) as rig:
            rig.expect_errors = True
            await rig.begin(rig.ann, rig.bob)
            for round, manner in ((1, "fast"), (2, "immediate")):
                table = await rig.play(until_round=round)
                mover = rig.discord.people[table.players[table.movers[0]].user_id]
                await rig.tap(mover, ":roll")
                before = (await rig.table()).game

                await server.pg_ctl("stop", "--mode", manner)
                call = await rig.tap(mover, ":roll")
                assert call.message.text == words_in("en", "yahtzee")("error-database")
                await rig.wait(600)
                await server.pg_ctl("start")
                await rig.wait(1)
                assert (await rig.table()).game == before
            await rig.play()
            assert await rig.rows("SELECT COUNT(*) FROM results") == [(2,)]
    assert not [record for record in caplog.records if record.exc_info]


async def test_a_user_without_rights_to_the_tables_is_named():
    with private_postgres() as server:
        await server.ask("CREATE USER guest PASSWORD 'guest'")
        url = f"postgresql://guest:guest@127.0.0.1:{urlsplit(server.url).port}/postgres"
        await assert_mistake(url, "may not create tables")
        await (await locate(server.url).open()).close()
        await server.ask("GRANT SELECT ON ALL TABLES IN SCHEMA public TO guest")
        await assert_mistake(url, "may not use the tables")
        await server.ask("GRANT ALL ON ALL TABLES IN SCHEMA public TO guest")
        assert await read(url, "SELECT COUNT(*) FROM games") == 0
        await server.ask("CREATE TABLE spatial_ref_sys (srid INTEGER)")
        assert await read(url, "SELECT COUNT(*) FROM games") == 0


async def test_a_schema_that_is_not_there_is_named(postgres_url):
    await assert_mistake(f"{postgres_url}?schema=dice", "no schema")


async def test_a_new_database_must_hold_any_name_and_an_old_one_still_opens():
    with private_postgres() as server:
        for encoding in ("WIN1250", "SQL_ASCII"):
            await server.ask(f'CREATE DATABASE "{encoding}" ENCODING {encoding} TEMPLATE template0')
        narrow, raw = (
            f"{server.url.rpartition('/')[0]}/{name}" for name in ("WIN1250", "SQL_ASCII")
        )
        assert await read(raw, "SELECT 'Kości 🎲'") == "Kości 🎲"
        await assert_mistake(narrow, "is in WIN1250")
        await replace(server, url=narrow).ask(f"CREATE TABLE {VERSION_TABLE} (version INTEGER)")
        assert await read(narrow, "SELECT COUNT(*) FROM games") == 0
