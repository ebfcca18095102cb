"""Keep and take: a move in one tap."""

import pytest

from bot.engine.rulesets import RULE_SETS
from tests.wire.loaded import verified
from tests.wire.recount import Tally
from tests.wire.staging import EN, at_once, faces, held, refused, results, stage
from tests.wire.watching import moves, notes, requests


def shortcuts(board):
    ids = (control["custom_id"] for control in board.controls)
    return [each for each in ids if ":keep:" in each or each.endswith(":take")]


async def turn_on_shortcuts(rig, person, board, tally):
    await rig.tap(person, ":roll", board)
    while True:
        dice, shortcut = faces(board), next(iter(shortcuts(board)), ":roll")
        label = board.control(shortcut)["label"]
        assert not notes(await rig.tap(person, shortcut, board))
        if shortcut.endswith(":take"):
            box = shortcut.split(":")[-2]
            assert label.startswith(f"Score {tally.offers(dice)[box]} in ")
            return tally.fill(box, dice)
        if ":keep:" in shortcut:
            kept = list(map(int, shortcut.rpartition(":")[2]))
            shown = ", ".join(sorted(str(dice[at]) for at in kept))
            assert label == f"Keep only {shown} and roll"
            assert [faces(board)[at] for at in kept] == [dice[at] for at in kept]


@pytest.mark.parametrize("rules", RULE_SETS)
async def test_a_whole_game_on_shortcuts_alone(rig, rules):
    tallies = {person: Tally(rules) for person in await rig.begin(rig.ann, rig.bob, rules=rules)}
    for _ in RULE_SETS[rules].boxes:
        for person, tally in tallies.items():
            await turn_on_shortcuts(rig, person, rig.board(), tally)
    stored = await results(rig)
    assert [stored[person][0] for person in tallies] == [tally.total for tally in tallies.values()]
    assert (await verified(rig, rig.ann))["over"]


@pytest.mark.parametrize("kind", ["party", "daily", "parked"])
async def test_a_whole_game_on_the_shortcuts_of_a_private_board(rig, kind):
    if kind == "daily":
        board = (await rig.command(rig.ann, "daily")).message
    else:
        await rig.begin(rig.ann, mode="party" if kind == "party" else "turns")
        public = rig.board()
        if kind == "parked":
            await rig.wait(600)
            await rig.command(rig.bob, "start")
            await rig.wait(1)
        board = (await rig.tap(rig.ann, ":open", public)).message
    tally = Tally("classic")
    for _ in range(13):
        await turn_on_shortcuts(rig, rig.ann, board, tally)
    assert (await results(rig))[rig.ann][0] == tally.total


async def test_a_keep_replaces_the_holds_and_takes_one_request(rig):
    await rig.begin(rig.ann)
    await stage(rig, 0, "63616")
    await rig.tap(rig.ann, ":hold:1")
    requests(rig)
    await rig.tap(rig.ann, ":keep:024")
    assert requests(rig) == ["callback"]
    assert (held(rig.board()), faces(rig.board())[::2]) == ([0, 2, 4], [6, 6, 6])


@pytest.mark.parametrize("shortcut", [":keep:024", ":full_house:take"])
async def test_a_double_stale_or_foreign_tap_makes_no_second_move(rig, shortcut):
    first, second = await rig.begin(rig.ann, rig.bob)
    await stage(rig, 0, "63636")
    shown = rig.board().snapshot()
    assert refused(await rig.tap(second, shortcut), "not-your-turn")
    calls = await at_once(rig, first.tap(shown, shortcut), first.tap(shown, shortcut))
    assert sorted(len(notes(call)) for call in calls) == [0, 1]
    for other in shortcuts(shown):
        assert refused(await rig.tap(first, other, shown), "stale")
    assert len(await moves(rig)) == 1


async def test_only_the_box_that_a_joker_must_take_is_offered(rig):
    await rig.begin(rig.ann)
    await stage(rig, 0, "44444", five_of_a_kind=50)
    assert [each.split(":", 5)[-1] for each in shortcuts(rig.board())] == ["fours:take"]


@pytest.mark.parametrize(("rules", "filled"), [("classic", {}), ("yatzy", {"five_of_a_kind": 50})])
async def test_five_of_a_kind_has_no_zero_to_tap_by_mistake(rig, rules, filled):
    await rig.begin(rig.ann, rules=rules)
    await stage(rig, 0, "11111", ones=3, **filled)
    takes = [rig.board().control(each) for each in shortcuts(rig.board())]
    assert not [take for take in takes if take["label"].startswith("Score 0 ")]
    assert takes


async def test_give_up_keeps_its_place_and_asks_first(rig):
    await rig.begin(rig.ann)
    public = rig.board()
    await rig.wait(600)
    await rig.command(rig.bob, "start")
    await rig.wait(1)
    board = (await rig.tap(rig.ann, ":open", public)).message
    await rig.turn(rig.ann, board)
    actions = [control["custom_id"].rpartition(":")[2] for control in board.controls]
    assert actions[-5:-1] == ["undo", "roll", "cards", "quit"]
    await rig.tap(rig.ann, ":quit", board)
    assert board.text == EN("ask-leave")
    await rig.tap(rig.ann, ":open", board)
    assert (await rig.table(board)).is_open
    await rig.tap(rig.ann, ":quit", board)
    await rig.tap(rig.ann, ":confirm", board)
    assert not (await rig.table(public)).is_open
