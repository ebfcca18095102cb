"""Ways to make Discord misbehave."""

import asyncio
import math
import random
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

from bot.demo.wire import Problem, Refusal, Request, too_many_requests

# Which requests: route names parted by spaces, a test of the request, or None for all.
Match = str | Callable[[Request], bool] | None
# What befalls them: an error, so many seconds of waiting, or None to wait until released.
Effect = Callable[[], Exception] | float | None


class CutLine(Exception):
    """The connection is dropped with no reply."""


@dataclass(eq=False)
class Fault:
    """A planted failure or delay.

    It strikes the next matching request only, unless `times`, `always` or `share` is called.
    """

    matches: Callable[[Request], bool]
    # Whether the request takes effect before the fault strikes.
    applied: bool
    effect: Effect
    hits: list[Request] = field(default_factory=list)
    _left: float = 1
    _share: float = 1
    _random: random.Random | None = None
    _released: asyncio.Event = field(default_factory=asyncio.Event)

    def times(self, count: int) -> Self:
        """Strike this many requests."""
        self._left = count
        return self

    def always(self) -> Self:
        """Strike until released."""
        self._left = math.inf
        return self

    def share(self, share: float, *, seed: int) -> Self:
        """Strike a random share of requests until released; delays become random too."""
        self._share, self._random = share, random.Random(seed)
        return self.always()

    def release(self) -> None:
        """Let go of whatever is held, and strike no more."""
        self._left = 0
        self._released.set()

    def claims(self, request: Request) -> bool:
        """Decide whether to strike this request."""
        if self._left <= 0 or not self.matches(request):
            return False
        if self._random and self._random.random() >= self._share:
            return False
        self._left -= 1
        self.hits.append(request)
        return True

    async def strike(self) -> None:
        """Keep the request waiting, or fail it."""
        if callable(self.effect):
            raise self.effect()
        seconds = self.effect
        if seconds and self._random:
            seconds *= self._random.random()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._released.wait(), seconds)


class Faults:
    """The faults in force. A request suffers the first one that claims it."""

    def __init__(self, route_names: Collection[str]) -> None:
        self._route_names = route_names
        self._faults: list[Fault] = []

    def hold(self, on: Match, *, applied: bool = False) -> Fault:
        """Keep a request (or, if `applied`, only its reply) waiting until `release`."""
        return self._add(on, applied, None)

    def delay(self, on: Match, *, seconds: float, applied: bool = False) -> Fault:
        """Keep a request (or, if `applied`, only its reply) waiting for real seconds."""
        return self._add(on, applied, seconds)

    def fail(self, on: Match, *, status: int = 0, code: int = 0, applied: bool = False) -> Fault:
        """Answer with an error: by default the status that goes with `code`, or else 500."""
        known = (each.value for each in Problem if code and each.value[1] == code)
        usual_status, _, message = next(known, (500, code, "Planted fault"))
        return self._add(on, applied, lambda: Refusal(status or usual_status, code, message))

    def drop(self, on: Match, *, applied: bool = False) -> Fault:
        """Cut the connection instead of answering."""
        return self._add(on, applied, CutLine)

    def rate_limit(
        self, on: Match = None, *, retry_after: float = 0.01, is_global: bool = False
    ) -> Fault:
        """Answer 429, for one route's limit or for the global one."""
        return self._add(on, False, lambda: too_many_requests(retry_after, is_global=is_global))

    def clear(self) -> None:
        """Release every fault."""
        while self._faults:
            self._faults.pop().release()

    def claim(self, request: Request) -> Fault | None:
        """The fault that this request suffers, if any."""
        return next((fault for fault in self._faults if fault.claims(request)), None)

    def _add(self, on: Match, applied: bool, effect: Effect) -> Fault:
        self._faults.append(Fault(on if callable(on) else self._named(on), applied, effect))
        return self._faults[-1]

    def _named(self, on: str | None) -> Callable[[Request], bool]:
        names = set(on.split() if on else self._route_names)
        if not names.issubset(self._route_names):
            raise LookupError(f"{on!r} is not among {sorted(self._route_names)}")
        return lambda request: request.name in names
