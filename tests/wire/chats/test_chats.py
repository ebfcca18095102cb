"""Whole games where one person's install is all there is, and only tokens work."""

import json

import pytest

from bot.demo.commands import runnable
from bot.engine.rulesets import house_rules_for
from bot.services.game.timing import DAY, MINUTE
from tests.wire.chatting import each_chat, exits, foreign_server, get_up, group_dm, menu, rest
from tests.wire.watching import moment_on, moves, notes, requests

INVITE = "oauth2/authorize?client_id="


def mover(rig, table):
    return rig.discord.people[table.players[table.movers[0]].user_id]


@each_chat
async def test_a_whole_game_pings_each_turn_and_leaves_one_board(chat, place):
    chat.channel = place(chat)
    await chat.begin(chat.ann, chat.bob, computer="perfect")
    # The clock stands still, so the computer has only the taps to move in.
    while (table := await chat.table()).movers:
        [board] = chat.boards()
        assert (board.pinged, "<t:" in board.text) == ([mover(chat, table)], False)
        await chat.turn(mover(chat, table))
    assert all(map(table.has_full_card, range(3)))
    await chat.wait(1)
    [result] = chat.boards()
    assert "Best of the people" in result.text and (await chat.table(result)).reviewed
    await chat.tap(chat.bob, ":rematch")
    assert chat.board().pinged == [chat.ann]


async def test_a_whole_game_at_a_turn_an_hour_with_a_restart_each_round(chat):
    await chat.begin(chat.ann, chat.bob, rules="yacht")
    while (table := await chat.table()).movers:
        await (chat.restart(down_for=3600) if table.movers[0] else chat.wait(3600))
        await chat.turn(mover(chat, table))
        assert len(chat.boards()) == 1
    assert table.phase == "finished"


@each_chat
async def test_a_game_rests_for_a_week_and_a_restart_at_no_cost(chat, place):
    chat.channel = place(chat)
    first, second = await chat.begin(chat.ann, chat.bob, pace="blitz")
    await chat.tap(first, ":roll")
    made = await moves(chat)
    requests(chat)
    await rest(chat, 4 * DAY)
    await chat.restart(down_for=DAY)
    await chat.bot.wait_until_ready()
    await rest(chat, 2 * DAY)
    assert (await moves(chat), requests(chat)) == (made, [])
    assert not [each for each in chat.discord.requests if "guild_id" in each.params]
    await chat.choose(first, ":score", "chance")
    assert [board.pinged for board in chat.boards()] == [[second]]


@pytest.mark.parametrize("pause", [1, 1000])
async def test_a_whole_party_with_a_computer_calls_each_round(chat, pause):
    people = await chat.begin(chat.ann, chat.bob, mode="party", computer="easy", rules="yacht")
    boards = {person: (await chat.tap(person, ":open")).message for person in people}
    for round_ in range(1, 13):
        assert f"Round {round_} of" in chat.board().text
        for person in people:
            await chat.wait(pause)
            await chat.turn(person, boards[person])
        if pause > 60:
            assert people[0] in chat.board().pinged or round_ == 12
    assert "Game over" in chat.board().text
    assert len(chat.boards()) == (1 if pause == 1 else 13)


async def test_a_party_board_shows_who_has_scored(chat):
    await chat.begin(chat.ann, chat.bob, chat.cyd, mode="party")
    await chat.wait(DAY)
    await chat.turn(chat.bob, (await chat.tap(chat.bob, ":open")).message)
    await chat.wait(2)
    assert ["✅ **Bob**" in board.text for board in chat.boards()] == [True]


async def test_a_board_that_no_token_can_reach_shrinks_at_its_next_tap(chat):
    await chat.begin(chat.ann, chat.bob, chat.cyd)
    await chat.wait(DAY)
    old = chat.board()
    await chat.command(chat.ann, "help")
    assert chat.boards() == [old]
    await chat.command(chat.ann, "leave")
    new = chat.board()
    assert chat.boards() == [old, new] and "Ann" not in new.text
    await chat.tap(chat.bob, ":menu", old)
    assert chat.boards() == [new]


