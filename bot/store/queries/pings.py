"""Who has lately had the bot ping whom. The rows outlast a deletion, so they hold no ids."""

import hashlib
from typing import Any, NamedTuple

from bot.store.drivers.database import Database, Statement
from bot.store.queries._rows import column, insert_into, upsert
from bot.store.queries.privacy import hashes

_SLOT = "sender = ? AND target = ? AND slot = ?"


class Ping(NamedTuple):
    """One row of `pings`. Here, as everywhere in this file, a person is named by `hashed`."""

    sender: str
    target: str
    slot: int
    sent_at: float


def hashed(key: str, user_id: int) -> str:
    """What stands for an id."""
    return _keyed(key, hashlib.sha256(f"ping:{user_id}".encode()).hexdigest())


def _keyed(key: str, plain_hash: str) -> str:
    """Shorter than the plain hash that 0.3.0 stored, which is how `add_key` knows that one."""
    return hashes.of(key, "ping", int(plain_hash, 16))[:32]


async def add_key(db: Database, key: str) -> None:
    """Give the key to any hashes that were stored without one."""
    for table in ("pings", "declines"):
        pairs = await db.read(f"SELECT sender, target FROM {table} WHERE LENGTH(sender) = 64")
        sql = f"UPDATE {table} SET sender = ?, target = ? WHERE sender = ? AND target = ?"
        if pairs:
            await db.write(*((sql, (_keyed(key, a), _keyed(key, b), a, b)) for a, b in pairs))


def add(ping: Ping, since: float) -> list[Statement]:
    """Take a slot; conflicts if it has a ping from after `since`."""
    return [
        (f"DELETE FROM pings WHERE {_SLOT} AND sent_at <= ?", (*ping[:3], since)),
        insert_into("pings", **ping._asdict()),
    ]


def remove(ping: Ping) -> Statement:
    """Free a slot whose ping was never sent."""
    return f"DELETE FROM pings WHERE {_SLOT}", ping[:3]


def decline(sender: str, target: str, now: float) -> Statement:
    """Note that `target` has declined a challenge of `sender`'s."""
    return upsert("declines", "sender, target", sender=sender, target=target, declined_at=now)


def forget(sent_by: float, declined_by: float) -> list[Statement]:
    """Delete the pings and the declines up to these moments."""
    return [
        ("DELETE FROM pings WHERE sent_at <= ?", (sent_by,)),
        ("DELETE FROM declines WHERE declined_at <= ?", (declined_by,)),
    ]


async def any_until(db: Database, sent_by: float, declined_by: float) -> bool:
    """Whether `forget` would delete anything."""
    sql = (
        "SELECT 1 FROM pings WHERE sent_at <= ?"
        " UNION ALL SELECT 1 FROM declines WHERE declined_at <= ? LIMIT 1"
    )
    return bool(await db.read(sql, sent_by, declined_by))


async def has_declined(db: Database, sender: str, target: str, since: float) -> bool:
    """Whether `target` has declined a challenge of `sender`'s after a moment."""
    sql = "SELECT 1 FROM declines WHERE sender = ? AND target = ? AND declined_at > ?"
    return bool(await db.read(sql, sender, target, since))


async def slots(db: Database, sender: str, target: str, since: float) -> list[int]:
    """The slots of a pair that have a ping from after `since`."""
    sql = "SELECT slot FROM pings WHERE sender = ? AND target = ? AND sent_at > ?"
    return column(await db.read(sql, sender, target, since))


async def export(db: Database, user_id: int) -> list[dict[str, Any]]:
    """When a person pinged, was pinged, declined or was declined, without the other person."""
    sql = "SELECT sender, sent_at FROM pings WHERE ? IN (sender, target) ORDER BY sent_at"
    own = hashed(await hashes.key(db), user_id)
    found = [{"sent": sender == own, "at": at} for sender, at in await db.report(sql, own)]
    declines = await db.report(
        "SELECT sender, declined_at FROM declines WHERE ? IN (sender, target)", own
    )
    return found + [{"sent": sender == own, "declined_at": at} for sender, at in declines]
