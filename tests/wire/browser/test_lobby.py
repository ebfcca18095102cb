"""The lobby and its Options in Chromium."""

from bot.i18n import LANGUAGES
from tests.browser import SMALL_PHONE
from tests.wire.screens import FITS, misfits, screen, shot  # noqa: F401

# ruff: noqa: F811


async def test_a_lobby_and_its_options_fit_a_phone_in_every_language(screen, open_page):
    page = await open_page(screen.discord.url, **SMALL_PHONE)

    async def check(message, name):
        assert await misfits(page, message) == FITS, message.text
        await shot(page, f"{name}-{screen.ann.locale}")

    for language in LANGUAGES:
        screen.ann.locale = language
        screen.channel.history.clear()
        await screen.command(screen.ann, "start")
        await check(screen.board(), "lobby-alone")
        await screen.tap(screen.bob, ":join")
        await screen.tap(screen.ann, ":add-computer")
        await check(screen.board(), "lobby")
        options = await screen.options(screen.ann)
        await check(options, "options")
        options.delete()
        await screen.wait(901)
        await check(screen.board(), "lobby-closed")
        await screen.command(screen.ann, "start", guests="Mum, Tim")
        await check(screen.board(), "lobby-real")
        await screen.command(screen.mod, "end")
