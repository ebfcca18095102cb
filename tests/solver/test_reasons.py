"""Reasons, against playing every throw out through the engine."""

import random
from collections import Counter
from functools import cache

import pytest
from pytest import approx

from bot.engine.card import Card
from bot.engine.rulesets import CLASSIC, HUNGARIAN, MAXI, RULE_SETS, YATZY, rules_for
from bot.engine.turn import Turn
from bot.solver.puzzles import puzzles
from bot.solver.reasons import TIE, Aim, advise
from bot.solver.review import positions, review
from tests.solver.support import card_with_only, play_game, solver_for, turn_of
from tests.solver.test_brute_force import TOY, throws


def endings(rules, card):
    """For a keep, the chance of each box, points, gain and whether all dice match, die by die."""
    [outlook] = solver_for(rules).outlooks([card])

    @cache
    def best(hand, locked, rolls_left):
        turn = turn_of(hand, rolls_left, tuple(Turn(hand).positions_of(locked)))
        values = outlook.values(turn)
        most = max(values.values())
        return next(action for action in values if values[action] > most - 1e-4)

    @cache
    def after(keep, rolls_left):
        found = Counter()
        for faces, ways in throws(rules.dice - len(keep)).items():
            turn, chance = turn_of(sorted(keep + faces), rolls_left - 1), ways
            action = best(turn.dice, keep if rules.locked_holds else (), rolls_left - 1)
            if isinstance(action, str):
                points = rules.options(card, turn.dice)[action]
                filled = card.fill(action, points, rules.extra(card, turn.dice))
                gained = rules.total(filled) - rules.total(card)
                ends = {(action, points, gained, len(set(turn.dice)) == 1): 1}
            else:
                ends = after(action, rolls_left - 1)
            for end, share in ends.items():
                found[end] += share * chance / 6 ** len(faces)
        return found

    return after


def chance_of(aim, card, ends):
    if aim.box in card.boxes:
        assert aim.box == "five_of_a_kind"
        assert aim.joker or aim.extra
        return sum(p for (*_, all_match), p in ends.items() if all_match)
    least = max(aim.least, 1)
    return sum(p for (box, points, *_), p in ends.items() if box == aim.box and points >= least)


def check(rules, card, turn, action):
    solver, after = solver_for(rules), endings(rules, card)
    advice = advise(solver, card, turn, action)
    best, chosen, trade = advice.best, advice.chosen, advice.trade
    assert best.expected == approx(solver.rank(card, turn)[0].expected, abs=max(TIE, solver.error))
    for aim in advice.aims:
        assert aim.chance == approx(chance_of(aim, card, after(best.keep, turn.rolls_left)))
        if aim.rival is not None:
            assert aim.rival == approx(chance_of(aim, card, after(chosen.keep, turn.rolls_left)))
            assert aim.rival < aim.chance
    if advice.otherwise:
        ends = after(best.keep, turn.rolls_left)
        if advice.aims[0].box in card.boxes:
            ends = {end: p for end, p in ends.items() if not end[-1]}
        rest = chance_of(Aim(advice.otherwise, 0), card, ends)
        assert advice.aims[0].chance + rest == approx(1)
    if advice.cost >= TIE:
        assert advice.aims or trade
    if trade and advice.cost >= TIE:
        assert trade.now + trade.later == approx(advice.cost)
        assert trade.now == approx(gain(rules, card, turn, best) - gain(rules, card, turn, chosen))


def gain(rules, card, turn, option):
    if option.box is None:
        ends = endings(rules, card)(option.keep, turn.rolls_left)
        return sum(end[2] * chance for end, chance in ends.items())
    filled = card.fill(option.box, option.points, rules.extra(card, turn.dice))
    return rules.total(filled) - rules.total(card)


@pytest.mark.parametrize("rules", [*RULE_SETS.values(), TOY], ids=lambda rules: rules.key)
def test_the_numbers_in_every_reason_of_a_badly_played_game(rules):
    game = play_game(rules, ["easy"], random.Random(5))
    mistakes = review(solver_for(rules), game.log, 0).choices
    assert mistakes
    for each in mistakes[: 2 if rules.saves_rolls else 12]:
        check(rules, each.card, each.turn, each.action)
        check(rules, each.card, each.turn, None)


@pytest.mark.parametrize("key", ["yatzy+in_order+locked", "classic+free_joker+full_five"])
def test_the_numbers_under_house_rules(key):
    traps = puzzles(solver_for(rules_for(key)), 0)
    assert traps
    for each in traps[:12]:
        check(rules_for(key), each.card, each.turn, each.action)


