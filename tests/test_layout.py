"""The shape of the source tree, which import-linter cannot check."""

import ast
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
FOLDERS = ("bot", "cogs", "tests", "benchmarks")
FILES = [file.relative_to(ROOT) for top in FOLDERS for file in (ROOT / top).rglob("*.py")]


@pytest.fixture(scope="module")
def imports():
    """Each file, with every dotted name that it imports."""
    found = []
    for file in FILES:
        for node in ast.walk(ast.parse((ROOT / file).read_bytes())):
            if isinstance(node, ast.ImportFrom):
                found += ((file, f"{node.module}.{each.name}") for each in node.names)
            elif isinstance(node, ast.Import):
                found += ((file, each.name) for each in node.names)
    return found


def test_an_underscore_module_is_imported_only_inside_its_package(imports):
    private = {".".join(file.with_suffix("").parts): file for file in FILES if file.name[0] == "_"}
    strays = [
        (str(file), name)
        for file, name in imports
        for module in (name, name.rpartition(".")[0])
        if module in private and not file.is_relative_to(private[module].parent)
    ]
    assert strays == []


@pytest.mark.parametrize("package", ["bot.engine", "bot.solver", "bot.services.game"])
def test_what_is_offered_is_there_and_hides_no_module(package):
    module = import_module(package)
    assert all(hasattr(module, name) for name in module.__all__)
    assert not {file.stem for file in Path(module.__file__).parent.iterdir()} & {*module.__all__}
