"""Reviews and advice from the solver, worked out in threads so that play goes on."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

from cachetools import LRUCache

from bot.engine.game import Game
from bot.engine.moves import Move
from bot.engine.rules import RuleSet
from bot.services.coaching.solvers import Solvers
from bot.services.game.placing import bystanders, contenders, field_at, racing, winners
from bot.services.game.table import Table
from bot.services.game.tables import Tables
from bot.services.locks import Locks
from bot.solver.chances import Curve, chances, curve
from bot.solver.computer import perfect_game
from bot.solver.reasons import TIE, Advice, advise
from bot.solver.review import Choice, Review, review
from bot.solver.solver import Solver
from bot.store.drivers.database import Database
from bot.store.queries import moves, results

RECENT_GAMES = 20
"""How far back the coach looks for a player's mistakes."""

_MISTAKES_NAMED = 3
_CARDS_KEPT, _CURVES_KEPT = 4000, 256


def mistakes(found: Review) -> list[Choice]:
    """The choices that a review names."""
    return [choice for choice in found.choices[:_MISTAKES_NAMED] if choice.cost >= TIE]


class Coach:
    """Hints, reviews, and what perfect play would have scored."""

    def __init__(self, db: Database, tables: Tables, solvers: Solvers) -> None:
        self._db = db
        self._tables = tables
        self._solvers = solvers
        self._costs = LRUCache[tuple[str, int], dict[str, float]](_CARDS_KEPT)
        self._curves = LRUCache[Hashable, Curve](_CURVES_KEPT)
        self._tracing = Locks()

    async def solver(self, rules: RuleSet, asker: int | None = None) -> Solver:
        """The solver for some rules, loaded or built on first need. Askers take turns at that."""
        return await self._solvers.get(rules, asker)

    async def solver_at(self, table: Table) -> Solver:
        """The solver for a table, asked for in the name of whoever came first."""
        first = min(table.players, key=lambda player: player.arrival)
        return await self._solvers.get(table.rules, first.user_id, in_play=table.is_open)

    async def reviews(
        self, table: Table, seats: Sequence[int], log: Sequence[Move] = ()
    ) -> dict[int, Review]:
        """The luck and skill of these seats. The game's `log` is read unless it is given."""
        solver, rivals = await self.solver_at(table), racing(table)
        if not log and len(seats) == 1 and not rivals:
            log = await moves.of_seat(self._db, table.id, seats[0])
        elif not log:
            log = await moves.of_game(self._db, table.id)
        return await asyncio.to_thread(lambda: {s: review(solver, log, s, rivals) for s in seats})

    async def advice(self, table: Table, found: Review) -> dict[Choice, Advice]:
        """The reason for a better choice in each of a review's `mistakes`."""
        solver = await self.solver_at(table)
        return await asyncio.to_thread(
            lambda: {
                c: advise(solver, c.card, c.turn, c.action, c.chances) for c in mistakes(found)
            }
        )

    async def chances(self, table: Table) -> dict[int, float]:
        """The chance of each seat that is still in the running; empty if the table has none."""
        if not (table.is_open and table.mode.has_chances(table) and len(contenders(table)) > 1):
            return {}
        found = await asyncio.to_thread(chances, await self.solver_at(table), field_at(table))
        return {seat: found[seat] if table.players[seat].may_win else 0.0 for seat in found}

    async def curve(self, table: Table, log: Sequence[Move] = ()) -> Curve | None:
        """The chances after every box so far, if the table has any.

        It is kept, since a result's picture and its review both want it, at the same moment.
        """
        if not table.mode.has_chances(table):
            return None
        solver, aside = await self.solver_at(table), tuple(bystanders(table))
        won = tuple(winners(table)) if table.phase == "finished" else None
        key = table.id, table.moves, aside, won
        async with self._tracing(key):
            if (found := self._curves.get(key)) is None:
                log = log or await moves.of_game(self._db, table.id)
                found = await asyncio.to_thread(curve, solver, log, len(table.players), aside, won)
                self._curves[key] = found
        return found

    async def weakness(
        self, guild_id: int, user_id: int, rules: RuleSet
    ) -> tuple[str, float] | None:
        """The kind of choice that cost a player most in their recent games, and how much a game."""
        seats = await results.last_reviewed(self._db, user_id, guild_id, rules.key, RECENT_GAMES)
        # Asked for in this player's name first, so that any build takes their place in the queue.
        await self.solver(rules, user_id)
        costs = Counter[str]()
        for game_id, seat in seats:
            costs.update(await self._costs_by_kind(game_id, seat))
        worst = [(kind, cost / len(seats)) for kind, cost in costs.most_common(1)]
        return worst[0] if worst and worst[0][1] >= TIE else None

    async def _costs_by_kind(self, game_id: str, seat: int) -> dict[str, float]:
        if (costs := self._costs.get((game_id, seat))) is None:
            costs = defaultdict(float)
            for table in await self._tables.readable([game_id]):
                for choice in (await self.reviews(table, [seat]))[seat].choices:
                    costs[choice.kind] += 0 if choice.timeout else choice.cost
            self._costs[game_id, seat] = costs
        return costs

    async def perfect_score(self, game: Game) -> int:
        """What the perfect player, who cannot see ahead either, scores with a shared cup."""
        solver = await self.solver(game.rules)
        return (await asyncio.to_thread(perfect_game, solver, game.cup)).total(0)
