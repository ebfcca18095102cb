"""Reaching, checking and opening a PostgreSQL database, without ever showing its password."""

import asyncio
import ssl
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from functools import partial

import asyncpg

from bot.env_file import UNFILLED
from bot.errors import Outage, UserError
from bot.store.drivers.claims import Claim
from bot.store.drivers.connection import LOCK_WAIT_SECONDS, REPORTERS
from bot.store.drivers.database import Database, Unavailable
from bot.store.drivers.migrate import migrate, own_tables, pending_migrations
from bot.store.drivers.postgres import QUICK_SECONDS, PostgresConnection, PostgresDatabase
from bot.store.drivers.postgres_url import BAD_URL, read_url

# Advisory lock keys. Every running bot holds `PLAYING` shared, so taking it exclusively proves that
# none is running.
MIGRATING = 0xD1CE_0001
PLAYING = 0xD1CE_0002

_CONNECTIONS = 2 + REPORTERS
_PLAY_SETTINGS = {
    "lock_timeout": f"{LOCK_WAIT_SECONDS}s",
    # Frees the rows of a process that was cut off in the middle of a write.
    "idle_in_transaction_session_timeout": f"{2 * QUICK_SECONDS}s",
}
# Frees the shards of a machine that vanished; a live bot writes every few seconds.
_CLAIM_SETTINGS = {"idle_session_timeout": "30s"}


class _Refused(Unavailable):
    """The server answered, and does not accept this user, password or database name."""


class _Misconfigured(Unavailable):
    """The URL cannot work as it stands. The text gives the cause and the cure."""


