"""The shapes in which queries take and give their rows."""

from collections.abc import Callable, Sequence, Sized
from typing import Any, TypeVar

from bot.store.drivers.database import Row

_Record = TypeVar("_Record")


def marks(values: Sized) -> str:
    """A placeholder for each value. With none it is NULL, so that `IN (...)` finds nothing."""
    return ", ".join("?" * len(values)) or "NULL"


def column(rows: Sequence[Row]) -> list[Any]:
    """The first value of each row."""
    return [row[0] for row in rows]


def value(rows: Sequence[Row]) -> Any | None:
    """The first value of the first row, if there is one."""
    return rows[0][0] if rows else None


def one(record: Callable[..., _Record], rows: Sequence[Row]) -> _Record | None:
    """The first row as a record, if there is one."""
    return record(*rows[0]) if rows else None
