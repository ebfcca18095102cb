"""A mode that another program adds gets the pages that its fields describe."""

from dataclasses import replace

import pytest

from bot.i18n import words_in
from bot.services.game import seating
from bot.services.game.lobbies import new_table
from bot.services.game.modes import MODES, Mode
from bot.services.game.table import Options, Player
from bot.ui.boards import public_page, public_scene, scene_of
from bot.ui.game.dice import DiceFaces
from bot.ui.transport import ids

EN = words_in("en", "yahtzee")


def begun(mode):
    table = new_table(1, 1, Options("classic", "en", mode=mode), [Player(1, "Ann")], 0)
    return seating.begin(table, 1, "", 0, ())


def actions_on(page):
    return {ids.parse(control.custom_id)[0] for row in page.rows for control in row}


@pytest.mark.parametrize(
    ("fields", "public", "private"),
    [
        ({}, "roll", "roll"),
        ({"simultaneous": True}, "open", "roll"),
        ({"real_dice": True}, "enter", "enter"),
    ],
)
def test_an_added_mode_gets_its_boards(fields, public, private, monkeypatch):
    monkeypatch.setitem(MODES, "added", Mode("added", seats=4, **fields))
    table, leads = begun("added"), {"roll", "open", "enter"}
    shown = public_page(public_scene(table, "yahtzee", set()), DiceFaces())
    assert actions_on(shown) & leads == {public}
    assert actions_on(scene_of(table, EN).own_board(DiceFaces(), 1)) & leads == {private}


@pytest.mark.parametrize(("mode", "language"), [("turns", "de"), ("party", "en"), ("real", "en")])
def test_only_a_board_for_one_mover_is_in_their_language(mode, language):
    table = begun(mode).with_player(0, language="de")
    assert public_scene(table, "yahtzee", set()).words.language == language
    assert public_scene(replace(table, parked=True), "yahtzee", set()).words.language == "en"
