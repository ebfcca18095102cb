"""Bans, and results that have to be earned, as members and admins meet them."""

import json

import pytest

from bot.store.queries.standings import MEASURES
from tests.wire.loaded import daily, erase, game, listed
from tests.wire.staging import EN, note, refused, results

DAY = 86400


@pytest.fixture
def rig(rig_on_each_database):
    return rig_on_each_database


async def leaderboards(rig):
    return {by: await listed(rig, by=by) for by in MEASURES}


async def test_one_box_games_earn_nothing(rig):
    for _ in range(3):
        await rig.begin(rig.ann, rig.bob)
        await rig.play(until_round=2)
        await rig.command(rig.bob, "leave")
        assert EN("decided-short", boxes=6) in rig.board().text.replace("\n", " ")
        await rig.command(rig.ann, "leave")
        assert EN("ending-unearned") in rig.board().text
    for table in ("results", "ratings", "standings", "season_points"):
        assert await rig.rows(f"SELECT * FROM {table}") == []


async def test_a_banned_member_is_refused_everywhere_but_in_other_places(rig):
    await rig.command(rig.mod, "night", time="20")
    [sign_up] = rig.channel.messages
    shared = await daily(rig, rig.ann, 110)
    await game(rig, {rig.ann: 110, rig.bob: 62})
    result = rig.board()
    await rig.command(rig.mod, "ban", player=rig.ann)
    await rig.restart()
    calls = [await rig.command(rig.ann, name) for name in ("start", "daily")]
    calls += [await rig.tap(rig.ann, ":rematch", result), await rig.tap(rig.ann, ":share", shared)]
    await rig.command(rig.bob, "start")
    calls += [await rig.tap(rig.ann, ":join"), await rig.tap(rig.ann, ":attend", sign_up)]
    assert all(refused(call, "banned") for call in calls)
    for elsewhere in (rig.ann.dm, rig.discord.add_guild().add_channel()):
        assert (await rig.command(rig.ann, "start", channel=elsewhere)).message.has(":begin")


async def test_a_ban_takes_them_out_of_open_games_and_hands_nobody_a_win(rig):
    lobby = rig.guild.add_channel("lobby")
    await rig.command(rig.cyd, "start", channel=lobby)
    await rig.tap(rig.ann, ":join", rig.board(lobby))
    await rig.begin(rig.ann, rig.bob)
    await rig.play(until_round=9)
    answer = note(await rig.command(rig.mod, "ban", player=rig.ann))
    assert EN("ban-left", count=2) in answer.text
    await rig.wait(1)
    assert "Ann" not in rig.board(lobby).text
    await rig.play()
    assert {person: won for person, (_, _, won) in (await results(rig)).items()} == {rig.bob: 0}


async def test_a_daily_game_waits_while_its_player_is_banned_and_then_goes_on(rig):
    own = (await rig.command(rig.ann, "daily")).message
    await rig.turn(rig.ann, own)
    await rig.tap(rig.ann, ":roll", own)
    before = await rig.table(own)
    answer = note(await rig.command(rig.mod, "ban", player=rig.ann))
    inbox = note(await rig.command(rig.ann, "games", channel=rig.ann.dm))
    box = own.control(":score")["options"][0]["value"]
    calls = [await rig.tap(rig.ann, suffix, own) for suffix in (":hold:0", ":roll")]
    calls += [await rig.choose(rig.ann, ":score", box, own), await rig.command(rig.ann, "daily")]
    calls += [await rig.tap(rig.ann, ":open", inbox)]
    assert all(refused(call, "banned") for call in calls)
    assert await rig.table(own) == before
    await rig.tap(rig.mod, ":unban", answer)
    own = (await rig.command(rig.ann, "daily")).message
    for _ in range(12):
        await rig.turn(rig.ann, own)
    assert "Ann" in str(await listed(rig, by="daily"))