@pytest.mark.parametrize("rules", [CLASSIC, HUNGARIAN], ids=["free", "locked"])
@pytest.mark.parametrize("digits", ["11346", "23455", "22356", "66612"])
def test_every_keep_of_an_opening_roll(rules, digits):
    turn = turn_of(digits, 2)
    for option in solver_for(rules).rank(Card(), turn)[::5]:
        check(rules, Card(), turn, option.box or option.keep)


@pytest.mark.parametrize(
    ("digits", "rolls_left", "action"), [("125666", 6, (5, 6)), ("224466", 4, (6, 6))]
)
def test_the_numbers_with_saved_rolls(digits, rolls_left, action):
    check(MAXI, Card(), turn_of(digits, rolls_left), action)


def test_a_box_that_is_best_for_the_rolls_that_it_saves_says_what_they_are_worth():
    solver, after = solver_for(MAXI), Card({"three_pairs": 24})
    trade = advise(solver, Card(), turn_of("224466", 4)).trade
    assert (trade.cause, trade.rolls) == ("rolls", 4)
    assert trade.rolls_worth == approx(solver.expected(after, 4) - solver.expected(after), abs=1e-3)
    # Neither when the other choice saves as many, nor when there are none to save.
    assert advise(solver, Card(), turn_of("224466", 4), "chance").trade.cause != "rolls"
    assert advise(solver, Card(), turn_of("224466", 0)).trade.cause != "rolls"


def test_an_option_within_the_estimates_error_costs_nothing_and_one_beyond_costs_it_all():
    solver, close = solver_for(MAXI), 0
    for card, turn in positions(MAXI, play_game(MAXI, ["perfect"], random.Random(1)).log, 0)[:25]:
        best, second, *_ = solver.rank(card, turn)
        gap = best.expected - second.expected
        close += TIE < gap < solver.error
        assert advise(solver, card, turn, second.action).cost == (gap if gap >= solver.error else 0)
    assert close


def test_an_aim_is_a_good_ending_and_not_the_lack_of_a_poor_one():
    aim = advise(solver_for(CLASSIC), Card(), turn_of("25666", 2), (5, 6, 6, 6)).aims[0]
    assert (aim.box, aim.least) == ("sixes", 24)
    assert aim.chance - aim.rival > 0.05


@pytest.mark.parametrize(
    "card",
    [
        Card({"five_of_a_kind": 50}),
        Card({"five_of_a_kind": 50, "fours": 12}),
        card_with_only(CLASSIC, "ones", five_of_a_kind=50),
        card_with_only(CLASSIC, "large_straight", five_of_a_kind=0),
    ],
    ids=["own box", "joker", "bonus with a zero", "joker with no bonus"],
)
def test_four_alike_go_for_another_five_of_a_kind_and_not_for_the_box_that_takes_it(card):
    turn = turn_of("44442", 1)
    for action in (None, (4, 4)):
        aim = advise(solver_for(CLASSIC), card, turn, action).aims[0]
        assert (aim.box, aim.least, aim.chance) == ("five_of_a_kind", 0, approx(1 / 6))
        assert aim.extra == (100 if card.boxes["five_of_a_kind"] else 0)
        check(CLASSIC, card, turn, action)
        check(CLASSIC, card, turn_of("44423", 2), action)


@pytest.mark.parametrize(
    ("box", "digits", "chance"),
    [("five_of_a_kind", "12556", 1 / 216), ("four_of_a_kind", "13446", 16 / 216)],
)
def test_a_last_box_is_the_aim_however_remote_and_with_no_idle_threshold(box, digits, chance):
    card = card_with_only(YATZY, box)
    assert advise(solver_for(YATZY), card, turn_of(digits, 1)).aims == (Aim(box, approx(chance)),)


def test_a_second_aim_is_neither_remote_nor_for_a_face_that_is_thrown_away():
    faces, seconds = {box.key: box.face for box in YATZY.boxes}, 0
    for card, turn in positions(YATZY, play_game(YATZY, ["easy"], random.Random(5)).log, 0):
        for digits in ("23344", "11345", "12556") if turn.rolls_left else ():
            advice = advise(solver_for(YATZY), card, turn_of(digits, turn.rolls_left))
            for aim in advice.aims[1:]:
                seconds += 1
                assert aim.chance >= 0.01
                assert not advice.best.keep or faces[aim.box] in (None, *advice.best.keep)
    assert seconds


