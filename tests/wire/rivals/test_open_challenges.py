"""Challenges that name nobody."""

import pytest

from tests.wire.chatting import chat as chat
from tests.wire.staging import EN, at_once, note, refused
from tests.wire.watching import ticks

DAY = 86400


@pytest.fixture
def both(rig_on_each_database):
    return rig_on_each_database


async def waiting(rig):
    return [t.host_id for t in await rig.bot.services.lobbies.open_challenges(rig.guild.id)]


async def players_in(rig, channel):
    table = await rig.table(rig.board(channel))
    assert table.phase == "playing"
    return {player.name for player in table.players}


async def test_it_leaves_the_channel_free_and_begins_in_a_thread_days_later(both):
    rig = both
    await rig.command(rig.ann, "challenge")
    post = rig.board()
    assert ("**Ann** challenges anyone" in post.text, post.pinged) == (True, [])
    assert refused(await rig.tap(rig.ann, ":join", post), "anyone-own")
    await rig.begin(rig.cyd)
    await rig.restart(down_for=2 * DAY)
    assert note(await rig.tap(rig.bob, ":join", post)).text == EN("challenge-begun")
    [thread] = rig.channel.threads
    table = await rig.table(rig.board(thread))
    assert (await players_in(rig, thread), table.options.pace) == ({"Ann", "Bob"}, "relaxed")
    assert (f"<#{thread.id}>" in post.text, post.controls, await waiting(rig)) == (True, [], [])
    if table.players[0].name == "Bob":
        await rig.turn(rig.bob, rig.board(thread))
    assert rig.board(thread).pinged == [rig.ann]


async def test_two_made_at_once_are_one_game_and_other_terms_wait(both):
    rig = both
    await rig.command(rig.cyd, "challenge", rules="polish")
    await rig.command(rig.mod, "challenge", pace="slow")
    await at_once(rig, *(p.command(rig.channel, "yahtzee challenge") for p in (rig.ann, rig.bob)))
    [thread] = rig.channel.threads
    assert await players_in(rig, thread) == {"Ann", "Bob"}
    assert sorted(await waiting(rig)) == sorted([rig.cyd.id, rig.mod.id])


@pytest.mark.parametrize(("pace", "threads"), [("relaxed", 1), ("live", 0)])
async def test_two_who_accept_at_once_get_one_game_and_an_answer_each(both, pace, threads):
    rig = both
    await rig.command(rig.ann, "challenge", pace=pace)
    taps = await at_once(rig, *(p.tap(rig.board(), ":join") for p in (rig.bob, rig.cyd)))
    assert len(rig.channel.threads) == threads
    [place] = rig.channel.threads or [rig.channel]
    names = await players_in(rig, place)
    assert (len(names), len(rig.boards(place))) == (2, 1)
    assert refused(taps["Bob" in names], "anyone-taken")


async def test_a_quick_one_gets_a_thread_if_the_channel_is_busy_by_then(rig):
    await rig.command(rig.ann, "challenge", pace="live")
    post = rig.board()
    await rig.begin(rig.cyd, rig.mod)
    await rig.tap(rig.bob, ":join", post)
    assert await players_in(rig, rig.channel.threads[0]) == {"Ann", "Bob"}


async def test_a_second_points_to_the_first_which_one_tap_withdraws(rig):
    await rig.command(rig.ann, "challenge")
    assert refused(await rig.tap(rig.bob, ":leave"), "not-playing")
    pointer = note(await rig.command(rig.ann, "challenge", rules="polish"))
    assert (pointer.text, await waiting(rig)) == (EN("anyone-twice"), [rig.ann.id])
    await rig.tap(rig.ann, ":withdraw", pointer)
    assert (EN("ending-withdrawn") in rig.board().text, await waiting(rig)) == (True, [])


async def test_games_makes_one_and_lists_it_for_others_to_accept(rig):
    await rig.tap(rig.ann, ":anyone", note(await rig.command(rig.ann, "games")))
    assert not rig.board().ephemeral
    own = note(await rig.command(rig.ann, "games"))
    assert (own.has(":withdraw"), own.has(":anyone"), own.has(":join")) == (True, False, False)
    listed = note(await rig.command(rig.bob, "games", channel=rig.guild.add_channel("other")))
    assert "**Ann** challenges anyone" in listed.text
    await rig.tap(rig.bob, ":join", listed)
    assert await players_in(rig, rig.channel.threads[0]) == {"Ann", "Bob"}
    assert not listed.has(":join")


async def test_it_lapses_kindly_and_can_be_made_again(rig):
    await rig.command(rig.ann, "challenge", rules="polish")
    await rig.wait(3 * DAY - 5)
    assert await waiting(rig) == [rig.ann.id]
    await ticks(rig, 2, 5)
    assert (EN("anyone-lapsed") in rig.board().text, await waiting(rig)) == (True, [])
    assert (rig.board().pinged, "ask again?" in rig.board().text) == ([rig.ann], True)
    await rig.tap(rig.ann, ":anyone")
    table = await rig.table()
    assert (table.awaits_anyone, table.options.rules) == (True, "polish")


