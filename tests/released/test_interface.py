"""Nothing that a release offered is lost: Python names, slash commands, flags and settings."""

import argparse
import re
import subprocess
import sys
from copy import deepcopy
from importlib import import_module
from pathlib import Path

import pytest

from bot import cli
from bot.config import parse_settings
from bot.moved import MODULES, NAMES
from tests.released import python_api, typed_names
from tests.released.typed_names import command_line_facts, parser_of, setting_facts, slash_facts

pytestmark = pytest.mark.quick

ROOT = Path(__file__).parents[2]
OUTLINED = pytest.mark.parametrize("release", ["0.1.0", "0.2.0"], indirect=True)

MADE_UP = """
LIMIT = 3
def roll(dice, *, fair=True): "Throws."
class Cup:
    def shake(self, times): ...
"""


def typed(release, start):
    lines = (release / "typed.txt").read_text(encoding="utf-8").splitlines()
    facts = [line for line in lines if line.startswith(start)]
    assert facts
    return facts


@OUTLINED
def test_the_python_interface_is_kept(release):
    outline = (release / "python.txt").read_text(encoding="utf-8")
    assert python_api.breaks(outline, python_api.load(ROOT)) == []


@OUTLINED
def test_every_released_name_can_be_imported_by_its_old_path(release):
    outline = (release / "python.txt").read_text(encoding="utf-8")
    for file, code in re.findall(r"# (\S+)\.py\n([^#]*)", outline):
        path = file.removesuffix("/__init__").replace("/", ".")
        module = import_module(path)
        assert module.__spec__.name == MODULES.get(path, path)
        assert module is import_module(module.__name__)
        for name in re.findall(r"^(?:def |class )?(\w+)", code, re.MULTILINE):
            assert hasattr(module, name), f"{path}.{name}"


def test_the_next_release_pins_only_what_is_offered():
    outline = python_api.outline(python_api.load(ROOT), only_offered=True)
    assert "def rules_for(key): ..." in outline
    assert "Publisher" not in outline
    assert python_api.breaks(outline, python_api.load(ROOT)) == []


def test_a_star_import_brings_the_names_that_left_a_module():
    names = {}
    exec("from bot.services.table import *", names)
    assert names["SEATS"]["party"] == 50


def test_an_old_path_works_as_a_programs_first_import():
    code = "from bot.ui.final import cards_page; from bot.services import table; table.SEATS"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
    with pytest.raises(AttributeError, match="never_was"):
        import_module("bot.ui.final").never_was  # noqa: B018


@OUTLINED
def test_a_module_that_leaves_the_table_of_moves_is_reported(release, monkeypatch):
    monkeypatch.delitem(MODULES, "bot.ui.board")
    monkeypatch.delitem(NAMES, "bot.services.table")
    outline = (release / "python.txt").read_text(encoding="utf-8")
    assert python_api.breaks(outline, python_api.load(ROOT)) == [
        "bot.services.table.SEATS: Public object was removed",
        "bot.ui.board: Public object was removed",
    ]


async def test_the_slash_commands_are_kept(release, rig):
    assert typed_names.breaks(typed(release, "/"), slash_facts(rig.discord.commands)) == []


def test_the_command_line_is_kept(release):
    present = command_line_facts(parser_of(cli.main))
    assert typed_names.breaks(typed(release, "dicecup"), present) == []


def test_the_settings_are_kept(release):
    assert typed_names.breaks(typed(release, "$"), setting_facts(parse_settings)) == []


def made_up_tree(root, **modules):
    for package in python_api.PACKAGES:
        (root / package).mkdir(parents=True)
        (root / package / "__init__.py").touch()
    for name, code in modules.items():
        (root / "bot" / f"{name}.py").write_text(code)
    return python_api.load(root)


@pytest.mark.parametrize("moved", [False, True], ids=["in place", "moved and re-exported"])
@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("3", "4", None),
        ("Throws.", "Casts.", None),
        ("fair=True", "fair=True, loud=False", None),
        ("class Cup:", "class Cup(Base): ...\nclass Base:", None),
        ('def roll(dice, *, fair=True): "', 'roll = cast\ndef cast(dice, *, fair=True): "', None),
        ("def roll(dice, *, fair=True)", "roll = cast\ndef cast(dice)", "(fair): Parameter was"),
        ("shake", "rattle", "Cup.shake: Public object was removed"),
        (", times", "", "shake(times): Parameter was removed"),
        ("fair=True", "fair", "roll(fair): Parameter is now required"),
        ("dice,", "dice, cup,", "roll(cup): Parameter was added as required"),
        ("dice,", "cup=None, dice=(),", "roll(dice): Positional parameter was moved"),
    ],
)
def test_a_python_break_is_told_from_a_harmless_change(tmp_path, moved, old, new, expected):
    outline = python_api.outline(made_up_tree(tmp_path / "old", dice=MADE_UP))
    changed, forwarder = MADE_UP.replace(old, new), "from bot.home import LIMIT, Cup, roll"
    tree = made_up_tree(tmp_path / "new", dice=forwarder if moved else changed, home=changed)
    found = python_api.breaks(outline, tree)
    assert [expected in each for each in found] == ([True] if expected else [])


def test_a_lost_constant_function_class_or_module_is_reported(tmp_path):
    outline = python_api.outline(made_up_tree(tmp_path / "old", dice=MADE_UP, gone=""))
    found = python_api.breaks(outline, made_up_tree(tmp_path / "new", dice=""))
    lost = ["bot.dice.Cup", "bot.dice.LIMIT", "bot.dice.roll", "bot.gone"]
    assert found == [f"{name}: Public object was removed" for name in lost]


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
