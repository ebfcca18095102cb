"""What players see of ghost games: the button, the board, the count of tries and the ping."""

import pytest

from bot.demo.places import PRIVATE_THREAD
from tests.openapi import check_requests
from tests.wire.chatting import chat as chat
from tests.wire.loaded import daily, erase, fill_cards, game
from tests.wire.staging import EN, faces, note, refused

HOUR, DAY = 3600, 86400


async def result_of(rig, totals, **options):
    await game(rig, totals, **options)
    await rig.wait(10)
    return rig.board(options.get("channel"))


async def begin(rig, person, post):
    return note(await rig.tap(person, ":ghost", post))


async def attempt(rig, person, total, post):
    """Play a whole try, and give its end."""
    await fill_cards(rig, {person: total}, await begin(rig, person, post))
    for _ in range(2):
        await rig.wait(10)
    return await begin(rig, person, post)


def news(channel):
    return [each for each in channel.messages if "beat you" in each.text]


async def test_a_try_has_the_same_dice_and_shows_no_total_ahead(rig):
    await rig.begin(rig.ann, rules="yacht")
    rolls, totals = [], []
    for _ in range(12):
        await rig.tap(rig.ann, ":roll")
        rolls.append(faces(rig.board()))
        await rig.choose(rig.ann, ":score", rig.board().control(":score")["options"][0]["value"])
        totals.append((await rig.table()).game.total(0))
    board = await begin(rig, rig.bob, rig.board())
    assert f"Same dice as Ann: beat **{totals[-1]}**" in board.text
    for roll, total in zip(rolls, [0, *totals], strict=False):
        await rig.tap(rig.bob, ":roll", board)
        assert faces(board) == roll
        assert f"▸**Bob** {total} · 👻 Ann {total}\n" in board.text + "\n"
        assert "<t:" not in board.text
        await rig.choose(rig.bob, ":score", board.control(":score")["options"][0]["value"], board)
    assert "A tie with **Ann**" in board.text
    assert "counts for nothing else" in board.text
    assert f" 1. {totals[0]:>3} {totals[0]:>4} │  7. {totals[6]:>3} {totals[6]:>4}" in board.text
    await rig.wait(10)
    await rig.wait(10)
    assert not news(rig.channel)


@pytest.mark.parametrize(
    ("theirs", "mine", "said"),
    [(18, 110, "Any box will beat 18"), (1465, 18, "1,465 is out of reach"), (110, 110, "to win")],
)
async def test_the_last_round_says_what_it_takes(rig, theirs, mine, said):
    post = await result_of(rig, {rig.ann: theirs})
    await fill_cards(rig, {rig.bob: mine}, await begin(rig, rig.bob, post), until_round=13)
    assert said in (await begin(rig, rig.bob, post)).text


async def test_an_unfinished_try_is_found_in_games_and_can_be_given_up(rig):
    post = await result_of(rig, {rig.ann: 62})
    await rig.turn(rig.bob, await begin(rig, rig.bob, post))
    await rig.restart(down_for=DAY)
    listed = (await rig.command(rig.bob, "games")).message
    assert "Ghost game" in listed.text
    await rig.tap(rig.bob, ":open", listed)
    assert "Round 2 of 13" in listed.text
    await rig.tap(rig.bob, ":quit", listed)
    assert "your one try" in listed.text
    await rig.tap(rig.bob, ":confirm", listed)
    assert refused(await rig.tap(rig.bob, ":ghost", post), "ghost-used")


async def test_refusals_say_why(rig):
    post = await result_of(rig, {rig.ann: 110, rig.bob: 62})
    assert refused(await rig.tap(rig.ann, ":ghost", post), "ghost-own")
    await rig.command(rig.mod, "void", game=(await rig.table()).id)
    await rig.wait(10)
    assert not post.has(":ghost")
    post = await result_of(rig, {rig.ann: 110})
    await rig.command(rig.mod, "ban", player=rig.cyd)
    assert refused(await rig.tap(rig.cyd, ":ghost", post), "banned")
    await erase(rig, rig.ann)
    assert refused(await rig.tap(rig.bob, ":ghost", post), "ghost-gone")


