import argparse
import json
import re
import shlex

import pytest
from pytest import approx

from bot.engine.card import Card
from bot.engine.rulesets import CLASSIC, RULE_SETS
from bot.errors import UserError
from bot.hosting import advise
from bot.i18n import LANGUAGES, words_in
from bot.i18n.typed_names import key_of
from bot.solver import cache
from tests.solver.plain_search import throws
from tests.solver.support import card_with_only, solver_for


@pytest.fixture
def ask(capsys, monkeypatch):
    monkeypatch.setattr(cache, "load_solver", solver_for)

    def ask(line):
        parser = argparse.ArgumentParser()
        advise.add_arguments(parser)
        advise.run(parser.parse_args(shlex.split(line)))
        printed = capsys.readouterr().out
        return json.loads(printed)["options"] if "--json" in line else printed

    return ask


def written(card):
    return ",".join(f"{key}={points}" for key, points in card.boxes.items())


@pytest.mark.parametrize(
    "dice",
    [
        "11666",
        "1,1,6,6,6",
        "1 1 6 6 6",
        "'1 1 6 6 6'",
        "6, 1, 6, 1, 6",
        "⚀⚀⚅⚅⚅",
        "1-1-6-6-6",
        "[1, 1, 6, 6, 6]",
        "1️⃣1️⃣6️⃣6️⃣6️⃣",
    ],
)
def test_json_lists_every_option_best_first(ask, dice):
    options = ask(f"{dice} --json")
    assert options[0] == {"keep": [6, 6, 6], "expected": approx(265.1134, abs=0.001)}
    assert {"box": "full_house", "points": 25, "expected": approx(253.91, abs=0.005)} in options
    assert len(options) == 13 + 11
    assert options == sorted(options, key=lambda option: -option["expected"])


def test_the_table(ask):
    lines = [line.split() for line in ask("11346 --rolls-left 1").splitlines()]
    assert " ".join(lines[0]) == "Dice 1 1 3 4 6, 1 roll left, classic rules, 0 points so far"
    assert lines[3:5] == [
        ["keep", "3", "4", "245.163", "0.000"],
        ["keep", "1", "1", "245.141", "0.022"],
    ]


def test_the_table_ends_with_the_reason(ask):
    why = "Why keep 2 3 4 5? Ends in Large straight 56% of the time; otherwise Small straight."
    assert ask("23455").splitlines()[-1] == why


def test_the_table_explains_a_joker(ask):
    printed = ask("44444 --rolls-left 0 --card five_of_a_kind=50")
    assert "forced joker" in printed
    assert "earns 100 more" in printed


def test_names_may_have_any_case_and_spacing(ask):
    loose = "--rules ' Polish' --card 'Full House = 25, ONES=3,' --card five-of-a-kind=0"
    exact = "--rules polish --card full_house=25,ones=3,five_of_a_kind=0"
    assert ask(f"12345 {loose}") == ask(f"12345 {exact}")


@pytest.mark.parametrize(
    "card",
    [
        "yahtzee=50,Aces=3,Szansa=20,Sm. Straight=0",
        "Pięć jednakowych: 50; 1-es: 3; chance 20; Mały strit=x",
        "piec jednakowych=50,1=3,SANSZ=20,maly strit -",
        "5 of a kind 50,Einser=3,choice=20,KLEINE STRASSE=0",
    ],
)
def test_names_come_from_printed_cards_and_any_language(ask, card):
    exact = ask("12345 --card five_of_a_kind=50,ones=3,chance=20,small_straight=0")
    assert ask(f"12345 --rules Yahtzee --card '{card}'") == exact


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_on_our_own_cards_means_its_box_and_rules(language):
    words = words_in(language, "yahtzee")
    for key, rules in RULE_SETS.items():
        assert key_of(words(f"rules-{key}"), RULE_SETS, "rules", "rule set") == key
        boxes = [box.key for box in rules.boxes]
        assert [key_of(words(f"box-{box}"), boxes, "box", "box") for box in boxes] == boxes


