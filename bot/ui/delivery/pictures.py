"""A result's picture: when one is due, and drawing it without holding the result up."""

import asyncio
import logging
from binascii import crc_hqx
from concurrent.futures import ThreadPoolExecutor

from bot.services.game.table import Table
from bot.services.hub import Services
from bot.ui.game.final import is_between_people
from bot.ui.game.picture import result_picture
from bot.ui.game.scene import Scene
from bot.ui.transport.page import Upload

log = logging.getLogger(__name__)

# Enough to load a solver's table, but not to sit out the build of one.
_CURVE_SECONDS = 1
_DRAWING_SECONDS = 1.5
# Each thread that has drawn keeps some 25 MB of canvas and fonts, so only one draws.
_PAINTER = ThreadPoolExecutor(1, "picture")


def picture_mark(table: Table) -> int:
    """A number that changes when a result's picture stops being true, or 0 if none is due.

    It is stored, so the names' checksum is too short to tell who they were.
    """
    if table.phase != "finished" or table.void or not is_between_people(table):
        return 0
    names = "\n".join(player.name for player in table.players).encode()
    erased = sum(not (player.owner or player.level) for player in table.players)
    return (1 + table.moves + erased) << 16 | crc_hqx(names, 0)


async def picture_of(scene: Scene, services: Services) -> Upload | None:
    """A finished game's picture, unless it fails or is late. It can go without its curve."""
    clock, curve = services.clock, None
    try:
        curve = await clock.within(_CURVE_SECONDS, services.coach.curve(scene.table))
    except Exception:
        log.exception("A result's curve could not be worked out")
    drawing = asyncio.wrap_future(_PAINTER.submit(result_picture, scene, curve))
    try:
        return await clock.within(_DRAWING_SECONDS, drawing)
    except Exception:
        log.exception("A result's picture could not be drawn")
        return None
