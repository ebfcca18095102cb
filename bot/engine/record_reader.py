"""Reading a record from a file that anyone may have written."""

import json
import re
from typing import Annotated

from msgspec import Meta, Struct, ValidationError, convert

from bot.engine.dice import Cup, commitment
from bot.engine.house import HOUSE_RULES
from bot.engine.moves import Move
from bot.engine.record import (
    FORMAT,
    GHOST_VERSION,
    MAXI_VERSION,
    MOVE_DETAILS,
    POINTS_VERSION,
    TYPED_VERSION,
    BadRecord,
    Record,
    Result,
)
from bot.engine.rules import RuleSet
from bot.engine.rulesets import RULE_SETS, rules_for

# The longest game has 50 players and 6,000 moves. The limits keep a made-up file quick to check.
MAX_PLAYERS = 100
MAX_MOVES = 100 * MAX_PLAYERS
# Limits the parser's memory: a bracket or comma is 1 byte in the file, and up to 60 once parsed. A
# move has about 20 of them.
_MAX_PARTS = 50 * MAX_MOVES

_Number = Annotated[int, Meta(ge=0, le=9999)]
_Face = Annotated[int, Meta(ge=1, le=6)]
_Position = Annotated[int, Meta(ge=0, le=5)]
_Key = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_:-]{1,64}\Z")]
_Hex = Annotated[str, Meta(pattern=r"^[0-9a-fA-F]{64}\Z")]


class _Version(Struct):
    version: Annotated[int, Meta(ge=1, le=9999)]
    typed: bool = False


class _Seed(Struct):
    seed: _Hex
    seed_sha256: _Hex
    nonce: _Key
    shared: bool


class _GhostSeed(Struct):
    first_seat: _Number = 0


class _Player(Struct):
    seat: _Number
    name: str
    total: _Number


class _Move(Struct):
    action: Annotated[str, Meta(pattern=rf"^({'|'.join(MOVE_DETAILS)})\Z")]
    seat: _Number
    round: _Number
    dice: Annotated[tuple[_Face, ...], Meta(min_length=5, max_length=6)] | None = None
    held: tuple[_Position, ...] | None = None
    box: _Key | None = None
    points: _Number | None = None
    timeout: bool = False


class _Game(Struct):
    game: _Key
    rules: Annotated[str, Meta(max_length=100)]
    simultaneous: bool
    over: bool
    players: Annotated[list[_Player], Meta(min_length=1, max_length=MAX_PLAYERS)]
    moves: Annotated[list[_Move], Meta(max_length=MAX_MOVES)]


def read_record(data: bytes) -> Record:
    """The record in a file's bytes. Only its form is checked here, not its claims."""
    document = _parse(data)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise BadRecord(f'This is not a Dicecup game record: it lacks "format": "{FORMAT}".')
    try:
        return _record(document)
    except ValidationError as error:
        raise BadRecord(f"The record is damaged: {error}.") from None
    except UnicodeEncodeError as error:
        raise BadRecord(f"The record is damaged: {error.object[:20]!a} is not text.") from None


def _record(document: object) -> Record:
    header = convert(document, _Version)
    if header.version > MAXI_VERSION:
        raise BadRecord(
            f"This record is in format version {header.version}, and this Dicecup reads up to"
            f" {MAXI_VERSION}. Upgrade Dicecup to check it."
        )
    if typed := header.version >= TYPED_VERSION and header.typed:
        cup, seed_hash = Cup(b"", ""), commitment(b"")
    else:
        dealt = convert(document, _Seed)
        cup = Cup(bytes.fromhex(dealt.seed), dealt.nonce, dealt.shared)
        if header.version >= GHOST_VERSION:
            cup = cup.dealing_from(convert(document, _GhostSeed).first_seat)
        seed_hash = dealt.seed_sha256.lower()
    stated = convert(document, _Game)
    needs_dice = not typed or header.version < POINTS_VERSION
    for seat, player in enumerate(stated.players):
        if player.seat != seat:
            raise ValidationError(f"Expected {seat} - at `$.players[{seat}].seat`")
    rules = _rules(stated.rules)
    for index, move in enumerate(stated.moves):
        if move.dice and len(move.dice) != rules.dice:
            raise ValidationError(f"Expected {rules.dice} dice - at `$.moves[{index}].dice`")
    return Record(
        game_id=stated.game,
        rules=rules,
        cup=cup,
        seed_hash=seed_hash,
        simultaneous=stated.simultaneous,
        over=stated.over,
        players=tuple(Result(player.name, player.total) for player in stated.players),
        moves=tuple(_move(index, move, needs_dice) for index, move in enumerate(stated.moves)),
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


def _rules(key: str) -> RuleSet:
    try:
        return rules_for(key)
    except KeyError:
        raise ValidationError(
            f"Expected one of {', '.join(RULE_SETS)}, with a + before each house rule that suits"
            f" it: {', '.join(HOUSE_RULES)} - at `$.rules`"
        ) from None


def _move(index: int, stated: _Move, needs_dice: bool) -> Move:
    keys = ("action", "seat", "round", "timeout", *MOVE_DETAILS[stated.action])
    if stated.dice is None and not needs_dice:
        stated.dice = ()
    for key in keys:
        if getattr(stated, key) is None:
            raise ValidationError(f"Object missing required field `{key}` - at `$.moves[{index}]`")
    return Move(**{key: getattr(stated, key) for key in keys})
