"""Fixtures that give each test a fresh database of each kind."""

import os
import secrets
from urllib.parse import urlsplit

import asyncpg
import pytest

from bot.store.drivers.connect import locate


async def administer(sql):
    """Run SQL on the test server, from outside every test's own database."""
    connection = await asyncpg.connect(os.environ["TEST_POSTGRES_URL"])
    try:
        await connection.execute(sql)
    finally:
        await connection.close()


@pytest.fixture
def sqlite_url(tmp_path):
    return str(tmp_path / "dicecup.db")


@pytest.fixture
async def postgres_url():
    server = os.environ.get("TEST_POSTGRES_URL")
    if not server:
        pytest.skip("TEST_POSTGRES_URL names no PostgreSQL server")
    name = f"dicecup_test_{secrets.token_hex(6)}"
    await administer(f"CREATE DATABASE {name}")
    yield urlsplit(server)._replace(path=f"/{name}").geturl()
    await administer(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
async def database(database_url):
    database = await locate(database_url).open()
    yield database
    await database.close()
