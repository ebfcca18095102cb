"""The openskill ladder."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from openskill.models import PlackettLuce

from bot.store.results import Result

# A wide beta says that one game is mostly luck; a small tau, that skill changes slowly.
MODEL = PlackettLuce(beta=25.0, tau=0.02)


class Rating(NamedTuple):
    """An estimate of strength, and how unsure it is."""

    mu: float = 25.0
    sigma: float = 25.0 / 3


def points(mu: float) -> int:
    """A rating as players see it: everyone starts on 1000."""
    return round(1000 + 20 * (mu - Rating().mu))


def entry_rating(result: Result) -> Rating:
    """The rating that a player brought to a game."""
    return (
        Rating() if result.mu is None or result.sigma is None else Rating(result.mu, result.sigma)
    )


def rate(results: Sequence[Result]) -> list[Rating]:
    """Each player's rating after one game."""
    teams = [[MODEL.rating(*entry_rating(result))] for result in results]
    rated = MODEL.rate(teams, ranks=[float(result.place) for result in results])
    return [Rating(player.mu, player.sigma) for [player] in rated]


def replay_without(
    struck: Sequence[Result], later: Sequence[Result]
) -> tuple[list[Result], dict[int, Rating]]:
    """Rate the later games as if one had not been played.

    Gives the later results whose entry ratings change, and the new rating of everyone affected.
    """
    now = {result.user_id: entry_rating(result) for result in struck if result.user_id}
    corrected = []
    for _, group in groupby(later, key=lambda result: result.game_id):
        game = list(group)
        if not any(result.user_id in now for result in game):
            continue
        for index, result in enumerate(game):
            if result.user_id in now:
                mu, sigma = now[result.user_id]
                game[index] = result._replace(mu=mu, sigma=sigma)
                corrected.append(game[index])
        now.update({r.user_id: new for r, new in zip(game, rate(game), strict=True) if r.user_id})
    return corrected, now
