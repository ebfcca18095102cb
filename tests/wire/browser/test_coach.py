"""The coach's lines and pages in Chromium at 360 × 720."""

import pytest

from bot.i18n import LANGUAGES
from tests.browser import SMALL_PHONE
from tests.wire.browser.test_one_screen import NAMES
from tests.wire.drilling import answer
from tests.wire.screens import FITS, misfits, on_page, put, screen, shot  # noqa: F401

# ruff: noqa: F811

each_language = pytest.mark.parametrize("language", LANGUAGES)


@each_language
async def test_a_turn_stays_in_view_with_a_hint_or_a_costly_move(screen, open_page, language):
    people = [screen.ann, screen.bob, screen.cyd, screen.mod]
    for person, name in zip(people, NAMES, strict=True):
        person.name, person.locale = name, language
    page = await open_page(screen.discord.url, **SMALL_PHONE)
    for players, rules in ((2, "hungarian"), (4, "yatzy")):
        mover, *_ = await screen.begin(*people[:players], rules=rules, hints=True)
        for dice, rolls in (("23455", 1), ("66666", 2), ("15555", 3)):
            await put(screen, 0, dice, rolls)
            await screen.tap(mover, ":hint")
            await fits(page, screen.board(), "💡")
            await screen.choose(mover, ":score", "threes")
            await fits(page, screen.board(), "⚠️")
            await screen.tap(mover, ":undo")
            await fits(page, screen.board(), "│")
            assert "⚠️" not in screen.board().text
        await put(screen, 0, "23455")
        await screen.tap(mover, ":roll")
        await fits(page, screen.board(), "⚠️")
        await screen.command(screen.mod, "end")


@each_language
async def test_the_coach_stays_in_view_with_six_dice_and_saved_rolls(screen, open_page, language):
    screen.ann.name, screen.ann.locale = NAMES[0], language
    page = await open_page(screen.discord.url, **SMALL_PHONE)
    await screen.begin(screen.ann, rules="maxi", hints=True, computer="perfect")
    await put(screen, 0, "224466", saved=2)
    await screen.tap(screen.ann, ":hint")
    await fits(page, screen.board(), "💡")
    await shot(page, f"maxi-hint-{language}")
    await screen.tap(screen.ann, ":roll")
    await fits(page, screen.board(), "⚠️")
    await shot(page, f"maxi-costly-{language}")
    board = (await screen.command(screen.ann, "drill", rules="maxi")).message
    await fits(page, board, "🎓")
    await answer(screen, screen.ann, board, right=False)
    await fits(page, board, "💡")
    await shot(page, f"maxi-verdict-{language}")


@each_language
async def test_a_warning_about_a_joker_or_a_bonus_stays_in_view(screen, open_page, language):
    screen.ann.name, screen.ann.locale = NAMES[0], language
    page = await open_page(screen.discord.url, **SMALL_PHONE)
    await screen.begin(screen.ann, rules="classic", hints=True, computer="easy")
    for points in (0, 50):
        await put(screen, 3, "66266", five_of_a_kind=points, twos=6, sixes=18)
        await screen.tap(screen.ann, ":hint")
        await fits(page, screen.board(), "💡")
        await screen.tap(screen.ann, ":roll")
        await fits(page, screen.board(), "⚠️")
        await put(screen, 3, "66266", five_of_a_kind=points, twos=6, sixes=18)
        await screen.choose(screen.ann, ":score", "large_straight")
        await screen.wait(7)
        await fits(page, screen.board(), "⚠️")


@each_language
async def test_a_private_board_stays_in_view_too(screen, open_page, language):
    screen.ann.name, screen.ann.locale = NAMES[0], language
    page = await open_page(screen.discord.url, **SMALL_PHONE)
    await screen.begin(screen.ann, mode="party", rules="yatzy", hints=True, computer="easy")
    await put(screen, 0, "23466")
    board = (await screen.tap(screen.ann, ":open")).message
    await screen.tap(screen.ann, ":hint", board)
    await fits(page, board, "💡")
    await screen.tap(screen.ann, ":roll", board)
    await fits(page, board, "⚠️")


@each_language
async def test_drills_and_verdicts_fit(screen, open_page, language):
    screen.ann.locale = language
    page = await open_page(screen.discord.url, **SMALL_PHONE)
    board = (await screen.command(screen.ann, "drill", rules="yatzy")).message
    for _ in range(4):
        await fits(page, board, "🎓")
        await answer(screen, screen.ann, board, right=False)
        await fits(page, board, "💡")
        await screen.tap(screen.ann, ":next", board)


@each_language
async def test_a_review_is_in_view_from_its_score_to_its_button(screen, open_page, language):
    screen.ann.locale = language
    page = await open_page(screen.discord.url, **SMALL_PHONE)
    await screen.begin(screen.ann, screen.bob)
    await screen.play()
    review = await on_page(page, (await screen.tap(screen.ann, ":review")).message)
    # The chart is of the winner's chance.
    await review.locator("img[alt*='Ann'], img[alt*='Bob']").evaluate("chart => chart.decode()")
    assert (await review.locator("strong").first.bounding_box())["y"] > 48


async def fits(page, message, sign):
    assert sign in message.embeds[0]["description"] + (message.content or "")
    await (await on_page(page, message)).get_by_text(sign).first.wait_for()
    assert await misfits(page, message) == FITS, message.text
