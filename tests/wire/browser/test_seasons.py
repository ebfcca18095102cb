"""The season's and the daily game's posts at their fullest, each on one screen of a small phone."""

import os

import pytest

from bot.i18n import LANGUAGES
from tests.browser import DESKTOP, SMALL_PHONE
from tests.rig import running_rig
from tests.wire.loaded import HANDS, daily, game
from tests.wire.screens import FITS, misfits, on_page, shot
from tests.wire.standings.test_daily_invites import arrive
from tests.wire.standings.test_seasons import APRIL, DAY, MINUTE, set_up, until

NAMES = ("Dee", "Eszter", "Franciszek", "Gus", "Hanna", "Ildikó", "Jo")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_each_post_fits_one_screen(sqlite_url, caplog, open_page, language):
    """With SCREENSHOTS set to a folder, it leaves pictures there."""
    async with running_rig(sqlite_url, caplog, page=True) as rig:
        here, games = rig.channel, rig.guild.add_channel("games")
        people = [rig.ann, rig.bob, rig.cyd, *map(rig.discord.add_person, NAMES)]
        pages = {"phone": await open_page(rig.discord.url, **SMALL_PHONE)}
        if os.environ.get("SCREENSHOTS"):
            pages["desktop"] = await open_page(rig.discord.url, **DESKTOP)

        async def look(name, message):
            for other in list(here.history.values()):
                if other is not message:
                    other.delete()
            for device, page in pages.items():
                await (await on_page(page, message)).get_by_text(" ").first.wait_for()
                await shot(page, f"{name}-{language}-{device}")
            assert await misfits(pages["phone"], message) == FITS, name

        await rig.command(rig.mod, "settings", language=language, rules="classic")
        rig.guild.remove_bot()
        await arrive(rig, rig.guild)
        await look("hello", here.messages[-1])

        role = rig.guild.add_role("Champion")
        rig.guild.add_role("Dicecup", rig.discord.bot, manage_roles=True)
        rig.guild.add_role("Admins", rig.mod, manage_roles=True)
        here.allow(pin_messages=True)
        await set_up(rig, role=role)
        totals = dict(zip(people, [*sorted(HANDS, reverse=True), *[62] * 4], strict=True))
        await game(rig, totals, channel=games, mode="party")
        await until(rig, APRIL)
        await look("champion", here.messages[-1])
        await game(rig, totals, channel=games, mode="party")
        await rig.wait(MINUTE)
        await look("season", here.messages[-1])

        await set_up(rig, off=True)
        await rig.command(rig.mod, "settings", daily_channel=here)
        for seconds in (DAY, MINUTE):
            for person in people[:6]:
                await daily(rig, person, totals[person], channel=games)
            await rig.wait(seconds)
        await look("daily", here.messages[-1])
        result = (await rig.command(rig.ann, "daily")).message
        await look("share", (await rig.tap(rig.ann, ":share", result)).message)
