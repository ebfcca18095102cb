"""A result's picture says what happened, fits in every language, and is small."""

import subprocess
import sys
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from bot.engine.moves import Move
from bot.engine.rulesets import RULE_SETS
from bot.i18n import LANGUAGES, words_in
from bot.services.game.table import Player
from bot.solver.chances import Curve, Point
from bot.ui.boards import scene_of
from bot.ui.charts.canvas import Canvas
from bot.ui.charts.labels import fitted
from bot.ui.charts.result import Column, Row, draw_result
from bot.ui.game.picture import chances_chart, result_picture
from tests.ui.played import people, placed, played

WIDE = ["W" * 32, "W" * 33, "Maximiliane von Hohenberg", "Z" + "\u0357\u0316" * 30 + "ed\nb"]


@pytest.fixture
def drawn(monkeypatch):
    """Each text that is drawn, with its box in the canvas's pixels."""
    texts, write, stamp = [], Canvas.text, Canvas.stamp

    def note(at, text, font, anchor):
        left, top, right, bottom = font.getbbox(text, anchor=anchor)
        texts.append((text, (at[0] + left, at[1] + top, at[0] + right, at[1] + bottom)))

    def written(canvas, at, text, font, colour, anchor):
        note(at, text, font, anchor)
        write(canvas, at, text, font, colour, anchor)

    def stamped(canvas, at, label, colour):
        note(at, *fitted(label.text, label.size, label.weight, label.width), label.anchor)
        stamp(canvas, at, label, colour)

    monkeypatch.setattr(Canvas, "text", written)
    monkeypatch.setattr(Canvas, "stamp", stamped)
    return texts


@cache
def game_of(seats, rules="classic", mode="turns"):
    return played(people(*(f"Name{seat}" for seat in range(seats))), rules, 3, mode)


def seated(table, players):
    return placed(replace(table, players=tuple(players)))


def scene(table, language="en"):
    return scene_of(table, words_in(language, "yahtzee"))


def said(drawn):
    return [text for text, _ in drawn]


def assert_tidy(drawn, png):
    width, height = (2 * side for side in Image.open(BytesIO(png)).size)
    assert len(png) < 100_000 and height < 1.15 * width
    for text, (left, top, right, bottom) in drawn:
        assert 0 < left < right < width and 0 < top < bottom < height, text
    for (text, one), (other_text, other) in combinations(drawn, 2):
        apart = one[2] < other[0] or other[2] < one[0] or one[3] < other[1] or other[3] < one[1]
        assert apart, (text, other_text)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("seats", [1, 2, 4])
def test_the_longest_names_neither_overlap_nor_leave_the_picture(drawn, language, seats):
    table, curve = game_of(seats, "yatzy")
    upload = result_picture(scene(seated(table, people(*WIDE[:seats])), language), curve)
    assert_tidy(drawn, upload.data)
    assert len(upload.description) < 1024
    cut = [text for text in said(drawn) if text.endswith("…")]
    assert all("W" in text or "Max" in text or "Z…" in text for text in cut), "only names are cut"


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_points_shown_add_up_to_the_total(drawn, rules):
    table, _ = game_of(1, rules)
    assert_tidy(drawn, result_picture(scene(table), None).data)
    total = table.game.total(0)
    assert said(drawn)[0] == f"Name0 scored {total} points"
    assert sum(int(text) for text in said(drawn) if text.isdigit()) == total


def test_twenty_boxes_and_four_figure_totals_fit(drawn):
    columns = [Column(name, 1575, "", won=True) for name in ("Ann", "Bob", "Cyd", "Dee")]
    rows = [Row(f"Box {number}", [1200, 100, 0, None]) for number in range(22)]
    assert_tidy(drawn, draw_result("A tie", columns, (rows[:7], rows[7:]), None, "Maxi"))
    assert said(drawn).count("1200") == 22 and said(drawn).count("1575") == 4


@pytest.mark.parametrize(("seats", "mode"), [(10, "turns"), (50, "party")])
def test_a_crowd_shows_its_best_four_and_counts_the_rest(drawn, seats, mode):
    table, curve = game_of(seats, mode=mode)
    upload = result_picture(scene(table), curve)
    assert_tidy(drawn, upload.data)
    best = sorted(range(seats), key=table.game.total, reverse=True)[:4]
    assert ", ".join(f"Name{seat} {table.game.total(seat)}" for seat in best) in upload.description
    assert f"And {seats - 4} more · Classic" in said(drawn)
    assert ("Chances to win" in said(drawn)) == (mode == "turns")


