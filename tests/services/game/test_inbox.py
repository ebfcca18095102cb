"""Whose move the inbox says it is."""

import pytest

from bot.services.game import seating
from bot.services.game.inbox import waits_for
from tests.services.club import ANN, BOB, CHAT, SERVER


def waited_for(table):
    return [user_id for user_id in (ANN, BOB) if waits_for(table, user_id)]


@pytest.mark.parametrize("mode", ["turns", "party"])
@pytest.mark.parametrize("guild", [CHAT, SERVER])
async def test_with_only_a_computer_to_move_a_chat_waits_for_the_next_person(club, mode, guild):
    lobby = await club.lobby(ANN, BOB, mode=mode, guild=guild)
    seated = seating.add_computer(lobby, ANN, "easy")
    order = seated.players[-1], *seated.players[:-1]  # A rematch moves these on by one.
    table = await club.services.tables.change(
        lobby.id, lambda _: seating.begin(seated, ANN, "nonce", club.clock.now(), order)
    )
    assert waited_for(table) == ([ANN, BOB] if mode == "party" else [ANN])
    table = await club.turn(table, "12345", "chance")
    assert waited_for(table) == [BOB]
    table = await club.turn(table, "12345", "chance")
    assert table.movers == (2,)
    assert waited_for(table) == ([ANN] if guild == CHAT else [])


@pytest.mark.parametrize("guild", [CHAT, SERVER])
async def test_real_dice_wait_for_nobody(club, guild):
    assert waited_for(await club.begin(ANN, BOB, mode="real", guild=guild)) == []
