"""Opening tables and finding them again."""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from bot.clock import Clock
from bot.engine.errors import Refusal
from bot.i18n.guest_names import guest_key
from bot.services.game import challenges, exits, seating, seats, timing
from bot.services.game.seats import Party
from bot.services.game.table import Options, Player, Table, Timer
from bot.services.game.tables import Tables
from bot.store.drivers.database import Conflict, Database, Statement
from bot.store.queries import bans, games, guests
from bot.store.shards import Shards

GAMES_PER_PERSON = 50
GAMES_PER_SERVER = 2000

# No letters or digits that look alike, and no vowels, so an id spells no word.
_ID_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"


def new_table(
    guild_id: int, channel_id: int, options: Options, players: list[Player], now: float
) -> Table:
    """A lobby with a fresh id and seed."""
    table = Table(
        id="".join(secrets.choice(_ID_ALPHABET) for _ in range(6)),
        guild_id=guild_id,
        channel_id=channel_id,
        options=options,
        seed=secrets.token_bytes(32),
        players=tuple(replace(player, arrival=n) for n, player in enumerate(players)),
        created_at=now,
        touched_at=now,
        timer=Timer(now),
        version=1,
        revision=1,
    )
    return timing.restart(table, now)


async def welcome(db: Database, player: Player) -> Player:
    """The player, marked as a novice if they have never filled a card."""
    return replace(player, novice=not await games.has_finished(db, player.id))


async def require_unbanned(db: Database, guild_id: int, player: Player) -> None:
    """Refuse a member who is banned in this server."""
    if await bans.has(db, guild_id, player.id):
        raise Refusal("banned")


