import pytest

from bot.demo.standin import Discord
from tests.rig import ManualClock
from tests.simulation.seasons import START
from tests.simulation.stored import Stored
from tests.simulation.world import World, simulate

pytestmark = pytest.mark.slow


async def test_nothing_is_lost_doubled_or_stalled_under_faults_and_kills(tmp_path):
    figures, failures = await simulate(tmp_path, games=20, kills=3, seed=1)
    assert not failures, "\n".join(f"{check}: {reason}" for check, reason in failures)
    assert figures["games"] >= 20
    assert figures["kills"] == 3
    assert figures["games in group DMs"] > 0
    assert figures["taps on shortcuts"] > 50
    assert figures["double taps on a redrawn board"] > 10
    assert min(figures[each] for each in ("kick commands", "end commands", "deletions", "bans")) > 0
    assert figures["voids taken back"] > 0
    assert figures["turns with more time"] > 0
    assert figures["reminders"] >= 2
    assert figures["finished ghost games"] > 0
    assert figures["nights"] > 0
    assert figures["open challenges"] > 0
    modes = ("turns", "party", "daily", "night", "match", "ghost", "real")
    assert [mode for mode in modes if not figures[f"Maxi games: {mode}"]] == []
    assert figures["saved rolls spent"] > 10
    assert min(figures["cups of 5 crowned"], figures["kills in cups of 5"]) > 0
    assert figures["games real"] > 0
    assert min(figures["late corrections"], figures["strikes"]) > 0
    assert figures["season champions"] > 0
    assert figures["faulty requests"] > 50


async def test_a_move_that_is_shown_and_not_stored_is_noticed(tmp_path):
    _, failures = await simulate(tmp_path, games=6, kills=0, seed=1, planted="volatile")
    assert "lost" in {check for check, _ in failures}


async def test_a_solo_game_ends_though_its_channel_was_deleted_during_a_kill(tmp_path):
    clock = ManualClock(START)
    async with Discord(clock.now) as discord:
        world = World(discord, clock, Stored(tmp_path / "dicecup.db"), seed=1, planted=None)
        world.kitchens = world.hindsights = world.halls = world.night_owls = []
        guild, ann = discord.add_guild(), discord.add_person("Ann")
        channel, _other = guild.add_channel(), guild.add_channel()
        try:
            await world.bot.start()
            lobby = await ann.command(channel, "yahtzee start").reply()
            await world.pass_time(1)
            await ann.tap(lobby, ":begin")
            await world.pass_time(1)
            await world.bot.kill()
            channel.delete()
            await world.bot.start()
            await world.pass_time(1)
            assert world.stored.games("is_open = 1")
            await world.walk_away()
        finally:
            await world.bot.close()
    [game] = world.stored.games()
    assert game.table.ending == "unreachable"
