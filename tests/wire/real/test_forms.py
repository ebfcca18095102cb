"""Forms as Discord's apps really treat them."""

from dataclasses import replace

from tests.wire.real.kitchen import cards, fill_in, sit_down, told, turn


async def names(rig):
    return [player.name for player in (await rig.table()).players]


async def test_dice_count_though_the_board_was_deleted_under_their_form(rig):
    await sit_down(rig)
    form = (await rig.tap(rig.ann, ":enter")).form
    rig.board().delete()
    call = await rig.done(rig.ann.submit(form, dice="66352"))
    assert call.message.ephemeral
    assert not call.message.thinking
    assert (await rig.table()).game.seats[0].turn.dice == (6, 6, 3, 5, 2)
    assert rig.board().has(":score")


async def test_guests_sit_down_in_a_chat_whose_lobby_was_deleted_under_their_form(rig):
    rig.ann.has_app = True
    chat = rig.discord.add_chat(rig.ann, rig.bob)
    await rig.command(rig.ann, "start", mode="real", channel=chat)
    form = (await rig.tap(rig.ann, ":guests", rig.board(chat))).form
    rig.board(chat).delete()
    await rig.done(rig.ann.submit(form, guests="Gran"))
    assert "Gran" in rig.board(chat).text


async def test_a_correction_is_confirmed_though_its_page_is_gone(rig):
    await sit_down(rig)
    await turn(rig, "66352", "chance")
    page = (await rig.tap(rig.ann, ":correct")).message
    form = (await rig.tap(rig.ann, ":mend", page)).form
    page.delete()
    call = await rig.done(rig.ann.submit(form, dice="66666"))
    assert "+30" in told(call)
    assert (await cards(rig))["Ann"] == {"chance": 30}


async def test_the_guests_form_drops_nobody_when_it_is_opened_again(rig):
    await rig.command(rig.ann, "start", mode="real", guests="Mum")
    await fill_in(rig, rig.ann, ":guests", guests="Mum, Dad")
    await fill_in(rig, rig.ann, ":guests")
    assert await names(rig) == ["Ann", "Mum", "Dad"]


async def test_the_dice_form_moves_on_to_the_next_roll_when_the_same_dice_fall_again(rig):
    await sit_down(rig, hints=True)
    for roll in (1, 2, 3):
        await fill_in(rig, rig.ann, ":enter", dice="66352")
        assert (await rig.table()).game.seats[0].turn.rolls == roll


async def test_the_correction_form_offers_a_box_that_has_come_free(rig):
    async def boxes_for_round_two():
        page = (await rig.tap(rig.ann, ":correct")).message
        form = (await rig.tap(rig.ann, ":mend", page)).form
        return page, {option["value"] for option in form.fields["box"]["options"]}

    await sit_down(rig, guests=None)
    await turn(rig, "66352", "chance")
    await turn(rig, "11234", "ones")
    page, before = await boxes_for_round_two()
    await rig.choose(rig.ann, ":which", "1", page)
    await fill_in(rig, rig.ann, ":mend", page, box="sixes")
    _, after = await boxes_for_round_two()
    assert (after - before, before - after) == ({"chance"}, {"sixes"})


async def test_a_form_that_an_earlier_release_opened_still_works(rig):
    await rig.command(rig.ann, "start", mode="real")
    form = (await rig.tap(rig.ann, ":guests")).form
    old_id = f"1:{(await rig.table()).id}:set-guests"
    await rig.done(
        rig.ann.submit(replace(form, data=form.data | {"custom_id": old_id}), guests="Mum")
    )
    assert await names(rig) == ["Ann", "Mum"]
