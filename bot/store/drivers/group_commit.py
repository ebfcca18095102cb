"""Writes that wait together are committed together, and so share one flush to disk."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from bot.store.drivers.connection import Write
from bot.store.drivers.database import WROTE, Unavailable

Group = list[tuple[Write, asyncio.Future[None]]]


class GroupCommit:
    """A queue of writes, which commits all that are waiting in one transaction.

    It commits in a task of its own, so that a cancelled caller cannot leave a write half done.
    """

    def __init__(self, commit: Callable[[Sequence[Write]], Awaitable[None]]) -> None:
        self._commit = commit
        self._waiting: Group = []
        self._committer: asyncio.Task[None] | None = None
        self._closed = False
        self.fault: str | None = None
        """Why the last commit found the database unavailable, if it did."""

    def submit(self, write: Write) -> asyncio.Future[None]:
        """Queue a write, and give the future of its outcome."""
        if self._closed:
            raise Unavailable("the database is closed")
        loop = asyncio.get_running_loop()
        outcome: asyncio.Future[None] = loop.create_future()
        if wrote := WROTE.get():
            outcome.add_done_callback(partial(_note, wrote))
        self._waiting.append((write, outcome))
        if self._committer is None:
            self._committer = loop.create_task(self._drain())
        return outcome

    async def close(self) -> None:
        """Refuse new writes and finish the waiting ones."""
        self._closed = True
        if self._committer is not None:
            await asyncio.shield(self._committer)

    async def _drain(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            try:
                await self._settle(group)
                self.fault = None
            except Unavailable as error:
                self.fault = str(error).partition("\n")[0] or "no answer"
                # Those who queued meanwhile would wait out a second timeout for the same answer.
                _announce(group + self._waiting, error)
                self._waiting = []
        self._committer = None

    async def _settle(self, group: Group) -> None:
        """Commit the group, or halve it until the write at fault stands alone."""
        try:
            await self._commit([write for write, _ in group])
        except Unavailable:
            raise  # Never retried: the commit may have landed.
        except Exception as error:
            if len(group) == 1:
                _announce(group, error)
            else:
                await self._settle(group[: len(group) // 2])
                await self._settle(group[len(group) // 2 :])
        else:
            _announce(group, None)


def _note(wrote: asyncio.Event, outcome: asyncio.Future[None]) -> None:
    if not outcome.cancelled() and outcome.exception() is None:
        wrote.set()


def _announce(group: Group, error: Exception | None) -> None:
    for _, outcome in group:
        if outcome.done():
            continue
        if error is None:
            outcome.set_result(None)
        else:
            outcome.set_exception(error)
