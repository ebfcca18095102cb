import os
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Barrier

import pytest
from pytest import approx

from bot.engine.boxes import CHANCE
from bot.engine.rulesets import YACHT
from bot.solver import cache
from bot.solver.cache import load_solver, saved_solver
from bot.solver.table import build_table

MEAN = approx(166.9551, abs=0.001)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return tmp_path / "dicecup"


@pytest.fixture
def builds(monkeypatch):
    built = []
    monkeypatch.setattr(cache, "build_table", lambda *job: built.append(1) or build_table(*job))
    return built


def test_rules_that_behave_alike_share_a_table(builds):
    assert load_solver(YACHT).mean == load_solver(replace(YACHT, key="renamed")).mean == MEAN
    assert len(builds) == 1


def test_any_change_of_behaviour_gets_its_own_table(folder):
    base = replace(YACHT, boxes=(*YACHT.boxes[3:6], *YACHT.boxes[-4:]))
    small, large = base.boxes[3:5]
    variants = [
        base,
        replace(base, locked_holds=True),
        replace(base, forced_joker=True),
        replace(base, free_joker=True, upper_bonus=35),
        replace(base, in_order=True),
        replace(base, upper_bonus=35, bonus_threshold=42),
        replace(base, extra_bonus=100),
        replace(base, extra_bonus=50),
        replace(base, upper_bonus=35),
        replace(base, upper_bonus=50),
    ]
    for changed in (replace(small, fixed=31), replace(small, pattern=large.pattern)):
        variants.append(
            replace(base, boxes=tuple(changed if b is small else b for b in base.boxes))
        )
    assert len({load_solver(rules).mean for rules in variants}) == len(variants)
    assert len(list(folder.iterdir())) == len(variants)


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: b"", id="empty"),
        pytest.param(lambda data: data[:-4], id="truncated"),
        pytest.param(lambda data: data + bytes(4), id="extended"),
        pytest.param(lambda data: data[:34] + bytes([data[34] ^ 1]) + data[35:], id="one bit"),
    ],
)
def test_a_damaged_table_is_built_again_once(folder, builds, damage):
    load_solver(YACHT)
    [file] = folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert load_solver(YACHT).mean == load_solver(YACHT).mean == MEAN
    assert len(builds) == 2


def test_another_rule_sets_table_is_not_trusted(folder):
    load_solver(YACHT)
    [file] = folder.iterdir()
    load_solver(replace(YACHT, boxes=(CHANCE,)))
    [other] = set(folder.iterdir()) - {file}
    other.replace(file)
    assert load_solver(YACHT).mean == MEAN


def test_a_cache_folder_that_cannot_be_made_costs_only_a_build(folder):
    folder.write_text("in the way")
    assert load_solver(YACHT).mean == MEAN


def test_a_failed_save_leaves_nothing_behind(folder):
    load_solver(YACHT)
    [file] = folder.iterdir()
    file.unlink()
    file.mkdir()
    assert load_solver(YACHT).mean == MEAN
    assert list(folder.iterdir()) == [file]


def test_builders_that_finish_together_leave_one_good_table(folder, monkeypatch):
    together = Barrier(4, timeout=60)

    def build_and_wait(model, stop):
        table = build_table(model)
        together.wait()
        return table

    monkeypatch.setattr(cache, "build_table", build_and_wait)
    with ThreadPoolExecutor(4) as pool:
        assert [solver.mean for solver in pool.map(load_solver, [YACHT] * 4)] == [MEAN] * 4
    monkeypatch.delattr(cache, "build_table")
    assert load_solver(YACHT).mean == MEAN
    assert len(list(folder.iterdir())) == 1


def test_looking_for_a_saved_table_builds_none(builds):
    assert saved_solver(YACHT) is None
    assert not builds
    load_solver(YACHT)
    assert saved_solver(YACHT).mean == MEAN


def test_a_full_folder_loses_the_tables_used_longest_ago(folder, monkeypatch):
    used, unused, new = (replace(YACHT, upper_bonus=0, extra_bonus=n) for n in (10, 20, 30))
    for age, rules in enumerate((unused, used), 1):
        before = set(folder.glob("*"))
        load_solver(rules)
        [file] = set(folder.iterdir()) - before
        os.utime(file, (1000 / age, 1000 / age))
    (folder / "left by a kill.draft").write_bytes(file.read_bytes())
    os.utime(folder / "left by a kill.draft", (0, 0))
    (folder / "not ours").write_bytes(file.read_bytes())
    monkeypatch.setattr(cache, "_MOST_BYTES", 2 * file.stat().st_size)
    load_solver(used)
    load_solver(new)
    assert [bool(saved_solver(rules)) for rules in (used, unused, new)] == [True, False, True]
    assert sorted(file.suffix for file in folder.iterdir()) == ["", ".table", ".table"]


@pytest.mark.skipif(sys.platform != "linux", reason="the folder differs by system")
def test_tables_are_where_earlier_releases_put_them(tmp_path, monkeypatch):
    monkeypatch.delenv("XDG_CACHE_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    load_solver(YACHT)
    assert len(list(tmp_path.glob(".cache/dicecup/*.table"))) == 1
