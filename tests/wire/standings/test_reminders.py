"""Remind me, for the daily game."""

import json
from dataclasses import replace
from datetime import datetime

import pytest

from bot.demo.places import PRIVATE_THREAD
from bot.i18n import LANGUAGES
from bot.services.reminders import MOST_MENTIONS, Batch, Evening, Reminder
from bot.ui.daily.reminders import reminder_page
from tests.wire.loaded import erase

HOUR, DAY = 3600, 86400


@pytest.fixture
def rig(rig_on_each_database):
    return rig_on_each_database


async def until(rig, moment):
    """Go to a moment of March 2026 in UTC, with a tick just before it."""
    await rig.wait(datetime.fromisoformat(f"2026-03-{moment}Z").timestamp() - rig.clock.now() - 1)
    await rig.wait(1)


async def switch(rig, person, channel=None):
    menu = (await rig.command(person, "me", channel=channel)).message
    return (await rig.tap(person, ":remind", menu)).message


async def play(rig, person):
    board = (await rig.command(person, "daily")).message
    for _ in range(13):
        await rig.turn(person, board)
    return board


async def set_up(rig, **settings):
    change = rig.bot.services.guilds.change
    await change(rig.guild.id, lambda old: replace(old, **settings), rig.clock.now())


def sent(channel):
    return [each for each in channel.messages if "Still time" in each.text]


def pinged(channel):
    return [each.pinged for each in sent(channel)]


async def test_one_message_mentions_those_who_asked_and_can_still_finish(rig):
    result = await play(rig, rig.ann)
    await rig.tap(rig.ann, ":remind", result)
    assert result.control(":remind")["label"] == "Stop reminders"
    await switch(rig, rig.bob)
    await switch(rig, rig.cyd)
    for began in (rig.cyd, rig.mod):
        await rig.turn(began, (await rig.command(began, "daily")).message)
    await until(rig, "11T20:59:59")
    assert pinged(rig.channel) == []
    await rig.wait(1)
    assert pinged(rig.channel) == [[rig.bob, rig.cyd]]
    [message] = sent(rig.channel)
    assert (await rig.tap(rig.bob, ":daily", message)).message.control(":roll")
    for _ in range(2):  # The second tap does not turn it on again.
        assert "no more reminders" in (await rig.tap(rig.cyd, ":remind", message)).message.text
    await rig.restart(down_for=HOUR)
    await set_up(rig, pace="slow")
    await rig.wait(61)
    await until(rig, "12T21:00:00")
    assert pinged(rig.channel) == [[rig.bob, rig.cyd], [rig.ann, rig.bob]]


async def test_three_in_vain_end_it_and_a_game_after_the_last_begins_the_count_anew(rig):
    await switch(rig, rig.ann)
    await switch(rig, rig.bob)
    for day in (11, 12, 13):
        await until(rig, f"{day}T21:00:00")
    await play(rig, rig.bob)
    await until(rig, "14T21:00:00")
    assert pinged(rig.channel) == [[rig.ann, rig.bob]] * 3 + [[rig.bob]]
    last = ["Last reminder" in each.text for each in sent(rig.channel)]
    assert last == [False, False, True, False]
    menu = (await rig.command(rig.ann, "me")).message
    assert menu.control(":remind")["label"] == "Remind me"


async def test_asking_in_the_last_hours_begins_with_tomorrow(rig):
    await until(rig, "11T22:00:00")
    await switch(rig, rig.ann)
    await rig.wait(61)
    assert pinged(rig.channel) == []
    await until(rig, "12T21:00:00")
    assert pinged(rig.channel) == [[rig.ann]]


async def test_it_follows_a_new_zone_and_the_change_to_summer_time(rig):
    await switch(rig, rig.ann)
    await rig.wait(1)
    await set_up(rig, time_zone="Europe/Berlin")
    for count, day, hour in ((1, 11, 20), (2, 28, 20), (3, 29, 19)):
        await until(rig, f"{day}T{hour - 1}:59:59")
        assert len(sent(rig.channel)) == count - 1
        await rig.wait(1)
        assert len(sent(rig.channel)) == count


@pytest.mark.parametrize(("hours", "count"), [(11.9, 1), (12, 0)])
async def test_after_downtime_it_comes_only_while_the_day_is_open(rig, hours, count):
    await switch(rig, rig.ann)
    await rig.restart(down_for=hours * HOUR)
    await rig.wait(1)
    assert len(sent(rig.channel)) == count


@pytest.mark.parametrize("arrived", [True, False])
async def test_a_try_that_was_cut_short_ends_as_one_message(rig, arrived):
    await switch(rig, rig.ann)
    fault = rig.discord.faults.drop("create_message", applied=arrived).always()
    await until(rig, "11T21:00:00")
    assert fault.hits
    fault.release()
    await rig.restart(down_for=HOUR)
    await rig.wait(1)
    assert pinged(rig.channel) == [[rig.ann]]
    assert await rig.rows("SELECT unanswered, batch FROM reminders") == [(1, None)]


