"""Makes a double tap one tap."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from cachetools import LRUCache

from bot.engine.errors import Refusal
from bot.services.hub import Unavailable
from bot.ui.transport import actions
from bot.ui.transport.ids import AnyAction
from bot.ui.transport.reply import Reply

# A bounce comes within 0.45 s, and a tap that is meant from 0.5 s on.
_WINDOW_MS = 475
# Taps can arrive out of order, so each is remembered for longer than the window.
_REMEMBERED_MS = 5000
_MOST_PEOPLE = 10_000
_NOTHING, _SHOWED, _CHANGED = range(3)
_ROLLS = (actions.ROLL, actions.DRILL_ROLL)


class _Tap(NamedTuple):
    at_ms: int
    action: AnyAction
    control: str
    outcome: asyncio.Future[int]

    def may_repeat(self, other: "_Tap") -> bool:
        """Whether this could be the second half of a tap that arrived before it."""
        if abs(self.at_ms - other.at_ms) >= _WINDOW_MS:
            return False
        if self.action.turns_page:
            return self.control == other.control
        if other.action.toggles:
            return not (self.action.toggles or self.action in _ROLLS)
        # A hold that its Roll overtook was meant, and its player is told that it came too late.
        return not (self.action.toggles and self.at_ms < other.at_ms)


class DoubleTaps:
    """Drops a person's tap that comes just after one of theirs that changed something.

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

        A tap that can repeat no other reaches `handle` without yielding, so holds and their Roll
        keep their order.
        """
        tap = _Tap(reply.interaction.id >> 22, action, control, asyncio.Future())
        outcome = _NOTHING
        try:
            for earlier in self._arrive(reply.user_id, tap):
                if not earlier.outcome.done():
                    reply.hurry()
                did = await asyncio.shield(earlier.outcome)
                if did == _CHANGED and not action.turns_page:
                    return False
                if did == _SHOWED and earlier.control == control:
                    return False  # It would send the same message again.
            # After any other error the change may have been made, and only its answer lost.
            outcome = _CHANGED
            await handle(reply)
            if (action.only_shows or action.opens_form or action.turns_page) and not reply.updated:
                outcome = _SHOWED
        except (Refusal, Unavailable):
            # Refusing a tap on an old board redraws it, which also puts new controls under a thumb.
            outcome = _CHANGED if reply.updated else _NOTHING
            raise
        finally:
            tap.outcome.set_result(outcome)
        return True

    def _arrive(self, user_id: int, tap: _Tap) -> list[_Tap]:
        """Remember a tap, and give the earlier ones that it may repeat."""
        recent = self._recent.get(user_id, ())
        kept = [each for each in recent if abs(each.at_ms - tap.at_ms) < _REMEMBERED_MS]
        self._recent[user_id] = [*kept, tap]
        return [each for each in kept if tap.may_repeat(each)]
