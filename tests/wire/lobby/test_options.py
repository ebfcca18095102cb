"""The lobby's one question, its Options, and what has moved behind Fair dice."""

import re

import pytest
from discord import ButtonStyle

from bot.engine.dice import commitment
from tests.wire.chatting import each_chat
from tests.wire.staging import EN, finish, note, refused

MENUS = (":set-rules", ":set-house", ":set-pace", ":computers")


def labels(message):
    return [each.get("label") for each in message.controls]


def bright(message):
    plain = ButtonStyle.secondary.value
    return [each["label"] for each in message.controls if each["style"] != plain]


async def test_a_lobby_has_four_buttons_and_a_bright_one_only_with_company(rig):
    await rig.command(rig.ann, "start")
    lobby = rig.board()
    assert labels(lobby) == ["Join", "Play alone", "Add a computer", "Options"]
    assert bright(lobby) == []
    await rig.tap(rig.ann, ":add-computer")
    assert [player.level for player in (await rig.table()).players] == [None, "normal"]
    assert bright(lobby) == ["Begin"]


async def test_a_host_who_taps_join_is_told_the_buttons_as_the_lobby_has_them(rig):
    await rig.command(rig.ann, "start")
    assert "tap **Play alone** to start" in note(await rig.tap(rig.ann, ":join")).text
    await rig.tap(rig.bob, ":join")
    rig.ann.locale = "pl"
    assert "naciśnij **Begin**" in note(await rig.tap(rig.ann, ":join")).text


async def test_a_change_redraws_both_the_options_and_the_lobby(rig):
    await rig.command(rig.ann, "start")
    lobby, options = rig.board(), await rig.options(rig.ann)
    assert options.ephemeral and all(map(options.has, MENUS))
    await rig.choose(rig.ann, ":set-rules", "yatzy", options)
    await rig.restart()
    await rig.choose(rig.ann, ":set-pace", "blitz", options)
    assert rig.channel.messages == [lobby]
    for message in (lobby, options):
        assert "Yatzy" in message.text and "20 seconds" in message.text


@each_chat
@pytest.mark.parametrize("restart", [False, True])
async def test_a_change_reaches_a_chats_lobby(chat, place, restart):
    chat.channel = place(chat)
    await chat.command(chat.ann, "start")
    await chat.wait(3600)
    first = chat.board()
    options = await chat.options(chat.ann)
    if restart:
        await chat.restart()
    await chat.choose(chat.ann, ":set-rules", "yatzy", options)
    assert "Yatzy" in options.text and "Yatzy" in chat.board().text
    # A restart loses the token that could edit it, so a new lobby follows.
    assert (chat.board() is not first, chat.board().has(":menu")) == (restart, True)
    await chat.tap(chat.bob, ":join", first)
    [lobby] = chat.boards()
    assert "**Bob**" in lobby.text


async def test_others_find_the_rules_fair_dice_and_their_way_out(rig):
    await rig.command(rig.ann, "start", house="locked")
    await rig.tap(rig.bob, ":join")
    assert labels(await rig.options(rig.cyd)) == ["Fair dice"]
    options = await rig.options(rig.bob)
    assert labels(options) == ["Leave", "Fair dice"]
    assert EN("rules-classic-about") in options.text and EN("house-locked") in options.text
    await rig.tap(rig.bob, ":leave", options)
    assert (options.text, options.controls) == (EN("lobby-left"), [])
    assert "Bob" not in rig.board().text


async def test_a_former_hosts_menus_change_nothing(rig):
    await rig.command(rig.ann, "start")
    await rig.tap(rig.bob, ":join")
    options = await rig.options(rig.ann)
    await rig.command(rig.ann, "leave")
    await rig.tap(rig.ann, ":join")
    for menu, value in zip(MENUS, ("yatzy", "locked", "slow", "easy"), strict=True):
        assert refused(await rig.choose(rig.ann, menu, value, options), "host-only")


async def test_options_on_a_lobby_that_has_begun_say_so(rig):
    await rig.command(rig.ann, "start")
    lagging = rig.board().snapshot()
    await rig.tap(rig.ann, ":begin")
    assert refused(await rig.tap(rig.ann, ":options", lagging), "already-begun")


@pytest.mark.parametrize("terms", [{"computer": "hard"}, {"mode": "party"}, {"guests": "Mum"}])
async def test_a_lobby_that_runs_out_offers_another_like_it(rig, terms):
    await rig.command(rig.ann, "start", rules="yatzy", **terms)
    await rig.wait(30 * 24 * 3600)
    closed, before = rig.board(), await rig.table()
    assert labels(closed) == ["New game"] and "No result" not in closed.text
    await rig.tap(rig.ann, ":play", closed)
    after = await rig.table()
    assert (after.phase, after.options, after.players) == ("lobby", before.options, before.players)


async def test_a_plain_lobby_has_one_list_of_players(rig):
    await rig.tap(rig.ann, "on:plain", note(await rig.command(rig.ann, "me")))
    await rig.command(rig.ann, "start")
    await rig.tap(rig.bob, ":join")
    lobby = rig.board()
    assert not lobby.embeds
    assert [line for line in lobby.text.splitlines() if "Ann" in line] == [
        "**Ann** (host), **Bob**"
    ]


@pytest.mark.parametrize("mode", ["turns", "party"])
async def test_ids_and_hashes_are_only_behind_fair_dice(rig, mode):
    await rig.command(rig.ann, "start", mode=mode)
    texts = [rig.board().text]
    await rig.tap(rig.ann, ":begin")
    playing = rig.board().snapshot()
    texts += playing.text, (await rig.tap(rig.ann, ":cards")).message.text
    await (finish(rig, 30) if mode == "turns" else rig.command(rig.mod, "end"))
    cards, table = (await rig.tap(rig.bob, ":cards", playing)).message, await rig.table()
    assert not re.search(
        f"{table.id}|[0-9a-f]{{64}}", "".join([*texts, rig.board().text, cards.text])
    )
    fair = (await rig.tap(rig.bob, ":fair", cards)).message
    assert all(each in fair.text for each in (table.id, commitment(table.seed), table.seed.hex()))


async def test_real_dice_keep_guests_in_view_and_their_id_within_reach(rig):
    await rig.command(rig.ann, "start", guests="Mum")
    assert labels(rig.board()) == ["Join", "Begin", "Guests", "Order", "Sit out", "Options"]
    assert not (await rig.options(rig.ann)).has(":set-pace")
    await rig.tap(rig.ann, ":begin")
    cards = (await rig.tap(rig.ann, ":cards")).message
    assert labels(cards) == ["Game ID"]
    page = (await rig.tap(rig.ann, ":fair", cards)).message
    assert (await rig.table()).id in page.text and "seed" not in page.text
