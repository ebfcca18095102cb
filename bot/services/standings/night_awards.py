"""What a night's games add up to. It is not stored, but their nonces name the night."""

import json
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.engine.game import places
from bot.services.game import codec, placing
from bot.services.game.modes import NIGHT
from bot.services.game.table import Player, Table
from bot.store.drivers.database import Database, Statement
from bot.store.queries import bans, nights
from bot.store.queries.milestones import backlog, feats


class Standing(NamedTuple):
    """A line of the running table."""

    place: int
    player: Player
    points: int


def standings(
    games: Sequence[Table], banned: Collection[int] = (), *, final: bool = False
) -> list[Standing]:
    """Each person's sum of scores, the highest first. It is never stored, so erasure reaches it.

    A forfeit adds nothing. In the `final` table, whoever was left when the others quit the last
    game is placed above them.
    """
    sums: Counter[int] = Counter()
    players: dict[int, Player] = {}
    survivor, quitters = None, list[int | None]()
    for table in filter(_counts, games):
        seats = placing.placed_seats(table)
        stayed = [seat for seat in seats if table.players[seat].exit != "forfeit"]
        survivor = table.players[stayed[0]].user_id if len(seats) > len(stayed) == 1 else None
        quitters = [table.players[seat].user_id for seat in seats if seat not in stayed]
        for seat in seats:
            if (user_id := (player := table.players[seat]).user_id) and user_id not in banned:
                sums[user_id] += table.begun().total(seat) if seat in stayed else 0
                players[user_id] = player
    beaten = max((sums[each] for each in quitters if each), default=0) + 0.5
    merits = [max(sums[each], beaten if final and each == survivor else 0) for each in sums]
    ranked = zip(places(merits), players.values(), sums.values(), strict=True)
    return sorted(map(Standing._make, ranked), key=lambda line: line.place)


def winners(lines: Sequence[Standing]) -> list[Standing]:
    """Those in first place, unless forfeits are all that they have."""
    return [
        each for each in lines if each.place == 1 and (each.points or each.player.exit != "forfeit")
    ]


async def crowning(db: Database, games: Sequence[Table]) -> dict[int, str]:
    """The id of each winner of a night that is over, with the last game that counted for them."""
    if not was_contested(games):
        return {}
    won = winners(standings(games, await bans.of_guild(db, games[0].guild_id), final=True))
    last = {
        table.players[seat].user_id: table.id
        for table in filter(_counts, games)
        for seat in placing.placed_seats(table)
    }
    return {user_id: last[user_id] for line in won if (user_id := line.player.user_id)}


def was_contested(games: Sequence[Table]) -> bool:
    """Whether two people have played, even if one has since been banned or erased."""
    met = any(len(placing.placed_seats(table)) > 1 for table in filter(_counts, games))
    return met or len(standings(games)) > 1


def _counts(table: Table) -> bool:
    """Whether a game counts for its night. One that was won too early for a result does."""
    return not table.void and (table.phase == "finished" or table.ending == "unearned")


async def games_of_night(db: Database, table: Table) -> list[Table]:
    """The games that decide a game's night, with that one as given; none while the night is on."""
    if table.mode is not NIGHT:
        return []
    stored = map(json.loads, await nights.of_guild(db, table.guild_id))
    if any(table.id in night.get("game_ids", ()) for night in stored if night["stage"] != "over"):
        return []
    night = table.begun().cup.nonce.rpartition(":")[0] or table.id
    games = []
    for state in await backlog.states_near(db, table.guild_id, table.created_at, night):
        with suppress(ValueError):
            games.append(codec.decode(state))
    left_out = await nights.unawarded(db, [game.id for game in games])
    return [table if game.id == table.id else game for game in games if game.id not in left_out]


async def award_again(db: Database, table: Table) -> list[Statement]:
    """What gives a night's award to whoever its sums now favour, given one game as it will be."""
    games = await games_of_night(db, table)
    won = await crowning(db, games)
    taken = [feats.remove("night", game.id) for game in games]
    return taken + [feats.add("night", *winner) for winner in won.items()]


async def award_holders(db: Database, table: Table) -> list[Player]:
    """Who has the award of a game's night."""
    holders: dict[int, Player] = {}
    for game in await games_of_night(db, table):
        for user_id in await feats.earned_in(db, "night", game.id):
            if (seat := game.seat_of(user_id)) is not None:
                holders[user_id] = game.players[seat]
    return [holders[user_id] for user_id in sorted(holders)]
