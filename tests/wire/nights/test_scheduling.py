"""What an admin does, and the calendar after that."""

from datetime import UTC, datetime

import pytest

from bot.ui.transport.permissions import INVITE
from tests.wire.nights.evenings import (
    DAY,
    HOUR,
    MINUTE,
    TONIGHT,
    begin_night,
    cancel,
    listing,
    play_out,
    posts,
    schedule,
    sign_ups,
    until,
)
from tests.wire.staging import EN, at_once, note, refused


def utc(month, day, hour):
    return int(datetime(2026, month, day, hour, tzinfo=UTC).timestamp())


@pytest.mark.parametrize("typed", ["20:00", "20.00", "20", "8pm"])
async def test_the_answer_shows_the_moment_that_was_understood(rig, typed):
    await rig.command(rig.mod, "settings", time_zone="Europe/Warsaw")
    answer = note(await rig.command(rig.mod, "night", day="friday", time=typed)).text
    assert "**Friday 20:00** · Europe/Warsaw" in answer
    assert f"<t:{utc(3, 13, 19)}:F>" in answer
    assert "⚠️" not in answer


async def test_what_may_be_misunderstood_is_pointed_out_and_can_be_taken_back(rig):
    answer = note(await rig.command(rig.mod, "night", day="friday", time="8"))
    assert EN("night-morning", evening="20:00") in answer.text
    assert EN("night-utc") in answer.text
    await cancel(rig, answer)
    assert answer.text == f"{EN('night-cancelled')}\n{EN('nights-none')}"
    await rig.wait(3 * DAY)
    assert rig.channel.messages == []


async def test_bad_input_schedules_nothing(rig):
    barred = rig.guild.add_channel("barred")
    await rig.command(rig.mod, "settings", disallow_channel=barred)
    assert refused(await rig.command(rig.ann, "night", time="20"), "admin-only")
    assert refused(await rig.command(rig.ann, "night"), "admin-only")
    assert refused(await rig.command(rig.mod, "night", time="25:00"), "night-time-range")
    assert refused(await rig.command(rig.mod, "night", day="friday"), "night-needs-time")
    assert refused(await rig.command(rig.mod, "night", weekly=False), "night-needs-time")
    call = await rig.done(rig.mod.command(rig.channel, "yahtzee-admin night", time="20"))
    await cancel(rig, note(call))
    await rig.wait(1)
    assert refused(await night_in(rig, barred), "channel-barred")
    assert await rig.rows("SELECT id FROM nights") == []


async def night_in(rig, channel, person=None, **options):
    """Schedule a night for another channel than the command's."""
    call = (person or rig.mod).command
    return await rig.done(
        call(rig.channel, "yahtzee-admin night", time="20", channel=channel, **options)
    )


async def test_a_server_has_five_even_when_six_come_at_once(rig_on_each_database):
    rig = rig_on_each_database
    command = rig.mod.command
    calls = [command(rig.channel, "yahtzee-admin night", time=f"{15 + n}") for n in range(6)]
    done = await at_once(rig, *calls)
    assert sum(refused(call, "too-many-nights", limit=5) for call in done) == 1
    assert sum(":night-cancel" in each["custom_id"] for each in (await listing(rig)).controls) == 5


async def test_the_same_night_is_not_scheduled_twice(rig):
    await schedule(rig)
    assert refused(await rig.command(rig.mod, "night", time="8pm", weekly=True), "night-exists")


async def test_the_sign_up_comes_a_day_ahead_and_pings_the_role_once(rig):
    role = rig.guild.add_role("Players", mentionable=True)
    await rig.command(rig.mod, "night", day="friday", time="20", ping=role)
    await until(rig, TONIGHT + DAY - 1)
    assert rig.channel.messages == []
    await rig.wait(1)
    [post] = rig.channel.messages
    assert f"<t:{TONIGHT + 2 * DAY:.0f}:F>" in post.content
    for person in (rig.ann, rig.bob):
        await rig.tap(person, ":attend", post)
    await rig.restart()
    for seconds in (DAY - 10 * MINUTE, 10 * MINUTE):
        await rig.wait(seconds)
    assert [each.pinged_roles for each in rig.channel.messages] == [[role], [], [], []]


async def test_a_ping_is_accepted_only_from_one_who_could_make_it(rig):
    staff, other = rig.guild.add_role("Staff"), rig.guild.add_channel("other")
    for role in (staff, rig.guild.everyone):
        assert refused(await rig.command(rig.mod, "night", time="20", ping=role), "night-ping")
        assert refused(await night_in(rig, other, ping=role), "night-ping")
    assert await rig.rows("SELECT id FROM nights") == []

    loud = rig.discord.add_person("Loud", manage_guild=True, mention_everyone=True)
    assert EN("night-cannot-ping") in note(await night_in(rig, other, loud, ping=staff)).text
    assert other.messages[-1].pinged_roles == []
    rig.channel.allow(mention_everyone=True)
    answer = note(await rig.command(loud, "night", time="20", ping=staff))
    assert EN("night-cannot-ping") not in answer.text
    await rig.command(loud, "night", time="21", ping=rig.guild.everyone)
    pings = [(each.pinged_roles, each.pinged_everyone) for each in rig.channel.messages]
    assert pings == [([staff], False), ([], True)]


