"""Seating for real dice in Chromium."""

from bot.i18n import LANGUAGES
from tests.browser import SMALL_PHONE
from tests.wire.real.kitchen import fill_in
from tests.wire.screens import FITS, misfits, screen, shot  # noqa: F401

# ruff: noqa: F811


async def test_a_full_lobby_and_its_order_fit_a_phone(screen, open_page):
    page = await open_page(screen.discord.url, **SMALL_PHONE)

    async def check(message, name):
        assert await misfits(page, message) == FITS, message.text
        await shot(page, f"{name}-{screen.ann.locale}")

    for language in LANGUAGES:
        screen.ann.locale = language
        screen.channel.history.clear()
        await screen.command(screen.ann, "start", guests="Mum, me, Dad, Tim, Gran, Jo, Kit, Lou")
        await screen.tap(screen.bob, ":join")
        await fill_in(screen, screen.bob, ":guests", guests="Mum")
        await check(screen.board(), "seats-lobby")
        order = (await screen.tap(screen.ann, ":order")).message
        await screen.choose(screen.ann, ":place", "0", order)
        await check(order, "seats-order")
        order.delete()
        await screen.command(screen.mod, "end")
