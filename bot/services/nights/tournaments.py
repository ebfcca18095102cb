"""Carries out what a tournament's rules call for, and what people may do to one that has begun."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from bot.engine.dice import Cup
from bot.engine.errors import Refusal
from bot.engine.game import Game
from bot.services.game import exits, timing
from bot.services.game.modes import MATCH
from bot.services.game.table import Player, Table, Timer
from bot.services.nights.event import CHECK_SECONDS
from bot.services.nights.format import Attendance, Format
from bot.services.nights.tournament import Field, Match, Tournament
from bot.services.standings.ratings import Rating
from bot.store.drivers.database import Conflict, Statement
from bot.store.queries import nights, standings
from bot.store.queries.milestones import crowns
from bot.store.queries.milestones.crowns import Crown as Crown
from bot.store.queries.nights import Entrant as Entrant


class Tournaments(Format[Tournament]):
    """Seeds entrants, deals matches and gives crowns; takes them out and back, and says who may."""

    event_type = Tournament

    async def play(self, event: Tournament, now: float) -> Tournament:
        """Take the tournament's step, and store the seeds or the crown that it calls for."""
        # First, so that whatever happens during this step brings another.
        await self.db.write(nights.mark_changed(event.id, False))
        present = {s for s, each in (await self.entrants(event)).items() if not each.withdrawn}
        games = await self._live_games(event, present)
        names, removed = await self.signed_up(event), await nights.removed_seeds(self.db, event.id)
        zone = await self.zone(event.plan.guild_id)
        after = event.step(Field(len(names), present, removed, games), zone, now)
        if after.has_begun and not event.has_begun:
            with suppress(Conflict):
                return await self.save(after, *await self._seeding(event, list(names)))
            return await self.play(event, now)  # The list has just changed.
        if after.news == "crowned":
            crown = crowns.give(event.id, after.begun().champion, after.crowning_game)
            return await self.save(after, crown)
        return await self.save(after)

    async def attend_late(self, *_: object) -> Attendance:
        """Nobody joins once the seeds are given."""
        return "begun"

    async def cancel(self, event: Tournament, admin: int) -> bool:
        """End a tournament with no crown, unless the admin is still in it."""
        await self.require_impartial(event.plan.guild_id, admin, event_id=event.id)
        return await super().cancel(event, admin)

    async def wind_up(self, event: Tournament) -> None:
        """Forget a tournament, unless its ending or a banned name is still to be shown."""
        kept = event.kept(await self.banned_seeds(event), self.clock.now())
        if kept is None:
            await self.forget(event)
        elif (await self.save(kept)).hidden_seeds:
            await self._close_stranded(event)

    async def forget(self, event: Tournament) -> None:
        """Delete a tournament, and close the games that cannot go on without it."""
        await super().forget(event)
        await self._close_stranded(event)

    async def entrants(self, event: Tournament) -> dict[int, Entrant]:
        """Its entrants by seed, without banned members."""
        return await nights.entrants(self.db, event.id)

    async def banned_seeds(self, event: Tournament) -> tuple[int, ...]:
        """The entrants whom its bracket does not name now."""
        return tuple(await nights.banned_seeds(self.db, event.id))

    async def deal(self, event: Tournament, number: int, thread_id: int) -> Tournament:
        """Begin a ready match's game in a thread, or move it there. The next step tries again."""
        async with self.locks(event.id):
            now, match = self.clock.now(), event.match(number)
            if not await self.make_room(thread_id, now):
                return await self.save(event.with_match(number, thread_id=None))
            event = event.with_match(number, thread_id=thread_id)
            if match.live and match.game_id:
                await self.tables.change(match.game_id, lambda t: _moved(t, thread_id, now))
                return await self.save(event.with_match(number, news="begun"))
            with suppress(Conflict):
                return await self._begin(event, number, thread_id)
            return await self.save(event)

    async def rescue(self, table: Table) -> bool:
        """Have a match whose thread is gone moved to a new one; false if it is no running one's."""
        event = await self.get(table.cup_id) if table.cup_id else None
        if not (event and event.is_on and table.is_open and not table.decided):
            return False
        # A step moves a match that has been paused for this long.
        since, changed = self.clock.now() - CHECK_SECONDS, nights.mark_changed(event.id)
        await self.tables.change(table.id, lambda t: _paused(t, since), [changed])
        return True

    async def require_impartial(
        self,
        guild_id: int,
        user_id: int,
        *,
        event_id: str | None = None,
        person_id: int | None = None,
    ) -> None:
        """Refuse someone the use of their office on a tournament or a person, if they would gain.

        They have a stake in a tournament while they are in it, and so in each rival who is too.
        """
        for event in await self.of_server(guild_id):
            on_rival = person_id not in (None, user_id) and await self._match_of(event, person_id)
            if (event.id == event_id or on_rival) and await self._match_of(event, user_id):
                raise Refusal("cup-stake")

    async def may_moderate(self, table: Table, user_id: int) -> bool:
        """Whether a moderator is one at a table. In their own match they are just a player."""
        if not table.cup_id:
            return True
        if table.has_seen(user_id):
            return False
        await self.require_impartial(table.guild_id, user_id, event_id=table.cup_id)
        return True

    async def entered(
        self, guild_id: int, places: Collection[int | None], user_id: int
    ) -> Tournament | None:
        """The running tournament in one of these channels that a person is still in, if any."""
        for event in await self.of_server(guild_id):
            if event.plan.channel_id in places and await self._match_of(event, user_id):
                return event
        return None

    async def require_waiting(self, event: Tournament, user_id: int) -> None:
        """Refuse for someone whose match is on. They have to go by the rules of its table."""
        if (match := await self._match_of(event, user_id)) and match.live and match.thread_id:
            raise Refusal("cup-in-match", channel=f"<#{match.thread_id}>")

    async def drop_out(self, event_id: str, user_id: int, kicked_by: int | None = None) -> None:
        """Take out someone who is waiting for a match."""
        async with self.locks(event_id):
            if (event := await self.get(event_id)) and await self._match_of(event, user_id):
                if kicked_by:
                    await self.require_impartial(event.plan.guild_id, kicked_by, event_id=event_id)
                await self.require_waiting(event, user_id)
                await self.withdraw(event, user_id, removed=bool(kicked_by))

    async def expel(self, guild_id: int, user_id: int) -> None:
        """Take a member who has been banned out of a server's running tournaments, for good."""
        for event in await self.of_server(guild_id):
            if event.has_begun:
                await self.withdraw(event, user_id, removed=True)

    async def withdraw(self, event: Tournament, user_id: int, *, removed: bool = False) -> None:
        """Take an entrant out, who has left or was `removed`."""
        noted = [nights.note_removal(event.id, user_id)] if removed else []
        await self.db.write(*nights.withdraw(event.id, user_id), *noted)

    @staticmethod
    def noting_kick(table: Table, user_id: int) -> list[Statement]:
        """What a kick from a table also stores, so that a bracket can tell it from leaving."""
        return [nights.note_removal(table.cup_id, user_id)] if table.cup_id else []

    async def crowns(self, guild_id: int) -> list[Crown]:
        """A server's crowns, the latest first."""
        return await crowns.of_guild(self.db, guild_id)

    async def crown_to_take(self, guild_id: int, winner: int, game_id: str, admin: int) -> Crown:
        """A crown that an admin wants to take back. Refuses one that was won against them."""
        for crown in await self.crowns(guild_id):
            if (crown.user_id, crown.game_id) == (winner, game_id):
                games = await self.tables.readable([game_id])
                if admin != winner and any(game.has_seen(admin) for game in games):
                    raise Refusal("crown-stake")
                return crown
        raise Refusal("crown-gone")

    async def take_back(self, guild_id: int, crown: Crown) -> None:
        """Take a crown from its winner. It passes to nobody."""
        await self.db.write(crowns.take_back(guild_id, crown))

    async def _seeding(self, event: Tournament, user_ids: list[int]) -> list[Statement]:
        """What seeds the entrants by rating, unless the list has changed."""
        plan, strength = event.plan, {}
        rules = plan.rules_in(await self.guilds.settings(plan.guild_id))
        for user_id in user_ids[: event.seats]:
            rating = await standings.rating(self.db, plan.guild_id, rules, user_id)
            strength[user_id] = rating[0] if rating else Rating().mu
        ranked = sorted(strength, key=lambda user_id: -strength[user_id])
        seeds = (nights.set_seed(event.id, user_id, n) for n, user_id in enumerate(ranked, 1))
        return [nights.expect_sign_ups(event.id, len(user_ids)), *seeds]

    async def _live_games(self, event: Tournament, present: set[int]) -> dict[int, Table]:
        games = {}
        for match in event.matches:
            for game in await self.tables.readable([match.game_id or ""] if match.live else []):
                games[match.number], sides = game, event.begun().sides(match.number)
                # Closed before it is judged, or its winner could go in between and still be in.
                if len(game.people) < len(sides) or not present.issuperset(sides):
                    games[match.number] = await self.tables.change(game.id, _walked_over)
        return games

    async def _begin(self, event: Tournament, number: int, thread_id: int) -> Tournament:
        """Deal a match's next game, if both its players are still there."""
        unchanged = nights.expect_sign_ups(event.id, len(await self.signed_up(event)))
        pair = map((await self.entrants(event)).get, event.begun().seats(number))
        players = [Player(each.user_id, each.name) for each in pair if each and not each.withdrawn]
        if len(players) < MATCH.seats:
            return await self.save(event)
        # Whoever won by a forfeit may still be filling their card.
        for table in await self.tables.readable(event.games_before(number)):
            await self.tables.change(table.id, _closed)
        plan, games = event.plan, event.match(number).games + 1
        table = await self.set_table(plan, thread_id, MATCH.key, plan.cup_pace or "", players)
        cup = Cup(table.seed, f"{event.id}:{number}:{games}")
        game = Game.begin(table.rules, cup, len(players))
        table = replace(table, phase="playing", game=game, cup_id=event.id)
        dealt = event.with_match(number, game_id=table.id, games=games, live=True, news="begun")
        await self.open_table(table, dealt, unchanged)
        return dealt

    async def _close_stranded(self, event: Tournament) -> None:
        """Close the games of one that is no more, unless they have a thread to be finished in."""
        stranded = (m for m in event.matches if m.live and (event.is_on or not m.thread_id))
        for table in await self.tables.readable(match.game_id or "" for match in stranded):
            await self.lobbies.close(table.id)

    async def _match_of(self, event: Tournament, user_id: int | None) -> Match | None:
        """The match that a person is playing or waiting for."""
        for seed, entrant in (await self.entrants(event)).items():
            if event.bracket and entrant.user_id == user_id and not entrant.withdrawn:
                number = event.bracket.match_of(seed)
                return event.match(number) if number else None
        return None


def _walked_over(table: Table) -> Table:
    """Close a match that has lost a player, unless the other can still earn the win."""
    return exits.abandon(table, "walkover") if table.is_open and not table.decided else table


def _closed(table: Table) -> Table:
    closed = exits.close(table, "walkover") if table.is_open else table
    return replace(closed, ending="walkover") if closed.ending != table.ending else closed


def _moved(table: Table, thread_id: int, now: float) -> Table:
    return timing.restart(replace(table, channel_id=thread_id), now) if table.is_open else table


def _paused(table: Table, since: float) -> Table:
    if not table.is_open or (table.timer.paused and table.timer.started_at <= since):
        return table
    return replace(table, timer=Timer(since, version=table.version + 1, paused=True))
