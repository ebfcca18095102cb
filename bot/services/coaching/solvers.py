"""Loads solvers, ahead of need or on demand, so that one who asks for many holds up nobody else."""

import asyncio
import logging
from collections.abc import Callable, Hashable
from threading import Event
from typing import TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.engine.rules import RuleSet
from bot.engine.rulesets import rules_for
from bot.services.locks import Locks
from bot.solver.cache import load_solver, saved_solver
from bot.solver.solver import Solver

log = logging.getLogger(__name__)

_MIXES_KEPT = 12
_Found = TypeVar("_Found", bound=Solver | None)


class _Lane:
    """The queues for one kind of asker, and the mixes that they used last."""

    def __init__(self) -> None:
        self.mixes = LRUCache[RuleSet, Solver](_MIXES_KEPT)
        self.places = Locks()
        self.reading = asyncio.Lock()
        self.building = asyncio.Lock()


class Solvers:
    """Keeps the plain rule sets' solvers in memory, and those of the mixes last used.

    Games in play have a lane of their own, so nothing else evicts their solvers or queues ahead of
    them. In each lane one table is built at a time, and one read from disk beside it, each in a
    worker thread. Whoever asks has one place in these queues, however many tables they want.
    """

    def __init__(self) -> None:
        self._loaded = WeakValueDictionary[RuleSet, Solver]()
        self._plain: dict[RuleSet, Solver] = {}
        self._play, self._study, self._ahead = _Lane(), _Lane(), _Lane()
        self._loading = Locks()
        self._expected = asyncio.LifoQueue[str]()
        self._warm: set[str] = set()

    def expect(self, key: str) -> None:
        """Have `keep_warm` see to these rules next."""
        if key not in self._warm:
            self._expected.put_nowait(key)

    async def keep_warm(self) -> None:
        """Load the expected solvers one at a time, in a lane of their own, until cancelled."""
        while True:
            if (key := await self._expected.get()) not in self._warm:
                self._warm.add(key)
                try:
                    await self._get(self._ahead, rules_for(key))
                except Exception:
                    log.exception("The solver's table for %s could not be built ahead", key)
            self._expected.task_done()

    async def get(self, rules: RuleSet, asker: Hashable = None, *, in_play: bool = False) -> Solver:
        """The solver from memory, from disk or newly built."""
        return await self._get(self._play if in_play else self._study, rules, asker)

    async def _get(self, lane: _Lane, rules: RuleSet, asker: Hashable = None) -> Solver:
        if not (solver := self._loaded.get(rules)):
            async with lane.places(asker if rules.house else rules):
                saved = await self._in_turn(lane.reading, _read, rules)
                solver = saved or await self._in_turn(lane.building, load_solver, rules)
        (lane.mixes if rules.house else self._plain)[rules] = solver
        return solver

    async def _in_turn(
        self, queue: asyncio.Lock, load: Callable[[RuleSet, Event], _Found], rules: RuleSet
    ) -> Solver | _Found:
        # The other lane may be at the same work.
        async with queue, self._loading((load, rules)):
            if solver := self._loaded.get(rules):
                return solver
            stop = Event()
            try:
                found = await asyncio.to_thread(load, rules, stop)
            finally:
                stop.set()  # Or the process would wait for a cancelled build before it exits.
            if isinstance(found, Solver):
                # The other queue may have got the same table meanwhile.
                return self._loaded.setdefault(rules, found)
            return found


def _read(rules: RuleSet, _stop: Event) -> Solver | None:
    return saved_solver(rules)
