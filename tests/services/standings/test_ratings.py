"""The ladder's arithmetic."""

import random

import pytest

from bot.engine.game import places
from bot.services.standings.ratings import Rating, Replay, rate
from tests.store.made_up import result


def climb(games):
    """Rate games of {player: place} in order; gives their results and the final ratings."""
    now, history = {}, []
    for number, game in games:
        rows = [
            result(user, number, place=place, **now.get(user, Rating())._asdict())
            for user, place in game.items()
        ]
        now.update(zip(game, rate(rows), strict=True))
        history.append(rows)
    return history, now


def test_better_places_gain_more_and_equal_places_the_same_in_any_seat():
    _, now = climb([(0, {1: 2, 2: 4, 3: 1, 4: 2})])
    assert now[3].mu > now[1].mu > now[2].mu
    assert now[3].mu > Rating().mu > now[2].mu
    assert now[1] == pytest.approx(now[4])


@pytest.mark.parametrize("struck", [0, 17, 39])
def test_replaying_without_a_game_gives_the_history_that_never_had_it(struck):
    rng, games = random.Random(struck), []
    for number in range(40):
        users = rng.sample(range(1, 13), rng.randint(2, 5))
        games.append(
            (number, dict(zip(users, places([rng.randrange(3) for _ in users]), strict=True)))
        )
    history, _ = climb(games)
    replay = Replay(without={f"G{struck}"})
    for part in (history[:30], [], history[30:]):
        replay.extend(row for rows in part for row in rows)
    assert replay.ratings == climb(games[:struck] + games[struck + 1 :])[1]
    assert replay.reached == 39


def test_a_replay_rates_against_what_an_erased_player_had_at_the_time():
    history, now = climb([(0, {1: 1, 2: 2}), (1, {1: 1, 3: 2})])
    replay = Replay(without={"another game"})
    rows = [row for game in history for row in game]
    replay.extend(row._replace(user_id=None) if row.user_id == 1 else row for row in rows)
    assert replay.ratings == {2: now[2], 3: now[3]}
