"""Loads solvers, building each one's table on first need and saving it in the user's cache."""

import hashlib
import logging
import os
import uuid
from contextlib import suppress
from pathlib import Path
from threading import Event

import numpy as np
from platformdirs import user_cache_path

from bot.engine.rules import RuleSet
from bot.solver.model import Model
from bot.solver.networks import load_networks
from bot.solver.saving import Savings, Search, solve_in_order
from bot.solver.solver import Solver
from bot.solver.table import Table, build_table

log = logging.getLogger(__name__)

# Raise this when a table's numbers change for a reason that the model's fingerprint misses.
_FORMAT = 1
_NUMBER = "<f4"
_CHECKSUM_BYTES = 32
# Room for the table of every mix at once, so that only those of older releases are ever dropped.
_MOST_BYTES = 64_000_000


def load_solver(rules: RuleSet, stop: Event | None = None) -> Solver:
    """Read a rule set's table, or build and save it. Blocks, so keep the result.

    Setting `stop` ends a build with `concurrent.futures.CancelledError`.
    """
    if rules.saves_rolls:
        return Solver(_savings(rules))
    model = Model(rules)
    name = _name(model)
    data = _read(name)
    if data is None:
        data = build_table(model, stop).astype(_NUMBER).tobytes()
        _write(name, data)
    return _solver(model, data)


def saved_solver(rules: RuleSet) -> Solver | None:
    """Read a rule set's table if it has been saved. Blocks, but never for a whole build."""
    if rules.saves_rolls:
        return Solver(_savings(rules))
    model = Model(rules)
    data = _read(_name(model))
    return None if data is None else _solver(model, data)


def _savings(rules: RuleSet) -> Savings:
    """Neither source needs the cache: one is shipped, and the other is about as quick as a read."""
    search = Search(rules)
    if rules.in_order:
        return Savings(search, solve_in_order(search))
    networks = load_networks(rules)
    return Savings(search, networks, networks.error)


def _name(model: Model) -> str:
    return f"{model.fingerprint()[:32]}.v{_FORMAT}.table"


def _solver(model: Model, data: bytes) -> Solver:
    return Solver(Table(model, np.frombuffer(data, _NUMBER).reshape(model.table_shape)))


def _folder() -> Path:
    return user_cache_path("dicecup", appauthor=False, opinion=False)


def _checksum(name: str, data: bytes) -> bytes:
    return hashlib.sha256(name.encode() + data).digest()


def _read(name: str) -> bytes | None:
    try:
        with (_folder() / name).open("rb") as file:
            checksum, data = file.read(_CHECKSUM_BYTES), file.read()
    except (OSError, RuntimeError):  # The latter when the user has no home folder.
        return None
    with suppress(OSError):
        os.utime(_folder() / name)  # Marks it as lately used.
    return data if checksum == _checksum(name, data) else None


def _write(name: str, data: bytes) -> None:
    try:
        folder = _folder()
        folder.mkdir(parents=True, exist_ok=True)
        draft = folder / f"{uuid.uuid4().hex}.draft"
        try:
            draft.write_bytes(_checksum(name, data) + data)
            draft.replace(folder / name)
        finally:
            draft.unlink(missing_ok=True)
        _trim(folder)
    except (OSError, RuntimeError) as error:
        log.info("The solver's table could not be cached, so it will be built again: %s", error)


def _trim(folder: Path) -> None:
    """Delete the files that were used longest ago, until the rest are within the limit."""
    room = _MOST_BYTES
    with suppress(OSError):  # Another process is trimming too.
        files = {file: file.stat() for file in (*folder.glob("*.table"), *folder.glob("*.draft"))}
        for file in sorted(files, key=lambda file: -files[file].st_mtime_ns):
            room -= files[file].st_size
            if room < 0:
                file.unlink()
