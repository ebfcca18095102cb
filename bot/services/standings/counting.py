"""What a finished game counts for."""

from collections import Counter
from collections.abc import Sequence

from bot.engine.card import Card
from bot.engine.moves import Move
from bot.engine.rulesets import rules_for
from bot.services.game import placing
from bot.services.game.modes import MODES
from bot.services.game.table import Table
from bot.store.queries.results import Result

KINDS = (
    *(key for key, mode in MODES.items() if mode.standings == "server" and not mode.counts_as),
    *("computer", "solo", "practice"),
)
"""The kinds of game with the bot's dice."""


def results_of(table: Table, log: Sequence[Move], ended_at: float, day: str) -> list[Result]:
    """A result for each person or guest with a place."""
    game, people = table.begun(), placing.placed_people(table)
    field, won = placing.places_among(table, placing.contenders(table)), placing.winners(table)
    is_contest = len(people) > 1 and not table.options.hints
    timed_out = {move.seat for move in log if move.timeout}
    results = []
    for seat in people:
        player = table.players[seat]
        complete = placing.has_completed(table, seat)
        own_dice = complete and table.mode.sets_bests and not table.options.hints
        cut_short = player.exit == "retired" and not complete
        guest = player.name if player.guest_of else ""
        results.append(
            Result(
                game_id=table.id,
                seat=seat,
                guild_id=table.guild_id,
                user_id=player.owner,
                rules=game.rules.key,
                kind=table.mode.kind(table),
                ended_at=ended_at,
                day=day,
                score=game.total(seat),
                place=field[seat],
                won=int(seat in won),
                complete=int(complete),
                for_wins=int(is_contest),
                for_best=int(own_dice),
                for_average=int(is_contest and table.mode.rated and not cut_short),
                for_skill=int(own_dice and seat not in timed_out),
                half=int(not table.short_of_half(seat)),
                guest=guest,
                folded=guest.casefold(),
                void=int(table.void),
            )
        )
    return results


def rated(table: Table, results: Sequence[Result]) -> list[Result]:
    """The results that move the ladder. A first place that is not a win gains no rating."""
    found = [result for result in results if result.for_wins and (result.place > 1 or result.won)]
    return found if len(found) > 1 and table.mode.rated else []


def tallies(log: Sequence[Move], result: Result) -> dict[str, tuple[int, int]]:
    """What a result adds to its player's running sums, as a total and a number of times."""
    faces: Counter[int] = Counter()
    for move in (move for move in log if move.seat == result.seat):
        if move.action == "roll":
            faces.update(face for at, face in enumerate(move.dice) if at not in move.held)
    scored = scorings(log, result.seat)
    card = Card({move.box: move.points for move in scored if move.box})
    sums = {f"box:{box}": (points, 1) for box, points in card.boxes.items()}
    sums |= {f"face:{face}": (times, 1) for face, times in faces.items()}
    sums["fives"] = (fives(scored), 1)
    if result.complete:
        sums["bonus"] = (int(rules_for(result.rules).bonus(card) > 0), 1)
    return sums


def scorings(log: Sequence[Move], seat: int) -> list[Move]:
    """The moves that filled a seat's boxes and were not taken back."""
    scored: list[Move] = []
    for move in (move for move in log if move.seat == seat):
        if move.action == "score":
            scored.append(move)
        elif move.action == "undo":
            scored.pop()
    return scored


def fives(scored: Sequence[Move]) -> int:
    """How many of these boxes were filled with five of a kind."""
    return sum(len(set(move.dice)) == 1 for move in scored)
