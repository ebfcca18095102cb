"""`games` as an inbox, and the note that leads from one slow game to the next."""

from dataclasses import replace

import pytest

from bot.engine.dice import Cup
from bot.services.game.table import Player
from bot.store.queries import games
from tests.rig import game_id_on
from tests.wire.chatting import chat as chat, each_chat, group_dm, rest
from tests.wire.staging import EN, finish, note, refused


@pytest.fixture(autouse=True)
def host_first(monkeypatch):
    monkeypatch.setattr(Cup, "order", lambda _, players: list(range(players)))


async def game(rig, *people, guild=None, pace="slow", **options):
    """Begin a game in a new channel, and give its board."""
    channel = (guild or rig.guild).add_channel(f"table-{len(rig.discord.channels)}")
    await rig.wait(1)
    await rig.begin(*people, channel=channel, pace=pace, **options)
    return rig.board(channel)


async def challenge(rig, host, target):
    channel = rig.guild.add_channel(f"table-{len(rig.discord.channels)}")
    await rig.command(host, "start", channel=channel, pace="slow")
    reserved = Player(target.id, target.name)
    return await rig.bot.services.tables.change(
        game_id_on(rig.board(channel)), lambda t: replace(t, reserved=reserved, by_challenge=True)
    )


async def inbox(rig, person, channel=None):
    return note(await rig.command(person, "games", channel=channel))


async def whole(rig, person, channel=None):
    """The text and the controls' ids of all pages."""
    page, text, ids = await inbox(rig, person, channel), "", []
    for number in range(1, 20):
        text += page.text
        ids += [each.get("custom_id") for each in page.controls]
        if not page.has(f":{number}:games") or page.control(f":{number}:games").get("disabled"):
            break
        await rig.tap(person, f":{number}:games", page)
    return text, ids


def links(message):
    return [each["url"] for each in message.controls if "url" in each]


def address(board):
    guild = board.channel.guild
    return (
        f"https://discord.com/channels/{guild.id if guild else '@me'}/{board.channel.id}/{board.id}"
    )


def notes(call):
    return [each for each in call.messages if each.ephemeral]


async def test_moves_come_by_deadline_then_waits_challenges_and_results(rig_on_each_database):
    rig = rig_on_each_database
    await rig.begin(rig.ann, rig.bob)
    over = (await rig.table()).id
    await finish(rig, 200, 150)
    sent, got = await challenge(rig, rig.ann, rig.bob), await challenge(rig, rig.cyd, rig.ann)
    theirs = await game(rig, rig.bob, rig.ann)
    later = await game(rig, rig.ann, rig.bob, rig.cyd, rig.mod)
    soon = await game(rig, rig.ann, rig.cyd, pace="live")
    text, ids = await whole(rig, rig.ann)
    order = [*map(game_id_on, (soon, later, theirs)), got.id, sent.id, over]
    assert sorted(order, key=text.index) == order
    for said in ("You 0–0 **Bob** +2", "**Cyd** challenges you", "You challenged **Bob**"):
        assert said in text
    assert "Won 200–150 · **Bob**" in text
    assert f"round 1 · <t:{(await rig.table(soon)).timer.deadline:.0f}:R>" in text
    assert {f"1:{got.id}:join", f"1:{over}:rematch"} <= set(ids)
    assert f"1:{sent.id}:join" not in ids
    assert links(await inbox(rig, rig.ann)) == [address(soon)]
    assert "Lost 150–200 · **Ann**" in (await whole(rig, rig.bob, rig.bob.dm))[0]


async def test_only_the_last_five_results_are_read_and_open_games_are_not(rig, monkeypatch):
    for points in range(95, 101):
        await rig.begin(rig.ann, rig.bob)
        await finish(rig, points, 100)
        await rig.wait(1)
    await game(rig, rig.ann, rig.bob)
    await rig.wait(60)
    text, _ = await whole(rig, rig.ann)
    assert "95–100" not in text
    assert text.index("Tied 100–100") < text.index("Lost 96–100")
    read, load = [], games.load
    monkeypatch.setattr(games, "load", lambda db, key: read.append(key) or load(db, key))
    await inbox(rig, rig.ann, rig.ann.dm)
    assert len(read) == 5


async def test_a_daily_game_opens_and_has_no_rematch(rig):
    board = (await rig.command(rig.ann, "daily")).message
    assert (await inbox(rig, rig.ann)).has(":open")
    for _ in range(13):
        await rig.turn(rig.ann, board)
    page = await inbox(rig, rig.ann)
    assert ("Last results" in page.text, page.has(":rematch"), links(page)) == (True, False, [])


async def test_a_partys_open_round_stays_secret(rig):
    await rig.begin(rig.ann, rig.bob, mode="party")
    board = note(await rig.tap(rig.bob, ":open"))
    await rig.turn(rig.bob, board)
    assert (await rig.table()).game.total(1)
    page = await inbox(rig, rig.ann)
    assert "You 0–0 **Bob**" in page.text
    assert page.has(":open")


async def test_a_dm_covers_every_server_and_chat_also_in_plain_text(rig):
    far, chat = rig.discord.add_guild(), group_dm(rig)
    await rig.discord.until(lambda: rig.bot.get_guild(far.id))
    rig.bot.get_guild(far.id).name = "[x](y) @everyone"
    rig.ann.has_app = True
    await rig.begin(rig.ann, rig.bob, channel=chat)
    boards = [await game(rig, rig.ann, rig.bob, guild=far), rig.board(chat)]
    assert "no open games" in (await inbox(rig, rig.ann)).text
    rig.bot.services.privacy.plain.add(rig.ann.id)
    page = await inbox(rig, rig.ann, rig.ann.dm)
    assert not page.embeds
    assert all(f"({address(board)})" in page.content for board in boards)
    assert "\\[x\\](y) @\u200beveryone" in page.content


