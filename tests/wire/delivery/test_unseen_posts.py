"""Posts where the bot may not read the channel, or may not upload."""

import discord
import pytest

from bot.ui.delivery.poster import UNKNOWN
from bot.ui.transport.page import Page, Upload
from tests.wire.loaded import game
from tests.wire.staging import EN
from tests.wire.standings.test_seasons import APRIL, MINUTE, at, news, restart, set_up, tables
from tests.wire.watching import notes, ticks


async def announce(rig, page):
    return await rig.bot.poster.announce(rig.guild.id, "news", "today", rig.channel.id, page)


async def keep(rig, page):
    post = await rig.bot.services.posts.about(rig.guild.id, "standing", "now")
    return await rig.bot.poster.keep(post, rig.channel.id, page)


async def cut_short(rig, show, page, *, arrives):
    """Lose a try's reply where the bot may not read, and let Discord forget its nonce."""
    rig.channel.allow(read_message_history=False)
    rig.discord.faults.fail("create_message", status=503, applied=arrives)
    with pytest.raises(discord.DiscordServerError):
        await show(rig, page)
    await rig.wait(5 * MINUTE)


def pictured(text, filename="chart.png"):
    embed = discord.Embed(description=text).set_image(url=f"attachment://{filename}")
    return Page(embed=embed, upload=Upload(filename, b"picture"))


async def test_the_invite_asks_to_read_the_history(rig):
    asked = int(rig.bot.invite_url.partition("permissions=")[2].partition("&")[0])
    assert discord.Permissions(asked).read_message_history


@pytest.mark.parametrize("arrives", [True, False])
@pytest.mark.parametrize("restarts", [True, False])
async def test_a_champion_is_announced_once(rig, arrives, restarts):
    rig.channel.allow(read_message_history=False)
    await set_up(rig)
    await game(rig, {rig.ann: 110, rig.bob: 62})
    cut = rig.discord.faults.fail("create_message", status=503, applied=arrives)
    await rig.wait(at(APRIL) - rig.clock.now())
    for _ in range(60):
        if not cut.hits:
            await rig.wait(2)
    assert cut.hits
    await (restart(rig, 5 * MINUTE) if restarts else ticks(rig, 2, 5 * MINUTE))
    assert [each.pinged for each in news(rig.channel)] == [[rig.ann]]


@pytest.mark.parametrize("arrives", [True, False])
async def test_a_post_that_cannot_be_traced_is_neither_repeated_nor_claimed(rig, arrives):
    await cut_short(rig, announce, Page("News"), arrives=arrives)
    rig.ann.say(rig.channel, "Hello?")
    assert [await announce(rig, Page("News")) for _ in range(2)] == [UNKNOWN] * 2
    assert sum(each.content == "News" for each in rig.channel.messages) == arrives


async def test_a_standing_post_that_cannot_be_traced_comes_again_without_its_ping(rig):
    page = Page(rig.ann.mention, pings=[rig.ann.id])
    await cut_short(rig, keep, page, arrives=True)
    assert (await keep(rig, page)).message_id == rig.channel.messages[-1].id
    assert [each.pinged for each in rig.channel.messages] == [[rig.ann], []]


async def test_admins_are_told_where_the_history_is_missing_and_players_are_not(rig):
    hall = rig.guild.add_channel("hall")
    hall.allow(read_message_history=False)
    warning = EN("missing-history", channels=f"<#{hall.id}>")
    assert warning not in notes(await rig.command(rig.mod, "settings"))
    assert warning in notes(await set_up(rig, channel=hall))
    assert warning in notes(await rig.command(rig.mod, "settings"))
    assert warning not in notes(await rig.command(rig.ann, "help", channel=hall))
    hall.allow(read_message_history=True)
    assert warning not in notes(await rig.command(rig.mod, "settings"))


async def test_a_typed_daily_channel_is_warned_of_before_its_first_post(rig):
    hall = rig.guild.add_channel("hall")
    hall.allow(read_message_history=False)
    call = await rig.command(rig.mod, "settings", daily_channel=hall)
    assert EN("missing-history", channels=f"<#{hall.id}>") in notes(call)


async def test_a_night_that_is_scheduled_by_its_form_is_warned_of(rig):
    rig.channel.allow(read_message_history=False)
    listed, _ = (await rig.command(rig.mod, "night")).messages
    form = (await rig.tap(rig.mod, ":schedule", listed)).form
    call = await rig.done(rig.mod.submit(form, when="friday 8pm"))
    assert EN("missing-history", channels=f"<#{rig.channel.id}>") in notes(call)


async def test_a_picture_is_left_out_while_uploads_are_limited(rig):
    for limited, text in ((True, "1"), (False, "2"), (True, "3")):
        rig.guild.uploads_limited = limited
        await keep(rig, pictured(text))
        [post] = rig.channel.messages
        assert post.text == text
        assert (bool(post.attachments), "image" in post.embeds[0]) == (not limited, not limited)


async def test_a_post_is_not_sent_without_a_file_that_is_no_picture(rig):
    rig.guild.uploads_limited = True
    with pytest.raises(discord.Forbidden, match="400001"):
        await announce(rig, pictured("Results", "results.csv"))
    assert not rig.channel.messages


async def test_a_post_that_a_long_429_refused_is_not_in_doubt(rig):
    rig.channel.allow(read_message_history=False)
    rig.discord.faults.rate_limit("create_message", retry_after=280)
    with pytest.raises(discord.HTTPException):
        await announce(rig, Page("News"))
    await rig.wait(5 * MINUTE)
    rig.ann.say(rig.channel, "Hello?")
    assert await announce(rig, Page("News")) == rig.channel.messages[-1].id
    assert [each.content for each in rig.channel.messages] == ["Hello?", "News"]


async def test_a_pin_that_a_long_429_refused_comes_soon_and_blames_no_permission(rig):
    rig.channel.allow(pin_messages=True)
    rig.discord.faults.rate_limit("pin_message", retry_after=280)
    assert EN("season-unpinned-permission") not in (await set_up(rig)).message.text
    await rig.wait(5 * MINUTE)
    assert [each.pinned for each in tables(rig.channel)] == [True]
