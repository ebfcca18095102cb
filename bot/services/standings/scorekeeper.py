"""Turns a finished game into results, standings and ratings, and takes them back out."""

from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import date
from typing import Any, Literal

from bot.engine.moves import Move
from bot.services.daily import streak_at
from bot.services.game import placing
from bot.services.game.table import Outcome, Table
from bot.services.guilds import Guilds
from bot.services.locks import Locks
from bot.services.standings import counting, milestones, ratings
from bot.services.standings.periods import Period, periods_of
from bot.services.standings.rerating import Rerating
from bot.services.standings.seasons import on_result
from bot.store.drivers.database import Database, Statement
from bot.store.queries import ghosts, guests, moves, people, results, seasons, standings
from bot.store.queries.results import Result

_Settled = tuple[Table, list[Statement]]


class Scorekeeper:
    """Works out the statements that record a finished game, or take it back out.

    Hold `lock` for the server from calling `settle` until its statements are committed.
    """

    def __init__(self, db: Database, guilds: Guilds) -> None:
        self._db = db
        self._guilds = guilds
        self._striking = Locks()
        self.lock = Locks()

    async def settle(self, table: Table, last_moves: Sequence[Move]) -> _Settled:
        """The table with its outcomes, and what to write in the transaction that ends it."""
        for seat, place in placing.places_among(table, placing.placed_seats(table)).items():
            table = table.with_player(seat, outcome=Outcome(place))
        settle = {
            "server": self._settle_for_server,
            "real": self._settle_real,
            "ghost": self._settle_ghost,
        }
        return await settle[table.mode.standings](table, last_moves)

    async def _settle_for_server(self, table: Table, last_moves: Sequence[Move]) -> _Settled:
        settings = await self._guilds.settings(table.guild_id)
        day = table.day or str(settings.date_at(table.touched_at))
        log = [*await moves.of_game(self._db, table.id), *last_moves]
        # Ratings are replayed in this order, so it must hold even if the clock steps back.
        last = await results.last_rated_at(self._db, table.guild_id, table.options.rules)
        rows = counting.results_of(table, log, max(table.touched_at, last + 0.001), day)
        decided = await seasons.is_decided(self._db, table.guild_id, day[:7])
        if decided or day[:7] <= settings.ended_month:
            rows = [row._replace(for_season=0) for row in rows]
        for seat, record in (await self._records(rows)).items():
            table = _with_outcome(table, seat, record=record)
        by_seat = {row.seat: row for row in rows}
        statements = []
        for row, rating, games in await self._rate(counting.rated(table, rows)):
            by_seat[row.seat] = row
            shown = ratings.points(rating.mu)
            change = shown - ratings.points(ratings.entry_rating(row).mu)
            provisional = games < standings.GAMES_FOR_RATING
            table = _with_outcome(
                table, row.seat, rating=shown, rating_change=change, provisional=provisional
            )
            if row.user_id:
                statements.append(standings.set_rating(row, *rating, more_games=1))
        for row in by_seat.values():
            statements.append(results.insert(row))
            if row.user_id:
                name = table.players[row.seat].name
                statements.append(people.set_name(row.user_id, table.guild_id, name))
                statements += _summaries(log, row, sign=1)
        for seat, met in (await self._head_to_head(rows)).items():
            table = _with_outcome(table, seat, head_to_head=met)
        streak = await self._streak(table, settings.short_days)
        new, earned = await milestones.earn(self._db, table, log, streak)
        points = on_result(rows[0], struck=False) if rows else []
        return milestones.named(table, new), statements + earned + points

    async def _settle_real(self, table: Table, last_moves: Sequence[Move]) -> _Settled:
        """Real dice have results and no summaries, so a correction after the end is simple."""
        day = str((await self._guilds.settings(table.guild_id)).date_at(table.touched_at))
        rows = [
            row._replace(kind=results.REAL, for_average=row.for_wins, for_skill=0, for_season=0)
            for row in counting.results_of(table, last_moves, table.touched_at, day)
            if row.user_id
        ]
        if any(move.action == "correct" for move in last_moves):
            # Its day and its names stay, though the time zone or a spelling may be another by now.
            return table, [results.set_score(row) for row in rows]
        rows = await self._identified(rows)
        owners = {row.user_id for row in rows}
        members = (p for p in (*table.players, *table.scribes) if p.user_id in owners)
        statements = results.replace(table.id, rows)
        statements += (results.respell_guest(row) for row in rows if row.guest)
        statements += (guests.remember_if_new(row, table.created_at) for row in rows if row.guest)
        statements += (people.set_name(p.user_id, table.guild_id, p.name) for p in members)
        return table, statements

    async def _settle_ghost(self, table: Table, last_moves: Sequence[Move]) -> _Settled:
        return table, [ghosts.finish(table.id, table.begun().total(0), table.touched_at)]

    async def _identified(self, rows: list[Result]) -> list[Result]:
        """These results with their guests' ids. Two guests at one table never share one."""
        ids = [
            (row.user_id, row.guest and await guests.id_of(self._db, row.user_id or 0, row.guest))
            for row in rows
        ]
        return [
            row._replace(folded=each[1]) if ids.count(each) == 1 else row
            for row, each in zip(rows, ids, strict=True)
        ]

    @asynccontextmanager
    async def strike(self, table: Table, off: bool = False) -> AsyncIterator[list[Statement]]:
        """Give the statements that undo a game's results, or with `off` that count them again.

        Commit them inside the block, and only if the table has not changed: it says who has deleted
        their data. It is not for real dice, which have no summaries.
        """
        async with self._striking(table.guild_id):
            stored = await results.of_game(self._db, table.id)
            rows, sign = [_as_at(table, row) for row in stored], 1 if off else -1
            rerating = None
            if any(row.mu is not None for row in rows):
                # An old game takes seconds, so nearly all of it is done while games can still end.
                rerating = await Rerating.begin(self._db, rows[0], off)
            statements = [results.set_void(table.id, not off)]
            # Earlier releases stored no review in a void result.
            statements += (results.set_review(table.id, r.seat, r.luck, r.given_away) for r in rows)
            log = await moves.of_game(self._db, table.id)
            for row in (row for row in rows if row.user_id):
                statements += _summaries(log, row, sign)
                statements += (standings.recount_best(row, *period) for period in _periods(row))
                statements += standings.recount_skill(row)
            async with self.lock(table.guild_id):
                if rerating:
                    players = {row.user_id for row in rows if row.mu is not None}
                    statements += await rerating.finish(players, sign)
                yield statements + (on_result(rows[0], struck=True) if rows else [])

    async def _streak(self, table: Table, excused: Sequence[str]) -> int:
        """The days in a row that a daily game makes."""
        if not (table.day and (user_id := table.players[0].user_id)):
            return 0
        played = await results.daily_days(self._db, user_id, table.guild_id, urgent=True)
        return streak_at(table.day, [*played, table.day], excused)

    async def _head_to_head(self, rows: list[Result]) -> dict[int, tuple[int, ...]]:
        """Each seat's side of it with this game, if that is a meeting of exactly two people."""
        met = [row for row in rows if row.user_id and row.for_wins and (row.place > 1 or row.won)]
        if not len(rows) == len(met) == 2:
            return {}
        ahead, behind = sorted(met, key=lambda row: row.place)
        wins, losses, ties, run = await results.head_to_head(self._db, ahead, behind)
        if ahead.place < behind.place:
            wins, run = wins + 1, run + 1
        else:
            ties, run = ties + 1, 0
        return {ahead.seat: (wins, losses, ties, run), behind.seat: (losses, wins, ties, 0)}

    async def _rate(self, rows: list[Result]) -> list[tuple[Result, ratings.Rating, int]]:
        entered, games = [], []
        for row in rows:
            stored = await standings.rating(self._db, row.guild_id, row.rules, row.user_id)
            mu, sigma, played = stored or (*ratings.Rating(), 0)
            entered.append(row._replace(mu=mu, sigma=sigma))
            games.append(played + 1)
        return list(zip(entered, ratings.rate(entered), games, strict=True)) if rows else []

    async def _records(self, rows: list[Result]) -> dict[int, Literal["personal", "server"]]:
        rows = [row for row in rows if row.for_best]
        if not rows:
            return {}
        guild_id, top = rows[0].guild_id, max(row.score for row in rows)
        users = [row.user_id for row in rows]
        server, own = await standings.records(self._db, guild_id, rows[0].rules, users)
        records: dict[int, Literal["personal", "server"]] = {}
        for row in rows:
            if guild_id and row.score == top and top > (server or 0):
                records[row.seat] = "server"
            elif row.score > own.get(row.user_id, row.score):
                records[row.seat] = "personal"
        return records


def _with_outcome(table: Table, seat: int, **fields: Any) -> Table:
    outcome = table.players[seat].outcome
    return table.with_player(seat, outcome=outcome and replace(outcome, **fields))


def _as_at(table: Table, row: Result) -> Result:
    """A result with the player and the review that its table has by now."""
    player = table.players[row.seat]
    if outcome := player.outcome:
        row = row._replace(luck=outcome.luck, given_away=outcome.given_away)
    return row._replace(user_id=player.user_id)


def _periods(row: Result) -> Iterable[Period]:
    return periods_of(date.fromisoformat(row.day)).values()


def _summaries(log: Sequence[Move], row: Result, sign: int) -> list[Statement]:
    statements = [
        results.add_tally(row, subject, sign * total, sign * times)
        for subject, (total, times) in counting.tallies(log, row).items()
    ]
    return statements + [standings.add(row, period.key, sign) for period in _periods(row)]
