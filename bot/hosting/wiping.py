"""Hosts that start each deploy on a fresh disk, where a SQLite file would be lost."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from bot.config import Settings
from bot.errors import UserError
from bot.store.drivers.connect import locate
from bot.store.drivers.sqlite_file import SqliteFile

# Keyed by an environment variable that each sets.
_HOSTS = {
    "DYNO": "Heroku",
    "RAILWAY_PROJECT_ID": "Railway",
    "RENDER_SERVICE_ID": "Render",
    "FLY_APP_NAME": "Fly.io",
    "REPLIT_DEPLOYMENT": "Replit",
    "KOYEB_APP_NAME": "Koyeb",
    "K_SERVICE": "Cloud Run",
    "CLOUD_RUN_JOB": "Cloud Run",
    "CLOUD_RUN_WORKER_POOL": "Cloud Run",
    "SPACE_ID": "Hugging Face Spaces",
}
_MOUNTS = Path("/proc/self/mountinfo")


def refuse_wiped_default(variables: Mapping[str, str]) -> None:
    """Raise `UserError` if nobody chose where the games go, and the host would wipe them."""
    if "DATABASE_URL" not in variables and (loss := wiped_database(Settings.database_url)):
        raise UserError(loss)


def wiped_database(database_url: str) -> str | None:
    """Say so, with the cure, if the next deploy would lose this database."""
    host = next((host for name, host in _HOSTS.items() if name in os.environ), None)
    with suppress(UserError):  # The database's own check names a bad URL.
        file = locate(database_url)
        if host and isinstance(file, SqliteFile) and not _on_a_volume(file.path, host):
            return (
                f"{host} wipes {file} at each deploy, with every game in it: set DATABASE_URL "
                "to a PostgreSQL database, or to a path on a persistent volume."
            )
    return None


def _on_a_volume(path: Path, host: str) -> bool:
    mounts = {folder for folder in path.parents[:-1] if os.path.ismount(folder)}
    if host in ("Heroku", "Replit"):
        # These mount the program's own folder. Dokku passes for Heroku, and has volumes inside it.
        mounts = {folder for folder in mounts if Path.cwd() in folder.parents}
    return bool(mounts - _unnamed_volumes())


def _unnamed_volumes() -> set[Path]:
    """The mounts that an image's VOLUME line made, which go with their container."""
    with suppress(OSError):
        table = _MOUNTS.read_text(errors="replace")
        return set(map(Path, re.findall(r"/volumes/[0-9a-f]{64}(?:/_data)? (\S+)", table)))
    return set()
