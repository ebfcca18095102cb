"""A reminder and its two switches, each on one screen of a small phone."""

import pytest

from bot.i18n import LANGUAGES
from tests.browser import SMALL_PHONE
from tests.rig import running_rig
from tests.wire.loaded import daily
from tests.wire.screens import must_fit

HOUR, DAY = 3600, 86400


@pytest.mark.parametrize("language", LANGUAGES)
async def test_each_page_fits_one_screen(sqlite_url, caplog, open_page, language):
    async with running_rig(sqlite_url, caplog, page=True) as rig:
        page = await open_page(rig.discord.url, **SMALL_PHONE)

        rig.ann.locale = {"en": "en-US"}.get(language, language)
        await rig.command(rig.mod, "settings", language=language, rules="classic")
        result = await daily(rig, rig.ann, 110)
        await rig.tap(rig.ann, ":remind", result)
        await must_fit(page, result, f"remind-result-{language}")
        await must_fit(page, (await rig.command(rig.ann, "me")).message, f"remind-me-{language}")
        await rig.tap(rig.bob, ":remind", (await rig.command(rig.bob, "me")).message)
        for seconds in (9 * HOUR, DAY, DAY):
            await rig.wait(seconds)
        await must_fit(page, rig.channel.messages[-1], f"reminder-{language}")
