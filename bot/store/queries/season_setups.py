"""Where a server's season is shown, its champion's role, and who holds that."""

from typing import NamedTuple

from bot.store.drivers.database import Database, Statement
from bot.store.queries._rows import one, upsert


class Setup(NamedTuple):
    """One row of `season_setups`; the schema describes the columns."""

    guild_id: int
    channel_id: int
    since: str
    role_id: int | None = None
    user_id: int | None = None


class Holder(NamedTuple):
    """Someone who has a role from the bot, or is to get it."""

    guild_id: int
    role_id: int
    user_id: int


def save(setup: Setup) -> Statement:
    """Store a set-up in place of the server's last."""
    return upsert("season_setups", "guild_id", **setup._asdict())


def delete(guild_id: int) -> Statement:
    """Remove a server's set-up."""
    return "DELETE FROM season_setups WHERE guild_id = ?", (guild_id,)


def hold(holder: Holder, given: bool, now: float) -> Statement:
    """Note that a role is about to be given, or has been."""
    key = "guild_id, role_id, user_id"
    return upsert("role_holders", key, **holder._asdict(), given=int(given), given_at=now)


def release(holder: Holder) -> Statement:
    """Note that a role has been taken back."""
    return "DELETE FROM role_holders WHERE guild_id = ? AND role_id = ? AND user_id = ?", holder


def forget_erased(guild_id: int) -> Statement:
    """Forget the role holders who have deleted their data, even if they still have the role."""
    return (
        "DELETE FROM role_holders WHERE guild_id = ? AND NOT EXISTS (SELECT 1 FROM names"
        " WHERE names.user_id = role_holders.user_id AND names.guild_id = role_holders.guild_id)",
        (guild_id,),
    )


def forget_holders(guild_id: int) -> Statement:
    """Drop all of a server's holders."""
    return "DELETE FROM role_holders WHERE guild_id = ?", (guild_id,)


async def load(db: Database, guild_id: int) -> Setup | None:
    """A server's set-up, if its season is shown."""
    sql = f"SELECT {', '.join(Setup._fields)} FROM season_setups WHERE guild_id = ?"
    return one(Setup, await db.read(sql, guild_id))


async def given_at(db: Database, guild_id: int) -> dict[Holder, float]:
    """When each holder who is known to have been given the role got it."""
    sql = "SELECT role_id, user_id, given_at FROM role_holders WHERE guild_id = ? AND given = 1"
    return {Holder(guild_id, *row[:2]): row[2] for row in await db.read(sql, guild_id)}


async def holders(db: Database, guild_id: int) -> dict[Holder, bool]:
    """A server's holders, and whether each is known to have been given the role."""
    sql = "SELECT guild_id, role_id, user_id, given FROM role_holders WHERE guild_id = ?"
    return {Holder(*row[:3]): bool(row[3]) for row in await db.read(sql, guild_id)}
