"""Makes a double tap one tap."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from cachetools import LRUCache

from bot.engine.errors import Refusal
from bot.services.hub import Unavailable
from bot.ui.transport.ids import AnyAction
from bot.ui.transport.reply import Reply

_WINDOW_MS = 700
# Taps can arrive out of order, so each is remembered for longer than the window.
_REMEMBERED_MS = 5000
_MOST_PEOPLE = 10_000
_NOTHING, _SHOWED, _CHANGED = range(3)


class _Tap(NamedTuple):
    at_ms: int
    control: str
    outcome: asyncio.Future[int]


class DoubleTaps:
    """Drops a person's tap that is within 0.7 s of one of theirs that changed something.

    The second tap lands on whatever the first has put under the thumb, so its control says nothing
    about it. The times are Discord's, from the interactions' ids, so a slow host changes nothing.
    """

    def __init__(self) -> None:
        self._recent = LRUCache[int, list[_Tap]](_MOST_PEOPLE)

    async def run(
        self,
        reply: Reply,
        action: AnyAction,
        control: str,
        handle: Callable[[Reply], Awaitable[None]],
    ) -> bool:
        """Handle a tap, or return false if it is the second of a double tap.

        A tap with no other near it reaches `handle` without yielding, so it keeps its place among
        the holds.
        """
        if action.toggles:
            await handle(reply)
            return True
        tap = _Tap(reply.interaction.id >> 22, control, asyncio.Future())
        outcome = _NOTHING
        try:
            for earlier in self._arrive(reply.user_id, tap):
                if not earlier.outcome.done():
                    reply.hurry()
                did = await asyncio.shield(earlier.outcome)
                if did == _CHANGED or (did == _SHOWED and earlier.control == control):
                    return False
            # After any other error the change may have been made, and only its answer lost.
            outcome = _CHANGED
            await handle(reply)
            if (action.only_shows or action.opens_form) and not reply.updated:
                outcome = _SHOWED
        except (Refusal, Unavailable):
            # Refusing a tap on an old board redraws it, which also puts new controls under a thumb.
            outcome = _CHANGED if reply.updated else _NOTHING
            raise
        finally:
            tap.outcome.set_result(outcome)
        return True

    def _arrive(self, user_id: int, tap: _Tap) -> list[_Tap]:
        """Remember a tap, and give those that arrived before it and are within its window."""
        recent = self._recent.get(user_id, ())
        kept = [each for each in recent if abs(each.at_ms - tap.at_ms) < _REMEMBERED_MS]
        self._recent[user_id] = [*kept, tap]
        return [each for each in kept if abs(each.at_ms - tap.at_ms) < _WINDOW_MS]
