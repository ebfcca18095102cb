"""Maxi Yatzy in Chromium at 360 × 720."""

from functools import partial

import pytest
from playwright.async_api import expect

from bot.i18n import LANGUAGES
from tests.browser import SMALL_PHONE, choose, send, tap
from tests.wire.loaded import verified
from tests.wire.recount import Tally
from tests.wire.screens import FITS, answered, misfits, must_fit, on_page, put, screen, shot  # noqa: F401
from tests.wire.staging import note

# ruff: noqa: F811

NAMES = ("Katarzyna_91", "Maximilian", "Zsuzsanna", "TheDiceWizard")


async def dice_on(page):
    pictures = page.locator('[data-control*=":hold:"] img')
    return [int(alt[-2]) for alt in await pictures.evaluate_all("all => all.map((die) => die.alt)")]


async def test_a_whole_game_with_saved_rolls_across_a_restart(screen, open_page):
    page, tally = await open_page(screen.discord.url, **SMALL_PHONE), Tally("maxi")
    do, embed, saved = partial(answered, screen, page), page.locator(".embed"), 0
    await do(send(page, "/yahtzee start rules:maxi"))
    await do(tap(page, ":begin"))
    for round_ in range(1, 21):
        left = 3 + saved
        await expect(embed).to_contain_text(f"{left} rolls left")
        await do(tap(page, ":roll"))
        left -= 1
        # Four rounds save all that they can, and the fifth spends it.
        while round_ == 5 and left:
            if left == 6:
                await shot(page, "maxi-before-restart")
                await screen.restart(down_for=30)
                await expect(embed).to_contain_text("6 rolls left (6 saved)")
                await do(tap(page, ":hold:5"))
            before = await dice_on(page)
            await do(tap(page, ":roll"))
            assert left > 6 or (await dice_on(page))[5] == before[5]
            left -= 1
        assert await misfits(page, screen.board()) == FITS
        dice = await dice_on(page)
        offers = tally.offers(dice)
        box = max(offers, key=offers.get)
        tally.fill(box, dice)
        await do(choose(page, ":score", box))
        saved = left
    assert saved == 30
    await expect(embed).to_contain_text(f"Ann scored {tally.total} points")
    assert (await screen.table()).game.seats[0].card.boxes == tally.boxes
    assert (await verified(screen, screen.ann))["over"]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_kind_of_board_is_in_view(screen, open_page, language):
    ann, people = screen.ann, [screen.ann, screen.bob, screen.cyd, screen.mod]
    for person, name in zip(people, NAMES, strict=True):
        person.name, person.locale = name, language
    page = await open_page(screen.discord.url, **SMALL_PHONE)

    for players, options in ((1, {}), (2, {"hints": True}), (4, {"pace": "slow"})):
        await screen.begin(*people[:players], rules="maxi", **options)
        await must_fit(page, screen.board(), f"maxi-{language}-{players}-new")
        for filled, dice in ((3, "445561"), (15, "666666"), (19, "112346")):
            await put(screen, filled, dice, 2, held=(0, 1), saved=2 * filled)
            if players == 2:
                await screen.tap(ann, ":hint")
            await must_fit(page, screen.board(), f"maxi-{language}-{players}-{filled}")
        await screen.command(screen.mod, "end")
        for person in people[:players]:
            await screen.command(person, "end")

    await screen.command(screen.mod, "settings", rules="maxi")
    await screen.begin(screen.bob)
    await screen.play()
    await screen.wait(10)
    ghost = partial(screen.tap, ann, ":ghost", screen.board())
    await screen.begin(ann, hints=True)
    parked = partial(screen.tap, ann, ":open", screen.board())
    await screen.wait(600)
    await screen.command(screen.cyd, "start")
    await screen.wait(1)
    await screen.command(screen.cyd, "end")
    daily = partial(screen.command, ann, "daily")
    for name, open_it in (("ghost", ghost), ("parked", parked), ("daily", daily)):
        board = note(await open_it())
        await screen.turn(ann, board)
        await must_fit(page, board, f"maxi-{language}-{name}-scored")
        await screen.tap(ann, ":roll", board)
        await must_fit(page, board, f"maxi-{language}-{name}")

    await screen.begin(*people, mode="party", rules="maxi", hints=True)
    board = (await screen.tap(ann, ":open")).message
    await screen.tap(ann, ":roll", board)
    await screen.tap(ann, ":hint", board)
    await must_fit(page, board, f"maxi-{language}-party")
    await screen.choose(ann, ":score", "ones", board)
    await must_fit(page, board, f"maxi-{language}-party-waiting")
    await on_page(page, (await screen.tap(ann, ":cards", board)).messages[-1])
    await shot(page, f"maxi-{language}-scores")
