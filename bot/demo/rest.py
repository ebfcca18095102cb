"""Handles each REST request in steps: log, token, rate limit, planted fault, route, reply."""

from __future__ import annotations

import json
import math
from functools import partial
from typing import TYPE_CHECKING

from aiohttp import BodyPartReader, web

from bot.demo.faults import CutLine
from bot.demo.loopback import API, TOKEN
from bot.demo.routes import ROUTES, Route
from bot.demo.wire import Problem, Refusal, Request, refusal

if TYPE_CHECKING:
    from bot.demo.standin import Discord


def add_rest(app: web.Application, discord: Discord) -> None:
    """Serve the routes, and log whatever else is asked for as `unserved`."""
    for method, template, route in (*ROUTES, ("*", "/{path:.*}", unserved)):
        app.router.add_route(method, API + template, partial(_serve, discord, template, route))


def unserved(discord: Discord, request: Request) -> None:
    raise refusal(Problem.NO_ROUTE)


async def _serve(discord: Discord, template: str, route: Route, http: web.Request) -> web.Response:
    params = {**http.query, **http.match_info}
    request = Request(route.__name__, http.method, template, params, discord.now())
    # Without Via, discord.py takes a 429 for a ban and does not retry.
    headers = {"Via": "1.1 stand-in"}
    try:
        await _read_body(http, request)
        discord.requests.append(request)
        discord.archive_idle_threads()
        if not template.startswith(("/interactions", "/webhooks")):
            if http.headers.get("Authorization") != f"Bot {TOKEN}":
                raise refusal(Problem.UNAUTHORIZED)
            discord.rate_limits.admit(request, headers, _guild_id(discord, request))
        reply = await _apply_with_faults(discord, route, request)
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
        discord.changed()
    if reply is None:
        return web.Response(status=204, headers=headers)
    # discord.py reads JSON only under this exact type, with no charset.
    headers["Content-Type"] = "application/json"
    return web.Response(status=request.status, body=json.dumps(reply).encode(), headers=headers)


def _guild_id(discord: Discord, request: Request) -> int | None:
    channel = discord.channels.get(int(request.params.get("channel_id", 0)))
    return channel.guild.id if channel and channel.guild else None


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


async def _apply_with_faults(discord: Discord, route: Route, request: Request) -> object:
    fault = discord.faults.claim(request)
    if fault and not fault.applied:
        discord.changed()
        await fault.strike()
    try:
        return route(discord, request)
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        # The routes index bodies freely, so one of the wrong shape lands here.
        raise refusal(Problem.BAD_BODY, cause=repr(error)) from error
    finally:
        if fault and fault.applied:
            discord.changed()
            await fault.strike()