def test_a_name_that_the_font_lacks_is_numbered_but_is_whole_in_the_alt_text(drawn):
    table, _ = game_of(4)
    players = [*people("김철수 a", "🎲 *Zoë*_\\"), Player(None), Player(None, level="hard")]
    upload = result_picture(scene(seated(table, players)), None)
    assert {"Player 1", "*Zoë*_\\", "Former player", "Hard (bot)"} <= set(said(drawn))
    assert "김철수 a" in upload.description


def test_a_forfeit_comes_last_whatever_its_total_and_markup_stays_text(drawn):
    table, _ = game_of(2)
    low, high = sorted(range(2), key=table.game.total)
    players = {low: Player(1, "**A_\\b**"), high: Player(2, "Bob", exit="forfeit")}
    result_picture(scene(seated(table, [players[0], players[1]])), None)
    totals = str(table.game.total(low)), f"{table.game.total(high)} · out"
    assert said(drawn)[:5] == ["**A_\\b** wins", "**A_\\b**", totals[0], "Bob", totals[1]]


@pytest.mark.parametrize("draw", [result_picture, chances_chart])
@pytest.mark.parametrize(
    ("by_winner", "points", "after", "caption"),
    [
        (True, 40, 0.9, "Turning point in round 7: Large straight, 40"),
        (True, 0, 0.1, "Turning point in round 7"),
        (False, 0, 0.9, "Turning point in round 7"),
    ],
)
def test_the_turning_point_names_only_a_box_to_be_proud_of(
    drawn, draw, by_winner, points, after, caption
):
    table, real = game_of(2)
    [winner] = real.winners
    move = Move(
        "score",
        winner if by_winner else 1 - winner,
        7,
        (1, 2, 3, 4, 5),
        (),
        "large_straight",
        points,
    )
    steps = [(0.5, None), (after, move), (1, None)]
    course = (Point((own, 1 - own) if winner == 0 else (1 - own, own), by) for own, by in steps)
    upload = draw(scene(table), Curve(tuple(course), real.winners))
    assert caption in said(drawn)
    swing = f"Name{winner}’s chance to win went from 50% to {after:.0%}."
    assert f"{caption}. {swing}" in upload.description


def test_a_joker_that_turns_the_game_is_named_with_its_extra_points():
    table, real = game_of(2)
    [winner] = real.winners
    five = Move("score", winner, 1, (6,) * 5, (), "five_of_a_kind", 50)
    joker = Move("score", winner, 2, (6,) * 5, (), "sixes", 30)
    points = Point((0.5, 0.5)), Point((0.6, 0.6), five), Point((1, 1), joker)
    upload = chances_chart(scene(table), Curve(points, real.winners))
    assert upload.description.startswith("Turning point in round 2: Five of a kind, 130.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_chart_alone_has_a_key_that_fits(drawn, language):
    table, curve = game_of(4)
    assert_tidy(drawn, chances_chart(scene(seated(table, people(*WIDE)), language), curve).data)
    assert "Maximiliane von Hoh…" in said(drawn)


def test_the_same_game_gives_the_same_bytes():
    table, curve = game_of(4)
    first = result_picture(scene(table), curve)
    result_picture(scene(game_of(2)[0], "pl"), None)
    assert result_picture(scene(table), curve) == first


def test_pillow_is_not_loaded_until_a_picture_is_drawn():
    check = "import sys, bot.ui.game.picture; sys.exit('PIL' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


@pytest.mark.parametrize("draw", [result_picture, chances_chart])
def test_the_palette_keeps_every_colour_near_the_one_that_was_drawn(monkeypatch, draw):
    table, curve = game_of(4)
    small, png = draw(scene(table), curve).data, Canvas.png
    monkeypatch.setattr(Canvas, "png", lambda canvas, palette: png(canvas))
    both = (Image.open(BytesIO(data)) for data in (small, draw(scene(table), curve).data))
    shown, true = (np.asarray(image.convert("RGB"), int) for image in both)
    off = abs(shown - true).max(2)
    assert off.mean() < 1 and np.percentile(off, 99.9) < 16
