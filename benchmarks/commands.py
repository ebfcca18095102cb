"""Every command on long histories, beside a player in another server.

`python -m benchmarks.commands [PART ...] [--games N ...] [--keep FOLDER]`. The tour is made twice,
each time by a newly started bot: alone for its processor time, and then beside the bystander.
"""

import argparse
import asyncio
import gc
import os
import shutil
import sqlite3
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path

from discord import InteractionResponseType

from benchmarks.large_server import World, build
from benchmarks.processes import Process
from benchmarks.tour import LONG, PARTS
from bot.demo.commands import runnable
from bot.demo.standin import Discord

SIZES = (2_000, 20_000, 200_000)
_PAUSE = 0.02


async def answered(call):
    """Wait for a call's answer, past any deferral."""
    edits = call.original and call.original.edits
    await call
    if call.response is InteractionResponseType.deferred_channel_message:
        await call.reply()
    elif call.response is InteractionResponseType.deferred_message_update:
        tapped = call.original
        await call.discord.until(lambda: call.messages or tapped.deleted or tapped.edits > edits)
    return call


async def at_rest(bot, seconds=0.015):
    """Wait until the bot has used next to no processor time for so long."""
    before = 0
    while (now := bot.cpu_seconds) - before > seconds / 50:
        before = now
        await asyncio.sleep(seconds)


class Meter:
    """Times the calls of one tour, and keeps each row's worst."""

    def __init__(self, bot, figures, beside):
        self._bot = bot
        self._figures = figures
        self._beside = beside
        self._row = None
        self._megabytes = 0
        self._waits = []
        self.names = set()

    def _note(self, row, figure, value):
        self._figures[row][figure] = max(value, self._figures[row].get(figure, 0))

    async def do(self, row, call):
        """The call has only been queued, so the bot has done nothing for it yet."""
        before, self._megabytes, self._row = self._bot.cpu_seconds, self._bot.megabytes, row
        self.names.add(call.name)
        await answered(call)
        if self._beside:
            await asyncio.gather(*self._waits)
        else:
            await at_rest(self._bot)
        if self._beside == (row in LONG):
            self._note(row, "cpu", 1000 * (self._bot.cpu_seconds - before))
        self._note_memory()
        return call

    def _note_memory(self):
        if self._row:
            self._note(self._row, "memory", self._bot.megabytes - self._megabytes)

    async def watch_memory(self):
        while True:
            self._note_memory()
            await asyncio.sleep(_PAUSE)

    async def stand_by(self, act):
        """Act again and again. Each wait counts for the rows in which it began and ended."""
        while True:
            row, start = self._row, time.perf_counter()
            self._waits.append(wait := asyncio.create_task(answered(call := act())))
            await wait
            self._waits.remove(wait)
            for each in {row, self._row} - {None}:
                self._note(each, "delay", 1000 * (time.perf_counter() - start))
            if call.name:
                call.message.delete()
            del call.discord.interactions[call.token]
            await asyncio.sleep(_PAUSE)


async def warm_up(world, bot):
    """Have the bystander load what a process loads only once; gives the board that she taps."""
    for name in ("stats", "review", "drill", "leaderboard", "start"):
        await answered(world.cyd.command(world.elsewhere, f"yahtzee {name}"))
    for suffix in (":begin", ":roll"):
        await answered(world.cyd.tap(world.board(world.elsewhere), suffix))
        await at_rest(bot)
    await at_rest(bot, 1.1)
    return world.board(world.elsewhere)


async def tour(history, parts, figures, beside):
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(history, Path(folder, "dicecup.db"))
        os.sync()  # Or the bot's first checkpoint would have to flush the whole copy.
        async with Discord() as discord:
            discord.patience = 600
            world = World(discord)
            world.beside = beside
            world.oldest, world.newest = rated_games(history, world.ann.id)
            bot = Process(discord, "tests.hosting.launcher", ["run"], folder)
            await bot.start()
            meter, tasks = Meter(bot, figures, beside), []
            try:
                await discord.until(lambda: discord.commands)
                board, cyd = await warm_up(world, bot), world.cyd
                acts = (
                    lambda: cyd.tap(board, ":hold:0"),
                    lambda: cyd.command(world.elsewhere, "yahtzee leaderboard"),
                )
                tasks += [asyncio.create_task(meter.stand_by(act)) for act in acts if beside]
                tasks.append(asyncio.create_task(meter.watch_memory()))
                for part in parts:
                    start = time.perf_counter()
                    await PARTS[part](world, meter.do)
                    print(f"  {part}: {time.perf_counter() - start:.0f} s", file=sys.stderr)
                assert not any(task.done() for task in tasks), tasks
            finally:
                for task in tasks:
                    task.cancel()
                await bot.kill()
            assert not discord.bad_requests, discord.bad_requests
            if beside and len(parts) == len(PARTS):
                missed = {command.name for command in runnable(discord.commands)} - meter.names
                assert not missed, f"The tour leaves out {missed}"


def rated_games(history, user_id):
    """A player's first and last rated games."""
    sql = "SELECT game_id FROM results WHERE user_id = ? AND mu IS NOT NULL ORDER BY ended_at"
    with closing(sqlite3.connect(history)) as db:
        rows = db.execute(sql, (user_id,)).fetchall()
    return rows[0][0], rows[-1][0]


async def measure(folder, sizes, parts):
    figures = {size: defaultdict(dict) for size in sizes}
    for size in sizes:
        start, history = time.perf_counter(), Path(folder, f"{size}.db")
        if not history.exists():  # noqa: ASYNC240
            with tempfile.TemporaryDirectory() as scratch:
                await build(Path(scratch, "dicecup.db"), size)
                shutil.move(Path(scratch, "dicecup.db"), history)
        for beside in (False, True):
            await tour(history, parts, figures[size], beside)
        print(f"{size:,} games took {time.perf_counter() - start:.0f} s", file=sys.stderr)
    print(f"| CPU ms, delay ms, MB | {' | '.join(f'{size:,} games' for size in sizes)} |")
    print("|---" * (len(sizes) + 1) + "|")
    for row in figures[sizes[0]]:
        cells = (
            " · ".join(
                f"{figures[size][row].get(key, 0):,.0f}" for key in ("cpu", "delay", "memory")
            )
            for size in sizes
        )
        print(f"| {row} | {' | '.join(cells)} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--games", nargs="+", type=int, default=SIZES)
    parser.add_argument("--keep", metavar="FOLDER", help="keep the histories here, for next time")
    arguments = parser.parse_args()
    gc.disable()  # A pause in this process would pass for a delay.
    os.environ["BACKUP_DIR"] = "off"  # Or each start would begin by copying the history.
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(arguments.keep or folder, arguments.games, arguments.parts or [*PARTS]))


if __name__ == "__main__":
    main()
