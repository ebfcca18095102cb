"""Who is pinged, and when: invitations, rematches, warnings and a party's pace."""

import pytest

from tests.services.club import stored_about
from tests.wire.game.test_party import party, take_turns
from tests.wire.loaded import erase, game
from tests.wire.staging import EN, note, refused
from tests.wire.watching import deadline_on


async def test_an_opponent_is_pinged_once_and_the_call_goes_when_they_join(rig):
    assert refused(await rig.command(rig.ann, "start", opponent=rig.ann), "opponent-is-you")
    call = await rig.command(rig.ann, "start", opponent=rig.discord.bot)
    assert refused(call, "opponent-is-bot")
    await rig.command(rig.ann, "start", opponent=rig.bob)
    assert rig.board().pinged == [rig.bob]
    await rig.command(rig.ann, "board")
    assert (rig.board().pinged, rig.bob.mention in rig.board().content) == ([], True)
    await rig.tap(rig.bob, ":join")
    assert rig.board().content == ""


async def test_an_invitation_is_exported_and_erased_with_its_guest(rig):
    await rig.command(rig.ann, "start", opponent=rig.bob)
    stored = await stored_about(rig.bot.services, rig.bob.id)
    assert stored["invitations"] == [(await rig.table()).id]
    await erase(rig, rig.bob)
    assert not await rig.rows("SELECT 1 FROM games WHERE state LIKE ?", f"%{rig.bob.id}%")


async def test_a_rematch_pings_the_others_once_and_only_for_one_who_played(rig):
    await game(rig, {rig.ann: 110, rig.bob: 62, rig.cyd: 18})
    final = rig.board()
    for person, pinged in ((rig.mod, set()), (rig.bob, {rig.ann, rig.cyd}), (rig.bob, set())):
        await rig.tap(person, ":rematch", final)
        assert set(rig.board().pinged) == pinged
        await rig.tap_option(person, ":leave")


async def test_a_rematch_in_a_thread_has_the_same_table(rig):
    await rig.command(rig.ann, "start", computer="easy")
    await rig.choose_option(rig.ann, ":computers", "hard")
    await rig.tap(rig.bob, ":join")
    await rig.tap(rig.ann, ":begin")
    before = [(player.user_id, player.level) for player in (await rig.table()).players]
    await rig.command(rig.mod, "end")
    final = rig.board()
    await rig.command(rig.cyd, "start")
    await rig.tap(rig.ann, ":thread", note(await rig.tap(rig.ann, ":rematch", final)))
    thread = list(rig.discord.channels.values())[-1]
    assert rig.board(thread).pinged == [rig.bob]
    await rig.tap(rig.bob, ":join", rig.board(thread))
    await rig.tap(rig.ann, ":begin", rig.board(thread))
    after = (await rig.table(rig.board(thread))).players
    assert [(player.user_id, player.level) for player in after] == before[1:] + before[:1]


async def test_the_host_changes_rules_and_pace_in_the_lobby(rig):
    await rig.command(rig.ann, "start")
    await rig.tap(rig.bob, ":join")
    assert not (await rig.options(rig.bob)).has(":set-rules")
    await rig.choose_option(rig.ann, ":set-rules", "yatzy")
    await rig.choose_option(rig.ann, ":set-pace", "slow")
    options = await rig.options(rig.ann)
    assert deadline_on(options) == rig.clock.now() + 86400
    await rig.tap(rig.ann, ":begin")
    assert refused(await rig.choose(rig.ann, ":set-pace", "blitz", options), "already-begun")
    assert "of 15** · Yatzy" in rig.board().text
    until = rig.clock.now() + 86400
    assert f"24 h, until <t:{until:.0f}:d> <t:{until:.0f}:t>" in rig.board().text


