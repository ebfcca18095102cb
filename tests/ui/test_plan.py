"""What a public board needs next: an edit, a post or nothing, and whom that pings."""

from dataclasses import replace

import pytest

from bot.services.game import seating, timing
from bot.services.game.lobbies import new_table
from bot.services.game.table import Options, Player
from bot.services.game.tables import Board
from bot.ui.delivery.plan import plan_draw

ANN, BOB = Player(1, "Ann"), Player(2, "Bob", arrival=1)
REVISION = 5


def begun(*players, mode="turns"):
    lobby = new_table(1, 1, Options("classic", "en", mode=mode), players, 0)
    table = seating.begin(lobby, ANN.user_id, "", 0, ())
    return replace(table, revision=REVISION, timer=replace(table.timer, version=REVISION))


def behind(called=0):
    return Board(message_id=10, called=called, shown=REVISION - 1)


def plan(table, board, can_edit=True, force=False, repost=False):
    return plan_draw(table, board, can_edit=can_edit, force=force, repost=repost)


@pytest.mark.parametrize(
    ("asked", "action"),
    [
        ({}, "skip"),
        ({"force": True}, "edit"),
        ({"repost": True}, "post"),
        ({"force": True, "can_edit": False}, "wait"),
        ({"repost": True, "can_edit": False}, "post"),
    ],
)
def test_a_board_that_is_up_to_date_is_drawn_only_when_asked(asked, action):
    assert plan(begun(ANN), Board(10, shown=REVISION), **asked).action == action


def test_a_solo_game_is_posted_once_and_then_edited_with_no_ping():
    first, later = plan(begun(ANN), Board()), plan(begun(ANN), behind())
    assert (first.action, later.action) == ("post", "edit")
    assert not first.pings and not later.pings


def test_a_new_turn_is_posted_and_pings_its_player_once():
    table = begun(ANN, BOB)
    new = plan(table, behind())
    assert (new.action, new.pings) == ("post", [table.players[0].user_id])
    assert new.pinging([]).action == "post"
    again = plan(table, behind(called=new.call))
    assert again.action == "edit" and not again.pings


def test_an_undo_is_an_edit_after_which_the_next_turn_is_called_again():
    table = begun(ANN, BOB)
    undone = plan(table, behind(called=timing.call(table) + 2))
    assert (undone.action, undone.board.called) == ("edit", timing.call(table))


def test_a_later_round_of_a_party_is_posted_only_for_those_who_are_not_watching():
    table = begun(ANN, BOB, mode="party")
    later = plan(table, behind(called=1))
    assert sorted(later.pings) == [1, 2]
    for_bob, for_nobody = later.pinging([2]), later.pinging([])
    assert (for_bob.action, for_bob.pings) == ("post", [2])
    assert (for_nobody.action, for_nobody.board.called) == ("edit", timing.call(table))


@pytest.mark.parametrize(
    ("called", "asked"), [(0, {}), (1, {"can_edit": False}), (1, {"repost": True})]
)
def test_a_first_round_or_a_board_that_must_be_new_is_posted_though_all_watch(called, asked):
    table = begun(ANN, BOB, mode="party")
    assert plan(table, behind(called), **asked).pinging([]).action == "post"


def test_with_no_token_to_edit_a_move_is_posted_and_a_small_change_waits():
    party = begun(ANN, BOB, mode="party")
    assert plan(begun(ANN), behind(), can_edit=False).action == "post"
    assert plan(party, behind(timing.call(party)), can_edit=False).action == "wait"
    assert plan(replace(begun(ANN), parked=True), behind(), can_edit=False).action == "wait"


def test_a_result_is_posted_unless_it_is_up_already():
    table = replace(begun(ANN, BOB), phase="finished", revision=REVISION + 1)
    shown = Board(10, shown=REVISION)
    assert plan(table, behind()).action == "post"
    assert plan(table, shown).action == "edit"
    assert plan(table, shown, can_edit=False).action == "wait"
