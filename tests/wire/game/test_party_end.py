"""When a party ends, nobody's own board goes on waiting."""

import pytest

from tests.wire.chatting import group_dm
from tests.wire.game.test_party import party
from tests.wire.staging import near_the_end


async def last_round(rig):
    """Ann and Bob have filled their cards, and wait for Cyd."""
    boards = await party(rig, rig.ann, rig.bob, rig.cyd)
    await near_the_end(rig, 30, 20, 10)
    for person in (rig.ann, rig.bob):
        boards[person] = (await rig.tap(person, ":open")).message
        await rig.choose(person, ":score", "ones", boards[person])
        assert boards[person].has(":waiting")
    return boards


async def finish(rig):
    board = (await rig.tap(rig.cyd, ":open")).message
    await rig.choose(rig.cyd, ":score", "ones", board)
    return board


def shows_the_end(board):
    return board.has(":rematch") and "Waiting" not in board.text


@pytest.mark.parametrize("in_chat", [False, True])
@pytest.mark.parametrize("reopened", [False, True])
async def test_early_finishers_see_the_end(rig, in_chat, reopened):
    if in_chat:
        rig.ann.has_app, rig.channel = True, group_dm(rig)
    boards = await last_round(rig)
    if reopened:
        boards[rig.ann] = (await rig.tap(rig.ann, ":open")).message
    last = await finish(rig)
    assert shows_the_end(boards[rig.ann]) and boards[rig.bob].text == last.text
    assert shows_the_end(rig.board())


async def test_the_end_comes_in_plain_text_to_whoever_wants_that(rig):
    await rig.tap(rig.ann, ":plain", (await rig.command(rig.ann, "me")).message)
    await last_round(rig)
    board = (await rig.tap(rig.ann, ":open")).message
    await finish(rig)
    assert shows_the_end(board) and not board.embeds


async def test_they_see_it_when_the_clock_ends_the_party(rig):
    boards = await last_round(rig)
    await rig.wait(360)
    assert shows_the_end(boards[rig.ann]) and shows_the_end(boards[rig.bob])


async def test_a_party_that_is_called_off_leaves_no_board_in_play(rig):
    boards = await party(rig, rig.ann, rig.bob)
    await rig.turn(rig.ann, boards[rig.ann])
    await rig.command(rig.mod, "end")
    assert not (await rig.table()).is_open
    assert not [board for board in boards.values() if board.has(":roll")]


async def test_a_dismissed_board_keeps_the_end_from_nobody_else(rig):
    boards = await last_round(rig)
    boards[rig.ann].delete()
    await finish(rig)
    assert shows_the_end(boards[rig.bob]) and shows_the_end(rig.board())


@pytest.mark.parametrize("suffix", [":refresh", ":cards", ":undo"])
async def test_after_a_restart_their_next_tap_shows_it(rig, suffix):
    board = (await last_round(rig))[rig.ann]
    await rig.restart()
    await finish(rig)
    assert board.has(":waiting")
    await rig.tap(rig.ann, suffix, board)
    assert shows_the_end(board)
