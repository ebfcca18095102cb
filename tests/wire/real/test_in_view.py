"""The board comes down below whatever has pushed it up a member's screen."""

import pytest

from tests.wire.chatting import dm_between_two, group_dm
from tests.wire.real.kitchen import fill_in, sit_down, turn
from tests.wire.watching import requests


def lowest(rig):
    return max(rig.channel.history.values(), key=lambda message: message.id)


def thread(rig):
    return rig.channel.add_thread("kitchen")


async def typo(rig, person):
    await fill_in(rig, person, ":enter", dice="12347")


async def scores(rig, person):
    await rig.tap(person, ":cards")


async def corrections(rig, person):
    await rig.tap(person, ":correct")


async def a_command(rig, person):
    await rig.command(person, "help")


@pytest.mark.parametrize("cover", [typo, scores, corrections])
@pytest.mark.parametrize(
    "place", [lambda rig: rig.channel, thread, group_dm, dm_between_two, lambda rig: rig.ann.dm]
)
async def test_the_next_move_brings_the_board_below_a_private_page(rig, place, cover):
    rig.ann.has_app, rig.channel = True, place(rig)
    await sit_down(rig)
    await cover(rig, rig.ann)
    assert lowest(rig).ephemeral
    await fill_in(rig, rig.ann, ":enter", dice="66655")
    assert rig.boards() == [lowest(rig)]
    requests(rig)
    await rig.tap(rig.ann, "full_house:take")
    await turn(rig, "11234")
    assert requests(rig) == ["callback"] * 4


@pytest.mark.parametrize("cover", [scores, a_command])
async def test_another_member_s_page_counts_and_an_onlooker_s_does_not(rig, cover):
    await sit_down(rig, rig.bob)
    board = rig.board()
    await cover(rig, rig.cyd)
    await turn(rig, "66655")
    assert rig.boards() == [board]
    await cover(rig, rig.bob)
    assert lowest(rig).ephemeral
    await turn(rig, "66655")
    assert rig.boards() == [lowest(rig)]
    assert not rig.board().replies_to


async def test_begin_brings_the_board_below_the_lobby_s_options(rig):
    await rig.command(rig.ann, "start", mode="real")
    await rig.options(rig.ann)
    await rig.tap(rig.ann, ":begin")
    assert rig.boards() == [lowest(rig)]


async def test_a_page_from_before_a_restart_costs_one_new_board(rig):
    await sit_down(rig)
    await scores(rig, rig.ann)
    await rig.restart(down_for=5)
    await turn(rig, "66655")
    assert rig.boards() == [lowest(rig)]
    requests(rig)
    await turn(rig, "66655")
    assert requests(rig) == ["callback"] * 3


async def test_a_parked_board_comes_down_too(rig):
    await sit_down(rig)
    public = rig.board()
    await rig.wait(3601)
    await rig.command(rig.bob, "start")
    await rig.wait(5)
    first = (await rig.tap(rig.ann, ":open", public)).message
    await turn(rig, "66655", "sixes", message=first)
    assert lowest(rig) is first
    await rig.tap(rig.ann, ":cards", first)
    await fill_in(rig, rig.ann, ":enter", first, dice="11234")
    second = lowest(rig)
    assert (first.controls, second.ephemeral) == ([], True)
    await rig.choose(rig.ann, ":score", "ones", second)
    assert lowest(rig) is second
    assert (await rig.table(public)).game.seats[1].card.boxes == {"ones": 2}
