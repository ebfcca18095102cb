"""A ghost game on a phone."""

from bot.i18n import LANGUAGES
from tests.browser import SMALL_PHONE
from tests.wire.loaded import fill_cards
from tests.wire.rivals.test_ghost_pages import begin, result_of
from tests.wire.screens import must_fit, screen as screen


async def test_the_board_its_end_and_the_result_fit_in_every_language(screen, open_page):
    rig, page = screen, await open_page(screen.discord.url, **SMALL_PHONE)
    you = rig.ann

    for language in LANGUAGES:
        you.locale = rig.bob.locale = language
        post = await result_of(rig, {rig.bob: 109, rig.cyd: 62})
        board = await begin(rig, you, post)
        await rig.tap(you, ":roll", board)
        await must_fit(page, board, f"ghost-{language}-first")
        await rig.choose(you, ":score", "ones", board)
        await fill_cards(rig, {you: 116}, board, until_round=13)
        board = await begin(rig, you, post)
        await must_fit(page, board, f"ghost-{language}-last")
        await rig.turn(you, board)
        await must_fit(page, board, f"ghost-{language}-end")
        await rig.wait(10)
        await rig.wait(10)
        for later in you.sees(rig.channel)[you.sees(rig.channel).index(post) + 1 :]:
            later.delete()
        await must_fit(page, post, f"ghost-{language}-result")
