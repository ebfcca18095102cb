"""Who has won a night that is over. It is not kept, but its games' nonces name it."""

from contextlib import suppress

from bot.services.game import codec
from bot.services.game.modes import NIGHT
from bot.services.game.table import Player, Table
from bot.services.nights.night import Night, crowning
from bot.services.standings.milestones import award
from bot.store.drivers.database import Database, Statement
from bot.store.queries import bans, nights
from bot.store.queries.milestones import backlog, feats


async def games_of_night(db: Database, table: Table) -> list[Table]:
    """The games that decide a game's night, with that one as given; none while the night is on."""
    if table.mode is not NIGHT:
        return []
    stored = map(Night.decode, await nights.of_guild(db, table.guild_id))
    if any(night.is_on and table.id in night.game_ids for night in stored):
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
    won = crowning(games, await bans.of_guild(db, table.guild_id)) if games else {}
    taken = [feats.remove("night", game.id) for game in games]
    return taken + [each for winner in won.items() for each in award("night", *winner)]


async def award_holders(db: Database, table: Table) -> list[Player]:
    """Who has the award of a game's night."""
    holders = []
    for game in await games_of_night(db, table):
        user_ids = await feats.earned_in(db, "night", game.id)
        holders += [player for player in game.players if player.user_id in user_ids]
    return sorted(holders, key=lambda player: player.user_id or 0)
