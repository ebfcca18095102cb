"""Every use of discord.py's internals. Check this file before raising the version cap."""

import asyncio
import math
import time
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from contextvars import ContextVar
from types import SimpleNamespace
from typing import Any, Literal

import aiohttp
import discord
from discord.gateway import KeepAliveHandler
from discord.http import Ratelimit, Route, json_or_text
from discord.ui import View
from discord.webhook.async_ import async_context

from bot.ui.transport.errors import CONNECTION_ERRORS, OUTAGE, TOO_FAST, LimitReached

SILENCE_SECONDS = 10.0
# A slow upload is not silence, and may take this long.
_TOTAL_SECONDS = 300
# Of Discord's 50 requests a second, the other 20 are left for what has no other way.
NEAR_THE_LIMIT = 30
WARY_SECONDS = 10
# A channel's limits pass within this. A ration, such as that of threads, takes minutes.
LONGEST_WAIT_SECONDS = 15.0
# Over a slower link, no tap could be answered in time.
HEARTBEAT_SECONDS = 3.0
_impatient = ContextVar("impatient", default=False)
_longest_wait = ContextVar("longest wait", default=LONGEST_WAIT_SECONDS)
_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
_ACTION_ROW = discord.ComponentType.action_row.value


class Rows(View):
    """A view of controls that are in rows already, which spares discord.py's slower layout."""

    def __init__(self, rows: Sequence[Sequence[Any]]) -> None:
        super().__init__(timeout=None)
        # discord.py neither stores nor dispatches a stopped view: the router takes every tap.
        self.stop()
        self._rows = rows

    def to_components(self) -> list[dict[str, Any]]:
        return components(self._rows)


def components(rows: Sequence[Sequence[Any]]) -> list[dict[str, Any]]:
    """Rows of controls as Discord's JSON. Empty rows are left out."""
    return [
        {"type": _ACTION_ROW, "components": [control.to_component_dict() for control in row]}
        for row in rows
        if row
    ]


async def answer(tap: discord.Interaction, payload: dict[str, Any]) -> None:
    """Send an interaction's first response, with discord.py's usual retries.

    Its public methods have Discord send the message back, and parse it. Nothing here reads that,
    and it costs a tenth of a tap's CPU.
    """
    route = Route("POST", _CALLBACK, webhook_id=tap.id, webhook_token=tap.token)
    http = tap.client.http
    await async_context.get().request(
        route, tap._session, payload=payload, proxy=http.proxy, proxy_auth=http.proxy_auth
    )


async def registered_commands(client: discord.Client) -> Any:
    """The global commands as Discord's JSON, with the translations that discord.py leaves out."""
    route = Route("GET", "/applications/{id}/commands", id=client.application_id)
    return await client.http.request(route, params={"with_localizations": "true"})


async def replace_commands(client: discord.Client, payload: list[Any], guild_id: int | None) -> Any:
    """Overwrite the global commands, or one server's own, with Discord's JSON, and give the new."""
    http, application_id = client.http, client.application_id
    assert application_id
    if guild_id is None:
        return await http.bulk_upsert_global_commands(application_id, payload)
    return await http.bulk_upsert_guild_commands(application_id, guild_id, payload)


async def server_commands(client: discord.Client, guild_id: int) -> list[str]:
    """The names of the commands that are registered in one server alone."""
    assert client.application_id
    found = await client.http.get_guild_commands(client.application_id, guild_id)
    return [command["name"] for command in found]


async def gateway_limits(client: discord.Client) -> tuple[int, Any]:
    """The advised number of shards, and Discord's JSON for the logins that are left today."""
    advised, _, logins = await client.http.get_bot_gateway()
    return advised, logins


async def set_role(
    client: discord.Client, guild_id: int, user_id: int, role_id: int, *, held: bool
) -> None:
    """Give or take a role. discord.py's own way would first have to fetch the member."""
    request = client.http.add_role if held else client.http.remove_role
    await request(guild_id, user_id, role_id)


def limit_silence(client: discord.Client) -> None:
    """Fail any request of a logged-in client that gets no connection or no reply.

    aiohttp would wait five minutes, and discord.py has no setting for it.
    """
    if session := _session_of(client):
        session._timeout = aiohttp.ClientTimeout(
            _TOTAL_SECONDS, sock_connect=SILENCE_SECONDS, sock_read=SILENCE_SECONDS
        )


@contextmanager
def one_try(interaction: discord.Interaction) -> Iterator[None]:
    """Within this, a follow-up that gets a 5xx fails. It may have arrived, and has no nonce."""
    session = interaction.followup.session

    @asynccontextmanager
    async def request(*arguments: Any, **options: Any) -> AsyncIterator[aiohttp.ClientResponse]:
        async with session.request(*arguments, **options) as response:
            if response.status >= OUTAGE:
                raise discord.DiscordServerError(response, None)
            yield response

    interaction.followup.session = SimpleNamespace(request=request)  # type: ignore[assignment]
    try:
        yield
    finally:
        interaction.followup.session = session


@contextmanager
def however_long() -> Iterator[None]:
    """Requests and tasks begun within this wait out any rate limit, so they must hold no lock."""
    previous = _longest_wait.set(math.inf)
    try:
        yield
    finally:
        _longest_wait.reset(previous)


class _Bucket(Ratelimit):
    """One route's rate limit, whose window is waited for only if it is short.

    discord.py would sleep out a long one even after the success that used it up.
    """

    def update(self, response: aiohttp.ClientResponse, *, use_clock: bool = False) -> None:
        super().update(response, use_clock=use_clock)
        if self.reset_after > LONGEST_WAIT_SECONDS:
            self.reset_after, self.expires = 0, None


