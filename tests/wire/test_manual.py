import re

from bot.engine.rulesets import RULE_SETS
from tests.wire.recount import Tally
from tests.wire.staging import EN, note


async def test_the_rules_give_a_true_example_for_every_box(rig):
    for key in ("classic", "polish", "hungarian", "yatzy", "yacht"):
        text = note(await rig.command(rig.ann, "rules", rules=key)).text
        examples = re.findall(r"\*\*(.+)\*\* `([1-6 ]+)` → (\d+)", text)
        for box, (name, dice, points) in zip(RULE_SETS[key].boxes, examples, strict=True):
            assert name == EN(f"box-{box.key}")
            assert (
                Tally(key).offers([int(face) for face in dice.split()])[box.key] == int(points) > 0
            )
        assert ("Locked holds" in text) == (key == "hungarian")
        assert ("Forced joker" in text) == (key == "classic")


async def test_the_rules_default_to_the_game_here_or_else_the_next_one(rig):
    await rig.command(rig.mod, "settings", rules="yacht")
    assert "Rules · Yacht" in note(await rig.command(rig.ann, "rules")).text
    await rig.command(rig.ann, "start", rules="yatzy")
    assert "Rules · Yatzy" in note(await rig.command(rig.bob, "rules")).text


async def test_the_help_names_only_commands_that_exist(rig):
    text = note(await rig.command(rig.ann, "help", channel=rig.ann.dm)).text
    named = set(re.findall(r"`/yahtzee (\w+)", text))
    assert {"start", "board", "leave", "me"} <= named
    assert named <= {command["name"] for command in rig.discord.commands[0]["options"]}
