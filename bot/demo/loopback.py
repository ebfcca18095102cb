"""Keeps both ends on this machine: where discord.py connects, and whom the server answers."""

import re

from aiohttp import web
from aiohttp.typedefs import Handler
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

API = "/api/v10"
GATEWAY = "/gateway"
TOKEN = "stand-in-token"

_LOOPBACK_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?")


def gateway_url(url: str) -> URL:
    """The websocket address of the stand-in at `url`."""
    return URL(url).with_scheme("ws").with_path(GATEWAY)


def point_discord_py_at(url: str) -> None:
    """Send all of this process's discord.py traffic, webhooks included, to the stand-in."""
    base = URL(url)
    if base.scheme != "http" or not _LOOPBACK_HOST.fullmatch(base.raw_authority):
        raise ValueError(f"{url} is not a loopback address")
    Route.BASE = str(base.with_path(API))
    DiscordWebSocket.DEFAULT_GATEWAY = gateway_url(url)


@web.middleware
async def refuse_foreigners(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Stop other sites from reaching us through a browser, directly or by DNS rebinding."""
    host = request.headers.get("Host", "")
    own_origin = f"http://{host}"
    if not _LOOPBACK_HOST.fullmatch(host):
        raise web.HTTPForbidden(text="Foreign Host")
    if request.headers.get("Origin", own_origin) != own_origin:
        raise web.HTTPForbidden(text="Foreign Origin")
    return await handler(request)