@pytest.mark.parametrize(
    ("mode", "people", "button", "says"),
    [
        ("turns", 2, ":menu", "Nobody moved"),
        ("party", 2, ":open", "Nobody moved"),
        ("party", 2, ":cards", "Nobody moved"),
        ("turns", 1, ":menu", "made way"),
    ],
)
async def test_a_board_whose_game_made_way_says_so_at_any_tap(chat, mode, people, button, says):
    await chat.begin(*[chat.ann, chat.bob][:people], mode=mode)
    old = chat.board()
    await chat.wait(14 * DAY)
    await chat.command(chat.ann, "start")
    await chat.tap(chat.ann, button, old)
    assert says in old.text and chat.board().has(":begin")


async def test_a_finished_partys_old_board_shrinks_at_its_next_tap(chat):
    await chat.begin(chat.ann, chat.bob, mode="party")
    old, ways_out = chat.board(), [await menu(chat, each) for each in (chat.ann, chat.bob)]
    await chat.wait(DAY)
    for person, page in zip((chat.ann, chat.bob), ways_out, strict=True):
        await chat.tap(person, ":end", page)
    assert len(chat.boards()) == 2
    await chat.tap(chat.bob, ":open", old)
    assert ["ended early" in board.text for board in chat.boards()] == [True]


async def test_a_deleted_board_comes_back_with_a_command(chat):
    await chat.begin(chat.ann, chat.bob)
    chat.board().delete()
    await chat.wait(DAY)
    await chat.command(chat.ann, "board")
    assert moment_on(chat.board()) == (1, 0, 0)


async def test_a_board_that_cannot_be_posted_is_not_tried_for_ever(chat):
    first, second = await chat.begin(chat.ann, chat.bob)
    chat.discord.faults.fail("followup", status=403, code=50013).always()
    await chat.turn(first)
    assert moment_on(chat.board()) == (1, 1, 0)
    chat.discord.faults.fail("followup edit_reply", status=400, code=0).always()
    await chat.turn(second)
    for _ in range(20):
        await chat.wait(MINUTE)
    requests(chat)
    await rest(chat, DAY)
    assert (requests(chat), chat.bot.publisher.pending.waiting()) == ([], set())
    chat.discord.faults.clear()
    await chat.tap(first, ":menu")
    assert [(moment_on(each), each.pinged) for each in chat.boards()] == [((2, 0, 0), [first])]


async def test_players_without_the_commands_can_end_leave_and_collect(chat):
    with pytest.raises(ValueError, match="not offered"):
        chat.bob.command(chat.channel, "yahtzee leave")
    await chat.begin(chat.ann, chat.bob)
    await chat.wait(DAY)
    await chat.tap(chat.bob, ":end", await menu(chat, chat.bob))
    assert "1 of 2 want to end: tap ⋯" in chat.board().text
    await chat.tap(chat.ann, ":end", await menu(chat, chat.ann))
    assert ["ended early" in board.text for board in chat.boards()] == [True]
    await chat.begin(chat.ann, chat.bob)
    await chat.play(until_round=2)
    await get_up(chat, chat.ann)
    assert "Collect" not in (await menu(chat, chat.bob)).control(":get-up")["label"]
    await chat.play(until_round=8)
    assert "⋯ to collect" in chat.board().text
    await chat.tap(chat.bob, ":get-up", await menu(chat, chat.bob))
    assert exits(await chat.table()) == {"Ann": "forfeit", "Bob": "retired"}
    assert "**Bob** wins" in chat.board().text


@pytest.mark.parametrize(("begun", "idle"), [(False, 15 * MINUTE), (True, 14 * DAY)])
async def test_an_idle_table_of_several_people_makes_way_in_the_end(chat, begun, idle):
    await chat.command(chat.ann, "start")
    await chat.tap(chat.bob, ":join")
    if begun:
        await chat.tap(chat.ann, ":begin")
    old = chat.board()
    await chat.wait(idle - 1)
    [busy] = (await chat.command(chat.ann, "start")).messages
    assert busy.controls[0]["url"].endswith(f"/@me/{chat.channel.id}/{old.id}")
    await chat.wait(1)
    await chat.command(chat.ann, "start")
    await chat.tap(chat.bob, ":roll" if begun else ":join", old)
    assert ("No result" if begun else "No game this time") in old.text
    assert chat.board().has(":begin")


