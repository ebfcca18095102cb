"""Records of real games hold, altered ones are caught, and other files are refused."""

import argparse
import hmac
import io
import json
import re
import sys
import tracemalloc
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies as st

from bot.engine.dice import Cup
from bot.engine.errors import IllegalMove
from bot.engine.game import Game
from bot.engine.record import BadRecord, Record
from bot.engine.record_reader import read_record
from bot.engine.replay import replay
from bot.engine.rulesets import CLASSIC, HUNGARIAN, MAXI, RULE_SETS
from bot.errors import UserError
from bot.hosting import verify
from tests.engine.scripted import MIXES

GOLDEN = Path(__file__).parents[1] / "golden" / "record-v1.json"
TEXT = GOLDEN.read_text(encoding="utf-8")
CUP = Cup(bytes(range(32)), "1234567890123456789")
SEED_HASH = "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"


def written(game):
    names = [f"Player {seat}" for seat in range(len(game.seats))]
    return Record.of("K7Q2XM", game, names, game.log).to_json()


def altered(path, value, text=TEXT):
    """A record with the value at a path such as "moves/0/dice" replaced, or for None removed."""
    parent = document = json.loads(text)
    *keys, last = (int(key) if key.isdigit() else key for key in path.split("/"))
    for key in keys:
        parent = parent[key]
    if value is None:
        del parent[last]
    else:
        parent[last] = value
    return json.dumps(document).encode()


def refusal(path):
    with pytest.raises(UserError) as caught:
        verify.run(argparse.Namespace(file=path))
    assert str(caught.value).isprintable()
    return str(caught.value)


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (tmp_path / "record.json").write_bytes(data)
        return tmp_path / "record.json"

    return save


@pytest.fixture
def output(saved, capsys):
    def check(data):
        verify.run(argparse.Namespace(file=saved(data)))
        return capsys.readouterr().out

    return check


def test_the_golden_record_holds(output):
    assert output(TEXT.encode()).splitlines() == [
        "Game K7Q2XM (classic): every die and score holds.",
        "Moves checked: 37",
        "",
        "Seat  Total  Player",
        "   0    104  Ann",
        "   1     25  Żaneta (left)",
        "   2      0  Győző 🎲 (left)",
        "",
        "Compare the seed's SHA-256 with the one that the board showed:",
        SEED_HASH,
    ]


def test_records_are_still_written_like_the_golden_one():
    old = read_record(TEXT.encode())
    names = [player.name for player in old.players]
    assert Record.of(old.game_id, replay(old), names, old.moves).to_json() == TEXT


@settings(deadline=None)
@given(
    rules=st.sampled_from(list(RULE_SETS.values())) | st.sampled_from(MIXES),
    party=st.booleans(),
    players=st.integers(1, 4),
    steps=st.integers(0, 1200),
    chance=st.randoms(use_true_random=True),
)
def test_whatever_the_engine_allows_replays_to_the_same_cards(rules, party, players, steps, chance):
    cup = Cup(chance.randbytes(32), "42:2025-03-30", shared=party)
    game = Game.begin(rules, cup, players, simultaneous=party)
    weights = {"toggle": 90, "roll": 90, "score": 90, "undo": 40, "time_out": 20, "join": 8}
    for action in chance.choices([*weights, "leave"], [*weights.values(), 1], k=steps):
        seat = chance.randrange(len(game.seats))
        box = chance.choice(list(game.options(seat)) or ["chance"])
        arguments = {
            "toggle": (seat, chance.randrange(rules.dice)),
            "score": (seat, box),
            "join": (),
        }
        with suppress(IllegalMove):
            game = getattr(game, action)(*arguments.get(action, (seat,)))
    replayed = replay(read_record(written(game).encode()))
    assert [seat.card for seat in replayed.seats] == [seat.card for seat in game.seats]


def test_a_game_abandoned_before_any_move_holds(output):
    assert "stopped in round 1" in output(written(Game.begin(CLASSIC, CUP, 2)).encode())


