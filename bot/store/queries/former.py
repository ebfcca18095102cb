"""Which rated results belonged together, once their player has deleted their data."""

from bot.store.drivers.database import Statement
from bot.store.queries.results import both

_OWN = both("game_id, seat, guild_id, rules, ended_at, mu", "user_id = ?")


def note(user_id: int) -> list[Statement]:
    """What to write just before a person's id leaves their results."""
    sql = (
        "INSERT INTO former_ratings SELECT game_id, seat,"
        " -MIN(CAST(ended_at * 10000 AS BIGINT) * 100 + seat) OVER (PARTITION BY guild_id, rules)"
        f" FROM ({_OWN}) AS own WHERE mu IS NOT NULL ON CONFLICT DO NOTHING"
    )
    return [(sql, (user_id, user_id))]