async def test_each_place_has_its_own_games_standings_and_settings(chat):
    await chat.command(chat.mod, "settings", channel=chat.server_channel, rules="yatzy")
    stranger = foreign_server(chat)
    others = [group_dm(chat), chat.server_channel, stranger, stranger.guild.add_channel("next")]
    await chat.begin(chat.ann, chat.bob)
    table = await chat.play(loser=chat.bob)
    await chat.begin(chat.ann, chat.cyd, channel=stranger)
    await chat.play(stranger)
    await chat.begin(chat.ann)
    listed = []
    for here in (chat.channel, *others):
        text = (await chat.command(chat.ann, "leaderboard", channel=here)).message.text
        listed.append([name for name in ("Bob", "Cyd") if name in text])
    assert (table.options.rules, listed) == ("classic", [["Bob"], [], [], ["Cyd"], []])
    for here in (others[0], chat.server_channel, others[3], chat.ann.dm):
        review = await chat.command(chat.ann, "review", channel=here)
        assert "not finished a game" in notes(review)[0]
        games = (await chat.command(chat.ann, "games", channel=here)).message.text
        assert (table.id if here is chat.ann.dm else "no open games") in games
        assert not (await chat.command(chat.ann, "stats", channel=here)).message.embeds
    found = await chat.command(chat.cyd, "record", channel=chat.server_channel, game=table.id)
    assert "no game with that id" in notes(found)[0]


async def test_a_chat_has_its_own_season_which_ends_with_no_request(rig_on_each_database):
    rig = rig_on_each_database
    rig.ann.has_app, rig.channel = True, group_dm(rig)
    await rig.restart(shard_count=3)
    await rig.begin(rig.ann, rig.bob, rules="yacht")
    await rig.play(loser=rig.bob)
    await rest(rig, 1)
    assert (await rig.table()).reviewed
    rig.discord.requests.clear()
    await rest(rig, 31 * DAY)
    assert rig.discord.requests == []
    assert await rig.rows("SELECT guild_id, user_id FROM titles") == [(-rig.channel.id, rig.ann.id)]


async def test_a_game_goes_on_in_its_chat_when_the_server_adds_the_bot(chat):
    chat.channel = foreign_server(chat)
    await chat.begin(chat.ann, chat.bob)
    chat.channel.guild.add_bot()
    await chat.discord.until(lambda: chat.bot.get_guild(chat.channel.guild.id))
    await chat.play()
    assert len(chat.boards()) == 1
    assert await chat.rows("SELECT DISTINCT guild_id FROM results") == [(-chat.channel.id,)]
    await chat.tap(chat.bob, ":rematch")
    assert (await chat.table()).guild_id == chat.channel.guild.id


async def test_a_private_game_can_be_reopened_once_the_server_has_added_the_bot(chat):
    chat.channel = foreign_server(chat)
    chat.ann.permissions.use_external_apps = False
    offer = (await chat.command(chat.ann, "start")).message
    await chat.tap(chat.ann, ":solo", offer)
    await chat.turn(chat.ann, offer)
    chat.channel.guild.add_bot()
    await chat.discord.until(lambda: chat.bot.get_guild(chat.channel.guild.id))
    games = (await chat.command(chat.ann, "games")).message
    assert "Round 2" in (await chat.tap(chat.ann, ":open", games)).message.text


