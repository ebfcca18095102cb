"""Ghost games: which results offer one, each person's one try, and what the original says of it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.clock import Clock
from bot.engine.card import Card
from bot.engine.errors import Refusal
from bot.engine.game import Game
from bot.engine.moves import Move
from bot.engine.rules import RuleSet
from bot.services.game import placing, seating, timing
from bot.services.game.lobbies import Lobbies, new_table, require_unbanned
from bot.services.game.modes import GHOST
from bot.services.game.table import Ghost, GhostTurn, Options, Player, Table, Timer, Tries
from bot.services.game.tables import Tables
from bot.services.jobs import JobKind
from bot.services.locks import Locks
from bot.services.standings.counting import scorings
from bot.store.drivers.database import Conflict, Database
from bot.store.queries import bans, ghosts, moves, shared_posts
from bot.store.queries.privacy import erasures, hashes
from bot.store.queries.shared_posts import SharedPost as SharedPost
from bot.store.shards import Shards

LAPSES_AFTER = 30 * timing.DAY


def seat_to_beat(table: Table) -> int | None:
    """The seat whose dice a result offers, from the moment that its mode reveals them.

    That is the best person's, even if a computer did better, and of equals the first to move.
    """
    # Nobody else is ever in a DM with the bot.
    if table.phase != "finished" or table.void or not (table.mode.has_ghosts and table.guild_id):
        return None
    for seat, place in placing.places_among(table, placing.placed_people(table)).items():
        if place == 1 and placing.has_completed(table, seat):
            return seat if table.players[seat].user_id else None
    return None


def turns_so_far(table: Table) -> tuple[GhostTurn, ...]:
    """The ghost's turns that a try may show: as many as its player has scored."""
    assert table.ghost
    return table.ghost.turns[: len(table.begun().seats[0].card.boxes)]


def _turns(rules: RuleSet, scored: Sequence[Move]) -> tuple[GhostTurn, ...]:
    card, turns = Card(), []
    for move in scored:
        box = move.box or ""
        card = card.fill(box, move.points, rules.extra(card, move.dice))
        turns.append(GhostTurn(box, move.points, rules.total(card)))
    return tuple(turns)


