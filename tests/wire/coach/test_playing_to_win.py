"""A last turn in which the only move that can win is not the best for points."""

import re
from dataclasses import replace

import pytest

from tests.engine.scripted import throw
from tests.rig import game_id_on
from tests.wire.coach.test_hints import unbroken
from tests.wire.coach.test_review import in_full

# Both cards are alike but for Chance. The first seat puts 29 there, and the second has it open.
RIVALS_CHANCE, DICE = "66665", "66644"
FOR_THE_WIN, FOR_POINTS, NEITHER = (0, 1, 2), "chance", (3, 4)


async def last_turn(rig, rivals_chance=RIVALS_CHANCE, dice=DICE):
    """Play on until the second seat has these dice and one roll left; gives its person."""

    def play(table):
        game = table.game
        for box in game.rules.boxes:
            for seat in (0, 1) if box.key != "chance" else ():
                game = throw(game, "12346", seat).score(seat, box.key)
        game = throw(game, rivals_chance, 0).score(0, "chance")
        game = throw(throw(game, "11111", 1), dice, 1)
        return replace(table, game=replace(game, cup=table.game.cup))

    table = await rig.bot.services.tables.change(game_id_on(rig.board()), play)
    await rig.bot.publisher.catch_up(table.id)
    return rig.discord.people.get(table.players[1].user_id)


async def keep(rig, person, positions):
    for at in positions:
        await rig.tap(person, f":hold:{at}")
    await rig.tap(person, ":roll")


async def ended(rig, move, **options):
    """Make this move in the last turn, and finish; gives the mover and their seat's review."""
    await rig.begin(rig.ann, rig.bob, **options)
    mover = await last_turn(rig)
    if move != FOR_POINTS:
        await keep(rig, mover, move)
    await rig.choose(mover, ":score", "chance")
    await rig.wait(1)
    return mover, (await rig.bot.services.coach.reviews(await rig.table(), [1]))[1]


def last_choices(review):
    return [choice for choice in review.choices if (choice.round, choice.rolls_left) == (13, 1)]


async def test_the_hint_names_the_only_move_that_can_win_and_its_chance(rig):
    await rig.begin(rig.ann, rig.bob, hints=True)
    mover = await last_turn(rig)
    await rig.tap(mover, ":hint")
    await rig.restart()
    await rig.tap(mover, ":hold:0")
    # Two sixes win, and a five with a six ties: 1/36 + 2/36 / 2.
    hint = "Best: **keep `6 6 6`**\n-# Plays to win: a 6% chance, against 0% with the best move for"
    assert hint in unbroken(rig.board())


@pytest.mark.parametrize("rivals_chance", ["11112", "66666"], ids=["certain", "all but hopeless"])
async def test_the_hint_is_for_points_only_while_no_move_has_a_better_chance(rig, rivals_chance):
    await rig.begin(rig.ann, rig.bob, hints=True)
    text = (await rig.tap(await last_turn(rig, rivals_chance), ":hint")).message.text
    assert ("26 in Chance**" in text) == ("Plays to win" not in text) == (rivals_chance == "11112")


async def test_with_shared_dice_the_hint_stays_with_points(rig):
    await rig.begin(rig.ann, rig.bob, hints=True, mode="party")
    mover = await last_turn(rig)
    board = (await rig.tap(mover, ":open")).message
    assert "Best: **26 in Chance**" in (await rig.tap(mover, ":hint", board)).message.text


async def test_the_watcher_lets_a_long_shot_pass_though_it_costs_three_points(rig):
    await rig.begin(rig.ann, rig.bob, hints=True)
    await keep(rig, await last_turn(rig, "66666", "66655"), FOR_THE_WIN)
    assert "Last roll" in rig.board().text
    assert "⚠️" not in rig.board().text


async def test_the_watcher_lets_the_best_move_for_points_pass_though_it_cannot_win(rig):
    await rig.begin(rig.ann, rig.bob, hints=True)
    await keep(rig, await last_turn(rig, dice="66641"), (0, 1, 2, 3))
    assert "Last roll" in rig.board().text
    assert "⚠️" not in rig.board().text


async def test_the_watcher_never_corrects_a_move_with_one_that_wins_less_often(rig):
    await rig.begin(rig.ann, rig.bob, hints=True)
    await keep(rig, await last_turn(rig), (0,))
    text = unbroken(rig.board())
    assert "lost **5.0** points" in text
    assert "Better was **keep `6 6 6`**\n-# Plays to win: a 6% chance" in text


@pytest.mark.parametrize(("move", "spent"), [(FOR_THE_WIN, 1), (FOR_POINTS, 0)])
async def test_neither_the_move_for_the_win_nor_the_best_for_points_costs_anything(
    rig, move, spent
):
    mover, review = await ended(rig, move)
    assert last_choices(review) == []
    assert review.for_win == pytest.approx(spent, abs=1e-3)
    [(score, luck, given)] = await rig.rows(
        "SELECT score, luck, given_away FROM results WHERE user_id = ?", mover.id
    )
    assert given == pytest.approx(sum(choice.cost for choice in review.choices))
    assert score == pytest.approx(254.5877 + luck - given - spent, abs=1e-3)


async def test_the_reviews_sum_shows_what_playing_to_win_took(rig):
    mover, review = await ended(rig, FOR_THE_WIN)
    text = (await in_full(rig, mover)).text
    assert "Playing to win took 1.0 points" in text
    mean, luck, given = map(float, re.findall(r"(?:averages|luck took|cost) ([\d.]+) points", text))
    assert mean - luck - given - 1 == pytest.approx(review.final)


async def test_what_to_improve_counts_the_same_mistakes_as_the_review(rig):
    mover, review = await ended(rig, FOR_THE_WIN)
    coach, table = rig.bot.services.coach, await rig.table()
    kind, cost = await coach.weakness(table.guild_id, mover.id, table.rules)
    assert kind == "stopping"
    assert cost == pytest.approx(sum(each.cost for each in review.choices if each.kind == kind))


@pytest.mark.parametrize("move", [FOR_THE_WIN, NEITHER])
async def test_a_position_whose_answer_depends_on_the_other_card_becomes_no_drill(rig, move):
    mover, review = await ended(rig, move)
    assert [round(each.cost, 2) for each in last_choices(review)] == (
        [7.5] if move == NEITHER else []
    )
    await rig.command(mover, "drill")
    positions = [row[0] for row in await rig.rows("SELECT position FROM drills")]
    assert any('"dice":[1,2,3,4,6]' in each for each in positions)
    assert not any('"dice":[6,6,6,4,4]' in each for each in positions)


@pytest.mark.parametrize(("level", "rolls_on"), [("perfect", True), ("hard", False)])
async def test_only_perfect_gives_up_points_for_the_win(rig, level, rolls_on):
    await rig.begin(rig.ann, computer=level)

    def second(table):
        return replace(table, players=tuple(sorted(table.players, key=lambda p: bool(p.level))))

    await rig.bot.services.tables.change(game_id_on(rig.board()), second)
    await last_turn(rig)
    await rig.wait(5)
    turn = (await rig.table()).game.seats[1].last.turn
    assert (turn.keeps[2:] == ((6, 6, 6),)) == rolls_on
