"""A review with its story, on one screen of a small phone."""

import pytest

from bot.i18n import LANGUAGES
from tests.browser import SMALL_PHONE
from tests.wire.coach.test_story import comeback
from tests.wire.loaded import more_stats
from tests.wire.screens import FITS, misfits, on_page, screen, shot  # noqa: F401


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_curve_and_the_words_fit_one_screen(screen, open_page, language):  # noqa: F811
    screen.ann.locale = {"en": "en-US"}.get(language, language)
    page = await open_page(screen.discord.url, **SMALL_PHONE)
    found = []
    for seats in (2, 10):
        await comeback(screen, *(screen.discord.add_person(f"Player {n}") for n in range(2, seats)))
        review = (await screen.command(screen.ann, "review")).message
        chart = (await on_page(page, review)).locator("img[alt*='Ann']")
        await chart.evaluate("picture => picture.decode()")
        # The bot's name may scroll away, but not the chart, which stands below a bar of 48 px.
        hidden = max(0, 48 - (await chart.bounding_box())["y"])
        found.append(await misfits(page, review) | {"hidden": hidden})
        await shot(page, f"story-{seats}-{language}")
    assert found == [FITS, FITS]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_milestones_fit_with_a_comeback_among_them(screen, open_page, language):  # noqa: F811
    screen.ann.locale = {"en": "en-US"}.get(language, language)
    page = await open_page(screen.discord.url, **SMALL_PHONE)
    await comeback(screen)
    found = await misfits(page, await more_stats(screen, screen.ann, ":milestones"))
    await shot(page, f"milestones-{language}")
    assert found == FITS
