"""Drills, from the command, the review and the stats."""

import asyncio
import json
import re

import pytest

from bot.engine.card import Card
from bot.engine.rulesets import RULE_SETS
from tests.services.club import stored_about
from tests.wire.drilling import answer, drill_on, run
from tests.wire.loaded import daily, erase, game, roll_as
from tests.wire.staging import die, note


async def drill(rig, person, **options):
    return (await rig.command(person, "drill", **options)).message


async def blunder(rig, person, dice="11666", box="full_house", **options):
    """A game that ends after one bad box."""
    await rig.begin(person, **options)
    await roll_as(rig, dice)
    await rig.choose(person, ":score", box)
    await rig.command(rig.mod, "end")


async def test_a_mistake_is_put_on_a_private_board_and_judged_at_once(rig_on_each_database):
    rig = rig_on_each_database
    await blunder(rig, rig.ann)
    public = list(rig.channel.messages)
    board = await drill(rig, rig.ann)
    assert board.ephemeral
    for text in ("From your game", "Round 1 of 13", "Full house", "Roll 1 of 3"):
        assert text in board.text
    assert [die(board, at) for at in range(5)] == [f"dice_{face}" for face in "11666"]

    await rig.choose(rig.ann, ":score", "full_house", board)
    verdict = (
        "That costs 11.2 points**\nYours: 25 in Full house\n💡 Best: **keep `6 6 6`**\n-# Ends"
    )
    assert verdict in board.text
    assert [each["custom_id"][-5:] for each in board.controls] == [":next"]
    await rig.tap(rig.ann, ":next", board)
    assert "Find the best move" in board.text
    assert list(rig.channel.messages) == public
    for table in ("results", "standings", "skills"):
        assert await rig.rows(f"SELECT * FROM {table}") == []


async def test_shortcuts_answer_too(rig):
    await blunder(rig, rig.ann)
    await blunder(rig, rig.bob)
    board = await drill(rig, rig.ann)
    await rig.tap(rig.ann, ":keep:234", board)
    assert "That is the best move" in board.text
    assert "42% of the time" in board.text
    board = await drill(rig, rig.bob)
    await rig.tap(rig.bob, ":full_house:take", board)
    assert "11.2" in board.text


async def test_a_miss_comes_back_and_two_right_answers_retire_it(rig):
    await blunder(rig, rig.ann)
    board = await drill(rig, rig.ann)
    [own] = await run(rig, rig.ann, board, 1, right=False)
    given = await run(rig, rig.ann, board, 32)
    assert [at for at, each in enumerate(given) if each.id == own.id] == [3, 14]
    assert len({each.id for each in given}) == 31
    await answer(rig, rig.ann, board)
    assert "Right: 33 of 34 · 🔥 33 in a row" in board.text


async def test_own_mistakes_come_first_and_the_costliest_of_them(rig):
    await run(rig, rig.ann, await drill(rig, rig.ann), 1)
    await blunder(rig, rig.ann)
    await blunder(rig, rig.ann, "66666", "ones")
    board = await drill(rig, rig.ann)
    given = await run(rig, rig.ann, board, 3)
    assert [each.own for each in given] == [True, True, False]
    assert [each.game.seats[0].turn.dice[0] for each in given[:2]] == [6, 1]


async def test_the_reviews_button_starts_with_that_game(rig):
    await blunder(rig, rig.ann, "66666", "ones")
    await blunder(rig, rig.ann)
    review = (await rig.command(rig.ann, "review")).message
    board = (await rig.tap(rig.ann, ":drill", review)).message
    assert board is not review
    seat = (await drill_on(rig, rig.ann, board)).game.seats[0]
    assert (seat.card, seat.turn.dice) == (Card(), (1, 1, 6, 6, 6))

    review = (await rig.command(rig.bob, "review", game=(await rig.table()).id)).message
    assert "Find the best move" in (await rig.tap(rig.bob, ":drill", review)).message.text


