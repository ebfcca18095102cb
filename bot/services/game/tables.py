"""The one path that every change to a game takes: lock, load, apply, commit."""

import logging
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Protocol

from cachetools import LRUCache

from bot.clock import Clock
from bot.engine.errors import Refusal
from bot.engine.moves import Move
from bot.services.game import codec, exits, timing
from bot.services.game.table import Table
from bot.services.locks import Locks
from bot.services.lockstep import next_stage
from bot.store.drivers.database import Conflict, Database, Statement, Unavailable
from bot.store.queries import games, moves, nights
from bot.store.queries.games import Board as Board
from bot.store.queries.privacy import erasures
from bot.store.shards import Shards

log = logging.getLogger(__name__)

CACHED_GAMES = 12_000

Change = Callable[[Table], Table]


class Unreadable(Refusal):
    """A stored game that cannot be decoded, and has been set aside."""


class Settler(Protocol):
    """What records a game's results in the transaction that ends it: the `Scorekeeper`."""

    lock: Locks

    async def settle(
        self, table: Table, last_moves: Sequence[Move]
    ) -> tuple[Table, list[Statement]]: ...


@dataclass(slots=True)
class _Entry:
    table: Table
    board: Board


class Tables:
    """Loads, creates and changes tables.

    Open ones stay in memory. The database's version check catches a copy that is behind.
    `expect` is told of the rules that a table opens with, or changes to.
    """

    def __init__(
        self, db: Database, clock: Clock, scorekeeper: Settler, expect: Callable[[str], None]
    ) -> None:
        self._db = db
        self._clock = clock
        self._scorekeeper = scorekeeper
        self._expect = expect
        self._locks = Locks()
        self._cache = LRUCache[str, _Entry](CACHED_GAMES)
        self._unsaved_boards: dict[str, Board] = {}

    async def get(self, game_id: str) -> Table:
        """A game as last committed."""
        return (await self.with_board(game_id))[0]

    async def with_board(self, game_id: str) -> tuple[Table, Board]:
        """A game, and what Discord shows of it."""
        entry = self._cache.get(game_id)
        if entry is None:
            async with self._locks(game_id):
                entry = self._cache.get(game_id) or await self._load(game_id)
        return entry.table, entry.board

    async def reload(self, game_id: str) -> Table:
        """A game as the database has it, whatever is in memory."""
        async with self._locks(game_id):
            return (await self._load(game_id)).table

    async def readable(self, game_ids: Iterable[str]) -> list[Table]:
        """Those of these games that can be read, as the database has them."""
        found = []
        for game_id in game_ids:
            with suppress(Refusal):
                found.append(await self.reload(game_id))
        return found

    async def in_channel(self, channel_id: int) -> Table | None:
        """The game that occupies a channel."""
        game_id = await games.in_channel(self._db, channel_id)
        return next(iter(await self.readable([game_id])), None) if game_id else None

    async def create(self, table: Table, *also: Statement) -> None:
        """Store a new game; raises `Conflict` if its id or channel is taken."""
        await self._admit(table.member_ids)
        row = games.insert(_row(table), table.guild_id, table.created_at)
        await self._db.write(row, *_seats(table), *also)
        self._expect(table.options.rules)

    async def change(self, game_id: str, apply: Change, also: Sequence[Statement] = ()) -> Table:
        """Apply a change and commit it, along with `also`. A `Refusal` changes nothing."""
        async with self._locks(game_id):
            entry = self._cache.get(game_id) or await self._load(game_id)
            await next_stage()
            # Another process may have changed the game, as when it erases a player. So whatever
            # does not end in a commit stands only if it was tried on the stored version.
            while True:
                tried = entry.table
                try:
                    if (after := apply(tried)) is not tried:
                        return await self._commit(entry, after, also)
                    entry = await self._load(game_id)
                    if entry.table.version == tried.version:
                        return tried
                except (Refusal, Conflict):
                    entry = await self._load(game_id)
                    if entry.table.version == tried.version:
                        raise
                except Unavailable:
                    # A commit whose answer was lost may still have landed.
                    self._cache.pop(game_id, None)
                    raise

    async def amend_all(
        self, tables: Sequence[Table], apply: Change, also: Sequence[Statement]
    ) -> None:
        """Commit a change to several games at once. It may not seat, move or end anything.

        Raises `Conflict` if one of them is no longer as given. Holding all their locks instead
        could deadlock with a void, which holds its server's while it waits for a game's.
        """
        now = self._clock.now()
        rows = (_row(_advance(table, apply(table), now)) for table in tables)
        try:
            await self._db.write(*(games.update(row, moved=False) for row in rows), *also)
        finally:
            for table in tables:
                async with self._locks(table.id):
                    self._cache.pop(table.id, None)

    async def unshown(self, shards: Shards) -> list[str]:
        """The games whose boards are out of date."""
        return await games.unshown(self._db, shards)

    async def due(self, shards: Shards, limit: int, *, oldest_first: bool = False) -> list[str]:
        """The ids of the games with a deadline, a computer's turn or a review that is due."""
        now = self._clock.now()
        return await games.due(self._db, shards, now, limit, oldest_first=oldest_first)

    def note_board(self, game_id: str, board: Board) -> None:
        """Remember what was drawn. Losing this before `save_boards` only costs a redraw."""
        self._unsaved_boards[game_id] = board
        if entry := self._cache.get(game_id):
            entry.board = board

    async def save_boards(self, *game_ids: str) -> None:
        """Store what `note_board` was told of these games' boards, or with none named of all."""
        unsaved = self._unsaved_boards
        saving = {key: unsaved[key] for key in game_ids or unsaved if key in unsaved}
        if saving:
            await self._db.write(*(games.save_board(*pair) for pair in saving.items()))
        for game_id, board in saving.items():
            # A load in progress may have read the row from before this write.
            if unsaved.get(game_id) is board and not self._locks(game_id).locked():
                del unsaved[game_id]

    async def _load(self, game_id: str) -> _Entry:
        found = await games.load(self._db, game_id)
        if found is None:
            raise Refusal("no-such-game")
        try:
            table = codec.decode(found[0])
        except ValueError as error:
            log.error("Game %s cannot be read and is set aside: %s", game_id, error)
            self._cache.pop(game_id, None)
            await self._db.write(*games.set_aside(game_id))
            raise Unreadable("game-unreadable") from error
        entry = _Entry(table, self._unsaved_boards.get(game_id, found[1]))
        if table.is_open:
            self._cache[game_id] = entry
        else:
            self._cache.pop(game_id, None)
        return entry

    async def _admit(self, user_ids: Iterable[int]) -> None:
        """Refuse a seat to someone who is being deleted, as the game would be deleted with them."""
        for user_id in user_ids:
            if await erasures.is_under_way(self._db, user_id):
                raise Refusal("still-erasing")

    async def _commit(self, entry: _Entry, after: Table, also: Sequence[Statement]) -> Table:
        before = entry.table
        new_moves = after.game.log if after.game else ()
        after = _advance(before, after, self._clock.now())
        reseated = _is_reseated(before, after)
        if reseated:
            await self._admit({*after.member_ids} - {*before.member_ids})
        statements = [
            *(moves.append(after.id, before.moves + n, move) for n, move in enumerate(new_moves)),
            *(_seats(after) if reseated else ()),
            *([nights.mark_changed(after.cup_id)] if after.cup_id and reseated else ()),
            *also,
        ]
        # Its board stays behind in the old channel.
        boardless = after.is_open and after.channel_id != before.channel_id
        if boardless:
            statements.append(games.save_board(after.id, Board()))
        moved = _place(after) != _place(before)
        # Real dice can be corrected after the end, which changes the results.
        if after.phase == "finished" and (before.is_open or new_moves):
            async with self._scorekeeper.lock(after.guild_id):
                after, results = await self._scorekeeper.settle(after, new_moves)
                await self._db.write(games.update(_row(after), moved=moved), *statements, *results)
        else:
            await self._db.write(games.update(_row(after), moved=moved), *statements)
        entry.table = after
        if after.options.rules != before.options.rules:
            self._expect(after.options.rules)
        if boardless:
            self.note_board(after.id, Board())
        if not after.is_open:
            self._cache.pop(after.id, None)
        return after


