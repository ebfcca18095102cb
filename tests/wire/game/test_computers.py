"""Computer opponents at a table in Discord."""

import re

import pytest

from tests.wire.loaded import fill_cards, game, listed, more_stats, said, verified
from tests.wire.screens import put
from tests.wire.staging import refused


async def to_the_computers_turn(rig):
    await rig.begin(rig.ann, computer="perfect")
    table = await rig.table()
    if table.players[0].user_id:
        await rig.turn(rig.ann)
    return 1 - table.seat_of(rig.ann.id)


async def test_the_host_adds_and_removes_computers_in_the_lobby(rig):
    await rig.command(rig.ann, "start", computer="easy")
    await rig.choose_option(rig.ann, ":computers", "hard")
    await rig.choose_option(rig.ann, ":computers", "hard")
    assert re.findall(r"🤖 ([^*]+)", rig.board().text) == ["Easy", "Hard", "Hard (2)"]

    options = (await rig.options(rig.ann)).control(":computers")["options"]
    [easy] = [option["value"] for option in options if option["label"] == "Remove 🤖 Easy"]
    await rig.choose_option(rig.ann, ":computers", easy)
    assert [player.level for player in (await rig.table()).players] == [None, "hard", "hard"]


async def test_only_the_host_seats_computers_and_only_while_there_is_room(rig):
    await rig.command(rig.ann, "start")
    await rig.tap(rig.bob, ":join")
    assert "up to the host" in (await rig.tap(rig.bob, ":add-computer")).message.text
    for _ in range(8):
        await rig.choose_option(rig.ann, ":computers", "easy")
    assert "All 10 seats" in (await rig.tap(rig.ann, ":add-computer")).message.text


async def test_a_computer_moves_by_itself_and_the_cards_say_what_it_kept(rig):
    seat = await to_the_computers_turn(rig)
    await rig.wait(7)
    last = (await rig.table()).game.seats[seat].last
    dice = " ".join(map(str, sorted(last.turn.dice)))
    assert re.search(rf"🤖 Perfect: .* \+{last.points}( `{dice}`)?\n", rig.board().text)
    cards = (await rig.tap(rig.ann, ":cards")).message.text
    [line] = [line for line in cards.splitlines() if "Perfect** scored" in line]
    assert ("Kept" in line) == (last.turn.rolls > 1)
    assert line.count("→") == (last.turn.rolls == 3)


async def test_nobody_waits_for_a_computer_and_its_last_dice_are_shown(rig):
    await rig.command(rig.ann, "start", computer="easy")
    await rig.choose_option(rig.ann, ":computers", "hard")
    await rig.tap(rig.ann, ":begin")
    await put(rig, 0)
    for _ in range(13):
        await rig.turn(rig.ann)
    assert rig.board().control(":roll")["label"] == "Finish"
    assert refused(await rig.tap(rig.bob, ":roll"), "not-playing")
    await rig.tap(rig.ann, ":roll")
    table = await rig.table()
    assert table.phase == "finished"
    for seat in table.game.seats:
        assert f"`{' '.join(map(str, sorted(seat.last.turn.dice)))}`" in rig.board().text


async def test_undo_lasts_six_seconds_against_a_computer_unless_the_player_rolls_on(rig):
    await rig.begin(rig.ann, computer="easy")
    await put(rig, 0)
    await rig.turn(rig.ann)
    await rig.wait(6)
    await rig.tap(rig.ann, ":undo")
    assert [len(seat.card.boxes) for seat in (await rig.table()).game.seats] == [0, 0]
    await rig.choose(rig.ann, ":score", "chance")
    await rig.turn(rig.ann)
    shown = rig.board().snapshot()
    await rig.tap(rig.ann, ":roll")
    assert refused(await rig.tap(rig.ann, ":undo", shown), "cannot-undo")
    assert refused(await rig.tap(rig.ann, ":roll", shown), "stale")
    assert [len(seat.card.boxes) for seat in (await rig.table()).game.seats] == [2, 2]


async def test_the_person_after_a_computer_is_pinged_at_once_and_only_once(rig):
    first, second = await rig.begin(rig.ann, rig.bob, computer="easy")
    for person, other in ((first, second), (second, first)) * 2:
        await rig.turn(person)
        board = rig.board()
        assert board.pinged == [other]
        await rig.wait(7)
        assert rig.boards() == [board]


async def test_a_leaver_is_not_shown_the_computers_luck(rig):
    await rig.begin(rig.ann, computer="easy")
    await fill_cards(rig, {rig.ann: 110, None: 18}, until_round=3)
    await rig.command(rig.ann, "leave")
    await rig.wait(1)
    assert (await rig.table()).reviewed
    assert "luck" not in rig.board().text


async def test_a_computer_carries_on_after_a_restart(rig):
    seat = await to_the_computers_turn(rig)
    await rig.restart(down_for=3600)
    await rig.wait(1)
    assert len((await rig.table()).game.seats[seat].card.boxes) == 1
    assert not rig.board().control(":roll")["disabled"]


@pytest.mark.parametrize("rules", ["classic", "hungarian"])
async def test_computers_play_a_whole_game_on_dice_that_verify(rig, rules):
    await rig.command(rig.ann, "start", computer="perfect", rules=rules)
    await rig.choose_option(rig.ann, ":computers", "easy")
    await rig.tap(rig.ann, ":begin")
    await rig.play()
    await rig.wait(1)

    assert (await verified(rig, rig.ann))["over"]
    perfect = next(p for p in (await rig.table()).players if p.level == "perfect")
    assert perfect.outcome.given_away < 0.05
    assert rig.board().has(":review")
    assert not [message for message in rig.channel.messages if message.pinged]


async def test_a_win_against_computers_shows_in_stats_and_not_among_the_wins(rig):
    await game(rig, {rig.ann: 110, None: 62}, computer="hard")
    stats = await said(rig, rig.ann, "stats")
    assert "Against computers: 1, won 1" in (await more_stats(rig, rig.ann)).text
    assert ("Games played: **1**" in stats, "Wins" in stats) == (True, False)
    assert await listed(rig, by="wins") == []
    assert await listed(rig, by="best") == ["🥇 Ann · 110"]


async def test_a_party_won_against_computers_alone_is_no_win_against_people(rig):
    await game(rig, {rig.ann: 110, None: 62}, computer="hard", mode="party")
    stats = await said(rig, rig.ann, "stats")
    assert ("Games played: **1**" in stats, "Wins" in stats) == (True, False)
    assert await listed(rig, by="wins") == []


async def test_a_computer_takes_no_win_from_a_game_between_people(rig):
    await game(rig, {rig.ann: 62, rig.bob: 18, None: 110}, computer="hard")
    assert await listed(rig, by="wins") == [
        "🥇 Ann · 1 win in 1 game",
        "`2.` Bob · 0 wins in 1 game",
    ]
    assert await listed(rig, by="best") == ["🥇 Ann · 62", "🥈 Bob · 18"]


async def test_the_game_ends_when_the_last_person_leaves_and_it_is_their_loss(rig):
    await rig.begin(rig.ann, computer="easy")
    await fill_cards(rig, {rig.ann: 110, None: 18}, until_round=3)
    await rig.command(rig.ann, "leave")
    assert "**🤖 Easy** wins" in rig.board().text
    assert "Against computers: 1, won 0" in (await more_stats(rig, rig.ann)).text


async def test_a_rematch_seats_the_same_computers(rig):
    await game(rig, {rig.ann: 110, None: 62}, computer="normal")
    await rig.tap(rig.ann, ":rematch")
    assert [player.level for player in (await rig.table()).players] == [None, "normal"]
