"""A digest of the slash commands that Discord was last given."""

from bot.store.drivers.database import Database, Statement
from bot.store.queries._rows import upsert, value


def save(application_id: int, digest: str) -> Statement:
    """Remember what was synced."""
    return upsert("synced_commands", "application_id", application_id=application_id, digest=digest)


async def load(db: Database, application_id: int) -> str | None:
    """What was synced last, if anything."""
    sql = "SELECT digest FROM synced_commands WHERE application_id = ?"
    return value(await db.read(sql, application_id))
