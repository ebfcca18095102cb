"""These pages are now in `bot.ui.games`."""

from importlib import import_module
from typing import Any


def __getattr__(name: str) -> Any:
    return getattr(import_module("bot.ui.games"), name)