async def test_the_result_counts_tries_and_the_owner_is_pinged_once(rig_on_each_database):
    rig = rig_on_each_database
    post = await result_of(rig, {rig.ann: 62, rig.bob: 18})
    picture = [each.id for each in post.attachments]
    assert "You did not beat **Ann**" in (await attempt(rig, rig.bob, 18, post)).text
    assert not news(rig.channel)
    assert "You beat **Ann**" in (await attempt(rig, rig.cyd, 110, post)).text
    await attempt(rig, rig.mod, 116, post)
    assert "3 tried · best: **Mod** 116" in post.text
    assert [each.id for each in post.attachments] == picture != []
    [told] = news(rig.channel)
    assert told.pinged == [rig.ann]
    assert told.controls[0]["url"].endswith(f"/{post.id}")
    assert "**Cyd** beat you on your own dice: **110** to 62" in told.text
    assert not await rig.rows("SELECT kind FROM posts WHERE kind LIKE 'beaten%'")
    await erase(rig, rig.mod)
    await rig.wait(10)
    await rig.wait(10)
    assert "2 tried · best: **Cyd** 110" in post.text


async def test_a_ping_whose_reply_was_lost_is_not_sent_again_after_a_restart(rig):
    post = await result_of(rig, {rig.ann: 62})
    rig.discord.faults.fail("create_message", status=503, applied=True).always()
    await fill_cards(rig, {rig.bob: 110}, await begin(rig, rig.bob, post))
    await rig.wait(1)
    assert len(news(rig.channel)) == 1
    assert await rig.rows("SELECT ping FROM ghost_tries") == [(1,)]
    rig.discord.faults.clear()
    await rig.restart(down_for=HOUR)
    await rig.wait(10)
    assert len(news(rig.channel)) == 1
    assert await rig.rows("SELECT ping FROM ghost_tries") == [(0,)]


async def test_pings_keep_to_the_limit_and_to_the_owners_wish(rig):
    for _ in range(4):
        await attempt(rig, rig.bob, 110, await result_of(rig, {rig.ann: 62}))
    assert len(news(rig.channel)) == 3
    await rig.tap(rig.ann, "off:pings", (await rig.command(rig.ann, "me")).message)
    await attempt(rig, rig.cyd, 110, rig.board())
    await attempt(rig, rig.cyd, 110, await result_of(rig, {rig.ann: 62}))
    assert len(news(rig.channel)) == 3


@pytest.mark.parametrize("trouble", ["rationed", "deleted"])
async def test_nothing_buries_a_running_game(rig, trouble):
    post = await result_of(rig, {rig.ann: 62})
    await rig.wait(2 * HOUR)
    board = await begin(rig, rig.bob, post)
    await rig.begin(rig.cyd)
    rig.discord.refuse_old_edits = True
    if trouble == "deleted":
        post.delete()
    before = list(rig.channel.messages)
    await fill_cards(rig, {rig.bob: 110}, board)
    for _ in range(4):
        await rig.wait(10)
    assert rig.channel.messages == before
    rig.discord.refuse_old_edits = False
    await rig.wait(600)
    assert len(news(rig.channel)) == 1
    assert ("1 tried" in post.text) == (trouble == "rationed")


async def test_in_a_thread_all_of_it_stays_there(rig):
    thread = rig.channel.add_thread("dice")
    post = await result_of(rig, {rig.ann: 62}, channel=thread)
    await attempt(rig, rig.bob, 110, post)
    assert "1 tried" in post.text
    assert (len(news(thread)), len(news(rig.channel))) == (1, 0)


