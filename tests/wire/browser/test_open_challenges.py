"""Open challenges in Chromium, on a small phone."""

import pytest

from tests.browser import SMALL_PHONE, send
from tests.wire.screens import FITS, misfits, screen as screen, shot
from tests.wire.staging import note
from tests.wire.watching import ticks


@pytest.mark.parametrize("locale", ["en-US", "de"])
async def test_the_post_the_list_and_the_lapse_fit(screen, open_page, locale):
    rig = screen
    rig.ann.locale = rig.bob.locale = locale
    page = await open_page(rig.discord.url, **SMALL_PHONE)
    await rig.command(rig.bob, "challenge")
    assert await misfits(page, rig.board()) == FITS
    await shot(page, f"open-post-{locale}")
    await send(page, "/yahtzee games")
    await page.get_by_text("1.").last.wait_for()
    *_, call = rig.discord.interactions.values()
    inbox = note(call)
    assert await misfits(page, inbox) == FITS
    await shot(page, f"open-list-{locale}")
    await rig.wait(3 * 86400 - 5)
    await ticks(rig, 2, 5)
    assert await misfits(page, rig.board()) == FITS
    await shot(page, f"open-lapsed-{locale}")