async def test_a_role_that_is_closed_to_the_admins_mentions_is_pinged_no_more(rig):
    role = rig.guild.add_role("Players", mentionable=True)
    rig.channel.allow(mention_everyone=True)
    await schedule(rig, weekly=True, ping=role)
    role.mentionable = False
    role.edit()
    await listing(rig)
    await until(rig, TONIGHT)
    await until(rig, TONIGHT + 6 * DAY)
    assert [post.pinged_roles for post in sign_ups(rig.channel)][1:] == [[]]


async def test_a_role_that_was_deleted_is_left_out(rig):
    role = rig.guild.add_role("Players", mentionable=True)
    await rig.command(rig.mod, "night", day="friday", time="20", ping=role)
    role.delete()
    await listing(rig)
    await until(rig, TONIGHT + DAY)
    assert "<@&" not in rig.channel.messages[-1].content


async def test_a_night_needs_no_more_than_the_invite_link_asks_for(rig):
    rig.channel.allow(**dict(INVITE))
    await begin_night(rig, rig.ann, rig.bob, games=1)
    await play_out(rig, {rig.ann: 116, rig.bob: 62})
    assert posts(rig.channel, "night-winner", name="**Ann**")
    assert {request.status for request in rig.discord.requests} & {401, 403} == set()
    assert not INVITE.mention_everyone


async def test_what_is_missing_is_said_at_once(rig):
    other = rig.guild.add_channel("other")
    other.allow(embed_links=False)
    assert refused(await night_in(rig, other), "cannot-post", channel=f"<#{other.id}>")
    here = await rig.command(rig.mod, "night", channel=other, time="20")
    assert refused(here, "cannot-post", channel=f"<#{other.id}>")
    other.allow(embed_links=True, create_public_threads=False)
    assert EN("night-no-threads") in note(await night_in(rig, other)).text
    assert len(sign_ups(other)) == 1


async def test_a_weekly_night_keeps_its_hour_across_a_clock_change(rig):
    await rig.command(rig.mod, "settings", time_zone="Europe/Warsaw")
    await rig.command(rig.mod, "night", day="friday", time="20", weekly=True, games=1)
    # Warsaw's clocks go forward on 29 March.
    hours = [utc(3, 13, 19), utc(3, 20, 19), utc(3, 27, 19), utc(4, 3, 18), utc(4, 10, 18)]
    for week, hour in enumerate(hours[:-1]):
        await until(rig, hour - DAY)
        post = sign_ups(rig.channel)[week]
        assert f"<t:{hour}:F>" in post.content
        assert EN("night-nobody-yet") in post.text
        for person in (rig.ann, rig.bob):
            await rig.tap(person, ":attend", post)
        await until(rig, hour - 1)
        assert len(rig.boards()) == week
        await rig.wait(1)
        await play_out(rig, {rig.ann: 116, rig.bob: 62})
        assert f"<t:{hours[week + 1]}:F>" in rig.channel.messages[-1].content
    assert len(posts(rig.channel, "night-winner", name="**Ann**")) == 4


async def test_it_follows_the_servers_zone_until_its_sign_up_is_posted(rig):
    await rig.command(rig.mod, "night", day="friday", time="20")
    await rig.command(rig.mod, "settings", time_zone="America/New_York")
    assert f"<t:{utc(3, 14, 0)}:F>" in (await listing(rig)).text
    await until(rig, TONIGHT + DAY)
    assert rig.channel.messages == []
    await until(rig, utc(3, 13, 0))
    await rig.command(rig.mod, "settings", time_zone="Asia/Tokyo")
    for message in (*rig.channel.messages, await listing(rig)):
        assert f"<t:{utc(3, 14, 0)}:F>" in message.text
    assert "**Saturday 09:00** · Asia/Tokyo" in (await listing(rig)).text


async def test_a_zone_further_east_brings_the_sign_up_forward(rig_on_each_database):
    rig = rig_on_each_database
    await rig.command(rig.mod, "night", day="friday", time="20")
    await rig.command(rig.mod, "settings", time_zone="Asia/Tokyo")
    await until(rig, utc(3, 12, 11) - 1)
    assert rig.channel.messages == []
    await rig.wait(1)
    assert f"<t:{utc(3, 13, 11)}:F>" in sign_ups(rig.channel)[0].content

    await rig.command(rig.mod, "settings", pace="blitz")
    await rig.wait(1)
    assert await rig.rows("SELECT due_at FROM nights") == [(rig.clock.now() + 10 * MINUTE,)]
    assert len(rig.channel.messages) == 1


