"""What a cup does by itself once its hour has come. The caller holds its lock."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from bot.engine.dice import Cup
from bot.engine.game import Game
from bot.services.game import seating, timing
from bot.services.game.modes import MATCH
from bot.services.game.table import Options, Player, Table
from bot.services.nights._steps import Steps, saving
from bot.services.nights.bracket import FEWEST_ENTRANTS, NOBODY, PENDING, Bracket, Exit
from bot.services.nights.night import CHECK_SECONDS, Match, Night
from bot.services.nights.times import next_date
from bot.services.standings.ratings import Rating
from bot.store.drivers.database import Conflict
from bot.store.queries import nights, standings
from bot.store.queries.milestones import crowns
from bot.store.queries.nights import Entrant

_MOST_POSTPONEMENTS = 7


class Knockout(Steps):
    """A night's steps, with a bracket of matches in place of its party games."""

    async def _unannounced(self, night: Night, now: float) -> Night:
        """Put the cup off to the same hour of the next day that leaves time to sign up."""
        if night.postponements >= _MOST_POSTPONEMENTS:
            return await self.save(night.ended("missed"))
        zone = (await self._guilds.settings(night.plan.guild_id)).time_zone
        day = next_date(None, night.plan.at, zone, now + timing.HOUR)
        later = Night.planned(night.id, night.plan, day, zone)
        later = replace(later, postponements=night.postponements + 1, barred=night.barred)
        return await self.save(await self._lead_up(later, now))

    async def _start(self, night: Night, now: float) -> Night:
        """Seed the entrants. However late it is, a cup whose sign-up was posted is played."""
        plan = night.plan
        rules = plan.rules_in(await self._guilds.settings(plan.guild_id))
        while True:
            signed_up = await nights.signed_up(self._db, night.id)
            if not (signed_up or night.post_id):
                return await self._unannounced(night, now)
            if len(signed_up) < FEWEST_ENTRANTS:
                return await self.save(night.ended("too-few"))
            strength = {}
            for user_id in list(signed_up)[: plan.seats]:
                rating = await standings.rating(self._db, plan.guild_id, rules, user_id)
                strength[user_id] = rating[0] if rating else Rating().mu
            seeded = enumerate(sorted(strength, key=lambda user_id: -strength[user_id]), 1)
            begun = replace(night, stage="playing", news=None, bracket=Bracket.of(len(strength)))
            with suppress(Conflict):
                return await self.save(
                    replace(begun, next_at=now + CHECK_SECONDS),
                    nights.expect_sign_ups(night.id, len(signed_up)),
                    *(nights.set_seed(night.id, user_id, seed) for seed, user_id in seeded),
                )

    async def _follow(self, night: Night, now: float) -> Night:
        """Move winners on, and take out whoever has gone."""
        # First, so that whatever happens during this step brings another.
        await self._db.write(nights.stir(night.id, False))
        entrants = await nights.entrants(self._db, night.id)
        live = [match for match in night.matches if match.live]
        found = await self._tables.readable(match.game_id or "" for match in live)
        tables = {table.id: table for table in found}
        present = {seed for seed, entrant in entrants.items() if not entrant.withdrawn}
        exits: dict[int, Exit] = {}
        for match in live:
            table, sides = tables.get(match.game_id or ""), night.begun().sides(match.number)
            # Closed before it is judged, or its winner could go in between and still be in.
            if table and (len(table.people) < len(sides) or not present.issuperset(sides)):
                table = await self._tables.change(table.id, _walked_over)
            if table:
                exits |= _exits(night.begun().seats(match.number), table)
            night = _judged(night, match, table, now)
        bracket = night.begun()
        bracket = bracket.without({*range(1, bracket.entrants + 1)} - present)
        removed = await nights.removed_seeds(self._db, night.id)
        for seed in bracket.gone:
            exits.setdefault(seed, "left")
        for seed in removed & exits.keys():
            exits[seed] = "removed"
        bracket = bracket.noting(exits)
        night = replace(night, bracket=bracket, next_at=now + CHECK_SECONDS)
        for match in (each for each in live if each.number not in bracket.ready):
            night = night.with_match(match.number, live=False, news="over")
        if bracket.champion == PENDING:
            return await self.save(replace(night, barred=False))
        if bracket.champion not in present:
            return await self.save(night.ended("stopped"))
        won = (
            m for m in night.matches if m.game_id and bracket.winners[m.number] == bracket.champion
        )
        last = min(won, key=lambda match: match.number, default=None)
        earned_in = (last and last.game_id) or night.id
        return await self.save(
            night.ended("crowned"), crowns.give(night.id, bracket.champion, earned_in)
        )

    async def deal(self, night: Night, number: int, thread_id: int) -> Night:
        """Begin a ready match's game in a thread, or move it there. The next step tries again."""
        now, bracket, plan = self._clock.now(), night.begun(), night.plan
        night = night.with_match(number, thread_id=thread_id)
        if not await self._make_room(night, thread_id, now):
            return await self.save(night.with_match(number, thread_id=None))
        if (match := night.match(number)).live:
            await self._tables.change(match.game_id or "", lambda t: _moved(t, thread_id, now))
            return await self.save(night.with_match(number, news="begun"))
        count = len(await nights.signed_up(self._db, night.id))
        entrants = await nights.entrants(self._db, night.id)
        players = _players(entrants, bracket.seats(number))
        if len(players) < MATCH.seats:
            return await self.save(night)
        # Whoever won by a forfeit may still be filling their card.
        for table in await self._tables.readable(night.games_before(number)):
            await self._tables.change(table.id, _closed)
        settings, games = await self._guilds.settings(plan.guild_id), night.match(number).games + 1
        options = Options(
            plan.rules_in(settings), plan.language_in(settings), plan.cup_pace or "", MATCH.key
        )
        table = await self._table(night, thread_id, options, players, now)
        game = Game.begin(
            table.rules, Cup(table.seed, f"{night.id}:{number}:{games}"), len(players)
        )
        table = self._timed(replace(table, phase="playing", game=game, cup_id=night.id), now)
        dealt = night.with_match(number, game_id=table.id, games=games, live=True, news="begun")
        with suppress(Conflict):
            await self._tables.create(
                table, nights.expect_sign_ups(night.id, count), saving(dealt, now)
            )
            return dealt
        return await self.save(night)


