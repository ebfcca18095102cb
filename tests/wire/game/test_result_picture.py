"""The picture of a result: sent once, kept while it is true, and never in the result's way."""

import asyncio
import io
import threading

import pytest
from PIL import Image

from bot.services.game.timing import DAY
from bot.ui.delivery import pictures
from tests.wire.chatting import chat as chat
from tests.wire.loaded import daily, erase, fill_cards, game
from tests.wire.real import kitchen
from tests.wire.staging import EN, finish, refused


def uploads(rig):
    return [each for each in rig.discord.requests if each.files and each.status == 200]


def picture_on(message):
    [picture] = message.attachments
    assert Image.open(io.BytesIO(picture.data)).format == "PNG"
    return picture


async def duel(rig, **options):
    """Two people tap their last boxes, and the review has yet to come. Gives the result."""
    await rig.begin(rig.ann, rig.bob, **options)
    await finish(rig, 30, 10)
    assert rig.board().has(":rematch") and "wins by 20 points" in rig.board().text
    return rig.board()


async def redraw(rig):
    assert await rig.bot.publisher.draw((await rig.table()).id, force=True)


async def real_result(rig):
    await kitchen.sit_down(rig, guests="Mun", rules="yacht")
    await kitchen.finish(rig)
    return rig.board()


@pytest.mark.parametrize("mode", ["turns", "party"])
async def test_it_is_sent_once_and_outlasts_the_review_a_restart_and_a_redraw(
    rig_on_each_database, mode
):
    rig = rig_on_each_database
    await game(rig, {rig.ann: 110, rig.bob: 62}, mode=mode)
    result = rig.board()
    picture, edits = picture_on(result), result.edits
    assert result.has(":rematch") and not result.has(":share") and "Ann" in picture.description
    assert (await rig.table()).reviewed
    await rig.restart()
    await redraw(rig)
    assert (result.attachments, result.edits, len(uploads(rig))) == ([picture], edits + 1, 1)


async def test_it_is_stored_at_once_that_the_picture_is_up(rig):
    await duel(rig)
    assert await rig.rows("SELECT picture > 0 FROM games") == [(1,)]


async def test_a_tap_on_a_lagging_board_keeps_it(rig):
    result = await real_result(rig)
    picture, edits = picture_on(result), result.edits
    lagging = result.snapshot()
    button = {"type": 2, "style": 2, "custom_id": f"1:{(await rig.table()).id}:1:0:0:undo"}
    lagging.components = [{"type": 1, "components": [button]}]
    await rig.tap(rig.ann, ":undo", lagging)
    assert (result.attachments, result.edits) == ([picture], edits + 1)


async def test_a_chat_gets_it_through_a_token(chat):
    result = await duel(chat)
    picture = picture_on(result)
    await chat.wait(1)
    assert (await chat.table()).reviewed
    assert (chat.board().attachments, len(uploads(chat))) == ([picture], 1)


async def test_plain_text_has_the_facts_and_the_picture(rig):
    await rig.bot.services.privacy.set_plain(rig.ann.id, True)
    result = await duel(rig)
    assert picture_on(result).description and not result.embeds


async def test_a_result_that_is_posted_again_has_it_again(rig):
    (await duel(rig)).delete()
    await rig.wait(1)
    picture_on(rig.board())


async def test_a_drawing_error_costs_only_the_picture_until_the_next_edit(rig, monkeypatch, caplog):
    rig.expect_errors = True
    with monkeypatch.context() as patch:
        patch.setattr(pictures, "result_picture", lambda *_: 1 / 0)
        result = await duel(rig)
    assert not result.attachments and "ZeroDivisionError" in caplog.text
    await rig.wait(1)
    picture_on(result)


async def result_after_a_wait(rig, begun):
    """The result of a duel, as it first shows once some work that has `begun` is given up on."""
    ending = asyncio.create_task(duel(rig))
    assert await asyncio.to_thread(begun.wait, 30)
    rig.clock.advance(2)
    await rig.discord.until(lambda: rig.board().has(":rematch"))
    return rig.board().snapshot(), ending


async def test_a_result_does_not_wait_for_a_drawing_that_hangs(rig, monkeypatch):
    begun, done = threading.Event(), threading.Event()

    def hanging(*_):
        begun.set()
        done.wait(30)

    monkeypatch.setattr(pictures, "result_picture", hanging)
    result, ending = await result_after_a_wait(rig, begun)
    done.set()
    await ending
    assert not result.attachments


