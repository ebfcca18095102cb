"""From the sign-up to the crown."""

import json

import pytest

from bot.demo.places import ANNOUNCEMENTS, TEXT
from tests.wire.loaded import erase, more_stats, verified
from tests.wire.nights.evenings import (
    HOUR,
    MINUTE,
    TONIGHT,
    begin_night,
    play_out,
    points_on,
    posts,
    schedule,
    seated,
    until,
)
from tests.wire.staging import EN, at_once, finish, note, refused


async def take_a_turn(rig, person, channel=None):
    await rig.turn(person, (await rig.tap(person, ":open", rig.board(channel))).message)


async def test_one_button_signs_up_and_off_and_names_stay_text(rig):
    loud = rig.discord.add_person("@everyone **x**")
    post = await schedule(rig, loud)
    answer = note(await rig.tap(rig.ann, ":attend", post))
    assert answer.text == EN("night-you-in", when=f"<t:{TONIGHT:.0f}:t> (<t:{TONIGHT:.0f}:R>)")
    assert "**Signed up (2):** Ann, @\u200beveryone \\*\\*x\\*\\*" in post.text
    assert note(await rig.tap(rig.ann, ":attend", post)).text == EN("night-you-out")
    assert "Ann" not in post.text


async def test_it_takes_fifty_however_many_tap_at_once(rig):
    post = await schedule(rig, games=1)
    crowd = [rig.discord.add_person(f"{'*' * 17}{n}") for n in range(55)]
    calls = await at_once(rig, *(person.tap(post, ":attend") for person in crowd))
    assert sum(refused(call, "night-full", seats=50) for call in calls) == 5
    assert EN("night-coming", players=50) in post.text
    await until(rig, TONIGHT - 10 * MINUTE)
    assert len(rig.channel.messages[-1].pinged) == 50
    await until(rig, TONIGHT)
    await play_out(rig, dict.fromkeys(await seated(rig), 1465))
    assert rig.channel.messages[-1].text.count("1465") == 10
    assert EN("and-more", players=40) in rig.channel.messages[-1].text


async def test_the_reminder_pings_the_list_ten_minutes_before(rig):
    await rig.tap(rig.bob, "off:pings", (await rig.command(rig.bob, "me")).message)
    post = await schedule(rig, rig.ann, rig.bob)
    await until(rig, TONIGHT - 10 * MINUTE - 1)
    assert rig.channel.messages == [post]
    await rig.wait(1)
    await rig.wait(1)
    _, reminder = rig.channel.messages
    assert reminder.pinged == [rig.ann]
    for person, wish in ((rig.ann, "in"), (rig.cyd, "in"), (rig.bob, "out")):
        await rig.tap(person, f":night-{wish}", reminder)
    assert "Ann, Cyd" in post.text
    await until(rig, TONIGHT)
    assert await seated(rig) == {rig.ann, rig.cyd}
    assert set(rig.board().pinged) == {rig.ann, rig.cyd}


async def test_with_fewer_than_two_it_is_called_off(rig):
    post = await begin_night(rig, rig.ann)
    [word] = posts(rig.channel, "night-ended-too-few")
    assert word.pinged == [rig.ann]
    assert (rig.boards(), post.controls) == ([], [])
    assert await rig.rows("SELECT 1 FROM nights UNION SELECT 1 FROM sign_ups") == []


async def test_games_come_a_minute_apart_and_the_highest_sum_wins(rig_on_each_database):
    rig = rig_on_each_database
    ann, bob = rig.ann, rig.bob
    post = await begin_night(rig, ann, bob)
    sums = []
    for totals in ({ann: 110, bob: 109}, {ann: 116, bob: 110}, {ann: 62, bob: 116}):
        assert (await rig.table()).round == 1
        await play_out(rig, totals)
        result, table = rig.channel.messages[-2:]
        assert result is rig.board()
        assert not result.has(":rematch")
        sums.append(points_on(table))
        await rig.wait(MINUTE - 2)
        assert rig.board() is result
        await rig.wait(1)
    assert sums == [
        [("Ann", 110), ("Bob", 109)],
        [("Ann", 226), ("Bob", 219)],
        [("Bob", 335), ("Ann", 288)],
    ]
    assert posts(rig.channel, "night-winner", name="**Bob**") == [table]
    assert EN("night-was-played") in post.text
    counted = "SELECT DISTINCT kind, for_wins, for_best, for_average, mu FROM results"
    assert await rig.rows(counted) == [("party", 1, 0, 0, None)]
    stats = (await more_stats(rig, ann)).text
    assert EN("stats-kind-party", games=3, wins=2) in stats


