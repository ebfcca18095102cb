"""An admin's void: finding the game, making the change, and learning what it did."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta

from bot.engine.errors import Outdated, Refusal
from bot.services.game.table import Player, Table
from bot.services.game.tables import Tables
from bot.services.guilds import Guilds
from bot.services.standings import counting, ratings
from bot.services.standings.archive import tidy_id
from bot.services.standings.night_awards import award_again, award_holders
from bot.services.standings.scorekeeper import Scorekeeper
from bot.services.standings.seasons import Seasons, Title
from bot.store.drivers.database import Database, Statement
from bot.store.queries import moves, results, seasons, shared_posts, standings, voids
from bot.store.queries.results import Result as Result

_MOST_NAMES = 200


@dataclass(frozen=True)
class Figures:
    """A game's ladder, month and night at one moment. Ratings are as players see them."""

    ratings: dict[int, int]
    points: dict[int, int]
    champions: list[Title]
    night_winners: list[Player]


@dataclass(frozen=True)
class Change:
    """What voiding a game did, or counting it again."""

    table: Table
    results: list[Result]
    before: Figures
    after: Figures
    title: str | None = None
    """The message that heads it, if it changed other standings than the usual."""


class Voids:
    """Finds, voids and counts again the games of a server."""

    def __init__(
        self, db: Database, tables: Tables, guilds: Guilds, keeper: Scorekeeper, months: Seasons
    ) -> None:
        self._db = db
        self._tables = tables
        self._guilds = guilds
        self._scorekeeper = keeper
        self._seasons = months

    async def find(self, guild_id: int, typed: str, *, void: bool, limit: int) -> list[Table]:
        """The latest counted or void games, by the start of an id, part of a name, or a mention."""
        part = typed.strip().removeprefix("@").casefold()
        names = await voids.names(self._db, guild_id) if part else {}
        named = [u for u, name in names.items() if part in name.casefold() or part == f"<@{u}>"]
        # If too many fit, the shortest names are the closest.
        named = sorted(named, key=lambda user: len(names[user]))[:_MOST_NAMES]
        prefix = tidy_id(typed) or ("?" if part else "")
        ids = await voids.newest(
            self._db, guild_id, void, prefix, named, limit, part.replace("\0", " ")
        )
        return await self._tables.readable(ids)

    async def change(self, guild_id: int, game_id: str, *, off: bool) -> Change:
        """Strike a finished game from the standings, ratings and stats, or count it again.

        Voiding a game that its keepers have struck takes the decision out of their hands.
        """
        while True:
            table = await self._tables.reload(tidy_id(game_id))
            if table.guild_id != guild_id:
                raise Refusal("no-such-game")
            if off and not table.void:
                raise Refusal("not-void")
            # Before the lock: a game that is just ending holds its own while it waits for this.
            counted = table.phase == "finished" and table.mode.has_results
            if not off and (not counted or (table.void and not table.struck)):
                raise Refusal("nothing-to-void")
            with suppress(Outdated):
                if table.mode.real_dice:
                    return await self._mark(table, off)
                return await self._recount(table, off)

    async def recover(self) -> None:
        """Work out again the results that earlier releases deleted when they voided a game."""
        while ids := await voids.to_recover(self._db):
            for game_id in ids:
                with suppress(Outdated):
                    for table in await self._tables.readable([game_id]):
                        if table.void:
                            kept = results.replace(game_id, await self._old_results(table))
                            await self._commit(table, True, kept)
                    await self._db.write(voids.recovered(game_id))

    async def _recount(self, table: Table, off: bool) -> Change:
        """Also settle its month's title and its night's award."""
        async with self._scorekeeper.strike(table, off) as statements:
            before = await self._figures(table)
            statements += await award_again(self._db, replace(table, void=not off))
            table = await self._commit(table, not off, statements)
            after = await self._figures(table)
        await self._seasons.decide(table.guild_id)
        after = replace(after, champions=(await self._figures(table)).champions)
        return Change(table, await results.of_game(self._db, table.id), before, after)

    async def _mark(self, table: Table, off: bool) -> Change:
        """For real dice, with no lock: a correction takes the table's and then the server's."""
        table = await self._commit(table, not off, [results.set_void(table.id, not off)])
        rows, still = counting.results_of(table, (), table.touched_at, ""), Figures({}, {}, [], [])
        return Change(table, rows, still, still, "kind-real")

    async def _commit(self, seen: Table, void: bool, also: Sequence[Statement]) -> Table:
        """Store whether a game is void; raises `Outdated` if it has changed since it was seen."""

        def change(table: Table) -> Table:
            if table.version != seen.version:
                raise Outdated("stale")
            return replace(table, void=void, struck=False)

        return await self._tables.change(seen.id, change, [*also, shared_posts.wake(seen.id)])

    async def _figures(self, table: Table) -> Figures:
        rows = await results.of_game(self._db, table.id)
        guild_id, month = table.guild_id, rows[0].day[:7] if rows else ""
        ladder = await standings.ladder(self._db, guild_id, table.options.rules)
        return Figures(
            {user: ratings.points(mu) for user, (mu, _) in ladder.items()},
            await voids.season_totals(self._db, guild_id, month),
            await seasons.titles(self._db, guild_id, month, month),
            await award_holders(self._db, table),
        )

    async def _old_results(self, table: Table) -> list[Result]:
        log, day = await moves.of_game(self._db, table.id), await self._old_day(table)
        rows = []
        for row in counting.results_of(table, log, table.touched_at, day):
            outcome = table.players[row.seat].outcome
            if outcome and outcome.rating is not None:
                # Only the rounded rating is left. A replay reads it only for someone erased by now.
                mu, sigma = ratings.from_points(outcome.rating - outcome.rating_change)
                row = row._replace(mu=mu, sigma=sigma)
            rows.append(row._replace(half=None))
        return rows

    async def _old_day(self, table: Table) -> str:
        """The date that a game counted for, though the time zone may have moved since."""
        if table.day:
            return table.day
        date = (await self._guilds.settings(table.guild_id)).date_at(table.touched_at)
        users = [p.user_id for p in table.players if p.user_id and p.outcome]
        for day in (str(date + timedelta(days)) for days in (0, -1, 1)):
            key = table.guild_id, table.options.rules, day
            if all([await voids.has_line(self._db, *key, user) for user in users]):
                return day
        return str(date)
