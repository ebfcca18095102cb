"""`stats` and the pages behind it, each on one screen of a small phone."""

from dataclasses import replace

import pytest

from bot.engine.rulesets import RULE_SETS
from bot.i18n import LANGUAGES
from bot.store.queries import results
from tests.browser import SMALL_PHONE
from tests.store.made_up import result
from tests.wire.loaded import daily, game
from tests.wire.screens import FITS, caught_up, misfits, on_page, screen as screen, shot
from tests.wire.standings.test_real_dice import guest, kept, member

_BROKEN_LINES = """(message) => {
    const walker = document.createTreeWalker(message.querySelector(".embed"), NodeFilter.SHOW_TEXT);
    const broken = [];
    while (walker.nextNode()) {
        const node = walker.currentNode;
        if (node.parentNode.closest(".footer")) continue;
        for (const line of node.data.matchAll(/.+/g)) {
            const range = new Range();
            range.setStart(node, line.index);
            range.setEnd(node, line.index + line[0].length);
            if (range.getClientRects().length > 1) broken.push(line[0]);
        }
    }
    return broken;
}"""


async def make_veteran(rig, monkeypatch):
    """Ann has every line of a profile, with figures as wide as years of play make them."""
    await daily(rig, rig.ann, 116)
    await game(rig, {rig.ann: 110, rig.bob: 62})
    own = {"guild_id": rig.guild.id, "seat": 0, "luck": 1}
    rows = [result(rig.ann.id, n, score=170 + n * 7 % 120, won=n % 2, **own) for n in range(1500)]
    rows += (result(rig.ann.id, -n, rules=key, **own) for n, key in enumerate(RULE_SETS, 1))
    await rig.bot.services.db.write(*map(results.insert, rows))
    read = rig.bot.services.stats.of

    async def decorated(*asked):
        return replace(
            await read(*asked),
            titles=("2026-09",) * 12,
            cups=14,
            win_streaks=(11, 12),
            daily_streaks=(120, 365),
            rating=(1184, 1400),
            skill=(243.0, 10),
        )

    monkeypatch.setattr(rig.bot.services.stats, "of", decorated)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_profile_and_its_pages_fit_one_screen(screen, open_page, monkeypatch, language):
    rig, page = screen, await open_page(screen.discord.url, **SMALL_PHONE)

    faults = {}

    async def look(name, call):
        if (found := await misfits(page, call.message)) != FITS:
            faults[name] = found
        await shot(page, f"stats-{name}-{language}")
        return call.message

    async def profile(name, **options):
        message = await look(name, await rig.command(rig.ann, "stats", **options))
        if broken := await (await on_page(page, message)).evaluate(_BROKEN_LINES):
            faults[f"{name}'s lines"] = broken
        return message

    rig.ann.locale = {"en": "en-US"}.get(language, language)
    await rig.command(rig.mod, "settings", language=language, rules="classic")
    await look("none", await rig.command(rig.ann, "stats"))
    await game(rig, {rig.ann: 110, rig.bob: 62})
    await profile("newcomer")
    await make_veteran(rig, monkeypatch)
    stats = await profile("veteran")
    await look("milestones", await rig.tap(rig.ann, ":milestones", stats))
    games = await look("games", await rig.tap(rig.ann, ":stats", stats))
    for part in ("boxes", "faces"):
        await look(part, await rig.tap(rig.ann, f":{part}:profile", games))
    for part in ("weakness", "scores"):
        last = await look(part, await rig.tap(rig.ann, f":{part}:profile", stats))
    await look("skill", await rig.tap(rig.ann, ":skill:profile", last))
    for number in range(12):
        seats = {member(rig.ann): 110, guest(f"Guest {number}", rig.ann): 62}
        await kept(rig.bot.services, rig.guild.id, seats)
    assert (await profile("real", dice="real")).has(":milestones")
    await rig.command(rig.ann, "stats")
    await page.set_viewport_size({"width": 1280, "height": 800})
    await caught_up(page)
    await shot(page, f"stats-desktop-{language}")
    assert not faults, str(faults)
