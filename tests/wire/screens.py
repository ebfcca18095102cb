"""The rig behind the demo's page, and positions that fill a board as much as play can."""

import os
from dataclasses import replace
from datetime import UTC, datetime

from bot.engine.card import Card
from bot.engine.dice import Cup
from bot.engine.game import Scoring, Seat
from bot.engine.turn import Turn
from tests.browser import browser_fixture, when
from tests.rig import game_id_on, running_rig

# A tab is sent its screen before any answer, so asking for nothing brings the page up to date.
_SHOWN = """async ([id, controls]) => {
    await (await import("/static/app.js")).ask({});
    const message = document.querySelector(`[data-message="${id}"]`);
    const isShown = ([control, label]) => {
        const node = message.querySelector(`[data-control="${control}"]`);
        return node && (!label || node.innerText === label);
    };
    return message?.offsetHeight && controls.every(isShown) && (THEN)(message);
}"""
_MEASURE = """(message) => {
    const box = (node) => node.getBoundingClientRect();
    const rows = [...message.querySelectorAll(".row")];
    const cut = (label) => label.scrollWidth > label.clientWidth;
    // The line above a reply only quotes another message, so it may scroll away.
    const quote = message.querySelector(".quote")?.parentNode;
    const top = quote ? box(quote).bottom : box(message).top;
    return {
        hidden: Math.max(0, box(document.querySelector("#scroller")).top - top),
        wrapped: rows.filter((row) => box(row).height > 40).map((row) => row.innerText),
        cut: [...message.querySelectorAll(".button span")].filter(cut).map((s) => s.innerText),
        folded: [...message.querySelectorAll("pre")]
            .filter((card) => box(card).height > 17 * card.innerText.split("\\n").length + 15)
            .map((card) => card.innerText),
    };
}"""
# No date takes more room than "Wednesday, September 16, 2026 at 10:00 AM".
WORDIEST_MOMENT = datetime(2026, 9, 16, 10, tzinfo=UTC).timestamp()
FITS = {"hidden": 0, "wrapped": [], "cut": [], "folded": []}


@browser_fixture
async def screen(sqlite_url, caplog, monkeypatch):
    # Which lines fit depends on whose name stands where, so the seats are not left to chance.
    monkeypatch.setattr(Cup, "order", lambda _, players: list(range(players)))
    async with running_rig(sqlite_url, caplog, page=True, now=WORDIEST_MOMENT) as rig:
        yield rig


async def on_page(page, message):
    """A message's element, once the page shows it as it is now."""
    await _once_shown(page, message, "() => true")
    return page.locator(f'[data-message="{message.id}"]')


async def misfits(page, message):
    """What of a message is off screen, wrapped or cut short.

    A long result may push its picture up, but all below that must be in view.
    """
    found = await _once_shown(page, message, _MEASURE)
    if message.embeds and any(each.filename == "result.png" for each in message.attachments):
        await when(page, "() => [...document.images].every((image) => image.complete)")
        found = await _once_shown(page, message, _MEASURE)
        text = await page.locator(f'[data-message="{message.id}"] .embed').bounding_box()
        top = (await page.locator("#scroller").bounding_box())["y"]
        found["hidden"] = max(0, top - text["y"])
    return found


async def _once_shown(page, message, script):
    # A link has no id to be known by.
    tappable = (each for each in message.controls if "url" not in each)
    controls = [(each["custom_id"], each.get("label")) for each in tappable]
    return await when(page, _SHOWN.replace("THEN", script), [str(message.id), controls])


async def put(rig, filled, dice="", rolls=1, *, held=(), saved=0, message=None, **boxes):
    """Fill so many boxes on every card, after a turn each, and give seat 0 these dice.

    Everyone has `saved` rolls, if the rules save any.
    """

    def change(table):
        rules = table.rules
        order = rules.boxes if rules.in_order else rules.boxes[::-1]
        keys = [*boxes, *(box.key for box in order if box.key not in boxes)][:filled]
        card = Card({key: boxes.get(key, 18) for key in keys})
        turn = Turn((2, 3, 4, 5, 5, 6)[: rules.dice], keeps=((),))
        last = Scoring(turn, keys[-1], 18, 0, timeout=False) if keys else None
        waiting = Turn(saved=saved if rules.saves_rolls else 0)
        seats = [Seat(card, waiting, last=last) for _ in table.players]
        if dice:
            locked = held if rules.locked_holds and rolls > 1 else ()
            turn = Turn(tuple(map(int, dice)), held, locked, ((),) * rolls, saved=waiting.saved)
            seats[0] = replace(seats[0], turn=turn)
        game = replace(table.game, seats=tuple(seats), last_scorer=len(seats) - 1 if keys else None)
        people_first = tuple(sorted(table.players, key=lambda player: bool(player.level)))
        return replace(table, game=game, players=people_first)

    table = await rig.bot.services.tables.change(game_id_on(message or rig.board()), change)
    if not table.day:
        await rig.bot.publisher.draw(table.id)
    return table


async def caught_up(page):
    """Wait until the page shows all that the stand-in has."""
    await page.evaluate('import("/static/app.js").then((app) => app.ask({}))')


async def answered(rig, page, action):
    """Do something on the page, and give its interaction once the page shows all of its answer."""
    known = len(rig.discord.interactions)
    await action
    await rig.discord.until(lambda: len(rig.discord.interactions) > known)
    call = await rig.done([*rig.discord.interactions.values()][-1])
    await caught_up(page)
    return call


async def shot(page, name):
    """Save a screenshot in the folder that `SCREENSHOTS` names, if it is set."""
    if folder := os.environ.get("SCREENSHOTS"):
        await when(page, "() => [...document.images].every((image) => image.complete)")
        await page.screenshot(path=f"{folder}/{name}.png")


async def must_fit(page, message, name):
    """Fail unless a message fits the screen. Its screenshot is taken first, to show why not."""
    found = await misfits(page, message)
    await shot(page, name)
    assert found == FITS, (name, message.text)
