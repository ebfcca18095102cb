"""The channels that games occupy."""

from bot.store.database import Database
from bot.store.shards import Shards


async def without_deadline(db: Database, shards: Shards) -> list[tuple[int, int]]:
    """The server and channel of each game that will wait there for ever."""
    rows = await db.report(
        "SELECT guild_id, live_channel_id FROM games"
        f" WHERE live_channel_id IS NOT NULL AND due_at IS NULL AND {shards.sql}"
    )
    return [(row[0], row[1]) for row in rows]
