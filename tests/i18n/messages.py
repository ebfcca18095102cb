"""The messages that each language has, and those that the source asks for."""

import ast
from fnmatch import filter as matching
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from fluent.syntax import ast as ftl, parse

from bot.engine.house import HOUSE_RULES
from bot.engine.rulesets import RULE_SETS
from bot.i18n import LANGUAGES
from bot.services.game.modes import MODES, REAL
from bot.services.game.timing import PACES
from bot.services.standings.counting import KINDS
from bot.services.standings.periods import PERIODS
from bot.solver.computer import LEVELS
from bot.store.queries.standings import MEASURES
from bot.ui.transport import actions

ROOT = Path(__file__).parents[2]
BOXES = {box.key: box for rules in RULE_SETS.values() for box in rules.boxes}

# What a key that is built at run time may become. Any other stands for whatever it matches.
_MODES = [key for key, mode in MODES.items() if mode.has_lobby and not mode.booked]
_FAMILIES = {
    "box-*": BOXES,
    "by-*": MEASURES,
    "chat-terms-*": ("unplayed", "behind", "vanished"),
    "ending-*": (
        *("cup", "declined", "empty", "ended", "expired", "ghost-lapsed", "idle", "lapsed"),
        *("night", "restored", "unearned", "unreachable", "walkover", "withdrawn"),
    ),
    "house-*": (*HOUSE_RULES, "none"),
    "house-*-about": HOUSE_RULES,
    "how-*": [key for key, box in BOXES.items() if not box.face],
    "joker-*": ("own", "lower", "upper"),
    "language-*": LANGUAGES,
    "leaderboard-*": MEASURES,
    "leaderboard-about-*": MEASURES,
    "level-*": LEVELS,
    "level-*-about": LEVELS,
    "lobby-mode-*": _MODES,
    "lobby-pace-*-*": [f"{mode}-{pace}" for mode in _MODES if mode != REAL.key for pace in PACES],
    "pace-*": PACES,
    "period-*": PERIODS,
    "record-*": ("personal", "server"),
    "rules-*": RULE_SETS,
    "rules-*-about": RULE_SETS,
    "stats-kind-*": KINDS,
}
# These only pass on a key that their callers name.
_RELAYS = {"*", "button-*", "error-*"}
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


@cache
def entries(language):
    files = sorted((ROOT / "bot" / "locales" / language).glob("*.ftl"))
    return [entry for file in files for entry in parse(file.read_text(encoding="utf-8")).body]


@cache
def every_message(language):
    return {entry.id.name: entry for entry in entries(language) if isinstance(entry, ftl.Message)}


@cache
def messages(language):
    """Those that every language has, which leaves out a rule set's own wordings."""
    return {key: message for key, message in every_message(language).items() if "--" not in key}


def parts(node, kind, language=None):
    """The nodes of one kind in a message and, given its language, in those that it quotes."""
    if isinstance(node, kind):
        yield node
    if language and isinstance(node, ftl.MessageReference):
        yield from parts(every_message(language)[node.id.name], kind, language)
    elif isinstance(node, ftl.BaseNode | list):
        for child in node if isinstance(node, list) else vars(node).values():
            yield from parts(child, kind, language)


@cache
def variables(language, key):
    found = parts(every_message(language)[key], ftl.VariableReference, language)
    return {variable.id.name for variable in found} - {"command"}


@cache
def counts(language, key):
    """The variables that choose a plural form."""
    found = parts(messages(language)[key], ftl.SelectExpression, language)
    return {select.selector.id.name for select in found}


@cache
def asked():
    """Each key in the source, with the variables that are passed along with it."""
    files = [*(ROOT / "bot").rglob("*.py"), *(ROOT / "cogs").rglob("*.py")]
    ours = [file for file in files if "demo" not in file.relative_to(ROOT).parts]
    return asked_in(*(file.read_text(encoding="utf-8") for file in ours))


def asked_in(*sources):
    modules = [ast.parse(source) for source in sources]
    refusals = {"Refusal"}
    classes = [node for module in modules for node in _nodes(module, ast.ClassDef)]
    while subclasses := {c.name for c in classes if refusals & {*map(_name, c.bases)}} - refusals:
        refusals |= subclasses
    stated = [node for each in classes for node in each.body if isinstance(node, ast.Assign)]
    calls = []
    for module in modules:
        for function in _nodes(module, _FUNCTIONS):
            scope = _Scope(function, module, stated, calls)
            calls += [(call, scope) for call in _nodes(function, ast.Call)]
    found = [request for call, scope in calls for request in _requests(call, scope, refusals)]
    found += [code for each in classes if each.name in refusals for code in _own_codes(each)]
    return [(key, passed) for pattern, passed in found for key in _expanded(pattern)]


