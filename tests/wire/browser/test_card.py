"""A card with what the roll would pay, in Chromium at 360 × 720."""

import pytest

from tests.browser import SMALL_PHONE
from tests.wire.screens import FITS, misfits, put, screen, shot  # noqa: F401

# ruff: noqa: F811


@pytest.mark.parametrize(("language", "rules"), [("en", "classic"), ("de", "yatzy")])
async def test_the_points_in_brackets_fit_a_phone(screen, open_page, language, rules):
    screen.ann.locale = language
    page = await open_page(screen.discord.url, **SMALL_PHONE)
    await screen.begin(screen.ann, rules=rules)
    await put(screen, 4, "22462", ones=0, fours=12, fives=15, four_of_a_kind=20)
    assert "(16)" in screen.board().text
    assert await misfits(page, screen.board()) == FITS
    await shot(page, f"card-{language}")
