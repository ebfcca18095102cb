"""The languages, against each other, the source and Discord's limits."""

import re
from fnmatch import fnmatch

import pytest
from fluent.runtime import FluentBundle
from fluent.syntax import ast as ftl

from bot import i18n
from bot.demo.commands import check_commands
from bot.engine.rulesets import RULE_SETS
from bot.i18n import LANGUAGES, language_of, words_in
from tests.i18n.messages import (
    BOXES,
    asked,
    asked_in,
    counts,
    entries,
    every_message,
    messages,
    parts,
    variables,
)

each_language = pytest.mark.parametrize("language", LANGUAGES)
each_translation = pytest.mark.parametrize("language", LANGUAGES[1:])

LONGEST_COMMAND = "x" * 26
LIMITS = {
    "box-*": 16,
    "row-*": 16,
    "button-*": 80,
    "cmd*": 100,
    "computer-*": 100,
    "form-*-hint*": 100,
    "form-late": 2000,
    "form-*": 45,
    "house-*": 100,
    "level-*": 100,
    "menu-*": 100,
    "thread-name": 100,
    "title-*": 256,
    "help-*-title": 256,
    "help-*": 1024,
    "*": 2000,
}
# The comment above a name, or a word that the language has borrowed.
AS_IN_ENGLISH = "As in English."


def filled(language, key, value=100, command="yahtzee"):
    return words_in(language, command)(key, **dict.fromkeys(variables(language, key), value))


def prose(language, key):
    """A message's own words, without its variables and code."""
    text = " ".join(part.value for part in parts(messages(language)[key], ftl.TextElement))
    return " ".join(re.findall(r"[^\W\d]+", re.sub(r"`[^`]*`", "", text)))


def described(commands):
    """Every text in a command payload: its key, the English and the translations."""

    def walk(node, key):
        yield key, node["description"], node["description_localizations"]
        for choice in node.get("choices", ()):
            prefix = "level" if node["name"] == "computer" else node["name"]
            yield f"{prefix}-{choice['value']}", choice["name"], choice["name_localizations"]
        for option in node.get("options", ()):
            yield from walk(option, f"{key.removesuffix('-admin')}-{option['name']}")

    groups, for_members = commands[:2], commands[2:]
    return [text for c in groups for text in walk(c, c["name"].replace("yahtzee", "cmd"))] + [
        (f"apps-{c['name'].split()[0].lower()}", c["name"], c["name_localizations"])
        for c in for_members
    ]


@each_language
def test_each_language_has_each_message_once_and_no_junk(language):
    found = entries(language)
    assert not [entry.content for entry in found if isinstance(entry, ftl.Junk)]
    keys = [entry.id.name for entry in found if isinstance(entry, ftl.Message)]
    assert len(keys) == len(set(keys))
    assert sorted(messages(language)) == sorted(messages("en"))


@each_language
def test_a_rule_sets_own_wording_stands_in_for_a_message_under_those_rules_alone(language):
    words = words_in(language, "yahtzee")
    for own in every_message(language).keys() - messages(language).keys():
        key, rules = own.split("--")
        assert rules in (*RULE_SETS, "cup", "estimated")
        assert variables(language, own) == variables(language, key)
        values = dict.fromkeys(variables(language, key), 100)
        theirs = words.under("maxi" if rules == "estimated" else f"{rules}+in_order")
        assert theirs(key, **values) == filled(language, own) != filled(language, key)
        assert theirs.under("classic")(key, **values) == filled(language, key)
    assert words.under("yacht_dice")("short-five_of_a_kind") == "Yacht"
    assert words.under("yacht") is words


@each_translation
def test_each_language_owns_up_to_estimates_wherever_english_does(language):
    own, english = (
        {key for key in every_message(each) if key.endswith("--estimated")}
        for each in (language, "en")
    )
    assert "hint-best--estimated" in own and own == english


@each_language
def test_a_message_parsed_alone_reads_as_fluent_reads_it_in_its_file(language):
    whole = FluentBundle([language], use_isolating=False)
    whole.add_resource(ftl.Resource(list(entries(language))))
    for key in messages(language):
        values = dict.fromkeys(variables(language, key), 5) | {"command": "yahtzee"}
        # Afresh, so that no message before it has brought in what it quotes.
        alone = i18n._messages.__wrapped__(language)
        expected = whole.format_pattern(whole.get_message(key).value, values)
        assert alone.format(key, values) == expected


def test_every_message_that_the_source_asks_for_exists():
    assert [key for key, _ in asked() if key not in messages("en")] == []


def test_keys_are_followed_through_private_helpers_and_kinds_of_refusal():
    source = """
class Late(Refusal): ...
class TooLate(Late):
    def __init__(self): super().__init__("made-up", by=1)
def _say(words, key, **values): return words(f"{key}-{roll()}", name="", **values)
def greet(words): return _say(words, "hello" if up() else "bye", to=2)
def fail(): raise Late("gone")
"""
    found = {key: passed - {None} for key, passed in asked_in(source)}
    greeted = {"name", "to"}
    assert found == {
        "hello-*": greeted,
        "bye-*": greeted,
        "error-gone": set(),
        "error-made-up": {"by"},
    }


async def test_no_message_is_dead(rig):
    used = {key for key, *_ in [*asked(), *described(rig.discord.commands)]}
    quotes = parts([messages("en").get(key) for key in used], ftl.MessageReference, "en")
    used |= {quote.id.name for quote in quotes}
    assert [key for key in messages("en") if key not in used] == []


