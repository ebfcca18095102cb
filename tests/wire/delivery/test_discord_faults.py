"""Requests that fail, replies that are lost, and connections that drop."""

import pytest

from bot.ui.transport import internals
from tests.wire.staging import held
from tests.wire.watching import deadline_on, moment_on, moves, notes, requests, ticks


@pytest.mark.parametrize(
    "fault",
    [
        lambda faults: faults.rate_limit("callback").times(2),
        lambda faults: faults.fail("callback", status=500),
        lambda faults: faults.fail("callback", status=500, applied=True),
        lambda faults: faults.drop("callback"),
        lambda faults: faults.drop("callback", applied=True),
    ],
    ids=["429", "500", "500 once applied", "lost request", "lost reply"],
)
async def test_a_fault_in_a_taps_answer_costs_no_move_and_doubles_none(rig, fault):
    await rig.begin(rig.ann)
    await rig.tap(rig.ann, ":roll")
    requests(rig)
    planted = fault(rig.discord.faults)
    call = await rig.tap(rig.ann, ":hold:2")
    await ticks(rig, 2, 30)
    assert (held(rig.board()), notes(call)) == ([2], [])
    assert requests(rig) == ["callback"] * (len(planted.hits) + 1)


async def test_a_tap_that_expires_before_its_answer_still_reaches_the_board(rig):
    rig.expect_unanswered = True
    await rig.begin(rig.ann)
    slow = rig.discord.faults.hold("callback")
    rig.ann.tap(rig.board(), ":roll")
    await rig.discord.until(lambda: slow.hits)
    rig.clock.advance(4)
    slow.release()
    await rig.settle()
    assert moment_on(rig.board()) == (1, 0, 1)