async def test_a_lobby_that_nobody_joined_leads_to_one_on_its_rules(rig):
    await rig.command(rig.ann, "start", rules="polish", house="locked")
    await ticks(rig, 16, 60)
    await rig.tap(rig.ann, ":anyone")
    table = await rig.table()
    assert table.awaits_anyone
    assert (table.options.rules, table.options.pace) == ("polish+locked", "relaxed")


async def test_nobody_is_paired_on_the_day_after_a_decline(rig):
    await rig.command(rig.ann, "challenge", player=rig.bob)
    await rig.tap(rig.bob, ":decline")
    await rig.command(rig.bob, "challenge")
    post = rig.board()
    assert refused(await rig.tap(rig.ann, ":join", post), "anyone-not-now")
    await rig.command(rig.ann, "challenge")
    assert len(await waiting(rig)) == 2
    assert not note(await rig.command(rig.bob, "games")).has(":join")
    await rig.wait(DAY + 1)
    await rig.tap(rig.ann, ":join", post)
    assert await waiting(rig) == [rig.ann.id]


async def test_a_ban_ends_one_and_bars_the_way_to_others(rig):
    await rig.command(rig.ann, "challenge")
    await rig.command(rig.mod, "ban", player=rig.ann)
    await rig.command(rig.bob, "challenge")
    assert refused(await rig.tap(rig.ann, ":join"), "banned")
    assert refused(await rig.command(rig.ann, "challenge"), "banned")
    assert (await waiting(rig), rig.channel.threads) == ([rig.bob.id], [])


async def test_nobody_is_paired_with_someone_who_has_left(rig):
    await rig.command(rig.ann, "challenge")
    rig.ann.leave(rig.guild)
    await rig.command(rig.bob, "challenge")
    assert (await waiting(rig), rig.channel.threads) == ([rig.bob.id], [])


async def test_it_goes_with_its_channel(rig):
    other = rig.guild.add_channel("other")
    await rig.command(rig.ann, "challenge", channel=other)
    other.delete()
    await rig.command(rig.bob, "games")
    assert await waiting(rig) == []


async def test_it_goes_with_its_maker_s_data(both):
    rig = both
    await rig.command(rig.ann, "challenge")
    page = (await rig.tap(rig.ann, ":delete", note(await rig.command(rig.ann, "me")))).message
    await rig.tap(rig.ann, ":erase", page)
    await ticks(rig, 2, 5)
    assert (await rig.rows("SELECT * FROM seats"), "Ann" in rig.board().text) == ([], False)


async def test_a_chat_and_a_dm_are_told_what_to_do_instead(chat):
    assert refused(await chat.command(chat.ann, "challenge"), "anyone-in-chat")
    assert refused(await chat.command(chat.ann, "challenge", channel=chat.ann.dm), "anyone-in-dm")


async def test_one_in_a_hidden_channel_is_only_for_those_who_see_it(rig):
    staff = rig.guild.add_channel("staff")
    rig.guild.add_role("Bot", rig.discord.bot, view_channel=True)
    rig.guild.add_role("Staff", rig.ann, rig.cyd).allow_in(staff, view_channel=True)
    rig.guild.add_role("Member", rig.ann, rig.bob, rig.cyd).allow_in(rig.channel, view_channel=True)
    rig.guild.everyone.edit(view_channel=False)
    await rig.command(rig.ann, "challenge", channel=staff)
    assert "Ann" not in note(await rig.command(rig.bob, "games")).text
    await rig.command(rig.bob, "challenge")
    assert len(await waiting(rig)) == 2
    await rig.tap(rig.bob, ":leave")
    await rig.command(rig.cyd, "challenge")
    assert await players_in(rig, staff.threads[0]) == {"Ann", "Cyd"}


async def test_one_in_a_private_thread_stays_there(rig):
    await rig.command(rig.ann, "challenge", channel=(thread := rig.channel.add_thread("us", 12)))
    assert "Ann" not in note(await rig.command(rig.bob, "games")).text
    assert "Ann" in note(await rig.command(rig.bob, "games", channel=thread)).text


async def test_one_in_a_channel_that_was_barred_since_is_not_paired(rig):
    other = rig.guild.add_channel("other")
    await rig.command(rig.ann, "challenge")
    await rig.command(rig.mod, "settings", allow_channel=other)
    assert f"<#{other.id}>" in note(await rig.tap(rig.bob, ":join")).text
    await rig.command(rig.bob, "challenge", channel=other)
    assert len(await waiting(rig)) == 2


async def test_someone_at_their_limit_of_games_neither_makes_nor_accepts_one(rig, monkeypatch):
    monkeypatch.setattr("bot.services.game.lobbies.GAMES_PER_PERSON", 1)
    await rig.command(rig.ann, "challenge")
    post = rig.board()
    await rig.begin(rig.bob)
    assert refused(await rig.tap(rig.bob, ":join", post), "too-many-games", limit=1)
    assert refused(await rig.command(rig.bob, "challenge"), "too-many-games", limit=1)
