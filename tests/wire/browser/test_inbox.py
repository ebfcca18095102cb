"""The inbox in Chromium, on a small phone."""

import pytest

from tests.browser import SMALL_PHONE, send
from tests.wire.rivals.test_inbox import challenge, game
from tests.wire.screens import must_fit, put, screen as screen
from tests.wire.staging import finish, note


@pytest.mark.parametrize("locale", ["en-US", "de", "hu"])
async def test_every_page_of_a_full_inbox_fits(screen, open_page, locale):
    rig, rival = screen, screen.discord.add_person("Maximiliane von Hohenberg")
    for other, points in zip((rig.bob, rival) * 3, range(198, 203), strict=False):
        await rig.begin(rig.ann, other)
        await finish(rig, points, 200)
    for people in [(rig.ann, rig.bob), (rig.ann, rival, rig.cyd), (rig.cyd, rig.ann)] * 3:
        await put(rig, 10, message=await game(rig, *people))
    await game(rig, rig.ann, rig.bob, mode="party")
    await challenge(rig, rival, rig.ann)
    await challenge(rig, rig.ann, rig.bob)
    page = await open_page(rig.discord.url, **SMALL_PHONE)
    await send(page, "/yahtzee games")
    await page.get_by_text("Your games").wait_for()
    *_, call = rig.discord.interactions.values()
    inbox = note(call)
    rig.ann.locale = locale
    for number in range(9):
        await rig.tap(rig.ann, f":{number}:games", inbox)
        await must_fit(page, inbox, f"inbox-{locale}-{number}")
        if inbox.control(f":{number + 1}:games").get("disabled"):
            break
    assert inbox.has(":rematch")
