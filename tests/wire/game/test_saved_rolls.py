"""A board with six dice and saved rolls: what it says, its controls and its clock."""

import pytest

from bot.i18n import LANGUAGES, words_in
from bot.ui.text import phone
from tests.wire.screens import put
from tests.wire.staging import faces, held, note


async def rolls(rig):
    table = await rig.table()
    return table.game.seats[table.movers[0]].turn.rolls


async def scores(rig, person):
    return note(await rig.tap(person, ":cards")).text.replace("\xa0", " ")


async def test_the_board_counts_the_rolls_and_says_which_were_saved(rig):
    await rig.begin(rig.ann, rules="maxi")
    board = rig.board()
    assert "**3** rolls left" in board.text and "Unused rolls are saved" in board.text
    await rig.tap(rig.ann, ":roll")
    assert board.control(":score")["placeholder"] == "Score now and save 2 rolls…"
    await rig.choose(rig.ann, ":score", "chance")
    for left, saved in (("**5** rolls", 2), ("**4** rolls", 2), ("**3** rolls", 2)):
        assert f"{left} left ({saved} saved)" in board.text
        await rig.tap(rig.ann, ":roll")
    await rig.tap(rig.ann, ":roll")
    assert "**1** roll left (1 saved)" in board.text
    await rig.tap(rig.ann, ":roll")
    assert "Last roll" in board.text and board.control(":roll")["disabled"]
    assert "save" not in board.text + board.control(":score")["placeholder"]


async def test_six_alike_get_confetti_and_five_do_not(rig):
    await rig.begin(rig.ann, rules="maxi")
    for dice, cheered in (("666661", False), ("666666", True)):
        await put(rig, 0, dice)
        assert ("🎉" in rig.board().text, "🎊" in rig.board().text) == (cheered, cheered)
    assert rig.board().control(":take")["label"] == "Score 100 in Maxi Yatzy"


async def test_the_last_round_promises_to_save_nothing(rig):
    await rig.begin(rig.ann, rules="maxi")
    await put(rig, 19, "123466")
    assert "save" not in rig.board().text + rig.board().control(":score")["placeholder"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rolls_take_one_line(language):
    words = words_in(language, "yahtzee")
    stage = words("stage-saved", left=words("stage-left", rolls=41), saved=38)
    assert phone.lines_for(stage) == phone.lines_for(f"-# {words('tip-saving')}") == 1


async def test_holds_double_taps_and_undo_work_past_the_third_roll(rig):
    await rig.begin(rig.ann, rules="maxi")
    await put(rig, 6, "123466", 9, saved=12)
    board = rig.board()
    await rig.tap(rig.ann, ":9:hold:5")
    await rig.double_tap(rig.ann, ":roll")
    assert (await rolls(rig), held(board), faces(board)[5]) == (10, [5], 6)
    await put(rig, 1, "222555", 10, saved=12)
    # Undo takes the place of the only shortcut.
    await rig.double_tap(rig.ann, ":castle:take", then=":undo")
    assert "**8** rolls left (5 saved)" in board.text
    await rig.tap(rig.ann, ":undo")
    assert "**5** rolls left (5 saved)" in board.text and await rolls(rig) == 10


async def test_six_rolls_restart_the_clock_and_the_rest_share_what_is_left(rig):
    await rig.begin(rig.ann, rig.bob, rules="maxi")
    table = await put(rig, 19, saved=38)
    mover, start, deadlines = rig.discord.people[table.players[0].user_id], rig.clock.now(), []
    for _ in range(9):
        await rig.wait(10)
        await rig.tap(mover, ":roll")
        deadline = (await rig.table()).timer.deadline
        assert f"<t:{deadline:.0f}:" in rig.board().text
        deadlines.append(deadline - start)
    assert deadlines == [130, 140, 150, 160, 170, 180, 180, 180, 180]
    await rig.wait(91)
    assert (await rig.table()).game.seats[0].last.timeout


async def test_scores_has_everyones_saved_rolls(rig):
    first, second = await rig.begin(rig.ann, rig.bob, rules="maxi")
    await rig.turn(first)
    text = await scores(rig, second)
    assert f"**{first.name}** 2" in text and f"**{second.name}** 0" in text


async def test_a_party_keeps_them_secret_until_the_round_closes(rig):
    await rig.begin(rig.ann, rig.bob, rules="maxi", mode="party")
    own = (await rig.tap(rig.ann, ":open")).message
    await rig.turn(rig.ann, own)
    assert "**5** rolls left (2 saved)" in own.text
    assert "Saved rolls: **Ann** 0 · **Bob** 0" in await scores(rig, rig.bob)
    await rig.turn(rig.bob, (await rig.tap(rig.bob, ":open")).message)
    assert "Saved rolls: **Ann** 2 · **Bob** 2" in await scores(rig, rig.bob)


async def test_plain_text_says_the_dice_the_rolls_and_the_boxes_in_full(rig):
    await rig.tap(rig.ann, ":on:plain", note(await rig.command(rig.ann, "me")))
    await rig.begin(rig.ann, rules="maxi")
    await put(rig, 1, "222555", saved=2)
    board = rig.board()
    assert not board.embeds
    for said in ("Dice: 2, 2, 2, 5, 5, 5.", "**4** rolls left (2 saved)", "Castle 21"):
        assert said in board.text
