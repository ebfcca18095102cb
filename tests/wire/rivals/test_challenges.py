"""Challenging someone, and their answer."""

import pytest

from tests.services.club import stored_about
from tests.wire.chatting import chat as chat
from tests.wire.staging import EN, at_once, finish, note, refused
from tests.wire.watching import ticks

DAY = 86400


async def challenge(rig, by=None, whom=None, **options):
    return await rig.command(by or rig.ann, "challenge", player=whom or rig.bob, **options)


def pinged(channel):
    return [person.name for message in channel.messages for person in message.pinged]


async def test_one_tap_accepts_and_begins_and_nobody_else_gets_in(rig):
    await challenge(rig, rules="polish", house="locked")
    assert (pinged(rig.channel), "**Ann** challenges **Bob**" in rig.board().text) == (
        ["Bob"],
        True,
    )
    for person in (rig.ann, rig.cyd):
        for suffix in (":join", ":decline"):
            assert refused(await rig.tap(person, suffix), "challenge-not-yours")
    await rig.tap(rig.bob, ":join")
    table = await rig.table()
    assert (table.phase, table.options.rules, len(table.players)) == ("playing", "polish+locked", 2)
    assert (len(rig.boards()), rig.board().has(":join")) == (1, False)


async def test_it_is_in_a_member_s_apps_menu(rig):
    await rig.done(rig.ann.use_app(rig.channel, EN("apps-challenge"), rig.bob))
    assert (await rig.table()).reserved.name == "Bob"


async def test_it_works_in_a_chat_and_lapses_there_too(chat):
    await challenge(chat)
    await chat.tap(chat.bob, ":join")
    await finish(chat, 200, 100)
    await chat.tap(chat.bob, ":rematch")
    assert (await chat.table()).reserved.name == "Ann"
    await ticks(chat, 16, 60)
    assert refused(await chat.tap(chat.ann, ":join"), "challenge-over")
    assert EN("ending-lapsed") in chat.board().text


async def test_yourself_a_bot_a_stranger_and_a_banned_member_get_a_clear_answer(rig):
    await rig.command(rig.mod, "ban", player=rig.bob)
    rig.cyd.leave(rig.guild)
    whom = {rig.ann: "challenge-you", rig.discord.bot: "challenge-bot", rig.bob: "opponent-banned"}
    for person, code in (whom | {rig.cyd: "challenge-stranger"}).items():
        assert refused(await challenge(rig, whom=person, pace="slow"), code)
    assert refused(await challenge(rig, rig.bob, rig.ann, pace="slow"), "banned")
    assert (rig.boards(), rig.channel.threads) == ([], [])


async def test_a_decline_stops_every_kind_of_ping_from_that_person_for_a_day(rig):
    await challenge(rig)
    await rig.tap(rig.bob, ":decline")
    assert EN("ending-declined") in rig.board().text
    await rig.restart(down_for=DAY - 60)
    assert "did not ping" in (await challenge(rig)).messages[-1].text
    await rig.tap(rig.ann, ":leave")
    await rig.command(rig.ann, "start", opponent=rig.bob)
    await rig.command(rig.ann, "leave")
    assert pinged(rig.channel) == ["Bob"]
    await ticks(rig, 2, 60)
    assert await rig.rows("SELECT * FROM declines") == []
    await challenge(rig)
    assert pinged(rig.channel) == ["Bob", "Bob"]


async def test_someone_whose_pings_are_off_is_not_pinged(rig):
    await rig.bot.services.privacy.set_pings(rig.bob.id, False)
    await challenge(rig)
    assert pinged(rig.channel) == []


@pytest.mark.parametrize(
    ("pace", "seconds"), [("live", 900), ("slow", 3 * DAY), ("relaxed", 3 * DAY)]
)
async def test_it_lapses(rig, pace, seconds):
    await challenge(rig, pace=pace)
    [place] = rig.channel.threads or [rig.channel]
    await rig.wait(seconds - 5)
    assert rig.board(place).has(":join")
    await ticks(rig, 2, 5)
    assert EN("ending-lapsed") in rig.board(place).text
    assert [each.name for each in rig.board(place).pinged] == ["Bob" if pace == "live" else "Ann"]


async def test_ten_slow_ones_each_get_a_thread_and_hold_no_channel(rig):
    for number in range(10):
        await challenge(rig, whom=rig.discord.add_person(f"P{number}"), pace="relaxed")
    assert [each.name for each in rig.channel.threads] == [f"Ann vs P{n}" for n in range(10)]
    assert [len(rig.boards(each)) for each in (rig.channel, *rig.channel.threads)] == [0] + [1] * 10


