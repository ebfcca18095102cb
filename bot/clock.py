"""The time, behind one object so that tests can move it."""

import asyncio
import time
from collections.abc import Awaitable
from typing import TypeVar

T = TypeVar("T")


class Clock:
    """Wall-clock time in Unix seconds."""

    def now(self) -> float:
        """The current time."""
        return time.time()

    async def sleep(self, seconds: float) -> float:
        """Wait for this much time to pass, and give the seconds overslept."""
        until = self.now() + seconds
        await asyncio.sleep(seconds)
        return self.now() - until

    async def within(self, seconds: float, work: Awaitable[T]) -> T | None:
        """What the work gives, or None if it takes longer than this. It is never cancelled."""
        result, patience = asyncio.ensure_future(work), asyncio.create_task(self.sleep(seconds))
        try:
            await asyncio.wait([result, patience], return_when=asyncio.FIRST_COMPLETED)
        finally:
            patience.cancel()
        return result.result() if result.done() else None
