"""Each member's guests.

A guest's id, here and in results, is `folded`: one of their spellings, casefolded. `alike` is its
`guest_key`, which two guests share only if they sat in one game under an earlier release.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bot.i18n.guest_names import guest_key
from bot.store.drivers.database import Database, Statement
from bot.store.queries._rows import column, insert_new, value
from bot.store.queries.results import Result

_SUGGESTED = 50
_ID = (
    "COALESCE((SELECT folded FROM guests WHERE user_id = ? AND folded = ?),"
    " (SELECT MIN(folded) FROM guests WHERE user_id = ? AND alike = ?), ?)"
)


class Guest(NamedTuple):
    """A guest's id, and their name as it was last entered."""

    folded: str
    name: str


def remember(user_id: int, names: Sequence[str], now: float) -> list[Statement]:
    """Note that a member has entered these guests, in this order."""
    sql = (
        "INSERT INTO guests (user_id, folded, alike, name, entered_at, position)"
        f" VALUES (?, {_ID}, ?, ?, ?, ?)"
        " ON CONFLICT (user_id, folded) DO UPDATE SET name = excluded.name,"
        " entered_at = excluded.entered_at, position = excluded.position"
    )
    return [
        (sql, (user_id, *_spellings(user_id, name), guest_key(name), name, now, at))
        for at, name in enumerate(names)
    ]


def remember_if_new(result: Result, entered_at: float) -> Statement:
    """Note a result's guest, whose name a rename may have taken away while they were seated."""
    guest = {"folded": result.folded, "alike": guest_key(result.guest), "name": result.guest}
    return insert_new(
        "guests", user_id=result.user_id, **guest, entered_at=entered_at, position=result.seat
    )


def rename(user_id: int, old_id: str, other_id: str, name: str) -> list[Statement]:
    """Make one guest of these two, under a new name. It adds no row, so it undoes no deletion."""
    theirs, ids = "user_id = ? AND folded IN (?, ?)", (user_id, old_id, other_id)
    latest = f"SELECT folded FROM guests WHERE {theirs} ORDER BY entered_at DESC, position LIMIT 1"
    return [
        (f"DELETE FROM guests WHERE {theirs} AND folded <> ({latest})", ids * 2),
        (
            f"UPDATE guests SET name = ?, folded = ?, alike = ? WHERE {theirs}",
            (name, name.casefold(), guest_key(name), *ids),
        ),
        (
            f"UPDATE all_results SET guest = ?, folded = ? WHERE kind = 'real' AND {theirs}",
            (name, name.casefold(), *ids),
        ),
    ]


async def id_of(db: Database, user_id: int, name: str) -> str:
    """Whom a member means by a name: the guest who is spelt so, or alike, or else a new one."""
    return str(value(await db.read(f"SELECT {_ID}", *_spellings(user_id, name))))


async def of_member(db: Database, user_id: int) -> list[tuple[str, float]]:
    """A member's recent guests with when each was last entered, the latest first."""
    sql = (
        "SELECT name, entered_at FROM guests WHERE user_id = ?"
        " ORDER BY entered_at DESC, position LIMIT ?"
    )
    return [(name, at) for name, at in await db.read(sql, user_id, _SUGGESTED)]


async def all_of(db: Database, user_id: int) -> list[Guest]:
    """Every guest that a member has entered, the latest first."""
    sql = "SELECT folded, name FROM guests WHERE user_id = ? ORDER BY entered_at DESC, position"
    return [Guest(*row) for row in await db.read(sql, user_id)]


async def games_with(db: Database, user_id: int) -> list[str]:
    """The games to which a member has brought guests, oldest first."""
    sql = (
        "SELECT game_id FROM seats JOIN games ON id = game_id WHERE user_id = ? AND state LIKE ?"
        " ORDER BY seats.created_at, game_id"
    )
    return column(await db.report(sql, user_id, f'%"guest_of":{user_id}%'))


def _spellings(user_id: int, name: str) -> tuple[int | str, ...]:
    return user_id, name.casefold(), user_id, guest_key(name), name.casefold()
