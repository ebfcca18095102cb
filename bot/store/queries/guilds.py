"""Each server's settings."""

from bot.store.drivers.database import Database, Statement
from bot.store.queries._rows import column, upsert, value
from bot.store.shards import Shards


def save(guild_id: int, settings: str) -> Statement:
    """Store a server's settings."""
    return upsert("guilds", "guild_id", guild_id=guild_id, settings=settings)


async def load(db: Database, guild_id: int) -> str | None:
    """A server's settings, if it has any."""
    return value(await db.read("SELECT settings FROM guilds WHERE guild_id = ?", guild_id))


async def on_shards(db: Database, shards: Shards) -> list[str]:
    """The different settings that these shards' servers have."""
    return column(await db.report(f"SELECT DISTINCT settings FROM guilds WHERE {shards.sql}"))
