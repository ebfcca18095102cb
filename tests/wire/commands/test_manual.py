import re

import pytest

from bot.engine.rulesets import RULE_SETS
from bot.i18n import LANGUAGES, words_in
from tests.wire.recount import Tally
from tests.wire.staging import EN, note


async def read_rules(rig, key):
    """Every page, by tapping Next."""
    page = note(await rig.command(rig.ann, "rules", rules=key))
    texts = [page.text]
    for number in range(1, int(re.search(r"Page 1 of (\d)", page.text)[1])):
        await rig.tap(rig.ann, f":{number}:rules", page)
        texts.append(page.text)
    return "\n".join(texts)


async def test_the_rules_give_a_true_example_for_every_box(rig):
    for key in RULE_SETS:
        text = await read_rules(rig, key)
        worked = r"\*\*(.+?)\*\* (?:· (.+)\n-# )?`([1-6 ]+)` → (?:([1-6+]+) = )?(\d+)"
        examples = zip(RULE_SETS[key].boxes, re.findall(worked, text), strict=True)
        for box, (name, how, dice, terms, points) in examples:
            assert name == EN.under(key)(f"box-{box.key}")
            offers = Tally(key).offers([int(face) for face in dice.split()])
            assert offers[box.key] == int(points) > 0
            if box.fixed:
                assert not terms
                assert how.endswith(f"Always **{points}** points.")
            else:
                assert sum(map(int, terms.split("+"))) == int(points)
        assert text.index("Hold the ones") < re.search("[Ll]ocked|###", text).start()
        assert ("**Locked holds:**" in text) == (key == "hungarian")
        assert ("Forced joker" in text) == (key == "classic")
        assert ("It also counts as a full house" in text) == (key == "yacht_dice")


async def test_the_rules_default_to_the_game_here_or_else_the_next_one(rig):
    await rig.command(rig.mod, "settings", rules="yacht")
    assert "Rules · Yacht" in note(await rig.command(rig.ann, "rules")).text
    await rig.command(rig.ann, "start", rules="yatzy")
    assert "Rules · Yatzy" in note(await rig.command(rig.bob, "rules")).text


async def test_the_help_teaches_first_and_its_buttons_reach_every_command_tappably(rig):
    page = note(await rig.command(rig.ann, "help", channel=rig.ann.dm))
    assert all(word in page.text for word in ("highest total", "three times", "hold", "box"))
    assert page.content.startswith("**How to play**\nFill every box") and not page.embeds
    assert "plain text" in page.content.splitlines()[-1]
    assert not re.search("kick|hash", page.text)
    first, texts = page.text, []
    for topic in ("commands", "intro", "turns", "clock", "leaving", "counts", "dice", "intro"):
        await rig.tap(rig.ann, f":{topic}:help", page)
        texts.append(page.text)
    assert texts[-1] == first
    assert "`mode:real` scores real dice" in first and "`mode:real` keeps score" in texts[0]
    players = rig.discord.commands[0]
    named = set(re.findall(rf"</yahtzee (\w+):{players['id']}>", "".join(texts)))
    assert named == {command["name"] for command in players["options"]} - {"help"}
    await rig.tap(rig.ann, ":rules:help", page)
    assert "Rules · Classic" in page.text
    assert page.has(":intro:help")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_rule_sets_name_fits_a_boards_title(language):
    assert max(len(words_in(language, "yahtzee")(f"rules-{key}")) for key in RULE_SETS) <= 16
