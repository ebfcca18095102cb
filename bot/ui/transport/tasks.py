"""The work in progress, so that shutting down can wait for it."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, TypeVar

_Result = TypeVar("_Result")


class Tasks:
    """A set of running tasks."""

    def __init__(self) -> None:
        self.running: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, _Result]) -> asyncio.Task[_Result]:
        """Run something in the background."""
        task = asyncio.create_task(work)
        self.running.add(task)
        task.add_done_callback(self.running.discard)
        return task

    def count_this(self) -> None:
        """Count the current task, which discord.py started, as one of these."""
        task = asyncio.current_task()
        assert task is not None
        self.running.add(task)
        task.add_done_callback(self.running.discard)

    async def finish(self, seconds: float) -> None:
        """Wait this long for the work to end, and then cancel what is left of it."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                # More taps can arrive meanwhile.
                while self.running:
                    await asyncio.wait(self.running)
        for task in self.running:
            task.cancel()
        await asyncio.gather(*self.running, return_exceptions=True)
