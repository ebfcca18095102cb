"""Kills, downtime, a failing Discord, and places that are lost."""

import re

import pytest

from tests.wire.fleet import running_fleet
from tests.wire.nights.evenings import (
    DAY,
    HOUR,
    MINUTE,
    TONIGHT,
    begin_night,
    listing,
    play_out,
    points_on,
    posts,
    schedule,
    seated,
    sign_ups,
    until,
)
from tests.wire.staging import EN, at_once, note


async def play_rounds(fleet, boards, rounds):
    """Each takes the best box of one roll, or every other person the worst."""
    for _ in range(rounds):
        await at_once(fleet, *(person.tap(board, ":roll") for person, board in boards.items()))
        picks = [
            board.control(":score")["options"][-(n % 2)] for n, board in enumerate(boards.values())
        ]
        pairs = zip(boards.items(), picks, strict=True)
        await at_once(
            fleet, *(p.choose(board, ":score", box["value"]) for (p, board), box in pairs)
        )


async def open_boards(fleet, people):
    calls = await at_once(fleet, *(person.tap(fleet.board(), ":open") for person in people))
    return {call.person: call.message for call in calls}


@pytest.mark.slow
async def test_twenty_sign_up_four_stay_away_and_the_bot_is_killed_between_games(sqlite_url):
    async with running_fleet(sqlite_url) as fleet:
        bot = await fleet.launch()
        people = [fleet.discord.add_person(f"P{n}") for n in range(20)]
        came = people[:16]
        await begin_night(fleet, *people, games=2)
        assert set(fleet.board().pinged) == set(people)
        boards = await open_boards(fleet, came)
        await play_rounds(fleet, boards, 1)
        await fleet.wait(45)
        await play_rounds(fleet, boards, 12)
        await fleet.wait(1)
        so_far = dict(points_on(fleet.channel.messages[-1]))
        assert len(so_far) == 10
        assert EN("and-more", players=6) in fleet.channel.messages[-1].text

        await bot.kill()
        fleet.clock.advance(3 * MINUTE)
        await fleet.launch()
        await fleet.wait(1)
        assert set(fleet.board().pinged) == set(came)
        await play_rounds(fleet, await open_boards(fleet, came), 13)
        await fleet.wait(1)
        await fleet.wait(2 * MINUTE)

        *_, result, crown = fleet.channel.messages
        last = {name: int(n) for name, n in re.findall(r"\*\*(P\d+)\*\* (\d+)", result.text)}
        sums = dict(points_on(crown))
        assert len(last) == 10
        for name in last.keys() & sums.keys() & so_far.keys():
            assert sums[name] == so_far[name] + last[name]
        assert f"**{max(sums, key=sums.get)}**" in crown.content
        # The sign-up, the start, two results, the running table and the crown, each once.
        assert len(fleet.channel.messages) == 6


async def test_a_kill_between_a_post_and_the_note_of_it_doubles_nothing(sqlite_url):
    async with running_fleet(sqlite_url) as fleet:
        bot = await fleet.launch()
        await fleet.command(fleet.mod, "night", day="friday", time="20")
        for count, ahead in enumerate((DAY, 10 * MINUTE, 0), 1):
            await bot.prepare()
            fleet.discord.faults.delay("create_message", seconds=30, applied=True)
            fleet.clock.advance(TONIGHT + 2 * DAY - ahead - fleet.clock.now())
            bot.tell_time()
            await fleet.discord.until(lambda count=count: len(fleet.channel.messages) == count)
            await bot.kill()
            fleet.discord.faults.clear()
            await bot.start()
            await fleet.wait(1)
            await fleet.wait(1)
            if count == 1:
                for person in (fleet.ann, fleet.bob):
                    await fleet.tap(person, ":attend", fleet.channel.messages[0])
        post, reminder, begun, board = fleet.channel.messages
        assert post.has(":attend")
        assert reminder.pinged == [fleet.ann, fleet.bob]
        assert EN("night-begun", game=1, games=3) in begun.text
        assert board is fleet.board()