class GlobalLimit(asyncio.Event):
    """Tells how near a logged-in client is to Discord's limit of 50 requests a second.

    It takes the place of discord.py's own gate, which that asks once before each request with the
    bot's token. After a global 429 a timer opens it again, and not the refused request, which may
    be cancelled.

    It also fails any request that would have to wait long, as `TOO_FAST`. discord.py's own
    `max_ratelimit_timeout` will not do: that refuses a route for all of a long window, however
    much of its ration is left.
    """

    def __init__(self, client: discord.Client, now: Callable[[], float]) -> None:
        super().__init__()
        super().set()
        self._now = now
        self._sent = deque([-math.inf] * NEAR_THE_LIMIT, NEAR_THE_LIMIT)
        self._refused_at = -math.inf
        self._loop_time = asyncio.get_running_loop().time
        self._opens_at = -math.inf
        self._http = client.http
        self._http._global_over = self
        self._http.get_ratelimit = self._bucket  # type: ignore[method-assign]
        if session := _session_of(client):
            trace = aiohttp.TraceConfig()
            trace.on_request_end.append(self._on_reply)
            trace.freeze()
            session.trace_configs.append(trace)

    @property
    def is_near(self) -> bool:
        """Whether the last second has used much of the limit, or it was hit just now."""
        now = self._now()
        busy = self._sent[0] > now - 1 or self._refused_at > now - WARY_SECONDS
        return busy or not super().is_set()

    async def if_there_is_room(
        self, send: Callable[[], Awaitable[discord.Message]]
    ) -> discord.Message | None:
        """Send a message, or give None at once if the limit is near or refuses it."""
        if not self.is_near:
            with suppress(LimitReached), self.no_waiting():
                return await send()
        return None

    @contextmanager
    def no_waiting(self) -> Iterator[None]:
        """Within this, a request raises `LimitReached` instead of sleeping out a global 429."""
        if not super().is_set():
            raise LimitReached
        previous = _impatient.set(True)
        try:
            yield
        finally:
            _impatient.reset(previous)

    def is_set(self) -> bool:
        """Count a request, and say whether it may go."""
        self._sent.append(self._now())
        return super().is_set()

    async def wait(self) -> Literal[True]:
        """Wait for the gate to open, unless that would take long."""
        while not super().is_set():
            if self._opens_at > self._loop_time() + _longest_wait.get():
                raise LimitReached
            await super().wait()
        return True

    def clear(self) -> None:
        """Ignore discord.py: the gate was shut when the reply came."""

    def set(self) -> None:
        """Ignore discord.py: the timer opens the gate."""

    def _bucket(self, key: str) -> Ratelimit:
        if key not in self._http._buckets:
            self._http._try_clear_expired_ratelimits()
            self._http._buckets[key] = _Bucket(None)
        return self._http._buckets[key]

    async def _on_reply(self, _: object, __: object, ended: aiohttp.TraceRequestEndParams) -> None:
        """Look at a 429 before discord.py sleeps on it."""
        if ended.response.status != TOO_FAST:
            return
        body = await json_or_text(ended.response)
        if isinstance(body, str):  # Cloudflare's, which discord.py raises.
            return
        seconds = body.get("retry_after", 0)
        if body.get("global") and "Authorization" in ended.headers:
            self._refused_at = self._now()
            if _impatient.get():
                raise LimitReached
            self._shut_for(seconds)
        if seconds > _longest_wait.get():
            raise discord.HTTPException(ended.response, body)

    def _shut_for(self, seconds: float) -> None:
        until = self._opens_at = max(self._opens_at, self._loop_time() + seconds)
        # Those who wait look again at how long it will be.
        super().set()
        super().clear()
        asyncio.get_running_loop().call_at(until, self._open, until)

    def _open(self, due_at: float) -> None:
        if due_at == self._opens_at:
            super().set()


async def quiet_on(
    client: discord.AutoShardedClient, shard_id: int, in_doubt: bool
) -> float | None:
    """The seconds since a shard's link was heard, 0 if that was just now, or None if it is dead.

    discord.py takes a minute to notice, and Discord wants no needless heartbeats. So an extra one
    is sent only if the regular one's answer is overdue, or if a quiet link is `in_doubt`.
    """
    shard = client.get_shard(shard_id)
    socket = shard._parent.ws if shard else None
    if socket is None or (pulse := socket._keep_alive) is None:
        return None  # It is being closed.
    quiet = time.perf_counter() - pulse._last_recv
    if quiet < HEARTBEAT_SECONDS:
        return 0
    if not in_doubt and quiet < (pulse.interval or 0) + HEARTBEAT_SECONDS:
        return quiet
    answered = asyncio.Event()

    def ack() -> None:
        KeepAliveHandler.ack(pulse)
        answered.set()

    pulse.ack = ack  # type: ignore[method-assign]
    with suppress(discord.ConnectionClosed, *CONNECTION_ERRORS):
        async with asyncio.timeout(HEARTBEAT_SECONDS):
            await socket.send_heartbeat(pulse.beat())
            await answered.wait()
    return 0 if answered.is_set() else None


def _session_of(client: discord.Client) -> aiohttp.ClientSession | None:
    """A logged-in client's session. A simulator logs the client in without one."""
    return client.http._HTTPClient__session or None  # type: ignore[attr-defined]
