"""Milestones, as one table of conditions, and what a game adds to its players' feats."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import inf
from typing import NamedTuple

from bot.engine.moves import Move
from bot.engine.rules import RuleSet
from bot.services.game import placing
from bot.services.game.table import Table
from bot.services.standings import counting
from bot.solver.chances import COMEBACK, Curve, Point
from bot.solver.computer import LEVELS
from bot.store.drivers.database import Database, Statement
from bot.store.queries.milestones import feats

VERDICTS = ("won", "lost", "tied")
_FLAWLESS = 5


class Facts(NamedTuple):
    """What one person did in one game."""

    points: int
    """0, as is `fives`, with a sixth die: both would come too easily."""
    fives: int
    zeros: float
    """Infinite unless the card is full."""
    given_away: float
    """Infinite until the review, and unless they chose every box of a full card."""
    computers: Mapping[str, str]
    """One of `VERDICTS` for each level that they played against."""
    streak: int
    comeback: bool
    """False until the review."""


class Career(NamedTuple):
    """What no one game settles, since a void of any other may undo it."""

    longest_streak: int
    seasons: int
    streak: int
    best: int
    fives: int
    """1 once they have had five of a kind."""
    least_given_away: float


class Progress(NamedTuple):
    """How near someone is to a milestone."""

    measure: str
    """Its words are `progress-MEASURE`."""
    value: float
    share: float


@dataclass(frozen=True)
class Milestone:
    """Something worth telling a friend. One with no condition is stored where it is won."""

    key: str
    """Stored with its games. Its words are `milestone-KEY`."""
    met: Callable[[Facts], bool] | None = None
    stands: Callable[[Career], bool] | None = None
    """Whether a person has it now, if having one game that met it does not tell."""
    near: Callable[[Career], Progress] | None = None


def _points(goal: int) -> Milestone:
    return Milestone(
        f"points-{goal}",
        lambda game: game.points >= goal,
        near=lambda career: Progress("best", career.best, career.best / goal),
    )


def _streak(goal: int) -> Milestone:
    return Milestone(
        f"streak-{goal}",
        lambda game: game.streak >= goal,
        lambda career: career.longest_streak >= goal,
        lambda career: Progress("streak", career.streak, career.streak / goal),
    )


def _near_flawless(career: Career) -> Progress:
    least = career.least_given_away
    return Progress("best", least, _FLAWLESS / max(least, _FLAWLESS))


MILESTONES = (
    Milestone("five", lambda game: game.fives >= 1),
    Milestone(
        "two-fives",
        lambda game: game.fives >= 2,
        near=lambda career: Progress("best", career.fives, career.fives / 2),
    ),
    Milestone("no-zero", lambda game: game.zeros == 0),
    _points(300),
    _points(400),
    Milestone("beat-perfect", lambda game: game.computers.get("perfect") == "won"),
    Milestone("comeback", lambda game: game.comeback),
    Milestone("flawless", lambda game: game.given_away < _FLAWLESS, near=_near_flawless),
    _streak(7),
    _streak(30),
    Milestone("season", stands=lambda career: career.seasons > 0),
    Milestone("night"),
    Milestone("cup"),
)
_KEYS = [milestone.key for milestone in MILESTONES]


def has_five_dice(rules: RuleSet) -> bool:
    """Whether the milestones for points and fives of a kind can be earned under these rules."""
    return rules.dice == 5


def reached(counted: Mapping[str, int], career: Career) -> tuple[str, ...]:
    """The keys of a person's milestones, given their feats that count."""
    return tuple(m.key for m in MILESTONES if (m.stands(career) if m.stands else m.key in counted))


def progress(career: Career) -> dict[str, Progress]:
    """How near a person is to each milestone that can be measured and that they have begun on."""
    found = {m.key: m.near(career) for m in MILESTONES if m.near}
    return {key: each for key, each in found.items() if each.share}


def computer_records(counted: Counter[str]) -> dict[str, tuple[int, ...]]:
    """A person's wins, losses and ties against each level that they have played."""
    records = {level: tuple(counted[f"{level}:{each}"] for each in VERDICTS) for level in LEVELS}
    return {level: record for level, record in records.items() if any(record)}