@pytest.mark.parametrize("applied", [False, True])
async def test_a_post_that_fails_is_made_once(rig, applied):
    await schedule(rig, rig.ann, rig.bob)
    rig.discord.faults.fail("create_message", status=503, applied=applied)
    await until(rig, TONIGHT - 10 * MINUTE)
    rig.discord.faults.clear()
    for _ in range(3):
        await rig.wait(5)
    assert len(posts(rig.channel, "night-reminder", when=f"<t:{TONIGHT:.0f}:t>")) == 1


async def test_a_thread_whose_answer_was_lost_is_not_opened_twice(rig):
    await rig.begin(rig.cyd, rig.mod, pace="slow")
    rig.discord.faults.fail("create_thread", status=503, applied=True)
    await begin_night(rig, rig.ann, rig.bob)
    rig.discord.faults.clear()
    await rig.restart(down_for=5)
    await rig.wait(10)
    [thread] = rig.channel.threads
    assert await seated(rig, thread) == {rig.ann, rig.bob}


@pytest.mark.parametrize(("late", "begins"), [(30 * MINUTE, True), (30 * MINUTE + 1, False)])
async def test_after_downtime_it_begins_up_to_thirty_minutes_late(rig, late, begins):
    await schedule(rig, rig.ann, rig.bob)
    await rig.restart(down_for=8 * HOUR + late - 1)
    await rig.wait(1)
    assert len(rig.boards()) == begins
    assert len(posts(rig.channel, "night-ended-missed")) == (not begins)


async def test_weeks_of_downtime_get_one_word_and_pause_nothing(rig):
    await schedule(rig, rig.ann, weekly=True)
    await rig.restart(down_for=30 * DAY)
    for _ in range(3):
        await rig.wait(1)
    _, word = rig.channel.messages
    assert EN("night-ended-missed") in word.text
    assert f"<t:{TONIGHT + 35 * DAY:.0f}:F>" in word.text


async def test_long_downtime_between_games_ends_it_on_the_table_so_far(rig):
    await begin_night(rig, rig.ann, rig.bob)
    await play_out(rig, {rig.ann: 116, rig.bob: 62})
    await rig.restart(down_for=5 * HOUR)
    await rig.wait(1)
    assert len(rig.boards()) == 1
    assert posts(rig.channel, "night-winner", name="**Ann**")


async def test_downtime_within_a_game_does_not_end_it(rig):
    await begin_night(rig, rig.ann, rig.bob, games=1)
    await rig.restart(down_for=HOUR)
    await rig.wait(1)
    await play_out(rig, {rig.ann: 116, rig.bob: 62})
    assert posts(rig.channel, "night-winner", name="**Ann**")


@pytest.mark.parametrize("unheard", [False, True])
@pytest.mark.parametrize("begun", [False, True])
async def test_a_deleted_channel_takes_its_night_with_it(rig, begun, unheard):
    await (begin_night if begun else schedule)(rig, rig.ann, rig.bob, weekly=True)
    if unheard:
        await rig.stop_bot()
    rig.channel.delete()
    rig.channel = rig.guild.add_channel()
    if not unheard:
        await rig.command(rig.ann, "games")  # Events come in order, so the bot has heard by now.
    else:
        await rig.start_bot()
        for seconds in (8 * HOUR, 1, 1):
            await rig.wait(seconds)
    assert (await listing(rig)).text == EN("nights-none")
    assert (
        await rig.rows("SELECT 1 FROM sign_ups UNION SELECT 1 FROM games WHERE is_open = 1") == []
    )


async def test_without_permission_the_sign_up_waits_and_the_admin_is_told(rig):
    await rig.command(rig.mod, "night", day="friday", time="20")
    rig.channel.allow(send_messages=False)
    await until(rig, TONIGHT + DAY)
    for _ in range(9):
        await rig.wait(MINUTE)
    assert sum(request.status == 403 for request in rig.discord.requests) == 1
    assert EN("night-barred") in (await listing(rig)).text
    rig.channel.allow(send_messages=True)
    await rig.wait(MINUTE)
    assert len(sign_ups(rig.channel)) == 1
    assert EN("night-barred") not in (await listing(rig)).text


