"""The fields that are stored as JSON, by name.

A new one needs a migration, even an empty one: without it, an older release would open the database
and set its games aside as damaged. `golden/fields/NNN.txt` names the fields that came with
migration NNN, each on a line such as `bot.services.game.table.Table.parked`.
"""

from dataclasses import fields, is_dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import get_args, get_type_hints

import pytest

from bot.engine.game import Game
from bot.engine.rules import RuleSet
from bot.store.drivers.migrate import MIGRATIONS

PINS = Path(__file__).parents[1] / "golden" / "fields"


def stored_fields(annotation):
    """Each class and field name that is stored with a value of this type."""
    for argument in get_args(annotation):
        yield from stored_fields(argument)
    # A rule set is stored as its key, and a game's log in a table of its own.
    if is_dataclass(annotation) and annotation is not RuleSet:
        hints = get_type_hints(annotation)
        for field in fields(annotation):
            if field.name in annotation.__annotations__ and (annotation, field.name) != (
                Game,
                "log",
            ):
                yield annotation, field.name
                yield from stored_fields(hints[field.name])


def faults(pins):
    """Where the classes, the migrations and these lines by migration number disagree."""
    migrations = {int(path.name.split("_")[0]) for path in MIGRATIONS.glob("*.sql")}
    names = (line.rpartition(".") for lines in pins.values() for line in lines)
    pinned = {(resolve_name(owner), name) for owner, _, name in names}
    stored = {field for owner in {owner for owner, _ in pinned} for field in stored_fields(owner)}
    found = [f"there is no migration {number}" for number in pins.keys() - migrations]
    for differing, fault in (
        (pinned - stored, "is in stored data, so it cannot be renamed or removed"),
        (stored - pinned, "needs a new migration NNN, and this name in golden/fields/NNN.txt"),
    ):
        found += [f"{kind.__module__}.{kind.__name__}.{name} {fault}" for kind, name in differing]
    return sorted(found)


@pytest.fixture
def pins():
    return {int(path.stem): path.read_text(encoding="utf-8").split() for path in PINS.glob("*.txt")}


def test_every_stored_field_keeps_its_name_and_came_with_a_migration(pins):
    assert faults(pins) == []


def test_a_renamed_field_is_reported_as_one_lost_and_one_new(pins):
    pins[1].remove("bot.engine.turn.Turn.locked")
    pins[1].append("bot.engine.turn.Turn.frozen")
    lost, new = faults(pins)
    assert lost.startswith("bot.engine.turn.Turn.frozen is in stored data")
    assert new.startswith("bot.engine.turn.Turn.locked needs a new migration")


def test_a_field_without_its_migration_is_reported(pins):
    pins[999] = [pins[1].pop()]
    assert faults(pins) == ["there is no migration 999"]
