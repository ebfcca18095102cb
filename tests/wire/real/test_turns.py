"""Entering real dice, and correcting them."""

import json

import pytest

from bot.engine.record_reader import read_record
from bot.engine.replay import replay
from bot.ui.delivery import bursts
from tests.rig import game_id_on
from tests.services.club import stored_about
from tests.wire.chatting import dm_between_two, group_dm
from tests.wire.real.kitchen import cards, correct, fill_in, finish, sit_down, told, turn
from tests.wire.watching import requests


@pytest.mark.parametrize(
    "place", [lambda rig: rig.channel, group_dm, dm_between_two, lambda rig: rig.ann.dm]
)
async def test_one_phone_keeps_a_family_s_cards_to_the_end(rig, place):
    rig.ann.has_app, rig.channel = True, place(rig)
    await sit_down(rig, guests="Mum", rules="yacht")
    assert "**Ann** rolls" in rig.board().text
    await turn(rig, "66666", "five_of_a_kind")
    assert "Ann 50 · ▸**Mum** 0" in rig.board().text
    await rig.wait(7 * 86400)
    await finish(rig)
    assert "**Ann** wins by 50 points" in rig.board().text
    assert not [message for message in rig.channel.messages if message.pinged]


async def test_a_turn_is_three_requests_and_the_plain_box_comes_first_but_is_not_bright(rig):
    await sit_down(rig)
    requests(rig)
    await fill_in(rig, rig.ann, ":enter", dice="2 3 4 5 6")
    assert [c["label"] for c in rig.board().controls if c.get("style") == 1] == []
    assert rig.board().controls[0]["label"] == "Score 40 in Large straight"
    await rig.tap(rig.ann, "large_straight:take")
    assert requests(rig) == ["callback"] * 3


async def test_dice_are_read_in_every_spelling_or_refused_with_the_cause(rig):
    await sit_down(rig)
    wrong = {"1234": "counted 4", "123456": "counted 6", "12347": "“7”", "1*234": "“\\*”"}
    for text, cause in wrong.items():
        assert cause in told(await fill_in(rig, rig.ann, ":enter", dice=text))
        assert (await rig.table()).game.seats[0].turn.dice == ()
    for text in ("11666", " 1, 1, 6, 6, 6 ", "1-1-6-6-6", "⚀⚀⚅⚅⚅", "1️⃣1️⃣6️⃣6️⃣6️⃣"):
        await fill_in(rig, rig.ann, ":enter", dice="22222")
        await fill_in(rig, rig.ann, ":enter", dice=text)
        assert (await rig.table()).game.seats[0].turn.dice == (1, 1, 6, 6, 6)


async def test_two_who_enter_at_once_and_a_late_form_fill_no_wrong_card(rig):
    await sit_down(rig, rig.bob)
    ann, bob, same, late = [(await rig.tap(p, ":enter")).form for p in (rig.ann, *[rig.bob] * 3)]
    await rig.done(rig.ann.submit(ann, dice="66655"))
    assert "Something else was entered" in told(await rig.done(rig.bob.submit(bob, dice="11111")))
    assert not (await rig.done(rig.bob.submit(same, dice="55666"))).messages
    await rig.choose(rig.bob, ":score", "sixes")
    assert "scored meanwhile" in told(await rig.done(rig.bob.submit(late, dice="11111")))
    assert await cards(rig) == {"Ann": {"sixes": 18}, "Mum": {}, "Dad": {}, "Bob": {}}
    assert rig.board().control(":score")["disabled"]


async def test_a_box_that_was_offered_for_other_dice_is_refused(rig):
    await sit_down(rig, rig.bob)
    await fill_in(rig, rig.ann, ":enter", dice="66655")
    seen = rig.board().snapshot()
    await fill_in(rig, rig.bob, ":enter", dice="12346")
    assert "moved on" in told(await rig.tap(rig.ann, "three_of_a_kind:take", seen))
    assert (await cards(rig))["Ann"] == {}


async def test_an_open_form_survives_a_restart_and_the_board_s_deletion(rig):
    await sit_down(rig)
    form = (await rig.tap(rig.ann, ":enter")).form
    rig.board().delete()
    await rig.restart(down_for=3600)
    await rig.done(rig.ann.submit(form, dice="66655"))
    assert rig.board().has("three_of_a_kind:take")


async def test_a_form_opens_in_a_burst(rig, monkeypatch):
    await sit_down(rig)
    monkeypatch.setattr(bursts, "BURST", 0)
    await fill_in(rig, rig.ann, ":enter", dice="66655")
    assert rig.board().has("three_of_a_kind:take")


async def test_only_those_at_the_table_may_write(rig):
    await sit_down(rig)
    await turn(rig, "66655")
    for suffix in (":enter", ":correct", ":undo"):
        assert "not playing" in told(await rig.tap(rig.cyd, suffix))


async def test_any_member_undoes_a_guest_s_box(rig):
    await sit_down(rig, rig.bob)
    await turn(rig, "66655")
    await turn(rig, "11234", "ones")
    await rig.tap(rig.bob, ":undo")
    await rig.tap(rig.bob, "small_straight:take")
    assert (await cards(rig))["Mum"] == {"small_straight": 30}


