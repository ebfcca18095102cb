"""What a finished game counts for."""

from dataclasses import replace

import pytest

from bot.engine.dice import Cup
from bot.engine.game import Game
from bot.engine.rulesets import CLASSIC
from bot.services.game.lobbies import new_table
from bot.services.game.table import Options, Player
from bot.services.standings import counting
from tests.engine.scripted import throw
from tests.store.made_up import result

ANN, BOB, CYD, COMPUTER = Player(1), Player(2), Player(3), Player(None, level="easy")


def finished(*players, **options):
    """A table where each seat has scored less than the one before, and its results."""
    game = Game.begin(CLASSIC, Cup(b"", ""), len(players))
    for box in CLASSIC.boxes:
        for seat, hand in enumerate(("23456", "12346", "11223")[: len(players)]):
            game = throw(game, hand, seat).score(seat, box.key)
    table = replace(new_table(1, 1, Options("classic", "en", **options), players, 0), game=game)
    return table, counting.results_of(table, game.log, 0, "2026-03-11")


@pytest.mark.parametrize(
    ("players", "options", "kind", "counts"),
    [
        ((ANN, BOB), {}, "turns", "wins best average rating skill"),
        ((ANN, BOB, COMPUTER), {}, "turns", "wins best average rating skill"),
        ((ANN,), {}, "solo", "best skill"),
        ((ANN, replace(BOB, exit="excused")), {}, "solo", "best skill"),
        ((ANN, COMPUTER), {}, "computer", "best skill"),
        ((ANN, BOB), {"mode": "party"}, "party", "wins"),
        ((ANN,), {"mode": "party"}, "party", ""),
        ((ANN,), {"mode": "daily"}, "daily", ""),
        ((ANN, BOB), {"hints": True}, "practice", ""),
        ((ANN, BOB), {"hints": True, "mode": "party"}, "practice", ""),
        ((replace(ANN, exit="forfeit"), BOB), {}, "turns", "wins average rating"),
    ],
)
def test_each_kind_of_game_counts_for_its_own_measures(players, options, kind, counts):
    table, rows = finished(*players, **options)
    row = rows[0]
    flags = {
        "wins": row.for_wins,
        "best": row.for_best,
        "average": row.for_average,
        "rating": row in counting.rated(table, rows),
        "skill": row.for_skill,
    }
    assert (row.kind, [name for name in flags if flags[name]]) == (kind, counts.split())


def test_those_who_forfeit_share_the_last_place_whatever_their_points():
    _, rows = finished(replace(ANN, exit="forfeit"), replace(BOB, exit="forfeit"), CYD)
    assert [(row.place, row.won) for row in rows] == [(2, 0), (2, 0), (1, 1)]


def test_a_kicker_in_first_place_gains_neither_the_win_nor_rating():
    table, rows = finished(replace(ANN, may_win=False), BOB, CYD)
    assert [row.won for row in rows] == [0, 0, 0]
    assert counting.rated(table, rows) == rows[1:]


def test_a_first_place_that_all_share_by_forfeiting_moves_no_rating():
    table, rows = finished(replace(ANN, exit="forfeit"), replace(BOB, exit="forfeit"))
    assert ([row.place for row in rows], counting.rated(table, rows)) == ([1, 1], [])


def test_tallies_count_thrown_dice_and_only_the_boxes_that_stayed_filled():
    game = throw(Game.begin(CLASSIC, Cup(b"", ""), 1), "66123").hold(0, [0, 1])
    game = throw(game, "11666").score(0, "chance").undo(0).score(0, "sixes")
    game = throw(game, "22222").score(0, "twos").undo(0).leave(0)
    assert counting.tallies(game.log, result(1, seat=0, complete=0)) == {
        "box:sixes": (30, 1),
        "fives": (1, 1),
        **{f"face:{face}": (times, 1) for face, times in {1: 1, 2: 6, 3: 1, 6: 5}.items()},
    }


@pytest.mark.parametrize(("ones", "bonus"), [("11123", 1), ("11223", 0)])
def test_tallies_count_the_upper_bonus_from_63(ones, bonus):
    game = Game.begin(CLASSIC, Cup(b"", ""), 1)
    hands = (ones, "22213", "33312", "44412", "55512", "66612")
    for box, hand in zip(CLASSIC.boxes, hands, strict=False):
        game = throw(game, hand).score(0, box.key)
    assert counting.tallies(game.log, result(1, seat=0))["bonus"] == (bonus, 1)


@pytest.mark.parametrize("full", [False, True])
def test_a_winner_who_stops_early_keeps_their_average_and_a_full_card_counts(full):
    table, _ = finished(replace(ANN, exit="retired"), replace(BOB, exit="forfeit"))
    if not full:
        table = replace(table, game=Game.begin(CLASSIC, table.game.cup, 2))
    rows = counting.results_of(table, [], 0, "2026-03-11")
    assert (rows[0].won, rows[0].for_average, rows[0].for_best) == (1, full, full)
    assert counting.rated(table, rows) == rows
