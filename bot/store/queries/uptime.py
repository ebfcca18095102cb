"""The spans of time in which each shard could take moves."""

from bot.store.drivers.database import Database, Statement
from bot.store.queries._rows import upsert


def extend(shard_count: int, shard_id: int, since: float, until: float) -> Statement:
    """Record that a shard has been up from `since` to `until`."""
    span = {"shard_count": shard_count, "shard_id": shard_id, "since": since}
    return upsert("uptime", "shard_count, shard_id, since", **span, until=until)


def forget(before: float) -> Statement:
    """Delete the spans that ended before a moment, which no running timer needs any more."""
    return "DELETE FROM uptime WHERE until < ?", (before,)


async def spans(db: Database, guild_id: int, after: float) -> list[tuple[float, float]]:
    """The spans in which a server's shard was up, under the shard count of the time."""
    sql = (
        "SELECT since, until FROM uptime WHERE until > ?"
        " AND CAST(? AS BIGINT) % shard_count = shard_id ORDER BY since"
    )
    return [(row[0], row[1]) for row in await db.read(sql, after, max(guild_id, 0) >> 22)]