def _advance(before: Table, after: Table, now: float) -> Table:
    """Add what follows from any change: the end of the game, the clock and the version."""
    game, version = after.game, before.version + 1
    if game and game.over and after.phase == "playing":
        after = exits.finish(after)
    after = timing.call_the_one_left(before, after)
    timer = timing.next_timer(before, after, now)
    return replace(
        after,
        game=replace(game, log=()) if game and game.log else game,
        moves=before.moves + (len(game.log) if game else 0),
        timer=timer,
        version=version,
        revision=version if _shows(before, after) else before.revision,
        touched_at=now if before.is_open and _is_a_real_move(before, after) else before.touched_at,
        barred=after.barred if after.is_open else (),
        invited=after.invited if after.phase == "lobby" else (),
    )


def _is_a_real_move(before: Table, after: Table) -> bool:
    """Whether the game got any further. Holds, votes, settings and swapping computers do not."""
    moved = bool(after.game and after.game.log)
    return moved or (after.phase, len(after.people)) != (before.phase, len(before.people))


def _shows(before: Table, after: Table) -> bool:
    """Whether a change alters the public board."""
    if not (after.mode.takes_channel and after.channel_id):
        return False
    if not before.is_open:
        # Erasing a person must not send an edit for every game they ever played.
        shown = attrgetter("reviewed", "void", "struck", "game", "tries")
        return shown(after) != shown(before)
    if before.parked:
        return not after.is_open
    if not before.is_private:
        return True
    only_dice = (after.round, after.movers) == (before.round, before.movers)
    return not only_dice or replace(after, game=before.game) != before


def _place(table: Table) -> object:
    return table.holds_channel and table.channel_id, table.is_open


def _is_reseated(before: Table, after: Table) -> bool:
    """Whether the rows that say who is in a game change. Most taps fail the first, cheap test."""
    people = attrgetter("players", "scribes", "reserved", "phase")
    return people(after) != people(before) and _playing(after) != _playing(before)


def _playing(table: Table) -> dict[int, int]:
    owners: dict[int, int] = {player.owner: False for player in table.players if player.owner}
    if table.reserved:
        owners[table.reserved.id] = games.CHALLENGED if table.is_open else False
    elif table.awaits_anyone:
        owners[games.ANYONE] = games.CHALLENGED
    return owners | dict.fromkeys(table.member_ids, table.is_open)


def _seats(table: Table) -> list[Statement]:
    return games.replace_seats(table.id, table.guild_id, table.created_at, _playing(table))


def _row(table: Table) -> games.GameRow:
    return games.GameRow(
        live_channel_id=table.channel_id if table.holds_channel else None,
        is_open=int(table.is_open),
        due_at=timing.due_at(table),
        revision=table.revision,
        state=codec.encode(table),
        version=table.version,
        id=table.id,
    )
