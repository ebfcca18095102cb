"""More time on a small phone, in every language."""

import pytest

from bot.i18n import LANGUAGES
from tests.browser import SMALL_PHONE
from tests.wire.screens import FITS, misfits, on_page, put, screen as screen, shot


async def test_the_button_fits_in_words_and_a_gift_moves_no_row(screen, open_page):
    rig, page = screen, await open_page(screen.discord.url, **SMALL_PHONE)

    async def height(step):
        assert await misfits(page, rig.board()) == FITS, (language, step)
        await shot(page, f"more-time-{language}-{step}")
        return (await (await on_page(page, rig.board())).bounding_box())["height"]

    for language in LANGUAGES:
        rig.ann.locale = rig.bob.locale = language
        await rig.begin(rig.ann, rig.bob, pace="slow")
        await height("first-round")
        await put(rig, 3)
        before = await height("before")
        assert rig.board().control(":more-time")["label"] != "⏳", language
        await rig.tap(rig.bob, ":more-time")
        assert await height("given") == pytest.approx(before, abs=2), language
        assert "⏳" in rig.board().text, language
        await put(rig, 3, "22462")
        assert await height("rolled") == pytest.approx(before, abs=2), language
        await rig.command(rig.mod, "end")
