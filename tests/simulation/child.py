"""The real bot, on a clock that its parent sets. `process.py` is the other end.

It reads `TIME` or `TIME settle` from standard input. It prints `settled` once it has nothing in
progress, and the id of each tap that it has handled to the end.
"""

import asyncio
import json
import logging
import sys

from bot.config import Settings
from bot.demo.loopback import TOKEN, point_discord_py_at
from tests.rig import HastyDicecup, ManualClock
from tests.simulation.planted import PLANTED


class Child(HastyDicecup):
    async def on_interaction(self, interaction):
        await super().on_interaction(interaction)
        print(interaction.id, flush=True)

    async def settle(self):
        async with asyncio.timeout(120):
            while self.services.uptime.shards != self.own_shards:  # noqa: ASYNC110
                await asyncio.sleep(0.005)
            await asyncio.sleep(0.002)
            while self.tasks.running:
                await asyncio.wait(self.tasks.running)
                await asyncio.sleep(0.002)
        print("settled", flush=True)


async def main(url, now, settings, planted):
    point_discord_py_at(url)
    if planted:
        PLANTED[planted]()
    orders, clock = asyncio.StreamReader(), ManualClock(now)
    await asyncio.get_running_loop().connect_read_pipe(
        lambda: asyncio.StreamReaderProtocol(orders), sys.stdin
    )
    async with Child(Settings(**settings), clock) as bot:
        await bot.login(TOKEN)
        connection = asyncio.create_task(bot.connect())
        async for order in orders:
            moment, *settle = order.split()
            clock.advance(float(moment) - clock.now())
            if settle:
                await bot.settle()
    await connection


if __name__ == "__main__":
    logging.basicConfig(level=logging.ERROR, format="%(levelname)s %(name)s: %(message)s")
    asyncio.run(main(**json.loads(sys.argv[1])))
