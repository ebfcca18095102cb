"""Reading a record from a file that anyone may have written."""

import json
import re
from dataclasses import dataclass
from typing import Annotated, Any

from msgspec import Meta, ValidationError, convert

from bot.engine.dice import FACES, POSITIONS, Cup, commitment
from bot.engine.house import HOUSE_RULES
from bot.engine.moves import Move
from bot.engine.record import FORMAT, MOVE_DETAILS, TYPED_VERSION, BadRecord, Record, Result
from bot.engine.rules import RuleSet
from bot.engine.rulesets import RULE_SETS, rules_for

# Twice what the largest table can reach. The limits keep a made-up file quick to check.
MAX_PLAYERS = 100
MAX_MOVES = 100 * MAX_PLAYERS
# Limits the parser's memory: a bracket or comma is 1 byte in the file, and up to 60 once parsed. A
# move has about 20 of them.
_MAX_PARTS = 50 * MAX_MOVES

_Form = tuple[Any, str]
"""A type for msgspec to hold a value to, and the same in words."""


def _number(lowest: int, highest: int) -> _Form:
    words = f"a whole number from {lowest} to {highest}" if lowest < highest else str(lowest)
    return Annotated[int, Meta(ge=lowest, le=highest)], words


def _numbers(allowed: range) -> _Form:
    words = f"a list of numbers from {allowed[0]} to {allowed[-1]}"
    return tuple[Annotated[int, Meta(ge=allowed[0], le=allowed[-1])], ...], words


def _text(pattern: str, words: str) -> _Form:
    return Annotated[str, Meta(pattern=rf"(?a)\A(?:{pattern})\Z")], words


_FLAG = bool, "true or false"
_NUMBER = _number(0, 9999)
_DICE, _HELD = _numbers(FACES), _numbers(POSITIONS)
_KEY = _text(r"[\w:-]{1,64}", "a short text of letters and digits, in quotes")
_HEX = _text(r"[0-9a-fA-F]{64}", "64 hexadecimal digits")
_ACTION = _text("|".join(MOVE_DETAILS), f"one of {', '.join(MOVE_DETAILS)}")


def read_record(data: bytes) -> Record:
    """The record in a file's bytes. Only its form is checked here, not its claims."""
    document = _parse(data)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadRecord(f'This is not a Dicecup game record: it lacks "format": "{FORMAT}".')
    fields = _Fields(document, "")
    if (version := fields.get("version", _number(1, 9999))) > TYPED_VERSION:
        raise BadRecord(
            f"This record is in format version {version}, and this Dicecup reads up to"
            f" {TYPED_VERSION}. Upgrade Dicecup to check it."
        )
    typed = version == TYPED_VERSION and fields.get("typed", _FLAG)
    cup = Cup(b"", "") if typed else _cup(fields)
    players = fields.rows("player", 1, MAX_PLAYERS)
    return Record(
        game_id=fields.get("game", _KEY),
        rules=_rules(fields),
        cup=cup,
        seed_hash=commitment(cup.seed) if typed else fields.get("seed_sha256", _HEX).lower(),
        simultaneous=fields.get("simultaneous", _FLAG),
        over=fields.get("over", _FLAG),
        players=tuple(_player(row, seat) for seat, row in enumerate(players)),
        moves=tuple(_move(row, len(players)) for row in fields.rows("move", 0, MAX_MOVES)),
        typed=typed,
    )


def _parse(data: bytes) -> object:
    # Only names go beyond ASCII, and they are not checked, so a legacy code page does no harm.
    text = data.decode(json.detect_encoding(data), errors="replace")
    # Drop the fence of a pasted code block. Line breaks stay, for the line numbers in errors.
    text = re.sub(r"(?i)\A(\s*)```(?:json)?", r"\1", text.rstrip().removesuffix("```"))
    if not text.strip():
        raise BadRecord("This is not a Dicecup game record: the file is empty.")
    if sum(map(text.count, "[{,")) > _MAX_PARTS:
        raise BadRecord("This is not a Dicecup game record: it holds more values than any game.")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_float=_whole_if_possible)
    except json.JSONDecodeError as error:
        what = "The record is damaged" if FORMAT in text else "This is not a Dicecup game record"
        where = f"line {error.lineno}, column {error.colno}"
        raise BadRecord(f"{what}: it is not valid JSON at {where}.") from None
    except RecursionError:
        raise BadRecord("This is not a Dicecup game record: it is nested too deeply.") from None
    except ValueError:
        raise BadRecord("This is not a Dicecup game record: a number is too long.") from None


def _whole_if_possible(text: str) -> float:
    # JSON has one kind of number, so 3.0 is 3.
    number = float(text)
    return int(number) if number.is_integer() else number


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    # With a key given twice, a person could read one value while the other is checked.
    values: dict[str, object] = {}
    for key, value in pairs:
        if key in values:
            raise BadRecord(f"The record is damaged: {json.dumps(key[:20])} is given twice.")
        values[key] = value
    return values


@dataclass(frozen=True)
class _Fields:
    """One JSON object, whose values are handed out only if they have the right form."""

    values: dict[str, Any]
    where: str

    def fault(self, key: str, expected: str) -> BadRecord:
        problem = f"must be {expected}" if key in self.values else "is missing"
        return BadRecord(f'The record is damaged: "{key}"{self.where} {problem}.')

    def get(self, key: str, form: _Form) -> Any:
        kind, words = form
        try:
            return convert(self.values.get(key), kind)
        except (ValidationError, UnicodeError):
            raise self.fault(key, words) from None

    def rows(self, noun: str, fewest: int, most: int) -> list["_Fields"]:
        kind = Annotated[list[dict[str, Any]], Meta(min_length=fewest, max_length=most)]
        rows = self.get(f"{noun}s", (kind, f"a list of {fewest} to {most} {noun}s"))
        return [_Fields(row, f" of {noun} {number}") for number, row in enumerate(rows, 1)]


def _cup(fields: _Fields) -> Cup:
    seed = bytes.fromhex(fields.get("seed", _HEX))
    return Cup(seed, fields.get("nonce", _KEY), fields.get("shared", _FLAG))


def _rules(fields: _Fields) -> RuleSet:
    expected = (
        f"one of {', '.join(RULE_SETS)}, with a + before each house rule that suits it:"
        f" {', '.join(HOUSE_RULES)}"
    )
    try:
        return rules_for(fields.get("rules", _text(r"[\w+]{1,100}", expected)))
    except KeyError:
        raise fields.fault("rules", expected) from None


def _player(fields: _Fields, seat: int) -> Result:
    fields.get("seat", _number(seat, seat))
    return Result(fields.get("name", (str, "text")), fields.get("total", _NUMBER))


def _move(fields: _Fields, seats: int) -> Move:
    action = fields.get("action", _ACTION)
    details = MOVE_DETAILS[action]
    dice = fields.get("dice", _DICE) if "dice" in details else ()
    if "dice" in details and len(dice) != len(POSITIONS):
        raise fields.fault("dice", "five dice")
    return Move(
        action=action,
        seat=fields.get("seat", _number(0, seats - 1)),
        round=fields.get("round", _NUMBER),
        dice=dice,
        held=fields.get("held", _HELD) if "held" in details else (),
        box=fields.get("box", _KEY) if "box" in details else None,
        points=fields.get("points", _NUMBER) if "points" in details else 0,
        timeout="timeout" in fields.values and fields.get("timeout", _FLAG),
    )
