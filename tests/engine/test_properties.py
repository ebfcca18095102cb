from contextlib import suppress
from itertools import pairwise

from hypothesis import given, settings, strategies as st

from bot.engine.card import Card
from bot.engine.dice import Cup
from bot.engine.errors import IllegalMove
from bot.engine.game import Game, places
from bot.engine.rulesets import RULE_SETS
from tests.engine.scripted import MIXES

quick = settings(max_examples=40, derandomize=True, database=None, deadline=None)
rule_sets = st.sampled_from(list(RULE_SETS.values())) | st.sampled_from(MIXES)
hands = st.tuples(*[st.integers(1, 6)] * 6) | st.integers(1, 6).map(lambda face: (face,) * 6)


def tap(game, rng):
    """Anyone tries anything, legal or not."""
    seat = rng.randrange(len(game.seats))
    boxes = [*game.options(seat), *(box.key for box in game.rules.boxes)]
    weights = {
        lambda: game.roll(seat): 60,
        lambda: game.toggle(seat, rng.randrange(game.rules.dice)): 60,
        lambda: game.score(seat, rng.choice(boxes)): 60,
        lambda: game.undo(seat): 20,
        lambda: game.time_out(seat): 10,
        # With no limit on seats, people can join faster than the first round is played.
        lambda: game.join(): 3 if len(game.seats) < 10 else 0,
        lambda: game.leave(seat): 0.3,
    }
    return rng.choices(list(weights), list(weights.values()))[0]()


@st.composite
def histories(draw):
    """Every state of a game of random taps, played to its end."""
    cup = Cup(draw(st.binary(max_size=4)), "1", shared=draw(st.booleans()))
    players, simultaneous = draw(st.integers(1, 3)), draw(st.booleans())
    rng = draw(st.randoms(use_true_random=True))
    games = [Game.begin(draw(rule_sets), cup, players, simultaneous=simultaneous)]
    for _ in range(20_000):
        if games[-1].over:
            break
        with suppress(IllegalMove):
            games.append(tap(games[-1], rng))
    return games


@quick
@given(histories())
def test_every_game_ends_with_full_cards_and_nobody_gets_a_round_ahead(games):
    for game in games:
        assert bool(game.movers) != game.over
        assert {game.round - len(s.card.boxes) for s in game.seats if s.playing} <= {0, 1}
    assert games[-1].over


@quick
@given(histories())
def test_a_move_touches_one_seat_and_only_undo_changes_a_filled_box(games):
    for before, after in pairwise(games):
        seats = zip(before.seats, after.seats, strict=False)
        changed = [(old, new) for old, new in seats if old != new]
        assert len(changed) <= 1
        for old, new in changed:
            assert old.card.boxes.items() <= new.card.boxes.items() or new.turn.undone


@quick
@given(histories())
def test_the_log_replays_to_the_same_cards(games):
    game = games[0]
    for move in games[-1].log:
        if move.action == "roll":
            game = game.hold(move.seat, move.held) if game.seats[move.seat].turn.dice else game
            game = game.roll(move.seat, timeout=move.timeout)
        elif move.action == "score":
            game = game.score(move.seat, move.box, timeout=move.timeout)
        else:
            game = game.join() if move.action == "join" else getattr(game, move.action)(move.seat)
    assert game.log == games[-1].log
    assert [seat.card for seat in game.seats] == [seat.card for seat in games[-1].seats]


@settings(quick, max_examples=200)
@given(rule_sets, hands, st.data())
def test_an_unfinished_card_offers_an_empty_box_whatever_order_the_dice_lie_in(rules, hand, data):
    hand = hand[: rules.dice]
    keys = [box.key for box in rules.boxes]
    empty = data.draw(st.sets(st.sampled_from(keys), min_size=1))
    card = Card({key: 0 for key in keys if key not in empty})
    options = rules.options(card, hand)
    assert options
    assert set(options) <= empty
    assert options == rules.options(card, tuple(data.draw(st.permutations(hand))))


@quick
@given(st.lists(st.integers(0, 5), min_size=1))
def test_a_place_is_the_first_position_of_that_total_in_the_standings(totals):
    standings = sorted(totals, reverse=True)
    assert places(totals) == [standings.index(total) + 1 for total in totals]