async def test_a_ban_hides_standings_and_lifting_it_brings_all_back(rig):
    for _ in range(3):
        await game(rig, {rig.ann: 110, rig.bob: 62})
    await daily(rig, rig.ann, 110)
    await rig.done(rig.mod.command(rig.channel, "yahtzee-admin season", channel=rig.channel))
    post, before = rig.channel.messages[-1], await leaderboards(rig)
    assert all("Ann" in str(lines) for lines in before.values())
    answer = note(await rig.command(rig.mod, "ban", player=rig.ann))
    await rig.wait(60)
    during = await leaderboards(rig)
    assert "Ann" not in str(during) + post.text
    assert during["wins"] == ["`1.` Bob · 0 wins in 3 games"]
    await rig.tap(rig.mod, ":unban", answer)
    await rig.wait(60)
    assert await leaderboards(rig) == before and "Ann" in post.text


async def test_a_title_goes_to_the_next_during_a_ban_and_comes_back_after_it(rig):
    await game(rig, {rig.ann: 116, rig.bob: 110, rig.cyd: 62})
    await rig.command(rig.mod, "ban", player=rig.ann)
    await rig.wait(25 * DAY)
    assert await rig.rows("SELECT user_id FROM titles") == [(rig.bob.id,)]
    await rig.command(rig.mod, "ban", player=rig.ann, off=True)
    await rig.wait(1)
    assert await rig.rows("SELECT user_id FROM titles") == [(rig.ann.id,)]


async def test_a_ban_is_exported_and_outlasts_deletion(rig):
    await rig.command(rig.mod, "ban", player=rig.ann)
    privacy = await rig.tap(rig.ann, ":privacy", note(await rig.command(rig.ann, "me")))
    assert "ban outlasts deletion" in privacy.message.text
    menu = note(await rig.command(rig.ann, "me"))
    [export] = (await rig.tap(rig.ann, ":export", menu)).message.attachments
    assert json.loads(export.data)["bans"] == [{"guild_id": rig.guild.id}]
    await erase(rig, rig.ann)
    assert refused(await rig.command(rig.ann, "start"), "banned")


async def test_the_list_and_the_refusals(rig):
    assert note(await rig.command(rig.mod, "ban")).text == EN("bans-none")
    assert refused(await rig.command(rig.ann, "ban", player=rig.bob), "admin-only")
    assert refused(await rig.command(rig.mod, "ban", player=rig.bob, off=True), "not-banned")
    assert refused(await rig.command(rig.mod, "ban", player=rig.discord.bot), "ban-bot")
    people = [rig.discord.add_person(f"P{number}") for number in range(10)]
    for person in (*people, people[0]):
        await rig.command(rig.mod, "ban", player=person)
    page = note(await rig.command(rig.mod, "ban"))
    first = page.text
    await rig.tap(rig.mod, "1:1:bans", page)
    assert all((first + page.text).count(person.mention) == 1 for person in people)
    assert not page.pinged


async def test_a_ban_gives_the_last_one_in_no_win(rig):
    await rig.begin(rig.ann, rig.bob)
    await rig.play(until_round=9)
    await rig.command(rig.bob, "leave")
    await rig.command(rig.mod, "ban", player=rig.ann)
    assert not (await rig.table()).is_open
    assert await results(rig) == {}


async def test_a_full_card_does_not_outlast_a_ban(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    await rig.play(until_round=13)
    await rig.turn(first)
    old = rig.board().snapshot()
    await rig.command(rig.mod, "ban", player=first)
    assert refused(await rig.tap(first, ":undo", old), "not-playing")
    await rig.play()
    assert list(await results(rig)) == [second]


async def test_a_sign_up_comes_back_with_its_member(rig):
    await rig.command(rig.mod, "night", time="20")
    [sign_up] = rig.channel.messages
    await rig.tap(rig.ann, ":attend", sign_up)
    for off in (False, True):
        await rig.command(rig.mod, "ban", player=rig.ann, off=off)
        await rig.wait(1)
        assert ("Ann" in sign_up.text) == off