def test_expected_includes_the_card_and_points_leave_bonuses_aside(ask):
    card = card_with_only(CLASSIC, "fours", sixes=30, fives=15, five_of_a_kind=50)
    assert ask(f"44444 --rolls-left 0 --json --card {written(card)},extra=100") == [
        {"box": "fours", "points": 20, "expected": 65 + 35 + 55 + 200}
    ]


def test_locked_dice_are_in_every_keep_and_imply_one_roll_left(ask):
    options = ask("61626 --rules hungarian --locked 6,1,6 --json")
    keeps = sorted(option["keep"] for option in options if "keep" in option)
    assert keeps == [[1, 2, 6, 6], [1, 6, 6], [1, 6, 6, 6]]
    assert options == ask("12666 --rules hungarian --locked 166 --rolls-left 1 --json")


@pytest.mark.parametrize(
    "rules", ["yatzy+in_order+locked", "yatzy+locked+in_order", "'Locked holds, in order, Yatzy'"]
)
def test_house_rules_in_any_order(ask, rules):
    printed = ask(f"22256 --rules {rules} --card ones=2 --locked 22")
    assert "yatzy+in_order+locked rules" in printed
    assert re.findall("score .*?  ", printed) == ["score 6 in twos  "]


def test_a_free_joker_is_pointed_out(ask):
    printed = ask("44444 --rules yahtzee+free_joker --card fours=4,five_of_a_kind=0")
    assert "free joker" in printed
    assert "score 40 in large straight" in printed
    assert "score 0 in ones" in printed


ALL_BUT_CHANCE = written(card_with_only(CLASSIC, "chance", ones=5, five_of_a_kind=50))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("11667", "not '7'"),
        ("01666", "not '0'"),
        ("1166٧", "not '7'"),
        ("1166", "not 4"),
        ("1 1 6 6 6 6", "not 6"),
        ("''", "not 0"),
        ("11666 --rules poker", "rule set 'poker'"),
        ("11666 --rules classic+poker", "house rule 'poker'"),
        ("11666 --rules yatzy+free_joker", "thirteen boxes, which yatzy"),
        ("11666 --rules classic+in_order --card ones=1,threes=3", "give twos too"),
        (f"11666 --rules classic+in_order --card {ALL_BUT_CHANCE},extra=100", "only 0[.]"),
        ("11666 --card two_pairs=0", "classic box 'two_pairs'"),
        ("11666 --card 'a\nb=0'", "Unknown"),
        ("11666 --card threes=7", "threes cannot hold 7"),
        ("11666 --card threes=18", "threes cannot hold 18"),
        ("11666 --card chance=0", "chance cannot hold 0"),
        ("11666 --rules yatzy --card full_house=25", "full_house cannot hold 25"),
        ("11666 --card ones", "not 'ones'"),
        ("11666 --card ones=-1", "not 'ones=-1'"),
        ("11666 --card ones=3,Ones=3", "ones twice"),
        (f"11666 --card {written(card_with_only(CLASSIC))}", "card is full"),
        ("11666 --card ones=5,extra=100", "extra=100"),
        ("11666 --card ones=5,five_of_a_kind=0,extra=100", "extra=100"),
        ("11666 --card ones=4,five_of_a_kind=50,extra=100", "extra=100"),
        ("11666 --card ones=5,five_of_a_kind=50,extra=200", "only 0, 100"),
        ("11666 --card ones=5,five_of_a_kind=50,extra=1", "only 0, 100"),
        ("11666 --rules hungarian --card ones=5,five_of_a_kind=50,extra=100", "extra=100"),
        ("11666 --locked 66", "under classic rules"),
        ("11666 --rules hungarian --locked 66 --rolls-left 2", "before the second roll"),
        ("11666 --rules hungarian --locked 111", "not among"),
        ("11666 --rules hungarian --locked 11666", "All five"),
        ("11666 --rolls-left 3", "0 to 2 under classic rules, not 3"),
        ("11666 --rules maxi", "six dice, not 5"),
        ("116666 --rules maxi --rolls-left 41", "0 to 40"),
        ("116666 --rules maxi --rolls-left -1", "not -1"),
        ("116666 --rules maxi+locked", "locked is for five dice"),
        ("116666 --rules maxi --need 400", "saved rolls"),
    ],
)
def test_an_impossible_position_gets_one_line_with_the_cause(ask, line, cause):
    with pytest.raises(UserError, match=cause) as caught:
        ask(line)
    assert "\n" not in str(caught.value)


