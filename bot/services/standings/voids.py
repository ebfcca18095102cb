"""What an admin needs around a void: finding the game, and learning what has changed."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

from bot.engine.errors import Outdated
from bot.services.game.table import Player, Table
from bot.services.game.tables import Tables
from bot.services.guilds import Guilds
from bot.services.standings import counting, ratings
from bot.services.standings.archive import Archive, if_unchanged, tidy_id
from bot.services.standings.night_awards import award_again, award_holders
from bot.services.standings.seasons import Seasons, Title
from bot.store.drivers.database import Database
from bot.store.queries import moves, results, seasons, standings, voids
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
        self, db: Database, tables: Tables, guilds: Guilds, archive: Archive, months: Seasons
    ) -> None:
        self._db = db
        self._tables = tables
        self._guilds = guilds
        self._archive = archive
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
        """Void a game or count it again, and settle its month's title and its night's award."""
        seen: list[Figures] = []

        async def look(table: Table) -> None:
            seen.append(await self._figures(table))

        awards = partial(award_again, self._db)
        table = await self._archive.void(guild_id, game_id, off, look, awards)
        if table.mode.real_dice:
            rows = counting.results_of(table, (), table.touched_at, "")
            still = Figures({}, {}, [], [])
            return Change(table, rows, still, still, "kind-real")
        await self._seasons.decide(guild_id)
        before, after = seen[-2:]
        after = replace(after, champions=(await self._figures(table)).champions)
        return Change(table, await results.of_game(self._db, table.id), before, after)

    async def recover(self) -> None:
        """Work out again the results that earlier releases deleted when they voided a game."""
        while ids := await voids.to_recover(self._db):
            for game_id in ids:
                with suppress(Outdated):
                    for table in await self._tables.readable([game_id]):
                        if table.void:
                            kept = results.replace(game_id, await self._old_results(table))
                            await self._tables.change(game_id, if_unchanged(table), kept)
                    await self._db.write(voids.recovered(game_id))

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