@each_language
def test_messages_use_only_what_the_source_passes(language):
    known = [(key, passed) for key, passed in asked() if key in messages(language)]
    assert not [key for key, passed in known if variables(language, key) - passed]


@each_translation
def test_translations_leave_out_no_variable_and_no_command(language):
    def code(language, key):
        return sorted(re.findall(r"`[^`]*`", filled(language, key)))

    keys = messages("en")
    assert not [key for key in keys if variables("en", key) - variables(language, key)]
    assert not [key for key in keys if code(language, key) != code("en", key)]


@each_translation
def test_nothing_is_left_in_english(language):
    texts = {key: prose(language, key) for key in messages(language)}
    same = {key for key, text in texts.items() if text and text == prose("en", key)}
    comments = {key: m.comment.content for key, m in messages(language).items() if m.comment}
    marked = {key for key, comment in comments.items() if comment.endswith(AS_IN_ENGLISH)}
    assert same == marked | {f"language-{each}" for each in LANGUAGES}
    english = re.compile(r"\b(the|and|you|your|with|this|game|of)\b", re.IGNORECASE)
    assert not [key for key, text in texts.items() if english.search(text)]


@each_language
def test_each_message_is_well_formed_and_fits_its_place(language, caplog):
    for key in every_message(language):
        text = filled(language, key, command=LONGEST_COMMAND)
        limit = next(limit for pattern, limit in LIMITS.items() if fnmatch(key, pattern))
        assert 0 < len(text) <= limit, key
        assert text.count("**") % 2 == text.count("`") % 2 == 0, key
    assert not caplog.records


def test_polish_has_all_three_forms_wherever_english_has_a_plural():
    for key, message in messages("pl").items():
        assert counts("en", key) <= counts("pl", key), key
        for select in parts(message, ftl.SelectExpression):
            forms = {getattr(variant.key, "name", None) for variant in select.variants}
            assert forms >= {"one", "few", "many"}, key


def test_polish_plurals():
    shown = [filled("pl", "games", games) for games in (0, 1, 2, 5, 12, 22, 112)]
    assert shown == ["0 gier", "1 gra", "2 gry", "5 gier", "12 gier", "22 gry", "112 gier"]


def test_hungarian_puts_no_article_or_suffix_on_a_variable():
    # Both depend on how the value is pronounced.
    guess = re.compile(r"\baz? \W*§|§\**-?[^\W\d]", re.IGNORECASE)
    assert not [key for key in messages("hu") if guess.search(filled("hu", key, "§"))]


@pytest.mark.parametrize(
    ("language", "names"),
    [
        (
            "pl",
            "Jedynki, Dwójki, Trójki, Czwórki, Piątki, Szóstki, Trójka, Czwórka, Full, Mały strit,"
            " Duży strit, Pięć jednakowych, Szansa",
        ),
        (
            "hu",
            "1-es, 2-es, 3-as, 4-es, 5-ös, 6-os, Terc, Kvartett, Full House, Kis sor, Nagy sor,"
            " Póker, Sansz",
        ),
    ],
)
def test_the_boxes_have_their_traditional_names(language, names):
    boxes = RULE_SETS["classic"].boxes
    assert ", ".join(filled(language, f"box-{box.key}") for box in boxes) == names


def test_the_summary_rows_and_sections_have_their_traditional_names():
    rows = [filled("hu", f"row-{row}") for row in ("upper-sum", "with-bonus", "lower-sum")]
    assert rows == ["Felső összesen", "Bónusszal", "Alsó összesen"]
    assert filled("hu", "row-grand-total") == "Mindösszesen"
    sections = [filled("pl", f"section-{half}") for half in ("upper", "lower")]
    assert sections == ["Górna sekcja", "Dolna sekcja"]


@each_language
def test_no_two_boxes_share_a_name(language):
    assert len({filled(language, f"box-{key}") for key in BOXES}) == len(BOXES)


@each_language
def test_decimals(language):
    mark = "." if language == "en" else ","
    decimal = words_in(language, "yahtzee").decimal
    assert decimal(-12.34) == f"−12{mark}3"
    assert decimal(-0.01, signed=True) == f"+0{mark}0"
    written = " ".join(filled(language, key) for key in messages(language))
    assert set(re.findall(r"\d([.,])\d", written)) == {mark}


def test_regions_share_their_language_and_other_locales_get_english():
    locales = ("pl", "es-ES", "es-419", "pt-BR", "sv-SE", "en-GB", "it", None)
    assert list(map(language_of, locales)) == [
        *locales[:2],
        "es-ES",
        *locales[3:5],
        "en",
        "en",
        "en",
    ]


async def test_discord_gets_the_commands_in_every_language(rig):
    commands = rig.discord.commands[:2]
    assert [command["name"] for command in commands] == ["yahtzee", "yahtzee-admin"]
    check_commands(rig.discord.commands)
    for key, english, translations in described(rig.discord.commands):
        assert english == filled("en", key)
        expected = {language: filled(language, key) for language in LANGUAGES[1:]}
        assert translations == expected | {"es-419": expected["es-ES"]}
    subcommands = [option for command in commands for option in command["options"]]
    options = [option for subcommand in subcommands for option in subcommand.get("options", ())]
    assert not any(node.get("name_localizations") for node in (*commands, *subcommands, *options))
