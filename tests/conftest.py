"""Fixtures and settings that all tests share."""

import gc
import os
import random
import shutil
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

pytest_plugins = [
    "tests.browser",
    "tests.databases",
    "tests.quick",
    "tests.rig",
    "tests.wire.chatting",
]

CACHE = Path(tempfile.gettempdir(), "dicecup-test-cache")
MEMORY = "/dev/shm"


def pytest_configure():
    # Solver tables are named by a hash of their rules, so runs and workers can share them.
    os.environ["XDG_CACHE_HOME"] = str(CACHE)
    # Every commit is still synced, but in memory that costs nothing.
    if os.access(MEMORY, os.W_OK) and shutil.disk_usage(MEMORY).free > 2**31:
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", MEMORY)
    if sys.dont_write_bytecode:
        # Every process would compile the bot anew. The checkout stays clean.
        sys.dont_write_bytecode = False
        sys.pycache_prefix = os.environ["PYTHONPYCACHEPREFIX"] = str(CACHE / "bytecode")
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_finish():
    # What is loaded by now stays, so the collector need not walk it after every few bots.
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def seeded_games(request, monkeypatch):
    """Give each test the same seats, dice and computers in every run, so that a failure repeats."""
    chance = random.Random(f"{os.environ.get('TEST_SEED', '')}{request.node.nodeid}")
    secrets = SimpleNamespace(
        choice=chance.choice,
        token_bytes=chance.randbytes,
        token_hex=lambda size: chance.randbytes(size).hex(),
    )
    monkeypatch.setattr("bot.services.game.lobbies.secrets", secrets)
    monkeypatch.setattr("bot.services.daily.secrets", secrets)
    monkeypatch.setattr("bot.services.game.play.random", SimpleNamespace(Random=lambda: chance))
