"""Games at slow and relaxed pace."""

import pytest

from tests.wire.staging import EN, at_once, near_the_end, refused, results
from tests.wire.watching import ticks

DAY = 86400


async def in_thread(rig, pace="relaxed"):
    """Ann and Bob begin a game, whose thread becomes the rig's channel. Gives them by seat."""
    await rig.command(rig.ann, "challenge", player=rig.bob, pace=pace)
    rig.parent, [rig.channel] = rig.channel, rig.channel.threads
    await rig.tap(rig.bob, ":join")
    return [rig.discord.people[player.user_id] for player in (await rig.table()).players]


async def test_a_relaxed_lobby_moves_to_a_thread_once_when_it_begins(rig):
    await rig.command(rig.ann, "start", pace="relaxed")
    lobby = rig.board()
    await rig.tap(rig.bob, ":join")
    assert refused(await rig.tap(rig.bob, ":begin"), "host-only")
    await rig.wait(121)
    await at_once(rig, rig.ann.tap(lobby, ":begin"), rig.bob.tap(lobby, ":begin"))
    [thread] = rig.channel.threads
    assert (thread.name, f"<#{thread.id}>" in lobby.content) == ("Ann vs Bob", True)
    await rig.restart()
    assert len(rig.board(thread).pinged) == len(rig.boards(thread)) == 1
    await rig.command(rig.cyd, "start")
    assert rig.board().has(":begin")


async def test_a_step_has_three_days_and_a_reminder_on_the_last(rig):
    first, _ = await in_thread(rig)
    turn = rig.board()
    await rig.wait(2 * DAY - 60)
    assert rig.board() is turn
    await rig.wait(61)
    assert ("nearly up" in rig.board().content, rig.board().pinged) == (True, [first])
    await rig.wait(DAY - 60)
    assert not (await rig.table()).moves
    await rig.wait(61)
    assert (await rig.table()).game.seats[0].last.timeout


async def test_an_archived_thread_wakes_and_plays_on(rig):
    first, second = await in_thread(rig)
    for person in (first, second):
        rig.channel.archive()
        await rig.restart(down_for=DAY)
        await rig.tap(person, ":roll")
        await rig.choose(person, ":score", "chance")
    assert ((await rig.table()).round, [each.pinged for each in rig.boards()]) == (2, [[first]])


@pytest.mark.parametrize(
    ("pace", "away", "told"), [("slow", 61, 1), ("relaxed", 61, 1), ("slow", 30, 0)]
)
async def test_a_result_pings_whoever_has_not_tapped_in_the_last_minute_once(rig, pace, away, told):
    first, second = await in_thread(rig, pace)
    await near_the_end(rig, 200, 100)
    await rig.choose(first, ":score", "ones")
    await rig.wait(away)
    await rig.choose(second, ":score", "ones")
    await ticks(rig, 2, 5)
    await rig.restart()
    await ticks(rig, 2, 10)
    assert [(each.has(":rematch"), each.pinged) for each in rig.boards()] == [
        (True, [first] * told)
    ]


async def test_those_who_both_stay_away_hear_that_it_came_to_nothing(rig):
    first, second = await in_thread(rig, "slow")
    await rig.turn(first)
    await rig.command(first, "leave")
    await rig.wait(DAY)
    await rig.command(rig.mod, "end")
    assert rig.board().pinged == [second]


async def test_a_lobby_that_was_left_behind_leads_to_the_thread_at_its_next_tap(rig):
    await rig.command(rig.ann, "start", pace="relaxed")
    await rig.tap(rig.bob, ":join")
    lobby, thread = rig.board(), rig.channel.add_thread("moved")
    await rig.bot.services.lobbies.begin((await rig.table()).id, rig.ann.id, "1", thread.id)
    await rig.restart()
    await rig.tap(rig.cyd, ":join", lobby)
    assert (f"<#{thread.id}>" in lobby.content, lobby.controls) == (True, [])
    assert len((await rig.table(rig.board(thread))).players) == 3


async def test_the_result_says_why_a_card_that_the_clock_filled_is_last_and_calls_its_player(rig):
    first, second = await rig.begin(rig.ann, rig.bob, pace="slow")
    await near_the_end(rig, 200, 100)
    table = await rig.table()
    await rig.bot.services.tables.change(table.id, lambda t: t.with_player(0, timeouts=7))
    await rig.choose(first, ":score", "ones")
    await rig.wait(120)
    await rig.choose(second, ":score", "ones")
    assert EN("why-clock", names=f"**{first.name}**") in rig.board().text
    assert (await results(rig), rig.board().pinged) == (
        {first: (200, 2, 0), second: (100, 1, 1)},
        [first],
    )
