"""Results with milestones, and their list, each on one screen of a small phone."""

import pytest

from bot.i18n import LANGUAGES
from tests.browser import SMALL_PHONE
from tests.rig import running_rig
from tests.wire.loaded import daily, game
from tests.wire.screens import misfits, must_fit
from tests.wire.standings.test_milestones import against


@pytest.mark.parametrize("language", LANGUAGES)
async def test_each_page_fits_one_screen(sqlite_url, caplog, open_page, language):
    """With SCREENSHOTS set to a folder, it leaves pictures there."""
    async with running_rig(sqlite_url, caplog, page=True) as rig:
        page = await open_page(rig.discord.url, **SMALL_PHONE)

        rig.ann.locale = {"en": "en-US"}.get(language, language)
        await rig.command(rig.mod, "settings", language=language, rules="classic")
        for totals in ((62, 62), (62, 110), (62, 110), (1465, 116)):
            await game(rig, dict(zip((rig.ann, rig.bob), totals, strict=True)))
        await must_fit(page, rig.board(), f"rivals-{language}")
        for level in ("perfect", "hard", "normal", "easy"):
            await against(rig, level, 110, 62)
        await must_fit(page, rig.board(), f"step-up-{language}")
        stats = (await rig.command(rig.ann, "stats")).message
        assert (await misfits(page, stats))["wrapped"] == []
        await must_fit(
            page, (await rig.tap(rig.ann, ":milestones", stats)).message, f"list-{language}"
        )
        await rig.bot.services.db.write(("DELETE FROM feats", ()))
        await must_fit(page, await daily(rig, rig.ann, 1465), f"daily-{language}")
        await game(
            rig, {rig.discord.add_person(f"Player {n}"): 1465 for n in range(12)}, mode="party"
        )
        await must_fit(page, rig.board(), f"party-{language}")
