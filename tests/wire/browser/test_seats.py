"""Seating for real dice in Chromium."""

from bot.i18n import LANGUAGES
from tests.browser import SMALL_PHONE
from tests.wire.real.kitchen import fill_in
from tests.wire.screens import must_fit, screen  # noqa: F401

# ruff: noqa: F811


async def test_a_full_lobby_and_its_order_fit_a_phone(screen, open_page):
    page = await open_page(screen.discord.url, **SMALL_PHONE)

    for language in LANGUAGES:
        screen.ann.locale = language
        screen.channel.history.clear()
        await screen.command(screen.ann, "start", guests="Mum, me, Dad, Tim, Gran, Jo, Kit, Lou")
        await screen.tap(screen.bob, ":join")
        await fill_in(screen, screen.bob, ":guests", guests="Mum")
        await must_fit(page, screen.board(), f"seats-lobby-{language}")
        order = (await screen.tap(screen.ann, ":order")).message
        await screen.choose(screen.ann, ":place", "0", order)
        await must_fit(page, order, f"seats-order-{language}")
        order.delete()
        await screen.command(screen.mod, "end")
