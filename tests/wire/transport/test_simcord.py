"""A game on someone else's Discord simulator, as a check on ours."""

import asyncio

import simcord

from bot.client import Dicecup
from bot.clock import Clock
from bot.config import Settings
from bot.demo.standin import Discord
from tests.rig import TAP_GAP
from tests.wire.recount import Tally


class DeclaredClock(Clock):
    """simcord waits for every task of the bot's that has not said why it is waiting."""

    async def sleep(self, seconds):
        return await self.env.external_wait(super().sleep(seconds), reason="the next tick")


def control(message, suffix):
    controls = (each for row in message.components for each in row.children)
    return next(each for each in controls if each.custom_id.endswith(suffix))


async def play(env):
    guild = env.create_guild()
    channel = guild.create_text_channel("general")
    ann, bob = (guild.add_member(env.create_user(name)) for name in ("ann", "bob"))

    async def tap(person, suffix):
        env.backend.advance_clock(TAP_GAP)
        board = channel.last_message
        await person.click(board, custom_id=control(board, suffix).custom_id)

    await ann.slash(channel, "yahtzee start")
    await tap(bob, ":join")
    await tap(ann, ":begin")
    tallies = {ann: Tally("classic"), bob: Tally("classic")}
    for _ in range(26):
        [person] = (each for each in tallies if each.mention in channel.last_message.content)
        for suffix in (":roll", ":hold:0", ":roll"):
            await tap(person, suffix)
        board = channel.last_message
        menu = control(board, ":score")
        box = menu.options[0].value
        dice = [control(board, f":hold:{n}") for n in range(5)]
        tallies[person].fill(box, [int(die.emoji.name[-1]) for die in dice])
        env.backend.advance_clock(TAP_GAP)
        await person.select(board, [box], custom_id=menu.custom_id)

    [final] = channel.history()
    assert final.embeds[0].title == "Game over · Classic"
    for person, tally in tallies.items():
        assert f"**{person.name}** {tally.total} ·" in final.embeds[0].description


async def test_two_people_play_to_the_end(sqlite_url, monkeypatch):
    # simcord takes a task that waits for work to be one that is stuck.
    monkeypatch.setattr(Dicecup, "_keep_warm", lambda _: asyncio.sleep(0))
    clock = DeclaredClock()
    # With the stand-in up, a request that simcord let through would stay on this machine.
    async with Discord(), Dicecup(Settings(database_url=sqlite_url, shard_count=1), clock) as bot:
        clock.env = env = simcord.Env(bot, settle_timeout=30)
        await env.start()
        try:
            await play(env)
        finally:
            await env.shutdown()
    assert not env.errors
