"""The review of a game's luck and skill."""

import io
import re

import pytest
from PIL import Image

from tests.rig import game_id_on
from tests.wire.loaded import fill_cards, game, roll_as, said


def figures(message):
    """The score (before any points spent on winning), mean, luck and points given away."""
    final, mean, how, luck, given = re.search(
        r"\*\*([\d.]+)\*\* points\n.* averages ([\d.]+) points\n"
        r".* luck (added|took) ([\d.]+) points\n.* cost ([\d.]+) points",
        message.text,
    ).groups()
    if for_win := re.search(r"Playing to win took ([\d.]+) points", message.text):
        final = float(final) + float(for_win[1])
    return float(final), float(mean), float(luck) * (1 if how == "added" else -1), float(given)


async def in_full(rig, person):
    """The page behind the story of a game that has one."""
    review = (await rig.command(person, "review")).message
    await rig.tap(person, ":0:review", review)
    return review


async def test_each_score_is_the_mean_plus_luck_less_what_was_given_away(rig):
    await rig.begin(rig.ann, rig.bob)
    table = await rig.play(loser=rig.bob)
    await rig.wait(1)
    review = (await rig.tap(rig.bob, ":review")).message
    await rig.tap(rig.bob, ":0:review", review)

    assert review.ephemeral
    assert " = " not in review.text
    assert re.search(r"Ann\W+luck [+−]\d+, lost \d+ points", review.text)
    for person in (rig.bob, rig.ann):
        final, mean, luck, given = figures(review)
        [stored] = await rig.rows(
            "SELECT luck, given_away FROM results WHERE user_id = ?", person.id
        )
        assert (final, mean) == (table.game.total(table.seat_of(person.id)), 254.6)
        assert final == pytest.approx(mean + luck - given)
        assert (luck, given) == pytest.approx(stored, abs=0.11)
        assert f"Played like a **{round(254.5877 - stored[1])}**" in review.text
        if person is rig.bob:
            await rig.tap(rig.bob, ":1:review", review)


async def test_the_three_costliest_choices_name_the_dice_the_choice_the_cost_the_best_and_why(rig):
    await game(rig, {rig.ann: 116})
    choices = re.findall(
        r"Round \d+, roll 1: `5 6 6 6 6`\*\*\n❌ \d+ in [\w ]+: \*\*−([\d.]+)\*\* points\n"
        r"✅ .+\n-# .+ \d+% of the time",
        await said(rig, rig.ann, "review"),
    )
    costs = list(map(float, choices))
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)


async def test_the_picture_has_alt_text_that_tells_each_players_course(rig):
    await game(rig, {rig.ann: 110, rig.bob: 62})
    [picture] = (await in_full(rig, rig.ann)).attachments
    assert Image.open(io.BytesIO(picture.data)).format == "PNG"
    assert re.search(r"Ann: .* ending on 110\. Bob: .* ending on 62\.", picture.description)


async def test_the_final_board_leaves_luck_and_points_given_away_to_the_review(rig):
    await game(rig, {rig.ann: 1465, rig.bob: 18})
    assert (await rig.table()).reviewed
    assert not re.search("luck|perfect|could gain", rig.board().text)


async def test_a_restart_right_after_the_last_box_loses_no_review(rig):
    await rig.begin(rig.ann)
    await fill_cards(rig, {rig.ann: 110}, until_round=13)
    await rig.turn(rig.ann)
    assert await rig.rows("SELECT luck FROM results") == [(None,)]
    await rig.restart()
    await rig.wait(1)
    assert await rig.rows("SELECT COUNT(luck), COUNT(given_away) FROM results") == [(1, 1)]
    assert (await rig.table()).reviewed
    await rig.wait(11)
    assert await rig.rows("SELECT shown = revision FROM games") == [(1,)]


async def test_there_is_no_review_while_the_game_runs_even_for_one_who_has_left_it(rig):
    await rig.begin(rig.ann, rig.bob, rig.cyd)
    game_id = await fill_cards(rig, {rig.ann: 110, rig.bob: 62, rig.cyd: 18}, until_round=3)
    await rig.command(rig.cyd, "leave")
    assert "still running" in await said(rig, rig.cyd, "review")
    assert "still running" in await said(rig, rig.ann, "review", game=game_id)
    assert "not finished a game" in await said(rig, rig.ann, "review")


async def test_moves_made_by_a_timeout_are_marked(rig):
    first, _ = await rig.begin(rig.ann, rig.bob)
    await roll_as(rig, "11256")
    await rig.wait(121)
    await rig.command(rig.mod, "end")
    text = await said(rig, first, "review")
    assert "Round 1, roll 1: `1 1 2 5 6`**\n⏰ 15 in Chance: **−" in text
    assert re.search(r"⏰ Timeouts: [\d.]+ of those points", text)
    assert "was heading for" in text


