"""Each server's settings."""

from bot.store.drivers.database import Database, Statement
from bot.store.queries._rows import upsert, value


def save(guild_id: int, settings: str) -> Statement:
    """Store a server's settings."""
    return upsert("guilds", "guild_id", guild_id=guild_id, settings=settings)


async def load(db: Database, guild_id: int) -> str | None:
    """A server's settings, if it has any."""
    return value(await db.read("SELECT settings FROM guilds WHERE guild_id = ?", guild_id))
