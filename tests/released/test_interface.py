"""Nothing that a release offered is lost: slash commands, flags and settings."""

import argparse
from copy import deepcopy

import pytest

from bot import cli
from bot.config import parse_settings
from tests.released import typed_names
from tests.released.typed_names import command_line_facts, parser_of, setting_facts, slash_facts

pytestmark = pytest.mark.quick


def typed(release, start):
    lines = (release / "typed.txt").read_text(encoding="utf-8").splitlines()
    facts = [line for line in lines if line.startswith(start)]
    assert facts
    return facts


async def test_the_slash_commands_are_kept(release, rig):
    assert typed_names.breaks(typed(release, "/"), slash_facts(rig.discord.commands)) == []


def test_the_command_line_is_kept(release):
    parser = parser_of(cli.main)
    present = set(command_line_facts(parser))
    # This flag lists no choices, as the rules decide its limit, so the released ones are tried.
    for rolls in range(3):
        if parser.parse_args(["advise", "11666", "--rolls-left", str(rolls)]).rolls_left == rolls:
            present.add(f"dicecup advise --rolls-left {rolls}")
    assert typed_names.breaks(typed(release, "dicecup"), present) == []


def test_the_settings_are_kept(release):
    assert typed_names.breaks(typed(release, "$"), setting_facts(parse_settings)) == []


async def test_a_lost_slash_command_option_or_choice_is_reported(release, rig):
    def named(node, name):
        return next(option for option in node["options"] if option["name"] == name)

    commands = deepcopy(rig.discord.commands)
    group = named({"options": commands}, "yahtzee")
    start = named(group, "start")
    named(group, "me")["name"] = "myself"
    named(start, "hints")["name"] = "tips"
    named(start, "pace")["required"] = True
    rules = named(start, "rules")
    rules["choices"] = [choice for choice in rules["choices"] if choice["value"] != "polish"]
    assert typed_names.breaks(typed(release, "/"), slash_facts(commands)) == [
        "lost: /yahtzee me",
        "lost: /yahtzee me works in direct messages",
        "lost: /yahtzee start hints has type 5",
        "lost: /yahtzee start rules:polish",
        "new: /yahtzee start requires pace",
    ]


@pytest.mark.parametrize("release", ["0.2.0"], indirect=True)
def test_a_lost_subcommand_or_flag_is_reported(release):
    def main(argv):
        parser = argparse.ArgumentParser()
        commands = parser.add_subparsers()
        commands.add_parser("demo").add_argument("--listen", required=True)
        commands.add_parser("backup").add_argument("path", nargs="?")
        parser.parse_args(argv)

    released = typed(release, "dicecup")
    found = typed_names.breaks(released, command_line_facts(parser_of(main)))
    assert "lost: dicecup doctor" in found
    assert [each for each in found if "demo" in each or "backup" in each] == [
        "lost: dicecup demo --port takes a value",
        "new: dicecup demo requires --listen",
    ]


def test_a_lost_setting_is_reported(release):
    present = setting_facts(lambda variables: variables.get("DISCORD_TOKEN"))
    found = typed_names.breaks(typed(release, "$"), present)
    assert "lost: $LOG_LEVEL" in found
    assert "lost: $DISCORD_TOKEN" not in found
