"""More time: the one who waits gives a week, and nothing that restarts a clock takes it back."""

from dataclasses import replace

import pytest

from bot.engine.errors import Refusal
from bot.services.game import more_time, timing
from bot.services.game.table import Timer
from tests.wire.watching import ticks

HOUR, DAY, WEEK = 3600, 86400, 7 * 86400
GIVE = ":more-time"


async def deadline(rig):
    return (await rig.table()).timer.deadline


async def given(rig):
    """A slow game in which a week was given: its mover, the giver, and the new deadline."""
    mover, giver = await rig.begin(rig.ann, rig.bob, pace="slow")
    before = await deadline(rig)
    await rig.tap(giver, GIVE)
    return mover, giver, before + WEEK


async def test_the_board_shows_the_new_deadline_and_the_giver_and_pings_nobody(rig):
    mover, giver = await rig.begin(rig.ann, rig.bob, pace="slow")
    board, until = rig.board(), await deadline(rig) + WEEK
    messages, rows = list(rig.channel.messages), board.text.count("\n")
    await rig.tap(giver, GIVE)
    assert rig.channel.messages == messages
    assert f"<t:{until:.0f}:d> <t:{until:.0f}:t>" in board.text
    assert f"{giver.name}** gave more time" in board.text
    assert board.text.count("\n") == rows
    await rig.turn(mover)
    await rig.turn(giver)
    assert await deadline(rig) == rig.clock.now() + DAY
    assert "gave more time" not in rig.board().text


async def test_the_mover_an_onlooker_and_a_fourth_week_are_told_why_not(rig):
    mover, giver, until = await given(rig)
    assert "Only the player who is waiting" in (await rig.tap(mover, GIVE)).message.text
    assert "not" in (await rig.tap(rig.cyd, GIVE)).message.text
    assert await deadline(rig) == until
    for _ in range(2):
        await rig.tap(giver, GIVE)
    assert "3 extra weeks" in (await rig.tap(giver, GIVE)).message.text
    assert await deadline(rig) == until + 2 * WEEK
    await rig.wait(WEEK)
    await rig.tap(giver, GIVE)
    assert await deadline(rig) == until + 3 * WEEK


async def test_a_double_tap_or_two_taps_on_one_board_give_one_week(rig):
    _, giver = await rig.begin(rig.ann, rig.bob, pace="slow")
    seen, until = rig.board().snapshot(), await deadline(rig) + WEEK
    await rig.double_tap(giver, GIVE)
    await rig.tap(giver, GIVE, seen)
    assert await deadline(rig) == until


@pytest.mark.parametrize(
    ("others", "options"),
    [
        (1, {"pace": "live"}),
        (2, {"pace": "slow"}),
        (0, {"pace": "slow", "computer": "easy"}),
        (1, {"pace": "slow", "mode": "party"}),
    ],
)
async def test_other_games_do_not_offer_it(rig, others, options):
    await rig.command(rig.ann, "start", **options)
    for person in (rig.bob, rig.cyd)[:others]:
        await rig.tap(person, ":join")
    if rig.board().has(":begin"):
        await rig.tap(rig.ann, ":begin")
    assert (await rig.table()).game
    assert not rig.board().has(GIVE)


async def test_it_outlasts_rolls_a_restart_and_the_undo_of_either_player(rig):
    giver, mover = await rig.begin(rig.ann, rig.bob, pace="slow")
    await rig.turn(giver)
    until = await deadline(rig) + WEEK
    await rig.tap(giver, GIVE)
    await rig.tap(giver, ":undo")
    assert await deadline(rig) == rig.clock.now() + DAY
    await rig.choose(giver, ":score", "chance")
    assert await deadline(rig) == until
    await rig.restart()
    await rig.wait(2 * DAY)
    await rig.turn(mover)
    await rig.tap(mover, GIVE)
    await rig.tap(mover, ":undo")
    await rig.tap(mover, ":roll")
    assert await deadline(rig) == until


