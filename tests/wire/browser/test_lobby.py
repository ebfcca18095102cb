"""The lobby and its Options in Chromium."""

from bot.i18n import LANGUAGES
from tests.browser import SMALL_PHONE
from tests.wire.screens import must_fit, screen  # noqa: F401

# ruff: noqa: F811


async def test_a_lobby_and_its_options_fit_a_phone_in_every_language(screen, open_page):
    page = await open_page(screen.discord.url, **SMALL_PHONE)

    for language in LANGUAGES:
        screen.ann.locale = language
        screen.channel.history.clear()
        await screen.command(screen.ann, "start")
        await must_fit(page, screen.board(), f"lobby-alone-{language}")
        await screen.tap(screen.bob, ":join")
        await screen.tap(screen.ann, ":add-computer")
        await must_fit(page, screen.board(), f"lobby-{language}")
        options = await screen.options(screen.ann)
        await must_fit(page, options, f"options-{language}")
        options.delete()
        await screen.wait(901)
        await must_fit(page, screen.board(), f"lobby-closed-{language}")
        await screen.command(screen.ann, "start", rules="maxi", pace="slow")
        await must_fit(page, screen.board(), f"lobby-maxi-{language}")
        await must_fit(page, await screen.options(screen.ann), f"options-maxi-{language}")
        await screen.command(screen.mod, "end")
        await screen.command(screen.ann, "start", guests="Mum, Tim")
        await must_fit(page, screen.board(), f"lobby-real-{language}")
        await screen.command(screen.mod, "end")
