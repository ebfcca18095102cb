"""Where Discord gives less than an interaction or a 200 would suggest."""

import discord
import pytest

from bot.demo.places import PRIVATE_THREAD, VOICE

EMBED = discord.Embed(description="Card")


@pytest.fixture(params=["private thread", "voice chat", "commands alone"])
def closed(request, standin, toy, channel, ann):
    """A place where commands work and channel routes do not, and the way to open it."""
    if request.param == "private thread":
        thread = channel.add_thread("secret", PRIVATE_THREAD)
        return thread, lambda: ann.say(thread, f"Hello {standin.bot.mention}")
    if request.param == "voice chat":
        voice = channel.guild.add_channel("voice", type=VOICE)
        voice.permissions.connect = False
        return voice, lambda: voice.permissions.update(connect=True)
    guild = standin.add_guild(with_bot=False)
    return guild.add_channel(), guild.add_bot


async def test_commands_work_where_the_channel_is_closed(toy, ann, heard, closed):
    place, let_in = closed
    call = await ann.command(place, "toy echo", text="Here")
    may = (await heard(call)).app_permissions
    assert (call.message.content, may.view_channel, may.send_messages) == ("Here", True, True)
    with pytest.raises(discord.Forbidden, match="50001"):
        await toy.get_partial_messageable(place.id).send("Shut")
    let_in()
    await toy.get_partial_messageable(place.id).send("Open")


async def test_a_private_thread_is_announced_only_once_the_bot_is_in(standin, toy, channel, ann):
    thread = channel.add_thread("secret", PRIVATE_THREAD)
    await ann.command(thread, "toy echo", text="Here")
    assert (toy.get_channel(thread.id), channel.guild.payload()["threads"]) == (None, [])
    ann.say(thread, standin.bot.mention)
    await standin.until(lambda: toy.get_channel(thread.id))


async def test_without_embed_links_an_embed_is_dropped_unless_it_is_alone(channel, outlet):
    earlier = await outlet.send("Earlier", embed=EMBED)
    channel.permissions.embed_links = False
    assert (await outlet.send("New", embed=EMBED)).embeds == []
    assert (await earlier.edit(content="Edited", embed=EMBED)).embeds == []
    with pytest.raises(discord.Forbidden, match="50013"):
        await outlet.send(embed=EMBED)


async def test_an_edit_works_the_mentions_out_again_and_pings_nobody(channel, outlet, ann, bob):
    sent = await outlet.send(ann.mention)
    (message,) = channel.messages
    await sent.edit(content=ann.mention, allowed_mentions=discord.AllowedMentions.none())
    assert message.mentioned == []
    await sent.edit(content=bob.mention, allowed_mentions=discord.AllowedMentions(users=[bob]))
    assert (message.mentioned, message.pinged) == ([bob], [ann])


async def test_a_menu_keeps_one_persons_pick_until_it_is_edited(
    standin, outlet, channel, ann, bob, heard
):
    view = discord.ui.View().add_item(
        discord.ui.Select(custom_id="paint", options=[discord.SelectOption(label="Red")])
    )
    view.stop()
    await outlet.send(view=view)
    (menu,) = channel.messages
    await (await heard(ann.choose(menu, "paint", "Red"))).response.defer()
    assert ann.choose(menu, "paint", "Red").token not in standin.interactions
    await (await heard(bob.choose(menu, "paint", "Red"))).response.edit_message(view=view)
    await heard(ann.choose(menu, "paint", "Red"))
