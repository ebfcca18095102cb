"""Chromium on the demo's page, for any test that asks for `open_page`.

Each worker starts one Chromium, which lives on the session's event loop. Those tests run on that
loop too, so their async fixtures must be made with `browser_fixture`.
"""

import os
import re
import shutil
from collections.abc import AsyncIterator, Awaitable, Callable

import pytest
import pytest_asyncio
from playwright.async_api import Page, async_playwright

PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 720}}
DESKTOP = {"viewport": {"width": 1100, "height": 800}}

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = [
    # Without these Chromium calls home as it starts.
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    # The first four cost each window more than its page does. This list replaces Playwright's.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,"
    "SpareRendererForSitePerProcess,RenderDocument,PaintHolding,HttpsUpgrades,MediaRouter,"
    "DialMediaRouteProvider,OptimizationHints,Translate",
]
# An edit may take a picture away before the page has fetched it. So a missing one is a fault
# only if the page still shows it after catching up, which asking for nothing makes it do.
_REPORT_MISSING_PICTURES = """addEventListener("error", async ({ target: { src, tagName } }) => {
    if (tagName !== "IMG") return;
    await (await import("/static/app.js")).ask({});
    if (![...document.images].some((image) => image.src === src)) return;
    const response = await fetch(src).catch(() => null);
    if (response?.status === 404) console.error(`The page shows a missing picture: ${src}`);
}, true)"""
_HARMLESS = re.compile(
    # Chromium logs each try at reaching a demo that has stopped, be it the socket or a picture.
    r"WebSocket connection to|net::ERR_CONNECTION_|net::ERR_EMPTY_RESPONSE"
    # The script above judges these.
    r"|status of 404 .*/attachments/"
)

browser_fixture = pytest_asyncio.fixture(loop_scope="session")


def pytest_itemcollected(item):
    if "open_page" in item.fixturenames:
        item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def chromium():
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    if path is None:
        pytest.skip("there is no Chromium on PATH")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=_FLAGS)
        yield browser
        await browser.close()


@pytest.fixture(scope="session")
def spare_phones():
    """Blank pages to use again: most tests want a small phone, and a new window is slow."""
    return []


@browser_fixture
async def open_page(chromium, spare_phones) -> AsyncIterator[Callable[..., Awaitable[Page]]]:
    """`await open_page(url, **PHONE)`.

    A script error, a broken policy or a missing picture fails the test.
    """
    errors: list[str] = []
    opened: dict[Page, bool] = {}
    listeners = {
        "pageerror": lambda error: errors.append(str(error)),
        "console": lambda line: (
            line.type == "error" and errors.append(f"{line.text} at {line.location['url']}")
        ),
    }

    async def open_page(url: str, **device: object) -> Page:
        if device == SMALL_PHONE and spare_phones:
            page = spare_phones.pop()
        else:
            page = await chromium.new_page(timezone_id="UTC", **(device or DESKTOP))
            await page.add_init_script(_REPORT_MISSING_PICTURES)
        opened[page] = device == SMALL_PHONE
        page.set_default_timeout(15_000)
        for event, listener in listeners.items():
            page.on(event, listener)
        await page.goto(url)
        if opened[page] and not os.environ.get("SCREENSHOTS"):
            # Layout and taps go on as ever. Only the painting stops, which no test looks at.
            await page.evaluate("document.documentElement.style.opacity = 0")
        await when(page, "() => document.body.innerText.includes('Type / to see')")
        return page

    yield open_page
    for page, is_small_phone in opened.items():
        if is_small_phone:
            await page.evaluate("localStorage.clear(), sessionStorage.clear()")
            await page.goto("about:blank")
            await page.set_viewport_size(SMALL_PHONE["viewport"])
            for event, listener in listeners.items():
                page.remove_listener(event, listener)
            spare_phones.append(page)
        else:
            await page.close()
    errors = [error for error in errors if not _HARMLESS.search(error)]
    assert not errors, errors


async def when(page: Page, script: str, argument: object = None):
    """The first true value of a function in the page. One round trip, where locators take many."""
    return await page.evaluate(
        """async (argument) => {
            for (const end = Date.now() + 15000; Date.now() < end; ) {
                const found = await (SCRIPT)(argument);
                if (found) return found;
                await new Promise((resolve) => setTimeout(resolve, 5));
            }
            throw new Error(`The page never got there: ${JSON.stringify(argument)}`);
        }""".replace("SCRIPT", script),
        argument,
    )


async def send(page: Page, line: str) -> None:
    """Type a command or a line of chat, and press Enter."""
    box = page.get_by_role("combobox", name="Message")
    await box.fill(line)
    await box.press("Enter")


async def play_as(page: Page, name: str) -> None:
    """Switch to another player."""
    players = page.get_by_role("group", name="Play as")
    await players.get_by_role("button", name=name).click()
    await players.get_by_role("button", name=name, pressed=True).wait_for()


async def use_app(page: Page, person_name: str, command_name: str) -> None:
    """Pick a person from the members, and then a command, as it is shown, from their Apps menu."""
    await page.get_by_role("button", name="Members", exact=True).click()
    for menu, label in (("Members", person_name), ("Apps", command_name)):
        await page.get_by_role("listbox", name=menu).get_by_text(label, exact=True).click()


async def tap(page: Page, suffix: str) -> None:
    """Press the lowest control whose id ends in `suffix`."""
    await page.locator(f'[data-control$="{suffix}"]').last.click()


async def choose(page: Page, suffix: str, value: str | None = None) -> None:
    """Pick a value, or else the first one, from the lowest select whose id ends in `suffix`."""
    await tap(page, suffix)
    await page.locator(f'[data-value="{value}"]' if value else "[data-value]").first.click()


async def submit(page: Page, **fields: str) -> None:
    """Type or pick these values in the open form, submit it, and wait until it closes."""
    form = page.locator("[role=dialog]")
    for id, value in fields.items():
        field = form.locator(f'[data-field="{id}"]')
        if await field.get_attribute("aria-haspopup"):
            await field.click()
            await page.locator(f'[data-value="{value}"]').click()
        else:
            await field.fill(value)
    await form.get_by_role("button", name="Submit").click()
    await form.wait_for(state="detached")