async def test_refresh_shows_a_move_made_elsewhere_and_a_page_that_is_gone(rig):
    board = await game(rig, rig.bob, rig.ann)
    page, cache = await inbox(rig, rig.ann), rig.bot.services.tables._cache
    stale = replace(cache[game_id_on(board)])
    await rig.turn(rig.bob, board)
    cache[stale.table.id] = stale
    page.control(":0:games")["custom_id"] = "1:7:games"
    await rig.tap(rig.ann, ":7:games", page)
    assert "Your move" in page.text
    assert links(page) == [address(rig.board(board.channel))]


async def test_only_the_games_on_the_page_are_checked_against_discord(rig):
    threads = [rig.channel.add_thread(f"t{number}") for number in range(12)]
    for thread in threads:
        await rig.begin(rig.ann, channel=thread)
        thread.archive()
    await rig.restart()
    page = await inbox(rig, rig.ann)
    asked = [each for each in rig.discord.requests if each.name == "get_channel"]
    assert 0 < len(asked) == page.text.count("-# ") < len(threads)


async def test_a_slow_move_leads_to_the_most_urgent_game_with_people_anywhere(rig):
    far = rig.discord.add_guild()
    await rig.discord.until(lambda: rig.bot.get_guild(far.id))
    await game(rig, rig.ann)
    first = await game(rig, rig.ann, rig.cyd, guild=far)
    second, third = await game(rig, rig.ann, rig.mod), await game(rig, rig.ann, rig.bob)
    said = note(await rig.turn(rig.ann, third))
    assert (said.text, links(said)) == ("It is also your move against **Cyd**.", [address(first)])
    await rig.tap(rig.ann, ":roll", first)
    await rig.tap(rig.ann, ":roll", first)
    await rig.tap(rig.ann, ":roll", first)
    take = next(c["custom_id"] for c in first.controls if c["custom_id"].endswith(":take"))
    assert links(note(await rig.tap(rig.ann, take, first))) == [address(second)]
    assert not notes(await rig.turn(rig.ann, second))


async def test_a_fast_move_looks_for_no_other_game(rig, monkeypatch):
    await game(rig, rig.ann, rig.cyd)
    await rig.begin(rig.ann, rig.bob)
    monkeypatch.delattr(games, "open_for")
    assert not notes(await rig.turn(rig.ann))


@pytest.mark.parametrize("in_dm", [True, False])
async def test_accept_refreshes_the_page_and_links_to_the_game(rig, in_dm):
    await rig.command(rig.ann, "challenge", player=rig.bob)
    page = await inbox(rig, rig.bob, rig.bob.dm if in_dm else None)
    told = note(await rig.tap(rig.bob, ":join", page))
    assert ("You 0–0 **Ann**" in page.text, page.has(":join")) == (True, False)
    assert (told.text, links(told)) == (EN("challenge-begun"), [address(rig.board())])


async def test_accepting_a_challenge_that_is_off_takes_it_off_the_page(rig):
    await rig.command(rig.ann, "challenge", player=rig.bob)
    page = await inbox(rig, rig.bob)
    await rig.tap(rig.ann, ":leave")
    assert refused(await rig.tap(rig.bob, ":join", page), "challenge-over")
    assert page.text.splitlines() == [EN("games-none"), EN("anyone-offer")]


async def test_accept_in_a_chats_own_inbox_brings_its_board_after_a_restart(chat):
    chat.bob.has_app = True
    await chat.command(chat.ann, "challenge", player=chat.bob)
    page = await inbox(chat, chat.bob)
    await chat.restart()
    assert note(await chat.tap(chat.bob, ":join", page)).text == EN("challenge-begun")
    assert (chat.board().has(":roll"), page.has(":join")) == (True, False)


@pytest.mark.parametrize("tapper", ["ann", "bob"])
async def test_accepting_out_of_a_chats_reach_says_what_to_tap_and_that_begins_play(chat, tapper):
    await chat.command(chat.ann, "challenge", player=chat.bob)
    lobby = chat.board()
    await chat.restart()
    told = note(await chat.tap(chat.bob, ":join", await inbox(chat, chat.bob, chat.bob.dm)))
    assert (told.text, links(told)) == (EN("challenge-tap", button="Accept"), [address(lobby)])
    await rest(chat, 3600)
    assert not notes(await chat.tap(getattr(chat, tapper), ":join", lobby))
    assert (len(chat.boards()), chat.board().pinged) == (1, [chat.ann])
    await chat.turn(chat.ann)
    assert (await chat.table()).movers == (1,)


@pytest.mark.parametrize("in_dm", [True, False])
async def test_a_solo_rematch_says_so_if_it_will_count_elsewhere(rig, in_dm):
    await rig.begin(rig.ann)
    await finish(rig, 200)
    place = rig.ann.dm if in_dm else rig.channel
    page = await inbox(rig, rig.ann, place)
    said = [each.text for each in notes(await rig.tap(rig.ann, ":rematch", page))]
    assert said == ([EN("rematch-counts-here")] if in_dm else [])
    assert (rig.board(place).has(":begin"), EN("inbox-alone") in page.text) == (True, True)


@each_chat
@pytest.mark.parametrize("challenged", [False, True])
async def test_a_link_from_a_dm_leads_to_a_chats_board(chat, place, challenged):
    chat.channel = place(chat)
    if challenged:
        await chat.command(chat.ann, "challenge", player=chat.bob)
        await chat.tap(chat.bob, ":join")
    else:
        await chat.begin(chat.ann, chat.bob)
    await chat.restart()
    assert links(await inbox(chat, chat.ann, chat.ann.dm)) == [address(chat.board())]
