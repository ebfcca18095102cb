import pytest

from bot.services.game import lobbies
from bot.services.game.timing import DAY, MINUTE
from tests.rig import game_id_on
from tests.wire.staging import (
    EN,
    at_once,
    faces,
    half_way,
    held,
    near_the_end,
    note,
    refused,
    results,
)


async def test_two_starts_at_once_make_one_game_and_a_link_to_it(rig):
    starts = (person.command(rig.channel, "yahtzee start") for person in (rig.ann, rig.bob))
    [second] = (call for call in await at_once(rig, *starts) if call.message.ephemeral)
    [board] = rig.channel.messages
    assert refused(second, "channel-busy", game=game_id_on(board))
    link = f"https://discord.com/channels/{rig.guild.id}/{rig.channel.id}/{board.id}"
    assert note(second).controls[0]["url"] == link
    assert await rig.rows("SELECT COUNT(*) FROM games") == [(1,)]


async def test_the_offered_thread_gets_one_table_with_the_options_that_were_asked_for(rig):
    await rig.command(rig.ann, "start")
    options = {"rules": "yatzy", "pace": "slow", "computer": "hard", "hints": True}
    offer = note(await rig.command(rig.bob, "start", **options))
    lagging = offer.snapshot()
    await at_once(rig, rig.bob.tap(offer, ":thread"), rig.bob.tap(offer, ":thread"))
    assert refused(await rig.tap(rig.bob, ":thread", lagging), "stale")
    [thread] = rig.channel.threads
    table = await rig.table(rig.board(thread))
    assert (table.options.rules, table.options.pace, table.options.hints) == ("yatzy", "slow", True)
    assert [player.name or player.level for player in table.players] == ["Bob", "hard"]
    assert (offer.text, offer.controls) == (f"Your table is ready in <#{thread.id}>.", [])
    assert not note(await rig.command(rig.cyd, "start", channel=thread)).has(":thread")


async def test_a_thread_that_may_not_be_made_names_the_permission(rig):
    await rig.command(rig.ann, "start")
    rig.channel.permissions.create_public_threads = False
    offer = note(await rig.command(rig.bob, "start"))
    assert refused(await rig.tap(rig.bob, ":thread", offer), "no-thread")


async def test_an_idle_solo_game_makes_way_and_goes_on_in_private(rig):
    await rig.begin(rig.ann)
    await near_the_end(rig, 150)
    old, lagging = rig.board(), rig.board().snapshot()
    await rig.wait(10 * MINUTE - 1)
    assert refused(await rig.command(rig.bob, "start"), "channel-busy", game=game_id_on(old))
    await rig.wait(1)
    await rig.command(rig.bob, "start")
    await rig.wait(1)
    assert "Paused" in old.text
    assert refused(await rig.tap(rig.bob, ":open", old), "not-playing")
    assert faces(note(await rig.tap(rig.ann, ":open", old))) == [2, 3, 4, 5, 6]
    assert held(note(await rig.tap(rig.ann, ":hold:0", lagging))) == [0]

    listing = note(await rig.command(rig.ann, "games"))
    await rig.tap(rig.ann, ":open", listing)
    await rig.choose(rig.ann, ":score", "ones", listing)
    assert await results(rig) == {rig.ann: (150, 1, 0)}
    assert "**Ann** scored 150" in listing.text
    assert "**Bob** (host)" in rig.board().text


@pytest.mark.parametrize("mode", ["turns", "party"])
async def test_a_won_game_that_has_made_way_still_ends_by_its_clock(rig, mode):
    await rig.begin(rig.ann, rig.bob, pace="slow", mode=mode)
    old = rig.board()
    await half_way(rig, 10, 10)
    await rig.command(rig.bob, "leave")
    await rig.wait(10 * MINUTE)
    await rig.command(rig.cyd, "start")
    assert (await rig.table(old)).parked
    for _ in range(12):
        await rig.wait(DAY)
    assert {person: won for person, (_, _, won) in (await results(rig)).items()} == {
        rig.ann: 1,
        rig.bob: 0,
    }


async def test_an_old_board_says_that_it_has_made_way_once_discord_allows_the_edit(rig):
    await rig.begin(rig.ann)
    old = rig.board()
    await rig.wait(2 * 60 * MINUTE)
    rig.discord.refuse_old_edits = True
    await rig.command(rig.bob, "start")
    await rig.wait(1)
    assert "Paused" not in old.text
    rig.discord.refuse_old_edits = False
    await rig.wait(MINUTE)
    assert "Paused" in old.text


async def test_a_game_with_company_never_makes_way(rig):
    await rig.begin(rig.ann, rig.bob, pace="slow")
    await rig.wait(60 * MINUTE)
    call = await rig.command(rig.cyd, "start")
    assert refused(call, "channel-busy", game=game_id_on(rig.board()))


