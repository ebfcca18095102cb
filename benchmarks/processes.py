"""The real bot and the floor, each in a process of its own. Linux only: it reads /proc."""

import asyncio
import os
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

from bot.demo.standin import Discord

_ROOT = Path(__file__).parent.parent


class Process:
    """A bot, with the stand-in that it talks to."""

    def __init__(self, discord, module, arguments, folder, root=_ROOT):
        self.discord = discord
        self._command = [sys.executable, "-m", module, discord.url, *arguments]
        self._folder = folder
        self._root = root

    async def start(self):
        environment = {
            **os.environ,
            "PYTHONPATH": str(self._root),
            "DISCORD_TOKEN": self.discord.token,
            "DATABASE_URL": "dicecup.db",
            "LOG_LEVEL": "error",
        }
        identifies = self.discord.gateway.identifies
        self._child = await asyncio.create_subprocess_exec(
            *self._command, env=environment, cwd=self._folder, stdout=asyncio.subprocess.DEVNULL
        )
        await self.discord.until(lambda: self.discord.gateway.identifies > identifies)

    async def kill(self):
        self._child.kill()
        await self._child.wait()

    def is_idle(self):
        """Whether every board is drawn, and every finished game reviewed."""
        behind = "shown < revision OR (is_open = 0 AND due_at IS NOT NULL)"
        with closing(sqlite3.connect(self.database_url)) as db:
            return not db.execute(f"SELECT 1 FROM games WHERE {behind}").fetchone()

    @property
    def database_url(self):
        return str(Path(self._folder, "dicecup.db"))

    @property
    def pid(self):
        return self._child.pid

    @property
    def cpu_seconds(self):
        """User and system time of all its threads, by the clock of `clock_getcpuclockid`."""
        return time.clock_gettime(~self.pid << 3 | 2)

    @property
    def megabytes(self):
        """Resident memory."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) / 1024


@asynccontextmanager
async def _running(module, *arguments, root=_ROOT):
    async with Discord() as discord:
        discord.patience = 60
        # These players never pause, and the bot would take their taps for double taps.
        discord.tap_gap = 0.8
        with tempfile.TemporaryDirectory() as folder:
            process = Process(discord, module, arguments, folder, root)
            await process.start()
            try:
                yield process
            finally:
                await process.kill()


def running_bot(root=_ROOT):
    """`dicecup run` from this source folder, on a fresh SQLite database."""
    return _running("tests.hosting.launcher", "run", root=root)


@contextmanager
def checked_out(commit):
    """A temporary folder with the source as it was at a commit."""
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=_ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        yield Path(folder)


def running_floor():
    return _running("benchmarks.floor")
