"""Renaming a guest in Chromium, on a small phone."""

from tests.browser import SMALL_PHONE, send, submit, tap
from tests.wire.real.test_names import evening, guest_lines
from tests.wire.screens import FITS, misfits, screen as screen, shot


async def test_a_misspelt_guest_is_merged_from_stats(screen, open_page):
    page, rig = await open_page(screen.discord.url, **SMALL_PHONE), screen
    await evening(rig, "Mum")
    await evening(rig, "Mun")
    await send(page, "/yahtzee stats dice:real")
    await page.get_by_role("button", name="Rename a guest").wait_for()
    assert await misfits(page, rig.channel.messages[-1]) == FITS
    await shot(page, "rename-stats")
    await tap(page, ":rename-own")
    await page.get_by_role("dialog").wait_for()
    await shot(page, "rename-form")
    await submit(page, guest=f"{rig.ann.id}:Mun", name="Mum")
    await page.get_by_text("the same person?").wait_for()
    await shot(page, "rename-question")
    await tap(page, ":confirm")
    await page.get_by_text("in all their games").wait_for()
    assert await guest_lines(rig) == ["Mum (Ann) · 2 wins in 2 games"]
