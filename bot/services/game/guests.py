"""Renaming a guest, in their games, their results and their member's suggestions."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial

from bot.clock import Clock
from bot.engine.errors import Refusal
from bot.services.game.table import Table
from bot.services.game.tables import Tables
from bot.store.drivers.database import Conflict, Database, Statement
from bot.store.queries import bans, guests
from bot.store.queries.guests import Guest as Guest


class Guests:
    """A member's guests, by name."""

    def __init__(self, db: Database, clock: Clock, tables: Tables) -> None:
        self._db = db
        self._clock = clock
        self._tables = tables

    async def of(self, user_id: int) -> list[Guest]:
        """Every guest that a member has entered, the latest first."""
        return await guests.all_of(self._db, user_id)

    async def named(self, user_id: int, name: str) -> Guest | None:
        """The guest whom a member means by a name, if they have entered them before."""
        folded = await guests.id_of(self._db, user_id, name)
        return next((each for each in await self.of(user_id) if each.folded == folded), None)

    async def require_apart(self, user_id: int, old: str, new: str) -> None:
        """Refuse two names that cannot become one guest's."""
        await self._seated(user_id, await self._games(user_id), old, new)

    async def rename(self, user_id: int, old: str, new: str) -> list[str]:
        """Rename a guest everywhere, and make them one with any guest who has the new name.

        Gives the open games that changed. Games in a server that has banned the member keep the
        old name, as others can see them.
        """
        while True:
            tables = await self._games(user_id)
            spellings, taken = await self._seated(user_id, tables, old, new)
            theirs = [table for table in tables if spellings.intersection(table.guests_of(user_id))]
            servers = {table.guild_id for table in theirs}
            banned = {each for each in servers if await bans.has(self._db, each, user_id)}
            theirs = [table for table in theirs if table.guild_id not in banned]
            change = partial(_renamed, user_id=user_id, old=spellings, taken=taken, new=new)
            with suppress(Conflict):  # Someone has just moved in one of them.
                await self._tables.amend_all(
                    theirs, change, await self._in_results(user_id, old, new)
                )
                return [table.id for table in theirs if table.is_open]

    async def rename_at(self, table: Table, user_id: int, old: str, new: str) -> None:
        """Rename a guest in one open game. A name that was used nowhere else is forgotten."""
        others = [each for each in await self._games(user_id) if each.id != table.id]
        elsewhere, _ = await self._seated(user_id, others, old, old)
        spellings, taken = await self._seated(user_id, [table], old, new)

        def change(table: Table) -> Table:
            if not table.is_open:
                raise Refusal("rename-ended")
            return _renamed(table, user_id, spellings, taken, new)

        if elsewhere:
            also = guests.remember(user_id, change(table).guests_of(user_id), self._clock.now())
        else:
            also = await self._in_results(user_id, old, new)
        await self._tables.change(table.id, change, also)

    async def _in_results(self, user_id: int, old: str, new: str) -> list[Statement]:
        old_id, other_id = [await guests.id_of(self._db, user_id, name) for name in (old, new)]
        return guests.rename(user_id, old_id, other_id, new)

    async def _games(self, user_id: int) -> list[Table]:
        return await self._tables.readable(await guests.games_with(self._db, user_id))

    async def _seated(
        self, user_id: int, tables: Sequence[Table], old: str, new: str
    ) -> tuple[set[str], set[str]]:
        """The guest's spellings at these tables, and those of another who has the new name."""
        names = {name for table in tables for name in table.guests_of(user_id)}
        ids = {name: await guests.id_of(self._db, user_id, name) for name in {*names, old, new}}
        spellings = {name for name in names if ids[name] == ids[old]}
        taken = {name for name in {*names, new} if ids[name] == ids[new] != ids[old]}
        for table in tables:
            _renamed(table, user_id, spellings, taken, new)
        return spellings, taken


def _renamed(
    table: Table, user_id: int, old: Collection[str], taken: Collection[str], new: str
) -> Table:
    seats = [s for s, p in enumerate(table.players) if p.guest_of == user_id and p.name in old]
    if not seats:
        return table
    # A guest who was taken out and came back has two seats, but is in only one.
    playing = [seat for seat in seats if seat in table.people]
    if playing[1:] or any(name in taken for name in table.guests_of(user_id)):
        raise Refusal("guests-sat-together", game=table.id)
    for seat in seats:
        table = table.with_player(seat, name=new)
    return table
