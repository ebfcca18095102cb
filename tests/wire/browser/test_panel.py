"""The admins' panel on a small phone, with Discord's channel and role pickers."""

from bot.i18n import LANGUAGES
from tests.browser import SMALL_PHONE
from tests.wire.screens import FITS, answered, misfits, on_page, screen as screen, shot


async def test_an_admin_sets_up_by_taps_and_each_page_fits(screen, open_page):
    rig = screen
    hall, prize = rig.guild.add_channel("hall"), rig.guild.add_role("Champion")
    hall.add_thread("aside")
    hall.allow(pin_messages=True)
    rig.guild.add_role("Dicecup", rig.discord.bot, manage_roles=True)
    rig.guild.add_role("Admins", rig.mod, manage_roles=True)
    page = await open_page(rig.discord.url, **SMALL_PHONE)
    await page.locator(f'[data-person="{rig.mod.id}"]').dispatch_event("click")
    panel = (await rig.command(rig.mod, "settings")).message

    async def control(name):
        return (await on_page(page, panel)).locator(f'[data-control$=":{name}"]')

    async def look(name):
        found = await misfits(page, panel)
        await shot(page, f"{name}-{rig.mod.locale}")
        return {} if found == FITS else {(name, rig.mod.locale): found}

    async def tour(state):
        found = {}
        for language in LANGUAGES:
            rig.mod.locale = language
            for name in ("rules", "zone", "daily", "season"):
                await rig.tap(rig.mod, f":{name}-page", panel)
                found |= await look(f"{name}-{state}")
                await rig.tap(rig.mod, ":setup", panel)
            found |= await look(f"panel-{state}")
        return found

    unset = await tour("new")
    await answered(rig, page, (await control("season-page")).click())
    for name, label in (("season-channel", "#hall"), ("season-role", "@Champion")):
        await (await control(name)).click()
        assert not await page.get_by_role("option", name="aside").count()
        call = await answered(rig, page, page.get_by_role("option", name=label).click())
        assert await (await control(name)).inner_text() == label
    assert call.data["resolved"] == {"roles": {str(prize.id): prize.payload()}}
    setup = await rig.bot.services.seasons.setup(rig.guild.id)
    assert (setup.channel_id, setup.role_id) == (hall.id, prize.id)
    await rig.tap(rig.mod, ":setup", panel)
    await rig.command(rig.mod, "settings", daily_channel=hall, time_zone="Warsaw", rules="classic")
    rig.mod.sees(rig.channel)[-1].delete()
    assert unset | await tour("set") == {}
