"""The time, behind one object so that tests can move it."""

import asyncio
import time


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
