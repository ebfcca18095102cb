"""The hint for the win, on one screen of a small phone."""

from bot.i18n import LANGUAGES
from tests.browser import SMALL_PHONE
from tests.rig import running_rig
from tests.wire.coach.test_playing_to_win import FOR_THE_WIN, keep, last_turn
from tests.wire.screens import FITS, misfits, shot


async def test_the_hint_fits_one_screen_in_every_language(sqlite_url, caplog, open_page):
    """With SCREENSHOTS set to a folder, it leaves pictures there."""
    async with running_rig(sqlite_url, caplog, page=True) as rig:
        page, found = await open_page(rig.discord.url, **SMALL_PHONE), {}

        async def look(name, message):
            found[name] = await misfits(page, message)
            await shot(page, name)

        for language in LANGUAGES:
            rig.ann.locale = rig.bob.locale = {"en": "en-US"}.get(language, language)
            await rig.command(rig.mod, "settings", language=language, rules="classic")
            await rig.begin(rig.ann, rig.bob, hints=True)
            mover = await last_turn(rig)
            await look(f"hint-{language}", (await rig.tap(mover, ":hint")).message)
            await keep(rig, mover, FOR_THE_WIN)
            await rig.choose(mover, ":score", "chance")
            await rig.wait(60)
        assert found == dict.fromkeys(found, FITS)
