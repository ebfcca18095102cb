"""The openskill ladder."""

import math
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from openskill.models import PlackettLuce

from bot.store.drivers.database import Row
from bot.store.queries.results import Result

# A wide beta says that one game is mostly luck; a small tau, that skill changes slowly.
MODEL = PlackettLuce(beta=25.0, tau=0.02)


class Rating(NamedTuple):
    """An estimate of strength, and how unsure it is."""

    mu: float = 25.0
    sigma: float = 25.0 / 3


def points(mu: float) -> int:
    """A rating as players see it: everyone starts on 1000."""
    return round(1000 + 20 * (mu - Rating().mu))


def from_points(shown: int) -> Rating:
    """About the rating that players saw as this number."""
    return Rating(Rating().mu + (shown - 1000) / 20)


def entry_rating(result: Result) -> Rating:
    """The rating that a player brought to a game."""
    mu, sigma = result.mu, result.sigma
    return Rating() if mu is None or sigma is None else Rating(mu, sigma)


def rate(results: Sequence[Result]) -> list[Rating]:
    """Each player's rating after one game."""
    teams = [[MODEL.rating(*entry_rating(result))] for result in results]
    rated = MODEL.rate(teams, ranks=[float(result.place) for result in results])
    return [Rating(player.mu, player.sigma) for [player] in rated]


class Replay:
    """A ladder rated again from some moment on, as if some games had not been played.

    From the very start everyone is new. From a later moment, each has what their next result holds.
    """

    def __init__(self, without: Collection[str], since: float = 0) -> None:
        self._without = without
        self._since = since
        self.ratings: dict[int, Rating] = {}
        self.reached = math.nextafter(since, 0)
        """When the last game that it has taken in ended."""

    def extend(self, rows: Iterable[Row]) -> list[Result]:
        """Take in further results, in order. Gives those that held a wrong rating, mended."""
        mended = []
        for game_id, group in groupby(map(Result._make, rows), key=lambda result: result.game_id):
            stored = list(group)
            game = list(map(self._entered, stored))
            mended += [result for result in game if result not in stored]
            self.reached = game[0].ended_at
            if game_id not in self._without:
                rated = zip(game, rate(game), strict=True)
                self.ratings.update({r.user_id: new for r, new in rated if r.user_id})
        return mended

    def _entered(self, result: Result) -> Result:
        if result.user_id is None:  # Erased with no alias, so only their rating then is known.
            return result
        first = entry_rating(result) if self._since else Rating()
        mu, sigma = self.ratings.setdefault(result.user_id, first)
        return result._replace(mu=mu, sigma=sigma)
