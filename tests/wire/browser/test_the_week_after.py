"""Mending yesterday's game, on a small phone."""

import pytest

from bot.i18n import LANGUAGES
from bot.services.game.timing import DAY
from tests.browser import SMALL_PHONE
from tests.wire.real.kitchen import correct, finish, sit_down
from tests.wire.screens import FITS, misfits, screen as screen, shot


@pytest.mark.parametrize("language", LANGUAGES)
async def test_each_page_on_the_way_to_a_strike_fits(screen, open_page, language):
    page, rig = await open_page(screen.discord.url, **SMALL_PHONE), screen
    rig.ann.locale = language
    await sit_down(rig, guests="Mum", rules="yacht")
    await finish(rig)
    await correct(rig, 0, 1, dice="x")
    await rig.wait(DAY)
    shown = (await rig.command(rig.ann, "games")).message
    for step in ("correct", "strike", "confirm", "unstrike"):
        assert await misfits(page, shown) == FITS
        await shot(page, f"week-before-{step}-{language}")
        await rig.tap(rig.ann, f":{step}", shown)
