"""A person's own choices: pings, plain text, and exporting or deleting their data."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import asdict
from typing import Any

from bot.engine.moves import Move
from bot.engine.record import move_fields
from bot.services.erasure import Erasure
from bot.services.game.table import Table
from bot.services.game.tables import Tables
from bot.store.drivers.database import Database
from bot.store.queries import games, moves, people, pings
from bot.store.queries.privacy import erasures


class Privacy:
    """Pings, plain text, export and erasure, across all servers."""

    def __init__(self, db: Database, tables: Tables, erasure: Erasure) -> None:
        self._db = db
        self._tables = tables
        self._erasure = erasure
        self._reading = asyncio.Lock()
        self.plain: set[int] = set()
        """The people who want plain text. They are few, and no tap should wait to look that up."""

    async def read_plain(self) -> None:
        """Bring `plain` up to date with the database, which other processes change too."""
        async with self._reading:
            self.plain = await people.wanting_plain(self._db)

    async def set_plain(self, user_id: int, wanted: bool) -> None:
        """Turn a person's plain text on or off."""
        await self._db.write(people.set_plain(user_id, wanted))
        await self.read_plain()

    async def wanting_pings(self, user_ids: list[int]) -> list[int]:
        """Those of these people who have not turned their pings off."""
        quiet = await people.quiet_among(self._db, user_ids) if user_ids else set()
        return [user_id for user_id in user_ids if user_id not in quiet]

    async def set_pings(self, user_id: int, wanted: bool) -> None:
        """Turn a person's pings on or off."""
        await self._db.write(people.set_quiet(user_id, not wanted))

    async def pages(self, user_id: int) -> AsyncIterator[tuple[str, list[Any]]]:
        """All that is stored about a person, and nothing about anyone else.

        It comes as a list's name and a few of its rows, so that memory never holds much of it.
        """
        yield "pings", await pings.export(self._db, user_id)
        yield "deletions", await erasures.export(self._db, user_id)
        for name in people.EXPORTED:
            async for page in people.pages(self._db, name, user_id):
                yield name, page
        yield "games", []
        async for page in people.pages(self._db, "seats", user_id):
            for seat in page:
                for table in await self._tables.readable([seat["game_id"]]):
                    yield "games", await self._cards(table, user_id)
        naming = await self._tables.readable(await games.open_naming(self._db, user_id))
        invitations = [
            t.id for t in naming if user_id in (*t.invited, t.reserved and t.reserved.user_id)
        ]
        yield "invitations", invitations

    async def erase(self, user_id: int, guild_id: int = 0) -> list[str]:
        """Forget a person, who leaves any game they are in; gives the games that changed."""
        await self._erasure.begin(user_id, guild_id)
        redraw = await self._erasure.finish(user_id)
        self.plain.discard(user_id)
        return redraw

    async def _cards(self, table: Table, user_id: int) -> list[dict[str, Any]]:
        cards = []
        for seat, player in enumerate((*table.players, *table.scribes)):
            if player.owner == user_id:
                seated = table.game and seat < len(table.players)
                card = asdict(table.begun().seats[seat].card) if seated else None
                who = {"guest" if player.guest_of else "name": player.name}
                own = {"game_id": table.id, **who, "language": player.language}
                made = list(map(_exported, await moves.of_seat(self._db, table.id, seat)))
                cards.append({**own, "rules": table.options.rules, "card": card, "moves": made})
        return cards


def _exported(move: Move) -> dict[str, Any]:
    return {key: value for key, value in move_fields(move).items() if key != "seat"}