def feats_of(
    table: Table, log: Sequence[Move], seat: int, streak: int = 0, curve: Curve | None = None
) -> list[str]:
    """The milestones whose conditions a seat meets, and its result against each computer."""
    player, game = table.players[seat], table.begun()
    if not (player.user_id and player.outcome) or table.options.hints:
        return []
    full = placing.has_completed(table, seat)
    own = full and not any(move.timeout for move in log if move.seat == seat)
    given_away = player.outcome.given_away
    facts = Facts(
        points=game.total(seat) if has_five_dice(game.rules) else 0,
        fives=counting.fives(counting.scorings(log, seat)) if has_five_dice(game.rules) else 0,
        zeros=[*game.seats[seat].card.boxes.values()].count(0) if full else inf,
        given_away=given_away if own and given_away is not None else inf,
        computers=against_computers(table, seat),
        streak=streak,
        comeback=curve is not None and _came_back(curve, seat),
    )
    met = [milestone.key for milestone in MILESTONES if milestone.met and milestone.met(facts)]
    return met + [f"{level}:{verdict}" for level, verdict in facts.computers.items()]


def _came_back(curve: Curve, seat: int) -> bool:
    """Whether a seat won from under `COMEBACK`, counting from the last gift that it was made."""
    steps = enumerate(pairwise(curve.points), 1)
    since = max((at for at, step in steps if _is_gift(*step, seat)), default=0)
    return curve.is_comeback(seat) and min(curve.of(seat)[since:]) < COMEBACK


def _is_gift(before: Point, after: Point, seat: int) -> bool:
    """Whether a rival timed out or left, who was not as good as beaten."""
    rivals = [n for n, chance in enumerate(before.chances) if n != seat and chance >= COMEBACK]
    if after.move:
        return after.move.timeout and after.move.seat in rivals
    return any(after.chances[rival] == 0 for rival in rivals)


def against_computers(table: Table, seat: int) -> dict[str, str]:
    """How a seat did against the best computer of each level. It takes full cards, or a forfeit."""
    total, forfeit = table.begun().total, table.players[seat].exit == "forfeit"
    best: dict[str, int] = {}
    for other in placing.placed_seats(table):
        is_decided = forfeit or (table.has_full_card(seat) and table.has_full_card(other))
        if is_decided and (level := table.players[other].level):
            best[level] = max(best.get(level, 0), total(other))
    own = -1 if forfeit else total(seat)
    return {
        level: "tied" if own == points else "won" if own > points else "lost"
        for level, points in best.items()
    }


async def earn(
    db: Database,
    table: Table,
    log: Sequence[Move],
    streak: int = 0,
    since: Table | None = None,
    curve: Curve | None = None,
) -> tuple[dict[int, list[str]], list[Statement]]:
    """The milestones that are new to each seat, and what stores all of a finished game's feats.

    With `since`, an earlier state of the game, it leaves out the feats that that had already.
    Until those are committed, no other game of the server may be asked about the same feats.
    """
    earners, new, statements = defaultdict[str, dict[int, int]](dict), defaultdict(list), []
    for seat, player in enumerate(table.players):
        earlier = feats_of(since, log, seat) if since else []
        now = feats_of(table, log, seat, streak, curve)
        for feat in (each for each in now if each not in earlier):
            earners[feat][player.id] = seat
            statements.append(feats.add(feat, player.id, table.id))
    for key in filter(earners.__contains__, _KEYS):
        known = await feats.known(db, table.guild_id, key, [*earners[key]])
        for user_id in earners[key].keys() - known:
            new[earners[key][user_id]].append(key)
    return new, statements


def named(table: Table, new: Mapping[int, Sequence[str]]) -> Table:
    """A table whose result also names these milestones."""
    for seat, keys in new.items():
        if outcome := table.players[seat].outcome:
            every = tuple(dict.fromkeys((*outcome.milestones, *keys)))
            table = table.with_player(seat, outcome=replace(outcome, milestones=every))
    return table