async def test_a_tie_shares_the_crown(rig):
    await begin_night(rig, rig.ann, rig.bob, rig.cyd, games=1)
    await play_out(rig, {rig.ann: 116, rig.bob: 116, rig.cyd: 18})
    crown = rig.channel.messages[-1].content
    assert ("Ann" in crown, "Bob" in crown, "Cyd" in crown) == (True, True, False)


async def test_a_void_game_leaves_the_table(rig):
    await begin_night(rig, rig.ann, rig.bob, games=2)
    await rig.command(rig.mod, "void", game=await play_out(rig, {rig.ann: 1465, rig.bob: 18}))
    await rig.wait(MINUTE)
    await play_out(rig, {rig.ann: 62, rig.bob: 116})
    assert points_on(rig.channel.messages[-1]) == [("Bob", 116), ("Ann", 62)]


async def test_latecomers_join_the_first_round_of_any_game(rig):
    dee = rig.discord.add_person("Dee")
    post = await begin_night(rig, rig.ann, rig.bob, games=2)
    await rig.tap(rig.cyd, ":join")
    for person in (rig.ann, rig.bob, rig.cyd):
        await take_a_turn(rig, person)
    assert note(await rig.tap(dee, ":attend", post)).text == EN("night-you-next")
    await play_out(rig, {rig.ann: 18, rig.bob: 18, rig.cyd: 18})
    await rig.tap(rig.bob, ":night-out", rig.channel.messages[-1])
    await rig.wait(MINUTE)
    answer = note(await rig.tap(rig.mod, ":attend", post))
    assert answer.text.startswith(EN("night-you-playing"))
    assert await seated(rig) == {rig.ann, rig.cyd, dee, rig.mod}
    await rig.tap(rig.mod, ":open", answer)
    await rig.turn(rig.mod, answer)
    for person in (rig.ann, rig.cyd, dee):
        await take_a_turn(rig, person)
    assert refused(await rig.tap(rig.bob, ":attend", post), "night-last-game")


async def test_a_no_show_goes_after_one_round_but_not_someone_who_is_slow(rig):
    await begin_night(rig, rig.ann, rig.bob, rig.cyd, games=1)
    await take_a_turn(rig, rig.ann)
    await rig.tap(rig.bob, ":roll", (await rig.tap(rig.bob, ":open")).message)
    await rig.wait(6 * MINUTE)
    assert await seated(rig) == {rig.ann, rig.bob}
    for _ in range(12):
        for person in (rig.ann, rig.bob):
            await take_a_turn(rig, person)
    await rig.wait(1)
    assert {name for name, _ in points_on(rig.channel.messages[-1])} == {"Ann", "Bob"}
    assert await rig.rows("SELECT 1 FROM results WHERE user_id = ?", rig.cyd.id) == []
    assert (await verified(rig, rig.ann))["over"]


async def test_when_nobody_turns_up_it_is_called_off(rig):
    await begin_night(rig, rig.ann, rig.bob)
    await rig.wait(6 * MINUTE)
    await rig.wait(1)
    assert posts(rig.channel, "night-ended-too-few")
    assert await rig.rows("SELECT 1 FROM nights UNION SELECT 1 FROM results") == []


@pytest.mark.parametrize("plays_on", [True, False])
async def test_nobody_is_crowned_for_being_the_only_one_there(rig, plays_on):
    await begin_night(rig, rig.ann, rig.bob)
    await take_a_turn(rig, rig.ann)
    await rig.wait(6 * MINUTE)
    await (play_out(rig, {rig.ann: 116}) if plays_on else rig.wait(15 * MINUTE))
    assert posts(rig.channel, "night-ended-too-few")
    assert (await rig.table()).is_open != plays_on


async def test_ending_a_game_ends_the_night_on_the_table_so_far(rig):
    await begin_night(rig, rig.ann, rig.bob)
    await play_out(rig, {rig.ann: 116, rig.bob: 62})
    await rig.wait(MINUTE)
    await rig.command(rig.mod, "end")
    await rig.wait(1)
    assert posts(rig.channel, "night-winner", name="**Ann**")


async def test_it_plays_by_the_servers_settings_but_never_at_slow_pace(rig):
    await rig.command(rig.mod, "settings", pace="slow", rules="yacht", language="pl")
    post = await begin_night(rig, rig.ann, rig.bob)
    table = await rig.table()
    assert (table.options.rules, table.options.language) == ("yacht", "pl")
    assert table.timer.deadline == TONIGHT + 6 * MINUTE
    assert "Wieczór gier" in post.content