@pytest.mark.parametrize(("pace", "after", "pings"), [("live", 90, True), ("blitz", 15, False)])
async def test_a_clock_warns_once_near_its_end_even_across_a_restart(rig, pace, after, pings):
    first, _ = await rig.begin(rig.ann, rig.bob, pace=pace)
    called, warning = rig.board(), EN("call-reminder", mentions=first.mention)
    await rig.wait(after - 1)
    assert called.content != warning
    await rig.wait(1)
    [warned] = rig.channel.messages
    text = warned.content.replace("\n", " ")
    assert (text, warned is not called, warned.pinged) == (warning, pings, [first])
    await rig.restart()
    await rig.wait(1)
    await rig.tap(first, ":roll")
    assert warned.content != warning
    await rig.wait(after)
    assert (rig.channel.messages, warned.content.replace("\n", " ")) == ([warned], warning)


@pytest.mark.parametrize(("pace", "left"), [("live", 45), ("slow", 3 * 86400)])
async def test_a_party_gives_its_last_quarter_45_seconds(rig, pace, left):
    people = [rig.ann, rig.bob, rig.cyd, rig.mod]
    boards = await party(rig, *people, pace=pace)
    whole = deadline_on(rig.board())
    await take_turns(rig, boards, people[:2])
    assert (await rig.table()).timer.deadline == whole
    await take_turns(rig, boards, people[2:3])
    deadline = rig.clock.now() + left
    await rig.wait(4)
    assert deadline_on(rig.board()) == deadline
    await rig.wait(left - 24)
    assert rig.board().pinged == [rig.mod]
    await rig.wait(20)
    assert (await rig.table()).round == 2


async def test_a_new_round_pings_only_those_who_have_not_tapped_for_a_minute(rig):
    boards = await party(rig, rig.ann, rig.bob)
    public = rig.board()
    await take_turns(rig, boards, [rig.ann, rig.bob])
    assert rig.boards() == [public]
    assert "Round 2 of" in public.text
    await take_turns(rig, boards, [rig.ann])
    await rig.wait(61)
    await take_turns(rig, boards, [rig.bob])
    assert rig.board().pinged == [rig.ann]


async def test_one_who_misses_two_party_rounds_is_told_and_so_is_the_one_left(rig):
    boards = await party(rig, rig.ann, rig.bob)
    await take_turns(rig, boards, [rig.ann, rig.bob])
    for _ in range(2):
        await take_turns(rig, boards, [rig.ann])
        await rig.wait(360)
    assert EN("call-timed-out", mentions=rig.bob.mention) in rig.board().content
    assert set(rig.board().pinged) == {rig.ann, rig.bob}
    assert refused(await rig.tap(rig.bob, ":open"), "timed-out")
    for board in (rig.board(), (await rig.tap(rig.ann, ":open")).message):
        assert EN("decided-short", boxes=4) in board.text.replace("\n", " ")


@pytest.mark.parametrize("played", [False, True])
async def test_the_one_left_in_turns_is_pinged_once_and_so_is_the_one_who_timed_out(rig, played):
    first, second = await rig.begin(rig.ann, rig.bob)
    for person in (first, second) if played else ():
        await rig.turn(person)
    for _ in range(2):
        await rig.turn(first)
        before = rig.board()
        await rig.wait(120)
    [board] = rig.boards()
    assert (board is not before, set(board.pinged)) == (True, {first, second})
    await rig.turn(first)
    assert (rig.boards(), board.content) == ([board], "")


@pytest.mark.parametrize("leaver", [0, 1])
async def test_a_leaver_who_hands_the_turn_to_the_one_left_pings_them(rig, leaver):
    people = await rig.begin(rig.ann, rig.bob, pace="slow")
    left = people[1 - leaver]
    await rig.command(people[leaver], "leave")
    [board] = rig.boards()
    assert board.pinged == ([] if leaver else [left])
    await rig.turn(left)
    assert rig.boards() == [board]


@pytest.mark.parametrize("kicked", [False, True])
async def test_a_guest_who_came_and_went_is_not_invited_again(rig, kicked):
    await rig.command(rig.ann, "start", opponent=rig.bob)
    await rig.tap(rig.bob, ":join")
    await (
        rig.command(rig.ann, "kick", player=rig.bob)
        if kicked
        else rig.tap_option(rig.bob, ":leave")
    )
    assert rig.board().content == ""
