"""Solvers' tables are built before anyone asks for them."""

import asyncio
import threading
from concurrent.futures import CancelledError

import pytest

from bot.client import Dicecup
from bot.engine.rulesets import CLASSIC
from bot.services.coaching import solvers
from bot.solver.cache import load_solver
from tests.rig import HastyDicecup

BY_LANGUAGE = ["classic", "polish", "hungarian", "german", "yatzy"]


@pytest.fixture
def built(monkeypatch):
    """The rules whose tables a bot that keeps warm has asked for."""
    keys = []
    monkeypatch.setattr(HastyDicecup, "_keep_warm", Dicecup._keep_warm)
    monkeypatch.setattr(solvers, "load_solver", lambda rules, _: keys.append(rules.key))
    monkeypatch.setattr(solvers, "saved_solver", lambda _: None)
    return keys


async def since(rig, built):
    await rig.discord.until(lambda: rig.bot.services.solvers._warm)
    await rig.bot.services.solvers._expected.join()
    keys, built[:] = list(built), []
    return keys


async def test_a_start_a_setting_and_a_lobby_each_warm_their_rules(built, rig_on_each_database):
    rig = rig_on_each_database
    assert await since(rig, built) == BY_LANGUAGE
    await rig.command(rig.mod, "settings", rules="yacht", house="in order")
    assert await since(rig, built) == ["yacht+in_order"]
    await rig.restart()
    assert await since(rig, built) == ["yacht+in_order", *BY_LANGUAGE]

    await rig.command(rig.ann, "start", rules="yatzy")
    assert await since(rig, built) == ["yatzy+in_order"]
    await rig.choose_option(rig.ann, ":set-rules", "polish")
    assert await since(rig, built) == ["polish+in_order"]
    await rig.begin(rig.bob, channel=rig.guild.add_channel())
    assert await since(rig, built) == []


async def test_a_first_hint_finds_its_solver_in_memory(built, rig, monkeypatch):
    await since(rig, built)
    monkeypatch.setattr(solvers, "load_solver", load_solver)
    await rig.begin(rig.ann, rules="yacht", house="in order", hints=True)
    await since(rig, built)
    for name in ("load_solver", "saved_solver"):
        monkeypatch.delattr(solvers, name)
    await rig.tap(rig.ann, ":roll")
    assert "💡" in (await rig.tap(rig.ann, ":hint")).message.text


async def test_play_goes_on_beside_a_build_and_a_stop_ends_it(built, rig, monkeypatch):
    await since(rig, built)
    building, stopped = threading.Event(), threading.Event()

    def endless(rules, stop):
        building.set()
        if stop.wait(30):
            stopped.set()

    monkeypatch.setattr(solvers, "load_solver", endless)
    await rig.begin(rig.ann, rules="yacht")
    assert await asyncio.to_thread(building.wait, 30)
    await rig.turn(rig.ann)
    assert (await rig.table()).round == 2
    assert not stopped.is_set()
    await rig.stop_bot()
    assert await asyncio.to_thread(stopped.wait, 30)


def test_a_build_that_is_stopped_saves_nothing(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    stop = threading.Event()
    stop.set()
    with pytest.raises(CancelledError):
        load_solver(CLASSIC, stop)
    assert not list(tmp_path.rglob("*.table"))
