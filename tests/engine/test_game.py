import pytest

from bot.engine.dice import Cup
from bot.engine.errors import IllegalMove
from bot.engine.game import Game
from bot.engine.rulesets import CLASSIC, HUNGARIAN
from tests.engine.scripted import dice, throw


def begin(players=2, rules=CLASSIC, simultaneous=False):
    return Game.begin(rules, Cup(b"seed", "1"), players, simultaneous=simultaneous)


def finish_turn(game, seat):
    game = game.roll(seat)
    return game.score(seat, next(iter(game.options(seat))))


def after_turns(game, turns):
    for _ in range(turns):
        game = finish_turn(game, game.movers[0])
    return game


@pytest.mark.parametrize(
    ("code", "attempt"),
    [
        ("not-your-turn", lambda game: game.roll(1)),
        ("not-your-turn", lambda game: game.roll(0).score(1, "ones")),
        ("not-your-turn", lambda game: game.roll(0).toggle(1, 0)),
        ("not-your-turn", lambda game: game.time_out(1)),
        ("not-your-turn", lambda game: after_turns(game, 26).roll(0)),
        ("roll-first", lambda game: game.score(0, "ones")),
        ("roll-first", lambda game: game.toggle(0, 0)),
        ("no-such-die", lambda game: game.roll(0).toggle(0, 5)),
        ("no-such-box", lambda game: game.roll(0).score(0, "two_pairs")),
        ("box-filled", lambda game: after_turns(game, 2).roll(0).score(0, "ones")),
        ("all-held", lambda game: game.roll(0).hold(0, range(5)).roll(0)),
        ("no-rolls-left", lambda game: game.roll(0).roll(0).roll(0).roll(0)),
        ("no-rolls-left", lambda game: game.roll(0).roll(0).roll(0).toggle(0, 0)),
        ("too-late-to-join", lambda game: after_turns(game, 2).join()),
        ("not-playing", lambda game: game.leave(1).leave(1)),
        ("not-playing", lambda game: after_turns(game, 26).leave(0)),
    ],
)
def test_an_illegal_move_names_its_fault(code, attempt):
    with pytest.raises(IllegalMove, match=code):
        attempt(begin())


def test_held_dice_keep_their_faces_and_places():
    game = throw(throw(begin(), "52341").hold(0, [0, 1, 3, 4]), "66666")
    assert game.seats[0].turn.dice == dice("52641")
    assert game.log[-1].held == (0, 1, 3, 4)


def test_a_free_hold_can_be_released_after_the_second_roll():
    game = throw(throw(begin(), "11111").toggle(0, 0), "22222")
    assert throw(game.toggle(0, 0), "33333").seats[0].turn.dice == dice("33333")


def test_a_hold_locks_only_when_it_stays_through_a_roll():
    game = throw(begin(rules=HUNGARIAN), "11111").toggle(0, 0).toggle(0, 1).toggle(0, 1)
    game = throw(game, "22222")
    with pytest.raises(IllegalMove, match="die-locked"):
        game.toggle(0, 0)
    game = game.toggle(0, 1).toggle(0, 1).toggle(0, 2)
    assert throw(game, "33333").seats[0].turn.dice == dice("13233")


def test_turns_go_round_until_the_cards_are_full():
    game, order = begin(3), []
    while not game.over:
        order.append((game.round, *game.movers))
        game = after_turns(game, 1)
    assert order == [(round_, seat) for round_ in range(1, 14) for seat in range(3)]
    assert game.movers == ()


def test_a_timeout_puts_the_dice_on_the_table_in_the_box_that_pays_most():
    game = throw(begin(), "23456").time_out(0)
    assert game.seats[0].card.boxes == {"large_straight": 40}
    assert [move.timeout for move in game.log] == [False, True]


def test_a_timeout_rolls_once_if_need_be():
    game = begin().time_out(0)
    assert [(move.action, move.timeout) for move in game.log] == [("roll", True), ("score", True)]
    assert game.total(0) == max(begin().roll(0).options(0).values())


def test_undo_restores_the_card_the_hundred_and_the_dice():
    before = throw(throw(begin(1), "44444").score(0, "five_of_a_kind"), "44444")
    after = before.score(0, "fours").undo(0)
    assert (after.seats[0].card, after.round) == (before.seats[0].card, 2)
    assert (after.seats[0].turn.dice, after.seats[0].turn.rolls_left) == (dice("44444"), 2)


@pytest.mark.parametrize(
    "lead_up",
    [
        pytest.param(lambda game: game, id="nothing scored"),
        pytest.param(lambda game: after_turns(game, 1).roll(1), id="the next roll is made"),
        pytest.param(lambda game: after_turns(game, 2), id="the next turn is over"),
        pytest.param(lambda game: after_turns(game, 1).roll(1).leave(1), id="the roller left"),
        pytest.param(lambda game: after_turns(game, 1).undo(0).score(0, "twos"), id="twice"),
        pytest.param(lambda game: after_turns(game, 1).leave(0), id="after leaving"),
        pytest.param(lambda game: game.time_out(0), id="a timeout"),
        pytest.param(lambda game: after_turns(game.leave(1), 13), id="the game is over"),
    ],
)
def test_undo_is_refused(lead_up):
    game = lead_up(begin())
    with pytest.raises(IllegalMove, match="cannot-undo"):
        game.undo(0)


def test_a_latecomer_plays_last_in_the_first_round():
    game = after_turns(after_turns(begin(), 1).join(), 1)
    assert (game.round, game.movers) == (1, (2,))


def test_leaving_on_ones_turn_passes_it_on_and_keeps_the_card():
    before = after_turns(begin(3), 3).roll(0)
    game = before.leave(0)
    assert (game.movers, game.seats[0].card) == ((1,), before.seats[0].card)
    assert after_turns(game, 2).movers == (1,)


def test_leaving_on_the_last_turn_ends_the_game():
    assert after_turns(begin(), 25).leave(1).over


def test_the_game_ends_when_everyone_has_left():
    assert begin().leave(0).leave(1).over


def test_a_simultaneous_round_closes_when_the_slowest_has_scored():
    game = finish_turn(finish_turn(begin(3, simultaneous=True), 2), 0)
    assert (game.round, game.movers) == (1, (1,))
    with pytest.raises(IllegalMove, match="not-your-turn"):
        game.roll(2)
    assert finish_turn(game, 1).movers == (0, 1, 2)
    assert game.leave(1).movers == (0, 2)


def test_a_simultaneous_score_can_be_undone_until_the_round_closes():
    game = finish_turn(begin(simultaneous=True), 0).roll(1)
    assert game.undo(0).movers == (0, 1)
    closed = game.score(1, "chance")
    assert not closed.can_undo(0)
    assert not closed.can_undo(1)