class Ghosts:
    """Begins tries, and keeps each original's `tries` up to date with them."""

    def __init__(self, db: Database, clock: Clock, tables: Tables, lobbies: Lobbies) -> None:
        self._db = db
        self._clock = clock
        self._tables = tables
        self._lobbies = lobbies
        self._counting = Locks()
        self.job = JobKind(partial(ghosts.with_news, db), self.recount, "tries:{}".format, 4)

    async def attempt(
        self, original_id: str, guild_id: int, channel_id: int, player: Player, language: str
    ) -> Table:
        """The player's try at a result, open or finished; begun now if this is their first look."""
        await require_unbanned(self._db, guild_id, player)
        original = await self._tables.reload(original_id)
        if original.guild_id != guild_id:
            raise Refusal("ghost-elsewhere")
        player_hash = hashes.of(original.seed.hex(), f"ghost:{original.id}", player.id)
        while (game_id := await ghosts.try_of(self._db, original.id, player_hash)) is None:
            seat = await self._seat_for(original, player)
            await self._lobbies.require_room(guild_id, player, joining=True)
            table = await self._new_try(original, seat, channel_id, player, language)
            with suppress(Conflict):
                used = ghosts.add(original.id, player_hash, table.id, guild_id, player.id)
                await self._tables.create(table, used)
                # A deletion that ran meanwhile could not yet find this game.
                if (await self._tables.reload(original.id)).players[seat].user_id is None:
                    forget = partial(seating.forget, user_id=original.players[seat].id)
                    await self._tables.change(table.id, forget)
        # A restore keeps who has tried, but perhaps not their games.
        for table in await self._tables.readable([game_id]):
            if table.players[0].user_id == player.id and table.phase != "abandoned":
                return table
        raise Refusal("ghost-used")

    async def is_on_offer(self, original: Table) -> bool:
        """Whether a result takes new tries, once its dice are revealed."""
        if (seat := seat_to_beat(original)) is None:
            return False
        owner_id = original.players[seat].id
        banned = await bans.has(self._db, original.guild_id, owner_id)
        return not (banned or await erasures.is_under_way(self._db, owner_id))

    async def own_totals(self, table: Table) -> list[int]:
        """The total of a try's player after each round."""
        log = await moves.of_seat(self._db, table.id, 0)
        return [turn.total for turn in _turns(table.rules, scorings(log, 0))]

    async def recount(self, original_id: str) -> None:
        """Bring an original's `tries` up to date. The first time it is beaten, a ping is owed."""
        async with self._counting(original_id):
            also = await ghosts.clearing_news(self._db, original_id)
            for original in await self._tables.readable([original_id]):
                done = await ghosts.finished(self._db, original_id, original.guild_id)
                tries = Tries(len(done), beaten=original.tries.beaten)
                for best in await self._tables.readable(each.game_id for each in done[:1]):
                    assert best.ghost
                    who, score = best.players[0], done[0].score
                    tries = replace(tries, best=Player(who.user_id, who.name), best_total=score)
                    if score > best.ghost.total and not tries.beaten:
                        tries = replace(tries, beaten=True)
                        also.append(ghosts.set_ping(best.id, True))
                if tries != original.tries:
                    also.append(shared_posts.wake(original_id))
                    await self._tables.change(original_id, partial(replace, tries=tries), also)
                    return
            if also:
                await self._db.write(*also)

    async def owing_pings(self, shards: Shards, limit: int) -> list[str]:
        """The tries that were the first to beat their original, until `pinged` is called."""
        return await ghosts.owing_pings(self._db, shards, limit)

    async def pinged(self, game_id: str) -> None:
        """Store that the owner has been told of a try, or is not to be."""
        await self._db.write(ghosts.set_ping(game_id, False))

    async def note_share(self, post: SharedPost) -> None:
        """Remember where a result was shared, so that its tries can be shown there."""
        await self._db.write(shared_posts.add(post))

    async def shares_behind(self, shards: Shards, limit: int) -> list[SharedPost]:
        """The shared results whose tries or offer have changed, until `share_drawn` is called."""
        return await shared_posts.behind(self._db, shards, limit)

    async def share_drawn(self, post: SharedPost) -> None:
        """Store that a shared result is up to date, or cannot be."""
        await self._db.write(shared_posts.set_drawn(post))

    async def _seat_for(self, original: Table, player: Player) -> int:
        seat = seat_to_beat(original)
        if seat is None or not await self.is_on_offer(original):
            raise Refusal("ghost-gone")
        if original.players[seat].user_id == player.id:
            raise Refusal("ghost-own")
        if not original.mode.is_revealed(original, self._clock.now()):
            raise Refusal("ghost-too-early")
        shared = original.begun().cup.shared and original.has_seen(player.id)
        day = original.day
        if shared or (day and await ghosts.had_day(self._db, player.id, original.guild_id, day)):
            raise Refusal("ghost-had-dice")
        return seat

    async def _new_try(
        self, original: Table, seat: int, channel_id: int, player: Player, language: str
    ) -> Table:
        now, rules, cup = self._clock.now(), original.rules, original.begun().cup
        owner, log = original.players[seat], await moves.of_seat(self._db, original.id, seat)
        turns = _turns(rules, scorings(log, seat))
        options = Options(rules.key, language, mode=GHOST.key)
        return replace(
            new_table(original.guild_id, channel_id, options, [player], now),
            phase="playing",
            seed=cup.seed,
            game=Game.begin(rules, cup.dealing_from(seat), 1),
            ghost=Ghost(original.id, Player(owner.user_id, owner.name), turns),
            timer=Timer(now, now + LAPSES_AFTER),
            revision=0,
            chat_server_id=original.chat_server_id,
        )
