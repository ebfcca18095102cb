"""The ladder's arithmetic."""

import random

import pytest

from bot.engine.game import places
from bot.services.ratings import Rating, rate, replay_without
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
    history, now = climb(games)
    true_history, true_now = climb(games[:struck] + games[struck + 1 :])

    later = [row for rows in history[struck + 1 :] for row in rows]
    corrected, changed = replay_without(history[struck], later)
    assert now | changed == {user: true_now.get(user, Rating()) for user in now}
    assert set(corrected) == {row for rows in true_history[struck:] for row in rows} - set(later)