async def test_a_weekly_night_that_can_never_post_pauses(rig):
    await rig.command(rig.mod, "night", day="friday", time="20", weekly=True)
    rig.guild.remove_bot()
    for week in range(3):
        await until(rig, TONIGHT + DAY + week * 7 * DAY)
        await rig.wait(DAY)
    assert await rig.rows("SELECT due_at FROM nights") == [(None,)]


async def test_a_permission_lost_at_the_hour_leaves_no_game_and_next_week_goes_on(rig):
    await schedule(rig, rig.ann, rig.bob, weekly=True)
    rig.channel.allow(send_messages=False)
    await until(rig, TONIGHT)
    for _ in range(4):
        await rig.wait(5 * MINUTE)
    assert await rig.rows("SELECT is_open FROM games") == [(0,)]
    assert await rig.rows("SELECT 1 FROM results") == []
    assert EN("night-barred") in note(await rig.command(rig.mod, "night")).text
    rig.channel.allow(send_messages=True)
    await until(rig, TONIGHT + 6 * DAY)
    assert len(sign_ups(rig.channel)) == 2


async def test_a_game_that_stands_still_outlives_its_night(rig):
    await begin_night(rig, rig.ann, rig.bob)
    await rig.tap(rig.ann, ":roll", (await rig.tap(rig.ann, ":open")).message)
    rig.channel.allow(view_channel=False)
    for _ in range(4):
        await rig.wait(5 * MINUTE)
    assert await rig.rows("SELECT 1 FROM nights") == []
    rig.channel.allow(view_channel=True)
    await play_out(rig, {rig.ann: 116, rig.bob: 62})
    assert len(await rig.rows("SELECT 1 FROM results")) == 2


async def test_someone_who_deletes_their_data_as_the_game_is_dealt_gets_no_seat(rig, monkeypatch):
    await schedule(rig, rig.ann, rig.bob, rig.cyd)
    services = rig.bot.services
    create = services.tables.create

    async def overtaken(*arguments):
        await services.privacy.erase(rig.cyd.id)
        await create(*arguments)

    monkeypatch.setattr(services.tables, "create", overtaken)
    await until(rig, TONIGHT)
    assert await seated(rig) == {rig.ann, rig.bob}


async def test_the_board_comes_under_the_nights_opening_whoever_draws_it(rig):
    await schedule(rig, rig.ann, rig.bob)
    slow = rig.discord.faults.delay(lambda request: "is on!" in str(request.body), seconds=0.3)
    rig.clock.advance(TONIGHT - rig.clock.now())
    await rig.discord.until(lambda: slow.hits)
    [(game_id,)] = await rig.rows("SELECT id FROM games")
    await rig.bot.publisher.draw(game_id)
    await rig.settle()
    opening = posts(rig.channel, "night-begun", game=1, games=3)
    assert rig.channel.messages[1:] == [*opening, rig.board()]


async def test_a_role_is_pinged_once_though_the_answer_was_lost_before_hours_of_downtime(rig):
    role = rig.guild.add_role("Players", mentionable=True)
    await rig.command(rig.mod, "night", day="friday", time="20", ping=role)
    rig.discord.faults.fail("create_message", status=503, applied=True)
    await until(rig, TONIGHT + DAY)
    rig.discord.faults.clear()
    await rig.restart(down_for=5 * HOUR)
    await rig.wait(10)
    [post] = rig.channel.messages
    assert post.pinged_roles == [role]
    await until(rig, TONIGHT + 2 * DAY)
    assert EN("night-was-off") in post.text


async def test_a_night_waits_out_the_ration_of_threads(rig):
    await rig.begin(rig.cyd, rig.mod, pace="slow")
    rationed = rig.discord.faults.rate_limit("create_thread", retry_after=250).times(2)
    await begin_night(rig, rig.ann, rig.bob)
    for _ in range(8):
        await rig.wait(11)
    assert (len(rationed.hits), rig.channel.threads) == (2, [])
    await rig.wait(MINUTE)
    assert await seated(rig, rig.channel.threads[0]) == {rig.ann, rig.bob}
