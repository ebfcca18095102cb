"""Boards in Chromium at 360 × 720, on the demo's page."""

from functools import partial

import pytest

from bot.engine.rulesets import RULE_SETS, rules_for
from bot.i18n import LANGUAGES, words_in
from bot.ui.text.house import signs
from bot.ui.text.names import escaped
from tests.browser import SMALL_PHONE
from tests.wire.loaded import fill_cards
from tests.wire.screens import FITS, misfits, on_page, put, screen  # noqa: F401

# ruff: noqa: F811

NAMES = ("Katarzyna_91", "Maximilian", "Zsuzsanna", "TheDiceWizard")
# The most house rules, the tallest card, and the most to say about five of a kind.
MIXES = (
    "german+extra+free_joker+full_five+in_order+locked",
    "yatzy+extra+full_five+in_order+locked",
    "classic+free_joker+locked",
    "maxi+in_order",
)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_whole_turn_is_in_view_for_one_to_four_in_every_rule_set(
    screen, open_page, language
):
    people, words = [screen.ann, screen.bob, screen.cyd, screen.mod], words_in(language, "yahtzee")
    for person, name in zip(people, NAMES, strict=True):
        person.name, person.locale = name, language
    page = await open_page(screen.discord.url, **SMALL_PHONE)
    for key in (*RULE_SETS, *MIXES):
        rules = rules_for(key)
        for players in (1, 2, 4):
            await screen.begin(*people[:players], house=key, hints=players == 2)
            for filled, dice, rolls, held in (
                (0, "23455", 1, ()),
                (6, "", 0, ()),
                (6, "22556", 2, (0, 1)),
                (6, "23456", 3, ()),
                (7, "66666", 1, ()),
                (rules.rounds - 1, "11346", 2, (0,)),
            ):
                dice = dice.ljust(rules.dice, dice[-1]) if dice else ""
                table = await put(screen, filled, dice, rolls, held=held, saved=2 * filled)
                board, case = screen.board(), (key, players, filled, dice)
                assert await misfits(page, board) == FITS, (*case, board.text)
                heading = words("title-round", round=filled + 1, rounds=rules.rounds)
                assert board.text.count(str(table.game.total(0))) >= players
                if filled + 1 == rules.rounds and "🏁" in board.text and heading not in board.text:
                    continue  # On a crowded board, what the mover needs takes the heading's place.
                assert heading in board.text
                assert all(signs([each]) in board.text for each in rules.house)
                named = all(words(f"house-{each}") in board.text for each in rules.house)
                # Beside four totals, the count of saved rolls leaves room only for the sign.
                crowded = len(rules.house) > 3 or (rules.saves_rolls and players == 4)
                assert named or dice or crowded, (*case, board.text)
                # After a roll, a newcomer is told what to do in place of the last move.
                assert filled != 6 or dice or "+18" in board.text, (*case, board.text)
            await screen.command(screen.mod, "end")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_private_boards_and_computers_fit_too(screen, open_page, language):
    screen.ann.locale = language
    page = await open_page(screen.discord.url, **SMALL_PHONE)
    await screen.command(screen.ann, "start", rules="yatzy", computer="perfect")
    for _ in range(2):
        await screen.tap(screen.ann, ":add-computer")
    await screen.tap(screen.ann, ":begin")
    for _ in range(3):
        await screen.tap(screen.ann, ":roll")
        assert await misfits(page, screen.board()) == FITS
        await screen.choose(
            screen.ann, ":score", screen.board().controls[-1]["options"][0]["value"]
        )
        assert await misfits(page, screen.board()) == FITS
    await screen.command(screen.mod, "end")

    await screen.begin(screen.ann, screen.bob, mode="party", rules="yatzy", hints=True)
    await screen.tap(screen.bob, ":roll", (await screen.tap(screen.bob, ":open")).message)
    for open_it in (
        partial(screen.tap, screen.ann, ":open"),
        partial(screen.command, screen.ann, "daily"),
    ):
        board = (await open_it()).message
        await screen.turn(screen.ann, board)
        assert await misfits(page, board) == FITS, board.text
        await put(screen, 5, message=board)
        board = (await open_it()).message
        await screen.tap(screen.ann, ":roll", board)
        assert await misfits(page, board) == FITS


@pytest.mark.parametrize("rules", ["classic", "hungarian"])
async def test_no_button_moves_when_a_die_is_held(screen, open_page, rules):
    page = await open_page(screen.discord.url, **SMALL_PHONE)
    await screen.begin(screen.ann, rules=rules)
    await put(screen, 3, "66231", 2, held=(0,))

    async def places():
        controls = (await on_page(page, screen.board())).locator("[data-control]")
        return await controls.evaluate_all(
            "all => all.map(c => c.getBoundingClientRect().toJSON())"
        )

    before = await places()
    for position in range(1, 5):
        await screen.tap(screen.ann, f":hold:{position}")
        assert await places() == before


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_whole_result_is_in_view(screen, open_page, language):
    people = [screen.ann, screen.bob, screen.cyd, screen.mod]
    people += (screen.discord.add_person(f"Player_{number}") for number in range(6))
    for person, name in zip(people, NAMES, strict=False):
        person.name, person.locale = name, language
    page = await open_page(screen.discord.url, **SMALL_PHONE)
    for players, rules in ((1, "classic"), (2, MIXES[0]), (4, "classic"), (10, "yatzy")):
        await screen.begin(*people[:players], house=rules)
        await fill_cards(screen, dict(zip(people[:players], [1465, *[110, 62] * 5], strict=False)))
        await screen.wait(1)
        final = screen.board()
        assert await misfits(page, final) == FITS, final.text
        assert all(escaped(person.name) in final.text for person in people[:players])


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_lobby_for_four_is_in_view_with_every_house_rule(screen, open_page, language):
    screen.ann.locale = language
    page = await open_page(screen.discord.url, **SMALL_PHONE)
    await screen.command(screen.ann, "start", house=MIXES[0])
    for person in (screen.bob, screen.cyd, screen.mod):
        assert await misfits(page, screen.board()) | {"hidden": 0} == FITS
        await screen.tap(person, ":join")
    # The bot's name may be off screen.
    assert await misfits(page, screen.board()) | {"hidden": 0} == FITS
    title = (await on_page(page, screen.board())).get_by_text(screen.board().embeds[0]["title"])
    top = (await page.locator("#scroller").bounding_box())["y"]
    assert (await title.bounding_box())["y"] >= top
