"""The scheduling form and `status`, as Chromium lays them out on a phone."""

import pytest

from tests.browser import SMALL_PHONE, submit
from tests.wire.screens import FITS, misfits, on_page, screen, shot  # noqa: F401


@pytest.mark.parametrize("locale", ["en-US", "fr"])
async def test_an_admin_mends_a_time_and_sees_the_night_in_the_status(screen, open_page, locale):  # noqa: F811
    rig = screen
    rig.ann.permissions.manage_guild = True
    page = await open_page(rig.discord.url, **SMALL_PHONE)
    await page.locator("#locale").select_option(locale)
    await rig.discord.until(lambda: rig.ann.locale == locale)

    async def look(name, message=None):
        found = await misfits(page, message) if message else FITS
        await shot(page, f"schedule-{locale}-{name}")
        assert found == FITS, name

    listing = (await rig.command(rig.ann, "night")).message
    await look("1-list", listing)
    for name, when in (("2-refused", "fridey 8pm"), ("3-set", "fridays 8pm")):
        await (await on_page(page, listing)).locator('[data-control$=":schedule"]').click()
        await page.locator("[role=dialog]").wait_for()
        await look("form")
        before = listing.text
        await submit(page, when=when)
        await rig.discord.until(lambda before=before: listing.text != before)
        await look(name, listing)
    rig.channel.allow(attach_files=False)
    await rig.settle()
    status = (await rig.done(rig.ann.command(rig.channel, "yahtzee-admin status"))).message
    assert ":f>" in status.text
    await look("4-status", status)
