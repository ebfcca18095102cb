"""The messages that each language has, and those that the source asks for."""

import ast
from fnmatch import filter as matching
from functools import cache
from pathlib import Path

from fluent.syntax import ast as ftl
from fluent.syntax import parse

from bot.engine.rulesets import RULE_SETS
from bot.i18n import LANGUAGES
from bot.services.counting import KINDS
from bot.services.periods import PERIODS
from bot.services.timing import PACES
from bot.solver.computer import LEVELS
from bot.store.standings import MEASURES

ROOT = Path(__file__).parent.parent
BOXES = {box.key: box for rules in RULE_SETS.values() for box in rules.boxes}

# What a key that is built at run time may become. Any other stands for whatever it matches.
_MODES = ("turns", "party")
_FAMILIES = {
    "box-*": BOXES,
    "by-*": MEASURES,
    "ending-*": ("empty", "ended", "expired", "unreachable"),
    "how-*": [key for key, box in BOXES.items() if not box.face],
    "joker-*": ("own", "lower", "upper"),
    "language-*": LANGUAGES,
    "leaderboard-*": MEASURES,
    "leaderboard-about-*": MEASURES,
    "level-*": LEVELS,
    "level-*-about": LEVELS,
    "lobby-mode-*": _MODES,
    "lobby-pace-*-*": [f"{mode}-{pace}" for mode in _MODES for pace in PACES],
    "pace-*": PACES,
    "period-*": PERIODS,
    "record-*": ("personal", "server"),
    "rules-*": RULE_SETS,
    "rules-*-about": RULE_SETS,
    "stats-kind-*": KINDS,
}
# These only pass on a key that their callers name.
_RELAYS = {"button-*", "error-*"}


@cache
def entries(language):
    files = sorted((ROOT / "bot" / "locales" / language).glob("*.ftl"))
    return [entry for file in files for entry in parse(file.read_text(encoding="utf-8")).body]


@cache
def messages(language):
    return {entry.id.name: entry for entry in entries(language) if isinstance(entry, ftl.Message)}


def parts(node, kind, language=None):
    """The nodes of one kind in a message and, given its language, in those that it quotes."""
    if isinstance(node, kind):
        yield node
    if language and isinstance(node, ftl.MessageReference):
        yield from parts(messages(language)[node.id.name], kind, language)
    elif isinstance(node, ftl.BaseNode | list):
        for child in node if isinstance(node, list) else vars(node).values():
            yield from parts(child, kind, language)


@cache
def variables(language, key):
    found = parts(messages(language)[key], ftl.VariableReference, language)
    return {variable.id.name for variable in found} - {"command"}


@cache
def counts(language, key):
    """The variables that choose a plural form."""
    found = parts(messages(language)[key], ftl.SelectExpression, language)
    return {select.selector.id.name for select in found}


@cache
def asked():
    """Each key in the source, with the variables that are passed along with it."""
    files = [*(ROOT / "bot").rglob("*.py"), *(ROOT / "cogs").glob("*.py")]
    return [
        request
        for file in files
        if file.parent.name not in ("demo", "routes")
        for scope in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(scope, ast.FunctionDef | ast.AsyncFunctionDef)
        for call in ast.walk(scope)
        if isinstance(call, ast.Call)
        for request in _requests(call, scope)
    ]


def _requests(call, scope):
    callee, passed = ast.unparse(call.func), {keyword.arg for keyword in call.keywords}
    if callee in ("Refusal", "IllegalMove"):
        keys = [f"error-{code}" for code in _texts(call.args[0], scope)]
    elif callee == "scene.button":
        keys = [f"button-{action}" for action in _texts(call.args[0], scope)]
    elif callee == "self._announce":
        keys, passed = _texts(call.args[2], scope), passed | {"name"}
    elif callee == "self" or callee.endswith(("words", ".note", "words(language)")):
        keys = [] if callee == "self.bot.words" else _texts(call.args[0], scope)
    else:
        late = [keyword.value for keyword in call.keywords if keyword.arg == "after_roll"]
        keys = [f"error-{code.value}" for code in late]
    return [(key, passed) for pattern in keys for key in _expanded(pattern)]


def _texts(node, scope):
    """The strings that an expression may be, with a star for each part that varies."""
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.JoinedStr(pieces):
            return ["".join(p.value if isinstance(p, ast.Constant) else "*" for p in pieces)]
        case ast.IfExp(_, yes, no):
            return _texts(yes, scope) + _texts(no, scope)
        case ast.Name(name):
            return [text for value in _values(name, scope) for text in _texts(value, scope)]
    return []


def _values(name, scope):
    for node in ast.walk(scope):
        match node:
            case ast.Assign([ast.Name(target)], value) if target == name:
                yield value
            case ast.For(ast.Tuple([ast.Name(target), *_]), ast.Tuple(rows)) | ast.comprehension(
                ast.Tuple([ast.Name(target), *_]), ast.Tuple(rows)
            ) if target == name:
                yield from (row.elts[0] for row in rows)


def _expanded(pattern):
    if pattern in _RELAYS:
        return []
    if pattern == "how-*-*":
        own = (f"how-{key}-{box.key}" for key, rules in RULE_SETS.items() for box in rules.boxes)
        return [key for key in own if key in messages("en")]
    if pattern in _FAMILIES:
        return [pattern.replace("*-*", "*").replace("*", each) for each in _FAMILIES[pattern]]
    return matching(messages("en"), pattern) or [pattern]
