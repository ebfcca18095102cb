"""The board and its form, for turns that are entered as points."""

import pytest

from bot.i18n import LANGUAGES, words_in
from bot.ui.text import phone
from bot.ui.text.boxes import box_name
from tests.wire.real.kitchen import cards, fill_in, sit_down, told, turn


def offered(board):
    return [option["value"] for option in board.control(":score")["options"]]


def buttons(board):
    return [each["label"] for each in board.controls if each["custom_id"].endswith(":take")]


def bright(board):
    return [each["label"] for each in board.controls if each.get("style") == 1]


async def test_points_are_shown_with_the_boxes_that_can_hold_them(rig):
    await sit_down(rig)
    await fill_in(rig, rig.ann, ":enter", dice="25")
    board = rig.board()
    assert "# 25 points" in board.text
    assert board.text.count("(25)") == 5
    assert offered(board) == ["fives", "three_of_a_kind", "four_of_a_kind", "full_house", "chance"]
    assert (buttons(board)[:2], bright(board)) == (["Full house", "Fives"], [])
    await rig.tap(rig.ann, "full_house:take")
    assert (await cards(rig))["Ann"] == {"full_house": 25}
    assert "Ann: Full house +25\n" in rig.board().text
    assert "**Ann** scored 25 in Full house." in told(await rig.tap(rig.ann, ":cards"))


async def test_the_only_box_for_a_number_is_bright_and_still_waits_for_its_tap(rig):
    await sit_down(rig)
    await fill_in(rig, rig.ann, ":enter", dice="40")
    assert bright(rig.board()) == buttons(rig.board()) == ["Score 40 in Large straight"]
    assert (await cards(rig))["Ann"] == {}


@pytest.mark.parametrize("cross", ["0", "x", "X", "-", None])
async def test_a_box_is_crossed_out_by_the_form_or_by_its_button(rig, cross):
    await sit_down(rig)
    if cross:
        await fill_in(rig, rig.ann, ":enter", dice=cross)
    else:
        await rig.tap(rig.ann, ":cross-out")
    assert "**Ann**: cross out which?" in rig.board().text
    assert rig.board().control(":score")["options"][0]["label"] == "Cross out Ones"
    await rig.tap(rig.ann, "five_of_a_kind:take")
    assert (await cards(rig))["Ann"] == {"five_of_a_kind": 0}


async def test_a_number_that_no_open_box_holds_gets_the_cause(rig):
    await sit_down(rig, guests="")
    await turn(rig, "40")
    assert "No box pays 37" in told(await fill_in(rig, rig.ann, ":enter", dice="37"))
    assert "Large straight could" in told(await fill_in(rig, rig.ann, ":enter", dice="40"))
    assert rig.board().control(":score")["disabled"]


@pytest.mark.parametrize(
    ("text", "entry"),
    [("６６３５２", (6, 6, 3, 5, 2)), ("6，6，3，5，2", (6, 6, 3, 5, 2)), ("２５", 25)],
)
async def test_any_script_s_digits_and_commas_are_read(rig, text, entry):
    await sit_down(rig)
    await fill_in(rig, rig.ann, ":enter", dice=text)
    assert (await rig.table()).game.seats[0].turn.entry == entry


@pytest.mark.parametrize("points", ["18", "0"])
async def test_undo_puts_the_number_back_even_after_a_restart(rig, points):
    await sit_down(rig)
    await turn(rig, points, "sixes")
    await rig.restart()
    await rig.tap(rig.ann, ":undo")
    assert f"# {points} points" in rig.board().text
    assert (await rig.tap(rig.ann, ":enter")).form.fields["dice"]["value"] == points
    await rig.choose(rig.ann, ":score", "three_of_a_kind")
    assert (await cards(rig))["Ann"] == {"three_of_a_kind": int(points)}


@pytest.mark.parametrize(("first", "other"), [("0", "25"), ("25", "0"), ("28", "66655")])
async def test_of_two_who_enter_at_once_the_second_is_told(rig, first, other):
    await sit_down(rig, rig.bob)
    ann, same, bob = [(await rig.tap(p, ":enter")).form for p in (rig.ann, rig.bob, rig.bob)]
    await rig.done(rig.ann.submit(ann, dice=first))
    assert not (await rig.done(rig.bob.submit(same, dice=first))).messages
    assert "entered for this turn meanwhile" in told(
        await rig.done(rig.bob.submit(bob, dice=other))
    )
    assert (await rig.table()).game.seats[0].turn.entry == int(first)


async def test_a_box_that_was_offered_for_other_points_is_refused(rig):
    await sit_down(rig, rig.bob)
    await fill_in(rig, rig.ann, ":enter", dice="25")
    seen = rig.board().snapshot()
    await fill_in(rig, rig.bob, ":enter", dice="20")
    assert "moved on" in told(await rig.tap(rig.ann, "fives:take", seen))
    assert (await cards(rig))["Ann"] == {}


async def test_points_get_no_advice_even_in_place_of_dice_that_had_some(rig):
    await sit_down(rig, rules="hungarian", hints=True)
    await fill_in(rig, rig.ann, ":enter", dice="66661", roll="3")
    assert "Best:" in rig.board().text
    await fill_in(rig, rig.ann, ":enter", dice="24", roll="1")
    assert "Best:" not in rig.board().text
    assert bright(rig.board()) == []


async def test_plain_text_says_the_points_and_their_boxes(rig):
    await rig.bot.services.privacy.set_plain(rig.ann.id, True)
    await sit_down(rig)
    await fill_in(rig, rig.ann, ":enter", dice="40")
    assert "40 points. ✍️ **Ann**: which box?" in rig.board().content
    assert "Large straight 40" in rig.board().content
    await rig.tap(rig.ann, ":take")
    assert "**Ann** scored 40 in Large straight." in rig.board().content


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_full_table_shows_the_open_boxes_and_keeps_its_rows(rig, language):
    await rig.command(rig.mod, "settings", language=language)
    guests = ", ".join(f"{letter}ustyna Maria" for letter in "ABCDEFGHJ")
    await sit_down(rig, guests=guests, rules="yatzy")
    words, text = words_in(language, "yahtzee"), rig.board().text.replace("\xa0", " ")
    boxes = (await rig.table()).rules.boxes
    assert [box for box in boxes if box_name(box.key, words, short=True) not in text] == []
    assert all(f"{letter}ust" in text for letter in "ABCDEFGHJ")
    for entry in ("66655", "18", "50", "x", "x"):
        rows = [[c.get("label", "") for c in row["components"]] for row in rig.board().components]
        assert len(rows) == 5
        assert [row for row in rows[2:] if phone.room_beside(row) < 0] == []
        await fill_in(rig, rig.ann, ":enter", dice=entry)
