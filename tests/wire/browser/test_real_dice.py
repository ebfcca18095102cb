"""Real dice in Chromium, on a small phone."""

import pytest

from bot.i18n import LANGUAGES
from tests.browser import SMALL_PHONE, choose, send, submit, tap
from tests.wire.real.kitchen import correct, fill_in, sit_down, turn
from tests.wire.recount import Tally
from tests.wire.screens import FITS, misfits, on_page, screen as screen, shot


async def test_three_polish_cards_with_a_100_a_correction_and_a_restart(screen, open_page):
    page, rig = await open_page(screen.discord.url, **SMALL_PHONE), screen

    async def shown():
        await rig.discord.until(lambda: all(c.response for c in rig.discord.interactions.values()))
        await rig.settle()
        await on_page(page, rig.board())

    await send(page, '/yahtzee start mode:real rules:polish guests:"Mama, Tata"')
    await page.get_by_text("Mama").last.wait_for()
    await shot(page, "real-lobby")
    await tap(page, ":begin")
    tallies = [Tally("polish") for _ in range(3)]
    for round_ in range(1, 14):
        for seat, tally in enumerate(tallies):
            right = (
                [6] * 5
                if seat == 1 and round_ < 3
                else [1 + (round_ * n + seat) % 6 for n in range(5)]
            )
            offers = tally.offers(right)
            box = "five_of_a_kind" if (seat, round_) == (1, 1) else max(offers, key=offers.get)
            tally.fill(box, right)
            await tap(page, f":{round_}:{seat}:0:enter")
            await page.get_by_role("dialog").wait_for()
            if (seat, round_) == (2, 5):
                await shot(page, "real-form")
                await rig.restart(down_for=60)
            await submit(
                page, dice="66665" if (seat, round_) == (1, 1) else "".join(map(str, right))
            )
            await page.locator('[data-control$=":take"]').first.wait_for()
            await shown()
            assert await misfits(page, rig.board()) == FITS
            await shot(page, f"real-turn-{seat}")
            await choose(page, ":score", box)
        if round_ == 3:
            await page.get_by_text("Round 4 of 13").wait_for()
            await tap(page, ":correct")
            await choose(page, ":whose", "1")
            await page.locator('[data-control$=":1:which"]').wait_for()
            await choose(page, ":which", "1")
            await page.locator('[data-control$=":1:1:0:mend"]').wait_for()
            await shot(page, "real-correct")
            await tap(page, ":mend")
            await page.get_by_role("dialog").wait_for()
            await shot(page, "real-correct-form")
            await submit(page, dice="66666")
            await page.get_by_text("Corrected: Mama, round 1").wait_for()
            await shown()
            await shot(page, "real-corrected")
    await page.get_by_role("button", name="Rematch").wait_for()
    await shown()
    await shot(page, "real-result")
    game = (await rig.table()).game
    assert [game.total(seat) for seat in range(3)] == [tally.total for tally in tallies]
    assert game.seats[1].card.extra >= 100
    assert await misfits(page, rig.board()) == FITS


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_full_table_with_the_coach_fits_one_screen(screen, open_page, language):
    page, rig = await open_page(screen.discord.url, **SMALL_PHONE), screen
    await rig.command(rig.mod, "settings", language=language)
    guests = ", ".join(f"{letter}ustyna Maria" for letter in "ABCDEFGHJ")
    await rig.command(rig.ann, "start", guests=guests, rules="yatzy", hints=True)
    assert await misfits(page, rig.board()) == FITS
    await shot(page, f"real-ten-lobby-{language}")
    await rig.command(rig.ann, "end")
    await sit_down(rig, guests=guests, rules="yatzy", hints=True)
    await turn(rig, "66655")
    await correct(rig, 0, 1, dice="66644")
    assert await misfits(page, rig.board()) == FITS
    await shot(page, f"real-ten-open-{language}")
    await fill_in(rig, rig.ann, ":enter", dice="66612")
    assert await misfits(page, rig.board()) == FITS
    assert all(f"{letter}ust" in rig.board().text for letter in "ABCDEFGHJ")
    await shot(page, f"real-ten-{language}")


@pytest.mark.parametrize(
    ("language", "rules", "guests"),
    [("en", "classic", 3), ("hu", "hungarian", 9), ("de", "yatzy", 9)],
)
async def test_the_rows_stay_put_through_a_turn(screen, open_page, language, rules, guests):
    page, rig = await open_page(screen.discord.url, **SMALL_PHONE), screen
    await rig.command(rig.mod, "settings", language=language)
    names = ", ".join(f"{letter}ustyna" for letter in "ABCDEFGHJ"[:guests])
    await sit_down(rig, guests=names, rules=rules)
    await turn(rig, "18", "sixes")
    places = []
    for entry in (None, "66655", "20", "x"):
        if entry:
            await fill_in(rig, rig.ann, ":enter", dice=entry)
        assert await misfits(page, rig.board()) == FITS
        rows = await (await on_page(page, rig.board())).locator(".row").all()
        places.append([(await row.bounding_box())["y"] for row in rows])
        await shot(page, f"real-step-{language}-{entry}")
    assert places == [pytest.approx(places[0], abs=2)] * 4