class Lobbies:
    """Starts games within the limits, one to a channel."""

    def __init__(self, db: Database, clock: Clock, tables: Tables) -> None:
        self._db = db
        self._clock = clock
        self._tables = tables
        self.rescuers: list[Callable[[Table], Awaitable[bool]]] = []
        """Each is offered a game whose channel is gone, and says whether it will move it."""

    async def open(
        self,
        guild_id: int,
        channel_id: int,
        options: Options,
        players: list[Player],
        rematch_of: str | None = None,
        invited: Sequence[int] = (),
        *,
        party: Party | None = None,
        by_challenge: bool = False,
        reserved: Player | None = None,
        server_id: int | None = None,
    ) -> tuple[Table, Table | None]:
        """A new lobby, and the idle one person's table that made way for it, if one did.

        The first player hosts, and may bring a `party`. A challenge is open to anyone, unless its
        seat is `reserved`. A chat needs the `server_id` that Discord gives for it.
        """
        await self.require_room(guild_id, players[0])
        host_id = players[0].id
        players, parked = [await welcome(self._db, players[0]), *players[1:]], None
        while True:
            now = self._clock.now()
            table = new_table(guild_id, channel_id, options, players, now)
            table = replace(table, rematch_of=rematch_of, invited=tuple(invited))
            if table.in_chat:
                table = replace(table, chat_server_id=server_id)
            if by_challenge or reserved:
                table = timing.restart(replace(table, reserved=reserved, by_challenge=True), now)
            table = table if party is None else seats.set_party(table, host_id, party)
            table.mode.check_players(table.players)
            names = table.guests_of(host_id)
            try:
                await self._tables.create(table, *guests.remember(host_id, names, now))
            except Conflict:
                parked = await self._vacate(channel_id) or parked
            else:
                if rematch_of and invited:
                    await self._tables.change(rematch_of, lambda t: replace(t, rematched=True))
                return table, parked

    async def require_room(self, guild_id: int, player: Player, *, joining: bool = False) -> None:
        """Refuse a banned member, or one more game past the limits. Joining adds no game."""
        await require_unbanned(self._db, guild_id, player)
        in_guild, of_person = await games.count_open(self._db, guild_id, player.id)
        if of_person >= GAMES_PER_PERSON:
            raise Refusal("too-many-games", limit=GAMES_PER_PERSON)
        if in_guild >= GAMES_PER_SERVER and not joining:
            raise Refusal("too-many-server-games", limit=GAMES_PER_SERVER)

    async def join(self, game_id: str, player: Player) -> Table:
        """Seat a person, in a rematch with the guests that they had."""
        table = await self._tables.get(game_id)
        await self.require_room(table.guild_id, player, joining=True)
        player, earlier = await welcome(self._db, player), await self._earlier(table)
        kept = earlier.mode.kept_seats(earlier) if earlier else ()
        return await self._tables.change(game_id, lambda t: seats.join(t, player, kept))

    async def set_guests(self, game_id: str, user_id: int, party: Party) -> Table:
        """Replace a member's guests in a lobby, and remember them for next time."""

        def change(lobby: Table) -> Table:
            plays = lobby.seat_of(user_id) is not None
            return seats.set_party(lobby, user_id, seats.with_member(party) if plays else party)

        return await self._tables.change(game_id, change, self._remembered(user_id, party))

    async def add_guests(self, game_id: str, user_id: int, party: Party) -> Table:
        """Seat guests who come after Begin, and remember them with the member's others."""
        everyone = [*(await self._tables.get(game_id)).guests_of(user_id), *party]
        remembered = self._remembered(user_id, everyone)
        return await self._tables.change(
            game_id, lambda table: seats.add_guests(table, user_id, party), remembered
        )

    async def remember(self, user_id: int, party: Party) -> None:
        """Remember guests who have no table yet."""
        await self._db.write(*self._remembered(user_id, party))

    async def recall(self, user_id: int, party: Party) -> Party:
        """A party without the guests who have been forgotten since, as by a deletion."""
        known = set(map(guest_key, (await self.known_guests(user_id))[1]))
        return [name for name in party if name is None or guest_key(name) in known] or [None]

    async def known_guests(self, user_id: int) -> tuple[list[str], list[str]]:
        """The guests whom a member entered last time, and all whom they have entered lately."""
        known = await guests.of_member(self._db, user_id)
        return [name for name, at in known if at == known[0][1]], [name for name, _ in known]

    async def begin(
        self, game_id: str, user_id: int, nonce: str, channel_id: int | None = None
    ) -> Table:
        """Start the game, in another channel if one is given; `nonce` goes into every die."""
        order = await self._earlier_seats(await self._tables.get(game_id))

        def begin(table: Table) -> Table:
            table = replace(table, channel_id=channel_id or table.channel_id)
            return seating.begin(table, user_id, nonce, self._clock.now(), order)

        return await self._tables.change(game_id, begin)

    async def accept(self, game_id: str, player: Player, nonce: str) -> Table:
        """Seat the person who was challenged, and start the game."""
        lobby = await self._tables.get(game_id)
        await self.require_room(lobby.guild_id, player, joining=True)
        player, order = await welcome(self._db, player), await self._earlier_seats(lobby)
        return await self._tables.change(
            game_id, lambda t: challenges.accept(t, player, nonce, self._clock.now(), order)
        )

    async def take_up(
        self, game_id: str, player: Player, nonce: str, channel_id: int
    ) -> tuple[Table, Table | None]:
        """An open challenge, begun in a channel; and the table that made way, as for `open`."""
        player, parked = await welcome(self._db, player), None

        def begin(lobby: Table) -> Table:
            begun = challenges.accept(lobby, player, nonce, self._clock.now(), ())
            return replace(begun, channel_id=channel_id)

        while True:
            try:
                return await self._tables.change(game_id, begin), parked
            except Conflict:
                parked = await self._vacate(channel_id) or parked

    async def open_challenges(self, guild_id: int) -> list[Table]:
        """A server's open challenges, the oldest first."""
        ids = await games.of_member(
            self._db, guild_id, games.ANYONE, playing=games.CHALLENGED, limit=GAMES_PER_SERVER
        )
        return [table for table in await self._tables.readable(ids[::-1]) if table.awaits_anyone]

    async def rematch_for(self, earlier: Table, user_id: int) -> Table | None:
        """The open rematch of a game that a person is in, or is challenged to."""
        for playing in (games.CHALLENGED, True):
            for table in await self._open_games(earlier.guild_id, user_id, playing):
                if table.rematch_of == earlier.id:
                    return table
        return None

    async def challenge_between(
        self, guild_id: int, user_id: int, rival_id: int, rules: str | None, pace: str | None
    ) -> Table | None:
        """An open challenge from either of two people to the other, on any terms that are given."""
        for challenger, challenged in ((rival_id, user_id), (user_id, rival_id)):
            for table in await self._open_games(guild_id, challenged, games.CHALLENGED):
                fits = rules in (None, table.options.rules) and pace in (None, table.options.pace)
                if fits and table.has_member(challenger):
                    return table
        return None

    async def servers_at_play(self, shards: Shards) -> list[int]:
        """The servers that have open games."""
        return await games.guilds_at_play(self._db, shards)

    async def close_all(self, guild_id: int, channel_ids: list[int] | None) -> list[Table]:
        """Close the games of a server, or of some channels, that the bot can no longer reach."""
        if channel_ids is None:
            tables = await self._tables.readable(await games.open_in_guild(self._db, guild_id))
            return [await self._close(table.id) for table in tables]
        found = [await self._tables.in_channel(channel_id) for channel_id in channel_ids]
        found += [t for t in await self.open_challenges(guild_id) if t.channel_id in channel_ids]
        return [await self.close(table.id) for table in found if table]

    async def close(self, game_id: str) -> Table:
        """Close a game whose channel is gone, unless it is to go on in another."""
        table = await self._tables.get(game_id)
        for rescue in self.rescuers:
            if await rescue(table):
                return table
        return await self._close(game_id)

    async def _close(self, game_id: str) -> Table:
        return await self._tables.change(
            game_id, lambda table: exits.close(table, "unreachable") if table.is_open else table
        )

    async def _open_games(self, guild_id: int, user_id: int, playing: int) -> list[Table]:
        limit = 2 * GAMES_PER_PERSON
        ids = await games.of_member(self._db, guild_id, user_id, playing=playing, limit=limit)
        return await self._tables.readable(ids)

    async def _earlier(self, table: Table) -> Table | None:
        found = await self._tables.readable([table.rematch_of] if table.rematch_of else [])
        return found[0] if found else None

    async def _earlier_seats(self, lobby: Table) -> Sequence[Player]:
        earlier = await self._earlier(lobby)
        return earlier.players if earlier else ()

    def _remembered(self, user_id: int, party: Party) -> list[Statement]:
        return guests.remember(user_id, [name for name in party if name], self._clock.now())

    async def _vacate(self, channel_id: int) -> Table | None:
        """The table that has made way in a channel; raises `ChannelBusy` if it will not."""
        occupant = await self._tables.in_channel(channel_id)
        return occupant and await self._tables.change(occupant.id, self._make_way)

    def _make_way(self, table: Table) -> Table:
        return seating.yield_channel(table, self._clock.now()) if table.holds_channel else table