def test_the_longest_party_game_fits_the_limits_however_it_is_saved(output):
    game = Game.begin(MAXI, Cup(CUP.seed, CUP.nonce, shared=True), 50, simultaneous=True)
    while not game.over:
        seat = game.movers[0]
        game = game.roll(seat).hold(seat, range(5)).roll(seat).roll(seat)
        box = next(iter(game.options(seat)))
        game = game.score(seat, box)
        if game.can_undo(seat):
            game = game.undo(seat).score(seat, box)
    spread_out = json.dumps(json.loads(written(game)), indent=8).replace("\n", "\r\n")
    assert "Moves checked: 5960" in output(spread_out.encode("utf-16"))


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        ("seed", "ab" * 32, "The seed does not match its stated hash"),
        ("nonce", "1", "Move 1 .* but the seed gives"),
        ("shared", True, "Move 1 .* but the seed gives"),
        ("moves/0/dice/2", 1, r"Move 1 \(round 1, seat 0, roll\).* third die is 1, .* gives 6"),
        ("moves/1/dice/0", 6, "Move 2 .* first die is 6, but the roll before left 3"),
        ("moves/2/dice/4", 6, "Move 3 .* fifth die is 6, but the roll before left 1"),
        ("moves/4/points", 17, "Move 5 .* pay 16 in chance, not 17"),
        ("moves/0/held", [1], "Move 1 .* have not been rolled"),
        ("moves/0/seat", 1, "Move 1 .* not this seat's turn"),
        ("moves/0/seat", 2, "Move 1 .* has not joined yet"),
        ("moves/0/round", 2, "Move 1 .* lead to round 1"),
        ("moves/1/timeout", True, "Move 2 .* a timeout never makes this move"),
        ("moves/2/box", "one_pair", "Move 3 .* no such box"),
        ("moves/3/box", "twos", "Move 4 .* the last score was in ones"),
        ("moves/5/seat", 0, "Move 6 .* next free seat is 2"),
        ("moves/7/box", "sixes", "Move 8 .* a timeout fills full_house"),
        ("moves/13/action", "undo", "Move 14 .* nothing that may be undone"),
        ("moves/16/box", "chance", "Move 17 .* already filled"),
        ("moves/12", None, "Move 13 .* the roll before left"),
        ("moves/36", None, "Moves are missing: .* seat 0 has yet to finish round 13"),
        ("over", False, "no turn is left"),
        ("players/1/total", 26, "total of seat 1 .* 25, not 26"),
    ],
)
def test_an_alteration_is_named(saved, path, value, named):
    assert re.search(named, refusal(saved(altered(path, value))))


def test_the_earlier_of_two_faults_is_named(saved):
    twice = altered("moves/4/points", 30, altered("moves/10/dice/0", 1))
    assert refusal(saved(twice)).startswith("Move 5 ")


def test_a_locked_die_cannot_be_thrown_again(saved):
    game = Game.begin(HUNGARIAN, CUP, 1).roll(0).hold(0, [0]).roll(0).roll(0)
    assert "locked die" in refusal(saved(altered("moves/2/held", [], written(game))))


def test_nothing_may_follow_the_last_turn(saved):
    moves = [*json.loads(TEXT)["moves"], {"round": 14, "seat": 0, "action": "leave"}]
    assert re.search("Move 38 .* already over", refusal(saved(altered("moves", moves))))


