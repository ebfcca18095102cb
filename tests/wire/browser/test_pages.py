"""The help, the rules and the deletion of one's data, as Chromium lays them out."""

from itertools import count

import pytest

from bot.engine.house import HOUSE_RULES
from bot.engine.rulesets import RULE_SETS, with_house
from bot.i18n import LANGUAGES
from bot.ui.transport.ids import packed
from tests.browser import SMALL_PHONE, browser_fixture, send, tap, when
from tests.wire.browser.test_whole_game import demo  # noqa: F401
from tests.wire.screens import shot

pytestmark = pytest.mark.parametrize("language", LANGUAGES)

_BOXES = """(selector) => {
    const box = (node) => node.getBoundingClientRect().toJSON();
    const control = [...document.querySelectorAll(selector)].at(-1);
    return control?.offsetHeight && {
        control: box(control),
        message: box([...document.querySelectorAll(".message")].at(-1)),
        screen: box(document.querySelector("#scroller")),
    };
}"""


@browser_fixture
async def page(language, demo, open_page):  # noqa: F811
    page = await open_page(demo.url, **SMALL_PHONE)
    await page.locator("#locale").select_option({"en": "en-US"}.get(language, language))
    return page


async def test_each_page_of_the_help_is_one_screen(page, language):
    await send(page, "/yahtzee help")
    for topic in ("commands", "intro", "turns", "clock", "leaving", "counts", "dice", "intro"):
        button = f'[data-control$=":{topic}:help"]:enabled'
        await page.locator(button).click()
        await when(page, "(button) => !document.querySelector(button)", button)
        boxes = await when(page, _BOXES, '[data-control$=":help"]:enabled')
        assert boxes["message"]["height"] <= boxes["screen"]["height"]
    await shot(page, f"help-{language}")


async def test_each_page_of_the_rules_is_one_screen(page):
    screen = (await page.locator("#scroller").bounding_box())["height"]
    most = with_house("german", HOUSE_RULES).key
    for rules in (*RULE_SETS, most, "hungarian+extra+free_joker"):
        key = packed(rules)
        await send(page, f"/yahtzee rules house:{rules}")
        for following in count(1):
            button = page.locator(f'[data-control="1:{key}:{following}:rules"]').last
            boxes = await when(page, _BOXES, f'[data-control="1:{key}:{following - 2}:rules"]')
            assert boxes["message"]["height"] <= screen, (key, following)
            if await button.is_disabled():
                break
            await button.click()


async def test_the_confirmation_is_never_where_delete_was(page):
    async def spans(action):
        """The button's top and bottom at each width, from the message's top and from its bottom."""
        found = []
        for width in (280, 320, 360, 390, 430, 600, 800, 1100, 1920):
            await page.set_viewport_size({"width": width, "height": 720})
            boxes = await when(page, _BOXES, f'[data-control="1:{action}"]')
            button, message = boxes["control"], boxes["message"]
            for edge in (message["y"], message["y"] + message["height"]):
                found.append((button["y"] - edge, button["y"] + button["height"] - edge))
        return found

    await send(page, "/yahtzee me")
    delete = await spans("delete")
    await tap(page, ":delete")
    for (_, erase_bottom), (delete_top, _) in zip(await spans("erase"), delete, strict=True):
        assert erase_bottom < delete_top
