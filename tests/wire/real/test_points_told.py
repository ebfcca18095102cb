"""What the board, the record and the export say of turns that were typed as points."""

import pytest

from bot.engine.record_reader import read_record
from bot.engine.replay import replay
from tests.services.club import stored_about
from tests.wire.real.kitchen import fill_in, sit_down, told, turn


async def test_points_outlast_a_restart_and_reach_the_record_and_the_export(rig):
    await sit_down(rig, guests="Mum")
    await turn(rig, "50", "five_of_a_kind")
    await fill_in(rig, rig.ann, ":enter", dice="x")
    await rig.restart()
    await rig.choose(rig.ann, ":score", "ones")
    await turn(rig, "44444", "fours")
    await rig.command(rig.ann, "end")
    [attached] = (await rig.command(rig.ann, "record")).message.attachments
    game = replay(read_record(attached.data))
    assert [game.total(0), game.seats[1].card.boxes] == [170, {"ones": 0}]
    own = await stored_about(rig.bot.services, rig.ann.id)
    assert [move.get("dice") for move in own["games"][0]["moves"]] == [None, (4,) * 5]


@pytest.mark.parametrize(
    ("typed", "box", "said"),
    [("18", "sixes", "scored 18 in Sixes."), ("x", "ones", "crossed out Ones.")],
)
async def test_the_last_move_is_told_without_dice(rig, typed, box, said):
    await sit_down(rig, guests="Mum")
    await turn(rig, typed, box)
    assert said in told(await rig.tap(rig.ann, ":cards"))


async def test_fifty_points_are_cheered_as_five_of_a_kind(rig):
    await sit_down(rig, guests="Mum")
    await turn(rig, "66666", "five_of_a_kind")
    [cheer] = [line for line in rig.board().text.splitlines() if "🎉" in line]
    await rig.tap(rig.ann, ":undo")
    await turn(rig, "50", "five_of_a_kind")
    assert cheer in rig.board().text


async def test_a_refusal_names_the_filled_box_in_words(rig):
    await sit_down(rig, guests=None)
    await turn(rig, "40", "large_straight")
    said = told(await fill_in(rig, rig.ann, ":enter", dice="40"))
    assert "No open box can hold 40. Large straight could, but is already filled." in said
