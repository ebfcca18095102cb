"""Big moments, and the tips of a first game."""

import re

import pytest

from bot.engine.rulesets import CLASSIC
from bot.ui.transport.page import GOLD
from tests.wire.loaded import game
from tests.wire.screens import put
from tests.wire.staging import EN, finish, near_the_end, row, stage

PRIMARY = 1


def bright(board):
    return [c["custom_id"].split(":", 5)[-1] for c in board.controls if c.get("style") == PRIMARY]


def festive(board):
    return "🎉" in board.text, "🎊" in board.text, board.embeds[0]["color"] == GOLD


def all_but(key, **boxes):
    return {box.key: 0 for box in CLASSIC.boxes if box.key != key} | boxes


async def test_five_of_a_kind_is_marked_in_varied_words_and_nothing_is_bright(rig):
    await rig.begin(rig.ann)
    await stage(rig, 0, "66665")
    assert bright(rig.board()) == []
    assert "🎉" not in rig.board().text
    said = set()
    for filled in range(3):
        await stage(rig, 0, "66666", **dict.fromkeys(("ones", "twos")[:filled], 0))
        assert bright(rig.board()) == []
        said |= set(re.findall("🎉.*", rig.board().text))
    assert len(said) == 3
    assert len(rig.channel.messages) == 1


async def test_the_bonus_and_a_hundred_are_marked_once(rig):
    await rig.begin(rig.ann)
    await stage(rig, 0, "66666", five_of_a_kind=50, fives=20, fours=16)
    assert EN("moment-five-again", points=100) in rig.board().text
    await rig.tap(rig.ann, ":sixes:take")
    assert re.search(r"💯.*\+100.*\n🎯.*\+35", rig.board().text)
    assert row(rig.board(), "Bonus") == ["+35"]
    await rig.turn(rig.ann, pick=-1)
    assert "🎯" not in rig.board().text


@pytest.mark.parametrize(("filled", "marked"), [(3, False), (10, True)])
async def test_a_change_of_leader_is_marked_only_late(rig, filled, marked):
    first, _ = await rig.begin(rig.ann, rig.bob)
    zeros = {box.key: 0 for box in CLASSIC.boxes[:filled]}
    await stage(rig, 1, **zeros | {"twos": 10})
    await stage(rig, 0, "23456", **zeros)
    await rig.tap(first, ":large_straight:take")
    assert bool(re.search(f"👑.*{first.name}", rig.board().text)) == marked


@pytest.mark.parametrize(
    ("rival", "box", "own", "key", "points"),
    [
        (122, "chance", {"full_house": 100}, "needs-to-win", 23),
        (105, "chance", {"full_house": 100}, "needs-to-win", 6),
        (130, "chance", {"full_house": 100}, "needs-to-tie", 30),
        (110, "sixes", {"fives": 45}, "needs-to-tie", 30),
        (90, "sixes", {"fives": 45}, "needs-to-win", 18),
        (140, "ones", {"five_of_a_kind": 50}, "needs-to-win", 91),
    ],
)
async def test_the_last_turn_says_what_it_takes(rig, rival, box, own, key, points):
    _, last = await rig.begin(rig.ann, rig.bob)
    await stage(rig, 0, **all_but(None, chance=rival))
    await stage(rig, 1, **all_but(box, **own))
    assert EN(f"moment-{key}", name=f"**{last.name}**", points=points) in rig.board().text


@pytest.mark.parametrize("rival", [104, 131])
async def test_a_last_turn_that_can_change_nothing_needs_nothing(rig, rival):
    await rig.begin(rig.ann, rig.bob)
    await stage(rig, 0, **all_but(None, chance=rival))
    await stage(rig, 1, **all_but("chance", full_house=100))
    assert "🏁" not in rig.board().text


@pytest.mark.parametrize(("own", "points"), [(101, 5), (105, 1), (106, None)])
async def test_a_leader_is_told_what_puts_them_out_of_reach(rig, own, points):
    first, _ = await rig.begin(rig.ann, rig.bob)
    await near_the_end(rig, own, 100)
    safe = [EN("moment-needs-to-be-safe", name=f"**{first.name}**", points=points or 0)]
    assert re.findall("🏁.*", rig.board().text) == (safe if points else [])