def test_a_pair_kept_for_the_extra_bonus_is_not_said_to_be_for_the_last_box():
    card = card_with_only(CLASSIC, "twos", five_of_a_kind=50)
    for action in (None, ()):
        advice = advise(solver_for(CLASSIC), card, turn_of("43655", 2), action)
        assert (advice.best.keep, advice.aims[0].extra) == ((5, 5), 100)


@pytest.mark.parametrize("key", [*RULE_SETS, "classic+locked", "classic+in_order"])
def test_no_aim_is_the_upper_box_of_a_face_that_is_thrown_away(key):
    rules, rng = rules_for(key), random.Random(key)
    solver, faces = solver_for(rules), {box.key: box.face for box in rules.boxes}
    for _ in range(150):
        boxes = list(faces) if rules.in_order else rng.sample(list(faces), len(faces))
        empty = boxes[-rng.choice([1, 1, 2, 2, 3, 5, 9]) :]
        five = {} if "five_of_a_kind" in empty else {"five_of_a_kind": rng.choice([0, 50])}
        card, rolls_left = card_with_only(rules, *empty, **five), rng.choice([1, 2])
        locked = tuple(range(rng.randrange(4))) if rules.locked_holds and rolls_left == 1 else ()
        turn = turn_of(rng.choices("123456", k=rules.dice), rolls_left, locked)
        other = rng.choice(solver.rank(card, turn))
        for action in (None, other.box or other.keep):
            advice = advise(solver, card, turn, action)
            assert advice.aims or advice.trade or advice.cost < TIE, (card, turn, action)
            if len(advice.best.keep or ()) > len(locked):
                aimed = {faces[aim.box] for aim in advice.aims}
                assert aimed <= {None, *advice.best.keep}, (card, turn, action)


def test_a_joker_that_pays_nothing_more_is_no_aim():
    advice = advise(
        solver_for(CLASSIC), card_with_only(CLASSIC, "chance"), turn_of("44442", 1), (4, 4)
    )
    assert [aim.box for aim in advice.aims] == ["chance"]


def test_locked_holds_change_the_odds():
    def odds(rules):
        card = card_with_only(rules, "five_of_a_kind")
        return advise(solver_for(rules), card, turn_of("12366", 2)).aims[0].chance

    assert odds(HUNGARIAN) == approx((11 / 36) ** 3)
    assert odds(CLASSIC) > odds(HUNGARIAN) + 1e-4


def test_an_open_ended_run_is_a_large_straight_five_times_in_nine_and_else_a_small_one():
    advice = advise(solver_for(CLASSIC), Card(), turn_of("23455", 2))
    [aim] = advice.aims
    assert (advice.best.keep, aim.box, aim.least) == ((2, 3, 4, 5), "large_straight", 0)
    assert (aim.chance, advice.otherwise) == (approx(5 / 9), "small_straight")


@pytest.mark.parametrize(
    ("rules", "card", "digits", "action", "best", "cause"),
    [
        (CLASSIC, Card(), "11245", "chance", "ones", "saves"),
        (CLASSIC, Card(), "15555", "four_of_a_kind", "fives", "bonus"),
        (
            CLASSIC,
            Card({"ones": 2, "twos": 6, "threes": 9, "fours": 16, "fives": 20}),
            "12246",
            "sixes",
            "five_of_a_kind",
            "spares",
        ),
        (CLASSIC, Card({"sixes": 30, "fives": 25}), "44456", "chance", "fours", "earns"),
        (YATZY, Card(), "23456", "ones", "large_straight", None),
    ],
)
def test_a_box_is_given_the_cause_that_the_numbers_bear_out(
    rules, card, digits, action, best, cause
):
    advice = advise(solver_for(rules), card, turn_of(digits, 0), action)
    assert (advice.best.box, advice.trade.rival, advice.trade.cause) == (best, action, cause)


def test_the_bonus_is_no_cause_once_it_is_won_or_lost():
    for upper in ({"sixes": 30, "fours": 20, "threes": 15}, {"sixes": 0, "fours": 0, "threes": 0}):
        card, turn = Card(upper | {"twos": 0}), turn_of("15555", 0)
        for box in CLASSIC.options(card, turn.dice):
            assert advise(solver_for(CLASSIC), card, turn, box).trade.cause not in {
                "bonus",
                "earns",
                "spares",
            }


def test_a_move_that_is_not_open_is_an_error():
    with pytest.raises(ValueError, match="not open"):
        advise(solver_for(HUNGARIAN), Card(), turn_of("16663", 1, locked=(0,)), (6, 6, 6))
