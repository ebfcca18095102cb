import pytest

from bot.services.game.timing import DAY, HOUR, MINUTE
from bot.ui.text.phone import wrapped
from tests.wire.staging import EN, results, stage, totals


def ends_in(rig, seconds):
    return f"<t:{rig.clock.now() + seconds:.0f}:R>" in rig.board().text


async def timeouts(rig):
    return await rig.rows("SELECT seat, action FROM moves WHERE timeout = 1 ORDER BY number")


@pytest.mark.parametrize(
    ("options", "seconds"), [({"pace": "blitz"}, 20), ({}, 120), ({"pace": "slow"}, DAY)]
)
async def test_each_roll_or_score_gets_the_pace_and_a_hold_buys_nothing(rig, options, seconds):
    first, _ = await rig.begin(rig.ann, rig.bob, **options)
    assert ends_in(rig, seconds)
    await rig.wait(seconds - 1)
    await rig.tap(first, ":roll")
    assert ends_in(rig, seconds)
    await rig.wait(seconds - 1)
    await rig.tap(first, ":hold:0")
    assert ends_in(rig, 1)
    assert await timeouts(rig) == []
    await rig.wait(1)
    assert await timeouts(rig) == [(0, "score")]
    # The news of the timeout may take the countdown's line, but not the clock's.
    assert f"<t:{rig.clock.now() + seconds:.0f}:" in rig.board().text


async def test_a_timeout_takes_the_best_box_and_rolls_only_if_need_be(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    await stage(rig, 0, "23456")
    await rig.wait(120)
    [board] = rig.channel.messages
    assert f"Time ran out for **{first.name}**" in board.text
    assert f"{first.name}: Lg straight +40" in board.text
    assert board.pinged == [second]
    assert not board.has(":undo")
    await rig.wait(120)
    assert await timeouts(rig) == [(0, "score"), (1, "roll"), (1, "score")]


async def test_two_timeouts_in_a_row_put_a_player_out_and_two_apart_do_not(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    for plays in (False, True, False):
        await (rig.turn(first) if plays else rig.wait(120))
        await rig.turn(second)
    assert (await rig.table()).people == [0, 1]
    await rig.wait(120)
    assert wrapped(EN("decided-short", boxes=4)) in rig.board().text
    game = (await rig.play()).game
    assert await results(rig) == {first: (game.total(0), 2, 0), second: (game.total(1), 1, 1)}
    assert [len(seat.card.boxes) for seat in game.seats] == [4, 13]


async def test_the_others_play_on_when_the_host_vanishes(rig):
    seated = await rig.begin(rig.ann, rig.bob, rig.cyd)
    for person in seated * 2:
        await (rig.wait(120) if person is rig.ann else rig.turn(person))
    table = await rig.table()
    assert table.players[table.host].name == "Bob"
    next_up = next(person for person in seated if person is not rig.ann)
    assert set(rig.board().pinged) - {rig.ann} == {next_up}
    assert "Round 3 of 13" in rig.board().text


async def test_a_table_that_everyone_walks_away_from_ends_and_frees_its_channel(rig):
    await rig.begin(rig.ann, rig.bob, rig.cyd, pace="blitz")
    for _ in range(6):
        await rig.wait(20)
    assert "No result" in rig.board().text
    await rig.command(rig.mod, "start")
    assert "New game" in rig.board().text


@pytest.mark.parametrize("tap_first", [True, False])
async def test_a_score_and_the_timeout_together_fill_one_box(rig, tap_first):
    first, _ = await rig.begin(rig.ann, rig.bob)
    await stage(rig, 0, "23456")
    board = rig.board().snapshot()
    # The timeout redraws the board before it strikes, and that is where the tap gets in.
    redraw = rig.discord.faults.hold("edit_message")
    rig.clock.advance(120)
    await rig.discord.until(lambda: redraw.hits)
    if not tap_first:
        redraw.release()
        await rig.settle()
    call = await first.choose(board, ":score", "chance")
    redraw.release()
    await rig.done(call)
    cards = [seat.card.boxes for seat in (await rig.table()).game.seats]
    assert cards == [{"chance": 20} if tap_first else {"large_straight": 40}, {}]
    assert totals(rig.board()) == [20 if tap_first else 40, 0]


async def test_a_slow_turn_gets_one_reminder_and_times_out_long_after_its_last_token(rig):
    first, second = await rig.begin(rig.ann, rig.bob, pace="slow")
    called = rig.board()
    await rig.wait(18 * HOUR)
    [reminder] = rig.channel.messages
    assert reminder is not called
    assert reminder.content.replace("\n", " ") == EN("call-reminder", mentions=first.mention)
    assert reminder.pinged == [first]
    assert ends_in(rig, 6 * HOUR)
    await rig.tap(first, ":roll")
    await rig.wait(23 * HOUR)
    assert rig.channel.messages == [reminder]
    await rig.wait(HOUR)
    [board] = rig.channel.messages
    assert board.pinged == [second]


async def test_a_solo_game_has_a_clock_only_while_it_has_company(rig):
    await rig.begin(rig.ann, pace="blitz")
    await rig.wait(DAY)
    assert "<t:" not in rig.board().text
    await rig.tap(rig.bob, ":join")
    assert ends_in(rig, 20)
    assert rig.board().pinged == [rig.ann]
    await rig.command(rig.bob, "leave")
    await rig.wait(DAY)
    assert "<t:" not in rig.board().text
    assert await timeouts(rig) == []


@pytest.mark.parametrize(("pace", "seconds"), [("blitz", 15 * MINUTE), ("slow", DAY)])
async def test_an_idle_lobby_expires_and_frees_the_channel(rig, pace, seconds):
    await rig.command(rig.ann, "start", pace=pace)
    await rig.wait(seconds - 1)
    await rig.tap(rig.bob, ":join")
    closes, options = rig.clock.now() + seconds, await rig.options(rig.ann)
    assert f"<t:{closes:.0f}:R>" in options.text
    await rig.wait(closes - 1 - rig.clock.now())
    assert rig.board().has(":join")
    await rig.wait(1)
    assert EN("ending-expired") in rig.board().text
    assert not rig.board().has(":join")
    await rig.command(rig.cyd, "start")
    assert "**Cyd** (host)" in rig.board().text


@pytest.mark.parametrize("mode", ["turns", "party"])
async def test_a_first_timeout_warns_of_the_second(rig, mode):
    first, second = await rig.begin(rig.ann, rig.bob, mode=mode)
    if mode == "party":
        await rig.turn(second, (await rig.tap(second, ":open")).message)
        await rig.wait(360)
        assert EN("last-chance") in (await rig.tap(first, ":open")).message.text
        assert EN("last-chance") not in (await rig.tap(second, ":open")).message.text
        return
    await rig.wait(120)
    assert f"for **{first.name}**\n{EN('last-chance')}" in rig.board().text
    await rig.turn(second)
    assert EN("last-chance") in rig.board().content
    await rig.turn(first)
    assert EN("last-chance") not in rig.board().text
