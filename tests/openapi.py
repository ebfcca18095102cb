"""Checks the requests that a bot sent against Discord's own OpenAPI description."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import pytest
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from bot.demo.wire import Request

DESCRIPTION = Path(__file__).resolve().parents[2] / "shared" / "data" / "discord-openapi.json"


def check_requests(requests: Iterable[Request]) -> set[str]:
    """Validate one request of each shape, since each takes 20 ms; return the routes' names."""
    if not DESCRIPTION.exists():
        pytest.skip("Discord's OpenAPI description is not at ../shared/data")
    kinds = {(each.method, each.route, _shape(each.body)): each for each in requests}
    for request in kinds.values():
        _check(request)
    return {request.name for request in kinds.values()}


def _check(request: Request) -> None:
    description = _description()
    operation = description["paths"].get(request.route, {}).get(request.method.lower())
    assert operation, f"Discord has no such route: {request}"
    if "requestBody" not in operation:
        assert request.body is None, f"This route takes no body: {request}"
        return
    schema = operation["requestBody"]["content"]["application/json"]["schema"]
    validator = Draft202012Validator(schema | {"components": description["components"]})
    error = best_match(validator.iter_errors(request.body))
    assert error is None, f"{request.name} at {error.json_path}: {error.message}"


@cache
def _description() -> dict[str, Any]:
    description = json.loads(DESCRIPTION.read_text(encoding="utf-8"))
    # Discord takes ids as numbers too, and discord.py sends some that way.
    description["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    return description


def _shape(value: Any, key: str = "") -> object:
    """What is left of a body without its words and ids."""
    if isinstance(value, dict):
        return frozenset((name, _shape(item, name)) for name, item in value.items())
    if isinstance(value, list):
        return frozenset(_shape(item) for item in value)
    return value if key in ("type", "style", "flags") else type(value)
