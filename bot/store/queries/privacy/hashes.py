"""What stands for a person's id in the rows that outlast their deletion."""

import hmac
import secrets

from bot.store.drivers.database import Database
from bot.store.queries._rows import insert_new


async def key(db: Database) -> str:
    """The database's own key, which is made at its first use."""
    while not (rows := await db.read("SELECT hash_key FROM hash_keys")):
        await db.write(insert_new("hash_keys", number=1, hash_key=secrets.token_hex(32)))
    return str(rows[0][0])


def of(key: str, purpose: str, user_id: int) -> str:
    """A keyed hash of an id. Those for different purposes cannot be matched with each other."""
    return hmac.digest(bytes.fromhex(key), f"{purpose}:{user_id}".encode(), "sha256").hex()