async def test_a_lost_reply_to_a_new_board_leaves_one_board_and_one_ping(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    rig.discord.faults.drop("create_message", applied=True)
    await rig.turn(first)
    posted = rig.board()
    await rig.wait(5)
    assert (rig.boards(), posted.pinged) == ([posted], [second])
    assert deadline_on(posted) == rig.clock.now() + 120


@pytest.mark.parametrize("code", [10015, 50027], ids=["unknown", "expired"])
async def test_the_bot_deletes_an_old_board_itself_if_the_taps_token_is_refused(rig, code):
    first, second = await rig.begin(rig.ann, rig.bob)
    refused = rig.discord.faults.fail("delete_reply", code=code)
    await rig.turn(first)
    assert (len(refused.hits), [each.pinged for each in rig.boards()]) == (1, [[second]])


async def test_a_post_that_is_found_again_loses_an_undo_that_has_closed_since(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    await rig.tap(first, ":roll")
    await rig.wait(118)
    rig.discord.faults.fail("create_message", status=503, applied=True)
    await rig.choose(first, ":score", "chance")
    posted = rig.board().snapshot()
    await rig.wait(2)
    [board] = rig.boards()
    assert (board.id, board.text, board.pinged) == (posted.id, posted.text, [second])
    assert posted.has(":undo") and not board.has(":undo")


async def test_a_post_that_is_found_again_later_shows_the_game_as_it_is_then(rig):
    first, _ = await rig.begin(rig.ann, rig.bob)
    rig.discord.faults.drop("create_message", applied=True)
    await rig.turn(first)
    lost = rig.board()
    rig.discord.faults.fail("create_message", status=503)
    await rig.command(rig.ann, "end")
    await rig.wait(1)
    assert rig.bot.words("en")("end-votes", votes=1, players=2) not in lost.text
    await rig.wait(10)
    assert rig.boards() == [lost]
    assert rig.bot.words("en")("end-votes", votes=1, players=2) in lost.text


async def test_a_tap_on_a_board_that_the_bot_never_heard_of_leaves_only_one(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    rig.discord.faults.drop("create_message", applied=True)
    await rig.turn(first)
    assert len(rig.boards()) == 2
    await rig.tap(second, ":roll")
    assert [moment_on(board) for board in rig.boards()] == [(1, 1, 1)]


async def test_an_old_board_is_deleted_at_a_later_try(rig):
    await rig.begin(rig.ann)
    rig.discord.faults.fail("delete_message", status=503)
    await rig.command(rig.ann, "board")
    _, new = rig.boards()
    await rig.wait(5)
    assert rig.boards() == [new]


async def test_bringing_the_board_down_buys_no_time(rig):
    first, _ = await rig.begin(rig.ann, rig.bob)
    deadline = deadline_on(rig.board())
    await rig.wait(100)
    await rig.command(first, "board")
    assert deadline_on(rig.board()) == deadline


async def test_an_outage_times_nobody_out_and_is_retried_ever_more_slowly(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    outage = rig.discord.faults.fail("create_message edit_message", status=503).always()
    await rig.turn(first)
    await ticks(rig, 120, 30)
    assert await moves(rig) == [("roll", 0, 0), ("score", 0, 0)]
    assert len(outage.hits) <= 12

    outage.release()
    await rig.wait(3600)
    [board] = rig.boards()
    assert (board.pinged, deadline_on(board)) == ([second], rig.clock.now() + 120)


async def test_a_board_too_old_to_edit_is_posted_anew(rig):
    rig.discord.refuse_old_edits = True
    await rig.begin(rig.ann, rig.bob, pace="slow")
    old = rig.board()
    await rig.wait(2 * 3600)
    await rig.command(rig.bob, "end")
    [board] = rig.boards()
    assert old.deleted
    assert rig.bot.words("en")("end-votes", votes=1, players=2) in board.text


@pytest.mark.parametrize("how", ["disconnect", "reconnect"])
async def test_a_tap_made_while_the_gateway_reconnects_counts_once(rig, how):
    await rig.begin(rig.ann)
    getattr(rig.discord.gateway, how)()
    await rig.tap(rig.ann, ":roll")
    assert await moves(rig) == [("roll", 0, 0)]
    assert (rig.discord.gateway.identifies, rig.discord.gateway.resumes) == (1, 1)


async def test_time_without_a_gateway_is_given_back(rig):
    await rig.begin(rig.ann, rig.bob)
    await rig.wait(30)
    shard = rig.bot.get_shard(0)
    await shard.disconnect()
    await rig.discord.until(lambda: not rig.bot.services.uptime.shards.ids)
    await rig.wait(600)
    await shard.connect()
    await rig.discord.until(lambda: rig.bot.services.uptime.shards.ids)
    await rig.wait(1)
    assert await moves(rig) == []
    assert deadline_on(rig.board()) == rig.clock.now() + 89


@pytest.mark.parametrize("route", ["create_message", "callback", "delete_reply"])
async def test_a_request_that_is_never_answered_is_given_up(rig, route, monkeypatch):
    # A first answer is tried twice, and then a board waits 5 seconds for a tick of the upkeep.
    assert 2 * internals.SILENCE_SECONDS + 6 < 30
    monkeypatch.setattr(internals, "SILENCE_SECONDS", 0.5)
    await rig.restart()
    first, second = await rig.begin(rig.ann, rig.bob)
    await rig.tap(first, ":roll")
    hung = rig.discord.faults.hold(route)
    await rig.choose(first, ":score", rig.board().control(":score")["options"][0]["value"])
    await rig.wait(5)
    assert (len(hung.hits), [board.pinged for board in rig.boards()]) == (1, [[second]])
    assert rig.discord.gateway.resumes == 0


async def play_enough_for_a_chart(rig):
    for _ in range(2):
        await rig.begin(rig.ann)
        await rig.play()


@pytest.mark.parametrize("upload", ["review", "record", "stats", "export", "review button"])
async def test_an_upload_on_a_slow_line_is_acknowledged_first(rig, upload):
    await play_enough_for_a_chart(rig)
    menu = (await rig.command(rig.ann, "me")).message
    profile = (await rig.command(rig.ann, "stats")).message
    slow = rig.discord.faults.hold(lambda request: bool(request.files))
    if upload == "export":
        call = rig.ann.tap(menu, ":export")
    elif upload == "stats":
        call = rig.ann.tap(profile, ":scores:profile")
    elif upload == "review button":
        call = rig.ann.tap(rig.board(), ":review")
    else:
        call = rig.ann.command(rig.channel, f"yahtzee {upload}")
    await rig.discord.until(lambda: slow.hits, 60)
    assert call.response
    rig.clock.advance(10)
    slow.release()
    await rig.settle()
    [answer] = call.messages
    assert (len(answer.attachments), answer.ephemeral) == (1, True)


async def test_an_upload_that_fails_leaves_nothing_thinking(rig):
    await play_enough_for_a_chart(rig)
    before = rig.channel.messages
    rig.discord.faults.fail(lambda request: bool(request.files), code=40005)
    call = await rig.command(rig.ann, "record")
    assert (rig.channel.messages, notes(call)) == (before, [rig.bot.words("en")("error-discord")])


async def test_a_failure_after_a_change_says_that_it_is_saved(rig):
    rig.discord.faults.fail("create_message", status=503)
    call = await rig.command(rig.mod, "settings", pace="slow", daily_channel=rig.channel)
    assert notes(call) == [rig.bot.words("en")("error-discord-saved")]
    assert (await rig.bot.services.guilds.settings(rig.guild.id)).pace == "slow"


async def test_a_tap_whose_change_is_saved_says_so_too(rig):
    menu = (await rig.command(rig.ann, "me")).message
    rig.discord.faults.fail("callback", status=400)
    assert notes(await rig.tap(rig.ann, ":plain", menu)) == [
        rig.bot.words("en")("error-discord-saved")
    ]
    assert rig.ann.id in rig.bot.services.privacy.plain
