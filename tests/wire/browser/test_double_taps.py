"""A thumb that always comes down twice, in Chromium at 360 × 720."""

from collections import Counter
from dataclasses import replace

import pytest

from bot.engine.dice import Cup
from tests.browser import SMALL_PHONE
from tests.rig import game_id_on
from tests.wire.screens import FITS, misfits, on_page, screen, shot  # noqa: F401

# ruff: noqa: F811


class Thumb:
    """Plays a solo game by a fixed plan that uses every kind of control on the board.

    The rules are Hungarian, where a die that is held by accident locks at the next roll.
    """

    def __init__(self, rig, page, *, twice, scrolled_up):
        self.rig, self.page, self.twice, self.scrolled_up = rig, page, twice, scrolled_up
        self.turns = []
        """The dice, with those held and locked, after each press."""
        self.second_taps = Counter()
        """How many second taps reached the bot, by the action that they landed on."""

    async def play(self):
        await self.rig.command(self.rig.ann, "start", rules="hungarian")
        await on_page(self.page, self.rig.board())
        await self.page.locator("#scroller").evaluate("each => each.scrollTop = 0")
        await self.tap(":begin")
        await self.rig.bot.services.tables.change(
            game_id_on(self.rig.board()),
            lambda table: replace(table, game=replace(table.game, cup=Cup(b"thumb", "twice"))),
        )
        if self.scrolled_up:
            await self.scroll_up_from_chatter()
        for round_ in range(13):
            await self.tap(":roll")
            if round_ % 3 == 0:
                await self.tap(":hold:1")
                await self.tap(":roll")
            if round_ == 3 and self.scrolled_up:
                await shot(self.page, "scrolled-up")
            if round_ % 2 and (keep := self.offered(":keep:")):
                await self.tap(keep)
            if round_ % 4 == 1:
                await self.score(round_)
                await self.tap(":undo")
            await self.score(round_)
        table = await self.rig.table()
        assert table.phase == "finished"
        sql = "SELECT action, dice, held, box FROM moves WHERE game_id = ? ORDER BY number"
        return table.game.seats[0].card, await self.rig.rows(sql, table.id)

    async def scroll_up_from_chatter(self):
        for number in range(20):
            last = self.rig.bob.say(self.rig.channel, f"Message {number}")
        await on_page(self.page, last)
        board = await on_page(self.page, self.rig.board())
        await board.evaluate("board => board.scrollIntoView({block: 'start'})")

    def offered(self, part):
        ids = (each["custom_id"] for each in self.rig.board().controls)
        return next((each for each in ids if part in each), None)

    async def score(self, round_):
        if round_ % 3 != 2 and (take := self.offered(":take")):
            await self.tap(take)
            return
        # Opening a menu sends the bot nothing, so it is the pick that is tapped twice.
        await (await self.control(":score")).tap()
        await self.press(self.page.locator("[data-value]").first, self.twice)

    async def control(self, suffix):
        return (await on_page(self.page, self.rig.board())).locator(f'[data-control$="{suffix}"]')

    async def tap(self, suffix):
        await self.press(await self.control(suffix), self.twice and ":hold:" not in suffix)

    async def press(self, target, twice):
        box, calls = await target.bounding_box(), self.rig.discord.interactions
        spot, count = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), len(calls)
        await self.touch(spot)
        assert len(calls) == count + 1
        if twice:
            await self.bounce(spot)
        table = await self.rig.table()
        self.turns.append(table.game and table.game.seats[0].turn)
        if table.game and table.is_open:
            from_bottom = await self.page.locator("#scroller").evaluate("each => -each.scrollTop")
            assert (from_bottom > 100) == (self.scrolled_up and len(self.turns) > 1)

    async def bounce(self, spot):
        calls = self.rig.discord.interactions
        count = len(calls)
        with self.rig.tapping_after(0.3):
            await self.touch(spot)
        for call in list(calls.values())[count:]:
            self.second_taps[call.data["custom_id"].rstrip(":01234").rpartition(":")[2]] += 1
        if await self.page.locator("#menu").evaluate("menu => menu.open"):
            await self.page.keyboard.press("Escape")

    async def touch(self, spot):
        """Touch the screen, and wait until it shows all that came of that."""
        await self.page.touchscreen.tap(*spot)
        # The page's requests keep their order, so after this one the tap has been sent.
        await self.page.evaluate("async () => (await import('/static/app.js')).ask({})")
        await self.rig.done(next(reversed(self.rig.discord.interactions.values())))
        await on_page(self.page, self.rig.board())


@pytest.mark.parametrize("scrolled_up", [False, True], ids=["last message", "scrolled up"])
async def test_a_game_of_double_taps_ends_with_the_same_card_as_single_taps(
    screen, open_page, scrolled_up
):
    page = await open_page(screen.discord.url, **SMALL_PHONE)
    once, twice = (
        Thumb(screen, page, twice=each, scrolled_up=scrolled_up) for each in (False, True)
    )
    assert await once.play() == await twice.play()
    assert once.turns == twice.turns
    assert "hold" not in twice.second_taps, "The dice slid under the thumb"
    assert twice.second_taps["roll"] >= 13, twice.second_taps
    assert len(twice.second_taps) > 1


@pytest.mark.parametrize("rules", ["classic", "yatzy"])
async def test_a_waiting_board_fits_and_becomes_a_turn_with_roll_in_its_place(
    screen, open_page, rules
):
    page = await open_page(screen.discord.url, **SMALL_PHONE)
    await screen.begin(screen.ann, screen.bob, mode="party", rules=rules)
    boards = {each: (await screen.tap(each, ":open")).message for each in (screen.bob, screen.ann)}
    places = []
    for person in (screen.ann, screen.bob):
        await screen.turn(person, boards[person])
        board = await on_page(page, boards[screen.ann])
        await shot(page, f"party-{rules}-after-{person.name}")
        assert await misfits(page, boards[screen.ann]) == FITS
        places.append(await board.locator('[data-control$=":roll"]').bounding_box())
    assert places[0] == places[1]