class _Scope(NamedTuple):
    function: ast.AST
    module: ast.Module
    stated: list[ast.Assign]
    """The attributes of all classes, by which a mode or a scene names its own messages."""
    calls: list[tuple[ast.Call, "_Scope"]]


def _nodes(tree, kind):
    return [node for node in ast.walk(tree) if isinstance(node, kind)]


def _name(node):
    return getattr(node, "attr", None) or getattr(node, "id", "")


def _keywords(call):
    return {keyword.arg for keyword in call.keywords}


def _requests(call, scope, refusals):
    callee, prefix, keys = ast.unparse(call.func), "", call.args[:1]
    if _name(call.func) in refusals:
        prefix = "error-"
    elif callee in ("scene.button", "self.button"):
        prefix = "button-"
    elif callee == "self.bot.words":
        keys = []
    elif callee != "self" and not callee.endswith(("words", ".note", "words(language)")):
        prefix, keys = "error-", [each.value for each in call.keywords if each.arg == "after_roll"]
    return [
        (prefix + text, _keywords(call) | relayed)
        for key in keys
        for text, relayed in _texts(key, scope)
    ]


def _own_codes(refusal):
    """The code that a kind of refusal gives itself, in its constructor or as an attribute."""
    for node in ast.walk(refusal):
        match node:
            case ast.Call(ast.Attribute(_, "__init__"), [ast.Constant(str(code)), *_]):
                yield f"error-{code}", _keywords(node)
            case ast.Assign([ast.Name("code")], ast.Constant(str(code))):
                yield f"error-{code}", set()


def _texts(node, scope):
    """The strings that an expression may be, with a star for each part that varies.

    Each comes with the keywords of the calls that brought it here.
    """
    match node:
        case ast.Constant(str(text)):
            return [(text, set())]
        case ast.JoinedStr(pieces):
            return [
                ("".join(text for text, _ in choice), {k for _, given in choice for k in given})
                for choice in product(*(_texts(piece, scope) for piece in pieces))
            ]
        case ast.Attribute(ast.Name("actions"), name):
            return [(getattr(actions, name).name, set())]
        case ast.FormattedValue(value):
            return _texts(value, scope)
        case ast.IfExp(_, yes, no):
            return _texts(yes, scope) + _texts(no, scope)
        case ast.Attribute(ast.Name("self" | "scene") | ast.Attribute(_, "mode"), name):
            values = [each.value for each in scope.stated if _name(each.targets[0]) == name]
            return [text for value in values for text in _texts(value, scope)] or [("*", set())]
        case ast.Name(name):
            values = [v for v in _values(name, scope.function) if node not in ast.walk(v)]
            texts = [text for value in values for text in _texts(value, scope)]
            return [*texts, *_arguments(name, scope)] or [("*", set())]
    return [("*", set())]


def _values(name, function):
    for node in ast.walk(function):
        match node:
            case ast.Assign([ast.Name(target)], value) if target == name:
                yield value
            case ast.For(ast.Tuple([ast.Name(target), *_]), ast.Tuple(rows)) | ast.comprehension(
                ast.Tuple([ast.Name(target), *_]), ast.Tuple(rows)
            ) if target == name:
                yield from (row.elts[0] for row in rows if isinstance(row, ast.Tuple))


def _arguments(name, scope):
    """What a parameter of a private method, or of any plain function, is given by its callers."""
    function, module, *_ = scope
    positional = [each.arg for each in function.args.args if each.arg != "self"]
    private = function.name.startswith("_")
    if not (private or function in module.body) or name not in positional:
        return
    for call, caller in scope.calls:
        in_reach = caller.function is not function and (caller.module is module or not private)
        if in_reach and _name(call.func) == function.name:
            given = dict(zip(positional, call.args, strict=False))
            given |= {keyword.arg: keyword.value for keyword in call.keywords}
            for text, relayed in _texts(given.get(name), caller):
                yield text, relayed | _keywords(call)


def _expanded(pattern):
    if pattern in _RELAYS:
        return []
    if pattern == "how-*-*":
        own = (f"how-{key}-{box.key}" for key, rules in RULE_SETS.items() for box in rules.boxes)
        return [key for key in own if key in messages("en")]
    if pattern in _FAMILIES:
        return [pattern.replace("*-*", "*").replace("*", each) for each in _FAMILIES[pattern]]
    found = matching(messages("en"), pattern)
    # Numbered variants of one message do not stand for the longer keys that begin as they do.
    numbered = [key for key in found if key.removeprefix(pattern[:-1]).isdigit()]
    return numbered or found or [pattern]
