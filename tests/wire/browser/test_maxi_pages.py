"""Maxi Yatzy's pages beyond the turn's board, on a small phone."""

import pytest

from bot.i18n import LANGUAGES
from tests.browser import SMALL_PHONE
from tests.wire.game.test_maxi_everywhere import GOOD, fill_card
from tests.wire.real.kitchen import fill_in, sit_down, turn
from tests.wire.screens import FITS, misfits, screen as screen, shot
from tests.wire.staging import note


@pytest.mark.parametrize("language", LANGUAGES)
async def test_its_rules_results_stats_and_real_dice_fit(screen, open_page, language):
    rig, page, faults = screen, await open_page(screen.discord.url, **SMALL_PHONE), {}

    async def look(name, message):
        if (found := await misfits(page, message)) != FITS:
            faults[name] = found
        await shot(page, f"maxi-{language}-{name}")
        return message

    rig.ann.locale = {"en": "en-US"}.get(language, language)
    await rig.command(rig.mod, "settings", language=language, rules="maxi")
    rules = await look("rules-0", note(await rig.command(rig.ann, "rules")))
    for number in range(1, 6):
        await rig.tap(rig.ann, f":{number}:rules", rules)
        await look(f"rules-{number}", rules)
    await rig.begin(rig.bob, rig.cyd)
    await fill_card(rig, rig.board(), "666666")
    await rig.wait(10)
    result = await look("result", rig.board())
    await fill_card(rig, note(await rig.tap(rig.ann, ":ghost", result)))
    await look("ghost", note(await rig.tap(rig.ann, ":ghost", result)))
    stats = (await rig.command(rig.ann, "stats", player=rig.bob)).message
    await look("milestones", note(await rig.tap(rig.ann, ":milestones", stats)))
    games = await look("games", note(await rig.tap(rig.ann, ":stats", stats)))
    await look("boxes", note(await rig.tap(rig.ann, ":boxes:profile", games)))
    await sit_down(rig, hints=True)
    await look("real-first", rig.board())
    for dice in GOOD[:4]:
        await turn(rig, dice)
    await look("real-waiting", rig.board())
    for name, entry in (("dice", "225566"), ("points", "20"), ("cross", "0")):
        await fill_in(rig, rig.ann, ":enter", dice=entry)
        await look(f"real-{name}", rig.board())
    assert not faults, str(faults)
