"""The coach reads and works out no more than it needs."""

import asyncio
from unittest.mock import Mock

import pytest

from bot.engine.rulesets import CLASSIC
from bot.services.coaching import coach
from bot.store.queries import moves
from tests.services.club import ANN, BOB, SERVER


@pytest.fixture
def spy(monkeypatch):
    def watch(module, name):
        watched = Mock(wraps=getattr(module, name))
        monkeypatch.setattr(module, name, watched)
        return watched

    return watch


async def test_a_results_picture_and_its_review_share_one_curve(club, services, spy):
    table, curves = await club.play({ANN: 250, BOB: 180}), spy(coach, "curve")
    drawn, _ = await asyncio.gather(services.coach.curve(table), services.reviews.store(table))
    assert await services.coach.curve(await services.tables.reload(table.id)) is drawn
    assert curves.call_count == 1


async def test_a_kept_curve_gives_way_to_a_new_box_and_to_a_new_winner(club, services):
    table = await club.begin(ANN, BOB)
    assert len((await services.coach.curve(table)).points) == 1
    table = await club.turn(table, "12345", "large_straight")
    assert len((await services.coach.curve(table)).points) == 2

    table = await club.play({ANN: 250, BOB: 180})
    [winner] = (await services.coach.curve(table)).winners
    assert (await services.coach.curve(table.with_player(winner, may_win=False))).winners == ()


async def test_storing_a_review_reads_the_log_once(club, services, spy):
    table = await club.play({ANN: 250, BOB: 180})
    reads = spy(moves, "of_game")
    await services.reviews.store(table)
    assert reads.call_count == 1


async def test_a_weakness_in_a_party_is_found_without_the_others_moves(club, services, spy):
    table = await club.play({ANN: 250, BOB: 180}, mode="party")
    await services.reviews.store(table)
    seat = table.seat_of(BOB)
    choices = (await services.coach.reviews(table, [0, 1]))[seat].choices
    reads = spy(moves, "of_game")
    kind, cost = await services.coach.weakness(SERVER, BOB, CLASSIC)
    assert cost == pytest.approx(sum(each.cost for each in choices if each.kind == kind))
    assert reads.call_count == 0
