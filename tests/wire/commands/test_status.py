"""`/yahtzee-admin status`. The rig starts on Wednesday 11 March 2026 at noon, UTC."""

import re

from bot import __version__
from bot.store.queries import results
from tests.rig import NOON
from tests.wire.loaded import HANDS, erase, game
from tests.wire.nights.evenings import DAY, HOUR
from tests.wire.real import kitchen
from tests.wire.staging import EN, refused


async def status(rig, channel=None):
    call = await rig.done(rig.mod.command(channel or rig.channel, "yahtzee-admin status"))
    assert call.messages[0].ephemeral
    return call.messages[0].text


async def figures(rig):
    """Players, returning players and games: of the week, and then of the month."""
    return [int(each) for each in re.findall(r"\*\*(\d+)\*\*", await status(rig))]


async def played(rig, day, *people, guild_id=None, kind="turns", **more):
    """Store the results of one game."""
    [[count]] = await rig.rows("SELECT COUNT(*) FROM all_results")
    for seat, person in enumerate(people):
        place = guild_id or rig.guild.id, person.id, "classic", kind, NOON, day
        result = results.Result(f"G{count}", seat, *place, 100, 1, 0, 1, 0, 0, 0, 0, **more)
        await rig.bot.services.db.write(results.insert(result))


async def test_a_new_server_has_nothing_yet_and_lacks_nothing(rig):
    text = await status(rig)
    assert await figures(rig) == [0] * 6
    assert EN("server-no-events") in text
    assert EN("server-daily", where=EN("server-off")) in text
    assert EN("server-permitted") in text
    assert __version__ in text


async def test_each_period_ends_today_and_returning_takes_two_of_its_days(rig_on_each_database):
    rig = rig_on_each_database
    await played(rig, "2026-03-11", rig.ann, rig.bob)
    await played(rig, "2026-03-11", rig.bob)
    await played(rig, "2026-03-05", rig.ann, kind="real")
    await played(rig, "2026-03-04", rig.bob)
    await played(rig, "2026-02-10", rig.cyd)
    await played(rig, "2026-02-09", rig.cyd, rig.mod)
    await played(rig, "2026-03-10", rig.mod, void=1)
    await played(rig, "2026-03-10", rig.mod, kind="real", guest="Mum", folded="mum")
    assert await figures(rig) == [2, 1, 4, 3, 2, 6]


async def test_guests_and_people_who_deleted_their_data_are_no_players(rig):
    await game(rig, dict(zip((rig.bob, rig.cyd), HANDS, strict=False)))
    await kitchen.sit_down(rig, rig.ann)
    await kitchen.finish(rig)
    assert await figures(rig) == [3, 0, 2] * 2
    await erase(rig, rig.cyd)
    assert await figures(rig) == [2, 0, 2] * 2


async def test_it_tells_nothing_of_other_servers(rig):
    await played(rig, "2026-03-11", rig.ann)
    before = await status(rig)
    other = rig.discord.add_guild()
    there = other.add_channel()
    await rig.settle()
    await played(rig, "2026-03-10", rig.ann, rig.bob, guild_id=other.id)
    await rig.command(rig.mod, "night", channel=there, time="friday 8pm")
    await rig.done(rig.mod.command(there, "yahtzee-admin season", channel=there))
    await rig.done(rig.mod.command(there, "yahtzee-admin settings", daily_channel=there))
    there.allow(attach_files=False)
    await rig.settle()
    assert (await status(rig, there)).count(f"<#{there.id}>") == 4
    assert await status(rig) == before


async def test_it_lists_what_is_scheduled_and_what_each_channel_lacks(rig):
    nights, posts = rig.guild.add_channel("nights"), rig.guild.add_channel("posts")
    await rig.settle()
    await rig.command(rig.mod, "night", channel=nights, time="fridays 8pm")
    await rig.command(rig.mod, "cup", channel=nights, time="saturday 8pm")
    await rig.command(rig.mod, "settings", daily_channel=posts)
    await rig.done(rig.mod.command(posts, "yahtzee-admin season", channel=posts))
    nights.allow(create_public_threads=False)
    posts.allow(send_messages=False, attach_files=False, pin_messages=False)
    await rig.settle()
    text, friday = await status(rig), NOON + 2 * DAY + 8 * HOUR
    assert f"Game night · <t:{friday:.0f}:f> · <#{nights.id}> · every week\n" in text
    assert f"Cup · <t:{friday + DAY:.0f}:f> · <#{nights.id}>\n" in text
    assert EN("server-season", where=f"<#{posts.id}>") in text
    assert re.findall(r"<#(\d+)> I need: \*\*(.*)\*\*", text) == [
        (str(posts.id), "Pin Messages, Send Messages"),
        (str(nights.id), "Create Public Threads"),
    ]
    posts.delete()
    await rig.settle()
    assert EN("server-daily", where=EN("server-channel-gone")) in await status(rig)


async def test_a_thread_needs_only_what_a_thread_can_have(rig):
    thread = rig.channel.add_thread("aside")
    rig.channel.allow(create_public_threads=False)
    await rig.settle()
    assert EN("server-permitted") in await status(rig, thread)
    assert "Create Public Threads" in await status(rig)


async def test_a_server_without_the_bot_is_told_how_to_add_it(rig):
    guild = rig.discord.add_guild(with_bot=False)
    guild.commands_only = True
    assert "add me here" in await status(rig, guild.add_channel())


async def test_it_needs_manage_server(rig):
    rig.mod.permissions.manage_guild = False
    assert refused(
        await rig.done(rig.mod.command(rig.channel, "yahtzee-admin status")), "admin-only"
    )
