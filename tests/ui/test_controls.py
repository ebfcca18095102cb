"""A turn's board through whole games: what is bright, what buttons say, and what stands where."""

import random
import re
from dataclasses import replace
from functools import cache

import pytest
from discord import ButtonStyle

from bot.engine.rulesets import RULE_SETS
from bot.engine.turn import Turn
from bot.i18n import LANGUAGES, words_in
from bot.services.coaching import practice
from bot.services.game import seating
from bot.services.game.lobbies import new_table
from bot.services.game.play import Tap
from bot.services.game.table import STRIKES_TO_GO, Lesson, Options, Player
from bot.solver.cache import load_solver
from bot.solver.reasons import advise
from bot.solver.solver import Option
from bot.ui.boards import public_page, public_scene, scene_of
from bot.ui.game.dice import DiceFaces
from bot.ui.text import phone
from bot.ui.transport import ids

NAMES = ("Katarzyna_91", "Maximilian", "Zsuzsanna", "TheDiceWizard")
DIGITS = DiceFaces()
solver_for = cache(load_solver)


def begun(seed, rules="classic", language="en", people=1, **options):
    players = [Player(n + 1, name, novice=n == 0) for n, name in enumerate(NAMES[:people])]
    table = new_table(1, 1, Options(rules, language, **options), players, 0)
    return seating.begin(replace(table, seed=str(seed).encode()), 1, "", 0, ())


def rolled(dice, rolls=1, held=(), **options):
    table, turn = begun(0, **options), Turn(tuple(map(int, dice)), held, (), ((),) * rolls)
    seats = (replace(table.game.seats[0], turn=turn),)
    return replace(table, game=replace(table.game, seats=seats))


def board(table, listeners=frozenset()):
    return public_page(public_scene(table, "yahtzee", listeners), DIGITS)


def action_of(control):
    return ids.parse(control.custom_id)[0]


def bright(table):
    buttons = (each for row in board(table).rows[:-1] for each in row)
    return [each.label for each in buttons if each.style is ButtonStyle.primary]


def offered(table):
    return [each.label for [each] in board(table).rows[1:3] if not each.disabled]


def turns(table, chance):
    """For each turn of a game played at random: its seat, and the table after each tap."""
    while not table.game.over:
        seat = table.movers[0]
        games = [table.game, table.game.roll(seat)]
        for _ in range(2):
            free = [
                at for at in range(table.rules.dice) if at not in games[-1].seats[seat].turn.held
            ]
            games.append(games[-1].toggle(seat, chance.choice(free)))
            games.append(games[-1].roll(seat))
        yield seat, [replace(table, game=game) for game in games]
        box = chance.choice(list(games[-1].options(seat)))
        table = replace(table, game=games[-1].score(seat, box))


def shape(page):
    """All that decides where a row is. A line that might wrap has to be the very same line."""
    lines = page.embed.description.splitlines()
    beside_roll = [each.label for each in page.rows[3]]
    assert all(phone.room_beside([each.label for each in row]) >= 0 for row in page.rows[1:3])
    wide = [line for line in lines if phone.lines_for(line) > 1 and "│" not in line]
    return page.content, len(lines), wide, list(map(len, page.rows)), beside_roll


def coached(table, seat, chance):
    """The table with a hint, or with a remark on the last keep."""
    own = table.game.seats[seat]
    if not (table.options.hints and own.turn.dice):
        return table
    advice = advise(solver_for(table.rules), own.card, own.turn)
    if chance.random() < 0.5:
        advice = replace(advice, chosen=Option(0, keep=own.turn.dice[:4]))
    lesson = Lesson(len(own.card.boxes) + 1, own.turn.rolls, advice, own.turn.dice)
    return table.with_player(seat, lesson=lesson)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("rules", "people", "options"),
    [
        ("classic", 1, {}),
        ("classic", 2, {"hints": True}),
        ("hungarian", 2, {"pace": "slow"}),
        ("yatzy+extra+full_five+in_order+locked", 4, {"pace": "blitz"}),
        ("classic", 2, {"mode": "party"}),
        ("maxi", 4, {"pace": "blitz"}),
        ("maxi+in_order", 2, {"pace": "slow"}),
        ("maxi", 2, {"mode": "party"}),
    ],
)
def test_nothing_changes_height_between_the_first_roll_and_the_box(
    language, rules, people, options
):
    chance, words = random.Random(language), words_in(language, "yahtzee")
    for seat, tables in turns(begun(language, rules, language, people, **options), chance):
        tables = [coached(table, seat, chance) for table in tables]
        user_id = tables[0].players[seat].user_id
        kinds = [[scene_of(table, words).own_board(DIGITS, user_id) for table in tables]]
        if not tables[0].is_private:
            kinds.append([board(table, {1, 2} - {user_id}) for table in tables])
        for first, *later in kinds:
            assert [shape(page) for page in later] == [shape(first)] * len(later)


