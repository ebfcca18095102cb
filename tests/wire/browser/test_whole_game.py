"""A game in Chromium, on a phone, through the demo's page."""

import asyncio

from playwright.async_api import expect

from bot.client import Dicecup
from bot.config import Settings
from bot.demo.web.page import open_demo
from tests.browser import PHONE, browser_fixture, choose, send, tap
from tests.rig import TAP_GAP
from tests.wire.recount import Tally


@browser_fixture
async def demo(sqlite_url):
    async with open_demo() as standin, Dicecup(Settings(database_url=sqlite_url)) as bot:
        standin.tap_gap = TAP_GAP
        await bot.login(standin.token)
        connection = asyncio.create_task(bot.connect())
        await standin.until(lambda: bot.services.uptime.shards.ids and not bot.tasks.running, 60)
        yield standin
        await bot.close()
        await connection


async def test_a_whole_game_from_the_command_to_the_final_card(demo, open_page):
    page, tally = await open_page(demo.url, **PHONE), Tally("classic")
    board = page.locator(".embed")
    await send(page, "/yahtzee start")
    await tap(page, ":begin")
    for round_ in range(1, 14):
        await board.get_by_text(f"Round {round_} of 13").wait_for()
        await tap(page, "0:roll")
        if round_ == 1:
            await tap(page, "1:hold:2")
            await page.locator(".success").wait_for()
            await page.get_by_role("button", name="Roll", exact=True).tap()
        await board.get_by_text(f"Roll {2 if round_ == 1 else 1} of 3").wait_for()
        pictures = page.locator('[data-control*=":hold:"] img')
        await expect(pictures).to_have_count(5)
        dice = [int((await each.get_attribute("alt"))[-2]) for each in await pictures.all()]
        box = next(iter(tally.offers(dice)))
        tally.fill(box, dice)
        await choose(page, ":score", box)
    await board.get_by_text(f"Ann scored {tally.total}").wait_for()
    await expect(page.get_by_role("button", name="Rematch")).to_be_visible()
    assert await page.locator("#scroller").evaluate("box => box.scrollWidth") == 375
