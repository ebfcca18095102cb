"""Carries out what a night's rules call for."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot.engine.errors import Refusal
from bot.services.game import exits, seating
from bot.services.game.modes import NIGHT
from bot.services.game.table import SLOW_PACES, Player, Table
from bot.services.locks import Locks
from bot.services.nights.format import Attendance, Format
from bot.services.nights.night import STALLED, Night
from bot.services.standings.night_awards import Standing, crowning, standings, was_contested
from bot.store.drivers.database import Conflict, Statement
from bot.store.queries import bans, nights
from bot.store.queries.milestones import feats


@dataclass
class PartyNights(Format[Night]):
    """Deals a night's games, awards its winner, and brings a weekly one back."""

    event_type = Night

    awarding: Locks = field(default_factory=Locks)
    """Hold a server's lock to void a game, so that no night ends on sums that are changing."""

    async def play(self, night: Night, now: float) -> Night:
        """Take the night's step, and deal the game or keep the seats that it calls for."""
        game, idle = await self._watch(night)
        names = await self.signed_up(night)
        after = night.step(names, game, idle, now)
        if after.stage == "playing" and night.stage != "playing":
            if await self.make_room(night.place_id, now):
                with suppress(Conflict):
                    return await self._deal(after, names, now)
                return await self.play(night, now)  # The list or the channel has just changed.
            after = night.kept_waiting(now)
        if after.stage == "over":
            return await self._end(night, after)
        if game and after.stage == "break":
            kept = (
                nights.keep_seat(night.id, game.id, each.id, each.name) for each in game.members
            )
            return await self.save(after, *kept)
        return await self.save(after)

    async def attend_late(self, night: Night, player: Player, wanted: bool | None) -> Attendance:
        """Seat a latecomer in the running game if they can still join it, and else in the next."""
        table = await self.tables.get(night.game_ids[-1])
        if (seat := table.seat_of(player.id)) in table.people:
            return "playing"
        if seat is None and wanted is not False:
            with suppress(Refusal):
                await self.lobbies.join(table.id, player)
                return "playing"
        if wanted is not False and not night.has_more_games:
            raise Refusal("night-last-game")
        return await self.sign(night, player, wanted, night.seats - len(table.people))

    def cut_short(self, night: Night) -> list[Statement]:
        """A night that was on gives no award, not even after a later void."""
        return [nights.leave_unawarded(game_id) for game_id in night.game_ids if night.is_on]

    async def wind_up(self, night: Night) -> None:
        """Plan a weekly night's next date, and forget any other night."""
        if night.plan.weekly:
            after = await self._following(night)
            after = replace(after, stage="paused") if night.pauses else after
            await self.save(after, nights.clear_sign_ups(night.id))
        else:
            await self.forget(night)

    async def skip(self, night: Night, day: str) -> bool:
        """Cancel one date of a weekly night; false if that date is no longer to come."""
        if str(night.day) != day or night.stage in ("over", "paused"):
            return False
        await self.call_off(night)
        return True

    async def resume(self, night: Night) -> None:
        """Bring a paused night back."""
        if night.stage == "paused":
            await self.save(replace(await self._following(night), misses=0, barred=False))

    async def move(self, night: Night, thread_id: int) -> Night:
        """Take a night that is waiting for its channel to a thread, and begin there."""
        moved = replace(night, thread_id=thread_id, news=None, threads_at=None)
        return await self.step(await self.save(replace(moved, next_at=self.clock.now())))

    async def standings(self, night: Night) -> list[Standing]:
        """The night's running table, or its final one."""
        games = await self.tables.readable(night.game_ids)
        banned = await bans.of_guild(self.db, night.plan.guild_id) if games else ()
        return standings(games, banned, final=night.stage == "over")

    async def returns_at(self, night: Night) -> float | None:
        """The next week's start, once this night is over."""
        returns = night.stage == "over" and night.plan.weekly and not night.pauses
        return (await self._following(night)).starts_at if returns else None

    async def _following(self, night: Night) -> Night:
        return night.following(await self.zone(night.plan.guild_id), self.clock.now())

    async def _watch(self, night: Night) -> tuple[Table | None, float]:
        """The game that a night awaits, and how long it has stood with no clock."""
        for game in await self.tables.readable(filter(None, [night.awaited_game])):
            if not game.is_open or game.timer.deadline is not None:
                return game, 0
            idle = await self.uptime.served(game.guild_id, game.touched_at)
            return (await self.tables.change(game.id, _given_up) if idle >= STALLED else game), idle
        return None, 0

    async def _deal(self, night: Night, names: dict[int, str], now: float) -> Night:
        pace = (await self.guilds.settings(night.plan.guild_id)).pace
        pace = "live" if pace in SLOW_PACES else pace
        # A ban that is lifted can put a full list over its limit.
        players = [Player(*person) for person in names.items()][: night.seats]
        table = await self.set_table(night.plan, night.place_id, NIGHT.key, pace, players)
        night = replace(night, game_ids=(*night.game_ids, table.id))
        nonce = f"{night.id}:{night.day}:{len(night.game_ids)}"
        seated = nights.expect_sign_ups(night.id, len(names)), nights.clear_sign_ups(night.id)
        await self.open_table(seating.begin(table, players[0].id, nonce, now, ()), night, *seated)
        return night

    async def _end(self, night: Night, uncontested: Night) -> Night:
        """End a night on its table, or as `uncontested` if no two people have played."""
        async with self.awarding(night.plan.guild_id):
            games = await self.tables.readable(night.game_ids)
            statements = [nights.leave_unawarded(game.id) for game in games if game.is_open]
            if not was_contested(games):
                return await self.save(uncontested, *statements)
            won = await crowning(self.db, games)
            statements += (feats.add("night", *winner) for winner in won.items())
            return await self.save(night.ended("crowned" if won else "stopped"), *statements)


def _given_up(table: Table) -> Table:
    """Close a stalled game if nobody has moved in it. Any other is its players' to finish."""
    return exits.close(table, "unreachable") if table.is_open and not table.moves else table
