"""How much a server has played."""

from typing import NamedTuple

from bot.store.drivers.database import Database

# With either kind of dice, so from neither view. `results_in_order` has all of these but `guest`.
_SINCE = "FROM all_results WHERE guild_id = ? AND day >= ? AND void = 0"


class Played(NamedTuple):
    """The figures of some days."""

    games: int
    players: int
    returning: int
    """The players who finished a game on more than one of them."""


async def since(db: Database, guild_id: int, day: str) -> Played:
    """From this date on. A guest's result has their member's id, and is left out of the players."""
    sql = f"""
        SELECT (SELECT COUNT(DISTINCT game_id) {_SINCE}), COUNT(*), COUNT(NULLIF(one_day, TRUE))
        FROM (
            SELECT MIN(day) = MAX(day) AS one_day {_SINCE}
            AND user_id IS NOT NULL AND (kind <> 'real' OR guest = '') GROUP BY user_id
        ) AS players
    """
    [row] = await db.report(sql, guild_id, day, guild_id, day)
    return Played(*row)