async def test_a_busy_channel_or_thread_gives_it_a_thread(rig):
    await rig.begin(rig.cyd, rig.mod)
    [link] = note(await challenge(rig)).controls
    [thread] = rig.channel.threads
    assert link["url"].endswith(f"{thread.id}/{rig.board(thread).id}")
    await challenge(rig, whom=rig.cyd, channel=thread)
    assert [each.name for each in rig.channel.threads] == ["Ann vs Bob", "Ann vs Cyd"]


async def test_with_no_thread_to_be_had_it_takes_the_channel_or_says_that_it_is_busy(rig):
    rig.discord.faults.fail("create_thread", status=400, code=160006)
    await challenge(rig, pace="relaxed")
    rig.channel.allow(create_public_threads=False)
    assert "already has a game" in note(await challenge(rig, whom=rig.cyd)).text
    assert (len(rig.boards()), rig.channel.threads) == (1, [])


async def test_a_rematch_is_a_challenge_and_two_at_once_make_one_game(rig):
    await challenge(rig)
    await rig.tap(rig.bob, ":join")
    await finish(rig, 200, 100)
    result, before = rig.board(), await rig.table()
    await at_once(rig, rig.ann.tap(result, ":rematch"), rig.bob.tap(result, ":rematch"))
    table = await rig.table()
    assert [p.name for p in table.players] == [p.name for p in before.players][::-1]
    assert (table.phase, table.by_challenge, rig.channel.threads) == ("playing", True, [])
    assert note(await rig.tap(rig.ann, ":rematch", result)).text.startswith("That rematch is open")


@pytest.mark.parametrize("how", ["ban", "deletion"])
async def test_it_is_off_when_the_person_challenged_goes(rig, how):
    await challenge(rig)
    services = rig.bot.services
    assert (await stored_about(services, rig.bob.id))["invitations"] == [(await rig.table()).id]
    if how == "ban":
        await rig.command(rig.mod, "ban", player=rig.bob)
    else:
        await services.privacy.erase(rig.bob.id)
    await ticks(rig, 2, 10)
    [(state,)] = await rig.rows("SELECT state FROM games")
    assert ("Bob" in state, EN("ending-withdrawn") in rig.board().text) == (False, True)


async def test_deletion_reaches_a_challenge_that_was_declined(rig):
    await challenge(rig)
    await rig.tap(rig.bob, ":decline")
    await rig.bot.services.privacy.erase(rig.bob.id)
    [(state,)] = await rig.rows("SELECT state FROM games")
    assert str(rig.bob.id) not in state


async def test_from_the_inbox_in_a_dm_a_rematch_goes_where_the_game_was(rig):
    async def tap_in_inbox(person, suffix):
        inbox = note(await rig.command(person, "games", channel=person.dm))
        return note(await rig.tap(person, suffix, inbox)), inbox

    await rig.begin(rig.ann, rig.bob)
    await finish(rig, 200, 100)
    rig.ann.leave(rig.guild)
    assert (await tap_in_inbox(rig.ann, ":rematch"))[0].text.startswith("I cannot open")
    rig.ann.come_back(rig.guild)
    await tap_in_inbox(rig.ann, ":rematch")
    assert rig.board().pinged == [rig.bob]
    told, inbox = await tap_in_inbox(rig.bob, ":join")
    assert told.controls[0]["url"].endswith(str(rig.board().id))
    assert ((await rig.table()).phase, inbox.has(":join")) == ("playing", False)


@pytest.mark.parametrize("inbox_first", [True, False])
async def test_a_rematch_from_the_inbox_and_one_from_the_result_are_the_same(rig, inbox_first):
    await rig.begin(rig.ann, rig.bob)
    await finish(rig, 200, 100)
    inbox = note(await rig.command(rig.ann, "games", channel=rig.ann.dm))
    taps = [(rig.ann, ":rematch", inbox), (rig.bob, ":rematch", rig.board())]
    for tap in taps if inbox_first else reversed(taps):
        await rig.tap(*tap)
    assert (len((await rig.table()).players), len(rig.boards()), rig.channel.threads) == (2, 2, [])


async def test_the_person_challenged_gets_plain_text_if_they_want_it(rig):
    await rig.bot.services.privacy.set_plain(rig.bob.id, True)
    await challenge(rig)
    assert (rig.board().embeds, "challenges **Bob**" in rig.board().content) == ([], True)


async def test_accepting_into_a_locked_thread_says_that_the_board_cannot_be_shown(rig):
    await challenge(rig, pace="slow")
    rig.channel.threads[0].archive(locked=True)
    inbox = note(await rig.command(rig.bob, "games"))
    assert EN("challenge-unseen") in note(await rig.tap(rig.bob, ":join", inbox)).text
