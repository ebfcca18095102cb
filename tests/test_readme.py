"""The README's program runs, and the manual's links and lists of commands are true."""

import ast
import re
from importlib import import_module
from pathlib import Path

from bot import cli
from bot.config import parse_settings
from bot.demo.commands import runnable
from tests.released.typed_names import command_line_facts, parser_of, setting_facts

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"))
}


def readme_block(language):
    [block] = re.findall(rf"```{language}\n(.*?)```", PAGES[ROOT / "README.md"], re.DOTALL)
    return block


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_program_prints_what_the_readme_says(capsys):
    exec(readme_block("python"), {})
    assert capsys.readouterr().out == readme_block("text")


def test_the_program_imports_only_what_is_offered():
    program = ast.parse(readme_block("python"))
    imports = [node for node in ast.walk(program) if isinstance(node, ast.ImportFrom)]
    assert {node.module for node in imports} == {"bot.engine", "bot.solver"}
    for node in imports:
        assert {each.name for each in node.names} <= set(import_module(node.module).__all__)


def test_every_link_leads_to_a_file_and_a_heading():
    broken = []
    for path, page in PAGES.items():
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page):
            target = (path.parent / file).resolve() if file else path
            if not target.exists() or (anchor and anchor not in anchors(PAGES[target])):
                broken.append(f"{path.name}: {file}#{anchor}")
    assert broken == []


async def test_every_slash_command_is_listed_with_its_options(rig):
    listed = {}
    for group, name in (("yahtzee", "playing.md"), ("yahtzee-admin", "admin.md")):
        table = PAGES[ROOT / "docs" / name].partition(f"| `/{group} …` |")[2].partition("\n\n")[0]
        for command, options in re.findall(r"^\| `(\w+)` \|(.*?)\|", table, re.MULTILINE):
            listed[f"{group} {command}"] = set(re.findall(r"\w+", options))
    assert listed == {each.name: set(each.options) for each in runnable(rig.discord.commands)}


def test_every_subcommand_flag_and_setting_is_in_the_manual():
    manual = PAGES[ROOT / "docs" / "hosting.md"] + PAGES[ROOT / "docs" / "solver.md"]
    in_code = set(re.findall(r"[\w-]+", " ".join(re.findall(r"`([^`\n]+)`", manual))))
    facts = " ".join(command_line_facts(parser_of(cli.main)))
    typed = {*re.findall(r"--[\w-]+", facts), *re.findall(r"dicecup (?!dicecup)(\w[\w-]*)", facts)}
    settings = {name.removeprefix("$") for name in setting_facts(parse_settings)}
    assert (typed | settings) - in_code == {"--help"}
