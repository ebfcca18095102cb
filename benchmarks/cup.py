"""Other games' taps while a cup of 64 begins. `python -m benchmarks.cup`.

Discord's rate limits are on, and 50 two-player games each tap once a second throughout. Cups begin
half a minute apart, so that usual seconds and busy ones take turns.
"""

import asyncio
import time

from benchmarks.due_at_once import prepare_night, report_requests, staggered_tables, tap_until
from benchmarks.players import Tally
from benchmarks.processes import running_bot
from bot.clock import Clock
from bot.services.hub import Services
from bot.store.drivers.connect import locate

CUPS, ENTRANTS = 5, 64
_SECONDS_APART = 30


def has_begun(channel):
    """Whether every first match has its board, and the bracket links to them all."""
    boards = sum(thread.messages[-1].has(":roll") for thread in channel.threads if thread.messages)
    return boards == ENTRANTS // 2 and channel.messages[-1].text.count("https://") == boards


async def measure():
    async with running_bot() as bot:
        discord = bot.discord
        for number in range(ENTRANTS):  # The first people are the ones who get signed up.
            discord.add_person(f"Entrant {number}")
        tables = await staggered_tables(discord)
        await bot.kill()
        first = int(time.time()) + _SECONDS_APART
        cups = {first + _SECONDS_APART * n: discord.add_guild().add_channel() for n in range(CUPS)}
        db = await locate(bot.database_url).open()
        for instant, channel in cups.items():
            await prepare_night(Services(db, Clock()), channel, instant, ENTRANTS, cup_pace="slow")
        await db.close()
        await bot.start()
        discord.rate_limits.enabled = True
        warm_at = time.time() + 5
        await tap_until(tables, Tally(), lambda: time.time() >= warm_at)
        discord.requests.clear()
        usual, during = Tally(), Tally()
        for instant, channel in cups.items():
            await tap_until(tables, usual, lambda at=instant: time.time() >= at - 1)
            async with asyncio.timeout(_SECONDS_APART):
                await tap_until(tables, during, lambda there=channel: has_begun(there))
            print(f"  a cup had all its matches on after {time.time() - instant:.0f} s")
        report_requests(discord.requests)
        for name, tally in (("usually", usual), ("while a cup begins", during)):
            p50, p99 = (1000 * tally.percentile(share) for share in (0.5, 0.99))
            print(
                f"  taps {name}: p50 {p50:.0f} ms, p99 {p99:.0f} ms ({len(tally.latencies):,} taps)"
            )
        print(f"  p99 is {during.percentile(0.99) / usual.percentile(0.99):.2f} times the usual")


if __name__ == "__main__":
    asyncio.run(measure())
