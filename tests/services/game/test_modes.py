"""A mode is its hooks: shared code needs to know nothing of a new one."""

from dataclasses import replace

import pytest

from bot.engine.dice import Cup
from bot.engine.game import Game
from bot.services.game import MODES, Mode, seating, timing
from bot.services.game.modes import PARTY
from tests.services.club import ANN, BOB, refused

EARLIER = Cup(b"another game's seed", "and its nonce")


class Ghost(Mode):
    """One person on a private board, with another game's dice."""

    takes_channel = False
    private_boards = True

    def deal(self, table, nonce, before):
        return replace(table, game=Game.begin(table.rules, EARLIER, 1))


@pytest.fixture
def add(monkeypatch):
    return lambda mode: monkeypatch.setitem(MODES, mode.key, mode)


async def test_a_subclass_plays_by_its_own_hooks(club, add):
    add(Ghost("ghost", seats=1))
    table = await club.begin(ANN, mode="ghost", channel=7)
    assert table.game.cup == EARLIER
    assert table.is_private
    assert await club.services.tables.in_channel(7) is None
    rolled = await club.roll(table, "66612")
    assert (rolled.revision, timing.call(rolled), timing.due_at(rolled)) == (1, 0, None)


async def test_the_field_for_real_dice_brings_their_seating_and_no_clock(club, add):
    add(Mode("kitchen", seats=4, real_dice=True))
    table = await club.begin(ANN, BOB, mode="kitchen")
    assert table.game.typed
    assert (table.seat_of(ANN), table.timer.deadline) == (0, None)
    with refused("end-not-allowed"):
        seating.end(table, BOB, moderator=False)


async def test_the_field_for_a_party_calls_everyone_at_once(club, add):
    add(Mode("rush", seats=4, simultaneous=True, pace_factor=2))
    table = await club.begin(ANN, BOB, mode="rush")
    assert table.is_private
    assert table.mode.called_seats(table) == [0, 1]
    assert table.timer.deadline == club.clock.now() + 240
    assert table.mode.no_shows(table) == []


@pytest.mark.parametrize(
    "mode",
    [
        Mode("gala", seats=4, simultaneous=True, booked=True),
        replace(PARTY, key="gala", booked=True),
    ],
)
async def test_a_booked_party_has_no_shows(club, add, mode):
    add(mode)
    table = await club.begin(ANN, BOB, mode="gala")
    assert table.mode.no_shows(table) == [0, 1]
    assert not table.mode.has_rematch


async def test_the_field_for_a_whole_day_keeps_the_seed_until_the_deadline(club, add):
    add(Mode("weekly", seats=1, all_day=True))
    table = await club.begin(ANN, mode="weekly")
    over, deadline = replace(table, phase="finished"), table.timer.deadline
    assert not table.holds_channel
    assert not over.mode.is_revealed(over, deadline - 1)
    assert over.mode.is_revealed(over, deadline)
