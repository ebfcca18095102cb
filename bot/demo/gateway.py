"""Discord's gateway: sessions, shards, and resuming with replay."""

from __future__ import annotations

import asyncio
import json
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from aiohttp import WSMsgType, web

from bot.demo.loopback import TOKEN, gateway_url
from bot.demo.wire import Json

if TYPE_CHECKING:
    from bot.demo.world import World

DISPATCH, HEARTBEAT, IDENTIFY, RESUME = 0, 1, 2, 6
RECONNECT, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 7, 9, 10, 11
UNKNOWN_ERROR, AUTHENTICATION_FAILED, INVALID_SHARD, DISALLOWED_INTENTS = 4000, 4004, 4010, 4014

_PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15
_REPLAY_EVENTS = 5000

# Frames to send, in order; a number closes the socket with that code.
Outbox = asyncio.Queue[str | int]


def _frame(op: int, data: Any = None, **more: Any) -> str:
    return json.dumps({"op": op, "d": data, **more})


@dataclass(eq=False)
class Session:
    """One shard's stream of events, which outlives its socket so that it can be resumed."""

    shard: int
    shard_count: int
    outbox: Outbox | None
    sequence: int = 0
    recent: deque[str] = field(default_factory=lambda: deque(maxlen=_REPLAY_EVENTS), repr=False)

    def serves(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.shard_count == self.shard

    def send(self, event: str, data: Json) -> None:
        """Send an event now, or at the resume."""
        self.sequence += 1
        self.recent.append(_frame(DISPATCH, data, s=self.sequence, t=event))
        if self.outbox:
            self.outbox.put_nowait(self.recent[-1])


class Gateway:
    """Every shard's session, whichever process holds it."""

    def __init__(self, discord: World) -> None:
        self.recommended_shards = 1
        self.identifies = self.resumes = 0
        # A dead link: sockets stay open, heartbeats get no answer, and events are lost.
        self.dead = False
        self._discord = discord
        self._sessions: dict[str, Session] = {}
        self._outboxes: set[Outbox] = set()

    @property
    def shards(self) -> list[int]:
        """The shards that are connected now."""
        return sorted(session.shard for session in self._sessions.values() if session.outbox)

    def dispatch(self, guild_id: int, event: str, data: Json) -> None:
        """Send an event to its shard; guild 0 stands for DMs. With no session it is lost."""
        for session in self._sessions.values():
            if session.serves(guild_id) and not self.dead:
                session.send(event, data)

    def disconnect(self, shard: int | None = None) -> None:
        """Close the socket of one shard or all; the bot may resume."""
        self._interrupt(shard, UNKNOWN_ERROR)

    def reconnect(self, shard: int | None = None) -> None:
        """Ask the bot to reconnect and resume."""
        self._interrupt(shard, _frame(RECONNECT))

    def invalidate(self, shard: int | None = None) -> None:
        """End the session: the bot must identify again, and misses what happens meanwhile."""
        self._interrupt(shard, _frame(INVALID_SESSION, False))
        self._sessions = {
            key: each for key, each in self._sessions.items() if shard not in (None, each.shard)
        }

    def close(self) -> None:
        """Hang up on everyone."""
        for outbox in self._outboxes:
            outbox.put_nowait(UNKNOWN_ERROR)

    def _interrupt(self, shard: int | None, last_word: str | int) -> None:
        for session in self._sessions.values():
            if session.outbox and shard in (None, session.shard):
                session.outbox.put_nowait(last_word)
                session.outbox = None

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        """Talk to one socket. Frames go uncompressed, which discord.py accepts."""
        socket = web.WebSocketResponse(timeout=1, compress=False)
        await socket.prepare(request)
        outbox = Outbox()
        outbox.put_nowait(_frame(HELLO, {"heartbeat_interval": 41250}))
        self._outboxes.add(outbox)
        writer = asyncio.create_task(_write(outbox, socket))
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._receive(frame.json(), outbox)
                    self._discord.changed()
        finally:
            self._outboxes.remove(outbox)
            for session in self._sessions.values():
                if session.outbox is outbox:
                    session.outbox = None
            self._discord.changed()
            outbox.put_nowait(UNKNOWN_ERROR)
            await writer
        return socket

    def _receive(self, frame: Json, outbox: Outbox) -> None:
        op, data = frame["op"], frame.get("d") or {}
        if self.dead:
            return
        if op == HEARTBEAT:
            outbox.put_nowait(_frame(HEARTBEAT_ACK))
        elif op in (IDENTIFY, RESUME) and data.get("token") != TOKEN:
            outbox.put_nowait(AUTHENTICATION_FAILED)
        elif op == IDENTIFY:
            self._identify(data, outbox)
        elif op == RESUME:
            self._resume(data, outbox)

    def _identify(self, data: Json, outbox: Outbox) -> None:
        shard, count = data.get("shard", (0, 1))
        if not 0 <= shard < count:
            outbox.put_nowait(INVALID_SHARD)
            return
        if data.get("intents", 0) & _PRIVILEGED_INTENTS:
            outbox.put_nowait(DISALLOWED_INTENTS)
            return
        self.identifies += 1
        # A bot that identifies has given up on resuming what this shard had before.
        self._sessions = {
            key: old
            for key, old in self._sessions.items()
            if old.outbox or (old.shard_count == count and old.shard != shard)
        }
        discord, key = self._discord, f"session-{self.identifies}"
        session = self._sessions[key] = Session(shard, count, outbox)
        guilds = [each for each in discord.guilds if each.has_bot and session.serves(each.id)]
        ready = {
            "v": 10,
            "user": discord.bot.payload(),
            "application": {"id": str(discord.bot.id), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": key,
            "resume_gateway_url": str(gateway_url(discord.url)),
            "shard": [shard, count],
        }
        session.send("READY", ready)
        for guild in guilds:
            if guild.available:
                session.send("GUILD_CREATE", guild.payload() | {"unavailable": False})

    def _resume(self, data: Json, outbox: Outbox) -> None:
        session = self._sessions.get(data["session_id"])
        missed = session.sequence - (data["seq"] or 0) if session else 0
        if not session or not 0 <= missed <= len(session.recent):
            outbox.put_nowait(_frame(INVALID_SESSION, False))
            return
        self.resumes += 1
        session.outbox = outbox
        for frame in list(session.recent)[len(session.recent) - missed :]:
            outbox.put_nowait(frame)
        session.send("RESUMED", {})


async def _write(outbox: Outbox, socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        while isinstance(item := await outbox.get(), str):
            await socket.send_str(item)
        await socket.close(code=item)
