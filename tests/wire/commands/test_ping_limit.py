"""One person can have the bot ping another three times an hour, by whatever way."""

import asyncio
import json

from bot.store.queries import bans
from tests.wire.chatting import each_chat
from tests.wire.commands.test_me import me, traces
from tests.wire.loaded import erase, game
from tests.wire.staging import EN, note, refused

HOUR = 3600


async def invite(rig, host=None, guest=None):
    """Open a lobby and leave it; gives whom it pinged."""
    await rig.command(host or rig.ann, "start", opponent=guest or rig.bob)
    pinged = rig.board().pinged
    await rig.tap_option(host or rig.ann, ":leave")
    return pinged


async def use_up(rig):
    assert [await invite(rig) for _ in range(3)] == [[rig.bob]] * 3


def told(call, person):
    spent = EN("pings-spent", mentions=person.mention, times=3)
    return [(m.ephemeral, m.mentioned) for m in call.messages if m.text == spent] == [(True, [])]


async def test_the_limit_is_per_pair_and_outlasts_restarts_and_deletions(rig_on_each_database):
    rig = rig_on_each_database
    await invite(rig)
    await rig.wait(600)
    assert [await invite(rig) for _ in range(3)] == [[rig.bob], [rig.bob], []]
    for person in (rig.ann, rig.bob):
        export = json.loads((await me(rig, person, ":export")).attachments[0].data)
        assert [ping["sent"] for ping in export["pings"]] == [person is rig.ann] * 3
        await erase(rig, person)
        assert not await traces(rig, person)
    await rig.restart(down_for=HOUR - 601)
    assert await invite(rig) == []
    assert await invite(rig, rig.ann, rig.cyd) == [rig.cyd]
    assert await invite(rig, rig.cyd, rig.bob) == [rig.bob]
    assert await invite(rig, rig.bob, rig.ann) == [rig.ann]
    await rig.wait(1)
    assert [await invite(rig) for _ in range(2)] == [[rig.bob], []]
    await rig.wait(HOUR)
    assert not await rig.rows("SELECT 1 FROM pings")


async def test_pings_at_the_same_moment_keep_to_the_limit(rig_on_each_database):
    async def ping():
        async with rig_on_each_database.bot.services.pings.sending(1, [2]) as allowed:
            return len(allowed)

    assert sum(await asyncio.gather(*(ping() for _ in range(8)))) == 3


@each_chat
async def test_past_the_limit_a_lobby_opens_anywhere_and_never_names_the_guest(rig, place):
    await use_up(rig)
    rig.ann.has_app = True
    for channel in (rig.channel, place(rig)):
        rig.channel = channel
        assert told(await rig.command(rig.ann, "start", opponent=rig.bob), rig.bob)
        assert rig.board().content == ""
        await rig.restart()
        await rig.command(rig.ann, "board")
        await rig.tap(rig.bob, ":join")
        assert not [message for message in rig.channel.messages if message.mentioned]


async def test_a_lobby_that_is_sent_again_mentions_nobody(rig):
    await rig.command(rig.ann, "start", opponent=rig.bob)
    await rig.command(rig.ann, "board")
    assert (rig.board().pinged, rig.board().mentioned) == ([], [])
    rig.board().delete()
    await rig.restart()
    await rig.command(rig.ann, "games")
    assert (rig.board().pinged, rig.board().mentioned) == ([], [])


async def test_a_rematch_shares_the_limit_and_still_calls_the_others(rig):
    await game(rig, {rig.ann: 110, rig.bob: 62, rig.cyd: 18})
    final = rig.board()
    await use_up(rig)
    assert told(await rig.tap(rig.ann, ":rematch", final), rig.bob)
    assert rig.board().pinged == rig.board().mentioned == [rig.cyd]
    await rig.tap_option(rig.ann, ":leave")
    assert [await invite(rig, guest=rig.cyd) for _ in range(3)] == [[rig.cyd], [rig.cyd], []]


async def test_a_busy_channel_costs_no_ping_and_its_offers_keep_to_the_limit(rig):
    await rig.begin(rig.ann)
    offers = [note(await rig.command(rig.ann, "start", opponent=rig.bob)) for _ in range(5)]
    for offer, pinged in zip(offers, [[rig.bob]] * 3 + [[]], strict=False):
        call = await rig.tap(rig.ann, ":thread", offer)
        thread = list(rig.discord.channels.values())[-1]
        assert (rig.board(thread).pinged, told(call, rig.bob)) == (pinged, not pinged)
    assert told(await rig.tap(rig.ann, ":aside", offers[-1]), rig.bob)
    assert ((await rig.table()).phase, rig.board().content) == ("lobby", "")


async def test_someone_with_pings_off_is_never_mentioned(rig):
    await rig.bot.services.privacy.set_pings(rig.bob.id, False)
    await rig.command(rig.ann, "start", opponent=rig.bob)
    assert rig.board().mentioned == []
    await rig.choose_option(rig.ann, ":set-pace", "slow")
    assert rig.board().mentioned == []


async def test_a_banned_member_is_never_invited(rig):
    await game(rig, {rig.ann: 110, rig.bob: 62, rig.cyd: 18})
    final = rig.board()
    await rig.command(rig.ann, "start")
    offer = note(await rig.command(rig.ann, "start", opponent=rig.bob))
    await rig.bot.services.db.write(bans.add(rig.guild.id, rig.bob.id))
    for action in (":thread", ":aside"):
        assert refused(await rig.tap(rig.ann, action, offer), "opponent-banned")
    assert (len(rig.guild.channels), (await rig.table()).phase) == (1, "lobby")
    await rig.tap_option(rig.ann, ":leave")
    assert refused(await rig.command(rig.ann, "start", opponent=rig.bob), "opponent-banned")
    await rig.tap(rig.ann, ":rematch", final)
    assert ((await rig.table()).invited, rig.board().pinged) == ((rig.cyd.id,), [rig.cyd])
