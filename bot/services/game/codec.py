"""A table as JSON, which is how it is stored."""

from dataclasses import fields

import msgspec
import orjson

from bot.engine.game import Game
from bot.engine.rulesets import rules_for
from bot.services.game.table import Table

# Listed, because orjson would also write what these two have cached.
_TABLE_FIELDS = [field.name for field in fields(Table)]
_GAME_FIELDS = [field.name for field in fields(Game) if field.name != "log"]


def encode(table: Table) -> str:
    """The table's fields by name, with seeds in hexadecimal and the rule set as its key."""
    data = {name: getattr(table, name) for name in _TABLE_FIELDS}
    if game := table.game:
        data["game"] = {name: getattr(game, name) for name in _GAME_FIELDS}
        data["game"]["rules"] = game.rules.key
    # Most rules save no rolls, so that default is left out. In a name, the quotes would be escaped.
    return orjson.dumps(data, bytes.hex).replace(b',"saved":0}', b"}").decode()


def decode(state: str) -> Table:
    """The inverse of `encode`; raises `ValueError` for anything else."""
    try:
        data = msgspec.json.decode(state)
        data["seed"] = bytes.fromhex(data["seed"])
        rules = rules_for(data["options"]["rules"])
        if game := data["game"]:
            game["rules"] = rules
            game["cup"]["seed"] = bytes.fromhex(game["cup"]["seed"])
        return msgspec.convert(data, Table)
    except (LookupError, TypeError, msgspec.DecodeError) as error:
        raise ValueError(f"not a stored game: {error!r}") from error
