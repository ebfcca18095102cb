"""The rig with bots in processes of their own, in place of the one in this process."""

import asyncio
from contextlib import asynccontextmanager

from bot.demo.standin import Discord
from tests.rig import ManualClock, Rig
from tests.simulation.process import BotProcess


class Fleet(Rig):
    """The database is the bots' alone, so the tests go by the boards."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.discord.patience = 60
        self.bots = []

    async def launch(self, **settings):
        bot = BotProcess(self.discord, database_url=self.database_url, **settings)
        self.bots.append(bot)
        await bot.start()
        return bot

    async def settle(self):
        await asyncio.gather(*(bot.settle() for bot in self.bots if bot.alive))

    async def begin(self, host, *others, channel=None, **options):
        """Start a game, and give its people with the first to move first."""
        await self.command(host, "start", channel=channel, **options)
        for person in others:
            await self.tap(person, ":join", self.board(channel))
        await self.tap(host, ":begin", self.board(channel))
        called = self.board(channel).content
        return sorted((host, *others), key=lambda person: person.mention not in called)


@asynccontextmanager
async def running_fleet(database_url):
    clock = ManualClock()
    async with Discord(clock.now) as discord:
        fleet = Fleet(discord, clock, database_url)
        try:
            yield fleet
        finally:
            for bot in fleet.bots:
                await bot.kill()
    # Bots that start together may upload the same die, and one of them is turned down.
    assert [each.error for each in discord.bad_requests if "emojis" not in each.route] == []
    if not fleet.expect_errors:
        assert not [line for bot in fleet.bots for line in bot.errors]