def _players(entrants: Mapping[int, Entrant], seeds: tuple[int, int]) -> list[Player]:
    found = (entrants[seed] for seed in seeds if seed in entrants)
    return [Player(each.user_id, each.name) for each in found if not each.withdrawn]


def _exits(seeds: tuple[int, int], table: Table) -> dict[int, Exit]:
    """How those went who did not see their match through."""
    exits: dict[int, Exit] = {}
    for seat, (seed, player) in enumerate(zip(seeds, table.players, strict=True)):
        if player.exit in ("excused", "forfeit"):
            # A full card is forfeited if the clock filled most of it.
            by_clock = player.timed_out or table.has_full_card(seat)
            exits[seed] = "timed-out" if by_clock else "left"
    return exits


def _judged(night: Night, match: Match, table: Table | None, now: float) -> Night:
    """The cup with what a match's game has decided, if anything. Its table may be unreadable."""
    bracket, number = night.begun(), match.number
    seeds = bracket.seats(number)
    if table is None:
        return night.with_match(number, live=False)
    left = [s for s, p in zip(seeds, table.players, strict=True) if p.exit in (None, "retired")]
    if len(left) < len(seeds):
        return replace(night, bracket=bracket.decided(number, left[0] if left else NOBODY))
    if table.is_open:
        # Its board cannot be shown, as in a locked or deleted thread.
        stuck = table.timer.paused and now >= table.timer.started_at + CHECK_SECONDS
        return night.with_match(number, thread_id=None if stuck else table.channel_id)
    if table.phase == "abandoned":
        lost = table.ending == "unreachable"
        return night.with_match(number, live=False, thread_id=None if lost else match.thread_id)
    first, second = map(table.begun().total, range(len(seeds)))
    if first == second:
        return replace(night, bracket=bracket.tied(number)).with_match(number, live=False)
    return replace(night, bracket=bracket.decided(number, seeds[second > first]))


def _walked_over(table: Table) -> Table:
    """Close a match that has lost a player, unless the other can still earn the win."""
    return seating.abandon(table, "walkover") if table.is_open and not table.decided else table


def _closed(table: Table) -> Table:
    closed = seating.close(table, "walkover") if table.is_open else table
    return replace(closed, ending="walkover") if closed.ending != table.ending else closed


def _moved(table: Table, thread_id: int, now: float) -> Table:
    return timing.restart(replace(table, channel_id=thread_id), now) if table.is_open else table
