"""Reaching, checking and opening a PostgreSQL database, without ever showing its password."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import asyncpg

from bot.errors import Outage, UserError
from bot.store.connection import LOCK_WAIT_SECONDS
from bot.store.database import Database, Unavailable
from bot.store.migrate import migrate, pending_migrations
from bot.store.postgres import QUICK_SECONDS, PostgresConnection, PostgresDatabase

# Advisory locks. Every bot shares the second, so whoever holds it alone knows that none runs.
MIGRATING = 0xD1CE_0001
PLAYING = 0xD1CE_0002

BAD_URL = (
    "The PostgreSQL URL is malformed: write postgresql://USER:PASSWORD@HOST:PORT/NAME, "
    "with any of @ / ? # % [ ] in the password percent-encoded."
)


class Refused(Unavailable):
    """The server answered, and does not accept this user, password or database name."""


class PostgresServer:
    """A PostgreSQL database, which any number of processes may play on."""

    def __init__(self, url: str) -> None:
        login, _, address = url.partition("://")[2].rpartition("@")
        # Part of such a password would be taken for the host, and so be quoted in errors.
        if set(login) & set("@/?#"):
            raise UserError(BAD_URL)
        self._url = url
        self._address = address.partition("?")[0]

    def __str__(self) -> str:
        return f"PostgreSQL at {self._address}"

    async def check(self, *, thorough: bool = False, existing: bool = False) -> None:
        with self.explaining():
            async with self._connected() as connection:
                await self._check(connection)
                if existing and not await connection.tables():
                    raise UserError(f"{self} is empty: check DATABASE_URL.")

    async def open(self) -> Database:
        with self.explaining():
            async with self._connected() as connection:
                await self._migrate(connection)
        return PostgresDatabase(self._connect_to_play)

    @asynccontextmanager
    async def exclusive(self) -> AsyncIterator[PostgresConnection]:
        async with self._connected() as connection:
            try:
                await connection.fetch(f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'")
                await connection.fetch("SELECT pg_advisory_lock(?)", PLAYING)
            except Unavailable:
                raise UserError(f"Another Dicecup is using {self}: stop it first.") from None
            with self.explaining():
                await self._migrate(connection)
            yield connection

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Word any fault of the server for the host."""
        try:
            yield
        except Refused as error:
            raise UserError(
                f"{self} refused us ({error}): check the user, password and name in its URL."
            ) from None
        except Unavailable as error:
            raise Outage(
                f"Cannot use {self} ({error}): check that it is running and its URL is right."
            ) from None

    async def _check(self, connection: PostgresConnection) -> None:
        pending = await pending_migrations(connection)
        [(read_only, may_create)] = await connection.fetch(
            "SELECT current_setting('transaction_read_only') = 'on',"
            " has_schema_privilege(current_schema, 'CREATE')"
        )
        if read_only:
            raise UserError(f"{self} is read-only: use the primary server.")
        if pending and not may_create:
            raise UserError(f"This user may not create tables in {self}: make it the owner.")

    async def _migrate(self, connection: PostgresConnection) -> None:
        await connection.fetch("SELECT pg_advisory_lock(?)", MIGRATING)
        await self._check(connection)
        await migrate(connection)

    @asynccontextmanager
    async def _connected(self) -> AsyncIterator[PostgresConnection]:
        with self.explaining():
            connection = await self._connect()
        try:
            yield connection
        finally:
            connection.server.terminate()

    async def _connect_to_play(self) -> PostgresConnection:
        connection = await self._connect(
            lock_timeout=f"{LOCK_WAIT_SECONDS}s",
            # Frees the rows of a process that was cut off in the middle of a write.
            idle_in_transaction_session_timeout=f"{2 * QUICK_SECONDS}s",
        )
        try:
            await connection.fetch("SELECT pg_advisory_lock_shared(?)", PLAYING)
        except BaseException:
            connection.server.terminate()
            raise
        return connection

    async def _connect(self, **settings: str) -> PostgresConnection:
        try:
            server = await asyncpg.connect(
                self._url,
                timeout=QUICK_SECONDS,
                server_settings={"application_name": "dicecup", **settings},
            )
            # SUM and AVG give plain numbers, as in SQLite.
            await server.set_type_codec(
                "numeric", schema="pg_catalog", encoder=str, decoder=_plain_number
            )
        except (
            asyncpg.InvalidAuthorizationSpecificationError,
            asyncpg.InvalidCatalogNameError,
        ) as error:
            raise Refused(error.args[0]) from None
        except OSError as error:
            raise Unavailable(str(error) or "no answer") from None
        except (ValueError, OverflowError, IndexError):
            raise UserError(BAD_URL) from None  # Their messages quote the URL.
        except (
            asyncpg.PostgresError,
            asyncpg.InterfaceError,
            asyncpg.InternalClientError,
        ) as error:
            raise Unavailable(error.args[0]) from None
        return PostgresConnection(server)


def _plain_number(text: str) -> float:
    return float(text) if "." in text else int(text)