def test_maxi_counts_saved_rolls_and_says_once_that_it_estimates(ask):
    printed = ask("224466 --rules maxi --rolls-left 4")
    assert printed.count("estimate") == 1
    assert "4 rolls left" in printed and "roll all six" in printed
    assert "Why score 24 in three pairs? Saves 4 rolls, worth" in printed
    assert "estimate" not in ask("224466 --rules maxi+in_order --rolls-left 4")
    best = ask("224466 --rules maxi --rolls-left 4 --json")[0]
    expected = solver_for(RULE_SETS["maxi"]).expected(Card({"three_pairs": 24}), 4)
    assert best == {"box": "three_pairs", "points": 24, "expected": approx(expected, abs=1e-3)}


@pytest.mark.parametrize(
    ("box", "points", "percent"),
    [
        ("five_of_a_kind", 50, 4.6029),
        ("large_straight", 40, 26.1095),
        ("small_straight", 30, 61.5442),
    ],
)
def test_need_gives_the_known_chances_of_one_open_box(ask, box, points, percent):
    card = written(card_with_only(RULE_SETS["german"], box))
    chance = 0
    for dice, odds in throws(5):
        line = f"{''.join(map(str, dice))} --rules german --card {card} --need {5 + points} --json"
        chance += odds * ask(line)[0]["chance"]
    assert 100 * chance == approx(percent, abs=5e-5)


def test_need_ranks_by_chance_and_not_by_points(ask):
    position = f"56666 --rolls-left 1 --card {written(card_with_only(CLASSIC, 'chance'))}"
    assert ask(f"{position} --json")[0]["box"] == "chance"
    best = {"keep": [6, 6, 6, 6], "expected": 27.5, "chance": approx(1 / 6)}
    assert ask(f"{position} --need 30 --json")[0] == best
    lines = [" ".join(line.split()) for line in ask(f"{position} --need 30").splitlines()]
    assert lines[2:4] == ["Option 30 or more Expected", "keep 6 6 6 6 16.6667% 27.500"]
    assert "score 29 in chance 0% 29.000" in lines
    assert ask(f"{position} --need 31").endswith("so the options are ranked by points.\n")


def test_need_shows_no_certainty_that_is_not_one(ask):
    position = f"11111 --card {written(card_with_only(CLASSIC, 'chance'))} --need 6"
    assert re.search(r"roll all five +>99.9999%", ask(position))
    card = written(card_with_only(CLASSIC, "ones", "twos", "threes"))
    assert re.search(
        r"roll all five +<0.0001%", ask(f"12456 --rolls-left 1 --card {card} --need 35")
    )


@pytest.mark.parametrize(
    ("need", "empty", "filled", "message"),
    [
        ("250", ("ones", "twos", "threes", "fours"), {}, "up to 3 open boxes, and this card has 4"),
        ("250", ("ones",), {"twos": 3}, "twos cannot hold 3"),
        ("250", (), {}, "The card is full"),
        *((bad, ("ones",), {}, "takes a final total") for bad in ("-1", "2.5", "many", "''", "²")),
        ("9" * 5000, ("ones",), {}, "over 2,000 characters"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_need_refuses_in_one_line(ask, need, empty, filled, message):
    card = written(card_with_only(CLASSIC, *empty, **filled))
    with pytest.raises(UserError, match=message):
        ask(f"11666 --card {card} --need {need}")