REFUSED = {
    "the file is empty": b" \n",
    "not a Dicecup game record: it is not valid JSON": b"\x89PNG\r\n\x1a\n" + bytes(range(256)),
    "damaged: it is not valid JSON at line 22": TEXT[: TEXT.index('"chance"')].encode(),
    'it lacks "format"': b'{"name": "something else", "version": 1}',
    "nested too deeply": b"[" * 500_000,
    "more values than any game": b"[" + b"[[]]," * 1_600_000 + b"0]",
    "a number is too long": b"9" * 100_000,
    '"points" is given twice': TEXT.replace('"points"', '"points": 50, "points"').encode(),
    "version 6, and this Dicecup reads up to 5": b'{"format": "dicecup-record", "version": 6}',
    "damaged: Expected one of classic": altered("rules", "poker"),
    "before each house rule that suits it": altered("rules", "yatzy+free_joker"),
    "missing required field `seed`": altered("seed", None),
    "Expected `str`, got `int` - at `$.nonce`": altered("nonce", 1234567890123456789),
    "{1,64}\\\\Z' - at `$.game`": altered("game", "\x1b[2J"),
    "length <= 100 - at `$.players`": altered("players", [{}] * 101),
    "length <= 10000 - at `$.moves`": altered("moves", [{}] * 10_001),
    "Expected 1 - at `$.players[1].seat`": altered("players/1/seat", 0),
    ">= 0 - at `$.moves[0].seat`": altered("moves/0/seat", -1),
    "got `bool` - at `$.moves[2].points`": altered("moves/2/points", True),
    "<= 6 - at `$.moves[0].dice[0]`": altered("moves/0/dice/0", 7),
    "missing required field `dice` - at `$.moves[0]`": altered("moves/0/dice", None),
    "this seat has not joined yet": altered("moves/0/seat", 9),
    "'\\ud800' is not text": altered("\ud800", 1),
    "length >= 5 - at `$.moves[0].dice`": altered("moves/0/dice/0", None),
    "More players join": altered("moves", [{"round": 1, "seat": 0, "action": "join"}] * 3),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_is_no_sound_record_is_refused_with_the_cause(saved, cause):
    assert cause in refusal(saved(REFUSED[cause]))


@pytest.mark.parametrize("item", [b"[]", b"{}", b"[[[[]]]]", b'"ab"', b"1.5"])
def test_the_largest_file_of_small_values_is_refused_in_little_memory(item):
    data = b"[" + (item + b",") * (verify.MAX_MEGABYTES * 2**20 // (len(item) + 1) - 1) + b"0]"
    tracemalloc.start()
    try:
        with pytest.raises(BadRecord, match="more values"):
            read_record(data)
        assert tracemalloc.get_traced_memory()[1] < 3 * len(data)
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("points", [9999.5, 1e4, -1.0, 1e308, float("inf"), float("nan")])
def test_a_float_that_is_no_allowed_whole_number_is_refused(saved, points):
    said = refusal(saved(altered("moves/2/points", points)))
    assert re.search(r"Expected `int.* - at `\$.moves\[2\].points`", said)


def test_a_folder_a_missing_file_and_a_huge_one_are_refused(saved, tmp_path):
    assert "is a folder" in refusal(tmp_path)
    assert "No such file" in refusal(tmp_path / "not\nhere.json")
    assert "too large" in refusal(saved(TEXT.encode() + b" " * verify.MAX_MEGABYTES * 2**20))


def test_no_odd_value_in_a_record_crashes_the_check_or_goes_unnoticed():
    document = json.loads(TEXT)
    paths = [*document, "players/0", "moves/0", *(f"players/0/{key}" for key in ("seat", "total"))]
    paths += [f"moves/{at}/{key}" for at in range(10) for key in document["moves"][at]]
    for path in paths:
        for odd in (-1, 0.5, 10**30, float("nan"), "", "\ud800", [[]], [9], {}):
            with pytest.raises(BadRecord):
                replay(read_record(altered(path, odd)))


RESAVED = {
    "BOM and CRLF": TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 with no BOM": TEXT.encode("utf-16-be"),
    "a Windows code page": TEXT.encode("cp1250", "replace"),
    "sorted and tabbed": json.dumps(json.loads(TEXT), indent="\t", sort_keys=True).encode(),
    "numbers as decimals": json.dumps(json.loads(TEXT, parse_int=float)).encode(),
    "in a code block": f"```json\r\n{TEXT}\r\n```\r\n".encode("utf-8-sig"),
    "in a code block on one line": f" ```{json.dumps(json.loads(TEXT))}```".encode(),
    "capital hex": altered("seed_sha256", SEED_HASH.upper()),
    "a note added": altered("note", "the one where Ann won"),
}


@pytest.mark.parametrize("how", RESAVED)
def test_a_record_saved_again_still_holds(output, how):
    assert SEED_HASH in output(RESAVED[how])


def test_a_name_cannot_forge_lines_or_steer_the_terminal(output):
    lines = output(altered("players/0/name", "A\n\x1b[2J\u202e\ud800" + "n" * 999)).splitlines()
    assert lines[4] == "   0    104  A??[2J??" + "n" * 32


def test_a_joined_emoji_in_a_name_is_not_marked_as_damage(output):
    assert "Ann 👨💻" in output(altered("players/0/name", "Ann 👨\u200d💻"))


def test_names_do_not_break_an_ascii_terminal(monkeypatch):
    monkeypatch.setattr(sys, "stdout", terminal := io.TextIOWrapper(io.BytesIO(), "ascii"))
    verify.run(argparse.Namespace(file=GOLDEN))
    terminal.seek(0)
    assert "?aneta" in terminal.read()


def test_the_worked_example_in_the_docs_is_true():
    page = (Path(__file__).parents[2] / "docs" / "dice.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\S+):0` \| `(\w+)…` \| (\d+) \| (\d) \|$", page, re.MULTILINE)
    assert len(rows) == 6
    assert f"seed `{CUP.seed.hex()}`\nand the nonce `{CUP.nonce}`" in page
    for die, start, byte, face in rows:
        digest = hmac.digest(CUP.seed, f"dicecup:1:{CUP.nonce}:{die}:0".encode(), "sha256")
        assert digest.hex().startswith(start)
        assert int(byte) == next(value for value in digest if value < 252)
        seat, *place = die.split(":")
        cup = Cup(CUP.seed, CUP.nonce, shared=seat == "all")
        assert cup.face(0, *map(int, place)) == int(face) == int(byte) % 6 + 1