async def test_five_of_a_kind_has_confetti_and_gold_from_its_roll_until_the_next(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    await stage(rig, 0, "66665")
    height = rig.board().text.count("\n")
    assert festive(rig.board()) == (False, False, False)
    await stage(rig, 0, "66666")
    assert festive(rig.board()) == (True, True, True)
    assert rig.board().text.count("\n") == height
    await rig.choose(first, ":score", "five_of_a_kind")
    assert festive(rig.board()) == (True, True, True)
    assert len(re.findall(f"🎉.*{first.name}", rig.board().text)) == 1
    await rig.tap(second, ":roll")
    assert festive(rig.board()) == (False, False, False)


async def test_five_of_a_kind_that_pays_nothing_has_no_moment(rig):
    await rig.begin(rig.ann, house="in_order")
    await stage(rig, 0, "66666")
    assert festive(rig.board()) == (False, False, False)
    await rig.choose(rig.ann, ":score", "ones")
    assert festive(rig.board()) == (False, False, False)


async def test_a_board_with_no_line_to_spare_still_cheers(rig):
    await rig.begin(rig.ann, rig.bob, rig.cyd, rig.mod, rules="yatzy")
    await put(rig, 0, "66666", 3)
    assert festive(rig.board()) == (True, False, True)


async def test_with_a_rival_to_come_the_last_turn_promises_only_the_lead(rig):
    first, _ = await rig.begin(rig.ann, rig.bob)
    await near_the_end(rig, 100, 102)
    assert EN("moment-needs-to-lead", name=f"**{first.name}**", points=3) in rig.board().text


@pytest.mark.parametrize("company", [0, 1])
async def test_the_result_comes_to_the_bottom_once(rig, company):
    first, *_ = await rig.begin(rig.ann, *[rig.bob][:company])
    await near_the_end(rig, *(201, 200)[: 1 + company])
    for person in [first, *_]:
        chat = rig.cyd.say(rig.channel, "Come on!")
        await rig.choose(person, ":score", "ones")
    final = rig.board()
    await rig.restart()
    await rig.wait(1)
    await rig.command(rig.mod, "void", game=(await rig.table()).id)
    assert rig.channel.messages[-2:] == [chat, final]
    assert rig.boards() == [final]
    assert (f"**{first.name}** wins by 1" in final.text) == bool(company)


async def test_boxes_are_explained_until_a_person_has_finished_a_game_and_tips_stay(rig):
    await rig.begin(rig.ann)
    assert EN("tip-roll") in rig.board().text
    await stage(rig, 0, "12246")
    assert EN("tip-keep") in rig.board().text
    about = {o["value"]: o["description"] for o in rig.board().control(":score")["options"]}
    assert about["twos"] == "The sum of the dice that show 2"
    assert about["full_house"] == "Three of one face and two of another: 25 points"
    await finish(rig, 100)

    for person in await rig.begin(rig.ann, rig.bob):
        assert rig.board().content == f"{person.mention}, your turn"
        assert EN("tip-roll") in rig.board().text
        await rig.turn(person)
    await rig.command(rig.mod, "end")
    await game(rig, {rig.cyd: 110}, mode="party")
    for person in (rig.ann, rig.bob, rig.cyd):
        board = (await rig.command(person, "daily")).message
        await rig.tap(person, ":roll", board)
        explained = all("description" in each for each in board.control(":score")["options"])
        assert explained == (person is rig.bob)


async def test_a_moderator_whose_kick_cost_them_the_win_is_not_promised_it(rig):
    seated = await rig.begin(rig.ann, rig.bob, rig.mod)
    await near_the_end(rig, *(200 if person is rig.mod else 100 for person in seated))
    await rig.command(rig.mod, "kick", player=rig.bob)
    if seated.index(rig.ann) < seated.index(rig.mod):
        await rig.choose(rig.ann, ":score", "ones")
    assert "▸**Mod** 200" in rig.board().text
    assert "🏁" not in rig.board().text


async def test_an_undo_in_a_party_makes_no_new_leader(rig):
    first, _ = await rig.begin(rig.ann, rig.bob, mode="party")
    table = await put(rig, 10)
    await stage(rig, 1, **table.game.seats[1].card.boxes | {"chance": 23})
    board = (await rig.tap(first, ":open")).message
    await rig.turn(first, board)
    await rig.tap(first, ":undo", board)
    await rig.wait(4)
    assert EN("party-thinking", thinking=2, players=2) in rig.board().text
    assert "👑" not in rig.board().text