@pytest.mark.parametrize("has_left", [True, False])
async def test_no_ping_brings_an_owner_back_into_a_private_thread(rig, has_left):
    thread = rig.channel.add_thread("secret", PRIVATE_THREAD)
    thread.add_bot()
    post = await result_of(rig, {rig.ann: 62}, channel=thread)
    if has_left:
        thread.left.add(rig.ann)
    await attempt(rig, rig.bob, 110, post)
    assert [each.pinged for each in news(thread)] == ([] if has_left else [[rig.ann]])
    assert await rig.rows("SELECT ping FROM ghost_tries") == [(0,)]
    check_requests(each for each in rig.discord.requests if each.method == "GET")


async def test_in_a_chat_the_result_counts_tries_too(chat):
    post = await result_of(chat, {chat.ann: 62})
    await chat.wait(DAY)
    board = await begin(chat, chat.bob, post)
    await fill_cards(chat, {chat.bob: 110}, board, until_round=13)
    board = await begin(chat, chat.bob, post)
    await chat.turn(chat.bob, board)
    await chat.wait(10)
    assert "You beat **Ann**" in board.text
    assert "1 tried · best: **Bob**" in post.text
    assert chat.boards()[-1] is post


async def test_a_daily_game_is_offered_once_its_day_has_closed(rig):
    await rig.command(rig.mod, "settings", daily_channel=rig.channel)
    shared = (await rig.tap(rig.ann, ":share", await daily(rig, rig.ann, 62))).message
    assert refused(await rig.tap(rig.bob, ":ghost", shared), "ghost-too-early")
    await rig.wait(DAY)
    await rig.wait(60)
    invitation = rig.channel.messages[-1]
    assert invitation.control(":ghost")["label"] == "Beat the winner"
    await attempt(rig, rig.bob, 110, invitation)
    assert "1 tried · best: **Bob** 110" in shared.text
    assert news(rig.channel)[0].pinged == [rig.ann]


async def test_a_shared_result_offers_a_try_and_counts_it_when_it_may_be_edited(
    rig_on_each_database,
):
    rig = rig_on_each_database
    shared = (await rig.tap(rig.ann, ":share", await result_of(rig, {rig.ann: 62}))).message
    picture = [each.id for each in shared.attachments]
    await rig.wait(2 * HOUR)
    rig.discord.refuse_old_edits = True
    assert "You beat **Ann**" in (await attempt(rig, rig.bob, 110, shared)).text
    assert "tried" not in shared.text
    rig.discord.refuse_old_edits = False
    await rig.restart()
    await rig.wait(1)
    assert "1 tried · best: **Bob** 110" in shared.text
    assert [each.id for each in shared.attachments] == picture != []


@pytest.mark.parametrize("is_daily", [True, False])
@pytest.mark.parametrize("command", ["void", "ban"])
async def test_a_shared_result_offers_no_try_while_it_is_void_or_its_owner_is_banned(
    rig_on_each_database, command, is_daily
):
    rig = rig_on_each_database
    result = await (daily(rig, rig.ann, 62) if is_daily else result_of(rig, {rig.ann: 62}))
    shared = (await rig.tap(rig.ann, ":share", result)).message
    before, [(game_id,)] = shared.text, await rig.rows("SELECT id FROM games")
    about = {"game": game_id} if command == "void" else {"player": rig.ann}
    await rig.command(rig.mod, command, **about)
    await rig.wait(1)
    assert not shared.has(":ghost")
    assert (EN("voided") in shared.text) == (is_daily and command == "void")
    await rig.command(rig.mod, command, **about, off=True)
    await rig.wait(1)
    assert shared.has(":ghost") and shared.text == before


async def test_plain_text_says_it_in_sentences(rig):
    post = await result_of(rig, {rig.ann: 62})
    await rig.tap(rig.bob, "on:plain", (await rig.command(rig.bob, "me")).message)
    board = await begin(rig, rig.bob, post)
    assert (
        "You have 0. At this point **Ann** had 0.\nSame dice as **Ann**: beat **62**"
        in board.content
    )
    end = await attempt(rig, rig.bob, 110, post)
    assert not end.embeds
    assert "13) 110, 62" in end.content