async def test_it_comes_without_a_curve_that_waits_for_a_solver(rig, monkeypatch):
    begun, built = threading.Event(), asyncio.Event()

    async def waiting(*_):
        begun.set()
        await built.wait()

    monkeypatch.setattr(rig.bot.services.coach, "curve", waiting)
    result, ending = await result_after_a_wait(rig, begun)
    built.set()
    await ending
    picture_on(result)


@pytest.mark.parametrize("obstacle", ["limited", "permission", "size"])
@pytest.mark.parametrize("by_tap", [True, False])
async def test_a_result_comes_though_discord_refuses_the_picture(
    rig, monkeypatch, obstacle, by_tap
):
    rig.guild.uploads_limited = obstacle == "limited"
    rig.channel.allow(attach_files=obstacle != "permission")
    if obstacle == "size":
        monkeypatch.setattr("bot.demo.messages.UPLOAD_BYTES", 100)
    if by_tap:
        await duel(rig)
        await rig.wait(1)
    else:
        await game(rig, {rig.ann: 110, rig.bob: 62})
    [result] = rig.boards()
    assert result.has(":rematch") and "wins by" in result.text and not result.attachments
    assert len([each for each in rig.discord.requests if each.files]) == 1


async def test_a_correction_and_a_rename_each_replace_it(rig):
    result = await real_result(rig)
    first = picture_on(result)
    await kitchen.correct(rig, 0, 1, dice="11223")
    corrected = picture_on(result)
    assert corrected.data != first.data and "Mun" in corrected.description
    await rig.bot.services.guests.rename(rig.ann.id, "mun", "Mum")
    await redraw(rig)
    assert "Mum" in picture_on(result).description


async def test_a_picture_that_cannot_be_replaced_is_dropped(rig):
    result = await real_result(rig)
    await rig.restart()
    rig.channel.allow(attach_files=False)
    await kitchen.correct(rig, 0, 1, dice="11223")
    assert "Corrected" in result.text and not result.attachments


async def test_a_strike_drops_it_and_taking_that_back_restores_it(rig):
    result = await real_result(rig)
    page = (await rig.tap(rig.ann, ":correct")).message
    await rig.tap(rig.ann, ":strike", page)
    await rig.tap(rig.ann, ":confirm", page)
    assert not result.attachments
    await rig.tap(rig.ann, ":unstrike", (await rig.tap(rig.ann, ":correct")).message)
    picture_on(result)


async def test_a_void_drops_it(rig):
    game_id = await game(rig, {rig.ann: 110, rig.bob: 62})
    result = rig.board()
    await rig.command(rig.mod, "void", game=game_id)
    assert EN("voided") in result.text and not result.attachments


async def test_a_redraw_after_a_deletion_takes_the_name_out_of_it(rig):
    await game(rig, {rig.ann: 110, rig.bob: 62})
    before = picture_on(rig.board())
    await erase(rig, rig.bob)
    await redraw(rig)
    after = picture_on(rig.board())
    assert "Bob" in before.description and "Bob" not in after.description
    assert after.data != before.data


@pytest.mark.parametrize("options", [{}, {"computer": "easy"}])
async def test_a_game_alone_is_shared_once(rig, options):
    await rig.begin(rig.ann, **options)
    await fill_cards(rig, {rig.ann: 110, None: 18})
    result = rig.board()
    assert not uploads(rig)
    shared = (await rig.tap(rig.ann, ":share", result)).message
    assert picture_on(shared) and not shared.ephemeral and "Ann" in shared.text
    await rig.restart()
    assert refused(await rig.tap(rig.ann, ":share", result), "already-shared")


async def test_an_onlooker_gets_it_in_private_and_within_a_ration(rig):
    await game(rig, {rig.ann: 110})
    *given, last = [(await rig.tap(rig.bob, ":share")).message for _ in range(6)]
    assert all(each.ephemeral and each.attachments for each in given)
    assert last.ephemeral and not last.attachments
    assert not (await rig.tap(rig.ann, ":share")).message.ephemeral


async def test_a_share_that_could_not_be_drawn_is_not_used_up(rig, monkeypatch):
    rig.expect_errors = True
    await game(rig, {rig.ann: 110})
    with monkeypatch.context() as patch:
        patch.setattr(pictures, "result_picture", lambda *_: 1 / 0)
        assert refused(await rig.tap(rig.ann, ":share"), "no-picture")
    picture_on((await rig.tap(rig.ann, ":share")).message)


async def test_a_daily_share_has_the_card_only_once_its_day_has_closed(rig):
    anns, bobs = await daily(rig, rig.ann, 110), await daily(rig, rig.bob, 62)
    assert not (await rig.tap(rig.ann, ":share", anns)).message.attachments
    await rig.wait(DAY)
    picture_on((await rig.tap(rig.bob, ":share", bobs)).message)
