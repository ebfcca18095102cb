"""The bot stops as a night's message goes out, for longer than Discord remembers a nonce."""

from collections import Counter

import pytest

from tests.wire.fleet import running_fleet
from tests.wire.loaded import fill_cards
from tests.wire.nights.evenings import (
    DAY,
    MINUTE,
    TONIGHT,
    begin_night,
    cancel,
    listing,
    posts,
    schedule,
    sign_ups,
    until,
)
from tests.wire.staging import EN

FRIDAY = TONIGHT + 2 * DAY
DOWNTIME = 4 * MINUTE
# What tells each message from the others, in the body that is sent.
MARKS = {
    "sign-up": ":attend",
    "reminder": "starts here at",
    "opening": "is on!",
    "board": ":open",
    "result": ":review",
    "crown": "wins game night",
}
EACH_ONCE = dict.fromkeys(MARKS, 1)


async def night_with_a_cut(rig, message, *, arrives):
    """Play a night in which this message gets no answer before a restart; count what is there."""
    cut = rig.discord.faults.fail(
        lambda request: request.name == "create_message" and MARKS[message] in str(request.body),
        status=503,
        applied=arrives,
    )

    seen = {}

    async def restart_if_cut():
        if cut.hits:
            cut.hits.clear()
            await rig.restart(down_for=DOWNTIME)
            await rig.discord.until(lambda: not rig.bot.get_guild(rig.guild.id).unavailable)
            for _ in range(2):
                await rig.wait(10)
        for each in rig.channel.messages:
            seen.setdefault(each.id, str(each.payload()))

    await rig.command(rig.mod, "night", day="friday", time="20", games=1)
    await until(rig, FRIDAY - DAY)
    await restart_if_cut()
    for person in (rig.ann, rig.bob):
        await rig.tap(person, ":attend", sign_ups(rig.channel)[0])
    for moment in (FRIDAY - 10 * MINUTE, FRIDAY):
        await until(rig, moment)
        await restart_if_cut()
    await fill_cards(rig, {rig.ann: 116, rig.bob: 62})
    await rig.wait(1)
    await restart_if_cut()
    assert await rig.rows("SELECT 1 FROM nights UNION SELECT 1 FROM posts") == []
    return Counter(name for name, mark in MARKS.items() for body in seen.values() if mark in body)


@pytest.mark.parametrize("arrives", [True, False])
@pytest.mark.parametrize("message", MARKS)
async def test_every_message_comes_exactly_once(rig, message, arrives):
    assert await night_with_a_cut(rig, message, arrives=arrives) == EACH_ONCE


@pytest.mark.parametrize("message", ["sign-up", "reminder", "opening", "crown"])
async def test_a_bot_that_may_not_read_the_channel_still_repeats_no_post(rig, message):
    rig.channel.allow(read_message_history=False)
    assert await night_with_a_cut(rig, message, arrives=True) == EACH_ONCE


async def test_without_a_restart_such_a_bot_keeps_trying(rig):
    rig.channel.allow(read_message_history=False)
    await rig.command(rig.mod, "night", day="friday", time="20")
    rig.discord.faults.fail("create_message", status=503)
    await until(rig, FRIDAY - DAY)
    await rig.wait(DOWNTIME)
    assert len(sign_ups(rig.channel)) == 1


async def test_one_post_is_not_taken_for_the_last_with_the_same_buttons(rig):
    await rig.begin(rig.cyd, rig.mod, pace="slow")
    rig.channel.allow(send_messages_in_threads=False)
    await rig.command(rig.mod, "night", time="20")
    for person in (rig.ann, rig.bob):
        await rig.tap(person, ":attend", sign_ups(rig.channel)[0])
    await until(rig, TONIGHT - 5)
    rig.discord.faults.fail("create_message", status=503)
    for _ in range(3):
        await rig.wait(5)
    assert len(posts(rig.channel, "night-waiting")) == 1


async def test_a_real_kill_as_the_last_word_goes_out(sqlite_url):
    async with running_fleet(sqlite_url) as fleet:
        bot = await fleet.launch()
        await fleet.command(fleet.mod, "night", time="20")
        await bot.prepare()
        fleet.discord.faults.hold("create_message", applied=True)
        fleet.clock.advance(TONIGHT - fleet.clock.now())
        bot.tell_time()
        await fleet.discord.until(lambda: posts(fleet.channel, "night-ended-too-few"))
        await bot.kill()
        fleet.discord.faults.clear()
        fleet.clock.advance(DAY)
        await bot.start()
        for _ in range(2):
            await fleet.wait(10)
        assert len(posts(fleet.channel, "night-ended-too-few")) == 1
        assert (await listing(fleet)).text == EN("nights-none")


