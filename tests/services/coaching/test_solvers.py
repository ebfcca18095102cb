"""Someone asks for every mix at once. Tables are stood in for, and built only when let."""

import asyncio
import gc
import threading
import weakref
from queue import Queue

import pytest

from bot.engine.rulesets import CLASSIC, YATZY, rules_for
from bot.services.coaching.solvers import Solvers
from bot.solver.solver import Solver
from tests.engine.scripted import MIXES


class Table(Solver):
    def __init__(self, rules):
        self.rules = rules


class Workshop:
    def __init__(self):
        self.saved, self.built, self.at_once = set(), [], 0
        self.started = Queue()
        self.may_finish = threading.Semaphore(0)
        self._busy = []

    def read(self, rules):
        return Table(rules) if rules in self.saved else None

    def build(self, rules, stop):
        assert threading.current_thread() is not threading.main_thread()
        self._busy.append(rules)
        self.at_once = max(self.at_once, len(self._busy))
        self.started.put(rules)
        assert self.may_finish.acquire(timeout=30)
        self._busy.remove(rules)
        self.built.append(rules)
        self.saved.add(rules)
        return Table(rules)


@pytest.fixture
def workshop(monkeypatch):
    workshop = Workshop()
    monkeypatch.setattr("bot.services.coaching.solvers.saved_solver", workshop.read)
    monkeypatch.setattr("bot.services.coaching.solvers.load_solver", workshop.build)
    return workshop


async def test_others_wait_for_one_of_the_hoarders_tables_and_for_none_if_theirs_is_saved(workshop):
    solvers, saved, wanted = Solvers(), rules_for("yacht+locked"), MIXES[-1]
    workshop.saved.add(saved)
    hoard = asyncio.gather(*(solvers.get(rules, "hoarder") for rules in MIXES))
    first = await asyncio.to_thread(workshop.started.get)
    others = asyncio.gather(solvers.get(wanted, "ann"), solvers.get(CLASSIC, "hoarder"))
    await asyncio.sleep(0)
    assert (await solvers.get(saved, "bob")).rules is saved
    assert workshop.built == []

    workshop.may_finish.release(len(MIXES) + 1)
    assert [table.rules for table in await others] == [wanted, CLASSIC]
    assert [table.rules for table in await hoard] == MIXES
    assert workshop.built[:3] == [first, wanted, CLASSIC]
    assert workshop.at_once == 1


async def test_many_who_want_one_table_get_one_build(workshop):
    solvers = Solvers()
    workshop.may_finish.release(10)
    tables = await asyncio.gather(*(solvers.get(MIXES[0], asker) for asker in range(10)))
    assert (len(set(tables)), len(workshop.built)) == (1, 1)


async def test_memory_keeps_the_plain_tables_and_the_mixes_in_use(workshop):
    solvers, in_use = Solvers(), MIXES[0]
    workshop.saved.update([YATZY, *MIXES])
    plain, busy = await solvers.get(YATZY), await solvers.get(in_use)
    alive = weakref.WeakSet()
    for rules in MIXES:
        alive.add(await solvers.get(rules))
        assert await solvers.get(in_use) is busy
    gc.collect()
    assert len(alive) == 12
    assert await solvers.get(YATZY) is plain


async def test_a_failed_build_blocks_no_later_one(workshop, monkeypatch):
    solvers = Solvers()
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("bot.services.coaching.solvers.load_solver", lambda *_: 1 / 0)
        await solvers.get(MIXES[0])
    workshop.may_finish.release()
    assert (await solvers.get(MIXES[0])).rules is MIXES[0]


async def test_no_number_of_reviews_evicts_the_solver_of_a_game_in_play(workshop):
    solvers = Solvers()
    workshop.saved.update(MIXES)
    in_play = weakref.ref(await solvers.get(MIXES[0], "ann", in_play=True))
    for rules in MIXES:
        await solvers.get(rules, "ann")
    gc.collect()
    assert await solvers.get(MIXES[0], "ann", in_play=True) is in_play()


async def test_a_game_in_play_waits_for_no_review_and_shares_a_build_with_one(workshop):
    solvers, (reviewed, saved, new) = Solvers(), MIXES[:3]
    workshop.saved.add(saved)
    review = asyncio.create_task(solvers.get(reviewed, "ann"))
    await asyncio.to_thread(workshop.started.get)
    assert (await solvers.get(saved, "ann", in_play=True)).rules is saved
    games = asyncio.gather(*(solvers.get(each, "ann", in_play=True) for each in (new, reviewed)))
    assert await asyncio.to_thread(workshop.started.get) is new
    assert workshop.built == []

    workshop.may_finish.release(3)
    assert (await games)[1] is await review
    assert len(workshop.built) == 2


async def test_warming_evicts_nothing_and_outlives_a_failed_build(workshop, caplog):
    solvers = Solvers()
    workshop.may_finish.release(len(MIXES))
    in_play = weakref.ref(await solvers.get(MIXES[0], "ann", in_play=True))
    for key in (*(rules.key for rules in MIXES), "no such rules"):
        solvers.expect(key)
    warming = asyncio.create_task(solvers.keep_warm())
    await solvers._expected.join()
    warming.cancel()
    assert "no such rules" in caplog.text
    assert (workshop.saved, workshop.at_once) == (set(MIXES), 1)
    assert await solvers.get(MIXES[0], "ann", in_play=True) is in_play()