async def test_it_pauses_after_three_in_a_row_are_called_off_and_can_be_resumed(rig):
    await schedule(rig, weekly=True, games=1)
    for week in range(6):
        await until(rig, TONIGHT + week * 7 * DAY - HOUR)
        if week == 2:
            for person in (rig.ann, rig.bob):
                await rig.tap(person, ":attend", sign_ups(rig.channel)[-1])
        await rig.wait(HOUR)
        if week == 2:
            await play_out(rig, {rig.ann: 116, rig.bob: 62})
        assert len(posts(rig.channel, "night-pauses")) == (week == 5)
    await until(rig, TONIGHT + 8 * 7 * DAY - 2 * DAY)
    assert len(sign_ups(rig.channel)) == 6
    nights = await listing(rig)
    assert EN("night-is-paused") in nights.text
    await rig.tap(rig.mod, ":night-resume", nights)
    await rig.wait(DAY)
    assert f"<t:{TONIGHT + 8 * 7 * DAY:.0f}:F>" in sign_ups(rig.channel)[6].content
    await rig.wait(DAY)
    assert len(posts(rig.channel, "night-pauses")) == 1


async def test_cancelling_tells_those_who_signed_up(rig):
    post = await schedule(rig, rig.ann, rig.bob, weekly=True)
    seen, nights = post.snapshot(), await listing(rig)
    rig.mod.permissions.manage_guild = False
    assert refused(await rig.tap(rig.mod, ":night-cancel", nights), "admin-only")
    rig.mod.permissions.manage_guild = True
    await cancel(rig, nights)
    await rig.wait(1)
    [word] = posts(rig.channel, "night-ended-cancelled")
    assert word.pinged == [rig.ann, rig.bob]
    assert post.controls == []
    assert refused(await rig.tap(rig.cyd, ":attend", seen), "night-over")
    assert await rig.rows("SELECT 1 FROM nights UNION SELECT 1 FROM sign_ups") == []


async def test_a_game_outlives_its_cancelled_night(rig):
    await begin_night(rig, rig.ann, rig.bob)
    await cancel(rig, await listing(rig))
    await play_out(rig, {rig.ann: 116, rig.bob: 62})
    await rig.wait(2 * MINUTE)
    assert len(await rig.rows("SELECT 1 FROM results")) == 2
    assert len(await rig.rows("SELECT 1 FROM games")) == 1


async def test_last_weeks_button_signs_nobody_up(rig):
    seen = (await schedule(rig, weekly=True)).snapshot()
    await until(rig, TONIGHT)
    await rig.wait(6 * DAY)
    assert len(sign_ups(rig.channel)) == 2
    assert refused(await rig.tap(rig.ann, ":attend", seen), "night-over")


@pytest.mark.parametrize("announced", [True, False])
async def test_one_week_of_a_weekly_night_can_be_skipped(rig, announced):
    starts_at = TONIGHT if announced else TONIGHT + 2 * DAY
    day = "wednesday" if announced else "friday"
    await rig.command(rig.mod, "night", day=day, time="20", weekly=True)
    page, other = await listing(rig), await listing(rig)
    for each in (page, other):
        await rig.tap(rig.mod, ":night-cancel", each)
    assert page.text.startswith(EN("ask-cancel-weekly"))
    for each, said in ((page, "night-skipped"), (other, "night-gone")):
        await rig.tap(rig.mod, ":night-skip", each)
        assert each.text.startswith(EN(said))
        assert f"<t:{starts_at + 7 * DAY:.0f}:F>" in each.text
    await until(rig, starts_at + 6 * DAY - 1)
    told = posts(rig.channel, "night-returns", when=f"<t:{starts_at + 7 * DAY:.0f}:F>")
    assert (len(told), len(rig.channel.messages)) == (announced, 2 * announced)
    await rig.wait(1)
    assert rig.channel.messages[-1].has(":attend")


async def test_cancelling_a_night_that_is_over_says_so(rig):
    await schedule(rig)
    listed, asked = await listing(rig), await listing(rig)
    await rig.tap(rig.mod, ":night-cancel", asked)
    await until(rig, TONIGHT)
    for page, suffix in ((listed, ":night-cancel"), (asked, ":confirm")):
        await rig.tap(rig.mod, suffix, page)
        assert page.text == f"{EN('night-gone')}\n{EN('nights-none')}"


async def test_cancel_asks_first(rig):
    await rig.command(rig.mod, "night", day="friday", time="20")
    page = await listing(rig)
    await rig.tap(rig.mod, ":night-cancel", page)
    assert page.text.startswith(EN("ask-cancel")) and "Friday 20:00" in page.text
    await rig.tap(rig.mod, ":nights", page)
    assert page.has(":night-cancel")
