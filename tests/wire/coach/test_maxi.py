"""The coach and the computers in Maxi Yatzy, with its saved rolls and its estimates."""

import re

import pytest

from tests.wire.coach.test_hints import unbroken
from tests.wire.coach.test_review import figures
from tests.wire.drilling import answer, drill_on
from tests.wire.game.test_maxi_everywhere import fill_card
from tests.wire.loaded import game, more_stats, roll_as, said


async def save_two_rolls(rig, **options):
    await rig.begin(rig.ann, **{"rules": "maxi"} | options)
    await roll_as(rig, "123456")
    await rig.choose(rig.ann, ":score", "full_straight")


async def test_a_hint_says_what_the_saved_rolls_are_worth_and_survives_a_restart(rig):
    await save_two_rolls(rig, hints=True)
    await roll_as(rig, "224466")
    await rig.tap(rig.ann, ":hint")
    await rig.restart()
    await rig.tap(rig.ann, ":hold:0")
    hint = r"Best \(estimate\): 24 in Three\spairs\n-# Saves 4 rolls, worth 2\d\.\d points"
    assert re.search(hint, unbroken(rig.board()).replace("**", ""))
    await rig.choose(rig.ann, ":score", "ones")
    assert "lost about" in rig.board().text


async def test_boxes_in_order_are_exact_so_nothing_is_called_an_estimate(rig):
    await rig.begin(rig.ann, rules="maxi", house="in_order", hints=True)
    await roll_as(rig, "123456")
    text = (await rig.tap(rig.ann, ":hint")).message.text
    assert "💡 Best: **" in text and "estimate" not in text


async def test_a_review_counts_saved_rolls_adds_up_and_says_once_that_it_estimates(rig):
    await save_two_rolls(rig)
    await roll_as(rig, "112234", "112234", "112234", "666666")
    await rig.choose(rig.ann, ":score", "ones")
    await rig.command(rig.mod, "end")
    review = (await rig.command(rig.ann, "review")).message
    final, mean, luck, given = figures(review)
    assert final == pytest.approx(mean + luck - given)
    assert "Round 2, roll 4: `6 6 6 6 6 6`" in review.text
    assert review.text.count("estimate") == 1
    assert "Expert play averages" in review.text and "erfect" not in review.text


async def test_a_drill_keeps_the_rolls_that_were_saved(rig):
    await save_two_rolls(rig)
    await roll_as(rig, "224466")
    await rig.choose(rig.ann, ":score", "ones")
    await rig.command(rig.mod, "end")
    board = (await rig.command(rig.ann, "drill")).message
    turn = (await drill_on(rig, rig.ann, board)).game.seats[0].turn
    assert (turn.dice, turn.rolls, turn.rolls_left) == ((2, 2, 4, 4, 6, 6), 1, 4)
    await answer(rig, rig.ann, board)
    assert "That is the best move" in board.text and "Saves 4 rolls" in board.text
    assert board.text.count("estimate") == 1


async def test_the_top_level_plays_a_whole_game_and_is_never_called_perfect(rig):
    await rig.begin(rig.ann, rules="maxi", computer="perfect")
    assert "Expert" in rig.board().text
    table = await rig.play()
    await rig.wait(1)
    assert table.phase == "finished"
    for text in (rig.board().text, await said(rig, rig.ann, "review")):
        assert "Expert" in text and "erfect" not in text


async def test_with_boxes_in_order_the_top_level_is_perfect_and_claims_no_maxi_average(rig):
    await rig.command(rig.ann, "start", rules="maxi", house="in_order", computer="perfect")
    menu = (await rig.options(rig.ann)).control(":computers")
    assert "Never makes a mistake" in str(menu) and "in Maxi Yatzy" not in str(menu)
    await rig.tap(rig.ann, ":begin")
    await fill_card(rig, rig.board())
    for text in (rig.board().text, await said(rig, rig.ann, "review")):
        assert "Perfect" in text and "xpert" not in text


@pytest.mark.parametrize(("house", "times"), [("none", 1), ("in_order", 0)])
async def test_skill_and_what_to_improve_say_once_if_they_are_estimates(rig, house, times):
    await rig.begin(rig.ann, rules="maxi", house=house)
    await fill_card(rig, rig.board())
    profile = await said(rig, rig.ann, "stats")
    weakness = (await more_stats(rig, rig.ann, ":weakness:profile")).text
    ranks = await said(rig, rig.ann, "leaderboard", by="skill")
    assert "Skill" in profile and "Costs most" in weakness and "Ann" in ranks
    assert [text.count("estimate") for text in (profile, weakness, ranks)] == [times] * 3


async def test_the_record_against_the_top_level_has_its_name_under_the_rules_played(rig):
    await rig.begin(rig.ann, rules="maxi", computer="perfect")
    await fill_card(rig, rig.board())
    assert ": Expert\xa0**" in (await more_stats(rig, rig.ann)).text
    await game(rig, {rig.ann: 110})
    assert ": Perfect/Expert\xa0**" in (await more_stats(rig, rig.ann, rules="classic")).text
