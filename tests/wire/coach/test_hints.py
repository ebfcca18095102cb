"""Hints, and the practice games that have them."""

import re

import pytest

from bot.store.queries.standings import MEASURES
from tests.wire.loaded import game, listed, more_stats, roll_as
from tests.wire.screens import put
from tests.wire.staging import stage, totals


def unbroken(message):
    """A message's text, with the small print that was broken for a phone in one line again."""
    return re.sub(r"(?m)^-# .*(\n-# .*)+", lambda small: small[0].replace("\n-#", ""), message.text)


async def test_a_hint_is_on_the_board_for_these_dice_however_often_it_is_asked_for(rig):
    await rig.begin(rig.ann, hints=True)
    assert rig.board().control(":hint")["disabled"]
    await roll_as(rig, "23455")
    before, board = (await rig.table()).game, rig.board()
    for _ in range(3):
        call = await rig.tap(rig.ann, ":hint")
        assert not [each for each in call.messages if each.ephemeral]
    hint = "💡 Best: **keep `2 3 4 5`**\n-# Ends in Large straight 56% of the time; otherwise"
    assert hint in unbroken(board)
    assert rig.channel.messages[-1] is board
    assert (await rig.table()).game == before

    await rig.restart()
    await rig.tap(rig.ann, ":hold:0")
    assert hint in unbroken(board)
    await rig.tap(rig.ann, ":roll")
    assert "💡 Best" not in board.text


async def test_a_hint_never_advises_throwing_a_locked_die(rig):
    await rig.begin(rig.ann, hints=True, rules="hungarian")
    await roll_as(rig, "12345", "16663", keep=[0])
    assert "**keep `1 6 6 6`**" in (await rig.tap(rig.ann, ":hint")).message.text


async def test_a_hint_for_a_box_weighs_the_points_now_against_later(rig):
    await rig.begin(rig.ann, hints=True)
    await roll_as(rig, "11111", "11111", "11245")
    text = unbroken((await rig.tap(rig.ann, ":hint")).message)
    assert re.search(r"\*\*2 in Ones\*\*\n-# Saves Chance: −11 points now, \+20\.4 later", text)


async def test_a_costly_box_is_pointed_out_until_undo_or_the_next_roll(rig):
    first, second = await rig.begin(rig.ann, rig.bob, hints=True)
    await roll_as(rig, "11666")
    await rig.choose(first, ":score", "full_house")
    said = (
        f"**{first.name}** lost **11.2** points\n`1 1 6 6 6` → 25 in Full house\n"
        "Better was **keep `6 6 6`**\n-# Ends in Sixes (24+ points) 42%"
    )
    assert said in unbroken(rig.board())
    await rig.tap(first, ":undo")
    assert "⚠️" not in rig.board().text and "Better" not in rig.board().text
    assert "Round 1 of 13" in rig.board().text
    assert totals(rig.board()) == [0, 0]
    await rig.choose(first, ":score", "chance")
    assert "⚠️" in rig.board().text
    assert "11.2" not in rig.board().text
    await rig.tap(second, ":roll")
    assert "⚠️" not in rig.board().text
    await rig.wait(121)
    assert " lost " not in rig.board().text


async def test_a_costly_keep_is_pointed_out_and_a_good_move_is_not(rig):
    await rig.begin(rig.ann, hints=True)
    await roll_as(rig, "23456")
    await rig.choose(rig.ann, ":score", "large_straight")
    assert "⚠️" not in rig.board().text
    await roll_as(rig, "11666")
    await rig.tap(rig.ann, ":hold:0")
    await rig.tap(rig.ann, ":roll")
    assert re.search(r"keep `6 6 6`\*\*\n-# .* \d+% of the time, not \d+%", unbroken(rig.board()))


async def test_a_party_player_alone_sees_their_costly_move(rig):
    await rig.begin(rig.ann, rig.bob, hints=True, mode="party")
    await roll_as(rig, "11666")
    first = rig.discord.people[(await rig.table()).players[0].user_id]
    board = (await rig.tap(first, ":open")).message
    await rig.choose(first, ":score", "ones", board)
    assert "Better was **keep `6 6 6`**" in board.text
    assert board.has(":undo")
    assert "Better" not in rig.board().text


async def test_a_hint_is_for_the_mover_and_for_the_roll_on_the_board(rig):
    first, second = await rig.begin(rig.ann, rig.bob, hints=True)
    await rig.tap(first, ":roll")
    old = rig.board().snapshot()
    assert (await rig.tap(second, ":hint")).message.text == "It is not your turn."
    assert "not playing" in (await rig.tap(rig.cyd, ":hint")).message.text
    await rig.tap(first, ":roll")
    assert "moved on" in (await rig.tap(first, ":hint", old)).message.text


async def test_a_private_party_board_has_hints_too(rig):
    await rig.begin(rig.ann, rig.bob, hints=True, mode="party")
    board = (await rig.tap(rig.bob, ":open")).message
    await rig.tap(rig.bob, ":roll", board)
    assert "💡 Best" in (await rig.tap(rig.bob, ":hint", board)).message.text
    assert board.has(":score")


async def test_a_game_without_hints_has_no_hint_button(rig):
    await rig.begin(rig.ann)
    await rig.tap(rig.ann, ":roll")
    assert not rig.board().has(":hint")
    assert "Practice" not in rig.board().text
    await rig.choose(rig.ann, ":score", rig.board().control(":score")["options"][-1]["value"])
    assert "⚠️" not in rig.board().text


async def test_a_game_with_hints_is_marked_and_stays_off_every_leaderboard(rig):
    await game(rig, {rig.ann: 110, rig.bob: 62}, hints=True)
    final = rig.board()
    assert final.embeds[0]["title"] == "Game over · Classic · Practice"
    assert "rating" not in final.text
    assert "record" not in final.text
    for by in MEASURES:
        assert await listed(rig, by=by) == []
    assert "Practice: 1" in (await more_stats(rig, rig.ann)).text

    await rig.tap(rig.ann, ":rematch", final)
    assert "Hints are on" in rig.board().text


@pytest.mark.parametrize(
    ("points", "aim"), [(0, "a joker (five alike)"), (50, "five alike (+100 points)")]
)
async def test_a_further_five_of_a_kind_is_named_for_what_it_brings(rig, points, aim):
    await rig.begin(rig.ann, hints=True)
    await stage(rig, 0, "11411", five_of_a_kind=points, ones=3, fours=12)
    assert f"Ends in {aim} 31% of the time" in unbroken((await rig.tap(rig.ann, ":hint")).message)


async def test_a_warning_has_its_own_dice_after_a_computers_turn_and_a_restart(rig):
    await rig.begin(rig.ann, hints=True, computer="easy")
    await put(rig, 0, "61616")
    await rig.choose(rig.ann, ":score", "ones")
    await rig.restart()
    await rig.wait(7)
    table = await rig.table()
    assert table.game.seats[1].last
    assert table.players[0].lesson.dice == (6, 1, 6, 1, 6)
    assert "`1 1 6 6 6` → 2 in Ones\nBetter was **keep `6 6 6`**" in rig.board().text