async def test_export_and_deletion_reach_a_chat(chat):
    await chat.begin(chat.ann, chat.bob)
    await chat.play()
    await chat.begin(chat.ann, chat.bob, chat.cyd)
    await chat.wait(DAY)
    me = (await chat.command(chat.bob, "me", channel=chat.bob.dm)).message
    [file] = (await chat.tap(chat.bob, ":export", me)).message.attachments
    assert len(json.loads(file.data)["games"]) == 2
    await chat.tap(chat.bob, ":delete", me)
    await chat.tap(chat.bob, ":erase", me)
    await rest(chat, 1)
    await chat.tap(chat.cyd, ":menu")
    assert "Bob" not in chat.board().text
    assert "Bob" not in (await chat.command(chat.ann, "leaderboard")).message.text
    assert await chat.rows("SELECT id FROM games WHERE state LIKE ?", f"%{chat.bob.id}%") == []


@each_chat
async def test_every_command_works_or_says_why_not_with_the_link(chat, place):
    chat.channel = place(chat)
    await chat.begin(chat.ann, chat.bob, opponent=chat.bob)
    await chat.play()
    await chat.begin(chat.ann, chat.bob)
    everything = list(runnable(chat.discord.commands))
    offered = [each for each in everything if chat.ann.is_offered(each, chat.channel)]
    assert offered == [each for each in everything if each.name.startswith("yahtzee ")]
    refusals = {chat.bot.words("en")(f"error-{code}") for code in ("server-only", "unexpected")}
    for command in offered:
        options = {"player": chat.bob} if "player" in command.options else {}
        call = await chat.done(chat.ann.command(chat.channel, command.name, **options))
        assert call.messages and not refusals & set(notes(call)), command.name
        assert all(INVITE in note for note in notes(call) if "not a member" in note)


async def test_help_tells_of_nudges_in_a_chat_and_of_clocks_in_a_server(chat):
    async def fine_print(channel):
        page, texts = (await chat.command(chat.ann, "help", channel=channel)).message, []
        for topic in ("turns", "clock", "leaving"):
            await chat.tap(chat.ann, f":{topic}:help", page)
            texts.append(page.text)
        return "".join(texts)

    here, there = await fine_print(chat.channel), await fine_print(chat.server_channel)
    for of_clocks in ("time runs out", "45 seconds", "after a timeout"):
        assert of_clocks in there and of_clocks not in here
    for of_chats in ("No clock runs", "after 2 days", "everyone’s vote"):
        assert of_chats in here and of_chats not in there


async def test_the_daily_game_is_the_chats_own_and_its_day_closes_in_silence(chat):
    board = (await chat.command(chat.ann, "daily")).message
    for _ in range(13):
        await chat.turn(chat.ann, board)
    await chat.tap(chat.ann, ":share", board)
    assert "Rank 1 of 1" in chat.channel.messages[-1].text
    await rest(chat, DAY)
    assert await chat.rows("SELECT guild_id, due_at FROM days") == [(-chat.channel.id, None)]


async def test_a_pace_and_a_thread_are_explained_with_the_link(chat):
    chat.channel = foreign_server(chat)
    [note] = notes(await chat.command(chat.ann, "start", pace="blitz"))
    assert "No clock" in note and INVITE in note
    assert not (await chat.options(chat.ann)).has(":set-pace")
    [busy] = (await chat.command(chat.ann, "start")).messages
    assert f"/{chat.channel.guild.id}/{chat.channel.id}/" in busy.controls[0]["url"]
    [note] = notes(await chat.tap(chat.ann, ":thread", busy))
    assert f"guild_id={chat.channel.guild.id}" in note


