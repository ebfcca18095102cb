"""Our readers, given seeded nonsense: each answers or refuses, with work in step with its text.

`FUZZ_ROUNDS` and `TEST_SEED` make a longer or another run.
"""

import json
import os
import random
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from bot.config import parse_settings
from bot.engine import entries, typed
from bot.engine.dice import Cup
from bot.engine.errors import Refusal
from bot.engine.game import Game
from bot.engine.record import BadRecord, Record
from bot.engine.record_reader import read_record
from bot.engine.replay import replay
from bot.engine.rulesets import CLASSIC
from bot.errors import UserError
from bot.hosting import advise
from bot.i18n import words_in
from bot.services.nights.times import when_from
from bot.services.zones import zone_for, zones_like
from bot.ui.real.guests import guest_suggestions, read_seats
from bot.ui.text.house import house_choices, played_choices, played_mix, typed_rules
from bot.ui.transport.form import LONGEST_TEXT
from tests.rig import NOON

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 150))
WORDS, LANGUAGES = words_in("en", "yahtzee"), ("en", "pl")
PLAYED = ["classic+locked", "yatzy+extra+in_order"]
# Marks, blanks, digits that `int` refuses, letters that grow when normalised, and a stray byte.
ODD = [
    *" ,+-:./()#@*`\"'\\_=<>\n\t\0é\u0301\u200d\u202e\u3164²½٣９İßﷺ🎲\udcff",
    "9" * 30,
    "0",
    "12",
]


def house(text):
    for base in (None, "yatzy"):
        assert all(len(each.value) <= 100 for each in house_choices(text, base, WORDS))
        played_choices(text, base, PLAYED, WORDS)
        played_mix(text, base, "classic", PLAYED)
    typed_rules(text, None, "classic", WORDS)


def times(text):
    assert when_from(text, None, "Europe/Warsaw", LANGUAGES, NOON).weekday in (None, *range(7))


def zones(text):
    like = zones_like(text, LANGUAGES, NOON)
    assert zone_for(text, LANGUAGES, NOON) in like


def guests(text):
    assert all(0 < len(each) <= 100 for each in guest_suggestions(text, ["Mum"], ["Mum", "Dad"]))
    assert all(name is None or 0 < len(name) <= 20 for name in read_seats(text))


def dice(text):
    assert set(entries.read_faces(text)) <= {1, 2, 3, 4, 5, 6}


def card(text):
    advise._card(CLASSIC, text)


def settings(text):
    for name in ("DISCORD_TOKEN", "COMMAND_NAME", "SHARD_IDS", "METRICS_PORT", "BACKUP_DIR"):
        with suppress(UserError):
            parse_settings({"SHARD_COUNT": "16", name: text})


READERS = {
    house: "locked|in order|free joker|none|no|and|yacht|dice|Polish|100|od góry|full|y",
    times: "8|20:30|24|pm|h|friday|tomorrow|noon|night|Uhr|half|UTC|CET|Tokyo|time|<t:1773300000>",
    zones: "UTC|GMT|+5|-12|:45|.5|Europe|Warsaw|Poland|Etc|IST|USA|·|..|posix",
    guests: "Mum|Dad|mum|, |;|<@1>|“|Żuk|،",
    dice: "1|6|66352|⚅|7|\ufe0f\u20e3",
    card: "ones|=3|chance=20|yahtzee=50|extra=100|full house|25|x|;",
    settings: "0-3|15|bot |off|~|$|%|{{|a.b.c|auto",
}
each_reader = pytest.mark.parametrize("read", READERS, ids=lambda read: read.__name__)


@pytest.fixture
def chance(request):
    return random.Random(f"{request.node.name} {os.environ.get('TEST_SEED')}")


def nonsense(chance, read):
    """A few of a reader's own words and odd characters, or those over and over up to the limit."""
    own = READERS[read].split("|")
    pieces = [chance.choice(chance.choice([own, own, ODD])) for _ in range(chance.randint(1, 5))]
    text = chance.choice(["", " ", " ", ", "]).join(pieces)
    return (text * chance.choice([1, 1, 1, 1, 3, 10, LONGEST_TEXT]))[:LONGEST_TEXT]


def is_read(read, text):
    try:
        read(text)
    except UserError:
        return False
    except Refusal as refusal:
        assert len(WORDS(f"error-{refusal.code}", **refusal.data)) <= 2000
        return False
    return True


def work(read, text):
    """The calls that reading makes, and the characters that it hands to Python's functions."""
    done = 0

    def count(frame, event, _):
        nonlocal done
        given = frame.f_locals.values() if event == "call" and frame.f_lasti <= 2 else ()
        done += 1 + sum(len(each) for each in given if isinstance(each, str))

    is_read(read, text)  # Whatever is loaded once is not counted.
    before = sys.getprofile()
    sys.setprofile(count)
    try:
        is_read(read, text)
    finally:
        sys.setprofile(before)
    return done


@each_reader
def test_any_text_is_read_or_refused_in_words(read, chance):
    outcomes = {is_read(read, nonsense(chance, read)) for _ in range(ROUNDS)}
    assert True in outcomes


@each_reader
def test_four_times_the_text_is_about_four_times_the_work(read):
    first = READERS[read].split("|")[0]
    for piece in ("é ", f"{first} ", "ﷺ{}, "):
        short, long = ("".join(map(piece.format, range(count))) for count in (100, 400))
        assert work(read, long) < 6 * work(read, short), piece


def typed_record():
    game = replace(Game.begin(CLASSIC, Cup(b"", ""), 2), typed=True)
    for seat, box in ((0, "chance"), (1, "ones"), (0, "sixes")):
        game = typed.enter(game, seat, (6, 6, 6, 6, 1)).score(seat, box)
    game = typed.correct(game, 0, 1, (6, 6, 6, 6, 6), "five_of_a_kind")
    return Record.of("K7Q2XM", game, ["Ann", "Mum"], game.log).to_json()


def rolled_record():
    return (Path(__file__).parent / "golden" / "record-v1.json").read_text(encoding="utf-8")


@pytest.mark.parametrize("make", [rolled_record, typed_record])
def test_any_jumble_of_a_record_holds_or_is_refused(make, chance):
    text, refusals = make(), set()
    replay(read_record(text.encode()))
    values = [None, True, -1, 0, 1, 2, 14, 1e400, 0.5, "", "chance", [], [0, 0], [6] * 5, {}]
    values += ["roll", "score", "undo", "correct", "join", "leave"]
    for _ in range(ROUNDS):
        record = json.loads(text)
        moves = record["moves"]
        for _ in range(chance.randint(1, 3)):
            move, other = chance.choice(moves), chance.choice(moves)
            part = chance.choice([move, move, move, record, record["players"][0]])
            match chance.randrange(4):
                case 0:
                    part[chance.choice(list(part))] = chance.choice(values)
                case 1:
                    moves.insert(chance.randrange(len(moves)), dict(move))
                case 2:
                    move |= other | {key: move[key] for key in ("round", "seat")}
                case 3:
                    move |= {"action": chance.choice(values[-6:]), "timeout": chance.random() < 0.3}
            if part is record:
                break
        try:
            replay(read_record(json.dumps(record).encode()))
        except BadRecord as error:
            refusals.add(str(error).split()[0])
    assert refusals >= {"Move", "The"}
