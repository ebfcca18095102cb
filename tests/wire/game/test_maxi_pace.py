"""What is said of the clock in Maxi Yatzy, where a turn's seventh roll does not restart it."""

import pytest

from bot.i18n import LANGUAGES, words_in
from bot.services.game.timing import PACES

SIX_ROLLS = "Only a turn’s first 6 rolls restart the clock."


@pytest.mark.parametrize("command", ["challenge", "start"])
@pytest.mark.parametrize(("rules", "times"), [("maxi", 1), ("classic", 0)])
async def test_the_pace_is_stated_with_its_limit(rig, command, rules, times):
    await rig.command(rig.ann, command, rules=rules)
    assert "each roll or score" in rig.board().text
    assert rig.board().text.count(SIX_ROLLS) == times


async def test_a_party_has_no_such_limit_as_its_clock_is_for_a_round(rig):
    await rig.command(rig.ann, "start", rules="maxi", mode="party")
    assert "Each round gets" in rig.board().text and SIX_ROLLS not in rig.board().text


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_adds_the_limit_to_each_pace_and_a_menu_holds_it_all(language):
    words = words_in(language, "yahtzee")
    for key in ("challenge-pace", *(f"lobby-pace-turns-{pace}" for pace in PACES)):
        maxi = words.under("maxi+in_order")(key, pace="Live")
        assert "6" in maxi.removeprefix(words(key, pace="Live")) and len(maxi) <= 100