async def test_it_has_the_rules_of_its_admins_country_and_of_the_house(rig):
    rig.mod.locale = "da"
    await rig.command(rig.mod, "settings", house="in_order")
    post = await schedule(rig, rig.ann, rig.bob)
    assert f"{EN('rules-yatzy')} + {EN('house-in_order')}" in post.text
    await until(rig, TONIGHT)
    assert (await rig.table()).options.rules == "yatzy+in_order"
    assert EN("house-in_order") in rig.board().text


@pytest.mark.parametrize("kind", [TEXT, ANNOUNCEMENTS])
async def test_beside_a_game_between_people_it_goes_in_a_thread(rig, kind):
    rig.channel = rig.guild.add_channel(type=kind)
    await rig.begin(rig.cyd, rig.mod, pace="slow")
    post = await begin_night(rig, rig.ann, rig.bob, games=2)
    [thread] = rig.channel.threads
    [begun] = posts(rig.channel, "night-begun", game=1, games=2)
    answer = note(await rig.tap(rig.ann, ":attend", post))
    for message in (begun, post, answer):
        assert message.controls[-1]["url"].endswith(f"/{thread.id}")
    assert (await rig.table()).phase == "playing"
    await play_out(rig, {rig.ann: 116, rig.bob: 62}, thread)
    assert points_on(thread.messages[-1]) == [("Ann", 116), ("Bob", 62)]
    await rig.wait(MINUTE)
    await play_out(rig, {rig.ann: 116, rig.bob: 62}, thread)
    for place in (rig.channel, thread):
        assert len(posts(place, "night-winner", name="**Ann**")) == 1
    assert rig.channel.threads == [thread]


@pytest.mark.parametrize("lacks", ["create_public_threads", "send_messages_in_threads"])
async def test_with_no_thread_it_waits_for_that_game(rig, lacks):
    rig.channel.allow(**{lacks: False})
    await rig.begin(rig.cyd, rig.mod, pace="slow")
    await begin_night(rig, rig.ann, rig.bob)
    for _ in range(4):
        await rig.wait(10 * MINUTE)
    assert len(posts(rig.channel, "night-waiting")) == 1
    await finish(rig, 100, 90)
    await rig.wait(10)
    assert await seated(rig) == {rig.ann, rig.bob}
    assert rig.channel.threads == []


async def test_it_does_not_wait_for_ever(rig):
    rig.channel.allow(create_public_threads=False)
    await rig.begin(rig.cyd, rig.mod, pace="slow")
    await begin_night(rig, rig.ann, rig.bob)
    while rig.clock.now() <= TONIGHT + 3 * HOUR:
        assert not posts(rig.channel, "night-ended-no-room")
        await rig.wait(20 * MINUTE)
    assert posts(rig.channel, "night-ended-no-room")


async def test_a_solo_game_makes_way_and_goes_on_in_private(rig):
    await schedule(rig, rig.ann, rig.bob)
    await until(rig, TONIGHT - MINUTE)
    await rig.begin(rig.cyd)
    solo = rig.board()
    await until(rig, TONIGHT)
    assert await seated(rig) == {rig.ann, rig.bob}
    await rig.wait(10)
    await rig.turn(rig.cyd, (await rig.tap(rig.cyd, ":open", solo)).message)
    assert (await rig.table(solo)).round == 2


async def test_sign_ups_are_exported_and_deleted(rig):
    await schedule(rig, rig.ann, rig.bob, rig.cyd, rig.mod, games=2)
    menu = (await rig.command(rig.ann, "me")).message
    [file] = (await rig.tap(rig.ann, ":export", menu)).message.attachments
    [row] = json.loads(file.data)["sign_ups"]
    assert (row["guild_id"], row["name"]) == (rig.guild.id, "Ann")
    await erase(rig, rig.ann)
    await until(rig, TONIGHT)
    assert await seated(rig) == {rig.bob, rig.cyd, rig.mod}
    await play_out(rig, {rig.bob: 1465, rig.cyd: 116, rig.mod: 62})
    await erase(rig, rig.bob)
    assert str(rig.bob.id) not in str(await rig.rows("SELECT * FROM sign_ups, nights"))
    await rig.wait(MINUTE)
    await play_out(rig, {rig.cyd: 116, rig.mod: 62})
    assert points_on(rig.channel.messages[-1]) == [("Cyd", 232), ("Mod", 124)]
