"""A bot in a process of its own, which can be killed."""

import asyncio
import json
import sys
from contextlib import suppress
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
PATIENCE_SECONDS = 150


class BotProcess:
    """It keeps the stand-in's time, as of the last `tell_time` or `settle`."""

    def __init__(self, discord, planted=None, **settings):
        self._discord = discord
        self._setup = {"url": discord.url, "settings": settings, "planted": planted}
        self._process = self._spare = None
        self.handled = set()
        """The ids of the interactions that it has handled to the end."""
        self.errors = []

    @property
    def alive(self):
        return self._process is not None

    async def prepare(self):
        """Let the next process do its imports, which take most of a start, while this one plays."""
        self._spare = self._spare or await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.simulation.child"),
            cwd=CHECKOUT,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )

    async def start(self):
        await self.prepare()
        self._process, self._spare = self._spare, None
        setup = json.dumps(self._setup | {"now": self._discord.now()})
        self._process.stdin.write(f"{setup}\n".encode())
        self._settled = asyncio.Queue()
        self._listeners = asyncio.gather(self._hear(self._process), self._log(self._process))
        await self.settle()

    def tell_time(self, order=""):
        self._process.stdin.write(f"{self._discord.now()} {order}\n".encode())

    async def settle(self):
        """Wait until it is connected and has nothing in progress."""
        self.tell_time("settle")
        if not await asyncio.wait_for(self._settled.get(), PATIENCE_SECONDS):
            await self._listeners
            raise RuntimeError("The bot died:\n" + "\n".join(self.errors))

    async def kill(self):
        """SIGKILL."""
        if process := self._process:
            self._process = None
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
            await self._listeners

    async def close(self):
        await self.kill()
        if self._spare:
            self._spare.kill()
            await self._spare.communicate()

    async def _hear(self, process):
        async for line in process.stdout:
            if line.strip().isdigit():
                self.handled.add(int(line))
            else:
                self._settled.put_nowait(True)
        self._settled.put_nowait(False)

    async def _log(self, process):
        async for line in process.stderr:
            self.errors.append(line.decode().rstrip())
