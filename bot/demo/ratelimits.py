"""Discord's rate limits. They run on real time, because discord.py sleeps them out.

The ration of threads takes minutes, so it alone follows the stand-in's own clock.

Requests made with an interaction's token have limits too, which Discord does not publish. Those
are not counted here: plant them with `Faults.rate_limit`.
"""

import time
from dataclasses import dataclass, field

from bot.demo.wire import Request, too_many_requests

_MESSAGE_WRITES = ("create_message", "edit_message", "delete_message")
_THREAD_SECONDS = 300


def _enforce(request: Request, headers: dict[str, str], limit: int, used: int, wait: float) -> None:
    headers |= {
        "X-RateLimit-Bucket": request.name,
        "X-RateLimit-Limit": str(limit),
        "X-RateLimit-Remaining": str(max(limit - used, 0)),
        "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
        "X-RateLimit-Reset-After": f"{wait:.3f}",
    }
    if used > limit:
        headers["X-RateLimit-Scope"] = "user"
        raise too_many_requests(wait)


@dataclass
class RateLimits:
    """The stand-in's rate limits, of which all but the one on threads apply only once `enabled`.

    A channel takes 5 posts, 5 edits and 5 deletions in each window. The global limit is 50 requests
    a second. A server may open `threads` in each five minutes.
    """

    enabled: bool = False
    channel_seconds: float = 5
    threads: int = 50
    _windows: dict[str, tuple[float, int]] = field(default_factory=dict)

    def admit(self, request: Request, headers: dict[str, str], guild_id: int | None) -> None:
        """Count a request made with the bot's token, and add the headers of its reply."""
        # With no headers at all discord.py sends one request at a time, which would hide races.
        _enforce(request, headers, limit=1000, used=1, wait=0.001)
        if request.name == "create_thread":
            window = self._count(f"threads {guild_id}", _THREAD_SECONDS, request.at)
            _enforce(request, headers, self.threads, *window)
        if not self.enabled:
            return
        now = time.monotonic()
        used, wait = self._count("global", 1, now)
        if used > 50:
            headers |= {"X-RateLimit-Global": "true", "X-RateLimit-Scope": "global"}
            raise too_many_requests(wait, is_global=True)
        if request.name in _MESSAGE_WRITES:
            key = f"{request.name} {request.params['channel_id']}"
            _enforce(request, headers, 5, *self._count(key, self.channel_seconds, now))

    def _count(self, key: str, seconds: float, now: float) -> tuple[int, float]:
        """Count a request; return how many its window has had, and the time left in it."""
        ends, used = self._windows.get(key, (now, 0))
        if ends <= now:
            ends, used = now + seconds, 0
        self._windows[key] = ends, used + 1
        return used + 1, round(ends - now + 0.001, 3)