async def test_no_position_comes_from_a_game_whose_review_is_closed_or_from_a_timeout(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    await roll_as(rig, "66666")
    await rig.choose(first, ":score", "ones")
    await daily(rig, first, 18)
    assert "Find the best move" in (await drill(rig, first)).text
    await rig.wait(121)
    await rig.command(rig.mod, "end")
    assert "Find the best move" in (await drill(rig, second)).text
    assert "From your game" in (await drill(rig, first)).text
    assert len(await rig.rows("SELECT * FROM drills WHERE game_id IS NOT NULL")) == 1
    await rig.wait(24 * 3600)
    await drill(rig, first)
    assert len(await rig.rows("SELECT * FROM drills WHERE game_id IS NOT NULL")) > 5


async def test_the_rules_are_those_last_played_in_any_server_unless_named(rig):
    await blunder(rig, rig.ann, box="ones", rules="yacht", house="locked")
    board = await drill(rig, rig.ann, channel=rig.ann.dm)
    assert (await answer(rig, rig.ann, board)).game.rules.key == "yacht+locked"
    await rig.tap(rig.ann, ":next", board)
    assert "Yacht" in board.text
    assert "Yatzy" in (await drill(rig, rig.ann, rules="yatzy")).text
    board = await drill(rig, rig.ann, rules="yacht", house="in_order")
    assert (await answer(rig, rig.ann, board)).game.rules.key == "yacht+in_order"


@pytest.mark.parametrize("rules", RULE_SETS)
async def test_a_newcomer_can_drill_under_any_rules_while_the_channel_has_a_game(rig, rules):
    await rig.begin(rig.bob)
    board = await drill(rig, rig.ann, rules=rules)
    for _ in range(6):
        await answer(rig, rig.ann, board, right=False)
        assert re.search(r"costs [\d.]+ points\*\*\nYours: .+\n💡 .+\n-# .*\d", board.text)
        await rig.tap(rig.ann, ":next", board)


async def test_a_locked_die_stays_locked(rig):
    await rig.begin(rig.ann, rules="hungarian")
    await roll_as(rig, "61234", "66661", keep=[0])
    await rig.choose(rig.ann, ":score", "ones")
    await rig.command(rig.mod, "end")
    board = await drill(rig, rig.ann)
    assert "Roll 2 of 3" in board.text
    assert [bool(board.control(f":hold:{at}").get("disabled")) for at in (0, 1)] == [True, False]


async def test_holds_and_progress_survive_a_restart_and_quick_taps(rig):
    await blunder(rig, rig.ann)
    board = await drill(rig, rig.ann)
    await asyncio.gather(*(rig.tap(rig.ann, f":hold:{at}", board) for at in (2, 3, 4)))
    assert [die(board, at) for at in (1, 2, 3, 4)] == ["dice_1", *["held_6"] * 3]
    await rig.restart()
    await rig.tap(rig.ann, ":roll", board)
    assert "That is the best move" in board.text
    await rig.restart()
    await rig.tap(rig.ann, ":next", board)
    await answer(rig, rig.ann, board)
    assert "Right: 2 of 2" in board.text


async def test_a_second_answer_counts_for_nothing(rig):
    await blunder(rig, rig.ann)
    board = await drill(rig, rig.ann)
    old = board.snapshot()
    await rig.tap(rig.ann, ":roll", board)
    assert "drill is over" in note(await rig.tap(rig.ann, ":keep:234", old)).text
    assert "That costs" in board.text
    assert await rig.rows("SELECT answered, solved FROM drill_progress") == [(1, 0)]


async def test_drills_are_exported_and_deleted(rig):
    await blunder(rig, rig.ann)
    board = await drill(rig, rig.ann)
    await run(rig, rig.ann, board, 1)
    export = await stored_about(rig.bot.services, rig.ann.id)
    assert [1, 1, 6, 6, 6] in [json.loads(row["position"])["dice"] for row in export["drills"]]
    assert export["drill_progress"][0]["solved"] == 1
    assert len(export["drilled_games"]) == 1
    await erase(rig, rig.ann)
    box = board.control(":score")["options"][0]["value"]
    assert "drill is over" in note(await rig.choose(rig.ann, ":score", box, board)).text
    for table in ("drills", "drill_progress", "drilled_games"):
        assert await rig.rows(f"SELECT * FROM {table}") == []


async def test_a_deletion_while_games_are_searched_leaves_no_trace_of_them(rig, monkeypatch):
    await blunder(rig, rig.ann)
    services, erasing = rig.bot.services, []
    reviews = services.coach.reviews

    async def slow_reviews(table, seats):
        erasing.append(asyncio.create_task(services.privacy.erase(rig.ann.id)))
        while (await services.tables.reload(table.id)).seat_of(rig.ann.id) is not None:
            pass
        return await reviews(table, seats)

    monkeypatch.setattr(services.coach, "reviews", slow_reviews)
    await drill(rig, rig.ann)
    await erasing[0]
    assert await rig.rows("SELECT * FROM drilled_games") == []
    assert await rig.rows("SELECT * FROM drills WHERE game_id IS NOT NULL") == []


async def test_stats_chart_plays_like_and_drill_the_costliest_kind_of_choice(rig):
    for total in (116, 1465):
        await game(rig, {rig.ann: total})
    profile = (await rig.command(rig.ann, "stats")).message
    scores = (await rig.tap(rig.ann, ":scores:profile", profile)).message
    skill = (await rig.tap(rig.ann, ":skill:profile", scores)).message
    stats = (await rig.tap(rig.ann, ":weakness:profile", profile)).message
    given = [row[0] for row in await rig.rows("SELECT given_away FROM results ORDER BY score")]
    low, high = (round(254.5877 - each) for each in given)
    assert skill.attachments[0].description.endswith(
        f"lowest {low}, highest {high}, latest {high}."
    )
    cost = re.search(r"most: \*\*when to stop rolling\*\* \(([\d.]+) points a game", stats.text)[1]
    assert sum(given) / 4 < float(cost) <= sum(given) / 2 + 0.05

    await blunder(rig, rig.ann, "66666", "ones")
    await rig.begin(rig.ann)
    await roll_as(rig, "66666", "66666", "66666")
    await rig.choose(rig.ann, ":score", "twos")
    await rig.command(rig.mod, "end")
    board = (await rig.tap(rig.ann, ":drill", stats)).message
    for each in await run(rig, rig.ann, board, 5):
        assert await rig.rows("SELECT kind FROM drills WHERE id = ?", each.id) == [("stopping",)]
    seen_by_bob = (await rig.tap(rig.bob, ":weakness:profile", profile)).message
    assert (await rig.tap(rig.bob, ":drill", seen_by_bob)).message.ephemeral


async def test_a_named_rule_set_is_drilled_without_the_servers_house_rules(rig):
    await rig.command(rig.mod, "settings", house="locked")
    for options, key in (
        ({"rules": "polish"}, "polish"),
        ({"rules": "polish", "house": "none, locked"}, "polish+locked"),
    ):
        board = (await rig.command(rig.ann, "drill", **options)).message
        assert (await drill_on(rig, rig.ann, board)).game.rules.key == key
