"""What admins do to a cup, and what gets in its way."""

import pytest

from tests.wire.cups.knockouts import begin_cup, brackets, crowns, matches, schedule, thread_of, win
from tests.wire.nights.evenings import DAY, TONIGHT, cancel, until
from tests.wire.staging import note
from tests.wire.watching import ticks


async def test_it_is_refused_with_the_cure_where_no_thread_can_be_opened(rig):
    thread = rig.channel.add_thread("talk")
    assert "text channel" in note(await rig.command(rig.mod, "cup", time="20", channel=thread)).text
    rig.channel.allow(create_public_threads=False)
    assert "Create Public Threads" in note(await rig.command(rig.mod, "cup", time="20")).text
    assert await rig.rows("SELECT id FROM nights") == []


async def test_cups_have_a_list_of_their_own_and_one_can_be_cancelled_under_way(rig):
    await begin_cup(rig, pace="slow")
    assert "No game nights" in note(await rig.command(rig.mod, "night")).text
    listing = note(await rig.command(rig.mod, "cup"))
    assert ("Slow: 24 hours" in listing.text, "Under way" in listing.text) == (True, True)
    await cancel(rig, listing)
    assert "No cups" in listing.text
    await ticks(rig, 2, 1)
    assert "cancelled the cup" in rig.channel.messages[-1].content
    await win(rig, rig.bob, rig.cyd)
    assert (await matches(rig), crowns(rig), brackets(rig)[0].controls) == ({}, [], [])


async def test_a_deleted_thread_and_a_deleted_bracket_come_back(rig):
    await begin_cup(rig, pace="slow")
    (await thread_of(rig, rig.bob)).delete()
    await ticks(rig, 3, 1)
    assert list(await matches(rig)) == [("Bob", "Cyd")]
    brackets(rig)[0].delete()
    await rig.wait(601)
    brackets(rig)[0].delete()
    await rig.command(rig.mod, "cup")
    assert len(brackets(rig)) == 1


async def test_a_lost_permission_delays_it_and_the_bracket_says_why(rig):
    await schedule(rig, rig.ann, rig.bob, rig.cyd)
    rig.channel.allow(create_public_threads=False, attach_files=False)
    await until(rig, TONIGHT)
    await ticks(rig, 3, DAY)
    [bracket] = brackets(rig)
    assert ("cannot open a thread" in bracket.content, bracket.attachments) == (True, [])
    rig.channel.allow(create_public_threads=True)
    await rig.wait(61)
    [bracket] = brackets(rig)
    assert (list(await matches(rig)), "⚠️" in bracket.content) == ([("Bob", "Cyd")], False)


async def test_it_begins_after_any_downtime_with_a_full_clock(rig):
    await schedule(rig, rig.ann, rig.bob, rig.cyd, pace="blitz")
    await rig.restart(down_for=3 * DAY)
    await ticks(rig, 2, 1)
    table = await rig.table(rig.board(await thread_of(rig, rig.bob)))
    assert table.timer.deadline > rig.clock.now() + 15


async def test_a_name_that_the_server_filters_is_left_out_of_the_thread_s(rig):
    rig.discord.faults.fail("create_thread", status=400, code=200000)
    await begin_cup(rig)
    assert "#2 vs #3" in (await thread_of(rig, rig.bob)).name


@pytest.mark.parametrize("route", ["create_thread", "create_message"])
@pytest.mark.parametrize("applied", [False, True])
async def test_a_lost_reply_and_a_restart_double_nothing(rig, route, applied):
    await schedule(rig, rig.ann, rig.bob, rig.cyd)
    await until(rig, TONIGHT - 1)
    rig.discord.faults.fail(route, status=503, applied=applied)
    await rig.wait(1)
    await rig.restart(down_for=30)
    await ticks(rig, 3, 1)
    [thread], [_] = rig.channel.threads, brackets(rig)
    assert [bool(each.embeds) for each in thread.messages] == [False, True]


async def test_sixty_four_open_a_few_matches_a_second_and_one_more_is_refused(rig):
    people = [rig.discord.add_person(f"P{number}") for number in range(64)]
    post = await schedule(rig, *people)
    assert "cup is full" in note(await rig.tap(rig.ann, ":attend", post)).text
    await until(rig, TONIGHT)
    assert len(rig.channel.threads) == 3
    await ticks(rig, 11, 1)
    assert sorted(name for names in await matches(rig) for name in names) == sorted(
        p.name for p in people
    )
    assert (len(rig.channel.threads), len(brackets(rig))) == (32, 1)


async def test_a_match_in_a_locked_thread_moves_to_a_new_one_as_it_stands(rig):
    await begin_cup(rig)
    locked = await thread_of(rig, rig.bob)
    await rig.turn(rig.bob, rig.board(locked))
    locked.archive(locked=True)
    await ticks(rig, 6, 301)
    [moved] = (thread for thread in rig.channel.threads if thread is not locked)
    assert (await rig.table(rig.board(moved))).game.seats[0].card.boxes
    assert str(moved.id) in brackets(rig)[0].text


async def test_a_crown_that_discord_refuses_comes_when_it_may(rig):
    await begin_cup(rig)
    await win(rig, rig.bob, rig.cyd)
    rig.channel.allow(send_messages=False)
    await win(rig, rig.bob, rig.ann)
    await ticks(rig, 3, 601)
    assert not crowns(rig)
    rig.channel.allow(send_messages=True)
    await ticks(rig, 2, 601)
    assert (len(crowns(rig)), await rig.rows("SELECT id FROM nights")) == (1, [])


@pytest.mark.parametrize("lost", ["channel", "server"])
async def test_a_cup_goes_with_its_place(rig, lost):
    await begin_cup(rig)
    if lost == "channel":
        await rig.stop_bot()
        rig.channel.delete()
        await rig.start_bot()
    else:
        rig.guild.remove_bot()
        await rig.discord.until(lambda: not rig.bot.guilds)
    await ticks(rig, 2, 601)
    assert await rig.rows("SELECT id FROM nights UNION SELECT night_id FROM sign_ups") == []
