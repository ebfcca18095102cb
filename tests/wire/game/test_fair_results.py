"""Ways in which people have tried to bend a result or hold a channel."""

import pytest

from bot.services.game import lobbies
from bot.services.game.timing import HOUR, MINUTE
from tests.rig import game_id_on
from tests.wire.staging import EN, near_the_end, note, refused, results, stage


async def test_a_leader_who_times_out_in_the_last_two_rounds_wins(rig):
    leader, other = await rig.begin(rig.ann, rig.bob)
    zeros = {box.key: 0 for box in (await rig.table()).rules.boxes[2:]}
    await stage(rig, 0, **zeros | {"chance": 300})
    await stage(rig, 1, **zeros)
    for _ in range(2):
        await rig.wait(120)
        if (await rig.table()).has_full_card(0):
            assert refused(await rig.command(rig.mod, "kick", player=leader), "kick-card-full")
        await rig.turn(other)
    assert [(await results(rig))[person][1:] for person in (leader, other)] == [(1, 1), (2, 0)]


async def test_a_full_card_stands_when_its_player_deletes_their_data(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    await near_the_end(rig, 300, 100)
    await rig.choose(first, ":score", "ones")
    await rig.bot.services.privacy.erase(first.id)
    await rig.choose(second, ":score", "ones")
    assert await results(rig) == {None: (300, 1, 1), second: (100, 2, 0)}


@pytest.mark.parametrize("kicker", ["ann", "mod"])
async def test_the_loser_cannot_kick_a_leader_who_missed_a_deadline(rig, kicker):
    loser = getattr(rig, kicker)
    seated = await rig.begin(loser, rig.bob)
    for seat, person in enumerate(seated):
        await stage(rig, seat, chance=200 if person is rig.bob else 5)
    for person in seated:
        await (rig.turn(person) if person is loser else rig.wait(120))
    assert refused(await rig.command(loser, "kick", player=rig.bob), "kick-not-ahead")
    assert (await rig.table()).people == [0, 1]


@pytest.mark.parametrize("mode", ["turns", "party"])
async def test_a_game_in_which_nobody_taps_has_no_result(rig, mode):
    await rig.begin(rig.ann, rig.bob, mode=mode)
    for _ in range(4):
        await rig.wait(360)
    assert (await rig.table()).phase == "abandoned"
    assert await results(rig) == {}


async def test_nobody_wins_by_the_absence_of_someone_who_began_and_stepped_away(rig):
    await rig.begin(rig.ann)
    await rig.tap(rig.bob, ":join")
    await rig.wait(120)
    await rig.turn(rig.bob)
    await rig.wait(120)
    table = await rig.play()
    assert await results(rig) == {rig.bob: (table.game.total(1), 1, 0)}
    assert await rig.rows("SELECT kind, mu FROM results") == [("solo", None)]


async def test_an_undo_reopens_neither_joining_nor_leaving_at_no_cost(rig):
    first, second = await rig.begin(rig.ann, rig.bob)
    await rig.tap(first, ":roll")
    old = rig.board().snapshot()
    await rig.choose(first, ":score", "chance")
    await rig.turn(second)
    await rig.command(first, "leave")
    await rig.tap(second, ":undo")
    assert (await rig.table()).round == 1
    assert not rig.board().has(":join")
    assert refused(await rig.tap(rig.cyd, ":join", old), "too-late-to-join")
    await rig.choose(second, ":score", "chance")
    await rig.play(until_round=8)
    await rig.command(second, "leave")
    assert [(await results(rig))[person][1:] for person in (first, second)] == [(2, 0), (1, 1)]


async def test_swapping_computers_does_not_hold_a_channel(rig):
    await rig.command(rig.ann, "start", pace="slow")
    lobby = rig.board()
    await rig.wait(9 * MINUTE)
    await rig.choose_option(rig.ann, ":computers", "easy")
    await rig.choose_option(rig.ann, ":set-rules", "yacht")
    assert game_id_on(lobby) in note(await rig.command(rig.bob, "start")).text
    await rig.wait(MINUTE)
    await rig.command(rig.bob, "start")
    await rig.wait(1)
    assert EN("ending-expired") in lobby.text
    assert [player.name for player in (await rig.table()).players] == ["Bob"]


async def test_holding_dice_does_not_hold_a_channel(rig):
    await rig.begin(rig.ann)
    await rig.tap(rig.ann, ":roll")
    solo = rig.board()
    await rig.wait(10 * MINUTE)
    await rig.tap(rig.ann, ":hold:0")
    await rig.command(rig.bob, "start")
    assert (await rig.table(solo)).parked


async def test_a_person_takes_a_computers_seat_in_a_full_lobby(rig):
    await rig.command(rig.ann, "start")
    for level in ["hard"] * 8 + ["easy"]:
        await rig.choose_option(rig.ann, ":computers", level)
    assert refused(await rig.choose_option(rig.ann, ":computers", "easy"), "table-full", seats=10)
    await rig.tap(rig.bob, ":join")
    seated = [player.level or player.name for player in (await rig.table()).players]
    assert seated == ["Ann", *["hard"] * 8, "Bob"]


async def test_idle_solo_games_count_toward_no_servers_limit(rig, monkeypatch):
    monkeypatch.setattr(lobbies, "GAMES_PER_SERVER", 2)
    for person in (rig.ann, rig.bob):
        await rig.begin(person, channel=rig.guild.add_channel())
    await rig.wait(HOUR)
    await rig.command(rig.cyd, "start")
    assert rig.board().has(":begin")


async def test_a_host_cannot_hold_a_channel_behind_a_guest_who_has_gone_quiet(rig):
    await rig.command(rig.ann, "start", pace="slow")
    await rig.tap(rig.bob, ":join")
    lobby = rig.board()
    await rig.wait(23 * HOUR)
    await rig.choose_option(rig.ann, ":computers", "easy")
    assert game_id_on(lobby) in note(await rig.command(rig.cyd, "start")).text
    await rig.wait(HOUR)
    await rig.command(rig.cyd, "start")
    assert [player.name for player in (await rig.table()).players] == ["Cyd"]


async def test_a_playing_moderator_cannot_end_a_game_that_has_a_full_card(rig):
    first, second = await rig.begin(rig.ann, rig.mod)
    await near_the_end(rig, *(101 if person is rig.mod else 100 for person in (first, second)))
    await rig.choose(first, ":score", "ones")
    assert note(await rig.command(rig.mod, "end")).text == EN("moderator-behind")
    await rig.choose(second, ":score", "ones")
    assert (await results(rig))[rig.ann] == (100, 2, 0)
