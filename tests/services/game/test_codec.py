"""Saved rolls in a stored game."""

import pytest

from bot.engine.dice import Cup
from bot.engine.game import Game
from bot.engine.rulesets import rules_for
from bot.services.game import codec
from bot.services.game.table import Options, Player, Table, Timer


@pytest.mark.parametrize(("rules", "mentions"), [("classic", 0), ("maxi", 2)])
def test_saved_rolls_are_stored_only_where_there_are_some(rules, mentions):
    game = Game.begin(rules_for(rules), Cup(b"seed", "1"), 1).time_out(0).time_out(0)
    options, players = Options(rules, "en"), (Player(1, ',"saved":0}'),)
    table = Table("K7Q2XM", 1, 2, options, b"seed", players, 0, 0, Timer(0), game=game)
    state = codec.encode(table)
    assert state.count('"saved":') == mentions
    read = codec.decode(state)
    assert (read.begun().seats, read.players) == (game.seats, players)
