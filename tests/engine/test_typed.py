"""Typed dice, and corrections."""

import random
from dataclasses import replace

import pytest

from bot.engine import typed
from bot.engine.dice import Cup
from bot.engine.errors import IllegalMove
from bot.engine.game import Game
from bot.engine.record import BadRecord, Record
from bot.engine.record_reader import read_record
from bot.engine.replay import replay
from bot.engine.rulesets import RULE_SETS, rules_for
from tests.engine.scripted import dice


def played(rules, turns, players=1):
    game = replace(Game.begin(rules_for(rules), Cup(bytes(32), "n"), players), typed=True)
    for hand, box in turns:
        game = typed.enter(game, game.movers[0], hand).score(game.movers[0], box)
    return game


def any_hand(rng, count=5):
    """Five of a kind comes often, since jokers and +100s hang on it."""
    if rng.random() < 0.3:
        return (rng.randint(1, 6),) * count
    return tuple(rng.choices(range(1, 7), k=count))


@pytest.mark.quick
@pytest.mark.parametrize("rules", [*RULE_SETS, "classic+free_joker", "polish+in_order"])
def test_a_corrected_game_equals_one_entered_rightly_from_the_start(rules):
    rng, outcomes = random.Random(rules), []
    for _ in range(25):
        players = rng.randint(1, 3)
        game, turns = played(rules, [], players), []
        for _ in range(rng.randint(1, players * game.rules.rounds)):
            seat, hand = game.movers[0], any_hand(rng, game.rules.dice)
            game = typed.enter(game, seat, hand)
            turns.append((hand, rng.choice(list(game.options(seat)))))
            game = game.score(seat, turns[-1][1])
        for _ in range(6):
            at = rng.randrange(len(turns))
            box = rng.choice([turns[at][1], rng.choice(game.rules.boxes).key])
            right = [*turns[:at], (any_hand(rng, game.rules.dice), box), *turns[at + 1 :]]
            mend = at % players, at // players + 1, *right[at]
            try:
                expected = played(rules, right, players)
            except IllegalMove:
                with pytest.raises(IllegalMove):
                    typed.correct(game, *mend)
                outcomes.append("refused")
                continue
            game, turns = typed.correct(game, *mend), right
            assert replace(game, log=()) == replace(expected, log=())
            outcomes.append("corrected")
        record = Record.of("X", game, ["a"] * players, game.log).to_json()
        assert replay(read_record(record.encode())).seats == game.seats
    assert {*outcomes} == {"refused", "corrected"}


def test_a_correction_takes_a_later_100_away_and_gives_it_back():
    game = played("polish", [(dice("66666"), "five_of_a_kind"), (dice("44444"), "fours")])
    spoilt = typed.correct(game, 0, 1, dice("66665"), "five_of_a_kind")
    mended = typed.correct(spoilt, 0, 1, dice("66666"), "five_of_a_kind")
    assert [each.total(0) for each in (game, spoilt, mended)] == [170, 20, 170]


@pytest.mark.parametrize(
    ("hand", "box", "code"),
    [("12345", "chance", "later-box-filled"), ("66666", "five_of_a_kind", "later-joker-forbids")],
)
def test_a_correction_that_breaks_a_later_turn_names_it(hand, box, code):
    game = played("classic", [(dice("12345"), "ones"), (dice("44444"), "chance")])
    with pytest.raises(IllegalMove) as caught:
        typed.correct(game, 0, 1, dice(hand), box)
    assert (caught.value.code, caught.value.data) == (code, {"round": 2, "box": "chance"})


def test_a_record_says_that_its_dice_were_typed_and_its_sums_are_checked():
    game = played("polish", [(dice("66655"), "full_house")])
    text = Record.of("X", game, ["Mum"], game.log).to_json()
    assert '"typed": true' in text
    assert "seed" not in text
    with pytest.raises(BadRecord, match="pay 25 in full_house, not 30"):
        replay(read_record(text.replace('"points": 25', '"points": 30').encode()))
