import discord
import pytest

from tests.demo.toy import Toy, running_toy


async def test_a_wrong_token_is_rejected(standin):
    async with Toy() as toy:
        with pytest.raises(discord.LoginFailure):
            await toy.login("wrong")
    assert [request.status for request in standin.requests] == [401]


async def test_each_client_hears_only_its_shards(standin, ann):
    channels = [standin.add_guild().add_channel() for _ in range(2)]
    async with (
        running_toy(standin, shard_count=2, shard_ids=[0]) as first,
        running_toy(standin, shard_count=2, shard_ids=[1]) as second,
    ):
        zero, one, dm = [await ann.command(each, "toy count") for each in (*channels, ann.dm)]
        assert (list(first.heard), list(second.heard)) == ([zero.id, dm.id], [one.id])
        assert [guild.id for guild in second.guilds] == [channels[1].guild.id]
    await standin.until(lambda: not standin.gateway.shards)


async def test_the_recommended_shard_count_is_taken(standin):
    standin.gateway.recommended_shards = 3
    async with running_toy(standin):
        assert standin.gateway.shards == [0, 1, 2]


@pytest.mark.parametrize("interruption", ["disconnect", "reconnect"])
async def test_a_resume_replays_what_was_missed_once(standin, toy, channel, ann, interruption):
    await ann.command(channel, "toy count")
    getattr(standin.gateway, interruption)()
    await ann.command(channel, "toy count")
    assert (standin.gateway.identifies, standin.gateway.resumes) == (1, 1)
    assert [each.status for each in standin.requests if each.name == "callback"] == [200, 200]


async def test_an_invalid_session_loses_what_was_missed(standin, toy, channel, ann):
    standin.gateway.invalidate()
    lost = ann.command(channel, "toy count")
    await standin.until(lambda: standin.gateway.shards)
    await ann.command(channel, "toy count")
    assert (standin.gateway.identifies, lost.response) == (2, None)


async def test_server_and_channel_events(toy, channel):
    async def causes(action, event):
        heard = toy.wait_for(event, timeout=10)
        result = action()
        await heard
        return result

    guild = channel.guild
    thread = await causes(lambda: channel.add_thread("table"), "thread_create")
    await causes(thread.archive, "thread_update")
    await causes(thread.delete, "raw_thread_delete")
    await causes(guild.begin_outage, "guild_unavailable")
    await causes(guild.end_outage, "guild_available")
    await causes(guild.remove_bot, "guild_remove")
    with pytest.raises(discord.Forbidden, match="50001"):
        await toy.fetch_channel(channel.id)
    await causes(guild.add_bot, "guild_join")
    await causes(channel.delete, "guild_channel_delete")
