"""A turn's controls through whole games: which is bright, and what stands where."""

import random
from dataclasses import replace
from statistics import mean

import pytest
from discord import ButtonStyle

from bot.i18n import LANGUAGES, words_in
from bot.services.game import seating
from bot.services.game.lobbies import new_table
from bot.services.game.table import Options, Player
from bot.ui.boards import scene_of
from bot.ui.game.dice import DiceFaces
from bot.ui.transport import ids


def begun(seed, rules="classic", **options):
    table = new_table(1, 1, Options(rules, "en", **options), [Player(1, "Ann")], 0)
    return seating.begin(replace(table, seed=str(seed).encode()), 1, "", 0, ())


def rows_on(table, language="en"):
    rows = scene_of(table, words_in(language, "yahtzee")).board(DiceFaces()).rows
    return [row for row in rows if row]


def action_of(control):
    return ids.parse(control.custom_id)[0]


def bright(table):
    found = [
        c for row in rows_on(table) for c in row if getattr(c, "style", 0) is ButtonStyle.primary
    ]
    [only] = found
    assert not only.disabled
    return only


def tapped(table, control):
    action, (*_, last) = ids.parse(control.custom_id)
    game = table.game.hold(0, list(map(int, last))) if action == "keep" else table.game
    return replace(table, game=game.score(0, last) if action == "take" else game.roll(0))


def bright_game(table):
    while not table.game.over:
        yield table
        table = tapped(table, bright(table))
    yield table


def test_the_bright_button_alone_plays_a_sound_game():
    totals = [list(bright_game(begun(seed)))[-1].game.total(0) for seed in range(150)]
    assert mean(totals) > 200


@pytest.mark.parametrize("rules", ["classic", "hungarian"])
def test_roll_is_bright_once_dice_are_held_by_hand(rules):
    chance, checked = random.Random(1), 0
    for table in bright_game(begun(1, rules)):
        turn = table.game.seats[0].turn
        free = [at for at in range(5) if at not in turn.held]
        if turn.dice and turn.rolls_left and len(free) > 1:
            assert bright(table) is not None and action_of(bright(table)) in ("keep", "take")
            assert bright(table).custom_id == rows_on(table)[0][0].custom_id
            held = replace(table, game=table.game.toggle(0, chance.choice(free)))
            assert action_of(bright(held)) == "roll"
            checked += 1
    assert checked > 10


@pytest.mark.parametrize("hints", [False, True])
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_row_keeps_its_kind_of_action(language, hints):
    for table in list(bright_game(begun(language, hints=hints)))[:-1]:
        *shortcuts, holds, beside, menu = (
            list(map(action_of, r)) for r in rows_on(table, language)
        )
        assert {action for row in shortcuts for action in row} <= {"keep", "take"}
        assert (holds, beside[:2], menu) == (["hold"] * 5, ["roll", "cards"], ["score"])
        assert set(beside[2:]) <= {"join", "undo", "hint"}
