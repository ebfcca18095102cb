"""A turn's rows in Chromium, measured from the top of their message."""

import pytest

from tests.browser import SMALL_PHONE
from tests.wire.screens import FITS, misfits, on_page, put, screen, shot  # noqa: F401

# ruff: noqa: F811

_PLACES = """(message) => [...message.querySelectorAll(".row"), message.lastElementChild].map(
    (row) => row.getBoundingClientRect().bottom - message.getBoundingClientRect().top
)"""


@pytest.mark.parametrize(
    ("language", "rules", "hints"), [("en", "classic", False), ("hu", "hungarian", True)]
)
async def test_no_row_moves_between_the_first_roll_and_the_box(
    screen, open_page, language, rules, hints
):
    ann = screen.ann
    ann.locale = screen.bob.locale = language
    page = await open_page(screen.discord.url, **SMALL_PHONE)
    await screen.begin(ann, screen.bob, rules=rules, hints=hints)
    await put(screen, 3)
    assert screen.board().has(":undo")
    places = {}

    async def measure(step):
        places[step] = await (await on_page(page, screen.board())).evaluate(_PLACES)
        await shot(page, f"turn-{language}-{step}")
        assert await misfits(page, screen.board()) == FITS

    await measure("before")
    await put(screen, 3, "22462")
    await measure("rolled")
    for number, tap in enumerate([":hold:0", ":roll", *([":hint"] if hints else []), ":roll"]):
        await screen.tap(ann, tap)
        await measure(f"{number}-{tap.split(':')[1]}")
    # A line with code in it is a pixel higher.
    assert places == dict.fromkeys(places, pytest.approx(places["before"], abs=2))