def test_the_text_above_keeps_its_lines_when_a_roll_ends_a_reminder_or_follows_a_timeout():
    table = begun(0, people=3)
    table = replace(table, game=table.game.roll(0).score(0, "chance"))
    out = table.with_player(0, exit="forfeit", strikes=STRIKES_TO_GO)
    reminded = replace(table, reminded_turn=table.mode.turn_number(table))
    for before in (out, replace(reminded, timer=replace(table.timer, warned=True))):
        after = replace(before, game=before.game.roll(1), timer=table.timer)
        assert board(before).content.count("\n") == board(after).content.count("\n") == 1


@pytest.mark.parametrize("rules", RULE_SETS)
def test_outside_practice_only_the_first_roll_and_roll_after_a_hold_are_bright(rules):
    for _, tables in turns(begun(1, rules), random.Random(1)):
        assert list(map(bright, tables)) == [["Roll"], []] * 3


def test_letting_go_of_every_die_does_not_make_roll_bright():
    table = rolled("22462", held=(0,))
    assert bright(replace(table, game=table.game.roll(0).toggle(0, 0))) == []


@pytest.mark.parametrize(
    ("dice", "rolls", "held", "move"),
    [
        ("15555", 1, (), "Keep only 5, 5, 5, 5 and roll"),
        ("15555", 1, (0,), "Keep only 5, 5, 5, 5 and roll"),
        ("15555", 1, (1, 2, 3, 4), "Roll"),
        ("23456", 3, (), "Score 40 in Large straight"),
    ],
)
def test_the_coachs_move_is_bright_once_it_is_asked_for(dice, rolls, held, move):
    table = rolled(dice, rolls, held, hints=True)
    assert bright(table) == (["Roll"] if held else [])
    tap = Tap(user_id=1, round=1, seat=0, roll=rolls, now=0)
    assert bright(practice.hint(table, tap, solver_for(table.rules))) == [move]


@pytest.mark.parametrize(
    ("dice", "rolls", "labels"),
    [
        ("22462", 1, ["Keep only 2, 2, 2 and roll", "Keep only 6 and roll"]),
        ("15555", 1, ["Keep only 5, 5, 5, 5 and roll", "Keep only 1 and roll"]),
        ("33555", 1, ["Score 25 in Full house", "Keep only 5, 5, 5 and roll"]),
        ("23451", 1, ["Score 40 in Large straight", "Keep only 2, 3, 4, 5 and roll"]),
        ("15555", 3, ["Score 21 in Four of a kind", "Score 21 in Three of a kind"]),
    ],
)
def test_keeps_come_first_unless_a_box_with_a_fixed_price_is_made(dice, rolls, labels):
    assert offered(rolled(dice, rolls)) == labels


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_row_keeps_its_kind_of_action_and_no_keep_reads_as_a_number(language):
    for _, tables in turns(begun(language, language=language, hints=True), random.Random(1)):
        for page in map(board, tables):
            holds, [first], [second], beside, menu = (list(map(action_of, r)) for r in page.rows)
            assert (holds, beside[:2], menu) == (["hold"] * 5, ["roll", "cards"], ["score"])
            assert {first, second} <= {"keep", "take", "waiting", "undo"} and first != "undo"
            keeps = (each.label for [each] in page.rows[1:3] if action_of(each) == "keep")
            assert not any(re.search(r"\d ?\d", label) for label in keeps)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("name", "shown"), [("B_b", "B_b"), ("W" * 32, "W…")])
def test_undo_on_the_next_players_board_says_whose_it_is(language, name, shown):
    table = begun(0, language=language, people=2).with_player(0, name=name)
    [undo] = board(replace(table, game=table.game.roll(0).score(0, "chance"))).rows[2]
    assert action_of(undo) == "undo" and shown in undo.label
    assert phone.room_beside([undo.label]) >= 0
