"""A challenge or a rematch that meets another."""

import pytest

from tests.wire.chatting import chat as chat
from tests.wire.rivals.test_challenges import challenge, pinged
from tests.wire.staging import EN, at_once, finish, note, refused


async def games(rig):
    """Every game's phase, and its people with the one who is challenged last."""
    ids = await rig.rows("SELECT id FROM games WHERE is_open = 1 ORDER BY created_at")
    tables = [await rig.bot.services.tables.reload(game_id) for (game_id,) in ids]
    return [(t.phase, {p.name for p in (*t.players, t.reserved) if p}) for t in tables]


async def played_challenge(rig):
    await challenge(rig)
    await rig.tap(rig.bob, ":join")
    await finish(rig, 200, 100)
    return rig.board()


@pytest.mark.parametrize("pace", ["live", "relaxed"])
async def test_the_same_challenge_again_points_to_the_first(rig, pace):
    await challenge(rig, pace=pace)
    [place] = rig.channel.threads or [rig.channel]
    await rig.restart()
    for options in ({"pace": pace}, {"channel": rig.guild.add_channel("other")}):
        told = note(await challenge(rig, **options))
        assert told.text == EN("challenge-twice")
        assert told.controls[0]["url"].endswith(f"{place.id}/{rig.board(place).id}")
    assert (await games(rig), pinged(place)) == ([("lobby", {"Ann", "Bob"})], ["Bob"])
    assert len(rig.channel.threads) == (pace == "relaxed")


@pytest.mark.parametrize("pace", ["live", "relaxed"])
async def test_a_crossed_challenge_accepts_the_first(rig, pace):
    await challenge(rig, pace=pace)
    [place] = rig.channel.threads or [rig.channel]
    assert note(await challenge(rig, rig.bob, rig.ann)).text == EN("challenge-begun")
    assert (await games(rig), rig.board(place).has(":roll")) == (
        [("playing", {"Ann", "Bob"})],
        True,
    )


async def test_a_crossed_challenge_begins_play_in_a_chat_after_a_restart(chat):
    chat.bob.has_app = True
    await challenge(chat)
    await chat.restart()
    await challenge(chat, chat.bob, chat.ann)
    assert (await games(chat), chat.board().has(":roll")) == ([("playing", {"Ann", "Bob"})], True)


@pytest.mark.parametrize("pace", ["live", "relaxed"])
@pytest.mark.parametrize("crossed", [True, False])
async def test_two_at_once_make_one_game(rig, pace, crossed):
    pairs = [(rig.ann, rig.bob), (rig.bob, rig.ann) if crossed else (rig.ann, rig.bob)]
    await at_once(
        rig, *(by.command(rig.channel, "yahtzee challenge", player=p, pace=pace) for by, p in pairs)
    )
    assert await games(rig) == [("playing" if crossed else "lobby", {"Ann", "Bob"})]
    assert len(rig.channel.threads) == (pace == "relaxed")


@pytest.mark.parametrize("terms", [{"rules": "yacht"}, {"house": "locked"}, {"pace": "slow"}])
async def test_one_that_names_other_terms_is_another_challenge(rig, terms):
    await challenge(rig)
    await challenge(rig, rig.bob, rig.ann, **terms)
    assert await games(rig) == [("lobby", {"Ann", "Bob"})] * 2


async def test_one_in_another_server_is_another_challenge(rig):
    far = rig.discord.add_guild()
    await rig.discord.until(lambda: rig.bot.get_guild(far.id))
    await challenge(rig)
    await challenge(rig, rig.bob, rig.ann, channel=far.add_channel())
    assert await games(rig) == [("lobby", {"Ann", "Bob"})] * 2


async def test_a_rematch_accepts_the_rival_s_open_challenge_on_the_same_terms(rig):
    result = await played_challenge(rig)
    await challenge(rig, rig.bob, rig.ann)
    await rig.tap(rig.ann, ":rematch", result)
    assert await games(rig) == [("playing", {"Ann", "Bob"})]


@pytest.mark.parametrize("place", ["rig", "chat"])
async def test_a_bystander_cannot_take_a_challenge_s_rematch(rig, place, request):
    request.getfixturevalue(place)
    result = await played_challenge(rig)
    bystander = await rig.tap(rig.cyd, ":rematch", result)
    await rig.tap(rig.ann, ":rematch", result)
    assert (await games(rig), rig.board().pinged) == ([("lobby", {"Ann", "Bob"})], [rig.bob])
    assert refused(bystander, "rematch-not-yours")


async def test_a_rematch_from_the_inbox_passes_over_a_lobby_that_the_rival_is_not_in(rig):
    await rig.begin(rig.ann, rig.bob)
    await finish(rig, 200, 100)
    await rig.tap(rig.cyd, ":rematch")
    await rig.wait(1)
    await rig.tap(
        rig.ann, ":rematch", note(await rig.command(rig.ann, "games", channel=rig.ann.dm))
    )
    assert await games(rig) == [("lobby", {"Cyd"}), ("lobby", {"Ann", "Bob"})]
