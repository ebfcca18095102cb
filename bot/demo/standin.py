"""The stand-in for Discord: the loopback server that shows a `World` to a bot."""

import asyncio
import json
import math
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Self

from aiohttp import BodyPartReader, web

from bot.demo.faults import CutLine, Faults
from bot.demo.loopback import API, GATEWAY, TOKEN, point_discord_py_at, refuse_foreigners
from bot.demo.ratelimits import RateLimits
from bot.demo.routes import ROUTES, Route
from bot.demo.wire import Problem, Refusal, Request, refusal
from bot.demo.world import World


class Discord(World):
    """The stand-in: a fake Discord with its servers and people, served on the loopback address.

    `async with Discord() as discord` starts it, and points this process's discord.py at it.
    """

    token = TOKEN

    def __init__(
        self, now: Callable[[], float] = time.time, *, port: int = 0, bot_name: str = "Bot"
    ) -> None:
        super().__init__(now, bot_name)
        # Tried first if any port will do, so that open tabs find a restarted demo.
        self.last_port = 0
        self.rate_limits = RateLimits()
        self.faults = Faults({route.__name__ for _, _, route in ROUTES})
        self.app = web.Application(middlewares=[refuse_foreigners], client_max_size=2**25)
        self.app.router.add_get(GATEWAY, self.gateway.serve)
        for method, template, route in (*ROUTES, ("*", "/{path:.*}", unserved)):
            self.app.router.add_route(method, API + template, partial(self._serve, template, route))
        self._runner = web.AppRunner(self.app, access_log=None, shutdown_timeout=1)
        self._port = port

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        try:
            await self._listen()
        except OSError:
            await self._runner.cleanup()
            raise
        self.last_port = self._runner.addresses[0][1]
        self.url = f"http://127.0.0.1:{self.last_port}"
        # Never undone: a client that outlives us must not turn to the real service.
        point_discord_py_at(self.url)
        self._keep_archiving()
        return self

    def _keep_archiving(self) -> None:
        self._archiving = asyncio.get_running_loop().call_later(1, self._keep_archiving)
        self.archive_idle_threads()

    async def _listen(self) -> None:
        if self.last_port and not self._port:
            with suppress(OSError):
                await web.TCPSite(self._runner, "127.0.0.1", self.last_port).start()
                return
        await web.TCPSite(self._runner, "127.0.0.1", self._port, backlog=4096).start()

    async def __aexit__(self, *exception: object) -> None:
        self._archiving.cancel()
        self.faults.clear()
        self.gateway.close()
        await self._runner.cleanup()

    @property
    def bad_requests(self) -> list[Request]:
        """The requests that were malformed, or went to a route that is not served."""
        codes = Problem.BAD_BODY.value[1], Problem.EMPTY_MESSAGE.value[1]
        return [each for each in self.requests if each.code in codes or each.name == "unserved"]

    async def _serve(self, template: str, route: Route, http: web.Request) -> web.Response:
        """Handle a REST request in steps: log, token, rate limit, planted fault, route, reply."""
        params = {**http.query, **http.match_info}
        request = Request(route.__name__, http.method, template, params, self.now())
        # Without Via, discord.py takes a 429 for a ban and does not retry.
        headers = {"Via": "1.1 stand-in"}
        try:
            await _read_body(http, request)
            self.requests.append(request)
            self.archive_idle_threads()
            if not template.startswith(("/interactions", "/webhooks")):
                if http.headers.get("Authorization") != f"Bot {TOKEN}":
                    raise refusal(Problem.UNAUTHORIZED)
                self.rate_limits.admit(request, headers, self._guild_id(request))
            reply = await self._apply_with_faults(route, request)
            request.status = 204 if reply is None else 200
        except Refusal as refused:
            request.status, request.error = refused.status, refused.body
            reply = refused.body
            if "retry_after" in refused.body:
                headers["Retry-After"] = str(math.ceil(refused.body["retry_after"]))
        except (CutLine, ConnectionError):
            request.status = 0
            if http.transport:
                http.transport.abort()
            return web.Response(status=500)
        finally:
            self.changed()
        if reply is None:
            return web.Response(status=204, headers=headers)
        # discord.py reads JSON only under this exact type, with no charset.
        headers["Content-Type"] = "application/json"
        return web.Response(status=request.status, body=json.dumps(reply).encode(), headers=headers)

    def _guild_id(self, request: Request) -> int | None:
        channel = self.channels.get(int(request.params.get("channel_id", 0)))
        return channel.guild.id if channel and channel.guild else None

    async def _apply_with_faults(self, route: Route, request: Request) -> object:
        fault = self.faults.claim(request)
        if fault and not fault.applied:
            self.changed()
            await fault.strike()
        try:
            return route(self, request)
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            # The routes index bodies freely, so one of the wrong shape lands here.
            raise refusal(Problem.BAD_BODY, cause=repr(error)) from error
        finally:
            if fault and fault.applied:
                self.changed()
                await fault.strike()


def unserved(discord: World, request: Request) -> None:
    """Refuse whatever no route serves, which is logged under this name."""
    raise refusal(Problem.NO_ROUTE)


async def _read_body(http: web.Request, request: Request) -> None:
    try:
        if http.content_type == "multipart/form-data":
            parts = await http.multipart()
            while isinstance(part := await parts.next(), BodyPartReader):
                if part.name == "payload_json":
                    request.body = json.loads(await part.read())
                else:
                    index = (part.name or "").removeprefix("files[").removesuffix("]")
                    request.files[index] = part.filename or "file", bytes(await part.read())
        elif http.body_exists:
            request.body = json.loads(await http.read())
    except ValueError:
        raise refusal(Problem.BAD_JSON) from None
