"""The part of a migration that SQL cannot do, as it folds no accents."""

from collections import Counter, defaultdict

from bot.i18n.guest_names import guest_key
from bot.store.drivers.connection import Connection
from bot.store.drivers.database import Statement

_GUEST = "user_id = ? AND folded = ?"


async def merging(connection: Connection) -> list[Statement]:
    """Fill `guests.alike`, and make one of guests who are alike and never sat in one game.

    It reads the database as it is before the upgrade, and writes to it as it is after.
    """
    tables = await connection.tables()
    if "guests" not in tables:
        return []
    guests = await connection.fetch(
        "SELECT user_id, folded, entered_at, name FROM guests ORDER BY entered_at DESC, position"
    )
    # Those who were entered together may be in a game that has no result yet.
    seated = [row[:3] for row in guests]
    if results := next((name for name in ("all_results", "real_results") if name in tables), None):
        sql = f"SELECT user_id, folded, game_id FROM {results} WHERE folded <> ''"
        seated += await connection.fetch(sql)
    seats = Counter((user_id, guest_key(folded), game) for user_id, folded, game in seated)
    apart = {(u, folded) for u, folded, game in seated if seats[u, guest_key(folded), game] > 1}
    alike: defaultdict[tuple[int, str], dict[str, str]] = defaultdict(dict)
    for user_id, folded, _, name in guests:
        alike[user_id, guest_key(folded)][folded] = name
    write: list[Statement] = []
    for (user_id, key), names in alike.items():
        kept = sorted(folded for folded in names if (user_id, folded) in apart) or [*names][:1]
        for folded in names:
            if folded in kept:
                write.append(
                    (f"UPDATE guests SET alike = ? WHERE {_GUEST}", (key, user_id, folded))
                )
            else:
                move = f"UPDATE all_results SET guest = ?, folded = ? WHERE {_GUEST}"
                write.append((move, (names[kept[0]], kept[0], user_id, folded)))
                write.append((f"DELETE FROM guests WHERE {_GUEST}", (user_id, folded)))
    return write
