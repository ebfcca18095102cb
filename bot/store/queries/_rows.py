"""The shapes in which queries take and give their rows."""

from collections.abc import Callable, Sequence, Sized
from typing import Any, TypeVar

from bot.store.drivers.database import Row, Statement

_Record = TypeVar("_Record")


def marks(values: Sized) -> str:
    """A placeholder for each value. With none it is NULL, so that `IN (...)` finds nothing."""
    return ", ".join("?" * len(values)) or "NULL"


def insert_into(table: str, /, **row: object) -> Statement:
    """Add a row; conflicts if its key is taken."""
    return f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks(row)})", tuple(row.values())


def insert_new(table: str, /, **row: object) -> Statement:
    """Add a row, unless its key is taken."""
    sql, values = insert_into(table, **row)
    return f"{sql} ON CONFLICT DO NOTHING", values


def upsert(table: str, key: str, /, **row: object) -> Statement:
    """Add a row, or write it over the one that is the same in the columns of `key`."""
    sql, values = insert_into(table, **row)
    changes = ", ".join(f"{name} = excluded.{name}" for name in row if name not in key.split(", "))
    return f"{sql} ON CONFLICT ({key}) DO UPDATE SET {changes}", values


def column(rows: Sequence[Row]) -> list[Any]:
    """The first value of each row."""
    return [row[0] for row in rows]


def value(rows: Sequence[Row]) -> Any | None:
    """The first value of the first row, if there is one."""
    return rows[0][0] if rows else None


def one(record: Callable[..., _Record], rows: Sequence[Row]) -> _Record | None:
    """The first row as a record, if there is one."""
    return record(*rows[0]) if rows else None
