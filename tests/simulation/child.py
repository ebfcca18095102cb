"""The real bot, on a clock that its parent sets. `process.py` is the other end.

It reads its set-up, and then lines of `TIME` or `TIME settle`, from standard input. It prints
`settled` once it has nothing in progress, and the id of each interaction that it has handled.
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
        if interaction.message:
            print(interaction.id, flush=True)

    async def on_app_command_completion(self, interaction, _):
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


async def main():
    orders = asyncio.StreamReader()
    await asyncio.get_running_loop().connect_read_pipe(
        lambda: asyncio.StreamReaderProtocol(orders), sys.stdin
    )
    setup = json.loads(await orders.readline())
    point_discord_py_at(setup["url"])
    if setup["planted"]:
        PLANTED[setup["planted"]]()
    clock = ManualClock(setup["now"])
    async with Child(Settings(**setup["settings"]), clock) as bot:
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
    asyncio.run(main())
