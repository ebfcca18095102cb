"""Plain text, for screen readers and for people who hide embeds."""

import json
import re

import pytest

from bot.i18n import LANGUAGES, words_in
from tests.wire.loaded import game
from tests.wire.recount import Tally
from tests.wire.staging import EN, menu, note


async def switch(rig, person):
    page = note(await rig.command(person, "me"))
    await rig.tap(person, ":plain", page)
    return page


def assert_plain(message):
    assert message.content and not message.embeds
    assert not re.search(r"```|│|<a?:\w+:\d+>|^-?#|▸", message.content, re.MULTILINE), (
        message.content
    )
    labels = [each["label"] for each in message.controls if "label" in each]
    assert all(any(map(str.isalnum, label)) for label in labels), labels


def heard_dice(message, words):
    before = words("plain-dice", dice="§").partition("§")[0]
    return list(map(int, re.search(rf"{before}([1-6, ]+)", message.content)[1].split(", ")))


@pytest.mark.parametrize("language", ["hu", "pl", "fr"])
async def test_a_whole_hungarian_game_by_ear(rig, language):
    rig.bob.locale = language
    rig.ann.locale, words, tally = language, words_in(language, "yahtzee"), Tally("hungarian")
    await switch(rig, rig.ann)
    await rig.begin(rig.ann, rig.bob, rules="hungarian")
    while (table := await rig.table()).movers:
        board = rig.board()
        if table.players[table.movers[0]].name == "Bob":
            assert board.embeds
            undo = words("button-undo-named", name="Ann")
            assert not board.has(":undo") or board.control(":undo")["label"] == undo
            await rig.turn(rig.bob)
            continue
        assert_plain(board)
        assert board.pinged == [rig.ann] or table.round == 1
        await rig.tap(rig.ann, ":roll")
        kept = heard_dice(board, words)[2]
        await rig.tap(rig.ann, ":hold:2")
        assert words("plain-held", dice=str(kept)) in board.content
        assert board.control(":hold:2")["label"] == f"{kept}✓"
        await rig.tap(rig.ann, ":roll")
        assert_plain(board)
        dice = heard_dice(board, words)
        assert dice[2] == kept and board.control(":hold:2")["disabled"]
        assert all(words(f"box-{box}") in board.content for box in tally.offers(dice))
        box = max(offers := tally.offers(dice), key=offers.get)
        assert menu(board) == offers
        tally.fill(box, dice)
        await rig.choose(rig.ann, ":score", box)
    await rig.wait(1)
    [result] = rig.channel.messages
    assert_plain(result)
    assert f"**Ann**, {tally.total} " in result.content
    for action in (":cards", ":review"):
        page = (await rig.tap(rig.ann, action, result)).message
        assert_plain(page)
        assert str(tally.total) in page.content
    assert (await rig.tap(rig.bob, ":cards", result)).message.embeds


@pytest.mark.parametrize("language", LANGUAGES)
async def test_private_boards_and_pages_are_plain(rig, language):
    rig.ann.locale = language
    await switch(rig, rig.ann)
    await rig.command(rig.mod, "settings", rules="classic")
    for _ in range(2):
        await game(rig, {rig.ann: 110, rig.bob: 62})
    await rig.wait(1)
    await rig.begin(rig.ann, rig.bob, mode="party", hints=True)
    assert_plain(rig.board())
    own = (await rig.tap(rig.ann, ":open")).message
    for action in (":roll", ":hint"):
        await rig.tap(rig.ann, action, own)
        assert_plain(own)
    await rig.choose(rig.ann, ":score", "chance", own)
    assert_plain(own)
    await rig.turn(rig.bob, (await rig.tap(rig.bob, ":open")).message)
    assert_plain(own)
    for command in ("daily", "drill", "stats", "leaderboard", "help", "rules", "games"):
        assert_plain((await rig.command(rig.ann, command)).messages[0])
    drill = note(await rig.command(rig.ann, "drill"))
    await rig.choose(rig.ann, ":score", drill.control(":score")["options"][0]["value"], drill)
    assert_plain(drill)
    stats = (await rig.command(rig.ann, "stats")).messages[0]
    for button in (":stats", ":milestones", ":weakness:profile"):
        assert_plain((await rig.tap(rig.ann, button, stats)).message)
    more = (await rig.tap(rig.ann, ":scores:profile", stats)).message
    assert_plain(more)
    assert more.attachments and "110" in more.content.splitlines()[-1]


async def test_a_chats_board_has_words_on_every_button(chat):
    await switch(chat, chat.ann)
    await chat.begin(chat.ann)
    await chat.turn(chat.ann)
    assert_plain(chat.board())
    assert chat.board().has(":menu") and chat.board().has(":undo")


async def test_the_switch_redraws_survives_a_restart_and_is_the_persons_data(rig):
    await rig.begin(rig.ann)
    page = await switch(rig, rig.ann)
    assert EN("me-plain-on") in page.text
    assert_plain(rig.board())
    await rig.restart()
    await rig.tap(rig.ann, ":roll")
    assert_plain(rig.board())
    [export] = (await rig.tap(rig.ann, ":export", page)).message.attachments
    assert json.loads(export.data)["plain_users"] == [{"user_id": rig.ann.id}]
    await rig.tap(rig.ann, ":plain", page)
    assert rig.board().embeds
    for action in (":plain", ":delete", ":erase"):
        await rig.tap(rig.ann, action, page)
    assert await rig.rows("SELECT * FROM plain_users") == []
    assert (await rig.command(rig.ann, "rules")).message.embeds


async def test_a_switch_made_in_another_process_is_followed(rig):
    await rig.bot.services.db.write(("INSERT INTO plain_users VALUES (?)", (rig.ann.id,)))
    await rig.wait(10)
    await rig.begin(rig.ann)
    assert_plain(rig.board())
