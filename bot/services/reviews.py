"""What the coach's review of a finished game adds to the standings."""

from dataclasses import replace

from bot.services.coaching.coach import Coach
from bot.services.game import placing
from bot.services.game.table import Table
from bot.services.game.tables import Tables
from bot.services.locks import Locks
from bot.services.standings import milestones
from bot.store.drivers.database import Database, Statement
from bot.store.queries import moves, results, standings


class Reviews:
    """Stores each player's luck and skill, and the milestones that follow from them."""

    def __init__(self, db: Database, tables: Tables, coach: Coach) -> None:
        self._db = db
        self._tables = tables
        self._coach = coach
        self._earning = Locks()

    async def store(self, table: Table) -> None:
        """Add luck and points given away to a finished game's results and final board."""
        log = await moves.of_game(self._db, table.id)
        reviews = await self._coach.reviews(table, placing.placed_seats(table), log)
        statements: list[Statement] = []
        # A void game may count again before these are written.
        for row in await results.of_game(self._db, table.id):
            found = reviews[row.seat]
            statements.append(results.set_review(table.id, row.seat, found.luck, found.given_away))
            if row.for_skill:
                statements += standings.recount_skill(row)

        def note(table: Table) -> Table:
            for seat, found in reviews.items():
                if outcome := table.players[seat].outcome:
                    outcome = replace(outcome, luck=found.luck, given_away=found.given_away)
                    table = table.with_player(seat, outcome=outcome)
            return replace(table, reviewed=True)

        curve = await self._coach.curve(table, log)
        # Two games that are reviewed at once must not both be someone's first.
        async with self._earning(table.guild_id):
            new, earned = await milestones.earn(
                self._db, note(table), log, since=table, curve=curve
            )
            await self._tables.change(
                table.id, lambda t: milestones.named(note(t), new), statements + earned
            )
