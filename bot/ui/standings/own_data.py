"""A person's own data as JSON, in as many files as Discord's limit on uploads makes it take."""

import gzip
import io
from collections.abc import AsyncIterable, AsyncIterator
from typing import Any

import orjson

from bot.ui.transport.page import Upload

_NAME = "dicecup-data"
# A file is held in memory, whatever Discord would take.
_MOST_BYTES = 8_000_000
# For a list's name, the closing brackets and what gzip adds.
_MARGIN = 1000


class _File:
    """A whole JSON object, with a row on each line. It is compressed as it is written."""

    def __init__(self, user_id: int) -> None:
        self._data = io.BytesIO()
        self._gzip = gzip.GzipFile(fileobj=self._data, mode="wb", compresslevel=6)
        self._flushed = 0
        self._list: str | None = None
        self._comma = b""
        self._gzip.write(b'{"user_id": %d' % user_id)

    def has_room(self, row: bytes, most_bytes: int) -> bool:
        """Whether a row is sure to fit. What gzip still holds is counted at its full size."""
        room = most_bytes - _MARGIN - len(row)
        if self._data.tell() + self._gzip.tell() - self._flushed > room:
            self._gzip.flush()
            self._flushed = self._gzip.tell()
        return self._data.tell() <= room

    def begin(self, name: str) -> None:
        """Begin a list, unless it is the present one."""
        if name != self._list:
            self._gzip.write(b'%s,\n"%s": [' % (b"]" if self._list else b"", name.encode()))
            self._list, self._comma = name, b""

    def add(self, row: bytes) -> None:
        self._gzip.write(self._comma + b"\n " + row)
        self._comma = b","

    def close(self) -> tuple[bytes, int]:
        """The compressed file, and its full size."""
        self._gzip.write(b"]}\n")
        size = self._gzip.tell()
        self._gzip.close()
        return self._data.getvalue(), size


async def data_files(
    user_id: int, pages: AsyncIterable[tuple[str, list[Any]]], size_limit: int
) -> AsyncIterator[tuple[Upload, bool]]:
    """Each file, and whether it is the last. They are compressed unless one plain file will do."""
    most_bytes, file, number = min(size_limit, _MOST_BYTES), _File(user_id), 1
    async for name, rows in pages:
        file.begin(name)
        for row in map(orjson.dumps, rows):
            if not file.has_room(row, most_bytes):
                yield Upload(f"{_NAME}-{number}.json.gz", file.close()[0]), False
                file, number = _File(user_id), number + 1
                file.begin(name)
            file.add(row)
    data, size = file.close()
    if number > 1:
        yield Upload(f"{_NAME}-{number}.json.gz", data), True
    elif size > most_bytes:
        yield Upload(f"{_NAME}.json.gz", data), True
    else:
        yield Upload(f"{_NAME}.json", gzip.decompress(data)), True
