"""What crosses the wire: requests as they are logged, and Discord's refusals."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import Enum
from typing import Any

Json = dict[str, Any]


def iso_time(seconds: float) -> str:
    """A Unix time as Discord writes it."""
    return datetime.fromtimestamp(seconds, UTC).isoformat()


@dataclass(slots=True, eq=False)
class Request:
    """One REST request. `status` is None until it is answered, and 0 if the line was cut."""

    name: str
    method: str
    route: str
    params: dict[str, str]
    at: float
    body: Any = None
    files: dict[str, tuple[str, bytes]] = field(default_factory=dict, repr=False)
    status: int | None = None
    error: Json | None = None

    @property
    def code(self) -> int | None:
        """Discord's error code, if the request was refused with one."""
        return self.error.get("code") if self.error else None


class Problem(Enum):
    """Discord's errors, as HTTP status, code and message."""

    UNAUTHORIZED = 401, 0, "401: Unauthorized"
    NO_ROUTE = 404, 0, "404: Not Found"
    UNKNOWN_CHANNEL = 404, 10003, "Unknown Channel"
    UNKNOWN_GUILD = 404, 10004, "Unknown Guild"
    UNKNOWN_MEMBER = 404, 10007, "Unknown Member"
    UNKNOWN_MESSAGE = 404, 10008, "Unknown Message"
    UNKNOWN_ROLE = 404, 10011, "Unknown Role"
    UNKNOWN_WEBHOOK = 404, 10015, "Unknown Webhook"
    UNKNOWN_INTERACTION = 404, 10062, "Unknown interaction"
    UNKNOWN_COMMAND = 404, 10063, "Unknown application command"
    TOO_MANY_PINS = 400, 30003, "Maximum number of pins reached (250)"
    TOO_MANY_EMOJI = 400, 30008, "Maximum number of emojis reached (2000)"
    OLD_EDIT = 429, 30046, "Maximum number of edits to messages older than 1 hour reached."
    TOO_LARGE = 413, 40005, "Request entity too large"
    ACKNOWLEDGED = 400, 40060, "Interaction has already been acknowledged."
    FOLLOW_UPS = 400, 40094, "This interaction has hit the maximum number of follow up messages"
    NO_ACCESS = 403, 50001, "Missing Access"
    NOT_AUTHOR = 403, 50005, "Cannot edit a message authored by another user"
    EMPTY_MESSAGE = 400, 50006, "Cannot send an empty message"
    NO_PERMISSION = 403, 50013, "Missing Permissions"
    WRONG_CHANNEL_TYPE = 400, 50024, "Cannot execute action on this channel type"
    TOKEN_EXPIRED = 401, 50027, "Invalid Webhook Token"
    BAD_BODY = 400, 50035, "Invalid Form Body"
    ARCHIVED = 400, 50083, "Thread is archived"
    BAD_JSON = 400, 50109, "The request body contains invalid JSON."
    ENTRY_POINT_DROPPED = (
        400,
        50240,
        "You cannot remove this app's Entry Point command in a bulk update operation.",
    )
    TWO_FACTOR = 403, 60003, "Two factor is required for this operation"
    LOCKED = 403, 160005, "Thread is locked"
    UPLOADS_LIMITED = 403, 400001, "Access to file uploads has been limited for this guild"


class Refusal(Exception):
    """An error reply, raised from wherever the request is found wanting."""

    def __init__(self, status: int, code: int, message: str, **details: Any) -> None:
        super().__init__(message)
        self.status = status
        self.body: Json = {"code": code, "message": message, **details}


def refusal(problem: Problem, **details: Any) -> Refusal:
    """The reply for one of Discord's known errors."""
    return Refusal(*problem.value, **details)


def too_many_requests(retry_after: float, *, is_global: bool = False) -> Refusal:
    """A 429."""
    details = {"retry_after": retry_after, "global": is_global}
    return Refusal(429, 0, "You are being rate limited.", **details)


def require(holds: object, path: str, message: str, code: str = "BASE_TYPE_INVALID") -> None:
    """Refuse the body unless `holds`, nesting the dotted `path` as Discord does."""
    if not holds:
        errors: Json = {"_errors": [{"code": code, "message": message}]}
        for key in reversed(path.split(".")):
            errors = {key: errors}
        raise refusal(Problem.BAD_BODY, errors=errors)


def require_text(value: object, path: str, most: int, *, required: bool = False) -> int:
    """Refuse text that is too long, or blank though required; return its length."""
    if value is None and not required:
        return 0
    text = value if isinstance(value, str) else ""
    require(text.strip() if required else text is value, path, "Text is required here.")
    require(len(text) <= most, path, f"Must be {most} or fewer in length.", "BASE_TYPE_MAX_LENGTH")
    return len(text)


def require_list(value: Any, path: str, most: int, *, least: int = 0) -> list[tuple[str, Json]]:
    """Refuse a list of the wrong size; return its items, each with its path."""
    items = value or []
    require(least <= len(items) <= most, path, f"Must be between {least} and {most} in length.")
    return [(f"{path}.{index}", item) for index, item in enumerate(items)]