async def test_a_game_that_ended_before_anyone_moved_has_a_review(rig):
    await rig.begin(rig.ann, rig.bob)
    await rig.command(rig.mod, "end")
    review = (await rig.command(rig.ann, "review")).message
    assert figures(review) == (254.6, 254.6, 0, 0)
    assert "There was no choice to judge" in review.text
    assert "**Bob** made no choice" in review.text


@pytest.mark.parametrize("rolls", [0, 1])
async def test_the_default_passes_over_a_game_that_was_left_without_a_choice(rig, rolls):
    played = await game(rig, {rig.ann: 110})
    await rig.begin(rig.ann)
    left = game_id_on(rig.board())
    for _ in range(rolls):
        await rig.tap(rig.ann, ":roll")
    await rig.command(rig.mod, "end")
    review = (await rig.command(rig.ann, "review")).message
    assert game_id_on(review) == played
    assert f"You made no choice in your last game ({left})" in review.text
    assert "no choice to judge" in await said(rig, rig.ann, "review", game=left)


async def test_the_chart_names_lines_by_seat_and_has_a_key_to_them(rig, monkeypatch):
    drawn = []
    monkeypatch.setattr(
        "bot.ui.charts.layout.draw_chart",
        lambda _title, _x, series, *_: drawn.append([name for name, _ in series]) or b"png",
    )
    rig.bob.name, rig.cyd.name = "김철수", "สมชาย"
    await game(rig, {rig.ann: 110, rig.bob: 62, rig.cyd: 18})
    table = await rig.table()
    bob, cyd = (f"#{table.seat_of(person.id) + 1}" for person in (rig.bob, rig.cyd))
    for person, tag in ((rig.bob, bob), (rig.cyd, cyd)):
        review = await in_full(rig, person)
        assert (drawn[-1][0], set(drawn[-1])) == (tag, {"Ann", bob, cyd})
        assert f"`{bob}` **김철수**" in review.content
        assert f"`{cyd}` **สมชาย**" in review.content
        assert "Ann" not in review.content


async def test_a_big_table_has_a_page_for_each_with_the_caller_first(rig):
    people = [rig.discord.add_person(f"{'_' * 30}{number}") for number in range(6)]
    await game(rig, dict.fromkeys([*people, rig.ann], 116))
    review = await in_full(rig, rig.ann)
    assert review.embeds[0]["description"].startswith("**Ann**")
    named = {review.embeds[0]["description"].splitlines()[0]}
    for page in range(1, 7):
        await rig.tap(rig.ann, f":{page}:review", review)
        named.add(review.embeds[0]["description"].splitlines()[0])
    assert len(named) == 7
    assert review.has(":0:review")
    assert len(review.attachments) == 1


async def test_the_default_is_the_callers_last_game_and_an_id_may_be_typed_loosely(rig):
    first = await game(rig, {rig.ann: 110})
    last = await game(rig, {rig.ann: 62})
    await game(rig, {rig.bob: 18})
    assert game_id_on((await rig.command(rig.ann, "review")).message) == last
    review = (await rig.command(rig.cyd, "review", game=f" #{first.lower()} ")).message
    assert game_id_on(review) == first


async def test_a_game_in_another_server_opens_only_for_its_players(rig):
    game_id = await game(rig, {rig.ann: 110})
    for channel in (rig.discord.add_guild().add_channel(), rig.bob.dm):
        assert "no game with that id" in await said(
            rig, rig.bob, "review", game=game_id, channel=channel
        )
    assert "Played like" in await said(rig, rig.ann, "review", game=game_id, channel=rig.ann.dm)


@pytest.mark.parametrize("rolls", [0, 1])
async def test_joining_and_leaving_are_no_moves_to_review(rig, rolls):
    played = await game(rig, {rig.ann: 110})
    await rig.begin(rig.bob)
    await rig.tap(rig.ann, ":join")
    await rig.turn(rig.bob)
    for _ in range(rolls):
        await rig.tap(rig.ann, ":roll")
    await rig.command(rig.ann, "leave")
    await rig.command(rig.bob, "leave")
    text = (await rig.command(rig.ann, "review")).message.text
    assert f"an earlier one: {played}" in text and "**110** points" in text


async def test_a_review_of_three_turns_its_pages_with_words(rig):
    await game(rig, {rig.ann: 110, rig.bob: 62, rig.cyd: 18})
    await rig.wait(1)
    review = await in_full(rig, rig.ann)
    assert [each["label"] for each in review.controls][1:] == ["Previous", "Next", "Chance to win"]


async def test_the_key_to_a_chart_goes_with_the_chart(rig):
    rig.bob.name = "Bartholomew the Great"
    await game(rig, {rig.ann: 110, rig.bob: 62})
    await rig.wait(1)
    assert "In the chart" in (await in_full(rig, rig.ann)).text
    rig.guild.uploads_limited = True
    bare = await in_full(rig, rig.ann)
    assert "**110** points" in bare.text and "In the chart" not in bare.text
