import pytest

from bot.engine.card import Card
from bot.engine.dice import Cup
from bot.engine.errors import IllegalMove
from bot.engine.game import Game
from bot.engine.house import HOUSE_RULES
from bot.engine.rulesets import CLASSIC, HUNGARIAN, RULE_SETS, as_played, rules_for, with_house
from tests.engine.scripted import MIXES, dice, throw


def options(key, digits, **boxes):
    return rules_for(key).options(Card(boxes), dice(digits))


@pytest.mark.parametrize(
    ("spelled", "key"),
    [
        ("polish+locked+full_five", "polish+full_five+locked"),
        ("polish+locked+extra+locked", "polish+locked"),
        ("hungarian+locked+extra", "hungarian+extra"),
        ("classic+extra", "classic"),
        ("yacht_dice+locked+full_five+in_order", "yacht_dice+in_order+locked"),
    ],
)
def test_a_mix_has_one_key(spelled, key):
    assert rules_for(spelled).key == key
    assert rules_for(spelled) is rules_for(key)


def test_every_mix_is_found_by_its_own_key():
    assert list(HOUSE_RULES) == sorted(HOUSE_RULES)
    assert len(MIXES) + len(RULE_SETS) == 3 * 16 + 32 + 2 * 16 + 8 + 2
    assert [rules_for(rules.key) for rules in MIXES] == MIXES
    old = [rules for rules in MIXES if as_played(rules.key) != rules.key]
    assert old == [rules for rules in MIXES if "free_joker" in rules.key and rules.in_order]


def test_in_order_drops_the_free_joker_but_a_stored_key_keeps_its_name():
    assert with_house("polish", ["in_order", "free_joker"]).key == "polish+in_order"
    old = rules_for("polish+free_joker+in_order")
    assert (old.key, old.house) == ("polish+free_joker+in_order", ("in_order",))


@pytest.mark.parametrize(
    "key", ["", "+", "locked", "classic+", "classic+polish", "yatzy+free_joker", "yacht+free_joker"]
)
def test_keys_that_name_nothing(key):
    with pytest.raises(KeyError):
        rules_for(key)


def test_a_default_that_does_not_suit_is_left_out():
    assert with_house("yatzy", ["locked", "free_joker"]).key == "yatzy+locked"
    assert with_house("hungarian", ["locked"]) is HUNGARIAN


@pytest.mark.parametrize(
    ("key", "total"),
    [("german", 70), ("german+extra", 270), ("german+free_joker", 110), ("yacht+extra", 270)],
)
def test_five_fours_three_turns_running(key, total):
    game = Game.begin(rules_for(key), Cup(b"", ""), 1)
    for box in ("five_of_a_kind", "fours", "large_straight"):
        game = throw(game, "44444").score(0, box)
    assert game.total(0) == total


@pytest.mark.parametrize("in_its_box", [0, 50])
def test_a_free_joker_goes_anywhere_and_pays_in_full_once_its_upper_box_is_filled(in_its_box):
    fixed = ("full_house", "small_straight", "large_straight")
    early = options("classic+free_joker", "44444", five_of_a_kind=in_its_box)
    assert (len(early), early["fours"], early["ones"], early["chance"]) == (12, 20, 0, 20)
    assert [early[box] for box in fixed] == [0, 0, 0]
    late = options("classic+free_joker", "44444", five_of_a_kind=in_its_box, fours=0)
    assert (len(late), late["ones"]) == (11, 0)
    assert [late[box] for box in fixed] == [25, 30, 40]
    assert options("classic+free_joker", "44444", fours=0)["large_straight"] == 0


@pytest.mark.parametrize(("base", "points"), [("german", 25), ("yatzy", 15), ("yacht", 15)])
def test_five_of_a_kind_as_a_full_house_changes_nothing_else(base, points):
    key = f"{base}+full_five"
    assert options(key, "33333") == options(base, "33333") | {"full_house": points}
    for digits in ("33322", "33332"):
        assert options(key, digits) == options(base, digits)


def test_boxes_in_order():
    game = throw(Game.begin(rules_for("classic+in_order"), Cup(b"", ""), 1), "66666")
    assert game.options(0) == {"ones": 0}
    with pytest.raises(IllegalMove, match="out-of-order"):
        game.score(0, "five_of_a_kind")
    game = throw(game.time_out(0), "22345")
    assert game.options(0) == {"twos": 4}
    with pytest.raises(IllegalMove, match="box-filled"):
        game.score(0, "ones")
    assert game.score(0, "twos").undo(0).options(0) == {"twos": 4}


@pytest.mark.parametrize(
    ("base", "bonus"), [("classic", 35), ("yatzy", 50), ("yacht", 0), ("yacht_dice", 35)]
)
def test_in_order_the_bonus_comes_at_42_and_there_is_no_joker(base, bonus):
    rules = with_house(base, ["in_order", "free_joker"])
    assert [rules.bonus(Card({"sixes": 30, "ones": n})) for n in (11, 12)] == [0, bonus]
    assert not rules.is_joker(Card({"five_of_a_kind": 50}), dice("44444"))


def test_locked_holds_on_another_rule_set():
    game = throw(Game.begin(rules_for("yatzy+locked"), Cup(b"", ""), 1), "12345")
    with pytest.raises(IllegalMove, match="die-locked"):
        throw(game.toggle(0, 0), "66666").toggle(0, 0)


def test_mixing_leaves_the_plain_rules_as_they_were():
    assert CLASSIC.options(Card(), dice("33333"))["full_house"] == 0
    assert (CLASSIC.base, CLASSIC.house, CLASSIC.bonus_threshold) == ("classic", (), 63)


def test_a_rule_that_is_in_force_changes_nothing_once_the_rules_have_been_used():
    assert HUNGARIAN.rounds == 13
    assert not HOUSE_RULES["locked"].changes(HUNGARIAN)
