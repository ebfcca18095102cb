"""A standing post whose reply is lost, and whose page is another by the next try."""

import discord
import pytest

from bot.ui.transport.page import Button, Page
from tests.wire.standings.test_seasons import APRIL, MINUTE, at, restart, set_up, tables


def dated(date):
    return Page(date, rows=[[Button("Play", f"1:{date}:daily")]])


async def keep(rig, page, subject="", **options):
    posts = rig.bot.services.posts
    post = await posts.get(rig.guild.id, "standing") or await posts.about(
        rig.guild.id, "standing", ""
    )
    return await rig.bot.poster.keep(post, rig.channel.id, page, subject, **options)


async def lose_reply(rig, *arguments, **options):
    rig.discord.faults.fail("create_message", status=503, applied=True)
    with pytest.raises(discord.DiscordServerError):
        await keep(rig, *arguments, **options)
    rig.discord.faults.clear()


def shown(rig):
    return [message.content for message in rig.channel.messages]


async def test_last_months_table_becomes_this_months(rig):
    rig.discord.faults.fail("create_message", status=503, applied=True)
    await set_up(rig)
    rig.discord.faults.clear()
    [table] = tables(rig.channel)
    await restart(rig, at(APRIL) - rig.clock.now())
    assert tables(rig.channel) == [table]
    assert "April 2026" in table.text


@pytest.mark.parametrize("later", [dated("2026-04"), Page("No button is left")])
async def test_the_nonce_finds_another_page_where_the_bot_may_not_read(rig, later):
    rig.channel.allow(read_message_history=False)
    await lose_reply(rig, dated("2026-03"))
    await keep(rig, later)
    assert shown(rig) == [later.content]


async def test_a_bracket_that_has_lost_its_button_is_found_by_its_first_line(rig):
    await lose_reply(rig, Page("Cup\nOn", rows=[[Button("Mine", "1:cup:my-match")]]))
    await rig.wait(10 * MINUTE)
    await keep(rig, Page("Cup\nOver"))
    assert shown(rig) == ["Cup\nOver"]


@pytest.mark.parametrize("wait", [1, 10 * MINUTE])
@pytest.mark.parametrize("lost", ["2026-03-11", "2026-03-12"])
async def test_each_day_is_left_with_one_post(rig, lost, wait):
    await keep(rig, dated("2026-03-11"), "2026-03-11")
    await lose_reply(rig, dated(lost), lost, anew=True)
    await rig.wait(wait)
    await keep(rig, dated("2026-03-13"), "2026-03-13")
    assert shown(rig) == sorted({"2026-03-11", lost, "2026-03-13"})
