"""A cup's posts say what happened, and are where people look."""

import pytest

from tests.wire.cups.knockouts import begin_cup, brackets, crowns, matches, thread_of, win
from tests.wire.nights.evenings import DAY, HOUR, TONIGHT, cancel, sign_ups, until
from tests.wire.staging import EN, note, refused
from tests.wire.watching import ticks


def bracket(rig):
    [post] = brackets(rig)
    return post.text.replace("\xa0", " ")


@pytest.mark.parametrize(
    ("how", "told"),
    [("leave", "left"), ("kick", "was removed"), ("ban", "was removed"), ("clock", "timed out")],
)
async def test_the_bracket_says_how_a_player_went(rig, how, told):
    await begin_cup(rig, pace="blitz")
    thread = await thread_of(rig, rig.bob)
    if how == "leave":
        await rig.command(rig.bob, "leave", channel=thread)
    elif how == "clock":
        await rig.wait(21)
        await rig.turn(rig.cyd, rig.board(thread))
        await rig.wait(21)
    else:
        await rig.command(rig.mod, how, player=rig.bob, channel=thread)
    if how == "ban":
        await rig.command(rig.mod, "ban", player=rig.bob, off=True)
    await ticks(rig, 2, 1)
    assert f"#3 Cyd went through, #2 Bob {told}" in bracket(rig)


async def test_a_finished_bracket_has_the_name_again_once_a_ban_is_lifted(rig_on_each_database):
    rig = rig_on_each_database
    await begin_cup(rig)
    await win(rig, rig.bob, rig.cyd)
    await rig.command(rig.mod, "ban", player=rig.ann)
    await ticks(rig, 2, 1)
    assert "#1 Former player was removed" in bracket(rig)
    assert "No cups" in note(await rig.command(rig.mod, "cup")).text
    await rig.restart(down_for=3 * DAY)
    await ticks(rig, 2, 1)
    await rig.command(rig.mod, "ban", player=rig.ann, off=True)
    await ticks(rig, 2, 1)
    assert ("#1 Ann was removed" in bracket(rig), len(crowns(rig))) == (True, 1)
    assert await rig.rows("SELECT id FROM nights UNION SELECT night_id FROM sign_ups") == []


async def test_a_cancelled_cup_has_nobody_waiting_and_is_still_called_a_cup(rig):
    await begin_cup(rig)
    first, second = [note(await rig.command(rig.mod, "cup")) for _ in range(2)]
    assert "waits" in bracket(rig)
    await cancel(rig, first)
    await ticks(rig, 2, 1)
    assert ("waits" in bracket(rig), EN("bracket-cancelled") in bracket(rig)) == (False, True)
    await rig.tap(rig.mod, ":night-cancel", second)
    assert "No cups" in second.text


@pytest.mark.parametrize("first", ["cup", "night"])
@pytest.mark.parametrize("second", ["cup", "night"])
async def test_a_clash_names_what_is_in_the_way(rig, first, second):
    await rig.command(rig.mod, first, time="20:00")
    answer = note(await rig.command(rig.mod, second, time="20:00")).text
    assert (f"has a {first} at" in answer, f"-admin {first}`" in answer) == (True, True)


async def test_a_cup_that_is_too_far_ahead_is_not_called_a_night(rig):
    far = await rig.command(rig.mod, "cup", time=f"<t:{TONIGHT + 30 * DAY:.0f}>")
    assert note(far).text.startswith("A timestamp can be at most a week ahead")


async def test_the_bracket_comes_down_below_the_notices_of_new_threads(rig):
    await begin_cup(rig, *(rig.discord.add_person(f"P{number}") for number in range(8)))
    assert (len(rig.channel.notices), brackets(rig)) == (4, rig.channel.timeline[-1:])


async def test_while_threads_are_rationed_it_waits_and_then_goes_on(rig):
    rig.discord.rate_limits.threads = 1
    await begin_cup(rig, rig.ann, rig.bob, rig.cyd, rig.discord.add_person("Dee"), pace="slow")
    await ticks(rig, 5, 1)
    assert (len(await matches(rig)), EN("cup-rationed") in bracket(rig)) == (1, True)
    assert sum(each.name == "create_thread" for each in rig.discord.requests) == 2
    assert "⚠️" not in bracket(rig) + note(await rig.command(rig.mod, "cup")).text
    await ticks(rig, 6, 61)
    assert (len(await matches(rig)), EN("cup-rationed") in bracket(rig)) == (2, False)


async def test_it_can_be_cancelled_while_threads_are_rationed(rig):
    rig.discord.rate_limits.threads = 1
    await begin_cup(rig, rig.ann, rig.bob, rig.cyd, rig.discord.add_person("Dee"))
    await cancel(rig, note(await rig.command(rig.mod, "cup")))
    await ticks(rig, 2, 1)
    assert "cancelled the cup" in rig.channel.messages[-1].content


async def test_the_bracket_keeps_its_words_where_uploads_are_limited(rig):
    rig.guild.uploads_limited = True
    await begin_cup(rig)
    assert ("#2 Bob vs #3 Cyd" in bracket(rig), brackets(rig)[0].attachments) == (True, [])


async def test_a_cup_whose_sign_up_was_never_posted_is_put_off_a_day(rig):
    await rig.command(rig.mod, "cup", day="friday", time="20:00")
    await rig.restart(down_for=2 * DAY + 9 * HOUR)
    await ticks(rig, 2, 1)
    [post] = sign_ups(rig.channel)
    assert EN("cup-postponed") in post.text
    assert f"<t:{TONIGHT + 3 * DAY:.0f}:F>" in post.content
    for person in (rig.ann, rig.bob, rig.cyd):
        await rig.tap(person, ":attend", post)
    await until(rig, TONIGHT + 3 * DAY)
    await ticks(rig, 2, 1)
    assert len(await matches(rig)) == 1


async def test_it_is_put_off_for_a_week_at_most(rig):
    await rig.command(rig.mod, "cup", day="friday", time="20:00")
    rig.channel.allow(send_messages=False)
    await ticks(rig, 9, DAY)
    assert (
        "refused" in note(await rig.command(rig.mod, "cup", channel=rig.guild.add_channel())).text
    )
    await ticks(rig, 2, DAY)
    assert await rig.rows("SELECT id FROM nights") == []


async def test_a_bystander_may_bring_a_board_down_only_so_often(rig):
    await rig.begin(rig.ann, rig.bob)
    for person in (rig.cyd, rig.ann) * 5:
        await rig.command(person, "board")
    board = rig.board()
    assert refused(await rig.command(rig.cyd, "board"), "too-often", times=5, minutes=10, wait=10)
    assert rig.board() is board
    await rig.command(rig.ann, "board")
    assert rig.board() is not board


async def test_a_lobby_that_makes_way_for_a_replay_is_told_that_it_is_for_a_cup(rig):
    await begin_cup(rig)
    thread = await thread_of(rig, rig.bob)
    await rig.command(rig.mod, "end", channel=thread)
    await rig.command(rig.mod, "start", channel=thread)
    lobby = rig.board(thread)
    assert lobby.has(":begin")
    await ticks(rig, 3, 10)
    assert EN("ending-cup") in lobby.text
    assert await matches(rig) == {("Bob", "Cyd"): thread}