@pytest.mark.parametrize("mishap", ["none", "deleted", "muted", "barred", "refused", "hidden"])
async def test_the_daily_channel_stands_in_for_the_one_that_was_asked_in(rig, mishap):
    asked, everyone = rig.guild.add_channel("side"), rig.guild.everyone
    await set_up(rig, daily_channel=rig.channel.id)
    await switch(rig, rig.ann, asked)
    await switch(rig, rig.bob)
    if mishap == "deleted":
        asked.delete()
    elif mishap == "muted":
        asked.allow(send_messages=False)
    elif mishap == "barred":
        await set_up(rig, barred_channels=(asked.id,))
    elif mishap == "refused":
        asked.permissions.update(send_messages=False)  # The bot has not heard of it.
    elif mishap == "hidden":
        everyone.permissions.update(view_channel=False)
        everyone.announce("GUILD_ROLE_UPDATE")
        members = rig.guild.add_role("Members")
        members.grants[rig.channel] = type(everyone.permissions)(view_channel=True)
        members.give(rig.ann)
        members.give(rig.bob)
        asked.allow()
        rig.channel.allow()
    await rig.command(rig.cyd, "help")  # By its answer, the bot has heard of the rest.
    await until(rig, "11T21:00:00")
    assert pinged(asked) == ([[rig.ann]] if mishap == "none" else [])
    here = [person for each in pinged(rig.channel) for person in each]
    assert sorted(each.name for each in here) == (["Bob"] if mishap == "none" else ["Ann", "Bob"])


async def test_an_archived_or_private_thread_gives_way_to_its_channel(rig):
    lively, old = rig.channel.add_thread("lively"), rig.channel.add_thread("old")
    private = rig.channel.add_thread("private", PRIVATE_THREAD)
    private.add_bot()
    for person, thread in ((rig.ann, lively), (rig.bob, old), (rig.cyd, private)):
        await switch(rig, person, thread)
    old.archive()
    await rig.command(rig.cyd, "help")
    await until(rig, "11T21:00:00")
    assert (pinged(lively), pinged(rig.channel)) == ([[rig.ann]], [[rig.bob, rig.cyd]])


async def test_it_is_not_offered_in_a_dm_or_a_chat_nor_promised_where_the_bot_is_mute(rig):
    menu = (await rig.command(rig.ann, "me", channel=rig.ann.dm)).message
    rig.ann.has_app = True
    chat = rig.discord.add_chat(rig.ann, rig.bob)
    in_chat = (await rig.command(rig.ann, "me", channel=chat)).message
    assert "remind" not in json.dumps([menu.components, in_chat.components])
    rig.channel.allow(send_messages=False)
    assert "cannot post a reminder" in (await switch(rig, rig.ann)).text
    assert await rig.rows("SELECT * FROM reminders") == []


async def test_nobody_is_reminded_who_is_banned_deleted_or_gone(rig):
    for person in (rig.ann, rig.bob, rig.cyd, rig.mod):
        await switch(rig, person)
    exported = {name: rows async for name, rows in rig.bot.services.privacy.pages(rig.bob.id)}
    assert [each["channel_id"] for each in exported["reminders"]] == [rig.channel.id]
    await rig.bot.services.bans.ban(rig.guild.id, rig.ann.id)
    await erase(rig, rig.bob)
    rig.cyd.leave(rig.guild)
    await until(rig, "11T21:00:00")
    assert pinged(rig.channel) == [[rig.mod]]
    assert await rig.rows("SELECT user_id FROM reminders ORDER BY 1") == [
        (rig.ann.id,),
        (rig.mod.id,),
    ]


async def test_reminders_end_when_the_bot_is_put_out(rig):
    await switch(rig, rig.ann)
    rig.guild.remove_bot()
    await rig.command(rig.ann, "help", channel=rig.ann.dm)
    assert await rig.rows("SELECT * FROM reminders") == []


async def test_a_crowd_is_split_and_each_is_mentioned_once(rig):
    crowd = [rig.discord.add_person(f"P{n}") for n in range(MOST_MENTIONS + 1)]
    for each in crowd:
        await rig.bot.services.reminders.ask(rig.guild.id, each.id, rig.channel.id, None, "en")
    await until(rig, "11T21:00:00")
    assert pinged(rig.channel) == [crowd[:-1], crowd[-1:]]


async def test_the_longest_message_fits_in_every_language(rig):
    people = [Reminder(1, 2**64 - n, 1, None, "", n % 3) for n in range(MOST_MENTIONS)]
    for language in LANGUAGES:
        words = rig.bot.words(language)
        page = reminder_page(Evening(1, "", rig.clock.now()), Batch("", 1, people), words)
        assert len(page.content) <= 2000


async def test_an_idle_server_is_looked_at_twice_a_day_and_not_at_all_once_nobody_asks(rig):
    due = "SELECT due_at FROM posts WHERE kind = 'reminder'"
    await switch(rig, rig.ann)
    await rig.wait(1)
    [(evening,)] = await rig.rows(due)
    await until(rig, "11T21:00:00")
    assert (evening, await rig.rows(due)) == (rig.clock.now(), [(evening + 3 * HOUR,)])
    await switch(rig, rig.ann)
    await rig.wait(3 * HOUR)
    assert await rig.rows(due) == [(None,)]