@pytest.mark.parametrize("arrives", [True, False])
@pytest.mark.parametrize("in_thread", [True, False])
async def test_the_crown_comes_once_in_the_thread_and_once_in_the_channel(rig, in_thread, arrives):
    await rig.begin(rig.cyd, rig.mod, pace="slow")
    await begin_night(rig, rig.ann, rig.bob, games=1)
    [thread] = rig.channel.threads
    cut_id = (thread if in_thread else rig.channel).id
    cut = rig.discord.faults.fail(
        lambda r: MARKS["crown"] in str(r.body) and int(r.params["channel_id"]) == cut_id,
        status=503,
        applied=arrives,
    )
    await fill_cards(rig, {rig.ann: 116, rig.bob: 62}, rig.board(thread))
    assert cut.hits
    await come_back(rig)
    for place in (thread, rig.channel):
        assert len(posts(place, "night-winner", name="**Ann**")) == 1
    assert await rig.rows("SELECT 1 FROM nights UNION SELECT 1 FROM posts") == []


@pytest.mark.parametrize("arrives", [True, False])
async def test_a_deleted_sign_up_returns_once(rig, arrives):
    (await schedule(rig)).delete()
    rig.discord.faults.fail("create_message", status=503, applied=arrives)
    await rig.wait(10 * MINUTE)
    await come_back(rig)
    await rig.wait(10 * MINUTE)
    assert len(sign_ups(rig.channel)) == 1


async def test_a_post_that_is_deleted_before_its_retry_takes_a_new_nonce(rig):
    await cut_sign_up(rig, arrives=True)
    sign_ups(rig.channel)[0].delete()
    for _ in range(3):
        await rig.wait(10)
    assert [each.code for each in rig.discord.requests if each.status == 404] == [10008]
    assert len(sign_ups(rig.channel)) == 1


async def cut_sign_up(rig, *, arrives):
    """Have a night's sign-up go out and get no answer."""
    await rig.command(rig.mod, "night", day="friday", time="20")
    rig.discord.faults.fail("create_message", status=503, applied=arrives)
    await until(rig, FRIDAY - DAY)


async def come_back(rig):
    await rig.restart(down_for=DOWNTIME)
    for _ in range(3):
        await rig.wait(10)


async def test_a_later_try_is_found_behind_a_long_chat(rig):
    await cut_sign_up(rig, arrives=False)
    for _ in range(101):
        rig.ann.say(rig.channel, "Hello?")
    rig.discord.faults.fail("create_message", status=503, applied=True)
    await rig.wait(2 * MINUTE)
    await come_back(rig)
    assert len(sign_ups(rig.channel)) == 1


async def test_a_sign_up_that_was_taken_as_sent_is_cancelled_with_a_word(rig):
    rig.channel.allow(read_message_history=False)
    await cut_sign_up(rig, arrives=True)
    await come_back(rig)
    answer, warning = (await rig.command(rig.mod, "night")).messages
    assert warning.content == EN("missing-history", channels=f"<#{rig.channel.id}>")
    await cancel(rig, answer)
    await rig.wait(1)
    assert len(posts(rig.channel, "night-ended-cancelled")) == 1


async def test_a_try_is_given_up_once_the_bot_has_been_removed(rig):
    await cut_sign_up(rig, arrives=False)
    rig.guild.remove_bot()
    await come_back(rig)
    assert (await rig.bot.services.nights.of_server(rig.guild.id))[0].barred


async def sign_up_in_doubt(rig, *, arrives):
    rig.channel.allow(read_message_history=False)
    await cut_sign_up(rig, arrives=arrives)
    rig.ann.say(rig.channel, "Hello?")
    await come_back(rig)


async def listed(rig):
    """The list of nights, which a warning of the missing permission may follow."""
    return (await rig.command(rig.mod, "night")).messages[0].text


async def test_a_sign_up_in_doubt_is_not_called_open_and_comes_again(rig):
    await sign_up_in_doubt(rig, arrives=False)
    assert not sign_ups(rig.channel)
    assert EN("night-sign-up-unsure") in await listed(rig)
    assert len(sign_ups(rig.channel)) == 1
    assert EN("night-sign-up-open") in await listed(rig)


@pytest.mark.parametrize("tapped", [True, False])
async def test_a_sign_up_in_doubt_comes_again_by_itself_unless_a_tap_shows_it(rig, tapped):
    await sign_up_in_doubt(rig, arrives=tapped)
    if tapped:
        await rig.tap(rig.ann, ":attend", sign_ups(rig.channel)[0])
    for _ in range(2):
        await rig.wait(10 * MINUTE)
    assert len(sign_ups(rig.channel)) == 1
    assert EN("night-sign-up-open") in await listed(rig)