class PostgresServer:
    """A PostgreSQL database, which any number of processes may play on."""

    def __init__(self, url: str) -> None:
        self._url = read_url(url)

    def __str__(self) -> str:
        return f"PostgreSQL at {self._url.address}"

    async def check(self, *, thorough: bool = False, existing: bool = False) -> None:
        with self._explaining():
            await self._check_sessions()
            async with self._connected() as connection:
                await _prepare_to_play(connection)
                await self._check(connection)
                if existing and not await connection.tables():
                    raise UserError(f"{self} is empty: check DATABASE_URL.")

    async def open(self, claim: Claim | None = None) -> Database:
        with self._explaining():
            async with self._connected() as connection:
                await self._migrate(connection)
            database = PostgresDatabase(
                self._connect_to_play, partial(self._connect_to_play, claim)
            )
            await database.write()  # Connects the writer, and so makes the claim.
        return database

    @asynccontextmanager
    async def exclusive(self) -> AsyncIterator[PostgresConnection]:
        async with self._connected() as connection:
            try:
                await connection.fetch(f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'")
                await connection.fetch("SELECT pg_advisory_lock(?)", PLAYING)
            except Unavailable:
                raise UserError(f"Another Dicecup is using {self}: stop it first.") from None
            with self._explaining():
                await self._migrate(connection)
            yield connection

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        """Turn a failure of the server into a `UserError` that tells the host what to do."""
        try:
            yield
        except _Misconfigured as error:
            raise UserError(f"Cannot use {self}: {error}.") from None
        except _Refused as error:
            cure = "check the user, password and name in its URL"
            if UNFILLED.search(self._url.dsn):
                cure += ", which seems to hold a variable that nothing filled in"
            raise UserError(f"{self} refused us ({error}): {cure}.") from None
        except Unavailable as error:
            raise Outage(
                f"Cannot use {self} ({error}): check that it is running and its URL is right."
            ) from None

    async def _check_sessions(self) -> None:
        """See that there is room for a bot's connections, and that no pooler mixes them up."""
        try:
            async with asyncio.timeout(2 * QUICK_SECONDS), AsyncExitStack() as stack:
                # Nothing is prepared, since a pooler would leave that for its next client.
                connections = [
                    await stack.enter_async_context(self._connected(statements_kept=0))
                    for _ in range(_CONNECTIONS)
                ]
                # Ask forwards and then backwards, or a round-robin pooler could pass by chance.
                turns = [*connections, *reversed(connections)]
                sessions = [await each.fetch("SELECT pg_backend_pid()") for each in turns]
        except TimeoutError:
            raise Outage(
                f"{self} did not give us {_CONNECTIONS} connections: enlarge its pool."
            ) from None
        if sessions != sessions[::-1] or any(sessions.count(each) > 2 for each in sessions):
            raise _Misconfigured(
                "it is a pooler in transaction mode, so use session mode or the direct address"
            )

    async def _check(self, connection: PostgresConnection) -> None:
        [(read_only, schema, may_create, owns_tables, may_use_tables)] = await connection.fetch(
            "SELECT current_setting('transaction_read_only') = 'on', current_schema,"
            " has_schema_privilege(current_schema, 'CREATE'),"
            " COALESCE(bool_and(pg_has_role(relowner, 'USAGE')), true),"
            " COALESCE(bool_and(has_table_privilege(oid, privilege)), true)"
            " FROM pg_class, unnest('{SELECT,INSERT,UPDATE,DELETE}'::text[]) AS privilege"
            " WHERE relkind = 'r' AND relname = ANY(?::name[])"
            " AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema)",
            own_tables(),
        )
        if read_only:
            raise UserError(f"{self} is read-only: use the primary server.")
        if schema is None:
            raise UserError(
                f"This user has no schema in {self}: create the one that its URL names, "
                "or public, with this user as the owner."
            )
        if not may_use_tables:
            raise UserError(f"This user may not use the tables in {self}: make it their owner.")
        [(encoding,)] = await connection.fetch("SELECT current_setting('server_encoding')")
        # Only a new database is refused: one in use must still open, if only for `move-db`.
        if encoding not in ("UTF8", "SQL_ASCII") and not await connection.tables():
            raise UserError(
                f"{self} is in {encoding}, which cannot hold every player's name: "
                "create it again with ENCODING 'UTF8' TEMPLATE template0."
            )
        if await pending_migrations(connection) and not (may_create and owns_tables):
            raise UserError(
                f"This user may not create tables in {self}, or change them: make it the owner."
            )

    async def _migrate(self, connection: PostgresConnection) -> None:
        await connection.fetch("SELECT pg_advisory_lock(?)", MIGRATING)
        await self._check(connection)
        await migrate(connection)

    @asynccontextmanager
    async def _connected(self, statements_kept: int = 100) -> AsyncIterator[PostgresConnection]:
        with self._explaining():
            connection = await self._connect(statements_kept)
        try:
            yield connection
        finally:
            connection.server.terminate()

    async def _connect_to_play(self, claim: Claim | None = None) -> PostgresConnection:
        connection = await self._connect()
        try:
            await _prepare_to_play(connection)
            if claim:
                await _set(connection, _CLAIM_SETTINGS)
                await claim.make(connection)
        except BaseException:
            connection.server.terminate()
            raise
        return connection

    async def _connect(self, statements_kept: int = 100) -> PostgresConnection:
        try:
            server = await asyncpg.connect(
                self._url.dsn,
                ssl=self._url.system_certificates or None,
                timeout=QUICK_SECONDS,
                statement_cache_size=statements_kept,
                server_settings={"application_name": "dicecup"},
            )
            # SUM and AVG give plain numbers, as in SQLite.
            await server.set_type_codec(
                "numeric", schema="pg_catalog", encoder=str, decoder=_plain_number
            )
        except (
            OSError,
            ValueError,
            OverflowError,
            IndexError,
            asyncpg.PostgresError,
            asyncpg.InterfaceError,
            asyncpg.InternalClientError,
        ) as error:
            raise _translated(error) from None
        return PostgresConnection(server)


async def _prepare_to_play(connection: PostgresConnection) -> None:
    await _set(connection, _PLAY_SETTINGS)
    await connection.fetch("SELECT pg_advisory_lock_shared(?)", PLAYING)


async def _set(connection: PostgresConnection, settings: dict[str, str]) -> None:
    """Apply session settings, skipping any that an older server lacks.

    They are set after the login, because poolers refuse them as part of it.
    """
    await connection.execute_many(
        "SELECT set_config(name, ?, false) FROM pg_settings WHERE name = ?",
        [(value, name) for name, value in settings.items()],
    )


def _translated(error: Exception) -> Exception:
    """Our own exception for a failed connection.

    The text of a `ValueError` is dropped, because it may quote the URL and its password.
    """
    text = str(error).partition("\n")[0] or "no answer"
    if isinstance(error, ssl.SSLCertVerificationError):
        return _Misconfigured(
            f"its certificate is not trusted ({error.verify_message}), so check the host's name, "
            "and that sslrootcert= in its URL names your provider's certificate"
        )
    if "root certificate file" in text:
        return _Misconfigured(
            "its sslmode needs sslrootcert=system or sslrootcert=FILE in the URL as well"
        )
    if "rejected SSL upgrade" in text:
        return _Misconfigured("its URL asks for TLS, which the server has not turned on")
    if "unrecognized configuration parameter" in text or "unsupported startup parameter" in text:
        return _Misconfigured(f"{text}, so take that out of its URL")
    if isinstance(error, ValueError | OverflowError | IndexError):
        return UserError(BAD_URL)
    if isinstance(error, FileNotFoundError | PermissionError):
        return Unavailable(f"its socket, or a certificate named in its URL: {error.strerror}")
    refusals = asyncpg.InvalidAuthorizationSpecificationError | asyncpg.InvalidCatalogNameError
    # PgBouncer gives one code to every fault.
    if isinstance(error, refusals) or "authentication failed" in text or "no such database" in text:
        return _Refused(text)
    return Unavailable(text)


def _plain_number(text: str) -> float:
    return float(text) if "." in text else int(text)
