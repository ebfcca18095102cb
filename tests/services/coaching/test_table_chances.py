"""Which tables have chances, and whose they are."""

import pytest
from pytest import approx

from bot.services.game.table import Options, Player
from tests.services.club import ANN, BOB, CYD, SERVER, person


@pytest.mark.parametrize(
    ("mode", "people"), [("party", (ANN, BOB)), ("real", (ANN, BOB)), ("turns", (ANN,))]
)
async def test_only_rivals_in_turns_with_the_bots_dice_have_chances(club, mode, people):
    table = await club.begin(*people, mode=mode)
    assert await club.services.coach.chances(table) == {}
    assert await club.services.coach.curve(table) is None


@pytest.mark.parametrize("rules", ["maxi", "maxi+in_order"])
async def test_rules_that_save_rolls_have_none(club, rules):
    lobbies, players = club.services.lobbies, [person(ANN), person(BOB)]
    lobby, _ = await lobbies.open(SERVER, 1, Options(rules, "en"), players)
    table = await lobbies.begin(lobby.id, ANN, "nonce")
    assert await club.services.coach.chances(table) == {}
    assert await club.services.coach.curve(table) is None


async def test_a_lobby_has_none(club):
    assert await club.services.coach.chances(await club.lobby(ANN, BOB)) == {}


async def test_chances_stay_the_same_within_a_turn(club):
    table = await club.turn(await club.begin(ANN, BOB), "12345", "large_straight")
    before = await club.services.coach.chances(table)
    assert before[0] > 0.5
    assert await club.services.coach.chances(await club.roll(table, "66666")) == before


@pytest.mark.parametrize(("people", "rival"), [((ANN,), None), ((ANN, BOB), BOB)])
async def test_a_computer_has_a_chance_only_where_it_can_win(club, people, rival):
    lobbies, players = club.services.lobbies, [*map(person, people), Player(None, level="easy")]
    lobby, _ = await lobbies.open(SERVER, 1, Options("classic", "en"), players)
    table = await lobbies.begin(lobby.id, ANN, "nonce")
    found = await club.services.coach.chances(table)
    assert list(found.values()) == approx([0.5, 0.5])
    assert {table.players[seat].user_id for seat in found} == {ANN, rival}


async def test_someone_who_may_not_win_has_no_chance(club):
    table = await club.begin(ANN, BOB)
    barred = table.with_player(0, may_win=False)
    assert await club.services.coach.chances(barred) == {0: 0, 1: approx(0.5)}


@pytest.mark.parametrize(
    ("totals", "end"),
    [((250, 180, 170), [1, 0, 0]), ((200, 200, 170), [0.5, 0.5, 0])],
)
async def test_a_finished_games_curve_ends_with_its_result(club, totals, end):
    people = (ANN, BOB, CYD)
    table = await club.play(dict(zip(people, totals, strict=True)))
    found = await club.services.coach.curve(table)
    assert len(found.points) == 1 + 3 * 13
    assert [found.of(table.seat_of(each))[-1] for each in people] == end


async def test_a_leader_who_forfeits_ends_on_nothing(club):
    totals, change = {ANN: 330, BOB: 100}, club.services.tables.change
    table = await club.fill(await club.begin(*totals), totals, rounds=10)
    await change(table.id, lambda t: t.mode.remove(t, ANN))
    table = await change(table.id, lambda t: t.mode.remove(t, BOB))
    found, bob = await club.services.coach.curve(table), table.seat_of(BOB)
    assert found.winners == (bob,) and found.of(table.seat_of(ANN))[-1] == 0
    assert found.of(bob)[-2] < 0.5 and found.of(bob)[-1] == 1
