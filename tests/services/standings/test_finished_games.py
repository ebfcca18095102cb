"""What a finished game sets, and who may look it up."""

import pytest

from bot.services.game.timing import HOUR
from tests.services.club import ANN, BOB, CYD, DEE, DMS, SERVER, player, refused


async def ratings(services):
    board = await services.leaderboards.read(SERVER, ANN, "en", "rating", None, "classic")
    return {entry.user_id: entry.value for entry in board.ranking.entries}


@pytest.mark.parametrize(("total", "record"), [(249, None), (250, None), (251, "server")])
async def test_a_server_record_has_to_be_beaten_and_not_just_tied(club, total, record):
    await club.play({ANN: 250})
    assert player(await club.play({BOB: total}), BOB).outcome.record == record


async def test_a_void_leaves_others_ratings_alone_though_the_clock_stepped_back(club, services):
    unrelated = await club.play({CYD: 200, DEE: 100})
    for winner, loser in ((ANN, BOB), (BOB, ANN)):
        for _ in range(3):
            club.clock.advance(1)
            await club.play({winner: 200, loser: 100})
        club.clock.advance(-HOUR)
    before = await ratings(services)
    await services.voids.change(SERVER, unrelated.id, off=False)
    assert await ratings(services) == {ANN: before[ANN], BOB: before[BOB]}


async def test_a_game_in_dms_can_be_looked_up_only_by_its_player(club, services):
    table = await club.play({ANN: 200}, guild=DMS)
    assert (await services.archive.look_up(DMS, ANN, table.id))[0].id == table.id
    with refused("no-such-game"):
        await services.archive.look_up(DMS, BOB, table.id)


async def test_a_servers_game_can_be_looked_up_by_anyone_there(club, services):
    table = await club.play({ANN: 200})
    assert (await services.archive.look_up(SERVER, BOB, table.id))[0].id == table.id
    with refused("no-such-game"):
        await services.archive.look_up(SERVER + 1, BOB, table.id)
