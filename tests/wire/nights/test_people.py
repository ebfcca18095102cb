"""Nights among people who quit, stay away, are banned, and delete things."""

import pytest

from bot.store.queries import bans
from tests.wire.loaded import erase, fill_cards
from tests.wire.nights.evenings import (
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


async def leave(rig, *people):
    for person in people:
        await rig.command(person, "leave")
    await rig.wait(1)


async def ban(rig, person):
    await rig.bot.services.db.write(bans.add(rig.guild.id, person.id))


@pytest.mark.parametrize(("rounds", "phase"), [(2, "abandoned"), (8, "finished")])
async def test_whoever_is_left_is_crowned_and_a_forfeit_adds_nothing(rig, rounds, phase):
    await begin_night(rig, rig.ann, rig.bob, rig.cyd)
    await fill_cards(rig, {rig.ann: 1465, rig.bob: 116, rig.cyd: 18}, until_round=rounds + 1)
    table = await rig.table()
    await leave(rig, rig.ann, rig.bob, rig.cyd)
    assert (await rig.bot.services.tables.reload(table.id)).phase == phase
    [crown] = posts(rig.channel, "night-winner", name="**Cyd**")
    own = table.game.total(table.seat_of(rig.cyd.id))
    assert dict(points_on(crown)) == {"Cyd": own, "Ann": 0, "Bob": 0}


async def test_a_lead_from_earlier_games_does_not_crown_someone_who_quit(rig):
    totals = {rig.ann: 1465, rig.bob: 18}
    await begin_night(rig, *totals, games=2)
    await play_out(rig, totals)
    await rig.wait(MINUTE)
    await fill_cards(rig, totals, until_round=3)
    await leave(rig, rig.ann)
    await play_out(rig, totals)
    [crown] = posts(rig.channel, "night-winner", name="**Bob**")
    assert points_on(crown) == [("Bob", 36), ("Ann", 1465)]
    assert EN("night-outlasted") in crown.text


async def test_when_everyone_times_out_nobody_is_crowned(rig):
    await begin_night(rig, rig.ann, rig.bob, games=1)
    await fill_cards(rig, {rig.ann: 116, rig.bob: 62}, until_round=9)
    for seconds in (6 * MINUTE, 6 * MINUTE, 1):
        await rig.wait(seconds)
    assert posts(rig.channel, "night-ended-stopped")


async def test_a_rival_who_deletes_their_data_takes_no_crown_away(rig):
    totals = {rig.ann: 18, rig.bob: 116}
    await begin_night(rig, *totals, games=1)
    await fill_cards(rig, totals, until_round=3)
    await erase(rig, rig.bob)
    await play_out(rig, totals)
    assert posts(rig.channel, "night-winner", name="**Ann**")


async def test_a_hundred_and_fifty_with_long_names_get_the_first_ten_and_the_crown(rig):
    crowd = [rig.discord.add_person(f"P{n:03}{'_' * 28}") for n in range(150)]
    post = await schedule(rig, games=3)
    for game, people in enumerate((crowd[:50], crowd[50:100], crowd[100:])):
        await at_once(rig, *(person.tap(post, ":attend") for person in people))
        assert len(post.text) < 600
        await (rig.wait(MINUTE) if game else until(rig, TONIGHT))
        await play_out(rig, {person: 116 if person is crowd[70] else 62 for person in people})
        table = rig.channel.messages[-1]
        assert table.embeds[0]["description"].count("**P") == 10
        assert EN("and-more", players=50 * game + 40) in table.text
        if game < 2:
            await at_once(rig, *(person.tap(table, ":night-out") for person in people))
    assert "👑 **P070" in table.content


async def test_a_deleted_persons_name_leaves_the_sign_up(rig_on_each_database):
    rig = rig_on_each_database
    post = await schedule(rig, rig.ann, rig.bob, rig.cyd, rig.mod)
    await erase(rig, rig.ann)
    await rig.wait(1)
    assert ("Ann" in post.text, "Bob" in post.text) == (False, True)
    await until(rig, TONIGHT)
    await erase(rig, rig.bob)
    await rig.wait(1)
    assert "Bob" not in post.text


@pytest.mark.parametrize("came", [1, 2])
async def test_no_shows_have_under_a_minute_once_all_who_came_have_scored(rig, came):
    people = [rig.ann, rig.bob, rig.cyd, rig.mod]
    await begin_night(rig, *people)
    boards = {person: (await rig.tap(person, ":open")).message for person in people[:came]}
    for person, board in boards.items():
        await rig.tap(person, ":roll", board)
    for person, board in boards.items():
        assert (await rig.table()).timer.deadline == TONIGHT + 6 * MINUTE
        await rig.choose(person, ":score", "chance", board)
    await rig.wait(45)
    assert await seated(rig) == set(boards)


async def test_two_in_a_lobby_keep_it_and_the_night_takes_a_thread(rig):
    await schedule(rig, rig.ann, rig.bob)
    await until(rig, TONIGHT - MINUTE)
    await rig.command(rig.cyd, "start")
    await rig.tap(rig.mod, ":join")
    await until(rig, TONIGHT)
    assert (await rig.table()).phase == "lobby"
    assert await seated(rig, rig.channel.threads[0]) == {rig.ann, rig.bob}


async def test_one_in_a_lobby_is_told_why_it_closed(rig):
    await schedule(rig, rig.ann, rig.bob)
    await until(rig, TONIGHT - MINUTE)
    await rig.command(rig.cyd, "start")
    await until(rig, TONIGHT)
    await rig.wait(10)
    assert posts(rig.channel, "ending-night")


async def test_a_deleted_sign_up_returns_with_its_list_and_no_second_ping(rig):
    role = rig.guild.add_role("Players", mentionable=True)
    post = await schedule(rig, rig.ann, ping=role)
    for look in (lambda: rig.wait(10 * MINUTE), lambda: listing(rig)):
        post.delete()
        await look()
        [post] = rig.channel.messages
        assert ("Ann" in post.text, post.pinged_roles) == (True, [])
    await rig.tap(rig.bob, ":attend", post)
    await until(rig, TONIGHT)
    post.delete()
    await listing(rig)
    [post] = sign_ups(rig.channel)
    assert EN("night-under-way") in post.text
    await rig.command(rig.mod, "end")
    await rig.wait(1)
    assert post.controls == []


async def test_a_sign_up_that_cannot_return_does_not_stop_its_night(rig):
    (await schedule(rig, rig.ann, rig.bob)).delete()
    rig.channel.allow(send_messages=False)
    await rig.wait(10 * MINUTE)
    assert EN("night-barred") in (await listing(rig)).text
    rig.channel.allow(send_messages=True)
    await until(rig, TONIGHT)
    assert await seated(rig) == {rig.ann, rig.bob}


async def test_a_sign_up_that_is_too_old_to_edit_is_not_taken_for_deleted(rig):
    post = await schedule(rig)
    rig.discord.refuse_old_edits = True
    await rig.wait(2 * HOUR)
    assert any(request.code == 30046 for request in rig.discord.requests)
    assert rig.channel.messages == [post]


async def test_a_player_who_taps_the_sign_up_is_told_how_to_go(rig):
    post = await begin_night(rig, rig.ann, rig.bob)
    answer = note(await rig.tap(rig.ann, ":attend", post)).text
    assert "</yahtzee leave:" in answer and f"<#{rig.channel.id}>" in answer


async def test_a_banned_member_is_on_no_post_and_gets_no_seat(rig_on_each_database):
    rig = rig_on_each_database
    post = await schedule(rig, rig.ann, rig.bob, rig.cyd, games=1)
    await ban(rig, rig.cyd)
    await rig.wait(10 * MINUTE)
    assert "Cyd" not in post.text
    await until(rig, TONIGHT - 10 * MINUTE)
    assert rig.channel.messages[-1].pinged == [rig.ann, rig.bob]
    await until(rig, TONIGHT)
    assert await seated(rig) == {rig.ann, rig.bob}
    await ban(rig, rig.bob)
    await play_out(rig, {rig.ann: 62, rig.bob: 116})
    [crown] = posts(rig.channel, "night-winner", name="**Ann**")
    assert points_on(crown) == [("Ann", 62)]


async def test_outlasting_a_second_account_takes_no_crown_from_those_who_never_quit(rig):
    early = {rig.ann: 1465, rig.bob: 116}
    await begin_night(rig, *early, games=2)
    await play_out(rig, early)
    table = rig.channel.messages[-1]
    for person in (rig.ann, rig.bob, rig.cyd, rig.mod):
        await rig.tap(person, ":night-out" if person in early else ":night-in", table)
    await rig.wait(MINUTE)
    await fill_cards(rig, {rig.cyd: 18, rig.mod: 116}, until_round=2)
    await leave(rig, rig.mod, rig.cyd)
    await rig.wait(1)
    assert EN("night-winner", name="**Ann**") in rig.channel.messages[-1].content


async def test_a_game_that_is_left_too_early_does_not_end_the_night_for_those_who_wait(rig):
    post = await begin_night(rig, rig.cyd, rig.mod, games=3)
    await fill_cards(rig, {rig.cyd: 18, rig.mod: 116}, until_round=2)
    for person in (rig.ann, rig.bob):
        await rig.tap(person, ":attend", post)
    await leave(rig, rig.mod, rig.cyd)
    for seconds in (1, MINUTE):
        await rig.wait(seconds)
    assert await seated(rig) == {rig.ann, rig.bob}