async def test_it_outlasts_the_refund_for_a_deleted_board(rig):
    _, giver, until = await given(rig)
    rig.board().delete()
    await rig.wait(HOUR)
    await rig.command(giver, "board")
    table = await rig.table()
    assert table.timer.deadline == until
    assert timing.restart(table, rig.clock.now()).timer.deadline == until


async def test_an_outage_is_added_to_it_and_a_roll_keeps_that(rig):
    mover, _, until = await given(rig)
    await rig.restart(down_for=3 * DAY)
    await rig.wait(until - rig.clock.now())
    await ticks(rig, 2, 1)
    assert await deadline(rig) == pytest.approx(until + 3 * DAY, abs=30)
    await rig.tap(mover, ":roll")
    assert await deadline(rig) == pytest.approx(until + 3 * DAY, abs=30)


async def test_a_paused_clock_goes_on_with_the_week_added(rig):
    _, giver = await rig.begin(rig.ann, rig.bob, pace="slow")
    table, now = await rig.table(), rig.clock.now()
    paused = replace(table, timer=Timer(now, version=table.version, paused=True))
    timer = more_time.give(paused, giver.id, 0, now).timer
    assert (timer.deadline, timer.paused) == (now + DAY + WEEK, False)


async def test_a_cups_match_refuses_it(rig):
    _, giver = await rig.begin(rig.ann, rig.bob, pace="slow")
    match = replace(await rig.table(), cup_id="CUP")
    with pytest.raises(Refusal, match="more-time-not-here"):
        more_time.give(match, giver.id, more_time.shown_deadline(match), rig.clock.now())


@pytest.mark.parametrize("apps_wake_threads", [True, False])
async def test_three_weeks_in_an_archived_thread_end_with_a_new_warning(rig, apps_wake_threads):
    rig.discord.apps_wake_threads = apps_wake_threads
    await rig.command(rig.ann, "challenge", player=rig.bob, pace="relaxed")
    (thread,) = rig.channel.threads
    await rig.tap(rig.bob, ":join", rig.board(thread))
    table = await rig.table(rig.board(thread))
    mover, giver = (rig.discord.people[player.id] for player in table.players)
    await rig.wait(2 * DAY + 1)
    warning = rig.board(thread)
    assert warning.pinged == [mover]
    thread.archive()
    for _ in range(3):
        await rig.tap(giver, GIVE, rig.board(thread))
    quiet = rig.board(thread)
    assert quiet is warning or not quiet.pinged
    assert "nearly up" not in quiet.text

    await rig.wait(20 * DAY)
    assert rig.board(thread) is quiet
    assert thread.archived
    await rig.wait(DAY)
    assert rig.board(thread) is not quiet
    assert rig.board(thread).pinged == [mover]
    assert "nearly up" in rig.board(thread).text
    await rig.turn(mover, rig.board(thread))
    table = await rig.table(rig.board(thread))
    assert (table.movers, table.players[0].timeouts) == ((1,), 0)


async def test_a_new_game_does_not_take_its_channel_and_the_clock_still_runs_out(rig):
    _, _, until = await given(rig)
    game_id = (await rig.table()).id
    await rig.wait(WEEK)
    await rig.command(rig.cyd, "start")
    table = await rig.table()
    assert (table.id, table.holds_channel, table.players[0].timeouts) == (game_id, True, 0)
    await rig.wait(until - rig.clock.now())
    assert (await rig.table()).players[0].timeouts == 1


async def test_games_offers_it_to_the_one_who_waits_once_time_is_nearly_up(rig):
    mover, giver = await rig.begin(rig.ann, rig.bob, pace="slow")
    until = await deadline(rig) + WEEK
    assert not (await rig.command(giver, "games")).message.has(GIVE)
    await rig.wait(19 * HOUR)
    assert not (await rig.command(mover, "games")).message.has(GIVE)
    listing = (await rig.command(giver, "games")).message
    await rig.tap(giver, GIVE, listing)
    assert f"<t:{until:.0f}:R>" in listing.text
    assert f"<t:{until:.0f}:d> <t:{until:.0f}:t>" in rig.board().text
