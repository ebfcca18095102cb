"""Lets the taps in flight go through each stage together."""

import asyncio


async def next_stage() -> None:
    """Let the other taps finish the stage that this one has just done.

    A whole tap's code does not fit the CPU's caches, and one stage's does. So a busy bot does the
    same work in about a tenth less time, while a lone tap waits for one pass of the loop.
    """
    await asyncio.sleep(0)
