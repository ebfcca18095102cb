"""The files of a person's export."""

import random
import tracemalloc

from bot.ui.standings.own_data import data_files


async def test_memory_holds_one_file_however_long_the_history_is():
    chance = random.Random(1)

    async def ten_megabytes():
        for _ in range(1000):
            yield "games", [chance.randbytes(5000).hex()]

    tracemalloc.start()
    try:
        sizes = [len(upload.data) async for upload, _ in data_files(1, ten_megabytes(), 200_000)]
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert sum(sizes) > 5_000_000
    assert peak < 2_000_000