async def test_a_correction_is_worked_through_shown_and_recorded(rig):
    await sit_down(rig, guests="Mum", rules="polish")
    for dice, box in [("66665", "five_of_a_kind"), ("11234", "ones"), ("44444", "fours")]:
        await turn(rig, dice, box)
    await correct(rig, 0, 1, dice="66666")
    assert "Ann 170" in rig.board().text
    assert "Corrected: Ann, round 1" in rig.board().text
    assert len(rig.boards()) == 1
    await rig.command(rig.ann, "end")
    answer = (await rig.command(rig.ann, "record")).message
    [data] = (each.data for each in answer.attachments)
    assert "typed in" in answer.text
    assert replay(read_record(data)).total(0) == 170
    assert "no review" in told(await rig.command(rig.ann, "review"))


async def test_a_result_can_be_corrected_for_a_week_across_a_restart(rig):
    await sit_down(rig, guests="Mum", rules="yacht")
    await finish(rig)
    assert "share the win" in rig.board().text
    await correct(rig, 1, 1, dice="11223")
    assert "**Ann** wins by 30 points" in rig.board().text
    page = (await rig.tap(rig.ann, ":correct")).message
    form = (await rig.tap(rig.ann, ":mend", page)).form
    await rig.restart(down_for=7 * 24 * 3600)
    await rig.wait(1)
    assert "is final" in told(await rig.done(rig.ann.submit(form, dice="66666")))
    assert (await rig.table()).mended == ((1, 1),)


async def test_the_coach_asks_which_roll_it_is_and_keeps_locked_dice(rig):
    await sit_down(rig, rules="hungarian", hints=True)
    await fill_in(rig, rig.ann, ":enter", dice="16662")
    assert "Best: **keep `6 6 6`**" in rig.board().text
    assert rig.board().control(":enter")["style"] == 1
    await fill_in(rig, rig.ann, ":enter", dice="16662", locked="1")
    assert "Best: **keep `1 6 6 6`**" in rig.board().text
    assert "among the five" in told(await fill_in(rig, rig.ann, ":enter", locked="55"))
    await fill_in(rig, rig.ann, ":enter", dice="66661", roll="3")
    [bright] = (each["label"] for each in rig.board().controls if each.get("style") == 1)
    assert (bright, "24 in Sixes" in rig.board().text) == ("Score 24 in Sixes", True)


async def test_plain_text_says_whose_turn_it_is_and_the_totals(rig):
    await rig.bot.services.privacy.set_plain(rig.ann.id, True)
    await sit_down(rig)
    await turn(rig, "66655", "full_house")
    assert not rig.board().embeds
    assert "**Mum** rolls" in rig.board().content
    assert "**Ann** 25, **Mum** 0, **Dad** 0" in rig.board().content


async def test_guests_are_in_their_member_s_export(rig):
    await sit_down(rig, rig.bob, guests="Mum")
    await turn(rig, "66655")
    await turn(rig, "11234", "ones")
    own = await stored_about(rig.bot.services, rig.ann.id)
    other = await stored_about(rig.bot.services, rig.bob.id)
    assert [(each.get("guest"), each["card"]["boxes"]) for each in own["games"]] == [
        (None, {"three_of_a_kind": 28}),
        ("Mum", {"ones": 2}),
    ]
    assert [each["name"] for each in own["guests"]] == ["Mum"]
    assert "Mum" not in json.dumps(other)


async def test_on_a_full_card_two_turns_swap_boxes_and_the_next_game_stays_lowest(rig):
    await sit_down(rig, guests="", rules="yacht")
    await finish(rig)
    result, before = rig.board(), list((await cards(rig))["Ann"])
    await rig.tap(rig.ann, ":rematch")
    page = (await rig.tap(rig.ann, ":correct", result)).message
    form = (await rig.tap(rig.ann, ":mend", page)).form
    assert "Large straight: swap with round 1" in form.text
    await rig.done(rig.ann.submit(form, box="large_straight"))
    table = await rig.table(result)
    assert list(table.game.seats[0].card.boxes) == [before[-1], *before[1:-1], before[0]]
    assert replay(await rig.bot.services.archive.record(table, ["Ann"])).seats == table.game.seats
    assert rig.board().has(":begin")


async def test_a_stale_correction_reverts_no_other(rig):
    await sit_down(rig, rig.bob)
    await turn(rig, "66655", "sixes")
    page = (await rig.tap(rig.bob, ":correct")).message
    form = (await rig.tap(rig.bob, ":mend", page)).form
    await correct(rig, 0, 1, dice="66665")
    assert "card changed" in told(await rig.done(rig.bob.submit(form, box="chance")))
    assert (await cards(rig))["Ann"] == {"sixes": 24}


async def test_a_banned_member_corrects_no_result(rig):
    await sit_down(rig, rig.bob, guests="", rules="yacht")
    await finish(rig)
    page = (await rig.tap(rig.bob, ":correct")).message
    form = (await rig.tap(rig.bob, ":mend", page)).form
    await rig.command(rig.mod, "ban", player=rig.bob)
    assert "ban" in told(await rig.done(rig.bob.submit(form, dice="66666")))
    assert not (await rig.table()).mended


async def test_review_goes_back_to_the_last_game_with_the_bot_s_dice(rig):
    await rig.begin(rig.ann, rules="yacht")
    rolled = await rig.play()
    await sit_down(rig)
    await turn(rig, "66655")
    await turn(rig, "66655")
    await rig.command(rig.ann, "end")
    assert game_id_on((await rig.command(rig.ann, "review")).message) == rolled.id