@pytest.mark.parametrize(
    "cause", ["use_external_apps", "send_messages", "embed_links", "slowmode", "AutoMod"]
)
async def test_forced_private_answers_are_explained_and_a_solo_game_is_offered(chat, cause):
    chat.channel = foreign_server(chat)
    if cause == "slowmode":
        chat.channel.slowmode = 30 * DAY
        chat.ann.say(chat.channel, "Dice?")
    elif cause == "AutoMod":
        chat.channel.guild.blocked_words.append("ann")
    else:
        setattr(chat.ann.permissions, cause, False)
    before = chat.channel.messages
    await chat.command(chat.ann, "start", rules="yacht", computer="easy")
    [offer] = chat.ann.sees(chat.channel)[len(before) :]
    assert cause.replace("_", " ").casefold() in offer.content.casefold()
    assert "only to you" in offer.content and INVITE in offer.content
    assert await chat.bot.services.tables.in_channel(chat.channel.id) is None
    await chat.tap(chat.ann, ":solo", offer)
    await chat.turn(chat.ann, offer)
    await chat.restart(down_for=7 * DAY)
    board = (
        await chat.tap(chat.ann, ":open", (await chat.command(chat.ann, "games")).message)
    ).message
    for _ in range(11):
        await chat.turn(chat.ann, board)
    await rest(chat, 1)
    assert "Game over · Yacht" in board.text and chat.channel.messages == before
    standings, why = (await chat.command(chat.ann, "leaderboard")).messages
    assert "Ann" in standings.text and "only to you" in why.content


async def test_the_solo_game_keeps_the_house_rules_that_were_asked_for(chat):
    chat.channel = foreign_server(chat)
    chat.ann.permissions.use_external_apps = False
    house = house_rules_for("classic")
    offer = (await chat.command(chat.ann, "start", house=" ".join(house))).message
    await chat.tap(chat.ann, ":solo", offer)
    assert set((await chat.table(offer)).rules.house) == set(house) - {"free_joker"}


@pytest.mark.parametrize("lacking", ["use_external_apps", "embed_links"])
async def test_someone_whose_answers_are_private_can_play_at_anothers_table(chat, lacking):
    chat.channel = foreign_server(chat)
    setattr(chat.bob.permissions, lacking, False)
    await chat.begin(chat.ann, chat.bob)
    for pause in (1, 1, 1, 1, DAY, DAY, DAY):
        await chat.wait(pause)
        await chat.turn(mover(chat, await chat.table()))
        table, [board] = await chat.table(), chat.boards()
        assert not [each for each in chat.channel.history.values() if each.ephemeral]
        assert moment_on(board) == (table.round, table.movers[0], 0)
        assert pause == DAY or board.pinged == [mover(chat, table)]


async def test_a_chat_in_a_server_is_played_by_the_process_that_hears_it(chat):
    chat.channel = foreign_server(chat)
    await chat.restart(shard_count=2, shard_ids=(1,))
    await chat.begin(chat.ann, chat.bob, computer="easy")
    assert (await chat.play()).phase == "finished"
    await rest(chat, 1)
    assert not (await chat.table()).reviewed
    await chat.restart(shard_count=2, shard_ids=(0,))
    await rest(chat, 1)
    assert (await chat.table()).reviewed


@pytest.mark.parametrize("stale", [False, True])
async def test_a_host_with_user_installs_off_keeps_the_commands(rig, stale):
    del rig.discord.application["integration_types_config"]["1"]
    rig.discord.commands.clear()
    if stale:
        # They were turned off after the login, so Discord refuses the first sync.
        await rig.bot.slash.sync(rig.bot.services.db, rig.bot.application_id)
        [refused] = rig.discord.bad_requests
        rig.discord.requests.remove(refused)
    else:
        await rig.restart()
    assert {tuple(each["integration_types"]) for each in rig.discord.commands} == {(0,)}
    assert not rig.bot.slash.failing
    await rig.begin(rig.ann, rig.bob)
    await rig.begin(rig.ann, channel=rig.ann.dm)


async def test_without_the_install_the_menu_leads_to_pings_export_and_deletion(chat):
    await chat.command(chat.ann, "start")
    for step in (":join", ":begin", "end", None):
        page = await menu(chat, chat.bob)
        await chat.tap(chat.bob, ":me", page)
        assert all(map(page.has, (":pings", ":export", ":delete")))
        if step == "end":
            await chat.play()
        elif step:
            await chat.tap(chat.bob if step == ":join" else chat.ann, step)
    await chat.tap(chat.bob, ":delete", page)
    await chat.tap(chat.bob, ":erase", page)
    assert await chat.rows("SELECT 1 FROM results WHERE user_id = ?", chat.bob.id) == []
