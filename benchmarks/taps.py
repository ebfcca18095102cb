"""What a tap costs, beside the floor. `python -m benchmarks.taps [cpu|burst|many|memory ...]`."""

import asyncio
import statistics
import sys
import time

from benchmarks.players import FloorTable, Tally, open_tables, play, play_together
from benchmarks.processes import running_bot, running_floor

# After this many taps, the stand-in forgets them.
_SLICE = 1000


class Side:
    """One process under load, and what that has cost it."""

    def __init__(self, process, tables):
        self.process = process
        self.tables = tables
        self.tally = Tally()
        self.requests = 0

    async def play(self, taps):
        await _in_step([self], taps)

    def start_counting(self):
        self.tally, self.requests, self._cpu_before = Tally(), 0, self.process.cpu_seconds

    def report(self, name):
        """Print the figures, and give the milliseconds of CPU for each tap."""
        taps = len(self.tally.latencies)
        cpu = 1000 * (self.process.cpu_seconds - self._cpu_before) / taps
        p50, p99 = (1000 * self.tally.percentile(share) for share in (0.5, 0.99))
        print(
            f"  {name:<22}{cpu:6.3f} ms CPU a tap, {self.requests / taps:.2f} requests a tap,"
            f" p50 {p50:.0f} ms, p99 {p99:.0f} ms, {self.process.megabytes:.0f} MB ({taps:,} taps)"
        )
        return cpu


async def _in_step(sides, taps):
    for _ in range(taps // _SLICE):
        await play_together([(side.tables, side.tally) for side in sides], _SLICE)
        for side in sides:
            side.requests += len(side.process.discord.requests)
            side.process.discord.forget(older_than=5)


async def together(sides, warm_up, taps):
    """All sides tap at the same moment, so that they meet the same weather on the machine."""
    await _in_step(sides, warm_up)
    for side in sides:
        side.start_counting()
    await _in_step(sides, taps)


async def cpu():
    """50 whole games at once: lobbies, pings, results and reviews are all counted."""
    async with running_floor() as floor, running_bot() as alone, running_bot() as pairs:
        base = Side(floor, [FloorTable(floor.discord, number) for number in range(50)])
        sides = {
            "solo games": Side(alone, await open_tables(alone.discord, 50, people=1)),
            "two-player games": Side(pairs, await open_tables(pairs.discord, 50)),
        }
        await together([base, *sides.values()], warm_up=12_000, taps=20_000)
        least = base.report("floor")
        for name, side in sides.items():
            print(f"  {'':<22}{side.report(name) / least:6.2f} times the floor")
        fresh = await open_tables(pairs.discord, 50)
        await asyncio.sleep(2)
        pairs.discord.forget(older_than=5)
        tally = Tally()
        await play(fresh, 5 * len(fresh), tally)
        print(f"  {len(pairs.discord.requests)} requests for {dict(tally.kinds)}")


async def burst(size=2000, rounds=7):
    """2,000 taps at the same instant, in 2,000 games, in turn with the same burst on the floor."""

    async def at_once(process, tables):
        process.discord.forget(older_than=5)
        await asyncio.sleep(2)
        tally, began = Tally(), time.perf_counter()
        await play(tables, size, tally, at_once=size)
        return tally, time.perf_counter() - began

    async with running_floor() as floor, running_bot() as bot:
        bare = [FloorTable(floor.discord, number) for number in range(size)]
        tables = await open_tables(bot.discord, size)
        # So that the tables are at every point of a turn.
        for step in range(1, 8):
            await play(tables[: size * step // 8], size * step // 8, Tally())
        ratios = []
        for _ in range(1 + rounds):
            least = (await at_once(floor, bare))[0].percentile(1)
            tally, took = await at_once(bot, tables)
            ratios.append(tally.percentile(1) / least)
            print(
                f"  slowest acknowledgement {tally.percentile(1):.2f} s, the floor's {least:.2f} s;"
                f" all boards drawn in {took:.2f} s: {dict(tally.kinds)}"
            )
        # The first round opens the connections of both.
        first, *ratios = ratios
        print(
            f"  {statistics.median(ratios):.2f} times the floor at the median,"
            f" {min(ratios):.2f} to {max(ratios):.2f}; {first:.2f} in the first round"
        )


async def many():
    """10,000 open games beside 100, with the taps going round them all; then a kill and a start."""
    async with running_bot() as small, running_bot() as large:
        few = Side(small, await open_tables(small.discord, 100))
        lots = Side(large, await open_tables(large.discord, 10_000))
        # Eight taps a table is about a turn, so both sides meet the same mix of taps.
        await together([few, lots], warm_up=1000, taps=75_000)
        least = few.report("100 open games")
        print(f"  {'':<22}{lots.report('10,000 open games') / least:6.2f} times")
        await large.kill()
        large.discord.forget()
        began = time.perf_counter()
        await large.start()
        await lots.tables[0].tap(Tally())
        print(f"  after kill -9, a tap is answered {time.perf_counter() - began:.1f} s from launch")
        await asyncio.sleep(10)
        edits = sum(request.name == "edit_message" for request in large.discord.requests)
        print(f"  {edits} edits in the next 10 s")


async def memory():
    """Growth from tap 20,000 to tap 200,000, over 50 whole games at once."""
    async with running_bot() as bot:
        side = Side(bot, await open_tables(bot.discord, 50))
        sizes = []
        for taps in (20_000, 180_000):
            await side.play(taps)
            sizes.append(bot.megabytes)
        print(f"  {sizes[0]:.1f} MB, then {sizes[1]:.1f} MB: {sizes[1] - sizes[0]:+.1f} MB")


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (cpu, burst, many, memory)}
    for name in sys.argv[1:] or measures:
        print(f"{name}: {measures[name].__doc__}", flush=True)
        asyncio.run(measures[name]())
