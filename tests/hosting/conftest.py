import asyncio
import os
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import aiohttp
import pytest

from bot.demo.standin import Discord

CHECKOUT = Path(__file__).parents[2]
PATIENCE_SECONDS = 60


@dataclass
class Ending:
    code: int
    out: str
    err: str


class Command:
    """A running `dicecup` process."""

    def __init__(self, process):
        self.process = process

    async def line(self):
        line = await asyncio.wait_for(self.process.stdout.readline(), PATIENCE_SECONDS)
        assert line, await self.ending()
        return line.decode()

    async def ending(self, signal=None):
        if signal:
            self.process.send_signal(signal)
        out, err = await asyncio.wait_for(self.process.communicate(), PATIENCE_SECONDS)
        return Ending(self.process.returncode, out.decode(), err.decode())


@pytest.fixture
async def standin():
    async with Discord() as standin:
        standin.patience = PATIENCE_SECONDS
        yield standin


@pytest.fixture
def folder(tmp_path):
    """The empty working folder of each command."""
    (tmp_path / "host").mkdir()
    return tmp_path / "host"


@pytest.fixture
async def dicecup(standin, folder, tmp_path):
    """Starts `dicecup` with only the given settings, pointed at the stand-in."""
    processes = []

    async def start(*arguments, discord_url=standin.url, **settings):
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.hosting.launcher", discord_url, *arguments),
            cwd=folder,
            env={"PATH": os.defpath, "HOME": str(tmp_path), "PYTHONPATH": str(CHECKOUT)} | settings,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        processes.append(process)
        return Command(process)

    yield start
    for process in processes:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


@pytest.fixture
async def get():
    """Fetches a page, as its status and text."""
    async with aiohttp.ClientSession() as session:

        async def get(url):
            async with session.get(url) as response:
                return response.status, await response.text()

        yield get
