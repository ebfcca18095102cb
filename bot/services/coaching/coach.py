"""Reviews and advice from the solver, worked out in threads so that play goes on."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Sequence

from cachetools import LRUCache

from bot.engine.game import Game
from bot.engine.rules import RuleSet
from bot.services.coaching.solvers import Solvers
from bot.services.game.placing import bystanders, contenders, field_at, racing, winners
from bot.services.game.table import Table
from bot.services.game.tables import Tables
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
_CARDS_KEPT = 4000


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

    async def solver(self, rules: RuleSet, asker: int | None = None) -> Solver:
        """The solver for some rules, loaded or built on first need. Askers take turns at that."""
        return await self._solvers.get(rules, asker)

    async def solver_at(self, table: Table) -> Solver:
        """The solver for a table, asked for in the name of whoever came first."""
        first = min(table.players, key=lambda player: player.arrival)
        return await self._solvers.get(table.rules, first.user_id, in_play=table.is_open)

    async def reviews(self, table: Table, seats: Sequence[int]) -> dict[int, Review]:
        """The luck and skill of these seats."""
        solver, log = await self.solver_at(table), await moves.of_game(self._db, table.id)
        rivals = racing(table)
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

    async def curve(self, table: Table) -> Curve | None:
        """The chances after every box so far, if the table has any."""
        if not table.mode.has_chances(table):
            return None
        solver, log = await self.solver_at(table), await moves.of_game(self._db, table.id)
        won = winners(table) if table.phase == "finished" else None
        return await asyncio.to_thread(
            curve, solver, log, len(table.players), bystanders(table), won
        )

    async def weakness(
        self, guild_id: int, user_id: int, rules: RuleSet
    ) -> tuple[str, float] | None:
        """The kind of choice that cost a player most in their recent games, and how much a game."""
        seats = await results.last_reviewed(self._db, user_id, guild_id, rules.key, RECENT_GAMES)
        solver, costs = await self.solver(rules, user_id), Counter[str]()
        for game_id, seat in seats:
            costs.update(await self._costs_by_kind(solver, game_id, seat))
        worst = [(kind, cost / len(seats)) for kind, cost in costs.most_common(1)]
        return worst[0] if worst and worst[0][1] >= TIE else None

    async def _costs_by_kind(self, solver: Solver, game_id: str, seat: int) -> dict[str, float]:
        if (costs := self._costs.get((game_id, seat))) is None:
            log, costs = await moves.of_game(self._db, game_id), defaultdict(float)
            rivals = [s for table in await self._tables.readable([game_id]) for s in racing(table)]
            for choice in (await asyncio.to_thread(review, solver, log, seat, rivals)).choices:
                costs[choice.kind] += 0 if choice.timeout else choice.cost
            self._costs[game_id, seat] = costs
        return costs

    async def perfect_score(self, game: Game) -> int:
        """What the perfect player, who cannot see ahead either, scores with a shared cup."""
        solver = await self.solver(game.rules)
        return (await asyncio.to_thread(perfect_game, solver, game.cup)).total(0)
