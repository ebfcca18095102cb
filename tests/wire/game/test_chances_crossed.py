"""Chances and the result's picture, where they meet hints, exits, late joiners and guests."""

import pytest

from tests.wire.coach.test_playing_to_win import FOR_THE_WIN, NEITHER, keep, last_choices, last_turn
from tests.wire.coach.test_story import (
    play,
    review_for,
    seats_in_order_of_arrival as seats_in_order_of_arrival,
)
from tests.wire.game.test_result_picture import picture_on
from tests.wire.real import kitchen


@pytest.mark.parametrize("rules", ["classic", "yatzy", "yacht"])
@pytest.mark.parametrize("name", ["Bob", "Bartholomew Featherstonehaugh"])
async def test_the_coach_leaves_what_the_last_turn_needs_on_the_board(rig, rules, name):
    rig.bob.name = name
    await rig.begin(rig.ann, rig.bob, hints=True, rules=rules)
    mover = await last_turn(rig)
    assert "needs **30**" in rig.board().text
    await rig.tap(mover, ":hint")
    assert "Best:" in rig.board().text and "needs **30**" in rig.board().text
    await keep(rig, mover, NEITHER)
    assert "Better was" in rig.board().text and "needs **30**" in rig.board().text


async def test_playing_to_win_stays_no_mistake_once_the_rival_is_excused(rig):
    await rig.begin(rig.ann, rig.bob)
    mover = await last_turn(rig)
    await keep(rig, mover, FOR_THE_WIN)
    excused = (await rig.table()).with_player(0, exit="excused")
    coach = rig.bot.services.coach
    assert not last_choices((await coach.reviews(excused, [1]))[1])
    assert await coach.chances(excused) == {}


async def test_a_late_joiner_can_win_and_one_who_was_kicked_is_not_in_the_picture(rig):
    await rig.begin(rig.ann, rig.bob, rules="classic")
    await rig.tap(rig.cyd, ":join")
    await play(rig, ["12346"] * 3, until_round=5)
    await rig.command(rig.mod, "kick", player=rig.bob)
    await play(rig, ["12346", "12346", "66666"])
    curve = await rig.bot.services.coach.curve(await rig.table())
    assert curve.points[0].chances == pytest.approx([1 / 3] * 3, abs=0.01)
    assert curve.points[-1].chances == (0, 0, 1) and set(curve.of(1)[13:]) == {0}
    assert picture_on(rig.board()).description.startswith("Cyd wins")


async def test_the_picture_of_real_dice_names_the_guests_and_has_no_chances(rig):
    await kitchen.sit_down(rig, guests="Mum, 李明, Gran", rules="yacht")
    await kitchen.finish(rig)
    said = picture_on(rig.board()).description
    assert all(name in said for name in ("Ann", "Mum", "李明", "Gran")) and "%" not in said


async def test_the_full_review_leads_back_to_the_story(rig):
    await rig.begin(rig.ann, rig.bob, rules="classic")
    await play(rig, ["66666", "12346"])
    review = await review_for(rig, rig.bob)
    story = review.text
    for control in (":0:review", ":1:review", ":story"):
        await rig.tap(rig.bob, control, review)
    assert review.text == story
