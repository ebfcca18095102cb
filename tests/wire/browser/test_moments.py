"""Five of a kind, the last turn and the chances to win, on a phone in Chromium."""

import pytest

from tests.browser import SMALL_PHONE
from tests.wire.browser.test_steady_rows import _PLACES
from tests.wire.screens import FITS, misfits, on_page, put, screen, shot  # noqa: F401
from tests.wire.staging import note

# ruff: noqa: F811


async def test_confetti_and_a_last_turns_need_move_no_row(screen, open_page):
    page = await open_page(screen.discord.url, **SMALL_PHONE)
    first, _ = await screen.begin(screen.ann, screen.bob)
    places = []

    async def look(name, mark):
        board = await on_page(page, screen.board())
        places.append(await board.evaluate(_PLACES))
        await shot(page, name)
        assert mark in screen.board().text
        assert await misfits(page, screen.board()) == FITS

    await put(screen, 0, "22462")
    await look("ordinary", "Round")
    await put(screen, 0, "66666", 2)
    await look("five-rolled", "🎊")
    await put(screen, 12, "11462", 3)
    await look("last-turn", "🏁")
    assert places == [pytest.approx(places[0], abs=2)] * 3

    await put(screen, 0, "66666")
    await screen.choose(first, ":score", "five_of_a_kind")
    await look("five-scored", "🎊")
    scores = note(await screen.tap(screen.ann, ":cards"))
    shown = await on_page(page, scores)
    await shot(page, "scores")
    assert "Chance to win" in await shown.inner_text()
    # A whole card fills the screen, so the page's title is above it.
    assert await misfits(page, scores) | {"hidden": 0} == FITS
    for part in (shown.get_by_text("Chance to win"), shown.locator("pre")):
        assert (await part.bounding_box())["y"] > (await page.locator("#scroller").bounding_box())[
            "y"
        ]
