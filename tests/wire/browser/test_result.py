"""A result with its picture, as people see it."""

import pytest

from tests.browser import DESKTOP, SMALL_PHONE, when
from tests.wire.loaded import fill_cards
from tests.wire.screens import FITS, misfits, on_page, screen as screen, shot


@pytest.mark.parametrize("device", ["phone", "desktop"])
async def test_the_picture_the_winner_and_the_buttons_share_a_screen(screen, open_page, device):
    page = await open_page(screen.discord.url, **SMALL_PHONE if device == "phone" else DESKTOP)
    for number, (anns, bobs) in enumerate([(110, 62), (62, 116)]):
        await screen.begin(screen.ann, screen.bob)
        await fill_cards(screen, {screen.ann: anns, screen.bob: bobs})
        result = await on_page(page, screen.board())
        await when(page, "() => [...document.images].every((image) => image.complete)")
        await shot(page, f"result-{device}-{number}")
        assert await misfits(page, screen.board()) == FITS
        picture = await result.locator("img.image").bounding_box()
        assert picture["y"] >= (await page.locator("#scroller").bounding_box())["y"]