async def test_games_lists_mine_in_this_server_with_those_to_move_in_first(rig):
    listed = note(await rig.command(rig.ann, "games"))
    assert listed.text.splitlines() == [EN("games-none"), EN("anyone-offer")]
    waiting, lobby, others = (rig.guild.add_channel(name) for name in "abc")
    await rig.begin(rig.ann)
    first, _ = await rig.begin(rig.ann, rig.bob, channel=waiting)
    if first is rig.ann:
        await rig.turn(rig.ann, rig.board(waiting))
    await rig.wait(1)
    await rig.command(rig.ann, "start", channel=lobby)
    await rig.begin(rig.bob, channel=others)
    await rig.begin(rig.ann, channel=rig.ann.dm)
    text = note(await rig.command(rig.ann, "games")).embeds[0]["description"]
    assert text.partition("Waiting")[0].count("-# ") == 1
    lines = [line for line in text.splitlines() if line.startswith("-# ")]
    for line, channel in zip(lines, (rig.channel, waiting, lobby), strict=True):
        assert f"/{channel.id}/{rig.board(channel).id})" in line


async def test_a_person_past_their_limit_can_neither_start_nor_join(rig, monkeypatch):
    monkeypatch.setattr(lobbies, "GAMES_PER_PERSON", 2)
    free, bobs = rig.guild.add_channel("free"), rig.guild.add_channel("bobs")
    await rig.command(rig.ann, "start", channel=rig.ann.dm)
    await rig.command(rig.ann, "start")
    await rig.command(rig.ann, "start", channel=rig.guild.add_channel("second"))
    await rig.command(rig.bob, "start", channel=bobs)
    assert refused(await rig.command(rig.ann, "start", channel=free), "too-many-games", limit=2)
    assert refused(await rig.tap(rig.ann, ":join", rig.board(bobs)), "too-many-games", limit=2)
    await rig.command(rig.ann, "leave")
    await rig.tap(rig.ann, ":join", rig.board(bobs))
    assert "**Bob** (host), **Ann**\n" in rig.board(bobs).text


async def test_a_servers_limit_leaves_out_private_games(rig_on_each_database, monkeypatch):
    rig = rig_on_each_database
    monkeypatch.setattr(lobbies, "GAMES_PER_SERVER", 2)
    second, third = rig.guild.add_channel("second"), rig.guild.add_channel("third")
    await rig.command(rig.cyd, "daily")
    await rig.begin(rig.ann)
    await rig.wait(10 * MINUTE)
    await rig.command(rig.bob, "start")
    await rig.command(rig.bob, "start", channel=second)
    assert rig.boards(second)
    call = await rig.command(rig.cyd, "start", channel=third)
    assert refused(call, "too-many-server-games", limit=2)
    await rig.command(rig.cyd, "start", channel=rig.cyd.dm)
    assert rig.boards(rig.cyd.dm)


async def test_a_member_who_may_not_open_threads_is_offered_none(rig):
    await rig.command(rig.ann, "start")
    rig.bob.permissions.create_public_threads = False
    assert not (await rig.command(rig.bob, "start")).message.has(":thread")
    assert (await rig.command(rig.cyd, "start")).message.has(":thread")


async def test_a_party_of_one_makes_way_like_any_solo_game(rig):
    await rig.begin(rig.ann, mode="party", pace="slow")
    party = rig.board()
    await rig.wait(600)
    await rig.command(rig.bob, "start")
    await rig.wait(1)
    assert "Paused" in party.text
    assert rig.board().control(":begin")["label"] == "Play alone"
    private = (await rig.tap(rig.ann, ":open", party)).message
    for _ in range(13):
        await rig.turn(rig.ann, private)
    assert "Game over" in party.text
    assert len(rig.boards()) == 2


async def test_ones_own_solo_game_can_be_put_aside_for_the_new_one(rig):
    await rig.begin(rig.ann)
    await rig.turn(rig.ann)
    solo = rig.board()
    assert not note(await rig.command(rig.bob, "start")).has(":aside")
    offer = note(await rig.command(rig.ann, "start", rules="polish", opponent=rig.bob))
    await rig.tap(rig.ann, ":aside", offer)
    assert offer.text == EN("put-aside")
    assert (await rig.table()).options.rules == "polish" and rig.board().pinged == [rig.bob]
    assert "Round 2 of" in (await rig.tap(rig.ann, ":open", solo)).message.text


async def test_a_game_that_a_friend_has_joined_since_is_not_put_aside(rig):
    await rig.begin(rig.ann)
    offer = note(await rig.command(rig.ann, "start"))
    await rig.tap(rig.bob, ":join")
    again = (await rig.tap(rig.ann, ":aside", offer)).message
    assert "already has a game" in again.text and not again.has(":aside")
    assert len(rig.boards()) == 1 and (await rig.table()).holds_channel


async def test_a_game_that_is_still_on_the_clock_is_not_put_aside(rig):
    await rig.begin(rig.ann, rig.bob)
    await rig.play(until_round=3)
    await rig.command(rig.bob, "leave")
    assert not note(await rig.command(rig.ann, "start")).has(":aside")
