"""A group DM on the demo's page."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from bot.client import Dicecup
from bot.config import Settings
from bot.demo.web.page import open_demo
from bot.i18n import LANGUAGES
from tests.browser import SMALL_PHONE, play_as, send, tap
from tests.rig import TAP_GAP
from tests.wire.chatting import group_dm, menu
from tests.wire.screens import FITS, misfits, on_page, put, screen  # noqa: F401

# ruff: noqa: F811


async def test_the_demos_group_dm_plays_on_one_install_and_outlives_a_restart(
    open_page, sqlite_url, tmp_path
):
    async def open_family(standin):
        page = await open_page(standin.url)
        await page.get_by_role("button", name="Family").click()
        await page.get_by_text("is not in this group DM").wait_for()
        return page

    async with running_demo(sqlite_url, tmp_path) as standin:
        page = await open_family(standin)
        await send(page, "/yahtzee start")
        await play_as(page, "Bob")
        await tap(page, ":join")
        await page.get_by_text("(host), Bob").wait_for()
    async with running_demo(sqlite_url, tmp_path) as standin:
        page = await open_family(standin)
        await tap(page, ":begin")
        await page.get_by_text("Round 1 of 13").wait_for()
        await tap(page, ":menu")
        await page.get_by_role("button", name="Vote to end").wait_for()
        assert not [each for each in standin.requests if "channel_id" in each.params]


@asynccontextmanager
async def running_demo(database_url, folder):
    async with (
        open_demo(kept_in=folder / "chat") as standin,
        Dicecup(Settings(database_url=database_url)) as bot,
    ):
        standin.tap_gap = TAP_GAP
        await bot.login(standin.token)
        connection = asyncio.create_task(bot.connect())
        await standin.until(lambda: bot.services.uptime.shards.ids)
        yield standin
    await connection


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_board_and_its_menu_fit_a_phone(screen, open_page, language):
    screen.ann.has_app, screen.channel = True, group_dm(screen)
    for person in screen.channel.members:
        person.locale = language
    page = await open_page(screen.discord.url, **SMALL_PHONE)
    await page.locator("#drawer").click()
    await page.get_by_role("button", name="Family").click()
    first, *_ = await screen.begin(screen.ann, screen.bob, screen.cyd, hints=True)
    await screen.tap(first, ":roll")
    assert await misfits(page, screen.board()) == FITS
    await screen.choose(first, ":score", "chance")
    assert await misfits(page, screen.board()) == FITS
    for dice, rolls in (("22556", 2), ("23456", 3), ("", 0)):
        await put(screen, 6, dice, rolls)
        assert await misfits(page, screen.board()) == FITS
    if first is screen.ann:
        await screen.turn(first)
    shown = await menu(screen, screen.ann)
    assert await misfits(page, shown) == FITS
    await screen.tap(screen.ann, ":nudge", shown)
    assert await misfits(page, screen.board()) == FITS
    assert await misfits(page, await menu(screen, screen.ann)) == FITS


@pytest.mark.parametrize("mode", ["turns", "party"])
async def test_a_double_tap_on_the_menu_cannot_land_on_leave(screen, open_page, mode):
    async def box(message, suffix):
        shown = await on_page(page, message)
        return await shown.locator(f'[data-control$="{suffix}"]').bounding_box()

    screen.ann.has_app, screen.channel = True, group_dm(screen)
    page = await open_page(screen.discord.url, **SMALL_PHONE)
    await page.locator("#drawer").click()
    await page.get_by_role("button", name="Family").click()
    for language in LANGUAGES:
        screen.ann.locale = language
        await screen.begin(screen.ann, screen.bob, mode=mode)
        for dice, rolls in (("22556", 1), ("23456", 3), ("", 0)):
            await put(screen, 6, dice, rolls)
            shown = await menu(screen, screen.ann)
            dots, leave = await box(screen.board(), ":menu"), await box(shown, ":get-up")
            assert leave["x"] + leave["width"] <= dots["x"], (language, dice)
        await screen.bot.services.lobbies.close((await screen.table()).id)


async def test_a_new_board_hangs_under_the_last_move_until_that_is_deleted(screen, open_page):
    screen.ann.has_app, screen.channel = True, group_dm(screen)
    page = await open_page(screen.discord.url)
    await page.get_by_role("button", name="Family").click()
    first, _ = await screen.begin(screen.ann, screen.bob)
    old = screen.board()
    await screen.turn(first)
    line = (await on_page(page, screen.board())).locator(".origin")
    await line.get_by_text(f"{first.name}: ").wait_for()
    old.delete()
    await line.get_by_text("Original message was deleted").wait_for()
