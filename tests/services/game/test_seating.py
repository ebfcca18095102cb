from contextlib import nullcontext
from dataclasses import replace

import pytest

from bot.engine.errors import Refusal
from bot.services.game import placing, play, seating
from bot.services.game.exits import close
from bot.services.game.table import Player
from bot.services.standings import counting
from tests.services.positions import HOST, OUTSIDER, SECOND, THIRD, lobby, played

NO_SIX, ONE_SIX, FOUR_SIXES = "11223", "11226", "66661"


def exits(table):
    return [player.exit for player in table.players]


def wins(table):
    return [result.won for result in counting.results_of(table, [], 0, "2026-03-11")]


def test_the_seats_are_drawn_and_the_host_stays_the_host():
    tables = [seating.begin(replace(lobby(3), seed=b""), HOST, str(n), 0, ()) for n in range(40)]
    assert len({tuple(player.user_id for player in table.players) for table in tables}) == 6
    assert {table.players[table.host].user_id for table in tables} == {HOST}


def test_a_rematch_rotates_those_who_came_back_and_seats_newcomers_last():
    before = [Player(user_id) for user_id in (SECOND, OUTSIDER, HOST)]
    table = seating.begin(lobby(3), HOST, "", 0, before)
    assert [player.user_id for player in table.players] == [HOST, SECOND, THIRD]


@pytest.mark.parametrize(
    ("hands", "host_seat", "allowed"),
    [
        ((FOUR_SIXES, ONE_SIX), 0, True),
        ((ONE_SIX, ONE_SIX), 0, False),
        ((NO_SIX, ONE_SIX), 0, False),
        # Ahead only by a box that the other has not had the turn to match.
        ((NO_SIX, ONE_SIX, FOUR_SIXES), 0, False),
        ((NO_SIX, ONE_SIX, FOUR_SIXES), 1, False),
    ],
)
@pytest.mark.parametrize("moderator", [False, True])
def test_a_player_kicks_only_someone_who_is_behind(hands, host_seat, allowed, moderator):
    target = 1 - host_seat
    table = played(2, *hands, host_seat=host_seat).with_player(target, strikes=1, chose=True)
    with nullcontext() if allowed else pytest.raises(Refusal, match="kick-not-ahead"):
        table = seating.kick(table, host_seat + 1, target + 1, moderator=moderator)
    assert table.players[target].exit == ("forfeit" if allowed else None)


@pytest.mark.parametrize(
    ("hands", "moderator", "ends"),
    [
        ((FOUR_SIXES,), SECOND, True),
        ((ONE_SIX, ONE_SIX), HOST, True),
        ((FOUR_SIXES, ONE_SIX), HOST, True),
        ((NO_SIX, ONE_SIX), HOST, False),
        ((NO_SIX, ONE_SIX, FOUR_SIXES), HOST, False),
        # Overtaken by the box that was just filled.
        ((NO_SIX, ONE_SIX, FOUR_SIXES), SECOND, False),
    ],
)
def test_a_seated_moderator_who_is_behind_has_only_a_vote(hands, moderator, ends):
    table = seating.end(played(2, *hands), moderator, moderator=True)
    assert (table.phase, table.end_voters) == (
        ("abandoned", []) if ends else ("playing", [moderator - 1])
    )


def test_a_moderator_cannot_leave_and_then_end_the_game_to_dodge_the_loss():
    table = seating.leave(played(3, *[ONE_SIX] * 3), HOST)
    with pytest.raises(Refusal, match="end-after-forfeit"):
        seating.end(table, HOST, moderator=True)


def test_a_vote_to_end_lapses_after_the_next_round():
    phases = []
    for rounds in (1, 2):
        table = played(2, *[ONE_SIX] * 2 * rounds).with_player(0, end_vote=1)
        phases.append(seating.end(table, SECOND, moderator=False).phase)
    assert phases == ["abandoned", "playing"]


def test_a_vote_in_the_lobby_does_not_carry_into_the_game():
    table = seating.end(lobby(2), SECOND, moderator=False)
    assert seating.begin(table, HOST, "", 0, ()).end_voters == []


@pytest.mark.parametrize(
    "stop",
    [
        lambda table: seating.leave(table, SECOND),
        lambda table: seating.end(table, SECOND, moderator=False),
        lambda table: seating.end(table, OUTSIDER, moderator=True),
        lambda table: seating.kick(table, HOST, SECOND, moderator=True),
        lambda table: close(table, "unreachable"),
        lambda table: play.time_out(play.time_out(table)),
    ],
    ids=["leave", "end", "moderator's end", "loser's kick", "channel gone", "timeouts"],
)
def test_nothing_takes_the_win_from_the_last_one_in(stop):
    table = stop(seating.leave(played(2, *[FOUR_SIXES, NO_SIX] * 7), HOST))
    assert (table.phase, wins(table)) == ("finished", [0, 1])


def test_a_loser_cannot_kick_the_last_one_in_before_their_win_is_earned():
    table = seating.leave(played(2, FOUR_SIXES, NO_SIX), HOST)
    with pytest.raises(Refusal, match="end-after-forfeit"):
        seating.kick(table, HOST, SECOND, moderator=True)


def test_leaving_a_computer_early_is_still_a_loss():
    table = played(2, ONE_SIX, ONE_SIX).with_player(1, user_id=None, level="easy")
    assert seating.leave(table, HOST).phase == "finished"


def test_leavers_share_the_last_place():
    table = played(3, FOUR_SIXES, ONE_SIX, NO_SIX)
    for user_id in (HOST, SECOND, THIRD):
        table = seating.leave(table, user_id)
    assert exits(table) == ["forfeit", "forfeit", "retired"]
    assert placing.places_among(table, [0, 1, 2]) == {0: 2, 1: 2, 2: 1}


def test_a_solo_game_that_is_left_or_ended_has_no_result():
    table = played(1, ONE_SIX, ONE_SIX)
    assert seating.leave(table, HOST).phase == "abandoned"
    assert seating.end(table, HOST, moderator=False).phase == "abandoned"


def test_only_the_host_seats_computers_and_only_in_the_lobby():
    table = seating.add_computer(lobby(2), HOST, "easy")
    with pytest.raises(Refusal, match="host-only"):
        seating.remove_computer(table, SECOND, table.players[2].arrival)
    assert (
        seating.remove_computer(table, HOST, table.players[2].arrival).players == lobby(2).players
    )
    with pytest.raises(Refusal, match="already-begun"):
        seating.add_computer(played(2), HOST, "easy")


def test_computers_do_not_keep_a_lobby_open():
    table = seating.add_computer(lobby(1), HOST, "easy")
    assert seating.leave(table, HOST).phase == "abandoned"
