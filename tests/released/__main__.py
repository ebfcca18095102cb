"""Pins the release that is checked out: `python -m tests.released tests/golden/release-VERSION`.

Then add the version to `RELEASES` in `conftest.py`. What this writes is never edited.
"""

import asyncio
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from bot import cli
from bot.config import parse_settings
from bot.demo.standin import Discord
from tests.released import features
from tests.released.server import Recording
from tests.released.typed_names import command_line_facts, parser_of, setting_facts, slash_facts
from tests.rig import ManualClock, Rig


async def pin(folder, database):
    clock = ManualClock(features.FEBRUARY)
    async with Discord(clock.now) as discord:
        rig = Rig(discord, clock, database)
        await rig.start_bot()
        try:
            await (recording := Recording(rig)).play()
        finally:
            await rig.stop_bot()
    with closing(sqlite3.connect(database)) as connection:
        dump = "".join(f"{statement}\n" for statement in connection.iterdump())
    facts = [
        *slash_facts(discord.commands),
        *command_line_facts(parser_of(cli.main)),
        *setting_facts(parse_settings),
    ]
    files = {
        "database.sql": dump,
        "discord.json": json.dumps(recording.as_json(), ensure_ascii=False) + "\n",
        "typed.txt": "".join(f"{fact}\n" for fact in sorted(facts)),
    }
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(pin(Path(sys.argv[1]), f"{scratch}/dicecup.db"))
