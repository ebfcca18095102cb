"""Works out the feats of games from before there were milestones, a few at a time."""

from collections.abc import Sequence
from contextlib import suppress

from bot.services.daily import streak_at
from bot.services.game import codec
from bot.services.guilds import Guilds
from bot.services.jobs import JobKind, Shards
from bot.services.standings import milestones
from bot.services.standings.night_awards import crowning, games_of_night
from bot.store.drivers.database import Database, Statement
from bot.store.queries import games, moves, results
from bot.store.queries.milestones import backlog, feats
from bot.store.queries.milestones.backlog import Waiting

PEOPLE_PER_TICK, GAMES_EACH = 10, 25


class OldGames:
    """Each batch is committed along with how far it got, so a kill loses only that batch."""

    def __init__(self, db: Database, guilds: Guilds) -> None:
        self._db = db
        self._guilds = guilds
        self.job = JobKind(self._find, self._run, lambda _: "milestones", 1)

    async def _find(self, shards: Shards, _limit: int) -> list[Sequence[Waiting]]:
        waiting = await backlog.waiting(self._db, shards, PEOPLE_PER_TICK)
        return [waiting] if waiting else []

    async def _run(self, waiting: Sequence[Waiting]) -> None:
        # One after another, so that a move never waits behind more than one small step.
        for who in waiting:
            ids = await backlog.next_games(self._db, who, GAMES_EACH)
            statements = [each for game_id in ids for each in await self._feats(who, game_id)]
            reached = ids[-1] if len(ids) == GAMES_EACH else None
            await self._db.write(*statements, backlog.advance(who, reached))

    async def _feats(self, who: Waiting, game_id: str) -> list[Statement]:
        table = None
        if found := await games.load(self._db, game_id):
            with suppress(ValueError):
                table = codec.decode(found[0])
        if table is None or (seat := table.seat_of(who.user_id)) is None:
            return []
        streak = 0
        if table.day:
            played = await results.daily_days(self._db, who.user_id, who.guild_id)
            excused = (await self._guilds.settings(who.guild_id)).short_days
            streak = streak_at(table.day, played, excused)
        log = await moves.of_seat(self._db, game_id, seat)
        earned = milestones.feats_of(table, log, seat, streak)
        won = await crowning(self._db, await games_of_night(self._db, table))
        if won.get(who.user_id) == game_id:
            earned.append("night")
        return [feats.add(feat, who.user_id, game_id) for feat in earned]
