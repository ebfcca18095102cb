"""What a board's card says that the roll would pay, and who may see it."""

import re

import pytest

from tests.wire.loaded import roll_as
from tests.wire.staging import menu, note, row, stage


def offered(board):
    """The points in the card's brackets, in order of size."""
    return sorted(map(int, re.findall(r"\((\d+)\)", board.text)))


@pytest.mark.parametrize("house", [{}, {"house": "free joker"}, {"house": "in order"}])
@pytest.mark.parametrize("dice", ["22462", "44444", "66666"])
async def test_the_card_agrees_with_the_menu(rig, house, dice):
    await rig.begin(rig.ann, **house)
    assert offered(rig.board()) == []
    await stage(rig, 0, dice, ones=0, sixes=18, five_of_a_kind=50)
    board = rig.board()
    assert offered(board) == sorted(menu(board).values())
    assert row(board, "Ones") == ["0"]


async def test_only_its_own_player_sees_what_a_party_roll_would_pay(rig):
    await rig.begin(rig.ann, rig.bob, mode="party")
    own = (await rig.tap(rig.ann, ":open")).message
    await rig.tap(rig.ann, ":roll", own)
    await rig.wait(3)
    assert len(offered(own)) == 13
    other = (await rig.tap(rig.bob, ":open")).message
    cards = note(await rig.tap(rig.bob, ":cards"))
    assert offered(other) == offered(cards) == offered(rig.board()) == []


@pytest.mark.parametrize(("box", "cheered"), [("large_straight", False), ("five_of_a_kind", True)])
async def test_five_of_a_kind_is_cheered_only_if_it_paid(rig, box, cheered):
    await rig.begin(rig.ann)
    await roll_as(rig, "44444")
    await rig.choose(rig.ann, ":score", box)
    assert ("🎉" in rig.board().text) == cheered
